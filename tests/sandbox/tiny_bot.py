"""A small bot that uses each part of Discord that the sandbox stands in for."""

import asyncio
import io
import os
from typing import Literal

import discord
from discord import app_commands, ui


class TinyBot(discord.AutoShardedClient):
    """`/do` runs whatever a test puts in `script`."""

    def __init__(self):
        super().__init__(intents=discord.Intents(guilds=True))
        self.tree = app_commands.CommandTree(self)
        self.script = None
        self.events = []
        for command in (do, echo, count, form, shelf):
            self.tree.add_command(command)

    async def setup_hook(self):
        if not await self.tree.fetch_commands():
            await self.tree.sync()

    async def on_guild_join(self, guild):
        await asyncio.sleep(0.01)
        self.events.append(f"joined {guild.name}")

    async def on_guild_remove(self, guild):
        await asyncio.sleep(0.01)
        self.events.append(f"left {guild.name}")

    async def on_interaction(self, interaction):
        match interaction.data.get("custom_id", "").split(":"):
            case ["add", number]:
                await interaction.response.edit_message(**counter(int(number) + 1))
            case ["fruit" | "friend"]:
                await interaction.response.send_message(f"Picked {' and '.join(interaction.data['values'])}")


def counter(number):
    view = ui.View()
    view.add_item(ui.Button(label="Add one", custom_id=f"add:{number}"))
    view.add_item(ui.Button(label="Locked", custom_id="locked", disabled=True))
    fruit = [discord.SelectOption(label=name, value=name.lower()) for name in ("Pear tree", "Pear", "Plum")]
    view.add_item(ui.Select(custom_id="fruit", placeholder="Fruit", options=fruit, max_values=2))
    view.add_item(ui.UserSelect(custom_id="friend", placeholder="Friend"))
    view.stop()
    return {"content": f"**Counter**\nNow at {number}", "view": view}


@app_commands.command(description="Run the test's script.")
async def do(interaction):
    await interaction.client.script(interaction)


@app_commands.command(description="Say it back.")
async def echo(interaction, text: str, times: app_commands.Range[int, 1, 3] = 1, secret: bool = False):
    await interaction.response.send_message(text, ephemeral=secret)
    for _ in range(times - 1):
        await asyncio.sleep(0.02)
        await interaction.followup.send(text, ephemeral=secret)


@echo.autocomplete("text")
async def suggest(interaction, typed):
    words = [word for word in ("dodge", "door", "danger sense") if word.startswith(typed)]
    return [app_commands.Choice(name=word.title() * (interaction.namespace.times or 1), value=word) for word in words]


@app_commands.command(description="Show a counter.")
async def count(interaction, secret: bool = False):
    await interaction.response.send_message(**counter(0), ephemeral=secret)


class Form(ui.Modal, title="About you"):
    name = ui.Label(text="Name", component=ui.TextInput(max_length=10))
    motto = ui.Label(text="Motto", component=ui.TextInput(default="Onward", style=discord.TextStyle.long))
    side = ui.Label(
        text="Side",
        component=ui.Select(
            options=[discord.SelectOption(label="Red", default=True), discord.SelectOption(label="Blue")]
        ),
    )

    async def on_submit(self, interaction):
        answers = [self.name.component.value, self.motto.component.value, *self.side.component.values]
        await interaction.response.send_message(" / ".join(answers))


@app_commands.command(description="Show a form.")
async def form(interaction):
    await interaction.response.send_modal(Form())


shelf = app_commands.Group(name="shelf", description="Things in a server.", guild_only=True)


@shelf.command(description="Send a file back in capitals.")
async def shout(interaction, file: discord.Attachment):
    loud = discord.File(io.BytesIO((await file.read()).upper()), f"loud-{file.filename}")
    await interaction.response.send_message(file=loud)


@shelf.command(description="Give something away.")
async def give(
    interaction, user: discord.Member, thing: Literal["Old map", "Key"], channel: discord.TextChannel = None
):
    place = (channel or interaction.channel).mention
    await interaction.response.send_message(f"{user.mention} gets {thing} in {place}")


if __name__ == "__main__":
    TinyBot().run(os.environ["DISCORD_TOKEN"])
