"""Text that a button refers to and its custom_id cannot hold: a secret roll, or a long one to roll again."""

from msgspec import Struct

from bot.rules.errors import Refused
from bot.store.database import Store
from bot.store.documents import Documents, decoder, encode


class Note(Struct, frozen=True, omit_defaults=True):
    text: str
    for_em: str = ""  # The same, with what only the EM may know.
    blind: bool = False  # Not even its roller may read it.


def keep_note(store: Store, documents: Documents, scope: int, user: int, note: Note) -> int:
    documents.also(
        "INSERT INTO notes VALUES (?, ?, ?, ?, ?)", key := next(store.ids), documents.shelf, scope, user, encode(note)
    )
    return key


async def recall_note(store: Store, shelf: int, key: int) -> tuple[int, int, Note]:
    """With its campaign and its author."""
    for scope, user, body in await store.query(
        "SELECT scope, user, body FROM notes WHERE id = ? AND shelf = ?", key, shelf
    ):
        return scope, user, decoder(Note).decode(body)
    raise Refused("That roll has been erased.")
