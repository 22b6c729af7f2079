"""Every version opens the databases of all earlier ones, mid-fight, and their buttons still work."""

import json
import shutil
from types import SimpleNamespace

import msgspec
import pytest

from bot.client import Bot
from bot.randomness import RandomDice
from bot.rules.marvel.team import Saved
from bot.rules.newearth.campaign import Campaign
from bot.rules.newearth.character import Character
from bot.rules.newearth.events import Event
from bot.rules.newearth.fight import Fight
from bot.rules.newearth.undo import Snapshot
from bot.rules.roster import Roster
from bot.sandbox import Sandbox
from bot.store.files import claim
from bot.store.notes import Note
from bot.store.schema import MIGRATIONS
from cogs.macros import Macros
from tests.faults.buttons import press_old_button
from tests.faults.disk import sql
from tests.formats.make_sample import SAMPLES
from tests.table.fights import labels, tracker

SHAPES = {
    "campaign": Campaign, "character": Character, "roster": Roster, "fight": Fight, "hero": Saved,
    "hero roster": Roster, "macros": Macros, "journal": list[Event], "snapshot": Snapshot, "note": Note,
}  # fmt: skip
EVERYTHING = """SELECT kind, body FROM documents UNION ALL SELECT 'journal', events FROM journal
                UNION ALL SELECT 'snapshot', body FROM snapshots UNION ALL SELECT 'note', body FROM notes"""


@pytest.fixture(params=range(1, len(MIGRATIONS) + 1), ids="format {}".format)
def sample(request, tmp_path):
    """A migrated copy, as if it had been played today."""
    original = SAMPLES / f"format-{request.param}.db"
    copy = SimpleNamespace(database=tmp_path / "games.db", facts=json.loads(original.with_suffix(".json").read_text()))
    shutil.copy(original, copy.database)
    with claim(copy.database):
        for table in ("notes", "snapshots"):
            sql(copy, f"UPDATE {table} SET made = strftime('%s')")
    return copy


def is_within(old, new):
    """Nothing in the old JSON is missing from the new or differs in it."""
    if isinstance(old, dict):
        return all(key in new and is_within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) <= len(new) and all(map(is_within, old, new, strict=False))
    return old == new


def test_every_record_is_read_whole(sample):
    """msgspec passes over a field that it does not know, so a renamed one would be lost in silence."""
    records = sql(sample, EVERYTHING)

    assert {kind for kind, _ in records} == set(SHAPES)
    for kind, body in records:
        again = msgspec.json.encode(msgspec.json.decode(body, type=SHAPES[kind]))
        assert is_within(json.loads(body), json.loads(again)), kind


async def test_play_goes_on_from_where_it_stopped(sample):
    facts = sample.facts
    async with Sandbox() as discord:
        sample.discord, sample.bot = discord, Bot(sample.database, RandomDice(1))
        table = sample.channel = discord.add_server("Club", key=facts["server"]).add_channel(
            "table", key=facts["channel"]
        )
        em, ada, _, cleo = (discord.add_user(name, key=key) for name, key in facts["users"].items())
        await discord.run(sample.bot)
        await discord.settle()

        async def text_of(user, command):
            return (await discord.slash(user, table, command)).text

        def adas_condition():
            return sql(sample, "SELECT json_extract(CAST(body AS TEXT), '$.condition') FROM documents "
                       "WHERE kind = 'character' AND instr(CAST(body AS TEXT), ?)", str(ada.id))  # fmt: skip

        assert "Fire Bolt" in await text_of(ada, "combat status")
        unhurt = adas_condition()
        await press_old_button(sample, ada, facts["take it"])
        assert adas_condition() != unhurt
        assert b"Ada" in (await discord.slash(ada, table, "combat log")).files["fight.md"]

        await text_of(em, "undo")
        assert adas_condition() == unhurt
        await text_of(em, "undo")
        assert "Resolve" in labels(tracker(table))

        assert "lurking" in (await press_old_button(sample, cleo, facts["read"])).text
        assert "Nova" in await text_of(cleo, "hero sheet")
        assert "2d6" in await text_of(cleo, "macro list")
