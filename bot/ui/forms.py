"""Forms that edit something which may change while they are open.

A form's address carries a stamp of each box as it was opened. So a box that the user left alone is never written
back, and one that somebody else changed meanwhile is noticed.
"""

from collections.abc import Mapping
from zlib import crc32

from bot.rules.errors import Refused

LONGEST_BOX = 4000

type Boxes = Mapping[str, str]


def _stamp(text: str) -> str:
    """Discord's apps trim a box, and differ in their line ends."""
    return f"{crc32('\n'.join(text.strip().splitlines()).encode()):x}"


def stamps(boxes: Boxes) -> str:
    return ".".join(map(_stamp, boxes.values()))


def _changed(boxes: Boxes, order: Boxes, opened: str) -> list[str]:
    return [key for key, stamp in zip(order, opened.split("."), strict=True) if _stamp(boxes[key]) != stamp]


def edits(typed: Boxes, now: Boxes, opened: str) -> dict[str, str]:
    """The boxes that the user changed."""
    return {key: typed[key] for key in _changed(typed, now, opened)}


def need_no_clash(edited: Boxes, now: Boxes, opened: str) -> None:
    moved = _changed(now, now, opened)
    if clashes := [key for key in moved if key in edited and _stamp(edited[key]) != _stamp(now[key])]:
        raise Refused(
            f"The {' and '.join(clashes).replace('_', '-')} changed while that form was open, so nothing was saved. "
            "Reopen the form to save your version in place of that change."
        )
