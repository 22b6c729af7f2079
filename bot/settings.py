"""Settings, from the environment or else from `.env` in the current folder."""

import os
from pathlib import Path

from dotenv import dotenv_values
from platformdirs import user_data_path


class BadSetting(Exception):
    """What is wrong and the fix. It never quotes the token."""


def _setting(name: str) -> str:
    try:
        return (os.environ.get(name) or dotenv_values(".env", encoding="utf-8-sig").get(name) or "").strip()
    except UnicodeDecodeError:
        raise BadSetting("The .env file cannot be read as text. Save it as UTF-8.") from None
    except OSError as error:
        raise BadSetting(f"The .env file cannot be read ({error.strerror}). Check its permissions.") from None


def token() -> str:
    found = _setting("DISCORD_TOKEN").strip("\"'")  # Docker's --env-file keeps quotation marks.
    if not found:
        raise BadSetting(
            "DISCORD_TOKEN is not set. Copy the token from the Bot page of Discord's developer portal into .env "
            "as DISCORD_TOKEN=…, or run `newearth try` to play without one."
        )
    if not (found.isascii() and found.isprintable()) or " " in found:
        raise BadSetting("DISCORD_TOKEN holds a space or a character that no token has. Paste only the token.")
    return found


def database() -> Path:
    if not (found := _setting("NEWEARTH_DATABASE")).isprintable():
        raise BadSetting("NEWEARTH_DATABASE holds a control character. In .env, write a Windows path without quotes.")
    try:
        return Path(found or user_data_path("newearth") / "newearth.db").expanduser().absolute()
    except RuntimeError:
        raise BadSetting(
            "The database's path starts with an unknown home folder. Set NEWEARTH_DATABASE to a full path."
        ) from None
