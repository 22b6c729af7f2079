from pathlib import Path

import pytest
from msgspec.structs import replace

from bot.randomness import RandomDice
from bot.rules.errors import Refused
from bot.rules.marvel.choices import build_armour
from bot.rules.marvel.generation import roll_hero
from bot.rules.marvel.hero import change_health, change_karma, wear_armour
from bot.rules.marvel.herofile import read_hero, revise, write_hero
from tests.dice import ScriptedDice
from tests.marvel.heroes import GUNS, hi_tech, robot

BY_HAND = """\
Name: Night Heron
Origin: altered human
Abilities:
  psyche: Gd
  Fighting: Remarkable (30)
  Agility: In/40
  Strength: 10
  Endurance: excellent
  Reason: Ty 6
  Intuition: Rm
Resources: poor
Powers:
  resist emotion: Amazing
  Beak of Doom: 12
Talents: guns, Birdwatching
"""


def sheet_of(hero):
    return replace(hero, rolls=(), draft=None)


def test_a_hero_comes_back_from_its_file_the_same():
    for seed in range(100):
        hero = roll_hero(RandomDice(seed))
        assert read_hero(write_hero(hero).encode()) == sheet_of(hero)


@pytest.mark.parametrize("name", ["No", "007", "null", "*Star: #1*", "Žár 🔥", "- x", "'"])
def test_a_played_hero_with_an_awkward_name_comes_back_the_same(name):
    suited = build_armour(hi_tech(), ScriptedDice(100, 1, 30, 30))
    played = replace(change_karma(change_health(suited, -40), -99), name=name, notes="One: two\n\n# three")
    for hero in played, wear_armour(played, False):
        assert read_hero(write_hero(hero).encode()) == sheet_of(hero)


def test_a_sheet_written_by_hand_is_understood():
    hero = read_hero(BY_HAND.encode())

    assert list(hero.abilities.values()) == [30, 40, 10, 16, 6, 26, 8]
    assert (hero.origin, hero.health, hero.karma, hero.resources) == ("Altered Human", 96, 40, 3)
    assert hero.powers == {"Resist: Emotion": 46, "Beak of Doom": 12}
    assert hero.talents == ("Guns", "Birdwatching")


def test_health_in_a_file_is_what_is_left():
    assert read_hero(f"{BY_HAND}health: 90".encode()).damage == 6


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("Remarkable (30)", "Good (30)", "Line 5.*30 is Remarkable, not Good"),
        ("  Reason: Ty 6\n", "", "missing: Reason"),
        ("Beak of Doom", "agility", "an ability or a rank"),
        ("Resources", "Resorces", "Did you mean resources"),
        ("poor\n", "poor\nhealth: 100\n", "add up to 96"),
        ("poor\n", "poor\nhealth: 9\ndamage: 9\n", "not both"),
        ("poor\n", "poor\narmour: {Strength: Am}\n", "missing: Fighting, Agility, Endurance"),
        ("guns", ", ".join(f"Talent {n}" for n in range(16)), "at most 16"),
    ],
)
def test_a_mistake_in_a_file_is_named(old, new, why):
    with pytest.raises(Refused, match=why):
        read_hero(BY_HAND.replace(old, new).encode())


def test_a_file_cut_short_anywhere_is_refused():
    whole = write_hero(robot(GUNS)).encode().rstrip()
    for length in range(len(whole)):
        with pytest.raises(Refused):
            read_hero(whole[:length])


def test_a_new_name_leaves_the_choices_open_but_a_new_rank_closes_them():
    hero = robot()
    renamed = revise(hero, replace(sheet_of(hero), name="Tin Man", notes="Rusts."))
    richer = revise(hero, replace(sheet_of(hero), resources=46))

    assert renamed == replace(hero, name="Tin Man", notes="Rusts.")
    assert richer == replace(hero, resources=46, draft=None, edited=True)


def test_the_manuals_example_is_a_hero():
    manual = (Path(__file__).parents[2] / "docs" / "marvel.md").read_text(encoding="utf-8")
    hero = read_hero(manual.split("```yaml")[1].split("```")[0].encode())

    assert (hero.full_health, hero.health, hero.karma) == (94, 84, 35)
