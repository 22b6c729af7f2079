"""What a combatant can declare for a round."""

from enum import StrEnum

from msgspec import Struct

from bot.rules.newearth.sheet import Location


class Tagged(Struct, frozen=True, tag=True, tag_field="kind", omit_defaults=True):
    """Stored with its class's name, which is therefore part of the database's format."""


class Strike(Tagged, frozen=True):
    target: int
    weapon: str
    aim: Location | None = None
    modifier: int = 0
    second_weapon: str = ""
    off_hand: bool = False
    rear: bool = False
    finishing: bool = False  # The target was already down, so the attack is not turned on someone else.


class Cast(Tagged, frozen=True):
    spell: str
    target: int | None = None
    modifier: int = 0
    finishing: bool = False


class Focus(Tagged, frozen=True):
    """Starting a psi power."""

    power: str
    on: str = ""
    modifier: int = 0


class Throw(Tagged, frozen=True):
    """A psychokinetic throw: of a weapon, or else of an object that does `wounds`."""

    target: int
    weapon: str = ""
    wounds: int = 1
    modifier: int = 0
    finishing: bool = False


class Verb(StrEnum):
    WAIT = "wait"
    MOVE = "move"
    FLEE = "flee"
    SURRENDER = "surrender"
    RELOAD = "reload"
    FIRST_AID = "first aid"
    OTHER = "something else"


class Act(Tagged, frozen=True):
    verb: Verb
    target: int | None = None
    text: str = ""  # For a reload, the weapon.


type Deed = Strike | Cast | Focus | Throw | Act

WAIT = Act(Verb.WAIT)


def gets_away(deed: Deed | None) -> bool:
    return isinstance(deed, Act) and deed.verb in (Verb.MOVE, Verb.FLEE)


def target_of(deed: Deed | None) -> int | None:
    return None if deed is None or isinstance(deed, Focus) else deed.target
