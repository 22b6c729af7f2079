"""Replies and forms in the shapes that discord.py sends."""

from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.ui.reply import COLOUR, MOST_DESCRIPTION, MOST_TEXT, File, Form, Reply
from bot.ui.text import clip


def fitted(reply: Reply) -> tuple[str, list[discord.Embed], list[File]]:
    """Text too long for a message moves to an embed, and past that to a file. Nothing is dropped."""
    text, embeds, files = reply.text, list(reply.embeds), list(reply.files)
    if len(text) <= MOST_TEXT:
        return text, embeds, files
    mentions = clip(" ".join(f"<@{user}>" for user in reply.pings), MOST_TEXT - 100)
    if len(text) <= MOST_DESCRIPTION and not embeds:
        return mentions, [discord.Embed(description=text, colour=COLOUR)], files
    whole = File("message.md", text.encode())
    return f"{mentions} This is too long for one message, so it is attached.".strip(), embeds, [*files, whole]


def message(reply: Reply, *, editing: bool = False) -> dict[str, Any]:
    """Keyword arguments for sending. An edit names every part, so that the old ones go."""
    text, embeds, files = fitted(reply)
    parts: dict[str, Any] = {"content": text or None}
    if embeds or editing:
        parts["embeds"] = embeds
    if files or editing:
        uploads = [discord.File(BytesIO(file.data), file.name, description=file.alt) for file in files]
        parts["attachments" if editing else "files"] = uploads
    if reply.pings:
        users = [discord.Object(user) for user in reply.pings[:100]]  # Discord takes no more.
        parts["allowed_mentions"] = discord.AllowedMentions(everyone=False, roles=False, users=users)
    if any(reply.rows):
        parts["view"] = view = ui.View(timeout=None)
        for number, row in enumerate(filter(None, reply.rows)):
            for control in row:
                control.row = number
                view.add_item(control)
        view.stop()  # discord.py keeps every running view in memory.
    elif editing:
        parts["view"] = None
    return parts


def modal(form: Form) -> ui.Modal:
    made = ui.Modal(title=clip(form.title, 45), custom_id=form.address)
    for field in form.fields:
        box: ui.TextInput[Any] = ui.TextInput(
            custom_id=field.key,
            style=discord.TextStyle.paragraph if field.longest > 100 else discord.TextStyle.short,
            default=field.value or None,
            max_length=field.longest,
            required=field.required,
        )
        made.add_item(ui.Label(text=clip(field.label, 45), description=clip(field.hint, 100) or None, component=box))
    made.stop()
    return made
