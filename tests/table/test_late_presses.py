from tests.table.fights import duel, make_party, public, stored, tracker


async def test_a_late_press_of_join_does_not_overwrite_a_report(club):
    await make_party(club, "Diplomat", "Rogue")
    await club.slash(club.ada, "combat start")
    await club.slash(club.ada, "combat join")
    await club.slash(club.ada, "combat add", template="Officer")
    lobby = tracker(club.channel).copy()
    club.dice.rolls += [10, 1, 70, 70]  # Initiative, then two misses.
    await club.discord.press(club.ada, lobby, "Begin")
    await club.discord.choose(club.ada, tracker(club.channel), "Officer")
    assert "misses" in public(club)

    await club.discord.press(club.bram, lobby, "Join")

    assert "misses" in public(club)


async def two_for_ada(club, initiative):
    await make_party(club, "Officer", "Rogue")
    await club.slash(club.ada, "character new", template="Diplomat", name="Twin")
    await club.slash(club.em, "combat start")
    for player, name in ((club.ada, "Ada"), (club.bram, "Bram"), (club.ada, "Twin")):
        await club.slash(player, "combat join", character=name)
    await club.slash(club.em, "combat add", template="Officer", name="Thug")
    club.dice.rolls += initiative
    await club.slash(club.em, "combat begin")


async def test_a_player_with_two_characters_is_pinged_for_each(club):
    await two_for_ada(club, [10, 6, 3, 1])
    await club.slash(club.ada, "act", action="wait", character="Ada")

    reply = await club.slash(club.bram, "act", action="wait")

    assert "Declare for **Twin**" in reply.text
    assert reply.pings == {club.ada}


async def test_a_doubled_pick_does_not_declare_for_a_second_character(club):
    await two_for_ada(club, [10, 3, 6, 1])
    old = tracker(club.channel).copy()
    await club.discord.choose(club.ada, old, "Thug")
    before = stored(club)

    await club.discord.choose(club.ada, old, "Thug")

    assert stored(club) == before


async def test_dropping_a_power_twice_does_not_declare_it(club):
    await duel(club, "Psi", foe="Cleric")
    await club.slash(club.ada, "psi", power="Telepathy")
    club.dice.rolls += [20]
    await club.slash(club.em, "act", action="wait", character="Thug")
    await club.slash(club.em, "combat next")
    panel = (await club.discord.press(club.ada, tracker(club.channel), "More")).message.copy()
    await club.discord.choose(club.ada, panel, "Drop Telepathy")

    await club.discord.choose(club.ada, panel, "Drop Telepathy")

    assert "uses Telepathy" not in tracker(club.channel).text


async def test_an_old_confirmation_does_not_delete_a_new_campaign(club):
    await club.slash(club.em, "campaign new", name="First")
    old = (await club.slash(club.em, "campaign delete")).message
    await club.discord.press(club.em, await club.slash(club.em, "campaign delete"), "Delete the campaign")
    await club.slash(club.em, "campaign new", name="Second")

    await club.discord.press(club.em, old, "Delete the campaign")

    assert "Second" in (await club.slash(club.em, "campaign info")).text
