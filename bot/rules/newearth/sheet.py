"""A character sheet: what a player writes down. What play does to it is a `Condition`."""

from enum import StrEnum

from msgspec import Struct

from bot.rules.names import fold

STATS = (
    "Strength", "Agility", "Physical Endurance", "Intuition", "Intelligence", "Mental Endurance",
    "Persuasion", "Popularity", "Appearance", "Luck", "Inner Strength", "Occult Endurance",
)  # fmt: skip
STUN_PER_WOUND = 10


class Location(StrEnum):
    """In the order that wounds heal: deadliest first."""

    HEAD = "head"
    ABDOMEN = "abdomen"
    TORSO = "torso"
    RIGHT_ARM = "right arm"
    LEFT_ARM = "left arm"
    RIGHT_LEG = "right leg"
    LEFT_LEG = "left leg"


ARMS = (Location.RIGHT_ARM, Location.LEFT_ARM)
LEGS = (Location.RIGHT_LEG, Location.LEFT_LEG)
LIMBS = ARMS + LEGS
HUMAN_BODY = {Location.HEAD: 3, Location.ABDOMEN: 5, Location.TORSO: 15} | dict.fromkeys(LIMBS, 3)


class Damage(Struct, frozen=True, array_like=True):
    wounds: int = 0
    stun: int = 0

    @property
    def value(self) -> int:
        """All of it, counted in stun."""
        return self.wounds * STUN_PER_WOUND + self.stun


class WeaponKind(StrEnum):
    UNARMED = "unarmed"  # Melee that cannot be parried: fists and brass knuckles.
    MELEE = "melee"
    THROWN = "thrown"
    GRENADE = "grenade"
    FIRED = "fired"


_KIND_BY_SKILL = {
    fold(skill): kind
    for kind, skills in {
        WeaponKind.UNARMED: ["Hand to Hand"],
        WeaponKind.MELEE: ["Martial Arts", "Short Blade", "Long Blade", "Blunt", "Whip"],
        WeaponKind.THROWN: ["Thrown Weapons"],
        WeaponKind.GRENADE: ["Grenade Weapons"],
    }.items()
    for skill in skills
}
CLOSE_COMBAT = frozenset({WeaponKind.UNARMED, WeaponKind.MELEE})


def usual_kind(skill: str) -> WeaponKind:
    return _KIND_BY_SKILL.get(fold(skill), WeaponKind.FIRED)


def usual_structure(kind: WeaponKind) -> int:
    """The book gives no weapon a structure, so these figures are ours."""
    return 2 if kind in CLOSE_COMBAT else 1


class Weapon(Struct, frozen=True, omit_defaults=True):
    name: str
    skill: str
    damage: Damage
    kind: WeaponKind
    structure: int  # In wounds. 0 is a part of the body, which neither parries nor breaks.
    initiative: int = 0
    shots: int | None = None  # None is not counted.
    reload: int = 2  # Actions to reload a fired weapon.

    @property
    def ranged(self) -> bool:
        return self.kind not in CLOSE_COMBAT


class Spell(Struct, frozen=True, omit_defaults=True):
    """The four parts are text, as the book prints them; the rules read the numbers in them."""

    name: str
    range: str  # "12 meters", "Touch", "Self"
    area: str  # "1 target", "6 meters", "Self"
    duration: str  # "Instant", "7.5 minutes"
    effect: str  # "1 wound", "1 stun", "3 AR", "Heal 1d wounds", or words for the EM
    casting_time: int  # In turns. 0 needs no roll.
    per_day: int | None = None
    leaves: str = ""  # What the target is while it lasts: "flying". By default, the spell's name.


class Sheet(Struct, frozen=True, omit_defaults=True):
    name: str
    stats: dict[str, int]  # Every one of STATS.
    skills: dict[str, int] = {}
    weapons: tuple[Weapon, ...] = ()  # The first starts in hand.
    armour: int = 0
    traits: tuple[str, ...] = ()
    spells: tuple[Spell, ...] = ()
    powers: tuple[str, ...] = ()
    left_handed: bool = False
    body: dict[Location, int] = {}  # Wounds, where they differ from a human's. A limb with 0 is missing.
    notes: str = ""
    portrait: str = ""

    @property
    def stun(self) -> int:
        return max(0, 2 * self.stats["Physical Endurance"])
