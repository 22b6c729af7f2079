"""A server with the real bot in it, for end-to-end tests."""

from contextlib import asynccontextmanager

from bot.client import Bot
from bot.randomness import RandomDice
from bot.sandbox import Sandbox
from tests.dice import ScriptedDice


class Club:
    """`dice.rolls` scripts the next dice; after them they are seeded. `em` manages the server but starts as no EM."""

    def __init__(self, discord, database, seed):
        self.discord, self.database, self.dice = discord, database, ScriptedDice(then=RandomDice(seed))
        self.server = discord.add_server("Club")
        self.channel = self.server.add_channel("table")
        self.em = discord.add_user("EM", manager=True)
        self.players = self.ada, self.bram, self.cleo, self.dov = [
            discord.add_user(name) for name in ("Ada", "Bram", "Cleo", "Dov")
        ]

    async def start(self):
        self.bot = Bot(self.database, self.dice)
        await self.discord.run(self.bot)
        # A test that opens the database itself would block the loop on the start-up housekeeping's transaction.
        await self.discord.settle()
        await self.discord.until(lambda: not self.bot._working)

    async def restart(self):
        await self.discord.stop()
        await self.start()

    async def slash(self, user, command, /, **options):
        return await self.discord.slash(user, self.channel, command, **options)


@asynccontextmanager
async def open_club(database, seed=1):
    async with Sandbox() as discord:
        club = Club(discord, database, seed)
        await club.start()
        yield club
