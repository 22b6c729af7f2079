"""A sampling profiler. As a module it runs the bot, sampling from SIGUSR1 to SIGUSR2, and its workers throughout.

cProfile would inflate small functions and tangle the database's threads with the event loop. This interrupts on CPU
time instead, so time spent in another thread or in waking up appears under the event loop's `select`.
"""

import atexit
import os
import signal
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType

FILE, FROM_START = "BENCHMARK_PROFILE", "BENCHMARK_PROFILE_FROM_START"
_INTERVAL = 0.004
_PROJECT = ("bot.", "cogs.", "data:")


class Sampler:
    """Appends a line for each sample: the stack from the outside in, joined by semicolons."""

    def __init__(self, path: Path) -> None:
        self._path, self._recording = path, False
        signal.signal(signal.SIGPROF, self._sample)
        # The timer runs throughout: restarting it would miss all work that is shorter than its interval.
        signal.setitimer(signal.ITIMER_PROF, _INTERVAL, _INTERVAL)

    def start(self, *_: object) -> None:
        self._recording = True

    def pause(self, *_: object) -> None:
        self._recording = False

    def stop(self) -> None:
        signal.setitimer(signal.ITIMER_PROF, 0)

    def _sample(self, _: int, frame: FrameType | None) -> None:
        if not self._recording:
            return
        names = []
        while frame:
            names.append(f"{frame.f_globals.get('__name__')}:{frame.f_code.co_qualname}")
            frame = frame.f_back
        with self._path.open("a", encoding="utf-8") as file:
            print(";".join(reversed(names)), file=file)


@contextmanager
def sampling(path: Path) -> Iterator[None]:
    """Profiles this process."""
    (sampler := Sampler(path)).start()
    try:
        yield
    finally:
        sampler.stop()


def summary(path: Path, rows: int = 25) -> str:
    stacks = [line.split(";") for line in path.read_text("utf-8").splitlines()] if path.exists() else []
    tables = {
        "By package, alone": Counter(stack[-1].partition(":")[0].partition(".")[0] for stack in stacks),
        "By function, alone": Counter(stack[-1] for stack in stacks),
        "Ours, with what they call": Counter(
            name for stack in stacks for name in set(stack) if name.startswith(_PROJECT)
        ),
    }
    lines = [f"{len(stacks):,} samples"]
    for title, counts in tables.items():
        telling = [(name, hits) for name, hits in counts.most_common() if hits < len(stacks)]
        lines += ["", title, *(f"{hits / len(stacks):7.1%}  {name}" for name, hits in telling[:rows])]
    return "\n".join(lines)


if __name__ == "__mp_main__":  # A worker.
    (_sampler := Sampler(Path(os.environ[FILE]))).start()
    atexit.register(_sampler.stop)
elif __name__ == "__main__":
    _sampler = Sampler(Path(os.environ[FILE]))
    signal.signal(signal.SIGUSR1, _sampler.start)
    signal.signal(signal.SIGUSR2, _sampler.pause)
    if FROM_START in os.environ:
        _sampler.start()

    from bot.__main__ import main

    atexit.register(_sampler.stop)
    main()
