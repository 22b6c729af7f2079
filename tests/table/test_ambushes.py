import pytest

from tests.table.fights import make_party, public, tracker


async def set_ambush(club):
    await make_party(club, "Officer")
    await club.slash(club.em, "combat start", ambush=True)
    await club.slash(club.em, "combat add", template="Officer", name="Thug")


@pytest.mark.parametrize(
    ("command", "options"),
    [("em check", {"what": "Agility"}), ("roll", {"what": "Agility"})],
)
async def test_a_roll_for_an_ambusher_stays_private(club, command, options):
    await set_ambush(club)

    await club.slash(club.em, command, character="Thug", **options)

    assert "Thug" not in public(club)


async def test_what_was_done_in_setting_an_ambush_is_not_told_when_it_is_sprung(club):
    await set_ambush(club)
    await club.slash(club.em, "combat add", template="Rogue", name="Assassin")
    await club.slash(club.em, "em condition", character="Assassin", condition="the real traitor")
    await club.slash(club.em, "combat remove", combatant="Assassin")

    await club.slash(club.em, "combat begin")

    assert "Assassin" not in public(club)


async def test_taking_an_npc_out_of_an_ambush_from_another_channel_tells_nobody(club):
    await set_ambush(club)
    await club.slash(club.em, "character new", template="Rogue", name="Boss", npc=True)
    await club.slash(club.em, "combat add", template="Boss")

    reply = await club.discord.slash(club.em, club.server.add_channel("inn"), "combat leave", character="Boss")

    assert reply.private


async def test_an_em_with_no_character_can_pick_a_sample_for_an_ambush(club):
    await set_ambush(club)

    reply = await club.discord.choose(club.em, await club.slash(club.em, "combat join"), "Mage")

    assert "bug" not in reply.text


async def test_undoing_the_springing_of_an_ambush_is_announced_and_clears_the_tracker(club):
    await set_ambush(club)
    await club.slash(club.em, "combat begin")

    await club.slash(club.em, "undo")

    assert (tracker(club.channel), "Taken back" in public(club)) == (None, True)


async def test_undoing_a_players_action_is_announced_while_an_ambush_is_being_set(club):
    await set_ambush(club)
    await club.slash(club.em, "em damage", character="Ada", stun=9)

    await club.slash(club.em, "undo")

    assert "Taken back" in public(club)
