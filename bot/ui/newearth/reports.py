"""What a round came to, and a whole fight as a file."""

import re

import discord

from bot.rules.newearth.checks import Grade
from bot.rules.newearth.events import Attacked, Chanted, Event, Noted, What
from bot.rules.newearth.scene import Scene
from bot.ui.newearth.story import line, tell
from bot.ui.reply import COLOUR, MOST_DESCRIPTION, File, Reply
from bot.ui.text import count, plain

_ROOM_TO_POINT = 60  # Kept for the line that says where the rest is.


def opens_round(event: Event) -> bool:
    return isinstance(event, Noted) and event.what is What.ROUND


def _is_routine(event: Event) -> bool:
    if isinstance(event, Chanted):
        return event.check.grade is not Grade.FUMBLE
    return isinstance(event, Attacked) and event.check.grade is Grade.FAILURE


def _highlights(events: list[Event]) -> list[Event]:
    """A round with nothing left in it loses its heading too, unless it is the last."""
    kept: list[Event] = []
    for event in events:
        if opens_round(event) and kept and opens_round(kept[-1]):
            kept.pop()
        if not _is_routine(event):
            kept.append(event)
    return kept


def latest(story: list[Event], room: int, rest: str) -> str:
    """As much of the story's end as fits. `rest` is where to find the beginning."""
    lines: list[str] = []
    for event in reversed(story):
        text = line(event, brief=True)
        room -= len(text) + 1
        if room < _ROOM_TO_POINT:
            lines.append(f"-# What came before is in {rest}.")
            break
        lines.append(text)
    return "\n".join(reversed(lines))


def report(events: list[Event]) -> Reply:
    """Several rounds at once show only those in which something happened."""
    # Initiative is rolled before round 1 opens, but reads better under its heading.
    if heading := next(filter(opens_round, events), None):
        events = [heading, *(event for event in events if event is not heading)]
    shown, footer = events, ""
    if (rounds := sum(map(opens_round, events))) > 1:
        shown = _highlights(events)
        footer = f"{count(rounds, 'round')} played. Misses and casting rolls are in /combat log."
    text, files = tell(shown, brief=True), []
    if opens_round(shown[-1]):
        text += "\n-# Nothing comes of it."
    if len(text) > MOST_DESCRIPTION:
        text, files = latest(shown, MOST_DESCRIPTION, "the attached file"), [log(events)]
    return Reply(embeds=[discord.Embed(description=text, colour=COLOUR).set_footer(text=footer or None)], files=files)


def log(events: list[Event], *, em: bool = False) -> File:
    """Standard Markdown has no small print, and joins lines that do not end in two spaces."""
    text = re.sub(r"^-# ", "", tell(events, em=em), flags=re.MULTILINE)
    text = text.replace("\n", "  \n").replace("\n### ", "\n\n### ")
    return File("fight.md", f"# The fight\n\n{text}\n".encode())


def gist(scene: Scene, declared: str) -> str:
    """What an action did, in one public line, for when it is undone."""
    if scene.ended:
        return "the end of the fight"
    if scene.fight and scene.tempo.rounds_closed:
        first, last = scene.fight.round - scene.tempo.rounds_closed, scene.fight.round - 1
        return f"playing round {last}" if first == last else f"playing rounds {first} to {last}"
    if declared:
        return f"{plain(declared)}'s declaration"
    return line(scene.events[0]).partition("\n")[0].removeprefix("-# ") if scene.events else ""
