"""What happened, as facts. `bot.ui` words them, for players or for the EM."""

from enum import StrEnum, auto

from msgspec import Struct

from bot.rules.newearth.checks import Check
from bot.rules.newearth.deeds import Tagged
from bot.rules.newearth.sheet import Damage, Location


class Who(Struct, frozen=True, array_like=True, gc=False):
    name: str
    hidden: bool = False  # An NPC: only the EM may see its ratings, traits and remaining points.


class Shift(Struct, frozen=True, array_like=True):
    """One line in the working of damage: a change to it, or else a note such as "doubled"."""

    source: str
    by: Damage | None = None


class Rolled(Tagged, frozen=True):
    who: Who
    check: Check
    purpose: str = ""
    outcome: str = ""


class Chanced(Tagged, frozen=True):
    """A trait's flat chance."""

    who: Who
    what: str
    chance: int
    natural: int
    outcome: str


class Reacted(Tagged, frozen=True):
    who: Who
    die: int
    factors: list[tuple[str, int]]


class Attacked(Tagged, frozen=True):
    who: Who
    target: Who | None
    weapon: str
    check: Check
    aim: Location | None = None
    extra: str = ""  # "free attack" or "stray".


class Defended(Tagged, frozen=True):
    who: Who
    check: Check | None  # None is taking the hit.


class TableRolled(Tagged, frozen=True):
    table: str
    die: int
    read_as: int


class Hurt(Tagged, frozen=True):
    who: Who
    damage: Damage
    location: Location | None
    cause: str = ""
    dealt: list[Shift] = []  # The working on the attacker's side, unless that is an NPC's secret...
    taken: list[Shift] = []  # ...and on the target's.
    overflow: int = 0  # Wounds from stun past the pool.
    extra: Location | None = None  # Where the wound for more than 10 stun fell.
    stun_left: int | None = None
    wounds_left: dict[Location, int] = {}


class Threatened(Tagged, frozen=True):
    """Damage rolled outside a fight, which harms nobody."""

    damage: Damage
    location: Location
    dealt: list[Shift] = []


class Healed(Tagged, frozen=True):
    who: Who
    cause: str
    stun: int = 0
    wounds: dict[Location, int] = {}


class Chanted(Tagged, frozen=True):
    """One turn of casting."""

    who: Who
    spell: str
    check: Check
    turns: int
    of: int


class Released(Tagged, frozen=True):
    who: Who
    spell: str
    parts: list[str]
    targets: list[Who]


class Initiative(Tagged, frozen=True):
    rolls: list[tuple[Who, int, int]]  # With the die and the weapon's value.


class Line(Struct, frozen=True, array_like=True):
    """One combatant in the summary."""

    who: Who
    side: str
    state: str
    hits: int
    attacks: int
    dealt: int


class Ended(Tagged, frozen=True):
    rounds: int
    winner: str
    lines: list[Line]
    practice: bool = False


class What(StrEnum):
    """Happenings that need no more than a name, some words and a number."""

    ROUND = auto()
    JOINS = auto()
    LEAVES = auto()
    SURPRISED = auto()
    REMINDER = auto()
    MOVES = auto()
    FLEES = auto()
    SURRENDERS = auto()
    ACTS = auto()
    HOLDS = auto()
    UNUSABLE = auto()
    RELOADS = auto()
    RELOADED = auto()
    REARMS = auto()
    KNOCKED_DOWN = auto()
    GETS_UP = auto()
    DEFENCELESS = auto()
    UNHARMED = auto()
    CHIPPED = auto()
    BROKEN = auto()
    MAIMED = auto()
    UNCONSCIOUS = auto()
    DIES = auto()
    SPARED = auto()
    WAKES = auto()
    STILL_OUT = auto()
    REVIVED = auto()
    RESTORED = auto()
    BLEEDS = auto()
    STAUNCHED = auto()
    BERSERK = auto()
    CALMS = auto()
    HOLDS_BACK = auto()
    AFFECTED = auto()
    CLEARED = auto()
    ABANDONS = auto()
    NO_QUIRKS = auto()
    BOOSTED = auto()
    CASTS_LEFT = auto()
    POWER_ENDS = auto()
    POWER_HOLDS = auto()
    THOUGHTS_LEAK = auto()
    AWAY = auto()
    STALEMATE = auto()
    STOPPED = auto()
    TIME_PASSES = auto()
    NEW_DAY = auto()
    SCENE = auto()
    WINS = auto()
    UNDONE = auto()


class Noted(Tagged, frozen=True):
    what: What
    who: Who | None = None
    text: str = ""
    amount: int = 0


_IMPERSONAL = (TableRolled, Threatened, Initiative, Ended)

type Event = (
    Rolled
    | Chanced
    | Reacted
    | Attacked
    | Defended
    | TableRolled
    | Hurt
    | Threatened
    | Healed
    | Chanted
    | Released
    | Initiative
    | Ended
    | Noted
)


def subject_of(event: Event) -> Who | None:
    return None if isinstance(event, _IMPERSONAL) else event.who
