from collections import Counter

import pytest
from msgspec.structs import replace

from bot.randomness import RandomDice
from bot.rules.newearth import odds
from bot.rules.newearth.actions import declaring, rolling
from bot.rules.newearth.campaign import HouseRules
from bot.rules.newearth.character import Guard, Orders
from bot.rules.newearth.checks import Grade, passing
from bot.rules.newearth.engine import play
from bot.rules.newearth.events import Attacked, Chanted, Hurt, Released
from bot.rules.newearth.samples import BLANK, SAMPLES
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import Damage, Location, Weapon, WeaponKind
from bot.rules.newearth.steps import Attack
from bot.rules.newearth.traits import Tag
from tests.dice import ScriptedDice
from tests.odds.games import ADA, EM, agrees, game_of

SWORD = Weapon("Sword", "Long Blade", Damage(wounds=1), WeaponKind.MELEE, 2)


def alone(sheet, dice=None):
    scene = Scene(game_of(dice, sheet), ADA, dice)
    return scene, scene.party()[0]


@pytest.mark.parametrize(("name", "chance"), [("Fire Bolt", 0.678), ("Touch of Pain", 0.822), ("Magic Shield", 0.559)])
def test_the_mages_spells_go_off_as_often_as_the_rulings_say(name, chance):
    scene, mage = alone(SAMPLES["Mage"])
    assert odds.spell_odds(scene, mage, mage.spells[name]).finished == pytest.approx(chance, abs=0.0005)


def test_a_head_shot_at_skill_30_hits_1_and_fumbles_47():
    scene, actor = alone(replace(BLANK, skills={"Long Blade": 30}))
    (head,) = odds.weapon_odds(scene, actor, None, Attack(actor.key, 0, SWORD), [Location.HEAD]).aims
    assert (passing(head.grades), head.grades[Grade.FUMBLE]) == (0.01, 0.47)


@pytest.mark.parametrize("rules", [HouseRules(), HouseRules(equal_succeeds=True, natural_criticals=True)])
@pytest.mark.parametrize(("what", "against"), [("dodge+15", None), ("Intuition-5", Tag.FEAR), ("Whip", None)])
def test_a_checks_odds_count_what_play_makes_of_every_face(rules, what, against):
    game = game_of(None, SAMPLES["Survivalist"])
    game.campaign.rules = rules
    rolls = (play(Scene(game, ADA, ScriptedDice(face)), rolling.roll_named, None, what, against) for face in range(100))
    faces = Counter(check.grade for check in rolls)

    scene = Scene(game, ADA, ScriptedDice())
    actor = scene.party()[0]
    exact = odds.roll_odds(scene, actor, rolling.request_for(actor, what), against)
    assert exact.grades == {grade: faces[grade] / 100 for grade in Grade}


def test_a_spells_odds_agree_with_a_long_run_of_casting():
    dice, casts, seen = RandomDice(1), 4000, Counter()
    for _ in range(casts):
        scene, _ = alone(SAMPLES["Mage"], dice)
        play(scene, declaring.cast, None, "Touch of Pain", modifier=10)
        grades = [event.check.grade for event in scene.events if isinstance(event, Chanted)]
        if grades[-1] is Grade.FUMBLE:
            seen["halved"] += any(isinstance(event, Released) for event in scene.events)
        else:
            seen.update(finished=1, clean=Grade.FAILURE not in grades, boost=grades[-1] is Grade.CRITICAL)
            seen["turns"] += len(grades)

    scene, mage = alone(SAMPLES["Mage"])
    exact = odds.spell_odds(scene, mage, mage.spells["Touch of Pain"], 10)
    for outcome in ("finished", "clean", "boost", "halved"):
        assert agrees(seen[outcome], casts, getattr(exact, outcome)), outcome
    assert seen["turns"] / seen["finished"] == pytest.approx(exact.turns, abs=0.03)


@pytest.mark.parametrize(("aim", "guard"), [(None, Guard.BEST), (Location.LEFT_ARM, Guard.PARRY), (None, Guard.BLOCK)])
def test_a_weapons_odds_agree_with_a_long_run_of_attacks(aim, guard):
    hero = replace(BLANK, name="Ann", skills={"Long Blade": 70}, weapons=(SWORD,))
    foe = replace(hero, name="Foe", skills={"Dodge": 60, "Parry": 45, "Block": 50})
    dice, attacks, seen = RandomDice(2), 2500, Counter()

    def face_off():
        scene = Scene(game_of(dice, hero, foe), EM, dice)
        ann, target = scene.fighters.values()
        target.character.orders = Orders(guard)
        return scene, ann, target, Attack(ann.key, target.key, SWORD, aim)

    for _ in range(attacks):
        scene, ann, _, attack = face_off()
        play(scene, Scene.queue, ann, [attack])
        seen[next(event.check.grade for event in scene.events if isinstance(event, Attacked))] += 1
        seen["landed"] += any(isinstance(event, Hurt) and event.who.name == "Foe" for event in scene.events)

    (exact,) = odds.weapon_odds(*face_off(), [aim]).aims
    assert all(agrees(seen[grade], attacks, exact.grades[grade]) for grade in Grade)
    assert agrees(seen["landed"], attacks, exact.past_defence)
