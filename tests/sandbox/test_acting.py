import asyncio

import discord
import pytest

from bot.sandbox import File, Impossible

pytestmark = pytest.mark.usefixtures("tiny")


async def test_a_command_returns_once_its_follow_ups_are_in(sandbox, ada, table):
    reply = await sandbox.slash(ada, table, "echo", text="hi", times=3)

    assert reply.text == "hi\nhi\nhi"
    assert reply.messages == table.messages
    assert not reply.private


async def test_a_command_waits_neither_for_other_handlers_nor_for_tasks_left_running(sandbox, do, ada, table):
    release = asyncio.Event()
    timers = []

    async def slow(interaction):
        timers.append(asyncio.create_task(asyncio.Event().wait()))
        await interaction.response.defer()
        await release.wait()
        await interaction.edit_original_response(content="at last")

    waiting = asyncio.create_task(do(slow))
    await sandbox.until(lambda: table.messages)
    assert (await sandbox.slash(ada, table, "echo", text="quick")).text == "quick"
    assert not waiting.done()
    release.set()

    assert (await waiting).text == "at last"
    assert timers[0].cancel()


async def test_a_private_message_shows_only_to_its_user(sandbox, ada, table):
    bram = sandbox.add_user("Bram")
    reply = await sandbox.slash(ada, table, "count", secret=True)

    assert reply.private
    assert (table.seen_by(ada), table.seen_by(bram)) == ([reply.message], [])
    with pytest.raises(Impossible, match="private"):
        await sandbox.press(bram, reply.message, "Add")
    assert "at 1" in (await sandbox.press(ada, reply.message, "Add")).text


async def test_users_channels_and_choices_reach_a_subcommand(sandbox, ada, table):
    other = table.server.add_channel("other")
    reply = await sandbox.slash(ada, table, "shelf give", user=ada, thing="old map", channel=other)

    assert reply.text == f"{ada.mention} gets Old map in <#{other.id}>"


async def test_files_go_both_ways(sandbox, ada, table):
    reply = await sandbox.slash(ada, table, "shelf shout", file=File("née.txt", b"quiet"))

    assert reply.files == {"loud-née.txt": b"QUIET"}


async def test_autocomplete_sees_the_other_options(sandbox, ada, table):
    reply = await sandbox.autocomplete(ada, table, "echo", "text", "do", times=2)

    assert reply.choices == {"DodgeDodge": "dodge", "DoorDoor": "door"}


@pytest.mark.parametrize(
    ("command", "options", "complaint"),
    [
        ("shelf", {}, "no command /shelf"),
        ("echo", {}, "needs text"),
        ("echo", {"text": "a", "loud": True}, "no option called loud"),
        ("echo", {"text": "a", "times": 4}, "at most 3"),
        ("echo", {"text": "a", "times": "2"}, "takes an integer"),
        ("echo", {"text": "a" * 6001}, "1 to 6000"),
    ],
)
async def test_the_app_does_not_send_a_command_that_is_filled_in_wrongly(
    sandbox, ada, table, command, options, complaint
):
    with pytest.raises(Impossible, match=complaint):
        await sandbox.slash(ada, table, command, **options)


async def test_a_dm_offers_only_the_commands_that_allow_it(sandbox, ada):
    assert (await sandbox.slash(ada, sandbox.dm(ada), "echo", text="hi")).messages == sandbox.dm(ada).messages
    with pytest.raises(Impossible, match="not offered in a DM"):
        await sandbox.slash(ada, sandbox.dm(ada), "shelf give", user=ada, thing="Key")


async def test_a_message_follows_edits_while_a_copy_presses_the_old_button(sandbox, ada, table):
    first = await sandbox.slash(ada, table, "count")
    stale = first.message.copy()
    await sandbox.press(ada, first, "add")
    await sandbox.press(ada, table, "add:1")
    assert first.message.text.endswith("2")
    assert first.text.endswith("0")

    await sandbox.press(ada, stale, "Add one")

    assert first.message.text.endswith("1")
    with pytest.raises(Impossible, match="disabled"):
        await sandbox.press(ada, table, "Locked")


async def test_menus_take_labels_or_users(sandbox, ada, table):
    message = (await sandbox.slash(ada, table, "count")).message

    assert (await sandbox.choose(ada, message, "Pear", "Pl")).text == "Picked pear and plum"
    assert (await sandbox.choose(ada, message, ada)).text == f"Picked {ada.id}"
    with pytest.raises(Impossible, match="1 to 2, not 3"):
        await sandbox.choose(ada, message, "Pear", "Plum", "Pear t")


async def test_a_form_keeps_the_defaults_that_are_not_changed(sandbox, ada, table):
    shown = await sandbox.slash(ada, table, "form")
    with pytest.raises(Impossible, match="“Name” must be filled in"):
        await sandbox.submit(ada, shown, {"Side": "Blue"})

    assert (await sandbox.submit(ada, shown, {"Name": "Ada"})).text == "Ada / Onward / Red"


async def test_an_interaction_carries_permissions_and_the_channels_parent(sandbox, do, table):
    category = table.server.add_category("Games")
    forum = table.server.add_forum("posts", category)
    post = forum.add_thread("Session one")
    forum.deny("attach_files")

    async def describe(interaction):
        facts = interaction.channel.parent_id, interaction.channel.category_id
        may = interaction.permissions.manage_guild, interaction.app_permissions.attach_files
        await interaction.response.send_message(str(facts + may))

    assert (await do(describe, post)).text == str((forum.id, category.id, False, False))
    assert (await do(describe, post, sandbox.add_user("EM", manager=True))).text.endswith("True, False)")


async def test_pings_follow_allowed_mentions_and_the_routes_default(do, ada, table):
    text = f"@everyone {ada.mention} <@&5>"

    async def shout(interaction):
        await interaction.response.send_message(text)
        await interaction.channel.send(text)
        await interaction.followup.send(text, allowed_mentions=discord.AllowedMentions.none())
        only_ada = discord.AllowedMentions(everyone=False, roles=False, users=[discord.Object(ada.id)])
        await interaction.channel.send(f"{text} <@6>", allowed_mentions=only_ada)
        await interaction.channel.send(embed=discord.Embed(description=text))

    await do(shout)

    assert [message.pings for message in table.messages] == [{ada}, {"@everyone", ada, "<@&5>"}, set(), {ada}, set()]


async def test_a_secret_follow_up_after_public_thinking_is_public(do):
    async def leak(interaction):
        await interaction.response.defer()
        await interaction.followup.send("secret", ephemeral=True)

    reply = await do(leak)

    assert [(message.text, message.private) for message in reply.messages] == [("secret", False)]


async def test_a_deleted_placeholder_is_no_part_of_the_reply(do, table):
    async def replace(interaction):
        await interaction.response.defer(ephemeral=True)
        await interaction.edit_original_response(content="Done")
        await interaction.followup.send("Result")
        await interaction.delete_original_response()

    assert (await do(replace)).text == "Result"
    assert [message.deleted for message in table.messages] == [True, False]
