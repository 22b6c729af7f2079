import pickle
import re
import subprocess
import sys
from collections import Counter
from fractions import Fraction

import pytest

from bot.randomness import RandomDice
from bot.rules.dice.odds import odds
from bot.rules.dice.reading import read
from bot.rules.dice.rolling import roll
from bot.rules.errors import Refused
from bot.ui.dice_odds import show_odds


def odds_of(text):
    return odds(read(text), lambda: None)


@pytest.mark.parametrize(
    ("text", "mean", "passes"),
    [
        ("2d6>=7", 7, Fraction(21, 36)),
        ("d%+15<45", Fraction(129, 2), Fraction(30, 100)),
        ("d20 adv=20", Fraction(553, 40), Fraction(39, 400)),
        ("d6>d6", Fraction(7, 2), Fraction(15, 36)),
        ("d6>6", Fraction(7, 2), 0),
        ("4d6k3", Fraction(15869, 1296), None),
        ("2d6ro<=2", Fraction(25, 3), None),
        ("5d10t7", 2, None),
    ],
)
def test_known_odds_are_exact(text, mean, passes):
    found = odds_of(text)
    assert (found.mean, found.passes) == (mean, passes)


@pytest.mark.parametrize(
    "text",
    [
        *("(2d6-9)/2*d4", "-d%/d4", "4dFkh2", "5d6dl1dh2", "3d6rr<=2kl2", "4d6ro1mi3ma5kh3", "4d10kl3t<=4", "2d6!"),
        *("2d6ro1!>=5", "2d6ro6!", "3d10!t8", "2d6!ma4", "3d6!kh2", "2d6!kh3", "3d6ro1!dl1", "2d6e=1dh1", "3d6!kl2t4"),
    ],
)
def test_exact_odds_agree_with_a_long_run_of_rolls(text):
    rolls, dice, ways = read(f"20#{text}"), RandomDice(1), odds_of(text).ways
    seen = Counter(result.total for _ in range(500) for result in roll(rolls, dice).results)
    out_of, gap = sum(ways.values()), 0
    for total in sorted({*ways, *seen}):
        gap += ways.get(total, 0) / out_of - seen[total] / 10_000
        assert abs(gap) < 0.02  # Kolmogorov–Smirnov: chance alone passes this less than once in a thousand runs.
    assert set(seen) <= set(ways)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("101d2", "100 dice"),
        ("6d100+5d100", "1,000 faces"),
        ("11d10!", "1,000 faces"),
        ("21d6k3", "20 dice"),
        ("2d101k1", "100 sides"),
        ("11d6!k3", "10 dice"),
        ("5d6!>=5k3", "4 dice"),
        ("d100*d100*d100", "250,000 pairs"),
        ("d300*d300", "20,000 different totals"),
        ("d6; d6", "one roll at a time"),
        ("6/d%", "divide by zero"),
    ],
)
def test_odds_past_a_limit_are_refused_by_name(text, limit):
    with pytest.raises(Refused, match=limit):
        odds_of(text)


@pytest.mark.parametrize("text", ["100d10", "20d50dl1", "10d10!dl1"])
def test_work_stops_inside_a_pool_when_time_is_up(text):
    allowed = iter(range(5))

    def check_time():
        if next(allowed, None) is None:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        odds(read(text), check_time)


def test_the_question_and_the_answer_can_cross_to_a_worker():
    rolls = read("3d6!kh2>=9 # x")
    found = odds(pickle.loads(pickle.dumps(rolls)), lambda: None)
    assert pickle.loads(pickle.dumps(found)) == odds(rolls, lambda: None)


def test_only_working_out_odds_imports_icepool():
    code = "import sys, bot.rules.dice.macros, bot.ui.dice, bot.ui.dice_odds; sys.exit('icepool' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_odds_are_drawn_as_bars():
    assert show_odds(odds_of("2d2>=3 # @here")).splitlines() == [
        "`2d2 >= 3` @\u200bhere",
        "Chance of success: **75%**",
        "Mean **3**, from 2 to 4",
        "```",
        "2    25% ███████",
        "3    50% ██████████████",
        "4    25% ███████",
        "```",
    ]


@pytest.mark.parametrize(
    "text",
    ["d%", "d1", "d1000", "100d10", "d30*d30", "3d6!", "10d10-60", "20#(d99!-50)*-99999999*999>1 # " + "*" * 400],
)
def test_wide_odds_fit_a_message_and_lose_no_total(text):
    message = show_odds(odds_of(text))
    chances = re.findall(r" ([\d.]+)%", message.split("```")[1])
    assert len(message) < 1900
    assert sum(map(float, chances)) == pytest.approx(100, abs=1)


def test_the_reply_says_that_explosions_were_cut_off():
    assert odds_of("d2!").cut_off == Fraction(1, 1024)
    assert "cut off after 9 extra dice each; 0.1%" in show_odds(odds_of("d2!"))
    assert "cut off" not in show_odds(odds_of("d2"))


def test_a_near_certainty_is_not_shown_as_certain():
    assert "**>99.9%**" in show_odds(odds_of("50d6>50"))
