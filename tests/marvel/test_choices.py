import contextlib

import pytest

from bot.randomness import RandomDice
from bot.rules.chance import pick
from bot.rules.errors import Refused
from bot.rules.marvel import choices
from bot.rules.marvel.choices import build_armour, buy, choose_contact, choose_identity, choose_talent, raise_ability
from bot.rules.marvel.generation import roll_hero
from bot.rules.marvel.hero import ABILITIES, change_health, change_karma, wear_armour
from bot.rules.marvel.tables import CONTACTS, EXTRAS, TALENTS
from tests.dice import ScriptedDice
from tests.marvel.heroes import (
    ARTIST,
    BODY_ARMOR,
    BOWS,
    FLIGHT,
    GUNS,
    LAW,
    WRESTLING,
    altered_human,
    assert_legal,
    hi_tech,
    robot,
)

NO_DICE = ScriptedDice()


def test_choosing_another_ability_moves_the_raise():
    hero = raise_ability(raise_ability(altered_human(), "Psyche"), "Psyche")

    assert list(hero.abilities.values()) == [8, 8, 8, 8, 8, 8, 16]
    assert (hero.health, hero.karma) == (32, 32)
    assert raise_ability(hero, "Fighting") == altered_human()


def test_karma_from_a_raise_cannot_be_spent_and_the_raise_then_moved():
    spent = change_karma(raise_ability(altered_human(), "Psyche"), -30)
    with pytest.raises(Refused, match="has been spent"):
        raise_ability(spent, "Strength")


def test_only_an_altered_human_raises_an_ability():
    with pytest.raises(Refused, match="Only an Altered Human"):
        raise_ability(robot(), "Psyche")


def test_an_identity_changes_popularity_once():
    public = choose_identity(choose_identity(robot(), "public"), "public")

    assert (public.popularity, choose_identity(public, "secret").popularity) == (10, -5)
    assert choose_identity(public, None) == robot()


def test_battle_armour_shifts_each_physical_ability_and_can_pass_the_usual_limits():
    hero = hi_tech(abilities=(1, 100, 35, 35, 35, 35, 35))  # Feeble, Remarkable, then Typical.
    suited = build_armour(hero, ScriptedDice(1, 100, 30, 51))  # -1, +4, unchanged, +1

    assert suited.armour == {"Fighting": 0, "Agility": 88, "Strength": 5, "Endurance": 8}
    assert (suited.health, wear_armour(suited, False).health) == (101, 37)
    with pytest.raises(Refused, match="rolled already"):
        build_armour(wear_armour(suited, False), NO_DICE)


def test_changing_armour_heals_nothing():
    hurt = change_health(build_armour(hi_tech(), ScriptedDice(100, 30, 30, 30)), -40)

    assert (hurt.health, wear_armour(hurt, False).health) == (11, 0)
    assert wear_armour(wear_armour(hurt, False), True) == hurt


def test_battle_armour_needs_a_hi_tech_hero_with_body_armor_which_may_be_bought():
    for hero in hi_tech(FLIGHT), buy(robot(), "power", ScriptedDice(*BODY_ARMOR)):
        with pytest.raises(Refused, match="Hi-Tech hero who has rolled Body Armor"):
            build_armour(hero, NO_DICE)
    assert choices.may_build_armour(buy(hi_tech(FLIGHT), "power", ScriptedDice(*BODY_ARMOR)))


def test_a_talent_is_chosen_within_the_category_that_was_rolled():
    assert choose_talent(robot(LAW), 0, "law enforcement").talents == ("Law-Enforcement",)
    with pytest.raises(Refused, match="no talent in Professional Skills"):
        choose_talent(robot(LAW), 0, "Guns")
    with pytest.raises(Refused, match="already has Bows"):
        choose_talent(robot(GUNS, BOWS), 0, "Bows")


def test_a_starred_talent_takes_two_slots_and_gives_the_second_back():
    hero = robot(GUNS, WRESTLING, LAW)
    marksman = choose_talent(hero, 0, "Marksman", second=2)

    assert marksman.talents == ("Marksman", "Wrestling")
    assert choose_talent(marksman, 0, "Weapons Master").talents == ("Weapons Master", "Wrestling")
    assert choose_talent(marksman, 0, "Guns") == hero


def test_a_starred_talent_is_refused_with_one_slot():
    for second in None, 0:
        with pytest.raises(Refused, match="two talent slots"):
            choose_talent(robot(GUNS), 0, "Marksman", second)
    assert "Marksman" not in [entry.name for entry in choices.talents_for(robot(GUNS), 0)]


def test_a_hi_tech_hero_cannot_give_up_their_learned_talent():
    with pytest.raises(Refused, match="must keep one talent"):
        choose_talent(hi_tech(), 1, "Marksman", second=0)


def test_a_student_has_no_other_talent():
    student = choose_talent(robot(ARTIST, GUNS), 0, "Student", second=1)

    assert student.talents == ("Student",)
    with pytest.raises(Refused, match="no other talent"):
        buy(student, "talent", NO_DICE)
    with pytest.raises(Refused, match="no other talent"):
        choose_talent(robot(ARTIST, GUNS, LAW), 0, "Student", second=1)


def test_what_a_talent_brings_leaves_with_it():
    hero = robot(LAW)
    journalist = choose_talent(hero, 0, "Journalism")

    assert journalist.contacts == ("Medicine", "Journalism", "Journalism")
    assert choose_talent(choose_talent(journalist, 0, "Business/Finance"), 0, "Law") == hero


def test_a_fortune_cannot_be_spent_and_then_given_up():
    heir = choose_talent(robot(ARTIST, GUNS, resources=1), 0, "Heir to Fortune", second=1)  # Poor, then Remarkable.
    spent = buy(heir, "power", ScriptedDice(*BODY_ARMOR))

    assert (heir.resources, spent.resources) == (26, 8)
    with pytest.raises(Refused, match="spent on extras"):
        choose_talent(spent, 0, "Artist")


def test_a_talent_does_not_refund_what_was_spent():
    spent = buy(robot(LAW), "power", ScriptedDice(*BODY_ARMOR))  # Typical to Feeble.

    assert choose_talent(spent, 0, "Business/Finance").resources == 3  # Two ranks below Good.


def test_a_contact_can_be_of_any_kind():
    assert choose_contact(robot(), 0, "hero group").contacts == ("Hero Group",)
    with pytest.raises(Refused, match="no such contact"):
        choose_contact(robot(), 1, "Law")


def test_a_power_costs_two_ranks_of_resources_and_a_talent_or_contact_one():
    hero = buy(robot(resources=100), "power", ScriptedDice(*BODY_ARMOR))  # From Incredible.
    assert (hero.resources, len(hero.powers)) == (16, 2)
    hero = buy(hero, "talent", ScriptedDice(*GUNS))
    assert (hero.resources, hero.talents) == (8, ("Guns",))
    hero = buy(hero, "contact", ScriptedDice(1))
    assert (hero.resources, hero.contacts) == (5, ("Medicine", "Law"))


def test_buying_stops_at_the_maximum_and_at_feeble():
    rich = buy(buy(robot(resources=100), "power", ScriptedDice(*BODY_ARMOR)), "power", ScriptedDice(1, 41, 1))
    with pytest.raises(Refused, match="maximum for powers, which is 3"):
        buy(rich, "power", NO_DICE)
    with pytest.raises(Refused, match="below Feeble"):
        buy(robot(resources=1), "power", NO_DICE)


@pytest.mark.parametrize(
    "choose",
    [
        lambda hero: raise_ability(hero, "Psyche"),
        lambda hero: choose_identity(hero, "public"),
        lambda hero: choose_talent(hero, 0, "Bows"),
        lambda hero: choose_contact(hero, 0, "Law"),
        lambda hero: buy(hero, "contact", NO_DICE),
        lambda hero: build_armour(hero, NO_DICE),
        choices.close_choices,
    ],
)
def test_closed_choices_stay_closed(choose):
    with pytest.raises(Refused, match="choices are closed"):
        choose(choices.close_choices(altered_human()))


def any_choice(hero, dice):
    slots = hero.draft.slots
    match dice.roll(0, 8):
        case 0:
            return raise_ability(hero, pick(dice, ABILITIES))
        case 1:
            return choose_identity(hero, pick(dice, [None, "public", "secret"]))
        case 2:
            return choose_contact(hero, dice.roll(0, 3), pick(dice, CONTACTS))
        case 3:
            return buy(hero, pick(dice, EXTRAS), dice)
        case _ if slots:
            index = dice.roll(0, len(slots) - 1)
            talent = pick(dice, TALENTS.within(slots[index].category)).name
            return choose_talent(hero, index, talent, pick(dice, [None, *range(len(slots))]))
    return build_armour(hero, dice)


def test_no_run_of_choices_makes_an_illegal_hero_or_changes_a_roll():
    dice = RandomDice(2)
    for _ in range(300):
        hero = first = roll_hero(dice)
        for _ in range(40):
            with contextlib.suppress(Refused):
                hero = any_choice(hero, dice)
            assert_legal(hero)
        bought = {extra: choices.held(hero, extra) - choices.held(first, extra) for extra in EXTRAS}
        assert hero.draft.spent == 2 * bought["power"] + bought["talent"] + bought["contact"]
        assert hero.rolls[: len(first.rolls)] == first.rolls
