"""What a piece of dice notation means, and the budget that one command has."""

import operator
from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from bot.rules.errors import Refused

MOST_DICE = 1_000
MOST_SIDES = 10_000
MOST_REPEATS = 20
MOST_CHARACTERS = 500
MOST_BRACKETS = 20
MOST_DIGITS = 9
MOST_PRODUCT_DIGITS = 15  # So that twenty totals always fit in a message.

PERCENTILE = range(100)
FATE = range(-1, 2)
NO_FACES = range(0)


class Keep(Struct, frozen=True):
    """Keep or drop so many of the highest or lowest dice."""

    kind: Literal["kh", "kl", "dh", "dl"]
    count: int

    def of[T](self, rising: list[T]) -> list[T]:
        """What is left of dice sorted from low to high."""
        match self.kind:
            case "kh":
                return rising[-self.count :]
            case "kl":
                return rising[: self.count]
            case "dh":
                return rising[: -self.count]
            case "dl":
                return rising[self.count :]


class Pool(Struct, frozen=True):
    """Like dice thrown together. They are rerolled, exploded, bounded, kept and counted, in that order."""

    reading: str
    count: int
    faces: range
    plain: bool = True  # Nothing below applies: the faces are just added up.
    rerolls: range = NO_FACES
    reroll_once: bool = False
    explodes: range = NO_FACES
    least: int | None = None
    most: int | None = None
    keeps: tuple[Keep, ...] = ()
    hits: range = NO_FACES

    def bounded(self, face: int) -> int:
        if self.least is not None and face < self.least:
            return self.least
        return self.most if self.most is not None and face > self.most else face

    def worth(self, face: int) -> int:
        """What a kept die adds to the total."""
        return int(self.bounded(face) in self.hits) if self.hits else self.bounded(face)


# The expression's tree in postfix order: a number or a pool goes on a stack, and an operator joins the top two.
type Step = int | Pool | str


class Line(Struct, frozen=True):
    """One expression. Its steps leave the total, then what that is compared with if there is a comparison."""

    steps: tuple[Step, ...]
    expression: str
    gaps: tuple[str, ...]  # The expression's text before, between and after its pools.
    comparison: str = ""
    compared_at: int = 0  # Where the comparison starts in `expression`.
    repeat: int = 1
    label: str = ""

    @property
    def reading(self) -> str:
        return spell(self.repeat, self.expression, self.label)


class Rolls(Struct, frozen=True):
    """Dice to roll. Reading `reading` gives the same rolls."""

    lines: tuple[Line, ...]
    reading: str


class Check(Struct, frozen=True):
    """A percentile roll against a named stat, skill or trait, or else against a bare rating."""

    subject: str | None = None
    rating: int | None = None
    modifiers: tuple[int, ...] = ()
    label: str = ""
    repeat: int = 1

    @property
    def reading(self) -> str:
        # The per cent sign keeps `15% # dodge` from looking like fifteen dodges.
        against = f"{self.rating}%" if self.subject is None else self.subject
        return spell(self.repeat, against + "".join(f" {modifier:+}" for modifier in self.modifiers), self.label)


def spell(repeat: int, what: str, label: str) -> str:
    if repeat > 1:
        what = f"{repeat}#{what}"
    return f"{what} # {label}" if label else what


def number(digits: str) -> int:
    if len(digits) > MOST_DIGITS:
        raise Refused(f"A number can have at most {MOST_DIGITS} digits.")
    return int(digits)


def repeats(count: int) -> int:
    if not 1 <= count <= MOST_REPEATS:
        raise Refused(f"One command makes from 1 to {MOST_REPEATS} rolls, counting repeats.")
    return count


def too_many_dice() -> Refused:
    return Refused(f"One command rolls at most {MOST_DICE:,} dice, counting repeats, explosions and rerolls.")


def _multiply(left: int, right: int) -> int:
    if abs(product := left * right) >= 10**MOST_PRODUCT_DIGITS:
        raise Refused(f"A product can have at most {MOST_PRODUCT_DIGITS} digits. Use smaller numbers.")
    return product


def _divide(left: int, right: int) -> int:
    if not right:
        raise Refused("That can divide by zero. Change what comes after the /.")
    return left // right


OPERATIONS: dict[str, Callable[[int, int], int]] = {"+": operator.add, "-": operator.sub, "*": _multiply, "/": _divide}
COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
}
