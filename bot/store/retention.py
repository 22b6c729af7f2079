"""How long things are kept."""

import logging
import time
from collections.abc import Iterable

from bot.store.database import Store
from bot.store.documents import encode

log = logging.getLogger(__name__)

DAY = 86400
REMOVED_DAYS = 30
UNDO_DAYS = 30  # After a channel's last action.
NOTE_DAYS = 365


async def note_servers(store: Store, present: Iterable[int]) -> None:
    """Starts the clock for each server that the bot was in and no longer is, and stops it for those it is in."""
    listed, ids = "SELECT value FROM json_each(?1)", encode(list(present)).decode()
    await store.execute(
        f"INSERT INTO servers (id) {listed} WHERE true ON CONFLICT DO UPDATE SET removed = NULL WHERE removed", ids
    )
    await store.execute(
        f"UPDATE servers SET removed = ?2 WHERE removed IS NULL AND id NOT IN ({listed})", ids, int(time.time())
    )


async def sweep(store: Store) -> None:
    """Call it after `note_servers`: the bot may have been invited back while it was offline."""
    now = int(time.time())
    for (server,) in await store.query("SELECT id FROM servers WHERE removed < ?", now - REMOVED_DAYS * DAY):
        async with store.change(server) as documents:
            documents.forget()
            documents.also("DELETE FROM servers WHERE id = ?", server)
        log.info("Erased the data of server %s, %s days after it removed the bot", server, REMOVED_DAYS)
    await store.execute("DELETE FROM notes WHERE made < ?", now - NOTE_DAYS * DAY)
    await store.execute(
        """DELETE FROM snapshots WHERE (shelf, channel) IN
           (SELECT shelf, channel FROM snapshots GROUP BY shelf, channel HAVING max(made) < ?)""",
        now - UNDO_DAYS * DAY,
    )
    await store.empty_log()
