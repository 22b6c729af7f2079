"""What combatants do when nobody tells them: standing orders, NPCs' own play, and rage."""

from msgspec.structs import replace

from bot.rules.chance import pick
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.character import Status
from bot.rules.newearth.damage import normal_damage
from bot.rules.newearth.deeds import WAIT, Act, Cast, Deed, Strike, Throw, Verb
from bot.rules.newearth.healing import needs_first_aid
from bot.rules.newearth.magic import casts_left
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import Weapon
from bot.rules.newearth.spells import Nature, on_self, working
from bot.rules.newearth.traits import Does

_LONGEST_RELOAD = 2  # Past this, an NPC would rather draw another weapon.


def unprompted(scene: Scene, actor: Actor) -> Deed | None:
    """The deed that needs no asking, if there is one."""
    fighter = actor.fighter
    if fighter.surprised or fighter.prone:
        return WAIT
    if fighter.berserk:
        return rage(scene, actor)
    if casting := fighter.casting:
        return Cast(casting.spell.name, casting.target, casting.modifier, casting.finishing)
    if actor.condition.reloading and actor.in_hand.name in actor.condition.reloading:
        return Act(Verb.RELOAD, text=actor.in_hand.name)
    if scene.tempo.auto or actor.plays_itself:
        return again(scene, actor) or own_choice(scene, actor)
    if fighter.away or scene.tempo.hurried:
        return again(scene, actor) or WAIT
    return again(scene, actor) if actor.character.orders.repeat else None


def again(scene: Scene, actor: Actor) -> Deed | None:
    """Their last deed, fitted to how things stand now."""
    last = actor.fighter.last
    if actor.condition.effects and actor.has(Status.IMMOBILISED):
        return WAIT
    match last:
        case Strike():
            if (target := _foe(scene, actor, last.target)) is None:
                return None
            weapon = actor.weapons.get(last.weapon)
            if weapon and actor.can_use(weapon):
                return last if target == last.target else replace(last, target=target, finishing=False)
            if weapon and actor.holds(weapon) and not (actor.npc and weapon.reload > _LONGEST_RELOAD):
                return Act(Verb.RELOAD, text=weapon.name)
            return None
        case Throw():
            return _aimed_afresh(scene, actor, last)
        case Cast():
            spell = actor.spells.get(last.spell)
            if not spell or working(spell).nature is not Nature.HARM or casts_left(actor, spell) == 0:
                return None
            return _aimed_afresh(scene, actor, last)
        case Act(Verb.FIRST_AID):
            patient = scene.fighters.get(last.target or actor.key)
            return last if patient and needs_first_aid(patient) else None
        case Act(Verb.WAIT | Verb.MOVE):
            return last
        case _:
            return None


def _aimed_afresh(scene: Scene, actor: Actor, deed: Throw | Cast) -> Deed | None:
    target = _foe(scene, actor, deed.target)
    return None if target is None else replace(deed, target=target, finishing=False)


def _foe(scene: Scene, actor: Actor, key: int | None) -> int | None:
    """They keep a target for as long as it stands."""
    if (target := scene.fighters.get(key or 0)) and target.standing:
        return key
    foes = scene.foes(actor)
    return pick(scene.dice, foes).key if foes else None


def own_choice(scene: Scene, actor: Actor) -> Deed:
    """Sensible play: stop a bleed, else use what is in hand unless a spell or another weapon is all that works."""
    peaceful, foes = Does.NEVER_FIGHTS in actor.does, scene.foes(actor)
    if peaceful or not foes:
        return _tend(scene, actor)
    target, weapon = pick(scene.dice, foes).key, actor.in_hand
    if not actor.can_use(weapon):
        if weapon.reload <= _LONGEST_RELOAD:
            return Act(Verb.RELOAD, text=weapon.name)
        weapon = _best_weapon(actor)
    for spell in actor.spells.values():
        does = working(spell)
        each_turn = does.dose(does.number).value / max(1, spell.casting_time)
        usable = does.nature is Nature.HARM and not on_self(spell) and casts_left(actor, spell) != 0
        if usable and each_turn > _worth(actor, weapon):
            return Cast(spell.name, target)
    return Strike(target, weapon.name)


def _tend(scene: Scene, actor: Actor) -> Deed:
    friends = [actor, *scene.allies(actor)]
    castable = (spell for spell in actor.spells.values() if casts_left(actor, spell) != 0)
    cure = next((spell for spell in castable if working(spell).nature is Nature.HEAL), None)
    for friend in friends:
        if cure and friend.in_danger and (friend.condition.wounds or friend.condition.bleeding):
            return Cast(cure.name, friend.key)
        if friend.condition.bleeding:
            return Act(Verb.FIRST_AID, friend.key)
    return WAIT


def _worth(actor: Actor, weapon: Weapon) -> float:
    return normal_damage(actor, weapon)[0].value * max(1, actor.rating(weapon.skill)) / 100


def _best_weapon(actor: Actor, *, close: bool = False) -> Weapon:
    usable = [each for each in actor.weapons.values() if actor.can_use(each) and not (close and each.ranged)]
    return max(usable, key=lambda each: _worth(actor, each), default=actor.in_hand)


def rage_weapon(actor: Actor) -> Weapon:
    """A berserker never stops to reload."""
    return actor.in_hand if actor.can_use(actor.in_hand) else _best_weapon(actor, close=True)


def rage(scene: Scene, actor: Actor) -> Deed:
    """With no map there is no "closest", so a berserker keeps the foe they had."""
    fighter = actor.fighter
    before = fighter.deed if isinstance(fighter.deed, Strike) else fighter.last
    kept = scene.fighters.get(before.target) if isinstance(before, Strike) else None
    target = _foe(scene, actor, kept.key if kept and kept.side != actor.side else None)
    return WAIT if target is None else Strike(target, rage_weapon(actor).name)
