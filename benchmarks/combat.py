"""Presses in fights: alone, many at once, beside a simulation, and on a large database."""

import asyncio
import gc
import sqlite3
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace

from benchmarks.campaigns import FOE, PARTY, add_table, copy_log, long_fight, numbered, open_tables, tough, writing
from benchmarks.commands import baseline
from benchmarks.fights import EndlessFight, Fight
from benchmarks.report import Figure, p99
from benchmarks.rig import Failed, Options, Rig, open_rig, side_by_side, succeeded

TOUGH_PARTY, TOUGH_FOE = [tough(sheet) for sheet in PARTY], tough(FOE)


async def press(options: Options) -> list[Figure]:
    """Presses through whole fights of four players against five NPCs."""
    async with open_rig(options) as rig, baseline(options) as bare:
        (table,) = await open_tables(rig)
        ours, floor = await side_by_side([Fight(rig, table).cost, bare], options.size(50, 6), 30)
    return [Figure("A press in a fight of nine, CPU", ours, "ms", floor, "bare", times=10)]


@contextmanager
def _no_pauses() -> Iterator[None]:
    """The sandbox keeps every message, and collecting its garbage would count as the bot's delay."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


async def _pressing(fights: Sequence[Fight], going: Callable[[], bool], pause: float = 0) -> list[float]:
    """Milliseconds from each press to its tracker."""
    waits: list[float] = []

    async def keep_pressing(fight: Fight) -> None:
        while going():
            waits.append(1000 * await fight.press())
            await asyncio.sleep(pause)

    with _no_pauses():
        await asyncio.gather(*map(keep_pressing, fights))
    return waits


async def _begun(rig: Rig, count: int) -> list[Fight]:
    fights = [Fight(rig, table) for table in await open_tables(rig, count)]
    for fight in fights:
        await fight.cost(5)
    return fights


async def crowd(options: Options) -> list[Figure]:
    """Twenty fights, each pressing again as soon as its tracker changes."""
    async with open_rig(options) as rig:
        fights, seconds = await _begun(rig, 20), options.size(10, 2)
        async with rig.measuring():
            ends = time.monotonic() + seconds
            waits = await _pressing(fights, lambda: time.monotonic() < ends)
    return [
        Figure("20 fights flat out, p99 from press to tracker", p99(waits), "ms", under=100),
        Figure(f"The same, median, at {len(waits) / seconds:.0f} presses a second", statistics.median(waits), "ms"),
    ]


async def simulate(options: Options) -> list[Figure]:
    """`/combat simulate` from a cold start of its workers, while three other fights press 20 times a second each."""
    async with open_rig(options) as rig:
        table, *others = await open_tables(rig, 4)
        await Fight(rig, table).line_up()
        fights = [Fight(rig, other) for other in others]
        for fight in fights:
            await fight.cost(5)

        async def simulation() -> float:
            reply = await rig.discord.slash(table.em, table.channel, "combat simulate")
            await rig.discord.until(lambda: not reply.thinking, 60)
            succeeded(reply, "1,?000 simulated fights")
            return time.perf_counter() - reply.started

        async with rig.measuring():
            running = asyncio.create_task(simulation())
            waits = await _pressing(fights, lambda: not running.done(), pause=0.05)
        taken = await running
    return [
        Figure("`/combat simulate`, 1,000 fights of four against five", taken, "s", under=5),
        Figure(f"Other channels meanwhile, p99 of {len(waits)} presses", p99(waits), "ms", under=50),
    ]


async def _age(rig: Rig, servers: int, rounds: int) -> Fight:
    """Ten characters and 1,000 log rows a server, and on one of them a long fight that is still going."""
    table, *others = tables = [add_table(rig, TOUGH_PARTY, TOUGH_FOE) for _ in range(servers)]
    async with writing(rig) as at:
        for each in tables:
            async with at(each) as scribe:
                scribe.found(spares=5)
        await long_fight(at, table, 5, rounds)
        for each in others:
            async with at(each) as scribe:
                for old in range(1, 11):
                    copy_log(scribe, table, old, 100)
    with closing(sqlite3.connect(rig.database)) as database:
        ((rows,),) = database.execute("SELECT count(*) FROM journal")
    if rows < 1000 * (servers - 1):
        raise Failed(f"The large database has only {rows:,} log rows.")
    await rig.start()
    await (fight := EndlessFight(rig, table)).resume()
    return fight


async def scale(options: Options) -> list[Figure]:
    """A press on a database ten times the usual size. Both fights keep nine standing."""
    servers, rounds = options.size(1000, 50), options.size(500, 50)
    async with open_rig(options) as old, open_rig(replace(options, profile=None)) as new:
        aged = await _age(old, servers, rounds)
        (table,) = await open_tables(new, 1, TOUGH_PARTY, TOUGH_FOE)
        ours, fresh = await side_by_side([aged.cost, EndlessFight(new, table).cost], options.size(30, 5), 30)
        size = f"{servers:,} servers, {10 * servers:,} characters and {1000 * servers:,} log rows"
        return [
            Figure(f"A press past round {rounds}, with {size}, CPU", ours, "ms", fresh, "new database", times=1.2),
            Figure("Memory on that database", old.memory(), "MiB", new.memory(), "new database", under=100),
            Figure("Start to connected on that database", await old.start(), "s", under=1),
        ]


async def forty(options: Options) -> list[Figure]:
    """A press with 40 combatants: 18 players against 22 NPCs, so that the mix of presses is as with nine."""
    async with open_rig(options) as large, open_rig(replace(options, profile=None)) as small:
        (many,) = await open_tables(large, 1, numbered(TOUGH_PARTY, 18), TOUGH_FOE)
        (few,) = await open_tables(small, 1, TOUGH_PARTY, TOUGH_FOE)
        jobs = [EndlessFight(large, many, 22).cost, EndlessFight(small, few).cost]
        ours, nine = await side_by_side(jobs, options.size(15, 3), options.size(30, 20))
    return [Figure("A press with 40 combatants, CPU", ours, "ms", nine, "nine", times=5)]
