"""Text as people type and paste it, made regular without losing its places."""

import re
import string

from msgspec import Struct

from bot.rules.dice.notation import MOST_CHARACTERS
from bot.rules.errors import Refused

_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
# One character for one, so that a place in the regular text is the same place in what was typed.
_REGULAR = (
    str.maketrans(string.ascii_uppercase, string.ascii_lowercase)
    | {ord(narrow) + 0xFEE0: narrow.lower() for narrow in map(chr, range(0x21, 0x7F))}
    | {
        ord(odd): usual
        for usual, odds in {"-": "−‐‑‒–—―﹣➖", "+": "﹢➕", "*": "×✕✖∗⋅", "/": "÷∕⁄➗", "≤": "⩽≦", "≥": "⩾≧"}.items()
        for odd in odds
    }
)
_PASTED = re.compile(r"`(?P<code>[^`]*)`$|\[\[(?P<inline>(?:(?!\[\[).)*)\]\]$|[/!]r(?:oll)?(?:\s+what:|(?![a-ce-z]))")
_SIGNS = {"≤": "<=", "≥": ">=", "==": "="}
_AROUND = 16

SIGN = r"(?:[<>=]=?|[≤≥])"
DICE = r"(?:[0-9]+d|d[0-9%]|df(?:\b|k|[dp][hl0-9]))"
STARTS_WITH_DICE = rf"(?:[-+*/()\[\s0-9%<>=≤≥]|\[[^\[\]]*\])*?{DICE}"


class Source(Struct, frozen=True):
    """Notation is read from `text`; names and labels are cut from `typed`."""

    typed: str
    text: str

    def mistake(self, at: int, message: str) -> Refused:
        """A refusal that points at the first character from `at` on, in a line that fits a phone."""
        at = len(self.text) - len(self.text[at:].lstrip())
        before = ("…" if at > _AROUND else "") + self.typed[max(0, at - _AROUND) : at]
        after = self.typed[at : at + _AROUND] + ("…" if len(self.typed) > at + _AROUND else "")
        return Refused(message, re.sub(r"\s", " ", before + after) + "\n" + " " * len(before) + "^")


def prepare(typed: str) -> Source:
    if len(typed) > MOST_CHARACTERS:
        raise too_long()
    if typed.isascii():
        typed = typed.strip()
        text = typed.lower()
    else:
        typed = typed.translate(_INVISIBLE).strip()
        text = typed.translate(_REGULAR)
    if text[:1] in "`[/!" and (pasted := _PASTED.match(text)):
        start, end = pasted.span(pasted.lastgroup) if pasted.lastgroup else (pasted.end(), len(text))
        return prepare(typed[start:end])
    return Source(typed, text)


def usual_sign(sign: str) -> str:
    return _SIGNS.get(sign, sign)


def too_long() -> Refused:
    return Refused(f"A roll can be at most {MOST_CHARACTERS} characters long. Shorten it, or roll it in parts.")
