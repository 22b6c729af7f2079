"""A bot under way: in this process, where its handlers can be watched, or in one of its own."""

import asyncio
from contextlib import suppress
from contextvars import ContextVar
from pathlib import Path

import discord

from bot.sandbox.rest import TOKEN

# The sequence number of the gateway event that a task descends from.
_EVENT: ContextVar[int] = ContextVar("event")
# How discord.py names the tasks in which it runs commands, listeners, views and forms.
_HANDLERS = ("CommandTree-invoker", "discord.py: on_", "discord-ui-view-dispatch", "discord-ui-modal", "discord-ui-dyn")


class InProcess:
    def __init__(self, bot: discord.Client) -> None:
        self._bot = bot
        self._seen = 0
        self._progress = asyncio.Event()
        self.ended = asyncio.create_task(self._run())
        self.ended.add_done_callback(lambda _: self._progress.set())

    async def _run(self) -> None:
        async with self._bot:
            watcher = asyncio.ensure_future(self._bot.wait_for("socket_event_type", check=self._count))
            try:
                await self._bot.start(TOKEN)
            finally:
                watcher.cancel()

    def _count(self, event: str) -> bool:
        # discord.py calls this in the gateway's task just before it parses an event, so the tasks that it then
        # makes inherit the number. Returning False keeps the listener.
        self._seen = 1 if event == "READY" else self._seen + 1
        _EVENT.set(self._seen)
        self._progress.set()
        return False

    async def received(self, sequence: int) -> None:
        while self._seen < sequence and not self.ended.done():
            self._progress.clear()
            await self._progress.wait()

    async def handled(self, sequence: int, *, only: bool) -> None:
        """Wait for the handlers of one event, or of every event up to it."""
        await self.received(sequence)
        await asyncio.sleep(0)  # Until it is ready, discord.py passes new servers through a queue.
        while tasks := [
            task
            for task in asyncio.all_tasks()
            if task.get_name().startswith(_HANDLERS)
            and task.get_name() != "discord.py: on_ready"
            and (not only or task.get_context().get(_EVENT) == sequence)
        ]:
            await asyncio.wait(tasks)

    async def stop(self) -> None:
        if not self.ended.done():
            await self._bot.close()
        await self.ended


class Process:
    """A bot in a process of its own. `log` is its output and its errors together."""

    def __init__(self, process: asyncio.subprocess.Process, log: Path) -> None:
        self._process, self._log_file = process, log
        self._final_log: str | None = None
        self.pid = process.pid
        self.ended = asyncio.create_task(self._run())

    async def _run(self) -> None:
        await self._process.wait()
        self._final_log = self.log

    @property
    def log(self) -> str:
        return self._log_file.read_text("utf-8", "replace") if self._final_log is None else self._final_log

    @property
    def returncode(self) -> int | None:
        return self._process.returncode

    def kill(self) -> None:
        with suppress(ProcessLookupError):
            self._process.kill()

    def terminate(self) -> None:
        with suppress(ProcessLookupError):
            self._process.terminate()

    async def wait(self) -> int:
        await asyncio.shield(self.ended)
        return await self._process.wait()

    async def stop(self) -> None:
        self.terminate()
        await asyncio.wait([self.ended], timeout=10)
        self.kill()
        await self.wait()
