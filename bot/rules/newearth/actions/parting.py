"""A user who is erasing their data leaves a fight, which goes on without them."""

from bot.rules.newearth import rounds
from bot.rules.newearth.actions import lineup
from bot.rules.newearth.scene import Scene
from bot.rules.roster import NPCS


def part(scene: Scene) -> None:
    """Their practice fight passes to another player in it. With none, it ends."""
    fight = scene.game.fights[scene.game.channel]
    scene.seat(fight)  # An ambush is hidden from one who is no longer its EM.
    for actor in [actor for actor in scene.fighters.values() if actor.character.owner == scene.user]:
        lineup.take_out(scene, actor)
    if fight.starter != scene.user:
        return
    fight.starter = NPCS
    if fight.practice:
        scene.stir()
        if players := [actor.character.owner for actor in scene.fighters.values() if not actor.npc]:
            fight.starter = players[0]
        else:
            rounds.finish(scene)
