from collections import Counter

import pytest

from bot.rules.errors import Refused
from bot.rules.marvel import tables
from bot.rules.marvel.generation import Roller
from bot.rules.marvel.hero import ABILITIES
from bot.rules.marvel.ranks import LADDER, RANKS, named, rank_of, read_number, read_rank
from bot.rules.marvel.tables import COLUMNS, CONTACTS, COUNTS, ORIGINS, PERKS, POWERS, TALENTS, table
from bot.rules.names import fold
from tests.dice import ScriptedDice
from tests.marvel.heroes import STARRED


def test_every_table_has_one_entry_for_each_face_of_its_die():
    percentile = [tables.ORIGIN_TABLE, tables.SHIFTS, POWERS.categories, TALENTS.categories]
    percentile += [*COLUMNS.values(), *COUNTS.values(), *POWERS.tables.values()]
    assert [len(faces) for faces in percentile] == [100] * (4 + 5 + 3 + 16)
    assert [len(faces) for faces in TALENTS.tables.values()] == [10] * 6


@pytest.mark.parametrize(
    "rows",
    [["01-50 A", "52-00 B"], ["01-50 A", "50-00 B"], ["01-50 A", "51-99 B"], ["01-29 A", "30-21 B", "30-00 C"], []],
    ids=["gap", "overlap", "short", "backwards", "empty"],
)
def test_a_table_that_does_not_cover_its_die_once_stops_the_bot(rows):
    with pytest.raises(SystemExit, match="data/marvel"):
        table(rows)


@pytest.mark.parametrize(
    ("column", "widths"),
    [
        (1, [5, 5, 10, 20, 20, 20, 16, 4]),
        (2, [5, 20, 50, 20, 5]),
        (3, [5, 5, 30, 40, 15, 5]),
        (4, [5, 5, 5, 25, 10, 20, 20, 8, 2]),
        (5, [10, 10, 10, 10, 20, 10, 10, 15, 5]),
    ],
)
def test_the_random_ranks_table_is_the_books(column, widths):
    assert list(Counter(COLUMNS[column]).items()) == list(zip(LADDER[1:], widths, strict=False))


def test_table_6_is_the_books():
    assert list(Counter(tables.SHIFTS).items()) == [(-1, 15), (0, 35), (1, 20), (2, 15), (3, 10), (4, 5)]


@pytest.mark.parametrize(
    ("category", "roll", "power"),
    [
        (1, 40, "Force Field vs. Mental"),
        (5, 41, "Force Field vs. Physical"),
        (5, 100, "Resist: Vampirism"),
        (6, 60, "Radar Sense"),
        (30, 15, "Animate Image"),
        (31, 16, "Illusion-Casting"),
        (41, 29, "Diminution"),
        (47, 30, "Disruption"),
        (100, 100, "Whirlwind"),
    ],
)
def test_a_category_and_a_roll_give_the_books_power(category, roll, power):
    assert Roller(ScriptedDice(category, roll, 99)).power({}) == {power: 63}


def test_every_power_can_be_rolled():
    rolled = set()
    for category in POWERS.tables:
        for roll in range(1, 101):
            rolled |= Roller(ScriptedDice(POWERS.categories.index(category) + 1, roll, 1)).power({}).keys()
    assert rolled == POWERS.entries.keys()
    assert len(rolled) == 261


def test_twelve_talents_can_only_be_chosen_and_nine_of_them_are_starred():
    unnumbered = TALENTS.entries.keys() - {name for faces in TALENTS.tables.values() for name in faces}
    assert unnumbered == STARRED | {"Law-Enforcement", "Computers", "Performer"}
    assert {entry.name for entry in TALENTS.entries.values() if entry.slots == 2} == STARRED


def test_every_power_and_talent_has_a_gist_of_its_own_that_fits_a_menu():
    gists = [entry.gist for entry in (*POWERS.entries.values(), *TALENTS.entries.values())]
    assert len(set(gists)) == len(gists)
    assert all(10 < len(gist) <= 75 and gist.endswith(".") for gist in gists)


def test_no_power_can_be_mistaken_for_another_or_for_an_ability_or_rank():
    names = [*POWERS.entries, *ABILITIES, "Resources", "Popularity"]
    assert len({fold(name) for name in names}) == len(names)
    assert not any(named(name) for name in names)


def test_the_tables_refer_only_to_things_that_exist():
    assert PERKS.keys() <= TALENTS.entries.keys()
    assert {contact for perk in PERKS.values() for contact in perk.contacts} <= set(CONTACTS)
    assert {source.least_resources for source in (*PERKS.values(), *ORIGINS.values())} <= RANKS.keys()
    assert len(set(CONTACTS)) == 30


@pytest.mark.parametrize(
    ("number", "rank"),
    [(-5, "Shift 0"), (0, "Shift 0"), (2, "Feeble"), (35, "Remarkable"), (36, "Incredible"), (9999, "Class 5000")],
)
def test_a_number_falls_in_one_rank(number, rank):
    assert rank_of(number).name == rank


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("Remarkable", 26), ("rm", 26), (" 30 ", 30), ("Remarkable (30)", 30), ("RM/30", 30), ("Rm30", 30),
        ("Remarkable [30]", 30), ("30.0", 30), ("030", 30), ("shift-0", 0), ("Shift 0 (0)", 0), ("Shift X 150", 150),
        ("Class 1000", 1000), ("class 1,000", 1000), ("Class 1000 (1200)", 1200), ("1,200", 1200),
    ],
)  # fmt: skip
def test_a_rank_is_read_as_people_write_it(typed, number):
    assert read_number(typed) == number


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("Good 30", "30 is Remarkable, not Good"),
        ("Remarkble", "Did you mean Remarkable"),
        ("-3", "whole number"),
        ("2.5", "whole number"),
        ("10000", "whole number"),
        ("Beyond", "no rank number"),
        ("9" * 5000, "too long"),
    ],
)
def test_a_doubtful_rank_is_refused_with_the_reason(typed, why):
    with pytest.raises(Refused, match=why):
        read_number(typed)


def test_beyond_is_a_rank_without_a_number():
    assert read_rank("beyond") == LADDER[-1]
