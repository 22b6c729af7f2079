import asyncio
import io
from contextlib import suppress

import discord
import pytest
from discord import Embed, SelectOption, app_commands, ui

from bot.sandbox import Sandbox
from tests.sandbox.tiny_bot import Form, TinyBot


def view(*items):
    made = ui.View()
    for item in items:
        made.add_item(item)
    return {"content": "x", "view": made}


def menu(*values):
    return view(ui.Select(options=[SelectOption(label="x", value=value) for value in values]))


def with_fields(count, size=1):
    return {"embed": Embed.from_dict({"fields": [{"name": "x", "value": "x" * size}] * count})}


# Each builds a message that is `over` past a limit.
LIMITS = {
    "content": lambda over: {"content": "x" * (2000 + over)},
    "embeds.0.title": lambda over: {"embed": Embed(title="x" * (256 + over))},
    "embeds.0.description": lambda over: {"embed": Embed(description="x" * (4096 + over))},
    "embeds.0.footer.text": lambda over: {"embed": Embed().set_footer(text="x" * (2048 + over))},
    "embeds.0.fields:": lambda over: with_fields(25 + over),
    "embeds.0.fields.0.value": lambda over: with_fields(1, 1024 + over),
    "size of 6000": lambda over: {"embeds": [Embed(description="x" * size) for size in (3000, 3000 + over)]},
    "0.label": lambda over: view(ui.Button(label="x" * (80 + over))),
    "0.custom_id": lambda over: view(ui.Button(label="x", custom_id="x" * (100 + over))),
    "custom id cannot be duplicated": lambda over: view(*(ui.Button(label="x", custom_id=str(n)) for n in (1, over))),
    "options: Must be between 1 and 25": lambda over: menu(*map(str, range(25 + over))),
    "value cannot be duplicated": lambda over: menu("1", str(over)),
    "empty message": lambda over: {"content": " " if over else "x"},
    "too large": lambda over: {"file": discord.File(io.BytesIO(bytes(10 * 2**20 + over)), "big")},
}


@pytest.mark.parametrize("complaint", LIMITS)
async def test_a_message_may_reach_a_limit_but_not_pass_it(sandbox, do, table, complaint):
    async def send(interaction):
        await interaction.response.send_message(**LIMITS[complaint](0))
        await interaction.followup.send(**LIMITS[complaint](1))

    with pytest.raises(discord.HTTPException):
        await do(send)

    assert len(table.messages) == 1
    assert complaint in sandbox.problems.pop()


async def test_a_second_response_is_refused(sandbox, do):
    async def twice(interaction):
        await asyncio.gather(interaction.response.send_message("one"), interaction.response.send_message("two"))

    with pytest.raises(discord.HTTPException, match="40060"):
        await do(twice)
    assert "already been acknowledged" in sandbox.problems.pop()


async def test_a_late_response_finds_the_interaction_gone(sandbox, do):
    sandbox.deadline = 0.02

    async def late(interaction):
        await sandbox.until(lambda: sandbox.problems)
        await interaction.response.send_message("late")

    with pytest.raises(discord.NotFound, match="10062"):
        await do(late)
    assert sandbox.problems.pop() == "Ada's /do got no response within 0.02 s."


async def test_a_private_message_cannot_be_edited_through_the_channel(sandbox, do):
    async def edit(interaction):
        sent = await interaction.response.send_message("secret", ephemeral=True)
        await interaction.channel.get_partial_message(sent.message_id).edit(content="changed")

    with pytest.raises(discord.NotFound, match="10008"):
        await do(edit)
    assert "only through its interaction's token" in sandbox.problems.pop()


async def test_a_form_cannot_answer_a_form(sandbox, do, ada):
    class Endless(Form):
        async def on_submit(self, interaction):
            with suppress(discord.HTTPException):
                await interaction.response.send_modal(Form())
            await interaction.response.send_message("Enough")

    shown = await do(lambda interaction: interaction.response.send_modal(Endless()))

    assert (await sandbox.submit(ada, shown, {"Name": "Ada"})).text == "Enough"
    assert "modal cannot answer" in sandbox.problems.pop()


async def test_a_command_with_too_many_choices_is_not_synced(sandbox, tiny):
    @tiny.tree.command(description="Too many.")
    @app_commands.choices(number=[app_commands.Choice(name=str(n), value=n) for n in range(26)])
    async def many(interaction, number: int): ...

    with pytest.raises(app_commands.CommandSyncFailure):
        await tiny.tree.sync()
    assert "many.number.choices: Must be 25 or fewer" in sandbox.problems.pop()


async def play(sandbox, script):
    async with sandbox:
        await sandbox.run(bot := TinyBot())
        bot.script = script
        ada = sandbox.add_user("Ada")
        return await sandbox.slash(ada, sandbox.dm(ada), "do")


async def test_leaving_raises_if_an_interaction_was_left_thinking():
    with pytest.raises(AssertionError, match="Ada's /do was left thinking"):
        await play(Sandbox(), lambda interaction: interaction.response.defer())


async def test_limits_can_be_switched_off():
    reply = await play(Sandbox(strict=False), lambda interaction: interaction.response.send_message("x" * 2001))

    assert len(reply.text) == 2001
