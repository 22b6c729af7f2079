"""What is stored about one user, wherever it is: finding it, and erasing it."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import Raw

from bot.rules.marvel.team import Saved
from bot.rules.newearth.campaign import Campaign
from bot.rules.newearth.character import Character
from bot.rules.newearth.fight import Fight
from bot.rules.roster import Roster
from bot.store.database import Store
from bot.store.documents import Damaged, Documents

# The kinds of document that have an owner, each with the kind of roster that lists them.
OWNED: list[tuple[str, type[Character] | type[Saved], str]] = [
    ("character", Character, "roster"),
    ("hero", Saved, "hero roster"),
]


def _needle(number: int) -> bytes:
    return str(number).encode()


async def shelves_of(store: Store, user: int) -> list[int]:
    """Every shelf that may hold something of theirs, on servers that they or the bot have left too."""
    rows = await store.query(
        """SELECT ?1 UNION SELECT shelf FROM documents WHERE key = ?1 OR instr(CAST(body AS BLOB), ?2)
           UNION SELECT shelf FROM snapshots WHERE instr(CAST(body AS BLOB), ?2)
           UNION SELECT shelf FROM notes WHERE user = ?1""",
        user, _needle(user),
    )  # fmt: skip
    return [shelf for (shelf,) in rows]


def keys_owned(documents: Documents, scope: int, user: int) -> set[int]:
    """Their characters, fights' copies and heroes. One that is damaged is still known by its roster."""
    keys: set[int] = set()
    for kind, shape, listed_in in OWNED:
        keys.update(key for key, each in documents.drawer(kind, scope, shape).items() if each.owner == user)
        with suppress(Damaged):
            keys.update(documents.drawer(listed_in, scope, Roster).get(user, Roster()).names)
    return keys


def fights_of(documents: Documents, user: int) -> Iterator[tuple[int, int]]:
    """The campaign and channel of each fight that they started or are in."""
    for scope in documents.scopes():
        keys = keys_owned(documents, scope, user)
        for channel, fight in documents.drawer("fight", scope, Fight).items():
            if fight.starter == user or any(fighter.key in keys for fighter in fight.fighters):
                yield scope, channel


def erase(documents: Documents, user: int) -> None:
    """Call it once they are in no fight. It takes every document kept under their id or a key of theirs."""
    if documents.shelf == user:
        documents.forget()
        return
    documents.erasing, theirs = True, {user}
    for scope in documents.scopes():
        theirs |= keys_owned(documents, scope, user)
        for campaign in documents.drawer("campaign", scope, Campaign).values():
            campaign.ems = [em for em in campaign.ems if em != user]
    for (kind, scope), held in documents.stored.items():
        for key in theirs & held.keys():
            del documents.drawer(kind, scope, Raw)[key]
    documents.also("DELETE FROM notes WHERE shelf = ? AND user = ?", documents.shelf, user)
    for number in theirs:
        # A channel's whole history goes, since undo cannot step over a gap.
        documents.also(
            """DELETE FROM snapshots WHERE shelf = ?1
               AND channel IN (SELECT channel FROM snapshots WHERE shelf = ?1 AND instr(CAST(body AS BLOB), ?2))""",
            documents.shelf, _needle(number),
        )  # fmt: skip
