"""Keeping one tracker in a channel. An edit notifies nobody, so it is posted anew whenever someone needs a ping."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Protocol, cast

import discord
from cachetools import LRUCache

from bot.client import Bot
from bot.responder import attempt
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.steps import Declaring
from bot.ui import wire
from bot.ui.newearth.reports import opens_round, report
from bot.ui.newearth.story import line
from bot.ui.newearth.tracker import tracker
from bot.ui.reply import Reply
from cogs.shared import Cog


class Speaker(Protocol):
    """An interaction, or for the timer the channel itself."""

    @property
    def answered(self) -> bool: ...

    @property
    def sees_channel(self) -> bool: ...

    async def send(self, reply: Reply) -> int | None: ...


class _Channel:
    """Speaking with no interaction to answer, which takes permissions."""

    answered = sees_channel = True

    def __init__(self, channel: discord.PartialMessageable) -> None:
        self._channel, self.heard = channel, True

    async def send(self, reply: Reply) -> int | None:
        if self.heard and not reply.private:
            async with attempt("update a tracker"):
                return (await self._channel.send(**wire.message(reply))).id
        self.heard = False
        return None


class Board:
    """It is not stored, which would cost a second commit a press. After a restart, the old tracker works until used."""

    def __init__(self, channel: discord.PartialMessageable) -> None:
        self.channel, self.lock = channel, asyncio.Lock()
        self.message: int | None = None
        self._cue: int | None = None  # The round or question that `_pinged` have been told of.
        self._pinged: set[int] = set()

    async def show(self, speaker: Speaker, scene: Scene, pressed: int | None = None, *, afresh: bool = False) -> None:
        """`pressed` is the tracker whose control was used. It is rewritten in place, or becomes the round's report."""
        stale = {self.message, pressed}
        for reply in _finished(scene):
            reply.replace = pressed is not None or reply.private
            if await speaker.send(reply) == pressed:
                stale.discard(pressed)
                if self.message == pressed:
                    self.message = None
            pressed, afresh = None, True
        if scene.fight is None:
            self.message = None
        elif not await self._update(speaker, scene, pressed, afresh=afresh):
            return  # The old tracker is better than none.
        if speaker.sees_channel:
            for old in filter(None, stale - {self.message}):
                async with attempt("update a tracker"):
                    await self.channel.get_partial_message(old).delete()

    async def _update(self, speaker: Speaker, scene: Scene, pressed: int | None, *, afresh: bool) -> bool:
        """Whether the tracker was shown."""
        live = tracker(scene, with_order=afresh and not scene.events)
        if live.private:
            live.replace, self.message = True, None
            return await speaker.send(live) is not None
        news = bool(scene.events) and not pressed  # An edit far up the channel would go unread.
        live.pings = self._yet_to_ping(scene, live.pings)
        if not (live.pings or afresh or news) and (edited := await self._edit(speaker, live, pressed)):
            self.message = edited
            return True
        if pressed and not speaker.sees_channel:
            await speaker.send(Reply("-# The fight goes on below.", replace=True))
        live.replace = False
        if posted := await speaker.send(live):
            self.message = posted
        else:
            self._cue = None  # The pings never went out.
        return posted is not None

    async def post(self, scene: Scene) -> bool:
        """Shows an action that came from elsewhere. Whether the bot could."""
        speaker = _Channel(self.channel)
        await self.show(speaker, scene)
        return speaker.heard

    def _yet_to_ping(self, scene: Scene, users: Sequence[int]) -> list[int]:
        """Each player is pinged once for each thing wanted of them, and never by their own press."""
        fight = scene.here
        all_at_once = isinstance(fight.stack.top, Declaring) and (fight.timer or scene.rules.declare_in_any_order)
        cue = fight.round_id if all_at_once else fight.stack.ticket
        if cue != self._cue:
            self._cue, self._pinged = cue, set()
        due = [user for user in users if user not in self._pinged and user != scene.user]
        self._pinged.update(due)
        return due

    async def _edit(self, speaker: Speaker, live: Reply, pressed: int | None) -> int | None:
        if pressed:
            live.replace = True
            return await speaker.send(live)
        if self.message and speaker.answered and speaker.sees_channel:
            async with attempt("update a tracker"):
                edited = await self.channel.get_partial_message(self.message).edit(**wire.message(live, editing=True))
                return edited.id
        return None


def _finished(scene: Scene) -> list[Reply]:
    """The messages that stay in the channel: a report of the rounds played, and the summary."""
    eventful = scene.report and (scene.tempo.rounds_closed or not opens_round(scene.report[-1]))
    replies = [report(scene.report)] if eventful else []
    if scene.ended and not scene.rewound:
        replies.append(Reply(line(scene.events[-1])))
    for reply in replies:
        reply.private = bool(scene.ended and scene.ended.secret)
    return replies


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
