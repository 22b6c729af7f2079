"""The manual's table of limits gives the code's numbers."""

import re
from pathlib import Path

from bot import responder, workers
from bot.rules import names, roster, yamlfile
from bot.rules.dice import notation, odds
from bot.rules.marvel import herofile
from bot.rules.newearth import effects, fight, sheetfile, simulation
from bot.rules.newearth.actions import campaigns, declaring, lineup
from bot.store import database, retention, schema
from cogs import exports, macros, privacy
from cogs import simulation as simulating
from cogs.campaigns import MOST_CAMPAIGNS
from cogs.odds import DICE_SECONDS

ROWS = [
    [MOST_CAMPAIGNS],
    [campaigns.MOST_EMS],
    [roster.MOST_EACH],
    [roster.MOST_NPCS],
    [macros.MOST_MACROS],
    [fight.MOST_FIGHTERS, lineup.MOST_SIDES],
    [effects.MOST_EFFECTS],
    [names.LONGEST_NAME],
    [declaring.LONGEST_DESCRIPTION],
    [yamlfile.LARGEST_FILE // 1024],
    [sheetfile.MOST_SKILLS, sheetfile.MOST_WEAPONS, sheetfile.MOST_TRAITS, sheetfile.MOST_SPELLS,
     sheetfile.MOST_POWERS, sheetfile.LONGEST_NOTES],
    [herofile.MOST_POWERS, herofile.MOST_TALENTS, herofile.MOST_CONTACTS, herofile.LONGEST_NOTES],
    [notation.MOST_CHARACTERS, notation.MOST_DICE, notation.MOST_SIDES, notation.MOST_REPEATS],
    [odds.MOST_DICE, DICE_SECONDS],
    [simulating.MOST_FIGHTS, simulation.MOST_ROUNDS, simulating.SECONDS],
    [workers.MOST_A_MINUTE, workers.MOST_WAITING],
    [privacy.MOST_A_MINUTE],
    [exports.MOST_LOG_BYTES // 2**20],
    [schema.UNDO_DEPTH, retention.UNDO_DAYS],
    [schema.MOST_NOTES, retention.NOTE_DAYS],
    [database.LOCKED_SECONDS, database.QUEUED_SECONDS],
    [responder.SENDING_SECONDS],
]  # fmt: skip


def test_each_stated_limit_is_the_one_in_the_code():
    section = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text("utf-8").partition("## Limits")[2]
    limits = re.findall(r"^\|.*\|(.*)\|$", section, re.MULTILINE)[2:]

    assert [[int(number) for number in re.findall(r"\d+", limit.replace(",", ""))] for limit in limits] == ROWS
