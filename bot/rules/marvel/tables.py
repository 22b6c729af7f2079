"""The generator's tables, read from `data/marvel`."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

import data
from bot.rules.marvel.ranks import RANKS

type Extra = Literal["power", "talent", "contact"]
type Identity = Literal["public", "secret"]
type Table[T] = tuple[T, ...]  # An entry for each face of the die, from 1.

EXTRAS: tuple[Extra, ...] = ("power", "talent", "contact")
_UNNUMBERED = "--"


class Origin(Struct, frozen=True, forbid_unknown_fields=True):
    column: int
    shifts: dict[str, int] = {}
    raises_an_ability: bool = False
    powers: int = 0  # Added to the starting number.
    contacts: int | None = None  # Exactly this many, whatever else would give more.
    resources: str = "Typical"
    least_resources: str = "Feeble"
    popularity: int = 10
    talent_from: tuple[str, ...] = ()
    armour_with: str | None = None


class Perk(Struct, frozen=True, forbid_unknown_fields=True):
    least_resources: str = "Feeble"
    contacts: tuple[str, ...] = ()
    alone: bool = False


class Entry(Struct, frozen=True):
    """A power or a talent."""

    name: str
    category: str
    gist: str
    slots: int = 1


class Catalogue(Struct, frozen=True):
    """One roll gives a category, and a second an entry in it."""

    categories: Table[str]
    tables: dict[str, Table[str]]
    entries: dict[str, Entry]

    def within(self, category: str) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.category == category]


class _Generation(Struct, forbid_unknown_fields=True):
    origins: dict[str, Origin]
    columns: dict[int, list[str]]
    shifts: list[str]
    counts: list[str]
    prices: dict[Extra, int]
    identities: dict[Identity, int]
    perks: dict[str, Perk]
    contacts: dict[str, tuple[str, ...]]


def table(rows: Iterable[str], sides: int = 100) -> Table[str]:
    """Spreads rows such as `01-05 Feeble` over the faces of a die. A gap or an overlap stops the bot."""
    faces: list[str] = []
    row = ""
    for row in rows:
        rolls, entry = row.split(maxsplit=1)
        if rolls == _UNNUMBERED:
            continue
        ends = [int(end) or 100 for end in rolls.split("-")]
        if not len(faces) + 1 == ends[0] <= ends[-1]:
            raise SystemExit(f"data/marvel: “{row}” should run upwards from {len(faces) + 1}")
        faces += [entry] * (ends[-1] - len(faces))
    if len(faces) != sides:
        raise SystemExit(f"data/marvel: the table that ends with “{row}” should end at {sides}")
    return tuple(faces)


def _name(row: str) -> str:
    return row.split(maxsplit=1)[1].removesuffix("*")


def _catalogue(file: str, sides: int) -> Catalogue:
    book = data.load(file, dict[str, dict[str, str]])
    return Catalogue(
        categories=table(book),
        tables={_name(category): table(rows, sides) for category, rows in book.items()},
        entries={
            _name(row): Entry(_name(row), _name(category), gist, slots=2 if row.endswith("*") else 1)
            for category, rows in book.items()
            for row, gist in rows.items()
        },
    )


_book = data.load("marvel/generation.yaml", _Generation)

ORIGIN_TABLE = table(_book.origins)
ORIGINS = {_name(row): origin for row, origin in _book.origins.items()}
COLUMNS = {column: tuple(RANKS[name] for name in table(rows)) for column, rows in _book.columns.items()}
SHIFTS = tuple(int(shift) for shift in table(_book.shifts))
COUNTS = {extra: tuple(row.split()[column] for row in table(_book.counts)) for column, extra in enumerate(EXTRAS)}
PRICES = _book.prices
IDENTITIES = _book.identities
PERKS = _book.perks
CONTACT_GROUPS = _book.contacts
CONTACTS = tuple(contact for group in CONTACT_GROUPS.values() for contact in group)
POWERS = _catalogue("marvel/powers.yaml", 100)
TALENTS = _catalogue("marvel/talents.yaml", 10)
