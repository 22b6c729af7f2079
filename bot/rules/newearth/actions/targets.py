"""Who is acting, and on whom. Nobody reaches into a fight from outside it, or out of one."""

from bot.rules.errors import Refused
from bot.rules.names import match
from bot.rules.newearth.actions import people
from bot.rules.newearth.actions.people import Ref
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.deeds import target_of
from bot.rules.newearth.healing import needs_first_aid
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import Spell
from bot.rules.newearth.spells import Nature, on_self, working


def doer(scene: Scene, character: Ref, target: Ref) -> Actor:
    actor = people.able(scene, character)
    at_a_combatant = isinstance(target, str) and match(target, (each.name for each in scene.fighters.values()))
    if at_a_combatant and not actor.fighting:
        raise Refused(f"{actor.name} is not in this fight. Come in with /combat join.")
    return actor


def someone(scene: Scene, actor: Actor, ref: str | int) -> Actor:
    other = people.fighter(scene, ref) if actor.fighting else people.present(scene, people.named(scene, ref))
    if other.fighting != actor.fighting:
        raise Refused(f"{other.name} is in the fight and {actor.name} is not. Come in with /combat join.")
    if not other.in_reach:
        raise Refused(f"{other.name} is out of reach: {other.state}.")
    return other


def foe(scene: Scene, actor: Actor, ref: Ref) -> Actor:
    """With no name, the one they were fighting, or the only one there is."""
    if ref is not None:
        named = someone(scene, actor, ref)
        if named is actor:
            raise Refused(f"{actor.name} can't be their own target.")
        return named
    foes = scene.foes(actor)
    for each in foes:
        if len(foes) == 1 or each.key == target_of(actor.fighter.last):
            return each
    raise Refused("Say who, with the target option.")


def of_spell(scene: Scene, caster: Actor, spell: Spell, ref: Ref) -> Actor | None:
    """With no name, a kindly spell is for its caster. Outside a fight, a harmful one may be for nobody."""
    if on_self(spell):
        if ref is not None and someone(scene, caster, ref) is not caster:
            raise Refused(f"{spell.name} is cast on the caster. Leave out the target.")
        return caster
    harmful = working(spell).nature is Nature.HARM
    if harmful and caster.fighting:
        return foe(scene, caster, ref)
    if ref is not None:
        return someone(scene, caster, ref)
    return None if harmful else caster


def patient(scene: Scene, actor: Actor) -> Actor:
    """Who gets first aid when nobody is named. Their own bleeding comes first."""
    if actor.condition.bleeding:
        return actor
    return next(filter(needs_first_aid, scene.allies(actor)), actor)
