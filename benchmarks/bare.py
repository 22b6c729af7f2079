"""The floor: discord.py alone, answering /roll with a reply that costs nothing to make."""

import os

import discord
from discord import app_commands


class Bare(discord.Client):
    def __init__(self) -> None:
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self.tree = app_commands.CommandTree(self)

        @self.tree.command()
        async def roll(interaction: discord.Interaction, what: str) -> None:
            """Roll some dice."""
            await interaction.response.send_message(await self.roll(interaction.user.id, what))

    async def setup_hook(self) -> None:
        await self.tree.sync()

    async def roll(self, user: int, what: str) -> str:
        return "2d6 (3, 4) + 3 = `10`"


if __name__ == "__main__":
    Bare().run(os.environ["DISCORD_TOKEN"], log_handler=None)
