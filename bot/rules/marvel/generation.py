"""Rolling up a hero, in the book's order. Whatever is the player's to choose starts out picked at random."""

from collections.abc import Callable, Collection, Sequence

from msgspec.structs import replace

from bot.rules.chance import Dice
from bot.rules.errors import Refused
from bot.rules.marvel.hero import ABILITIES, Draft, Hero, Roll, Slot, karma_of
from bot.rules.marvel.ranks import FEEBLE, LADDER, MONSTROUS, RANKS, Rank, rank_of
from bot.rules.marvel.tables import (
    COLUMNS,
    CONTACTS,
    COUNTS,
    EXTRAS,
    IDENTITIES,
    ORIGIN_TABLE,
    ORIGINS,
    PERKS,
    POWERS,
    SHIFTS,
    TALENTS,
    Catalogue,
    Extra,
    Origin,
)
from bot.rules.names import find, tidy

POWER_COLUMN = 4


class Roller:
    """Rolls on the tables and logs every die."""

    def __init__(self, dice: Dice, log: Sequence[Roll] = ()) -> None:
        self.dice, self.log = dice, tuple(log)

    def on[T](self, table: Sequence[T], about: str, word: Callable[[T], str] = str) -> T:
        face = self.dice.roll(1, len(table))
        self.log += (Roll(about, len(table), face, word(table[face - 1])),)
        return table[face - 1]

    def rank(self, column: int, about: str) -> Rank:
        return self.on(COLUMNS[column], about, lambda rank: rank.name)

    def shift(self, about: str) -> int:
        return self.on(SHIFTS, about, lambda shift: f"{shift:+}CS" if shift else "unchanged")

    def power(self, held: Collection[str]) -> dict[str, int]:
        about = f"Power {len(held) + 1}"
        name = self._unlike(held, POWERS, about, POWERS.categories)
        return {name: self.rank(POWER_COLUMN, about).initial}

    def slot(self, slots: Sequence[Slot], categories: Sequence[str] = ()) -> Slot:
        # Counting rolled talents that were given up leaves each slot one to fall back on.
        held = {name for slot in slots for name in (slot.rolled, slot.talent)}
        name = self._unlike(held, TALENTS, f"Talent {len(slots) + 1}", categories or TALENTS.categories)
        return Slot(TALENTS.entries[name].category, rolled=name, talent=name)

    def contact(self, held: Sequence[str]) -> str:
        return self.on([contact for contact in CONTACTS if contact not in held], f"Contact {len(held) + 1}")

    def _unlike(self, held: Collection[str], catalogue: Catalogue, about: str, categories: Sequence[str]) -> str:
        """A duplicate is rolled again, category and all."""
        while True:
            table = catalogue.tables[self.on(categories, about)]
            name = self.on(table, about, lambda name: f"{name} (duplicate)" if name in held else name)
            if name not in held:
                return name


def roll_hero(dice: Dice, name: str | None = None, origin: str | None = None) -> Hero:
    """A complete hero with every choice still open."""
    roller = Roller(dice)
    origin = find(origin, {o: o for o in ORIGINS}, "origin") if origin else roller.on(ORIGIN_TABLE, "Origin")
    traits = ORIGINS[origin]

    abilities = {
        ability: _shift(roller.rank(traits.column, ability), traits.shifts.get(ability, 0)).initial
        for ability in ABILITIES
    }
    resources = RANKS[traits.resources].shifted(roller.shift("Resources"), RANKS[traits.least_resources], MONSTROUS)
    raised = roller.on(ABILITIES, "Raised ability") if traits.raises_an_ability else None
    counts, maximums = _roll_counts(roller, traits)

    powers: dict[str, int] = {}
    for _ in range(counts["power"]):
        powers |= roller.power(powers)
    slots: list[Slot] = []
    for _ in range(counts["talent"]):
        slots.append(roller.slot(slots, () if slots else traits.talent_from))
    contacts: list[str] = []
    for _ in range(counts["contact"]):
        contacts.append(roller.contact(contacts))

    rolled = Hero(
        name=tidy(name) if name else f"Unnamed {origin}",
        origin=origin,
        abilities=abilities,
        resources=resources.initial,
        popularity=traits.popularity,
        karma=karma_of(abilities),
        powers=powers,
        rolls=roller.log,
    )
    return work_out(rolled, Draft(abilities, resources.initial, maximums, tuple(slots), tuple(contacts), raised))


def _roll_counts(roller: Roller, origin: Origin) -> tuple[dict[Extra, int], dict[Extra, int]]:
    """How many powers, talents and contacts the hero starts with, and the most that Resources can bring them to."""
    counts: dict[Extra, int] = {}
    maximums: dict[Extra, int] = {}
    for extra in EXTRAS:
        if extra == "contact" and origin.contacts is not None:
            counts[extra] = maximums[extra] = origin.contacts
        else:
            counts[extra], maximums[extra] = map(int, roller.on(COUNTS[extra], f"Number of {extra}s").split("/"))
    # Read strictly, one Alien in eight would have no power, and a Hi-Tech hero might have no room for their talent.
    counts["power"] = max(1, counts["power"] + origin.powers)
    if origin.talent_from:
        counts["talent"] = max(1, counts["talent"])
    return counts, maximums


def _shift(rank: Rank, columns: int) -> Rank:
    return rank.shifted(columns, FEEBLE, MONSTROUS)


def work_out(hero: Hero, draft: Draft) -> Hero:
    """The sheet that a draft comes to. It refuses a draft that breaks a rule."""
    origin = ORIGINS[hero.origin]
    talents = tuple(dict.fromkeys(slot.talent for slot in draft.slots))
    perks = {talent: PERKS[talent] for talent in talents if talent in PERKS}
    for talent, perk in perks.items():
        if perk.alone and len(talents) > 1:
            raise Refused(f"A hero who starts with {talent} can have no other talent.")
    if origin.talent_from and not any(TALENTS.entries[talent].category in origin.talent_from for talent in talents):
        raise Refused(f"A {hero.origin} hero must keep one talent from {' or '.join(origin.talent_from)}.")

    # Purchases come off last. Otherwise a hero could spend everything, and have a talent restore it.
    wealth = max([rank_of(draft.resources).step, *(RANKS[perk.least_resources].step for perk in perks.values())])
    if wealth - draft.spent < FEEBLE.step:
        raise Refused("That talent's Resources have been spent on extras, so it has to stay.")

    abilities = dict(draft.abilities)
    if draft.raised:
        abilities[draft.raised] = _shift(rank_of(abilities[draft.raised]), 1).initial
    karma = hero.karma + karma_of(abilities) - karma_of(hero.abilities)
    if karma < 0:
        raise Refused("The Karma that came with the raised ability has been spent, so the raise has to stay.")

    contacts = draft.contacts + tuple(contact for perk in perks.values() for contact in perk.contacts)
    return replace(
        hero,
        abilities=abilities,
        resources=LADDER[wealth - draft.spent].initial,
        popularity=origin.popularity + (IDENTITIES[hero.identity] if hero.identity else 0),
        karma=karma,
        talents=talents,
        contacts=contacts[: origin.contacts],
        draft=draft,
    )
