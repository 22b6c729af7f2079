"""A New Earth sheet as YAML that a person can read and edit."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any

from msgspec import structs
from pydantic import BeforeValidator, ValidationInfo, field_validator

from bot.rules import names, yamlfile
from bot.rules.dice.reading import read_dice
from bot.rules.errors import Refused
from bot.rules.newearth.sheet import (
    STATS,
    Damage,
    Location,
    Sheet,
    Spell,
    Weapon,
    WeaponKind,
    usual_kind,
    usual_structure,
)
from bot.rules.newearth.traits import TRAITS
from bot.rules.yamlfields import Entries, Flag, Link, brief, choice, name, scalar, several, table, text, whole

MOST_SKILLS = 200
MOST_WEAPONS = 20
MOST_TRAITS = 60
MOST_SPELLS = 20
MOST_POWERS = 20
LONGEST_LABEL = 50
LONGEST_EFFECT = 200
LONGEST_NOTES = 4000
HIGHEST = 999

POWERS = ("Telepathy", "Psychokinesis")
SKILLS = (
    "Accounting", "Acrobatics", "Acting", "Alchemy", "Animal Handling", "Archery", "Block", "Blunt", "Bribery",
    "Climbing", "Computer Hacking", "Computer Operation", "Computer Programming", "Counterfeiting", "Cryptography",
    "Diplomacy", "Disguise", "Dodge", "Driving", "Education", "Electronics", "Electronics Engineering",
    "Energy Weapons", "Engineering", "Escape Artist", "Explosives", "First Aid", "Folklore", "Forgery", "Gambling",
    "Geography", "Grenade Weapons", "Hand to Hand", "Heavy Weapons", "History", "Hunting", "Interrogation", "Law",
    "Leadership", "Linguistics: Corvan", "Linguistics: Imperial", "Linguistics: Shodani", "Literacy: Aegyptu",
    "Literacy: Imperial", "Literacy: Kelsh", "Literacy: Shodani", "Locksmith", "Long Blade", "Magic History",
    "Magic Studies", "Martial Arts", "Mechanics", "Medical Doctor", "Meditate", "Motorcycle Driving", "Navigation",
    "Occult History", "Parry", "Pick Pockets", "Psi History", "Psi Studies", "Religion", "Research", "Riding",
    "Rifles and Shotguns", "Running", "SCUBA Diving", "Security", "Semi-Automatic", "Short Blade",
    "Small Arms and Pistols", "Sports", "Stealth", "Streetwise", "Surveillance Systems", "Survival", "Swimming",
    "Thrown Weapons", "Tracking", "Veterinary Medicine", "Weapon Repair", "Whip",
)  # fmt: skip

_DAMAGE = re.compile(r"(?:(\d{1,3})(?: ?w(?:ounds?)?|$))?(?: ?(?:,|\+|and)? ?(\d{1,3}) ?stun)?", re.IGNORECASE)
_NESTED = ("stats", "skills", "weapons", "spells", "body")
_LISTED = ("traits", "powers")
_TURNS = "turns?|rounds?|actions?"


def read_damage(value: object) -> Damage:
    """A bare number is wounds: the book always marks stun."""
    typed = " ".join(scalar(value).split())
    if not (found := _DAMAGE.fullmatch(typed.removeprefix("+"))) or not found[0]:
        raise ValueError(f"“{brief(typed)}” should be like 2 wounds, 5 stun or 1 wound 3 stun, each up to {HIGHEST}.")
    return Damage(int(found[1] or 0), int(found[2] or 0))


_spelled: Any = name(LONGEST_LABEL, SKILLS).func


def _skill_name(value: object) -> str:
    """/roll tries dice first, so a skill that reads as dice could never be rolled."""
    skill: str = _spelled(value)
    with suppress(Refused):
        if skill not in SKILLS and read_dice(skill):
            first, _, rest = skill.partition(" ")
            better = f"{rest} {first}" if rest[:2].isalpha() else f"Skill {skill}"
            raise ValueError(f"/roll would read “{skill}” as dice. Start the name with a word, as in “{better}”.")
    return skill


_Label = Annotated[str, name(LONGEST_LABEL)]
_SpellPart = Annotated[str, name(LONGEST_LABEL, ("Self", "Touch", "Instant"))]


class _Weapon(Entries):
    name: _Label
    skill: Annotated[str, name(LONGEST_LABEL, SKILLS)]
    damage: Annotated[Any, BeforeValidator(read_damage)]
    kind: Annotated[WeaponKind | None, choice(WeaponKind)] = None
    structure: Annotated[int | None, whole(0, HIGHEST, "wounds?")] = None
    initiative: Annotated[int, whole(-99, 99, "")] = 0
    shots: Annotated[int | None, whole(1, HIGHEST, "shots?", optional=True)] = None
    reload: Annotated[int, whole(1, 99, _TURNS)] = 2

    @field_validator("skill")
    @classmethod
    def _is_a_skill(cls, skill: str, info: ValidationInfo[dict[str, list[str]]]) -> str:
        """A slip here would otherwise make a sword an untrained gun."""
        known = [*info.context.get("skills", ()), *SKILLS]
        if names.match(skill, known) is None:
            hint = "".join(f"Did you mean {near}? If not: " for near in names.suggest(skill, known, 1))
            raise ValueError(f"There is no skill called “{skill}”. {hint}Add it under skills, with 0 if untrained.")
        return skill

    def build(self, skills: Mapping[str, int]) -> Weapon:
        kind = self.kind or usual_kind(self.skill)
        structure = usual_structure(kind) if self.structure is None else self.structure
        skill = names.match(self.skill, skills) or self.skill
        return Weapon(self.name, skill, self.damage, kind, structure, self.initiative, self.shots, self.reload)


class _Spell(Entries):
    name: _Label
    range: _SpellPart
    area: _SpellPart
    duration: _SpellPart
    effect: Annotated[str, name(LONGEST_EFFECT)]
    casting_time: Annotated[int, whole(0, 99, _TURNS)]
    per_day: Annotated[int | None, whole(1, HIGHEST, "", optional=True)] = None
    leaves: _Label = ""


_Vital = Annotated[int, whole(1, HIGHEST, "wounds?")]
_Limb = Annotated[int, whole(0, HIGHEST, "wounds?")]


class _Body(Entries):
    head: _Vital | None = None
    abdomen: _Vital | None = None
    torso: _Vital | None = None
    right_arm: _Limb | None = None
    left_arm: _Limb | None = None
    right_leg: _Limb | None = None
    left_leg: _Limb | None = None


class _Sheet(Entries):
    other_spellings = {"armor": "armour", "ar": "armour", "psi": "powers"}

    name: Annotated[str, name()]
    stats: Annotated[dict[str, Annotated[int, whole(-99, HIGHEST)]], table(choice(STATS), required=STATS)]
    # Skills come before weapons, which are checked against them.
    skills: Annotated[
        dict[str, Annotated[int, whole(0, HIGHEST)]], table(BeforeValidator(_skill_name), MOST_SKILLS)
    ] = {}
    weapons: Annotated[tuple[_Weapon, ...], several(MOST_WEAPONS, unique=True)] = ()
    armour: Annotated[int, whole(0, HIGHEST, "AR")] = 0
    traits: Annotated[tuple[Annotated[str, name(LONGEST_LABEL, TRAITS)], ...], several(MOST_TRAITS, unique=True)] = ()
    spells: Annotated[tuple[_Spell, ...], several(MOST_SPELLS, unique=True)] = ()
    powers: Annotated[tuple[Annotated[str, name(LONGEST_LABEL, POWERS)], ...], several(MOST_POWERS, unique=True)] = ()
    left_handed: Flag = False
    body: _Body | None = None
    notes: Annotated[str, text(LONGEST_NOTES)] = ""
    portrait: Link = ""

    @field_validator("skills", mode="before")
    @classmethod
    def _remember_skills(cls, skills: object, info: ValidationInfo[dict[str, list[str]]]) -> object:
        info.context["skills"] = list(map(str, skills))[:MOST_SKILLS] if isinstance(skills, Mapping) else []
        return skills

    def build(self) -> Sheet:
        parts: dict[str, Any] = {
            "stats": {stat: self.stats[stat] for stat in STATS},
            "weapons": tuple(weapon.build(self.skills) for weapon in self.weapons),
            "spells": tuple(Spell(**dict(spell)) for spell in self.spells),
            "body": {Location[part.upper()]: wounds for part, wounds in self.body or () if wounds is not None},
        }
        return Sheet(**dict(self) | parts)


def read_sheet(data: bytes) -> Sheet:
    return yamlfile.read(data, _Sheet).build()


def section(sheet: Sheet, key: str) -> str:
    """One entry of the file as text to edit in a form."""
    value = describe(sheet).get(key, "")
    if key in _LISTED:
        return "\n".join(value)
    if key in _NESTED and value:
        return yamlfile.write(value, guard_end=False).rstrip()
    return "yes" if value is True else str(value)


def revise(sheet: Sheet, sections: Mapping[str, str]) -> Sheet:
    """The sheet with these entries replaced by text like that of `section`. Lines are counted within each."""
    whole_file = yamlfile.Document(describe(sheet))
    for key, typed in sections.items():
        if key in _NESTED:
            part = yamlfile.parse(typed.encode(), (key,))
            whole_file.content[key] = part.content
            whole_file.lines |= part.lines
            whole_file.mistakes += part.mistakes
        else:
            whole_file.content[key] = typed.splitlines() if key in _LISTED else typed
    return yamlfile.check(whole_file, _Sheet).build()


def write_sheet(sheet: Sheet) -> str:
    return yamlfile.write(describe(sheet))


def describe(sheet: Sheet) -> dict[str, Any]:
    """A sheet's entries without its defaults. The stats are required and come last, so a cut file is noticed."""
    entries = {
        "name": sheet.name,
        "notes": sheet.notes,
        "portrait": sheet.portrait,
        "left_handed": sheet.left_handed,
        "armour": sheet.armour,
        "body": {location.value: wounds for location, wounds in sheet.body.items()},
        "traits": list(sheet.traits),
        "weapons": [_describe_weapon(weapon) for weapon in sheet.weapons],
        "spells": [_without(structs.asdict(spell), per_day=None, leaves="") for spell in sheet.spells],
        "powers": list(sheet.powers),
        "skills": dict(sheet.skills),
        "stats": dict(sheet.stats),
    }
    return {key: value for key, value in entries.items() if value}


def _describe_weapon(weapon: Weapon) -> dict[str, Any]:
    wounds, stun = weapon.damage.wounds, weapon.damage.stun
    parts = [f"{wounds} wound{'' if wounds == 1 else 's'}"] if wounds else []
    parts += [f"{stun} stun"] if stun or not wounds else []
    entries = structs.asdict(weapon) | {"damage": " ".join(parts), "kind": weapon.kind.value}
    usual = {"kind": usual_kind(weapon.skill), "structure": usual_structure(weapon.kind)}
    return _without(entries, **usual, initiative=0, shots=None, reload=2)


def _without(entries: dict[str, Any], **defaults: object) -> dict[str, Any]:
    return {key: value for key, value in entries.items() if key not in defaults or value != defaults[key]}
