"""The words after a roll. A label is kept as typed, and never swallows part of the roll."""

import re

from bot.rules.dice.source import DICE, STARTS_WITH_DICE, Source

ADVANTAGE = r"(?:adv|dis|advantage|disadvantage)\b(?![-'])"

_MARK = re.compile(r"\s*#")
_DICE = re.compile(DICE)
# A marked label may hold a semicolon, unless another roll or nothing at all follows it.
_NEXT_ROLL = re.compile(rf";(?=[\s;]*(?:$|[0-9]+\s*#|{STARTS_WITH_DICE}))")
_LIKE_NOTATION = re.compile(
    rf"""[-+*/<>=≤≥!%^)\]] | [\W_]*\d | [dekx](?![-'\w]) | {ADVANTAGE}
    | (?!dc|ac|vs|at|to|on|in|of|no)[a-z]{{1,2}}[\s<>=≤≥]*[0-9]
    | (?:keep|drop|reroll|explode)\s*(?:on\s*|the\s*)?(?:[0-9]|high|low|best|worst|ones)""",
    re.VERBOSE,
)
_HIDDEN_NOTATION = re.compile(
    rf"(?<![a-z0-9])(?:{DICE}|(?:d|k[hl]?|d[hl]|r[or]|plus|minus|times)\s*[0-9])|[-+*/<>=≤≥][\s(]*[0-9]"
)
_HIDDEN_ADVANTAGE = re.compile(rf"\b{ADVANTAGE}")


def read_label(source: Source, at: int, has_d20: bool = False) -> tuple[str, int]:
    """The label that starts at `at`, if any, and where it ends: at a semicolon or the end of the text."""
    text = source.text
    if mark := _MARK.match(text, at):
        if mark.end() == at + 1 and _DICE.match(text, at + 1):
            raise source.mistake(at, "A repeat is a plain number at the start, as in 3#2d6.")
        end = following.start() if (following := _NEXT_ROLL.search(text, at)) else len(text)
        return source.typed[mark.end() : end].strip(), end

    end = len(text) if (semicolon := text.find(";", at)) < 0 else semicolon
    if not (words := text[at:end].lstrip()):
        return "", end
    start = end - len(words)
    if start == at or words[0].isnumeric() or _LIKE_NOTATION.match(words):
        raise source.mistake(
            start,
            "I can't read the roll from here on. Join numbers and dice with + - * or /, and put # before a label.",
        )
    unmarked_end = end if (hash_at := text.find("#", start, end)) < 0 else hash_at
    if hidden := _HIDDEN_NOTATION.search(text, start, unmarked_end):
        raise source.mistake(
            hidden.start(),
            "This looks like part of the roll, but it is inside the label. Move the words to the end, "
            "part two rolls with a semicolon, or put # before the label.",
        )
    if has_d20 and (hidden := _HIDDEN_ADVANTAGE.search(text, start, unmarked_end)):
        raise source.mistake(hidden.start(), "Put adv or dis before the label, or put # before the label.")
    if hash_at >= 0:
        end = read_label(source, hash_at)[1]
    return source.typed[start:end].strip(), end
