"""Playing the present line-up many times over, on copies, by orders and defaults."""

from collections.abc import Callable
from itertools import count

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.rules.chance import Dice
from bot.rules.errors import Refused
from bot.rules.newearth.actions import opening, pace, people
from bot.rules.newearth.campaign import Campaign
from bot.rules.newearth.character import Character
from bot.rules.newearth.engine import play
from bot.rules.newearth.events import Ended
from bot.rules.newearth.fight import Fight
from bot.rules.newearth.scene import Game, Scene

MOST_ROUNDS = 300


class _Setup(Struct):
    campaign: Campaign
    characters: dict[int, Character]
    fight: Fight
    channel: int
    user: int


class Tally(Struct):
    fights: int = 0
    rounds: list[int] = []  # Of those that ended.
    wins: dict[str, int] = {}  # By side; "" is nobody.
    deaths: dict[str, int] = {}  # By name, of those who were alive at the start.

    def add(self, other: Tally) -> None:
        self.fights += other.fights
        self.rounds += other.rounds
        for mine, theirs in ((self.wins, other.wins), (self.deaths, other.deaths)):
            for name, times in theirs.items():
                mine[name] = mine.get(name, 0) + times


def setup(scene: Scene) -> bytes:
    """The line-up as a worker needs it. It fills in an ambush's party, so give it a scene that will not be saved."""
    people.need_runner(scene)
    fight, campaign = scene.here, scene.game.campaign
    opening.reveal(scene)
    if len(scene.sides_standing()) < 2:
        raise Refused("There must be two sides to simulate a fight. Add foes with /combat add.")
    campaign.rules = replace(campaign.rules, confirm_deaths=False)  # Its default would spare everyone.
    fight.story, fight.timer = [], 0
    characters = {key: actor.character for key, actor in scene.fighters.items()}
    return msgspec.msgpack.encode(_Setup(campaign, characters, fight, scene.game.channel, scene.user))


def simulate(packed: bytes, fights: int, dice: Dice, out_of_time: Callable[[], bool]) -> Tally:
    decode, tally = msgspec.msgpack.Decoder(_Setup).decode, Tally()
    while tally.fights < fights and not out_of_time():
        tally.add(_play_out(decode(packed), dice))
    return tally


def _play_out(start: _Setup, dice: Dice) -> Tally:
    game = Game(start.campaign, start.characters, {}, {start.channel: start.fight}, start.channel, count(1))
    scene, played = Scene(game, start.user, dice), max(0, start.fight.round - 1)
    alive = [actor for actor in scene.fighters.values() if not actor.condition.dead]
    scene.tempo.relentless = True
    play(scene, pace.auto, MOST_ROUNDS)
    wins = {actor.side: 0 for actor in alive}
    deaths = {actor.name: int(actor.condition.dead) for actor in alive}
    if isinstance(last := scene.events[-1], Ended):
        return Tally(1, [last.rounds - played], wins | {last.winner: 1}, deaths)
    return Tally(1, [], wins, deaths)
