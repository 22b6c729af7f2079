import pytest

from bot.rules.errors import Refused
from bot.rules.newearth.actions import conditions, declaring, lineup, pace
from bot.rules.newearth.deeds import Verb
from bot.rules.newearth.events import Rolled, TableRolled, What
from bot.rules.newearth.steps import OfferUpkeep
from tests.newearth.table import CRITICAL, FUMBLE, HIT, KNIFE, MISS, ON_THE_TORSO, TORSO, Table, brawl, duel, person

PSI = person("Ada", powers=("Telepathy", "Psychokinesis"), stats={"Strength": 90})


def outside(power, roll):
    table = Table(PSI)
    table.play(declaring.use_power, None, power, by=1, rolls=[roll])
    return table


def in_a_fight(power, roll):
    table = brawl(PSI)
    table.play(declaring.use_power, "Ada", power)
    table.resolve(roll)
    return table


def powers(table):
    return list(table["Ada"].condition.powers)


@pytest.mark.parametrize(
    ("power", "roll", "kept", "words"),
    [
        ("Telepathy", CRITICAL, True, "no roll"), ("Telepathy", 54, True, "linked"), ("Telepathy", 55, False, ""),
        ("Telepathy", 95, True, "3 metres"),
        ("Psychokinesis", CRITICAL, True, "40 kg at 12 metres"), ("Psychokinesis", 54, True, "20 kg at 3 metres"),
        ("Psychokinesis", 55, False, ""), ("Psychokinesis", 95, False, "falls"),
    ],
)  # fmt: skip
def test_starting_a_power(power, roll, kept, words):
    table = outside(power, roll)
    assert powers(table) == [power] * kept
    assert words in table.of(Rolled)[0].outcome


def test_upkeep_rises_by_2_or_by_4_when_busy_and_stops_at_20():
    table, penalties = outside("Telepathy", HIT), []
    for turn in ["quiet", "quiet", "busy", "quiet", "busy", "busy", "busy", "quiet"]:
        table.answer(turn, HIT, by=1)
        penalties.append(table.checks[0].terms.modifier)
    assert penalties == [2, 4, 8, 10, 14, 18, 20, 20]


@pytest.mark.parametrize("power", ["Telepathy", "Psychokinesis"])
def test_a_critical_excuses_the_next_roll_and_its_rise(power):
    table = outside(power, CRITICAL)
    table.answer("quiet")
    table.answer("quiet", 3)  # 3 + 2 is a critical too.
    table.answer("busy")
    table.answer("quiet", HIT)
    assert table.checks[0].terms.modifier == 4


@pytest.mark.parametrize(("choice", "rolls"), [("quiet", [53]), ("quiet", [FUMBLE]), ("no", [])])
def test_a_power_ends_when_its_upkeep_fails_or_by_default(choice, rolls):
    table = outside("Telepathy", HIT)
    assert (type(table.question), table.choices.default) == (OfferUpkeep, "no")
    table.answer(choice, *rolls)
    assert (powers(table), table.question) == ([], None)


def test_starting_again_resets_the_penalty():
    table = outside("Telepathy", HIT)
    table.answer("busy", HIT)
    table.play(declaring.use_power, "Ada", "Telepathy", rolls=[HIT])
    table.answer("quiet", HIT)
    assert table.checks[0].terms.modifier == 2


def test_two_powers_keep_their_own_counts_and_each_is_busy():
    table = outside("Telepathy", HIT)
    table.answer("quiet", HIT)
    table.play(declaring.use_power, "Ada", "Psychokinesis", rolls=[HIT])
    table.answer("quiet", HIT, HIT)
    assert [check.terms.modifier for check in table.checks] == [6, 4]


def test_in_a_fight_upkeep_is_free_and_rolled_each_round_and_defending_is_not_being_busy():
    table = in_a_fight("Telepathy", HIT)
    table.attack("Bram", "Ada", HIT, HIT)
    assert table.checks[0].terms.modifier == 2
    table.answer("dodge", 39)
    table.attack("Ada", "Bram", HIT, MISS)
    assert [(check.terms.what, check.terms.modifier) for check in table.checks] == [
        ("Psi Studies", 6),
        ("Long Blade", 0),
    ]


def test_getting_up_is_being_busy():
    table = in_a_fight("Telepathy", HIT)
    table.play(conditions.set_condition, "Ada", "prone")
    table.resolve(HIT)
    assert table.checks[0].terms.modifier == 4


@pytest.mark.parametrize(
    ("action", "args"),
    [
        (pace.end, ()), (lineup.leave, ("Ada",)), (declaring.drop_power, ("Ada", "telepathy")),
        (conditions.set_condition, ("Ada", "unconscious")),
    ],
)  # fmt: skip
def test_no_power_lasts_without_its_upkeep(action, args):
    table = in_a_fight("Telepathy", HIT)
    table.play(action, *args)
    assert powers(table) == []


def test_a_fumbled_link_makes_every_foe_3_quicker_from_the_next_round_once():
    table = in_a_fight("Telepathy", FUMBLE)
    assert table.order[0] == "Bram"
    table.resolve(FUMBLE)
    assert [table[name].fighter.initiative for name in ("Ada", "Cleo", "Bram", "Dov")] == [1, 2, 0, 1]


def test_telepathy_links_four_others_at_most():
    with pytest.raises(Refused, match="at most 4"):
        Table(PSI).play(declaring.use_power, "Ada", "Telepathy", "a, b, c, d, e")


def throw(*rolls, **options):
    table = duel(PSI)
    table.play(declaring.use_power, "Ada", "Psychokinesis", "Bram", **options)
    table.resolve(*rolls)
    return table


@pytest.mark.parametrize(
    ("options", "lost", "knives"),
    [({}, ({}, 4), 1), ({"weapon": "Knife"}, ({}, 4), 0), ({"wounds": 3}, ({TORSO: 2}, 4), 1)],
)
def test_a_throw_is_one_psi_roll_at_20_with_a_strength_of_30_and_can_only_be_dodged(options, lost, knives):
    table = throw(34, **options)
    assert (table.checks[0].terms.what, table.checks[0].total) == ("Psi Studies", 54)
    assert table.choices.options == ("dodge", "none")
    table.answer("none", ON_THE_TORSO)
    assert (table.lost("Bram"), table["Ada"].shots(KNIFE)) == (lost, knives)


def test_a_throws_critical_and_fumble_go_to_the_combat_tables():
    assert throw(75, 0).of(TableRolled) == [TableRolled("fumble", 0, 0)]
    table = throw(0)
    table.answer("none", 0, ON_THE_TORSO)
    assert table.noted(What.DIES) == ["Bram"]


def test_only_the_em_says_how_hard_an_object_hits():
    table = duel(PSI)
    table.play(declaring.act, "Bram", Verb.WAIT)
    with pytest.raises(Refused, match="The EM says"):
        table.play(declaring.use_power, None, "Psychokinesis", "Bram", wounds=9, by=1)


def test_a_throw_at_someone_already_down_stays_on_them():
    table = brawl(PSI)
    table.play(conditions.set_condition, "Bram", "unconscious")
    table.play(declaring.use_power, "Ada", "Psychokinesis", "Bram")
    table.resolve(HIT, ON_THE_TORSO)
    assert table.lost("Bram") == ({}, 4)
