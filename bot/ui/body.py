"""The body's seven locations and the stun bar, as a picture and in words.

Every pair is (left, full). What is left is solid and what is lost is hatched, so colour is never the only sign.

Encoding is most of a picture's cost, and a palette picture encodes several times faster than a full-colour one. So
each part is drawn in shades that run from the card through its fill to the ink, then given its own run of the palette.
"""

from collections.abc import Mapping
from enum import IntEnum
from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from bot.rules.newearth.sheet import LIMBS, Location

if TYPE_CHECKING:
    from PIL.Image import Image

type Pair = tuple[int, int]

_SIZE = (640, 740)
_CARD, _FILL, _INK = 0, 128, 255
_HATCH = 84
_SHADES = 48  # Palette entries for each tone.
_OVERSAMPLE = 3  # Pillow does not smooth the edges of shapes.


class _Tone(IntEnum):
    PLAIN = 0
    WHOLE = 1
    HURT = 2
    GRAVE = 3
    STUN = 4


# The card is opaque, so the picture looks the same in every theme.
_CARD_COLOUR, _INK_COLOUR = (30, 33, 41), (255, 255, 255)
_FILLS = {
    _Tone.PLAIN: (128, 134, 148),
    _Tone.WHOLE: (24, 128, 104),
    _Tone.HURT: (176, 102, 0),
    _Tone.GRAVE: (204, 48, 56),
    _Tone.STUN: (56, 104, 208),
}


class _Shape(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    top_radius: int
    bottom_radius: int
    label_at: tuple[int, int] | None = None  # None is inside the shape.


# The figure faces the reader, so its right arm is on the left.
_SHAPES = {
    Location.HEAD: _Shape(254, 20, 132, 132, 66, 66, (200, 86)),
    Location.TORSO: _Shape(220, 160, 200, 152, 30, 10),
    Location.ABDOMEN: _Shape(220, 320, 200, 124, 10, 10),
    Location.RIGHT_ARM: _Shape(116, 164, 96, 244, 44, 48, (60, 286)),
    Location.LEFT_ARM: _Shape(428, 164, 96, 244, 44, 48, (580, 286)),
    Location.RIGHT_LEG: _Shape(220, 452, 96, 188, 10, 44, (164, 546)),
    Location.LEFT_LEG: _Shape(324, 452, 96, 188, 10, 44, (476, 546)),
}
_BAR = _Shape(116, 664, 496, 56, 16, 16, (60, 692))


def alt_text(wounds: Mapping[Location, Pair], stun: Pair) -> str:
    parts = [f"{location.capitalize()} {_state(location, *wounds[location])}." for location in _SHAPES]
    return f"Wounds left on a body. {' '.join(parts)} Stun {stun[0]} of {stun[1]}."


def _state(location: Location, left: int, full: int) -> str:
    if full == 0:
        return "missing"
    return f"{left} of {full}, destroyed" if left <= 0 and location in LIMBS else f"{left} of {full}"


def picture(wounds: Mapping[Location, Pair], stun: Pair) -> bytes:
    """A PNG."""
    from PIL import Image

    card = Image.new("L", _SIZE, _CARD)
    for location, shape in _SHAPES.items():
        left, full = wounds[location]
        title = "" if shape.label_at else location.capitalize()
        _place(card, _part(shape, title, left, full), shape, _tone(left, full))
        _label(card, location.capitalize(), shape)
    bar = _gauge(_BAR, *stun)
    _write(bar, f"{stun[0]} of {stun[1]}", _BAR.height // 2, 38)
    _place(card, bar, _BAR, _Tone.STUN)
    _label(card, "Stun", _BAR)
    card.putpalette(_palette())
    card.save(png := BytesIO(), "PNG", compress_level=1)
    return png.getvalue()


def _tone(left: int, full: int) -> _Tone:
    if full == 0:
        return _Tone.PLAIN
    if left >= full:
        return _Tone.WHOLE
    return _Tone.HURT if left * 3 > full else _Tone.GRAVE


def _part(shape: _Shape, title: str, left: int, full: int) -> Image:
    middle = shape.height // 2 + (14 if title else 0)
    if full == 0:
        part = _looks(shape).empty.copy()
        _write(part, "missing", middle, 26)
        return part
    part = _gauge(shape, left, full)
    if title:
        _write(part, title, middle - 52, 28)
    if left > 0:
        _write(part, str(left), middle - 14, 56)
    else:
        part.paste(_INK, (shape.width // 2 - 21, middle - 34), _cross())
    _write(part, f"of {full}" if left > 0 else f"0 of {full}", middle + 28, 28)
    return part


def _gauge(shape: _Shape, left: int, full: int) -> Image:
    """Solid for the share that is left: parts empty from the top and the bar from the right."""
    looks = _looks(shape)
    if left >= full > 0:
        return looks.solid.copy()
    gauge = looks.hatched.copy()
    if 0 < left < full:
        length = shape.width if shape is _BAR else shape.height
        filled = min(max(length * left // full, 12), length - 12)  # One point in hundreds still shows.
        box = (0, 0, filled, shape.height) if shape is _BAR else (0, length - filled, shape.width, length)
        gauge.paste(looks.solid.crop(box), box)
    return gauge


class _Looks(NamedTuple):
    solid: Image
    hatched: Image
    empty: Image


@lru_cache
def _looks(shape: _Shape) -> _Looks:
    from PIL import Image, ImageChops, ImageDraw

    width, height = shape.width * _OVERSAMPLE, shape.height * _OVERSAMPLE

    def outline(inset: int, shade: int) -> Image.Image:
        image = Image.new("L", (width, height))
        box = (inset, inset, width - 1 - inset, height - 1 - inset)
        for radius, half in ((shape.bottom_radius, height), (shape.top_radius, height // 2)):
            layer = Image.new("L", image.size)
            ImageDraw.Draw(layer).rounded_rectangle(box, radius * _OVERSAMPLE - inset, fill=shade)
            image.paste(layer.crop((0, 0, width, half)))
        return image.reduce(_OVERSAMPLE)

    stripes = Image.new("L", (width, height))
    for x in range(-height, width + height, 18 * _OVERSAMPLE):
        ImageDraw.Draw(stripes).line((x - 9, height + 9, x + height + 9, -9), fill=_INK, width=4 * _OVERSAMPLE)
    stripes = stripes.reduce(_OVERSAMPLE)
    solid = outline(0, _FILL)
    edge = ImageChops.subtract(solid, outline(4 * _OVERSAMPLE, _FILL))
    hatched = ImageChops.lighter(edge, ImageChops.multiply(outline(0, _HATCH), stripes))
    return _Looks(solid, hatched, empty=ImageChops.subtract(solid, outline(2 * _OVERSAMPLE, _FILL)))


@lru_cache
def _cross() -> Image:
    from PIL import Image, ImageDraw

    cross = Image.new("L", (168, 168))
    for ends in ((18, 18, 150, 150), (18, 150, 150, 18)):
        ImageDraw.Draw(cross).line(ends, fill=_INK, width=32)
    return cross.reduce(4)


@lru_cache(maxsize=256)
def _lettering(words: str, size: int, widest: int) -> Image:
    """Text centred on its capitals, made smaller if it would not fit."""
    from PIL import Image, ImageDraw, ImageFont

    font = ImageFont.load_default(size)
    if (width := round(font.getlength(words))) > widest and size > 8:
        return _lettering(words, max(8, size * widest // width), widest)
    image = Image.new("L", (width + 4, size * 5 // 4))
    baseline = (image.width // 2, round(image.height / 2 + size * 0.35))
    ImageDraw.Draw(image).text(baseline, words, _INK, font, anchor="ms")
    return image


def _write(part: Image, words: str, y: int, size: int) -> None:
    mask = _lettering(words, size, part.width * 7 // 8)
    part.paste(_INK, ((part.width - mask.width) // 2, y - mask.height // 2), mask)


def _label(card: Image, words: str, shape: _Shape) -> None:
    if shape.label_at:
        x, y = shape.label_at
        for row, word in enumerate(rows := words.split()):
            mask = _lettering(word, 30, 100)
            top = y + 34 * row - 17 * (len(rows) - 1) - mask.height // 2
            card.paste(_entries(_Tone.PLAIN)[_INK], (x - mask.width // 2, top), mask)


def _place(card: Image, part: Image, shape: _Shape, tone: _Tone) -> None:
    card.paste(part.point(_entries(tone)), (shape.x, shape.y))


@lru_cache
def _entries(tone: _Tone) -> list[int]:
    """The palette entry for each shade."""
    return [tone * _SHADES + round(shade * (_SHADES - 1) / _INK) for shade in range(_INK + 1)]


@lru_cache
def _palette() -> bytes:
    """Each tone's run has its fill in the middle, and fades to the card before it and to the ink after."""
    colours, middle = bytearray(), _SHADES // 2
    for tone in _Tone:
        for entry in range(_SHADES):
            if entry < middle:
                towards, share = _CARD_COLOUR, (middle - entry) / middle
            else:
                towards, share = _INK_COLOUR, (entry - middle) / (middle - 1)
            channels = zip(_FILLS[tone], towards, strict=True)
            colours.extend(round(start + (end - start) * share) for start, end in channels)
    return bytes(colours)
