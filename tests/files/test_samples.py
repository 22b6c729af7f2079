import pytest

from bot.rules.newearth.samples import BLANK, SAMPLES
from bot.rules.newearth.sheet import Damage, Spell, Weapon, WeaponKind
from bot.rules.newearth.sheetfile import SKILLS, read_sheet, write_sheet
from bot.rules.newearth.traits import TRAITS

# Stun, and the weapon in hand.
BOOK = {
    "Survivalist": (150, "Light Autopistol"),
    "Mage": (90, "Dagger"),
    "Psi": (90, "Sabre"),
    "Tech": (100, "Laser Pistol"),
    "Pugilist": (140, "Brass Knuckles"),
    "Diplomat": (90, "Light Pistol"),
    "Cleric": (100, "Staff"),
    "Rogue": (90, "Sniper Rifle"),
    "Officer": (150, "Light Autopistol"),
    "Scholar": (90, "Bare Fist"),
    "Entrepreneur": (90, "Light Pistol"),
    "Entertainer": (100, "Nunchaku"),
}


def test_the_twelve_samples_have_the_books_stun_and_their_everyday_weapon_in_hand():
    assert {sheet.name: (sheet.stun, sheet.weapons[0].name) for sheet in SAMPLES.values()} == BOOK
    assert list(SAMPLES) == list(BOOK)


def test_the_samples_add_up_as_the_books_do():
    stats = {name: sum(sheet.stats.values()) for name, sheet in SAMPLES.items()}
    skills = {name: sum(sheet.skills.values()) for name, sheet in SAMPLES.items()}
    assert stats == dict.fromkeys(BOOK, 660) | {"Entrepreneur": 665, "Entertainer": 665}
    assert (skills.pop("Diplomat"), skills.pop("Cleric")) == (430, 450)
    assert sorted(skills.values()) == [420] * 7 + [425] * 3
    assert sum(len(sheet.stats) + len(sheet.skills) for sheet in SAMPLES.values()) == 356
    assert sum(len(sheet.traits) for sheet in SAMPLES.values()) == 90
    assert sum(len(sheet.weapons) for sheet in SAMPLES.values()) == 27


@pytest.mark.parametrize("sheet", SAMPLES.values(), ids=SAMPLES)
def test_a_sample_is_trained_in_its_weapons_has_known_traits_and_fits_a_menu(sheet):
    assert {weapon.skill for weapon in sheet.weapons} <= set(sheet.skills) <= set(SKILLS)
    assert set(sheet.traits) <= set(TRAITS)
    assert 0 < len(sheet.notes) < 100


@pytest.mark.parametrize("sheet", [*SAMPLES.values(), BLANK], ids=lambda sheet: sheet.name)
def test_a_sample_survives_export_and_import(sheet):
    assert read_sheet(write_sheet(sheet).encode()) == sheet


def test_weapons_spells_and_powers_are_as_printed():
    vlaw = Weapon("VLAW", "Heavy Weapons", Damage(3), WeaponKind.FIRED, 1, initiative=7, shots=2, reload=4)
    assert vlaw in SAMPLES["Survivalist"].weapons
    assert [spell.casting_time for spell in SAMPLES["Mage"].spells] == [8, 4, 12, 8]
    assert SAMPLES["Cleric"].spells == (Spell("Healing Touch", "Touch", "1 target", "Instant", "Heal 1d wounds", 0, 5),)
    assert SAMPLES["Psi"].powers == ("Telepathy", "Psychokinesis")
