import pytest

from tests.table.fights import labels, make_party, stored


@pytest.mark.parametrize(
    ("what", "die", "expected"),
    [
        ("dodge+15", 3, "**failure**\n-# rolled 03, +15 penalty → 18 · needs under Dodge 15"),
        ("STRENGTH −10", 17, "**critical success**\n-# rolled 17, −10 bonus → 7"),
        ("semi automatic", 93, "Semi-Automatic: **fumble**"),
        ("45-10", 54, "**success**"),
        ("45", 45, "**failure**"),
        ("swimming", 0, "rolled 00 (always a critical) · needs under Swimming 0"),
        ("danger sense", 59, "senses any danger ahead"),
        ("bad temper", 50, "**failure**, must attack, insult or vent"),
        ("reaction", 4, "Reaction to **Ada**: **5**\n-# rolled 4, +1 Stubborn"),
        ("mental endurance # fear", 55, "**failure**"),
    ],
)
async def test_one_field_rolls_anything_on_a_sheet(club, what, die, expected):
    await make_party(club, "Survivalist")
    club.dice.rolls += [die]

    assert expected in (await club.slash(club.ada, "roll", what=what)).text


async def test_against_brings_in_the_traits_that_care(club):
    await make_party(club, "Survivalist")
    club.dice.rolls += [55]

    reply = await club.slash(club.ada, "roll", what="mental endurance", against="fear")

    assert "**success**\n-# rolled 55, −10 bonus: Fearless → 45" in reply.text


async def test_a_near_miss_is_offered_and_rolls_nothing(club):
    await make_party(club, "Survivalist")

    reply = await club.slash(club.ada, "roll", what="dodeg")

    assert reply.private
    assert "Did you mean Dodge" in reply.text


async def test_dice_and_ratings_work_in_a_dm_and_ping_nobody(club):
    dm = club.discord.dm(club.ada)
    club.dice.rolls += [4, 5, 44, 7]

    replies = [await club.discord.slash(club.ada, dm, "roll", what=what) for what in ("2D6+3", "45", "1d # @everyone")]

    assert ["12" in replies[0].text, "**success**" in replies[1].text, replies[2].pings] == [True, True, set()]
    assert "servers" in (await club.discord.slash(club.ada, dm, "roll", what="dodge")).text


@pytest.mark.parametrize("label", ["", " # " + "a long label, " * 20])
async def test_roll_again_outlives_a_restart(club, label):
    first = await club.slash(club.ada, "roll", what=f"1d100+1000{label}")
    await club.restart()
    club.dice.rolls += [77]

    assert "1077" in (await club.discord.press(club.bram, first, "Roll again")).text.replace(",", "")


async def test_roll_again_uses_the_pressers_own_character(club):
    await make_party(club, "Survivalist", "Scholar")
    first = await club.slash(club.ada, "roll", what="dodge")

    assert "needs under Dodge 70" in (await club.discord.press(club.bram, first, "Roll again")).text


async def test_a_secret_roll_is_read_by_its_roller_and_the_em_and_revealed_only_by_its_roller(club):
    await make_party(club, "Rogue")
    club.dice.rolls += [23]
    stub = (await club.slash(club.ada, "roll", what="stealth", secret=True)).message
    await club.restart()

    readings = [await club.discord.press(user, stub, "Read") for user in (club.ada, club.em, club.bram)]

    assert [(reply.private, "rolled 23" in reply.text) for reply in readings] == [
        (True, True),
        (True, True),
        (True, False),
    ]
    await club.discord.press(club.em, stub, "Reveal")
    assert "rolled 23" not in stub.text
    await club.discord.press(club.ada, stub, "Reveal")
    assert "rolled 23" in stub.text


async def test_only_the_em_learns_whether_a_hint_is_good(club):
    await make_party(club, "Diplomat")
    stub = (await club.slash(club.ada, "roll", what="hint")).message

    assert "secret" in (await club.discord.press(club.ada, stub, "Read")).text
    assert "Intuition 60" in (await club.discord.press(club.em, stub, "Read")).text


async def test_a_saved_roll_follows_its_player_and_nobody_else(club):
    await club.slash(club.ada, "macro save", name="Fireball", what="2d6+100")
    far = club.discord.add_server("Far").add_channel("table")
    club.dice.rolls += [1, 2]

    assert "104" in (await club.discord.slash(club.ada, far, "roll", what="fireball+1")).text
    assert "Fireball" in (await club.discord.autocomplete(club.ada, far, "roll", "what", "fi")).choices
    assert "Did you mean Fireball" in (await club.slash(club.ada, "roll", what="firebal")).text
    assert (await club.slash(club.bram, "roll", what="fireball")).private
    assert "Choose another name" in (await club.slash(club.ada, "macro save", name="dodge", what="1d6")).text
    await club.slash(club.ada, "macro delete", name="FIREBALL")
    assert "no saved rolls" in (await club.slash(club.ada, "macro list")).text


async def test_an_attack_outside_a_fight_harms_nobody_and_spends_nothing(club):
    await make_party(club, "Survivalist", "Officer")
    before = stored(club)
    club.dice.rolls += [30, 4]

    reply = await club.slash(club.ada, "attack", target="Bram")

    assert "**2 wounds and 11 stun** to the abdomen" in reply.text
    assert stored(club) == before


async def test_a_spell_outside_a_fight_is_one_reply_and_then_the_casters_choices(club):
    await make_party(club, "Mage")
    club.dice.rolls += [20, 60, 20, 3]  # The last of its four turns is a critical.
    story, question = (await club.slash(club.ada, "cast", spell="touch of pain")).messages
    assert "turn 4 of 4" in story.text
    assert labels(question) == ["Roll a boost, keep 1 quirk", "Cast it clean"]
    await club.restart()

    club.dice.rolls += [5]  # Any one part.
    parts = (await club.discord.press(club.ada, question, "Roll a boost")).message
    club.dice.rolls += [6, 4, 1]  # Six more; music; the torso.
    reply = await club.discord.press(club.ada, parts, "Effect")

    assert "effect: 7 stun" in reply.text
    assert "Music" in reply.text
    assert not question.controls
    assert not parts.controls


async def test_a_power_is_kept_up_by_a_button_until_it_fails(club):
    await make_party(club, "Psi")
    club.dice.rolls += [20, 52, 52]
    reply = await club.slash(club.ada, "psi", power="telepathy", target="Bram, Cleo")

    reply = await club.discord.press(club.ada, reply, "Keep it up (+2)")
    assert "+2 penalty: upkeep → 54" in reply.text
    reply = await club.discord.press(club.ada, reply, "Keep it up while busy")

    assert "+6 penalty: upkeep → 58" in reply.text
    assert "Telepathy ends" in reply.text
    assert not reply.message.controls


@pytest.mark.parametrize(
    ("typed", "first"), [("dod", "Dodge"), ("dodge+15", "dodge+15"), ("2d6", "2d6"), ("dodeg", "Dodge")]
)
async def test_the_first_suggestion_never_drops_a_modifier(club, typed, first):
    await make_party(club, "Survivalist")

    assert next(iter((await club.discord.autocomplete(club.ada, club.channel, "roll", "what", typed)).choices)) == first
