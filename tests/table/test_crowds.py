from msgspec.structs import replace

from bot.rules.newearth.samples import SAMPLES
from bot.rules.newearth.traits import TRAITS
from tests.table.fights import import_sheet, make_party, open_fight, public, tracker


async def test_a_roll_can_be_called_from_a_party_of_over_a_hundred(club):
    await make_party(club)
    players = [club.discord.add_user(f"P{number}") for number in range(101)]
    for player in players:
        await club.slash(player, "character new", template="Blank", name=player.name)

    await club.slash(club.em, "em check", what="Agility")

    assert "calls for a roll" in public(club)


async def test_the_largest_sheets_fit_every_panel_and_the_crib(club):
    mage, long = SAMPLES["Mage"], [f"{'*_' * 24}{number:02}" for number in range(20)]
    sheet = replace(
        mage,
        weapons=tuple(replace(mage.weapons[0], name=name) for name in long),
        spells=tuple(replace(mage.spells[0], name=name, effect="*" * 200, range="9 m") for name in long),
        powers=tuple(long),
        traits=tuple(TRAITS)[:60],
    )
    for player in club.players:
        await import_sheet(club, player, replace(sheet, name=player.name.ljust(32, "*")))
    await open_fight(club, count=36)

    replies = [await club.slash(club.em, "em check"), await club.slash(club.ada, "combat status")]
    for menu, pick in (("Attack with…", long[19]), ("Cast…", long[19]), ("Or…", "First aid")):
        panel = await club.discord.press(club.ada, tracker(club.channel), "More")
        replies.append(await club.discord.choose(club.ada, panel.message, pick, menu=menu))
    replies += [await club.slash(club.em, "combat auto"), await club.slash(club.em, "combat end")]

    assert "in round" in replies[-1].text or "End the fight anyway" in replies[-1].text
    assert not any("bug" in reply.text for reply in replies)
