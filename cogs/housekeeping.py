"""Tidying up after deleted channels, and after servers that have removed the bot."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord
from discord.ext import tasks

from bot.client import Bot
from bot.responder import attempt
from bot.store import games, retention
from cogs.shared import Cog

log = logging.getLogger(__name__)

UNKNOWN_CHANNEL = 10003


class Housekeeping(Cog):
    def __init__(self, bot: Bot) -> None:
        super().__init__(bot)
        self._shards_heard: set[int] = set()
        self._tidying, self._asking = asyncio.Lock(), asyncio.Lock()

    async def cog_load(self) -> None:
        self.tidy.start()

    async def cog_unload(self) -> None:
        self.tidy.cancel()

    @tasks.loop(hours=6)
    async def tidy(self, *, sweep: bool = True) -> None:
        # Until every shard has listed its servers, one that is missing has not left. One in an outage is listed.
        if self.bot.stopping or len(self._shards_heard) != self.bot.shard_count:
            return
        async with self._chore(), self._tidying:
            await retention.note_servers(self.bot.store, [guild.id for guild in self.bot.guilds])
            if sweep:
                await retention.sweep(self.bot.store)

    @Cog.listener()
    async def on_shard_connect(self, shard: int) -> None:
        self._shards_heard.add(shard)
        await self.tidy()

    @Cog.listener("on_guild_join")
    @Cog.listener("on_guild_remove")
    async def on_coming_or_going(self, _: discord.Guild) -> None:
        await self.tidy(sweep=False)

    @Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._free_fighters(thread.guild_id, thread.thread_id)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._free_fighters(channel.guild.id, channel.id)
        await self.look_for_lost_channels(channel.guild)

    @Cog.listener("on_guild_available")
    @Cog.listener("on_guild_join")
    async def look_for_lost_channels(self, guild: discord.Guild) -> None:
        """No event tells of a deletion during downtime, or of the archived threads that go with a channel."""
        if self.bot.stopping:
            return
        async with self._chore():
            for channel in await games.fight_channels(self.bot.store, guild.id):
                if not guild.get_channel_or_thread(channel) and await self._is_deleted(channel):
                    await self._free_fighters(guild.id, channel)

    async def _is_deleted(self, channel: int) -> bool:
        async with self._asking, attempt("look up a fight's channel"):
            try:
                with suppress(discord.Forbidden):
                    if not self.bot.stopping:
                        await self.bot.fetch_channel(channel)
            except discord.NotFound as error:
                return error.code == UNKNOWN_CHANNEL
        return False

    async def _free_fighters(self, server: int, place: int) -> None:
        """Drops the fight in a deleted channel, or those in a deleted category's campaign."""
        async with self._chore(), self.bot.store.change(server) as documents:
            for scope, channel in documents.keys_of("fight"):
                if place == channel or place == scope != server:  # An old server's first channel has the server's id.
                    games.discard_fight(self.bot.store, documents, scope, channel)

    @asynccontextmanager
    async def _chore(self) -> AsyncIterator[None]:
        """One that fails is done at the next tidying or the next start."""
        try:
            with self.bot.busy():
                yield
        except sqlite3.Error as error:
            log.error("The database could not be tidied: %s", error)
