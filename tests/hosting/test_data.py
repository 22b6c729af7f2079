"""/data export and /data erase."""

import json
from io import BytesIO
from zipfile import ZipFile

from bot.rules.marvel.herofile import read_hero
from bot.rules.newearth.sheetfile import read_sheet
from cogs.privacy import MOST_A_MINUTE
from tests.faults.disk import every_byte, rows, sql
from tests.table.fights import duel, labels, make_party, open_fight, shoot_at_ada, stored, tracker


def unzipped(reply):
    [packed] = reply.files.values()
    with ZipFile(BytesIO(packed)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


async def fill(club):
    """Ada has something of every kind, here and on a second server. The EM has an NPC."""
    await open_fight(club, "Mage", "Rogue", initiative=[10, 8, 1])
    await club.slash(club.em, "character new", template="Psi", name="Villain", npc=True)
    await club.slash(club.ada, "hero new", name="Zephyrine")
    await club.slash(club.ada, "macro save", name="kapow", what="2d6")
    await club.slash(club.ada, "roll", what="1d6 # skulking", secret=True)
    await club.slash(club.bram, "roll", what="1d6 # pilfering", secret=True)
    await club.discord.slash(club.ada, club.discord.dm(club.ada), "roll", what="1d6 # déjà vu")
    await club.discord.submit(club.ada, await club.slash(club.ada, "hero edit"), {"Sheet": "misspelt: ["})
    club.far = club.discord.add_server("Far").add_channel("table")
    for name in ("../Quill", "Quill!"):
        await club.discord.slash(club.ada, club.far, "character new", template="Tech", name=name)


async def erase(club, user, **options):
    return await club.discord.press(user, await club.slash(user, "data erase", **options), "Erase")


async def test_an_export_holds_what_its_reader_may_see_and_nothing_else(club):
    await fill(club)
    reply = await club.discord.slash(club.ada, club.discord.dm(club.ada), "data export")
    files, here, far = unzipped(reply), f"campaign-{club.server.id}", f"campaign-{club.far.server.id}"

    assert reply.private
    assert files[f"{here}/characters/ada.yaml"] in (await club.slash(club.ada, "character export")).files.values()
    assert read_hero(files[f"{here}/heroes/zephyrine.yaml"]).name == "Zephyrine"
    assert [read_sheet(files[f"{far}/characters/{name}.yaml"]).name for name in ("quill", "quill-2")] == [
        "../Quill",
        "Quill!",
    ]
    details, rolls = json.loads(files[f"{here}/details.json"]), json.loads(files["rolls.json"])
    assert "skulking" in details["secret rolls"][0]
    assert details["refused edits"] == [{"sheet": "misspelt: ["}]
    assert rolls == {"saved rolls": {"kapow": "2d6"}, "kept for Roll again": ["1d6 # déjà vu"]}
    assert not [word for word in (b"Villain", b"Thug", b"Bram", b"pilfering") if word in b"".join(files.values())]

    assert "Only the EM" in (await club.slash(club.ada, "data export", campaign=True)).text
    whole = await club.slash(club.em, "data export", campaign=True)
    files = unzipped(whole)
    assert whole.private
    assert set(files) == {
        "characters/ada.yaml", "characters/bram.yaml", "npcs/villain.yaml", "heroes/zephyrine.yaml",
        "details.json", "logs/fight-001.md",
    }  # fmt: skip
    assert b"pilfering" in files["details.json"]
    assert b"misspelt" not in files["details.json"]

    club.discord.world.upload_limit = len(whole.files["campaign.zip"]) - 50
    assert "logs:False" in (await club.slash(club.em, "data export", campaign=True)).text
    assert "logs/fight-001.md" not in unzipped(await club.slash(club.em, "data export", campaign=True, logs=False))


async def test_a_roll_that_is_hidden_from_its_roller_is_not_exported(club):
    await club.slash(club.ada, "roll", what="1d6", secret=True)
    sql(club, """UPDATE notes SET body = CAST('{"text": "A fumble", "blind": true}' AS BLOB)""")

    assert "nothing of yours" in (await club.slash(club.ada, "data export")).text


async def test_exports_are_rationed(club):
    replies = [await club.slash(club.ada, "data export") for _ in range(MOST_A_MINUTE + 1)]

    assert ["a minute" in reply.text for reply in replies] == [False] * MOST_A_MINUTE + [True]


async def test_erasing_asks_first_and_then_leaves_no_byte_of_the_user_on_disk(club):
    await fill(club)
    await club.slash(club.em, "campaign em", user=club.ada)
    await club.discord.slash(club.ada, club.far, "combat start")
    await club.discord.slash(club.ada, club.far, "combat join")
    traces = [str(club.ada.id).encode(), b"Zephyrine", b"kapow", b"skulking", b"misspelt", b"Fire Bolt", b"../Quill"]
    before = stored(club)
    await club.discord.press(club.ada, await club.slash(club.ada, "data erase"), "Cancel")
    assert stored(club) == before
    assert all(trace in every_byte(club) for trace in traces)

    assert "has been erased" in (await erase(club, club.ada)).text

    assert [trace for trace in traces if trace in every_byte(club)] == []
    assert str(club.ada.id) not in str(stored(club))
    assert b"pilfering" in every_byte(club)
    assert "nothing to undo" in (await club.slash(club.em, "undo")).text
    await club.slash(club.bram, "attack", target="Thug")
    assert "Resolve" in labels(tracker(club.channel))
    assert "no fight" in (await club.discord.slash(club.bram, club.far, "combat status")).text


async def test_erasing_in_the_middle_of_a_defence_lets_the_fight_end(club):
    await duel(club)
    question = (await shoot_at_ada(club)).copy()
    await erase(club, club.ada)

    assert "moved on" in (await club.discord.press(club.em, question, "Dodge")).text
    assert "no fight" in (await club.slash(club.em, "combat status")).text


async def test_a_practice_fight_passes_to_another_player(club):
    await make_party(club, "Mage", "Rogue")
    for user, command in ((club.ada, "combat start"), (club.ada, "combat join"), (club.bram, "combat join")):
        await club.slash(user, command)
    await erase(club, club.ada)

    assert "Added" in (await club.slash(club.bram, "combat add", template="Officer")).text


async def test_another_em_takes_over_the_ambush_of_one_who_erased_their_data(club):
    await make_party(club, "Mage")
    await club.slash(club.em, "combat start", ambush=True)
    await club.slash(club.em, "combat add", template="Officer", name="Lurker")
    await erase(club, club.em)

    assert str(club.em.id) not in str(stored(club))
    assert not any("Lurker" in message.text for message in club.channel.seen_by(club.ada))
    await club.slash(club.em, "campaign em", user=club.dov)
    assert "Lurker" in (await club.slash(club.dov, "combat status")).text


async def test_a_manager_erases_this_server_and_no_other(club):
    await fill(club)
    assert "Manage Server" in (await club.slash(club.ada, "data erase", server=True)).text
    question = await club.slash(club.em, "data erase", server=True)
    club.em.manager = False
    assert "Manage Server" in (await club.discord.press(club.em, question, "Erase")).text
    club.em.manager = True

    reply = await club.discord.press(club.em, question, "Erase")

    assert not reply.message.private
    assert [word for word in (b"Villain", b"Thug", b"Zephyrine", b"pilfering") if word in every_byte(club)] == []
    assert rows(club, "journal") == 0
    assert "Quill" in (await club.discord.slash(club.ada, club.far, "character list")).text
    assert "kapow" in (await club.slash(club.ada, "macro list")).text
