"""Running the bot until it is told to stop."""

import asyncio
import logging
import signal
from contextlib import suppress
from pathlib import Path

import aiohttp
import discord

from bot.client import Bot
from bot.randomness import RandomDice
from bot.settings import BadSetting


def serve(token: str, database: Path) -> None:
    discord.utils.setup_logging(level=logging.INFO)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(_run(token, database))
    except discord.LoginFailure:
        raise BadSetting(
            "Discord rejected DISCORD_TOKEN. Reset the token on the Bot page of the developer portal and paste the new one."
        ) from None
    except (aiohttp.ClientConnectionError, discord.DiscordServerError) as error:
        raise SystemExit(f"Discord could not be reached ({error}). Check the network and start again.") from None


async def _run(token: str, database: Path) -> None:
    stopping = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has only Ctrl-C, which cancels this task.
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    async with Bot(database, RandomDice()) as bot:
        running = asyncio.create_task(bot.start(token))
        await asyncio.wait([running, asyncio.create_task(stopping.wait())], return_when=asyncio.FIRST_COMPLETED)
        if running.done():
            running.result()
