"""Everything that bears on a roll, each with its source (Bonuses and Penalties)."""

from collections.abc import Iterable

from bot.rules.newearth.actor import Actor
from bot.rules.newearth.character import Status
from bot.rules.newearth.checks import Factor, Terms
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.traits import Does, Reach, Tag

PLAIN = frozenset({Tag.ANY})
_NEED_LIGHT = frozenset({Tag.ATTACK, Tag.DEFENCE, Tag.DARKNESS})


def terms(
    scene: Scene,
    actor: Actor,
    what: str,
    tags: frozenset[Tag] = PLAIN,
    factors: Iterable[Factor] = (),
    halved: str = "",
) -> Terms:
    """A roll of a stat or skill. `halved` is the reason, if its rating is."""
    world = scene.world_of(actor)
    if world.sunlight:
        tags |= {Tag.SUNLIGHT}
    rating, rerated, found = actor.rating(what), [], list(factors)
    for name, modifier in actor.traits.modifiers(Reach.SELF, tags, what):
        if modifier.add:
            found.append(Factor(name, modifier.add))
        else:
            rating = rating * modifier.rating_times + modifier.rating_add
            rerated.append(f"raised by {name}")
    if halved:
        rating //= 2
        rerated.append(f"halved for {halved}")
    if actor.fighting and scene.auras:
        found += _auras(actor, scene.auras, tags)
    elif world.together and not actor.fighting:
        found += _auras(actor, scene.party(), tags)
    if actor.fighter.injury and Does.IGNORES_INJURY not in actor.does:
        found.append(_injuries(actor))
    for effect in actor.condition.effects:
        spared = effect.name == Status.FROM_BEHIND and (Tag.DEFENCE not in tags or Does.SEES_BEHIND in actor.does)
        if effect.modifier and not spared:
            found.append(Factor(effect.name, effect.modifier))
    if world.darkness and not tags.isdisjoint(_NEED_LIGHT):
        found.append(_darkness(actor, world.darkness))
    return Terms(what, rating, found, rerated)


def _injuries(actor: Actor) -> Factor:
    if trait := actor.does.get(Does.DOUBLES_INJURY):
        return Factor(f"injuries, doubled by {trait}", actor.fighter.injury * 2)
    return Factor("injuries", actor.fighter.injury)


def _darkness(actor: Actor, penalty: int) -> Factor:
    if trait := actor.does.get(Does.SEES_IN_THE_DARK):
        return Factor(f"darkness, halved by {trait}", penalty // 2)
    return Factor("darkness", penalty)


def _auras(actor: Actor, nearby: list[Actor], tags: frozenset[Tag]) -> Iterable[Factor]:
    """Other people's traits. Each counts once, however many have it."""
    auras: dict[str, Factor] = {}
    for other in nearby:
        if other is actor or other.condition.dead or other.fighter.out:
            continue
        reaching = other.traits.modifiers(Reach.OTHERS, tags, "")
        if other.awake and actor.fighting and other.side == actor.side:
            reaching = reaching + other.traits.modifiers(Reach.ALLIES, tags, "")
        for name, modifier in reaching:
            if name not in auras or auras[name].hidden:
                auras[name] = Factor(f"{other.name}'s {name}", modifier.add, other.who.hidden)
    return auras.values()


def given(modifier: int) -> tuple[Factor, ...]:
    """The modifier typed with a command, if any."""
    return (Factor("modifier", modifier),) if modifier else ()
