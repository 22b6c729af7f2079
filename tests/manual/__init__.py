"""The manual: the pages that are generated (`make docs`), and what its tests read out of the rest."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
