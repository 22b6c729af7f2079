"""Small games held in memory, to play many times over."""

from itertools import count

from bot.rules.newearth.actions import characters, lineup
from bot.rules.newearth.campaign import Campaign
from bot.rules.newearth.engine import play
from bot.rules.newearth.scene import Game, Scene

EM, ADA, CHANNEL = 1, 2, 9


def game_of(dice, hero, foe=None):
    """Ada's character, alone or in a fight that has not begun."""
    game = Game(Campaign(ems=[EM]), {}, {}, {}, CHANNEL, count(100))
    play(Scene(game, ADA, dice), characters.keep, hero)
    if foe:
        play(Scene(game, EM, dice), lineup.start)
        play(Scene(game, ADA, dice), lineup.join)
        play(Scene(game, EM, dice), lineup.add, foe)
    return game


def agrees(times, out_of, chance):
    """Within four standard errors."""
    return abs(times / out_of - chance) <= 4 * (chance * (1 - chance) / out_of) ** 0.5
