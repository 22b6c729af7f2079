from bot.rules.newearth.samples import SAMPLES
from bot.rules.newearth.tables import FAILURES
from tests.table.fights import labels, make_party, open_fight, public


async def test_a_secret_check_is_revealed_once(club):
    await make_party(club, "Officer")
    secret = (await club.slash(club.em, "em check", what="Intuition", secret=True)).message.copy()

    for _ in range(2):
        await club.discord.press(club.em, secret, "Reveal")

    assert public(club).count("reveals") == 1


async def test_a_secret_roll_is_answered_in_private_first(club):
    """Anyone can click a command's public reply to read the options that were typed."""
    reply = await club.slash(club.ada, "roll", what="45 # pick Bram's pocket", secret=True)

    assert reply.messages[0].private


async def test_roll_again_does_not_name_an_npcs_trait(club):
    await make_party(club, "Officer")
    await club.slash(club.em, "character new", template="Entrepreneur", name="Boss", npc=True)
    rolled = await club.slash(club.em, "roll", what="Greed", character="Boss")
    assert "Greed" not in rolled.text

    again = [await club.discord.press(club.ada, rolled, label) for label in labels(rolled.message)]

    assert not any("Greed" in reply.text for reply in again)


async def test_a_private_declaration_changes_nobodys_odds(club):
    await open_fight(club, "Officer", "Rogue", initiative=[10, 5, 1])
    asking = {"what": "Light Autopistol", "target": "Bram"}
    before = (await club.slash(club.ada, "odds", **asking)).text
    assert "%" in before

    await club.slash(club.bram, "act", action="move")

    assert (await club.slash(club.ada, "odds", **asking)).text == before


async def test_a_backlash_does_not_give_away_an_npcs_remaining_stun(club):
    await make_party(club)
    await club.slash(club.em, "character new", template="Mage", name="Boss", npc=True)
    club.dice.rolls += [99, next(die for die in range(10) if FAILURES[die].drains)]  # A fumble that takes all stun.

    reply = await club.slash(club.em, "cast", spell="Fire Bolt", character="Boss")

    assert "backlash" in reply.text
    assert f"{SAMPLES['Mage'].stun} stun" not in reply.text
