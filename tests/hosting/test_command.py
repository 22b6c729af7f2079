"""Starting, stopping and backing up, through the `newearth` command itself."""

import asyncio
import sqlite3
import stat
from contextlib import closing
from types import SimpleNamespace

import pytest

from bot.sandbox import TOKEN, Sandbox
from bot.store.files import Unusable, claim
from bot.store.schema import MIGRATIONS
from tests.faults.disk import locked


@pytest.fixture
async def discord():
    async with Sandbox(quiet=0) as sandbox:
        yield sandbox


async def refusal(discord, **spawning):
    """The last thing that the command says before it fails."""
    process = await discord.spawn(**spawning)
    assert await process.wait() == 1
    assert "Traceback" not in process.log
    assert "only.token" not in process.log
    return process.log.splitlines()[-1]


def query(path, statement):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(statement).fetchall()


@pytest.mark.parametrize(
    ("token", "said"), [(None, "is not set"), (f"Bot {TOKEN}", "Paste only the token"), (f"{TOKEN}x", "rejected")]
)
async def test_a_bad_token_is_explained_and_never_shown(discord, token, said):
    assert said in await refusal(discord, env={"DISCORD_TOKEN": token})


async def test_an_unusable_path_is_explained(discord, tmp_path):
    (tmp_path / "file").touch()

    assert "Set NEWEARTH_DATABASE" in await refusal(discord, env={"NEWEARTH_DATABASE": tmp_path / "file" / "games.db"})


async def test_a_path_in_an_unknown_users_home_is_explained(discord):
    assert "home folder" in await refusal(discord, env={"NEWEARTH_DATABASE": "~no-such-user/games.db"})


async def test_a_windows_path_whose_backslashes_were_read_as_escapes_is_refused(discord, tmp_path):
    (tmp_path / ".env").write_text(r'NEWEARTH_DATABASE="C:\bots\newearth.db"')

    assert "without quotes" in await refusal(discord, cwd=tmp_path, env={"NEWEARTH_DATABASE": None})


async def test_a_newer_database_is_refused_untouched(discord, tmp_path):
    with claim(path := tmp_path / "games.db", [*MIGRATIONS, "CREATE TABLE novelties (x)"]):
        before = path.read_bytes()

    assert "newer version" in await refusal(discord, env={"NEWEARTH_DATABASE": path})
    assert path.read_bytes() == before


async def test_a_running_bot_is_backed_up_shuts_out_a_second_and_finishes_its_work_on_sigterm(discord, tmp_path):
    table, ada = discord.add_server("Club").add_channel("table"), discord.add_user("Ada")
    path, copy = tmp_path / "games.db", tmp_path / "my copy?.db"
    # As Notepad saves it.
    (tmp_path / ".env").write_bytes(f"\ufeffDISCORD_TOKEN = {TOKEN} \r\nNEWEARTH_DATABASE=games.db\r\n".encode())
    from_the_file = {"cwd": tmp_path, "env": {"DISCORD_TOKEN": None, "NEWEARTH_DATABASE": None}}
    bot = await discord.spawn(**from_the_file)
    await discord.slash(ada, table, "character new", template="Mage")

    async with Sandbox() as second:
        assert "Another bot process" in await refusal(second, **from_the_file)
        assert await (await second.spawn(args=["backup", copy.name], **from_the_file)).wait() == 0
        assert "already exists" in await refusal(second, args=["backup", copy.name], **from_the_file)
    assert query(copy, "SELECT * FROM documents") == query(path, "SELECT * FROM documents") != []
    assert {stat.S_IMODE(file.stat().st_mode) for file in (path, copy, tmp_path / "games.db-wal")} == {0o600}
    with claim(copy):
        assert query(copy, "PRAGMA user_version") == [(len(MIGRATIONS),)]

    with locked(SimpleNamespace(database=path)):
        under_way = asyncio.create_task(discord.slash(ada, table, "character new", template="Rogue"))
        await discord.slash(ada, table, "help")
        await discord.slash(ada, table, "help")
        bot.terminate()
        while "restarting" not in (await discord.slash(ada, table, "help")).text:
            pass
    reply = await under_way

    assert await bot.wait() == 0
    assert "Rogue" in reply.text
    assert "Rogue" in str(query(path, "SELECT body FROM documents"))
    assert not [word for word in (TOKEN, "Traceback", "ERROR") if word in bot.log]


async def test_sigterm_during_a_start_exits_cleanly(discord):
    discord.delay(30, "GET .*/commands")
    starting = asyncio.create_task(discord.spawn())
    await discord.until(lambda: any("/commands" in request.path for request in discord.requests), 30)
    await discord.stop()
    bot = await starting

    assert (bot.returncode, "Traceback" in bot.log) == (0, False)


async def test_a_token_that_is_reset_under_a_running_bot_is_explained(discord):
    bot = await discord.spawn()
    await discord.drop_gateway(4004)

    assert await bot.wait() == 1
    assert "rejected DISCORD_TOKEN" in bot.log
    assert "Traceback" not in bot.log


async def test_a_backup_of_nothing_leaves_no_file(discord, tmp_path):
    assert "There is no database" in await refusal(discord, args=["backup", str(tmp_path / "copy.db")])
    assert not (tmp_path / "copy.db").exists()


def test_a_migration_is_backed_up_first_and_undone_if_it_fails(tmp_path):
    with claim(path := tmp_path / "games.db"):
        pass
    with pytest.raises(Unusable), claim(path, [*MIGRATIONS, "DROP TABLE notes; DROP TABLE absent"]):
        pass
    assert query(path, "SELECT * FROM notes") == []

    with claim(path, [*MIGRATIONS, "DROP TABLE notes"]):
        assert query(path, "PRAGMA user_version") == [(len(MIGRATIONS) + 1,)]
    assert query(tmp_path / f"games.db.format-{len(MIGRATIONS)}.backup", "SELECT * FROM notes") == []


def test_other_files_are_refused_untouched(tmp_path):
    query(foreign := tmp_path / "mail.db", "CREATE TABLE letters (x)")
    (text := tmp_path / "notes.txt").write_text("Milk, eggs and a d20. " * 20)

    for path, said in ((foreign, "another program's"), (text, "not a database")):
        before = path.read_bytes()
        with pytest.raises(Unusable, match=said), claim(path):
            pass
        assert path.read_bytes() == before
