"""The book's 1d tables, from data/newearth/tables.yaml."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, Literal

from msgspec import Struct

import data
from bot.rules.chance import Dice
from bot.rules.newearth.sheet import Location


class Part(StrEnum):
    """A spell's four parts, in the order that a boost picks them by default."""

    EFFECT = "effect"
    DURATION = "duration"
    AREA = "area"
    RANGE = "range"


class Row(Struct, frozen=True, forbid_unknown_fields=True):
    to: int
    text: str


class LocationRow(Row, frozen=True):
    location: Location


class CriticalRow(Row, frozen=True):
    kills: bool = False
    stun: int = 0
    penalty: int = 0


class FumbleRow(Row, frozen=True):
    slip: Literal["harmless", "off balance", "rattled", "stray", "opening", "own goal"]


class QuirkRow(Row, frozen=True):
    affliction: str = ""  # It lasts 1d days.


class FailureRow(QuirkRow, frozen=True):
    fate: Literal["lost", "untouched", "halved"] = "lost"
    stun_dice: int = 0
    drains: bool = False
    wound: Literal["anywhere", "vital"] | None = None


class BoostRow(Row, frozen=True):
    again: int = 0
    choose: int = 0
    parts: tuple[Part, ...] = ()


class _File(Struct, rename={"failure": "spell failure"}):
    location: list[LocationRow]
    critical: list[CriticalRow]
    fumble: list[FumbleRow]
    quirk: list[QuirkRow]
    failure: list[FailureRow]
    boost: list[BoostRow]


class Table[R: Row]:
    def __init__(self, name: str, rows: Sequence[R]) -> None:
        self.name, self.rows = name, rows
        self._by_face = [next(row for row in rows if face <= row.to) for face in range(10)]

    def __getitem__(self, roll: int) -> R:
        """A modifier cannot take a roll off the table."""
        return self._by_face[max(0, min(9, roll))]


def table_die(dice: Dice) -> int:
    return dice.roll(0, 9)


def amount(dice: Dice, count: int = 1) -> int:
    """1d as a quantity runs from 1 to 10, since nobody is blind for 0 days."""
    return sum(dice.many(count, 1, 10))


_FILE = data.load("newearth/tables.yaml", _File)
LOCATIONS = Table("hit location", _FILE.location)
CRITICALS = Table("critical hit", _FILE.critical)
FUMBLES = Table("fumble", _FILE.fumble)
QUIRKS = Table("spell quirk", _FILE.quirk)
FAILURES = Table("spell failure", _FILE.failure)
BOOSTS = Table("spell boost", _FILE.boost)
TABLES: dict[str, Table[Any]] = {
    table.name: table for table in (LOCATIONS, CRITICALS, FUMBLES, QUIRKS, FAILURES, BOOSTS)
}
