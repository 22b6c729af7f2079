"""Starting a power, keeping it up, and throwing things with the mind (Psi)."""

from msgspec.structs import replace

from bot.rules.newearth.actor import Actor
from bot.rules.newearth.character import Upkeep
from bot.rules.newearth.checks import Factor, Grade
from bot.rules.newearth.deeds import Focus, Throw
from bot.rules.newearth.events import Rolled, What
from bot.rules.newearth.modifiers import given, terms
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import Damage, Weapon, WeaponKind
from bot.rules.newearth.steps import Attack

SKILL = "Psi Studies"
TELEPATHY, PSYCHOKINESIS = "Telepathy", "Psychokinesis"
MOST_LINKED = 4
QUIET_UPKEEP, BUSY_UPKEEP, MOST_UPKEEP = 2, 4, 20
LEAK_INITIATIVE = -3
THROWING = Factor("psychokinetic throw", 20)

OUTCOMES = {
    (TELEPATHY, Grade.CRITICAL): "the link is so strong that the next turn needs no roll",
    (TELEPATHY, Grade.SUCCESS): "minds are linked",
    (TELEPATHY, Grade.FUMBLE): "every thinking creature within 3 metres hears the link",
    (PSYCHOKINESIS, Grade.CRITICAL): "moves 40 kg at 12 metres a turn, and the next turn needs no roll",
    (PSYCHOKINESIS, Grade.SUCCESS): "moves 20 kg at 3 metres a turn",
    (PSYCHOKINESIS, Grade.FUMBLE): "whatever was being lifted falls",
}


def focus(scene: Scene, actor: Actor, deed: Focus) -> None:
    """A fumbled link still forms. Starting again resets the penalty."""
    actor.condition.powers.pop(deed.power, None)
    purpose = f"for {deed.power}" + (f" on {deed.on}" if deed.on else "")
    grade = _roll(scene, actor, deed.power, purpose, given(deed.modifier))
    if grade in (Grade.CRITICAL, Grade.SUCCESS) or (grade is Grade.FUMBLE and deed.power == TELEPATHY):
        actor.condition.powers[deed.power] = Upkeep(deed.on, free=grade is Grade.CRITICAL)


def next_penalty(actor: Actor, power: str, *, busy: bool) -> int:
    """It is a running total. Holding a second power counts as being busy."""
    rise = BUSY_UPKEEP if busy or len(actor.condition.powers) > 1 else QUIET_UPKEEP
    return min(MOST_UPKEEP, actor.condition.powers[power].penalty + rise)


def keep_up(scene: Scene, actor: Actor, power: str, *, busy: bool) -> None:
    upkeep = actor.condition.powers[power]
    if upkeep.free:
        upkeep.free = False
        scene.note(What.POWER_HOLDS, actor, power)
        return
    upkeep.penalty = next_penalty(actor, power, busy=busy)
    grade = _roll(scene, actor, power, f"to keep up {power}", (Factor("upkeep", upkeep.penalty),))
    upkeep.free = grade is Grade.CRITICAL
    if grade in (Grade.FAILURE, Grade.FUMBLE):
        let_drop(scene, actor, power)


def let_drop(scene: Scene, actor: Actor, power: str) -> None:
    del actor.condition.powers[power]
    scene.note(What.POWER_ENDS, actor, power)


def let_all_drop(scene: Scene, actor: Actor) -> None:
    for power in list(actor.condition.powers):
        let_drop(scene, actor, power)


def _roll(scene: Scene, actor: Actor, power: str, purpose: str, factors: tuple[Factor, ...]) -> Grade:
    check = scene.check(terms(scene, actor, SKILL, factors=factors))
    scene.events.append(Rolled(actor.who, check, purpose, OUTCOMES.get((power, check.grade), "")))
    if check.grade is Grade.FUMBLE and power == TELEPATHY and actor.fighting:
        # One order of play cannot hold "against you" alone, so the foes are quicker against everyone.
        if listeners := [foe for foe in scene.foes(actor) if not foe.fighter.reads_thoughts]:
            scene.note(What.THOUGHTS_LEAK, actor)
        for foe in listeners:
            foe.fighter.reads_thoughts = True
            foe.fighter.initiative += LEAK_INITIATIVE
    return check.grade


def throw(actor: Actor, deed: Throw) -> Attack:
    """One Psi Studies roll, as an attack: the power's own critical and fumble go to the combat tables."""
    missile = actor.weapons.get(deed.weapon)
    if not (missile and actor.can_use(missile)):
        missile = Weapon("flying object", SKILL, Damage(wounds=deed.wounds), WeaponKind.THROWN, structure=0)
    missile = replace(missile, skill=SKILL)
    factors = (*given(deed.modifier), THROWING)
    return Attack(actor.key, deed.target, missile, factors=factors, finishing=deed.finishing, mental=True)
