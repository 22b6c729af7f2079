"""Keeps what was typed into a refused form, so that a mistake loses nothing."""

import msgspec

from bot.responder import Call
from bot.rules.errors import Refused
from bot.store.notes import Note, keep_note, recall_note
from bot.ui.forms import Boxes
from bot.ui.reply import Reply, address, button
from bot.ui.text import block, clip, plain


async def refuse(call: Call, refusal: Refused, typed: Boxes, *reopen: object) -> Reply:
    """Its button goes to the route and arguments in `reopen`, followed by a key for `draft`."""
    if not typed:
        raise refusal
    async with call.bot.store.change(call.server) as documents:
        note = Note(msgspec.json.encode(typed).decode())
        key = keep_note(call.bot.store, documents, documents.scope(call.places), call.user, note)
    text = plain(refusal.message) + (f"\n{block(clip(refusal.block, 1500))}" if refusal.block else "")
    route, *arguments = reopen
    return Reply(text, rows=[[button("Reopen the form", address(str(route), *arguments, key))]], private=True)


async def draft(call: Call, key: int) -> Boxes:
    """What was typed. Key 0 is a fresh form."""
    if not key:
        return {}
    try:
        _, _, note = await recall_note(call.bot.store, call.server, key)
    except Refused:
        raise Refused("What you typed into that form is no longer kept. Start the edit again.") from None
    return msgspec.json.decode(note.text, type=dict[str, str])
