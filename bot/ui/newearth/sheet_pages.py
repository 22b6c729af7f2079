"""A New Earth sheet in pages, with the buttons that turn them."""

from enum import StrEnum

from discord import ButtonStyle, Embed

from bot.rules.newearth.actions.characters import may_edit
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import Location
from bot.ui import body
from bot.ui.newearth import sheet_text
from bot.ui.reply import COLOUR, MOST_DESCRIPTION, Control, File, Reply, address, button
from bot.ui.text import plain

_MOST_LINES = 50


class Page(StrEnum):
    SHEET = "sheet"
    SKILLS = "skills"
    TRAITS = "traits"
    POWERS = "powers"
    NOTES = "notes"


def page(scene: Scene, actor: Actor, shown: Page = Page.SHEET, part: int = 0, *, text: str = "") -> Reply:
    """It is private. A caller may share it unless the character is `hidden`."""
    contents = {
        Page.SHEET: sheet_text.overview(scene, actor),
        Page.SKILLS: sheet_text.skills(scene, actor),
        Page.TRAITS: sheet_text.traits(actor),
        Page.POWERS: sheet_text.powers(actor),
        Page.NOTES: sheet_text.notes(actor),
    }
    # The sheet may have shrunk since the button was made.
    shown = shown if contents[shown] else Page.SHEET
    parts = _deal(contents[shown])
    part = min(part, len(parts) - 1)

    title = plain(actor.name) + ("" if shown is Page.SHEET else f": {shown}")
    embed = Embed(title=title, description=parts[part], colour=COLOUR)
    reply = Reply(text, [embed], private=True)
    if shown is Page.SHEET and not part:
        card, picture = _card(actor)
        embed.title, reply.embeds, reply.files = None, [card, embed], [picture]

    def turning(label: str, to: Page, number: int, *, disabled: bool) -> Control:
        style = ButtonStyle.primary if disabled and label == to.title() else ButtonStyle.secondary
        return button(label, address("sheet", actor.key, to, number, label), style, disabled=disabled)

    tabs = [turning(each.title(), each, 0, disabled=each is shown) for each in Page if contents[each]]
    more = []
    if len(parts) > 1:
        embed.set_footer(text=f"Page {part + 1} of {len(parts)}")
        more.append(turning("Back", shown, max(0, part - 1), disabled=not part))
        more.append(turning("Next", shown, part + 1, disabled=part + 1 == len(parts)))
    if may_edit(scene, actor):
        more.append(button("Edit", address("character.parts", actor.key)))
    reply.rows = [tabs if len(tabs) > 1 else [], more]
    return reply


def _card(actor: Actor) -> tuple[Embed, File]:
    wounds = {where: (actor.left(where), actor.body[where]) for where in Location}
    stun = actor.stun_left, actor.sheet.stun
    picture = File("body.png", body.picture(wounds, stun), body.alt_text(wounds, stun))
    card = Embed(title=plain(actor.name), description="\n".join(sheet_text.condition(actor)), colour=COLOUR)
    card.set_image(url=f"attachment://{picture.name}").set_thumbnail(url=actor.sheet.portrait or None)
    return card, picture


def _deal(lines: list[str]) -> list[str]:
    parts: list[list[str]] = [[]]
    for line in lines:
        if len(parts[-1]) >= _MOST_LINES or len("\n".join([*parts[-1], line])) > MOST_DESCRIPTION:
            parts.append([])
        if parts[-1] or line:
            parts[-1].append(line)
    return ["\n".join(part).strip() for part in parts if part]
