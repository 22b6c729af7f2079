"""Attacking, casting, using psi and doing anything else: declared in a fight, done at once outside one."""

from msgspec.structs import replace

from bot.rules.errors import Refused
from bot.rules.names import find, match, tidy
from bot.rules.newearth import engine, magic, orders, psi
from bot.rules.newearth.actions import floor, people, targets
from bot.rules.newearth.actions.floor import Declared, declare
from bot.rules.newearth.actions.people import Ref
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.attacks import blows, roll_for_show
from bot.rules.newearth.deeds import Act, Cast, Focus, Strike, Throw, Verb
from bot.rules.newearth.events import What
from bot.rules.newearth.healing import can_mend, first_aid
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import Location, Spell, Weapon, WeaponKind
from bot.rules.newearth.spells import Nature, working
from bot.rules.newearth.steps import OfferUpkeep, Step

LONGEST_DESCRIPTION = 200


def attack(
    scene: Scene,
    character: Ref = None,
    target: Ref = None,
    weapon: str | None = None,
    aim: Location | None = None,
    *,
    modifier: int = 0,
    second_weapon: str | None = None,
    off_hand: bool = False,
    rear: bool = False,
) -> Declared | None:
    actor = targets.doer(scene, character, target)
    first = _usable(actor, find(weapon, actor.weapons, "weapon") if weapon else actor.in_hand).name
    second = _usable(actor, find(second_weapon, actor.weapons, "weapon")).name if second_weapon else ""
    if second and actor.arms < 2:
        raise Refused(f"{actor.name} needs both arms to use two weapons.")
    strike = Strike(0, first, aim, modifier, second_weapon=second, off_hand=off_hand, rear=rear)
    return _attack_with(scene, actor, target, strike)


def _attack_with(scene: Scene, actor: Actor, target: Ref, deed: Strike | Throw) -> Declared | None:
    """The deed has no target yet. Outside a fight it needs none."""
    if actor.fighting:
        foe = targets.foe(scene, actor, target)
        return declare(scene, actor, replace(deed, target=foe.key, finishing=not foe.standing))
    mark = people.named(scene, target) if target else None
    for blow in blows(actor, deed) if isinstance(deed, Strike) else [psi.throw(actor, deed)]:
        roll_for_show(scene, actor, mark, blow)
    return None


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
    actor = floor.need_next_up(scene)
    if not actor.can_use(actor.in_hand):
        actor.fighter.last = Strike(targets.foe(scene, actor, target).key, actor.in_hand.name)
        return declare(scene, actor, Act(Verb.RELOAD, text=actor.in_hand.name))
    return attack(scene, actor.key, target)


def act_next(scene: Scene, verb: Verb) -> Declared | None:
    """The tracker's Wait and First aid. Unlike /act, they never fall back on a character outside the fight."""
    return act(scene, floor.need_next_up(scene).key, verb)


def same_again(scene: Scene) -> Declared:
    actor = floor.need_next_up(scene)
    if (deed := orders.again(scene, actor)) is None:
        raise Refused(f"{actor.name} has nothing to repeat. Pick a target from the menu, or press More.")
    return declare(scene, actor, deed)


def cast(scene: Scene, character: Ref, name: str, target: Ref = None, modifier: int = 0) -> Declared | None:
    actor = targets.doer(scene, character, target)
    spell = _castable(actor, name)
    subject = targets.of_spell(scene, actor, spell, target)
    key, does = subject.key if subject else None, working(spell)
    # In a fight, a patient who is named may yet be hit before the spell goes off.
    must_be_hurt = does.nature is Nature.HEAL and (target is None or not actor.fighting)
    if subject and must_be_hurt and not can_mend(subject, does.dose(1)):
        raise Refused(f"{subject.name} has nothing that {spell.name} can heal. Name someone who has, with target.")
    if actor.fighting:
        finishing = does.nature is Nature.HARM and subject is not None and not subject.standing
        return declare(scene, actor, Cast(spell.name, key, modifier, finishing))
    engine.finish_spell(scene, actor)
    steps = magic.chant(scene, actor, magic.start(actor, spell, key, modifier))
    while casting := actor.fighter.casting:
        steps = magic.chant(scene, actor, casting)
    _carry_on(scene, actor, steps)
    return None


def _castable(actor: Actor, name: str) -> Spell:
    if power := match(name, actor.sheet.powers):
        raise Refused(f"{power} is a psi power. Use /psi.")
    if not actor.spells:
        raise Refused(f"{actor.name} knows no spells. The Mage and the Cleric do, and /character edit adds them.")
    spell, under_way = find(name, actor.spells, "spell"), actor.fighter.casting
    if magic.casts_left(actor, spell) == 0 and not (under_way and under_way.spell.name == spell.name):
        raise Refused(f"{spell.name} can be cast {spell.per_day} times a day. The EM starts a new one with /em time.")
    return spell


def use_power(
    scene: Scene,
    character: Ref,
    name: str,
    target: Ref = None,
    modifier: int = 0,
    *,
    weapon: str | None = None,
    wounds: int | None = None,
) -> Declared | None:
    """Psychokinesis with a target is a throw. Telepathy with none links allies."""
    actor = targets.doer(scene, character, target)
    power = _power(actor, name)
    if power == psi.PSYCHOKINESIS and (target is not None or weapon or wounds):
        if wounds and not (scene.runs_fight if actor.fighting else scene.is_em):
            raise Refused("The EM says how hard an object hits. Leave out wounds for the usual 1.")
        thrown = {each.name: each for each in actor.weapons.values() if each.kind is WeaponKind.THROWN}
        missile = _usable(actor, find(weapon, thrown, "thrown weapon")).name if weapon else ""
        return _attack_with(scene, actor, target, Throw(0, missile, wounds or 1, modifier))
    on = tidy(str(target), LONGEST_DESCRIPTION) if target else ""
    if power == psi.TELEPATHY and len(on.split(",")) > psi.MOST_LINKED:
        raise Refused(f"Telepathy links at most {psi.MOST_LINKED} others.")
    if power == psi.TELEPATHY and not on:
        on = ", ".join([ally.name for ally in scene.allies(actor) if ally.awake][: psi.MOST_LINKED])
    if actor.fighting:
        return declare(scene, actor, Focus(power, on, modifier))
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
    actor = targets.doer(scene, character, target)
    text = tidy(text, LONGEST_DESCRIPTION) if text else ""
    other = targets.someone(scene, actor, target) if target is not None else None
    if verb is Verb.OTHER and not text:
        raise Refused("Say what you do, in the text option.")
    if actor.fighting:
        return declare(scene, actor, _deed(scene, actor, verb, other, text))
    if verb is Verb.FIRST_AID:
        first_aid(scene, actor, other or targets.patient(scene, actor))
    elif verb is Verb.RELOAD:
        actor.condition.spent, actor.condition.reloading = {}, {}
        scene.note(What.REARMS, actor)
    else:
        raise Refused(
            f"{actor.name} is not in a fight, so just say what they do. First aid and reloading work anywhere."
        )
    return None


def _deed(scene: Scene, actor: Actor, verb: Verb, other: Actor | None, text: str) -> Act:
    match verb:
        case Verb.FIRST_AID:
            return Act(verb, (other or targets.patient(scene, actor)).key)
        case Verb.RELOAD:
            gun = find(text, actor.weapons, "weapon") if text else actor.in_hand
            if actor.needs_reloading(gun):
                return Act(verb, text=gun.name)
            raise Refused(f"The {gun.name} needs no reloading. To reload another weapon, name it in the text option.")
        case Verb.OTHER:
            return Act(verb, text=f"{text} ({other.name})" if other else text)
        case Verb.MOVE:
            return Act(verb, text=text)
        case Verb.WAIT | Verb.FLEE | Verb.SURRENDER:
            return Act(verb)


def _carry_on(scene: Scene, actor: Actor, steps: list[Step]) -> None:
    """Outside a fight, whatever is being kept up is asked about afresh."""
    actor.character.stack.steps.clear()
    scene.queue(actor, [*steps, OfferUpkeep(actor.key)])
