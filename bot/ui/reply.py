"""What a command, button or form answers with.

A control holds no state and no callback: its custom_id names a route and that route's arguments, so it
works for as long as its message exists.
"""

from collections.abc import Iterable, Sequence
from itertools import batched
from typing import Any

import discord
from discord import ButtonStyle, ui
from msgspec import Struct

from bot.ui.text import clip

MOST_TEXT = 2000
MOST_DESCRIPTION = 4096
MOST_OPTIONS = 25
COLOUR = 0x3B8C6E

type Control = ui.Button[Any] | ui.Select[Any] | ui.UserSelect[Any]
type Row = Sequence[Control]


class File(Struct, frozen=True):
    name: str
    data: bytes
    alt: str | None = None


class Reply(Struct):
    text: str = ""  # Past Discord's limit it becomes an embed, then a file.
    embeds: Sequence[discord.Embed] = ()
    rows: Sequence[Row] = ()
    files: Sequence[File] = ()
    private: bool = False
    replace: bool = False  # Rewrites the message whose control was used, if there is one.
    pings: Sequence[int] = ()  # The only users whom a mention in `text` may notify.


class Field(Struct, frozen=True):
    key: str
    label: str
    value: str = ""
    hint: str = ""
    longest: int = 100  # Over 100 is a box of several lines.
    required: bool = False


class Form(Struct, frozen=True):
    title: str
    address: str
    fields: Sequence[Field]


class Option(Struct, frozen=True):
    label: str
    value: str | int
    hint: str = ""
    chosen: bool = False


def address(route: str, *arguments: object) -> str:
    """Only the last argument may hold a colon."""
    return ":".join((route, *map(str, arguments)))


def button(label: str, to: str, style: ButtonStyle = ButtonStyle.secondary, *, disabled: bool = False) -> Control:
    return ui.Button(label=clip(label, 80), custom_id=to, style=style, disabled=disabled)


def menu(placeholder: str, to: str, options: Iterable[Option]) -> Row:
    """A menu fills a row. With no options there is no menu."""
    choices = [
        discord.SelectOption(
            label=clip(each.label, 100),
            value=str(each.value),
            description=clip(each.hint, 100) or None,
            default=each.chosen,
        )
        for each in options
    ]
    return [ui.Select(custom_id=to, placeholder=clip(placeholder, 150), options=choices)] if choices else []


def in_rows(buttons: Iterable[Control]) -> list[Row]:
    return list(batched(buttons, 5, strict=False))
