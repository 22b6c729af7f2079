"""Wording that characters and heroes share."""

from collections.abc import Callable

from bot.rules.roster import NPCS, Rosters
from bot.ui.text import plain


def entries(rosters: Rosters, owner: int, about: Callable[[int], str]) -> list[str]:
    roster = rosters.of(owner)
    active = None if owner == NPCS else roster.active
    return [
        f"- **{plain(name)}**{' (active)' if key == active else ''} · {about(key)}"
        for key, name in roster.names.items()
    ]


def listing(rosters: Rosters, owner: int, heading: str, about: Callable[[int], str]) -> str:
    if lines := entries(rosters, owner, about):
        return "\n".join([f"{heading} of <@{owner}>", *lines])
    return f"<@{owner}> has no {rosters.noun} here. `{rosters.how_to_make}` makes one."


def active(rosters: Rosters, owner: int) -> str:
    roster = rosters.of(owner)
    return f"Your active {rosters.noun} is **{plain(roster.names[roster.active])}**." if roster.active else ""


def ask_to_delete(rosters: Rosters, name: str) -> str:
    return f"Delete **{plain(name)}** for good? `/{rosters.noun} export` saves a copy first."


def deleted(rosters: Rosters, owner: int, name: str) -> str:
    return f"**{plain(name)}** has been deleted. {'' if owner == NPCS else active(rosters, owner)}".rstrip()
