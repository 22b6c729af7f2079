import pytest

from tests.table.fights import duel, labels, open_fight, tracker


async def through_more(club, user, *picks):
    reply = await club.discord.press(user, tracker(club.channel), "More")
    for pick in picks:
        reply = await club.discord.choose(user, reply.messages[0], pick)
    return reply


@pytest.mark.parametrize(
    ("sample", "picks", "declared"),
    [
        ("Officer", ["Light Pistol", "Head", "Thug"], "attacks Thug with the Light Pistol, aiming at the head"),
        ("Officer", ["Light Pistol", "Off hand", "Thug"], "attacks Thug with the Light Pistol, off hand"),
        ("Entertainer", ["Sai", "Two weapons: also the Nunchaku", "Thug"], "with the Sai and with the Nunchaku"),
        ("Mage", ["Fire Bolt", "Thug"], "casts Fire Bolt on Thug"),
        ("Mage", ["Magic Shield"], "casts Magic Shield"),
        ("Psi", ["Telepathy"], "uses Telepathy"),
        ("Psi", ["Psychokinetic throw", "Thug"], "hurls something at Thug"),
        ("Cleric", ["First aid", "Thug"], "gives first aid to Thug"),
        ("Tech", ["Move"], "moves"),
        ("Tech", ["Flee"], "flees"),
        ("Tech", ["Surrender"], "surrenders"),
    ],
)
async def test_anything_can_be_declared_without_typing(club, sample, picks, declared):
    await duel(club, sample)

    reply = await through_more(club, club.ada, *picks)

    assert declared in tracker(club.channel).text
    assert not reply.messages[0].controls, "the panel is put away"


async def test_each_aim_shows_its_odds(club):
    await duel(club, "Officer")

    aims = (await through_more(club, club.ada, "Light Pistol")).message.controls[0].options

    assert aims[:2] == ["Anywhere: 30% to hit, 7% to fumble", "Head: 1% to hit, 47% to fumble"]


async def test_something_else_is_described_in_a_form_that_outlives_a_restart(club):
    await duel(club)
    form = await through_more(club, club.ada, "Something else")
    await club.restart()

    await club.discord.submit(club.ada, form, {"What do you do?": "swing on the *rope*"})

    assert "“swing on the \\*rope\\*”" in tracker(club.channel).text


async def test_the_em_redirects_an_npc_from_a_menu(club):
    await open_fight(club, "Diplomat", "Officer", initiative=[10, 5, 1])
    for player in (club.ada, club.bram):
        await club.slash(player, "act", action="wait")

    reply = await club.discord.press(club.em, tracker(club.channel), "Redirect an NPC")
    for pick in ("Thug", "Brass Knuckles", "Bram"):
        reply = await club.discord.choose(club.em, reply.messages[0], pick)

    assert "attacks Bram with the Brass Knuckles" in tracker(club.channel).text
    assert "Resolve" in labels(tracker(club.channel))


async def test_standing_orders_set_from_the_panel_stop_the_asking(club):
    await duel(club)
    orders = await club.discord.press(club.ada, await through_more(club, club.ada), "Standing orders")
    await club.discord.press(club.ada, orders.messages[0], "Repeat my last action")
    await club.discord.choose(club.ada, orders.messages[0], "Defence: none")
    await club.discord.choose(club.ada, tracker(club.channel), "Thug")

    club.dice.rolls += [20, 1, 70]  # The Thug hits her torso; she misses.
    reply = await club.discord.press(club.em, tracker(club.channel), "Resolve")

    assert "Ada tries no defence" in reply.text
    assert "Everyone has declared" in tracker(club.channel).text
