"""Everything that /rules can look up, worded on first use, and how a name finds it."""

import re
from collections.abc import Iterator
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from bot.rules.names import fold, match, misspelling
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.character import Character
from bot.rules.newearth.damage import normal_damage
from bot.rules.newearth.samples import SAMPLES
from bot.rules.newearth.sheet import Spell, Weapon, WeaponKind
from bot.rules.newearth.topics import BOOK, Topic
from bot.rules.newearth.traits import TRAITS, family
from bot.ui.newearth import words
from bot.ui.newearth.charts import CHARTS, figures
from bot.ui.text import count, signed

ERRATA = "Errata"
_NO_NOTES = Topic()


class Entry(Struct, frozen=True):
    """A topic whose text holds its chart, and whose figures are filled in."""

    name: str
    chapter: str
    topic: Topic


@cache
def entries() -> dict[str, Entry]:
    found, known = {}, figures()
    for chapter, topics in {**BOOK.chapters, "Traits": _traits(), "Spells": _spells(), "Weapons": _weapons()}.items():
        for name, topic in topics.items():
            name = f"{name} ({chapter.lower().removesuffix('s')})" if name in found else name
            found[name] = Entry(name, chapter, _filled(topic, known))
    errata = (line for heading, slips in BOOK.errata.items() for line in (f"{heading}:", *(f"- {s}" for s in slips)))
    return found | {ERRATA: Entry(ERRATA, ERRATA, Topic("\n".join(errata), also=("misprints", "typos")))}


def chapters() -> dict[str, list[Entry]]:
    grouped: dict[str, list[Entry]] = {}
    for entry in entries().values():
        grouped.setdefault(entry.chapter, []).append(entry)
    return grouped


@cache
def _names() -> dict[str, Entry]:
    """Proper names come first, so that they win over other names and lead the suggestions."""
    return entries() | {other: entry for entry in entries().values() for other in entry.topic.also}


def exactly(typed: str) -> Entry | None:
    name = match(typed, _names())
    return None if name is None else _names()[name]


def starting(typed: str) -> Entry | None:
    """The only topic whose name starts with the text."""
    for names in (entries(), _names()):
        found = {entry.name: entry for name, entry in names.items() if fold(name).startswith(fold(typed))}
        if len(found) == 1:
            return found.popitem()[1]
    return None


def search(typed: str) -> list[tuple[str, Entry]]:
    """Each entry once, with the name that found it. Failing a name, a slip for one or words in a text will do."""
    names, wanted = _names(), fold(typed)
    near = [name for name in names if any(tail.startswith(wanted) for tail in _tails(name))]
    near.sort(key=lambda name: (fold(name) != wanted, not fold(name).startswith(wanted)))
    found: dict[str, tuple[str, Entry]] = {}
    for name in near or [*_slip_for(typed), *_mentioning(typed)]:
        found.setdefault(names[name].name, (name, names[name]))
    return list(found.values())


@cache
def _tails(name: str) -> list[str]:
    """The name from each of its words on, so that `pistol` finds Light Pistol but `hero` does not find Lecherous."""
    return [fold(name[word.start() :]) for word in re.finditer(r"\w+", name)]


def _slip_for(typed: str) -> list[str]:
    """A change of first letter makes another word, as Wealth is to health."""
    meant = misspelling(typed, (name for name in _names() if fold(name)[0] == fold(typed)[0]))
    return [meant] if meant else []


def _mentioning(typed: str) -> list[str]:
    phrase = re.compile(rf"\b{re.escape(' '.join(typed.split()))}s?\b", re.IGNORECASE)
    return [name for name, entry in entries().items() if phrase.search(_all_text(entry.topic))]


def shorthand(topic: Topic) -> dict[str, str]:
    """The book's abbreviations that a topic uses and is not itself about, with their meanings."""
    used = set(re.findall(r"[\w%]+", _all_text(topic))) - set(topic.also)
    return {short: meaning for short, meaning in BOOK.shorthand.items() if short in used}


def _all_text(topic: Topic) -> str:
    return " ".join([topic.text, *topic.rulings, *topic.ours, *topic.house, *topic.house.values()])


def _filled(topic: Topic, known: dict[str, object]) -> Topic:
    return replace(
        topic,
        text="\n".join([topic.text.format_map(known), *(CHARTS[topic.chart]() if topic.chart else ())]),
        rulings=tuple(ruling.format_map(known) for ruling in topic.rulings),
        ours=tuple(ruling.format_map(known) for ruling in topic.ours),
        house={option: ruling.format_map(known) for option, ruling in topic.house.items()},
    )


def _traits() -> dict[str, Topic]:
    topics = {}
    for name in dict.fromkeys(map(family, TRAITS)):
        variants = {variant: trait for variant, trait in TRAITS.items() if family(variant) == name}
        rolls = list(dict.fromkeys(prompt.name for trait in variants.values() for prompt in trait.rolls))
        lines = [trait.gist if each == name else f"**{each}**: {trait.gist}" for each, trait in variants.items()]
        holders = [
            sample + trait.removeprefix(name)
            for sample, sheet in SAMPLES.items()
            for trait in sheet.traits
            if trait in variants
        ]
        footer = [words.listed(holders), *(f"`/roll {roll.lower()}`" for roll in rolls)]
        lines.append(f"-# {' · '.join(filter(None, footer))}")
        notes = BOOK.traits.get(name, _NO_NOTES)
        others = (other for other in (*variants, *rolls) if other != name)
        topics[name] = replace(notes, text="\n".join(lines), also=(*notes.also, *others))
    return topics


def _spells() -> dict[str, Topic]:
    topics = {}
    for sample, sheet in SAMPLES.items():
        for spell in sheet.spells:
            notes = BOOK.spells.get(spell.name, _NO_NOTES)
            text = "\n".join([*_spell(spell), f"-# {sample} · `/cast {spell.name.lower()}`"])
            topics[spell.name] = replace(notes, text=text, see=("Casting spells", *notes.see))
    return topics


def _spell(spell: Spell) -> Iterator[str]:
    yield f"**{spell.effect}**"
    yield f"Range: {spell.range} · area: {spell.area} · duration: {spell.duration}"
    time = f"Takes {count(spell.casting_time, 'turn')} to cast" if spell.casting_time else "Needs no roll"
    yield time + (f", {spell.per_day} times a day." if spell.per_day else ".")


def _weapons() -> dict[str, Topic]:
    lines: dict[str, list[str]] = {}
    for sample, sheet in SAMPLES.items():
        holder = Actor(0, Character(0, sheet), None)
        for weapon in sheet.weapons:
            skill, dealt = holder.rating(weapon.skill), words.damage(normal_damage(holder, weapon)[0])
            held = f"- **{sample}** · skill {skill}, initiative {signed(weapon.initiative)}, does {dealt}"
            lines.setdefault(weapon.name, [_weapon(weapon)]).append(held)
    topics = {}
    for name in sorted(lines):
        notes = BOOK.weapons.get(name, _NO_NOTES)
        topics[name] = replace(notes, text="\n".join(lines[name]), see=("Damage adjustment", *notes.see))
    return topics


def _weapon(weapon: Weapon) -> str:
    facts = [f"**{words.damage(weapon.damage)}**", weapon.skill, weapon.kind]
    if weapon.shots is not None:
        facts.append(count(weapon.shots, "shot"))
        if weapon.kind is WeaponKind.FIRED:
            facts.append(f"{count(weapon.reload, 'turn')} to reload")
    if weapon.structure:
        facts.append(f"structure {weapon.structure} (our figure)")
    return " · ".join(facts)
