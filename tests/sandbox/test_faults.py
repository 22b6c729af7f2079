import asyncio
import signal
from pathlib import Path

import discord
import pytest

from bot.sandbox import Impossible
from tests.sandbox.tiny_bot import TinyBot

TINY = {"module": "tests.sandbox.tiny_bot", "cwd": Path(__file__).parents[2]}


async def test_a_second_bot_takes_the_first_ones_buttons(sandbox, tiny, ada, table):
    await sandbox.slash(ada, table, "count")
    await sandbox.stop()
    with pytest.raises(Impossible, match="not running"):
        await sandbox.press(ada, table, "Add")
    await sandbox.run(TinyBot())

    assert "at 1" in (await sandbox.press(ada, table, "Add")).text
    assert [request.method for request in sandbox.requests].count("PUT") == 1


async def test_a_bot_that_cannot_start_raises(sandbox):
    class Broken(TinyBot):
        async def setup_hook(self):
            raise OSError("no database")

    with pytest.raises(OSError, match="no database"):
        await sandbox.run(Broken())


async def test_a_spawned_bot_plays_until_it_is_killed(sandbox, ada, table):
    process = await sandbox.spawn(**TINY)
    assert (await sandbox.slash(ada, table, "echo", text="hi", times=2)).text == "hi\nhi"
    sandbox.quiet = 0
    sandbox.delay(0.2, "POST /webhooks")
    assert (await sandbox.slash(ada, table, "echo", text="hi", times=2)).text == "hi"

    process.kill()
    lost = await sandbox.slash(ada, table, "count")

    assert await process.wait() == -signal.SIGKILL
    assert not lost.answered
    assert "connected to Gateway" in process.log


async def test_a_rejected_token_shows_in_the_exit_code_and_the_log(sandbox):
    process = await sandbox.spawn(env={"DISCORD_TOKEN": "wrong"}, **TINY)

    assert process.returncode == 1
    assert "Improper token" in process.log
    assert [(str(request), request.status) for request in sandbox.requests] == [("GET /users/@me", 401)]


async def test_what_happens_while_the_gateway_is_down_arrives_once_it_resumes(sandbox, tiny, ada, table):
    for _ in range(2):
        await sandbox.drop_gateway()
        assert (await sandbox.slash(ada, table, "echo", text="hi", times=2)).text == "hi\nhi"

    assert len(table.messages) == 4


async def test_discord_py_sleeps_through_a_rate_limit(sandbox, tiny, ada, table):
    sandbox.fail(429, "callback", times=2)

    assert (await sandbox.slash(ada, table, "echo", text="hi")).text == "hi"
    assert [request.status for request in sandbox.requests[-3:]] == [429, 429, 200]


async def test_a_response_delayed_past_the_deadline_is_not_the_bots_fault(sandbox, do):
    sandbox.deadline = 0.3
    sandbox.delay(0.35, "callback")

    with pytest.raises(discord.NotFound, match="10062"):
        await do(lambda interaction: interaction.response.send_message("hi"))
    assert not sandbox.problems


@pytest.mark.parametrize(
    ("fault", "code"),
    [
        (lambda sandbox, thread: sandbox.fail(403, "POST /channels"), 50013),
        (lambda sandbox, thread: sandbox.fail(404, "PATCH /channels"), 10008),
        (lambda sandbox, thread: sandbox.expire_tokens(), 50027),
        (lambda sandbox, thread: thread.messages[0].delete(), 10008),
        (lambda sandbox, thread: thread.archive(), 50083),
        (lambda sandbox, thread: thread.parent.delete(), 10003),
        (lambda sandbox, thread: thread.parent.deny("send_messages_in_threads"), 50013),
        (lambda sandbox, thread: thread.parent.deny("view_channel"), 50001),
        (lambda sandbox, thread: thread.server.remove_bot(), 50001),
        (lambda sandbox, thread: thread.server.remove_member(thread.messages[1].viewer), 10007),
    ],
)
async def test_a_fault_gives_discords_error_code(sandbox, do, table, fault, code):
    thread = table.add_thread("fight")

    async def work(interaction):
        await interaction.response.send_message("tracker")
        await interaction.followup.send("secret", ephemeral=True)
        channel, server = interaction.channel, interaction.guild
        fault(sandbox, thread)
        await channel.get_partial_message(thread.messages[0].id).edit(content="edited")
        await channel.send("posted")
        await interaction.followup.send("followed up")
        await server.fetch_member(interaction.user.id)

    with pytest.raises(discord.HTTPException) as raised:
        await do(work, thread)
    assert raised.value.code == code


async def test_the_bot_hears_of_being_removed_and_added_back(sandbox, tiny, table):
    for change, event in [(table.server.remove_bot, "left Friday"), (table.server.add_bot, "joined Friday")]:
        change()
        await sandbox.settle()
        assert tiny.events.pop() == event


async def test_simultaneous_presses_each_get_their_own_reply(sandbox, tiny, ada, table):
    message = (await sandbox.slash(ada, table, "count")).message

    replies = await asyncio.gather(*(sandbox.choose(ada, message, fruit) for fruit in ("Pear", "Plum")))

    assert [reply.text for reply in replies] == ["Picked pear", "Picked plum"]
