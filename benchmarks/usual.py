"""A dice bot built the usual way: `d20` rolls, and aiosqlite commits each roll with its default settings."""

import os

import aiosqlite
import d20  # type: ignore[import-untyped]

from benchmarks.bare import Bare


class Usual(Bare):
    async def setup_hook(self) -> None:
        self.database = await aiosqlite.connect(os.environ["NEWEARTH_DATABASE"])
        await self.database.execute("CREATE TABLE IF NOT EXISTS rolls (user INTEGER, what TEXT, total INTEGER)")
        await super().setup_hook()

    async def roll(self, user: int, what: str) -> str:
        rolled = d20.roll(what)
        await self.database.execute("INSERT INTO rolls VALUES (?, ?, ?)", (user, what, rolled.total))
        await self.database.commit()
        return str(rolled)


if __name__ == "__main__":
    Usual().run(os.environ["DISCORD_TOKEN"], log_handler=None)
