"""How much a hit does, and the Combat Effects chart. No dice and no changes, so exact odds use it too."""

from enum import Enum, auto
from functools import lru_cache

from msgspec import Struct

from bot.rules.newearth.actor import Actor
from bot.rules.newearth.checks import Grade
from bot.rules.newearth.events import Shift
from bot.rules.newearth.sheet import STUN_PER_WOUND, Damage, Weapon, WeaponKind
from bot.rules.newearth.steps import Defence
from bot.rules.newearth.traits import Traits

NOTHING = Damage()
MIND_STRENGTH = 30

# Combat Damage Adjustment: each row runs up to its stat.
ADJUSTMENTS = (
    (10, Damage(wounds=-1)), (20, Damage(stun=-9)), (30, Damage(stun=-6)), (40, Damage(stun=-3)), (50, NOTHING),
    (60, Damage(stun=3)), (70, Damage(stun=6)), (80, Damage(stun=9)), (90, Damage(wounds=1)), (100, Damage(wounds=2)),
)  # fmt: skip


def adjustment(stat: int) -> Damage:
    return next((by for highest, by in ADJUSTMENTS if stat <= highest), Damage(wounds=3))


def plus(damage: Damage, wounds: int = 0, stun: int = 0) -> Damage:
    """A shortfall of one is made up from the other, at 10 stun a wound. Stun never merges upward."""
    wounds, stun = damage.wounds + wounds, damage.stun + stun
    if wounds * STUN_PER_WOUND + stun <= 0:
        return NOTHING
    # The wounds to break into stun, or if negative, to buy back with it.
    broken = wounds if wounds < 0 else max(0, -(stun // STUN_PER_WOUND))
    return Damage(wounds - broken, stun + broken * STUN_PER_WOUND)


def halved(damage: Damage) -> Damage:
    wounds, odd = divmod(damage.wounds, 2)
    return Damage(wounds, (damage.stun + odd * STUN_PER_WOUND) // 2)


def normal_damage(actor: Actor, weapon: Weapon, *, mental: bool = False) -> tuple[Damage, list[Shift]]:
    """With its working. Strength drives what is swung or thrown; Agility what is fired, and grenades."""
    stat = "Agility" if weapon.kind in (WeaponKind.FIRED, WeaponKind.GRENADE) else "Strength"
    return _normal_damage(weapon, stat, MIND_STRENGTH if mental else actor.sheet.stats[stat], actor.traits)


@lru_cache(maxsize=512)
def _normal_damage(weapon: Weapon, stat: str, rating: int, traits: Traits) -> tuple[Damage, list[Shift]]:
    by = adjustment(rating)
    changes = [Shift(f"{stat} {rating}", by if weapon.damage.wounds else Damage(stun=by.value))]
    changes += [Shift(name, Damage(stun=trait.stun_dealt)) for name, trait in traits.known.items()]
    working = [Shift(weapon.name, weapon.damage), *(change for change in changes if change.by != NOTHING)]
    parts = [shift.by for shift in working if shift.by]
    damage = plus(NOTHING, sum(part.wounds for part in parts), sum(part.stun for part in parts))
    # Without a minimum, five of the book's weapons would do nothing in their owners' hands.
    return (damage, working) if damage.value else (Damage(stun=1), [*working, Shift("at least 1 stun")])


class Also(Enum):
    """What a cell of the chart does besides damage."""

    CRITICAL_TABLE = auto()
    WORSE_CRITICAL_TABLE = auto()  # At -4.
    FREE_ATTACK = auto()
    KNOCK_DOWN = auto()
    CHIP = auto()  # The parrying weapon loses 1 structure if the damage is more than that structure.
    HALVE_AND_CHIP = auto()
    CHIP_ATTACKER = auto()
    SHATTER = auto()
    REBOUND = auto()  # The attacker takes half.
    ENDURE = auto()  # A Physical Endurance roll, or one more wound.


class Cell(Struct, frozen=True):
    times: float
    also: Also | None = None

    @property
    def parried(self) -> bool:
        return self.also in (Also.CHIP, Also.HALVE_AND_CHIP)

    def scale(self, damage: Damage) -> Damage:
        if self.times == 0.5:
            return halved(damage)
        return Damage(damage.wounds * int(self.times), damage.stun * int(self.times))

    def through(self, damage: Damage, structure: int) -> Damage:
        return plus(self.scale(damage), wounds=-structure) if self.parried else self.scale(damage)


def _row(critical: Cell, success: Cell, failure: Cell, fumble: Cell) -> dict[Grade, Cell]:
    return {Grade.CRITICAL: critical, Grade.SUCCESS: success, Grade.FAILURE: failure, Grade.FUMBLE: fumble}


_HIT, _CRITICAL_HIT = Cell(1), Cell(1, Also.CRITICAL_TABLE)

# Combat Effects: by the attack's grade and the defence, then by the defence's grade. No defence counts as a failed one.
COMBAT_EFFECTS = {
    (Grade.SUCCESS, Defence.NONE): dict.fromkeys(Grade, _HIT),
    (Grade.SUCCESS, Defence.DODGE): _row(Cell(0, Also.FREE_ATTACK), Cell(0), _HIT, Cell(2)),
    (Grade.SUCCESS, Defence.PARRY): _row(Cell(0, Also.CHIP_ATTACKER), Cell(1, Also.CHIP), _HIT, Cell(2, Also.CHIP)),
    (Grade.SUCCESS, Defence.BLOCK): _row(Cell(0, Also.REBOUND), Cell(0.5), _HIT, Cell(2)),
    (Grade.CRITICAL, Defence.NONE): dict.fromkeys(Grade, _CRITICAL_HIT),
    (Grade.CRITICAL, Defence.DODGE): _row(Cell(0), _HIT, _CRITICAL_HIT, Cell(2, Also.KNOCK_DOWN)),
    (Grade.CRITICAL, Defence.PARRY): _row(
        Cell(1, Also.CHIP), Cell(1, Also.HALVE_AND_CHIP), _CRITICAL_HIT, Cell(2, Also.SHATTER)
    ),
    (Grade.CRITICAL, Defence.BLOCK): _row(
        Cell(0.5), Cell(1, Also.ENDURE), _CRITICAL_HIT, Cell(2, Also.WORSE_CRITICAL_TABLE)
    ),
}


class Protected(Struct, frozen=True):
    damage: Damage
    working: list[Shift] = []
    spare_armour: int = 0


def after_protection(actor: Actor, damage: Damage, *, armour: bool = True) -> Protected:
    """What gets past armour and traits. Armour stops only wounds."""
    rating = actor.armour if armour else 0
    stopped = min(rating, damage.wounds)
    working = [Shift("armour", Damage(wounds=-stopped))] if stopped else []
    damage = Damage(damage.wounds - stopped, damage.stun)
    if damage.value:
        changes = {name: trait.stun_taken for name, trait in actor.traits.known.items() if trait.stun_taken}
        working += [Shift(name, Damage(stun=stun)) for name, stun in changes.items()]
        wounds, damage = damage.wounds, plus(damage, stun=sum(changes.values()))
        if damage.wounds < wounds:
            working.append(Shift(f"a wound counted as {STUN_PER_WOUND} stun"))
    return Protected(damage, working, spare_armour=rating - stopped)
