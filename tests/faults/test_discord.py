"""Discord fails, stalls or drops the line."""

import asyncio

import pytest

from bot.routes import route
from bot.sandbox import TOKEN
from bot.ui.reply import File, Reply, address
from tests.faults.buttons import press_old_button
from tests.faults.disk import rows
from tests.table.fights import duel, labels, shoot_at_ada, stored, tracker


@route("test.bug")
async def bug(call):
    async with call.bot.store.change(call.server) as documents:
        documents.drawer("tally", 1, int)[1] = 1
        raise ZeroDivisionError


@route("test.upload")
async def upload(call, size: int):
    return Reply(files=[File("large.bin", bytes(size))], private=True)


async def test_what_is_asked_while_the_gateway_is_down_is_done_once(club):
    await club.discord.drop_gateway()

    assert "Mage" in (await club.slash(club.ada, "character new", template="Mage")).text
    assert "Mage 2" not in (await club.slash(club.ada, "character list")).text


@pytest.mark.parametrize(("status", "acted"), [(429, False), (500, False), (500, True)])
async def test_a_first_response_that_is_retried_is_shown_once_and_so_is_what_follows(club, status, acted):
    await club.slash(club.ada, "combat start")
    club.discord.fail(status, "callback", acted=acted)

    reply = await club.slash(club.ada, "combat add", template="Mage")

    assert reply.text.count("Added") == 1
    assert "would not take" not in reply.text
    assert tracker(club.channel).text.count("Mage") == 1


async def test_an_expired_interaction_is_not_tried_again_and_its_change_stands(club):
    await club.slash(club.ada, "combat start")
    club.discord.deadline = 0.2
    club.discord.fail(404, "callback")

    lost = await club.slash(club.ada, "combat add", template="Mage")

    club.discord.deadline = 3
    assert [request.status for request in club.discord.requests if lost.token in request.path] == [404]
    assert "Mage" in (await club.slash(club.ada, "combat status")).text


async def test_a_token_that_expires_between_replies_loses_only_the_message(club):
    await club.slash(club.ada, "character new", template="Mage")
    question = await club.slash(club.em, "data erase", server=True)
    club.discord.delay(0.1, "POST /webhooks")
    erasing = asyncio.create_task(club.discord.press(club.em, question, "Erase"))
    await club.discord.until(lambda: club.discord.requests[-1].path.startswith("/webhooks"))
    club.discord.expire_tokens()

    assert (await erasing).text == "Erased."
    assert [request.status for request in club.discord.requests].count(401) == 1
    assert rows(club, "documents") == 0


@pytest.mark.parametrize("status", [400, 403, 413])
async def test_a_reply_that_discord_refuses_is_explained(club, status):
    club.discord.fail(status, "callback")

    reply = await club.slash(club.ada, "character new", template="Mage")

    assert reply.private
    assert "would not take a reply" in reply.text
    assert "Mage" in (await club.slash(club.ada, "character list")).text


@pytest.mark.parametrize("status", [403, 404])
async def test_a_fight_goes_on_when_the_channels_routes_fail(club, status):
    await duel(club)
    club.discord.fail(status, "/channels/", times=100)

    assert any(label.startswith("Dodge") for label in labels(await shoot_at_ada(club)))
    assert status in [request.status for request in club.discord.requests]


async def test_a_press_on_a_message_that_has_just_been_deleted_is_answered_afresh(club):
    question = (await club.slash(club.ada, "data erase")).message
    seen = question.copy()
    question.delete()

    reply = await club.discord.press(club.ada, seen, "Cancel")

    assert (reply.text, reply.private) == ("Nothing was changed.", True)


async def test_simultaneous_presses_act_once(club):
    await duel(club)
    question = (await shoot_at_ada(club)).copy()
    before = rows(club, "journal")

    replies = await asyncio.gather(*(club.discord.press(user, question, "Dodge") for user in [club.ada, club.em] * 3))

    assert sum(reply.private and "moved on" in reply.text for reply in replies) == 5
    assert rows(club, "journal") == before + 1


async def test_a_bug_saves_nothing_and_gives_an_apology_and_a_traceback(club, caplog):
    await club.discord.settle()
    before = stored(club)

    reply = await press_old_button(club, club.ada, "test.bug")

    assert reply.private
    assert reply.text.startswith("Sorry")
    assert "Traceback" in caplog.text
    assert "ZeroDivisionError" in caplog.text
    assert TOKEN not in caplog.text
    assert stored(club) == before


@pytest.mark.parametrize("to", ["gone", "secret", "secret:x", f"secret:{2**63}", f"secret:{'9' * 90}", "join:1:2"])
async def test_a_control_that_this_version_never_made_is_refused(club, to):
    assert "another version" in (await press_old_button(club, club.ada, to)).text


async def test_a_large_file_is_deferred_first_since_its_upload_may_outlast_the_deadline(club):
    small, large = [await press_old_button(club, club.ada, address("test.upload", size)) for size in (1000, 500_000)]

    assert (small.deferred, large.deferred, large.private) == (False, True, True)
    assert len(large.files["large.bin"]) == 500_000


async def test_a_command_that_discord_still_lists_is_explained(club):
    club.bot.tree.remove_command("help")

    assert "Reload Discord" in (await club.slash(club.ada, "help")).text


async def test_a_thread_is_not_placed_in_the_wrong_campaign_while_its_server_is_unknown(club):
    thread = club.server.add_channel("inn", club.server.add_category("West")).add_thread("brawl")
    await club.discord.settle()
    await club.discord.slash(club.em, thread, "campaign new", category=True)
    club.server.start_outage()
    await club.restart()

    assert "Try again" in (await club.discord.slash(club.ada, thread, "character new", template="Mage")).text
