"""Where the tracker's buttons and menus lead. Each names the fight, round or question that it was made for."""

from functools import partial

from bot.responder import Answer, Call
from bot.routes import route
from bot.rules.newearth.actions import declaring, lineup, opening, pace, people
from bot.rules.newearth.actions.freshness import need_fight, need_lobby, need_ticket, need_turn
from bot.rules.newearth.deeds import Verb
from bot.rules.newearth.samples import SAMPLES
from bot.rules.newearth.scene import Scene
from bot.ui.newearth import panels
from bot.ui.newearth.words import bold, listed
from bot.ui.reply import Reply
from cogs.table import look, press

AUTO_ROUNDS = 10


@route("join")
async def join(call: Call, fight: int) -> Answer:
    scene = await look(call)
    need_fight(scene, fight)
    if not scene.rosters.of(call.user).active:
        return pick_a_sample(fight)
    await press(call, partial(need_lobby, fight_id=fight), lineup.join)
    return None


def pick_a_sample(fight: int) -> Reply:
    return panels.samples("You have no character yet. Who will you play?", "sample", fight, [])


@route("sample")
async def join_as_sample(call: Call, menu: int, fight: int) -> None:
    def enter(scene: Scene) -> Reply:
        lineup.join_as_sample(scene, call.chosen)
        name = bold(people.character(scene, None).name)
        lasts = " for this practice fight; `/character new` makes one to keep" if scene.here.practice else ""
        return Reply(f"You are playing {name}{lasts}. `/sheet` shows the details.", private=True)

    await press(call, partial(need_fight, fight_id=fight), enter)


@route("party")
async def bring_party(call: Call, fight: int) -> None:
    await press(call, partial(need_lobby, fight_id=fight), lineup.bring_party)


def _foes_panel(scene: Scene, text: str) -> Reply:
    npcs = [name for name, source in lineup.templates(scene).items() if source is not SAMPLES.get(name)]
    return panels.samples(text, "foe", scene.here.id, npcs)


@route("foes")
async def offer_foes(call: Call, fight: int) -> Reply:
    scene = await look(call)
    need_fight(scene, fight)
    people.need_runner(scene)
    return _foes_panel(scene, "Each pick adds one foe. `/combat add` can do numbers, names and sides.")


@route("foe")
async def add_foe(call: Call, menu: int, fight: int) -> None:
    def add(scene: Scene) -> Reply:
        return _foes_panel(scene, f"Added {listed(map(bold, lineup.add(scene, call.chosen)))}. Pick again for another.")

    await press(call, partial(need_fight, fight_id=fight), add)


@route("begin")
async def begin(call: Call, fight: int) -> None:
    def spring(scene: Scene) -> Reply | None:
        opening.begin(scene)
        return Reply("The ambush is sprung.", private=True) if call.on_private_message else None

    await press(call, partial(need_fight, fight_id=fight), spring)


@route("strike")
async def strike(call: Call, page: int, round_id: int, ticket: int) -> None:
    await press(call, partial(need_turn, round_id=round_id, ticket=ticket), declaring.strike_at, int(call.chosen))


@route("again")
async def again(call: Call, round_id: int, ticket: int) -> None:
    await press(call, partial(need_turn, round_id=round_id, ticket=ticket), declaring.same_again)


@route("wait")
async def wait(call: Call, round_id: int, ticket: int) -> None:
    await press(call, partial(need_turn, round_id=round_id, ticket=ticket), declaring.act_next, Verb.WAIT)


@route("aid")
async def aid(call: Call, round_id: int, ticket: int) -> None:
    await press(call, partial(need_turn, round_id=round_id, ticket=ticket), declaring.act_next, Verb.FIRST_AID)


@route("next")
async def advance(call: Call, ticket: int) -> None:
    await press(call, partial(need_ticket, ticket=ticket), pace.advance)


@route("auto")
async def auto(call: Call, ticket: int) -> None:
    await press(call, partial(need_ticket, ticket=ticket), pace.auto, AUTO_ROUNDS)


@route("answer")
async def answer(call: Call, ticket: int, character: int, choice: str) -> None:
    await press(call, None, pace.reply, ticket, character, choice)
