import asyncio

from tests.table.fights import duel, labels, make_party, open_fight, shoot_at_ada, stored, tracker


async def test_only_the_player_whose_turn_it_is_gets_a_ping(club):
    live = await open_fight(club, "Diplomat", "Officer", initiative=[10, 5, 1])
    assert live.pings == {club.ada}

    reply = await club.discord.choose(club.ada, live, "Thug")

    assert reply.pings == {club.bram}
    assert not reply.message.edited, "an edit would notify nobody"
    assert live.deleted


async def test_an_early_declaration_is_private_can_change_and_is_announced_in_its_turn(club):
    await open_fight(club, "Diplomat", "Officer", initiative=[10, 5, 1])

    assert (await club.slash(club.bram, "act", action="flee")).private
    assert (await club.slash(club.bram, "attack", aim="head")).private
    assert "head" not in tracker(club.channel).text
    assert "ready" in tracker(club.channel).text
    await club.slash(club.ada, "act", action="wait")

    assert "attacks Thug with the Light Autopistol, aiming at the head" in tracker(club.channel).text
    assert "already declared" in (await club.slash(club.bram, "act", action="flee")).text


async def test_a_hit_shows_its_working_and_each_defence_its_odds(club):
    await duel(club, "Scholar")
    asked = await shoot_at_ada(club)
    assert labels(asked) == ["Dodge 70% (fumble 3%) ★", "Take it"]
    assert asked.pings == {club.ada}

    club.dice.rolls += [80, 1, 10]  # The dodge fails; the torso; she stays awake.
    report = (await club.discord.press(club.ada, asked, "Dodge")).messages[0].text

    assert "**Ada** fails to dodge\n-# rolled 80 · needs under Dodge 70" in report
    assert (
        "**Ada** takes **2 wounds and 7 stun** to the torso\n-# Low Pain Threshold +1 stun · left: stun 83, torso 13"
        in report
    )
    assert "Agility" not in report, "the working of an NPC's damage is the EM's"


async def test_two_presses_at_once_make_one_roll(club):
    await duel(club)
    asked = (await shoot_at_ada(club)).copy()

    replies = await asyncio.gather(*(club.discord.press(club.ada, asked, "Dodge") for _ in range(2)))

    assert sorted(reply.private for reply in replies) == [False, True]
    assert (await club.slash(club.ada, "combat log")).files["fight.md"].decode().count("🛡️") == 1


async def test_two_presses_of_resolve_play_one_round(club):
    await duel(club)
    await club.slash(club.ada, "orders", defence="none", repeat=True)
    await club.slash(club.ada, "act", action="wait")
    live = tracker(club.channel).copy()

    await asyncio.gather(*(club.discord.press(club.em, live, "Resolve") for _ in range(2)))

    assert "Round 2" in tracker(club.channel).text


async def test_a_button_from_an_earlier_round_changes_nothing(club):
    old = (await duel(club)).copy()
    club.dice.rolls += [70] * 6
    await club.slash(club.em, "combat auto", rounds=3)
    before = stored(club)

    replies = [await club.discord.choose(club.ada, old, "Thug"), await club.discord.press(club.em, old, "Skip")]

    assert all(reply.private and "/combat status" in reply.text for reply in replies)
    assert stored(club) == before


async def test_a_deleted_tracker_comes_back_with_the_next_action(club):
    (await open_fight(club, "Diplomat", "Officer", initiative=[10, 5, 1])).delete()

    await club.slash(club.bram, "act", action="wait")

    assert "Declare for **Ada**" in tracker(club.channel).text


async def test_status_moves_the_tracker_down_and_tells_only_the_em_the_npcs_numbers(club):
    old = await duel(club)

    for_ada, for_em = await club.slash(club.ada, "combat status"), await club.slash(club.em, "combat status")

    assert old.deleted
    assert "150" not in for_ada.text
    assert [(message.private, "stun 150/150" in message.text) for message in for_em.messages] == [
        (False, False),
        (True, True),
    ]


async def test_a_channel_its_thread_and_a_forum_post_hold_three_fights(club):
    places = [club.channel, club.channel.add_thread("alley"), club.server.add_forum("scenes").add_thread("roof")]
    for place, foe in zip(places, ("Mage", "Rogue", "Tech"), strict=True):
        await club.discord.slash(club.ada, place, "combat start")
        await club.discord.slash(club.ada, place, "combat add", template=foe)

    assert [[foe in tracker(place).text for foe in ("Mage", "Rogue", "Tech")] for place in places] == [
        [True, False, False], [False, True, False], [False, False, True],
    ]  # fmt: skip


async def test_with_no_channel_permissions_a_fight_runs_by_replies_and_the_timer_names_what_it_needs(club):
    club.channel.deny("view_channel", "send_messages", "embed_links", "attach_files")
    await club.discord.settle()
    live = await duel(club)

    await club.discord.choose(club.ada, live, "Thug")
    club.dice.rolls += [70, 70]
    await club.discord.press(club.em, tracker(club.channel), "Resolve")

    assert "Round 2" in tracker(club.channel).text
    assert not live.controls
    assert not [request for request in club.discord.requests if "/channels/" in str(request)]
    assert "View Channel, Send Messages" in (await club.slash(club.em, "combat timer", hours=1)).text


async def test_names_ping_nobody_and_show_as_typed(club):
    await club.slash(club.ada, "combat start")
    for name in ("@here", "_Rex_", f"<@{club.bram.id}>"):
        await club.slash(club.ada, "combat add", template="Mage", name=name)

    assert "\\_Rex\\_" in tracker(club.channel).text
    assert not any(message.pings for message in club.channel.messages)


async def test_an_ambush_is_unseen_until_it_is_sprung(club):
    await make_party(club, "Survivalist", "Diplomat")
    before = len(club.channel.seen_by(club.ada))
    lobby = await club.slash(club.em, "combat start", ambush=True)
    await club.slash(club.em, "combat add", template="Rogue", name="Lurker")
    await club.slash(club.em, "undo")
    await club.slash(club.em, "combat add", template="Rogue", name="Lurker")

    assert len(club.channel.seen_by(club.ada)) == before
    assert "no fight" in (await club.slash(club.ada, "combat status")).text
    assert "Lurker" not in (await club.discord.autocomplete(club.ada, club.channel, "attack", "target", "")).choices

    club.dice.rolls += [10, 5, 1, 59, 90]  # Initiative; Danger Sense 60 works; Peripheral Vision's 90 does not.
    await club.discord.press(club.em, lobby, "Begin")
    assert "**Ada** sees it coming" in tracker(club.channel).text
    assert "**Bram** is surprised" in tracker(club.channel).text


async def test_a_player_can_leave_from_another_channel(club):
    await open_fight(club, "Diplomat", "Officer", initiative=[10, 5, 1])
    elsewhere = club.server.add_channel("chat")
    assert "another channel" in (await club.discord.slash(club.ada, elsewhere, "roll", what="dodge")).text

    await club.discord.slash(club.ada, elsewhere, "combat leave")

    assert tracker(club.channel).pings == {club.bram}
    assert not (await club.discord.slash(club.ada, elsewhere, "roll", what="dodge")).private


async def test_a_fight_that_goes_nowhere_says_so(club):
    await duel(club)
    club.dice.rolls += [70] * 30

    assert "Nobody has been hurt for 10 rounds" in (await club.slash(club.em, "combat auto", rounds=10)).text


async def test_the_log_gives_players_no_npc_numbers_and_outlasts_the_fight(club):
    await duel(club)
    await club.discord.press(club.ada, await shoot_at_ada(club), "Take it")
    await club.slash(club.em, "combat end")

    for_ada, for_em = [
        (await club.slash(user, "combat log")).files["fight.md"].decode() for user in (club.ada, club.em)
    ]

    assert "Semi-Automatic 30" in for_em
    assert "Semi-Automatic" not in for_ada
    assert "(rolled 20)" in for_ada
    assert "🏁" in for_ada
