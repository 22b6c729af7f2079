"""Heroes rolled with scripted dice, and what makes any hero legal."""

from collections import Counter

from bot.rules.marvel.generation import roll_hero
from bot.rules.marvel.ranks import rank_of
from bot.rules.marvel.tables import CONTACTS, POWERS, TALENTS
from tests.dice import ScriptedDice

GOOD = (35, 35, 35, 35, 35, 35, 35)  # Good on columns 1, 4 and 5, and Typical on column 3.
UNCHANGED = 30  # On table 6.
BODY_ARMOR, FLIGHT = (1, 1, 20), (100, 90, 60)  # Category, power and rank: Good, and Remarkable.
GUNS, BOWS, WRESTLING, LAW, ARTIST, CHEMISTRY = (1, 1), (1, 6), (21, 6), (46, 1), (91, 1), (66, 1)
TALENT_COUNTS = {0: 1, 1: 30, 2: 60, 3: 85}  # The d100 that gives so many. All but the first allow 6.
INITIAL = {1, 3, 5, 8, 16, 26, 36, 46, 63}
STARRED = {
    "Marksman", "Weapons Master", "Weapons Specialist", "Medicine", "Mystic Origin",
    "Animal Training", "Heir to Fortune", "Student", "Leadership",
}  # fmt: skip


def scripted(*rolls, name="Nova", origin=None):
    dice = ScriptedDice(*rolls)
    hero = roll_hero(dice, name, origin)
    assert not dice.rolls, "the script has rolls left over"
    return hero


def robot(*talents, resources=UNCHANGED):
    """Good at everything, with True Flight (1 of 3 powers), the talents given and a doctor (1 of 4 contacts)."""
    rolls = [face for talent in talents for face in talent]
    return scripted(*GOOD, resources, 1, TALENT_COUNTS[len(talents)], 30, *FLIGHT, *rolls, 1, origin="Robot")


def altered_human(abilities=GOOD):
    """The dice raise Fighting."""
    return scripted(*abilities, UNCHANGED, 1, 1, 1, 1, *FLIGHT, origin="Altered Human")


def hi_tech(power=BODY_ARMOR, abilities=GOOD):
    """With Chemistry and Guns."""
    return scripted(*abilities, UNCHANGED, 1, 60, 1, *power, 1, 1, *GUNS, origin="Hi-Tech")


def assert_legal(hero):
    draft = hero.draft
    assert set(hero.abilities.values()) | set(hero.powers.values()) | {hero.resources} <= INITIAL
    assert len(hero.abilities) == 7
    assert hero.health == sum(hero.current[name] for name in ("Fighting", "Agility", "Strength", "Endurance"))
    assert hero.karma == sum(hero.abilities[name] for name in ("Reason", "Intuition", "Psyche"))
    raised = [rank_of(hero.abilities[name]).step - rank_of(rolled).step for name, rolled in draft.abilities.items()]
    assert sum(raised) == (hero.origin == "Altered Human")

    assert 1 <= len(hero.powers) <= draft.maximums["power"]
    assert hero.powers.keys() <= POWERS.entries.keys()
    assert len(draft.slots) <= draft.maximums["talent"]
    assert Counter(slot.talent for slot in draft.slots) == {name: 1 + (name in STARRED) for name in hero.talents}
    categories = [TALENTS.entries[name].category for name in hero.talents]
    assert Counter(categories) <= Counter(slot.category for slot in draft.slots)
    assert "Student" not in hero.talents or len(hero.talents) == 1
    assert len(draft.contacts) <= draft.maximums["contact"]
    assert set(hero.contacts) <= set(CONTACTS)

    start = 0 if hero.origin in ("Mutant", "Robot") else 10
    assert hero.popularity == start + {None: 0, "public": 10, "secret": -5}[hero.identity]
    if hero.origin == "Hi-Tech":
        assert {"Scientific Skills", "Professional Skills"} & set(categories)
        assert hero.resources >= 8 or draft.spent
    else:
        assert not hero.armour
    if hero.origin == "Alien":
        assert len(hero.contacts) == 1
