"""Parse, roll and format dice, side by side with `d20`. Run with `python -m benchmarks.dice`."""

import itertools
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

import d20

from bot.randomness import RandomDice
from bot.rules.dice.reading import Rolls, read
from bot.rules.dice.rolling import roll
from bot.ui.dice import show

# `{}` takes a number that is never used twice, so that neither side's cache of expressions can help.
WORK = {
    "small, repeated": ("2d6+3", 400),
    "small, new": ("2d6+{}", 200),
    "keep highest, repeated": ("4d6kh3", 400),
    "mixed, new": ("(1d8+2d6+{})*2+4d6kh3", 100),
    "1,000 dice, repeated": ("1000d6", 5),
    "1,000 dice, new": ("1000d6+{}", 5),
    "1,000 dice, keep half": ("1000d6kh500", 3),
}


class Timing(NamedTuple):
    """Microseconds of CPU for one roll."""

    work: str
    ours: float
    d20: float

    @property
    def ratio(self) -> float:
        return self.d20 / self.ours


def timings(rounds: int = 25) -> list[Timing]:
    """Each side's best round. They take turns, so that a busy machine slows both alike."""
    dice, numbers = RandomDice(), itertools.count(1)

    def ours(text: str) -> str:
        rolls = read(text)
        assert isinstance(rolls, Rolls)
        return show(roll(rolls, dice))

    def theirs(text: str) -> str:
        return str(d20.roll(text))

    found = []
    for work, (pattern, count) in WORK.items():
        pairs = [[_time(side, pattern, numbers, count) for side in (ours, theirs)] for _ in range(rounds)]
        found.append(Timing(work, *map(min, zip(*pairs, strict=True))))
    return found


def _time(side: Callable[[str], str], pattern: str, numbers: Iterator[int], count: int) -> float:
    texts = [pattern.format(next(numbers)) for _ in range(count)]
    start = time.process_time()
    for text in texts:
        side(text)
    return (time.process_time() - start) / count * 1e6


if __name__ == "__main__":
    for timing in timings():
        print(f"{timing.work:24} {timing.ours:8.1f} µs   d20 {timing.d20:8.1f} µs   {timing.ratio:5.1f}×")
