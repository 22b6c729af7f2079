"""The one responder: every command, button and form is answered here, in time, whatever goes wrong."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable
from typing import TYPE_CHECKING, Any, cast

import aiohttp
import discord

from bot.rules.errors import Refused
from bot.ui import wire
from bot.ui.reply import Form, Reply
from bot.ui.text import block, clip, plain

if TYPE_CHECKING:
    from bot.client import Bot

log = logging.getLogger(__name__)

PATIENCE = 2.0  # Discord allows 3 s for a first response.
UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)

type Answer = Reply | Form | None


class Call:
    """One use of a command or a control: who, where, and the way to answer."""

    def __init__(self, interaction: discord.Interaction[Bot]) -> None:
        self.interaction, self.bot, self.user = interaction, interaction.client, interaction.user.id
        self.channel = interaction.channel_id or 0
        self._sending = asyncio.Lock()
        self._deferral: asyncio.Task[None] | None = None
        self.answered = False

    @property
    def server(self) -> int:
        if self.interaction.guild_id is None:
            raise Refused(
                "That belongs to a campaign, so use it in a server. Dice, /odds, /rules and /hero new work here."
            )
        return self.interaction.guild_id

    @property
    def in_server(self) -> bool:
        return self.interaction.guild_id is not None

    @property
    def manager(self) -> bool:
        return self.interaction.permissions.manage_guild

    @property
    def shelf(self) -> int:
        """Where to store what is made here: with the server, or in a DM with the user."""
        return self.interaction.guild_id or self.user

    @property
    def channel_and_category(self) -> tuple[int, int | None]:
        """In a thread, those of its parent."""
        channel: Any = self.interaction.channel
        parent = getattr(channel, "parent_id", None)
        return parent or self.channel, getattr(channel.parent if parent else channel, "category_id", None)

    @property
    def places(self) -> list[int]:
        """Where this is, from the inside out: thread, channel, category, server."""
        return [place for place in (self.channel, *self.channel_and_category, self.server) if place]

    @property
    def missing_to_post(self) -> list[str]:
        """The permissions that the bot lacks to post here unasked. Replies need none."""
        sending = (
            "send_messages_in_threads" if isinstance(self.interaction.channel, discord.Thread) else "send_messages"
        )
        needed = ("view_channel", sending, "embed_links", "attach_files")
        return [
            name.replace("_", " ").title() for name in needed if not getattr(self.interaction.app_permissions, name)
        ]

    @property
    def on_private_message(self) -> bool:
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    @property
    def on_public_message(self) -> bool:
        return self.interaction.message is not None and not self.interaction.message.flags.ephemeral

    @property
    def pressed(self) -> int | None:
        """The public message whose control was used, while it can still be rewritten."""
        message = self.interaction.message
        return message.id if message and self.on_public_message and not self.answered else None

    @property
    def sees_channel(self) -> bool:
        """The bot may edit and delete its own messages here."""
        return self.interaction.app_permissions.view_channel

    @property
    def chosen(self) -> str:
        """The option picked from a menu."""
        return str(cast("Any", self.interaction.data)["values"][0])

    @property
    def fields(self) -> dict[str, str]:
        """What was typed into a form."""
        boxes = (label["component"] for label in cast("Any", self.interaction.data)["components"])
        return {box["custom_id"]: box.get("value") or "" for box in boxes}

    async def answer(self, work: Awaitable[Answer]) -> None:
        """Sends what the work returns. It may instead use `send` itself, and return nothing."""
        timer = asyncio.get_running_loop().call_later(PATIENCE, self._start_deferral)
        try:
            with self.bot.busy():
                await self._answer(work)
        finally:
            timer.cancel()

    async def _answer(self, work: Awaitable[Answer]) -> None:
        try:
            match await work:
                case Reply() as reply:
                    await self.send(reply)
                case Form() as form:
                    await self._open(form)
                case None:
                    pass
        except Refused as refusal:
            detail = "\n" + block(clip(refusal.block, 1500)) if refusal.block else ""
            await self.send(Reply(plain(clip(refusal.message, 900)) + detail, private=True))
        except sqlite3.OperationalError as error:
            log.error("The database could not be used: %s", error)
            text = f"Nothing was changed, because the bot's storage failed ({error}). Try again, or tell its host."
            await self.send(Reply(text, private=True))
        except Exception:
            log.exception("A bug stopped an interaction")
            await self.send(Reply("Sorry, that ran into a bug. The bot's log has the details.", private=True))

    async def send(self, reply: Reply) -> int | None:
        """The message's id, or None if Discord would not take it. Whatever was saved stands either way."""
        async with self._sending:
            try:
                sent = await self._deliver(reply)
            except UNDELIVERED as error:
                log.warning("A reply could not be delivered: %s", error)
                return None
            self.answered = True
            return sent

    async def _deliver(self, reply: Reply) -> int | None:
        interaction, source = self.interaction, self.interaction.message
        replacing = reply.replace and source is not None and not self.answered
        if not interaction.response.is_done():
            if replacing and source:
                await interaction.response.edit_message(**wire.message(reply, editing=True))
                return source.id
            return (await interaction.response.send_message(**wire.message(reply), ephemeral=reply.private)).message_id
        # A deferred command has a private placeholder, and privacy cannot change afterwards.
        placeholder = source is None and not self.answered
        if replacing or (placeholder and reply.private):
            return (await interaction.edit_original_response(**wire.message(reply, editing=True))).id
        if placeholder:
            await interaction.edit_original_response(content="Done.")
        return (await interaction.followup.send(**wire.message(reply), ephemeral=reply.private, wait=True)).id

    async def _open(self, form: Form) -> None:
        async with self._sending:
            if self.interaction.response.is_done():
                raise Refused("That took too long for Discord to open a form. Try it again.")
            try:
                await self.interaction.response.send_modal(wire.modal(form))
            except UNDELIVERED as error:
                log.warning("A form could not be opened: %s", error)

    def _start_deferral(self) -> None:
        self._deferral = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        async with self._sending:
            if not self.interaction.response.is_done():
                try:
                    await self.interaction.response.defer(ephemeral=True, thinking=self.interaction.message is None)
                except UNDELIVERED as error:
                    log.warning("An interaction could not be deferred: %s", error)
