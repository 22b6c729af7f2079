"""The pages of /rules, and a roll on one of the book's tables."""

from collections.abc import Iterable
from itertools import batched

from bot.rules.names import fold
from bot.rules.newearth.events import Event, TableRolled
from bot.ui.newearth.campaign import HOUSE_RULES
from bot.ui.newearth.entries import Entry, chapters, search, shorthand
from bot.ui.newearth.story import tell
from bot.ui.reply import MOST_OPTIONS, Option, Reply, Row, address, button, menu
from bot.ui.text import plain

_MOST_GUESSES = 5
_SAMPLED = 3  # Topics that the index names for each chapter.


def _contents() -> Row:
    return menu("Browse a chapter", "rules chapter", (Option(name, name) for name in chapters()))


def _links(names: Iterable[str]) -> Row:
    return [button(name, address("rule", name)) for name in names]


def index() -> Reply:
    lines = ["## New Earth rules", "Pick a chapter, or look something up: `/rules dodge`."]
    for chapter, held in chapters().items():
        named = ", ".join(entry.name for entry in held[:_SAMPLED])
        lines.append(f"**{chapter}** · {named}…" if len(held) > 1 else f"**{chapter}**")
    lines.append("-# New Earth is by Jonathan Jordan. These are unofficial summaries.")
    return Reply("\n".join(lines), rows=[_contents()])


def chapter_page(chapter: str, held: list[Entry]) -> Reply:
    if len(held) == 1:
        return page(held[0])
    names = [entry.name for entry in held]
    # Discord refuses two menus with one id, so each has its number.
    menus = [
        menu(
            "Read a topic" if len(names) <= MOST_OPTIONS else f"{some[0]} to {some[-1]}",
            address("rules topic", number),
            (Option(name, name) for name in some),
        )
        for number, some in enumerate(batched(names, MOST_OPTIONS, strict=False))
    ]
    return Reply(f"## {chapter}\n{' · '.join(names)}", rows=[*menus, _contents()])


def page(entry: Entry) -> Reply:
    topic, lines = entry.topic, [f"## {entry.name}", entry.topic.text]
    switched = [
        f"{ruling} *With the house rule `{option}`: {HOUSE_RULES[option][0].lower()}{HOUSE_RULES[option][1:]}.*"
        for option, ruling in topic.house.items()
    ]
    for heading, rulings in (("Rulings", [*switched, *topic.rulings]), ("Our own rules, not the book's", topic.ours)):
        if rulings:
            lines += [f"### {heading}", *(f"- {ruling}" for ruling in rulings)]
    lines += [f"-# {short}: {meaning}" for short, meaning in shorthand(topic).items()]
    return Reply("\n".join(lines), rows=[_links(topic.see), _contents()])


def not_found(typed: str, elsewhere: str) -> Reply:
    """`elsewhere` says where else in the bot the answer lies, if anywhere. That beats a loose guess."""
    guesses = [entry.name for name, entry in search(typed) if not elsewhere or fold(typed) in fold(name)]
    del guesses[_MOST_GUESSES:]
    offer = f"Did you mean {' or '.join(guesses)}?" if guesses else ""
    hint = f"{elsewhere} {offer}".strip() or "Try another word, or browse. `/help` shows how to use the bot."
    text = f"There is no topic called “{plain(typed)}”. {hint}"
    return Reply(text, rows=[_links(guesses), _contents()], private=True)


def table_roll(events: list[Event], name: str, modifier: int) -> Reply:
    """Low is not always good on a table, so a modifier is called neither a bonus nor a penalty."""
    lines = [tell(events)]
    for event in events:
        if isinstance(event, TableRolled) and modifier:
            end = "" if 0 <= event.read_as <= 9 else ", stopping at the end of the table"
            lines.append(f"-# rolled {event.die}, {'plus' if modifier > 0 else 'minus'} {abs(modifier)}{end}")
    return Reply("\n".join(lines), rows=[[button("Roll again", address("table", modifier, name))]])
