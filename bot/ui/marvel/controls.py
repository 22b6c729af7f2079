"""The addresses of a saved hero's controls. `cogs/hero_controls.py` answers them."""

from enum import StrEnum

from bot.rules.marvel.team import Saved
from bot.ui.reply import Control, address, button


class Page(StrEnum):
    SHEET = "sheet"
    ROLLS = "rolls"
    NOTES = "notes"
    CHOICES = "choices"
    FINISH = "finish"


class Pool(StrEnum):
    HEALTH = "Health"
    KARMA = "Karma"


def acting(saved: Saved, action: str, *arguments: object) -> str:
    """The address of a control that holds only while the hero stays as it is."""
    return address(f"hero.{action}", saved.key, saved.revision, *arguments)


def turning(saved: Saved, page: Page, label: str = "") -> Control:
    return button(label or page.title(), address("hero.page", saved.key, page))
