from tests.table.fights import duel, labels, make_party, tracker


async def test_undo_does_not_overwrite_light_that_has_since_been_set_elsewhere(club):
    await make_party(club)
    inn = club.server.add_channel("inn")
    await club.slash(club.em, "em scene", darkness=20)
    await club.slash(club.em, "em scene", darkness=30)
    await club.discord.slash(club.em, inn, "em scene", sunlight=True)

    await club.slash(club.em, "undo")

    await club.slash(club.em, "combat start")
    assert "darkness" not in tracker(club.channel).text


async def test_undoing_the_start_of_a_fight_leaves_the_last_ones_log(club):
    await duel(club)
    await club.slash(club.em, "combat end")
    await club.slash(club.em, "combat start")

    await club.slash(club.em, "undo")

    assert "Initiative" in (await club.slash(club.ada, "combat log")).files["fight.md"].decode()


async def test_undo_revives_no_erased_copy(club):
    await club.slash(club.bram, "character new", template="Rogue", name="Private")
    await club.slash(club.ada, "combat start")
    await club.slash(club.bram, "combat join")
    await club.slash(club.bram, "combat leave")
    asked = await club.slash(club.bram, "data erase")
    await club.discord.press(club.bram, asked, labels(asked.message)[0])

    await club.slash(club.ada, "undo")

    assert "Private" not in tracker(club.channel).text


async def test_undo_steps_back_past_a_power_that_rest_has_ended(club):
    await make_party(club, "Psi")
    club.dice.rolls += [20]
    await club.slash(club.ada, "psi", power="Telepathy")
    await club.slash(club.ada, "rest", hours=1)
    await club.slash(club.em, "em damage", character="Ada", stun=9)
    await club.slash(club.em, "undo")

    assert "Taken back" in (await club.slash(club.em, "undo")).text
