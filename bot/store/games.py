"""A New Earth game among a server's documents, with its journal and its undo history."""

import time
from collections.abc import Sequence

from msgspec import Raw

from bot.rules.errors import Refused
from bot.rules.newearth.campaign import Campaign, World
from bot.rules.newearth.character import Character
from bot.rules.newearth.events import Event
from bot.rules.newearth.fight import Fight
from bot.rules.newearth.scene import Game
from bot.rules.newearth.undo import Snapshot, played
from bot.rules.roster import Roster
from bot.store.database import Store
from bot.store.documents import Change, Documents, decode, decoder, encode
from bot.store.schema import DEADLINE


def open_game(store: Store, documents: Documents, scope: int, channel: int) -> Game:
    campaigns = documents.drawer("campaign", scope, Campaign)
    return Game(
        campaigns.get(scope) or campaigns.assume(scope, Campaign()),
        documents.drawer("character", scope, Character),
        documents.drawer("roster", scope, Roster),
        documents.drawer("fight", scope, Fight),
        channel,
        store.ids,
        int(time.time()),
    )


def add_to_log(documents: Documents, scope: int, channel: int, fight: int, events: Sequence[Event]) -> None:
    sql = "INSERT INTO journal (shelf, scope, channel, fight, events) VALUES (?, ?, ?, ?, ?)"
    documents.also(sql, documents.shelf, scope, channel, fight, encode(events))


async def read_log(store: Store, shelf: int, scope: int, channel: int, fight: int | None) -> list[Event]:
    """One fight's events: by default, the channel's last."""
    sql = """SELECT events FROM journal WHERE shelf = ?1 AND channel = ?2 AND scope = ?3
             AND fight = coalesce(?4, (SELECT max(fight) FROM journal WHERE shelf = ?1 AND channel = ?2)) ORDER BY id"""
    rows = await store.query(sql, shelf, channel, scope, fight)
    return [event for (body,) in rows for event in decode(body, list[Event], "log", "The fight itself is unharmed.")]


def add_snapshot(documents: Documents, scope: int, channel: int, said: str) -> None:
    """Keeps what this action replaced, if it changed anything that undo covers. It is read back as a `Snapshot`."""
    changes = documents.changes()
    fought = any(change.kind == "fight" for change in changes)
    characters = {
        change.key: (_as_stored(change.before), _as_stored(change.after))
        for change in changes
        if change.kind == "character" and (fought or _was_played(change))
    }
    world = next((_worlds(change) for change in changes if change.kind == "campaign"), None)
    if fought or characters or world:
        fight = _as_stored(documents.stored.get(("fight", scope), {}).get(channel))
        body = encode({"said": said, "fight": fight, "characters": characters, "world": world})
        sql = "INSERT INTO snapshots (shelf, scope, channel, body) VALUES (?, ?, ?, ?)"
        documents.also(sql, documents.shelf, scope, channel, body)


def _as_stored(body: bytes | None) -> Raw | None:
    """A document is JSON already, so it need not be decoded only to be encoded again."""
    return Raw(body) if body else None


def _worlds(change: Change) -> tuple[World, World] | None:
    before, after = (decoder(Campaign).decode(body or b"{}").world for body in (change.before, change.after))
    return (before, after) if before != after else None


def _was_played(change: Change) -> bool:
    if not (change.before and change.after):
        return False
    before, after = map(decoder(Character).decode, (change.before, change.after))
    return played(before) != played(after)


async def take_snapshot(store: Store, documents: Documents, scope: int, channel: int) -> Snapshot | None:
    """The channel's latest. It is deleted when the documents are saved."""
    sql = "SELECT id, body FROM snapshots WHERE shelf = ? AND channel = ? AND scope = ? ORDER BY id DESC LIMIT 1"
    for row, body in await store.query(sql, documents.shelf, channel, scope):
        documents.also("DELETE FROM snapshots WHERE id = ?", row)
        return decode(body, Snapshot, "undo history", "Put things right with /em instead.")
    return None


async def overdue(store: Store, now: int) -> list[tuple[int, int, int]]:
    """The server, campaign and channel of each fight whose deadline has come."""
    sql = f"SELECT shelf, scope, key FROM documents WHERE kind = 'fight' AND {DEADLINE} <= ?"
    return list(await store.query(sql, now))


async def fight_channels(store: Store, shelf: int) -> list[int]:
    """Without bringing the server's documents into memory."""
    return [key for (key,) in await store.query("SELECT key FROM documents WHERE shelf = ? AND kind = 'fight'", shelf)]


def discard_fight(store: Store, documents: Documents, scope: int, channel: int, user: int | None = None) -> None:
    """Drops a fight without playing its end, as when it is damaged. A `user` must be an EM."""
    if user is not None and user not in open_game(store, documents, scope, channel).campaign.ems:
        raise Refused("This fight's stored record is damaged. An EM can clear it with /combat end.")
    fights, characters = documents.drawer("fight", scope, Fight), documents.drawer("character", scope, Character)
    if channel not in fights:
        raise Refused("There is no fight in this channel.")
    del fights[channel]
    for key, character in characters.items():
        if character.fight == channel:
            character.fight = None
            if character.copy:
                del characters[key]
    drop_snapshots(documents, channel)


def drop_snapshots(documents: Documents, channel: int) -> None:
    documents.also("DELETE FROM snapshots WHERE shelf = ? AND channel = ?", documents.shelf, channel)
