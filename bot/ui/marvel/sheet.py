"""A hero's sheet and roll log, laid out for a phone."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from discord import Embed

from bot.rules.marvel.hero import Hero, Roll, health_of
from bot.rules.marvel.ranks import rank_of
from bot.rules.marvel.tables import ORIGINS, POWERS, TALENTS, Catalogue
from bot.ui.reply import MOST_DESCRIPTION
from bot.ui.text import block, plain, signed

MARVEL_RED = 0xC8332B
ROOM = 5300  # Of the 6,000 characters that a message's embeds may hold. The rest is for titles and the choices.


def ranked(number: int) -> str:
    return f"{rank_of(number).name} {number}"


def embeds(title: str, lines: Iterable[str]) -> list[Embed]:
    """As many embeds as the lines need."""
    parts = [""]
    for line in lines:
        if len(parts[-1]) + len(line) >= MOST_DESCRIPTION:
            parts.append("")
        parts[-1] += f"{line}\n"
    return [
        Embed(title=None if number else title, description=part.strip(), colour=MARVEL_RED)
        for number, part in enumerate(parts)
    ]


def sheet(hero: Hero) -> list[Embed]:
    lines = _lines(hero, gists=True)
    return embeds(plain(hero.name), lines if len("\n".join(lines)) <= ROOM else _lines(hero, gists=False))


def _lines(hero: Hero, *, gists: bool) -> list[str]:
    def gist(name: str, catalogue: Catalogue) -> str:
        return f"\n*{catalogue.entries[name].gist}*" if gists and name in catalogue.entries else ""

    powers = [f"**{plain(name)}** · {ranked(number)}{gist(name, POWERS)}" for name, number in hero.powers.items()]
    talents = [f"**{plain(name)}**{gist(name, TALENTS)}" for name in hero.talents]
    contacts = ", ".join(plain(name) + (f" ×{n}" if n > 1 else "") for name, n in Counter(hero.contacts).items())
    identity = f" · {hero.identity} identity" if hero.identity else ""
    return [
        f"{plain(hero.origin)}{identity}{' · in battle armour' if hero.in_armour else ''}",
        f"Health **{hero.health}** of {hero.full_health} · Karma **{hero.karma:,}**",
        block(_in_both_states(hero) if hero.armour else _abilities(hero)),
        f"Resources **{rank_of(hero.resources).name}** · Popularity **{signed(hero.popularity).removeprefix('+')}**",
        *_section("Powers", powers),
        *_section("Talents", talents),
        *_section("Contacts", [contacts] if contacts else []),
    ]


def _section(heading: str, lines: list[str]) -> list[str]:
    return [f"\n__{heading}__", *(lines or ["None"])]


def _abilities(hero: Hero) -> str:
    return "\n".join(f"{name:10} {rank_of(number).name:10} {number:3}" for name, number in hero.abilities.items())


def _in_both_states(hero: Hero) -> str:
    def short(number: int) -> str:
        return f"{rank_of(number).short} {number}"

    suited = hero.abilities | hero.armour
    rows = [("", "Own", "Armour")]
    rows += [(name, short(number), short(suited[name])) for name, number in hero.abilities.items()]
    rows += [("Health", str(health_of(hero.abilities)), str(health_of(suited)))]
    return "\n".join(f"{name:10} {own:7} {armoured}" for name, own, armoured in rows)


def notes(hero: Hero) -> list[Embed]:
    return embeds(f"{plain(hero.name)}: notes", [plain(hero.notes) or "None"])


def rolls(hero: Hero) -> list[Embed]:
    """Every die in the order rolled, a line for each thing that was rolled for."""
    steps = [f"**{about}** {' → '.join(map(_die, dice))}" for about, dice in groupby(hero.rolls, lambda r: r.about)]
    remarks = [
        "Dice are d100 unless marked. Counts are the starting number, then the maximum.",
        "CS is a column shift: +1CS is one rank higher.",
        "The player may swap a talent, a contact or the raised ability for another.",
    ]
    if effects := _origin_effects(hero.origin):
        remarks.append(f"{hero.origin}: {effects}.")
    if hero.edited:
        remarks.append("The sheet has been edited by hand since.")
    return embeds(f"{plain(hero.name)}: rolls", [*steps, "", *(f"*{remark}*" for remark in remarks)])


def _die(roll: Roll) -> str:
    face = f"{roll.face:02}" if roll.sides == 100 else f"d{roll.sides}: {roll.face}"
    return f"`{face}` {roll.result.replace('-1CS', '−1CS')}"


def _origin_effects(name: str) -> str:
    """What stands between the rolls and the sheet."""
    if (origin := ORIGINS.get(name)) is None:
        return ""
    effects = [f"abilities on column {origin.column}"]
    effects += [f"{ability} {signed(shift)}CS" for ability, shift in origin.shifts.items()]
    effects += ["one ability +1CS"] if origin.raises_an_ability else []
    effects += [f"{signed(origin.powers)} power"] if origin.powers else []
    effects += [f"one talent from {' or '.join(origin.talent_from)}"] if origin.talent_from else []
    effects += [f"only {origin.contacts} contact"] if origin.contacts else []
    floor = ", and no lower" if origin.least_resources == origin.resources else ""
    return "; ".join([*effects, f"Resources from {origin.resources}{floor}", f"Popularity {origin.popularity}"])
