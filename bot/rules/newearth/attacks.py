"""Rolling to hit, and what a fumble brings (Combat: Attacking)."""

from msgspec.structs import replace

from bot.rules.chance import pick
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.character import Status
from bot.rules.newearth.checks import Factor, Grade, Terms
from bot.rules.newearth.damage import normal_damage, plus
from bot.rules.newearth.deeds import Strike, gets_away
from bot.rules.newearth.events import Attacked, Shift, Threatened, What
from bot.rules.newearth.injury import Hit, hurt, random_location
from bot.rules.newearth.modifiers import PLAIN, given, terms
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import LIMBS, Damage, Location
from bot.rules.newearth.steps import Attack, ChooseDefence, OfferFreeAttack, Step
from bot.rules.newearth.tables import CRITICALS, FUMBLES
from bot.rules.newearth.traits import Does, Reach, Tag

DEEPEST_CHAIN = 3  # Of free and stray attacks, each caused by the last.

# Combat Modifiers.
AIMING = {Location.HEAD: 40, Location.ABDOMEN: 10, Location.TORSO: 0} | dict.fromkeys(LIMBS, 15)
MOVING_TARGET = Factor("moving target", 10)
OFF_HAND = Factor("off hand", 15)
TWO_ALIKE = Factor("two weapons", 10)
TWO_UNLIKE = Factor("two different weapons", 25)
RATTLED = Factor("rattled", 9)
BERSERK = Factor("Berserk", -30)

_CLOSE = PLAIN | {Tag.ATTACK}
_RANGED = _CLOSE | {Tag.RANGED}


def attack_terms(scene: Scene, actor: Actor, target: Actor | None, attack: Attack) -> Terms:
    factors, ranged = list(attack.factors), attack.weapon.ranged
    if attack.aim and AIMING[attack.aim]:
        factors.append(Factor(f"aiming at the {attack.aim}", AIMING[attack.aim]))
    lamed = actor.weapon_arm in actor.condition.wounds and not actor.left(actor.weapon_arm) and not attack.mental
    if lamed and OFF_HAND not in factors and Does.AMBIDEXTROUS not in actor.does:
        factors.append(OFF_HAND)
    if actor.fighter.rattled:
        factors.append(RATTLED)
    if actor.fighter.berserk:
        factors.append(BERSERK)
    tags = _RANGED if ranged else _CLOSE
    if target:
        if ranged and _is_moving(target):
            factors.append(MOVING_TARGET)
        if Reach.ATTACKERS in target.traits.reaches:
            for name, modifier in target.traits.modifiers(Reach.ATTACKERS, tags, ""):
                factors.append(Factor(f"{target.name}'s {name}", modifier.add, target.who.hidden))
    halved = "striking to the rear" if attack.rear else ""
    return terms(scene, actor, attack.weapon.skill, tags, factors, halved)


def _is_moving(actor: Actor) -> bool:
    running = actor.fighter.announced and gets_away(actor.fighter.deed)
    return actor.standing and (running or bool(actor.has(Status.MOVING)))


def blows(actor: Actor, strike: Strike) -> list[Attack]:
    """One attack, or with two weapons one for each hand."""
    first, second = actor.weapons.get(strike.weapon) or actor.in_hand, actor.weapons.get(strike.second_weapon)
    factors = given(strike.modifier)
    clumsy = () if Does.AMBIDEXTROUS in actor.does else (OFF_HAND,)
    if second and actor.arms == 2 and actor.can_use(second):
        factors += (TWO_ALIKE if second is first else TWO_UNLIKE,)
        hands = [(first, factors), (second, factors + clumsy)]
    else:
        hands = [(first, factors + clumsy if strike.off_hand else factors)]
    return [
        Attack(actor.key, strike.target, weapon, strike.aim, penalties, rear=strike.rear, finishing=strike.finishing)
        for weapon, penalties in hands
    ]


def roll_to_hit(scene: Scene, attack: Attack) -> list[Step]:
    """Only an attack that would land earns its target a defence."""
    actor, weapon, target = scene.fighters[attack.who], attack.weapon, scene.fighters.get(attack.target)
    if not actor.standing or actor.fighter.off_balance:
        return []
    if not (attack.stray or actor.can_use(weapon)):
        scene.note(What.UNUSABLE, actor, weapon.name)
        return []
    if not (target and (target.standing or (attack.finishing and not target.condition.dead))):
        # The target is down or gone. Only a declared attack finds another.
        if attack.depth:
            return []
        if not (foes := scene.foes(actor)):
            scene.note(What.HOLDS, actor)
            return []
        target = pick(scene.dice, foes)
        attack = replace(attack, target=target.key)
    if weapon.shots is not None and not attack.stray:
        actor.condition.spent[weapon.name] = actor.condition.spent.get(weapon.name, 0) + 1
    check = scene.check(attack_terms(scene, actor, target, attack))
    scene.events.append(Attacked(actor.who, target.who, weapon.name, check, attack.aim, _occasion(attack)))
    actor.fighter.attacks += 1
    match check.grade:
        case Grade.FAILURE:
            return []
        case Grade.CRITICAL | Grade.SUCCESS:
            actor.fighter.hits += 1
            return [ChooseDefence(target.key, attack, check.grade)]
        case Grade.FUMBLE:
            return _fumble(scene, actor, target, attack)


def _occasion(attack: Attack) -> str:
    if not attack.depth:
        return ""
    return "stray" if attack.stray else "free attack"


def _fumble(scene: Scene, actor: Actor, target: Actor, attack: Attack) -> list[Step]:
    match scene.table(FUMBLES).slip:
        case "harmless":
            pass
        case "off balance":
            actor.fighter.off_balance = True
        case "rattled":
            actor.fighter.rattled = True  # It does not stack: three would leave most people unable to hit at all.
        case "stray":
            # There is no map, so anyone may be the one in front.
            others = [each for each in scene.fighters.values() if each.standing and each not in (actor, target)]
            if others and attack.depth < DEEPEST_CHAIN:
                bystander, depth = pick(scene.dice, others).key, attack.depth + 1
                return [replace(attack, target=bystander, aim=None, finishing=False, depth=depth, stray=True)]
        case "opening":
            return [OfferFreeAttack(target.key, actor.key, attack.depth + 1)]
        case "own goal":
            damage, working = normal_damage(actor, attack.weapon, mental=attack.mental)
            return hurt(scene, actor, Hit(damage, random_location(scene), by=actor, dealt=working))
    return []


def can_take_free_attack(actor: Actor, target: Actor, depth: int) -> bool:
    if actor.fighter.off_balance or actor.fighter.surprised or actor.has(Status.IMMOBILISED):
        return False
    return actor.standing and target.standing and depth <= DEEPEST_CHAIN and actor.can_use(actor.in_hand)


def roll_for_show(scene: Scene, actor: Actor, target: Actor | None, attack: Attack) -> None:
    """Outside a fight: the rolls and the damage, with no defence, no shot spent and nobody harmed."""
    check = scene.check(attack_terms(scene, actor, target, attack))
    scene.events.append(Attacked(actor.who, target.who if target else None, attack.weapon.name, check, attack.aim))
    if check.grade is Grade.FUMBLE:
        scene.table(FUMBLES)
    elif check.passed:
        damage, working = normal_damage(actor, attack.weapon, mental=attack.mental)
        if check.grade is Grade.CRITICAL and (more := scene.table(CRITICALS).stun):
            damage, working = plus(damage, stun=more), [*working, Shift("critical hit", Damage(stun=more))]
        location = attack.aim or random_location(scene)
        scene.events.append(Threatened(damage, location, [] if actor.who.hidden else working))
