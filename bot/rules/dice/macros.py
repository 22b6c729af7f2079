"""Saved rolls: a name that stands for some notation."""

import re
from collections.abc import Iterable, Mapping

from bot.rules.dice.checks import by_fold, read_modifiers, read_name, read_repeat
from bot.rules.dice.notation import Rolls, repeats, spell
from bot.rules.dice.reading import read, read_dice
from bot.rules.dice.source import Source, prepare
from bot.rules.errors import Refused
from bot.rules.names import fold

_SCALES = re.compile(r"\s*[*/]")
_SPACED_MARK = re.compile(r"\s[#＃]")
# A # that follows no space may be part of a skill's name, as in `C# +10`.
_JOINED_MARK = re.compile(r"[#＃](?=\s*[^-+\s])")


def check_name(name: str) -> None:
    """Refuse a name that could not be told from a roll."""
    text = prepare(name).text
    if not text[:1].isalnum() or "#" in text or ";" in text:
        raise Refused("A saved roll's name starts with a letter or a digit, and holds no # or semicolon.")
    for spelling in (name, fold(name)):
        try:
            read(spelling)
        except Refused:
            continue
        raise Refused(f"“{name}” already reads as dice or a number. Choose a name such as fireball.")


def expand(text: str, macros: Mapping[str, str], names: Iterable[str] = ()) -> str:
    """The text with the saved roll that starts it written out. What a saved roll holds is never expanded.

    A longer one of `names` wins, so that a roll saved as `magic` doesn't hide Magic Studies.
    """
    if not macros or _dice(text):
        return text
    source = prepare(text)
    repeat, at = read_repeat(source)
    if not (saved := read_name(source, at, by_fold(macros))):
        return text
    name, end = saved
    if (other := read_name(source, at, by_fold(names))) and other[1] > end:
        return text
    if not (rolls := _dice(macros[name])):
        return _write_check(prepare(macros[name]), repeat, source, end)

    # `attack; damage` names two saved rolls, but a semicolon in a marked label may be only that.
    cut = source.text.find(";", end)
    rest = expand(source.typed[cut + 1 :], macros) if cut >= 0 else ""
    if rest.strip() and _dice(rest):
        return f"{_write_rolls(name, rolls, repeat, source.typed[end:cut])}; {rest.strip()}"
    return _write_rolls(name, rolls, repeat, source.typed[end:])


def _dice(text: str) -> Rolls | None:
    try:
        return read_dice(text)
    except Refused:
        return None


def _write_rolls(name: str, rolls: Rolls, repeat: int, tail: str) -> str:
    """The tail changes the saved total as a whole, before any comparison."""
    written = []
    for line in rolls.lines:
        cut = line.compared_at or len(line.expression)
        total, comparison = line.expression[:cut], line.expression[cut:]
        if len(line.steps) > 1 and _SCALES.match(prepare(tail).text):
            total = f"({total})"
        # The total of `45 > d%` has no dice, so by itself it would be read as a check or a repeat.
        stand_in = "" if _dice(total) else "1d2 + "
        changed = read_dice(stand_in + total + tail)
        assert changed
        new, *others = changed.lines
        new_total = new.expression.removeprefix(stand_in)
        if len(rolls.lines) > 1 and new_total != total:
            raise Refused(f"“{name}” holds several rolls, so it isn't clear which to change. Type that one out.")
        if comparison and new.comparison:
            raise Refused(f"“{name}” already has a comparison.")
        written.append(spell(repeats(repeat * line.repeat), new_total + comparison, _both(line.label, new.label)))
    return "; ".join([*written, *(line.reading for line in others)])


def _write_check(saved: Source, repeat: int, source: Source, at: int) -> str:
    """Which words of a saved check are its name depends on who rolls it, so only a marked label is moved."""
    times, start = read_repeat(saved)
    what, label = saved.typed[start:], ""
    if mark := _SPACED_MARK.search(what) or _JOINED_MARK.search(what):
        what, label = what[: mark.start()].strip(), what[mark.end() :].strip()
    modifiers, words = read_modifiers(source, at)
    if what.isdigit():
        what += "%"
    what += "".join(f" {modifier:+}" for modifier in modifiers)
    return spell(repeats(repeat * times), what, _both(label, words))


def _both(saved: str, typed: str) -> str:
    return f"{saved}, {typed}" if saved and typed else saved or typed
