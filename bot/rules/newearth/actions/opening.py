"""From the lobby to round 1: springing an ambush, surprise and initiative."""

from bot.rules.errors import Refused
from bot.rules.names import find
from bot.rules.newearth import rounds
from bot.rules.newearth.actions import lineup, newcomers, people
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.checks import percentile
from bot.rules.newearth.events import Chanced, What
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.steps import OpenRound


def begin(scene: Scene, surprised: str | None = None) -> None:
    people.need_runner(scene)
    fight = scene.stir()
    if fight.round:
        raise Refused("The fight has already begun.")
    if fight.stack.steps:
        raise Refused("Someone's fate is still in the EM's hands. Settle that first, or spare them with /combat next.")
    if fight.secret and not fight.fighters:
        raise Refused("Add a foe first, with the button or /combat add.")
    reveal(scene)
    if len(scene.sides_standing()) < 2:
        raise Refused("A fight needs two sides. Players press Join, and foes come in with /combat add.")
    if surprised:
        surprise(scene, surprised)
    rounds.roll_initiative(scene, list(scene.fighters.values()))
    for actor in scene.fighters.values():
        if actor.side == fight.surprised and actor.standing:
            _spring(scene, actor)
        for name, trait in actor.traits.known.items():
            if trait.reminder and not actor.npc:
                scene.note(What.REMINDER, actor, f"{name}: {trait.reminder}")
    fight.stack.push([OpenRound()])


def reveal(scene: Scene) -> None:
    """An ambush brings in the whole party, unless the EM chose who comes."""
    fight = scene.here
    if not fight.secret:
        return
    invited = fight.invited
    fight.secret, fight.invited = False, []
    fight.story = []  # How it was set up stays secret.
    for key in invited:
        if key in scene.game.characters and newcomers.can_come(scene, scene.actor(key)):
            lineup.join(scene, key)
    if not invited:
        lineup.bring_party(scene)


def surprise(scene: Scene, side: str) -> None:
    if scene.stir().round:
        raise Refused("Surprise is for the first round, so set it before Begin.")
    scene.here.surprised = find(side, {each: each for each in lineup.sides(scene)} | {"Nobody": ""}, "side")


def _spring(scene: Scene, actor: Actor) -> None:
    """The surprised lose the first round and cannot defend in it."""
    for name, trait in actor.traits.known.items():
        if trait.avoids_surprise:
            natural = percentile(scene.dice)
            if not actor.who.hidden:
                outcome = "sees it coming" if natural < trait.avoids_surprise else "notices nothing"
                scene.events.append(Chanced(actor.who, name, trait.avoids_surprise, natural, outcome))
            if natural < trait.avoids_surprise:
                return
    actor.fighter.surprised = True
    scene.note(What.SURPRISED, actor)
