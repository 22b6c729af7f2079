import re
from collections import Counter

import pytest
from msgspec.structs import replace

from bot.randomness import RandomDice
from bot.rules.newearth import simulation
from bot.rules.newearth.actions import pace
from bot.rules.newearth.engine import play
from bot.rules.newearth.samples import SAMPLES
from bot.rules.newearth.scene import Scene
from bot.ui.newearth.forecast import forecast, margin
from tests.characters.sheets import appoint, new
from tests.odds.games import EM, game_of


def simulated(hero, foe, fights, out_of_time=lambda: False):
    packed = simulation.setup(Scene(game_of(None, hero, foe), EM, None))
    return simulation.simulate(packed, fights, RandomDice(1), out_of_time)


def test_a_simulation_tallies_the_fights_that_the_same_dice_give_at_the_table():
    hero, foe, dice = SAMPLES["Survivalist"], SAMPLES["Officer"], RandomDice(1)
    wins, deaths, rounds = Counter(), Counter(), []
    for _ in range(60):
        game = game_of(dice, hero, foe)
        while game.fights:
            play(scene := Scene(game, EM, dice), pace.auto, 20)
        ended = scene.events[-1]
        wins[ended.winner] += 1
        deaths.update(line.who.name for line in ended.lines if line.state == "dead")
        rounds.append(ended.rounds)

    tally = simulated(hero, foe, 60)
    assert (Counter(tally.wins), Counter(tally.deaths), tally.rounds) == (wins, deaths, rounds)


def test_a_fight_that_nobody_will_win_is_given_up():
    text = forecast(simulated(SAMPLES["Cleric"], replace(SAMPLES["Cleric"], name="Monk"), 2), 2)

    assert "Undecided after 300 rounds: **100%**" in text
    assert "Likely length" not in text


def test_out_of_time_it_says_that_it_ran_fewer():
    tally = simulated(SAMPLES["Rogue"], SAMPLES["Officer"], 1000, iter([False] * 5 + [True]).__next__)
    assert "5 simulated fights\nTime ran out before the 1,000" in forecast(tally, 1000)


@pytest.mark.parametrize(("times", "out_of", "points"), [(500, 1000, 3.09), (0, 1000, 0.38), (10, 10, 27.75)])
def test_the_margin_is_wilsons(times, out_of, points):
    assert 100 * margin(times, out_of) == pytest.approx(points, abs=0.01)


async def test_only_the_em_is_told_and_an_ambush_stays_as_it_was(club):
    await appoint(club)
    await new(club, club.ada, "Survivalist")
    await club.slash(club.em, "combat start", ambush=True)
    assert "two sides" in (await club.slash(club.em, "combat simulate")).text
    await club.slash(club.em, "combat add", template="Officer", count=2)
    stored = "SELECT * FROM documents"
    before = list(await club.bot.store.query(stored))
    reply = await club.slash(club.em, "combat simulate", fights=51)

    assert reply.private
    assert "51 simulated fights" in reply.text
    assert all(f"- {name}: **" in reply.text for name in ("Survivalist", "Officer 1", "Officer 2"))
    outcomes = re.findall(r"(?:win|standing): \*\*([\d.]+)%", reply.text)
    assert sum(map(float, outcomes)) == pytest.approx(100, abs=0.2)
    assert list(await club.bot.store.query(stored)) == before
    assert "no fight in this channel" in (await club.slash(club.ada, "combat simulate")).text


async def test_a_player_cannot_simulate_a_real_fight(club):
    await appoint(club)
    await club.slash(club.em, "combat start")
    assert "Only the EM" in (await club.slash(club.ada, "combat simulate")).text
