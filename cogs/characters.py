"""/character: making, keeping and parting with New Earth characters."""

import discord
from discord import app_commands

from bot.responder import Answer, Call
from bot.routes import answered, completer, route
from bot.rules.errors import Refused
from bot.rules.newearth.actions import characters
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheetfile import write_sheet
from bot.rules.roster import NPCS
from bot.ui import roster
from bot.ui.newearth import sheet_forms, sheet_text, words
from bot.ui.newearth.sheet_pages import page
from bot.ui.reply import Reply, address
from cogs.shared import CHARACTER, Cog, Name, confirm, download
from cogs.sheets import campaign
from cogs.table import look, play, sit
from cogs.uploads import uploaded_sheet

NPC = "For an EM: keep it as an NPC, whose sheet players cannot see"
YOURS = "One of your characters"


@completer
async def own(call: Call) -> list[str]:
    return list((await look(call)).rosters.owned(call.user))


@completer
async def editable(call: Call) -> list[str]:
    return list(characters.editable(await look(call)))


@completer
async def disposable(call: Call) -> list[str]:
    return list(characters.editable(await look(call), players=False))


@completer
async def templates(call: Call) -> list[str]:
    return list(characters.TEMPLATES)


@route("character.delete")
async def delete(call: Call, key: int) -> Reply:
    async with sit(call) as sitting:
        actor = characters.delete(sitting.scene, key)
    return Reply(roster.deleted(sitting.scene.rosters, actor.character.owner, actor.name), replace=True)


class Characters(Cog):
    group = app_commands.Group(name="character", description="Make, edit and keep New Earth characters")

    @group.command()
    @app_commands.describe(template="One of the twelve samples, or Blank", name="You can name them later", npc=NPC)
    @app_commands.autocomplete(template=templates)
    @answered
    async def new(self, call: Call, template: Name, name: Name | None = None, npc: bool = False) -> Reply:
        """Make a character from a sample or a blank sheet."""
        async with sit(call) as sitting:
            actor = characters.new(sitting.scene, template, name, npc=npc)
        saved = "an NPC. `/combat add` brings them into a fight" if npc else "your active character, and ready to play"
        reply = page(sitting.scene, actor, text=f"Saved as {saved}. **Edit** changes anything on the sheet.")
        reply.private = npc
        return reply

    @group.command()
    @app_commands.describe(character=YOURS)
    @app_commands.autocomplete(character=own)
    @answered
    async def use(self, call: Call, character: Name) -> Reply:
        """Choose the character that you play."""
        async with sit(call) as sitting:
            characters.use(sitting.scene, character)
        return Reply(roster.active(sitting.scene.rosters, call.user), private=True)

    @group.command(name="list")
    @app_commands.describe(player="By default, you")
    @answered
    async def list_(self, call: Call, player: discord.User | None = None) -> Reply:
        """List a player's characters. An EM also sees the NPCs."""
        scene = await campaign(call)

        def about(key: int) -> str:
            actor = scene.actor(key)
            return actor.state + ("" if scene.is_free(actor) else f", fighting in <#{actor.character.fight}>")

        text = roster.listing(scene.rosters, player.id if player else call.user, "Characters", about)
        if scene.is_em and not player and (npcs := roster.entries(scene.rosters, NPCS, about)):
            text = "\n".join([text, "", "NPCs", *npcs])
        return Reply(text, private=True)

    @group.command()
    @app_commands.describe(character=CHARACTER, part="Go straight to one form")
    @app_commands.choices(
        part=[app_commands.Choice(name=label, value=str(part)) for part, label in sheet_forms.LABELS.items()]
    )
    @app_commands.autocomplete(character=editable)
    @answered
    async def edit(self, call: Call, character: Name | None = None, part: str | None = None) -> Answer:
        """Change anything on a character's sheet."""
        actor = characters.stored(await campaign(call), character)
        return sheet_forms.form(actor, sheet_forms.Part(part), {}) if part else sheet_forms.parts(actor)

    @group.command()
    @app_commands.describe(character=CHARACTER)
    @app_commands.autocomplete(character=editable)
    @answered
    async def export(self, call: Call, character: Name | None = None) -> Reply:
        """Download a character's sheet as a file that you can edit and import."""
        sheet = characters.stored(await campaign(call), character).sheet
        return Reply(files=[download(sheet.name, "yaml", write_sheet(sheet))], private=True)

    @group.command(name="import")
    @app_commands.describe(
        file="A YAML file like those from /character export", overwrite="Replace the sheet of that name", npc=NPC
    )
    @answered
    async def import_(self, call: Call, file: discord.Attachment, overwrite: bool = False, npc: bool = False) -> None:
        """Load a character from a file."""
        sheet = await uploaded_sheet(file)

        def bring_in(scene: Scene) -> Reply:
            actor, new = characters.bring_in(scene, sheet, npc=npc, overwrite=overwrite)
            text = f"Imported as {'an NPC' if npc else 'your active character'}." if new else "Updated from the file."
            return page(scene, actor, text=text + sheet_text.unknown(sheet) + sheet_text.misspelt_skills(sheet))

        await play(call, bring_in)

    @group.command()
    @app_commands.describe(character=YOURS, player="Their new player. Only that player can give them back")
    @app_commands.autocomplete(character=disposable)
    @answered
    async def give(self, call: Call, character: Name, player: discord.User) -> Reply:
        """Hand a character over to another player."""
        if player.bot:
            raise Refused("A bot can't play a character. Choose a player.")
        async with sit(call) as sitting:
            actor = characters.give(sitting.scene, character, player.id)
        text = f"{words.bold(actor.name)} now belongs to <@{player.id}>, who can play them with `/character use`."
        # The actor was made before the gift, so it still says whether they were an NPC.
        return Reply(text, private=actor.npc, pings=[] if actor.npc else [player.id])

    @group.command()
    @app_commands.describe(character=YOURS)
    @app_commands.autocomplete(character=disposable)
    @answered
    async def delete(self, call: Call, character: Name) -> Reply:
        """Delete a character for good."""
        scene = await campaign(call)
        actor = characters.disposable(scene, character, "deleted")
        question = roster.ask_to_delete(scene.rosters, actor.name)
        return confirm(question, "Delete", address("character.delete", actor.key))
