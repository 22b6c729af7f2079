import pytest
from msgspec.structs import replace

from bot.rules.errors import Refused
from bot.rules.newearth.actions import conditions, declaring, rulings
from bot.rules.newearth.campaign import DAY, MINUTE
from bot.rules.newearth.deeds import Verb
from bot.rules.newearth.events import Chanted, Noted, Released, TableRolled, Threatened, What
from bot.rules.newearth.odds import spell_odds
from bot.rules.newearth.samples import SAMPLES
from bot.rules.newearth.sheet import Damage, Spell
from bot.rules.newearth.steps import ChooseParts, OfferBoost, OfferSwap
from tests.newearth.table import (
    ABDOMEN,
    CRITICAL,
    FUMBLE,
    HEAD,
    HIT,
    LEFT_LEG,
    MISS,
    ON_THE_TORSO,
    TORSO,
    Table,
    brawl,
    duel,
    person,
)  # fmt: skip

SPELLS = SAMPLES["Mage"].spells
MAGE = person("Ada", spells=SPELLS)
QUICK_MAGE = person("Ada", spells=tuple(replace(spell, casting_time=1) for spell in SPELLS))


def cast(spell, *rolls, target=None, mage=MAGE):
    """Outside a fight, with Bram in the party."""
    table = Table(mage, person("Bram"))
    table.play(declaring.cast, None, spell, target, by=1, rolls=rolls)
    return table


def cast_in_a_fight(spell, *rolls, target=None):
    table = brawl(QUICK_MAGE)
    table.play(declaring.cast, "Ada", spell, target)
    table.resolve(*rolls)
    return table


def effects(table, name="Ada"):
    return {effect.name: effect.seconds for effect in table[name].condition.effects}


def boosts(table):
    return [(each.text, each.amount) for each in table.of(Noted) if each.what is What.BOOSTED]


@pytest.mark.parametrize(("spell", "chance"), [("Fire Bolt", 0.678), ("Touch of Pain", 0.822), ("Magic Shield", 0.559)])
def test_the_mages_chance_of_finishing_a_spell(spell, chance):
    table = Table(SAMPLES["Mage"])
    mage = table["Mage"]
    assert round(spell_odds(table.scene, mage, mage.spells[spell]).finished, 3) == chance


def test_a_flashback_cuts_fire_bolt_to_28_in_100():
    table = Table(SAMPLES["Mage"])
    table.roll("Mage", "Flashbacks", 55)
    assert round(spell_odds(table.scene, table["Mage"], SPELLS[0]).finished, 2) == 0.28


def test_a_failure_still_counts_as_a_turn_and_a_critical_as_two():
    table = cast("Touch of Pain", MISS, CRITICAL, HIT, 4, ON_THE_TORSO)
    assert [each.turns for each in table.of(Chanted)] == [1, 3, 4]
    assert table.of(TableRolled) == [TableRolled("spell quirk", 4, 4)]


@pytest.mark.parametrize(
    ("die", "word"),
    list(enumerate(["Nothing", "bubbles", "squeak", "streamers", "Music", "fires", "petals", "silent", "fog", "eyes"])),
)
def test_the_quirk_table(die, word):
    table = cast("Flight", MISS, die, *[7] * (die == 2), mage=QUICK_MAGE)
    assert word in table.told
    assert effects(table) == {"flying": 6 * MINUTE} | ({"squeaky": 7 * DAY} if die == 2 else {})


def test_a_quirk_rolled_twice_happens_once():
    assert len(cast("Flight", MISS, MISS, *[HIT] * 6, 4, 4).of(TableRolled)) == 1


@pytest.mark.parametrize(
    ("rolls", "wounds", "stun", "left"),
    [
        ([0], {}, 0, {}),
        ([1], {}, 0, {}),
        ([2, 4, 6], {}, 10, {}),
        ([2, 10, 10, 9], {LEFT_LEG: 1}, 20, {}),
        ([3, 10, 9], {LEFT_LEG: 1}, 10, {}),
        ([4, 0], {HEAD: 1}, 100, {}),
        ([4, 1], {ABDOMEN: 1}, 100, {}),
        ([4, 2], {TORSO: 1}, 100, {}),
        ([5], {}, 0, {"flying": 3 * MINUTE}),
        ([6], {}, 0, {}),
        ([7, 1], {}, 0, {"deaf": DAY}),
        ([8, 4], {}, 0, {"mute": 4 * DAY}),
        ([9, 10], {}, 0, {"blind": 10 * DAY}),
    ],
)
def test_a_fumble_discards_the_quirks_and_rolls_on_the_failure_table_which_armour_does_not_soften(
    rolls, wounds, stun, left
):
    table = cast("Flight", MISS, FUMBLE, *rolls, mage=replace(MAGE, armour=3))
    assert (table.lost("Ada"), effects(table)) == ((wounds, stun), left)


def test_half_a_fire_bolt_is_5_stun_and_half_a_shield_1_armour():
    assert cast_in_a_fight("Fire Bolt", FUMBLE, 5, ON_THE_TORSO, target="Bram").lost("Bram") == ({}, 5)
    table = cast("Magic Shield", FUMBLE, 5)
    assert (table["Ada"].armour, effects(table)) == (1, {"Magic Shield": 450})


def test_four_quirks_cannot_be_swapped():
    assert cast("Flight", *[MISS] * 4, *[HIT] * 4, 0, 0, 0, 0).question is None


@pytest.mark.parametrize(
    ("choice", "rolls", "flight"),
    [("no", [0] * 6, 6 * MINUTE), ("yes", [0, 4], 6 * MINUTE), ("yes", [5, 4], 3 * MINUTE), ("yes", [1, 4], None)],
)
def test_five_quirks_may_be_swapped_for_a_failure_roll_that_decides_the_spell(choice, rolls, flight):
    table = cast("Flight", *[MISS] * 6, HIT, HIT)
    assert (type(table.question), table.choices.default) == (OfferSwap, "no")
    table.answer(choice, *rolls, by=1)
    assert effects(table).get("flying") == flight


def test_ten_quirks_may_be_swapped_twice():
    table = cast("Magic Shield", *[MISS] * 10, HIT, HIT)
    table.answer("yes", 0)
    table.answer("yes", 0)
    assert table["Ada"].armour == 3


def test_a_caster_killed_by_the_backlash_suffers_no_quirks():
    table = cast("Flight", *[MISS] * 6, HIT, HIT, mage=replace(MAGE, body={HEAD: 1}))
    table.answer("yes", 4, 0)
    assert table["Ada"].condition.dead


@pytest.mark.parametrize("hits", [5, 6])
def test_any_critical_that_finishes_a_spell_may_wipe_out_its_quirks(hits):
    table = cast("Flight", MISS, *[HIT] * hits, CRITICAL)
    assert (type(table.question), table.choices.default) == (OfferBoost, "no")
    table.answer("no")
    assert (table.noted(What.NO_QUIRKS), effects(table)) == (["Ada"], {"flying": 6 * MINUTE})


def test_taking_the_boost_keeps_the_quirks():
    table = cast("Flight", MISS, *[HIT] * 6, CRITICAL)
    table.answer("yes", 7, 4, 2, 1)
    assert effects(table) == {"squeaky": DAY, "flying": 10 * MINUTE}


@pytest.mark.parametrize(
    ("rolls", "parts"),
    [
        ([0, 9, 1, 9, 2, 6, 3], ["6 AR", "7.5 minutes", "6 meters", "Self (+3, for the EM to judge)"]),
        ([1, 7, 1, 8, 2, 9, 3], ["6 AR", "8.5 minutes", "8 meters", "Self"]),
        ([2, 1, 2, 3, 4], ["4 AR", "9.5 minutes", "9 meters", "Self (+4, for the EM to judge)"]),
        ([6, 10], ["3 AR", "7.5 minutes", "6 meters", "Self (+10, for the EM to judge)"]),
        ([7, 10], ["3 AR", "17.5 minutes", "6 meters", "Self"]),
        ([8, 10], ["3 AR", "7.5 minutes", "16 meters", "Self"]),
        ([9, 10], ["13 AR", "7.5 minutes", "6 meters", "Self"]),
    ],
)
def test_the_boost_table(rolls, parts):
    table = cast("Magic Shield", CRITICAL, mage=QUICK_MAGE)
    table.answer("yes", *rolls)
    assert table.of(Released)[0].parts == parts
    assert f"{table['Ada'].armour} AR" == parts[0]


@pytest.mark.parametrize(
    ("die", "default", "chosen"),
    [
        (3, "effect + duration + area", "duration + area + range"),
        (4, "effect + duration", "area + range"),
        (5, "effect", "range"),
    ],
)
def test_boosts_3_to_5_let_the_caster_pick_the_parts(die, default, chosen):
    table = cast("Magic Shield", CRITICAL, mage=QUICK_MAGE)
    table.answer("yes", die)
    assert (type(table.question), table.choices.default) == (ChooseParts, default)
    table.answer(chosen, *[2] * (6 - die))
    assert boosts(table) == [(part, 2) for part in chosen.split(" + ")]


def test_boosts_roll_again_for_30_rolls_and_no_more():
    table = cast("Flight", CRITICAL, mage=QUICK_MAGE)
    table.answer("yes", *[0] * 30, *[7, 1] * 61)
    assert effects(table) == {"flying": 67 * MINUTE}


def test_fire_bolt_takes_eight_rounds_then_wounds_with_no_defence():
    table = duel(MAGE)
    table.play(declaring.cast, "Ada", "fire bolt")
    for _ in range(7):
        table.resolve(HIT)
    table.resolve(HIT, 9)
    assert table.lost("Bram") == ({LEFT_LEG: 1}, 0)


def test_a_boosted_fire_bolt_can_do_11_wounds_or_reach_more_foes():
    table = cast_in_a_fight("Fire Bolt", CRITICAL, target="Dov")
    table.answer("yes", 2, 10, 1, 1, 1, ON_THE_TORSO, ON_THE_TORSO)
    assert [table.lost(name)[0] for name in ("Cleo", "Bram", "Dov")] == [{}, {TORSO: 11}, {TORSO: 11}]


def test_outside_a_fight_a_spell_harms_nobody():
    table = cast("Fire Bolt", HIT, 9, target="Bram", mage=QUICK_MAGE)
    assert (table.of(Threatened), table.lost("Bram")) == ([Threatened(Damage(1), LEFT_LEG)], ({}, 0))


def test_touch_of_pain_does_1_stun_once_and_hurts_for_sixty_rounds():
    table = cast_in_a_fight("Touch of Pain", HIT, ON_THE_TORSO, target="Bram")
    for _ in range(58):
        table.resolve()
    assert effects(table, "Bram") == {"in pain": 5}
    table.resolve()
    assert (table.lost("Bram"), effects(table, "Bram")) == (({}, 1), {})


def test_magic_shield_covers_allies_adds_to_armour_and_does_not_stack():
    table = brawl(QUICK_MAGE, person("Cleo", armour=1))
    for _ in range(2):
        table.play(declaring.cast, "Ada", "Magic Shield")
        table.resolve(HIT)
    assert [table[name].armour for name in table.order] == [3, 4, 0, 0]
    table.harm("Cleo", wounds=5)
    assert table.lost("Cleo") == ({TORSO: 1}, 0)


@pytest.mark.parametrize(("spell", "turns", "seconds"), [("Magic Shield", 12, 450), ("Flight", 8, 360)])
def test_a_spell_runs_out_on_time(spell, turns, seconds):
    table = cast(spell, *[HIT] * turns)
    table.play(rulings.pass_time, seconds - 1)
    assert effects(table)
    table.play(rulings.pass_time, 1)
    assert (effects(table), table["Ada"].armour) == ({}, 0)


def casting():
    table = brawl(MAGE)
    table.play(declaring.cast, "Ada", "Touch of Pain", "Bram")
    table.resolve(HIT)
    return table


def test_damage_does_not_break_a_spell_and_the_caster_defends_at_15():
    table = casting()
    table.attack("Bram", "Ada", HIT, HIT, aim=TORSO)
    table.answer("dodge", 60)
    assert (table.checks[0].terms.rating, table.checks[0].terms.modifier) == (40, 15)
    assert table["Ada"].fighter.casting.turns == 2


def test_another_action_or_going_down_abandons_a_spell():
    table = casting()
    table.play(declaring.act, "Ada", Verb.MOVE)
    table.resolve()
    assert (table.noted(What.ABANDONS), table["Ada"].fighter.casting) == (["Ada"], None)
    table = casting()
    table.play(conditions.set_condition, "Ada", "unconscious")
    assert table["Ada"].fighter.casting is None


def test_the_target_can_be_changed_without_starting_again():
    table = casting()
    table.resolve(CRITICAL)
    table.play(declaring.cast, "Ada", "Touch of Pain", "Dov")
    table.resolve(HIT, ON_THE_TORSO)
    assert (table.lost("Bram"), table.lost("Dov")) == (({}, 0), ({}, 1))


@pytest.mark.parametrize(("patient", "left"), [("Bram", {TORSO: 3}), ("Cleric", {TORSO: 6})])
def test_healing_touch_needs_no_roll_heals_no_stun_and_is_doubled_on_others(patient, left):
    table = Table(SAMPLES["Cleric"], person("Bram"))
    table.harm(patient, wounds=8, stun=2)
    table.harm(patient, wounds=1, at=HEAD)
    table.play(declaring.cast, None, "Healing Touch", patient, by=1, rolls=[3])
    assert table.lost(patient) == (left, 2)


def test_the_cleric_heals_five_times_a_day():
    table = Table(SAMPLES["Cleric"])
    with pytest.raises(Refused, match="nothing that Healing Touch can heal"):
        table.play(declaring.cast, None, "Healing Touch", by=1)
    table.harm("Cleric", wounds=12, at=TORSO)
    for _ in range(2):
        for _ in range(5):
            table.play(declaring.cast, None, "Healing Touch", by=1, rolls=[1])
        with pytest.raises(Refused, match="5 times a day"):
            table.play(declaring.cast, None, "Healing Touch", by=1)
        table.play(rulings.pass_time, 0, new_day=True)


def test_a_players_own_spell_cannot_impose_a_condition():
    table = brawl(
        person("Ada", spells=(Spell("Hold", "Touch", "1 target", "1 hour", "Holds", 0, leaves="immobilised"),))
    )
    table.play(declaring.cast, "Ada", "Hold", "Bram")
    table.resolve()
    table.attack("Bram", "Ada", MISS)
    assert (effects(table, "Bram"), len(table.checks)) == ({"immobilised": 3590}, 1)


@pytest.mark.parametrize(("down_when_named", "struck"), [(True, "Bram"), (False, "Dov")])
def test_a_spell_turns_to_another_foe_only_if_its_target_drops_after_being_named(down_when_named, struck):
    table = brawl(MAGE)
    if down_when_named:
        table.play(conditions.set_condition, "Bram", "unconscious")
    table.play(declaring.cast, "Ada", "Touch of Pain", "Bram")
    table.resolve(CRITICAL)
    table.play(conditions.set_condition, "Bram", "unconscious")
    table.resolve(HIT)
    table.resolve(HIT, ON_THE_TORSO)
    assert [target.name for target in table.of(Released)[0].targets] == [struck]
