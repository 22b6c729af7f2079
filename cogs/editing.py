"""The buttons and forms that edit a New Earth sheet."""

from bot.responder import Answer, Call
from bot.routes import route
from bot.rules.errors import Refused
from bot.rules.newearth.actions import characters
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheetfile import revise
from bot.ui import forms
from bot.ui.newearth import sheet_forms, sheet_text
from bot.ui.newearth.sheet_forms import Part
from bot.ui.newearth.sheet_pages import Page, page
from bot.ui.reply import Form, Reply
from cogs import drafts
from cogs.table import look, play

_SHOWN_ON = {
    "skills": Page.SKILLS,
    "traits": Page.TRAITS,
    "spells": Page.POWERS,
    "powers": Page.POWERS,
    "notes": Page.NOTES,
}


@route("character.parts")
async def parts(call: Call, key: int) -> Reply:
    return sheet_forms.parts(characters.stored(await look(call), key))


@route("character.edit")
async def edit(call: Call, key: int, part: Part, draft: int) -> Form:
    return sheet_forms.form(characters.stored(await look(call), key), part, await drafts.draft(call, draft))


@route("character.edited")
async def edited(call: Call, key: int, part: Part, opened: str) -> Answer:
    edits: dict[str, str] = {}

    def save(scene: Scene) -> Reply:
        sheet = characters.stored(scene, key).sheet
        now = sheet_forms.boxes(sheet, part)
        edits.update(forms.edits(call.fields, now, opened))
        forms.need_no_clash(edits, now, opened)
        sheet_forms.need_room(sheet, edits)
        actor = characters.rewrite(scene, key, revise(sheet, edits))
        text = "Saved." if edits else "Nothing was changed."
        text += sheet_text.unknown(actor.sheet) if part is Part.TRAITS else ""
        text += sheet_text.misspelt_skills(actor.sheet) if "skills" in edits else ""
        return page(scene, actor, _SHOWN_ON.get(next(iter(edits), ""), Page.SHEET), text=text)

    try:
        await play(call, save)
    except Refused as refusal:
        return await drafts.refuse(call, refusal, edits, "character.edit", key, part)
    return None
