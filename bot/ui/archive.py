"""An export as a ZIP file. Writing hundreds of sheets is slow, so a worker process does it."""

import re
from collections.abc import Sequence
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from bot.rules.marvel.hero import Hero
from bot.rules.marvel.herofile import write_hero
from bot.rules.newearth.events import Event
from bot.rules.newearth.sheet import Sheet
from bot.rules.newearth.sheetfile import write_sheet
from bot.ui.newearth.story import tell

type Content = Sheet | Hero | list[Event] | dict[str, object]  # A list is a fight's log, which only an EM gets.
type Entry = tuple[str, str, Content]  # The folder is ours, and the name may be a user's text.


def pack(entries: Sequence[Entry]) -> bytes:
    taken: set[str] = set()
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for folder, name, content in entries:
            suffix, data = _written(content)
            stem = folder + (re.sub(r"\W+", "-", name.lower()).strip("-") or "unnamed")
            path, number = f"{stem}.{suffix}", 1
            while path in taken:
                number += 1
                path = f"{stem}-{number}.{suffix}"
            taken.add(path)
            archive.writestr(path, data)
    return packed.getvalue()


def _written(content: Content) -> tuple[str, str | bytes]:
    match content:
        case Sheet():
            return "yaml", write_sheet(content)
        case Hero():
            return "yaml", write_hero(content)
        case list():
            return "md", tell(content, em=True)
        case dict():
            return "json", msgspec.json.format(msgspec.json.encode(content))
