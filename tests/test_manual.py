"""The manual is true: its examples play, its links lead somewhere and its commands exist."""

import asyncio
import logging
from contextlib import chdir

import pytest

from bot.ui.newearth import reference
from bot.ui.newearth.entries import entries
from tests.manual import ROOT
from tests.manual.examples import Mismatch, play
from tests.manual.generated import pages, synced_commands
from tests.manual.reading import broken_links, table_lines, unknown_commands

PAGES = {str(page.relative_to(ROOT)): page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
TEXTS = {name: page.read_text("utf-8") for name, page in PAGES.items()}
OPEN_A_FORM = ["Ada: /character new Mage", "Ada: /character edit", "Ada: press Name"]


@pytest.fixture(scope="module")
def commands():
    return asyncio.run(synced_commands())


def test_the_generated_pages_are_up_to_date(commands):
    stale = [name for name, text in pages(commands).items() if TEXTS.get(name) != text]
    assert not stale, f"Out of date: {', '.join(stale)}. Run `make docs`."


@pytest.mark.parametrize("name", [name for name, text in TEXTS.items() if table_lines(text)])
async def test_a_pages_examples_play_as_printed(name, tmp_path, caplog):
    with chdir(tmp_path):  # An example may save a file.
        await play(TEXTS[name])
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]


@pytest.mark.parametrize("name", PAGES)
def test_a_pages_links_resolve(name):
    assert broken_links(PAGES[name]) == []


@pytest.mark.parametrize("name", PAGES)
def test_a_page_mentions_only_real_commands(name, commands):
    assert unknown_commands(TEXTS[name], commands) == []


async def test_help_mentions_only_real_commands(club, commands):
    text = (await club.slash(club.ada, "help")).text
    assert "`/roll" in text
    assert unknown_commands(text, commands) == []


def test_the_rules_mention_only_real_commands(commands):
    shown = [reference.index(), *map(reference.page, entries().values())]
    assert unknown_commands("\n\n".join(page.text for page in shown), commands) == []


def block(*lines):
    return "\n".join(["```table", *lines, "```", ""])


async def test_an_example_carries_on_from_block_to_block_whatever_its_spacing():
    await play(
        block("Ada: /rules dodge", "Get out of   the way. … as melee.", "", "Against a hit:")
        + "Some prose.\n```text\nAda: not played\n```\n"
        + block("Ada: press Defending", "When an attack on you succeeds")
    )


async def test_an_example_can_fill_in_a_form_and_read_an_embed():
    await play(block(*OPEN_A_FORM, "Ada: Vex", "Ada: submit", "Ada: /sheet", "Vex", "Stun 90 of 90"))


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        (["Ada: /rules dodge", "Stand very still"], "line 3: “Stand very still” is not in"),
        (["Ada: /rules dodge", "Against a hit", "Get out of the way"], "line 4"),
        (["Ada: /rules parry", "melee weapon takes +3"], "line 3"),
        (["Ada: /rules dodge", "Get out of the way", "Ada: /rules block", "Free attacks"], "line 5"),
        (["Ada: press Nothing"], "line 2: the table could not play"),
        (OPEN_A_FORM, "form still open"),
    ],
    ids=["never printed", "out of order", "half a number", "printed by an earlier line", "unplayable", "unfinished"],
)
async def test_a_wrong_example_fails_and_names_its_line(lines, complaint):
    with pytest.raises(Mismatch, match=complaint):
        await play(block(*lines))


def test_a_link_to_a_missing_file_or_heading_is_found(tmp_path):
    (tmp_path / "other.md").write_text("## The `/roll` command\n")
    page = tmp_path / "page.md"
    sound = "[a](other.md#the-roll-command) [b](#top) [c](https://example.com)"
    page.write_text(f"# Top\n{sound} [d](gone.md) [e](other.md#gone) ![f](f.png)")
    assert broken_links(page) == ["gone.md", "other.md#gone", "f.png"]


def test_a_mention_of_a_missing_command_or_option_is_found(commands):
    real = ["/roll", "/roll dodge against:fear", "/combat", "/combat add Officer count:3", "/var/lib/newearth"]
    unreal = ["/rol", "/combat dance", "/roll dodge loudly:yes"]
    assert unknown_commands(" ".join(f"`{each}`" for each in real + unreal), commands) == unreal
