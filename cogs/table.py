"""How every New Earth command reaches the rules: lock, load, play, commit, and only then show what happened."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from bot.client import Bot
from bot.responder import Call
from bot.rules.newearth import engine
from bot.rules.newearth.actions.declaring import Declared
from bot.rules.newearth.campaign import Campaign
from bot.rules.newearth.scene import Game, Scene
from bot.rules.newearth.steps import Question
from bot.store import games
from bot.store.documents import Documents
from bot.ui.newearth import words
from bot.ui.newearth.prompts import mentions, prompt
from bot.ui.newearth.story import line, tell
from bot.ui.reply import Reply, in_rows
from cogs.board import Board, board_of


class Sitting:
    """One action at a channel's table, from loading to saving."""

    def __init__(self, bot: Bot, documents: Documents, scope: int, channel: int, user: int) -> None:
        self.documents, self.scope, self.channel = documents, scope, channel
        self.secret = False  # What was rolled is not for the whole table.
        self.scene = Scene(games.open_game(bot.store, documents, scope, channel), user, bot.dice)

    def record(self) -> None:
        """Adds what was played to the fight's log, and what it replaced to the undo history."""
        scene = self.scene
        fight = scene.fight or scene.ended
        if fight and scene.events and (scene.in_fight or scene.rewound) and not (fight.secret or self.secret):
            games.add_to_log(self.documents, self.scope, self.channel, fight.id, scene.events)
        if not scene.rewound:
            told = scene.events and not self.secret and not (fight and fight.secret)
            said = line(scene.events[0]).partition("\n")[0].removeprefix("### ") if told else ""
            games.add_snapshot(self.documents, self.scope, self.channel, said)


async def look(call: Call) -> Scene:
    """The game as last saved. Nothing done to it is kept. In a DM it is empty."""
    bot = call.bot
    if not call.in_server:
        return Scene(Game(Campaign(), {}, {}, {}, call.channel, bot.store.ids), call.user, bot.dice)
    documents = await bot.store.read(call.server)
    return Sitting(bot, documents, documents.scope(call.places), call.channel, call.user).scene


@asynccontextmanager
async def sit(call: Call, channel: int | None = None) -> AsyncIterator[Sitting]:
    """The game to change. It is saved when the block ends."""
    async with call.bot.store.change(call.server) as documents:
        sitting = Sitting(call.bot, documents, documents.scope(call.places), channel or call.channel, call.user)
        yield sitting
        sitting.record()


async def play[**P](call: Call, action: engine.Action[P, object], /, *args: P.args, **options: P.kwargs) -> None:
    await play_if(call, None, action, *args, **options)


async def play_if[**P](
    call: Call,
    fresh: Callable[[Scene], None] | None,
    action: engine.Action[P, object],
    /,
    *args: P.args,
    **options: P.kwargs,
) -> None:
    """`fresh` refuses a press on a control that is out of date. An action that returns a Reply is answered with it first."""
    async with board_of(call.bot, call.channel) as board:
        async with sit(call) as sitting:
            scene = sitting.scene
            if fresh:
                fresh(scene)
            result = engine.play(scene, action, *args, **options)
        await show(call, board, scene, result if isinstance(result, Reply) else _receipt(call, scene, result))


def _receipt(call: Call, scene: Scene, result: object) -> Reply | None:
    """A declaration that the tracker does not show yet, or one made on a private panel, is confirmed privately."""
    if not isinstance(result, Declared):
        return None
    actor, fighter = result.actor, result.actor.fighter
    early = fighter.deed is result.deed and not fighter.announced
    if not (early or call.on_private_message or actor.who.hidden):
        return None
    note = "\n-# Nobody sees this until your turn, and you can change it until then." if early else ""
    return Reply(f"{words.bold(actor.name)} {words.deed(scene, actor, result.deed)}.{note}", private=True)


async def show(call: Call, board: Board, scene: Scene, receipt: Reply | None = None) -> None:
    if receipt and not call.on_public_message:
        receipt.replace = receipt.private
        await call.send(receipt)
        receipt = None
    if scene.rewound:
        await call.send(
            outside(scene, private=bool(scene.fight and scene.fight.secret) or bool(scene.ended and scene.ended.secret))
        )
    elif not scene.in_fight and scene.events:
        reply = outside(scene)
        if call.on_public_message and (source := call.interaction.message) and _ASKING in source.content:
            # The question has been answered, so its buttons go and the rest of the message stays.
            await call.send(Reply(source.content.partition(_ASKING)[0] or "-# Answered.", source.embeds, replace=True))
        await call.send(reply)
    if scene.in_fight or (scene.rewound and (scene.fight or scene.ended)):
        await board.show(call, scene)
    if receipt:
        await call.send(receipt)


_ASKING = "\n❓ "


def outside(scene: Scene, *, private: bool = False) -> Reply:
    """What happened outside a fight, and any questions that it left open."""
    reply = Reply(tell(scene.events), private=private)
    for actor in scene.asking:
        stack = actor.character.stack
        if isinstance(stack.top, Question) and len(reply.rows) < 4:
            asked = prompt(scene, stack.top, stack.ticket, actor.key)
            others = [user for user in asked.users if user != scene.user]
            reply.text += f"{_ASKING}{mentions(others)} {asked.text}".replace("  ", " ", 1)
            reply.rows, reply.pings = [*reply.rows, *in_rows(asked.buttons)], [*reply.pings, *others]
    return reply
