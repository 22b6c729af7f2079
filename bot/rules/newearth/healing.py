"""Mending, by rest, skill or magic (Healing)."""

from enum import StrEnum

from bot.rules.newearth.actor import VITALS, Actor
from bot.rules.newearth.checks import Terms
from bot.rules.newearth.events import Healed, Rolled, What
from bot.rules.newearth.modifiers import terms
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import STUN_PER_WOUND, Damage, Location
from bot.rules.newearth.traits import Does


class Activity(StrEnum):
    REST = "full rest"
    LIGHT = "light activity"  # Active for up to a third of the time.
    BUSY = "busy"
    OVERWORKED = "over 8 hours' work today"


# Healing Rate: up to this Physical Endurance, stun an hour at rest and with light activity.
RATES = ((0, 0, 0), (25, 1, 0), (50, 2, 1), (75, 3, 1), (100, 4, 2))
_HIGHEST_RATE = (5, 2)


def hourly_rate(actor: Actor, activity: Activity) -> int:
    fast = Does.HEALS_FAST in actor.does
    endurance = actor.sheet.stats["Physical Endurance"] + (10 if fast else 0)
    resting, light = next(((full, part) for most, full, part in RATES if endurance <= most), _HIGHEST_RATE)
    return {Activity.REST: resting, Activity.LIGHT: light}.get(activity, 0) * (2 if fast else 1)


def recover(scene: Scene, actor: Actor, hours: int, activity: Activity) -> None:
    """Stun first; then each 10 points over heals a wound."""
    condition, rate = actor.condition, hourly_rate(actor, activity)
    stun = _restore_stun(actor, rate * hours)
    wounds, condition.banked = divmod(condition.banked + rate * hours - stun, STUN_PER_WOUND)
    mended = _close_wounds(actor, wounds, by_rest=True)
    if not condition.wounds:
        condition.banked = 0
    cause = f"{hours} {'hour' if hours == 1 else 'hours'}, {activity}"
    if not actor.npc:
        trait = actor.does.get(Does.HEALS_FAST)
        cause += f", {rate} an hour with {trait}" if trait else f", {rate} an hour"
    scene.events.append(Healed(actor.who, cause, stun, mended))
    wake(scene, actor)


def heal(scene: Scene, actor: Actor, cause: str, *, stun: int = 0, wounds: int = 0, at: Location | None = None) -> None:
    """Naming a limb lets the EM restore one that was destroyed."""
    scene.events.append(Healed(actor.who, cause, _restore_stun(actor, stun), _close_wounds(actor, wounds, at)))
    staunch(scene, actor)
    _review(scene, actor)
    if actor.condition.fainted:
        scene.note(What.STILL_OUT, actor)


def can_mend(actor: Actor, amount: Damage, at: Location | None = None) -> bool:
    """Whether healing of this kind would do anything."""
    condition = actor.condition
    wounded = at in condition.wounds if at else any(_mends(actor, location) for location in condition.wounds)
    return bool(condition.bleeding or (amount.stun and condition.stun_lost) or (amount.wounds and wounded))


def _mends(actor: Actor, location: Location) -> bool:
    """A destroyed limb does not grow back."""
    return location in VITALS or actor.left(location) > 0


def _restore_stun(actor: Actor, points: int) -> int:
    condition = actor.condition
    lost = min(condition.stun_lost, actor.sheet.stun)
    regained = min(points, lost)
    if regained:
        condition.stun_lost, condition.overflow = lost - regained, 0
    return regained


def _close_wounds(
    actor: Actor, count: int, at: Location | None = None, *, by_rest: bool = False
) -> dict[Location, int]:
    """Deadliest first."""
    condition, mended = actor.condition, {}
    for location in [at] if at else Location:
        taken = min(condition.wounds.get(location, 0), actor.body[location])  # The sheet may since have shrunk.
        grave = condition.grave.get(location, 0)
        closed = min(count, taken - grave if by_rest else taken)
        if closed > 0 and (at or _mends(actor, location)):
            count -= closed
            mended[location] = closed
            condition.wounds[location] = taken - closed
            condition.grave[location] = grave if by_rest else max(0, grave - closed)
    condition.wounds = {location: taken for location, taken in condition.wounds.items() if taken}
    condition.grave = {location: taken for location, taken in condition.grave.items() if taken}
    return mended


def staunch(scene: Scene, actor: Actor) -> None:
    if actor.condition.bleeding:
        actor.condition.bleeding = 0
        scene.note(What.STAUNCHED, actor)


def wake(scene: Scene, actor: Actor) -> None:
    """Ends a faint. Someone with an empty torso stays under until it is back to 1."""
    actor.condition.fainted = False
    _review(scene, actor)


def _review(scene: Scene, actor: Actor) -> None:
    was_awake = actor.awake
    actor.review()
    if actor.awake and not was_awake:
        scene.note(What.WAKES, actor)


def needs_first_aid(actor: Actor) -> bool:
    return bool(actor.condition.bleeding) or actor.condition.fainted


def first_aid_terms(scene: Scene, actor: Actor) -> Terms:
    return terms(scene, actor, max("First Aid", "Medical Doctor", key=actor.rating))


def first_aid(scene: Scene, actor: Actor, patient: Actor) -> None:
    """Either medical skill stops bleeding and ends a faint. The book gives neither an amount to heal."""
    check = scene.check(first_aid_terms(scene, actor))
    scene.events.append(Rolled(actor.who, check, f"to treat {patient.name}"))
    if check.passed:
        staunch(scene, patient)
        wake(scene, patient)
