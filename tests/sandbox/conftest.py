import pytest

from bot.sandbox import Sandbox
from tests.sandbox.tiny_bot import TinyBot


@pytest.fixture
async def sandbox():
    async with Sandbox() as sandbox:
        yield sandbox


@pytest.fixture
def table(sandbox):
    return sandbox.add_server("Friday").add_channel("table")


@pytest.fixture
def ada(sandbox):
    return sandbox.add_user("Ada")


@pytest.fixture
async def tiny(sandbox, table):
    await sandbox.run(bot := TinyBot())
    return bot


@pytest.fixture
def do(sandbox, tiny, ada, table):
    """Have the bot answer a command with this coroutine function. What it raises, the test gets."""

    async def run(script, channel=table, user=ada):
        errors = []

        async def guarded(interaction):
            try:
                await script(interaction)
            except Exception as error:
                errors.append(error)

        tiny.script = guarded
        reply = await sandbox.slash(user, channel, "do")
        if errors:
            raise errors[0]
        return reply

    return run
