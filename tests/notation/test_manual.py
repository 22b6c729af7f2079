"""The examples in the manual's tables are run."""

import re
from pathlib import Path

import pytest

from bot.rules.dice.macros import expand
from bot.rules.dice.reading import read
from tests.notation.helpers import NAMES, refusal

MANUAL = (Path(__file__).parents[2] / "docs" / "dice.md").read_text(encoding="utf-8")


def examples(heading, columns):
    section = MANUAL.split(f"## {heading}\n")[1].split("\n## ")[0]
    rows = re.findall(r"^\|" + r" `([^`]+)` \|" * columns, section, re.MULTILINE)
    assert len(rows) == section.count("\n| `") > 0
    return rows


@pytest.mark.parametrize(("text", "reading"), examples("Notation", 2) + examples("Checks", 2))
def test_an_example_is_read_as_the_manual_says(text, reading):
    assert read(text, NAMES).reading == reading


@pytest.mark.parametrize(("text", "one", "other"), examples("Spellings that are refused", 3))
def test_an_ambiguous_spelling_is_refused_with_choices_that_work(text, one, other):
    message = refusal(text).message
    assert one in message
    assert other in message
    assert read(one, NAMES) != read(other, NAMES)


@pytest.mark.parametrize(("saved", "text", "reading"), examples("Saved rolls", 3))
def test_a_saved_roll_is_read_as_the_manual_says(saved, text, reading):
    assert read(expand(text, {"axe": saved}), NAMES).reading == reading
