"""Deadlines for fights played by post. They are stored with their fights, so one missed in downtime fires once."""

import asyncio
import logging
import time

from cachetools import TTLCache
from discord.ext import tasks

from bot.client import Bot
from bot.rules.newearth import engine
from bot.rules.newearth.actions import pace
from bot.rules.newearth.scene import THE_TIMER
from bot.store import games
from cogs.board import board_of
from cogs.shared import Cog
from cogs.table import Sitting

log = logging.getLogger(__name__)

SECONDS_BETWEEN_LOOKS = 5
SECONDS_AFTER_FAILING = 600  # A damaged fight stays overdue, and would fill the log.
MOST_AT_ONCE = 10  # After downtime many are due together, and Discord takes 50 requests a second.


class Timer(Cog):
    def __init__(self, bot: Bot) -> None:
        super().__init__(bot)
        # By channel. Each has a task of its own, so that a slow channel makes no other late.
        self.firing: dict[int, asyncio.Task[None]] = {}
        self._failed: TTLCache[int, bool] = TTLCache(10_000, SECONDS_AFTER_FAILING)
        self._turns = asyncio.Semaphore(MOST_AT_ONCE)

    async def cog_load(self) -> None:
        self.look.start()

    async def cog_unload(self) -> None:
        self.look.cancel()

    @tasks.loop(seconds=SECONDS_BETWEEN_LOOKS)
    async def look(self) -> None:
        try:
            due = await games.overdue(self.bot.store, int(time.time()))
        except Exception:  # It would end the loop for good.
            log.exception("The fights' deadlines could not be read")
            return
        for server, scope, channel in due:
            if channel not in self.firing and channel not in self._failed:
                self.firing[channel] = asyncio.create_task(self._fire(server, scope, channel))

    async def _fire(self, server: int, scope: int, channel: int) -> None:
        try:
            async with self._turns:
                if not self.bot.stopping:
                    with self.bot.busy():
                        await self._expire(server, scope, channel)
        except Exception:
            log.exception("The timer failed in channel %s", channel)
            self._failed[channel] = True
        finally:
            del self.firing[channel]

    async def _expire(self, server: int, scope: int, channel: int) -> None:
        async with board_of(self.bot, channel) as board:
            async with self.bot.store.change(server) as documents:
                sitting = Sitting(self.bot, documents, scope, channel, THE_TIMER)
                if not pace.is_due(sitting.scene.fight, sitting.scene.game.now):
                    return
                engine.play(sitting.scene, pace.expire)
                sitting.record()
            if not await board.post(sitting.scene):
                await self._pause(server, scope, channel)

    async def _pause(self, server: int, scope: int, channel: int) -> None:
        """A fight that nobody can see must not play on."""
        async with self.bot.store.change(server) as documents:
            scene = Sitting(self.bot, documents, scope, channel, THE_TIMER).scene
            if scene.fight and scene.fight.deadline:
                engine.play(scene, pace.pause)
