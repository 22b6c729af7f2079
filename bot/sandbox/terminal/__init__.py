"""The terminal table: the real bot in the sandbox, with one person in every seat.

A test needs no terminal:

    async with open_table(RandomDice(1)) as table:
        shown = await table.do("Ada: /roll 2d6+3")
        assert not table.mistakes
"""

import asyncio
import io
import logging
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.resources import files

from rich.console import Console

from bot.randomness import RandomDice
from bot.rules.chance import Dice
from bot.sandbox import Sandbox
from bot.sandbox.terminal.table import Table

SAMPLE_SEED = 76


def main(sample: bool = True, seed: int | None = None) -> None:
    logging.basicConfig(level=logging.ERROR)
    with suppress(KeyboardInterrupt):
        asyncio.run(_session(sample, seed))


def sample_lines() -> list[str]:
    return (files("bot.sandbox") / "sample_fight.txt").read_text("utf-8").splitlines()


@asynccontextmanager
async def open_table(dice: Dice, console: Console | None = None) -> AsyncIterator[Table]:
    """The bot on a temporary database. Without a console, nothing is printed."""
    from bot.client import Bot

    async with Sandbox() as discord:
        table = Table(discord, console or Console(file=io.StringIO(), width=100))
        await discord.run(Bot(discord.folder / "table.db", dice))
        yield table


class _SwappableDice:
    def __init__(self, dice: Dice) -> None:
        self.dice = dice

    def roll(self, low: int, high: int) -> int:
        return self.dice.roll(low, high)

    def many(self, count: int, low: int, high: int) -> list[int]:
        return self.dice.many(count, low, high)


async def _session(sample: bool, seed: int | None) -> None:
    cup = _SwappableDice(RandomDice(SAMPLE_SEED))
    async with open_table(cup, Console()) as table:
        for line in sample_lines() if sample else ():
            await table.do(line, echo=True)
        cup.dice = RandomDice(seed)
        table.welcome()
        if sys.stdin.isatty():
            from bot.sandbox.terminal.prompt import converse

            await converse(table)
        else:
            while not table.closed and (line := await asyncio.to_thread(sys.stdin.readline)):
                await table.do(line, echo=True)
