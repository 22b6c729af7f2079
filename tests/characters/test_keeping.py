import pytest

from bot.rules.newearth.actions.characters import TEMPLATES
from bot.rules.roster import MOST_EACH
from bot.sandbox import File
from tests.characters.sheets import AVERAGE, appoint, exported, load, new, offered


async def test_a_new_character_is_active_until_another_is_chosen(club):
    assert not (await new(club, club.ada, "mage", name="_Rex_")).private
    await new(club, club.ada, "Officer")
    assert "**Officer** (active)" in (await club.slash(club.ada, "character list")).text

    assert "Did you mean" in (await club.slash(club.ada, "character use", character="Oficer")).text
    await club.slash(club.ada, "character use", character="_REX_")
    await club.restart()
    assert "**\\_Rex\\_** (active)" in (await club.slash(club.bram, "character list", player=club.ada)).text


async def test_a_taken_name_is_refused_but_a_samples_own_is_numbered(club):
    await new(club, club.ada, "Mage")
    assert "already a character called" in (await new(club, club.bram, "Psi", name="mage")).text
    assert "Mage 2" in (await new(club, club.bram, "Mage")).text


async def test_every_template_survives_export_delete_and_import(club):
    for template in TEMPLATES:
        made = await new(club, club.ada, template)
        before = await exported(club, club.ada)
        await club.discord.press(club.ada, await club.slash(club.ada, "character delete", character=template), "Delete")
        assert "has no character" in (await club.slash(club.ada, "character list")).text

        back = await load(club, club.ada, before)
        assert await exported(club, club.ada) == before
        assert back.message.embeds[1] == made.message.embeds[1]
        assert "Not known" not in back.text
        await club.discord.press(club.ada, await club.slash(club.ada, "character delete", character=template), "Delete")


@pytest.mark.parametrize("cut", [1, 3, 40, 500])
async def test_a_truncated_file_changes_nothing(club, cut):
    await new(club, club.ada, "Mage")
    before = await exported(club, club.ada)
    refusal = await load(club, club.ada, before.replace("Dodge: ", "Dodge: 1").rstrip()[:-cut], overwrite=True)

    assert refusal.private
    assert not refusal.message.embeds
    assert await exported(club, club.ada) == before


async def test_an_import_replaces_only_when_asked_and_keeps_the_wounds(club):
    await appoint(club)
    await new(club, club.ada, "Blank", name="Ann")
    await club.slash(club.em, "em damage", character="Ann", stun=7)
    file = f"name: ann\narmour: 2\n{AVERAGE}"

    assert "overwrite:True" in (await load(club, club.ada, file)).text
    assert "already a character called" in (await load(club, club.bram, file, overwrite=True)).text
    assert "Stun **93** of 100 · Armour **2**" in (await load(club, club.ada, file, overwrite=True)).text
    assert "93" not in await exported(club, club.ada)


async def test_unknown_traits_are_kept_and_named_with_a_near_miss(club):
    reply = await load(club, club.ada, f"name: Ann\ntraits: [fearless, Combat Mnd, Zzyzx]\n{AVERAGE}")

    assert "kept as notes: **Combat Mnd** (did you mean Combat Mind?) and **Zzyzx**." in reply.text
    assert "- Combat Mnd" in await exported(club, club.ada)


async def test_a_skill_that_reads_as_dice_is_refused_with_a_name_that_rolls(club):
    assert "“Modelling 3D”" in (await load(club, club.ada, f"name: Ann\nskills: {{3D Modelling: 41}}\n{AVERAGE}")).text
    await load(club, club.ada, f"name: Ann\nskills: {{Modelling 3D: 41}}\n{AVERAGE}")
    assert "Modelling 3D 41" in (await club.slash(club.ada, "roll", what="modelling 3d")).text


async def test_a_gift_changes_who_may_edit(club):
    await new(club, club.ada, "Mage")
    question = await club.slash(club.ada, "character delete", character="Mage")
    gift = await club.slash(club.ada, "character give", character="Mage", player=club.bram)

    assert gift.pings == {club.bram}
    assert "Mage is not your character." in (await club.discord.press(club.ada, question, "Delete")).text
    assert "not your character" in (await club.slash(club.ada, "character export", character="Mage")).text
    assert "Mage is not your character." in (await club.slash(club.ada, "character use", character="mage")).text
    assert "name: Mage" in await exported(club, club.bram)


async def test_an_em_edits_and_exports_a_players_character_but_cannot_take_it(club):
    await appoint(club)
    await new(club, club.ada, "Mage")
    file = await exported(club, club.em, character="Mage")
    await load(club, club.em, file.replace("name: Mage\n", "name: Mage\narmour: 4\n"), overwrite=True)

    assert "only by their player" in (await club.slash(club.em, "character delete", character="Mage")).text
    gift = await club.slash(club.em, "character give", character="Mage", player=club.em)
    assert "only by their player" in gift.text
    assert "armour: 4" in await exported(club, club.ada)


async def test_nobody_in_a_fight_is_deleted_given_away_or_renamed(club):
    await appoint(club)
    await new(club, club.ada, "Mage")
    question = await club.slash(club.ada, "character delete", character="Mage")
    form = await club.slash(club.ada, "character edit", part="stats")
    await club.slash(club.em, "combat start")
    await club.slash(club.ada, "combat join")

    assert "is in a fight" in (await club.discord.press(club.ada, question, "Delete")).text
    assert "is in a fight" in (await club.slash(club.ada, "character give", character="Mage", player=club.bram)).text
    assert "is in a fight" in (await club.discord.submit(club.ada, form, {"Name": "Merlin"})).text


async def test_an_npc_reaches_only_the_em(club):
    assert "Only the EM" in (await new(club, club.em, "Rogue", npc=True)).text
    await appoint(club)
    assert (await new(club, club.em, "Rogue", name="Spy", npc=True)).private
    assert "Spy" in (await club.slash(club.em, "character list")).text
    assert (await club.slash(club.em, "sheet", character="Spy", share=True)).private

    assert "Spy" not in (await club.slash(club.ada, "character list", player=club.em)).text
    for command in ("sheet", *(f"character {each}" for each in ("use", "edit", "export", "delete"))):
        assert await offered(club, club.ada, command, "character") == []
        assert "There is no character" in (await club.slash(club.ada, command, character="Spy")).text
    assert await offered(club, club.em, "character export", "character") == ["Spy"]


async def test_an_npcs_file_does_not_become_a_public_character_by_a_forgotten_option(club):
    await appoint(club)
    await new(club, club.em, "Rogue", name="Spy", npc=True)
    file = await exported(club, club.em, character="Spy")

    assert "already an NPC" in (await load(club, club.em, file)).text
    assert "Updated" in (await load(club, club.em, file, overwrite=True)).text
    assert await offered(club, club.ada, "sheet", "character") == []


async def test_past_the_limit_nothing_more_is_kept(club):
    for _ in range(MOST_EACH):
        await new(club, club.ada, "Blank")
    assert f"The limit is {MOST_EACH}" in (await new(club, club.ada, "Blank")).text
    assert "256 KB" in (await load(club, club.bram, "#" * 300_000)).text


@pytest.mark.parametrize("command", ["sheet", "character list", "character edit", "character export"])
async def test_in_a_dm_characters_are_said_to_live_in_servers(club, command):
    assert "in a server" in (await club.discord.slash(club.ada, club.discord.dm(club.ada), command)).text


async def test_only_a_skill_that_is_nearly_one_the_sheet_lacks_gets_a_hint(club):
    reply = await load(club, club.ada, f"name: Ann\nskills: {{Doge: 60, Axes: 5, riding: 5, Hiding: 5}}\n{AVERAGE}")

    assert "kept as typed: **Doge** (did you mean Dodge?)." in reply.text
    assert "Doge: 60" in await exported(club, club.ada)


async def test_a_file_from_the_other_game_is_pointed_to_its_own_command(club):
    async def as_hero(data):
        return (await club.slash(club.ada, "hero import", file=File("file.yaml", data))).text

    await club.slash(club.ada, "hero new")
    (hero,) = (await club.slash(club.ada, "hero export")).files.values()

    assert (await load(club, club.ada, hero)).text == "That is a Marvel hero's file. Give it to /hero import."
    assert (await as_hero(f"name: Ann\n{AVERAGE.title()}".encode())).endswith("Give it to /character import.")
    assert "mistakes to fix" in (await load(club, club.ada, f"name: Ann\n{AVERAGE.replace('stats', 'abilities')}")).text
    assert "mistakes to fix" in await as_hero(hero.replace(b"abilities", b"stats"))
