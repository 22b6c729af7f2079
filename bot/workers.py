"""Heavy work, in other processes: a thread would hold the interpreter and delay every channel."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager

from bot.allowance import Allowance
from bot.rules.errors import Refused

PROCESSES = 2
MOST_WAITING = 8
MOST_A_MINUTE = 20  # For each user.
IDLE_SECONDS = 300


class Deadline:
    """A running job cannot be cancelled, so it watches the clock itself. The time starts when it first looks."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._ends = seconds, 0.0

    def passed(self) -> bool:
        self._ends = self._ends or time.monotonic() + self._seconds
        return time.monotonic() > self._ends

    def check(self) -> None:
        if self.passed():
            raise Refused(f"That takes more than {self._seconds:g} seconds to work out. Try something smaller.")


class Workers:
    """Starts its processes when first needed and lets them go when idle, so that a quiet bot stays small."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._running: set[int] = set()
        self._allowance = Allowance(MOST_A_MINUTE, "long calculations")
        self._retire: asyncio.TimerHandle | None = None

    async def run[T, *Ts](self, user: int, job: Callable[[*Ts], T], *arguments: *Ts) -> T:
        with self.turn(user):
            return await self.work(job, *arguments)

    @contextmanager
    def turn(self, user: int) -> Iterator[None]:
        """One calculation, however many pieces of `work` it takes. A user has one at a time."""
        if user in self._running or len(self._running) >= MOST_WAITING:
            raise Refused("The bot is still busy with an earlier calculation. Try again in a few seconds.")
        self._allowance.spend(user)
        self._running.add(user)
        if self._retire:
            self._retire.cancel()
        try:
            yield
        finally:
            self._running.discard(user)
            if not self._running:
                self._retire = asyncio.get_running_loop().call_later(IDLE_SECONDS, self.close)

    async def work[T, *Ts](self, job: Callable[[*Ts], T], *arguments: *Ts) -> T:
        """Only during a `turn`."""
        pool = self._pool = self._pool or ProcessPoolExecutor(PROCESSES, multiprocessing.get_context("spawn"), _serve)
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job, *arguments)
        except BrokenProcessPool:
            if pool is self._pool:
                self.close()
            raise Refused("That calculation was cut short, perhaps for lack of memory. Try again.") from None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None


def _serve() -> None:
    """A worker leaves Ctrl-C to the bot, and goes when the bot does, even if that was killed."""

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    if hasattr(os, "nice"):
        os.nice(5)  # On a small host, replies come first.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()
