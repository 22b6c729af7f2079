"""/rules and /table."""

import pytest

from bot.rules.names import fold
from bot.rules.newearth.campaign import HouseRules
from bot.rules.newearth.samples import SAMPLES
from bot.rules.newearth.tables import TABLES
from bot.rules.newearth.topics import BOOK
from bot.rules.newearth.traits import TRAITS
from bot.ui.newearth import reference
from bot.ui.newearth.entries import chapters, entries, exactly
from bot.ui.reply import MOST_TEXT

SHEETS = SAMPLES.values()


def text(name):
    return reference.page(exactly(name)).text


def test_every_trait_and_variant_is_found_with_its_gist():
    for name, trait in TRAITS.items():
        assert trait.gist in text("Healing (trait)" if name == "Healing" else name)


def test_every_spell_power_weapon_and_table_has_a_topic():
    for sheet in SHEETS:
        for name in (*(each.name for each in (*sheet.spells, *sheet.weapons)), *sheet.powers):
            assert exactly(name).name == name
    for name, table in TABLES.items():
        assert all(row.text in text(f"{name} table") for row in table.rows)


def test_no_name_belongs_to_two_topics_or_hides_a_chapter():
    names = [fold(name) for entry in entries().values() for name in (entry.name, *entry.topic.also)]
    assert sorted(name for name in set(names) if names.count(name) > 1) == []
    assert {exactly(name).chapter for name in ("Combat", "Defence", "Damage")} == {"Combat", "Defence", "Damage"}
    assert [name for name in chapters() if exactly(name) and exactly(name).chapter != name] == []


def test_every_note_and_cross_reference_names_a_real_topic():
    assert set(BOOK.traits) <= set(TRAITS)
    assert set(BOOK.spells) <= {spell.name for sheet in SHEETS for spell in sheet.spells}
    assert set(BOOK.weapons) <= {weapon.name for sheet in SHEETS for weapon in sheet.weapons}
    assert {name for entry in entries().values() for name in entry.topic.see} <= set(entries())


def test_every_topic_fits_a_plain_message():
    for entry in entries().values():
        page = reference.page(entry)
        assert entry.topic.text
        assert len(page.text) <= MOST_TEXT, entry.name
        assert len(page.rows[0]) <= 5, entry.name


def test_each_house_rule_is_named_once_beside_the_ruling_that_it_switches():
    named = {option: entry.name for entry in entries().values() for option in entry.topic.house}
    assert sorted(named) == sorted(HouseRules.__struct_fields__)
    assert all(f"`{option}`" in text(name) for option, name in named.items())


def test_an_invented_rule_is_set_apart_from_the_rulings():
    before, _, after = text("Weapon structure").partition("### Our own rules, not the book's")
    assert "### Rulings" in before
    assert "The book gives no weapon a structure" in after


@pytest.mark.parametrize(
    ("topic", "lines"),
    [
        ("Damage adjustment", ["**1–10** · −1 wound", "**41–50** · none", "**101+** · +3 wounds"]),
        ("Healing", ["**1–25** · 1 at rest, 0 with", "**76–100** · 4 at rest, 2 with", "**101+** · 5 at rest, 2 with"]),
        ("Hit location table", ["**0** · Head", "**1–3** · Torso", "**9** · Left leg"]),
        ("Combat modifiers", ["**+40** · aiming at the head", "**+15** · aiming at a leg", "**+25** · two different"]),
        ("Block", ["a hit:\n- **Critical** · no damage, and the attacker takes half\n- **Success** · half damage"]),
        ("Block", ["**Fumble** · double damage, and the critical hit table at −4"]),
        ("Wounds", ["**Head** · 3 wounds", "**Torso** · 15 wounds"]),
        ("Aiming", ["1% to hit and 47% to fumble"]),
        ("VLAW", ["**3 wounds**", "2 shots · 4 turns to reload", "initiative +7, does 3 wounds and 11 stun"]),
        ("Light Pistol", ["**Diplomat** · skill 25, initiative −2", "**Officer** · skill 30, initiative +0"]),
        ("Magic Shield", ["**3 AR**", "7.5 minutes", "12 turns"]),
    ],
)  # fmt: skip
def test_a_topic_shows_the_books_figures(topic, lines):
    for line in lines:
        assert line in text(topic)


@pytest.mark.parametrize(
    ("typed", "heading"),
    [("JACK of all trades", "Jack-of-all-trades"), ("armor", "Armour"), ("hint", "Intuition"), ("weapons", "Weapons")],
)  # fmt: skip
async def test_a_topic_is_found_by_any_of_its_names_and_shown_privately(club, typed, heading):
    reply = await club.slash(club.ada, "rules", topic=typed)
    assert reply.private
    assert reply.text.startswith(f"## {heading}\n")


async def test_a_shared_page_stays_put_when_someone_reads_on(club):
    shared = await club.slash(club.ada, "rules", topic="dodge", share=True)
    further = await club.discord.press(club.bram, shared.message, "Defending")
    assert not shared.private
    assert shared.message.text.startswith("## Dodge")
    assert further.private
    assert further.text.startswith("## Defending")


async def test_a_near_miss_is_offered_privately_even_when_sharing(club):
    reply = await club.slash(club.ada, "rules", topic="bersrek", share=True)
    assert reply.private
    assert "Did you mean Berserk?" in reply.text
    assert (await club.discord.press(club.ada, reply.message, "Berserk")).text.startswith("## Berserk")


@pytest.mark.parametrize(("typed", "heading"), [("jinx", "Jinxed"), ("amb", "Ambidexterity"), ("sunb", "Albinism")])
async def test_the_start_of_only_one_name_opens_its_page(club, typed, heading):
    reply = await club.slash(club.ada, "rules", topic=typed, share=True)
    assert not reply.private
    assert reply.text.startswith(f"## {heading}\n")


async def test_the_start_of_several_names_offers_them(club):
    assert "Did you mean Spell boosts or " in (await club.slash(club.ada, "rules", topic="spell b")).text


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("undo", "For the command `/undo`, see `/help`."),
        ("/timer", "For the command `/combat timer`, see `/help`."),
        ("sheet", "For the command `/sheet` or `/hero sheet`, see `/help`."),
        ("karma", "For Marvel Super Heroes, see `/hero`."),
        ("hero", "For Marvel Super Heroes, see `/hero`."),
        ("potion", "Try another word, or browse. `/help` shows how to use the bot."),
    ],
)
async def test_what_is_no_rule_gets_a_pointer_and_no_far_fetched_guess(club, typed, answer):
    assert (await club.slash(club.ada, "rules", topic=typed)).text.endswith(answer)


def test_shorthand_is_explained_where_it_is_used_and_only_there():
    assert "-# 1d: one ten-sided die" in text("Initiative")
    assert "-# 1d: one ten-sided die" in text("Spell boost table")
    assert "-# AR: armour rating" in text("Magic Shield")
    assert "-# AR" not in text("Armour") + text("Initiative")


@pytest.mark.parametrize(
    ("topic", "ruling"),
    [
        ("waiting", "it adds no +15 to a defence"),
        ("Parry", "brass knuckles, but they take the +30"),
        ("Albinism", "more than 12 hours of sun"),
        ("Telepathy", "the nearest 4 allies"),
    ],
)
def test_a_ruling_quotes_the_engines_figure(topic, ruling):
    assert ruling in text(topic)


async def test_a_word_from_a_topics_text_finds_it(club):
    assert "Spell quirk table" in (await club.slash(club.ada, "rules", topic="rose petals")).text


async def test_an_unknown_topic_is_quoted_as_plain_text(club):
    reply = await club.slash(club.ada, "rules", topic="**zzz** @everyone")
    assert r"\*\*zzz\*\* @" + "\u200beveryone”. Try another word" in reply.text


async def test_the_index_leads_to_the_last_topic_of_every_chapter_in_one_message(club):
    message = (await club.slash(club.ada, "rules")).message
    for chapter, held in chapters().items():
        await club.discord.choose(club.ada, message, chapter, menu="rules chapter")
        if len(held) > 1:
            await club.discord.choose(club.ada, message, held[-1].name)
        assert message.text.startswith(f"## {held[-1].name}\n")
    assert len(club.channel.messages) == 1


async def test_autocomplete_offers_each_topic_once_and_says_which_name_found_it(club):
    async def offered(typed):
        return (await club.discord.autocomplete(club.ada, club.channel, "rules", "topic", typed)).choices

    assert len(await offered("")) == 25
    assert await offered("paran") == {"Paranoia": "Paranoia"}
    assert next(iter((await offered("ar")).items())) == ("Armour (AR)", "Armour")
    assert await offered("qqqq") == {}


@pytest.mark.parametrize(
    ("name", "die", "result"),
    [
        ("hit location", 4, "Abdomen"),
        ("critical hit", 0, "Instant death"),
        ("fumble", 7, "free attack"),
        ("spell quirk", 4, "Music"),
        ("spell failure", 9, "blind"),
        ("spell boost", 6, "Range"),
    ],
)
async def test_each_table_is_rolled_in_public(club, name, die, result):
    club.dice.rolls = [die]
    reply = await club.slash(club.ada, "table", name=name)
    assert not reply.private
    assert result in reply.text


async def test_a_modifier_is_put_in_words_and_kept_for_the_next_roll(club):
    club.dice.rolls = [9, 2]
    first = await club.slash(club.ada, "table", name="critical hit", modifier=-4)
    again = await club.discord.press(club.bram, first.message, "Roll again")
    assert "2 more stun, and a +1 penalty" in first.text
    assert first.text.endswith("rolled 9, minus 4")
    assert "Instant death" in again.text
    assert again.text.endswith("rolled 2, minus 4, stopping at the end of the table")


async def test_both_commands_work_in_a_dm(club):
    dm, club.dice.rolls = club.discord.dm(club.ada), [0]
    assert (await club.discord.slash(club.ada, dm, "rules", topic="stun")).text.startswith("## Stun")
    assert "Head" in (await club.discord.slash(club.ada, dm, "table", name="hit location")).text
