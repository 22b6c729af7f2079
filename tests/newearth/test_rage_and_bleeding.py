"""Berserk and Hemophilia: the two traits that outlast the enemy."""

import pytest

from bot.rules.errors import Refused
from bot.rules.newearth import checks
from bot.rules.newearth.actions import characters, conditions, declaring, pace, rulings
from bot.rules.newearth.deeds import Verb
from bot.rules.newearth.events import Attacked, Ended, What
from bot.rules.newearth.healing import Activity
from bot.rules.newearth.sheet import Damage
from bot.rules.newearth.steps import OfferStabilise, TurnOnFriends
from tests.newearth.table import (
    CLUB,
    CRITICAL,
    HEAD,
    HIT,
    MISS,
    ON_THE_TORSO,
    PISTOL,
    TORSO,
    brawl,
    duel,
    factors,
    person,
)  # fmt: skip

BERSERKER, BLEEDER = person("Ada", "Berserk"), person("Bram", "Hemophilia")
WILD_MISS = 85  # Even at −30.


@pytest.mark.parametrize(
    ("hits", "berserk"),
    [
        ([(0, 9)], False),
        ([(0, 10)], True),
        ([(1, 0)], True),
        ([(0, 5)] * 2, True),
        ([(0, 1)] * 3, False),
        ([(0, 1)] * 4, True),
    ],
)
def test_four_hits_or_10_stun_in_a_round_bring_on_a_rage(hits, berserk):
    table = duel(BERSERKER)
    for name in ("Ada", "Bram"):
        for wounds, stun in hits:
            table.harm(name, wounds=wounds, stun=stun)
    assert (table["Ada"].fighter.berserk, table["Bram"].fighter.berserk) == (berserk, False)


def test_the_count_starts_afresh_each_round():
    table = duel(BERSERKER)
    table.harm("Ada", stun=9)
    table.resolve()
    table.harm("Ada", stun=9)
    assert not table["Ada"].fighter.berserk


def test_a_berserker_drops_what_was_declared_attacks_at_a_bonus_of_30_and_never_defends():
    table = duel(person("Ada", "Berserk", "Combat Mind", skills={"Long Blade": 30}))
    table.play(declaring.act, "Ada", Verb.FLEE)
    table.harm("Ada", wounds=2)
    table.attack("Bram", "Ada", MISS, HIT, aim=TORSO)
    odds = checks.chances(table.checks[0].terms, table.scene.rules)
    assert factors(table.checks[0]) == {"Berserk": -30, "Combat Mind": -10}
    assert (checks.passing(odds), odds["critical"]) == pytest.approx((0.70, 0.44))
    assert (table.noted(What.DEFENCELESS), table.noted(What.FLEES)) == (["Ada"], [])
    with pytest.raises(Refused, match="berserk"):
        table.play(declaring.act, "Ada", Verb.WAIT)


def test_a_berserker_swaps_an_empty_gun_for_a_close_weapon():
    table, used = duel(person("Ada", "Berserk", weapons=[PISTOL, CLUB])), []
    table.harm("Ada", wounds=1)
    for _ in range(3):
        table.resolve(WILD_MISS)
        used += [each.weapon for each in table.of(Attacked)]
    assert used == ["Pistol", "Pistol", "Club"]


def test_a_rage_takes_over_an_aimed_attack_that_was_on_standing_orders():
    table = duel(BERSERKER)
    table.play(characters.set_orders, "Ada", None, repeat=True)
    table.attack("Ada", "Bram", 50, aim=HEAD)
    table.play(declaring.act, "Bram", Verb.WAIT)
    table.harm("Ada", wounds=1)
    table.resolve(WILD_MISS)
    assert factors(table.checks[0]) == {"Berserk": -30}


def last_foe_drops(mental_endurance):
    table = brawl(BERSERKER)
    table.play(conditions.set_condition, "Dov", "dead")
    table.harm("Ada", wounds=1)
    table.resolve(CRITICAL)
    table.answer("none", 0, ON_THE_TORSO, mental_endurance)
    return table


def test_dropping_a_foe_earns_a_roll_to_end_the_rage():
    table = last_foe_drops(49)
    assert (table.noted(What.CALMS), table.of(Ended)[0].winner) == (["Ada"], "Party")


def test_with_no_foes_left_the_em_decides_each_round_whether_friends_are_next():
    table = last_foe_drops(50)
    table.resolve(50)
    assert (type(table.question), table.choices.asked, table.choices.default) == (TurnOnFriends, None, "no")
    table.answer("no")
    assert table.noted(What.HOLDS_BACK) == ["Ada"]
    table.resolve(50)
    table.answer("yes", WILD_MISS)
    assert table.of(Attacked)[0].target.name == "Cleo"
    table.resolve(49)
    assert table.of(Ended)


def test_every_hit_bleeds_its_worth_again_each_round_and_hits_add_up():
    table = duel(bram=BLEEDER)
    table.strike("Ada", "Bram")
    assert table.lost("Bram") == ({TORSO: 2}, 20)
    table.strike("Ada", "Bram", weapon="Club")
    assert table.lost("Bram") == ({TORSO: 2}, 20 + 4 + 24)


def test_untreated_bleeding_overflows_to_the_torso_and_kills_and_the_fight_waits_for_it():
    table, states = duel(bram=BLEEDER), []
    table.strike("Ada", "Bram")
    while table.scene.fight:
        table.resolve()
        states.append(table["Bram"].state)
    assert states == ["badly hurt"] * 7 + ["unconscious", "dead"]


@pytest.mark.parametrize(("roll", "bleeding"), [(49, 0), (50, 20)])
def test_first_aid_stops_it_all(roll, bleeding):
    table = brawl(bram=BLEEDER)
    table.strike("Ada", "Bram")
    table.play(declaring.act, "Dov", Verb.FIRST_AID)
    table.resolve(roll)
    assert table["Bram"].condition.bleeding == bleeding


def test_magic_stops_it_too():
    table = brawl(bram=BLEEDER, dov=person("Dov", "Blessed"))
    table.strike("Ada", "Bram")
    table.play(declaring.cast, "Dov", "Healing Touch", "Bram")
    table.resolve(1)
    assert (table["Bram"].condition.bleeding, table.lost("Bram")) == (0, ({TORSO: 1}, 20))


@pytest.mark.parametrize(("die", "penalty", "bleeding"), [(3, 4, 28), (5, 2, 24), (7, 1, 22), (9, 0, 22)])
def test_criticals_are_one_row_worse(die, penalty, bleeding):
    table = duel(bram=BLEEDER)
    table.attack("Ada", "Bram", CRITICAL, aim=TORSO)
    table.answer("none", die)
    assert (table["Bram"].fighter.injury, table["Bram"].condition.bleeding) == (penalty, bleeding)


def test_a_critical_2_is_death():
    table = duel(bram=BLEEDER)
    table.attack("Ada", "Bram", CRITICAL, aim=TORSO)
    table.answer("none", 2)
    assert table["Bram"].condition.dead


@pytest.mark.parametrize(("choice", "over"), [("yes", True), ("no", False)])
def test_ending_a_fight_asks_the_em_whether_to_stabilise_the_bleeding(choice, over):
    table = duel(bram=BLEEDER)
    table.strike("Ada", "Bram")
    table.play(pace.end)
    assert (type(table.question), table.choices.default) == (OfferStabilise, "yes")
    table.answer(choice)
    assert (table.scene.fight is None, not table["Bram"].condition.bleeding) == (over, over)


def test_a_criticals_wounds_need_more_than_rest():
    table = duel(bram=BLEEDER)
    table.harm("Bram", wounds=1)
    table.attack("Ada", "Bram", CRITICAL, aim=TORSO)
    table.answer("none", 9)
    table.play(pace.end)
    table.answer("yes")
    table.play(rulings.rest, "Bram", 500, Activity.REST)
    assert table.lost("Bram") == ({TORSO: 2}, 0)
    table.play(rulings.heal, "Bram", Damage(2))
    assert table["Bram"].state == "unhurt"


def test_a_berserker_felled_by_an_edit_to_the_sheet_does_not_hold_the_fight_open():
    table = duel(BERSERKER)
    table.harm("Ada", wounds=1)
    table.play(characters.rewrite, "Ada", person("Ada", "Berserk", body={TORSO: 1}))
    assert table.of(Ended)[0].winner == "Foes"
