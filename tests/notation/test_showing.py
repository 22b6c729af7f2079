import re

import pytest

from bot.randomness import RandomDice
from bot.rules.dice.reading import read
from bot.rules.dice.rolling import roll
from bot.ui.dice import show
from tests.notation.helpers import rolled


@pytest.mark.parametrize(
    ("text", "faces", "message"),
    [
        ("2d6+3 fire", [3, 5], "`2d6 + 3` fire\n**11** ← [3, 5] + 3"),
        ("d%", [7], "`d%`\n**07**"),
        ("d%+15<45", [0], "`d% + 15 < 45`\n**15** ✓ success ← [00] + 15 < 45"),
        ("d6>d6", [2, 2], "`1d6 > 1d6`\n**2** ✗ failure ← [2] > [2]"),
        ("2*1d6*3", [2], "`2 * 1d6 * 3`\n**12** ← 2 \\* [2] \\* 3"),
        ("2d6ro1!kh2", [1, 2, 6, 3], "`2d6ro1!kh2`\n**9** ← [~~1~~, 6!, 3, ~~2~~]"),
        ("3d10t7", [7, 6, 1], "`3d10t7`\n**1 hit** ← [**7**, 6, 1]"),
        ("2d6mi2", [1, 4], "`2d6mi2`\n**6** ← [1→2, 4]"),
        ("3dF", [-1, 0, 1], "`3dF`\n**0** ← [−, 0, +]"),
        ("2#d6 a; d4 b", [1, 2, 3], "`2#1d6` a\n**1**\n**2**\n`1d4` b\n**3**"),
        ("d6 # _Rex_ @everyone", [1], "`1d6` \\_Rex\\_ @\u200beveryone\n**1**"),
        ("d6[`@here]+1", [1], "1d6 \\[\\`@\u200bhere\\] + 1\n**2** ← [1] \\[\\`@\u200bhere\\] + 1"),
        ("d6 # a\n**6**", [1], "`1d6` a \\*\\*6\\*\\*\n**1**"),
    ],
)
def test_a_reply_shows_the_reading_the_total_and_the_dice(text, faces, message):
    assert show(rolled(text, *faces)) == message


@pytest.mark.parametrize("room", [1800, 900, 500])
@pytest.mark.parametrize(
    "text",
    [
        "10#100d1000",
        "1000d10000kh500",
        "20#" + "+".join(["d9999"] * 50),
        "20#d6[" + "*" * 240 + "] # " + "_" * 240,
        ";".join(["d9*999999999*99999 ____"] * 20),
    ],
)
def test_a_long_reply_fits_and_keeps_every_total(text, room):
    result = roll(read(text), RandomDice(1))
    message = show(result, room)
    assert len(message) <= room
    assert [int(total) for total in re.findall(r"\*\*(\d+)\*\*", message)] == [each.total for each in result.results]


def test_a_shortened_working_says_how_many_dice_it_leaves_out():
    working = show(roll(read("1000d6"), RandomDice(1))).split("←")[1]
    *shown, hidden = re.findall(r"\d+", working)
    assert shown
    assert len(shown) + int(hidden) == 1000
