import pytest

from bot.rules.dice.reading import Check, Rolls, UnknownName, read
from tests.notation.helpers import NAMES, refusal


@pytest.mark.parametrize(
    ("text", "check"),
    [
        ("45", Check(rating=45)),
        ("045%", Check(rating=45)),
        ("45 − 10 +5% climb", Check(rating=45, modifiers=(-10, 5), label="climb")),
        ("45 # dodge", Check(rating=45, label="dodge")),
        ("15% # dodge", Check(rating=15, label="dodge")),
        ("3#45", Check(rating=45, repeat=3)),
        ("DODGE -10%", Check("Dodge", modifiers=(-10,))),
        ("dodge-10", Check("Dodge", modifiers=(-10,))),
        ("dodge+-10", Check("Dodge", modifiers=(-10,))),
        ("/r 3#dodge # 2d6 falling", Check("Dodge", label="2d6 falling", repeat=3)),
        ("danger sense ahead", Check("Danger Sense", label="ahead")),
        ("danger ahead", Check("Danger", label="ahead")),
        ("semi automatic+5", Check("Semi-Automatic", modifiers=(5,))),
        ("linguistics imperial", Check("Linguistics: Imperial")),
        ("2nd sight-5", Check("2nd Sight", modifiers=(-5,))),
        ("ak-47-5", Check("AK-47", modifiers=(-5,))),
        ("ak-4", Check("AK", modifiers=(-4,))),
        ("c#+5", Check("C#", modifiers=(5,))),
    ],
)
def test_text_with_no_dice_is_a_check_that_reads_back(text, check):
    assert read(text, NAMES) == check
    assert read(check.reading, NAMES) == check


def test_a_minus_is_not_taken_for_part_of_a_longer_name():
    names = ["Rifle", "Rifle 2"]
    assert read("rifle-2", names) == Check("Rifle", modifiers=(-2,))
    assert read("rifle 2", names) == Check("Rifle 2")


def test_dice_never_look_at_the_names():
    names = iter(["d20"])
    assert isinstance(read("d20", names), Rolls)
    assert list(names) == ["d20"]


def test_a_name_that_starts_like_dice_can_be_reached():
    assert read("3-D Modelling", ["3D Modelling"]) == Check("3D Modelling")
    assert read("3DModelling+5", ["3D Modelling"]) == Check("3D Modelling", modifiers=(5,))


@pytest.mark.parametrize("text", ["dodg", "dodeg-10", "doge behind the wall", "2#ddoge+5 # x"])
def test_a_near_miss_is_offered_and_never_rolled(text):
    refused = refusal(text)
    assert isinstance(refused, UnknownName)
    assert "Did you mean Dodge" in refused.message


@pytest.mark.parametrize("text", ["danger sens", "danger snese"])
def test_a_slip_in_a_long_name_does_not_roll_a_shorter_one(text):
    assert "Did you mean Danger Sense" in refusal(text).message


def test_a_word_is_unknown_to_someone_with_no_names():
    assert isinstance(refusal("dodge", ()), UnknownName)


def test_broken_dice_are_not_an_unknown_name():
    assert not isinstance(refusal("d20+"), UnknownName)
