import pytest
from msgspec.structs import replace

from bot.rules.errors import Refused
from bot.rules.newearth.actions import declaring, lineup, opening, pace, rulings
from bot.rules.newearth.events import Ended, Threatened, What
from bot.rules.newearth.samples import SAMPLES
from bot.rules.newearth.sheet import Damage
from bot.rules.newearth.steps import ConfirmDeath
from tests.newearth.table import (
    ABDOMEN,
    CLUB,
    CRITICAL,
    HEAD,
    HIT,
    LEFT_ARM,
    LEFT_LEG,
    ON_THE_TORSO,
    RIGHT_ARM,
    RIGHT_LEG,
    SWORD,
    TORSO,
    Table,
    brawl,
    duel,
    person,
)  # fmt: skip


def normal_damage(sheet, weapon=None):
    table = Table(sheet)
    rating = table[sheet.name].rating(table[sheet.name].weapons[weapon or sheet.weapons[0].name].skill)
    natural = rating - 1 + 10 * ("Combat Mind" in sheet.traits)  # The highest roll that hits.
    table.play(declaring.attack, sheet.name, None, weapon, TORSO, rolls=[natural])
    return table.of(Threatened)[0].damage


PRINTED_WEAPONS = [
    ("Survivalist", "VLAW", 3, 11), ("Survivalist", "Brass Knuckles", 0, 19),
    ("Survivalist", "Light Autopistol", 2, 11),
    ("Mage", "Dagger", 0, 2), ("Psi", "Throwing Knives", 1, 0), ("Psi", "Sabre", 3, 0),
    ("Tech", "Laser Pistol", 1, 3), ("Tech", "Switchblade", 1, 0), ("Tech", "Very Light Pistol", 1, 3),
    ("Pugilist", "Brass Knuckles", 0, 19), ("Pugilist", "Martial Arts", 0, 15),
    ("Diplomat", "Dagger", 0, 1), ("Diplomat", "Light Pistol", 2, 3), ("Diplomat", "Caltrop", 0, 1),
    ("Cleric", "Staff", 0, 7),
    ("Rogue", "Sniper Rifle", 4, 9), ("Rogue", "Grenade", 2, 9), ("Rogue", "Stiletto", 0, 1), ("Rogue", "Dart", 0, 1),
    ("Officer", "Brass Knuckles", 0, 14), ("Officer", "Light Autopistol", 2, 6), ("Officer", "Light Pistol", 2, 6),
    ("Scholar", "Bare Fist", 0, 1), ("Entrepreneur", "Knife", 1, 0), ("Entrepreneur", "Light Pistol", 2, 0),
    ("Entertainer", "Sai", 0, 1), ("Entertainer", "Nunchaku", 0, 1),
]  # fmt: skip


@pytest.mark.parametrize(("sample", "weapon", "wounds", "stun"), PRINTED_WEAPONS)
def test_the_normal_damage_of_every_printed_weapon(sample, weapon, wounds, stun):
    assert normal_damage(SAMPLES[sample], weapon) == Damage(wounds, stun)


@pytest.mark.parametrize(
    ("lowest", "highest", "of_2_wounds", "of_12_stun"),
    [
        (0, 10, (1, 0), 2), (11, 20, (1, 1), 3), (21, 30, (1, 4), 6), (31, 40, (1, 7), 9), (41, 50, (2, 0), 12),
        (51, 60, (2, 3), 15), (61, 70, (2, 6), 18), (71, 80, (2, 9), 21), (81, 90, (3, 0), 22), (91, 100, (4, 0), 32),
        (101, 200, (5, 0), 42),
    ],
)  # fmt: skip
def test_the_damage_adjustment_table_never_gives_a_stun_weapon_wounds(lowest, highest, of_2_wounds, of_12_stun):
    for strength in (lowest, highest):
        ada = person("Ada", weapons=[SWORD, replace(CLUB, damage=Damage(stun=12))], stats={"Strength": strength})
        assert normal_damage(ada, "Sword") == Damage(*of_2_wounds)
        assert normal_damage(ada, "Club") == Damage(stun=of_12_stun)


@pytest.mark.parametrize(
    ("weapon", "damage"), [("Sword", (2, 3)), ("Knife", (1, 3)), ("Bare hands", (0, 3)), ("Pistol", (2, 9))]
)
def test_strength_drives_what_is_swung_or_thrown_and_agility_what_is_fired(weapon, damage):
    assert normal_damage(person("Ada", stats={"Strength": 60, "Agility": 80}), weapon) == Damage(*damage)


def test_the_survivalists_autopistol_wounds_two_places():
    table = duel(replace(SAMPLES["Survivalist"], name="Ada"))
    table.attack("Ada", "Bram", HIT, weapon="Light Autopistol", aim=ABDOMEN)
    table.answer("none", 9)
    assert table.lost("Bram") == ({ABDOMEN: 2, LEFT_LEG: 1}, 11)


@pytest.mark.parametrize(
    ("stun", "rolls", "wounds"), [(10, [], {}), (11, [8], {RIGHT_LEG: 1}), (25, [8], {RIGHT_LEG: 1})]
)
def test_more_than_10_stun_in_one_hit_is_also_one_wound(stun, rolls, wounds):
    table = Table(person("Ada"))
    table.harm("Ada", *rolls, stun=stun)
    assert table.lost("Ada") == (wounds, stun)


def test_stun_past_an_empty_pool_is_wounds_at_5_to_1_and_the_remainder_carries_over():
    table = Table(person("Ada", stats={"Physical Endurance": 2}))
    table.harm("Ada", stun=8, at=LEFT_ARM)
    assert (table.lost("Ada"), table["Ada"].standing) == (({}, 4), True)
    table.harm("Ada", stun=6, at=LEFT_ARM)
    assert table.lost("Ada") == ({LEFT_ARM: 2}, 4)
    table.harm("Ada", 8, stun=11, at=None)
    assert table.lost("Ada") == ({LEFT_ARM: 2, TORSO: 2, RIGHT_LEG: 1}, 4)


@pytest.mark.parametrize(
    ("wounds", "stun", "rolls", "lost"),
    [(3, 5, [], ({TORSO: 1}, 5)), (1, 11, [], ({}, 11)), (2, 11, [8], ({RIGHT_LEG: 1}, 11))],
)
def test_armour_stops_wounds_and_never_stun(wounds, stun, rolls, lost):
    table = Table(person("Ada", armour=2))
    table.harm("Ada", *rolls, wounds=wounds, stun=stun)
    assert table.lost("Ada") == lost


@pytest.mark.parametrize(
    ("location", "wounds", "state"),
    [(HEAD, 3, "dead"), (ABDOMEN, 5, "dead"), (TORSO, 15, "unconscious")]
    + [(limb, 3, "badly hurt") for limb in (RIGHT_ARM, LEFT_ARM, RIGHT_LEG, LEFT_LEG)],
)
def test_what_each_location_can_bear(location, wounds, state):
    table = Table(person("Ada"))
    table.harm("Ada", wounds=wounds - 1, at=location)
    assert (table["Ada"].standing, table["Ada"].left(location)) == (True, 1)
    table.harm("Ada", wounds=9, at=location)
    assert (table["Ada"].state, table.lost("Ada")) == (state, ({location: wounds}, 0))


def test_an_empty_torso_survives_that_hits_own_extra_wound_but_no_later_hit():
    table = brawl()
    table.harm("Bram", ON_THE_TORSO, wounds=15, stun=11)
    assert table["Bram"].state == "unconscious"
    table.attack("Ada", "Bram", HIT, 8, weapon="Club")
    assert table["Bram"].state == "dead"


def test_a_hit_on_a_destroyed_limb_lands_on_the_torso():
    table = Table(person("Ada"))
    table.harm("Ada", wounds=3, at=LEFT_LEG)
    assert table.noted(What.MAIMED) == ["Ada"]
    table.harm("Ada", wounds=2, at=LEFT_LEG)
    assert table.lost("Ada") == ({LEFT_LEG: 3, TORSO: 2}, 0)


def test_losing_both_arms_ends_someones_fight():
    table = duel()
    for arm in (RIGHT_ARM, LEFT_ARM):
        table.harm("Bram", wounds=3, at=arm)
    assert table.of(Ended)[0].winner == "Party"


def test_a_creature_has_its_own_totals():
    table = Table(person("Ada", body={HEAD: 6}))
    table.harm("Ada", wounds=5, at=HEAD)
    assert table["Ada"].standing


def doomed():
    table = brawl(confirm_deaths=True)
    table.attack("Ada", "Bram", CRITICAL, aim=TORSO)
    table.answer("none", 0)
    return table


@pytest.mark.parametrize(("choice", "state"), [("yes", "dead"), ("no", "unconscious")])
def test_by_house_rule_the_em_confirms_a_players_death(choice, state):
    table = doomed()
    assert (type(table.question), table.choices.default) == (ConfirmDeath, "no")
    with pytest.raises(Refused, match="Only the EM"):
        table.answer("no", by=3)
    table.answer(choice)
    assert table["Bram"].state == state


def test_an_npcs_death_needs_no_confirming():
    table = Table(confirm_deaths=True).line_up([], [])
    table.play(lineup.add, "Psi")
    table.harm("Psi", wounds=3, at=HEAD)
    assert table["Psi"].condition.dead


def test_a_fight_does_not_begin_over_an_unconfirmed_death():
    table = Table(*map(person, ["Ada", "Bram", "Cleo"]), confirm_deaths=True).line_up(["Ada", "Cleo"], ["Bram"])
    table.harm("Cleo", wounds=3, at=HEAD)
    with pytest.raises(Refused, match="fate"):
        table.play(opening.begin)
    table.play(pace.advance)
    assert table.noted(What.SPARED) == ["Cleo"]


def test_the_em_can_revive_or_restore_the_dead_but_not_merely_heal_them():
    table = Table(person("Ada"))
    table.harm("Ada", wounds=3, stun=4, at=HEAD)
    with pytest.raises(Refused, match="is dead"):
        table.play(rulings.heal, "Ada", Damage(3))
    table.play(rulings.heal, "Ada", Damage(), revive=True)
    assert (table["Ada"].standing, table.lost("Ada")) == (True, ({HEAD: 2}, 4))
    table.play(rulings.heal, "Ada", Damage(), restore=True)
    assert table["Ada"].state == "unhurt"
