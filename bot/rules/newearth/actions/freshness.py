"""A control outlives the moment that it was made for. These refuse one that is pressed too late."""

from bot.rules.errors import Refused
from bot.rules.newearth.actions import people
from bot.rules.newearth.scene import Scene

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
    by_hand = [each for each in scene.fighters.values() if each.npc and not each.plays_itself]
    if len(people.own_fighters(scene) + (by_hand if scene.runs_fight else [])) > 1:
        need_ticket(scene, ticket)


def need_ticket(scene: Scene, ticket: int) -> None:
    if scene.fight is None or scene.fight.stack.ticket != ticket:
        raise Refused(MOVED_ON)
