import pytest

from bot.rules.errors import Refused
from bot.rules.newearth import checks
from bot.rules.newearth.actions import rolling
from bot.rules.newearth.campaign import HouseRules
from bot.rules.newearth.checks import Factor, Grade, Terms
from bot.rules.newearth.events import TableRolled, What
from tests.newearth.table import Table, person


@pytest.mark.parametrize(
    ("what", "natural", "grade"),
    [
        ("Dodge", 4, "critical"), ("Dodge", 5, "success"), ("Dodge", 39, "success"), ("Dodge", 40, "failure"),
        ("Dodge", 93, "failure"), ("Dodge", 94, "fumble"),
        ("Dodge+15", 24, "success"), ("Dodge+15", 25, "failure"), ("Dodge+15", 79, "fumble"),
        ("Dodge-10", 14, "critical"), ("Dodge-10", 2, "critical"), ("Dodge-10", 98, "failure"),
        ("Dodge+95", 0, "critical"), ("Dodge-95", 99, "fumble"),
        ("Law", 0, "critical"), ("Law", 1, "failure"), ("Law", 90, "fumble"), ("Law-10", 9, "critical"),
    ],
)  # fmt: skip
def test_a_roll_is_graded_after_its_modifiers_and_an_untrained_skill_is_0(what, natural, grade):
    assert Table(person("Ada")).roll("Ada", what, natural).grade == grade


@pytest.mark.parametrize(
    ("rating", "critical", "fumble"), [(5, 0, 90), (14, 1, 91), (45, 4, 94), (75, 7, 97), (90, 9, 99), (110, 11, 99)]
)
def test_critical_and_fumble_numbers_follow_the_rating(rating, critical, fumble):
    assert (checks.critical_number(rating), checks.fumble_number(rating)) == (critical, fumble)


@pytest.mark.parametrize(
    ("rating", "modifier", "passes", "fumbles"),
    [(40, 0, 0.40, 0.06), (30, 40, 0.01, 0.47), (15, 15, 0.01, 0.24), (55, 20, 0.35, 0.25), (55, 0, 0.55, 0.05)],
)
def test_the_chances_are_exact(rating, modifier, passes, fumbles):
    odds = checks.chances(Terms("", rating, [Factor("", modifier)]), HouseRules())
    assert (checks.passing(odds), odds[Grade.FUMBLE]) == pytest.approx((passes, fumbles))


def test_by_house_rule_a_roll_equal_to_the_rating_succeeds():
    table = Table(person("Ada"), equal_succeeds=True)
    assert [table.roll("Ada", "Dodge", natural).grade for natural in (40, 41)] == ["success", "failure"]


@pytest.mark.parametrize(
    ("what", "natural", "grade"),
    [("Dodge+15", 79, "failure"), ("Dodge-10", 14, "success"), ("Dodge+15", 4, "critical"), ("Dodge-10", 94, "fumble")],
)
def test_by_house_rule_criticals_and_fumbles_go_by_the_natural_roll(what, natural, grade):
    assert Table(person("Ada"), natural_criticals=True).roll("Ada", what, natural).grade == grade


@pytest.mark.parametrize(
    ("rolls", "winner"), [([45, 4], "Bram"), ([20, 11], "Ada"), ([20, 9], "Bram"), ([20, 10], None)]
)
def test_an_opposed_roll_goes_to_the_better_grade_then_the_wider_margin(rolls, winner):
    table = Table(person("Ada"), person("Bram"))
    table.play(rolling.oppose, "Ada", "Luck", "Bram", "Dodge", None, rolls=rolls)  # 50 against 40
    assert table.noted(What.WINS) == [winner]


def test_a_roll_that_the_em_calls_for_is_made_once_and_by_its_owner():
    table = Table(person("Ada"), person("Bram"))
    ticket = table.play(lambda scene: rolling.call_for(scene, rolling.called_on(scene, None, "Luck"), "Luck", None))
    with pytest.raises(Refused, match="not your character"):
        table.play(rolling.answer_call, ticket, table["Ada"].key, by=2)
    table.play(rolling.answer_call, ticket, table["Ada"].key, by=1, rolls=[49])
    assert table.checks[0].passed
    with pytest.raises(Refused, match="already made that roll"):
        table.play(rolling.answer_call, ticket, table["Ada"].key, by=1)


def test_a_table_can_be_rolled_by_name_with_a_modifier():
    table = Table()
    table.play(rolling.roll_table, "Critical Hit", -4, rolls=[2])
    assert table.events == [TableRolled("critical hit", 2, -2)]
    assert "Instant death" in table.told
