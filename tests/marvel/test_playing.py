"""/hero through real discord.py."""

import asyncio

import pytest

from bot.rules.marvel.hero import ABILITIES
from bot.sandbox import File
from tests.characters.sheets import boxes
from tests.marvel.heroes import BODY_ARMOR, FLIGHT, GOOD, GUNS, LAW, UNCHANGED, WRESTLING

# Fighting is raised. One power of 3, three talents of 6 and a doctor, with Remarkable Resources.
NOVA = [1, *GOOD, 90, 1, 1, 85, 30, *FLIGHT, *GUNS, *WRESTLING, *LAW, 1]


@pytest.fixture
async def nova(club):
    """The message that shows Ada's new hero."""
    club.dice.rolls = list(NOVA)
    return (await club.slash(club.ada, "hero new", name="Nova")).message


async def exported(club, user=None, **options):
    (data,) = (await club.slash(user or club.ada, "hero export", **options)).files.values()
    return data.decode()


async def load(club, user, text, **options):
    return await club.slash(user, "hero import", file=File("hero.yaml", text.encode()), **options)


async def test_one_command_shows_everyone_a_whole_hero_and_a_page_shows_its_rolls(club, nova):
    assert not nova.private
    for line in "Health **40** of 40 · Karma **24**", "**True Flight** · Remarkable 26\n*Flies freely", "**Guns**":
        assert line in nova.text

    await club.discord.press(club.ada, nova, "Rolls")
    assert "**Power 1** `100` Travel → `90` True Flight → `60` Remarkable" in nova.text
    assert nova.text.count("`") == 2 * len(NOVA)


async def test_every_choice_is_made_by_controls_that_survive_a_restart(club, nova):
    async def choose(*picks):
        for pick in picks:
            await club.restart()
            await club.discord.choose(club.ada, nova, pick)

    await club.discord.press(club.ada, nova, "Choices")
    await choose("Raise Psyche", "Secret identity")
    await choose("Talent: Guns", "Marksman", "Give up Wrestling", "Talent: Law", "Journalism")
    await choose("Contact: Medicine", "Mythology")
    club.dice.rolls = list(BODY_ARMOR)
    await club.discord.press(club.ada, nova, "Buy a power")
    await club.discord.press(club.ada, nova, "Finish")
    await club.discord.press(club.ada, nova, "Close the choices")

    for line in "secret identity", "of 32 · Karma **32**", "Resources **Good** · Popularity **5**", "**Body Armor**":
        assert line in nova.text
    assert "Mythology, Journalism ×2" in nova.text
    assert "talents:\n  - Marksman\n  - Journalism\n" in await exported(club)
    assert "Choices" not in [control.label for control in nova.controls]


async def test_battle_armour_shows_both_sets_of_abilities_and_comes_off(club):
    club.dice.rolls = [*GOOD, UNCHANGED, 1, 1, 1, *BODY_ARMOR, 1, 1, 30, 30, 100, 30]
    message = (await club.slash(club.ada, "hero new", origin="Hi-Tech")).message
    for label in "Choices", "Roll battle armour", "Sheet":
        await club.discord.press(club.ada, message, label)

    assert "Strength   Ty 5    In 36" in message.text
    assert "Health **51** of 51" in message.text
    await club.discord.press(club.ada, message, "Leave armour")
    assert "Health **20** of 20" in message.text


async def test_buttons_and_forms_change_health_and_karma(club, nova):
    await club.discord.press(club.ada, nova, "Health −5")
    await club.discord.press(club.ada, nova, "Karma +10")
    await club.discord.submit(club.ada, await club.discord.press(club.ada, nova, "Health…"), {"Lose": "-16"})
    form = await club.discord.press(club.ada, nova, "Karma…")
    assert "how much" in (await club.discord.submit(club.ada, form)).text
    await club.restart()
    await club.discord.submit(club.ada, form, {"Gain": "+1,000"})

    assert "Health **19** of 40 · Karma **1,034**" in nova.text


@pytest.mark.parametrize(("box", "typed"), [("Lose Karma", "lots"), ("Gain Karma", "-5"), ("Gain Karma", "1,0000")])
async def test_a_mistaken_amount_names_its_box_and_can_be_reopened(club, nova, box, typed):
    refusal = await club.discord.submit(club.ada, await club.discord.press(club.ada, nova, "Karma…"), {box: typed})
    assert refusal.private
    assert refusal.text.startswith(f"{box}: “{typed}” should be a whole number from 0 to 999,999.")

    again = await club.discord.press(club.ada, refusal, "Reopen")
    assert boxes(again)[box] == typed
    reply = await club.discord.submit(club.ada, again, {"Lose": "4", "Gain": ""})
    assert "Karma **20**" in reply.text


async def test_a_hero_is_named_without_closing_the_choices(club, nova):
    message = (await club.slash(club.bram, "hero new", origin="Robot")).message
    await club.discord.press(club.bram, message, "Choices")
    form = await club.discord.press(club.bram, message, "Name")
    refusal = await club.discord.submit(club.bram, form, {"Name": "nova"})
    assert "already a hero called" in refusal.text
    assert boxes(await club.discord.press(club.bram, refusal, "Reopen")) == {"Name": "nova"}

    await club.discord.submit(club.bram, await club.discord.press(club.bram, message, "Name"), {"Name": " Tin  Man "})
    assert "Tin Man" in message.text
    assert "Finish" in [control.label for control in message.controls]
    assert "**Tin Man** (active)" in (await club.slash(club.bram, "hero list")).text


async def test_the_choices_say_what_an_extra_costs(club, nova):
    await club.discord.press(club.ada, nova, "Choices")
    assert "Powers: 1 of at most 3. Each extra costs 2 ranks of Resources." in nova.text


async def test_nothing_is_said_to_lie_above_a_roll_of_100(club):
    assert (await club.slash(club.ada, "hero feat", what="Feeble")).text.endswith("yellow 91+, red 100")


async def test_an_intensity_that_is_no_rank_is_answered_with_the_ranks(club, nova):
    reply = await club.slash(club.ada, "hero feat", what="Agility", intensity="hard")
    assert "the ranks are: Shift 0, Feeble, Poor, Typical" in reply.text


async def test_a_doubled_press_acts_once_and_says_why(club, nova):
    await club.discord.press(club.ada, nova, "Choices")
    seen = nova.copy()
    replies = await asyncio.gather(*(club.discord.press(club.ada, seen, "Buy a contact") for _ in range(2)))

    assert sum("that did nothing" in reply.text for reply in replies) == 1
    assert "Contacts: 2 of at most 4" in nova.text
    assert "resources: Excellent" in await exported(club)


async def test_a_press_on_an_old_sheet_only_brings_it_up_to_date(club, nova):
    await club.discord.press(club.ada, await club.slash(club.ada, "hero sheet"), "Karma +10")
    reply = await club.discord.press(club.ada, nova, "Health −5")

    assert reply.message.private
    assert "that did nothing" in reply.message.text
    assert "Health **40** of 40 · Karma **34**" in nova.text


async def test_old_choices_do_nothing_once_they_are_closed(club, nova):
    other = (await club.slash(club.ada, "hero sheet")).message
    await club.discord.press(club.ada, nova, "Choices")
    for label in "Choices", "Finish", "Close":
        await club.discord.press(club.ada, other, label)
    seen, before = nova.copy(), await exported(club)

    assert "choices are closed" in (await club.discord.press(club.ada, seen, "Finish")).text
    assert "did nothing" in (await club.discord.choose(club.ada, seen, "Talent: Guns")).text
    assert "did nothing" in (await club.discord.choose(club.ada, seen, "Raise Psyche")).text
    assert await exported(club) == before


async def test_no_control_works_for_another_player(club, nova):
    async def try_everything():
        shown = nova.text
        for control in nova.controls:
            if control.is_button:
                reply = await club.discord.press(club.bram, nova, control.custom_id)
            else:
                reply = await club.discord.choose(club.bram, nova, control.options[-1], menu=control.custom_id)
            assert reply.private
            assert reply.text == "Nova is not your hero." or control.label in ("Sheet", "Rolls")
        assert nova.text == shown

    before = await exported(club)
    await try_everything()
    for step in "Choices", "Finish", "Back", "Contact:", "Back", "Talent: Guns", "Marksman":
        act = club.discord.press if step in ("Choices", "Finish", "Back") else club.discord.choose
        await act(club.ada, nova, step)
        await try_everything()
    assert await exported(club) == before


@pytest.mark.parametrize("command", ["use", "edit", "export", "delete"])
async def test_no_command_works_on_another_players_hero(club, nova, command):
    assert (await club.slash(club.em, f"hero {command}", hero="nova")).text == "Nova is not your hero."


async def test_another_player_can_read_a_sheet_but_another_server_cannot(club, nova):
    reply = await club.slash(club.bram, "hero sheet", player=club.ada)
    elsewhere = club.discord.add_server("Elsewhere").add_channel("table")

    assert reply.private
    assert "True Flight" in reply.text
    assert [control.label for control in reply.message.controls] == ["Rolls"]
    assert "Cleo has no hero" in (await club.slash(club.bram, "hero sheet", player=club.cleo)).text
    assert "no hero called" in (await club.discord.slash(club.ada, elsewhere, "hero sheet", hero="Nova")).text


async def test_a_feat_shows_its_working_and_spends_karma(club, nova):
    club.dice.rolls = [55]
    reply = await club.slash(club.ada, "hero feat", what="agility", shift=1, intensity="Ex", karma="yellow")

    assert reply.text.splitlines() == [
        "**Nova** · Agility FEAT at Excellent (Good +1CS)",
        "🟨 **Yellow: success** · rolled 55 + 16 Karma = 71",
        "Excellent intensity needs yellow.",
        "Reaching yellow cost 16 Karma: 8 left.",
        "-# High is good: green 41+, yellow 71+, red 95+",
    ]
    assert "karma: 8\n" in await exported(club)


async def test_a_feat_from_a_private_sheet_is_public(club, nova):
    club.dice.rolls = [35]
    reply = await club.discord.choose(club.ada, await club.slash(club.ada, "hero sheet"), "True Flight")

    assert not reply.message.private
    assert "White: failure" in reply.message.text


async def test_autocomplete_offers_the_powers_of_the_hero_who_will_roll(club, nova):
    await load(club, club.ada, (await exported(club)).replace("Nova", "Twin").replace("True Flight", "True Sight"))

    async def offered(user, **options):
        return list(
            (await club.discord.autocomplete(user, club.channel, "hero feat", "what", "tru", **options)).choices
        )

    assert await offered(club.ada) == ["True Sight"]
    assert await offered(club.ada, hero="nova") == ["True Flight"]
    assert await offered(club.bram, hero="nova") == []


async def test_in_a_dm_a_hero_comes_as_a_file_and_nothing_is_stored(club):
    dm = club.discord.dm(club.ada)
    club.dice.rolls = list(NOVA)
    reply = await club.discord.slash(club.ada, dm, "hero new", name="Nova")

    assert "`90` True Flight" in reply.text
    assert "FEAT at Amazing" in (await club.discord.slash(club.ada, dm, "hero feat", what="50")).text
    assert not await club.bot.store.query("SELECT * FROM documents")
    assert "Health **40**" in (await load(club, club.ada, reply.files["nova.yaml"].decode())).text


async def test_heroes_are_listed_switched_and_deleted(club, nova):
    for _ in range(2):
        await club.slash(club.ada, "hero new", origin="Robot")
    assert "**Unnamed Robot 2** (active)" in (await club.slash(club.ada, "hero list")).text
    assert "already a hero called" in (await club.slash(club.bram, "hero new", name="NOVA")).text
    await club.slash(club.ada, "hero use", hero="nova")
    assert "**Nova** (active)" in (await club.slash(club.bram, "hero list", player=club.ada)).text

    question = await club.slash(club.ada, "hero delete", hero="nova")
    assert "active hero is **Unnamed Robot 2**" in (await club.discord.press(club.ada, question, "Delete")).text
    assert "has been deleted" in (await club.discord.press(club.ada, nova, "Health −5")).text
    assert "Nova" not in (await club.slash(club.ada, "hero list")).text


async def test_an_import_replaces_only_your_own_hero_and_only_when_asked(club, nova):
    before = await exported(club)
    changed = before.replace("karma: 24", "karma: 99")

    assert "overwrite" in (await load(club, club.ada, changed)).text
    assert "already a hero called" in (await load(club, club.bram, changed, overwrite=True)).text
    assert await exported(club) == before
    await load(club, club.ada, changed, overwrite=True)
    assert await exported(club) == changed


async def test_an_edit_keeps_what_happened_in_play_while_the_form_was_open(club, nova):
    form = await club.slash(club.ada, "hero edit")
    await club.discord.press(club.ada, nova, "Health −5")
    reply = await club.discord.submit(club.ada, form, {"Name": "Comet", "Notes": "Afraid of moths."})

    assert "Health **35** of 40" in reply.text
    assert "Choices" in [control.label for control in reply.message.controls]
    assert "Afraid of moths." in (await club.discord.press(club.ada, reply, "Notes")).text
    assert "changed while that form was open" in (await club.discord.submit(club.ada, form, {"Name": "Old"})).text
    assert "**Comet** (active)" in (await club.slash(club.ada, "hero list")).text


async def test_a_mistake_in_an_edit_loses_no_typing(club, nova):
    form = await club.discord.press(club.ada, nova, "Edit")
    typed = form.modal.inputs[1].data["value"].replace("Strength: Good (8)", "Strength: Amazng")
    refusal = await club.discord.submit(club.ada, form, {"Sheet": typed, "Notes": "A long story."})
    assert "Did you mean Amazing" in refusal.text

    await club.restart()
    again = await club.discord.press(club.ada, refusal, "Reopen")
    assert [box.data["value"] for box in again.modal.inputs] == ["Nova", typed, "A long story."]
    reply = await club.discord.submit(club.ada, again, {"Sheet": typed.replace("Amazng", "Amazing")})
    assert "Health **78** of 78" in reply.text
    assert "edited by hand" in (await club.discord.press(club.ada, reply, "Rolls")).text


async def test_the_largest_rolled_hero_fits_with_every_gist(club):
    club.dice.rolls = [100] * 11
    message = (await club.slash(club.ada, "hero new", origin="Robot")).message
    for label in ["Choices", *["Buy a power"] * 2, "Buy a talent", "Buy a talent"]:
        await club.discord.press(club.ada, message, label)

    assert message.text.count(".*") == 16 + 8
    await club.discord.press(club.ada, message, "Sheet")
    assert "**Talent 8**" in (await club.discord.press(club.ada, message, "Rolls")).text


async def test_the_largest_file_fits_and_its_text_stays_text(club):
    def labels(count):
        return [f'"{number:02}{"*" * 38}"' for number in range(count)]

    def ranks(names):
        return "{" + ", ".join(f"{name}: 9999" for name in names) + "}"

    reply = await load(
        club,
        club.ada,
        f"name: '@everyone **[x](y)**'\norigin: {labels(1)[0]}\nresources: 9999\nnotes: '{'*' * 1000}'\n"
        f"abilities: {ranks(ABILITIES)}\narmour: {ranks(ABILITIES[:4])}\npowers: {ranks(labels(24))}\n"
        f"talents: [{', '.join(labels(16))}]\ncontacts: [{', '.join(labels(16))}]",
    )

    assert reply.text.count("\\*" * 38) == 1 + 24 + 16 + 16
    assert "@everyone" not in reply.text
    assert (await club.slash(club.ada, "hero edit")).modal
    assert "FEAT at Class 5000" in (await club.discord.choose(club.ada, reply, "00")).text
    assert "\\*" * 1000 in (await club.discord.press(club.ada, reply, "Notes")).text
