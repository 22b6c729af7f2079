import json

from tests.characters.sheets import AVERAGE, appoint, labels, load, new


async def test_the_first_page_shows_what_play_has_done(club):
    await appoint(club)
    whole = await new(club, club.ada, "Cleric")
    await club.slash(club.em, "em damage", character="Cleric", wounds=1, location="torso")
    await club.slash(club.ada, "cast", spell="Healing Touch")
    await club.slash(club.em, "em damage", character="Cleric", wounds=2, location="left leg")
    await club.slash(club.em, "em condition", character="Cleric", condition="poisoned")
    reply = await club.slash(club.ada, "sheet")

    assert reply.private
    assert "Left leg **1** of 3" in reply.text
    assert "poisoned · until cleared" in reply.text
    assert "Healing Touch · 4 of 5 left today" in reply.text
    assert "Luck            75   ≤7   ≥97" in reply.text
    assert reply.files["body.png"] != whole.files["body.png"]


async def test_a_weapon_shows_the_damage_that_its_owner_does(club):
    weapons = "weapons: [{name: Axe, skill: Long Blade, damage: 2, shots: 4}]\n"
    reply = await load(club, club.ada, f"name: Ann\n{weapons}{AVERAGE.replace('Strength: 50', 'Strength: 65', 1)}")

    assert (
        "**Axe** (in hand) · 2 wounds and 6 stun\n-# Long Blade 0 (untrained) · shots 4/4 · structure 2/2" in reply.text
    )


async def test_only_its_owner_turns_a_shared_sheet(club):
    await new(club, club.ada, "Mage")
    shared = await club.slash(club.bram, "sheet", player=club.ada, share=True)
    assert not shared.private
    assert "Edit" not in labels(shared)

    own_copy = await club.discord.press(club.cleo, shared, "Skills")
    assert own_copy.private
    assert not shared.message.edited
    assert (await club.discord.press(club.cleo, own_copy, "Powers")).message is own_copy.message

    await club.discord.press(club.ada, shared, "Powers")
    assert "Fire Bolt" in shared.message.text
    assert not shared.message.files


async def test_an_old_page_shows_no_more_than_its_reader_may_now_see(club):
    await appoint(club)
    await club.slash(club.em, "campaign em", user=club.dov)
    npc = await new(club, club.dov, "Rogue", npc=True)
    await club.slash(club.em, "campaign em", user=club.dov, remove=True)

    assert "for the EM alone" in (await club.discord.press(club.dov, npc, "Skills")).text


async def test_an_npc_in_a_real_fight_keeps_its_sheet_to_the_em(club):
    await appoint(club)
    await club.slash(club.em, "combat start")
    await club.slash(club.em, "combat add", template="Officer")

    assert "for the EM alone" in (await club.slash(club.ada, "sheet", character="Officer")).text
    assert "Edit" not in labels(await club.slash(club.em, "sheet", character="Officer"))


async def test_the_largest_sheet_pages_without_dropping_anything(club):
    def names(kind, count):
        return [f"{kind}{number:03}{'*' * 46}" for number in range(count)]

    parts = dict.fromkeys(("range", "area", "duration"), "*" * 50) | {"effect": "*" * 200, "casting_time": 99}
    sheet = {
        "name": "@everyone **[x](y)**",
        "skills": dict.fromkeys(names("s", 200), 999),
        "traits": names("t", 60),
        "weapons": [{"name": n, "skill": names("s", 1)[0], "damage": 999, "shots": 999} for n in names("w", 20)],
        "spells": [{"name": name, "per_day": 999, **parts} for name in names("m", 20)],
        "powers": names("p", 20),
        "notes": "~" * 4000,
        "portrait": "https://example.com/a.png",
    }
    entries = "".join(f"{key}: {json.dumps(value)}\n" for key, value in sheet.items())
    message = (await load(club, club.ada, entries + AVERAGE)).message

    seen = {}
    for tab in ("Skills", "Traits", "Powers", "Notes", "Sheet"):
        seen[tab] = (await club.discord.press(club.ada, message, tab)).text
        while any(each.label == "Next" and not each.data.get("disabled") for each in message.controls):
            seen[tab] += (await club.discord.press(club.ada, message, "Next")).text

    for tab, kind, count in (("Skills", "s", 200), ("Traits", "t", 60), ("Sheet", "w", 20), ("Powers", "m", 20)):
        assert all(name.replace("*", "\\*") in seen[tab] for name in names(kind, count))
    assert seen["Powers"].count("**p0") == 20
    assert seen["Notes"].count("\\~") == 4000
    assert "@everyone" not in "".join(seen.values())


async def test_a_button_for_a_page_that_has_gone_shows_the_first(club):
    old = await new(club, club.ada, "Mage")
    await load(club, club.ada, f"name: Mage\n{AVERAGE}", overwrite=True)

    assert "Stun **100** of 100" in (await club.discord.press(club.ada, old, "Skills")).text


async def test_whoever_looks_for_a_hero_is_pointed_to_its_own_sheet(club):
    await club.slash(club.ada, "hero new", name="Nova")

    for user, options in ((club.ada, {}), (club.bram, {"player": club.ada}), (club.bram, {"character": "nova"})):
        assert "use /hero sheet" in (await club.slash(user, "sheet", **options)).text
    assert "/hero" not in (await club.slash(club.bram, "sheet")).text


async def test_spells_are_shown_without_the_books_shorthand(club):
    for template, spell in (("Mage", "**Magic Shield** · 3 armour"), ("Cleric", "Heal 1 to 10 wounds")):
        assert spell in (await club.discord.press(club.ada, await new(club, club.ada, template), "Powers")).text
