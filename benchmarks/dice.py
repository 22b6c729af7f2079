"""Parse, roll and format dice, side by side with `d20`."""

import itertools
import time
from collections.abc import Callable, Iterator

import d20  # type: ignore[import-untyped]

from benchmarks.profiler import sampling
from benchmarks.report import Figure
from benchmarks.rig import Options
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
    "1,000 dice, keep half": ("1000d6kh500", 1),
}


async def dice(options: Options) -> list[Figure]:
    """Parsing, rolling and formatting, in this process: each side's best of several rounds, taken in turns."""
    source, numbers = RandomDice(), itertools.count(1)

    def ours(text: str) -> str:
        rolls = read(text)
        assert isinstance(rolls, Rolls)
        return show(roll(rolls, source))

    def theirs(text: str) -> str:
        return str(d20.roll(text))

    found = []
    for work, (pattern, count) in WORK.items():
        if options.profile:
            with sampling(options.profile):
                _time(ours, pattern, numbers, 200 * count)
        rounds = range(options.size(15, 3))
        pairs = [[_time(side, pattern, numbers, count) for side in (ours, theirs)] for _ in rounds]
        best, peer = map(min, zip(*pairs, strict=True))
        found.append(Figure(f"Dice: {work}", best, "µs", peer, "d20", times=0.25))
    return found


def _time(side: Callable[[str], str], pattern: str, numbers: Iterator[int], count: int) -> float:
    texts = [pattern.format(next(numbers)) for _ in range(count)]
    start = time.thread_time()
    for text in texts:
        side(text)
    return (time.thread_time() - start) / count * 1e6
