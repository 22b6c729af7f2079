"""A hero as YAML that a person can read and edit. A file holds the sheet; rolls and open choices stay behind."""

import re
from typing import Annotated, Any, Self

from msgspec.structs import replace
from pydantic import BeforeValidator, model_validator

from bot.rules import names, yamlfile
from bot.rules.errors import Refused
from bot.rules.marvel.hero import ABILITIES, MOST_KARMA, PHYSICAL, Hero, health_of, karma_of
from bot.rules.marvel.ranks import LARGEST_NUMBER, named, rank_of, read_number
from bot.rules.marvel.tables import CONTACTS, IDENTITIES, ORIGINS, POWERS, TALENTS, Identity
from bot.rules.yamlfields import Entries, Flag, choice, name, read_whole, scalar, several, table, text, tidy, whole

MOST_POWERS = 24
MOST_TALENTS = 16
MOST_CONTACTS = 16
LONGEST_LABEL = 40
LONGEST_NOTES = 1000
_FREE = ("name", "notes", "karma", "damage", "in_armour")  # Neither the dice nor the choices fix these.
_MOST_HEALTH = len(PHYSICAL) * LARGEST_NUMBER


def _number(value: object) -> int:
    try:
        return read_number(scalar(value))
    except Refused as refusal:
        raise ValueError(refusal.message) from refusal


def _power(value: object) -> str:
    """Any name will do, unless a FEAT could not tell it from something else."""
    power = tidy(value, LONGEST_LABEL)
    if named(power) or names.match(power, (*ABILITIES, "Resources", "Popularity")):
        raise ValueError(f"“{power}” is an ability or a rank. Give the power another name.")
    return names.match(power, POWERS.entries) or power


_Number = Annotated[int, BeforeValidator(_number)]
_Talent = Annotated[str, name(LONGEST_LABEL, TALENTS.entries)]
_Contact = Annotated[str, name(LONGEST_LABEL, CONTACTS)]


class _Hero(Entries):
    other_spellings = {"armor": "armour", "battle armor": "armour", "battle armour": "armour", "in armor": "in_armour"}

    name: Annotated[str, name()]
    origin: Annotated[str, name(LONGEST_LABEL, ORIGINS)]
    abilities: Annotated[dict[str, _Number], table(choice(ABILITIES), required=ABILITIES)]
    resources: _Number
    popularity: Annotated[int, whole(-999, 999, "")] = 10
    identity: Annotated[Identity | None, choice(IDENTITIES)] = None
    karma: Annotated[int | None, whole(0, MOST_KARMA, "")] = None
    damage: Annotated[int, whole(0, _MOST_HEALTH, "")] = 0
    health: Annotated[int | None, whole(0, _MOST_HEALTH, "")] = None
    powers: Annotated[dict[str, _Number], table(BeforeValidator(_power), MOST_POWERS)] = {}
    talents: Annotated[tuple[_Talent, ...], several(MOST_TALENTS, unique=True)] = ()
    contacts: Annotated[tuple[_Contact, ...], several(MOST_CONTACTS)] = ()
    armour: Annotated[dict[str, _Number], table(choice(PHYSICAL), required=PHYSICAL)] = {}
    in_armour: Flag = False
    notes: Annotated[str, text(LONGEST_NOTES)] = ""

    @model_validator(mode="after")
    def _health_adds_up(self) -> Self:
        if self.health is not None and self.damage:
            raise ValueError("Give health (what is left) or damage (what is lost), but not both.")
        if self.health is not None and self.health > self._full_health():
            raise ValueError(
                f"Health is {self.health}, but Fighting, Agility, Strength and Endurance add up to "
                f"{self._full_health()}. Leave health out, or give each its number, as in Remarkable 30."
            )
        return self

    def _full_health(self) -> int:
        return health_of(self.armour if self.in_armour and self.armour else self.abilities)

    def build(self) -> Hero:
        parts: dict[str, Any] = dict(self) | {
            "abilities": {ability: self.abilities[ability] for ability in ABILITIES},
            "armour": {ability: self.armour[ability] for ability in PHYSICAL if self.armour},
            "in_armour": self.in_armour and bool(self.armour),
            "karma": karma_of(self.abilities) if self.karma is None else self.karma,
            "damage": self.damage if self.health is None else self._full_health() - self.health,
        }
        del parts["health"]
        return Hero(**parts)


def read_amount(pool: str, lose: str, gain: str) -> int:
    """The change to Health or Karma that a form asks for. People write a loss with its minus or without."""
    lost, gained = _amount(f"Lose {pool}", re.sub(r"^\s*[-−–](?=\s*\d)", "", lose)), _amount(f"Gain {pool}", gain)
    if not lost and not gained:
        raise Refused("Type how much to lose or to gain.")
    return gained - lost


def _amount(box: str, typed: str) -> int:
    try:
        return read_whole(typed, 0, MOST_KARMA) if typed.strip() else 0
    except ValueError as mistake:
        raise Refused(f"{box}: {mistake}") from mistake


def read_hero(data: bytes) -> Hero:
    return yamlfile.read(data, _Hero).build()


def write_hero(hero: Hero) -> str:
    return yamlfile.write(describe(hero))


def describe(hero: Hero) -> dict[str, Any]:
    """A hero's entries without the empty ones. The abilities are required and come last, so a cut file is noticed."""
    entries = {
        "name": hero.name,
        "origin": hero.origin,
        "identity": hero.identity,
        "notes": hero.notes,
        "damage": hero.damage,
        "karma": hero.karma,
        "popularity": hero.popularity,
        "resources": _ranked(hero.resources),
        "powers": {power: _ranked(number) for power, number in hero.powers.items()},
        "talents": list(hero.talents),
        "contacts": list(hero.contacts),
        "in_armour": hero.in_armour,
        "armour": {ability: _ranked(number) for ability, number in hero.armour.items()},
        "abilities": {ability: _ranked(number) for ability, number in hero.abilities.items()},
    }
    return {key: value for key, value in entries.items() if value or key in ("karma", "popularity")}


def _ranked(number: int) -> str:
    return f"{rank_of(number).name} ({number})"


def editable(hero: Hero) -> str:
    """The sheet for a form. The name and notes have boxes of their own, and play may go on while it is open."""
    entries = {key: value for key, value in describe(hero).items() if key not in _FREE}
    return yamlfile.write({"abilities": entries["abilities"]} | entries, guard_end=False)


def read_edit(hero: Hero, name: str, sheet: str, notes: str) -> Hero:
    """What a form that was filled in from `editable` makes of the hero."""
    document = yamlfile.parse(sheet.encode())
    if isinstance(document.content, dict):
        document.content = {"name": name, "notes": notes} | document.content
    entries = yamlfile.check(document, _Hero)
    new, typed = entries.build(), entries.model_fields_set
    return replace(
        new,
        karma=new.karma if "karma" in typed else hero.karma,
        damage=new.damage if typed & {"damage", "health"} else hero.damage,
        in_armour=new.in_armour if "in_armour" in typed else hero.in_armour and bool(new.armour),
    )


def revise(old: Hero, new: Hero) -> Hero:
    """`new` in place of `old`, keeping the rolls. A change to what the dice or the choices gave closes the choices."""
    kept = replace(new, rolls=old.rolls, draft=old.draft, edited=old.edited)
    as_rolled = replace(kept, **{field: getattr(old, field) for field in _FREE}) == old
    return kept if as_rolled else replace(kept, draft=None, edited=True)
