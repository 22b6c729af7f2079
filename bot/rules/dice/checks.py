"""Reading a check: a name or a rating, then its modifiers."""

import re
from collections.abc import Iterable, Mapping

from bot.rules.dice.labels import read_label
from bot.rules.dice.notation import MOST_CHARACTERS, MOST_REPEATS, Check, number, repeats
from bot.rules.dice.source import DICE, Source, too_long
from bot.rules.errors import Refused
from bot.rules.names import find, fold, suggest

_REPEAT = re.compile(r"([0-9]+)#\s*")
_RATING = re.compile(r"([0-9]+)(?:\s*%)?")
_MODIFIER = re.compile(rf"\s*(\+\s*-|[-+])\s*(?!{DICE})([0-9]+)(?:\s*%)?")
_PERHAPS_REPEAT = re.compile(r"([0-9]+)\s+(#\s*)?")
_UNSIGNED = re.compile(r"\s+([0-9]+)%?(?!\S)")
_ARITHMETIC = re.compile(r"\s*[-+*/<>=≤≥]")
_NAME_END = re.compile(r"(?<=\S)(?![^\W_])|(?<=[^\w\s])")
_MINUS_NUMBER = re.compile(r"-\s*[0-9]")
_WORDS = re.compile(r".(?:(?!-\s*[0-9])[^+#;\[])*", re.DOTALL)
_NEXT_WORD = re.compile(r"\s+([^\W\d_]{3,})")
_LONGEST_TYPED_NAME = 100


class UnknownName(Refused):
    """The text starts with a word that is neither dice nor a name that the caller knows."""


def by_fold(names: Iterable[str]) -> dict[str, str]:
    """Names by their folded spelling. Of two that fold alike, the first wins."""
    return {fold(name): name for name in reversed(list(names))}


def read_repeat(source: Source) -> tuple[int, int]:
    """How many times, and where the rest starts."""
    found = _REPEAT.match(source.text)
    return (repeats(number(found[1])), found.end()) if found else (1, 0)


def read_name(source: Source, at: int, known: Mapping[str, str]) -> tuple[str, int] | None:
    """The longest name that starts at `at`, and where it ends."""
    best = None
    for boundary in _NAME_END.finditer(source.text, at + 1):
        if (end := boundary.end()) > at + _LONGEST_TYPED_NAME:
            break
        typed = source.typed[at:end]
        if (name := known.get(fold(typed)) or known.get(fold(source.text[at:end]))) is None:
            continue
        # Folding forgets hyphens, but the one in `dodge-10` is a minus, even beside a skill called `Dodge 10`.
        if source.text[end - 1] in "-_:" and not name.endswith(typed[-1]):
            continue
        if best and _MINUS_NUMBER.search(source.text, best[1], end) and not _MINUS_NUMBER.search(name):
            continue
        best = name, end
    return best


def read_modifiers(source: Source, at: int) -> tuple[tuple[int, ...], str]:
    """The modifiers and the label, which must be all that is left."""
    text, modifiers = source.text, []
    while found := _MODIFIER.match(text, at):
        modifiers.append(number(found[2]) * (1 if found[1] == "+" else -1))
        at = found.end()
    if found := _UNSIGNED.match(text, at):
        raise source.mistake(at, f"Write +{found[1]} for a penalty or -{found[1]} for a bonus.")
    if _ARITHMETIC.match(text, at):
        raise source.mistake(
            at, "With no dice to start it, this is a check: it takes whole modifiers, as in +15 or -10."
        )
    label, end = read_label(source, at)
    if text[end:].replace(";", "").strip():
        raise source.mistake(end, "A check is rolled by itself. To repeat it, start with 3# or the like.")
    return tuple(modifiers), label


def read_check(source: Source, names: Iterable[str], kinds: str, as_dice: Refused | None) -> Check:
    """`as_dice` is what was wrong with the text as dice; it stands unless the text starts with a name."""
    known = by_fold(names)
    repeat, at = read_repeat(source)
    subject = rating = None
    if named := read_name(source, at, known):
        subject, at = named
        _refuse_near_miss(source, at, subject, known)
    elif source.text[at : at + 1].isalpha() and not re.match(rf"{DICE}|d\s+[0-9]", source.text[at:]):
        raise _unknown(source, at, known, kinds)
    elif as_dice:
        raise as_dice
    elif found := _RATING.match(source.text, at):
        _refuse_loose_repeat(source, known)
        rating, at = number(found[1]), found.end()
    elif found := _MODIFIER.match(source.text, at):
        change = found[0].strip()
        raise source.mistake(at, f"Say what {change} applies to: dodge{change}, 45{change} or d20{change}.")
    else:
        raise source.mistake(at, "Start with dice (2d6+3), a rating (45) or the name of a stat or skill.")
    check = Check(subject, rating, *read_modifiers(source, at), repeat)
    if len(check.reading) > MOST_CHARACTERS:
        raise too_long()
    return check


def _refuse_loose_repeat(source: Source, known: Mapping[str, str]) -> None:
    """`3 dodge` could be three dodges, or a rating of 3 with a label."""
    found = _PERHAPS_REPEAT.match(source.text)
    if not found or not 1 <= int(found[1]) <= MOST_REPEATS:
        return
    rest = source.typed[found.end() :]
    if read_name(source, found.end(), known) or (found[2] and rest[:1].isdigit()):
        raise Refused(
            f"Write {found[1]}#{rest} to repeat the roll, or {found[1]}% # {rest} for a rating of {found[1]}."
        )


def _refuse_near_miss(source: Source, at: int, name: str, known: Mapping[str, str]) -> None:
    """`danger sens` is a slip for Danger Sense, and not Danger with a label."""
    if word := _NEXT_WORD.match(source.text, at):
        start = fold(name)
        endings = {folded[len(start) :]: other for folded, other in known.items() if folded.startswith(start)}
        if near := [ending for ending in suggest(word[1], endings) if ending[:1] == word[1][0]]:
            raise UnknownName(f"Did you mean {endings[near[0]]}? To roll {name} with a label, put # before the label.")


def _unknown(source: Source, at: int, known: Mapping[str, str], kinds: str) -> UnknownName:
    found = _WORDS.match(source.text, at)
    assert found
    words = source.typed[at : found.end()].split()
    # The last words may be a label, so offer what is near the longest start that is near anything.
    starts = [" ".join(words[:length]) for length in range(min(len(words), 4), 0, -1)]
    typed = next((start for start in starts if suggest(start, known.values(), 1)), starts[0])
    try:
        name = find(typed, {name: name for name in known.values()}, kinds)
    except Refused as refused:
        return UnknownName(refused.message)
    return UnknownName(f"There is no {kinds} called “{typed}”. Did you mean {name}?")
