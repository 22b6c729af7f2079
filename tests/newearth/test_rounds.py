import pytest
from msgspec.structs import replace

from bot.rules.errors import Refused
from bot.rules.newearth.actions import conditions, declaring, lineup, opening, pace
from bot.rules.newearth.deeds import Verb
from bot.rules.newearth.events import Attacked, Chanted, Defended, Ended, Released, What
from bot.rules.newearth.samples import SAMPLES
from bot.rules.newearth.scene import THE_TIMER
from bot.rules.newearth.steps import AwaitResolve
from tests.newearth.table import HEAD, HIT, MISS, ON_THE_TORSO, SWORD, TORSO, Table, brawl, duel, person


def attackers(table):
    return [(each.who.name, each.target.name) for each in table.of(Attacked)]


def test_initiative_is_1d_plus_the_weapon_in_hand_and_holds_for_the_fight():
    ada = person("Ada", weapons=[replace(SWORD, initiative=7), replace(SWORD, name="Foil", initiative=-3)])
    table = duel(ada)
    table.attack("Ada", "Bram", MISS, weapon="Foil")
    assert (table.order, table["Ada"].fighter.initiative) == (["Bram", "Ada"], 8)


def test_the_highest_declares_first_and_the_lowest_acts_first():
    table, declared = brawl(), []
    for _ in range(4):
        declared += table.awaited
        table.play(declaring.attack, declared[-1], "Ada" if declared[-1] in ("Bram", "Dov") else "Bram")
    table.resolve(*[MISS] * 4)
    assert declared == ["Dov", "Bram", "Cleo", "Ada"]
    assert [who for who, _ in attackers(table)] == ["Ada", "Cleo", "Bram", "Dov"]


def test_an_early_declaration_is_private_and_can_be_changed_until_its_turn():
    table = duel()
    table.play(declaring.act, None, Verb.MOVE, by=1)
    table.play(declaring.attack, None, None, "Club", by=1)
    assert (table["Ada"].fighter.announced, table["Ada"].in_hand) == (False, SWORD)
    table.play(declaring.act, None, Verb.WAIT, by=2)
    assert (table["Ada"].fighter.announced, table["Ada"].in_hand.name) == (True, "Club")
    with pytest.raises(Refused, match="already declared"):
        table.play(declaring.act, None, Verb.MOVE, by=1)


def test_by_house_rule_anyone_declares_at_any_time():
    table = duel(declare_in_any_order=True)
    assert table.awaited == ["Bram", "Ada"]
    table.play(declaring.attack, by=1)
    assert (table["Ada"].fighter.announced, table.awaited) == (True, ["Bram"])


def test_a_tie_goes_to_the_more_agile():
    table = Table(person("Ada"), person("Bram", stats={"Agility": 51})).line_up(["Ada"], ["Bram"])
    table.play(opening.begin, rolls=[5, 5])
    assert table.order == ["Bram", "Ada"]


def tied(bram=None):
    """All three roll 5, and the toss puts them in the order Ada, Bram, Cleo."""
    table = Table(person("Ada"), bram or person("Bram"), person("Cleo")).line_up(["Cleo", "Ada"], ["Bram"])
    table.play(opening.begin, rolls=[5, 5, 5, 10, 30, 20])
    assert table.order == ["Ada", "Bram", "Cleo"]
    return table


def test_killing_someone_with_the_same_initiative_skips_nobody():
    table = tied()
    table.play(declaring.attack, "Cleo", "Bram")
    table.attack("Bram", "Ada", 0, aim=HEAD)
    table.answer("none", 0, MISS)
    assert (table.noted(What.DIES), attackers(table)) == (["Ada"], [("Cleo", "Bram")])
    assert table.awaited == ["Cleo"]
    table.play(declaring.act, "Cleo", Verb.WAIT)
    assert table.awaited == ["Bram"]


def test_a_four_turn_spell_takes_one_roll_a_round_whatever_the_ties():
    table = tied(person("Bram", spells=SAMPLES["Mage"].spells))
    table.play(declaring.cast, "Bram", "Touch of Pain", "Ada")
    for turn in (1, 2, 3):
        table.resolve(HIT)
        assert ([each.turns for each in table.of(Chanted)], table.of(Released)) == ([turn], [])
    table.resolve(HIT, ON_THE_TORSO)
    assert table.of(Released)


def test_the_dead_are_skipped_and_when_all_are_dead_the_fight_ends():
    table = brawl()
    table.play(conditions.set_condition, "Dov", "dead")
    assert table.awaited == ["Bram"]
    with pytest.raises(Refused, match="can't act: dead"):
        table.play(declaring.attack, "Dov", "Ada")
    table.attack("Ada", "Bram", HIT)
    for name in ("Ada", "Cleo", "Bram"):
        table.play(conditions.set_condition, name, "dead")
    assert (table.of(Ended)[0].winner, table.scene.fight) == ("", None)


def test_whoever_drops_loses_their_action_and_an_attack_on_them_goes_to_another_foe():
    table = brawl()
    table.play(declaring.attack, "Bram", "Ada")
    table.play(declaring.attack, "Cleo", "Bram")
    table.attack("Ada", "Bram", 0)
    table.answer("none", 0, ON_THE_TORSO, MISS)
    assert attackers(table) == [("Cleo", "Dov")]


def test_with_no_foe_left_an_attack_is_held():
    table = tied()
    table.play(declaring.attack, "Cleo", "Bram")
    table.attack("Ada", "Bram", 0)
    table.answer("none", 0, ON_THE_TORSO)
    assert (table.noted(What.HOLDS), table.of(Ended)[0].winner) == (["Cleo"], "Party")


def test_names_never_collide_and_a_number_is_never_given_twice():
    table = Table().line_up([], [])
    table.play(lineup.add, "Rogue", 1, "Annabel")
    table.play(lineup.add, "Rogue", 1, "Ann")
    with pytest.raises(Refused, match="Ann is already"):
        table.play(lineup.add, "Rogue", 1, "ann")
    table.play(lineup.add, "Rogue", 3, "Rat")
    table.play(lineup.remove, "rat 2")
    table.play(lineup.add, "Rogue", 1, "Rat")
    assert table.order == ["Annabel", "Ann", "Rat 1", "Rat 3", "Rat 4"]


def test_a_latecomer_rolls_on_arrival_and_acts_from_the_next_round():
    table = Table(*map(person, ["Ada", "Bram", "Cleo"])).fight(["Ada"], ["Bram"])
    table.play(lineup.join, by=3, rolls=[10])
    with pytest.raises(Refused, match="next round"):
        table.play(declaring.attack, by=3)
    table.resolve()
    assert table.awaited == ["Cleo"]


def test_latecomers_who_tie_with_each_other_toss_for_it():
    table = Table(*map(person, ["Ada", "Bram", "Cleo", "Dov"])).fight(["Ada"], ["Bram"])
    table.play(lineup.join, by=3, rolls=[10])
    table.play(lineup.join, by=4, rolls=[10, 1, 2])
    table.resolve()
    assert table.order == ["Ada", "Bram", "Dov", "Cleo"]


def test_someone_woken_after_the_declarations_pays_for_attacking_like_anyone():
    table = brawl()
    table.play(conditions.set_condition, "Dov", "unconscious")
    table.play(declaring.attack, "Ada", "Dov")
    for name in ("Bram", "Cleo"):
        table.play(declaring.act, name, Verb.WAIT)
    table.play(conditions.set_condition, "Dov", "unconscious", clear=True)
    table.attack("Dov", "Ada", HIT)
    table.answer("dodge", 19, MISS)
    assert table.of(Defended)[0].check.terms.rating == 20


def test_the_surprised_lose_the_first_round_and_cannot_defend_in_it():
    table = Table(person("Ada"), person("Bram")).line_up(["Ada"], ["Bram"])
    table.play(opening.begin, "foes", rolls=[1, 2])
    with pytest.raises(Refused, match="surprised"):
        table.play(declaring.attack, "Bram")
    table.attack("Ada", "Bram", HIT, aim=TORSO)
    assert (table.lost("Bram"), table.awaited) == (({TORSO: 2}, 0), ["Bram"])


def test_an_ambush_is_unseen_until_it_is_sprung_on_those_still_alive():
    table = Table(person("Ada"), person("Bram"))
    table.play(lineup.start, ambush=True)
    table.play(lineup.add, "Psi")
    table.play(lineup.bring_party)
    with pytest.raises(Refused, match="no fight"):
        table.play(lineup.join, by=1)
    table.play(conditions.set_condition, "Bram", "dead")
    table.play(opening.begin, rolls=[1, 9])
    assert (table.order, table.noted(What.SURPRISED)) == (["Psi", "Ada"], ["Ada"])


@pytest.mark.parametrize(("verb", "state"), [(Verb.FLEE, "fled"), (Verb.SURRENDER, "surrendered")])
def test_a_fight_ends_when_one_side_is_gone(verb, state):
    table = duel()
    table.play(declaring.act, "Bram", verb)
    table.resolve()
    assert [line.state for line in table.of(Ended)[0].lines] == ["unhurt", state]
    assert table.scene.world.clock == 5


def test_leaving_drops_the_question_that_was_waiting():
    table = brawl()
    table.attack("Ada", "Bram", HIT)
    table.play(lineup.leave, by=3)
    assert (table.scene.here.round, table.lost("Bram")) == (2, ({}, 0))


def test_next_gives_the_default_and_one_press_plays_one_round():
    table = duel()
    table.attack("Ada", "Bram", MISS)
    table.play(pace.advance)  # Bram waits.
    table.play(pace.advance)  # Ada does the same again.
    assert table.question == AwaitResolve()
    table.play(pace.advance, rolls=[MISS])
    assert table.scene.here.round == 3


def test_auto_plays_its_rounds_and_a_fight_that_goes_nowhere_says_so():
    table = duel()
    table.play(pace.auto, 10, rolls=[MISS] * 20)
    assert (table.scene.here.round, len(table.noted(What.STALEMATE))) == (11, 1)


def test_auto_stops_when_a_players_character_is_in_danger():
    table = duel()
    table.play(pace.auto, 10, rolls=[HIT, 60, 0, MISS])  # A failed defence, and 2 of the head's 3 wounds.
    assert (table.scene.here.round, len(table.noted(What.STOPPED))) == (2, 1)


def test_at_the_deadline_defaults_finish_the_round_and_an_idle_timer_pauses():
    table = duel()
    table.play(pace.set_timer, 60)
    table.play(declaring.attack, by=1)
    assert [pace.is_due(table.scene.fight, now) for now in (59, 60)] == [False, True]
    table.play(pace.expire, by=THE_TIMER, rolls=[MISS])
    assert (table.noted(What.AWAY), table.awaited) == (["Bram"], ["Ada"])
    table.play(pace.expire, by=THE_TIMER)
    assert (table.scene.here.round, table.scene.here.deadline) == (2, None)


def test_a_practice_fight_resolves_by_itself_and_leaves_no_mark():
    table = Table(person("Ada"))
    before = table.saved
    table.play(lineup.start, by=1)
    table.play(lineup.join, by=1)
    table.play(lineup.add, "Psi", by=1)
    table.play(opening.begin, by=1, rolls=[1, 9])
    table.play(declaring.act, None, Verb.WAIT, by=1, rolls=[HIT])
    table.answer("none", ON_THE_TORSO, by=1)
    assert table.lost("Ada") == ({TORSO: 3}, 0)
    table.play(pace.end, by=1)
    assert table.saved == before
