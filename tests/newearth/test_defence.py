import pytest
from msgspec.structs import replace

from bot.rules.errors import Refused
from bot.rules.newearth.actions import characters, conditions, declaring, pace
from bot.rules.newearth.character import Guard
from bot.rules.newearth.deeds import Verb
from bot.rules.newearth.events import Attacked, Defended, What
from bot.rules.newearth.sheet import Damage
from bot.rules.newearth.steps import ChooseDefence, OfferFreeAttack
from tests.newearth.table import (
    CLUB,
    CRITICAL,
    HIT,
    MISS,
    ON_THE_TORSO,
    PISTOL,
    SWORD,
    TORSO,
    brawl,
    duel,
    factors,
    person,
)  # fmt: skip

GREAT, GOOD, FAILED, FUMBLED = 4, 39, 40, 94  # Against a defence of 40.
AXE = replace(SWORD, name="Axe", damage=Damage(wounds=5))


def swing(grade, ada=None, bram=None):
    """Ada's 5 wounds at Bram's torso. His sword has a structure of 4, as has her axe."""
    table = duel(ada or person("Ada", weapons=[AXE]), bram)
    table.attack("Ada", "Bram", grade, aim=TORSO)
    return table


@pytest.mark.parametrize(
    ("attack", "defence", "rolls", "wounds", "stun", "also"),
    [
        (HIT, "none", [], 5, 0, {}),
        (HIT, "dodge", [GREAT], 0, 0, {"free attack": True}),
        (HIT, "dodge", [GOOD], 0, 0, {}),
        (HIT, "dodge", [FAILED], 5, 0, {}),
        (HIT, "dodge", [FUMBLED], 10, 0, {}),
        (HIT, "parry", [GREAT], 0, 0, {"axe": 3}),
        (HIT, "parry", [GOOD], 1, 0, {"sword": 3}),
        (HIT, "parry", [FAILED], 5, 0, {}),
        (HIT, "parry", [FUMBLED], 6, 0, {"sword": 3}),
        (HIT, "block", [GREAT], 0, 0, {"rebound": ({TORSO: 2}, 5)}),
        (HIT, "block", [GOOD], 2, 5, {}),
        (HIT, "block", [FAILED], 5, 0, {}),
        (HIT, "block", [FUMBLED], 10, 0, {}),
        (CRITICAL, "none", [9], 5, 1, {}),  # 9 on the critical table is 1 more stun.
        (CRITICAL, "dodge", [GREAT], 0, 0, {}),
        (CRITICAL, "dodge", [GOOD], 5, 0, {}),
        (CRITICAL, "dodge", [FAILED, 9], 5, 1, {}),
        (CRITICAL, "dodge", [FUMBLED], 10, 0, {"prone": True}),
        (CRITICAL, "parry", [GREAT], 1, 0, {"sword": 3}),
        (CRITICAL, "parry", [GOOD], 1, 0, {"sword": 1}),  # Halved to 2, then chipped.
        (CRITICAL, "parry", [FAILED, 9], 5, 1, {}),
        (CRITICAL, "parry", [FUMBLED], 10, 0, {"sword": 0}),
        (CRITICAL, "block", [GREAT], 2, 5, {}),
        (CRITICAL, "block", [GOOD, 49], 5, 0, {}),  # The second roll is of Physical Endurance 50.
        (CRITICAL, "block", [GOOD, 50], 6, 0, {}),
        (CRITICAL, "block", [FAILED, 9], 5, 1, {}),
        (CRITICAL, "block", [FUMBLED, 9], 10, 2, {"injury": 1}),  # At −4, 9 reads as 5.
    ],
)
def test_the_combat_effects_chart(attack, defence, rolls, wounds, stun, also):
    table = swing(attack)
    table.answer(defence, *rolls)

    ada, bram = table["Ada"], table["Bram"]
    assert table.lost("Bram") == ({TORSO: wounds} if wounds else {}, stun)
    assert {
        "free attack": isinstance(table.question, OfferFreeAttack),
        "axe": ada.structure(AXE),
        "sword": bram.structure(SWORD),
        "rebound": table.lost("Ada"),
        "prone": table.noted(What.KNOCKED_DOWN) == ["Bram"],
        "injury": bram.fighter.injury,
    } == {"free attack": False, "axe": 4, "sword": 4, "rebound": ({}, 0), "prone": False, "injury": 0} | also


@pytest.mark.parametrize(
    ("die", "stun", "penalty"),
    [(1, 8, 4), (2, 8, 4), (3, 4, 2), (4, 4, 2), (5, 2, 1), (6, 2, 1), (7, 2, 0), (8, 2, 0), (9, 1, 0)],
)
def test_the_critical_table(die, stun, penalty):
    table = swing(CRITICAL)
    table.answer("none", die)
    assert table.lost("Bram") == ({TORSO: 5}, stun)
    assert table.roll("Bram", "Luck").terms.modifier == penalty


def test_a_critical_0_kills_through_any_armour():
    table = swing(CRITICAL, bram=person("Bram", armour=9))
    table.answer("none", 0)
    assert table["Bram"].condition.dead


@pytest.mark.parametrize(("die", "dead"), [(0, True), (4, True), (5, False)])
def test_a_fumbled_block_of_a_critical_kills_half_the_time(die, dead):
    table = swing(CRITICAL)
    table.answer("block", FUMBLED, die)
    assert table["Bram"].condition.dead is dead


def test_injury_penalties_stack_and_end_with_the_fight():
    table = duel()
    for die in (1, 3):
        table.attack("Ada", "Bram", CRITICAL, aim=TORSO)
        table.answer("none", die)
    assert table.roll("Bram", "Luck").terms.modifier == 6
    table.play(pace.end)
    assert table.roll("Bram", "Luck").terms.modifier == 0


@pytest.mark.parametrize(("damage", "through", "structure"), [(Damage(4), 0, 4), (Damage(4, 1), 1, 3)])
def test_only_damage_beyond_its_structure_chips_a_weapon(damage, through, structure):
    table = swing(HIT, person("Ada", weapons=[replace(AXE, damage=damage)]))
    table.answer("parry", GOOD)
    assert (table.lost("Bram"), table["Bram"].structure(SWORD)) == (({}, through), structure)


def test_a_broken_weapon_gives_way_to_the_next_and_the_attack_declared_with_it_is_lost():
    table = duel()
    table.play(declaring.attack, "Bram", "Ada")
    table.attack("Ada", "Bram", CRITICAL, aim=TORSO)
    table.answer("parry", 99)
    assert table.noted(What.BROKEN) == table.noted(What.UNUSABLE) == ["Bram"]
    assert table["Bram"].in_hand == CLUB
    with pytest.raises(Refused, match="Sword is broken"):
        table.play(declaring.attack, "Bram", "Ada", "Sword")


@pytest.mark.parametrize(
    ("weapon", "held", "options"),
    [
        ("Sword", [SWORD], ("dodge", "parry", "block", "none")),
        ("Sword", [], ("dodge", "block", "none")),
        ("Bare hands", [SWORD], ("dodge", "block", "none")),
        ("Pistol", [SWORD], ("dodge", "none")),
        ("Knife", [SWORD], ("dodge", "none")),
    ],
)
def test_what_can_stop_what(weapon, held, options):
    table = duel(bram=person("Bram", weapons=held))
    table.attack("Ada", "Bram", HIT, weapon=weapon)
    assert table.choices.options == options


def test_martial_arts_can_be_parried_and_a_bare_hand_is_never_chipped():
    ada = person("Ada", weapons=[], stats={"Strength": 101}, skills={"Martial Arts": 60})
    table = swing(HIT, ada, person("Bram", weapons=[CLUB]))  # 31 stun, against a structure of 2
    table.answer("parry", GREAT)
    assert table["Ada"].condition.chipped == {}


def test_parrying_with_a_gun_is_at_30():
    table = swing(HIT, bram=person("Bram", weapons=[PISTOL]))
    table.answer("parry", FAILED)
    assert factors(table.checks[0]) == {"not a parrying weapon": 30}


@pytest.mark.parametrize(
    ("deed", "defender", "one_penalty", "rating", "modifier"),
    [
        ("wait", "Ada", False, 41, 0),
        ("move", "Bram", False, 41, 0),
        ("move", "Ada", False, 41, 15),
        ("attack", "Bram", False, 20, 0),
        ("attack", "Ada", False, 20, 15),
        ("attack", "Bram", True, 20, 0),
        ("attack", "Ada", True, 41, 15),
    ],
)
def test_attacking_halves_a_defence_and_having_acted_adds_15(deed, defender, one_penalty, rating, modifier):
    table = duel(*(person(name, skills={"Dodge": 41}) for name in ("Ada", "Bram")), one_defence_penalty=one_penalty)
    attacker = "Bram" if defender == "Ada" else "Ada"
    if deed == "attack":
        table.play(declaring.attack, defender, attacker)
    else:
        table.play(declaring.act, defender, Verb(deed))
    table.attack(attacker, defender, *[MISS] * ((deed, defender) == ("attack", "Ada")), HIT, aim=TORSO)
    table.answer("dodge", 60, *[MISS] * ((deed, defender) == ("attack", "Bram")))
    terms = table.of(Defended)[0].check.terms
    assert (terms.rating, terms.modifier) == (rating, modifier)


def test_a_defence_is_not_an_action():
    table = brawl()
    table.play(declaring.attack, "Cleo", "Bram")
    table.attack("Ada", "Bram", HIT)
    table.answer("dodge", GOOD, HIT)
    table.answer("dodge", GOOD)
    assert table.checks[0].passed


def test_a_free_attack_is_defended_as_usual_spends_a_shot_and_leaves_the_action():
    table = duel(bram=person("Bram", weapons=[PISTOL]))
    table.play(declaring.attack, "Bram", "Ada")
    table.attack("Ada", "Bram", HIT)
    table.answer("dodge", 0)
    assert table.choices.default == "yes"
    table.answer("yes", HIT)
    table.answer("none", ON_THE_TORSO, MISS)
    assert (table.lost("Ada"), table["Bram"].shots(PISTOL)) == (({TORSO: 2}, 0), 0)


def test_a_free_attack_can_be_declined():
    table = swing(HIT)
    table.answer("dodge", GREAT)
    table.answer("no")
    assert (table.of(Attacked), table.scene.here.round) == ([], 2)


def test_free_attacks_chain_three_deep():
    table = swing(HIT)
    for _ in range(3):
        table.answer("dodge", 0)
        table.answer("yes", HIT)
    table.answer("dodge", 0)
    assert table.scene.here.round == 2


def test_being_knocked_down_before_acting_costs_this_rounds_action():
    table = duel()
    table.play(declaring.attack, "Bram", "Ada")
    table.attack("Ada", "Bram", CRITICAL, aim=TORSO)
    table.answer("dodge", 99)
    assert (table.noted(What.GETS_UP), table.of(Attacked), table.awaited) == (["Bram"], [], ["Bram"])


def test_being_knocked_down_after_acting_costs_the_next_but_not_the_defence():
    table = duel()
    table.attack("Bram", "Ada", CRITICAL, aim=TORSO)
    table.answer("dodge", 99)
    with pytest.raises(Refused, match="getting up"):
        table.play(declaring.attack, "Ada", "Bram")
    table.attack("Bram", "Ada", HIT)
    assert (table.noted(What.GETS_UP), table.choices.options[0]) == (["Ada"], "dodge")


@pytest.mark.parametrize(("runner", "chaser"), [("Ada", "Bram"), ("Bram", "Ada")])
def test_someone_knocked_down_while_fleeing_does_not_get_away(runner, chaser):
    table = duel()
    table.play(declaring.act, runner, Verb.FLEE)
    table.attack(chaser, runner, CRITICAL, aim=TORSO)
    table.answer("dodge", 99)
    assert (table.noted(What.FLEES), table.scene.here.round) == ([], 2)


@pytest.mark.parametrize("condition", ["unconscious", "surprised", "immobilised"])
def test_the_helpless_are_not_asked_to_defend(condition):
    table = brawl()
    table.play(conditions.set_condition, "Bram", condition)
    table.attack("Ada", "Bram", HIT, aim=TORSO)
    assert (table.noted(What.DEFENCELESS), table.lost("Bram")) == (["Bram"], ({TORSO: 2}, 0))


@pytest.mark.parametrize(
    ("skills", "best"),
    [({"Dodge": 60}, "dodge"), ({"Parry": 60}, "parry"), ({"Dodge": 0, "Parry": 0, "Block": 0}, "none")],
)
def test_the_default_defence_has_the_best_odds_and_may_be_none(skills, best):
    assert swing(HIT, bram=person("Bram", weapons=[CLUB], skills=skills)).choices.default == best


@pytest.mark.parametrize(("weapon", "rolled"), [("Sword", "Block"), ("Pistol", "Dodge")])
def test_a_standing_order_defends_unasked_as_far_as_it_can(weapon, rolled):
    table = duel()
    table.play(characters.set_orders, "Bram", Guard.BLOCK, repeat=None)
    table.attack("Ada", "Bram", HIT, GOOD, weapon=weapon, aim=TORSO)
    assert table.of(Defended)[0].check.terms.what == rolled


def test_only_the_defender_answers_and_only_once():
    table = swing(HIT)
    ticket = table.scene.here.stack.ticket
    with pytest.raises(Refused, match="Bram is not your character"):
        table.answer("none", by=1)
    assert isinstance(table.question, ChooseDefence)
    table.answer("dodge", GOOD, by=2)
    table.attack("Ada", "Bram", HIT)
    with pytest.raises(Refused, match="moved on"):
        table.play(pace.reply, ticket, 0, "dodge", by=2)
