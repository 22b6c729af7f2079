"""Attacking, casting, using psi and doing anything else: declared in a fight, done at once outside one."""

from msgspec import Struct
from msgspec.structs import replace

from bot.rules.errors import Refused
from bot.rules.names import find, match, tidy
from bot.rules.newearth import engine, magic, orders, psi, turns
from bot.rules.newearth.actions import people
from bot.rules.newearth.actions.people import Ref
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.attacks import blows, roll_for_show
from bot.rules.newearth.character import Guard, Status
from bot.rules.newearth.deeds import WAIT, Act, Cast, Deed, Focus, Strike, Throw, Verb, gets_away
from bot.rules.newearth.events import What
from bot.rules.newearth.healing import can_mend, first_aid
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import Location, Weapon, WeaponKind
from bot.rules.newearth.spells import Nature, on_self, working
from bot.rules.newearth.steps import AwaitResolve, Declaring, OfferUpkeep, Step

LONGEST_DESCRIPTION = 200


class Declared(Struct, frozen=True):
    actor: Actor
    deed: Deed


def attack(
    scene: Scene, character: Ref = None, target: Ref = None, weapon: str | None = None, aim: Location | None = None,
    modifier: int = 0, second_weapon: str | None = None, *, off_hand: bool = False, rear: bool = False,
) -> Declared | None:  # fmt: skip
    actor = _doer(scene, character, target)
    first = _usable(actor, find(weapon, actor.weapons, "weapon") if weapon else actor.in_hand)
    second = _usable(actor, find(second_weapon, actor.weapons, "weapon")) if second_weapon else None
    if second and actor.arms < 2:
        raise Refused(f"{actor.name} needs both arms to use two weapons.")
    if not actor.fighting:
        foe = people.named(scene, target) if target else None
        for blow in blows(actor, Strike(0, first.name, aim, modifier, second.name if second else "", off_hand, rear)):
            roll_for_show(scene, actor, foe, blow)
        return None
    foe = _foe(scene, actor, target)
    deed = Strike(foe.key, first.name, aim, modifier, second.name if second else "", off_hand, rear, not foe.standing)
    return _declare(scene, actor, deed)


def _usable(actor: Actor, weapon: Weapon) -> Weapon:
    if actor.can_use(weapon):
        return weapon
    if actor.holds(weapon):
        raise Refused(f"The {weapon.name} is empty. Reload it with /act, or choose another weapon.")
    if actor.shots(weapon) == 0:
        raise Refused(f"No {weapon.name} is left to throw. After a fight, /act reload gathers them up.")
    raise Refused(f"The {weapon.name} is broken. The EM can mend it with /em heal.")


def strike_at(scene: Scene, target: int) -> Declared | None:
    """The tracker's menu: whatever is in hand, which is reloaded first if it must be."""
    actor = _next_up(scene)
    if not actor.can_use(actor.in_hand):
        actor.fighter.last = Strike(_foe(scene, actor, target).key, actor.in_hand.name)
        return _declare(scene, actor, Act(Verb.RELOAD, text=actor.in_hand.name))
    return attack(scene, actor.key, target)


def same_again(scene: Scene) -> Declared:
    actor = _next_up(scene)
    if (deed := orders.again(scene, actor)) is None:
        raise Refused(f"{actor.name} has nothing to repeat. Pick a target from the menu, or press More.")
    return _declare(scene, actor, deed)


def next_up(scene: Scene) -> Actor | None:
    """Whom a press on the tracker is for: the user's own, or for whoever runs the fight an NPC that is awaited."""
    top = scene.here.stack.top
    awaited = [scene.fighters[key] for key in top.waiting] if isinstance(top, Declaring) and scene.runs_fight else []
    return next(iter([actor for actor in awaited if actor.npc] + people.own_fighters(scene)), None)


def _next_up(scene: Scene) -> Actor:
    if (actor := next_up(scene)) is None:
        hint = "To direct an NPC, press More." if scene.runs_fight else "Come in with /combat join."
        raise Refused(f"You have no character in this fight. {hint}")
    return people.able(scene, actor.key)


def cast(scene: Scene, character: Ref, name: str, target: Ref = None, modifier: int = 0) -> Declared | None:
    actor = _doer(scene, character, target)
    if power := match(name, actor.sheet.powers):
        raise Refused(f"{power} is a psi power. Use /psi.")
    if not actor.spells:
        raise Refused(f"{actor.name} knows no spells. The Mage and the Cleric do, and /character edit adds them.")
    spell, under_way = find(name, actor.spells, "spell"), actor.fighter.casting
    if magic.casts_left(actor, spell) == 0 and not (under_way and under_way.spell.name == spell.name):
        raise Refused(f"{spell.name} can be cast {spell.per_day} times a day. The EM starts a new one with /em time.")
    harmful = working(spell).nature is Nature.HARM
    key: int | None
    if on_self(spell):
        if target is not None and _someone(scene, actor, target) is not actor:
            raise Refused(f"{spell.name} is cast on the caster. Leave out the target.")
        key = actor.key
    elif harmful and actor.fighting:
        key = _foe(scene, actor, target).key
    else:
        key = _someone(scene, actor, target).key if target is not None else None if harmful else actor.key
    # In a fight, a patient who is named may yet be hit before the spell goes off.
    curing = key and working(spell).nature is Nature.HEAL and (target is None or not actor.fighting)
    if key and curing and not can_mend(patient := scene.actor(key), working(spell).dose(1)):
        raise Refused(f"{patient.name} has nothing that {spell.name} can heal. Name someone who has, with target.")
    if actor.fighting:
        finishing = harmful and key is not None and not scene.fighters[key].standing
        return _declare(scene, actor, Cast(spell.name, key, modifier, finishing))
    engine.finish_spell(scene, actor)
    steps = magic.chant(scene, actor, magic.start(actor, spell, key, modifier))
    while casting := actor.fighter.casting:
        steps = magic.chant(scene, actor, casting)
    _carry_on(scene, actor, steps)
    return None


def use_power(
    scene: Scene, character: Ref, name: str, target: Ref = None, modifier: int = 0, weapon: str | None = None,
    wounds: int | None = None,
) -> Declared | None:  # fmt: skip
    """Psychokinesis with a target is a throw. Telepathy with none links allies."""
    actor = _doer(scene, character, target)
    power = _power(actor, name)
    if power == psi.PSYCHOKINESIS and (target is not None or weapon or wounds):
        if wounds and not (scene.runs_fight if actor.fighting else scene.is_em):
            raise Refused("The EM says how hard an object hits. Leave out wounds for the usual 1.")
        thrown = {each.name: each for each in actor.weapons.values() if each.kind is WeaponKind.THROWN}
        missile = _usable(actor, find(weapon, thrown, "thrown weapon")).name if weapon else ""
        if actor.fighting:
            mark = _foe(scene, actor, target)
            return _declare(scene, actor, Throw(mark.key, missile, wounds or 1, modifier, not mark.standing))
        foe = people.named(scene, target) if target else None
        roll_for_show(scene, actor, foe, psi.throw(actor, Throw(0, missile, wounds or 1, modifier)))
        return None
    on = tidy(str(target), LONGEST_DESCRIPTION) if target else ""
    if power == psi.TELEPATHY and len(on.split(",")) > psi.MOST_LINKED:
        raise Refused(f"Telepathy links at most {psi.MOST_LINKED} others.")
    if power == psi.TELEPATHY and not on:
        on = ", ".join([ally.name for ally in scene.allies(actor) if ally.awake][: psi.MOST_LINKED])
    if actor.fighting:
        return _declare(scene, actor, Focus(power, on, modifier))
    engine.finish_spell(scene, actor)
    psi.focus(scene, actor, Focus(power, on, modifier))
    _carry_on(scene, actor, [])
    return None


def drop_power(scene: Scene, character: Ref, name: str) -> None:
    actor = people.able(scene, character)
    if (power := _power(actor, name)) not in actor.condition.powers:
        raise Refused(f"{actor.name} is not keeping up {power}.")
    psi.let_drop(scene, actor, power)
    if actor.fighting:
        scene.stir()
    else:
        engine.finish_spell(scene, actor)
        _carry_on(scene, actor, [])


def _power(actor: Actor, name: str) -> str:
    if not actor.sheet.powers:
        raise Refused(f"{actor.name} has no psi powers. The Psi does, and /character edit adds them.")
    return find(name, {power: power for power in actor.sheet.powers}, "power")


def act(scene: Scene, character: Ref, verb: Verb, target: Ref = None, text: str | None = None) -> Declared | None:
    actor = _doer(scene, character, target)
    text = tidy(text, LONGEST_DESCRIPTION) if text else ""
    other = _someone(scene, actor, target) if target is not None else None
    if verb is Verb.OTHER and not text:
        raise Refused("Say what you do, in the text option.")
    if verb is Verb.FIRST_AID and other is None:
        other = next((each for each in scene.allies(actor) if each.condition.bleeding or each.condition.fainted), actor)
        other = actor if actor.condition.bleeding else other
    if not actor.fighting:
        _act_outside(scene, actor, verb, other or actor)
        return None
    if verb is Verb.RELOAD:
        gun = find(text, actor.weapons, "weapon") if text else actor.in_hand
        if gun.kind is not WeaponKind.FIRED or gun.name not in actor.condition.spent:
            raise Refused(f"The {gun.name} needs no reloading. To reload another weapon, name it in the text option.")
        text = gun.name
    elif verb is Verb.OTHER and other:
        text = f"{text} ({other.name})"
    kept = text if verb in (Verb.RELOAD, Verb.MOVE, Verb.OTHER) else ""
    return _declare(scene, actor, Act(verb, other.key if other and verb is Verb.FIRST_AID else None, kept))


def _act_outside(scene: Scene, actor: Actor, verb: Verb, patient: Actor) -> None:
    if verb is Verb.FIRST_AID:
        first_aid(scene, actor, patient)
    elif verb is Verb.RELOAD:
        actor.condition.spent, actor.condition.reloading = {}, {}
        scene.note(What.REARMS, actor)
    else:
        raise Refused(
            f"{actor.name} is not in a fight, so just say what they do. First aid and reloading work anywhere."
        )


def set_orders(scene: Scene, character: Ref, defence: Guard | None, *, repeat: bool | None) -> Actor:
    actor = people.character(scene, character)
    before = actor.character.orders
    if defence is not None or repeat is not None:
        repeat = before.repeat if repeat is None else repeat
        actor.character.orders = replace(before, defence=defence or before.defence, repeat=repeat)
        scene.queue(actor, [])
    return actor


def _doer(scene: Scene, character: Ref, target: Ref) -> Actor:
    actor = people.able(scene, character)
    at_a_combatant = isinstance(target, str) and match(target, (each.name for each in scene.fighters.values()))
    if at_a_combatant and not actor.fighting:
        raise Refused(f"{actor.name} is not in this fight. Come in with /combat join.")
    return actor


def _someone(scene: Scene, actor: Actor, ref: str | int) -> Actor:
    other = people.fighter(scene, ref) if actor.fighting else people.present(scene, people.named(scene, ref))
    if other.fighting != actor.fighting:
        raise Refused(f"{other.name} is in the fight and {actor.name} is not. Come in with /combat join.")
    if other.condition.dead or other.fighter.out == "fled":
        raise Refused(f"{other.name} is out of reach: {other.state}.")
    return other


def _foe(scene: Scene, actor: Actor, ref: Ref) -> Actor:
    """With no name, the one they were fighting, or the only one there is."""
    if ref is None:
        foes, last = scene.foes(actor), getattr(actor.fighter.last, "target", None)
        if len(foes) != 1 and not (foes := [foe for foe in foes if foe.key == last]):
            raise Refused("Say who, with the target option.")
        return foes[0]
    if (foe := _someone(scene, actor, ref)) is actor:
        raise Refused(f"{actor.name} can't be their own target.")
    return foe


def _carry_on(scene: Scene, actor: Actor, steps: list[Step]) -> None:
    """Outside a fight, whatever is being kept up is asked about afresh."""
    actor.character.stack.steps.clear()
    scene.queue(actor, [*steps, OfferUpkeep(actor.key)])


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


def _declare(scene: Scene, actor: Actor, deed: Deed) -> Declared:
    need_open_turn(scene, actor)
    if actor.has(Status.IMMOBILISED) and deed != WAIT and not gets_away(deed):
        raise Refused(f"{actor.name} is immobilised, and can only wait or try to get away.")
    fight, fighter = scene.stir(), actor.fighter
    fighter.deed, fighter.by_orders = deed, False
    if fighter.announced or isinstance(fight.stack.top, AwaitResolve):
        turns.announce(actor)
    if isinstance(fight.stack.top, AwaitResolve) and not actor.npc and (fight.practice or fight.timer):
        fight.stack.steps[-1] = Declaring()
    return Declared(actor, deed)
