"""/sheet and its page buttons."""

import discord
from discord import app_commands

from bot.responder import Call
from bot.routes import answered, route
from bot.rules.errors import Refused
from bot.rules.names import match
from bot.rules.newearth.actions import characters
from bot.rules.newearth.scene import Scene
from bot.ui.newearth.sheet_pages import Page, page
from bot.ui.reply import Reply
from cogs import completions
from cogs.hero_team import read_team
from cogs.shared import Cog, Name
from cogs.table import look


async def campaign(call: Call) -> Scene:
    """As `look`, but refused in a DM."""
    _ = call.server
    return await look(call)


@route("sheet")
async def turn(call: Call, key: int, shown: Page, part: int, _label: str) -> Reply:
    """Anyone may read a player's sheet, but only its owner turns the page that everyone sees."""
    scene = await campaign(call)
    actor = characters.viewed(scene, key)
    reply = page(scene, actor, shown, part)
    reply.replace = call.on_private_message or actor.character.owner == call.user
    return reply


class Sheets(Cog):
    @app_commands.command()
    @app_commands.describe(
        character="Anyone's character; by default, your active one",
        player="Show their active character",
        share="Show everyone",
    )
    @app_commands.autocomplete(character=completions.anyone)
    @answered
    async def sheet(
        self, call: Call, character: Name | None = None, player: discord.User | None = None, share: bool = False
    ) -> Reply:
        """Show a character's condition, stats, weapons, skills, traits and powers."""
        scene = await campaign(call)
        try:
            actor = characters.viewed(scene, character, player.id if player else None)
        except Refused as refusal:
            heroes = (await read_team(call)).rosters
            if match(character, heroes.players()) if character else heroes.owned(player.id if player else call.user):
                raise Refused(f"{refusal.message} For a Marvel hero, use /hero sheet.") from None
            raise
        if share and actor.who.hidden:
            raise Refused("An NPC's sheet is for the EM alone, so it can't be shared. Leave out share.")
        reply = page(scene, actor)
        reply.private = not share
        return reply
