"""A campaign: its EMs, its house rules, and the time and weather of its world."""

from msgspec import Struct, field

SECONDS_A_ROUND = 5  # The book gives a round no length, and spells need one.
MINUTE, HOUR, DAY = 60, 3600, 86400


class HouseRules(Struct, frozen=True, omit_defaults=True):
    equal_succeeds: bool = False
    natural_criticals: bool = False
    declare_in_any_order: bool = False
    one_defence_penalty: bool = False
    confirm_deaths: bool = False


class World(Struct, omit_defaults=True):
    clock: int = 0  # Seconds since the first day began.
    sunlight: bool = False
    darkness: int = 0  # The EM's penalty.
    together: bool = False  # Outside a fight, the party is close enough for a jinx to spread.


class Campaign(Struct, omit_defaults=True):
    name: str = ""
    id: int = 0  # Tells it from an earlier one in the same place.
    ems: list[int] = []
    rules: HouseRules = HouseRules()
    world: World = field(default_factory=World)
