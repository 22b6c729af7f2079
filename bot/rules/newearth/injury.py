"""What damage does to a body (Stun Points, Wounds), and the traits that react to it."""

from collections.abc import Callable

from msgspec import Struct

from bot.rules.newearth.actor import VITALS, Actor
from bot.rules.newearth.damage import Protected, after_protection
from bot.rules.newearth.deeds import WAIT, gets_away
from bot.rules.newearth.events import Hurt, Rolled, Shift, What
from bot.rules.newearth.modifiers import terms
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import LIMBS, Damage, Location
from bot.rules.newearth.steps import CalmDown, ChooseParts, ConfirmDeath, OfferBoost, OfferSwap, Settle, Step
from bot.rules.newearth.tables import LOCATIONS, table_die
from bot.rules.newearth.traits import Does

OVERFLOW_PER_WOUND = 5
WOUNDING_STUN = 10  # More than this in one hit is also a wound.
_CASTING = (Settle, OfferBoost, ChooseParts, OfferSwap)


class Hit(Struct):
    damage: Damage
    location: Location | None = None  # None is rolled for wounds, and is the torso for stun alone.
    cause: str = ""
    by: Actor | None = None
    dealt: list[Shift] = []
    taken: list[Shift] = []
    armour: bool = True
    tick: bool = False  # Bleeding or sunburn: straight off the pool, with no armour, traits or extra wound.
    critical: bool = False
    lethal: bool = False


def random_location(scene: Scene) -> Location:
    return LOCATIONS[table_die(scene.dice)].location


def hurt(scene: Scene, actor: Actor, hit: Hit) -> list[Step]:
    if actor.condition.dead:
        return []
    was_standing, was_awake = actor.standing, actor.awake
    emptied_before = [vital for vital in VITALS if not actor.left(vital)]
    taken = _take(scene, actor, hit)
    actor.review()

    # Anyone with an empty vital location is down already, and dies if hit again.
    struck = bool(taken.damage.value) and not hit.tick
    again = (struck and emptied_before) or (taken.overflow and Location.TORSO in emptied_before)
    emptied = any(taken.wounds_left.get(vital) == 0 for vital in (Location.HEAD, Location.ABDOMEN))
    steps: list[Step] = []
    if hit.lethal or again or emptied:
        steps = _die(scene, actor)
    else:
        for does, react in WHEN_HURT.items():
            if struck and does in actor.does:
                react(scene, actor, taken.damage)
        if was_awake and not actor.awake:
            scene.note(What.UNCONSCIOUS, actor)

    if was_standing and not actor.standing:
        drop(scene, actor)
        if hit.by and hit.by.fighter.berserk:
            steps.append(CalmDown(hit.by.key))
    elif taken.damage.value and not (actor.npc or actor.condition.dead) and actor.in_danger:
        scene.tempo.alarm = scene.tempo.alarm or f"{actor.name} is in danger"
    return steps


def _take(scene: Scene, actor: Actor, hit: Hit) -> Hurt:
    """Armour and traits; stun off the pool; wounds and surplus stun to the location; one more for over 10 stun."""
    condition, before = actor.condition, dict(actor.condition.wounds)
    protected = Protected(hit.damage) if hit.tick else after_protection(actor, hit.damage, armour=hit.armour)
    damage = protected.damage
    location = hit.location or (random_location(scene) if hit.damage.wounds else None)
    location = location and _reachable(actor, location)

    drained = min(damage.stun, actor.stun_left)
    condition.stun_lost += drained
    overflow, condition.overflow = divmod(condition.overflow + damage.stun - drained, OVERFLOW_PER_WOUND)
    _wound(actor, location or Location.TORSO, damage.wounds + overflow)
    extra = None
    if damage.stun > WOUNDING_STUN and not hit.tick and not protected.spare_armour:
        extra = _reachable(actor, random_location(scene))
        _wound(actor, extra, 1)

    new = {where: now - before.get(where, 0) for where, now in condition.wounds.items() if now != before.get(where)}
    if hit.critical and Does.BLEEDS in actor.does:
        condition.grave |= {where: condition.grave.get(where, 0) + count for where, count in new.items()}
    if hit.by and hit.by is not actor:
        hit.by.fighter.dealt += damage.value
    if scene.fight and actor.fighting and damage.value:
        scene.fight.quiet_rounds = 0

    taken = Hurt(
        actor.who,
        damage,
        location,
        hit.cause,
        dealt=[] if hit.by and hit.by.who.hidden else hit.dealt,
        taken=hit.taken + protected.working,
        overflow=overflow,
        extra=extra,
        stun_left=actor.stun_left,
        wounds_left={where: actor.left(where) for where in new},
    )
    scene.events.append(taken)
    for limb in LIMBS:
        if taken.wounds_left.get(limb) == 0:
            scene.note(What.MAIMED, actor, limb)
    return taken


def knock_down(scene: Scene, actor: Actor) -> None:
    """They lose their next action getting up. Nobody runs away lying down."""
    actor.fighter.prone = True
    if gets_away(actor.fighter.deed):
        actor.fighter.deed = WAIT
    scene.note(What.KNOCKED_DOWN, actor)


def _reachable(actor: Actor, location: Location) -> Location:
    """A hit on a limb that is gone lands on the torso."""
    return location if location in VITALS or actor.left(location) else Location.TORSO


def _wound(actor: Actor, location: Location, wounds: int) -> None:
    wounds = min(wounds, actor.left(location))
    if wounds:
        actor.condition.wounds[location] = actor.condition.wounds.get(location, 0) + wounds


def _die(scene: Scene, actor: Actor) -> list[Step]:
    if scene.rules.confirm_deaths and not actor.npc and not actor.character.copy:
        actor.condition.fainted = True
        actor.review()
        return [ConfirmDeath(actor.key)]
    kill(scene, actor)
    return []


def kill(scene: Scene, actor: Actor) -> None:
    condition = actor.condition
    condition.dead, condition.fainted = True, False
    condition.bleeding, condition.effects = 0, []
    actor.review()
    scene.note(What.DIES, actor)


def spare(scene: Scene, actor: Actor) -> None:
    actor.condition.bleeding = 0
    scene.note(What.SPARED, actor)


def drop(scene: Scene, actor: Actor) -> None:
    """Going down ends a spell, a rage and every psi power."""
    actor.fighter.casting, actor.fighter.berserk, actor.condition.powers = None, False, {}
    waiting = scene.stack_of(actor).steps
    waiting[:] = [step for step in waiting if not (isinstance(step, _CASTING) and step.who == actor.key)]
    scene.tempo.alarm = f"{actor.name} is {actor.state}"


def _faint(scene: Scene, actor: Actor, damage: Damage) -> None:
    """A hit worth more than 5 stun, wounds included, calls for a roll to stay awake."""
    if actor.awake and damage.value > 5:
        check = scene.check(terms(scene, actor, "Physical Endurance"))
        scene.events.append(Rolled(actor.who, check, "to stay conscious"))
        actor.condition.fainted = not check.passed
        actor.review()


def _rage(scene: Scene, actor: Actor, damage: Damage) -> None:
    """The book's "up to 10 stun" would fire on a scratch, so it is read as 10 or more in one round."""
    fighter = actor.fighter
    fighter.hits_taken += 1
    fighter.damage_taken += damage.value
    provoked = fighter.hits_taken > 3 or fighter.damage_taken >= 10
    if provoked and actor.fighting and actor.standing and not fighter.berserk:
        fighter.berserk, fighter.casting = True, None
        scene.note(What.BERSERK, actor)


def _bleed(scene: Scene, actor: Actor, damage: Damage) -> None:
    actor.condition.bleeding += damage.value
    scene.note(What.BLEEDS, actor, amount=actor.condition.bleeding)


WHEN_HURT: dict[Does, Callable[[Scene, Actor, Damage], None]] = {
    Does.FAINTS: _faint,
    Does.RAGES: _rage,
    Does.BLEEDS: _bleed,
}
