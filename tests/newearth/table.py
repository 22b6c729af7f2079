"""A table for the rules' tests: scripted dice, and a game that is saved and reloaded after every move."""

from itertools import count

import msgspec

from bot.rules.newearth import engine, questions
from bot.rules.newearth.actions import (
    characters,
    declaring,
    lineup,
    opening,
    pace,
    people,
    rolling,
    rulings,
)
from bot.rules.newearth.campaign import Campaign, HouseRules
from bot.rules.newearth.character import Character
from bot.rules.newearth.deeds import Verb
from bot.rules.newearth.events import Noted
from bot.rules.newearth.fight import FOES, PARTY, Fight
from bot.rules.newearth.scene import Game, Scene
from bot.rules.newearth.sheet import STATS, Damage, Location, Sheet, Weapon, WeaponKind
from bot.rules.newearth.steps import Declaring
from bot.rules.roster import Roster
from bot.ui.newearth.story import tell
from tests.dice import ScriptedDice

EM, CHANNEL = 99, 7
HEAD, ABDOMEN, TORSO, RIGHT_ARM, LEFT_ARM, RIGHT_LEG, LEFT_LEG = Location

# Rolls of d%. Against an attack skill of 50:
CRITICAL, HIT, MISS, FUMBLE = 5, 20, 70, 99
ON_THE_TORSO = 1  # Of the location die.

SWORD = Weapon("Sword", "Long Blade", Damage(wounds=2), WeaponKind.MELEE, structure=4)
CLUB = Weapon("Club", "Blunt", Damage(stun=4), WeaponKind.MELEE, structure=2)
PISTOL = Weapon("Pistol", "Pistols", Damage(wounds=2), WeaponKind.FIRED, structure=1, shots=2)
KNIFE = Weapon("Knife", "Thrown Weapons", Damage(wounds=1), WeaponKind.THROWN, structure=1, shots=1)
SKILLS = (
    dict.fromkeys(["Long Blade", "Blunt", "Pistols", "Thrown Weapons", "Hand to Hand", "First Aid"], 50)
    | dict.fromkeys(["Dodge", "Parry", "Block"], 40)
    | dict.fromkeys(["Magic Studies", "Psi Studies"], 55)
)


def person(name, *traits, weapons=(SWORD, CLUB, PISTOL, KNIFE), stats=None, skills=None, **rest):
    """Every stat is 50, which adjusts no damage and gives 100 stun."""
    stats = dict.fromkeys(STATS, 50) | (stats or {})
    return Sheet(name, stats, SKILLS | (skills or {}), tuple(weapons), traits=traits, **rest)


def factors(check):
    return {factor.source: factor.add for factor in check.terms.factors}


class Saved(msgspec.Struct):
    campaign: Campaign
    characters: dict[int, Character] = {}
    rosters: dict[int, Roster] = {}
    fights: dict[int, Fight] = {}

    def game(self, ids, now=0):
        return Game(self.campaign, self.characters, self.rosters, self.fights, CHANNEL, ids, now)


class Table:
    """The sheets belong to players 1, 2 and so on. The EM makes every move unless it is `by` someone else."""

    def __init__(self, *sheets, **house_rules):
        self.saved = msgspec.json.encode(Saved(Campaign(ems=[EM], rules=HouseRules(**house_rules))))
        self.ids, self.now, self.events = count(100), 0, []
        for player, sheet in enumerate(sheets, 1):
            self.play(characters.keep, sheet, by=player)

    def _open(self, user, dice):
        saved = msgspec.json.decode(self.saved, type=Saved)
        return saved, Scene(saved.game(self.ids, self.now), user, dice)

    def play(self, action, /, *args, by=EM, rolls=(), **options):
        """A refusal passes through and saves nothing. Whatever happens must be fit to word."""
        saved, scene = self._open(by, dice := ScriptedDice(*rolls))
        result = engine.play(scene, action, *args, **options)
        assert not dice.rolls, f"{dice.rolls} were never rolled"
        self.saved, self.events, self.told = msgspec.json.encode(saved), scene.events, tell(scene.events)
        return result

    @property
    def scene(self):
        return self._open(EM, ScriptedDice())[1]

    def __getitem__(self, name):
        return people.named(self.scene, name)

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def noted(self, what):
        """Whom the last move said it of."""
        return [event.who and event.who.name for event in self.of(Noted) if event.what is what]

    @property
    def checks(self):
        return [event.check for event in self.events if getattr(event, "check", None)]

    @property
    def order(self):
        return [actor.name for actor in self.scene.fighters.values()]

    @property
    def awaited(self):
        return [actor.name for actor in pace.awaited(self.scene)]

    def line_up(self, party, foes):
        self.play(lineup.start)
        for side, names in ((PARTY, party), (FOES, foes)):
            for name in names:
                self.play(lineup.join, name, side)
        return self

    def fight(self, party, foes):
        """They roll 1, 2 and so on for initiative, so with like weapons they act in the order named."""
        self.line_up(party, foes).play(opening.begin, rolls=range(1, len(party) + len(foes) + 1))
        return self

    def resolve(self, *rolls):
        """Whoever has not declared waits."""
        while isinstance(self.scene.here.stack.top, Declaring):
            self.play(declaring.act, self.awaited[0], Verb.WAIT)
        self.play(pace.advance, rolls=rolls)

    def attack(self, attacker, target, *rolls, **options):
        self.play(declaring.attack, attacker, target, **options)
        self.resolve(*rolls)

    def strike(self, attacker, target, *rolls, aim=TORSO, **options):
        """A plain hit that the target takes. `rolls` are those that follow it."""
        self.attack(attacker, target, HIT, aim=aim, modifier=-10 if aim else 0, **options)
        self.answer("none", *rolls)

    def _asking(self):
        scene = self.scene
        if scene.fight:
            return 0, scene.fight.stack
        return next(((key, each.stack) for key, each in scene.game.characters.items() if each.stack.steps), (0, None))

    @property
    def question(self):
        return (stack := self._asking()[1]) and stack.top

    @property
    def choices(self):
        return questions.choices(self.scene, self.question)

    def answer(self, choice, *rolls, by=EM):
        character, stack = self._asking()
        self.play(pace.reply, stack.ticket, character, choice, by=by, rolls=rolls)

    def roll(self, name, what, natural=50, against=None):
        return self.play(rolling.roll_named, name, what, against, rolls=[natural])

    def harm(self, name, *rolls, wounds=0, stun=0, at=TORSO):
        self.play(rulings.damage, name, Damage(wounds, stun), at, rolls=rolls)

    def lost(self, name):
        """Wounds by location, and stun."""
        condition = self[name].condition
        return condition.wounds, condition.stun_lost


def duel(ada=None, bram=None, **house_rules):
    """Ada acts first."""
    return Table(ada or person("Ada"), bram or person("Bram"), **house_rules).fight(["Ada"], ["Bram"])


def brawl(ada=None, cleo=None, bram=None, dov=None, **house_rules):
    """Ada and Cleo against Bram and Dov, acting in that order."""
    sheets = ada or person("Ada"), cleo or person("Cleo"), bram or person("Bram"), dov or person("Dov")
    return Table(*sheets, **house_rules).fight(["Ada", "Cleo"], ["Bram", "Dov"])
