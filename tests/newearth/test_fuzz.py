"""Random fights between random sheets, with moves that are as often wrong as right."""

from collections import Counter
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from bot.rules.errors import Refused
from bot.rules.newearth import engine, events, questions
from bot.rules.newearth.actions import (
    campaigns,
    characters,
    conditions,
    declaring,
    lineup,
    opening,
    pace,
    rolling,
    rulings,
)
from bot.rules.newearth.campaign import Campaign, HouseRules
from bot.rules.newearth.character import Guard
from bot.rules.newearth.deeds import Verb
from bot.rules.newearth.events import Noted, What
from bot.rules.newearth.healing import Activity
from bot.rules.newearth.samples import SAMPLES
from bot.rules.newearth.scene import THE_TIMER, Scene
from bot.rules.newearth.sheet import LIMBS, STATS, Damage, Location, Sheet, Spell, Weapon, WeaponKind
from bot.rules.newearth.steps import AwaitResolve, Declaring, Question
from bot.rules.newearth.traits import CIRCUMSTANCES, TRAITS
from bot.ui.newearth.story import tell
from tests.newearth.table import EM, SKILLS, Saved

PLAYERS = {"Ada": 1, "Bram": 2, "Cleo": 3, "Dov": 4}
SIDES = ["Party", "Foes", "Foes", "Wolves"]
LIVELY_TRAITS = ["Berserk", "Hemophilia", "Low Pain Threshold", "Combat Mind", "Blessed", "Albinism", "Missing Arm"]
SPELLS = (
    *SAMPLES["Mage"].spells,
    Spell("Spark", "5 meters", "2 targets", "2 turns", "1d stun", 1),
    Spell("Pyre", "Self", "Self", "Instant", "2 wounds", 2, per_day=1),
    Spell("Mend", "Touch", "3 targets", "Instant", "Heal 2d stun", 1),
)
DEEDS = (events.Attacked, events.Defended, events.Chanted, events.Released)


class WildDice:
    """Criticals and fumbles come often. Running out is how an endless loop shows."""

    def __init__(self, seed):
        self.random, self.left = Random(seed), 20_000

    def roll(self, low, high):
        self.left -= 1
        assert self.left, "the dice were rolled without end"
        wild = high == 99 and self.random.random() < 0.25
        return self.random.choice([0, 99]) if wild else self.random.randint(low, high)

    def many(self, count, low, high):
        return [self.roll(low, high) for _ in range(count)]


def random_sheet(r, name):
    if r.random() < 0.25:
        return replace(r.choice(list(SAMPLES.values())), name=name)
    weapons = [
        Weapon(
            each, r.choice(list(SKILLS)), Damage(r.choice([0, 0, 1, 4]), r.randrange(12)), r.choice(list(WeaponKind)),
            r.randrange(4), r.randint(-1, 1), r.choice([None, 1, 2]), r.randint(1, 4),
        )
        for each in r.sample(["Axe", "Bow", "Claw"], r.randrange(4))
    ]  # fmt: skip
    return Sheet(
        name,
        {stat: r.choice([0, 5, 50, 50, 80, 120]) for stat in STATS},
        {skill: r.randrange(110) for skill in SKILLS},
        tuple(weapons),
        r.choice([0, 0, 2]),
        (*r.sample(LIVELY_TRAITS, r.randrange(3)), *r.sample(list(TRAITS), 3)),
        tuple(r.sample(SPELLS, r.randrange(4))),
        ("Telepathy", "Psychokinesis")[: r.randrange(3)],
        r.random() < 0.2,
        r.choice([{}, {}, {r.choice(LIMBS): 0}, {r.choice(list(Location)): r.choice([1, 9])}]),
    )


def random_move(r, scene):
    """Who makes it, the action, its arguments and its options."""
    names = [actor.name for actor in scene.fighters.values()] * 3 + list(PLAYERS)
    fight, top = scene.fight, scene.fight and scene.fight.stack.top
    name = r.choice(pace.awaited(scene)).name if isinstance(top, Declaring) and r.random() < 0.7 else r.choice(names)
    sheet = next((actor for actor in scene.fighters.values() if actor.name == name), None) or scene.actor(
        scene.rosters.players()[name]
    )
    other, key = r.choice(names), r.choice([*scene.fighters, 1])
    user = r.choice([EM, EM, EM, EM, PLAYERS.get(name, 1), r.randint(1, 4)])

    def maybe(*options):
        return r.choice([None, r.choice(options)])

    def flip():
        return r.random() < 0.25

    waiting = [(0, fight.stack)] if fight else []
    waiting += [(each, character.stack) for each, character in scene.game.characters.items()]
    for who, stack in waiting:
        if isinstance(stack.top, Question) and r.random() < 0.7:
            choice = r.choice([*questions.choices(scene, stack.top).options, "parry"])
            return user, pace.reply, (stack.ticket, who, choice), {}
    harm, where, weapons = Damage(r.choice([0, 1, 3, 15]), r.choice([0, 4, 30])), maybe(*Location), list(sheet.weapons)
    begun = bool(fight and fight.round)
    moves = [
        (
            14,
            declaring.attack,
            (name, other, maybe(*weapons), where),
            {"second_weapon": maybe(None, *weapons), "rear": flip()},
        ),
        (6, declaring.cast, (name, r.choice([*sheet.spells, "Flight"]), maybe(other), r.choice([0, 0, 25])), {}),
        (3, declaring.use_power, (name, r.choice(["Telepathy", "Psychokinesis"]), maybe(other)), {}),
        (1, declaring.drop_power, (name, "Telepathy"), {}),
        (4, declaring.act, (name, r.choice(list(Verb)), maybe(other), maybe(*weapons)), {}),
        (1, declaring.strike_at, (key,), {}),
        (1, declaring.same_again, (), {}),
        (1, characters.set_orders, (name, maybe(*Guard)), {"repeat": maybe(True, False)}),
        (30 if isinstance(top, AwaitResolve) else 8, pace.advance, (), {}),
        (2, pace.auto, (r.randint(1, 8),), {}),
        (1, pace.set_timer, (r.choice([0, 60]),), {}),
        (8 * bool(fight and fight.deadline), pace.expire, (), {}),
        (0.5, pace.end, (), {}),
        (1 if fight else 25, lineup.start, (), {"practice": flip(), "ambush": flip()}),
        (1 if begun else 30, lineup.join, (r.choice(list(PLAYERS)), r.choice(SIDES)), {}),
        (1 if begun else 8, lineup.add, (random_sheet(r, "Rat"), r.randint(1, 2), None, r.choice(SIDES)), {}),
        (0.5 if begun else 3, opening.begin, (maybe(*SIDES),), {}),
        (0.5, lineup.leave, (name,), {}),
        (0.5, lineup.remove, (name,), {}),
        (2, rulings.damage, (name, harm, where), {}),
        (3, rulings.heal, (name, harm, where), {"revive": flip(), "restore": flip()}),
        (3, conditions.set_condition, (name, r.choice(conditions.CONDITIONS), r.choice([0, 0, 7])), {"clear": flip()}),
        (1, rulings.set_scene, (maybe(True), maybe(0, 15), maybe(True), None), {"new": flip()}),
        (1, rulings.pass_time, (r.choice([60, 7200, 10**6]), r.choice(list(Activity))), {}),
        (1, rulings.rest, (name, r.randint(1, 24), r.choice(list(Activity))), {}),
        (1, rolling.roll_named, (name, r.choice([*sheet.traits.prompts, "Reaction"]), maybe(*CIRCUMSTANCES)), {}),
        (2, characters.rewrite, (name, random_sheet(r, name)), {}),
        (1, campaigns.set_house_rules, (), {r.choice(HouseRules.__struct_fields__): not flip()}),
    ]
    _, action, args, options = r.choices(moves, [move[0] for move in moves])[0]
    return THE_TIMER if action is pace.expire else user, action, args, options


def check_pools(scene):
    for key in scene.game.characters:
        condition = scene.actor(key).condition
        counts = [condition.wounds, condition.grave, condition.spent, condition.chipped, condition.reloading]
        assert min(condition.stun_lost, condition.bleeding, *(n for each in counts for n in each.values())) >= 0
        assert 0 <= condition.overflow < 5
        assert 0 <= condition.banked < 10
        assert all(effect.seconds is None or effect.seconds > 0 for effect in condition.effects)
        assert all(0 <= upkeep.penalty <= 20 for upkeep in condition.powers.values())
        assert (scene.game.characters[key].fight is not None) == (key in scene.fighters)


def check_the_dead_lie_still(dead, happened):
    for event in happened:
        if isinstance(event, Noted) and event.what is What.DIES:
            dead.add(event.who.name)
        elif isinstance(event, Noted) and event.what in (What.REVIVED, What.RESTORED):
            dead.discard(event.who.name)
        elif isinstance(event, DEEDS):
            assert event.who.name not in dead


def check_play_can_go_on(scene):
    stacks = [character.stack for character in scene.game.characters.values() if character.stack.steps]
    if (fight := scene.fight) and (fight.round or fight.stack.steps):
        stacks.append(fight.stack)
        assert fight.stack.steps
    for stack in stacks:
        if isinstance(stack.top, Declaring):
            assert stack.top.waiting
            assert set(stack.top.waiting) <= set(scene.fighters)
            assert len(stack.steps) == 1
        elif isinstance(stack.top, Question):
            open_to = questions.choices(scene, stack.top)
            assert open_to.default in open_to.options
        else:
            assert stack.steps == [AwaitResolve()]


class Session:
    """Plays each move twice: on a game that is reloaded every time, and on one that never leaves memory."""

    def __init__(self, seed):
        self.random, self.moves, self.seen = Random(seed), 0, Counter()
        rules = HouseRules(*(self.random.random() < 0.4 for _ in HouseRules.__struct_fields__))
        self.kept = Saved(Campaign(ems=[EM], rules=rules))
        self.saved = msgspec.json.encode(self.kept)
        for name, player in PLAYERS.items():
            self.move(player, characters.keep, (random_sheet(self.random, name),), {})

    def load(self):
        return msgspec.json.decode(self.saved, type=Saved)

    def scene(self, saved, user=EM):
        ids = iter(range(self.moves * 1000, self.moves * 1000 + 1000))  # Each round takes one, so they too run out.
        return Scene(saved.game(ids, self.moves), user, WildDice(self.dice_seed))

    def move(self, user, action, args, options):
        self.moves, self.dice_seed = self.moves + 1, self.random.random()
        scene = self.scene(loaded := self.load(), user)
        dead = {actor.name for actor in scene.fighters.values() if actor.condition.dead}
        try:
            engine.play(scene, action, *args, **options)
        except Refused:
            self.seen[Refused] += 1
            return False
        engine.play(twin := self.scene(self.kept, user), action, *args, **options)
        self.saved = msgspec.json.encode(loaded)
        assert (self.load(), twin.events) == (self.kept, scene.events)

        self.seen.update(event.what if isinstance(event, Noted) else type(event) for event in scene.events)
        assert bool(tell(scene.events)) == bool(scene.events)
        check_the_dead_lie_still(dead if scene.in_fight else set(), scene.events)
        check_pools(after := self.scene(self.load()))
        check_play_can_go_on(after)
        return True

    def play(self, moves):
        for _ in range(moves):
            self.move(*random_move(self.random, self.scene(self.load())))
        if self.load().fights:
            assert self.move(EM, pace.end, (), {})
        if self.load().fights:
            assert self.move(EM, pace.advance, (), {})  # Someone was bleeding.
        assert not self.load().fights
        assert not any(character.copy for character in self.load().characters.values())
        return self.seen


@pytest.mark.parametrize("first_seed", [0, 100])
def test_random_play_breaks_no_rule_and_reloading_changes_nothing(first_seed):
    seen = sum((Session(seed).play(150) for seed in range(first_seed, first_seed + 8)), Counter())

    # The moves must reach the rules, or the checks prove nothing.
    for reached in (Refused, *DEEDS, events.Ended, events.Healed, What.DIES, What.BERSERK, What.BLEEDS, What.LEAVES):
        assert seen[reached], reached
