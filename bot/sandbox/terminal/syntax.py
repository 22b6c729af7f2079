"""A typed slash command, such as `/combat add Officer count:3`, as a command and its options."""

import re
from pathlib import Path

from discord import AppCommandOptionType as Kind

from bot.rules.names import find, suggest
from bot.sandbox import Impossible, User
from bot.sandbox.commands import Command, runnable
from bot.sandbox.errors import Json
from bot.sandbox.world import World

_QUOTED = r'(?<![^\s:])"[^"]*"(?!\S)'
_YES_OR_NO = {"true": True, "yes": True, "false": False, "no": False}


def split_command(line: str, world: World) -> tuple[Command, str]:
    """The command that a line starts with, and the rest of the line."""
    commands = {command.name: command for command in runnable(world.commands)}
    for name, command in commands.items():
        if found := re.match(r"/\s*" + r"\s+".join(map(re.escape, name.split())) + r"(\s+|$)", line, re.IGNORECASE):
            return command, line[found.end() :]
    words = line.removeprefix("/").lower().split()
    near = [name for name in commands if name.split()[:1] == words[:1]] or suggest("".join(words[:1]), commands, 3)
    hint = f" Try /{', /'.join(near)}." if near else ""
    raise Impossible(f"There is no command /{' '.join(words[:2])}.{hint}")


def split_options(command: Command, text: str) -> dict[str, str]:
    """Each option's text, in the order typed. A value runs up to the next `name:` that is not in quotes.

    Text before the first name gives a word to each required option that is missing, and all that is left to the last
    of them; if none is missing, it all goes to the first option not named.
    """
    options = command.options
    names = "|".join(map(re.escape, options)) or "(?!)"  # With no options, it matches nothing.
    marks = [mark for mark in re.finditer(rf"{_QUOTED}|(?<!\S)({names}):", text, re.IGNORECASE) if mark[1]]
    starts = [mark.start() for mark in marks] + [len(text)]
    named: dict[str, str] = {}
    for mark, end in zip(marks, starts[1:], strict=True):
        if (name := mark[1].lower()) in named:
            raise Impossible(f"{name} is given twice. Put quotes round a value that holds “{name}:”.")
        named[name] = text[mark.end() : end]
    free = [name for name in options if name not in named]
    slots = [name for name in free if options[name].get("required")] or free[:1]
    rest, unnamed = text[: starts[0]].lstrip(), {}
    while rest and slots:
        slot = slots.pop(0)
        if slots and (word := re.match(rf"({_QUOTED}|\S+)\s+", rest)):
            unnamed[slot], rest = word[1], rest[word.end() :]
        else:
            unnamed[slot], rest = rest, ""
    if rest:
        raise Impossible(f"/{command.name} has no option left for “{rest.strip()}”.")
    return unnamed | named


def unquote(text: str) -> str:
    text = text.strip()
    return text[1:-1] if re.fullmatch(_QUOTED, text) else text


def convert(option: Json, typed: str, world: World) -> object:
    text, kind = unquote(typed), Kind(option["type"])
    if not text or option.get("choices"):
        return text
    match kind:
        case Kind.integer | Kind.number:
            try:
                return (int if kind is Kind.integer else float)(text.replace("−", "-"))
            except ValueError:
                whole = "whole " * (kind is Kind.integer)
                raise Impossible(f"{option['name']} takes a {whole}number, not “{text}”.") from None
        case Kind.boolean:
            return find(text, _YES_OR_NO, f"value of {option['name']}")
        case Kind.user | Kind.mentionable:
            return find_seat(text, world)
        case Kind.channel:
            channels = {channel.name: channel for channel in world.channels.values() if channel.server}
            return find(text.removeprefix("#"), channels, "channel")
        case Kind.attachment:
            return file_path(text)
        case _:
            return text


def file_path(text: str) -> Path:
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise Impossible(f"“{text}” starts with an unknown home folder. For your own, start with ~/.") from None


def seats(world: World) -> dict[str, User]:
    return {user.name: user for user in world.users.values() if not user.bot}


def find_seat(name: str, world: World) -> User:
    return find(name.strip().removeprefix("@"), seats(world), "seat")
