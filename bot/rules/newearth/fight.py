"""A fight in one channel, and each combatant's place in it."""

from msgspec import Struct, field

from bot.rules.newearth.deeds import Deed
from bot.rules.newearth.events import Event
from bot.rules.newearth.steps import Casting, Stack

MOST_FIGHTERS = 40
PARTY, FOES = "Party", "Foes"


class Fighter(Struct, omit_defaults=True):
    """All that is forgotten when the fight ends."""

    key: int
    name: str
    side: str
    initiative: int = 0
    toss: int = 0  # Settles ties, for the whole fight.
    late: bool = False  # Acts from the next round.
    out: str = ""  # "fled" or "surrendered".
    away: bool = False  # Missed a deadline, and is not waited for.

    deed: Deed | None = None
    announced: bool = False  # Until then a deed is private.
    by_orders: bool = False  # Declared unasked, so it may still be changed.
    acted: bool = False
    last: Deed | None = None
    casting: Casting | None = None

    injury: int = 0
    rattled: bool = False
    prone: bool = False
    berserk: bool = False
    reads_thoughts: bool = False

    # Until the end of the round:
    surprised: bool = False
    off_balance: bool = False
    hits_taken: int = 0
    damage_taken: int = 0

    # For the summary:
    attacks: int = 0
    hits: int = 0
    dealt: int = 0


class Fight(Struct, omit_defaults=True):
    id: int
    starter: int
    places: list[int] = []  # Its channel, and what that lay within when it started.
    practice: bool = False
    secret: bool = False  # An ambush that is still being set up.
    invited: list[int] = []  # Players' characters that it will bring in.
    surprised: str = ""  # A side.
    round: int = 0  # 0 is the lobby.
    round_id: int = 0  # Names this round's buttons. Never reused.
    fighters: list[Fighter] = []  # In the order that they act.
    numbered: dict[str, int] = {}  # The last number given to each name.
    stack: Stack = field(default_factory=Stack)
    story: list[Event] = []  # This round so far.
    quiet_rounds: int = 0
    timer: int = 0  # Seconds a round.
    deadline: int | None = None  # None with a timer is paused.
    stirred: bool = False  # Someone has acted since the last deadline.

    @property
    def resolves_itself(self) -> bool:
        """There may be no EM at the table to press Resolve."""
        return self.practice or bool(self.timer)
