"""Small pieces of wording that every message shares."""

import re
from functools import lru_cache

from bot.rules.errors import Refused

# discord.utils.escape_markdown leaves links, headings inside a line, and <@…>, <t:…> and <:emoji:…> alone.
_MARKUP = re.compile(r"[\\*_~|`<>\[\]#]|^\s*[-+](?=\s)|(?<=^\d)\.(?=\s)|:(?=//)", re.MULTILINE)


@lru_cache(maxsize=2048)
def plain(text: str) -> str:
    """Users' text as typed: it formats nothing, links nowhere and mentions nobody."""
    return _MARKUP.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text).replace("@", "@\u200b")


def block(text: str) -> str:
    """Text in a fixed-width font, which it cannot break out of."""
    return "```\n" + text.replace("`", "`\u200b").replace("@", "@\u200b") + "\n```"


def clip(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def explained(refusal: Refused) -> str:
    detail = f"\n{block(clip(refusal.block, 1500))}" if refusal.block else ""
    return plain(clip(refusal.message, 900)) + detail


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def count(number: float, noun: str) -> str:
    return f"{number:g} {noun}" if number == 1 else f"{number:,.10g} {noun}s"


def percent(chance: float) -> str:
    """A chance from 0 to 1. Only the impossible reads 0% and only the certain 100%."""
    if 0 < chance < 0.0005:
        return "<0.1%"
    if 0.9995 <= chance < 1:
        return ">99.9%"
    return f"{chance * 100:.1f}".removesuffix(".0") + "%"
