"""Secret rolls. They are read by a button, so closed DMs do not matter."""

from typing import NamedTuple

from bot.responder import Call
from bot.routes import route
from bot.rules.errors import Refused
from bot.store.notes import Note, discard_note, keep_note, recall_note
from bot.ui.reply import Reply, address, button
from cogs.table import look, scope_of


async def conceal(call: Call, note: Note, *, announce: bool = True) -> Reply:
    """Unannounced, even the fact of the roll is private."""
    if not call.in_server:
        return Reply(note.text, private=True)
    async with call.bot.store.change(call.server) as documents:
        key = keep_note(call.bot.store, documents, documents.scope(call.places), call.user, note)
    reveal = button("Reveal", address("reveal", key))
    if not announce:
        return Reply(note.for_em or note.text, rows=[[reveal]], private=True)
    # The first reply is private, since anyone can click a public one to read the options that were typed.
    await call.send(Reply("The EM will see how that went." if note.blind else note.text, private=True))
    readers = "only the EM" if note.blind else "only they and the EM"
    return Reply(
        f"🔒 <@{call.user}> made a roll that {readers} can read.",
        rows=[[button("Read", address("secret", key)), reveal]],
    )


class _Access(NamedTuple):
    note: Note
    em: bool  # Of the campaign that it was rolled in.
    roller: bool  # They rolled it, and not blind.


async def _open(call: Call, key: int) -> _Access:
    scope, roller, note = await recall_note(call.bot.store, call.server, key)
    em = scope == await scope_of(call) and (await look(call)).is_em
    return _Access(note, em=em, roller=roller == call.user and not note.blind)


@route("secret")
async def read_secret(call: Call, key: int) -> Reply:
    note, em, roller = await _open(call, key)
    if not (em or roller):
        raise Refused("That roll is a secret.")
    return Reply(note.for_em if em and note.for_em else note.text, private=True)


@route("reveal")
async def reveal(call: Call, key: int) -> Reply | None:
    note, em, roller = await _open(call, key)
    if not (roller or (em and note.blind)):
        raise Refused(
            "Only the EM can reveal that roll." if note.blind else "Only whoever made that roll can reveal it."
        )
    async with call.bot.store.change(call.server) as documents:
        await discard_note(call.bot.store, documents, key)
    if call.on_private_message:
        await call.send(Reply("Revealed.", replace=True))
    return Reply(f"🔓 <@{call.user}> reveals a secret roll:\n{note.text}", replace=True)
