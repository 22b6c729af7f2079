"""Casting: a roll a turn, then boosts, quirks and failures (Magic)."""

from itertools import combinations

from msgspec.structs import replace

from bot.rules.chance import pick
from bot.rules.newearth.actor import VITALS, Actor
from bot.rules.newearth.campaign import DAY
from bot.rules.newearth.character import Effect
from bot.rules.newearth.checks import Grade, Terms
from bot.rules.newearth.effects import affect
from bot.rules.newearth.events import Chanted, Hurt, TableRolled, What
from bot.rules.newearth.injury import Hit, hurt
from bot.rules.newearth.modifiers import given, terms
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import Damage, Spell
from bot.rules.newearth.spells import release
from bot.rules.newearth.steps import Casting, ChooseParts, OfferBoost, OfferSwap, Settle, Step
from bot.rules.newearth.tables import BOOSTS, FAILURES, QUIRKS, Part, QuirkRow, amount, table_die

QUIRKS_A_FAILURE = 5
MOST_BOOST_ROLLS = 30
PROGRESS = {Grade.CRITICAL: 2, Grade.SUCCESS: 1, Grade.FAILURE: 1}  # In turns. A fumble ends the spell.


def casting_terms(scene: Scene, actor: Actor, modifier: int) -> Terms:
    return terms(scene, actor, "Magic Studies", factors=given(modifier))


def casts_left(actor: Actor, spell: Spell) -> int | None:
    return None if spell.per_day is None else max(0, spell.per_day - actor.condition.cast_today.get(spell.name, 0))


def start(actor: Actor, spell: Spell, target: int | None, modifier: int) -> Casting:
    if spell.per_day is not None:
        actor.condition.cast_today[spell.name] = actor.condition.cast_today.get(spell.name, 0) + 1
    return Casting(spell, target, modifier)


def chant(scene: Scene, actor: Actor, casting: Casting) -> list[Step]:
    """One turn of a spell. If it needs more, it is left as the fighter's `casting`."""
    spell = casting.spell
    actor.fighter.casting = None
    if not spell.casting_time:
        return [Settle(actor.key, casting)]
    check = scene.check(casting_terms(scene, actor, casting.modifier))
    turns = min(spell.casting_time, casting.turns + PROGRESS.get(check.grade, 0))
    scene.events.append(Chanted(actor.who, spell.name, check, turns, spell.casting_time))
    if check.grade is Grade.FUMBLE:
        return fail(scene, actor, replace(casting, quirks=0), swapped=False)
    quirks = casting.quirks + 1 if check.grade is Grade.FAILURE else casting.quirks
    casting = replace(casting, turns=turns, quirks=quirks)
    if turns < spell.casting_time:
        actor.fighter.casting = casting
        return []
    return [OfferBoost(actor.key, casting) if check.grade is Grade.CRITICAL else Settle(actor.key, casting)]


def settle(scene: Scene, actor: Actor, casting: Casting) -> list[Step]:
    if casting.picks:
        return [ChooseParts(actor.key, casting)]
    if casting.quirks >= QUIRKS_A_FAILURE:
        return [OfferSwap(actor.key, casting)]
    return let_go(scene, actor, casting)


def let_go(scene: Scene, actor: Actor, casting: Casting) -> list[Step]:
    _roll_quirks(scene, actor, casting.quirks)
    steps = release(scene, actor, casting)
    if (left := casts_left(actor, casting.spell)) is not None and not actor.who.hidden:
        scene.note(What.CASTS_LEFT, actor, casting.spell.name, left)
    return steps


def _roll_quirks(scene: Scene, actor: Actor, count: int) -> None:
    """A quirk that comes up twice happens once."""
    for die in dict.fromkeys(table_die(scene.dice) for _ in range(count)):
        scene.events.append(TableRolled(QUIRKS.name, die, die))
        _afflict(scene, actor, QUIRKS[die])


def _afflict(scene: Scene, actor: Actor, row: QuirkRow) -> None:
    if row.affliction:
        affect(scene, actor, Effect(row.affliction, amount(scene.dice) * DAY))


def fail(scene: Scene, actor: Actor, casting: Casting, *, swapped: bool) -> list[Step]:
    """The Spell Failure table: after a fumble, or `swapped` for five quirks."""
    row, steps = scene.table(FAILURES), []
    _afflict(scene, actor, row)
    if row.drains:
        drained, actor.condition.stun_lost = actor.stun_left, actor.sheet.stun
        if not actor.who.hidden:  # The figure would be all that an NPC had left.
            scene.events.append(Hurt(actor.who, Damage(stun=drained), None, "backlash", stun_left=0))
    if row.stun_dice or row.wound:
        damage = Damage(1 if row.wound else 0, amount(scene.dice, row.stun_dice))
        location = pick(scene.dice, VITALS) if row.wound == "vital" else None
        steps = hurt(scene, actor, Hit(damage, location, "backlash", armour=False))
    # "No effect" spares a finished spell, but cannot bring back a fumbled one.
    if row.fate == "halved" or (row.fate == "untouched" and swapped):
        return [Settle(actor.key, replace(casting, halved=casting.halved or row.fate == "halved"))]
    if not actor.condition.dead:
        _roll_quirks(scene, actor, casting.quirks)
    return steps


def boost(scene: Scene, actor: Actor, casting: Casting) -> Casting:
    """Taking the boost keeps the quirks."""
    pending, rolled = 1, 0
    while pending:
        if rolled < MOST_BOOST_ROLLS:
            row = scene.table(BOOSTS)
        else:
            # The first row is "roll again", so leaving it out makes sure of an end.
            die = scene.dice.roll(BOOSTS.rows[0].to + 1, 9)
            row = BOOSTS[die]
            scene.events.append(TableRolled(BOOSTS.name, die, die))
        pending += row.again - 1
        rolled += 1
        casting = raise_parts(scene, actor, casting, row.parts)
        if row.choose:
            casting = replace(casting, picks=(*casting.picks, row.choose))
    return casting


def raise_parts(scene: Scene, actor: Actor, casting: Casting, parts: tuple[Part, ...]) -> Casting:
    boosts = dict(casting.boosts)
    for part in parts:
        gain = amount(scene.dice)
        boosts[part] = boosts.get(part, 0) + gain
        scene.note(What.BOOSTED, actor, part, gain)
    return replace(casting, boosts=boosts)


def part_choices(casting: Casting) -> dict[str, tuple[Part, ...]]:
    return {" + ".join(parts): parts for parts in combinations(Part, casting.picks[0])}
