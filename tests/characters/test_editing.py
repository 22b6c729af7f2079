import pytest

from bot.rules.newearth.actions.characters import TEMPLATES
from bot.rules.newearth.sheet import Sheet
from bot.rules.newearth.sheetfile import revise
from bot.ui.newearth import sheet_forms
from bot.ui.newearth.sheet_forms import Part
from tests.characters.sheets import AVERAGE, appoint, boxes, exported, load, new


@pytest.fixture
async def mage(club):
    return await new(club, club.ada, "Mage")


async def form(club, part, user=None, **options):
    return await club.slash(user or club.ada, "character edit", part=part, **options)


@pytest.mark.parametrize("sheet", TEMPLATES.values(), ids=TEMPLATES)
def test_the_forms_between_them_hold_the_whole_sheet(sheet):
    typed = {key: text for part in Part for key, text in sheet_forms.boxes(sheet, part).items()}

    assert set(typed) == set(Sheet.__struct_fields__)
    assert revise(TEMPLATES["Blank"], typed) == sheet


async def test_a_form_outlives_a_restart_and_stun_follows_the_stats(club, mage):
    parts = await club.discord.press(club.ada, mage, "Edit")
    opened = await club.discord.press(club.ada, parts, "Name, stats")
    await club.restart()
    stats = boxes(opened)["Stats"].replace("Physical Endurance: 45", "physical endurance: 60%")
    reply = await club.discord.submit(club.ada, opened, {"Name": "Merlin", "Stats": stats})

    assert reply.private
    assert "Stun **120** of 120" in reply.text
    assert "**Merlin** (active)" in (await club.slash(club.ada, "character list")).text


async def test_the_examples_in_the_hints_work_beside_what_is_there(club, mage):
    for part, label, example in (("weapons", "Weapons", "Axe"), ("traits", "Spells", "Zap")):
        opened = await form(club, part)
        hint = next(box["description"] for box in opened.modal.data["components"] if box["label"] == label)
        typed = f"{boxes(opened)[label]}\n{hint[: hint.index('}') + 1]}"
        assert f"**{example}**" in (await club.discord.submit(club.ada, opened, {label: typed})).text


async def test_two_open_forms_keep_each_others_changes(club, mage):
    await appoint(club)
    mine, theirs = await form(club, "weapons"), await form(club, "weapons", club.em, character="Mage")
    await club.discord.submit(club.em, theirs, {"Armour": "3"})
    await club.discord.submit(club.ada, mine, {"Left-handed": "yes"})

    assert "Armour **3** · left-handed" in (await club.slash(club.ada, "sheet")).text


async def test_a_clash_is_refused_and_can_then_be_saved_knowingly(club, mage):
    first, second = await form(club, "notes"), await form(club, "notes")
    await club.discord.submit(club.ada, first, {"Notes": "First."})
    refusal = await club.discord.submit(club.ada, second, {"Notes": "Second."})
    assert "The notes changed while that form was open" in refusal.text
    assert "First." in await exported(club, club.ada)

    await club.discord.submit(club.ada, await club.discord.press(club.ada, refusal, "Reopen"), {})
    assert "Second." in await exported(club, club.ada)


async def test_a_mistake_names_its_place_and_loses_no_typing(club, mage):
    before, skills = await exported(club, club.ada), "Dodge: 40\nWhip: lots\nNo: 5"
    refusal = await club.discord.submit(club.ada, await form(club, "stats"), {"Name": "Merlin", "Skills": skills})
    assert "Line 2, skills > Whip" in refusal.text
    assert await exported(club, club.ada) == before

    await club.restart()
    again = await club.discord.press(club.ada, refusal, "Reopen")
    assert (boxes(again)["Name"], boxes(again)["Skills"]) == ("Merlin", skills)
    await club.discord.submit(club.ada, again, {"Skills": skills.replace("lots", "30")})
    assert "Merlin" in (roll := (await club.slash(club.ada, "roll", what="no")).text)
    assert "No 5" in roll


async def test_an_edit_says_which_traits_are_only_notes(club, mage):
    reply = await club.discord.submit(club.ada, await form(club, "traits"), {"Traits": "berserk\nFearles"})
    assert "**Fearles** (did you mean Fearless?)" in reply.text


async def test_a_section_too_long_for_a_form_is_left_alone_while_the_rest_is_edited(club):
    skills = ", ".join(f"Skill number {number} of far too many: 5" for number in range(200))
    await load(club, club.ada, f"name: Ann\nskills: {{{skills}}}\n{AVERAGE}")
    opened = await form(club, "stats")

    assert "/character export" in boxes(opened)["Skills"]
    assert "too long for a form" in (await club.discord.submit(club.ada, opened, {"Skills": "Dodge: 1"})).text
    await club.discord.submit(club.ada, await form(club, "stats"), {"Name": "Anne"})
    assert (await exported(club, club.ada, character="Anne")).count("Skill number") == 200


async def test_nobody_else_edits_by_a_button_or_an_old_form(club, mage):
    assert "Mage is not your character." in (await club.discord.press(club.bram, mage, "Edit")).text

    opened = await form(club, "notes")
    await club.slash(club.ada, "character give", character="Mage", player=club.bram)
    assert "Mage is not your character." in (await club.discord.submit(club.ada, opened, {"Notes": "Still mine."})).text
    assert "Still mine." not in await exported(club, club.bram)


@pytest.mark.parametrize(
    ("command", "options", "part", "box"),
    [("attack", {"weapon": "Dagger"}, "weapons", "Weapons"), ("cast", {"spell": "Fire Bolt"}, "traits", "Spells")],
)
async def test_a_fight_goes_on_after_what_was_declared_is_edited_away(club, mage, command, options, part, box):
    await appoint(club)
    await club.slash(club.em, "combat start")
    await club.slash(club.ada, "combat join")
    await club.slash(club.em, "combat add", template="Cleric")
    await club.slash(club.em, "combat begin")
    await club.slash(club.ada, command, **options)
    assert "Saved." in (await club.discord.submit(club.ada, await form(club, part), {box: ""})).text

    await club.slash(club.em, "combat next")
    assert "Round 2" in (await club.slash(club.em, "combat status")).text


async def test_an_edit_points_out_a_misspelt_skill(club, mage):
    reply = await club.discord.submit(club.ada, await form(club, "stats"), {"Skills": "Doge: 60"})
    assert "**Doge** (did you mean Dodge?)" in reply.text


@pytest.fixture
async def duel(club, mage):
    """The fight waits for Ada, who is hurt, to declare."""
    await appoint(club)
    await club.slash(club.em, "em damage", character="Mage", wounds=4, location="torso")
    await club.slash(club.em, "em damage", character="Mage", stun=5)
    await club.slash(club.em, "combat start")
    await club.slash(club.ada, "combat join")
    await club.slash(club.em, "combat add", template="Cleric")
    await club.slash(club.em, "combat begin")


def public(club):
    return "\n".join(message.text for message in club.channel.messages if not message.private)


async def test_an_edit_in_a_fight_redraws_the_tracker(club, duel):
    opened = await form(club, "stats")
    stats = boxes(opened)["Stats"].replace("Physical Endurance: 45", "Physical Endurance: 61")
    assert "122" not in public(club)
    reply = await club.discord.submit(club.ada, opened, {"Stats": stats})

    assert reply.messages[0].private
    assert "122" in public(club)


async def test_play_moves_on_when_an_import_leaves_a_fighter_unable_to_act(club, duel):
    await load(club, club.ada, f"name: Mage\nbody: {{torso: 4}}\n{AVERAGE}", overwrite=True)
    assert "🏁" in public(club)


async def test_a_fighter_can_be_edited_from_another_channel(club, duel):
    opened = await club.discord.slash(club.ada, club.server.add_channel("lounge"), "character edit", part="notes")
    assert "Saved." in (await club.discord.submit(club.ada, opened, {"Notes": "Elsewhere."})).text
