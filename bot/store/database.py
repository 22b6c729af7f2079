"""The open database: one writer, one reader, and each shelf's documents kept in memory as they are on disk."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import aiosqlite
from cachetools import LRUCache

from bot.store.documents import Change, Documents, Stored
from bot.store.files import claim

log = logging.getLogger(__name__)

SHELVES_IN_MEMORY = 1000
LOCKED_SECONDS = 10
QUEUED_SECONDS = 30  # Behind a locked database, each change in the queue would wait out its own time.

_SAVE = "INSERT INTO documents VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body"
_DELETE = "DELETE FROM documents WHERE shelf = ? AND kind = ? AND scope = ? AND key = ?"


class _Shelf:
    def __init__(self) -> None:
        self.lock = asyncio.Lock()
        self.stored: Stored | None = None


class Store:
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        # Tasks that shared a connection would read and commit each other's unfinished work.
        self._writer, self._reader, self._writing = writer, reader, asyncio.Lock()
        # A shelf in use stays findable after it leaves the cache, so that it never has two locks.
        self._shelves: WeakValueDictionary[int, _Shelf] = WeakValueDictionary()
        self._recent: LRUCache[int, _Shelf] = LRUCache(SHELVES_IN_MEMORY)
        # Counted on from the clock, so neither a restart nor a restored backup repeats one.
        self.ids = count(time.time_ns() // 1000)

    async def read(self, shelf: int) -> Documents:
        """The documents as last committed. It waits for no writer, and nothing done to them is saved."""
        held = self._shelf(shelf)
        if held.stored is not None:
            return Documents(shelf, held.stored)
        async with held.lock:
            return Documents(shelf, await self._load(shelf, held))

    @asynccontextmanager
    async def change(self, shelf: int) -> AsyncIterator[Documents]:
        """Lock, load, change, commit. When the block ends its changes are on disk; if it raises there are none."""
        held, too_late = self._shelf(shelf), time.monotonic() + QUEUED_SECONDS
        async with held.lock:
            documents = Documents(shelf, await self._load(shelf, held))
            yield documents
            if (changes := documents.changes()) or documents.statements:
                try:
                    await self._commit(documents, changes, too_late)
                except BaseException:
                    held.stored = None  # Only the disk knows whether it went through.
                    raise
                held.stored = _after(documents.stored, changes)
        if documents.erasing:
            await self.empty_log()

    async def query(self, sql: str, *values: object) -> Sequence[Any]:
        return list(await self._reader.execute_fetchall(sql, values))

    async def execute(self, sql: str, *values: object) -> None:
        """One statement in a transaction of its own. It must leave `documents` alone, since those are cached."""
        async with self._transaction():
            await self._writer.execute_fetchall(sql, values)

    async def empty_log(self) -> None:
        """Deleted rows are overwritten in the database, but its write-ahead log holds their old pages until now."""
        try:
            await self.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.OperationalError as error:
            log.warning("The write-ahead log could not be emptied: %s", error)

    def _shelf(self, shelf: int) -> _Shelf:
        if (held := self._recent.get(shelf)) is None:
            held = self._recent[shelf] = self._shelves.setdefault(shelf, _Shelf())
        return held

    async def _load(self, shelf: int, held: _Shelf) -> Stored:
        if held.stored is None:
            stored: Stored = {}
            sql = "SELECT kind, scope, key, CAST(body AS BLOB) FROM documents WHERE shelf = ?"
            for kind, scope, key, body in await self.query(sql, shelf):
                stored.setdefault((kind, scope), {})[key] = body
            held.stored = stored
        return held.stored

    async def _commit(self, documents: Documents, changes: list[Change], too_late: float) -> None:
        shelf = documents.shelf
        saved = [(shelf, each.kind, each.scope, each.key, each.after) for each in changes if each.after]
        deleted = [(shelf, each.kind, each.scope, each.key) for each in changes if not each.after]
        async with self._transaction():
            if time.monotonic() > too_late:
                raise sqlite3.OperationalError("database is busy")
            for sql, rows in ((_SAVE, saved), (_DELETE, deleted)):
                if rows:
                    await self._writer.executemany(sql, rows)
            for sql, values in documents.statements:
                await self._writer.execute(sql, values)

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[None]:
        async with self._writing:
            try:
                yield
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise


def _after(stored: Stored, changes: list[Change]) -> Stored:
    """A changed copy, so that whoever is still reading sees one moment throughout."""
    touched = {(each.kind, each.scope) for each in changes}
    stored = stored | {drawer: dict(stored.get(drawer, {})) for drawer in touched}
    for each in changes:
        if each.after:
            stored[each.kind, each.scope][each.key] = each.after
        else:
            del stored[each.kind, each.scope][each.key]
    return stored


@asynccontextmanager
async def open_store(path: Path) -> AsyncIterator[Store]:
    async with AsyncExitStack() as stack:
        stack.enter_context(claim(path))
        writer = await stack.enter_async_context(
            aiosqlite.connect(path, timeout=LOCKED_SECONDS, isolation_level="IMMEDIATE")
        )
        await writer.executescript("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")
        yield Store(writer, await stack.enter_async_context(aiosqlite.connect(path, timeout=LOCKED_SECONDS)))
