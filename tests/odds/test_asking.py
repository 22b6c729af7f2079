from tests.characters.sheets import AVERAGE, appoint, load, new


async def ask(club, user, what, **options):
    return await club.slash(user, "odds", what=what, **options)


async def test_dice_and_ratings_work_in_a_dm(club):
    dm = club.discord.dm(club.ada)

    assert " 7  16.7% ██████████████" in (await club.discord.slash(club.ada, dm, "odds", what="2d6")).text
    assert "**55%** to succeed" in (await club.discord.slash(club.ada, dm, "odds", what="45-10")).text
    assert "at most 100 dice" in (await club.discord.slash(club.ada, dm, "odds", what="101d2")).text


async def test_dodge_15_at_plus_15_succeeds_1_and_fumbles_24(club):
    await new(club, club.ada, "Officer")
    reply = await ask(club, club.ada, "dodge+15")

    assert not reply.private
    assert "**1%** to succeed" in reply.text
    assert "**24%** fumble" in reply.text


async def test_traits_count_as_they_do_in_a_roll(club):
    await new(club, club.ada, "Survivalist")
    await new(club, club.bram, "Officer")

    assert "**45%** to succeed" in (await ask(club, club.ada, "Intuition")).text
    assert "**55%** to succeed" in (await ask(club, club.ada, "Intuition", against="fear")).text
    assert "flat **60%**" in (await ask(club, club.ada, "danger sense")).text
    assert "**−2** to **7**" in (await ask(club, club.bram, "reaction-2")).text


async def test_asking_rolls_nothing_and_changes_nothing(club):
    await new(club, club.ada, "Mage")
    before, club.dice.rolls = (await club.slash(club.ada, "sheet")).text, [99]

    assert "**67.8%** to go off" in (await ask(club, club.ada, "fire bolt")).text
    assert "to succeed" in (await ask(club, club.ada, "flashbacks")).text
    assert club.dice.rolls == [99]
    assert (await club.slash(club.ada, "sheet")).text == before


async def test_a_name_that_is_a_skill_and_a_weapon_gets_both_answers(club):
    weapons = "weapons: [{name: Whip, skill: Whip, damage: 1}, {name: 9mm, skill: Whip, damage: 1}]"
    await load(club, club.ada, f"name: Ann\nskills: {{Whip: 30}}\n{weapons}\n{AVERAGE}")
    both, aimed = (await ask(club, club.ada, "whip")).text, (await ask(club, club.ada, "9mm", aim="head")).text

    assert "**30%** to succeed" in both
    assert "left leg" in both
    assert "head        1%   1%    47%\n```" in aimed


async def test_an_option_that_could_change_nothing_is_refused(club):
    await new(club, club.ada, "Mage")
    for what, options in (("2d6", {"aim": "head"}), ("dodge", {"aim": "head"}), ("dagger", {"against": "fear"})):
        assert "don't go together" in (await ask(club, club.ada, what, **options)).text


async def test_an_npcs_hidden_numbers_leave_a_players_odds_identical(club):
    await appoint(club)
    await new(club, club.ada, "Officer")
    await load(club, club.em, f"name: Foe\n{AVERAGE}", npc=True)
    await club.slash(club.em, "combat start")
    await club.slash(club.ada, "combat join")
    await club.slash(club.em, "combat add", template="Foe")

    async def answers(user):
        pistol = await ask(club, user, "Light Pistol", target="Foe", character="Officer")
        dodge = await ask(club, user, "dodge", character="Officer")
        assert pistol.private == dodge.private == (user is club.em)
        return pistol.text, dodge.text

    players, ems = await answers(club.ada), await answers(club.em)
    tougher = "armour: 1\nskills: {Dodge: 90}\ntraits: [Jinxed, Combat Mind, Dwarfism]\n"
    await load(club, club.em, f"name: Foe\n{tougher}{AVERAGE}", npc=True, overwrite=True)

    assert "anywhere" in players[0]
    assert await answers(club.ada) == players
    assert all(now != before for now, before in zip(await answers(club.em), ems, strict=True))
    assert "not your character" in (await ask(club, club.ada, "dodge", character="Foe")).text


async def test_an_unknown_name_may_have_been_meant_as_a_weapon_or_a_spell(club):
    await new(club, club.ada, "Mage")
    reply = await ask(club, club.ada, "daggr")

    assert "carried weapon or known spell called “daggr”. Did you mean Dagger?" in reply.text
