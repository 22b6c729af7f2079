"""The four forms that between them edit a whole sheet. Discord allows five boxes in each."""

from enum import StrEnum

from msgspec.structs import replace

from bot.rules.errors import Refused
from bot.rules.names import LONGEST_NAME
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.sheet import Sheet
from bot.rules.newearth.sheetfile import section
from bot.ui.forms import LONGEST_BOX, Boxes, stamps
from bot.ui.newearth import words
from bot.ui.reply import Field, Form, Reply, address, button


class Part(StrEnum):
    STATS = "stats"
    WEAPONS = "weapons"
    TRAITS = "traits"
    NOTES = "notes"


LABELS = {
    Part.STATS: "Name, stats and skills",
    Part.WEAPONS: "Weapons, armour and body",
    Part.TRAITS: "Traits, spells and powers",
    Part.NOTES: "Notes and portrait",
}
_TOO_LONG = "Too long for a form. Change it with /character export, then /character import."
_A_SPELL = "- {name: Zap, range: Touch, area: 1 target, duration: Instant, effect: 4 stun, casting_time: 2}"


def _box(key: str, hint: str, *, required: bool = False) -> Field:
    return Field(key, key.capitalize(), hint=hint, longest=LONGEST_BOX, required=required)


_FIELDS = {
    Part.STATS: (
        Field("name", "Name", longest=LONGEST_NAME, required=True),
        _box("stats", "Stun, criticals and fumbles follow from these.", required=True),
        _box("skills", "One a line, under any name. Dodge: 40"),
    ),
    Part.WEAPONS: (
        _box("weapons", "- {name: Axe, skill: Long Blade, damage: 2 wounds} Also: kind, shots, structure, initiative"),
        Field("armour", "Armour", hint="The wounds that it stops from each hit.", longest=10),
        Field("left_handed", "Left-handed", hint="yes or no", longest=10),
        _box("body", "Only where it differs from a human's; 0 is a missing limb. torso: 20"),
    ),
    Part.TRAITS: (
        _box("traits", "One a line. Known ones apply themselves, and others are notes."),
        _box("spells", _A_SPELL),
        _box("powers", "One a line, such as Telepathy or Psychokinesis."),
    ),
    Part.NOTES: (_box("notes", ""), _box("portrait", "A link to a picture, starting with https://")),
}


def parts(actor: Actor) -> Reply:
    rows = [[button(LABELS[part], address("character.edit", actor.key, part, 0))] for part in Part]
    return Reply(f"What would you like to change on {words.bold(actor.name)}'s sheet?", rows=rows, private=True)


def boxes(sheet: Sheet, part: Part) -> dict[str, str]:
    """What the form's boxes open with."""
    texts = {field.key: section(sheet, field.key) for field in _FIELDS[part]}
    return {key: _TOO_LONG if len(text) > LONGEST_BOX else text for key, text in texts.items()}


def need_room(sheet: Sheet, edited: Boxes) -> None:
    """Whatever is typed in place of a section that was not shown would replace all of it."""
    for key in edited:
        if len(section(sheet, key)) > LONGEST_BOX:
            raise Refused(f"The {key} are too long for a form. Use /character export, then /character import.")


def form(actor: Actor, part: Part, kept: Boxes) -> Form:
    """`kept` is what was typed into a form that was refused."""
    now = boxes(actor.sheet, part)
    fields = [replace(field, value=kept.get(field.key, now[field.key])) for field in _FIELDS[part]]
    return Form(f"Edit {actor.sheet.name}", address("character.edited", actor.key, part, stamps(now)), fields)
