"""Who is free to come into a fight, as themselves or as a copy, and under what name."""

from bot.rules.errors import Refused
from bot.rules.names import LONGEST_NAME, fold, match
from bot.rules.newearth.actions import people
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.character import NPC_ORDERS, Character, Orders
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import Sheet
from bot.rules.newearth.steps import ConfirmDeath
from bot.rules.roster import NPCS


def can_come(scene: Scene, actor: Actor) -> bool:
    dying = isinstance(actor.character.stack.top, ConfirmDeath) and not actor.awake
    return scene.is_free(actor) and not (actor.condition.dead or dying)


def available(scene: Scene, actor: Actor) -> int:
    """Their key, if they can come. Otherwise the refusal says why not."""
    if actor.fighting:
        raise Refused(f"{actor.name} is already in this fight.")
    if people.present(scene, actor).condition.dead:
        raise Refused(f"{actor.name} is dead. Only the EM can change that, with /em heal.")
    if not can_come(scene, actor):
        raise Refused(f"{actor.name}'s fate is in the EM's hands. Join once that is settled.")
    return actor.key


def copy_of(scene: Scene, owner: int, sheet: Sheet, original: Character | None = None) -> int:
    """The key of a new character, unhurt, that lasts as long as the fight."""
    usual = NPC_ORDERS if owner == NPCS else Orders()
    key = next(scene.game.ids)
    scene.game.characters[key] = Character(owner, sheet, orders=original.orders if original else usual, copy=True)
    return key


def names(scene: Scene) -> list[str]:
    return [actor.name for actor in scene.fighters.values()]


def numbered_name(scene: Scene, base: str, *, always: bool = False) -> str:
    """A number is never given twice in a fight. Someone here with the bare name counts as the first."""
    given, taken = scene.here.numbered, names(scene)
    clashes = match(base, taken)
    if not (always or clashes or fold(base) in given):
        return base
    number = given.get(fold(base), 1 if clashes else 0)
    while True:
        number += 1
        suffix = f" {number}"
        name = base[: LONGEST_NAME - len(suffix)] + suffix
        if not match(name, taken):
            given[fold(base)] = number
            return name
