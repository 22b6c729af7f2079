import pytest
from msgspec.structs import replace

from bot.rules.errors import Refused
from bot.rules.newearth.actions import conditions, declaring, pace
from bot.rules.newearth.deeds import Verb
from bot.rules.newearth.events import Attacked, Threatened, What
from bot.rules.newearth.sheet import Damage
from tests.newearth.table import (
    ABDOMEN,
    CRITICAL,
    FUMBLE,
    HEAD,
    HIT,
    KNIFE,
    LEFT_ARM,
    LEFT_LEG,
    MISS,
    ON_THE_TORSO,
    PISTOL,
    RIGHT_ARM,
    RIGHT_LEG,
    TORSO,
    Table,
    brawl,
    duel,
    factors,
    person,
)  # fmt: skip

WIDE = 50  # Misses a skill of 50, and no modifier here makes it a fumble.


@pytest.mark.parametrize(
    ("options", "modifiers"),
    [
        ({}, [0]),
        ({"aim": HEAD}, [40]),
        ({"aim": RIGHT_ARM}, [15]),
        ({"aim": LEFT_ARM}, [15]),
        ({"aim": RIGHT_LEG}, [15]),
        ({"aim": LEFT_LEG}, [15]),
        ({"aim": ABDOMEN}, [10]),
        ({"aim": TORSO}, [0]),
        ({"off_hand": True}, [15]),
        ({"second_weapon": "Sword"}, [10, 25]),
        ({"second_weapon": "Club"}, [25, 40]),
        ({"aim": ABDOMEN, "off_hand": True, "modifier": -3}, [22]),
    ],
)
def test_the_combat_modifiers(options, modifiers):
    table = duel()
    table.attack("Ada", "Bram", *[WIDE] * len(modifiers), **options)
    assert [check.terms.modifier for check in table.checks] == modifiers


@pytest.mark.parametrize(
    ("verb", "weapon", "modifier"),
    [
        ("move", "Pistol", 10),
        ("flee", "Pistol", 10),
        ("move", "Knife", 10),
        ("move", "Sword", 0),
        ("wait", "Pistol", 0),
    ],
)
def test_a_moving_target_is_harder_to_shoot(verb, weapon, modifier):
    table = duel()
    table.play(declaring.act, "Bram", Verb(verb))
    table.attack("Ada", "Bram", MISS, weapon=weapon)
    assert table.checks[0].terms.modifier == modifier


def test_the_em_can_mark_a_target_as_moving():
    table = duel()
    table.play(conditions.set_condition, "Bram", "Moving")
    table.attack("Ada", "Bram", MISS, weapon="Pistol")
    assert factors(table.checks[0]) == {"moving target": 10}


def test_an_attack_to_the_rear_is_at_half_skill_and_its_thresholds_follow():
    table = duel()
    table.attack("Ada", "Bram", 92, 0, rear=True)
    assert (table.checks[0].terms.rating, table.checks[0].grade) == (25, "fumble")


@pytest.mark.parametrize(
    ("die", "location"),
    list(enumerate([HEAD, TORSO, TORSO, TORSO, ABDOMEN, ABDOMEN, RIGHT_ARM, LEFT_ARM, RIGHT_LEG, LEFT_LEG])),
)
def test_the_hit_location_table(die, location):
    table = duel()
    table.strike("Ada", "Bram", die, aim=None)
    assert table.lost("Bram") == ({location: 2}, 0)


def test_fumble_0_spends_the_shot_and_does_nothing():
    table = duel()
    table.attack("Ada", "Bram", FUMBLE, 0, weapon="Pistol")
    assert (table.lost("Bram"), table["Ada"].shots(PISTOL), table.scene.here.round) == (({}, 0), 1, 2)


@pytest.mark.parametrize("die", [1, 2])
def test_fumbles_1_and_2_cost_the_second_attack_and_this_rounds_defences(die):
    table = duel()
    table.play(declaring.attack, "Bram", "Ada", aim=TORSO)
    table.attack("Ada", "Bram", FUMBLE, die, HIT, second_weapon="Club")
    assert (table.noted(What.DEFENCELESS), table.lost("Ada")) == (["Ada"], ({TORSO: 2}, 0))
    table.attack("Bram", "Ada", HIT)
    assert "dodge" in table.choices.options


def test_fumbles_3_and_4_put_9_on_attacks_once_for_the_fight():
    table, seen = duel(), []
    for rolls in ([FUMBLE, 3], [FUMBLE, 4], [MISS]):
        table.attack("Ada", "Bram", *rolls)
        seen.append(table.checks[0].terms.modifier)
    assert seen == [0, 9, 9]
    assert table.roll("Ada", "Luck").terms.modifier == 0


@pytest.mark.parametrize(("die", "pick", "bystander"), [(5, 0, "Cleo"), (6, 1, "Dov")])
def test_fumbles_5_and_6_send_the_same_shot_at_a_bystander(die, pick, bystander):
    table = brawl()
    table.attack("Ada", "Bram", FUMBLE, die, pick, HIT, weapon="Pistol", aim=HEAD)
    table.answer("none", ON_THE_TORSO)
    assert (table.lost(bystander), table["Ada"].shots(PISTOL)) == (({TORSO: 2}, 0), 1)


def test_with_no_bystander_a_stray_hits_nobody():
    table = duel()
    table.attack("Ada", "Bram", FUMBLE, 5)
    assert (len(table.of(Attacked)), table.scene.here.round) == (1, 2)


@pytest.mark.parametrize("die", [7, 8])
def test_fumbles_7_and_8_give_the_opponent_a_free_attack(die):
    table = duel()
    table.attack("Ada", "Bram", FUMBLE, die)
    table.answer("yes", MISS, by=2)
    assert [(each.who.name, each.extra) for each in table.of(Attacked)] == [("Bram", "free attack")]


def test_fumble_9_hits_the_attacker_through_their_armour():
    table = duel(person("Ada", armour=1, stats={"Strength": 60}))
    table.attack("Ada", "Bram", FUMBLE, 9, 8, aim=TORSO)
    assert (table.lost("Ada"), table.lost("Bram")) == (({RIGHT_LEG: 1}, 3), ({}, 0))


def emptied(gun=PISTOL):
    table = duel(person("Ada", weapons=[gun, KNIFE]))
    for _ in range(2):
        table.attack("Ada", "Bram", MISS)
    return table


def test_an_empty_gun_takes_its_turns_to_reload_and_the_reload_goes_on_unasked():
    table = emptied()
    with pytest.raises(Refused, match="Pistol is empty"):
        table.play(declaring.attack, "Ada", "Bram")
    table.play(declaring.act, "Ada", Verb.RELOAD)
    table.resolve()
    assert table["Ada"].shots(PISTOL) == 0
    table.resolve()
    assert table["Ada"].shots(PISTOL) == 2


def test_an_interrupted_reload_keeps_its_progress():
    table = emptied(replace(PISTOL, reload=2))
    table.play(declaring.act, "Ada", Verb.RELOAD)
    table.resolve()
    table.attack("Ada", "Bram", MISS, weapon="Knife")
    table.play(declaring.act, "Ada", Verb.RELOAD, text="pistol")
    table.resolve()
    assert table["Ada"].shots(PISTOL) == 2


def test_picking_yourself_with_an_empty_gun_is_refused_like_any_attack_on_yourself():
    table = emptied()
    with pytest.raises(Refused, match="their own target"):
        table.play(declaring.strike_at, table["Ada"].key, by=1)


def test_after_a_fight_guns_are_full_but_what_was_thrown_must_be_gathered():
    table = emptied()
    table.attack("Ada", "Bram", MISS, weapon="Knife")
    table.play(pace.end)
    assert (table["Ada"].shots(PISTOL), table["Ada"].shots(KNIFE)) == (2, 0)
    table.play(declaring.act, "Ada", Verb.RELOAD)
    assert table["Ada"].shots(KNIFE) == 1


def test_a_second_weapon_that_is_spent_no_longer_hinders_the_first():
    table = duel()
    table.attack("Ada", "Bram", WIDE, WIDE, second_weapon="Knife")
    table.play(declaring.same_again, by=1)
    table.resolve(MISS)
    assert factors(table.checks[0]) == {}


@pytest.mark.parametrize(
    ("left_handed", "arm", "modifier"), [(False, RIGHT_ARM, 15), (False, LEFT_ARM, 0), (True, LEFT_ARM, 15)]
)
def test_losing_the_weapon_arm_means_the_off_hand(left_handed, arm, modifier):
    table = duel(person("Ada", left_handed=left_handed))
    table.harm("Ada", wounds=3, at=arm)
    with pytest.raises(Refused, match="both arms"):
        table.play(declaring.attack, "Ada", "Bram", second_weapon="Club")
    table.attack("Ada", "Bram", MISS)
    assert table.checks[0].terms.modifier == modifier


def test_outside_a_fight_an_attack_is_rolled_but_harms_nobody():
    table = Table(person("Ada"), person("Bram"))
    before = table.saved
    table.play(declaring.attack, "Ada", "Bram", "Pistol", by=1, rolls=[CRITICAL, 1, 0])
    assert [(each.damage, each.location) for each in table.of(Threatened)] == [(Damage(2, 8), HEAD)]
    assert table.saved == before
