"""Finding the character that a user means, and who may act for whom."""

from collections.abc import Iterable
from functools import partial

from bot.rules.errors import Refused
from bot.rules.names import find, fold
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.scene import Scene
from bot.rules.roster import NPCS

type Ref = str | int | None  # A name that was typed, a key from a button, or neither.


def need_em(scene: Scene) -> None:
    if not scene.is_em:
        none = " There is none here yet: anyone with Manage Server can name one, or themselves, with /campaign em."
        raise Refused(f"Only the EM can do that.{'' if scene.game.campaign.ems else none}")


def need_runner(scene: Scene) -> None:
    if not scene.here.practice:
        need_em(scene)
    elif not scene.runs_fight:
        raise Refused("Only whoever started this practice fight, or an EM, can do that.")


def may_control(scene: Scene, actor: Actor) -> bool:
    return actor.character.owner == scene.user or scene.is_em or (actor.npc and actor.fighting and scene.runs_fight)


def stored_names(scene: Scene, *, others: bool = False) -> dict[str, int]:
    """The user's own; with `others`, every player's; for an EM, everyone's. A player may have taken an NPC's name."""
    names = scene.rosters.players() if others or scene.is_em else scene.rosters.owned(scene.user)
    if not scene.is_em:
        return names
    taken = set(map(fold, names))
    return names | {
        f"{name} (NPC)" if fold(name) in taken else name: key for name, key in scene.rosters.owned(NPCS).items()
    }


def _with_fighters(fighters: Iterable[Actor], stored: dict[str, int]) -> dict[str, int]:
    """In a practice fight, a name means the copy."""
    names = {actor.name: actor.key for actor in fighters}
    return names | {name: key for name, key in stored.items() if name not in names}


def controlled(scene: Scene) -> dict[str, int]:
    mine = (actor for actor in scene.fighters.values() if may_control(scene, actor))
    return _with_fighters(mine, stored_names(scene))


def visible(scene: Scene) -> dict[str, int]:
    """Every name that this user may know."""
    return _with_fighters(scene.fighters.values(), stored_names(scene, others=True))


def named(scene: Scene, ref: str | int) -> Actor:
    return scene.actor(ref if isinstance(ref, int) else find(ref, visible(scene), "character"))


def fighter(scene: Scene, ref: str | int) -> Actor:
    if isinstance(ref, str):
        ref = find(ref, {actor.name: actor.key for actor in scene.fighters.values()}, "combatant")
    if ref not in scene.fighters:
        raise Refused("They are no longer in this fight.")
    return scene.fighters[ref]


def own_fighters(scene: Scene) -> list[Actor]:
    """In the order that they declare, with those who still have to first."""
    mine = [actor for actor in reversed(scene.fighters.values()) if actor.character.owner == scene.user]
    return sorted(mine, key=lambda actor: (not actor.standing, actor.fighter.deed is not None, actor.fighter.announced))


def character(scene: Scene, ref: Ref) -> Actor:
    """One that the user may act for. By default, theirs in this fight, or else their active one."""
    if ref is None:
        if mine := own_fighters(scene):
            return mine[0]
        if scene.is_em and not scene.rosters.of(scene.user).active:
            raise Refused("Say who you mean, with the character option.")
        return scene.actor(scene.rosters.own(scene.user, None))
    if isinstance(ref, str):
        ref = scene.rosters.among(ref, controlled(scene), partial(visible, scene), em=scene.is_em)
    actor = scene.actor(ref)
    if not may_control(scene, actor):
        raise Refused(f"{actor.name} is not your character.")
    return actor


def present(scene: Scene, actor: Actor) -> Actor:
    """A character in a real fight acts, and is acted on, only there."""
    if not scene.is_at_hand(actor):
        raise Refused(f"{actor.name} is in a fight in another channel. Do it there, or use /combat leave first.")
    return actor


def able(scene: Scene, ref: Ref) -> Actor:
    actor = present(scene, character(scene, ref))
    if not actor.standing:
        raise Refused(f"{actor.name} can't act: {actor.state}.")
    return actor
