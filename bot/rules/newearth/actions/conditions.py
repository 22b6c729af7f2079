"""The EM sets a condition or clears one: a state that the rules define, or an effect with any name."""

from enum import StrEnum, auto

from bot.rules.errors import Refused
from bot.rules.names import match, misspelling, tidy
from bot.rules.newearth import effects, healing
from bot.rules.newearth.actions.rulings import ruled_on
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.character import Effect, Status
from bot.rules.newearth.events import What
from bot.rules.newearth.injury import drop, kill, knock_down
from bot.rules.newearth.scene import Scene


class State(StrEnum):
    """Each is a field of its own on the fighter or their condition, where a `Status` is an effect."""

    BERSERK = auto()
    PRONE = auto()
    SURPRISED = auto()
    RATTLED = auto()
    UNCONSCIOUS = auto()
    BLEEDING = auto()
    DEAD = auto()


CONDITIONS = (*Status, *State)
_IN_A_FIGHT = (State.BERSERK, State.PRONE, State.SURPRISED, State.RATTLED)


def set_condition(
    scene: Scene, ref: str, name: str, modifier: int = 0, seconds: int | None = None, *, clear: bool = False
) -> None:
    actor = ruled_on(scene, ref)
    name = match(name, CONDITIONS) or tidy(name)
    if isinstance(name, State):
        _need_changeable(actor, name, modifier, seconds)
        if clear:
            _clear_state(scene, actor, name)
        else:
            _set_state(scene, actor, name, modifier)
    elif clear:
        _clear_effect(scene, actor, name)
    else:
        _set_effect(scene, actor, Effect(str(name), seconds, modifier))


def _set_effect(scene: Scene, actor: Actor, effect: Effect) -> None:
    """With no modifier, a misspelt condition would silently do nothing."""
    if not effect.modifier and effect.name not in CONDITIONS and (meant := misspelling(effect.name, CONDITIONS)):
        raise Refused(f"Did you mean {meant}? For a condition of your own, give it a modifier or another name.")
    effects.affect(scene, actor, effect)


def _clear_effect(scene: Scene, actor: Actor, name: str) -> None:
    if not effects.clear(scene, actor, name):
        has = ", ".join(effect.name for effect in actor.condition.effects) or "none"
        raise Refused(f"{actor.name} has no condition called “{name}”. Theirs: {has}.")


def _need_changeable(actor: Actor, state: State, modifier: int, seconds: int | None) -> None:
    if seconds or (modifier and state is not State.BLEEDING):
        raise Refused(f"The rules say what {state} does and how long it lasts. Leave out the modifier and the time.")
    if actor.condition.dead:
        raise Refused(f"{actor.name} is dead. Bring them back with /em heal.")
    if state in _IN_A_FIGHT and not (actor.fighting and actor.standing):
        raise Refused(f"Only someone standing in a fight can be {state}.")


def _set_state(scene: Scene, actor: Actor, state: State, modifier: int) -> None:
    match state:
        case State.BERSERK:
            actor.fighter.berserk = True
        case State.SURPRISED:
            actor.fighter.surprised = True
        case State.RATTLED:
            actor.fighter.rattled = True
        case State.PRONE:
            knock_down(scene, actor)
        case State.UNCONSCIOUS:
            actor.condition.fainted = True
            actor.review()
            scene.note(What.UNCONSCIOUS, actor)
            drop(scene, actor)
        case State.BLEEDING:
            if modifier < 1:
                raise Refused("Give the stun lost each round as the modifier.")
            actor.condition.bleeding = modifier
            scene.note(What.BLEEDS, actor, amount=modifier)
        case State.DEAD:
            kill(scene, actor)
            drop(scene, actor)
    if state in (State.BERSERK, State.SURPRISED, State.RATTLED):  # The others have announced themselves.
        scene.note(What.AFFECTED, actor, state.value)


def _clear_state(scene: Scene, actor: Actor, state: State) -> None:
    match state:
        case State.BERSERK:
            actor.fighter.berserk = False
        case State.SURPRISED:
            actor.fighter.surprised = False
        case State.RATTLED:
            actor.fighter.rattled = False
        case State.PRONE:
            actor.fighter.prone = False
        case State.UNCONSCIOUS | State.DEAD:
            if not actor.condition.fainted:
                raise Refused(f"{actor.name} has not fainted. Wounds that keep someone under are mended with /em heal.")
            healing.wake(scene, actor)
        case State.BLEEDING:
            if not actor.condition.bleeding:
                raise Refused(f"{actor.name} is not bleeding.")
            healing.staunch(scene, actor)
    if state in _IN_A_FIGHT:
        scene.note(What.CLEARED, actor, state.value)
