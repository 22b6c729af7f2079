"""Servers, channels and players go away, and old things are let go."""

import pytest

from bot.store.notes import Note, keep_note
from bot.store.schema import MOST_NOTES, UNDO_DEPTH
from tests.faults.disk import age, every_byte, rows, sql
from tests.table.fights import duel, labels, make_party, tracker


async def has_ada(club):
    return "Ada" in (await club.slash(club.ada, "character list")).text


async def remove_the_bot(club, *, online):
    await make_party(club, "Mage")
    if not online:
        await club.discord.stop()
    club.server.remove_bot()
    if not online:
        await club.start()
    await club.discord.settle()


@pytest.mark.parametrize("online", [True, False])
async def test_a_server_that_removes_the_bot_is_kept_for_thirty_days(club, online):
    await club.slash(club.ada, "macro save", name="zap", what="2d6")
    await remove_the_bot(club, online=online)

    await age(club, "servers", "removed", 29)
    assert b"Fire Bolt" in every_byte(club)
    await age(club, "servers", "removed", 2)
    assert b"Fire Bolt" not in every_byte(club)
    assert sql(club, "SELECT kind FROM documents") == [("macros",)]


async def test_coming_back_cancels_it(club):
    await remove_the_bot(club, online=True)
    club.server.add_bot()
    await club.discord.settle()

    assert sql(club, "SELECT removed FROM servers") == [(None,)]
    assert await has_ada(club)


async def test_so_does_coming_back_while_the_bot_is_offline(club):
    await remove_the_bot(club, online=True)
    await club.discord.stop()
    club.server.add_bot()
    await age(club, "servers", "removed", 90)

    assert await has_ada(club)


async def test_an_outage_is_not_a_removal(club):
    await duel(club)
    club.server.start_outage()
    await club.discord.settle()
    await club.restart()
    await club.discord.settle()

    assert sql(club, "SELECT removed FROM servers") == [(None,)]
    assert "Thug" in (await club.slash(club.ada, "combat status")).text


@pytest.mark.parametrize("online", [True, False])
@pytest.mark.parametrize("going", ["channel", "thread", "an archived thread's channel"])
async def test_a_deleted_channel_frees_its_fighters(club, going, online):
    tavern, parent = club.server.add_channel("tavern"), club.channel
    if going != "channel":
        club.channel = parent.add_thread("brawl")
    await duel(club)
    if "archived" in going:
        club.channel.archive()
    if not online:
        await club.discord.stop()
    (parent if "archived" in going else club.channel).delete()
    if not online:
        await club.start()
    await club.discord.settle()

    assert not (await club.discord.slash(club.ada, tavern, "roll", what="dodge")).private
    assert sorted(sql(club, "SELECT kind FROM documents")) == [("campaign",), ("character",), ("roster",)]
    assert rows(club, "snapshots") == 0


async def test_a_fight_in_a_thread_that_is_only_archived_or_hidden_is_kept(club):
    parent, club.channel = club.channel, club.channel.add_thread("brawl")
    await duel(club)
    club.channel.archive()
    await club.restart()
    parent.deny("view_channel")
    await club.restart()
    await club.discord.settle()

    assert "Thug" in (await club.slash(club.ada, "combat status")).text


async def test_a_player_who_has_left_the_server_blocks_nothing(club):
    await duel(club)
    club.server.remove_member(club.ada)

    await club.slash(club.em, "combat next")
    assert "Resolve" in labels(tracker(club.channel))
    club.dice.rolls += [20]  # The Thug hits, so Ada is asked for a defence.
    await club.slash(club.em, "combat next")
    assert "already been answered" not in (await club.discord.press(club.em, club.channel, "Take it")).text
    await club.slash(club.em, "combat remove", combatant="Ada")
    assert "no fight" in (await club.slash(club.em, "combat status")).text


async def test_undo_history_is_bounded_and_goes_once_a_channel_is_idle(club):
    await make_party(club)
    for _ in range(UNDO_DEPTH + 2):
        await club.slash(club.em, "em time", minutes=1)
    await age(club, "snapshots", "made", 29)
    await club.slash(club.em, "em time", minutes=1)

    await age(club, "snapshots", "made", 29)
    assert rows(club, "snapshots") == UNDO_DEPTH
    await age(club, "snapshots", "made", 2)
    assert rows(club, "snapshots") == 0


async def test_secret_rolls_are_bounded_for_each_user_and_go_after_a_year(club):
    adas, brams = [await club.slash(user, "roll", what="2d6", secret=True) for user in (club.ada, club.bram)]
    async with club.bot.store.change(club.server.id) as documents:
        for _ in range(MOST_NOTES):
            keep_note(club.bot.store, documents, club.server.id, club.ada.id, Note("7"))

    assert "too old" in (await club.discord.press(club.ada, adas, "Read")).text
    await age(club, "notes", "made", 364)
    assert "2d6" in (await club.discord.press(club.bram, brams, "Read")).text
    await age(club, "notes", "made", 2)
    assert rows(club, "notes") == 0
