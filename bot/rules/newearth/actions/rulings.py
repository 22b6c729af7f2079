"""The EM's hand: harm, healing, the scene and the passing of time. Players may rest themselves."""

from bot.rules.errors import Refused
from bot.rules.names import tidy
from bot.rules.newearth import effects, engine, healing, psi
from bot.rules.newearth.actions import opening, people
from bot.rules.newearth.actions.people import Ref
from bot.rules.newearth.actor import VITALS, Actor
from bot.rules.newearth.campaign import HOUR
from bot.rules.newearth.character import Condition, Status
from bot.rules.newearth.events import What
from bot.rules.newearth.healing import Activity
from bot.rules.newearth.injury import Hit, hurt
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import Damage, Location
from bot.rules.newearth.traits import Does

LONGEST_SUN = 12 * HOUR


def ruled_on(scene: Scene, ref: str) -> Actor:
    """Whom a ruling is about. Only an EM makes one."""
    people.need_em(scene)
    actor = people.present(scene, people.named(scene, ref))
    scene.touch(actor)
    return actor


def damage(
    scene: Scene, ref: str, harm: Damage, location: Location | None = None, cause: str = "", *, armour: bool = True
) -> None:
    actor = ruled_on(scene, ref)
    if not harm.value:
        raise Refused("Give an amount of stun, wounds or both.")
    if actor.condition.dead:
        raise Refused(f"{actor.name} is already dead.")
    scene.queue(actor, hurt(scene, actor, Hit(harm, location, cause and tidy(cause, 100), armour=armour)))


def heal(
    scene: Scene,
    ref: str,
    amount: Damage,
    location: Location | None = None,
    *,
    revive: bool = False,
    restore: bool = False,
) -> None:
    """Reviving leaves 1 wound in each emptied vital location. Restoring makes everything as new, weapons too."""
    actor = ruled_on(scene, ref)
    condition = actor.condition
    if not (amount.value or revive or restore):
        raise Refused("Give an amount of stun or wounds, or choose revive or restore.")
    if condition.dead and not (revive or restore):
        raise Refused(f"{actor.name} is dead. Choose revive or restore to bring them back.")
    if restore:
        condition = actor.condition = actor.character.condition = Condition()
        actor.fighter.injury = 0
    elif revive:
        condition.dead = condition.fainted = False
        condition.wounds |= {vital: actor.body[vital] - 1 for vital in VITALS if not actor.left(vital)}
        condition.grave = {at: min(count, condition.wounds.get(at, 0)) for at, count in condition.grave.items()}
    if revive or restore:
        actor.review()
        scene.note(What.RESTORED if restore else What.REVIVED, actor)
    elif not healing.can_mend(actor, amount, location):
        lost = any(not actor.left(limb) for limb in condition.wounds)
        hint = " To restore a destroyed limb, name it in location." if lost and amount.wounds else ""
        raise Refused(f"That would heal nothing: {actor.name} has no such damage.{hint}")
    if amount.value:
        healing.heal(scene, actor, "", stun=amount.stun, wounds=amount.wounds, at=location)


def set_scene(
    scene: Scene,
    sunlight: bool | None,
    darkness: int | None,
    together: bool | None,
    surprised: str | None,
    *,
    new: bool = False,
) -> None:
    """A new scene starts from plain light, and ends flashbacks and the like."""
    people.need_em(scene)
    world = scene.game.campaign.world
    if new:
        world.sunlight, world.darkness, world.together = False, 0, False
        for actor in _at_hand(scene):
            for status in Status:
                effects.clear(scene, actor, status)
    if sunlight and darkness:
        raise Refused("It can't be both dark and in direct sunlight.")
    if sunlight:
        world.darkness = 0
    if darkness:
        world.sunlight = False
    if sunlight is not None:
        world.sunlight = sunlight
    if darkness is not None:
        world.darkness = darkness
    if together is not None:
        world.together = together
    if surprised:
        opening.surprise(scene, surprised)
    elif _in_real_rounds(scene):
        scene.stir()
    light = "direct sunlight" if world.sunlight else "plain light"
    if world.darkness:
        light = f"darkness, a +{world.darkness} penalty"
    scene.note(What.SCENE, text=light + (", with the party close together" if world.together else ""))


def _in_real_rounds(scene: Scene) -> bool:
    """A practice fight has a world of its own, which the scene and the clock leave alone."""
    return bool(scene.fight and scene.fight.round and not scene.fight.practice)


def _at_hand(scene: Scene) -> list[Actor]:
    everyone = (scene.actor(key) for key in scene.game.characters)
    return [actor for actor in everyone if not actor.character.copy and scene.is_at_hand(actor)]


def pass_time(scene: Scene, seconds: int, activity: Activity = Activity.BUSY, *, new_day: bool = False) -> None:
    """For the whole campaign, bar anyone in a fight. Only the party is out in the sun, and it rests in the shade."""
    people.need_em(scene)
    if _in_real_rounds(scene):
        raise Refused("Time passes in rounds while this fight is on. End it first, with /combat end.")
    if not (seconds or new_day):
        raise Refused("Say how long: minutes, hours or days. Or start a new day.")
    party = scene.rosters.party()
    living = [actor for actor in _at_hand(scene) if not actor.condition.dead]
    in_the_sun = scene.game.campaign.world.sunlight and activity not in (Activity.REST, Activity.LIGHT)
    if in_the_sun and seconds > LONGEST_SUN and any(Does.SUNBURNS in actor.does for actor in scene.party()):
        raise Refused(
            "The scene is still direct sunlight, which would burn for all that time. Change it with /em scene."
        )
    for caster in scene.party():  # Before anyone's time passes, since a shield covers them all.
        engine.finish_spell(scene, caster)
    if seconds:
        scene.note(What.TIME_PASSES, amount=seconds)
    for actor in living:
        if actor.key in party:
            _spend_time(scene, actor, seconds, activity)
            scene.queue(actor, effects.sunburn(scene, actor, seconds) if in_the_sun else [])
        elif not actor.condition.bleeding:
            told = len(scene.events)  # What becomes of those off stage is not announced.
            _spend_time(scene, actor, seconds, activity)
            del scene.events[told:]
    effects.advance_clock(scene, seconds, new_day=new_day)


def rest(scene: Scene, character: Ref, hours: int, activity: Activity) -> None:
    actor = people.present(scene, people.character(scene, character))
    if actor.fighting or actor.condition.dead:
        raise Refused(f"{actor.name} can't rest: {'dead' if actor.condition.dead else 'still in a fight'}.")
    if actor.character.stack.steps and not actor.awake:
        raise Refused(f"{actor.name}'s fate is in the EM's hands. Rest once that is settled.")
    _spend_time(scene, actor, hours * HOUR, activity, always_tell=True)


def _spend_time(scene: Scene, actor: Actor, seconds: int, activity: Activity, *, always_tell: bool = False) -> None:
    engine.finish_spell(scene, actor)
    condition = actor.condition
    if condition.bleeding:
        raise Refused(f"{actor.name} is bleeding and would die. Stop it first: /act first aid, a spell or /em heal.")
    hurting = condition.stun_lost or condition.wounds or condition.fainted
    if always_tell or (seconds >= HOUR and hurting and healing.hourly_rate(actor, activity)):
        healing.recover(scene, actor, seconds // HOUR, activity)
    effects.wear_off(scene, actor, seconds)
    if seconds:
        psi.let_all_drop(scene, actor)
