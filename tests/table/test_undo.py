import sqlite3
from contextlib import closing

from tests.table.fights import duel, make_party, open_fight, shoot_at_ada, stored, tracker


async def test_undoing_a_fatal_hit_restores_the_wounds_the_shots_the_turn_and_the_spell(club):
    await open_fight(club, "Mage", "Officer", initiative=[10, 5, 1])
    await club.slash(club.ada, "orders", defence="none")
    await club.slash(club.ada, "cast", spell="Fire Bolt", target="Thug")
    await club.slash(club.bram, "attack")
    club.dice.rolls += [70, 70, 20]
    await club.slash(club.em, "combat next")
    await club.slash(club.em, "attack", character="Thug", target="Ada", weapon="Light Autopistol")
    await club.slash(club.bram, "attack")
    before = [(await club.slash(player, "sheet")).text for player in (club.ada, club.bram)]
    order = tracker(club.channel).embeds[-1]

    club.dice.rolls += [0, 0, 1, 70]  # A critical, instant death, the torso; Bram fires and misses.
    assert "**Ada** **dies**" in (await club.slash(club.em, "combat next")).text
    reply = await club.slash(club.em, "undo")

    assert "playing round 2" in reply.text
    assert tracker(club.channel).embeds[-1] == order
    assert "casts Fire Bolt on Thug (1/8)" in order["description"]
    assert [(await club.slash(player, "sheet")).text for player in (club.ada, club.bram)] == before
    assert "taken back" in (await club.slash(club.ada, "combat log")).files["fight.md"].decode()


async def test_a_question_brought_back_by_undo_ignores_its_old_buttons(club):
    await duel(club)
    old = (await shoot_at_ada(club)).copy()
    await club.discord.press(club.ada, old, "Take it")
    await club.slash(club.em, "undo")

    assert (await club.discord.press(club.ada, old, "Take it")).private
    assert "Ada tries no defence" in (await club.discord.press(club.ada, tracker(club.channel), "Take it")).text


async def test_undo_goes_fifty_deep_and_no_more_is_kept(club):
    await make_party(club, "Officer")
    for _ in range(55):
        await club.slash(club.em, "em damage", character="Ada", stun=1)
    with closing(sqlite3.connect(club.database)) as database:
        assert database.execute("SELECT count(*) FROM snapshots").fetchone() == (50,)

    for _ in range(50):
        await club.slash(club.em, "undo")

    assert "nothing to undo" in (await club.slash(club.em, "undo")).text
    assert "stun 145/150" in (await club.slash(club.ada, "campaign info")).text


async def test_undo_brings_back_an_ended_fight_with_its_npcs(club):
    await duel(club)
    await club.slash(club.em, "combat end")
    await club.restart()

    await club.slash(club.em, "undo")

    assert "attacks Thug" in (await club.discord.choose(club.ada, tracker(club.channel), "Thug")).text


async def test_undo_reveals_no_private_declaration(club):
    await open_fight(club, "Diplomat", "Officer", initiative=[10, 5, 1])
    await club.slash(club.bram, "act", action="something else", text="betray Ada")

    await club.slash(club.em, "undo")

    assert not any("betray" in message.text for message in club.channel.seen_by(club.em))
    assert "ready" not in tracker(club.channel).text


async def test_undo_refuses_where_a_character_has_since_changed_elsewhere(club):
    await make_party(club, "Officer")
    await club.slash(club.em, "em damage", character="Ada", stun=9)
    await club.discord.slash(club.ada, club.server.add_channel("inn"), "rest", hours=1)
    before = stored(club)

    assert "Ada has since changed" in (await club.slash(club.em, "undo")).text
    assert stored(club) == before


async def test_undo_leaves_orders_alone_and_turns_back_the_clock(club):
    await make_party(club, "Officer")
    await club.slash(club.em, "em time", days=2)
    await club.slash(club.ada, "orders", defence="dodge")

    await club.slash(club.em, "undo")

    assert "day 1" in (await club.slash(club.ada, "campaign info")).text
    assert "**dodge**" in (await club.slash(club.ada, "orders")).text


async def test_whoever_runs_a_practice_fight_can_undo_within_it_and_no_further(club):
    await make_party(club, "Officer")
    await club.slash(club.em, "em damage", character="Ada", stun=9)
    await club.slash(club.ada, "combat start")
    await club.slash(club.ada, "combat add", template="Mage")

    assert (await club.slash(club.bram, "undo")).private
    await club.slash(club.ada, "undo")

    assert "Mage" not in tracker(club.channel).text
    assert "Only this campaign's EM" in (await club.slash(club.ada, "undo")).text
