"""The EM's hand: harm, healing, conditions, the scene and the passing of time. Players may rest themselves."""

from bot.rules.errors import Refused
from bot.rules.names import match, misspelling, tidy
from bot.rules.newearth import effects, healing, psi
from bot.rules.newearth.actions import lineup, people
from bot.rules.newearth.actions.people import Ref
from bot.rules.newearth.actor import VITALS, Actor
from bot.rules.newearth.campaign import HOUR
from bot.rules.newearth.character import Condition, Effect, Status
from bot.rules.newearth.events import What
from bot.rules.newearth.healing import Activity
from bot.rules.newearth.injury import Hit, drop, hurt, kill, knock_down
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import Damage, Location
from bot.rules.newearth.traits import Does

LONGEST_SUN = 12 * HOUR
FIGHTING_STATES = ("berserk", "prone", "surprised", "rattled")
CONDITIONS = (*Status, *FIGHTING_STATES, "unconscious", "bleeding", "dead")


def _subject(scene: Scene, ref: str) -> Actor:
    people.need_em(scene)
    actor = people.present(scene, people.named(scene, ref))
    scene.queue(actor, [])
    return actor


def damage(
    scene: Scene, ref: str, harm: Damage, location: Location | None = None, cause: str = "", *, armour: bool = True
) -> None:
    actor = _subject(scene, ref)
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
    actor = _subject(scene, ref)
    condition = actor.condition
    if not (amount.value or revive or restore):
        raise Refused("Give an amount of stun or wounds, or choose revive or restore.")
    if condition.dead and not (revive or restore):
        raise Refused(f"{actor.name} is dead. Choose revive or restore to bring them back.")
    if restore:
        for field in Condition.__struct_fields__:
            setattr(condition, field, getattr(Condition(), field))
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


def set_condition(
    scene: Scene, ref: str, name: str, modifier: int = 0, seconds: int | None = None, *, clear: bool = False
) -> None:
    actor = _subject(scene, ref)
    name, fighter = match(name, CONDITIONS) or tidy(name), actor.fighter
    if name not in (*FIGHTING_STATES, "unconscious", "bleeding", "dead"):
        if not (clear or modifier or name in CONDITIONS) and (meant := misspelling(name, CONDITIONS)):
            raise Refused(f"Did you mean {meant}? For a condition of your own, give it a modifier or another name.")
        if not clear:
            effects.affect(scene, actor, Effect(str(name), seconds, modifier))
        elif not effects.clear(scene, actor, name):
            has = ", ".join(effect.name for effect in actor.condition.effects) or "none"
            raise Refused(f"{actor.name} has no condition called “{name}”. Theirs: {has}.")
        return
    if seconds or (modifier and name != "bleeding"):
        raise Refused(f"The rules say what {name} does and how long it lasts. Leave out the modifier and the time.")
    if actor.condition.dead:
        raise Refused(f"{actor.name} is dead. Bring them back with /em heal.")
    if name in FIGHTING_STATES:
        if not (actor.fighting and actor.standing):
            raise Refused(f"Only someone standing in a fight can be {name}.")
        if name == "prone" and not clear:
            knock_down(scene, actor)
        else:
            setattr(fighter, name, not clear)
            scene.note(What.CLEARED if clear else What.AFFECTED, actor, name)
    elif name == "bleeding":
        _bleed(scene, actor, 0 if clear else modifier, clear=clear)
    elif clear:
        if not actor.condition.fainted:
            raise Refused(f"{actor.name} has not fainted. Wounds that keep someone under are mended with /em heal.")
        healing.wake(scene, actor)
    else:
        if name == "dead":
            kill(scene, actor)
        else:
            actor.condition.fainted = True
            actor.review()
            scene.note(What.UNCONSCIOUS, actor)
        drop(scene, actor)


def _bleed(scene: Scene, actor: Actor, stun: int, *, clear: bool) -> None:
    if clear and not actor.condition.bleeding:
        raise Refused(f"{actor.name} is not bleeding.")
    if clear:
        healing.staunch(scene, actor)
    elif stun < 1:
        raise Refused("Give the stun lost each round as the modifier.")
    else:
        actor.condition.bleeding = stun
        scene.note(What.BLEEDS, actor, amount=stun)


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
    if sunlight is not None:
        world.sunlight, world.darkness = sunlight, 0 if sunlight else world.darkness
    if darkness is not None:
        world.darkness, world.sunlight = darkness, world.sunlight and not darkness
    if together is not None:
        world.together = together
    if surprised:
        lineup.surprise(scene, surprised)
    elif scene.fight and scene.fight.round and not scene.fight.practice:
        scene.stir()
    light = "direct sunlight" if world.sunlight else "plain light"
    if world.darkness:
        light = f"darkness, a +{world.darkness} penalty"
    scene.note(What.SCENE, text=light + (", with the party close together" if world.together else ""))


def _at_hand(scene: Scene) -> list[Actor]:
    everyone = (scene.actor(key) for key in scene.game.characters)
    return [actor for actor in everyone if not actor.character.copy and (actor.fighting or scene.is_free(actor))]


def pass_time(scene: Scene, seconds: int, activity: Activity = Activity.BUSY, *, new_day: bool = False) -> None:
    """For the whole campaign, bar anyone in a fight. Only the party is out in the sun, and it rests in the shade."""
    people.need_em(scene)
    if scene.fight and scene.fight.round and not scene.fight.practice:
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
    condition = actor.condition
    if condition.bleeding:
        raise Refused(f"{actor.name} is bleeding and would die. Stop it first: /act first aid, a spell or /em heal.")
    hurting = condition.stun_lost or condition.wounds or condition.fainted
    if always_tell or (seconds >= HOUR and hurting and healing.hourly_rate(actor, activity)):
        healing.recover(scene, actor, seconds // HOUR, activity)
    effects.wear_off(scene, actor, seconds)
    if seconds:
        psi.let_all_drop(scene, actor)
