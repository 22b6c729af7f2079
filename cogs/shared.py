"""What the cogs have in common: option types, uploads, downloads and confirmations."""

import re
from collections.abc import Iterable

import discord
from discord import ButtonStyle, app_commands
from discord.ext import commands

from bot.client import Bot
from bot.responder import UNDELIVERED, Call
from bot.routes import route
from bot.rules.errors import Refused
from bot.rules.yamlfile import LARGEST_FILE
from bot.ui.reply import File, Reply, button

Name = app_commands.Range[str, 1, 100]
Modifier = app_commands.Range[int, -999, 999]
CHARACTER = "By default, your active character"
MODIFIER = "Added to the roll: a plus is a penalty"


class Cog(commands.Cog):
    """The client loads every cog that it finds in this package."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot


def choices(values: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=str(value), value=str(value)) for value in values]


async def upload(file: discord.Attachment) -> bytes:
    if file.size > LARGEST_FILE:
        raise Refused(f"That file is over the limit of {LARGEST_FILE // 1024} KB. A character is only a few.")
    try:
        return await file.read()
    except UNDELIVERED:
        raise Refused("Discord would not hand over that file. Attach it again.") from None


def download(name: str, suffix: str, text: str) -> File:
    """A file named after something that a user named."""
    stem = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")
    return File(f"{stem or 'export'}.{suffix}", text.encode())


def rolled_again(call: Call, reply: Reply) -> Reply:
    """Unlike a command's, a button's reply does not show who it is for."""
    reply.text = f"-# <@{call.user}> rolls again\n{reply.text}"
    return reply


def confirm(question: str, label: str, to: str) -> Reply:
    """Asks before something is lost. The route at `to` must check again who is pressing."""
    return Reply(question, rows=[[button(label, to, ButtonStyle.danger), button("Cancel", "cancel")]], private=True)


@route("cancel")
async def cancel(call: Call) -> Reply:
    return Reply("Nothing was changed.", replace=True)
