"""How rolls, damage, time and deeds are put into words, the same everywhere."""

import re
from collections.abc import Iterable

from bot.rules.newearth.actor import Actor
from bot.rules.newearth.campaign import DAY, HOUR, MINUTE
from bot.rules.newearth.checks import Check, Factor, Grade, Terms
from bot.rules.newearth.deeds import Act, Cast, Deed, Focus, Strike, Throw, Verb, target_of
from bot.rules.newearth.events import Shift, Who
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import Damage
from bot.ui.text import count, plain, signed

GRADES = {
    Grade.CRITICAL: "critical success",
    Grade.SUCCESS: "success",
    Grade.FAILURE: "failure",
    Grade.FUMBLE: "fumble",
}
GRADE_MARKS = {Grade.CRITICAL: "🌟", Grade.SUCCESS: "✅", Grade.FAILURE: "❌", Grade.FUMBLE: "💥"}
_UNNAMED = {"Bare hands": "with bare hands", "weapon": "with their weapon"}
_NATURALS = {0: " (always a critical)", 99: " (always a fumble)"}


def shows_numbers(who: Who, *, em: bool) -> bool:
    """An NPC's ratings, traits and points are for the EM alone."""
    return em or not who.hidden


def bold(name: str) -> str:
    return f"**{plain(name)}**"


def small_print(headline: str, *details: str) -> str:
    return f"{headline}\n-# {detail}" if (detail := " · ".join(filter(None, details))) else headline


def number(value: int) -> str:
    return str(value).replace("-", "−")


def listed(things: Iterable[str]) -> str:
    *most, last = list(things) or [""]
    return f"{', '.join(most)} and {last}" if most else last


def with_weapon(name: str) -> str:
    return _UNNAMED.get(name) or f"with the {plain(name)}"


def damage(amount: Damage) -> str:
    parts = [count(abs(amount.wounds), "wound")] if amount.wounds else []
    if amount.stun or not parts:
        parts.append(f"{abs(amount.stun)} stun")
    return " and ".join(parts)


def shifts(working: Iterable[Shift], *, from_weapon: bool = True) -> list[str]:
    """The first line of the attacker's working is the weapon; the rest change it."""
    lines: list[str] = []
    for shift in working:
        if shift.by is None:
            lines.append(plain(shift.source))
        elif from_weapon and not lines:
            lines.append(f"{plain(shift.source)} {damage(shift.by)}")
        else:
            sign = "−" if shift.by.value < 0 else "+"
            lines.append(f"{plain(shift.source)} {sign}{damage(shift.by)}")
    return lines


def spell_part(text: str) -> str:
    """Without the book's shorthand."""
    return re.sub(r"\bAR\b", "armour", re.sub(r"\b1d\b", "1 to 10", text))


def duration(seconds: int) -> str:
    for size, unit in ((DAY, "day"), (HOUR, "hour"), (MINUTE, "minute")):
        if seconds >= size:
            return count(round(seconds / size, 1), unit)
    return count(seconds, "second")


def factor(each: Factor, *, em: bool = False) -> str:
    size = f"{signed(each.add)} {'penalty' if each.add > 0 else 'bonus'}"
    if each.source == "modifier":
        return size
    return f"{size}: {'something unseen' if each.hidden and not em else plain(each.source)}"


def rating(terms: Terms) -> str:
    text = f"{plain(terms.what)} {terms.rating}".lstrip()
    if terms.rerated:
        return f"{text} ({', '.join(terms.rerated)})"
    return f"{text} (untrained)" if terms.what and not terms.rating else text


def working(check: Check, *, em: bool = False) -> str:
    """`rolled 42, +15 penalty: aiming at the arm → 57 · needs under Long Blade 25`"""
    factors = "".join([f", {factor(each, em=em)}" for each in check.terms.factors if each.add])
    total = f" → {number(check.total)}" if factors else ""
    natural = _NATURALS.get(check.natural, "")
    return f"rolled {check.natural:02}{natural}{factors}{total} · {_needs(check)} {rating(check.terms)}"


def short_working(check: Check) -> str:
    """`42+15 = 57, needs under 25`"""
    modifier = check.terms.modifier
    total = f"{signed(modifier)} = {number(check.natural + modifier)}" if modifier else ""
    return f"{check.natural:02}{total}, {_needs(check)} {check.terms.rating}"


def _needs(check: Check) -> str:
    """Under a house rule, equalling the rating is enough."""
    return "needs at most" if check.natural and check.passed and check.total == check.terms.rating else "needs under"


def deed(scene: Scene, actor: Actor, declared: Deed) -> str:
    key = target_of(declared)
    target = plain(scene.fighters[key].name) if key in scene.fighters else ""
    match declared:
        case Strike():
            return _strike(actor, declared, target or "a foe")
        case Cast():
            return _cast(actor, declared, target)
        case Focus():
            return f"uses {plain(declared.power)}" + (f" on {plain(declared.on)}" if declared.on else "")
        case Throw():
            return f"hurls something at {target or 'a foe'}"
        case Act():
            return _act(actor, declared, target)


def _strike(actor: Actor, strike: Strike, target: str) -> str:
    text = f"attacks {target} {with_weapon(strike.weapon)}"
    if strike.second_weapon:
        text += f" and {with_weapon(strike.second_weapon)}"
    if strike.aim:
        text += f", aiming at the {strike.aim}"
    if strike.modifier and not actor.who.hidden:
        text += f", at {signed(strike.modifier)}"
    if strike.off_hand:
        text += ", off hand"
    if strike.rear:
        text += ", to the rear"
    return text


def _cast(actor: Actor, cast: Cast, target: str) -> str:
    text, casting = f"casts {plain(cast.spell)}", actor.fighter.casting
    if target and cast.target != actor.key:
        text += f" on {target}"
    if casting and casting.spell.name == cast.spell:
        text += f" ({casting.turns}/{casting.spell.casting_time})"
    return text


def _act(actor: Actor, act: Act, target: str) -> str:
    text = plain(act.text)
    match act.verb:
        case Verb.WAIT:
            return "gets up" if actor.fighter.prone else "waits"
        case Verb.MOVE:
            return f"moves: {text}" if text else "moves"
        case Verb.FLEE:
            return "flees"
        case Verb.SURRENDER:
            return "surrenders"
        case Verb.RELOAD:
            return f"reloads the {text}" if text else "reloads"
        case Verb.FIRST_AID:
            return f"gives first aid to {target}"
        case Verb.OTHER:
            return f"“{text}”"


def states(actor: Actor) -> list[str]:
    """What anyone can see is affecting them."""
    fighter, condition = actor.fighter, actor.condition
    flags = (
        (fighter.berserk, "berserk"),
        (fighter.surprised, "surprised"),
        (fighter.prone, "knocked down"),
        (fighter.off_balance, "off balance"),
        (fighter.rattled, "rattled"),
        (condition.bleeding, "bleeding"),
        (fighter.away, "away"),
    )
    found = [word for holds, word in flags if holds]
    found += [plain(effect.name) for effect in condition.effects]
    found += map(plain, condition.powers)
    return found


def health(actor: Actor, *, em: bool = False) -> str:
    """A player's numbers, or an NPC's condition in words."""
    condition = actor.condition
    worth_giving = actor.standing and (em or condition.stun_lost or condition.wounds)
    if not (worth_giving and shows_numbers(actor.who, em=em)):
        return actor.state
    wounds = "".join([f", {where} {actor.left(where)}/{actor.body[where]}" for where in condition.wounds])
    return f"stun {actor.stun_left}/{actor.sheet.stun}{wounds}"
