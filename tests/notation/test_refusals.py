import pytest

from bot.rules.dice.reading import read
from tests.notation.helpers import refusal


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("88888888d6", "1,000 dice"),
        ("11#100d6", "1,000 dice"),
        ("600d6; 401d6", "1,000 dice"),
        ("1d1!", "1,000 dice"),
        ("d6rr<=6", "1,000 dice"),
        ("d6rr<=5!", "1,000 dice"),
        ("d10001", "10,000 sides"),
        ("21#d6", "20 rolls"),
        ("0#d6", "20 rolls"),
        ("20#d6; d6", "20 rolls"),
        ("21#dodge", "20 rolls"),
        ("d6 # " + "a" * 496, "500 characters"),
        ("(" * 200 + "d6" + ")" * 200, "20 deep"),
        ("d6+1234567890", "9 digits"),
        ("dodge+1234567890", "9 digits"),
        ("3d0", "sides"),
        ("0d6", "at least one die"),
        ("1d6/0", "divide by zero"),
    ],
)
def test_a_refusal_names_the_limit(text, limit):
    assert limit in refusal(text).message


@pytest.mark.parametrize("text", ["d10000", "20#50d6", "d6 # " + "a" * 495, "(" * 20 + "d6" + ")" * 20, "d6+999999999"])
def test_a_roll_right_at_a_limit_is_read_and_reads_back(text):
    assert read(read(text).reading) == read(text)


@pytest.mark.parametrize(
    "text",
    [
        *("1d6 + 2 +", "d6+fire", "2d6 3", "2d6 2d6", "d6(2)", "d6 (2)", "2(d6)", "(d6", "d6)", "[[d6)", "d6**2"),
        *("d6*1.5", "d6+1,000", "2d6x2", "2d6 x 2", "2d6^2", "2d6 ± 2", "2d6 ²", "2d6+50%", "d%*50%", "2d6fire"),
        *("d6 plus 2", "1d8 slashing + 3", "d20 and 2d6", "d20, d8", "d20 sneak adv", "2d6 adv", "d20+d20+1 adv"),
        *("4d6 k 3", "3d6 e 6", "5d10 t 7", "4d6 drop lowest", "4d6 stats k3", "4d6+1 k3", "6d10t7f1", "2 d 6", "2d 6"),
        *("2d6k3", "2d6d2", "2d6k0", "d6ro7", "d6t7", "3d6!>=15", "3d6!!", "4d6k3!", "4d6!ro1", "d6ro1ro2", "4dF!"),
        *("d6--2", "3d6!>5", "3d6e5", "3d6! >= 5", "d6mi7", "d6mi5ma2", "d6<3<4", "(d6<3)", "d6=>3", "d4#d6", "2#3#d6"),
        *("7/2", "45*2", "+5", "dodge 10", "dodge+d6", "dodge<45", "dodge adv", "dodge low -10", "45.5", "5 # 45"),
        *("d20; 45", "d20; dodge", "dodge; d20", "45; d20", ";", "#", "3#"),
    ],
)
def test_text_that_might_mean_something_else_rolls_nothing(text):
    assert refusal(text).message.endswith((".", "?"))


def test_a_refusal_points_at_the_place():
    assert refusal("1d6 + 2 +").block == "1d6 + 2 +\n         ^"
    assert refusal("D6 − 3d0").block == "D6 − 3d0\n     ^"


def test_the_pointer_into_long_text_fits_a_phone():
    line, pointer = refusal("d6+" * 50 + "?" + "+d6" * 50).block.splitlines()
    assert line[pointer.index("^")] == "?"
    assert len(line) <= 34
