import re
from collections import Counter
from statistics import median

import pytest

from bot.sandbox import Sandbox
from tests.club import open_club
from tests.table.fights import PARTY, labels, open_fight, take_turn, tracker, trackers


def rounds_played(channel):
    return int(re.search(r"🏁 .* in round (\d+)", channel.messages[-1].text)[1])


async def test_a_fight_survives_a_kill_while_a_defence_is_pending(tmp_path):
    async with Sandbox() as discord:
        channel = discord.add_server("Club").add_channel("table")
        users = em, ada, bram = discord.add_user("EM", manager=True), discord.add_user("Ada"), discord.add_user("Bram")
        settings = {"NEWEARTH_DATABASE": str(tmp_path / "games.db")}
        process = await discord.spawn(env=settings)
        await discord.slash(em, channel, "campaign em", user=em)
        await discord.slash(em, channel, "combat start")
        for player, sample in ((ada, "Officer"), (bram, "Rogue")):
            await discord.choose(player, await discord.press(player, tracker(channel), "Join"), sample)
        # These dice are real, so the foe is one who all but always hits, and does little harm.
        await discord.slash(em, channel, "combat quick", name="Imp", attack=150, damage="1 stun", stun=900, count=4)
        await discord.press(em, tracker(channel), "Begin")
        for live in trackers(channel):
            if any(label.startswith("Take it") for label in labels(live)):
                break
            await take_turn(discord, channel, users)
        pending = tracker(channel).copy()
        hit = pending.embeds[0]["description"].splitlines()[-1]

        process.kill()
        await process.wait()
        await discord.spawn(env=settings)
        defender = next(user for user in users if f"<@{user.id}>" in pending.content)
        reply = await discord.press(defender, pending, "Take it")

        assert re.search(rf"{re.escape(hit)}\n-# \w+ tries no defence\n(🎲.*\n)?🩸", reply.text)
        for _ in trackers(channel):
            await discord.slash(em, channel, "combat auto", rounds=100)
        assert "🏁" in channel.messages[-1].text


@pytest.mark.parametrize("seed", range(3))
async def test_a_round_costs_each_player_one_press_and_the_em_one(tmp_path, seed):
    async with open_club(tmp_path / "games.db", seed) as club:
        await open_fight(club, *PARTY, count=5)
        before, presses, interactions = len(club.channel.messages), Counter(), len(club.discord.requests)
        for _ in trackers(club.channel):
            presses[await take_turn(club.discord, club.channel, [club.em, *club.players])] += 1

        rounds, new = rounds_played(club.channel), club.channel.messages[before:]
        callbacks = [line for line in club.discord.requests[interactions:] if "/callback" in str(line)]
        assert len(callbacks) == presses.total(), "no press was refused and had to be made again"
        assert all(presses[player, "declare"] <= rounds for player in club.players)
        assert presses[club.em, "resolve"] <= rounds
        assert sum(not message.private for message in new) / rounds <= 8
        assert sum("### Round" in message.text for message in club.channel.messages if not message.deleted) == rounds


async def test_on_standing_orders_auto_finishes_in_a_median_of_twelve_presses(tmp_path):
    counts = []
    for seed in range(9):
        async with open_club(tmp_path / f"{seed}.db", seed) as club:
            await open_fight(club, *PARTY, count=5)
            for player in club.players:
                await club.slash(player, "orders", defence="best odds", repeat=True)
            counts.append(0)
            for live in trackers(club.channel):
                await club.discord.press(club.em, live, "Auto")
                counts[-1] += 1
    assert median(counts) <= 12


async def test_one_person_can_try_a_fight_alone_and_no_sheet_is_touched(club):
    await club.slash(club.ada, "character new", template="Officer", name="Ada")
    sheet = (await club.slash(club.ada, "sheet")).text
    lobby = await club.slash(club.ada, "combat start")
    assert "practice" in lobby.text
    await club.discord.press(club.ada, lobby, "Join")
    await club.discord.choose(club.ada, await club.discord.press(club.ada, lobby, "Add a foe"), "Survivalist")
    await club.discord.press(club.ada, tracker(club.channel), "Begin")

    for _ in trackers(club.channel):
        await take_turn(club.discord, club.channel, [club.ada])

    assert "takes **" in "".join(message.text for message in club.channel.messages)
    assert (await club.slash(club.ada, "sheet")).text == sheet


async def test_forty_combatants_with_the_longest_names_stay_inside_discords_limits(club):
    await club.slash(club.em, "campaign em", user=club.em)
    await club.slash(club.ada, "character new", template="Officer", name="_" * 32)
    await club.slash(club.em, "combat start")
    await club.slash(club.ada, "combat join")
    await club.slash(club.em, "combat add", template="Survivalist", name="*" * 32, count=30, side="~" * 20)
    await club.slash(club.em, "combat add", template="Survivalist", name="`@" * 16, count=9, side="Party")
    assert "at most 40" in (await club.slash(club.em, "combat add", template="Mage")).text
    live = (await club.slash(club.em, "combat begin")).message

    assert sum(len(control.options) for control in live.controls) == 30
    await club.discord.choose(club.ada, await club.discord.press(club.ada, live, "More"), "Light Autopistol")
    await club.discord.choose(club.ada, live, live.controls[1].options[-1])
    order = tracker(club.channel).files["order.md"].decode()
    assert order.count("↳") == 40
    reply = await club.slash(club.em, "combat auto", rounds=1)
    assert reply.files["fight.md"].decode().count("with the Light Autopistol") >= 30
    await club.slash(club.em, "combat status")
    assert (await club.slash(club.em, "combat end")).text.count(" hit") >= 30
