"""Moving a fight along: answers, Resolve, playing on unattended, the timer and the end."""

from bot.rules.errors import Refused
from bot.rules.newearth import engine, orders, questions, rounds
from bot.rules.newearth.actions import lineup, people
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.deeds import WAIT
from bot.rules.newearth.events import What
from bot.rules.newearth.fight import Fight
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.steps import AwaitResolve, Declaring, OfferStabilise, Question

MOVED_ON = "Play has moved on. /combat status shows where the fight stands."


def need_fight(scene: Scene, fight_id: int) -> None:
    if scene.fight is None or scene.fight.id != fight_id:
        raise Refused("That fight is over.")


def need_lobby(scene: Scene, fight_id: int) -> None:
    need_fight(scene, fight_id)
    if scene.here.round:
        raise Refused("The fight has begun. Come in with /combat join.")


def need_round(scene: Scene, round_id: int) -> None:
    if scene.fight is None or scene.fight.round_id != round_id:
        raise Refused("That round is over. /combat status shows where the fight stands.")


def need_turn(scene: Scene, round_id: int, ticket: int) -> None:
    """A tracker from earlier in the round will do, unless a doubled press could fall to a second character."""
    need_round(scene, round_id)
    by_hand = [each for each in scene.fighters.values() if each.npc and not each.character.orders.repeat]
    if len(people.own_fighters(scene) + (by_hand if scene.runs_fight else [])) > 1:
        need_ticket(scene, ticket)


def need_ticket(scene: Scene, ticket: int) -> None:
    if scene.fight is None or scene.fight.stack.ticket != ticket:
        raise Refused(MOVED_ON)


def reply(scene: Scene, ticket: int, character: int, choice: str) -> None:
    """Answers the open question: the fight's, or with `character` one of their own."""
    actor = scene.actor(character) if character else None
    stack = actor.character.stack if actor else scene.fight.stack if scene.fight else None
    if stack is None or stack.ticket != ticket or not isinstance(question := stack.top, Question):
        raise Refused("That has already been answered." if actor else MOVED_ON)
    open_to = questions.choices(scene, question)
    if open_to.asked is None:
        (people.need_em if actor else people.need_runner)(scene)
    else:
        people.character(scene, open_to.asked.key)
    if choice not in open_to.options:
        raise Refused("That is no longer possible. /combat status shows the choices.")
    stack.steps.pop()
    if actor:
        scene.asking.append(actor)
    else:
        scene.stir()
    stack.push(questions.answer(scene, question, choice))


def awaited(scene: Scene) -> list[Actor]:
    top = scene.here.stack.top
    return [scene.fighters[key] for key in top.waiting] if isinstance(top, Declaring) else []


def advance(scene: Scene) -> None:
    """Resolves the round, or gives the default for whoever is holding it up."""
    people.need_runner(scene)
    stack = scene.stir().stack
    if (top := stack.top) is None:
        lineup.begin(scene)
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
        lineup.begin(scene)
    scene.auto_rounds = most_rounds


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
    fight.stirred, scene.impatient = False, True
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
