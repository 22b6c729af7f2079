"""What a round came to, and a whole fight as a file."""

import re

import discord

from bot.rules.newearth.checks import Grade
from bot.rules.newearth.events import Attacked, Chanted, Event, Noted, What
from bot.rules.newearth.scene import Scene
from bot.ui.newearth.story import line, tell
from bot.ui.reply import COLOUR, MOST_DESCRIPTION, File, Reply
from bot.ui.text import count, plain


def opens_round(event: Event) -> bool:
    return isinstance(event, Noted) and event.what is What.ROUND


def _is_routine(event: Event) -> bool:
    if isinstance(event, Chanted):
        return event.check.grade is not Grade.FUMBLE
    return isinstance(event, Attacked) and event.check.grade is Grade.FAILURE


def latest(story: list[Event], room: int, rest: str) -> str:
    """As much of the story's end as fits. `rest` is where to find the beginning."""
    lines: list[str] = []
    for event in reversed(story):
        room -= len(text := line(event, brief=True)) + 1
        if room < 60:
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
        shown = []
        for event in events:
            if opens_round(event) and shown and opens_round(shown[-1]):
                shown.pop()
            if not _is_routine(event):
                shown.append(event)
        footer = f"{count(rounds, 'round')} played. Misses and casting rolls are in /combat log."
    text, files = tell(shown, brief=True), []
    if opens_round(shown[-1]):
        text += "\n-# Nothing comes of it."
    if len(text) > MOST_DESCRIPTION:
        text, files = latest(shown, MOST_DESCRIPTION, "the attached file"), [log(events)]
    return Reply(embeds=[discord.Embed(description=text, colour=COLOUR).set_footer(text=footer or None)], files=files)


def log(events: list[Event], *, em: bool = False) -> File:
    """Standard Markdown has no small print, and joins lines that do not end in two spaces."""
    text = (
        re.sub(r"^-# ", "", tell(events, em=em), flags=re.MULTILINE).replace("\n", "  \n").replace("\n### ", "\n\n### ")
    )
    return File("fight.md", f"# The fight\n\n{text}\n".encode())


def gist(scene: Scene, declared: str) -> str:
    """What an action did, in one public line, for when it is undone."""
    fight = scene.fight or scene.ended
    if scene.ended:
        return "the end of the fight"
    if fight and scene.rounds_closed:
        first, last = fight.round - scene.rounds_closed, fight.round - 1
        return f"playing round {last}" if first == last else f"playing rounds {first} to {last}"
    if declared:
        return f"{plain(declared)}'s declaration"
    return line(scene.events[0]).partition("\n")[0].removeprefix("-# ") if scene.events else ""
