"""What a player typed, read as dice to roll or as a check to make."""

from collections.abc import Iterable
from functools import lru_cache

from bot.rules.dice.checks import UnknownName, read_check
from bot.rules.dice.expressions import read_rolls
from bot.rules.dice.notation import Check, Rolls
from bot.rules.dice.source import prepare
from bot.rules.errors import Refused

__all__ = ["USUAL_KINDS", "Check", "Rolls", "UnknownName", "read", "read_dice"]

USUAL_KINDS = "stat, skill or roll"


def read(text: str, names: Iterable[str] = (), kinds: str = USUAL_KINDS) -> Rolls | Check:
    """`names` are those on offer, and a refusal calls them `kinds`. They are only looked at if the text is not dice."""
    as_dice = None
    try:
        if rolls := read_dice(text):
            return rolls
    except Refused as refused:
        as_dice = refused
    return read_check(prepare(text), names, kinds, as_dice)


@lru_cache(maxsize=1024)
def read_dice(text: str) -> Rolls | None:
    """The dice in the text, or None if it is a check or nothing that starts like dice."""
    source = prepare(text)
    return read_rolls(source if source.text else prepare("d%"))
