"""FEATs: d100 on the Universal Table, where high is good."""

from msgspec import Struct

from bot.rules.chance import Dice
from bot.rules.errors import Refused
from bot.rules.marvel.hero import ABILITIES, Hero, change_karma
from bot.rules.marvel.ranks import RANKS, SHIFT_0, SHIFT_Z, Colour, Rank, named, rank_of, read_rank
from bot.rules.names import find, match

LEAST_KARMA = 10
WITHOUT_KARMA = ("Resources", "Popularity")


class Feat(Struct, frozen=True):
    what: str | None  # None is a bare rank.
    rank: Rank
    shift: int
    column: Rank  # The rank after the shift.
    intensity: Rank | None
    needed: Colour
    roll: int
    declared: Colour | None = None  # What Karma was to reach.
    spent: int = 0
    boost: int = 0  # What Karma added to the roll.

    @property
    def colour(self) -> Colour:
        return self.column.colour(self.roll + self.boost)

    @property
    def succeeded(self) -> bool:
        return self.reached(self.needed)

    def reached(self, colour: Colour) -> bool:
        return self.roll + self.boost >= self.column.needs(colour)


def rollable(hero: Hero) -> dict[str, int]:
    """Everything on the sheet that has a rank number."""
    return hero.current | hero.powers | {"Resources": hero.resources, "Popularity": hero.popularity}


def _subject(hero: Hero | None, typed: str) -> tuple[str | None, Rank]:
    own = {name: rank_of(number) for name, number in rollable(hero).items()} if hero else {}
    if name := match(typed, own):
        return name, own[name]
    if named(typed) or any(character.isdigit() for character in typed):
        return None, read_rank(typed)
    if hero is None and match(typed, ABILITIES + WITHOUT_KARMA):
        raise Refused("You have no hero here. Give a rank such as Remarkable, or use /hero new in a server.")
    return None, find(typed, own | RANKS, "ability, power or rank" if hero else "rank")


def colour_needed(column: Rank, intensity: Rank | None) -> Colour:
    """Green against a lower intensity or none, yellow against an equal one, red against one a rank higher."""
    if intensity is None or column.step > intensity.step:
        return Colour.GREEN
    if intensity.step - column.step > 1:
        raise Refused(
            f"That FEAT is impossible: {intensity.name} intensity is more than one rank above {column.name}. "
            "It takes a column shift, or another approach."
        )
    return Colour.YELLOW if column == intensity else Colour.RED


def roll_feat(
    hero: Hero | None, what: str, dice: Dice, shift: int = 0, intensity: str | None = None, karma: Colour | None = None
) -> tuple[Hero | None, Feat]:
    """Rolls an ability, a power or a bare rank. `karma` is the colour that the hero will pay to reach."""
    name, rank = _subject(hero, what)
    column = rank if rank.step > SHIFT_Z.step else rank.shifted(shift, SHIFT_0, SHIFT_Z)
    against = read_rank(intensity) if intensity else None
    needed = colour_needed(column, against)
    if karma is None:
        return hero, Feat(name, rank, shift, column, against, needed, dice.roll(1, 100))

    if hero is None:
        raise Refused("Only a hero has Karma to spend. Leave Karma out, or use /hero new in a server.")
    if name in WITHOUT_KARMA:
        raise Refused(f"Karma cannot be spent on a {name} FEAT.")
    if hero.karma < LEAST_KARMA:
        raise Refused(f"Spending Karma costs at least {LEAST_KARMA}, and {hero.name} has {hero.karma}.")
    if column.needs(karma) < column.needs(needed):
        raise Refused(f"This FEAT needs {needed}, so paying for {karma} would not help. Declare {needed} instead.")

    roll = dice.roll(1, 100)
    shortfall = max(0, column.needs(karma) - roll)
    boost = shortfall if shortfall <= hero.karma else 0  # Out of reach: the roll stands, and the least is still paid.
    spent = max(LEAST_KARMA, boost)
    return change_karma(hero, -spent), Feat(name, rank, shift, column, against, needed, roll, karma, spent, boost)
