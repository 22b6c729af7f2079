"""What the rules ask of the dice that are handed in."""

from collections.abc import Sequence
from typing import Protocol


class Dice(Protocol):
    def roll(self, low: int, high: int) -> int:
        """One die whose faces run from `low` to `high`."""

    def many(self, count: int, low: int, high: int) -> list[int]:
        """Several such dice."""


def pick[T](dice: Dice, options: Sequence[T]) -> T:
    """One of the options at random. A single option needs no die."""
    return options[dice.roll(0, len(options) - 1) if len(options) > 1 else 0]
