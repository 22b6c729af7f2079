"""Who is in a fight: opening one, joining, adding NPCs, leaving, and beginning."""

from msgspec.structs import replace

from bot.rules.errors import Refused
from bot.rules.names import LONGEST_NAME, find, fold, match, tidy
from bot.rules.newearth import engine, psi, rounds
from bot.rules.newearth.actions import characters, people
from bot.rules.newearth.actions.people import Ref
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.character import NPC_ORDERS, Character
from bot.rules.newearth.checks import percentile
from bot.rules.newearth.events import Chanced, What
from bot.rules.newearth.fight import FOES, MOST_FIGHTERS, PARTY, Fight, Fighter
from bot.rules.newearth.samples import BLANK, SAMPLES
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import Damage, Sheet, Weapon, WeaponKind, usual_structure
from bot.rules.newearth.steps import ConfirmDeath, OpenRound, Stack, involves
from bot.rules.roster import NPCS

MOST_SIDES = 6
LONGEST_SIDE = 20


def start(scene: Scene, places: list[int] | None = None, *, practice: bool = False, ambush: bool = False) -> None:
    """Anyone but an EM starts a practice fight."""
    if scene.game.channel in scene.game.fights:
        if scene.fight is None:
            raise Refused("A fight can't be started in this channel just now. Use a thread or another channel.")
        raise Refused("There is already a fight here. Show it with /combat status, or start yours in a thread.")
    if ambush:
        people.need_em(scene)
        if practice:
            raise Refused("An ambush is a real fight. Leave out either ambush or practice.")
    fight = Fight(next(scene.game.ids), scene.user, places or [scene.game.channel], practice or not scene.is_em)
    fight.secret, fight.surprised = ambush, PARTY if ambush else ""
    scene.game.fights[scene.game.channel] = fight
    scene.seat(fight)
    scene.stir()


def join(scene: Scene, ref: Ref = None, side: str | None = None) -> None:
    fight = scene.stir()
    actor = characters.stored(scene, ref)
    if actor.npc:
        raise Refused("An NPC comes in with /combat add.")
    if fight.secret:
        fight.invited = list(dict.fromkeys([*fight.invited, _available(scene, actor)]))
    elif fight.practice:
        if any(
            each.character.owner == actor.character.owner and each.sheet == actor.sheet
            for each in scene.fighters.values()
        ):
            raise Refused(f"{actor.name} is already in this fight.")
        _enter(scene, _copy(scene, actor.character.owner, actor.sheet, actor.character), side or PARTY)
    else:
        _enter(scene, _available(scene, actor), side or PARTY)


def join_as_sample(scene: Scene, sample: str) -> None:
    """For a player with no character. Only a real fight leaves them with one."""
    if people.own_fighters(scene):
        raise Refused("You are already in this fight.")
    if scene.stir().practice:
        _enter(scene, _copy(scene, scene.user, find(sample, SAMPLES, "sample")), PARTY)
    else:
        join(scene, characters.new(scene, sample).key)


def bring_party(scene: Scene) -> None:
    people.need_em(scene)
    here = {actor.character.owner for actor in scene.fighters.values()}
    coming = [actor for actor in scene.party() if actor.character.owner not in here and _can_come(scene, actor)]
    if not coming:
        raise Refused("Nobody in the party is left to bring in. Players make characters with /character new.")
    for actor in coming:
        join(scene, actor.key)


def _can_come(scene: Scene, actor: Actor) -> bool:
    dying = isinstance(actor.character.stack.top, ConfirmDeath) and not actor.awake
    return scene.is_free(actor) and not (actor.condition.dead or dying)


def templates(scene: Scene) -> dict[str, Sheet | int]:
    """A practice fight shows every number, so stored NPCs stay out of it."""
    real = scene.is_em and not (scene.fight and scene.fight.practice)
    npcs: dict[str, Sheet | int] = dict(scene.rosters.owned(NPCS) if real else {})
    return npcs | {name: sheet for name, sheet in SAMPLES.items() if not match(name, npcs)}


def add(
    scene: Scene, template: str | Sheet, count: int = 1, name: str | None = None, side: str | None = None
) -> list[str]:
    """One stored NPC comes in itself, and keeps its wounds. Anything else is a copy."""
    people.need_runner(scene)
    fight, before = scene.stir(), set(scene.fighters)
    source = find(template, templates(scene), "sample or NPC") if isinstance(template, str) else template
    original = scene.actor(source) if isinstance(source, int) else None
    if original and count == 1 and not name and not original.fighting:
        _enter(scene, _available(scene, original), side or FOES)
    else:
        sheet = original.sheet if original else source
        assert isinstance(sheet, Sheet)
        base = tidy(name) if name else sheet.name
        if name and count == 1 and fold(base) not in fight.numbered and (taken := match(base, _names(scene))):
            raise Refused(f"{taken} is already in this fight. Choose another name.")
        for _ in range(count):
            named = replace(sheet, name=_numbered(scene, base, always=count > 1))
            _enter(scene, _copy(scene, NPCS, named, original.character if original else None), side or FOES)
    return [actor.name for key, actor in scene.fighters.items() if key not in before]


def quick_npc(name: str, attack: int, defence: int, damage: Damage, stun: int, *, ranged: bool) -> Sheet:
    """Its other stats are 50, which adjusts no damage. Stun is twice a stat, so an odd figure is rounded up."""
    kind = WeaponKind.FIRED if ranged else WeaponKind.MELEE
    weapon = Weapon("weapon", "Attack", damage, kind, usual_structure(kind))
    skills = {"Attack": attack, "Dodge": defence}
    return Sheet(tidy(name), BLANK.stats | {"Physical Endurance": (stun + 1) // 2}, skills, (weapon,))


def _copy(scene: Scene, owner: int, sheet: Sheet, original: Character | None = None) -> int:
    copy = scene.game.characters[key := next(scene.game.ids)] = Character(owner, sheet, copy=True)
    copy.orders = original.orders if original else NPC_ORDERS if owner == NPCS else copy.orders
    return key


def _available(scene: Scene, actor: Actor) -> int:
    if actor.fighting:
        raise Refused(f"{actor.name} is already in this fight.")
    if people.present(scene, actor).condition.dead:
        raise Refused(f"{actor.name} is dead. Only the EM can change that, with /em heal.")
    if not _can_come(scene, actor):
        raise Refused(f"{actor.name}'s fate is in the EM's hands. Join once that is settled.")
    return actor.key


def _names(scene: Scene) -> list[str]:
    return [actor.name for actor in scene.fighters.values()]


def _numbered(scene: Scene, base: str, *, always: bool = False) -> str:
    """A number is never given twice in a fight."""
    numbered = scene.here.numbered
    if not always and fold(base) not in numbered and not match(base, _names(scene)):
        return base
    while True:
        number = numbered[fold(base)] = numbered.get(fold(base), 1 if match(base, _names(scene)) else 0) + 1
        if not match(name := f"{base[: LONGEST_NAME - len(str(number)) - 1]} {number}", _names(scene)):
            return name


def _enter(scene: Scene, key: int, side: str) -> None:
    fight, character = scene.here, scene.game.characters[key]
    if len(fight.fighters) >= MOST_FIGHTERS:
        raise Refused(f"A fight holds at most {MOST_FIGHTERS} combatants. Make room with /combat remove.")
    side = match(side, sides(scene)) or tidy(side, LONGEST_SIDE)
    if len({side, *(each.side for each in fight.fighters)}) > MOST_SIDES:
        raise Refused(f"A fight has at most {MOST_SIDES} sides.")
    name = character.sheet.name
    name = _numbered(scene, name) if match(name, _names(scene)) else name
    if character.stack.steps:
        engine.finish_spell(scene, scene.actor(key))
    character.fight, character.stack = scene.game.channel, Stack()
    fight.fighters.append(Fighter(key, name, side, late=True))
    scene.seat(fight)
    if fight.round:
        actor = scene.fighters[key]
        scene.note(What.JOINS, actor, side)
        rounds.roll_initiative(scene, [actor])


def sides(scene: Scene) -> list[str]:
    """In an order that initiative does not change."""
    return [PARTY, FOES, *sorted({actor.side for actor in scene.fighters.values()} - {PARTY, FOES})]


def leave(scene: Scene, ref: Ref = None) -> None:
    scene.stir()
    if ref is None and not people.own_fighters(scene):
        raise Refused("You are not in this fight.")
    actor = people.character(scene, ref)
    take_out(scene, people.fighter(scene, actor.key))


def remove(scene: Scene, ref: str | int) -> None:
    people.need_runner(scene)
    take_out(scene, people.fighter(scene, ref))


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
    if len({actor.side for actor in scene.fighters.values() if actor.standing}) < 2:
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
    if (fight := scene.here).secret:
        invited, fight.secret, fight.invited = fight.invited, False, []
        fight.story = []  # How it was set up stays secret.
        for key in invited:
            if key in scene.game.characters and _can_come(scene, scene.actor(key)):
                join(scene, key)
        if not invited:
            bring_party(scene)


def surprise(scene: Scene, side: str) -> None:
    if scene.stir().round:
        raise Refused("Surprise is for the first round, so set it before Begin.")
    scene.here.surprised = find(side, {each: each for each in sides(scene)} | {"Nobody": ""}, "side")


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
