"""The exact odds of a dice expression."""

from collections.abc import Callable
from fractions import Fraction

from msgspec import Struct

from bot.rules.dice.notation import Line, Pool, Rolls
from bot.rules.errors import Refused

MOST_DICE = 100
MOST_FACES = 1_000  # Dice times sides, over the whole expression.
# Dice and sides in a pool that keeps or drops, by whether no face, one face or several explode.
MOST_TO_KEEP_FROM = (20, 100, ""), (10, 100, " that explode"), (4, 12, " that explode on several faces")
MOST_PAIRS = 250_000  # Of totals, on the two sides of an operator.
MOST_TOTALS = 20_000
DEPTH = 9  # The extra dice that one die's explosions are followed for.


class Odds(Struct, frozen=True):
    """The odds of one roll of a line."""

    line: Line
    ways: dict[int, int]  # How many equally likely ways give each total, from the lowest total up.
    passes: Fraction | None  # The chance of the line's comparison, if it has one.
    cut_off: Fraction  # The chance that some die would explode for longer than `DEPTH`.

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(total * ways for total, ways in self.ways.items()), sum(self.ways.values()))


def odds(rolls: Rolls, check_time: Callable[[], None]) -> Odds:
    """`check_time` is called between steps, and raises to end the work."""
    if len(rolls.lines) > 1:
        raise Refused("Odds are for one roll at a time. Leave out the semicolon and what follows it.")
    _check_size([step for step in rolls.lines[0].steps if isinstance(step, Pool)])
    # Only the worker should pay for importing icepool, not whoever unpickles the result.
    from bot.rules.dice.distributions import work_out

    return work_out(rolls.lines[0], check_time)


def past_limit(limit: str) -> Refused:
    return Refused(f"Exact odds are worked out for at most {limit}. You can still roll it.")


def _check_size(pools: list[Pool]) -> None:
    if sum(pool.count for pool in pools) > MOST_DICE:
        raise past_limit(f"{MOST_DICE} dice")
    if sum(pool.count * len(pool.faces) * (DEPTH + 1 if pool.explodes else 1) for pool in pools) > MOST_FACES:
        raise past_limit(f"{MOST_FACES:,} faces (dice times sides, an exploding die counting {DEPTH + 1} times)")
    for pool in pools:
        dice, sides, kind = MOST_TO_KEEP_FROM[min(len(pool.explodes), 2)]
        if pool.keeps and (pool.count > dice or len(pool.faces) > sides):
            raise past_limit(f"{dice} dice of {sides} sides{kind}, when some are kept or dropped")
