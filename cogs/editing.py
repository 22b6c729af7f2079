"""The buttons and forms that edit a New Earth sheet."""

from bot.responder import Call
from bot.routes import route
from bot.rules.errors import Refused
from bot.rules.newearth.actions import characters
from bot.rules.newearth.sheetfile import revise
from bot.ui import forms
from bot.ui.newearth import sheet_forms, sheet_text
from bot.ui.newearth.sheet_forms import Part
from bot.ui.newearth.sheet_pages import Page, page
from bot.ui.reply import Form, Reply
from cogs import drafts
from cogs.table import look, sit

_SHOWN_ON = {"skills": Page.SKILLS, "traits": Page.TRAITS, "spells": Page.POWERS, "powers": Page.POWERS}
_SHOWN_ON |= {"notes": Page.NOTES}


@route("character.parts")
async def parts(call: Call, key: int) -> Reply:
    return sheet_forms.parts(characters.stored(await look(call), key))


@route("character.edit")
async def edit(call: Call, key: int, part: Part, draft: int) -> Form:
    return sheet_forms.form(characters.stored(await look(call), key), part, await drafts.draft(call, draft))


@route("character.edited")
async def edited(call: Call, key: int, part: Part, opened: str) -> Reply:
    edits: forms.Boxes = {}
    try:
        async with sit(call) as sitting:
            sheet = characters.stored(sitting.scene, key).sheet
            now = sheet_forms.boxes(sheet, part)
            edits = forms.edits(call.fields, now, opened)
            forms.need_no_clash(edits, now, opened)
            sheet_forms.need_room(sheet, edits)
            actor = characters.rewrite(sitting.scene, key, revise(sheet, edits))
    except Refused as refusal:
        return await drafts.refuse(call, refusal, edits, "character.edit", key, part)
    text = "Saved." if edits else "Nothing was changed."
    text += sheet_text.unknown(actor.sheet) if part is Part.TRAITS else ""
    reply = page(sitting.scene, actor, _SHOWN_ON.get(next(iter(edits), ""), Page.SHEET), text=text)
    reply.replace = call.on_private_message
    return reply
