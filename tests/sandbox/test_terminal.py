import io
import os
import subprocess
import sys

import discord
import pytest
from rich.console import Console

from bot.sandbox.terminal import markdown
from bot.sandbox.terminal.prompt import TableCompleter
from bot.sandbox.terminal.table import Table
from bot.ui.text import block, plain
from tests.sandbox.tiny_bot import TinyBot


@pytest.fixture
def tiny():
    return TinyBot()


@pytest.fixture
async def table(sandbox, tiny):
    table = Table(sandbox, Console(file=io.StringIO(), width=80))
    await sandbox.run(tiny)
    return table


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("/echo 2d6 + 3", ["2d6 + 3"]),
        ("  /ECHO  danger sense  Times: 2\r\n", ["danger sense"] * 2),
        ("/echo times:1 text:Guns: Pistol", ["Guns: Pistol"]),
        ('/echo "three times:3"', ["three times:3"]),
        ("""/echo 5'10" and 6'2" times:2""", ["""5'10" and 6'2\""""] * 2),
    ],
)
async def test_options_go_by_name_or_by_position(table, line, said):
    await table.do(line)

    assert [message.content for message in table.channel(table.seat).messages] == said


async def test_several_required_options_take_a_word_each_and_the_last_takes_the_rest(table):
    await table.do("in #tavern")

    assert "@Bram gets Old map in #table" in await table.do("/shelf give @bram old map channel:#table")
    assert "@Cleo gets Key in #tavern" in await table.do("/shelf give Cleo Key")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("/ecko hi", "Try /echo."),
        ("/shelf", "Try /shelf shout, /shelf give."),
        ("/echo", "needs text"),
        ("/echo hi times:two", "whole number"),
        ("/echo hi secret:maybe", "Choose from: true"),
        ("/echo text:a text:b", "given twice"),
        ("/form now", "no option left for “now”"),
        ("/shelf shout /no/such/file", "/no/such/file: No such file"),
        ("as Adda", "Did you mean Ada?"),
        ("press Join", "no button “Join”"),
        ("7", "Nothing is numbered"),
        ("save", "no file"),
        ("save ~no-such-user/notes.txt", "home folder"),
        ("Ada:", "does not understand"),
        ("hello", "does not understand"),
    ],
)
async def test_a_mistake_is_explained_and_sends_nothing(table, line, complaint):
    assert complaint in await table.do(line)
    assert len(table.mistakes) == 1
    assert not table.world.messages


async def test_a_seat_is_taken_for_good_or_for_one_line(table):
    await table.do("as ada")

    assert "only Bram can see this" in await table.do("Bram: /count secret:yes")
    assert "Ada cannot see that message" in await table.do("1")
    assert "Now at 1" in await table.do("bram: 1")
    assert "only Ada can see this" in await table.do("/echo hi secret:true")


async def test_controls_are_numbered_and_an_edit_shows_what_changed(table):
    assert (await table.do("/count")).splitlines() == [
        "  New Earth",
        "  Counter",
        "  Now at 0",
        "  [1 Add one]  [Locked]",
        "  ▾ Fruit:  2. Pear tree  3. Pear  4. Plum",
        "  ▾ Friend:  pick @NAME",
    ]
    assert "Picked pear and plum" in await table.do("3, 4")
    assert "Picked pear tree and plum" in await table.do("pick pear t, plum")
    assert "Picked " + str(table.seat.id) in await table.do("pick @EM")
    assert "changes only\n  Counter\n  Now at 1\n  [1 Add one]" in await table.do("press add")


async def test_a_form_takes_a_line_for_each_input(table):
    await table.do("/form")
    assert "must be filled in" in await table.do("")
    assert "Motto, now: Onward" in await table.do("Ada")
    await table.do("")
    assert "Ada / Onward / Blue" in await table.do("blue")

    for line in ("/form", "Bram", r"Up\nand on"):
        await table.do(line)
    assert "Bram / Up\n  and on / Red" in await table.do("submit")

    for line in ("/form", "cancel"):
        await table.do(line)
    assert not table.form


async def test_a_file_is_sent_by_path_and_saved_without_overwriting(table, tmp_path):
    (tmp_path / "my notes.txt").write_text("quiet")
    await table.do(f"/shelf shout {tmp_path}/my notes.txt")

    await table.do(f"save {tmp_path}")

    assert (tmp_path / "loud-my notes.txt").read_text() == "QUIET"
    assert "File exists" in await table.do(f"save {tmp_path}/my notes.txt")
    assert (tmp_path / "my notes.txt").read_text() == "quiet"


async def test_a_message_posted_later_appears_by_itself(table, tiny, sandbox):
    embed = discord.Embed(title="Round 2", description="-# time is up").add_field(name="Stun", value="**4**")
    await tiny.get_channel(table.channel(table.seat).id).send(embed=embed)

    assert (
        await sandbox.until(table.screen.console.file.getvalue)
        == "  New Earth\n  ▌ Round 2\n  ▌ time is up\n  ▌ Stun: 4\n"
    )


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("/sh", ["/shelf give ", "/shelf shout "]),
        ("Ada: /echo do", ["dodge", "door"]),
        ("/echo times:2 text:da", ["danger sense"]),
        ("/echo dodge s", ["secret:"]),
        ("/echo dodge secret:", ["true", "false"]),
        ("/shelf give Ada o", ["Old map"]),
        ("/form ", []),
        ("as b", ["Bram"]),
    ],
)
async def test_completion_comes_from_the_commands_and_from_the_bot(table, line, offered):
    assert [completion.text for completion in await TableCompleter(table).complete(line)] == offered


@pytest.mark.parametrize("text", ["**a** _b_ `c` ||d|| ~~e~~", "-# small", "> quote", "- item", "<@1> @here", "a\\b *"])
def test_users_text_is_shown_as_typed(sandbox, text):
    for marked in (plain(text), f"**{plain(text)}**", block(text)):
        assert [line.plain for line in markdown.lines(marked, sandbox.world)] == [text]


def test_markup_becomes_style(sandbox):
    [line] = markdown.lines("- ***a*** __b__ 2 * 3 * 4 snake_case_name", sandbox.world)

    assert line.plain == "• a b 2 * 3 * 4 snake_case_name"
    assert {(line.plain[span.start : span.end], span.style) for span in line.spans if span.style} == {
        ("a", "bold"),
        ("a", "italic"),
        ("b", "underline"),
    }


def test_newearth_try_plays_a_pipe_and_leaves_the_real_database_alone(tmp_path):
    database = tmp_path / "real.db"
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN=wrong\nNEWEARTH_DATABASE={database}\n")

    played = subprocess.run(
        [sys.executable, "-m", "bot", "try", "--no-sample"],
        input="# Ada arrives.\nas Ada\nhelp\nquit\nas Bram\n",
        cwd=tmp_path,
        env=os.environ | {"NEWEARTH_DATABASE": str(database)},
        capture_output=True,
        text=True,
        check=True,
    )

    assert "Ada arrives.\nEM in #table › as Ada\nAda in #table › help\n" in played.stdout
    assert played.stdout.endswith("› quit\n")
    assert [path.name for path in tmp_path.iterdir()] == [".env"]
