from collections import Counter

import msgspec
import pytest

from bot.randomness import RandomDice
from bot.rules.errors import Refused
from bot.rules.marvel.generation import roll_hero
from bot.rules.marvel.hero import Hero, change_health, change_karma
from bot.rules.marvel.team import Saved
from tests.dice import ScriptedDice
from tests.marvel.heroes import (
    BODY_ARMOR,
    FLIGHT,
    GOOD,
    GUNS,
    UNCHANGED,
    WRESTLING,
    altered_human,
    assert_legal,
    robot,
    scripted,
)


def test_the_books_worked_example_comes_out():
    hero = scripted(33, 85, 22, 12, 87, 2, 37, 21, 84, 1, 1, 1, *BODY_ARMOR, *FLIGHT)

    assert hero.origin == "Mutant"
    assert list(hero.abilities.values()) == [36, 8, 5, 46, 1, 8, 8]  # Endurance is a rank above its roll.
    assert (hero.health, hero.karma, hero.resources, hero.popularity) == (95, 17, 8, 0)
    assert hero.powers == {"Body Armor": 8, "True Flight": 26}  # One more than the 1/3 that was rolled.


def test_ten_thousand_heroes_are_legal_with_origins_in_the_tables_proportions():
    dice, origins = RandomDice(1), Counter()
    for _ in range(10_000):
        hero = roll_hero(dice)
        assert_legal(hero)
        origins[hero.origin] += 1

    expected = {"Altered Human": 3000, "Mutant": 3000, "Hi-Tech": 3000, "Robot": 500, "Alien": 500}
    chi_squared = sum((origins[origin] - count) ** 2 / count for origin, count in expected.items())
    assert chi_squared < 13.28  # The 1% point for four degrees of freedom.


def test_the_log_holds_every_roll_so_replaying_it_gives_the_same_hero():
    for seed in range(200):
        hero = roll_hero(RandomDice(seed), "Nova")
        assert scripted(*(roll.face for roll in hero.rolls)) == hero


def test_an_altered_human_starts_with_a_random_ability_raised():
    assert list(altered_human().abilities.values()) == [16, 8, 8, 8, 8, 8, 8]


def test_a_hi_tech_hero_gains_reason_good_resources_and_a_learned_talent():
    # Table 6 gives -1CS and the count is 0/3. A d2 picks Professional Skills, where 2 is Pilot.
    hero = scripted(*GOOD, 1, 1, 1, 1, *FLIGHT, 2, 2, origin="hi tech")

    assert list(hero.abilities.values()) == [5, 5, 5, 5, 16, 5, 5]
    assert (hero.resources, hero.popularity, hero.talents) == (8, 10, ("Pilot",))


def test_an_alien_has_a_power_fewer_poor_resources_and_one_contact():
    hero = scripted(*GOOD, UNCHANGED, 13, 30, *FLIGHT, 46, 5, 2, origin="Alien")  # 2/4 powers; Journalism

    assert (len(hero.powers), hero.resources, hero.talents, hero.contacts) == (1, 3, ("Journalism",), ("Law",))


def test_an_alien_keeps_at_least_one_power():
    assert len(scripted(*GOOD, UNCHANGED, 1, 1, *FLIGHT, 1, origin="Alien").powers) == 1


def test_a_duplicate_is_rolled_again_from_the_category():
    hero = scripted(
        *GOOD, UNCHANGED, 13, 60, 1, *FLIGHT, 100, 90, *BODY_ARMOR, *GUNS, *GUNS, *WRESTLING, origin="Robot"
    )

    assert (list(hero.powers), hero.talents) == (["True Flight", "Body Armor"], ("Guns", "Wrestling"))
    assert sum("duplicate" in roll.result for roll in hero.rolls) == 2


def test_a_talent_can_bring_resources_and_a_contact():
    hero = robot((46, 4), resources=1)

    assert (hero.talents, hero.resources, hero.contacts) == (("Business/Finance",), 8, ("Medicine", "Business World"))


def test_a_misspelled_origin_rolls_nothing():
    with pytest.raises(Refused, match="Did you mean Mutant"):
        roll_hero(ScriptedDice(), origin="Mutnat")


def test_a_stored_hero_reads_back_the_same():
    for seed in range(50):
        hero = roll_hero(RandomDice(seed))
        assert msgspec.json.decode(msgspec.json.encode(hero), type=Hero) == hero


def test_a_hero_stored_in_the_first_format_still_reads():
    stored = """{"key": 7, "owner": 8, "revision": 3, "hero": {
        "name": "Nova", "origin": "Hi-Tech", "abilities": {"Fighting": 5}, "resources": 8, "popularity": 5, "karma": 9,
        "damage": 2, "powers": {"Body Armor": 8}, "talents": ["Law"], "contacts": ["Crime"], "identity": "secret",
        "armour": {"Fighting": 8}, "in_armour": true, "notes": "Hm.", "edited": true,
        "rolls": [["Origin", 100, 61, "Hi-Tech"]],
        "draft": {"abilities": {"Fighting": 5}, "resources": 16, "maximums": {"power": 3}, "contacts": ["Crime"],
            "slots": [{"category": "Professional Skills", "rolled": "Pilot", "talent": "Law"}],
            "raised": "Psyche", "spent": 1}}}"""
    saved = msgspec.json.decode(stored, type=Saved)

    assert msgspec.json.decode(msgspec.json.encode(saved)) == msgspec.json.decode(stored)


def test_health_stays_between_nothing_and_full():
    down = change_health(robot(), -500)

    assert (down.health, change_health(down, 5).health, change_health(down, 500).health) == (0, 5, 32)
    with pytest.raises(Refused, match="no Health left"):
        change_health(down, -1)
    with pytest.raises(Refused, match="full Health"):
        change_health(robot(), 1)


def test_karma_can_pass_its_starting_value_but_not_go_below_nothing():
    assert (change_karma(robot(), 100).karma, change_karma(robot(), -100).karma) == (124, 0)
    with pytest.raises(Refused, match="at most"):
        change_karma(robot(), 10**6)
