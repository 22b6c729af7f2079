"""Who is in a fight: starting one, joining, adding NPCs and leaving."""

from msgspec.structs import replace

from bot.rules.errors import Refused
from bot.rules.names import find, fold, match, tidy
from bot.rules.newearth import engine, psi, rounds
from bot.rules.newearth.actions import characters, newcomers, people
from bot.rules.newearth.actions.people import Ref
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.character import Character
from bot.rules.newearth.events import What
from bot.rules.newearth.fight import FOES, MOST_FIGHTERS, PARTY, Fight, Fighter
from bot.rules.newearth.samples import BLANK, SAMPLES
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import Damage, Sheet, Weapon, WeaponKind, usual_structure
from bot.rules.newearth.steps import Stack, involves
from bot.rules.roster import NPCS

MOST_SIDES = 6
LONGEST_SIDE = 20


def start(scene: Scene, places: list[int] | None = None, *, practice: bool = False, ambush: bool = False) -> None:
    """Anyone but an EM starts a practice fight."""
    if scene.game.channel in scene.game.fights:
        if scene.fight is None:  # It is an ambush, which the wording must not give away.
            raise Refused("A fight can't be started in this channel just now. Use a thread or another channel.")
        raise Refused("There is already a fight here. Show it with /combat status, or start yours in a thread.")
    if ambush:
        people.need_em(scene)
        if practice:
            raise Refused("An ambush is a real fight. Leave out either ambush or practice.")
    fight = Fight(
        next(scene.game.ids),
        starter=scene.user,
        places=places or [scene.game.channel],
        practice=practice or not scene.is_em,
        secret=ambush,
        surprised=PARTY if ambush else "",
    )
    scene.game.fights[scene.game.channel] = fight
    scene.seat(fight)
    scene.stir()


def join(scene: Scene, ref: Ref = None, side: str | None = None) -> None:
    fight = scene.stir()
    actor = characters.stored(scene, ref)
    if actor.npc:
        raise Refused("An NPC comes in with /combat add.")
    if fight.secret:
        fight.invited = list(dict.fromkeys([*fight.invited, newcomers.available(scene, actor)]))
    elif fight.practice:
        owner = actor.character.owner
        if any(each.character.owner == owner and each.sheet == actor.sheet for each in scene.fighters.values()):
            raise Refused(f"{actor.name} is already in this fight.")
        _enter(scene, newcomers.copy_of(scene, owner, actor.sheet, actor.character), side or PARTY)
    else:
        _enter(scene, newcomers.available(scene, actor), side or PARTY)


def join_as_sample(scene: Scene, sample: str) -> None:
    """For a player with no character. Only a real fight leaves them with one."""
    if people.own_fighters(scene):
        raise Refused("You are already in this fight.")
    if scene.stir().practice:
        _enter(scene, newcomers.copy_of(scene, scene.user, find(sample, SAMPLES, "sample")), PARTY)
    else:
        join(scene, characters.new(scene, sample).key)


def bring_party(scene: Scene) -> None:
    people.need_em(scene)
    here = {actor.character.owner for actor in scene.fighters.values()}
    absent = (actor for actor in scene.party() if actor.character.owner not in here)
    coming = [actor for actor in absent if newcomers.can_come(scene, actor)]
    if not coming:
        raise Refused("Nobody in the party is left to bring in. Players make characters with /character new.")
    for actor in coming:
        join(scene, actor.key)


def templates(scene: Scene) -> dict[str, Sheet | int]:
    """A practice fight shows every number, so stored NPCs stay out of it."""
    real = scene.is_em and not (scene.fight and scene.fight.practice)
    npcs: dict[str, Sheet | int] = dict(scene.rosters.owned(NPCS) if real else {})
    return npcs | {name: sheet for name, sheet in SAMPLES.items() if not match(name, npcs)}


def add(
    scene: Scene, template: str | Sheet, count: int = 1, name: str | None = None, side: str | None = None
) -> list[str]:
    """The names of those added. One stored NPC comes in itself, and keeps its wounds. Anything else is a copy."""
    people.need_runner(scene)
    scene.stir()
    source = find(template, templates(scene), "sample or NPC") if isinstance(template, str) else template
    side = side or FOES
    if isinstance(source, Sheet):
        return _add_copies(scene, source, count, name, side)
    npc = scene.actor(source)
    if count == 1 and not name and not npc.fighting:
        return [_enter(scene, newcomers.available(scene, npc), side).name]
    return _add_copies(scene, npc.sheet, count, name, side, original=npc.character)


def _add_copies(
    scene: Scene, sheet: Sheet, count: int, name: str | None, side: str, *, original: Character | None = None
) -> list[str]:
    base = tidy(name) if name else sheet.name
    one_off = name and count == 1 and fold(base) not in scene.here.numbered
    if one_off and (taken := match(base, newcomers.names(scene))):
        raise Refused(f"{taken} is already in this fight. Choose another name.")
    added = []
    for _ in range(count):
        named = replace(sheet, name=newcomers.numbered_name(scene, base, always=count > 1))
        added.append(_enter(scene, newcomers.copy_of(scene, NPCS, named, original), side).name)
    return added


def quick_npc(name: str, attack: int, defence: int, damage: Damage, stun: int, *, ranged: bool) -> Sheet:
    """Its other stats are 50, which adjusts no damage. Stun is twice a stat, so an odd figure is rounded up."""
    kind = WeaponKind.FIRED if ranged else WeaponKind.MELEE
    weapon = Weapon("weapon", "Attack", damage, kind, usual_structure(kind))
    skills = {"Attack": attack, "Dodge": defence}
    return Sheet(tidy(name), BLANK.stats | {"Physical Endurance": (stun + 1) // 2}, skills, (weapon,))


def leave(scene: Scene, ref: Ref = None) -> None:
    scene.stir()
    if ref is None and not people.own_fighters(scene):
        raise Refused("You are not in this fight.")
    take_out(scene, people.fighter(scene, people.character(scene, ref).key))


def remove(scene: Scene, ref: str | int) -> None:
    people.need_runner(scene)
    take_out(scene, people.fighter(scene, ref))


def _enter(scene: Scene, key: int, side: str) -> Actor:
    fight, character = scene.here, scene.game.characters[key]
    if len(fight.fighters) >= MOST_FIGHTERS:
        raise Refused(f"A fight holds at most {MOST_FIGHTERS} combatants. Make room with /combat remove.")
    side = match(side, sides(scene)) or tidy(side, LONGEST_SIDE)
    if len({side, *(each.side for each in fight.fighters)}) > MOST_SIDES:
        raise Refused(f"A fight has at most {MOST_SIDES} sides.")
    name = character.sheet.name
    if match(name, newcomers.names(scene)):
        name = newcomers.numbered_name(scene, name)
    if character.stack.steps:
        engine.finish_spell(scene, scene.actor(key))
    character.fight, character.stack = scene.game.channel, Stack()
    fight.fighters.append(Fighter(key, name, side, late=True))
    scene.seat(fight)
    actor = scene.fighters[key]
    if fight.round:
        scene.note(What.JOINS, actor, side)
        rounds.roll_initiative(scene, [actor])
    return actor


def sides(scene: Scene) -> list[str]:
    """In an order that initiative does not change."""
    return [PARTY, FOES, *sorted({actor.side for actor in scene.fighters.values()} - {PARTY, FOES})]


def take_out(scene: Scene, actor: Actor) -> None:
    """Whatever was waiting on them is dropped."""
    fight = scene.stir()
    fight.stack.steps[:] = [step for step in fight.stack.steps if not involves(step, actor.key)]
    fight.fighters.remove(actor.fighter)
    if fight.round:
        scene.note(What.LEAVES, actor)
    psi.let_all_drop(scene, actor)
    rounds.release(scene, actor)
    scene.seat(fight)
