"""The rules in our own words, with our rulings, from data/newearth/rules.yaml."""

from msgspec import Struct

import data


class Topic(Struct, frozen=True, forbid_unknown_fields=True):
    text: str = ""  # What the book says.
    chart: str = ""
    also: tuple[str, ...] = ()  # Other names that people look for.
    see: tuple[str, ...] = ()  # Related topics: at most five, which is a row of buttons.
    rulings: tuple[str, ...] = ()  # Where the book can be read in more than one way.
    ours: tuple[str, ...] = ()  # Where it gives nothing to read.
    house: dict[str, str] = {}  # By house rule: the ruling that holds while that is off.


class _File(Struct, frozen=True, forbid_unknown_fields=True):
    shorthand: dict[str, str]
    chapters: dict[str, dict[str, Topic]]
    traits: dict[str, Topic]
    spells: dict[str, Topic]
    weapons: dict[str, Topic]
    errata: dict[str, list[str]]


BOOK = data.load("newearth/rules.yaml", _File)
