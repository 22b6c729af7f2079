from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.randomness import RandomDice
from bot.rules.dice.reading import read
from bot.rules.dice.rolling import roll


def assert_even(faces, possible):
    """A chi-squared test that fair dice fail less than once in a billion runs (the Laurent–Massart bound)."""
    seen, expected, freedom = Counter(faces), len(faces) / len(possible), len(possible) - 1
    assert set(seen) == set(possible)
    assert sum((seen[face] - expected) ** 2 / expected for face in possible) < freedom + 2 * (21 * freedom) ** 0.5 + 42


@pytest.mark.parametrize("seed", [None, 1])
@pytest.mark.parametrize(
    ("die", "faces"),
    [("d%", range(100)), ("dF", range(-1, 2)), ("d", range(1, 11))]
    + [(f"d{sides}", range(1, sides + 1)) for sides in (2, 4, 6, 7, 8, 12, 20, 100, 1000)],
)
def test_every_face_of_every_die_comes_up_evenly(die, faces, seed):
    rolls, dice = read(f"1000{die}"), RandomDice(seed)
    assert_even([face for _ in range(60) for face in roll(rolls, dice).results[0].throws[0].faces], faces)


def test_one_roll_says_nothing_about_the_next():
    dice = RandomDice()
    assert_even([6 * dice.roll(0, 5) + dice.roll(0, 5) for _ in range(20_000)], range(36))


@pytest.mark.parametrize("third", [2**30, 2**62])
def test_a_die_that_does_not_divide_the_random_word_is_still_fair(third):
    # Taking a remainder without throwing any words away would make the first third twice as likely.
    assert_even([face // third for face in RandomDice(1).many(6_000, 0, 3 * third - 1)], range(3))


def test_only_a_seed_repeats():
    assert RandomDice(7).many(600, 1, 20) == RandomDice(7).many(600, 1, 20) != RandomDice(8).many(600, 1, 20)
    assert RandomDice().many(600, 1, 20) != RandomDice().many(600, 1, 20)


def test_threads_that_share_the_dice_never_get_the_same_draw():
    dice = RandomDice()
    with ThreadPoolExecutor(4) as pool:
        batches = pool.map(lambda _: [tuple(dice.many(3, 1, 2**32)) for _ in range(10_000)], range(4))
    draws = [draw for batch in batches for draw in batch]
    assert {len(draw) for draw in draws} == {3}
    assert len(set(draws)) == 40_000
