import pytest

from bot.rules.errors import Refused
from bot.rules.newearth.actions import conditions, declaring, lineup, opening, pace, rolling, rulings
from bot.rules.newearth.campaign import MINUTE
from bot.rules.newearth.deeds import Verb
from bot.rules.newearth.events import Attacked, Chanced, Reacted, Rolled, What
from bot.rules.newearth.healing import Activity, hourly_rate
from bot.rules.newearth.samples import SAMPLES
from bot.rules.newearth.sheet import STATS
from bot.rules.newearth.traits import TRAITS, Tag, family
from tests.newearth.table import (
    CRITICAL,
    HIT,
    LEFT_ARM,
    MISS,
    RIGHT_ARM,
    TORSO,
    Table,
    brawl,
    duel,
    factors,
    person,
)  # fmt: skip

PRINTED = """
    Albinism, Alertness, Ambidexterity, Animal Affinity, Bad Habit: Bad Breath, Bad Habit: Spitting, Bad Temper,
    Berserk, Blessed, Combat Mind, Compulsive Thief, Coward, Danger Sense, Double Jointed, Dwarfism, Eidetic Memory,
    Enhanced Hearing, Enhanced Sight, Fearless, Flashbacks, Ghost, Glory Hound, Greed, Gullible, Healing, Hemophilia,
    High Pain Threshold, Impulsive, Internal Clock, Internal Compass, Intuition, Jack-of-all-trades, Jealous, Jinxed,
    Lecherous, Low Pain Threshold, Magical Aptitude, Minor Ally, Minor Contact, Missing Arm, Night Vision,
    Overconfident, Pacifism, Paranoia, Perfect Balance, Peripheral Vision, Phobia: Enclosed Spaces, Psi Aptitude,
    Rapid Healer, Reputation, Resist Psi, Sadism, Strong Will, Stubborn, Unfazeable, Wealth
"""


def set_scene(table, sunlight=None, darkness=None, together=None, **options):
    table.play(rulings.set_scene, sunlight, darkness, together, None, **options)


def test_all_56_traits_are_known_and_the_samples_hold_them_90_times():
    printed = {name.strip() for name in PRINTED.split(",")}
    held = [trait for sheet in SAMPLES.values() for trait in sheet.traits]
    assert (len(printed), len(held)) == (56, 90)
    assert set(map(family, TRAITS)) == printed
    assert set(held) == set(TRAITS)


@pytest.mark.parametrize(
    ("trait", "name", "stat", "modifier"),
    [
        *((each, each, "Mental Endurance", 0)
          for each in ("Bad Temper", "Coward", "Flashbacks", "Greed", "Impulsive", "Lecherous", "Sadism")),
        ("Gullible", "gullible", "Intuition", 0),
        ("Intuition", "hint", "Intuition", 0),
        ("Overconfident", "overconfident", "Intelligence", 0),
        ("Phobia: Enclosed Spaces", "phobia", "Mental Endurance", 20),
    ],
)  # fmt: skip
def test_a_prompted_trait_rolls_its_stat_by_name(trait, name, stat, modifier):
    table, outcomes = Table(person("Ada", trait, stats=dict.fromkeys(STATS, 10) | {stat: 60}), person("Bram")), []
    for natural, passes in ((59 - modifier, True), (60 - modifier, False)):
        assert table.roll("Ada", name, natural).passed is passes
        outcomes.append(table.of(Rolled)[0].outcome)
    assert outcomes == [TRAITS[trait].rolls[0].success, TRAITS[trait].rolls[0].failure]
    with pytest.raises(Refused):
        table.roll("Bram", name)


@pytest.mark.parametrize(
    ("trait", "name", "chance"),
    [
        ("Alertness", "alertness", 25), ("Alertness", "taste poison", 15), ("Danger Sense", "danger sense", 60),
        ("Enhanced Hearing", "enhanced hearing", 40), ("Peripheral Vision", "peripheral vision", 90),
    ],
)  # fmt: skip
def test_a_flat_chance_is_rolled_under_and_takes_no_modifier(trait, name, chance):
    table, outcomes = Table(person("Ada", trait)), []
    table.play(conditions.set_condition, "Ada", "flashback")
    for natural in (0, chance - 1, chance):
        table.roll("Ada", name, natural)
        outcomes.append(table.of(Chanced)[0].outcome)
    assert outcomes[0] == outcomes[1] != outcomes[2]
    with pytest.raises(Refused, match="takes no modifier"):
        table.roll("Ada", f"{name}+5")


@pytest.mark.parametrize(
    ("trait", "what", "against", "rating", "modifier"),
    [
        ("Double Jointed", "Escape Artist", None, 0, -7),
        ("Double Jointed", "Pick Pockets", None, 0, -5),
        ("Double Jointed", "Climbing", None, 0, -3),
        ("Double Jointed", "Luck", None, 50, 0),
        ("Jack-of-all-trades", "Whip", None, 5, 0),
        ("Jack-of-all-trades", "Dodge", None, 40, 0),
        ("Fearless", "Mental Endurance", Tag.FEAR, 50, -10),
        ("Unfazeable", "Mental Endurance", Tag.FEAR, 100, 0),
        ("Strong Will", "Physical Endurance", Tag.WILLPOWER, 50, -15),
        ("Perfect Balance", "Agility", Tag.FALLING, 65, 0),
        ("Perfect Balance", "Agility", Tag.SLIPPING, 57, 0),
        ("Missing Arm", "Strength", Tag.UPPER_BODY, 50, 40),
    ],
)
def test_a_trait_changes_the_rolls_that_it_names(trait, what, against, rating, modifier):
    table = Table(person("Ada", trait), person("Bram"))
    terms = table.roll("Ada", what, against=against).terms
    assert (terms.rating, terms.modifier) == (rating, modifier)
    if against:
        assert table.roll("Ada", what).terms == table.roll("Bram", what, against=against).terms


def test_unfazeable_helps_against_a_phobia_but_not_against_cowardice():
    table = Table(person("Ada", "Unfazeable", "Coward", "Phobia: Enclosed Spaces"))
    assert [table.roll("Ada", name).terms.rating for name in ("Phobia", "Coward")] == [100, 50]


@pytest.mark.parametrize(
    ("sample", "audience", "modifier"),
    [
        ("Survivalist", None, 1), ("Survivalist", Tag.ONLOOKERS, 2), ("Mage", None, 3), ("Psi", None, 0),
        ("Pugilist", None, 0), ("Pugilist", Tag.FANS, -1), ("Pugilist", Tag.ACQUAINTANCES, 1),
        ("Diplomat", None, 1), ("Diplomat", Tag.FANS, 0), ("Diplomat", Tag.ACQUAINTANCES, 1),
        ("Cleric", None, 0), ("Cleric", Tag.ANIMALS, -3), ("Cleric", Tag.DEVOUT, -2),
        ("Officer", None, 0), ("Officer", Tag.ACQUAINTANCES, 3), ("Entrepreneur", None, 3),
        ("Entertainer", None, -2), ("Entertainer", Tag.FANS, -3), ("Entertainer", Tag.ACQUAINTANCES, 0),
    ],
)  # fmt: skip
def test_each_samples_reaction_modifiers(sample, audience, modifier):
    table = Table(SAMPLES[sample])
    table.roll(sample, "reaction", 9, audience)
    assert sum(add for _, add in table.of(Reacted)[0].factors) == modifier


def test_paranoia_doubles_other_penalties_but_not_its_own_or_a_bonus():
    table = Table(person("Ada", "Paranoia (severe)", "Dwarfism", "Reputation"))
    table.play(rolling.roll_named, "Ada", "reaction+1", rolls=[0])
    assert [add for _, add in table.of(Reacted)[0].factors] == [3, 8, -1, 2]


@pytest.mark.parametrize("trait", ["Albinism", "Albinism (light-sensitive)"])
def test_albinism_burns_a_point_each_half_hour_of_sun_whatever_the_other_traits(trait):
    table = Table(person("Ada", trait, "Combat Mind"), person("Bram"))
    table.play(rulings.pass_time, 60 * MINUTE)
    set_scene(table, sunlight=True)
    for minutes in (45, 44, 1):
        table.play(rulings.pass_time, minutes * MINUTE)
    assert (table.lost("Ada"), table.lost("Bram")) == (({}, 3), ({}, 0))


@pytest.mark.parametrize(
    ("trait", "sunlight", "weapon", "modifier"),
    [
        ("Albinism (light-sensitive)", True, "Pistol", 10), ("Albinism (light-sensitive)", True, "Sword", 0),
        ("Albinism (light-sensitive)", False, "Pistol", 0), ("Albinism", True, "Pistol", 0),
    ],
)  # fmt: skip
def test_sunlight_spoils_the_mages_aim(trait, sunlight, weapon, modifier):
    table = duel(person("Ada", trait))
    set_scene(table, sunlight)
    table.attack("Ada", "Bram", MISS, weapon=weapon)
    assert table.checks[0].terms.modifier == modifier


def test_night_vision_halves_darkness():
    table = duel(person("Ada", "Night Vision"))
    set_scene(table, darkness=15)
    table.play(declaring.attack, "Bram")
    table.attack("Ada", "Bram", MISS, MISS)
    assert [check.terms.modifier for check in table.checks] == [7, 15]


def test_ambidexterity_lifts_the_off_hand_penalty_but_not_that_for_two_weapons():
    table = duel(person("Ada", "Ambidexterity"))
    table.attack("Ada", "Bram", MISS, MISS, second_weapon="Sword")
    assert [check.terms.modifier for check in table.checks] == [10, 10]
    table.harm("Ada", wounds=3, at=RIGHT_ARM)
    table.attack("Ada", "Bram", MISS, off_hand=True)
    assert table.checks[0].terms.modifier == 0


@pytest.mark.parametrize(("weapon", "expected"), [("Pistol", {"Bram's Dwarfism": 6}), ("Sword", {})])
def test_dwarfism_makes_a_small_target_for_ranged_attacks(weapon, expected):
    table = duel(bram=person("Bram", "Dwarfism"))
    table.attack("Ada", "Bram", MISS, weapon=weapon)
    assert factors(table.checks[0]) == expected


def everyone_attacks(table):
    """Each attacker's modifier."""
    standing = [name for name in table.order if table[name].standing]
    for name in standing:
        table.play(declaring.attack, name, "Cleo" if table[name].side == "Foes" else "Bram")
    table.resolve(*[MISS] * len(standing))
    return {each.who.name: each.check.terms.modifier for each in table.of(Attacked)}


def test_combat_mind_helps_its_holder_and_while_they_are_conscious_their_side():
    table = brawl(person("Ada", "Combat Mind"))
    assert everyone_attacks(table) == {"Ada": -10, "Cleo": -5, "Bram": 0, "Dov": 0}
    assert table.roll("Ada", "Luck").terms.modifier == 0
    table.play(conditions.set_condition, "Ada", "unconscious")
    assert everyone_attacks(table)["Cleo"] == 0


def test_combat_mind_counts_for_defence_and_once_from_any_number_of_companions():
    table = Table(*(person(name, "Combat Mind") for name in ("Ada", "Cleo", "Dov")), person("Bram"))
    table.fight(["Ada", "Cleo", "Dov"], ["Bram"]).attack("Bram", "Ada", HIT)
    table.answer("dodge", 54)
    assert table.checks[0].total == 39


@pytest.mark.parametrize(("wounds", "stun", "lost"), [(0, 2, ({}, 0)), (0, 13, ({}, 10)), (2, 0, ({TORSO: 1}, 7))])
def test_combat_mind_takes_3_less_stun_breaking_a_wound_if_it_must(wounds, stun, lost):
    table = Table(person("Ada", "Combat Mind"))
    table.harm("Ada", wounds=wounds, stun=stun)
    assert table.lost("Ada") == lost


def test_jinxed_troubles_everyone_else_in_a_fight():
    table = brawl(person("Ada", "Jinxed"))
    assert everyone_attacks(table) == {"Ada": 0, "Cleo": 5, "Bram": 5, "Dov": 5}
    assert factors(table.roll("Dov", "Luck")) == {"Ada's Jinxed": 5}


def test_outside_a_fight_a_jinx_spreads_only_while_the_party_is_together():
    table = Table(person("Ada", "Jinxed"), person("Bram"))
    assert table.roll("Bram", "Luck").terms.modifier == 0
    set_scene(table, together=True)
    assert [table.roll(name, "Luck").terms.modifier for name in ("Ada", "Bram")] == [0, 5]


def test_a_flashback_lasts_until_the_scene_ends():
    table = Table(person("Ada", "Flashbacks"))
    table.roll("Ada", "Flashbacks", 50)
    assert factors(table.roll("Ada", "Luck")) == {"flashback": 10}
    set_scene(table, new=True)
    assert factors(table.roll("Ada", "Luck")) == {}


def test_a_phobia_leaves_only_trying_to_get_away():
    table = duel(person("Ada", "Phobia: Enclosed Spaces"))
    table.roll("Ada", "Phobia", 30)
    with pytest.raises(Refused, match="immobilised"):
        table.play(declaring.attack, "Ada")
    table.play(declaring.act, "Ada", Verb.FLEE)
    table.resolve()
    assert table.noted(What.FLEES) == ["Ada"]


@pytest.mark.parametrize(("trait", "chance"), [("Danger Sense", 60), ("Alertness", 25), ("Peripheral Vision", 90)])
def test_some_traits_see_an_ambush_coming(trait, chance):
    table = Table(person("Ada", trait), person("Cleo", trait), person("Bram")).line_up(["Ada", "Cleo"], ["Bram"])
    table.play(opening.begin, "Party", rolls=[1, 2, 3, chance - 1, chance])
    assert table.noted(What.SURPRISED) == ["Cleo"]


@pytest.mark.parametrize(("traits", "modifier"), [((), 20), (("Peripheral Vision",), 0)])
def test_peripheral_vision_ignores_the_penalty_for_being_attacked_from_behind(traits, modifier):
    table = duel(bram=person("Bram", *traits))
    table.play(conditions.set_condition, "Bram", "attacked from behind", 20)
    table.attack("Ada", "Bram", HIT)
    table.answer("dodge", 10)
    assert table.checks[0].terms.modifier == modifier


def test_a_missing_arm_cannot_be_hit_or_hold_a_weapon():
    table = duel(person("Ada", "Missing Arm"))
    table.harm("Ada", wounds=1, at=LEFT_ARM)
    assert table.lost("Ada") == ({TORSO: 1}, 0)
    with pytest.raises(Refused, match="both arms"):
        table.play(declaring.attack, "Ada", second_weapon="Club")


@pytest.mark.parametrize(
    ("sample", "resting", "active"), [("Officer", 8, 4), ("Entrepreneur", 6, 2), ("Entertainer", 6, 2)]
)
def test_a_rapid_healer_reads_the_chart_10_higher_and_doubles_it(sample, resting, active):
    healer = Table(SAMPLES[sample])[sample]
    assert (hourly_rate(healer, Activity.REST), hourly_rate(healer, Activity.LIGHT)) == (resting, active)


@pytest.mark.parametrize(
    ("wounds", "stun", "rolls", "awake"),
    [(0, 4, [], True), (0, 5, [49], True), (0, 5, [50], False), (1, 0, [50], False)],
)
@pytest.mark.parametrize("trait", ["Low Pain Threshold", "Low Pain Threshold (severe)"])
def test_a_low_pain_threshold_adds_1_stun_and_over_5_risks_a_faint(trait, wounds, stun, rolls, awake):
    table = Table(person("Ada", trait))
    table.harm("Ada", *rolls, wounds=wounds, stun=stun)
    assert (table.lost("Ada")[1], table["Ada"].awake) == (stun + 1, awake)


def test_a_low_pain_threshold_adds_nothing_to_a_hit_that_armour_stopped():
    table = Table(person("Ada", "Low Pain Threshold", armour=1))
    table.harm("Ada", wounds=1)
    assert table["Ada"].state == "unhurt"


@pytest.mark.parametrize(
    ("trait", "faint", "penalty"),
    [
        ("High Pain Threshold (hardened)", [], 0), ("High Pain Threshold", [], 2),
        ("Low Pain Threshold", [HIT], 2), ("Low Pain Threshold (severe)", [HIT], 4),
    ],
)  # fmt: skip
def test_pain_thresholds_change_injury_penalties(trait, faint, penalty):
    table = duel(bram=person("Bram", trait))
    table.attack("Ada", "Bram", CRITICAL, aim=TORSO)
    table.answer("none", 3, *faint)
    assert table.roll("Bram", "Luck").terms.modifier == penalty


@pytest.mark.parametrize("trait", ["Pacifism", "Pacifism (total)"])
def test_a_pacifist_is_reminded_and_declines_a_free_attack_by_default_but_is_never_forbidden(trait):
    table = duel(person("Ada", trait))
    assert table.noted(What.REMINDER) == ["Ada"]
    table.attack("Bram", "Ada", HIT)
    table.answer("dodge", 0)
    assert table.choices.default == "no"
    table.answer("yes", MISS)
    assert len(table.of(Attacked)) == 1


def test_a_coward_is_reminded_once_a_fight():
    table = duel(person("Ada", "Coward"))
    assert table.noted(What.REMINDER) == ["Ada"]
    table.resolve()
    assert table.noted(What.REMINDER) == []


def test_left_to_himself_the_cleric_never_attacks():
    table = duel(person("Ada", "Pacifism (total)"))
    table.play(pace.auto, 1, rolls=[MISS])
    assert [each.who.name for each in table.of(Attacked)] == ["Bram"]


def test_a_practice_fight_does_not_shade_those_outside_it():
    table = Table(person("Ada", "Albinism"))
    set_scene(table, sunlight=True)
    table.play(lineup.start, practice=True)
    table.play(rulings.pass_time, 30 * MINUTE)
    assert table.lost("Ada") == ({}, 1)
