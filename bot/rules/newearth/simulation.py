"""Playing the present line-up many times over, on copies, by orders and defaults."""

from collections import Counter
from collections.abc import Callable
from itertools import count

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.rules.chance import Dice
from bot.rules.errors import Refused
from bot.rules.newearth.actions import lineup, pace, people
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
    rounds: list[int] = []
    wins: dict[str, int] = {}  # By side; "" is nobody.
    deaths: dict[str, int] = {}


def setup(scene: Scene) -> bytes:
    """The line-up as a worker needs it. It fills in an ambush's party, so give it a scene that will not be saved."""
    people.need_runner(scene)
    fight, campaign = scene.here, scene.game.campaign
    lineup.reveal(scene)
    if len({actor.side for actor in scene.fighters.values() if actor.standing}) < 2:
        raise Refused("There must be two sides to simulate a fight. Add foes with /combat add.")
    campaign.rules, fight.story, fight.timer = replace(campaign.rules, confirm_deaths=False), [], 0
    characters = {key: actor.character for key, actor in scene.fighters.items()}
    return msgspec.msgpack.encode(_Setup(campaign, characters, fight, scene.game.channel, scene.user))


def simulate(packed: bytes, fights: int, dice: Dice, out_of_time: Callable[[], bool]) -> Tally:
    decode, ids = msgspec.msgpack.Decoder(_Setup).decode, count(1)
    rounds: list[int] = []
    wins, deaths = Counter[str](), Counter[str]()
    while len(rounds) < fights and not out_of_time():
        start = decode(packed)
        game = Game(start.campaign, start.characters, {}, {start.channel: start.fight}, start.channel, ids)
        scene, before = Scene(game, start.user, dice), max(0, start.fight.round - 1)
        scene.relentless, actors = True, list(scene.fighters.values())
        play(scene, pace.auto, MOST_ROUNDS)
        last = scene.events[-1]
        rounds.append(start.fight.round - before)
        wins[last.winner if isinstance(last, Ended) else ""] += 1
        deaths.update({actor.name: int(actor.condition.dead) for actor in actors})
    return Tally(rounds, dict(wins), dict(deaths))
