import pytest

from tests.table.fights import duel, make_party, public, tracker


async def test_a_rounds_report_is_kept_when_the_next_tracker_cannot_be_posted(club):
    await duel(club)
    await club.slash(club.ada, "act", action="wait")
    report = tracker(club.channel)
    club.dice.rolls += [70]  # The Thug misses.
    club.discord.fail(403, "POST /webhooks")
    await club.discord.press(club.em, report, "Resolve")
    assert "misses" in report.text

    await club.slash(club.ada, "combat status")

    assert "misses" in public(club)


async def test_auto_stops_each_time_a_character_in_danger_is_hurt(club):
    await duel(club)
    await club.slash(club.ada, "orders", defence="none")
    await club.slash(club.em, "em damage", character="Ada", wounds=2, location="head")
    club.dice.rolls += [20, 1, 70]  # The Thug hits her torso, and she misses.

    assert "Auto stops here: Ada is in danger" in (await club.slash(club.em, "combat auto")).text


async def test_with_no_foes_left_the_tracker_says_who_bleeds_and_offers_first_aid(club):
    await duel(club, "Pugilist")
    await club.slash(club.em, "em condition", character="Ada", condition="bleeding", modifier=2)
    await club.slash(club.em, "em condition", character="Thug", condition="dead")
    assert "the bleeding goes on for **Ada**" in tracker(club.channel).text

    await club.discord.press(club.ada, tracker(club.channel), "First aid")
    club.dice.rolls += [20]

    assert "Party won" in (await club.slash(club.em, "combat next")).text


async def test_an_onlookers_press_on_first_aid_is_refused_and_leaves_the_tracker_alone(club):
    await duel(club, "Pugilist")
    await club.slash(club.bram, "character new", template="Cleric", name="Bram")
    await club.slash(club.em, "em condition", character="Ada", condition="bleeding", modifier=2)
    live = tracker(club.channel)

    reply = await club.discord.press(club.bram, live, "First aid")

    assert "You have no character in this fight" in reply.text
    assert tracker(club.channel) is live


@pytest.mark.parametrize(("label", "declared"), [("Wait", "waits"), ("First aid", "gives first aid to Thug")])
async def test_the_ems_press_declares_for_the_npc_that_is_awaited(club, label, declared):
    await make_party(club, "Diplomat")
    await club.slash(club.em, "combat start")
    await club.slash(club.ada, "combat join")
    await club.slash(club.em, "combat add", template="Officer", name="Thug")
    await club.slash(club.em, "orders", character="Thug", repeat=False)
    await club.slash(club.em, "combat begin")
    await club.slash(club.em, "em condition", character="Thug", condition="bleeding", modifier=2)
    await club.slash(club.em, "em condition", character="Ada", condition="dead")

    await club.discord.press(club.em, tracker(club.channel), label)

    assert f"↳ {declared}" in tracker(club.channel).text
