"""Events as lines of a message. Unless it is for the EM, an NPC shows its dice and grades but no numbers."""

from collections.abc import Iterable

from bot.rules.newearth import events as ev
from bot.rules.newearth.checks import Check, Grade
from bot.rules.newearth.events import Event, Who
from bot.rules.newearth.tables import TABLES
from bot.ui.newearth import words
from bot.ui.newearth.notes import noted
from bot.ui.newearth.words import GRADE_MARKS, GRADES, bold
from bot.ui.text import count, plain, signed

_DEFENCES = {
    Grade.CRITICAL: "{verb}s perfectly",
    Grade.SUCCESS: "{verb}s",
    Grade.FAILURE: "fails to {verb}",
    Grade.FUMBLE: "fumbles the {verb}",
}
_PROGRESS = {Grade.CRITICAL: "a surge", Grade.SUCCESS: "steady", Grade.FAILURE: "a quirk", Grade.FUMBLE: "a fumble"}


def tell(events: Iterable[Event], *, em: bool = False) -> str:
    return "\n".join([line(event, em=em) for event in events])


def line(event: Event, *, em: bool = False) -> str:
    match event:
        case ev.Attacked():
            return _attacked(event, em)
        case ev.Noted():
            return noted(event, em=em)
        case ev.Hurt():
            return _hurt(event, em)
        case ev.Defended(who, check):
            if check is None:
                return f"-# {plain(who.name)} tries no defence"
            return _rolled(
                f"🛡️ {bold(who.name)} {_DEFENCES[check.grade].format(verb=check.terms.what.lower())}", who, check, em
            )
        case ev.TableRolled(table, die, read_as):
            read = f", read as {max(0, min(9, read_as))}" if read_as != die else ""
            return f"🎲 {table.capitalize()} table, {die}{read}: **{TABLES[table][read_as].text}**"
        case ev.Rolled(who, check, purpose, outcome):
            what = " ".join(
                filter(None, [who.name and f"{bold(who.name)} rolls", plain(check.terms.what) or "d%", plain(purpose)])
            )
            headline = f"{GRADE_MARKS[check.grade]} {what}: **{GRADES[check.grade]}**" + (
                f", {outcome}" if outcome else ""
            )
            return _rolled(headline, who, check, em)
        case ev.Chanced(who, what, chance, natural, outcome):
            mark = GRADE_MARKS[Grade.SUCCESS if natural < chance else Grade.FAILURE]
            needs = f" · needs under {what} {chance}" if em or not who.hidden else ""
            return f"{mark} {bold(who.name)} {outcome}\n-# rolled {natural:02}{needs}"
        case ev.Reacted(who, die, factors):
            shown = [f", {signed(add)} {name}" for name, add in factors if em or not who.hidden]
            total = f"{die + sum(add for _, add in factors)}".replace("-", "−")
            return f"🤝 Reaction to {bold(who.name)}: **{total}**\n-# rolled {die}{''.join(shown)} · 0 is friendly and 9 is hostile"
        case ev.Threatened(amount, location, dealt):
            steps = ", ".join(words.shifts(dealt))
            return f"🩸 **{words.damage(amount)}** to the {location}\n-# {steps and f'{steps} · '}not applied outside a fight"
        case ev.Healed():
            return _healed(event)
        case ev.Chanted(who, spell, check, turns, of):
            detail = words.working(check, em=em) if em or not who.hidden else f"rolled {check.natural:02}"
            if check.grade is Grade.FUMBLE:
                return f"💥 {bold(who.name)} fumbles {plain(spell)}\n-# {detail}"
            return f"-# {plain(who.name)} casts {plain(spell)}, {turns}/{of}: {_PROGRESS[check.grade]} · {detail}"
        case ev.Released(who, spell, parts, targets):
            others = [plain(target.name) for target in targets if target != who or len(targets) > 1]
            on = f" on {words.listed(others)}" if others else ""
            detail = ", ".join(
                f"{name} {plain(part)}"
                for name, part in zip(("effect", "duration", "area", "range"), parts, strict=True)
            )
            return f"✨ {bold(who.name)} casts {bold(spell)}{on}" + (f"\n-# {detail}" if em or not who.hidden else "")
        case ev.Initiative(rolls):
            shown = [
                f"{plain(who.name)} {die}" + (signed(value) if value and (em or not who.hidden) else "")
                for who, die, value in rolls
            ]
            return f"-# Initiative, 1d plus the weapon's: {', '.join(shown)}"
        case ev.Ended():
            return _ended(event)


def _rolled(headline: str, who: Who, check: Check, em: bool) -> str:
    if who.hidden and not em:
        return f"{headline} (rolled {check.natural:02})"
    return f"{headline}\n-# {words.working(check, em=em)}"


def _attacked(event: ev.Attacked, em: bool) -> str:
    who, check = event.who, event.check
    target = event.target.name if event.target else ""
    how = words.with_weapon(event.weapon) + (f" ({event.extra})" if event.extra else "")
    if check.grade is Grade.FAILURE:
        total = f"{check.natural:02}" if who.hidden and not em else None
        if event.target is None:
            return _rolled(f"❌ {bold(who.name)} misses {how}", who, check, em)
        detail = f"rolled {total}" if total else words.working(check, em=em)
        return f"-# {plain(who.name)} misses {plain(target)}{f' ({event.extra})' if event.extra else ''} · {detail}"
    verb = {
        Grade.CRITICAL: "🌟 {} lands a **critical hit**{on}",
        Grade.SUCCESS: "🎯 {} hits{to}",
        Grade.FUMBLE: "💥 {} **fumbles**{at}",
    }
    name = target and f" {bold(target)}"
    headline = verb[check.grade].format(
        bold(who.name), on=name and f" on{name}", to=name, at=name and f" against{name}"
    )
    return _rolled(f"{headline} {how}", who, check, em)


def _hurt(event: ev.Hurt, em: bool) -> str:
    open_book = em or not event.who.hidden
    cause = f" from {plain(event.cause)}" if event.cause else ""
    if not event.damage.value:
        return f"🛡️ {bold(event.who.name)} takes no damage{cause}"
    where = f" to the {event.location}" if event.location else ""
    headline = f"🩸 {bold(event.who.name)} takes **{words.damage(event.damage)}**{where}{cause}"
    if event.overflow:
        headline += f"; with no stun left, that is {count(event.overflow, 'wound')} to the {event.location or 'torso'}"
    if event.extra:
        headline += f", plus a wound to the {event.extra} for over 10 stun"
    # Against an NPC, only what the dice did: its armour, weapon and traits are its own business.
    taken = [
        shift for shift in event.taken if open_book or shift.by is None or shift.source in ("critical hit", "jarred")
    ]
    details = [", ".join(words.shifts(event.dealt) + words.shifts(taken, from_weapon=False))]
    if open_book:
        left = [f"stun {event.stun_left}", *(f"{where} {wounds}" for where, wounds in event.wounds_left.items())]
        details.append(f"left: {', '.join(left)}")
    return f"{headline}\n-# {detail}" if (detail := " · ".join(filter(None, details))) else headline


def _healed(event: ev.Healed) -> str:
    gains = [f"{event.stun} stun"] if event.stun else []
    gains += [f"{count(wounds, 'wound')} to the {where}" for where, wounds in event.wounds.items()]
    cause = f"\n-# {plain(event.cause)}" if event.cause else ""
    return f"💚 {bold(event.who.name)} heals {words.listed(gains) or 'nothing'}{cause}"


def _ended(event: ev.Ended) -> str:
    if not event.rounds:
        return "The fight was called off before it began."
    result = f"{bold(event.winner)} won" if event.winner else "The fight ended"
    lines = [f"🏁 {result} after {count(event.rounds, 'round')}."]
    for side in dict.fromkeys(each.side for each in event.lines):
        lines.append(f"__{plain(side)}__")
        for each in event.lines:
            if each.side == side:
                record = f" · hit {each.hits} of {each.attacks}" if each.attacks else ""
                lines.append(
                    f"{bold(each.who.name)}: {each.state}{record}" + (f" · dealt {each.dealt}" if each.dealt else "")
                )
    kept = "It was practice: no sheet was touched." if event.practice else "Wounds stay on the sheets."
    return "\n".join([*lines, f"-# Damage is in stun, at 10 a wound. {kept} `/combat log` has every roll."])
