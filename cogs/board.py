"""Keeping one tracker in a channel. An edit notifies nobody, so it is posted anew whenever someone needs a ping."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Protocol, cast

import discord
from cachetools import LRUCache

from bot.client import Bot
from bot.responder import UNDELIVERED
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.steps import Declaring
from bot.ui import wire
from bot.ui.newearth.story import line
from bot.ui.newearth.tracker import report, tracker
from bot.ui.reply import Reply
from cogs.shared import Cog


class Speaker(Protocol):
    """An interaction, or for the timer the channel itself."""

    @property
    def pressed(self) -> int | None:
        """The public message whose control was used, while it can still be rewritten."""

    @property
    def answered(self) -> bool: ...

    @property
    def sees_channel(self) -> bool: ...

    async def send(self, reply: Reply) -> int | None: ...


class _Channel:
    """Speaking with no interaction to answer, which takes permissions."""

    pressed, answered, sees_channel = None, True, True

    def __init__(self, channel: discord.PartialMessageable) -> None:
        self._channel, self.heard = channel, True

    async def send(self, reply: Reply) -> int | None:
        if self.heard and not reply.private:
            with suppress(*UNDELIVERED):
                return (await self._channel.send(**wire.message(reply))).id
        self.heard = False
        return None


class Board:
    """It is not stored: after a restart the old tracker's buttons still work, and the first press replaces it."""

    def __init__(self, channel: discord.PartialMessageable) -> None:
        self.channel, self.lock = channel, asyncio.Lock()
        self.message: int | None = None
        self._cue: object = None
        self._pinged: set[int] = set()

    async def show(self, speaker: Speaker, scene: Scene, *, afresh: bool = False) -> None:
        pressed = speaker.pressed
        stale = {self.message, pressed} - {None}
        finished = [report(scene.report)] if scene.report else []
        if scene.ended and not scene.rewound:
            finished.append(Reply(line(scene.events[-1]), private=scene.ended.secret))
        for reply in finished:
            # The tracker that was pressed becomes the round's report.
            reply.replace, stale = pressed is not None or (reply.private and not speaker.answered), stale - {pressed}
            await speaker.send(reply)
            pressed = None
        if scene.fight is None:
            self.message = None
        else:
            live = tracker(scene, with_order=afresh)
            if live.private:
                live.replace = True
                await speaker.send(live)
                return
            repost = self._choose_pings(scene, live) or afresh or bool(finished)
            if not repost and (kept := await self._edit(speaker, live, pressed)):
                self.message = kept
            else:
                if pressed and not speaker.sees_channel:
                    await speaker.send(Reply("-# The fight goes on below.", replace=True))
                live.replace = False
                self.message = await speaker.send(live)
                if self.message is None:
                    self._cue = None
                    return  # The old tracker is better than none.
        for old in stale - {self.message} if speaker.sees_channel else ():
            with suppress(*UNDELIVERED):
                await self.channel.get_partial_message(old or 0).delete()

    async def post(self, scene: Scene) -> bool:
        """Shows an action that came from elsewhere. Whether the bot could."""
        await self.show(speaker := _Channel(self.channel), scene)
        return speaker.heard

    def _choose_pings(self, scene: Scene, live: Reply) -> bool:
        """Each player is pinged once for each thing wanted of them, and never by their own press."""
        fight = scene.here
        cue = fight.round_id if isinstance(fight.stack.top, Declaring) else fight.stack.ticket
        if cue != self._cue:
            self._cue, self._pinged = cue, set()
        live.pings = [user for user in live.pings if user not in self._pinged and user != scene.user]
        self._pinged.update(live.pings)
        return bool(live.pings)

    async def _edit(self, speaker: Speaker, live: Reply, pressed: int | None) -> int | None:
        if pressed:
            live.replace = True
            return await speaker.send(live)
        if self.message and speaker.answered and speaker.sees_channel:
            with suppress(*UNDELIVERED):
                return (
                    await self.channel.get_partial_message(self.message).edit(**wire.message(live, editing=True))
                ).id
        return None


class Boards(Cog):
    def __init__(self, bot: Bot) -> None:
        super().__init__(bot)
        self.by_channel: LRUCache[int, Board] = LRUCache(10_000)


@asynccontextmanager
async def board_of(bot: Bot, channel: int) -> AsyncIterator[Board]:
    """Held from before an action until it has been shown, so that a channel's messages keep the order of its play."""
    boards = cast("Boards", bot.get_cog("Boards")).by_channel
    board = boards.get(channel) or boards.setdefault(channel, Board(bot.get_partial_messageable(channel)))
    async with board.lock:
        yield board
