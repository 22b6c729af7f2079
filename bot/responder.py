"""The one responder: every command, button and form is answered here, in time, whatever goes wrong."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Any, cast

import aiohttp
import discord
from msgspec.structs import replace

from bot.origin import Origin
from bot.rules.errors import Refused
from bot.ui import wire
from bot.ui.reply import Form, Reply
from bot.ui.text import explained

if TYPE_CHECKING:
    from bot.client import Bot

log = logging.getLogger(__name__)

PATIENCE = 2.0  # Discord allows 3 s for a first response.
SENDING_SECONDS = 10  # discord.py would retry for 25 s, and wait 5 minutes for each answer.
SLOW_UPLINK = 100_000  # Bytes a second.
UNDELIVERED = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

UNKNOWN_MESSAGE, ALREADY_ACKNOWLEDGED = 10008, 40060
TOKEN_DEAD = (10015, 10062, 50027)

type Answer = Reply | Form | None


@asynccontextmanager
async def attempt(what: str) -> AsyncIterator[None]:
    """Requests to Discord that play can do without. They are given up after a while, and a failure is only logged."""
    try:
        async with asyncio.timeout(SENDING_SECONDS):
            yield
    except UNDELIVERED as error:
        log.warning("Could not %s: %r", what, error)


class Call(Origin):
    """One use of a command or a control, and the way to answer it."""

    def __init__(self, interaction: discord.Interaction[Bot]) -> None:
        super().__init__(interaction)
        self._sending = asyncio.Lock()
        self._deferral: asyncio.Task[None] | None = None
        self.answered = False
        # discord.py's `is_done` stays false when it retries a first response that Discord took after all.
        self._acknowledged = self._expired = self._rejected = False

    @property
    def pressed(self) -> int | None:
        """The public message whose control was used, while it can still be rewritten."""
        message = self.interaction.message
        return message.id if message and self.on_public_message and not self.answered else None

    async def answer(self, work: Coroutine[Any, Any, Answer]) -> None:
        """Sends what the work returns. It may instead use `send` itself, and return nothing."""
        if self.bot.stopping:
            work.close()
            await self.send(Reply("The bot is restarting, so nothing was changed. Try again shortly.", private=True))
            return
        timer = asyncio.get_running_loop().call_later(PATIENCE, self._start_deferral)
        try:
            with self.bot.busy():
                await self._answer(work)
                if self._rejected:
                    await self.send(Reply("Discord would not take a reply. Any change still stands.", private=True))
                elif not self.answered:
                    await self.send(Reply("Done.", private=True))
        finally:
            timer.cancel()

    async def _answer(self, work: Coroutine[Any, Any, Answer]) -> None:
        try:
            match await work:
                case Reply() as reply:
                    await self.send(reply)
                case Form() as form:
                    await self._open(form)
                case None:
                    pass
        except Refused as refusal:
            await self.send(Reply(explained(refusal), private=True))
        except sqlite3.OperationalError as error:
            log.error("The database could not be used: %s", error)
            text = f"Nothing was changed, because the bot's storage failed ({error}). Try again, or tell its host."
            await self.send(Reply(text, private=True))
        except Exception:
            log.exception("A bug stopped an interaction")
            await self.send(Reply("Sorry, that ran into a bug. The bot's log has the details.", private=True))

    async def send(self, reply: Reply) -> int | None:
        """The message's id, or None if Discord would not take it. Whatever was saved stands either way."""
        uploading = sum(len(file.data) for file in reply.files) / SLOW_UPLINK
        if uploading > 1:
            await self._defer()
        async with self._sending:
            if self._expired:
                return None
            try:
                async with asyncio.timeout(SENDING_SECONDS + uploading):
                    sent = await self._deliver(reply)
            except UNDELIVERED as error:
                self._note_failure("A reply could not be delivered", error)
                self._rejected = True
                return None
            self.answered = self._acknowledged = True
            return sent

    async def _deliver(self, reply: Reply) -> int | None:
        if reply.replace and self.interaction.message and not self.answered:
            try:
                return await self._rewrite(reply)
            except discord.NotFound as error:
                if error.code != UNKNOWN_MESSAGE:
                    raise
                reply = replace(reply, private=reply.private or self.on_private_message)
        interaction = self.interaction
        if not self._acknowledged:
            sent = await self._first(interaction.response.send_message(**wire.message(reply), ephemeral=reply.private))
            self.answered = True
            return sent.message_id if sent else (await interaction.original_response()).id
        # A deferred command has a private placeholder, and privacy cannot change afterwards.
        if interaction.message is None and not self.answered:
            if reply.private:
                return (await interaction.edit_original_response(**wire.message(reply, editing=True))).id
            await interaction.edit_original_response(content="Done.")
        return (await interaction.followup.send(**wire.message(reply), ephemeral=reply.private, wait=True)).id

    async def _rewrite(self, reply: Reply) -> int:
        parts = wire.message(reply, editing=True)
        if self._acknowledged:
            await self.interaction.edit_original_response(**parts)
        else:
            await self._first(self.interaction.response.edit_message(**parts))
        return cast("discord.Message", self.interaction.message).id

    async def _first[T](self, response: Coroutine[Any, Any, T]) -> T | None:
        """discord.py repeats a request that got a 5xx. If Discord had acted on it anyway, it refuses the repeat."""
        result = None
        try:
            result = await response
        except discord.HTTPException as error:
            if error.code != ALREADY_ACKNOWLEDGED:
                raise
        self._acknowledged = True
        return result

    def _note_failure(self, what: str, error: Exception) -> None:
        log.warning("%s: %r", what, error)
        self._expired = getattr(error, "code", None) in TOKEN_DEAD

    async def _open(self, form: Form) -> None:
        async with self._sending:
            if self._acknowledged:
                raise Refused("That took too long for Discord to open a form. Try it again.")
            try:
                await self._first(self.interaction.response.send_modal(wire.modal(form)))
            except UNDELIVERED as error:
                self._note_failure("A form could not be opened", error)
                raise Refused("Discord would not open the form. Try it again.") from None
            self.answered = True

    def _start_deferral(self) -> None:
        self._deferral = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        interaction = self.interaction
        async with self._sending:
            if not (self._acknowledged or self._expired):
                try:
                    async with asyncio.timeout(SENDING_SECONDS):
                        await self._first(interaction.response.defer(ephemeral=True, thinking=not interaction.message))
                except UNDELIVERED as error:
                    self._note_failure("An interaction could not be deferred", error)
