import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from bot.rules import names, yamlfile
from bot.rules.errors import Refused
from bot.rules.newearth import sheetfile
from bot.rules.newearth.samples import BLANK, SAMPLES
from bot.rules.newearth.sheet import LIMBS, STATS, Damage, Location, Sheet, Spell, Weapon, WeaponKind
from bot.rules.newearth.sheetfile import describe, read_sheet, revise, section, write_sheet
from bot.rules.newearth.traits import TRAITS

MANUAL = (Path(__file__).parents[2] / "docs/character-files.md").read_text(encoding="utf-8")
EXAMPLE, MISTAKES = re.findall(r"```\w+\n(.*?)```", MANUAL, re.DOTALL)


def blank_with(more):
    return read_sheet((write_sheet(BLANK) + more).encode())


def weapon(entries):
    return blank_with(f"weapons:\n- {{name: It, {entries}}}").weapons[0]


def is_tidy(label):
    try:
        return names.tidy(label, 32) == label
    except Refused:
        return False


AWKWARD = ["No", "null", "~", "045", "a: b", "- a", "#1", "a #b", "*a", "it's", '"', "a, b", "none", "<<", "=", "---"]
KNOWN = [*sheetfile.SKILLS, *TRAITS, *sheetfile.POWERS, "Self", "Touch", "Instant"]
labels = st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=8).filter(
    lambda label: is_tidy(label) and not names.match(label.removesuffix("."), KNOWN)
)
skill_names = labels.filter(lambda label: not re.match(r"\W*\d*d", names.fold(label))) | st.sampled_from(
    sheetfile.SKILLS
)
lines = st.text(st.characters(exclude_categories=["Cc", "Cs", "Zl", "Zp"]), max_size=12).map(str.rstrip)
amounts = st.integers(0, 999)
limits = st.none() | st.integers(1, 999)


def distinct(items, key=str):
    return st.lists(items, max_size=3, unique_by=lambda item: names.fold(key(item).removesuffix("."))).map(tuple)


@st.composite
def sheets(draw):
    skills = {skill: draw(amounts) for skill in draw(distinct(skill_names))}
    weapons = st.builds(
        Weapon, labels, st.sampled_from([*skills, "Blunt"]), st.builds(Damage, amounts, amounts),
        st.sampled_from(WeaponKind), amounts, st.integers(-99, 99), limits, st.integers(1, 99),
    )  # fmt: skip
    spells = st.builds(Spell, labels, labels, labels, labels, labels, st.integers(0, 99), limits, labels | st.just(""))
    return Sheet(
        name=draw(labels),
        stats={stat: draw(st.integers(-99, 999)) for stat in STATS},
        skills=skills,
        weapons=draw(distinct(weapons, lambda item: item.name)),
        armour=draw(amounts),
        traits=draw(distinct(labels | st.sampled_from(list(TRAITS)))),
        spells=draw(distinct(spells, lambda item: item.name)),
        powers=draw(distinct(labels | st.sampled_from(sheetfile.POWERS))),
        left_handed=draw(st.booleans()),
        body={at: draw(st.integers(0 if at in LIMBS else 1, 999)) for at in draw(distinct(st.sampled_from(Location)))},
        notes="\n".join(draw(st.lists(lines | labels, max_size=4))).strip(),
        portrait=draw(st.sampled_from(["", "https://example.com/a.png?size=1&b=%20#c"])),
    )


@settings(max_examples=60)
@given(sheets())
def test_any_valid_sheet_survives_a_file_and_a_form(sheet):
    assert read_sheet(write_sheet(sheet).encode()) == sheet
    assert revise(BLANK, {key: section(sheet, key) for key in Sheet.__struct_fields__}) == sheet


def test_the_largest_sheet_fits_in_a_file():
    def long(count):
        return [f"{n:03}" + "🐉" * 47 for n in range(count)]

    skills = dict.fromkeys(long(200), 999)
    sheet = replace(
        BLANK,
        skills=skills,
        weapons=tuple(Weapon(name, name, Damage(999, 999), WeaponKind.MELEE, 999, -99, 999, 99) for name in long(20)),
        traits=tuple(long(60)),
        spells=tuple(Spell(name, name, name, name, name * 4, 99, 999, name) for name in long(20)),
        powers=tuple(long(20)),
        notes="🐉" * 4000,
    )
    assert read_sheet(write_sheet(sheet).encode()) == sheet
    with pytest.raises(Refused, match="at most 200 of these; there are 201"):
        read_sheet(write_sheet(replace(sheet, skills=skills | {"Dodge": 1})).encode())


def test_an_export_cut_short_anywhere_is_refused():
    export = write_sheet(SAMPLES["Cleric"]).rstrip().encode()
    for length in range(len(export)):
        with pytest.raises(Refused):
            read_sheet(export[:length])


def test_an_export_leaves_defaults_out():
    assert list(describe(BLANK)) == ["name", "stats"]
    assert describe(SAMPLES["Psi"])["weapons"] == [
        {"name": "Sabre", "skill": "Long Blade", "damage": "3 wounds", "structure": 4, "initiative": 2},
        {"name": "Throwing Knives", "skill": "Thrown Weapons", "damage": "1 wound", "shots": 10},
    ]


@pytest.mark.parametrize(
    ("typed", "damage"),
    [
        ("2", Damage(2, 0)),
        ("+02", Damage(2, 0)),
        ("2 Wounds", Damage(2, 0)),
        ("25 stun", Damage(0, 25)),
        ("5STUN", Damage(0, 5)),
        ("1 wound 3 stun", Damage(1, 3)),
        ("1 wound, 3 stun", Damage(1, 3)),
        ("2 wounds + 11 stun", Damage(2, 11)),
    ],
)
def test_damage_is_wounds_unless_it_says_stun(typed, damage):
    assert weapon(f'skill: Blunt, damage: "{typed}"').damage == damage


@pytest.mark.parametrize("typed", ["2d6", "-1", "+", "1.5", "1000", "1000 stun", "2 3 stun", "stun"])
def test_other_damage_is_refused(typed):
    with pytest.raises(Refused, match="should be like 2 wounds"):
        weapon(f'skill: Blunt, damage: "{typed}"')


def test_a_weapon_may_be_typed_as_the_book_prints_it():
    assert weapon("Skill: semi automatic, Damage: 2, Initiative: +2, Shots: N/A, Reload: 4 turns") == Weapon(
        "It", "Semi-Automatic", Damage(2), WeaponKind.FIRED, structure=1, initiative=2, reload=4
    )


def test_a_weapon_takes_the_spelling_of_the_sheets_own_skill():
    sheet = blank_with("weapons: [{name: Axe, skill: BATTLE-AXES, damage: 2}]\nskills: {Battle Axes: 30, No: 5}")
    assert sheet.weapons[0].skill == "Battle Axes"
    assert sheet.skills == {"Battle Axes": 30, "No": 5}


def test_a_misspelt_weapon_skill_does_not_make_a_sword_a_gun():
    with pytest.raises(Refused, match="Did you mean Long Blade"):
        weapon("skill: Long Blad, damage: 3")


@pytest.mark.parametrize("sheet", SAMPLES.values(), ids=SAMPLES)
def test_other_letter_case_gives_the_same_stats_skills_traits_and_powers(sheet):
    read = read_sheet(write_sheet(sheet).upper().encode())
    assert (read.stats, read.skills, read.traits, read.powers) == (
        sheet.stats,
        sheet.skills,
        sheet.traits,
        sheet.powers,
    )
    assert [(w.skill, w.kind, w.damage) for w in read.weapons] == [(w.skill, w.kind, w.damage) for w in sheet.weapons]


def test_a_spells_keywords_take_their_usual_spelling():
    spell = "{name: Zap, range: TOUCH, area: self, duration: Instant., effect: 1 stun, Casting Time: 4 turns}"
    assert blank_with(f"spells: [{spell}]").spells == (Spell("Zap", "Touch", "Self", "Instant", "1 stun", 4),)


def test_only_a_limb_can_be_missing():
    assert blank_with("body: {Left Arm: 0}").body == {Location.LEFT_ARM: 0}
    with pytest.raises(Refused, match="body > head: “0” should be a whole number from 1"):
        blank_with("body: {head: 0}")


def test_missing_stats_are_named():
    with pytest.raises(Refused, match=r"Line 2, stats: These are missing: Luck\."):
        read_sheet(write_sheet(BLANK).replace("Luck: 50", "Luck:").encode())


def test_a_form_changes_only_its_own_sections():
    mage = SAMPLES["Mage"]
    revised = revise(mage, {"traits": "berserk\n\nOwes Money", "armour": "2", "spells": ""})
    assert revised == replace(mage, traits=("Berserk", "Owes Money"), armour=2, spells=())


def test_a_mistake_in_a_form_is_named_by_its_line_there():
    with pytest.raises(Refused) as caught:
        revise(BLANK, {"skills": "Dodge: 1\nDodge: 2\nBlock: high"})
    assert [row.split(":")[0] for row in caught.value.block.splitlines()] == [
        "Line 2, skills > Dodge",
        "Line 3, skills > Block",
    ]


def test_the_manuals_example_is_a_character_that_uses_every_entry():
    ada = read_sheet(EXAMPLE.encode())
    assert set(yamlfile.parse(EXAMPLE.encode()).content) == set(Sheet.__struct_fields__)
    assert ada.weapons[1] == Weapon("Hatchet", "Axes", Damage(1, 3), WeaponKind.MELEE, structure=2)
    assert [trait in TRAITS for trait in ada.traits] == [True, True, False]


def test_the_manuals_mistakes_are_the_real_ones():
    with pytest.raises(Refused) as caught:
        read_sheet(EXAMPLE.replace("armour", "armuor").replace("2 wounds", "2d6").encode())
    assert caught.value.block == MISTAKES.strip()
