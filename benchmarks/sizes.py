"""The small and the large campaign that the survey is taken in. Most things in the large one are at their limit."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle, islice

from msgspec import Raw
from msgspec.structs import replace

from benchmarks.campaigns import FOE, PARTY, Desk, Table, add_table, copy_log, long_fight, numbered, tough
from benchmarks.rig import Rig
from bot.randomness import RandomDice
from bot.rules.marvel import choices, herofile
from bot.rules.marvel.generation import roll_hero
from bot.rules.marvel.hero import Hero
from bot.rules.newearth import sheetfile
from bot.rules.newearth.actions import characters
from bot.rules.newearth.fight import MOST_FIGHTERS
from bot.rules.newearth.samples import SAMPLES
from bot.rules.newearth.sheet import Sheet
from bot.rules.newearth.traits import TRAITS
from cogs.hero_team import team_in

_DICE = RandomDice(1)
_WORDS = "A courier who knows the old roads. " * 200

# Weapons, spells and psi on one sheet, so that one character can use every control.
GIFTED = replace(FOE, name="Adept", spells=SAMPLES["Mage"].spells, powers=sheetfile.POWERS)


def _filled[T](own: tuple[T, ...], most: int, make: Callable[[T, int], T]) -> tuple[T, ...]:
    return (*own, *(make(each, n) for n, each in enumerate(islice(cycle(own), most - len(own)))))


LARGEST = replace(
    GIFTED,
    skills=GIFTED.skills | {f"Lore {n}": n % 90 for n in range(sheetfile.MOST_SKILLS - len(GIFTED.skills))},
    weapons=_filled(GIFTED.weapons, sheetfile.MOST_WEAPONS, lambda each, n: replace(each, name=f"Weapon {n}")),
    spells=_filled(GIFTED.spells, sheetfile.MOST_SPELLS, lambda each, n: replace(each, name=f"Spell {n}")),
    powers=_filled(GIFTED.powers, sheetfile.MOST_POWERS, lambda _, n: f"Power {n}"),
    traits=_filled(
        tuple(name for name, trait in TRAITS.items() if trait.modifiers and name != "Missing Arm")[:20],
        sheetfile.MOST_TRAITS,
        lambda _, n: f"Quirk {n}",
    ),
    notes=_WORDS[: sheetfile.LONGEST_NOTES],
)


def _hero(name: str, origin: str | None = None, wanted: Callable[[Hero], object] = bool) -> Hero:
    while not wanted(hero := roll_hero(_DICE, name, origin)):
        pass
    return hero


def two_slot_swap(hero: Hero) -> tuple[str, str] | None:
    """One of the hero's talents, and a starred one that could take its slot and another."""
    for index, slot in choices.talent_slots(hero).items():
        for entry in choices.talents_for(hero, index):
            if choices.second_slots(hero, index, entry.name):
                return slot.talent, entry.name
    return None


# Between them, these two are offered every choice.
NOVA = _hero("Nova", "Altered Human", lambda hero: two_slot_swap(hero) and hero.draft and hero.draft.contacts)
TIN = _hero("Tin", "Hi-Tech", lambda hero: choices.may_build_armour(hero) and not choices.cannot_buy(hero, "contact"))
PLAIN_HERO = _hero("Heron")
LARGEST_HERO = replace(
    PLAIN_HERO,
    powers={f"Power {n}": 30 for n in range(herofile.MOST_POWERS)},
    talents=tuple(f"Talent {n}" for n in range(herofile.MOST_TALENTS)),
    contacts=tuple(f"Contact {n}" for n in range(herofile.MOST_CONTACTS)),
    notes=_WORDS[: herofile.LONGEST_NOTES],
)


@dataclass(frozen=True)
class Size:
    sheet: Sheet  # The first player's, and the foes'.
    hero: Hero
    players: int
    foes: int
    each: int  # Further characters, and heroes, for every player.
    npcs: int
    macros: int
    rounds: int  # In the last fight's log.
    dice: str
    odds: str


SMALL = Size(GIFTED, PLAIN_HERO, 4, 5, each=0, npcs=1, macros=0, rounds=5, dice="2d6+3", odds="2d6+3")
LARGE = Size(
    LARGEST, LARGEST_HERO, 10, MOST_FIGHTERS - 10, each=40, npcs=300, macros=95, rounds=500,
    dice="1000d6kh500", odds="20d20kh10",
)  # fmt: skip


async def stock(rig: Rig, at: Desk, size: Size, count: int) -> list[Table]:
    """That many like campaigns, since a survey uses one up."""
    async with at(source := add_table(rig, [tough(each) for each in PARTY], tough(FOE))) as scribe:
        scribe.found()
    await long_fight(at, source, 5, size.rounds)
    party = [tough(sheet) for sheet in (size.sheet, *numbered(PARTY, size.players - 1))]
    tables = [add_table(rig, party, tough(replace(size.sheet, name=FOE.name))) for _ in range(count)]
    for table in tables:
        async with at(table) as scribe:
            team, keys = team_in(scribe.documents, table.server), iter(range(1, 10**6))
            spares = iter(numbered([SAMPLES["Tech"], SAMPLES["Cleric"]], size.each * size.players))
            for player in table.players:
                sheets = list(islice(spares, size.each))
                scribe.play(player, lambda scene, sheets: [characters.keep(scene, each) for each in sheets], sheets)
                for sheet in sheets:
                    team.add(player.id, next(keys), replace(size.hero, name=sheet.name))
            for hero in (TIN, NOVA):
                team.add(table.players[0].id, next(keys), hero)
            scribe.found(size.npcs)
            scribe.documents.drawer("hero", table.server, Raw)[0] = Raw(b'"damaged"')  # For /data repair to find.
            copy_log(scribe, source, fight=1)
    return tables
