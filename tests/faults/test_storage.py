"""The database stalls, fills up or is damaged."""

import asyncio
import time

import pytest

from tests.faults.disk import locked, offline, rows, sql
from tests.table.fights import duel, labels, make_party, stored, tracker

DAMAGE = [b'{"own', b"\xff\xfe\x00", b"[]", b""]


async def damage(club, kind, holding="", body=b'{"own'):
    where = "kind = ? AND instr(CAST(body AS TEXT), ?)"
    assert sql(club, f"SELECT count(*) FROM documents WHERE {where}", kind, holding) == [(1,)]
    await offline(club, f"UPDATE documents SET body = ? WHERE {where}", body, kind, holding)


def is_plain_error(reply):
    return reply.private and "damaged" in reply.text and "bug" not in reply.text


async def repair(club, user):
    return await club.discord.press(user, await club.slash(user, "data repair"), "Clear them")


async def test_when_storage_stalls_everything_is_acknowledged_in_time_and_done_once(club):
    await duel(club)
    question = await club.slash(club.dov, "data erase")
    unread = club.discord.add_server("Unread").add_channel("table")
    await club.discord.settle()
    await club.bot.store._reader.create_function("nap", 1, time.sleep)  # No lock stalls a read, but a slow disk does.
    with locked(club):
        reading = asyncio.create_task(club.bot.store.query("SELECT nap(3.05)"))
        waiting = asyncio.gather(
            club.slash(club.ada, "attack", target="Thug"),
            club.slash(club.bram, "roll", what="3d6", secret=True),
            club.slash(club.bram, "macro save", name="zap", what="2d6"),
            club.slash(club.cleo, "combat end"),
            club.discord.press(club.cleo, tracker(club.channel), "More"),
            club.discord.autocomplete(club.em, unread, "sheet", "character"),
            club.discord.press(club.dov, question, "Erase my data"),
        )
        assert not (await club.slash(club.cleo, "roll", what="2d6")).deferred
        await reading
    attack, secret, saved, refused, *others = await waiting

    assert all(reply.latency < 3 for reply in (attack, secret, saved, refused, *others))
    assert all(reply.deferred for reply in (attack, secret, saved, refused))
    assert (saved.private, refused.private, secret.message.private) == (True, True, False)
    assert "zap" in saved.text
    assert [(message.private, "3d6" in message.text) for message in secret.messages] == [(True, True), (False, False)]
    assert "Resolve" in labels(tracker(club.channel))
    assert rows(club, "notes") == 1


async def test_a_database_that_stays_locked_changes_nothing_and_says_so(club):
    await club.bot.store.execute("PRAGMA busy_timeout = 20")
    with locked(club):
        assert "Nothing was changed" in (await club.slash(club.ada, "character new", template="Mage")).text

    assert "Mage 2" not in (await club.slash(club.ada, "character new", template="Mage")).text


async def test_a_full_disk_changes_nothing_and_play_resumes_once_there_is_room(club):
    await duel(club)
    await club.bot.store.execute("PRAGMA max_page_count = 1")  # SQLite rounds it up to the present size.
    before = stored(club)

    reply = await club.slash(club.em, "combat add", template="Mage", count=20)

    assert reply.private
    assert "disk is full" in reply.text
    assert stored(club) == before
    assert "Mage" not in (await club.slash(club.ada, "combat status")).text
    await club.bot.store.execute("PRAGMA max_page_count = 1000000")
    assert "Mage 1" in (await club.slash(club.em, "combat add", template="Mage", count=20)).text


@pytest.mark.parametrize("body", DAMAGE)
async def test_the_em_can_end_a_damaged_fight(club, body):
    await duel(club)
    await damage(club, "fight", body=body)

    assert is_plain_error(await club.slash(club.ada, "attack", target="Thug"))
    assert is_plain_error(await club.slash(club.ada, "combat end"))
    elsewhere = club.server.add_channel("tavern")
    assert not (await club.discord.slash(club.bram, elsewhere, "combat start")).private
    assert "cleared" in (await club.slash(club.em, "combat end")).text
    assert not (await club.slash(club.ada, "roll", what="dodge")).private
    assert sql(club, "SELECT count(*) FROM documents WHERE kind = 'character'") == [(1,)]


async def test_the_em_can_end_a_fight_with_a_damaged_character_and_a_manager_can_clear_that(club):
    await duel(club)
    await damage(club, "character", '"Ada"')

    assert is_plain_error(await club.slash(club.em, "combat next"))
    assert "cleared" in (await club.slash(club.em, "combat end")).text
    assert "Bram" in (await club.slash(club.bram, "character new", template="Mage", name="Bram")).text
    assert not (await club.slash(club.bram, "roll", what="dodge")).private
    assert is_plain_error(await club.slash(club.ada, "sheet"))

    assert "Manage Server" in (await club.slash(club.ada, "data repair")).text
    assert "Character (1)" in (await repair(club, club.em)).text
    assert "no character" in (await club.slash(club.ada, "sheet")).text
    assert "Nothing is damaged" in (await club.slash(club.em, "data repair")).text


@pytest.mark.parametrize(
    ("kind", "holding", "command", "afterwards"),
    [
        ("roster", '"Ada"', "sheet", "Ada"),
        ("hero", "Nova", "hero sheet", "no hero"),
        ("hero roster", "Nova", "hero sheet", "Nova"),
        ("macros", "zap", "macro list", "no saved rolls"),
    ],
)
async def test_a_damaged_document_stops_only_its_owner_until_it_is_cleared(club, kind, holding, command, afterwards):
    await make_party(club, "Mage", "Rogue")
    await club.slash(club.ada, "hero new", name="Nova")
    await club.slash(club.ada, "macro save", name="zap", what="2d6")
    await damage(club, kind, holding)

    assert is_plain_error(await club.slash(club.ada, command))
    assert "Cleo" in (await club.slash(club.cleo, "character new", template="Psi", name="Cleo")).text
    assert "Flare" in (await club.slash(club.cleo, "hero new", name="Flare")).text
    assert not (await club.slash(club.bram, "roll", what="dodge")).private

    await repair(club, club.ada if kind == "macros" else club.em)
    assert afterwards in (await club.slash(club.ada, command)).text


async def test_a_damaged_campaign_is_cleared_without_losing_its_characters(club):
    await make_party(club, "Mage")
    await damage(club, "campaign")

    assert is_plain_error(await club.slash(club.ada, "sheet"))
    assert not (await club.slash(club.ada, "roll", what="2d6")).private
    await repair(club, club.em)
    assert "Fire Bolt" in str((await club.slash(club.ada, "character export")).files)


async def test_a_damaged_roll_log_or_undo_history_leaves_the_fight_playable(club):
    await duel(club)
    secret = await club.slash(club.ada, "roll", what="2d6", secret=True)
    for table, column in (("notes", "body"), ("journal", "events"), ("snapshots", "body")):
        sql(club, f"UPDATE {table} SET {column} = x'ff'")

    assert is_plain_error(await club.discord.press(club.ada, secret, "Read"))
    assert is_plain_error(await club.slash(club.ada, "combat log"))
    assert is_plain_error(await club.slash(club.em, "undo"))
    await club.slash(club.ada, "attack", target="Thug")
    assert "Resolve" in labels(tracker(club.channel))
