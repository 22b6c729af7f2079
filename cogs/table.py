"""How every New Earth command reaches the rules: lock, load, play, commit, and only then show what happened."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from bot.client import Bot
from bot.responder import Call
from bot.rules.newearth import engine
from bot.rules.newearth.actions.floor import Declared
from bot.rules.newearth.campaign import Campaign
from bot.rules.newearth.events import Noted, subject_of
from bot.rules.newearth.scene import Game, Scene
from bot.rules.newearth.steps import Question
from bot.store import games
from bot.store.documents import Documents
from bot.ui.newearth import words
from bot.ui.newearth.prompts import ask
from bot.ui.newearth.reports import gist
from bot.ui.newearth.story import tell
from bot.ui.reply import Reply
from cogs.board import Board, board_of


class Sitting:
    """One action at a channel's table, from loading to saving."""

    def __init__(self, bot: Bot, documents: Documents, scope: int, channel: int, user: int) -> None:
        self.documents, self.scope, self.channel = documents, scope, channel
        self.secret = False  # What was rolled is not for the whole table.
        self.declared = ""  # Who declared, if that is all that happened.
        self.scene = Scene(games.open_game(bot.store, documents, scope, channel), user, bot.dice)

    def record(self) -> None:
        """Adds what was played to the fight's log, and what it replaced to the undo history."""
        scene, fight = self.scene, self.scene.latest_fight
        of_the_fight = scene.in_fight or (scene.rewound and scene.fight is not None)
        secret = self.secret or (of_the_fight and fight is not None and fight.secret)
        if fight and of_the_fight and scene.events and not secret:
            games.add_to_log(self.documents, self.scope, self.channel, fight.id, scene.events)
        if not scene.rewound:
            games.add_snapshot(self.documents, self.scope, self.channel, "" if secret else gist(scene, self.declared))


async def look(call: Call) -> Scene:
    """The game as last saved. Nothing done to it is kept. In a DM it is empty."""
    bot = call.bot
    if not call.in_server:
        return Scene(Game(Campaign(), {}, {}, {}, call.channel, bot.store.ids), call.user, bot.dice)
    documents = await bot.store.read(call.server)
    return Sitting(bot, documents, documents.scope(call.places), call.channel, call.user).scene


@asynccontextmanager
async def sit(call: Call, channel: int | None = None, *, secret: bool = False) -> AsyncIterator[Sitting]:
    """The game to change. It is saved when the block ends."""
    async with call.bot.store.change(call.server) as documents:
        sitting = Sitting(call.bot, documents, documents.scope(call.places), channel or call.channel, call.user)
        sitting.secret = secret
        yield sitting
        sitting.record()


async def scope_of(call: Call) -> int:
    """The place whose campaign this channel is in."""
    return (await call.bot.store.read(call.server)).scope(call.places)


async def play[**P](call: Call, action: engine.Action[P, object], /, *args: P.args, **options: P.kwargs) -> None:
    """Plays an action and shows the result. If the action returns a Reply, that is sent too."""
    await _play(call, lambda scene: action(scene, *args, **options), None)


async def press[**P](
    call: Call,
    fresh: Callable[[Scene], None] | None,
    action: engine.Action[P, object],
    /,
    *args: P.args,
    **options: P.kwargs,
) -> None:
    """The same from a control on the tracker or a question, whose message is rewritten. `fresh` refuses a stale one."""

    def checked(scene: Scene) -> object:
        if fresh:
            fresh(scene)
        return action(scene, *args, **options)

    await _play(call, checked, call.pressed)


async def _play(call: Call, action: Callable[[Scene], object], pressed: int | None) -> None:
    async with board_of(call.bot, call.channel) as board:
        async with sit(call) as sitting:
            result = engine.play(sitting.scene, action)
            if isinstance(result, Declared):
                sitting.declared = result.actor.name
        if isinstance(result, Declared):
            result = _receipt(call, sitting.scene, result)
        await show(call, board, sitting.scene, result if isinstance(result, Reply) else None, pressed)


def _receipt(call: Call, scene: Scene, declared: Declared) -> Reply | None:
    """A declaration that the tracker does not show yet, or one made on a private panel, is confirmed privately."""
    actor, deed = declared.actor, declared.deed
    early = actor.fighter.deed is deed and not actor.fighter.announced
    if not (early or call.on_private_message or actor.who.hidden):
        return None
    note = "\n-# Nobody sees this until your turn, and you can change it until then." if early else ""
    return Reply(f"{words.bold(actor.name)} {words.deed(scene, actor, deed)}.{note}", private=True)


async def show(
    call: Call, board: Board, scene: Scene, receipt: Reply | None = None, pressed: int | None = None
) -> None:
    """The first reply goes to whatever was pressed: a private panel gets the receipt, and the tracker its update."""
    if receipt and not pressed:
        receipt.replace = receipt.private and call.on_private_message
        await call.send(receipt)
    if scene.events and not scene.in_fight:
        await call.send(Reply(tell(scene.events), private=_betrays_ambush(scene), replace=pressed is not None))
    for actor in scene.asking:
        if isinstance(question := actor.character.stack.top, Question):
            await call.send(ask(scene, actor, question))
    if scene.latest_fight and (scene.in_fight or scene.rewound):
        await board.show(call, scene, pressed)
    if receipt and pressed:
        await call.send(receipt)


def _betrays_ambush(scene: Scene) -> bool:
    """The events are about an ambusher, or take back a step in setting the ambush, which has no public gist."""
    fight, last = scene.latest_fight, scene.events[-1]
    if not (fight and fight.secret):
        return False
    if scene.rewound:
        return isinstance(last, Noted) and not last.text
    ambushers = [actor.who for actor in scene.fighters.values()]
    return any(subject_of(event) in ambushers for event in scene.events)
