"""One bot in a process of its own on a sandbox, with the means to time it and to check what it answered."""

import asyncio
import os
import re
import signal
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil  # type: ignore[import-untyped]

from benchmarks import profiler
from bot.sandbox import Message, Process, Reply, Sandbox

OURS, BARE, USUAL = "bot", "benchmarks.bare", "benchmarks.usual"
PATIENCE = 60

type Job = Callable[[int], Awaitable[float]]  # Makes this many interactions, and gives the bot's CPU seconds for all.


class Failed(Exception):
    """The bot did not do the work, so its time would mean nothing."""


@dataclass(frozen=True)
class Options:
    folder: Path
    quick: bool = False
    profile: Path | None = None

    def size(self, full: int, quick: int) -> int:
        return quick if self.quick else full


@dataclass
class Spent:
    cpu: float = 0


class Rig:
    process: Process

    def __init__(self, discord: Sandbox, module: str, database: Path, profile: Path | None) -> None:
        self.discord, self.module, self.database = discord, module, database
        self._profile = profile if module == OURS else None
        self.last_write = 0.0
        self.listeners: dict[int, Callable[[Message], None]] = {}  # By channel.
        discord.world.watchers.append(self._written)

    def _written(self, message: Message, _before: Message | None) -> None:
        self.last_write = time.perf_counter()
        if listener := self.listeners.get(message.channel.id):
            listener(message)

    async def start(self, *, profile_start: bool = False) -> float:
        """Seconds from making the process until it identifies to the gateway."""
        await self.discord.stop()
        env: dict[str, str | Path | None] = {
            "NEWEARTH_DATABASE": self.database,
            "PYTHONPATH": Path(__file__).parents[1],
            "PYTHONDONTWRITEBYTECODE": None,  # An installed bot has its bytecode.
            profiler.FILE: self._profile,
            profiler.FROM_START: "1" if profile_start else None,
        }
        began = time.perf_counter()
        self.process = await self.discord.spawn(profiler.__name__ if self._profile else self.module, env)
        taken = time.perf_counter() - began
        if self.process.returncode is not None:
            raise Failed(f"{self.module} did not start:\n{self.process.log}")
        await self.settle()
        return taken

    def cpu(self) -> float:
        """Seconds, for all threads. /proc counts in 10 ms ticks, so this reads the clock of clock_getcpuclockid(3)."""
        return time.clock_gettime(~self.process.pid << 3 | 2)

    def memory(self) -> float:
        """Resident MiB."""
        return float(psutil.Process(self.process.pid).memory_info().rss / 2**20)

    async def settle(self) -> None:
        """Waits until the bot has nothing left to do: every thread asleep, and no CPU used while we listened."""
        async with asyncio.timeout(PATIENCE):
            while True:
                before = self.cpu(), len(self.discord.requests)
                await asyncio.sleep(0.001)
                if self._asleep() and before == (self.cpu(), len(self.discord.requests)):
                    return

    def _asleep(self) -> bool:
        with suppress(FileNotFoundError, ProcessLookupError):  # A thread has just ended.
            threads = Path(f"/proc/{self.process.pid}/task").iterdir()
            return all((thread / "stat").read_bytes().rpartition(b")")[2].split()[0] == b"S" for thread in threads)
        return False

    @asynccontextmanager
    async def measuring(self) -> AsyncIterator[Spent]:
        """The CPU for what is done inside, with whatever it leaves the bot to finish. Only this is profiled."""
        await self._signal(signal.SIGUSR1)
        await self.settle()
        spent, before = Spent(), self.cpu()
        yield spent
        await self.settle()
        spent.cpu = self.cpu() - before
        await self._signal(signal.SIGUSR2)
        self.check()

    async def _signal(self, number: int) -> None:
        if self._profile:
            os.kill(self.process.pid, number)
            await self.settle()

    def check(self) -> None:
        """Fails if Discord turned any request down. The record is then dropped, since it is large."""
        turned_down = [f"{each} got {each.status}" for each in self.discord.requests if (each.status or 0) >= 400]
        if problems := [*self.discord.problems, *turned_down]:
            raise Failed("\n".join(problems))
        self.discord.requests.clear()

    def repeating(self, act: Callable[[], Awaitable[Reply]], says: str) -> Job:
        async def job(count: int) -> float:
            async with self.measuring() as spent:
                for _ in range(count):
                    succeeded(await act(), says)
            return spent.cpu

        return job

    async def finished(self, reply: Reply) -> None:
        """Waits out a deferral, during which the bot may sleep while a worker runs."""
        await self.discord.until(lambda: not reply.thinking, PATIENCE)
        await self.settle()

    async def timed(
        self,
        act: Callable[[], Awaitable[Reply]],
    ) -> tuple[Reply, float, float]:
        """The reply, the milliseconds until its last message was written, and the bot's CPU milliseconds."""
        async with self.measuring() as spent:
            await self.finished(reply := await act())
        return reply, 1000 * max(reply.latency, self.last_write - reply.started), 1000 * spent.cpu


def succeeded(reply: Reply, says: str = "", *, plain: bool = False) -> Reply:
    """It has an answer that matches `says`, and nothing that looks like a refusal.

    A refusal is private text with no markup. A success that looks the same must be called `plain`, with its words.
    """
    refused = any(
        each.private and not (each.embeds or each.components or each.attachments or "**" in each.content)
        for each in reply.written.values()
        if each.content != "Done."  # What is left of a deferral.
    )
    answer = "\n".join([reply.text, *reply.choices, *reply.files, reply.modal.title if reply.modal else ""])
    if (refused and not (plain and says)) or not re.search(says or r"\S", answer):
        raise Failed(f"{reply!r} is not a success" + (f", which would match {says!r}." if says else "."))
    return reply


@asynccontextmanager
async def open_rig(options: Options, module: str = OURS) -> AsyncIterator[Rig]:
    """Not yet started, so that its database can be stocked."""
    with TemporaryDirectory(prefix="newearth-bench-", dir=options.folder) as folder:
        async with Sandbox(quiet=0) as discord:
            rig = Rig(discord, module, Path(folder) / "games.db", options.profile)
            try:
                yield rig
            except Exception as error:
                if hasattr(rig, "process"):
                    error.add_note(f"The end of {module}'s log:\n{rig.process.log[-1500:]}")
                raise
            if "Traceback" in rig.process.log:
                raise Failed(f"{module} logged an error:\n{rig.process.log}")


async def side_by_side(jobs: Sequence[Job], batches: int, size: int) -> list[float]:
    """Each job's CPU milliseconds an interaction. They warm up, then take short turns so that noise hits all alike."""
    for job in jobs:
        await job(3 * size)
    totals = [0.0] * len(jobs)
    for _ in range(batches):
        for place, job in enumerate(jobs):
            totals[place] += await job(size)
    return [1000 * total / (batches * size) for total in totals]
