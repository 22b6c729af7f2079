"""Keeps what was typed into a refused form, so that a mistake loses nothing."""

from bot.responder import Call
from bot.rules.errors import Refused
from bot.store.notes import Note, keep_note, recall_note
from bot.ui.forms import Boxes
from bot.ui.reply import Reply, address, button
from bot.ui.text import explained


async def refuse(call: Call, refusal: Refused, typed: Boxes, *reopen: object) -> Reply:
    """Its button goes to the route and arguments in `reopen`, followed by a key for `draft`."""
    if not typed:
        raise refusal
    async with call.bot.store.change(call.server) as documents:
        note = Note(form=dict(typed))
        key = keep_note(call.bot.store, documents, documents.scope(call.places), call.user, note)
    route, *arguments = reopen
    return Reply(
        explained(refusal), rows=[[button("Reopen the form", address(str(route), *arguments, key))]], private=True
    )


async def draft(call: Call, key: int) -> Boxes:
    """What was typed. Key 0 is a fresh form."""
    if not key:
        return {}
    try:
        _, _, note = await recall_note(call.bot.store, call.server, key)
    except Refused:
        raise Refused("What you typed into that form is no longer kept. Start the edit again.") from None
    return note.form
