import pytest

from bot.rules.errors import Refused
from bot.rules.newearth.actions import conditions, declaring, pace, rulings
from bot.rules.newearth.campaign import DAY, HOUR, MINUTE
from bot.rules.newearth.deeds import Verb
from bot.rules.newearth.events import Healed, What
from bot.rules.newearth.healing import Activity, hourly_rate
from bot.rules.newearth.sheet import Damage
from tests.newearth.table import ABDOMEN, HEAD, LEFT_ARM, LEFT_LEG, TORSO, Table, brawl, duel, person


@pytest.mark.parametrize(
    ("lowest", "highest", "resting", "active"),
    [(-5, 0, 0, 0), (1, 25, 1, 0), (26, 50, 2, 1), (51, 75, 3, 1), (76, 100, 4, 2), (101, 200, 5, 2)],
)
def test_the_healing_rate_chart(lowest, highest, resting, active):
    for endurance in (lowest, highest):
        ada = Table(person("Ada", stats={"Physical Endurance": endurance}))["Ada"]
        assert (hourly_rate(ada, Activity.REST), hourly_rate(ada, Activity.LIGHT)) == (resting, active)


@pytest.mark.parametrize(
    ("activity", "left"), [(Activity.REST, 4), (Activity.LIGHT, 7), (Activity.BUSY, 10), (Activity.OVERWORKED, 10)]
)
def test_rest_gives_back_stun_by_the_hour(activity, left):
    table = Table(person("Ada"))
    table.harm("Ada", stun=10)
    table.play(rulings.rest, None, 3, activity, by=1)
    assert table.lost("Ada") == ({}, left)


def test_once_stun_is_full_each_10_heals_a_wound_deadliest_first_and_the_rest_is_banked():
    table = Table(person("Ada"))
    for location in (LEFT_ARM, TORSO, ABDOMEN, HEAD):
        table.harm("Ada", wounds=1, stun=1, at=location)
    healed = []
    for hours in (6, 1, 5, 5, 5):  # 2 points an hour
        table.play(rulings.rest, "Ada", hours, Activity.REST)
        healed.append(table.of(Healed)[0].wounds)
    assert healed == [{}, {HEAD: 1}, {ABDOMEN: 1}, {TORSO: 1}, {LEFT_ARM: 1}]


def test_a_destroyed_limb_grows_back_only_if_the_em_names_it():
    table = Table(person("Ada"))
    table.harm("Ada", wounds=3, at=LEFT_LEG)
    table.play(rulings.rest, "Ada", 100, Activity.REST)
    with pytest.raises(Refused, match="name it in location"):
        table.play(rulings.heal, "Ada", Damage(3))
    assert table.lost("Ada") == ({LEFT_LEG: 3}, 0)
    table.play(rulings.heal, "Ada", Damage(3), LEFT_LEG)
    assert table.lost("Ada") == ({}, 0)


def test_someone_with_an_empty_torso_wakes_when_it_is_back_to_1():
    table = Table(person("Ada"))
    table.harm("Ada", wounds=15)
    table.play(rulings.rest, "Ada", 4, Activity.REST)
    assert not table["Ada"].awake
    table.play(rulings.rest, "Ada", 1, Activity.REST)
    assert table.noted(What.WAKES) == ["Ada"]


def test_a_faint_ends_with_first_aid_or_with_the_fight():
    table = brawl()
    for name in ("Cleo", "Dov"):
        table.play(conditions.set_condition, name, "unconscious")
    table.play(declaring.act, "Ada", Verb.FIRST_AID)
    table.resolve(49)
    assert table.noted(What.WAKES) == ["Cleo"]
    table.play(pace.end)
    assert table.noted(What.WAKES) == ["Dov"]


def test_first_aid_uses_the_better_medical_skill_and_heals_no_wound():
    table = Table(person("Ada", skills={"Medical Doctor": 70}), person("Bram"))
    table.harm("Bram", wounds=1)
    table.play(conditions.set_condition, "Bram", "bleeding", 3)
    table.play(declaring.act, "Ada", Verb.FIRST_AID, rolls=[69])
    assert (table["Bram"].condition.bleeding, table.lost("Bram")) == (0, ({TORSO: 1}, 0))


@pytest.mark.parametrize("state", ["dead", "bleeding"])
def test_nobody_rests_while_dead_or_bleeding(state):
    table = Table(person("Ada"))
    table.play(conditions.set_condition, "Ada", state, 3 * (state == "bleeding"))
    with pytest.raises(Refused, match=state):
        table.play(rulings.rest, "Ada", 1, Activity.REST)


def test_nobody_rests_and_no_hours_pass_in_a_fight():
    table = duel()
    with pytest.raises(Refused, match="in a fight"):
        table.play(rulings.rest, "Ada", 1, Activity.REST)
    with pytest.raises(Refused, match="passes in rounds"):
        table.play(rulings.pass_time, HOUR)


def test_time_heals_the_whole_party_in_whole_hours():
    table = Table(person("Ada"), person("Bram", stats={"Physical Endurance": 60}))
    for name in ("Ada", "Bram"):
        table.harm(name, stun=10)
    table.play(rulings.pass_time, 2 * HOUR + 59 * MINUTE, Activity.REST)
    assert (table.lost("Ada"), table.lost("Bram")) == (({}, 6), ({}, 4))


def test_a_timed_condition_counts_until_it_runs_out():
    table = Table(person("Ada"))
    table.play(conditions.set_condition, "Ada", "poisoned", 20, DAY)
    table.play(rulings.pass_time, DAY - 1)
    assert table.roll("Ada", "Luck").terms.modifier == 20
    table.play(rulings.pass_time, 1)
    assert table.noted(What.NEW_DAY)
    assert table.roll("Ada", "Luck").terms.modifier == 0


@pytest.mark.parametrize(
    ("action", "args"),
    [
        (rulings.damage, ("Ada", Damage(1))), (rulings.heal, ("Ada", Damage(1))), (rulings.pass_time, (HOUR,)),
        (conditions.set_condition, ("Ada", "dead")), (rulings.set_scene, (True, None, None, None)),
    ],
)  # fmt: skip
def test_rulings_are_the_ems_alone(action, args):
    with pytest.raises(Refused, match="EM can do that"):
        Table(person("Ada")).play(action, *args, by=1)
