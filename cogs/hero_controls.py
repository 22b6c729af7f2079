"""The buttons, menus and forms of a saved hero."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.responder import Call
from bot.routes import route
from bot.rules.errors import Refused
from bot.rules.marvel import choices
from bot.rules.marvel.feats import roll_feat
from bot.rules.marvel.hero import Hero, change_health, change_karma, wear_armour
from bot.rules.marvel.herofile import read_amount, read_edit, revise
from bot.rules.marvel.tables import EXTRAS, IDENTITIES
from bot.rules.marvel.team import Saved
from bot.rules.names import find, tidy
from bot.ui import forms, roster
from bot.ui.marvel import choices as choice_pages
from bot.ui.marvel import pages
from bot.ui.marvel.controls import Page, Pool
from bot.ui.marvel.feats import feat_text
from bot.ui.reply import Form, Reply
from cogs import drafts
from cogs.hero_team import change_team, read_team

_POOLS = {Pool.HEALTH: change_health, Pool.KARMA: change_karma}
_OWNERS_PAGES = (Page.CHOICES, Page.FINISH)


def _in_place(reply: Reply) -> Reply:
    return replace(reply, replace=True)


async def _out_of_date(call: Call, saved: Saved, page: Page) -> Refused:
    await call.send(_in_place(pages.page(saved, page if saved.hero.draft else Page.SHEET)))
    return Refused(f"{saved.hero.name} had changed, so that did nothing. The sheet is up to date now: try again.")


async def _current(call: Call, key: int, revision: int) -> Saved:
    saved = (await read_team(call)).owned(call.user, key)
    if saved.revision != revision:
        raise await _out_of_date(call, saved, Page.CHOICES)
    return saved


async def _change(call: Call, key: int, revision: int, change: Callable[[Hero], Hero], then: Page) -> Reply:
    async with change_team(call) as team:
        saved = team.owned(call.user, key)
        if fresh := saved.revision == revision:
            saved = team.update(saved, change(saved.hero))
    if not fresh:
        raise await _out_of_date(call, saved, then)
    return _in_place(pages.page(saved, then))


@route("hero.page")
async def turn(call: Call, key: int, page: Page) -> Reply:
    """Anyone may read a hero, but only its owner turns the page that everyone sees."""
    team = await read_team(call)
    saved = team.owned(call.user, key) if page in _OWNERS_PAGES else team.get(key)
    if page in _OWNERS_PAGES and not saved.hero.draft:
        await call.send(_in_place(pages.page(saved)))  # So that the refusal leaves a way back.
    owner = saved.owner == call.user
    return replace(pages.page(saved, page, playable=owner), private=True, replace=owner or call.on_private_message)


@route("hero.step")
async def step(call: Call, key: int, revision: int, pool: Pool, by: int) -> Reply:
    return await _change(call, key, revision, lambda hero: _POOLS[pool](hero, by), Page.SHEET)


@route("hero.ask")
async def ask_amount(call: Call, key: int, pool: Pool, draft: int) -> Form:
    return pages.pool_form((await read_team(call)).owned(call.user, key), pool, await drafts.draft(call, draft))


@route("hero.amount")
async def amount(call: Call, key: int, revision: int, pool: Pool) -> Reply:
    try:
        return await step(call, key, revision, pool, read_amount(pool, call.fields["lose"], call.fields["gain"]))
    except Refused as refusal:
        return await drafts.refuse(call, refusal, call.fields, "hero.ask", key, pool)


@route("hero.wear")
async def wear(call: Call, key: int, revision: int, worn: int) -> Reply:
    return await _change(call, key, revision, lambda hero: wear_armour(hero, bool(worn)), Page.SHEET)


@route("hero.feat")
async def feat(call: Call, key: int) -> Reply:
    saved = (await read_team(call)).owned(call.user, key)
    await call.send(_in_place(pages.page(saved)))  # A menu keeps its last pick until its message is redrawn.
    return Reply(feat_text(*roll_feat(saved.hero, call.chosen, call.bot.dice)))


@route("hero.name")
async def ask_name(call: Call, key: int, draft: int) -> Form:
    return pages.name_form((await read_team(call)).owned(call.user, key), await drafts.draft(call, draft))


@route("hero.named")
async def named(call: Call, key: int) -> Reply:
    try:
        async with change_team(call) as team:
            saved = team.owned(call.user, key)
            saved = team.update(saved, replace(saved.hero, name=tidy(call.fields["name"])))
    except Refused as refusal:
        return await drafts.refuse(call, refusal, call.fields, "hero.name", key)
    return _in_place(pages.page(saved, Page.CHOICES if saved.hero.draft else Page.SHEET))


@route("hero.raise")
async def raise_ability(call: Call, key: int, revision: int) -> Reply:
    return await _change(call, key, revision, lambda hero: choices.raise_ability(hero, call.chosen), Page.CHOICES)


@route("hero.identity")
async def identity(call: Call, key: int, revision: int) -> Reply:
    chosen = next((each for each in IDENTITIES if each == call.chosen), None)
    return await _change(call, key, revision, lambda hero: choices.choose_identity(hero, chosen), Page.CHOICES)


@route("hero.armour")
async def armour(call: Call, key: int, revision: int) -> Reply:
    return await _change(call, key, revision, lambda hero: choices.build_armour(hero, call.bot.dice), Page.CHOICES)


@route("hero.buy")
async def buy(call: Call, key: int, revision: int, what: str) -> Reply:
    extra = find(what, {each: each for each in EXTRAS}, "extra")
    return await _change(call, key, revision, lambda hero: choices.buy(hero, extra, call.bot.dice), Page.CHOICES)


@route("hero.swap")
async def swap(call: Call, key: int, revision: int) -> Reply:
    what, index = call.chosen.split(":")
    picker = choice_pages.talents if what == "talent" else choice_pages.contacts
    return _in_place(picker(await _current(call, key, revision), int(index)))


@route("hero.talent")
async def talent(call: Call, key: int, revision: int, index: int) -> Reply:
    saved, name = await _current(call, key, revision), call.chosen
    if not choices.fits(saved.hero, index, name):
        return _in_place(choice_pages.second_slot(saved, index, name))
    return await _change(call, key, revision, lambda hero: choices.choose_talent(hero, index, name), Page.CHOICES)


@route("hero.starred")
async def starred(call: Call, key: int, revision: int, index: int, name: str) -> Reply:
    second = int(call.chosen)
    return await _change(call, key, revision, lambda h: choices.choose_talent(h, index, name, second), Page.CHOICES)


@route("hero.contact")
async def contact(call: Call, key: int, revision: int, index: int, _group: str) -> Reply:
    return await _change(call, key, revision, lambda h: choices.choose_contact(h, index, call.chosen), Page.CHOICES)


@route("hero.close")
async def close(call: Call, key: int, revision: int) -> Reply:
    return await _change(call, key, revision, choices.close_choices, Page.SHEET)


@route("hero.edit")
async def edit(call: Call, key: int, draft: int) -> Form:
    return pages.edit_form((await read_team(call)).owned(call.user, key), await drafts.draft(call, draft))


@route("hero.edited")
async def edited(call: Call, key: int, opened: str) -> Reply:
    edits: forms.Boxes = {}
    try:
        async with change_team(call) as team:
            saved = team.owned(call.user, key)
            now = pages.edit_boxes(saved.hero)
            edits = forms.edits(call.fields, now, opened)
            forms.need_no_clash(edits, now, opened)
            saved = team.update(saved, revise(saved.hero, read_edit(saved.hero, **{**now, **edits})))
    except Refused as refusal:
        return await drafts.refuse(call, refusal, edits, "hero.edit", key)
    return replace(pages.page(saved), private=not call.on_public_message, replace=True)


@route("hero.delete")
async def delete(call: Call, key: int) -> Reply:
    async with change_team(call) as team:
        team.remove(saved := team.owned(call.user, key))
    return Reply(roster.deleted(team.rosters, call.user, saved.hero.name), replace=True)
