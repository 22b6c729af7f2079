"""Text that a button refers to and its custom_id cannot hold: a secret roll, a long one, or a refused form."""

from msgspec import Struct

from bot.rules.errors import Refused
from bot.store.database import Store
from bot.store.documents import Documents, decode, encode


class Note(Struct, frozen=True, omit_defaults=True):
    text: str = ""
    for_em: str = ""  # The same, with what only the EM may know.
    blind: bool = False  # Not even its roller may read it.
    form: dict[str, str] = {}  # What was typed into each box.


def keep_note(store: Store, documents: Documents, scope: int, user: int, note: Note) -> int:
    sql = "INSERT INTO notes (id, shelf, scope, user, body) VALUES (?, ?, ?, ?, ?)"
    documents.also(sql, key := next(store.ids), documents.shelf, scope, user, encode(note))
    return key


async def recall_note(store: Store, shelf: int, key: int) -> tuple[int, int, Note]:
    """With its campaign and its author."""
    sql = "SELECT scope, user, body FROM notes WHERE id = ? AND shelf = ?"
    for scope, user, body in await store.query(sql, key, shelf):
        return scope, user, decode(body, Note, "roll", "Roll it again.")
    raise Refused("That roll is no longer kept: it has been revealed or erased, or is too old.")


async def discard_note(store: Store, documents: Documents, key: int) -> None:
    """It refuses if the note has gone, so that of two presses only one succeeds."""
    await recall_note(store, documents.shelf, key)
    documents.also("DELETE FROM notes WHERE id = ?", key)
