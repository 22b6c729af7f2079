from typing import Annotated

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.rules import yamlfile
from bot.rules.errors import Refused
from bot.rules.yamlfields import Entries, Flag, Link, choice, name, several, table, text, whole


class Pet(Entries):
    other_spellings = {"color": "colour"}

    name: Annotated[str, name()]
    legs: Annotated[int, whole(-5, 100)] = 4
    colour: Annotated[str, choice(["Jet Black", "White"])] = "White"
    house_trained: Flag = False
    tricks: Annotated[list[Annotated[str, name(50, ["Roll Over"])]], several(3, unique=True)] = []
    scores: Annotated[dict[str, Annotated[int, whole(0, 9)]], table(name(), 150)] = {}
    notes: Annotated[str, text(40)] = ""
    photo: Link = ""


def pet(more):
    return yamlfile.read(f"name: Rex\n{more}".encode(), Pet)


def refusal(data):
    with pytest.raises(Refused) as caught:
        yamlfile.read(data.encode() if isinstance(data, str) else data, Pet)
    return caught.value


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, line_end):
    saved = ("\ufeff" if "16" in encoding else "") + "name: Zoë 🐕\nnotes: |\n  one\n  two\n".replace("\n", line_end)
    read = yamlfile.read(saved.encode(encoding), Pet)
    assert (read.name, read.notes) == ("Zoë 🐕", "one\ntwo")


@pytest.mark.parametrize("data", ["name: Zoë\n".encode("cp1252"), "name: Rex".encode("utf-16-le"), b"\x89PNG\r\n"])
def test_a_file_that_cannot_be_decoded_is_told_to_be_saved_as_utf_8(data):
    assert "Save it as UTF-8" in refusal(data).message


@pytest.mark.parametrize("typed", ["45", "045", "+45", "45%", "45 %", '"45"', "45.0", "４５", "45  # good"])
def test_numbers_are_read_as_people_type_them(typed):
    assert pet(f"legs: {typed}").legs == 45


def test_a_minus_may_be_a_real_minus_sign():
    assert pet("legs: −2").legs == -2


@pytest.mark.parametrize("typed", ["4.5", "1,000", "1.000", "0x10", "1e1", "4 5", "many", "101", "-6", "9" * 5000])
def test_what_is_not_a_whole_number_in_range_is_refused(typed):
    assert "should be a whole number from -5 to 100" in refusal(f"name: Rex\nlegs: {typed}").block


def test_keys_and_known_names_may_be_in_any_case_or_spacing():
    read = pet("House Trained: YES\nCOLOR: jet-black\ntricks: [roll  over, Beg]")
    assert (read.house_trained, read.colour, read.tricks) == (True, "Jet Black", ["Roll Over", "Beg"])


def test_empty_entries_are_ignored():
    read = pet("legs:\nnotes: ~\nphoto: null\ntricks:\n-\n- Beg\n- ''\nscores:\n  Sit:\nlegs:")
    assert read == pet("tricks: Beg")


def test_words_that_yaml_gives_meanings_stay_text():
    assert pet("scores: {No: 1, null: 2, 010: 3}").scores == {"No": 1, "null": 2, "010": 3}


def test_a_list_may_be_one_line_and_an_item_may_hold_a_colon():
    assert pet("tricks: Beg, Fetch (balls, sticks)").tricks == ["Beg", "Fetch (balls, sticks)"]
    assert pet("tricks:\n- Fetch: Sticks").tricks == ["Fetch: Sticks"]
    assert pet("tricks: none").tricks == []


def test_every_mistake_is_named_at_once_with_its_line_and_path():
    found = refusal("lgs: 4\nTricks:\n-\n- Beg\n- [a]\n- beg\nscores:\n  Sit: 1\n  Sit: 2\n  SIT: 3\n  Stay: ten\n")
    assert found.message == "There are 7 mistakes to fix, so nothing has changed."
    assert found.block.splitlines() == [
        "name: This is missing.",
        "Line 1, lgs: “lgs” isn't known here. Did you mean legs?",
        "Line 5, Tricks > item 3: This needs a single value. Put quotes around text that holds a colon or brackets.",
        "Line 6, Tricks > item 4: This name is already in the list. Remove one, or rename it.",
        "Line 9, scores > Sit: This is given twice. Keep one.",
        "Line 10, scores > SIT: This is given twice. Keep one.",
        "Line 11, scores > Stay: “ten” should be a whole number from 0 to 9.",
    ]


def test_a_long_list_of_mistakes_fits_a_message_and_counts_the_rest():
    found = refusal("name: Rex\nscores:\n" + "".join(f"  {'k' * 150}{n}: {'v' * 500}\n" for n in range(150)))
    *shown, last = found.block.splitlines()
    assert len(found.block) < 1500
    assert last == f"…and {150 - len(shown)} more."


@pytest.mark.parametrize(
    ("data", "words"),
    [
        pytest.param("#" * (yamlfile.LARGEST_FILE + 1), "256 KB", id="large"),
        pytest.param("[" * 200_000, "nested", id="brackets"),
        pytest.param("- " * 100_000, "nested", id="dashes"),
        pytest.param("tricks: [" + "a," * 100_000 + "]", "10,000", id="many"),
        ("name: &a Rex\nnotes: *a", "alias"),
        ("name: !!python/name:print", "tag"),
        ("[a]: b", "short name"),
        ("", "empty"),
        ("# just a comment", "empty"),
        ("Dear diary", "name: value"),
        ("name: Rex\n---\nname: Fido", "second document starts at line 3"),
        ("name: Rex\nscores:\n\tSit: 1", "line 3. Indent with spaces"),
        ("name: Rex\nscores:\n\xa0\xa0Sit: 1", "non-breaking"),
        ("name:\xa0Rex\nlegs: 4", "non-breaking"),
        ("```yaml\nname: Rex\nlegs: x\n```\n", "Line 3, legs"),
        ("name: Rex\nlegs:4\nnotes: x", "line 2. Each entry needs a colon and then a space"),
        ("name: Rex\nnotes: Motto: woof", "line 2. Check the indentation, and put quotes"),
        ('name: "Rex\nlegs: 4\n', "line 1. A quote is never closed"),
        ("name: Rex\ntricks:\n  Beg\n  Sit", "its own line"),
        ("name: Rex\ntricks:\n- Beg\n  - Sit", "dashes lined up"),
        ("{name: Rex, notes: sits, begs}", "text that holds a comma"),
        ("name: Rex\ntricks: a, b, c, d", "at most 3"),
        ("name: Rex\ntricks: Roll Over, roll over.", "already in the list"),
        ("name: Rex\ncolour: White\ncolor: White", "given twice"),
        ("name: Rex\nhouse_trained: mostly", "yes or no"),
    ],
)
def test_a_file_that_cannot_be_read_is_told_why(data, words):
    assert words in str(refusal(data))


@pytest.mark.parametrize(
    "link",
    ["rex.png", "ftp://example.com/a", "http://rex/a.png", "https://example.com/a b", "https://me:pw@example.com/"],
)
def test_a_link_needs_http_and_a_full_domain_name(link):
    assert "should be a link" in refusal(f"name: Rex\nphoto: {link}").block


def test_a_link_may_be_in_the_brackets_that_discord_uses():
    assert pet("photo: <HTTPS://Example.com/Rex.png?a=1&b=2>").photo == "https://example.com/Rex.png?a=1&b=2"


def test_written_yaml_keeps_its_order_and_is_easy_to_read():
    shared = ["No"]
    assert yamlfile.write({"z": "Zoë 🐕", "notes": "a\nb", "x": shared, "y": shared, "a": 50}) == (
        "z: Zoë 🐕\nnotes: |-\n  a\n  b\nx:\n  - 'No'\ny:\n  - 'No'\na: \"50\"\n"
    )


PIECES = ["name", "legs", "tricks", "scores", "notes", "photo", ": ", "\n", "\n  ", "- ", "7", *"[]{},?&*|'\"~é"]


@given(st.lists(st.sampled_from(PIECES), max_size=20))
def test_any_file_is_read_or_plainly_refused(pieces):
    try:
        outcome = pet("".join(pieces)).name
    except Refused as refused:
        outcome = str(refused)
    assert 0 < len(outcome) < 1700
