"""One action's view of the game: who is acting, the dice, and the events so far."""

from collections.abc import Iterator, MutableMapping
from dataclasses import dataclass

from bot.rules.chance import Dice
from bot.rules.errors import Refused
from bot.rules.newearth import checks
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.campaign import Campaign, World
from bot.rules.newearth.character import Character
from bot.rules.newearth.checks import Check, Terms
from bot.rules.newearth.events import Event, Noted, TableRolled, What
from bot.rules.newearth.fight import Fight
from bot.rules.newearth.steps import Stack, Step
from bot.rules.newearth.tables import Row, Table, table_die
from bot.rules.newearth.tempo import Tempo
from bot.rules.newearth.traits import Reach
from bot.rules.roster import Roster, Rosters

THE_TIMER = -1  # The user, when a deadline acts.
NO_FIGHT = "There is no fight in this channel. Open one with /combat start."


@dataclass
class Game:
    """A campaign as seen from one channel. The rules change it in place."""

    campaign: Campaign
    characters: MutableMapping[int, Character]
    rosters: MutableMapping[int, Roster]
    fights: MutableMapping[int, Fight]  # By channel.
    channel: int
    ids: Iterator[int]
    now: int = 0


class Scene:
    def __init__(self, game: Game, user: int, dice: Dice) -> None:
        self.game, self.user, self.dice = game, user, dice
        self.rules = game.campaign.rules
        self.is_em = user in game.campaign.ems
        self.rosters = Rosters(game.rosters, "character", "/character new")
        self.tempo = Tempo()

        # What the action has come to, for those who store and show it.
        self.events: list[Event] = []
        self.report: list[Event] = []  # The stories of the rounds that it finished.
        self.asking: list[Actor] = []  # Characters outside a fight whose stacks it gave work.
        self.ended: Fight | None = None  # The fight that it finished, or took back the start of.
        self.in_fight = False  # It is part of the fight here, and not just something done in the same channel.
        self.rewound = False  # It is an undo.
        self._recorded = 0  # How many of the events are in the fight's story.

        # Who is here. `seat` keeps these.
        self.fight: Fight | None = None
        self.fighters: dict[int, Actor] = {}
        self.auras: list[Actor] = []  # Fighters whose traits change other people's rolls.
        self._outsiders: dict[int, Actor] = {}
        fight = game.fights.get(game.channel)
        self.seat(fight if fight and (self.is_em or not fight.secret) else None)

    def seat(self, fight: Fight | None) -> None:
        """Call after changing who is in the fight, or their order."""
        practice, known = bool(fight and fight.practice), self.fighters
        self.fight, self.fighters = fight, {}
        self.world = World() if practice else self.game.campaign.world
        for fighter in fight.fighters if fight else []:
            key = fighter.key
            self.fighters[key] = known.get(key) or Actor(key, self.game.characters[key], fighter, practice=practice)
        self.auras = [each for each in self.fighters.values() if each.traits.reaches & {Reach.ALLIES, Reach.OTHERS}]

    def rewind(self, fight: Fight | None) -> None:
        """Forgets everyone, since undo has replaced them. Play stays where it was put back to."""
        self.fighters, self._outsiders, self.rewound = {}, {}, True
        self.seat(fight)

    @property
    def here(self) -> Fight:
        if self.fight is None:
            raise Refused(NO_FIGHT)
        return self.fight

    @property
    def runs_fight(self) -> bool:
        return self.is_em or (self.here.practice and self.user == self.here.starter)

    @property
    def latest_fight(self) -> Fight | None:
        """The fight here, even if this action has ended it."""
        return self.fight or self.ended

    def actor(self, key: int) -> Actor:
        if key in self.fighters:
            return self.fighters[key]
        if key not in self.game.characters:
            raise Refused("That character no longer exists.")
        if key not in self._outsiders:
            self._outsiders[key] = Actor(key, self.game.characters[key], None)
        return self._outsiders[key]

    def outsiders(self) -> list[Actor]:
        """Those outside the fight whom this action has touched."""
        return list(self._outsiders.values())

    def world_of(self, actor: Actor) -> World:
        """A practice fight is in plain light, but those outside it are not."""
        return self.world if actor.fighting else self.game.campaign.world

    def party(self) -> list[Actor]:
        return [self.actor(key) for key in self.rosters.party()]

    def is_free(self, actor: Actor) -> bool:
        """They are in no fight."""
        return actor.character.fight not in self.game.fights

    def is_at_hand(self, actor: Actor) -> bool:
        """They are not tied up in another channel's fight."""
        return actor.fighting or self.is_free(actor)

    def sides_standing(self) -> set[str]:
        return {actor.side for actor in self.fighters.values() if actor.standing}

    def foes(self, actor: Actor) -> list[Actor]:
        return [each for each in self.fighters.values() if each.standing and each.side != actor.side]

    def allies(self, actor: Actor) -> list[Actor]:
        """Those at hand, standing or not. Outside a fight a player's allies are the party."""
        if actor.fighting:
            near = [each for each in self.fighters.values() if each.side == actor.side and not each.fighter.out]
        else:
            near = [] if actor.npc else [each for each in self.party() if self.is_free(each)]
        return [each for each in near if each is not actor and not each.condition.dead]

    def stack_of(self, actor: Actor) -> Stack:
        return self.here.stack if actor.fighting else actor.character.stack

    def stir(self) -> Fight:
        """Makes this action part of the fight, so that play moves on afterwards if it can."""
        fight, self.in_fight = self.here, True
        if fight.timer and self.user != THE_TIMER:
            fight.stirred = True
            if fight.round and not fight.deadline:
                fight.deadline = self.game.now + fight.timer
        for actor in self.fighters.values():
            if actor.fighter.away and actor.character.owner == self.user:
                actor.fighter.away = False
        return fight

    def touch(self, actor: Actor) -> None:
        """Call on changing a character. If they are in the fight, that may be all that it was waiting for."""
        if actor.fighting:
            self.stir()

    def queue(self, actor: Actor, steps: list[Step]) -> None:
        """Sets play going for a character: in the fight, or else on their own stack."""
        self.stack_of(actor).push(steps)
        if actor.fighting:
            self.stir()
        elif steps and actor not in self.asking:
            self.asking.append(actor)

    def check(self, terms: Terms) -> Check:
        return checks.roll(terms, self.rules, self.dice)

    def table[R: Row](self, table: Table[R], modifier: int = 0) -> R:
        die = table_die(self.dice)
        self.events.append(TableRolled(table.name, die, die + modifier))
        return table[die + modifier]

    def note(self, what: What, actor: Actor | None = None, text: str = "", amount: int = 0) -> None:
        self.events.append(Noted(what, actor.who if actor else None, text, amount))

    def record(self, fight: Fight) -> None:
        fight.story += self.events[self._recorded :]
        self._recorded = len(self.events)

    def close_story(self, fight: Fight) -> None:
        self.record(fight)
        self.report += fight.story
        fight.story = []
