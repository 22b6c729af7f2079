"""Rolling for success: d% under a rating, where a plus is a penalty (Game Mechanics)."""

from collections import Counter
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from bot.rules.chance import Dice
from bot.rules.newearth.campaign import HouseRules


class Grade(StrEnum):
    """Best first."""

    CRITICAL = "critical"
    SUCCESS = "success"
    FAILURE = "failure"
    FUMBLE = "fumble"


PASSES = frozenset({Grade.CRITICAL, Grade.SUCCESS})


class Factor(Struct, frozen=True, array_like=True, gc=False):
    """A modifier and where it came from. A hidden one comes from an NPC's trait, which players may not learn."""

    source: str
    add: int
    hidden: bool = False


class Terms(Struct, frozen=True, array_like=True):
    """A roll before the dice are thrown."""

    what: str
    rating: int
    factors: list[Factor] = []
    rerated: list[str] = []  # Why the rating is not the one on the sheet.

    @property
    def modifier(self) -> int:
        total = 0  # Every roll asks, and a loop is quicker than `sum` over so few.
        for factor in self.factors:
            total += factor.add
        return total

    def public(self) -> Terms:
        return Terms(self.what, self.rating, [factor for factor in self.factors if not factor.hidden], self.rerated)


class Check(Struct, frozen=True, array_like=True):
    terms: Terms
    natural: int
    grade: Grade

    @property
    def total(self) -> int:
        return self.natural + self.terms.modifier

    @property
    def passed(self) -> bool:
        return self.grade in PASSES


def critical_number(rating: int) -> int:
    return rating // 10


def fumble_number(rating: int) -> int:
    return min(99, 90 + rating // 10)


def grade(natural: int, modifier: int, rating: int, rules: HouseRules) -> Grade:
    if natural == 0:
        return Grade.CRITICAL
    total = natural + modifier
    judged = natural if rules.natural_criticals else total
    if natural == 99 or judged >= fumble_number(rating):
        return Grade.FUMBLE
    if total < rating or (total == rating and rules.equal_succeeds):
        return Grade.CRITICAL if judged <= critical_number(rating) else Grade.SUCCESS
    return Grade.FAILURE


def percentile(dice: Dice) -> int:
    return dice.roll(0, 99)


def roll(terms: Terms, rules: HouseRules, dice: Dice) -> Check:
    natural = percentile(dice)
    return Check(terms, natural, grade(natural, terms.modifier, terms.rating, rules))


@lru_cache(maxsize=2048)
def _chances(modifier: int, rating: int, rules: HouseRules) -> dict[Grade, float]:
    faces = Counter(grade(natural, modifier, rating, rules) for natural in range(100))
    return {each: faces[each] / 100 for each in Grade}


def chances(terms: Terms, rules: HouseRules) -> dict[Grade, float]:
    return _chances(terms.modifier, terms.rating, rules)


def passing(odds: dict[Grade, float]) -> float:
    return odds[Grade.CRITICAL] + odds[Grade.SUCCESS]


def placing(check: Check) -> tuple[int, int]:
    """For opposed rolls, which the book leaves out: the better grade wins, then the wider margin. Lower is better."""
    return list(Grade).index(check.grade), check.total - check.terms.rating
