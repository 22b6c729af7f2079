"""Reads an uploaded character or hero. A file from the other game is sent to its own command."""

import discord

from bot.rules import yamlfile
from bot.rules.errors import Refused
from bot.rules.marvel.hero import Hero
from bot.rules.marvel.herofile import read_hero
from bot.rules.names import fold
from bot.rules.newearth.sheet import Sheet
from bot.rules.newearth.sheetfile import read_sheet
from cogs.shared import upload


def _telltales(data: bytes) -> set[str]:
    """Which of the entries that only one game requires are there. A file with a mixture is simply mistaken."""
    content = yamlfile.parse(data).content
    return {"stats", "abilities", "origin"} & set(map(fold, content)) if isinstance(content, dict) else set()


async def uploaded_sheet(file: discord.Attachment) -> Sheet:
    data = await upload(file)
    try:
        return read_sheet(data)
    except Refused:
        if _telltales(data) == {"abilities", "origin"}:
            raise Refused("That is a Marvel hero's file. Give it to /hero import.") from None
        raise


async def uploaded_hero(file: discord.Attachment) -> Hero:
    data = await upload(file)
    try:
        return read_hero(data)
    except Refused:
        if _telltales(data) == {"stats"}:
            raise Refused("That is a New Earth character's file. Give it to /character import.") from None
        raise
