import pytest

from tests.table.fights import make_party


async def test_roll_again_repeats_a_saved_roll_for_anyone(club):
    await club.slash(club.ada, "macro save", name="fireball", what="3d6")

    again = await club.discord.press(club.bram, await club.slash(club.ada, "roll", what="fireball"), "Roll again")

    assert "3d6" in again.text


async def test_a_spell_that_waits_on_a_choice_still_goes_off_when_its_caster_moves_on(club):
    await make_party(club, "Mage")
    club.dice.rolls += [20] * 11 + [3]
    await club.slash(club.ada, "cast", spell="Magic Shield")

    assert "casts **Magic Shield**" in (await club.slash(club.ada, "cast", spell="Flight")).text


@pytest.mark.parametrize(
    ("what", "advice"), [("dagger", "/attack"), ("fire bolt", "/cast"), ("initiative", "/combat start")]
)
async def test_roll_points_to_the_command_that_was_meant(club, what, advice):
    await make_party(club, "Mage")

    assert advice in (await club.slash(club.ada, "roll", what=what)).text


async def test_a_spell_left_waiting_on_a_choice_does_not_outlast_a_rest(club):
    await make_party(club, "Mage", "Officer")
    club.dice.rolls += [20] * 11 + [3]
    await club.slash(club.ada, "cast", spell="Magic Shield")

    reply = await club.slash(club.em, "rest", hours=8, party=True)

    assert "Bram: Magic Shield has ended" in reply.text


async def test_a_hit_that_armour_stops_says_so(club):
    await make_party(club, "Mage")
    club.dice.rolls += [20] * 12
    await club.slash(club.ada, "cast", spell="Magic Shield")

    assert "no damage\n-# armour −2 wounds" in (await club.slash(club.em, "em damage", character="Ada", wounds=2)).text
