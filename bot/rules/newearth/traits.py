"""Advantages and disadvantages. They are data: no rule names one, so any sheet that lists a trait gets it."""

from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

import data
from bot.rules.names import fold, match
from bot.rules.newearth.sheet import Spell


class Tag(StrEnum):
    """What a roll is, or what surrounds it."""

    ANY = "any roll"
    ATTACK = "attack"
    RANGED = "ranged attack"
    DEFENCE = "defence"
    REACTION = "reaction"
    SUNLIGHT = "sunlight"
    DARKNESS = "darkness"
    FEAR = "fear"
    WILLPOWER = "willpower"
    FALLING = "falling"
    SLIPPING = "slipping"
    UPPER_BODY = "upper body"
    ANIMALS = "animals"
    FANS = "fans"
    ACQUAINTANCES = "acquaintances"
    DEVOUT = "the devout"
    ONLOOKERS = "onlookers"


AUDIENCES = (Tag.ANIMALS, Tag.FANS, Tag.ACQUAINTANCES, Tag.DEVOUT, Tag.ONLOOKERS)
CIRCUMSTANCES = (Tag.FEAR, Tag.WILLPOWER, Tag.FALLING, Tag.SLIPPING, Tag.UPPER_BODY, Tag.DARKNESS, *AUDIENCES)


class Reach(StrEnum):
    """Whose rolls a modifier changes."""

    SELF = "self"
    ALLIES = "allies"
    OTHERS = "others"
    ATTACKERS = "attackers"


class Does(StrEnum):
    """What a trait does beyond changing a roll. The rule that each one affects asks for it."""

    AMBIDEXTROUS = "ambidextrous"
    BLEEDS = "bleeds"
    DOUBLES_INJURY = "doubles injury"
    DOUBLES_REACTIONS = "doubles reactions"
    FAINTS = "faints"
    HEALS_DOUBLE = "heals double"
    HEALS_FAST = "heals fast"
    HOLDS_BACK = "holds back"
    IGNORES_INJURY = "ignores injury"
    NEVER_FIGHTS = "never fights"
    ONE_ARMED = "one-armed"
    RAGES = "rages"
    SEES_BEHIND = "sees behind"
    SEES_IN_THE_DARK = "sees in the dark"
    SUNBURNS = "sunburns"


class Modifier(Struct, frozen=True, forbid_unknown_fields=True):
    """Applies to rolls with any tag in `to`, or of one `skill`, provided that `when` holds too."""

    to: tuple[Tag, ...] = ()
    skill: str = ""
    when: Tag = Tag.ANY
    reach: Reach = Reach.SELF
    add: int = 0
    rating_add: int = 0
    rating_times: int = 1


class Prompt(Struct, frozen=True, forbid_unknown_fields=True):
    """A roll that a trait calls for, by `name`: of a `stat`, or a flat `chance`."""

    name: str
    success: str
    failure: str
    stat: str = ""
    chance: int = 0
    add: int = 0
    against: Tag | None = None
    inflicts: str = ""  # The condition that a failure brings.
    blind: bool = False  # Only the EM sees the result.


class Trait(Struct, frozen=True, forbid_unknown_fields=True):
    gist: str
    modifiers: tuple[Modifier, ...] = ()
    rolls: tuple[Prompt, ...] = ()
    does: tuple[Does, ...] = ()
    spells: tuple[Spell, ...] = ()
    stun_dealt: int = 0
    stun_taken: int = 0
    least_skill: int = 0
    avoids_surprise: int = 0  # A percentage.
    reminder: str = ""  # Shown as a fight begins. The bot reminds; it never forbids.


TRAITS = data.load("newearth/traits.yaml", dict[str, Trait])


def family(name: str) -> str:
    """A variant's plain name."""
    return name.partition(" (")[0]


class Traits:
    """The known traits of one sheet, by their plain names. Two variants of one trait count once."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self.known: dict[str, Trait] = {}
        for typed in names:
            if name := match(typed, TRAITS):
                self.known.setdefault(family(name), TRAITS[name])
        self.does = {does: name for name, trait in self.known.items() for does in trait.does}
        self.prompts = {prompt.name: prompt for trait in self.known.values() for prompt in trait.rolls}
        self.least_skill = max((trait.least_skill for trait in self.known.values()), default=0)
        self._modifiers = [(name, each) for name, trait in self.known.items() for each in trait.modifiers]
        self.reaches = {each.reach for _, each in self._modifiers}
        self.modifiers = lru_cache(maxsize=64)(self._matching)

    def _matching(self, reach: Reach, tags: frozenset[Tag], skill: str) -> list[tuple[str, Modifier]]:
        return [
            (name, each)
            for name, each in self._modifiers
            if each.reach is reach
            and (each.when is Tag.ANY or each.when in tags)
            and (not tags.isdisjoint(each.to) or (each.skill and fold(each.skill) == fold(skill)))
        ]


traits_of = lru_cache(maxsize=512)(Traits)
