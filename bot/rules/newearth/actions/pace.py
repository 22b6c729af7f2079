"""Moving a fight along: answers, Resolve, playing on unattended, the timer and the end."""

from bot.rules.errors import Refused
from bot.rules.newearth import engine, orders, questions, rounds
from bot.rules.newearth.actions import opening, people
from bot.rules.newearth.actions.freshness import MOVED_ON
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.deeds import WAIT
from bot.rules.newearth.events import What
from bot.rules.newearth.fight import Fight
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.steps import AwaitResolve, Declaring, OfferStabilise, Question


def reply(scene: Scene, ticket: int, character: int, choice: str) -> None:
    """Answers the open question: the fight's, or with `character` one of their own."""
    outsider = scene.actor(character) if character else None
    holder = outsider.character if outsider else scene.fight
    question = holder.stack.top if holder and holder.stack.ticket == ticket else None
    if holder is None or not isinstance(question, Question):
        raise Refused("That has already been answered." if outsider else MOVED_ON)
    open_to = questions.choices(scene, question)
    if open_to.asked:
        people.character(scene, open_to.asked.key)  # Refuses whoever may not act for them.
    elif outsider:
        people.need_em(scene)
    else:
        people.need_runner(scene)
    if choice not in open_to.options:
        raise Refused("That is no longer possible. /combat status shows the choices.")
    if outsider:
        scene.asking.append(outsider)
    else:
        scene.stir()
    engine.give_answer(scene, holder.stack, question, choice)


def awaited(scene: Scene) -> list[Actor]:
    top = scene.here.stack.top
    return [scene.fighters[key] for key in top.waiting] if isinstance(top, Declaring) else []


def advance(scene: Scene) -> None:
    """Resolves the round, or gives the default for whoever is holding it up."""
    people.need_runner(scene)
    stack = scene.stir().stack
    if (top := stack.top) is None:
        opening.begin(scene)
    elif isinstance(top, AwaitResolve):
        stack.steps.pop()
        stack.push(rounds.resolve(scene))
    elif isinstance(top, Question):
        engine.take_default(scene, stack, top)
    else:
        for actor in awaited(scene):
            fallback = orders.own_choice(scene, actor) if actor.npc else WAIT
            actor.fighter.deed, actor.fighter.by_orders = orders.again(scene, actor) or fallback, True


def auto(scene: Scene, most_rounds: int) -> None:
    people.need_runner(scene)
    if not scene.stir().round:
        opening.begin(scene)
    scene.tempo.auto_rounds = most_rounds


def set_timer(scene: Scene, seconds: int) -> None:
    people.need_runner(scene)
    scene.here.timer, scene.here.deadline = seconds, None
    scene.stir()
    if not seconds:
        for fighter in scene.here.fighters:
            fighter.away = False


def is_due(fight: Fight | None, now: int) -> bool:
    return fight is not None and fight.deadline is not None and fight.deadline <= now


def expire(scene: Scene) -> None:
    """The deadline: defaults finish the round. If nobody has acted since the last one, the timer pauses instead."""
    fight = scene.stir()
    if not fight.stirred:
        pause(scene)
        return
    fight.stirred, scene.tempo.overdue = False, True
    for actor in awaited(scene):
        actor.fighter.away = True
        scene.note(What.AWAY, actor)


def pause(scene: Scene) -> None:
    scene.stir().deadline = None


def end(scene: Scene) -> None:
    people.need_runner(scene)
    stack = scene.stir().stack
    bleeding = any(actor.condition.bleeding and not actor.character.copy for actor in scene.fighters.values())
    if not (bleeding and scene.here.round):
        rounds.finish(scene)
    elif not isinstance(stack.top, OfferStabilise):
        stack.push([OfferStabilise()])
