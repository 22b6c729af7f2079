"""The ladder of ranks, from Shift 0 to Beyond, and the colours of the Universal Table."""

import re
from enum import StrEnum

from msgspec import Struct

import data
from bot.rules.errors import Refused
from bot.rules.names import fold, suggest

LARGEST_NUMBER = 9999


class Colour(StrEnum):
    """Worst first."""

    WHITE = "white"
    GREEN = "green"
    YELLOW = "yellow"
    RED = "red"


class Rank(Struct, frozen=True, array_like=True):
    name: str
    short: str
    lowest: int | None  # Beyond has no number.
    green: int
    yellow: int
    red: int

    @property
    def step(self) -> int:
        """Its place on the ladder: one column shift is one step."""
        return _STEPS[self.name]

    @property
    def initial(self) -> int:
        """The rank number that a new hero gets."""
        if self.lowest is None:
            raise Refused(f"{self.name} has no rank number, so no hero can have it. The highest is Class 5000.")
        return self.lowest

    def shifted(self, columns: int, floor: Rank, ceiling: Rank) -> Rank:
        return LADDER[max(floor.step, min(self.step + columns, ceiling.step))]

    def needs(self, colour: Colour) -> int:
        """The lowest roll that gives this colour."""
        return {Colour.WHITE: 1, Colour.GREEN: self.green, Colour.YELLOW: self.yellow, Colour.RED: self.red}[colour]

    def colour(self, roll: int) -> Colour:
        return next(colour for colour in reversed(Colour) if roll >= self.needs(colour))


LADDER = data.load("marvel/ranks.yaml", tuple[Rank, ...])
RANKS = {rank.name: rank for rank in LADDER}
SHIFT_0, FEEBLE, MONSTROUS, SHIFT_Z = (RANKS[name] for name in ("Shift 0", "Feeble", "Monstrous", "Shift Z"))

_STEPS = {rank.name: step for step, rank in enumerate(LADDER)}
_SPELLINGS = {fold(spelling): rank for rank in LADDER for spelling in (rank.name, rank.short)}
_NUMBERED = re.compile(r"(?P<name>.*?)[\s/:,(\[]*(?P<number>\d{1,3}(?:,\d{3})+|\d+)(?:\.0+)?\s*[)\]]?")


def rank_of(number: int) -> Rank:
    """The rank that a rank number falls in. Anything below 1 is Shift 0."""
    return next((rank for rank in reversed(LADDER) if rank.lowest is not None and number >= rank.lowest), SHIFT_0)


def named(typed: str) -> Rank | None:
    """The rank with this name or abbreviation."""
    return _SPELLINGS.get(fold(typed.replace(",", "")))


def _unknown(typed: str) -> Refused:
    near = suggest(typed, RANKS, 3)
    hint = f"Did you mean {' or '.join(near)}?" if near else f"From the lowest, the ranks are: {', '.join(RANKS)}."
    return Refused(f"There is no rank called “{typed}”. {hint}")


def read_number(typed: str) -> int:
    """A rank number from `Remarkable`, `Rm`, `30`, `Remarkable (30)` or `Rm/30`. A name alone is its initial number."""
    typed = " ".join(typed.split())
    if len(typed) > 40:
        raise Refused("That is too long for a rank. Write one like Remarkable, Rm or 30.")
    if rank := named(typed):
        return rank.initial
    if not (parts := _NUMBERED.fullmatch(typed)):
        raise _unknown(typed)
    name, number = parts["name"], int(parts["number"].replace(",", ""))
    if number > LARGEST_NUMBER or (name and not name[0].isalpha()):
        raise Refused(f"A rank number is a whole number from 0 to {LARGEST_NUMBER}, not “{typed}”.")
    if not name:
        return number
    if (said := named(name)) is None:
        raise _unknown(name)
    if said != rank_of(number):
        raise Refused(f"{number} is {rank_of(number).name}, not {said.name}. Give only the name or only the number.")
    return number


def read_rank(typed: str) -> Rank:
    return named(typed) or rank_of(read_number(typed))
