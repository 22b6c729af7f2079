"""A character in a campaign: a sheet, and what play has done to it."""

from enum import StrEnum

from msgspec import Struct, field

from bot.rules.newearth.sheet import Location, Sheet
from bot.rules.newearth.steps import Stack


class Status(StrEnum):
    """The effects that change the rules. Any other name is for the story, with the EM's modifier."""

    FLASHBACK = "flashback"
    IMMOBILISED = "immobilised"
    MOVING = "moving"
    FROM_BEHIND = "attacked from behind"


class Effect(Struct, omit_defaults=True):
    name: str
    seconds: int | None = None  # None lasts until it is cleared.
    modifier: int = 0
    armour: int = 0
    magic: bool = False


class Upkeep(Struct, omit_defaults=True):
    """A psi power that is being kept up."""

    on: str = ""
    penalty: int = 0
    free: bool = False  # A critical excuses the next roll.


class Condition(Struct, omit_defaults=True):
    """Counted as losses, so that editing the sheet never heals or harms."""

    stun_lost: int = 0
    overflow: int = 0  # Stun past an empty pool that is not yet a whole wound.
    wounds: dict[Location, int] = {}
    grave: dict[Location, int] = {}  # Those of the wounds that rest cannot heal.
    banked: int = 0  # Healing towards the next wound.
    bleeding: int = 0  # Stun a round.
    sun: int = 0  # Seconds towards the next point of sunburn.
    fainted: bool = False
    dead: bool = False
    in_hand: str = ""
    spent: dict[str, int] = {}  # These three are by weapon.
    reloading: dict[str, int] = {}
    chipped: dict[str, int] = {}
    cast_today: dict[str, int] = {}
    effects: list[Effect] = []
    powers: dict[str, Upkeep] = {}


class Guard(StrEnum):
    ASK = "ask me"
    BEST = "best odds"
    DODGE = "dodge"
    PARRY = "parry"
    BLOCK = "block"
    NONE = "none"


class Orders(Struct, frozen=True, omit_defaults=True):
    defence: Guard = Guard.ASK
    repeat: bool = False


NPC_ORDERS = Orders(Guard.BEST, repeat=True)


class Called(Struct, frozen=True, omit_defaults=True):
    """A roll that the EM has asked for."""

    what: str
    against: str = ""


class Character(Struct, omit_defaults=True):
    owner: int
    sheet: Sheet
    condition: Condition = field(default_factory=Condition)
    orders: Orders = Orders()
    fight: int | None = None  # The channel of the one fight that it is in.
    copy: bool = False  # It lasts only as long as that fight.
    stack: Stack = field(default_factory=Stack)  # Questions that arise outside a fight.
    calls: dict[int, Called] = {}  # By ticket.
