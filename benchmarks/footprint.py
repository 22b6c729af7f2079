"""Memory, and the time to start."""

import asyncio
import statistics
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import count

import psutil  # type: ignore[import-untyped]

from benchmarks.campaigns import Table, add_table, open_tables
from benchmarks.commands import CHECKED, ROLLED
from benchmarks.fights import Fight
from benchmarks.report import Figure
from benchmarks.rig import BARE, Options, Rig, open_rig, succeeded
from bot.sandbox import Reply

TABLES = 10


def _mix(rig: Rig, table: Table) -> list[Callable[[], Awaitable[object]]]:
    """A hundred interactions. The texts keep changing, so a cache with no bound would show."""
    player, numbers = table.players[0], count(table.server % 1000 * 10**5)
    fight = Fight(rig, table)
    slash = partial(rig.discord.slash, player, table.channel)
    complete = partial(rig.discord.autocomplete, player, table.channel)

    def checked(act: Callable[[], Awaitable[Reply]], says: str = "") -> Callable[[], Awaitable[Reply]]:
        async def step() -> Reply:
            return succeeded(await act(), says)

        return step

    def dodge() -> Awaitable[Reply]:
        """For the stored NPC, since the players' characters may be lying dead in the fight."""
        what = f"dodge+{next(numbers) % 900}"
        return rig.discord.slash(table.em, table.channel, "roll", what=what, character=table.foe.name)

    async def roll_again() -> None:
        rolled = succeeded(await slash("roll", what="2d6+3"), ROLLED)
        succeeded(await rig.discord.press(player, rolled, "Roll again"), ROLLED)

    return [
        *[checked(lambda: slash("roll", what=f"2d6+{next(numbers)}"), ROLLED)] * 30,
        *[roll_again] * 5,
        *[checked(dodge, CHECKED)] * 15,
        *[checked(lambda: complete("roll", "what", "dodge"[: next(numbers) % 5]), r"\w")] * 32,
        *[fight.press] * 8,
        checked(lambda: slash("roll", what="2d6", secret=True)),
        checked(lambda: slash("sheet"), r"\.png"),
        checked(lambda: slash("hero sheet"), "Nova"),
        checked(lambda: slash("hero feat", what="Agility"), "FEAT"),
        checked(lambda: slash("macro save", name="swing", what=f"2d6+{next(numbers)}"), "Saved"),
    ]


async def memory(options: Options) -> list[Figure]:
    """Resident memory over 100,000 mixed interactions at ten tables, with every lazy import loaded."""
    total = options.size(100_000, 3_000)
    async with open_rig(options) as rig, open_rig(options, BARE) as bare:
        await bare.start()
        tables = await open_tables(rig, TABLES)
        idle, mixes = rig.memory(), []
        for table in tables:
            succeeded(await rig.discord.slash(table.players[0], table.channel, "hero new", name="Nova"))
            mixes.append(_mix(rig, table))

        async def play(mix: list[Callable[[], Awaitable[object]]]) -> None:
            for step in mix:
                await step()

        sizes = []
        for _ in range(total // (100 * TABLES)):
            async with rig.measuring():
                await asyncio.gather(*map(play, mixes))
            sizes.append(rig.memory())
        warm, flat = sizes[len(sizes) // 5], None if options.quick else 1.02  # A quick run never gets past warming up.
        await rig.finished(odds := await rig.discord.slash(tables[0].em, tables[0].channel, "odds", what="4d6kh3"))
        succeeded(odds, "%")
        family = [parent := psutil.Process(rig.process.pid), *parent.children()]
        together = sum(each.memory_full_info().pss for each in family) / 2**20
        return [
            Figure("Memory when connected", idle, "MiB", bare.memory(), "bare", under=100),
            Figure(f"Most memory over {total:,} interactions", max(sizes), "MiB", under=100),
            Figure("Flat: memory at the end", sizes[-1], "MiB", warm, "a fifth of the way in", times=flat),
            Figure("Memory with the workers that dice `/odds` starts, shared pages counted once", together, "MiB"),
        ]


async def start(options: Options) -> list[Figure]:
    """From a new process to the gateway. An untimed first start compiles the bytecode and syncs the commands."""
    async with open_rig(options) as rig, open_rig(options, BARE) as bare:
        add_table(bare)
        await bare.start()
        await open_tables(rig)
        pairs = [(await rig.start(profile_start=True), await bare.start()) for _ in range(options.size(7, 2))]
    ours, floor = map(statistics.median, zip(*pairs, strict=True))
    return [Figure("Start to connected, median", ours, "s", floor, "bare", under=1)]
