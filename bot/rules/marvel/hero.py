"""A hero as it is stored. Abilities, powers and Resources are rank numbers; the rank follows from the number."""

from msgspec import Struct
from msgspec.structs import replace

from bot.rules.errors import Refused
from bot.rules.marvel.tables import Extra, Identity

PHYSICAL = ("Fighting", "Agility", "Strength", "Endurance")
MENTAL = ("Reason", "Intuition", "Psyche")
ABILITIES = PHYSICAL + MENTAL
MOST_KARMA = 999_999


class Roll(Struct, frozen=True, array_like=True):
    """One die of the roll log."""

    about: str  # "Power 2"
    sides: int
    face: int
    result: str


class Slot(Struct, frozen=True):
    """Room for one talent. A starred talent is named in two slots."""

    category: str
    rolled: str
    talent: str


class Draft(Struct, frozen=True, omit_defaults=True):
    """What the dice gave and what the player has chosen so far.

    The sheet is worked out from this afresh after each choice, so a repeated choice replaces itself and never adds up.
    """

    abilities: dict[str, int]  # Before the Altered Human's raise.
    resources: int  # Before talents and purchases.
    maximums: dict[Extra, int]
    slots: tuple[Slot, ...] = ()
    contacts: tuple[str, ...] = ()  # Without those that talents bring.
    raised: str | None = None
    spent: int = 0  # Ranks of Resources.


class Hero(Struct, frozen=True, omit_defaults=True):
    name: str
    origin: str
    abilities: dict[str, int]  # Every one of ABILITIES, out of armour.
    resources: int
    popularity: int
    karma: int  # What is left to spend.
    damage: int = 0  # Health lost. Kept this way round so that changing armour heals nothing.
    powers: dict[str, int] = {}
    talents: tuple[str, ...] = ()
    contacts: tuple[str, ...] = ()
    identity: Identity | None = None
    armour: dict[str, int] = {}  # The PHYSICAL abilities in battle armour, if the hero has a suit.
    in_armour: bool = False
    notes: str = ""
    rolls: tuple[Roll, ...] = ()
    draft: Draft | None = None  # None once the choices are closed.
    edited: bool = False  # The sheet was changed by hand, so the rolls no longer account for it.

    @property
    def current(self) -> dict[str, int]:
        """The abilities as they are now, in or out of armour."""
        return self.abilities | self.armour if self.in_armour else self.abilities

    @property
    def full_health(self) -> int:
        return health_of(self.current)

    @property
    def health(self) -> int:
        return max(0, self.full_health - self.damage)


def health_of(abilities: dict[str, int]) -> int:
    return sum(abilities[ability] for ability in PHYSICAL)


def karma_of(abilities: dict[str, int]) -> int:
    return sum(abilities[ability] for ability in MENTAL)


def change_health(hero: Hero, by: int) -> Hero:
    """Health stays between 0 and its full value."""
    if by > 0 and not hero.damage:
        raise Refused(f"{hero.name} is already at full Health.")
    if by < 0 and not hero.health:
        raise Refused(f"{hero.name} has no Health left to lose.")
    return replace(hero, damage=max(0, hero.damage - max(by, -hero.health)))


def change_karma(hero: Hero, by: int) -> Hero:
    """A loss can empty a hero's Karma, but leaves no debt."""
    if by < 0 and not hero.karma:
        raise Refused(f"{hero.name} has no Karma left to lose.")
    if hero.karma + by > MOST_KARMA:
        raise Refused(f"A hero can hold at most {MOST_KARMA:,} Karma.")
    return replace(hero, karma=max(0, hero.karma + by))


def wear_armour(hero: Hero, worn: bool) -> Hero:
    if not hero.armour:
        raise Refused(f"{hero.name} has no battle armour.")
    return replace(hero, in_armour=worn)
