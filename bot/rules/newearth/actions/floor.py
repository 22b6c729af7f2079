"""Who has the floor: whose turn it is to declare, and taking down what they say."""

from msgspec import Struct

from bot.rules.errors import Refused
from bot.rules.newearth import turns
from bot.rules.newearth.actions import pace, people
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.character import Status
from bot.rules.newearth.deeds import WAIT, Deed, gets_away
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.steps import AwaitResolve, Declaring


class Declared(Struct, frozen=True):
    actor: Actor
    deed: Deed


def next_up(scene: Scene) -> Actor | None:
    """Whom a press on the tracker is for: the user's own, or for whoever runs the fight an NPC that is awaited."""
    npcs = [actor for actor in pace.awaited(scene) if actor.npc and scene.runs_fight]
    return next(iter(npcs + people.own_fighters(scene)), None)


def need_next_up(scene: Scene) -> Actor:
    if (actor := next_up(scene)) is None:
        hint = "To direct an NPC, press More." if scene.runs_fight else "Come in with /combat join."
        raise Refused(f"You have no character in this fight. {hint}")
    return people.able(scene, actor.key)


def need_open_turn(scene: Scene, actor: Actor) -> None:
    fight, fighter = scene.here, actor.fighter
    if not fight.round:
        raise Refused("The fight has not begun. Declare once Begin has been pressed.")
    if not isinstance(fight.stack.top, Declaring | AwaitResolve):
        raise Refused("This round is being resolved. Declare when the next one opens.")
    committed = fighter.announced and not (fighter.by_orders or actor.npc or scene.is_em)
    for stuck, why in (
        (fighter.late, "has just arrived, and acts from the next round"),
        (fighter.surprised, "is surprised, and loses this round"),
        (fighter.prone, "spends this round getting up"),
        (fighter.berserk, "is berserk, and attacks without being told"),
        (committed, "has already declared this round. The EM can take that back with /undo"),
    ):
        if stuck:
            raise Refused(f"{actor.name} {why}.")


def declare(scene: Scene, actor: Actor, deed: Deed) -> Declared:
    need_open_turn(scene, actor)
    if actor.has(Status.IMMOBILISED) and deed != WAIT and not gets_away(deed):
        raise Refused(f"{actor.name} is immobilised, and can only wait or try to get away.")
    fight, fighter = scene.stir(), actor.fighter
    fighter.deed, fighter.by_orders = deed, False
    if fighter.announced or isinstance(fight.stack.top, AwaitResolve):
        turns.announce(actor)
    if isinstance(fight.stack.top, AwaitResolve) and not actor.npc and fight.resolves_itself:
        fight.stack.steps[-1] = Declaring()  # Which finds that everyone has declared, and plays the round.
    return Declared(actor, deed)
