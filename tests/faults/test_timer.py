"""The timer for fights played by post. Deadlines are moved into the past, so nothing waits for one."""

import time

import pytest

from bot.store import games
from tests.faults.disk import offline, sql
from tests.table.fights import open_fight, tracker

OVERDUE = """UPDATE documents SET body = CAST(json_set(CAST(body AS TEXT), '$.deadline', 1) AS BLOB)
             WHERE kind = 'fight' AND json_extract(CAST(body AS TEXT), '$.deadline')"""


@pytest.fixture
async def timed(club):
    """Ada has declared, and Bram has not."""
    await open_fight(club, "Diplomat", "Rogue", foe="Scholar", initiative=[10, 8, 1])
    await club.slash(club.em, "combat timer", hours=1)
    await club.slash(club.ada, "act", action="wait")
    return club


def game_of(club, documents):
    return games.open_game(club.bot.store, documents, club.server.id, club.channel.id)


async def fight_of(club):
    return game_of(club, await club.bot.store.read(club.server.id)).fights[club.channel.id]


async def let_the_timer_look(club):
    timer = club.bot.get_cog("Timer")
    await timer.look()
    await club.discord.until(lambda: not timer.firing)


async def reach_the_deadline(club):
    async with club.bot.store.change(club.server.id) as documents:
        game_of(club, documents).fights[club.channel.id].deadline = 1
    await let_the_timer_look(club)


def said(club):
    return "\n".join(message.text for message in club.channel.seen_by(club.dov))


async def test_a_deadline_survives_a_restart_and_does_not_fire_early(timed):
    deadline = (await fight_of(timed)).deadline
    await timed.restart()
    await let_the_timer_look(timed)

    fight = await fight_of(timed)
    assert (fight.round, fight.deadline) == (1, deadline)
    assert deadline == pytest.approx(time.time() + 3600, abs=60)


async def test_after_long_downtime_it_fires_once_by_itself(timed):
    await offline(timed, OVERDUE)
    await timed.discord.until(lambda: "missed the deadline" in said(timed))
    await let_the_timer_look(timed)

    fight = await fight_of(timed)
    assert fight.round == 2
    assert fight.deadline > time.time()
    assert [fighter.name for fighter in fight.fighters if fighter.away] == ["Bram"]
    assert timed.ada in tracker(timed.channel).pings


async def test_it_pauses_after_a_round_in_which_nobody_acted_and_resumes_when_someone_does(timed):
    await reach_the_deadline(timed)
    await reach_the_deadline(timed)

    fight = await fight_of(timed)
    assert (fight.round, fight.deadline) == (2, None)
    assert "paused" in said(timed)
    await timed.slash(timed.ada, "act", action="wait")
    assert (await fight_of(timed)).deadline > time.time()


@pytest.mark.parametrize(
    "silence",
    [lambda club: club.channel.deny("send_messages"), lambda club: club.server.remove_bot()],
    ids=["no permission", "removed"],
)
async def test_it_pauses_when_the_bot_cannot_post(timed, silence):
    silence(timed)
    await reach_the_deadline(timed)

    assert (await fight_of(timed)).deadline is None
    assert [request.status for request in timed.discord.requests].count(403) == 1


async def test_a_player_who_has_left_the_server_is_not_waited_for(timed):
    timed.server.remove_member(timed.bram)
    await reach_the_deadline(timed)
    timed.dice.rolls += [80]  # The Thug misses, so nothing else is asked.
    await timed.slash(timed.ada, "act", action="wait")

    assert (await fight_of(timed)).round == 3
    assert timed.bram not in tracker(timed.channel).pings


async def test_a_damaged_fight_is_logged_once_rather_than_at_every_look(timed, caplog):
    await timed.discord.stop()
    sql(timed, "UPDATE documents SET body = x'00' WHERE kind = 'character'")
    await offline(timed, OVERDUE)
    for _ in range(3):
        await let_the_timer_look(timed)

    assert caplog.text.count("The timer failed") == 1
