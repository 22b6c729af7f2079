"""Work that waits on a stack, saved with the game. Play stops when the top step is an open question.

Rolls already made are in the step, so a restart rerolls nothing.
"""

from enum import StrEnum

from msgspec import Struct

from bot.rules.newearth.checks import Factor, Grade
from bot.rules.newearth.deeds import Tagged
from bot.rules.newearth.sheet import Location, Spell, Weapon
from bot.rules.newearth.tables import Part


class Defence(StrEnum):
    DODGE = "dodge"
    PARRY = "parry"
    BLOCK = "block"
    NONE = "none"


class Casting(Struct, frozen=True, omit_defaults=True):
    spell: Spell
    target: int | None = None
    modifier: int = 0
    turns: int = 0
    quirks: int = 0
    boosts: dict[Part, int] = {}
    picks: tuple[int, ...] = ()  # For each boost still to be placed, how many parts it raises.
    halved: bool = False
    finishing: bool = False  # The target was already down, so the spell is not turned on someone else.


class OpenRound(Tagged, frozen=True):
    pass


class CloseRound(Tagged, frozen=True):
    pass


class Personal(Tagged, frozen=True):
    """A step about one character. It is dropped if they leave."""

    who: int


class Turn(Personal, frozen=True):
    pass


class Attack(Personal, frozen=True):
    target: int
    weapon: Weapon
    aim: Location | None = None
    factors: tuple[Factor, ...] = ()
    rear: bool = False
    finishing: bool = False
    mental: bool = False  # Thrown by psychokinesis.
    depth: int = 0  # How many fumbles and dodges led to it. 0 is the declared action.
    stray: bool = False


class CalmDown(Personal, frozen=True):
    pass


class Settle(Personal, frozen=True):
    """The last casting roll is made: place the boosts, face the quirks, let the spell go."""

    casting: Casting


class Declaring(Tagged, frozen=True):
    waiting: tuple[int, ...] = ()


class AwaitResolve(Tagged, frozen=True):
    pass


class OfferStabilise(Tagged, frozen=True):
    pass


class ChooseDefence(Personal, frozen=True):
    attack: Attack
    grade: Grade


class OfferFreeAttack(Personal, frozen=True):
    target: int
    depth: int


class OfferBoost(Personal, frozen=True):
    casting: Casting


class ChooseParts(Personal, frozen=True):
    casting: Casting


class OfferSwap(Personal, frozen=True):
    casting: Casting


class OfferUpkeep(Personal, frozen=True):
    pass


class ConfirmDeath(Personal, frozen=True):
    pass


class TurnOnFriends(Personal, frozen=True):
    pass


Question = (
    ChooseDefence
    | OfferFreeAttack
    | OfferBoost
    | ChooseParts
    | OfferSwap
    | OfferUpkeep
    | ConfirmDeath
    | TurnOnFriends
    | OfferStabilise
)
type Step = OpenRound | CloseRound | Turn | Attack | CalmDown | Settle | Declaring | AwaitResolve | Question


class Stack(Struct, omit_defaults=True):
    steps: list[Step] = []  # The last runs first.
    ticket: int = 0  # Names the open question. Never reused, so a stale or doubled press cannot act.

    @property
    def top(self) -> Step | None:
        return self.steps[-1] if self.steps else None

    def push(self, steps: list[Step]) -> None:
        """They run in the order given, before anything already waiting."""
        self.steps.extend(reversed(steps))


def involves(step: Step, key: int) -> bool:
    match step:
        case ChooseDefence(who, attack):
            return key in (who, attack.who)
        case Attack(who, target) | OfferFreeAttack(who, target):
            return key in (who, target)
        case _:
            return isinstance(step, Personal) and step.who == key
