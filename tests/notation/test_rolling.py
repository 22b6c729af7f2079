import pytest

from bot.randomness import RandomDice
from bot.rules.dice.reading import read
from bot.rules.dice.rolling import roll
from bot.rules.errors import Refused
from tests.notation.helpers import rolled, totals


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("2D6+1", [3, 4], 8),
        ("1d6 + 2 + 3", [1], 6),
        ("1d6-2-3", [6], 1),
        ("1+2*d6", [3], 7),
        ("(2d6+3)*2", [1, 2], 12),
        ("d6+7/2", [1], 4),
        ("d6-7/2", [1], -2),
        ("d20/2/2*3", [15], 9),
        ("-d6/2", [3], -2),
        ("d20/-2", [8], -4),
        ("d6 - -2", [1], 3),
        ("d20+-2", [5], 3),
        ("-(d6+1)*2", [1], -4),
        ("[[d6+1]]*2", [1], 4),
        ("[[d6]] + [[d8]]", [1, 8], 9),
        ("2d-1", [10, 1], 10),
        ("d%", [0], 0),
        ("", [99], 99),
        ("d100", [100], 100),
        ("d%−10", [50], 40),
        ("d%\u00a0–\u200910%", [50], 40),
        ("２Ｄ６＋３", [1, 1], 5),
        ("1\u200b2d1", [1] * 12, 12),
        ("d6×2÷3", [6], 4),
        ("4dF+1", [-1, -1, 0, 1], 0),
        ("4d6k3", [1, 5, 3, 3], 11),
        ("4d6 k3", [1, 5, 3, 3], 11),
        ("4d6d1", [2, 2, 2, 6], 10),
        ("4d6dh1", [1, 5, 3, 3], 7),
        ("4d6dl1dh1", [1, 5, 3, 4], 7),
        ("2d20kh", [4, 17], 17),
        ("2d20kl1", [4, 17], 4),
        ("d20adv", [4, 17], 17),
        ("d20 dis+1", [4, 17], 5),
        ("d20+d4 adv to hit", [4, 17, 2], 19),
        ("d20ro1 adv", [1, 5, 9], 9),
        ("2d6!", [6, 2, 6, 1], 15),
        ("2d6e6", [6, 2, 1], 9),
        ("2d6!>=5", [5, 4, 6, 1], 16),
        ("2d6e=5", [5, 6, 1], 12),
        ("2d6e>5", [5, 6, 1], 12),
        ("2d6ie5", [5, 4, 1], 10),
        ("d%!", [99, 0], 99),
        ("d6! > 1d4", [6, 1, 4], 7),
        ("2d6!kh2", [6, 2, 5], 11),
        ("2d6ro1", [1, 4, 1], 5),
        ("2d6rr1", [1, 4, 1, 1, 2], 6),
        ("2d6ro<=2", [2, 3, 6], 9),
        ("2d6ro2", [1, 2, 6], 7),
        ("2d6 ro ≤ 2", [2, 3, 6], 9),
        ("d6ir2", [1, 2, 3], 3),
        ("d6ro1!", [1, 6, 1, 1], 7),
        ("2d6ro1kl1", [1, 4, 3], 3),
        ("3d6mi2ma5", [1, 3, 6], 10),
        ("5d10t7", [6, 7, 10, 1, 8], 3),
        ("3d10t<=3", [3, 4, 1], 2),
        ("2d10 t7 e10", [10, 1, 7], 2),
        ("3d10kl2t7", [10, 1, 7], 1),
        ("d8[cold]+d6[fire + 2]", [8, 6], 14),
        ("/r 2d6", [1, 2], 3),
        ("!roll d6", [1], 1),
        ("/roll what:d6", [1], 1),
        ("[[2d6[fire]]]", [1, 2], 3),
        ("`d6+1`", [1], 2),
    ],
)
def test_each_spelling_gives_its_total(text, faces, total):
    assert totals(text, *faces) == [total]


@pytest.mark.parametrize("text", ["2#2d6k1", "2 2d6k1", "2 # 2d6k1", "2d6k1; 2d6k1;", "2d6k1 # a; (1)*2d6k1"])
def test_repeats_and_several_rolls_each_get_their_own_dice(text):
    assert totals(text, 1, 2, 6, 3) == [2, 6]


@pytest.mark.parametrize(
    ("sign", "outcomes"),
    [("<", "y--"), ("<=", "yy-"), ("≤", "yy-"), ("=", "-y-"), ("==", "-y-"), (">=", "-yy"), ("≥", "-yy"), (">", "--y")],
)
def test_a_comparison_is_of_the_whole_total(sign, outcomes):
    results = rolled(f"3#d%+15{sign}40+5", 29, 30, 31).results
    assert [(r.total, r.passed) for r in results] == [(44 + n, mark == "y") for n, mark in enumerate(outcomes)]


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("d20 Fire−Bolt ＡＢ", "Fire−Bolt ＡＢ"),
        ("d20 # 2d6 + 3 next", "2d6 + 3 next"),
        ("d20 # hit him; hard", "hit him; hard"),
        ("d20 (stealth)", "(stealth)"),
        ("d20 attack goblin 2", "attack goblin 2"),
        ("d20 vs 15", "vs 15"),
        ("d20 disarm", "disarm"),
        ("2d damage", "damage"),
        ("d20 # adv", "adv"),
    ],
)
def test_a_label_is_kept_as_typed_and_changes_no_dice(text, label):
    (line,), (bare,) = read(text).lines, read(text.split()[0]).lines
    assert (line.label, line.steps) == (label, bare.steps)


def test_a_thousand_dice_are_within_the_budget():
    assert len(roll(read("1000d6"), RandomDice(1)).results[0].throws[0].faces) == 1000


@pytest.mark.parametrize("text", ["1000d6!", "20#45d6rr<=3", "d10000!>=2;900d6", "500d6ro1+500d6"])
def test_explosions_and_rerolls_count_towards_the_budget(text):
    with pytest.raises(Refused, match="1,000 dice"):
        roll(read(text), RandomDice(1))


def test_a_rolled_zero_cannot_divide():
    with pytest.raises(Refused, match="divide by zero"):
        rolled("6/d%", 0)


def test_a_product_too_long_to_show_is_refused():
    with pytest.raises(Refused, match="15 digits"):
        rolled("d6*999999999*999999999", 1)
