"""The book's twelve ready-made characters, and a blank to start from."""

import data
from bot.rules.errors import Refused
from bot.rules.newearth.sheet import STATS, Sheet
from bot.rules.newearth.sheetfile import read_sheet

_NAMES = (
    "Survivalist", "Mage", "Psi", "Tech", "Pugilist", "Diplomat",
    "Cleric", "Rogue", "Officer", "Scholar", "Entrepreneur", "Entertainer",
)  # fmt: skip


def _load(name: str) -> Sheet:
    file = f"newearth/characters/{name.lower()}.yaml"
    try:
        return read_sheet(data.read(file))
    except Refused as refusal:
        raise SystemExit(f"data/{file}: {refusal}") from refusal


SAMPLES: dict[str, Sheet] = {name: _load(name) for name in _NAMES}
BLANK = Sheet("Blank", dict.fromkeys(STATS, 50))
