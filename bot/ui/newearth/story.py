"""Events as lines of a message. Unless it is for the EM, an NPC shows its dice and grades but no numbers."""

from collections.abc import Iterable

from bot.rules.newearth import events as ev
from bot.rules.newearth.checks import Check, Grade
from bot.rules.newearth.events import Event, Who
from bot.rules.newearth.fight import PARTY
from bot.rules.newearth.magic import PROGRESS
from bot.rules.newearth.tables import TABLES, Part
from bot.ui.newearth import words
from bot.ui.newearth.notes import noted
from bot.ui.newearth.words import GRADE_MARKS, GRADES, bold, small_print
from bot.ui.text import count, plain, signed

_ATTACKS = {
    Grade.CRITICAL: ("🌟 {} lands a **critical hit**", " on {}"),
    Grade.SUCCESS: ("🎯 {} hits", " {}"),
    Grade.FAILURE: ("❌ {} misses", " {}"),
    Grade.FUMBLE: ("💥 {} **fumbles**", " against {}"),
}
_OCCASIONS = {"": "", "free attack": " on a free attack", "stray": " (stray)"}
# Of what an NPC takes, only this is shown: its armour, weapon and traits are its own business.
_THE_DICES_DOING = frozenset({"doubled", "halved", "critical hit", "jarred"})
_DEFENCES = {
    Grade.CRITICAL: "{}s perfectly",
    Grade.SUCCESS: "{}s",
    Grade.FAILURE: "fails to {}",
    Grade.FUMBLE: "**fumbles** the {}",
}
_ASIDES = {Grade.CRITICAL: " with a turn saved", Grade.SUCCESS: "", Grade.FAILURE: " with a quirk"}


def tell(events: Iterable[Event], *, em: bool = False, brief: bool = False) -> str:
    """`brief` is for a round's report, where a miss gets one short line."""
    lines: list[str] = []
    before = None
    for event in events:
        if isinstance(event, ev.Chanted) and isinstance(before, ev.Chanted) and _carries_on(before, event):
            lines[-1] += f"; then {event.check.natural:02}{_ASIDES[event.check.grade]}"
        else:
            lines.append(line(event, em=em, brief=brief))
        before = event
    return "\n".join(lines)


def _carries_on(before: ev.Chanted, event: ev.Chanted) -> bool:
    """Outside a fight a spell's turns come together, and share a line."""
    return before.who == event.who and event.check.grade is not Grade.FUMBLE


def line(event: Event, *, em: bool = False, brief: bool = False) -> str:
    match event:
        case ev.Attacked():
            return _attacked(event, em=em, brief=brief)
        case ev.Noted():
            return noted(event, em=em)
        case ev.Hurt():
            return _hurt(event, numbers=words.shows_numbers(event.who, em=em))
        case ev.Defended():
            return _defended(event, em=em)
        case ev.TableRolled(table, die, read_as):
            read = f", read as {max(0, min(9, read_as))}" if read_as != die else ""
            return f"🎲 {table.capitalize()} table, {die}{read}: **{TABLES[table][read_as].text}**"
        case ev.Rolled():
            return _rolled(event, em=em)
        case ev.Chanced(who, what, chance, natural, outcome):
            mark = GRADE_MARKS[Grade.SUCCESS if natural < chance else Grade.FAILURE]
            needs = f"needs under {what} {chance}" if words.shows_numbers(who, em=em) else ""
            return small_print(f"{mark} {bold(who.name)} {outcome}", f"rolled {natural:02}", needs)
        case ev.Reacted(who, die, factors):
            total = words.number(die + sum(add for _, add in factors))
            working = "".join(f", {signed(add)} {name}" for name, add in factors if words.shows_numbers(who, em=em))
            headline = f"🤝 Reaction to {bold(who.name)}: **{total}**"
            return small_print(headline, f"rolled {die}{working}", "low is friendly")
        case ev.Threatened(amount, location, dealt):
            headline = f"That would do **{words.damage(amount)}** to the {location}"
            return small_print(headline, ", ".join(words.shifts(dealt)), "nobody is harmed outside a fight")
        case ev.Healed():
            return _healed(event)
        case ev.Chanted():
            return _chanted(event, em=em)
        case ev.Released():
            return _released(event, numbers=words.shows_numbers(event.who, em=em))
        case ev.Initiative():
            return _initiative(event, em=em)
        case ev.Ended():
            return _ended(event)


def _with_working(headline: str, who: Who, check: Check, *, em: bool) -> str:
    if words.shows_numbers(who, em=em):
        return small_print(headline, words.working(check, em=em))
    return f"{headline} (rolled {check.natural:02})"


def _in_passing(text: str, who: Who, check: Check, *, em: bool) -> str:
    working = words.short_working(check) if words.shows_numbers(who, em=em) else f"rolled {check.natural:02}"
    return f"-# {text} ({working})"


def _rolled(event: ev.Rolled, *, em: bool) -> str:
    who, check = event.who, event.check
    rolled = [f"{bold(who.name)} rolls" if who.name else "", plain(check.terms.what) or "d%", plain(event.purpose)]
    outcome = f", {event.outcome}" if event.outcome else ""
    headline = f"{GRADE_MARKS[check.grade]} {' '.join(filter(None, rolled))}: **{GRADES[check.grade]}**{outcome}"
    return _with_working(headline, who, check, em=em)


def _attacked(event: ev.Attacked, *, em: bool, brief: bool) -> str:
    who, target, check = event.who, event.target, event.check
    extra = _OCCASIONS[event.extra]
    if brief and target and check.grade is Grade.FAILURE:
        return _in_passing(f"{plain(who.name)} misses {plain(target.name)}{extra}", who, check, em=em)
    does, to = _ATTACKS[check.grade]
    headline = does.format(bold(who.name)) + (to.format(bold(target.name)) if target else "")
    return _with_working(f"{headline} {words.with_weapon(event.weapon)}{extra}", who, check, em=em)


def _defended(event: ev.Defended, *, em: bool) -> str:
    who, check = event.who, event.check
    if check is None:
        return f"-# {plain(who.name)} tries no defence"
    verb = _DEFENCES[check.grade].format(check.terms.what.lower())
    return _with_working(f"🛡️ {bold(who.name)} {verb}", who, check, em=em)


def _hurt(event: ev.Hurt, *, numbers: bool) -> str:
    name, cause = bold(event.who.name), f" from {plain(event.cause)}" if event.cause else ""
    taken = [each for each in event.taken if numbers or each.source in _THE_DICES_DOING]
    working = ", ".join(words.shifts(event.dealt) + words.shifts(taken, from_weapon=False))
    if not event.damage.value:
        return small_print(f"🛡️ {name} takes no damage{cause}", working)
    where = f" to the {event.location}" if event.location else ""
    headline = f"🩸 {name} takes **{words.damage(event.damage)}**{where}{cause}"
    if event.overflow:
        headline += f". With no stun left, that is {count(event.overflow, 'wound')} to the {event.location or 'torso'}"
    if event.extra:
        headline += f". Over 10 stun adds a wound to the {event.extra}"
    left = [f"stun {event.stun_left}", *(f"{where} {wounds}" for where, wounds in event.wounds_left.items())]
    return small_print(headline, working, f"left: {', '.join(left)}" if numbers else "")


def _healed(event: ev.Healed) -> str:
    gains = [f"{event.stun} stun"] if event.stun else []
    gains += [f"{count(wounds, 'wound')} to the {where}" for where, wounds in event.wounds.items()]
    result = f"heals {words.listed(gains)}" if gains else "has nothing healed"
    return small_print(f"💚 {bold(event.who.name)} {result}", plain(event.cause))


def _chanted(event: ev.Chanted, *, em: bool) -> str:
    who, check, spell = event.who, event.check, plain(event.spell)
    if check.grade is Grade.FUMBLE:
        return _with_working(f"💥 {bold(who.name)} **fumbles** {spell}", who, check, em=em)
    progress = f"{spell}, turn {event.turns} of {event.of}{_ASIDES[check.grade]}"
    if event.turns <= PROGRESS[check.grade]:  # This roll is all the progress so far.
        begins = f"🔮 {bold(who.name)} begins {spell}{_ASIDES[check.grade]}: it takes {count(event.of, 'turn')}"
        return _with_working(begins, who, check, em=em)
    return _in_passing(f"{plain(who.name)}: {progress}", who, check, em=em)


def _released(event: ev.Released, *, numbers: bool) -> str:
    others = "" if event.targets == [event.who] else words.listed(bold(target.name) for target in event.targets)
    parts = ", ".join(f"{part}: {plain(words.spell_part(text))}" for part, text in zip(Part, event.parts, strict=True))
    headline = f"✨ {bold(event.who.name)} casts {bold(event.spell)}"
    if others:
        headline += f" on {others}"
    return small_print(headline, parts if numbers else "")


def _initiative(event: ev.Initiative, *, em: bool) -> str:
    shown = []
    for who, die, value in sorted(event.rolls, key=lambda roll: roll[1] + roll[2]):
        if words.shows_numbers(who, em=em):
            result = f"{words.number(die + value)} ({die}{signed(value)})" if value else str(die)
        else:
            result = f"(rolled {die})"
        shown.append(f"{plain(who.name)} {result}")
    return f"-# Initiative, quickest first: {', '.join(shown)}"


def _ended(event: ev.Ended) -> str:
    if not event.rounds:
        return "The fight was called off before it began."
    result = f"{plain(event.winner)} won" if event.winner else "The fight ended"
    lines = [f"### 🏁 {result} in round {event.rounds}"]
    sides = {each.side for each in event.lines}
    for side in sorted(sides, key=lambda side: (side != event.winner, side != PARTY, side)):
        lines += [f"__{plain(side)}__", *(_record(each) for each in event.lines if each.side == side)]
    kept = "It was practice, so no sheet was touched." if event.practice else "Wounds stay on the sheets."
    return small_print("\n".join(lines), f"{kept} `/combat log` has every roll.")


def _record(each: ev.Line) -> str:
    hits = f" · {each.hits} of {each.attacks} hit" if each.attacks else ""
    dealt = f" · dealt {each.dealt} stun’s worth" if each.dealt else ""
    return f"{bold(each.who.name)}: {each.state}{hits}{dealt}"
