"""Running the bot until it is told to stop."""

import asyncio
import gc
import logging
import signal
from contextlib import suppress
from pathlib import Path

import discord

from bot.client import Bot
from bot.randomness import RandomDice
from bot.responder import UNDELIVERED
from bot.settings import BadSetting

AUTHENTICATION_FAILED = 4004  # How the gateway closes when the token is reset under a running bot.
_REJECTED = "Discord rejected DISCORD_TOKEN. Reset the token on the developer portal's Bot page and paste the new one."


def serve(token: str, database: Path) -> None:
    discord.utils.setup_logging(level=logging.INFO)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(_run(token, database))
    except discord.LoginFailure:
        raise BadSetting(_REJECTED) from None
    except (*UNDELIVERED, discord.GatewayNotFound, discord.ConnectionClosed) as error:
        if isinstance(error, discord.ConnectionClosed) and error.code == AUTHENTICATION_FAILED:
            raise BadSetting(_REJECTED) from None
        raise SystemExit(f"Discord could not be reached ({error}). Check the network and start again.") from None


async def _run(token: str, database: Path) -> None:
    async with Bot(database, RandomDice()) as bot:
        # Cancelling this ends a start that is under way. The shards stay connected until the bot closes.
        running = asyncio.create_task(_start(bot, token))
        with suppress(NotImplementedError):  # Windows has only Ctrl-C, which cancels the main task.
            for number in (signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, running.cancel)
        with suppress(asyncio.CancelledError):
            await running


async def _start(bot: Bot, token: str) -> None:
    await bot.login(token)
    # discord.py leaves cycles behind after each interaction, and by default 20 MiB of them pile up. With what
    # start-up built set aside, the collector can afford to look more often.
    gc.collect()
    gc.freeze()
    gc.set_threshold(500, 2)
    await bot.connect()
