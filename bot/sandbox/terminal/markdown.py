"""Discord's Markdown as styled lines. It is not CommonMark: a newline always breaks, and `__` underlines."""

import re
from datetime import datetime

from rich.text import Text

from bot.sandbox.world import World

_FENCE = re.compile(r"\n?(?<!\\)```(?:\w*\n)?(.*?)\n?```\n?", re.DOTALL)
_LINE_START = re.compile(r"(?P<quote>> )?(?:(?P<heading>#{1,3} )|(?P<subtext>-# )|(?P<bullet> *)[-*] )?")
_INLINE = re.compile(
    r"""
      \\(?P<escaped>[^0-9A-Za-z\s])
    | `(?P<code>[^`]+)`
    | \*\*(?P<bold>(?:\\.|[^\\])+?)\*\*(?!\*)
    | __(?P<underline>(?:\\.|[^\\])+?)__(?!_)
    | \*(?P<italic>(?=\S)(?:\\.|\*\*|[^\\*])+?)(?<!\s)\*(?!\*)
    | \b_(?P<emphasis>(?:\\.|[^\\_])+?)_\b
    | ~~(?P<strike>(?:\\.|[^\\])+?)~~
    | \|\|(?P<reverse>(?:\\.|[^\\])+?)\|\|
    | \[(?P<link>[^\]]+)\]\(<?https?://[^)]+\)
    | <@!?(?P<user>\d+)>
    | <\#(?P<channel>\d+)>
    | <(?P<command>/[^:>]+):\d+>
    | <t:(?P<time>\d{1,11})(?::\w)?>
    """,
    re.VERBOSE,
)
_STYLES = {"emphasis": "italic", "link": "blue underline"}
# Control characters would steer the terminal, and it gives zero-width spaces a width.
_UNSEEN = dict.fromkeys([*range(9), *range(11, 32), *range(127, 160), 0x200B])
MENTION = "bright_blue"


def literal(text: str, style: str = "") -> Text:
    return Text(text.translate(_UNSEEN), style)


def lines(text: str, world: World, style: str = "") -> list[Text]:
    shown: list[Text] = []
    for index, part in enumerate(_FENCE.split(text)):
        if index % 2:
            shown += [literal(line, "cyan") for line in part.split("\n")]
        elif part:
            shown += [Text.assemble(_line(line, world), style=style) for line in part.split("\n")]
    return shown


def _line(line: str, world: World) -> Text:
    start = _LINE_START.match(line)
    assert start
    return Text.assemble(
        ("│ " if start["quote"] else "", "dim"),
        "" if start["bullet"] is None else f"{start['bullet']}• ",
        _inline(line[start.end() :], world, "bold" if start["heading"] else "dim" if start["subtext"] else ""),
    )


def _inline(source: str, world: World, style: str) -> Text:
    text, done = Text(style=style), 0
    for found in _INLINE.finditer(source):
        kind = str(found.lastgroup)
        text.append(literal(source[done : found.start()])).append(_span(kind, found[kind], world))
        done = found.end()
    return text.append(literal(source[done:]))


def _span(kind: str, inner: str, world: World) -> Text:
    match kind:
        case "escaped":
            return literal(inner)
        case "code":
            return literal(inner, "cyan")
        case "user":
            user = world.users.get(int(inner))
            return literal(f"@{user.name if user else 'unknown-user'}", MENTION)
        case "channel":
            channel = world.channels.get(int(inner))
            return literal(f"#{channel.name if channel else 'unknown'}", MENTION)
        case "command":
            return literal(inner, MENTION)
        case "time":
            return literal(f"{datetime.fromtimestamp(int(inner)):%a %d %b %H:%M}", MENTION)
        case _:
            return _inline(inner, world, _STYLES.get(kind, kind))
