"""Deadlines for fights played by post. They are stored with their fights, so one missed in downtime fires once."""

import asyncio
import logging
import time

from bot.rules.newearth import engine
from bot.rules.newearth.actions import pace
from bot.rules.newearth.scene import THE_TIMER
from bot.store import games
from cogs.board import board_of
from cogs.shared import Cog
from cogs.table import Sitting

log = logging.getLogger(__name__)

SECONDS_BETWEEN_LOOKS = 5


class Timer(Cog):
    async def cog_load(self) -> None:
        self._watching = asyncio.create_task(self._watch())

    async def cog_unload(self) -> None:
        self._watching.cancel()

    async def _watch(self) -> None:
        while True:
            try:
                await asyncio.gather(
                    *(self._expire(*due) for due in await games.overdue(self.bot.store, int(time.time())))
                )
            except Exception:
                log.exception("A fight's timer failed")
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)

    async def _expire(self, server: int, scope: int, channel: int) -> None:
        with self.bot.busy():
            async with board_of(self.bot, channel) as board:
                async with self.bot.store.change(server) as documents:
                    sitting = Sitting(self.bot, documents, scope, channel, THE_TIMER)
                    if not pace.is_due(sitting.scene.fight, sitting.scene.game.now):
                        return
                    engine.play(sitting.scene, pace.expire)
                    sitting.record()
                if not await board.post(sitting.scene):
                    async with self.bot.store.change(server) as documents:
                        if (scene := Sitting(self.bot, documents, scope, channel, THE_TIMER).scene).fight:
                            engine.play(scene, pace.pause)
