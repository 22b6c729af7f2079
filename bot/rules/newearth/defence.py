"""Dodging, parrying and blocking, and what comes of them (Combat Effects)."""

from functools import lru_cache

from bot.rules.newearth import checks
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.campaign import HouseRules
from bot.rules.newearth.character import Status
from bot.rules.newearth.checks import Factor, Grade, Terms
from bot.rules.newearth.damage import COMBAT_EFFECTS, Also, Cell, halved, normal_damage, plus
from bot.rules.newearth.deeds import Strike, Throw
from bot.rules.newearth.events import Defended, Rolled, Shift, TableRolled, What
from bot.rules.newearth.injury import Hit, hurt, knock_down, random_location
from bot.rules.newearth.modifiers import PLAIN, terms
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import Damage, Weapon, WeaponKind
from bot.rules.newearth.steps import ChooseDefence, Defence, OfferFreeAttack, Step
from bot.rules.newearth.tables import CRITICALS, CriticalRow, table_die
from bot.rules.newearth.traits import Does, Tag

ALREADY_ACTED = Factor("already acted", 15)
ODD_PARRY = Factor("not a parrying weapon", 30)
_TAGS = PLAIN | {Tag.DEFENCE}

# Defences are weighed against a nominal hit, so that the advice gives away nothing about an NPC's weapon.
_NOMINAL_HIT = Damage(wounds=3)
_COST_OF_DEATH = 150
TABLE_MODIFIER = {Also.CRITICAL_TABLE: 0, Also.WORSE_CRITICAL_TABLE: -4}


def hindrance(actor: Actor) -> str:
    """Why they cannot defend, if they cannot."""
    fighter = actor.fighter
    if not actor.standing:
        return actor.state
    if fighter.berserk:
        return "berserk"
    if fighter.surprised:
        return "surprised"
    if fighter.off_balance:
        return "off balance"
    return Status.IMMOBILISED if actor.has(Status.IMMOBILISED) else ""


def defences(scene: Scene, actor: Actor, weapon: Weapon) -> dict[Defence, Terms]:
    """Those that can be tried against this weapon."""
    if hindrance(actor):
        return {}
    fighter = actor.fighter
    factors = [ALREADY_ACTED] if fighter.acted else []
    attacking = fighter.announced and isinstance(fighter.deed, Strike | Throw)
    halving = "attacking" if attacking and not (fighter.acted and scene.rules.one_defence_penalty) else ""
    found = {Defence.DODGE: terms(scene, actor, "Dodge", _TAGS, factors, halving)}
    if weapon.kind is WeaponKind.MELEE and actor.in_hand.structure:
        awkward = [] if actor.in_hand.kind is WeaponKind.MELEE else [ODD_PARRY]
        found[Defence.PARRY] = terms(scene, actor, "Parry", _TAGS, factors + awkward, halving)
    if not weapon.ranged:
        found[Defence.BLOCK] = terms(scene, actor, "Block", _TAGS, factors, halving)
    return found


def best_defence(scene: Scene, actor: Actor, options: dict[Defence, Terms], attack: Grade) -> Defence:
    """The one that is expected to cost least. A fumble doubles the damage, so that is often none."""
    structure = actor.structure(actor.in_hand) if Defence.PARRY in options else 0
    costs = {Defence.NONE: _cost(COMBAT_EFFECTS[attack, Defence.NONE][Grade.FAILURE], 0)}
    for defence, each in options.items():
        known = each if actor.who.hidden else each.public()
        costs[defence] = _expected_cost(attack, defence, known.rating, known.modifier, structure, scene.rules)
    return min(costs, key=costs.__getitem__)


@lru_cache(maxsize=2048)
def _expected_cost(
    attack: Grade, defence: Defence, rating: int, modifier: int, structure: int, rules: HouseRules
) -> float:
    odds = checks.chances(Terms("", rating, [Factor("", modifier)]), rules)
    return sum(chance * _cost(COMBAT_EFFECTS[attack, defence][grade], structure) for grade, chance in odds.items())


@lru_cache(maxsize=256)
def _cost(cell: Cell, structure: int) -> float:
    cost = float(cell.through(_NOMINAL_HIT, structure).value)
    if cell.also in TABLE_MODIFIER:
        rows = [CRITICALS[die + TABLE_MODIFIER[cell.also]] for die in range(10)]
        cost += sum(_COST_OF_DEATH if row.kills else row.stun for row in rows) / 10
    return cost


def defend(scene: Scene, question: ChooseDefence, defence: Defence) -> list[Step]:
    attack, actor = question.attack, scene.fighters[question.who]
    attacker, held = scene.fighters[attack.who], actor.in_hand
    if actor.condition.dead:
        return []
    grade = _roll_defence(scene, actor, defence, attack.weapon)
    cell, structure = COMBAT_EFFECTS[question.grade, defence][grade], actor.structure(held)
    normal, working = normal_damage(attacker, attack.weapon, mental=attack.mental)
    hit = Hit(cell.through(normal, structure), by=attacker, dealt=working, critical=question.grade is Grade.CRITICAL)
    if cell.times in (0.5, 2):
        hit.taken.append(Shift("doubled" if cell.times == 2 else "halved"))
    if cell.parried:
        hit.taken.append(Shift(f"parried by the {held.name}", Damage(wounds=-structure)))

    match cell.also:
        case None:
            pass
        case Also.CRITICAL_TABLE | Also.WORSE_CRITICAL_TABLE:
            row = _roll_critical(scene, TABLE_MODIFIER[cell.also], worse=Does.BLEEDS in actor.does)
            actor.fighter.injury += row.penalty
            hit.lethal = row.kills
            _add(hit, "critical hit", Damage(stun=row.stun))
        case Also.FREE_ATTACK:
            return [OfferFreeAttack(actor.key, attacker.key, attack.depth + 1)]
        case Also.KNOCK_DOWN:
            knock_down(scene, actor)
        case Also.CHIP | Also.HALVE_AND_CHIP:
            kept = structure // 2 if cell.also is Also.HALVE_AND_CHIP else structure
            _chip(scene, actor, held, structure - kept + _strain(cell.scale(normal), structure))
        case Also.CHIP_ATTACKER:
            _chip(scene, attacker, attack.weapon, _strain(normal, structure))
        case Also.SHATTER:
            _chip(scene, actor, held, structure)
        case Also.REBOUND:
            location = attack.aim or random_location(scene)
            rebound = Hit(halved(normal), location, "the block", by=attacker, dealt=working, taken=[Shift("halved")])
            return hurt(scene, attacker, rebound)
        case Also.ENDURE:
            check = scene.check(terms(scene, actor, "Physical Endurance"))
            scene.events.append(Rolled(actor.who, check, "to bear the blow"))
            _add(hit, "jarred", Damage(wounds=0 if check.passed else 1))

    if not hit.damage.value:
        scene.note(What.UNHARMED, actor)
        return []
    hit.location = attack.aim or random_location(scene)
    return hurt(scene, actor, hit)


def _roll_defence(scene: Scene, actor: Actor, defence: Defence, weapon: Weapon) -> Grade:
    if defence is not Defence.NONE:
        check = scene.check(defences(scene, actor, weapon)[defence])
        scene.events.append(Defended(actor.who, check))
        return check.grade
    if reason := hindrance(actor):
        scene.note(What.DEFENCELESS, actor, reason)
    else:
        scene.events.append(Defended(actor.who, None))
    return Grade.FAILURE


def _roll_critical(scene: Scene, modifier: int, *, worse: bool) -> CriticalRow:
    """`worse` reads the row above the one rolled."""
    die = table_die(scene.dice)
    row = CRITICALS[die + modifier]
    if worse:
        row = CRITICALS.rows[max(0, CRITICALS.rows.index(row) - 1)]
    scene.events.append(TableRolled(CRITICALS.name, die, row.to if worse else die + modifier))
    return row


def _add(hit: Hit, source: str, more: Damage) -> None:
    if more.value:
        hit.damage = plus(hit.damage, more.wounds, more.stun)
        hit.taken.append(Shift(source, more))


def _strain(damage: Damage, structure: int) -> int:
    """A weapon loses a point to damage that is more than its structure."""
    return 1 if damage.value > Damage(wounds=structure).value else 0


def _chip(scene: Scene, actor: Actor, weapon: Weapon, points: int) -> None:
    points = min(points, actor.structure(weapon))
    if points:
        actor.condition.chipped[weapon.name] = actor.condition.chipped.get(weapon.name, 0) + points
        left = actor.structure(weapon)
        scene.note(What.CHIPPED if left else What.BROKEN, actor, weapon.name, left)
