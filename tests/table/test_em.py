from msgspec.structs import replace

from bot.rules.newearth.samples import SAMPLES
from tests.table.fights import duel, import_sheet, labels, make_party, open_fight, tracker


async def test_bleeding_to_death_at_the_end_of_a_round_asks_the_em(club):
    await duel(club, foe="Cleric")
    await club.slash(club.em, "campaign rules", confirm_deaths=True)
    await club.slash(club.em, "em condition", character="Ada", condition="bleeding", modifier=999)
    await club.slash(club.em, "act", action="wait", character="Thug")
    await club.slash(club.ada, "act", action="wait")
    await club.slash(club.em, "combat next")  # Her torso is emptied, and the next loss of blood would kill.

    reply = await club.slash(club.em, "combat next")

    assert "bug" not in reply.text
    assert "Dies" in labels(tracker(club.channel))


async def test_a_psi_who_was_knocked_out_while_keeping_up_a_power_can_rest(club):
    await make_party(club, "Psi")
    club.dice.rolls += [20]
    await club.slash(club.ada, "psi", power="Telepathy")
    await club.slash(club.em, "em condition", character="Ada", condition="unconscious")

    assert "comes round" in (await club.slash(club.ada, "rest", hours=8)).text


async def test_a_player_cannot_dismiss_the_question_of_their_death_by_joining_a_fight(club):
    await make_party(club, "Officer")
    await club.slash(club.em, "campaign rules", confirm_deaths=True)
    asked = await club.slash(club.em, "em damage", character="Ada", wounds=9, location="head")
    await club.slash(club.em, "combat start")
    await club.slash(club.ada, "combat join")

    assert "dies" in (await club.discord.press(club.em, asked, "Dies")).text


async def test_a_called_roll_that_leaves_a_condition_shows_on_the_tracker(club):
    await import_sheet(club, club.ada, replace(SAMPLES["Officer"], name="Ada", traits=("Flashbacks",)))
    await open_fight(club, initiative=[10, 1])
    called = await club.slash(club.em, "em check", what="Flashbacks", character="Ada")
    club.dice.rolls += [95]

    assert "flashback" in (await club.discord.press(club.ada, called, "Roll for Ada")).text
    assert "flashback" in tracker(club.channel).text


async def test_an_npc_whose_name_a_player_has_taken_is_told_apart(club):
    await make_party(club)
    await club.slash(club.em, "character new", template="Officer", npc=True)
    await club.slash(club.ada, "character new", template="Officer")

    await club.slash(club.em, "em damage", character="Officer", stun=9)
    await club.slash(club.em, "em damage", character="Officer (NPC)", stun=4)

    assert "stun 141" in (await club.slash(club.ada, "campaign info")).text
    assert "146" in (await club.slash(club.em, "sheet", character="Officer (NPC)")).text
    assert "Officer" in (await club.slash(club.em, "character delete", character="Officer (NPC)")).text


async def test_the_sun_spares_those_at_rest_and_cannot_be_left_on_for_days(club):
    await make_party(club, "Mage")
    await club.slash(club.em, "em scene", sunlight=True)

    assert "4 stun** from sunburn" in (await club.slash(club.em, "em time", hours=2)).text
    assert "sunburn" not in (await club.slash(club.em, "rest", hours=1, party=True)).text
    assert "still direct sunlight" in (await club.slash(club.em, "em time", days=7)).text


async def test_a_misspelt_condition_is_offered_and_not_made(club):
    await duel(club)

    assert (
        "Did you mean berserk" in (await club.slash(club.em, "em condition", character="Ada", condition="bezerk")).text
    )
    assert "**deaf**" in (await club.slash(club.em, "em condition", character="Ada", condition="deaf")).text
