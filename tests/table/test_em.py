from tests.table.fights import duel, labels, make_party, stored, tracker


async def test_a_called_roll_has_a_button_each_that_works_once(club):
    await make_party(club, "Rogue", "Officer")
    called = await club.slash(club.em, "em check", what="intuition+10")
    assert called.pings == {club.ada, club.bram}

    assert (await club.discord.press(club.ada, called, "Roll for Bram")).private
    assert "+10 penalty" in (await club.discord.press(club.ada, called, "Roll for Ada")).text
    assert (await club.discord.press(club.ada, called, "Roll for Ada")).private


async def test_a_secret_check_tells_nobody_until_it_is_revealed(club):
    await make_party(club, "Survivalist", "Officer")
    seen = len(club.channel.seen_by(club.ada))

    reply = await club.slash(club.em, "em check", what="danger sense", secret=True)

    assert "Ada" in reply.text
    assert "Bram" not in reply.text, "he has no Danger Sense"
    assert len(club.channel.seen_by(club.ada)) == seen
    await club.discord.press(club.em, reply, "Reveal")
    assert "Danger Sense 60" in club.channel.seen_by(club.ada)[-1].text


async def test_an_opposed_roll_hides_the_npcs_rating(club):
    await make_party(club, "Rogue")
    await club.slash(club.em, "character new", template="Tech", name="Guard", npc=True)
    club.dice.rolls += [20, 70]  # Ten under her 30; five under its 75.

    reply = await club.slash(
        club.em, "em check", what="stealth", character="Ada", versus="Guard", versus_what="intuition"
    )

    assert "**Ada** comes out ahead" in reply.text
    assert "75" not in reply.text


async def test_the_crib_has_a_roll_for_each_prompted_trait(club):
    await make_party(club, "Mage", "Psi")
    crib = await club.slash(club.em, "em check")
    assert crib.private
    assert labels(crib.message) == ["Ada: Flashbacks", "Bram: Gullible", "Bram: Phobia"]

    club.dice.rolls += [80, 20]
    assert (await club.discord.press(club.em, crib, "Ada: Flashbacks")).private

    assert "+10 penalty: flashback" in (await club.slash(club.ada, "roll", what="dodge")).text


async def test_damage_healing_and_rest_show_on_the_party(club):
    await make_party(club, "Diplomat")
    await club.slash(club.em, "em damage", character="ada", stun=8, wounds=2, location="torso", cause="a fall")
    await club.slash(club.em, "em heal", character="Ada", wounds=1)
    assert "stun 82/90, torso 14/15" in (await club.slash(club.ada, "campaign info")).text

    assert "heals 8 stun and 1 wound to the torso" in (await club.slash(club.em, "rest", hours=9, party=True)).text


async def test_the_scene_and_conditions_reach_the_rolls_and_wear_off(club):
    await make_party(club, "Rogue")
    await club.slash(club.em, "em scene", darkness=20)
    await club.slash(club.em, "em condition", character="Ada", condition="drunk", modifier=5, minutes=30)
    club.dice.rolls += [70]

    assert (
        "+5 penalty: drunk, +10 penalty: darkness, halved by Night Vision"
        in (await club.slash(club.ada, "attack")).text
    )
    assert "drunk has ended" in (await club.slash(club.em, "em time", hours=1)).text


async def test_the_em_confirms_a_death_under_that_house_rule(club):
    await duel(club)
    assert not (await club.slash(club.em, "campaign rules", confirm_deaths=True)).private
    await club.slash(club.em, "em damage", character="Ada", wounds=3, location="head")
    assert (await club.discord.press(club.ada, tracker(club.channel), "Unconscious")).private

    reply = await club.discord.press(club.em, tracker(club.channel), "Unconscious")

    assert "**Ada**: unconscious" in reply.text


async def test_a_category_with_its_channels_and_threads_can_be_a_campaign_of_its_own(club):
    await make_party(club, "Rogue")
    north = club.server.add_channel("north", category=club.server.add_category("Sunday"))
    thread = north.add_thread("cellar")
    await club.discord.settle()
    await club.discord.slash(club.ada, thread, "combat start")
    assert "A fight is on" in (await club.discord.slash(club.em, north, "campaign new", category=True)).text
    await club.discord.slash(club.ada, thread, "combat end")

    assert "Existing characters stay" in (await club.discord.slash(club.em, north, "campaign new", category=True)).text

    assert "no character" in (await club.discord.slash(club.ada, thread, "roll", what="dodge")).text
    assert "Only this campaign's EM" in (await club.discord.slash(club.em, thread, "em time", hours=1)).text
    await club.discord.slash(club.ada, thread, "character new", template="Mage", name="Sunday Ada")
    await club.discord.press(club.em, await club.discord.slash(club.em, north, "campaign delete"), "Delete")
    assert "Dodge 25" in (await club.discord.slash(club.ada, thread, "roll", what="dodge")).text
    assert not [row for row in stored(club) if b"Sunday Ada".hex().upper() in row]
