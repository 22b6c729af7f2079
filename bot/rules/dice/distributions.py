"""A line's steps, run over icepool's distributions in place of rolled dice."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

import icepool  # type: ignore[import-untyped]
from icepool import Die

from bot.rules.dice.notation import COMPARISONS, OPERATIONS, Line, Pool
from bot.rules.dice.odds import DEPTH, MOST_PAIRS, MOST_TOTALS, Odds, past_limit


def work_out(line: Line, check_time: Callable[[], None]) -> Odds:
    stack: list[Die[int]] = []
    followed = Fraction(1)
    for step in line.steps:
        check_time()
        if isinstance(step, Pool):
            die = _one_die(step)
            stack.append(_kept(step, die, check_time) if step.keeps else _summed(step, die, check_time))
            explodes = Fraction(sum(ways for face, ways in die.items() if face in step.explodes), die.denominator())
            followed *= (1 - explodes ** (DEPTH + 1)) ** step.count
        elif isinstance(step, int):
            stack.append(Die([step]))
        else:
            right = stack.pop()
            stack[-1] = _join(stack[-1], OPERATIONS[step], right)
    check_time()
    passes = _join(stack[0], COMPARISONS[line.comparison], stack[1]).probability(True) if line.comparison else None
    return Odds(line, dict(stack[0].items()), passes, 1 - followed)


def _join(left: Die[int], operation: Callable[[int, int], int], right: Die[int]) -> Die[int]:
    if len(left) * len(right) > MOST_PAIRS:
        raise past_limit(f"{MOST_PAIRS:,} pairs of totals on the two sides of a sign")
    joined = left.binary_operator(right, operation)
    if len(joined) > MOST_TOTALS:
        raise past_limit(f"{MOST_TOTALS:,} different totals")
    return joined


def _one_die(pool: Pool) -> Die[int]:
    """The face that stands after any rerolls."""
    die: Die[int] = Die(pool.faces)
    return die.reroll(set(pool.rerolls), depth=1 if pool.reroll_once else "inf") if pool.rerolls else die


def _exploding(pool: Pool, die: Die[int]) -> tuple[Die[bool], Die[int], Die[int]]:
    """Whether a die explodes, its face if it does, and its face if it doesn't."""
    loud, quiet = die.split(set(pool.explodes))
    return die.map(lambda face: face in pool.explodes), loud, quiet


def _summed(pool: Pool, die: Die[int], check_time: Callable[[], None]) -> Die[int]:
    chain = die.map(pool.worth)
    if pool.explodes:
        # Built from the last die backwards, because a die explodes on its face and not on its worth.
        explodes, loud, quiet = _exploding(pool, die)
        for _ in range(DEPTH):
            check_time()
            chain = explodes.if_else(loud.map(pool.worth) + chain, quiet.map(pool.worth))
    total = chain
    for _ in range(pool.count - 1):
        check_time()
        total += chain
    return total


def _kept(pool: Pool, die: Die[int], check_time: Callable[[], None]) -> Die[int]:
    worth = _Worth(pool, check_time)
    try:
        if not pool.explodes:
            return _sum_of_kept(pool, die.pool(pool.count), worth)
        # Each way the explosions can go is a pool of its own: so many dice that exploded, and so many that didn't.
        explodes, loud, quiet = _exploding(pool, die)
        chain = Die([icepool.Vector((0, 0))])
        for _ in range(DEPTH + 1):
            chain = explodes.if_else(chain + icepool.Vector((1, 0)), icepool.Vector((0, 1)))
        return (pool.count @ chain).map(
            lambda more, last: _sum_of_kept(pool, icepool.Pool([loud] * more + [quiet] * last), worth)
        )
    finally:
        icepool.Pool.clear_cache()  # Or it would hold every pool that anyone ever asked about.


def _sum_of_kept(pool: Pool, dice: icepool.Pool[int], worth: _Worth) -> Die[int]:
    places = list(range(dice.raw_size()))
    for keep in pool.keeps:
        places = keep.of(places)
    return worth.evaluate(dice[places[0] : places[-1] + 1]) if places else Die([0])


class _Worth(icepool.MultisetEvaluator[int, int]):  # type: ignore[misc]
    """Adds up the kept dice. icepool caches on the evaluator, so a new one for each pool frees its work."""

    def __init__(self, pool: Pool, check_time: Callable[[], None]) -> None:
        self._worth = {face: pool.worth(face) for face in pool.faces}
        self._check_time, self._face = check_time, 0

    def initial_state(self, *_: Any, **__: Any) -> int:
        return 0

    def next_state(self, total: int, order: icepool.Order, face: int, count: int, /) -> int:
        if face != self._face:
            self._face = face
            self._check_time()
        return total + self._worth[face] * count
