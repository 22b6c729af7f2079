"""Making, changing and parting with characters."""

from msgspec.structs import replace

from bot.rules.errors import Refused
from bot.rules.names import find, match, tidy
from bot.rules.newearth.actions import people
from bot.rules.newearth.actions.people import Ref
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.character import NPC_ORDERS, Character, Guard, Orders
from bot.rules.newearth.samples import BLANK, SAMPLES
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import Sheet
from bot.rules.roster import NPCS

TEMPLATES = SAMPLES | {BLANK.name: BLANK}


def keep(scene: Scene, sheet: Sheet, *, npc: bool = False) -> Actor:
    """Stores a new character. A player's becomes their active one."""
    if npc:
        people.need_em(scene)
    owner, key = NPCS if npc else scene.user, next(scene.game.ids)
    scene.rosters.add(owner, key, sheet.name)
    scene.rosters.use(owner, key)
    scene.game.characters[key] = Character(owner, sheet, orders=NPC_ORDERS if npc else Orders())
    return scene.actor(key)


def new(scene: Scene, template: str, name: str | None = None, *, npc: bool = False) -> Actor:
    sheet = find(template, TEMPLATES, "template")
    name = tidy(name) if name else scene.rosters.spare_name(NPCS if npc else scene.user, sheet.name)
    return keep(scene, replace(sheet, name=name), npc=npc)


def use(scene: Scene, name: str) -> Actor:
    key = scene.rosters.own(scene.user, name)
    scene.rosters.use(scene.user, key)
    return scene.actor(key)


def editable(scene: Scene, *, players: bool = True) -> dict[str, int]:
    """The user's own, and for an EM the NPCs and, with `players`, everyone else's."""
    theirs = scene.rosters.of(scene.user).names | scene.rosters.of(NPCS).names
    return {name: key for name, key in people.stored_names(scene).items() if players or key in theirs}


def may_edit(scene: Scene, actor: Actor) -> bool:
    return not actor.character.copy and (scene.is_em or actor.character.owner == scene.user)


def stored(scene: Scene, ref: Ref) -> Actor:
    """A stored character that the user may change, never a fight's copy of it."""
    if ref is None:
        ref = scene.rosters.own(scene.user, None)
    elif isinstance(ref, str):
        names = editable(scene)
        ref = names.get(ref) or scene.rosters.among(ref, names, scene.rosters.players, em=scene.is_em)
    return people.character(scene, ref)


def bring_in(scene: Scene, sheet: Sheet, *, npc: bool, overwrite: bool) -> tuple[Actor, bool]:
    """Stores an imported sheet, and says whether the character is new.

    An NPC's file means that NPC even without `npc`: as the EM's own character, its numbers would be public.
    """
    if npc:
        people.need_em(scene)
    names = scene.rosters.owned(NPCS) if npc else editable(scene)
    if scene.is_em and not npc:
        names |= scene.rosters.owned(NPCS) | scene.rosters.owned(scene.user)
    if (name := match(sheet.name, names)) is None:
        return keep(scene, sheet, npc=npc), True
    if not overwrite:
        owner = scene.game.characters[names[name]].owner
        whose = {scene.user: "You already have a character", NPCS: "There is already an NPC"}
        has = whose.get(owner, "A player already has a character")
        raise Refused(f"{has} called {name}. To replace their sheet, add overwrite:True.")
    return rewrite(scene, names[name], sheet), False


def rewrite(scene: Scene, ref: Ref, sheet: Sheet) -> Actor:
    """Replaces the sheet. Wounds and the rest of the condition stay."""
    actor = stored(scene, ref)
    if sheet.name != actor.sheet.name:
        _need_free(scene, actor, "renamed")
        scene.rosters.add(actor.character.owner, actor.key, sheet.name)
    actor.character.sheet = sheet
    actor = _placed(scene, actor)
    if actor.key in scene.fighters:
        scene.fighters[actor.key] = actor  # The one that was seated remembers the old sheet.
        scene.seat(scene.fight)
        scene.touch(actor)
    return actor


def give(scene: Scene, ref: Ref, player: int) -> Actor:
    actor = disposable(scene, ref, "given away")
    if player == actor.character.owner:
        raise Refused(f"{actor.name} is already theirs.")
    scene.rosters.remove(actor.character.owner, actor.key)
    scene.rosters.add(player, actor.key, actor.name)
    actor.character.owner, actor.character.orders = player, Orders()
    return actor


def delete(scene: Scene, ref: Ref) -> Actor:
    actor = disposable(scene, ref, "deleted")
    scene.rosters.remove(actor.character.owner, actor.key)
    del scene.game.characters[actor.key]
    return actor


def disposable(scene: Scene, ref: Ref, fate: str) -> Actor:
    """Even the EM cannot take a player's character from them."""
    actor = stored(scene, ref)
    if not actor.npc and actor.character.owner != scene.user:
        raise Refused(f"{actor.name} can be {fate} only by their player.")
    _need_free(scene, actor, fate)
    return actor


def _need_free(scene: Scene, actor: Actor, fate: str) -> None:
    if not scene.is_free(actor):
        raise Refused(f"{actor.name} is in a fight, and can be {fate} once out of it.")


def viewed(scene: Scene, ref: Ref, player: int | None = None) -> Actor:
    """A character whose sheet the user may read: any player's, and for the EM any NPC's."""
    if player is not None and player != scene.user:
        if not scene.rosters.of(player).active:
            raise Refused("That player has no character in this campaign.")
        if ref is None:
            ref = scene.rosters.own(player, None)
        else:
            ref = find(str(ref), scene.rosters.owned(player), "character of theirs")
    actor = people.character(scene, None) if ref is None else people.named(scene, ref)
    if actor.who.hidden and not scene.is_em:
        raise Refused("An NPC's sheet is for the EM alone.")
    return _placed(scene, actor)


def _placed(scene: Scene, actor: Actor) -> Actor:
    """The character afresh, with their place in a fight in any channel."""
    if fight := scene.game.fights.get(actor.character.fight or 0):
        place = next((each for each in fight.fighters if each.key == actor.key), None)
        return Actor(actor.key, actor.character, place, practice=fight.practice)
    return Actor(actor.key, actor.character, None)


def set_orders(scene: Scene, character: Ref, defence: Guard | None, *, repeat: bool | None) -> Actor:
    actor = people.character(scene, character)
    before = actor.character.orders
    if defence is not None or repeat is not None:
        repeat = before.repeat if repeat is None else repeat
        actor.character.orders = replace(before, defence=defence or before.defence, repeat=repeat)
        scene.touch(actor)
    return actor
