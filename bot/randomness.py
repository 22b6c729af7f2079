"""Real dice."""

import random


class RandomDice:
    """Unbiased dice from the operating system's random source, or repeatable ones from a seed."""

    def __init__(self, seed: int | None = None) -> None:
        self._source = random.SystemRandom() if seed is None else random.Random(seed)

    def roll(self, low: int, high: int) -> int:
        return self._source.randint(low, high)

    def many(self, count: int, low: int, high: int) -> list[int]:
        return [self.roll(low, high) for _ in range(count)]
