"""The Discord client: it opens the database, loads the cogs and keeps Discord's command list up to date."""

import asyncio
import importlib
import logging
import pkgutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from typing import Any, cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.responder import UNDELIVERED, Answer, Call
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
_BY_CUSTOM_ID = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Bot(commands.AutoShardedBot):
    store: Store

    def __init__(self, database: Path, dice: Dice) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            max_messages=None,
            max_ratelimit_timeout=30,  # The least that discord.py allows. By default it sleeps through any wait.
        )
        self.database, self.dice, self.workers = database, dice, Workers()
        self.stopping = False  # No new work may start.
        self._resources = AsyncExitStack()
        self._working: list[asyncio.Task[Any]] = []  # A task that nests `busy` is listed twice.
        self.tree.error(self._command_failed)

    async def setup_hook(self) -> None:
        self.store = await self._resources.enter_async_context(open_store(self.database))
        self._resources.callback(self.workers.close)
        log.info("Games are kept in %s", self.database)
        for cog in _find_cogs():
            await self.add_cog(cog(self))
        try:
            await self._sync_commands()
        except UNDELIVERED as error:
            log.error("Discord's list of commands could not be updated, so it stands until the next start: %s", error)
        log.info("Invite the bot: %s", discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS))

    async def _sync_commands(self) -> None:
        wanted = {command.name: _essence(command.to_dict(self.tree)) for command in self.tree.get_commands()}
        listed = await self.http.get_global_commands(self.application_id or 0)
        if wanted != {command["name"]: _essence(command) for command in listed}:
            await self.tree.sync()
            log.info("Sent Discord the new list of commands")

    def dispatch(self, event_name: str, /, *args: Any, **kwargs: Any) -> None:
        """The command tree has already taken commands and autocompletes, so they need no second task."""
        if event_name != "interaction" or args[0].type in _BY_CUSTOM_ID:
            super().dispatch(event_name, *args, **kwargs)

    async def on_interaction(self, interaction: discord.Interaction[Bot]) -> None:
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
        """Marks the current task as work that `close` lets finish."""
        task = cast("asyncio.Task[Any]", asyncio.current_task())
        self._working.append(task)
        try:
            yield
        finally:
            self._working.remove(task)

    async def close(self) -> None:
        self.stopping = True
        if self._working:
            _, overdue = await asyncio.wait(self._working, timeout=GRACE_SECONDS)
            for task in overdue:
                task.cancel()
            await asyncio.gather(*overdue, return_exceptions=True)
        await super().close()
        await self._resources.aclose()


def _find_cogs() -> list[Callable[[Bot], commands.Cog]]:
    """Every subclass of `cogs.shared.Cog`. That package imports this module, so it is loaded by name."""
    for module in pkgutil.iter_modules(importlib.import_module("cogs").__path__, "cogs."):
        importlib.import_module(module.name)
    return list(importlib.import_module("cogs.shared").Cog.__subclasses__())


def _essence(command: Mapping[str, Any]) -> dict[str, object]:
    """What we set in a command, an option or a choice. Discord adds ids, and leaves out what is false or empty."""
    given = {key: value for key, value in command.items() if value is not None and value is not False and value != []}
    return {key: form(given[key]) for key, form in _WE_SET.items() if key in given}


_WE_SET: dict[str, Callable[[Any], object]] = {
    **dict.fromkeys(("name", "description", "value"), str),
    **dict.fromkeys(("type", "min_length", "max_length", "default_member_permissions"), int),
    **dict.fromkeys(("min_value", "max_value"), float),
    **dict.fromkeys(("required", "autocomplete", "nsfw"), bool),
    **dict.fromkeys(("channel_types", "contexts", "integration_types"), set),
    **dict.fromkeys(("options", "choices"), lambda parts: [_essence(part) for part in parts]),
}
