"""Shorthand for the notation's tests."""

import pytest

from bot.rules.dice.reading import read
from bot.rules.dice.rolling import roll
from bot.rules.errors import Refused
from tests.dice import ScriptedDice

NAMES = ["Dodge", "Danger", "Danger Sense", "Semi-Automatic", "Linguistics: Imperial", "2nd Sight", "AK", "AK-47", "C#"]


def rolled(text, *faces):
    dice = ScriptedDice(*faces)
    result = roll(read(text), dice)
    assert not dice.rolls, "some of the script was never rolled"
    return result


def totals(text, *faces):
    return [result.total for result in rolled(text, *faces).results]


def refusal(text, names=NAMES):
    with pytest.raises(Refused) as caught:
        read(text, names)
    return caught.value
