"""The Discord client: it opens the database, loads the cogs and keeps Discord's command list up to date."""

import asyncio
import importlib
import logging
import pkgutil
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from typing import Any, cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.responder import Answer, Call
from bot.routes import follow
from bot.rules.chance import Dice
from bot.rules.errors import Refused
from bot.store.database import Store, open_store
from bot.workers import Workers

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
)
GRACE_SECONDS = 15


class Bot(commands.AutoShardedBot):
    store: Store

    def __init__(self, database: Path, dice: Dice) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
        )
        self.database, self.dice, self.workers = database, dice, Workers()
        self._resources = AsyncExitStack()
        self._calls, self._idle = 0, asyncio.Event()
        self.tree.error(self._command_failed)

    async def setup_hook(self) -> None:
        self.store = await self._resources.enter_async_context(open_store(self.database))
        self._resources.callback(self.workers.close)
        log.info("Games are kept in %s", self.database)
        for module in pkgutil.iter_modules(importlib.import_module("cogs").__path__, "cogs."):
            for cog in vars(importlib.import_module(module.name)).values():
                if isinstance(cog, commands.CogMeta) and cog.__module__ == module.name != "cogs.shared":
                    await self.add_cog(cog(self))
        await self._sync_commands()
        log.info("Invite the bot: %s", discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS))

    async def _sync_commands(self) -> None:
        wanted = {command.name: _essence(command.to_dict(self.tree)) for command in self.tree.get_commands()}
        listed = await self.http.get_global_commands(self.application_id or 0)
        if wanted != {command["name"]: _essence(command) for command in listed}:
            await self.tree.sync()
            log.info("Sent Discord the new list of commands")

    async def on_interaction(self, interaction: discord.Interaction[Bot]) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            call = Call(interaction)
            await call.answer(follow(call, cast("Any", interaction.data)["custom_id"]))

    async def _command_failed(self, interaction: discord.Interaction[Bot], error: app_commands.AppCommandError) -> None:
        """Reached only when discord.py could not match a command to its handler."""

        async def explain() -> Answer:
            raise Refused("That command has changed since your Discord loaded it. Reload Discord and try again.")

        log.warning("A command did not reach its handler: %s", error)
        if interaction.type is discord.InteractionType.application_command:
            await Call(interaction).answer(explain())

    @contextmanager
    def busy(self) -> Iterator[None]:
        """Marks work that `close` lets finish."""
        self._calls += 1
        self._idle.clear()
        try:
            yield
        finally:
            self._calls -= 1
            if not self._calls:
                self._idle.set()

    async def close(self) -> None:
        if self._calls:
            await asyncio.wait([asyncio.create_task(self._idle.wait())], timeout=GRACE_SECONDS)
        await super().close()
        await self._resources.aclose()


def _essence(command: Any) -> Any:
    """What we set in a command's description, without the ids and defaults that Discord adds or leaves out."""
    if isinstance(command, list):
        return [_essence(each) for each in command]
    if isinstance(command, dict):
        return {key: _essence(command[key]) for key in _WE_SET if repr(command.get(key)) not in ("None", "False", "[]")}
    return command


_WE_SET = (
    "name", "description", "type", "options", "required", "choices", "value", "autocomplete", "channel_types",
    "min_value", "max_value", "min_length", "max_length",
)  # fmt: skip
