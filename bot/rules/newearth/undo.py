"""Taking back an action: the fight and the characters' condition, but never an edit to a sheet."""

from msgspec import Struct

from bot.rules.errors import Refused
from bot.rules.newearth.actions import people
from bot.rules.newearth.campaign import World
from bot.rules.newearth.character import Character
from bot.rules.newearth.events import What
from bot.rules.newearth.fight import Fight
from bot.rules.newearth.scene import Scene


class Snapshot(Struct):
    """What one action replaced. Characters and the world are kept as (before, after), with None for absent."""

    said: str
    fight: Fight | None
    characters: dict[int, tuple[Character | None, Character | None]]
    world: tuple[World, World] | None


def played(character: Character | None) -> object:
    """The part of a character that undo covers."""
    return character and (character.condition, character.fight, character.stack.steps)


def undo(scene: Scene, snapshot: Snapshot | None) -> None:
    """Old buttons stay dead: whatever is asked again gets a new ticket."""
    if not (snapshot and _is_own_practice(scene, snapshot)):
        people.need_em(scene)
    if snapshot is None:
        raise Refused("There is nothing to undo in this channel.")
    game, was_fighting = scene.game, scene.fight
    for key, (before, after) in snapshot.characters.items():
        _restore_character(scene, key, before, after)
    if snapshot.world:
        _restore_world(game.campaign.world, *snapshot.world)

    if fight := snapshot.fight:
        if any(fighter.key not in game.characters for fighter in fight.fighters):
            raise Refused("That can't be undone: someone who was in the fight has since been deleted.")
        game.fights[game.channel] = fight
        fight.round_id, fight.stack.ticket = next(game.ids), next(game.ids)
        fight.deadline = game.now + fight.timer if fight.timer and fight.round else None
    else:
        game.fights.pop(game.channel, None)
        scene.ended = was_fighting
    scene.rewind(fight)
    scene.asking = [
        scene.actor(key) for key in snapshot.characters if key in game.characters and game.characters[key].stack.steps
    ]
    scene.note(What.UNDONE, text=snapshot.said)


def _is_own_practice(scene: Scene, snapshot: Snapshot) -> bool:
    """Whoever runs a practice fight may take back what touched nothing else."""
    if not (scene.fight and scene.runs_fight and snapshot.fight and snapshot.fight.id == scene.fight.id):
        return False
    return not snapshot.world and all(each.copy for pair in snapshot.characters.values() for each in pair if each)


def _restore_world(now: World, before: World, after: World) -> None:
    """Only what the action changed, since other channels share the world."""
    if _light(before) != _light(after):
        if _light(now) != _light(after):
            raise Refused("That can't be undone: the light has since changed in another channel.")
        now.sunlight, now.darkness = _light(before)
    if before.together != after.together:
        now.together = before.together
    now.clock -= after.clock - before.clock


def _light(world: World) -> tuple[bool, int]:
    return world.sunlight, world.darkness


def _restore_character(scene: Scene, key: int, before: Character | None, after: Character | None) -> None:
    """Copies come and go with their fight. A stored character is never made or deleted by undo."""
    characters = scene.game.characters
    now = characters.get(key)
    if now is None:
        if before and before.copy and after is None:
            characters[key] = before
    elif after and played(now) != played(after):
        raise Refused(f"That can't be undone: {now.sheet.name} has since changed in another channel.")
    elif before:
        now.condition, now.fight, now.stack = before.condition, before.fight, before.stack
    elif now.copy:
        del characters[key]
    else:
        now.fight = None
