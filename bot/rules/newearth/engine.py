"""The one way in. An action changes the game or queues steps; play then runs until someone must choose."""

from collections.abc import Callable
from typing import Concatenate

from bot.rules.newearth import magic, questions, rounds
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.attacks import roll_to_hit
from bot.rules.newearth.fight import Fight
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.steps import (
    Attack,
    AwaitResolve,
    CalmDown,
    ChooseParts,
    CloseRound,
    Declaring,
    OfferBoost,
    OfferSwap,
    OpenRound,
    Question,
    Settle,
    Stack,
    Step,
    Turn,
)
from bot.rules.newearth.turns import calm_down, take_turn

type Action[**P, T] = Callable[Concatenate[Scene, P], T]


def play[**P, T](scene: Scene, action: Action[P, T], /, *args: P.args, **options: P.kwargs) -> T:
    """Changes the scene's game in place and leaves what happened in `scene.events`. After a refusal, save nothing."""
    asked_before = scene.fight.stack.top if scene.fight else None
    result = action(scene, *args, **options)
    _play_outside(scene)
    if scene.in_fight and scene.fight:
        _play_fight(scene, scene.fight, asked_before)
    return result


def _play_outside(scene: Scene) -> None:
    for actor in scene.outsiders():
        top = actor.character.stack.top
        if isinstance(top, Question) and actor not in scene.asking and len(questions.choices(scene, top).options) == 1:
            scene.asking.append(actor)  # The action has left them nothing to choose.
    for actor in scene.asking:
        stack = actor.character.stack
        _run(scene, stack)
        stack.ticket = next(scene.game.ids) if stack.steps else 0


def _play_fight(scene: Scene, fight: Fight, asked_before: Step | None) -> None:
    """A question that is still open keeps its ticket, so its buttons go on working."""
    if isinstance(fight.stack.top, Declaring | AwaitResolve) and rounds.is_decided(scene):
        rounds.finish(scene)
    _run(scene, fight.stack)
    if fight.stack.top is not asked_before:
        fight.stack.ticket = next(scene.game.ids)
    if scene.fight:  # One that has just ended has closed its own story.
        scene.record(fight)


def finish_spell(scene: Scene, actor: Actor) -> None:
    """Outside a fight, someone who moves on to something else takes the default for a spell's open choices."""
    stack = actor.character.stack
    while isinstance(question := stack.top, OfferBoost | ChooseParts | OfferSwap):
        take_default(scene, stack, question)
        _run(scene, stack)


def give_answer(scene: Scene, stack: Stack, question: Question, choice: str) -> None:
    """Replaces the question on top of the stack with what follows from the choice."""
    stack.steps.pop()
    stack.push(questions.answer(scene, question, choice))


def take_default(scene: Scene, stack: Stack, question: Question) -> None:
    give_answer(scene, stack, question, questions.choices(scene, question).default)


def _run(scene: Scene, stack: Stack) -> None:
    steps = stack.steps
    while steps:
        step = steps.pop()
        following = _follow(scene, step)
        if following is None:
            steps.append(step)
            return
        if following:
            steps.extend(reversed(following))


def _follow(scene: Scene, step: Step) -> list[Step] | None:
    """The steps that come of this one, or None if it must wait."""
    match step:
        case Turn():
            return take_turn(scene, scene.fighters[step.who])
        case Attack():
            return roll_to_hit(scene, step)
        case Declaring():
            following = rounds.gather_declarations(scene)
            return None if following == [step] and step.waiting else following
        case CloseRound():
            return rounds.close_round(scene)
        case OpenRound():
            return rounds.open_round(scene)
        case AwaitResolve():
            return rounds.resolve(scene) if scene.tempo.hurried else None
        case CalmDown():
            calm_down(scene, scene.fighters[step.who])
            return []
        case Settle():
            return magic.settle(scene, scene.actor(step.who), step.casting)
        case _:
            return _ask(scene, step)


def _ask(scene: Scene, question: Question) -> list[Step] | None:
    open_to = questions.choices(scene, question)
    absent = open_to.asked is not None and open_to.asked.fighter.away
    if len(open_to.options) == 1 or open_to.standing_order or absent or scene.tempo.hurried:
        return questions.answer(scene, question, open_to.default)
    return None
