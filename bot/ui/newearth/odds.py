"""Exact odds, in words and in tables that fit a phone."""

from bot.rules.newearth.actor import Actor
from bot.rules.newearth.checks import Grade, Terms, passing
from bot.rules.newearth.events import Chanced, Reacted
from bot.rules.newearth.magic import casts_left
from bot.rules.newearth.odds import CheckOdds, SpellOdds, WeaponOdds
from bot.rules.newearth.sheet import Spell, Weapon
from bot.ui.newearth import words
from bot.ui.text import block, count, percent, plain, signed


def _terms(terms: Terms) -> str:
    """Hidden factors are only ever in an EM's odds."""
    factors = [words.factor(each, em=True) for each in terms.factors if each.add]
    return f"-# {', '.join([('' if terms.what else 'Rating ') + words.rating(terms), *factors])}"


def check(actor: Actor | None, odds: CheckOdds | Chanced | Reacted) -> str:
    match odds:
        case Chanced():
            return f"{words.bold(odds.who.name)}: {plain(odds.what)} is a flat **{odds.chance}%** chance."
        case Reacted():
            shift = sum(add for _, add in odds.factors)
            working = "".join(f", {signed(add)} {name}" for name, add in odds.factors)
            spread = f"**{words.number(shift)}** to **{words.number(shift + 9)}**"
            headline = f"Reaction to {words.bold(odds.who.name)}: {spread}, 10% each"
            return words.small_print(headline, f"a die from 0 to 9{working}", "low is friendly")
        case CheckOdds():
            who = f"{words.bold(actor.name)}, {plain(odds.terms.what)}: " if actor else ""
            grades = (
                f"{words.GRADE_MARKS[grade]} **{percent(chance)}** {words.GRADES[grade]}"
                for grade, chance in odds.grades.items()
            )
            return "\n".join([f"{who}**{percent(passing(odds.grades))}** to succeed", *grades, _terms(odds.terms)])


def spell(actor: Actor, cast: Spell, odds: SpellOdds) -> str:
    lines = [f"{words.bold(actor.name)}, {plain(cast.name)}: **{percent(odds.finished)}** to go off"]
    if cast.casting_time:
        lines += [
            f"- {percent(odds.clean)} goes off with no failed roll",
            f"- {percent(odds.boost)} ends on a critical, which offers a boost",
            f"- {percent(1 - odds.finished)} is fumbled, with {percent(odds.halved)} going off at half strength",
            f"- It takes {count(round(odds.turns, 1), 'turn')} on average, if nothing interrupts it",
            _terms(odds.terms),
        ]
    else:
        lines.append("-# It needs no roll.")
    if (left := casts_left(actor, cast)) is not None:
        lines.append(f"-# {left} of {cast.per_day} left today.")
    return "\n".join(lines)


def weapon(actor: Actor, target: Actor | None, used: Weapon, odds: WeaponOdds) -> str:
    defended = odds.aims[0].past_defence is not None
    rows = [f"{'aim':9} {'hit':>4} {'crit':>4} fumble{' lands' if defended else ''}"]
    for aim in odds.aims:
        hit, critical, fumble = map(
            percent, (passing(aim.grades), aim.grades[Grade.CRITICAL], aim.grades[Grade.FUMBLE])
        )
        lands = "" if aim.past_defence is None else f" {percent(aim.past_defence):>5}"
        rows.append(f"{aim.aim or 'anywhere':9} {hit:>4} {critical:>4} {fumble:>6}{lands}")
    working = f" ({', '.join(words.shifts(odds.working))})" if len(odds.working) > 1 else ""
    against = f" against {words.bold(target.name)}" if target else ""
    lines = [
        f"{words.bold(actor.name)} {words.with_weapon(used.name)}{against}",
        block("\n".join(rows)),
        f"An ordinary hit does **{words.damage(odds.damage)}**{working}.",
        _terms(odds.terms),
    ]
    if defended:
        lines.append("-# “Lands” is a hit that their usual defence fails to stop, as things stand now.")
    elif target:
        lines.append("-# An NPC's defence, armour and traits are not counted.")
    if not actor.can_use(used):
        lines.append(f"-# The {plain(used.name)} can't be used just now: it is empty or broken.")
    return "\n".join(lines)
