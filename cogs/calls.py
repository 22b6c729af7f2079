"""/em check: calling for rolls, rolling for others in secret, and the crib of the party's traits."""

from itertools import batched

from bot.responder import Answer, Call
from bot.routes import route
from bot.rules.errors import Refused
from bot.rules.newearth.actions import people, rolling
from bot.rules.newearth.engine import Action
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.traits import Tag
from bot.store.notes import Note
from bot.ui.newearth.prompts import mentions
from bot.ui.newearth.story import tell
from bot.ui.newearth.words import bold
from bot.ui.reply import MOST_OPTIONS, Option, Reply, Row, address, button, in_rows, menu
from bot.ui.text import plain
from cogs.secrets import conceal
from cogs.table import look, play, sit

MOST_BUTTONS = 25


async def check(call: Call, what: str, character: str | None, against: Tag | None, *, secret: bool) -> Answer:
    """Players get a button each. An NPC's roll, or a secret one, is made at once."""
    if secret:
        return await _in_secret(call, _roll_for, what, character, against)
    await play(call, _call_for, what, character, against)
    return None


async def oppose(
    call: Call, first: str, what: str, second: str, second_what: str, against: Tag | None, *, secret: bool
) -> Answer:
    if secret:
        return await _in_secret(call, rolling.oppose, first, what, second, second_what, against)
    await play(call, rolling.oppose, first, what, second, second_what, against)
    return None


def _roll_for(scene: Scene, what: str, character: str | None, against: Tag | None) -> None:
    for actor in rolling.called_on(scene, character, what):
        rolling.roll_named(scene, actor.key, what, against)


def _call_for(scene: Scene, what: str, character: str | None, against: Tag | None) -> Reply | None:
    actors = rolling.called_on(scene, character, what)
    if all(actor.npc for actor in actors):
        _roll_for(scene, what, character, against)
        return None
    users = list(dict.fromkeys(actor.character.owner for actor in actors))
    ticket = rolling.call_for(scene, actors, what, against)
    asked = plain(rolling.request_for(actors[0], what).reading) + (f" against {against}" if against else "")
    rows = _controls([(f"Roll for {actor.name}", f"{ticket}:{actor.key}") for actor in actors], "called")
    return Reply(f"{mentions(users)} The EM calls for a roll: **{asked}**", rows=rows, pings=users)


async def _in_secret[**P](call: Call, roll: Action[P, object], /, *args: P.args, **options: P.kwargs) -> Reply:
    async with sit(call, secret=True) as sitting:
        people.need_em(sitting.scene)
        roll(sitting.scene, *args, **options)
    events = sitting.scene.events
    return await conceal(call, Note(tell(events), tell(events, em=True)), announce=False)


def _controls(entries: list[tuple[str, str]], to: str) -> list[Row]:
    """A button each, or menus for a crowd."""
    if len(entries) <= MOST_BUTTONS:
        return in_rows(button(label, address(to, where)) for label, where in entries)
    if len(entries) > 5 * MOST_OPTIONS:
        raise Refused(f"That is more than {5 * MOST_OPTIONS} rolls to offer at once. Name a character and a roll.")
    pages = batched((Option(label, where) for label, where in entries), MOST_OPTIONS, strict=False)
    return [menu("Roll…", address(to, f"page {number}"), page) for number, page in enumerate(pages)]


def _picked(call: Call, where: str) -> list[str]:
    return (call.chosen if where.startswith("page") else where).split(":", 1)


@route("called")
async def answer_call(call: Call, where: str) -> Answer:
    ticket, key = map(int, _picked(call, where))
    actor = people.character(await look(call), key)
    called = actor.character.calls.get(ticket)
    prompt = called and rolling.prompt_of(actor, rolling.request_for(actor, called.what))
    if not (prompt and prompt.blind):
        await play(call, rolling.answer_call, ticket, key)
        return None
    async with sit(call) as sitting:
        rolling.answer_call(sitting.scene, ticket, key)
    return await conceal(call, Note(tell(sitting.scene.events), blind=True))


async def crib(call: Call) -> Reply:
    scene = await look(call)
    people.need_em(scene)
    lines, entries = [], []
    for actor in scene.party():
        for trait in actor.traits.known.values():
            if trait.rolls:
                lines.append(f"{bold(actor.name)}, {trait.rolls[0].name}: {trait.gist}")
                entries += [(f"{actor.name}: {prompt.name}", f"{actor.key}:{prompt.name}") for prompt in trait.rolls]
    if not lines:
        raise Refused("Nobody in the party has a trait that calls for a roll. To call for another, give what.")
    return Reply(
        "\n".join([*lines, "-# Each button rolls in secret, and you can then reveal it."]),
        rows=_controls(entries, "crib"),
        private=True,
    )


@route("crib")
async def roll_from_crib(call: Call, where: str) -> Reply:
    key, what = _picked(call, where)
    return await _in_secret(call, rolling.roll_named, int(key), what)
