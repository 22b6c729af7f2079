"""Playing real fights by their buttons, as fast as the tracker shows what is wanted next."""

import asyncio
import re
import time
from collections.abc import Awaitable
from typing import NamedTuple

from benchmarks.campaigns import Table
from benchmarks.rig import PATIENCE, Failed, Rig, succeeded
from bot.sandbox import Control, Message, Reply, Sandbox, User

_OVER = "🏁"
_TRACKER = ("begin", "next", "answer")  # Every tracker has a button for one of these routes.


def route_of(control: Control) -> str:
    return control.custom_id.partition(":")[0]


def controls(message: Message, route: str) -> list[Control]:
    return [control for control in message.controls if route_of(control) == route and not control.disabled]


class Move(NamedTuple):
    user: User
    message: Message
    control: Control
    option: str = ""  # From a menu. By default, the first.

    def make(self, discord: Sandbox) -> Awaitable[Reply]:
        if self.control.is_button:
            return discord.press(self.user, self.message, self.control.custom_id)
        option = self.option or self.control.options[0]
        return discord.choose(self.user, self.message, option, menu=self.control.custom_id)


class Fight:
    """The party against NPCs. Players pick targets and answer questions, and the EM presses Resolve."""

    def __init__(self, rig: Rig, table: Table, foes: int = 5) -> None:
        self.rig, self.discord, self.table, self.foes = rig, rig.discord, table, foes
        self.tracker: Message | None = None
        self._users = {user.id: user for user in (table.em, *table.players)}
        self._moved, self._private, self._pressing = asyncio.Event(), "", False
        rig.listeners[table.channel.id] = self._see

    def _see(self, message: Message) -> None:
        if message.deleted or message.thinking:
            return
        if message.private:
            # Every press here is made in its turn, so the only private answer is a refusal.
            self._private = message.text
            if self._pressing:
                self._moved.set()
        elif (live := any(route_of(each) in _TRACKER for each in message.controls)) or _OVER in message.text:
            self.tracker = message if live else None
            self._moved.set()

    async def _moves(self, act: Awaitable[Reply], *, pressing: bool = True) -> float:
        """Seconds until the tracker shows the result."""
        self._moved.clear()
        self._private, self._pressing = "", pressing
        reply = await act
        async with asyncio.timeout(PATIENCE):
            await self._moved.wait()
        if pressing and self._private:
            raise Failed(f"{reply.user.name}'s {reply.action} was refused: {self._private}")
        return time.perf_counter() - reply.started

    async def _command(self, name: str, **options: object) -> None:
        await self._moves(self.discord.slash(self.table.em, self.table.channel, name, **options), pressing=False)

    async def resume(self) -> None:
        """Takes up a fight that is already in the database."""
        await self._command("combat status")

    async def line_up(self) -> None:
        em, channel = self.table.em, self.table.channel
        for sheet in self.table.party:
            succeeded(await self.discord.slash(em, channel, "em heal", character=sheet.name, restore=True))
        await self._command("combat start")
        await self._moves(self._use(em, "party"))
        await self._command("combat add", template=self.table.foe.name, count=self.foes)

    async def begin(self) -> None:
        await self.line_up()
        await self._moves(self._use(self.table.em, "begin"))

    def _use(self, user: User, route: str) -> Awaitable[Reply]:
        assert self.tracker
        return Move(user, self.tracker, controls(self.tracker, route)[0]).make(self.discord)

    def next_move(self) -> Move:
        """Whoever the tracker names takes its highlighted answer, or attacks the first foe that is standing."""
        tracker, em = self.tracker, self.table.em
        assert tracker
        named = re.search(r"<@(\d+)>", tracker.content)
        user = self._users[int(named[1])] if named else em
        if answers := controls(tracker, "answer"):
            return Move(user, tracker, min(answers, key=lambda each: each.data["style"]))
        for menu in controls(tracker, "strike") if user is not em else ():
            for option in menu.options:
                if option.startswith(self.table.foe.name):
                    return Move(user, tracker, menu, option)
        return Move(em, tracker, controls(tracker, "next")[0])

    async def press(self) -> float:
        """Seconds until the tracker shows the result. A fight that has ended is first begun again."""
        if not self.tracker:
            await self.begin()
        return await self._moves(self.next_move().make(self.discord))

    async def cost(self, count: int) -> float:
        """A `Job`. It counts each press with its follow-ups and deletes, and leaves out setting up the next fight."""
        total = 0.0
        while count:
            if not self.tracker:
                await self.begin()
            async with self.rig.measuring() as spent:
                while count and self.tracker:
                    await self.press()
                    count -= 1
            total += spent.cpu
        return total


class EndlessFight(Fight):
    """For tough combatants. Any who die are restored between batches, so that two such fights compare fairly."""

    def __init__(self, rig: Rig, table: Table, foes: int = 5) -> None:
        super().__init__(rig, table, foes)
        self._dead: set[str] = set()

    def _see(self, message: Message) -> None:
        super()._see(message)
        if message is self.tracker and not message.deleted:
            self._dead.update(re.findall(r"(\w[\w ]*)~* · dead", message.text))

    async def cost(self, count: int) -> float:
        for name in list(self._dead):
            await self._command("em heal", character=name, restore=True)
            await self.rig.settle()
        self._dead.clear()
        return await super().cost(count)

    async def line_up(self) -> None:
        if self._moved.is_set():
            raise Failed("A fight that should have gone on has ended.")
        await super().line_up()
