import pytest

from bot.rules.errors import Refused
from bot.rules.marvel.choices import build_armour
from bot.rules.marvel.feats import roll_feat
from bot.rules.marvel.hero import change_karma
from bot.rules.marvel.ranks import RANKS, Colour
from tests.dice import ScriptedDice
from tests.marvel.heroes import hi_tech, robot

WHITE, GREEN, YELLOW, RED = Colour


def feat(what, roll, hero=None, **options):
    return roll_feat(hero, what, ScriptedDice(roll), **options)[1]


@pytest.mark.parametrize(
    ("rank", "green", "yellow", "red"),
    [
        ("Shift 0", 66, 95, 100), ("Feeble", 61, 91, 100), ("Poor", 56, 86, 100), ("Typical", 51, 81, 98),
        ("Good", 46, 76, 98), ("Excellent", 41, 71, 95), ("Remarkable", 36, 66, 95), ("Incredible", 31, 61, 91),
        ("Amazing", 26, 56, 91), ("Monstrous", 21, 51, 86), ("Unearthly", 16, 46, 86), ("Shift X", 11, 41, 81),
        ("Shift Y", 7, 41, 81), ("Shift Z", 4, 36, 76), ("Class 1000", 2, 36, 76), ("Class 3000", 2, 31, 71),
        ("Class 5000", 2, 26, 66), ("Beyond", 2, 21, 61),
    ],
)  # fmt: skip
def test_the_universal_table_is_the_books(rank, green, yellow, red):
    expected = [WHITE] * (green - 1) + [GREEN] * (yellow - green) + [YELLOW] * (red - yellow) + [RED] * (101 - red)
    assert [RANKS[rank].colour(roll) for roll in range(1, 101)] == expected


@pytest.mark.parametrize(
    ("what", "rank"),
    [
        ("agility", "Good"),
        ("true flight", "Remarkable"),
        ("Resources", "Typical"),
        ("Am", "Amazing"),
        ("75", "Monstrous"),
    ],
)
def test_a_feat_is_on_an_ability_a_power_or_a_bare_rank(what, rank):
    assert feat(what, 50, robot()).rank.name == rank


def test_a_feat_in_armour_uses_the_suit():
    assert feat("Fighting", 50, build_armour(hi_tech(), ScriptedDice(100, 30, 30, 30))).rank.name == "Incredible"


@pytest.mark.parametrize(
    ("rank", "shift", "column"),
    [("Good", 2, "Remarkable"), ("Poor", -9, "Shift 0"), ("Unearthly", 9, "Shift Z"), ("Class 1000", -2, "Class 1000")],
)
def test_shifts_stop_at_shift_0_and_shift_z_and_leave_the_classes_alone(rank, shift, column):
    assert feat(rank, 50, shift=shift).column.name == column


@pytest.mark.parametrize(("intensity", "least"), [(None, 46), ("Typical", 46), ("Good", 76), ("Excellent", 98)])
def test_intensity_sets_the_colour_needed(intensity, least):
    assert feat("Good", least, intensity=intensity).succeeded
    assert not feat("Good", least - 1, intensity=intensity).succeeded


def test_a_shift_can_bring_an_impossible_feat_within_reach():
    assert feat("Good", 50, shift=1, intensity="Remarkable").needed is RED


@pytest.mark.parametrize(
    ("roll", "colour", "left"),
    [(99, RED, 14), (73, YELLOW, 14), (60, YELLOW, 8), (52, YELLOW, 0), (51, GREEN, 14)],
    ids=["not needed", "3 short", "16 short", "all 24", "out of reach"],
)
def test_karma_costs_the_shortfall_and_at_least_ten(roll, colour, left):
    hero, result = roll_feat(robot(), "Agility", ScriptedDice(roll), karma=YELLOW)  # Good is yellow from 76.

    assert (result.colour, hero.karma) == (colour, left)


@pytest.mark.parametrize(
    ("hero", "what", "options", "why"),
    [
        (None, "Good", {"intensity": "Remarkable"}, "impossible"),
        (None, "Agility", {}, "no hero here"),
        (None, "Good", {"karma": GREEN}, "Only a hero"),
        (robot(), "Agilty", {}, "Did you mean Agility"),
        (robot(), "Resources", {"karma": GREEN}, "cannot be spent"),
        (robot(), "Popularity", {"karma": GREEN}, "cannot be spent"),
        (robot(), "Agility", {"karma": GREEN, "intensity": "Good"}, "needs yellow"),
        (change_karma(robot(), -15), "Agility", {"karma": GREEN}, "at least 10, and Nova has 9"),
    ],
)
def test_a_refused_feat_rolls_no_dice(hero, what, options, why):
    with pytest.raises(Refused, match=why):
        roll_feat(hero, what, ScriptedDice(), **options)
