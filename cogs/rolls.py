"""/roll, with its secret rolls and its Roll again button."""

from contextlib import suppress

from discord import app_commands
from discord.app_commands import Range

from bot.responder import Answer, Call
from bot.routes import Completer, answered, completer, route
from bot.rules.dice.macros import expand
from bot.rules.dice.reading import USUAL_KINDS, Check, Rolls, UnknownName, read, read_dice
from bot.rules.dice.rolling import roll
from bot.rules.errors import Refused
from bot.rules.names import match
from bot.rules.newearth import engine
from bot.rules.newearth.actions import people, rolling
from bot.rules.newearth.actions.people import Ref
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.traits import CIRCUMSTANCES, Tag
from bot.store.notes import Note, keep_note, recall_note
from bot.ui import dice
from bot.ui.newearth.story import tell
from bot.ui.reply import Reply, address, button
from cogs import completions
from cogs.macros import saved_rolls
from cogs.secrets import conceal
from cogs.shared import CHARACTER, Cog, Name, choices, rolled_again
from cogs.table import look, play, sit

_LONGEST_ADDRESS = 100  # Discord's limit on a custom_id.
What = Range[str, 1, 500]
AGAINST = "Brings in the traits that care, such as Fearless against fear"


def _names(actor: Actor | None, *, more_names: bool) -> list[str]:
    carried = [*actor.weapons, *actor.spells] if actor and more_names else []
    return carried + rolling.rollable(actor)


def _point_elsewhere(what: str, actor: Actor | None) -> None:
    if match(what, ["initiative", "init"]):
        raise Refused("Initiative is rolled for everyone when a fight begins. Open one with /combat start.")
    if actor is None:
        return
    for command, names in (("/attack", actor.weapons), ("/cast", actor.spells), ("/psi", actor.sheet.powers)):
        if name := match(what, names):
            raise Refused(f"For {name}, use {command}.")


async def interpret(
    call: Call, what: str, character: Ref, *, more_names: bool = False
) -> tuple[Scene, Actor | None, Rolls | Check]:
    """What the text means for this user, saved rolls included. `more_names` lets in weapons and spells."""
    scene = await look(call)
    actor = rolling.roller(scene, character)
    names = _names(actor, more_names=more_names)
    kinds = "stat, skill, roll, carried weapon or known spell" if more_names else USUAL_KINDS
    macros = await saved_rolls(call)
    text = expand(what, macros, names)
    try:
        request = read(text, names, kinds)
    except UnknownName:
        _point_elsewhere(what, actor)
        read(text, [*names, *macros], kinds)  # Its refusal can suggest a saved roll too.
        raise
    if isinstance(request, Check) and request.subject:
        if not call.in_server:
            raise Refused(
                f"{request.subject} needs a character, and those live in servers. Here, roll a rating such as 45."
            )
        actor = people.present(scene, actor or people.character(scene, None))
    return scene, actor, request


async def make_roll(
    call: Call, what: str, against: Tag | None = None, character: Ref = None, *, secret: bool = False
) -> Answer:
    request: Rolls | Check | None = None
    if not character:
        with suppress(Refused):
            request = read_dice(what)  # Plain dice touch no storage.
    if request is None:
        scene, actor, request = await interpret(call, what, character)
    if against and not (isinstance(request, Check) and request.subject):
        raise Refused(
            "The against option brings in a character's traits, so it needs a stat or a skill, such as Agility."
        )
    if isinstance(request, Check):
        return await _check(call, scene, actor if request.subject else None, request, against, secret=secret)
    text = dice.show(roll(request, call.bot.dice))
    return await conceal(call, Note(text)) if secret else await _with_again(call, text, 0, None, request.reading)


async def _check(
    call: Call, scene: Scene, actor: Actor | None, request: Check, against: Tag | None, *, secret: bool
) -> Answer:
    """Only a roll that can inflict a condition takes the lock and is saved."""
    prompt, key = rolling.prompt_of(actor, request), actor.key if actor else 0
    blind = bool(prompt and prompt.blind and scene.game.campaign.ems)
    if not (prompt and prompt.inflicts):
        engine.play(scene, rolling.roll, actor, request, against)
    elif secret:
        async with sit(call, secret=True) as sitting:
            scene = sitting.scene
            rolling.roll_named(scene, key, request.reading, against)
    else:
        await play(call, rolling.roll_named, key, request.reading, against)
        return None
    text = tell(scene.events)
    if secret or blind:
        return await conceal(call, Note(text, tell(scene.events, em=True), blind))
    if actor and actor.who.hidden:  # A button would carry the name of its trait.
        return Reply(text, private=actor.fighting and scene.here.secret)
    return await _with_again(call, text, key, against, request.reading)


async def _with_again(call: Call, text: str, character: int, against: Tag | None, what: str) -> Reply:
    to = address("roll", character, against or "", what)
    if len(to) > _LONGEST_ADDRESS or not what.isascii():
        async with call.bot.store.change(call.shelf) as documents:
            note = keep_note(call.bot.store, documents, 0, call.user, Note(what))
        to = address("long roll", character, against or "", note)
    return Reply(text, rows=[[button("Roll again", to)]])


@route("roll")
async def roll_again(call: Call, character: int, against: str, what: str) -> Answer:
    """Anyone may press it. A check is rolled for their own character, unless they may act for the first one."""
    if character:
        scene = await look(call)
        if character not in scene.game.characters or not people.may_control(scene, scene.actor(character)):
            character = 0
    reply = await make_roll(call, what, Tag(against) if against else None, character or None)
    return rolled_again(call, reply) if isinstance(reply, Reply) else reply


@route("long roll")
async def roll_long_again(call: Call, character: int, against: str, note: int) -> Answer:
    _, _, kept = await recall_note(call.bot.store, call.shelf, note)
    return await roll_again(call, character, against, kept.text)


def what_completer(*, more_names: bool = False) -> Completer:
    async def names(call: Call) -> list[str]:
        options = call.interaction.namespace
        actor = rolling.roller(await look(call), options.character or None)
        known = [*await saved_rolls(call), *(_names(actor, more_names=more_names) if actor else [])]
        return [*known, *completions.as_typed(options.what)]

    return completer(names)


class Rolling(Cog):
    @app_commands.command()
    @app_commands.describe(
        what="A skill or stat (dodge+15), a rating (45), a trait (greed), a saved roll or dice (2d6+3)",
        against=AGAINST,
        secret="Only you and the EM can read it, until you reveal it",
        character=CHARACTER,
    )
    @app_commands.choices(against=choices(CIRCUMSTANCES))
    @app_commands.autocomplete(what=what_completer(), character=completions.own)
    @answered
    async def roll(
        self,
        call: Call,
        what: What = "",
        against: str | None = None,
        secret: bool = False,
        character: Name | None = None,
    ) -> Answer:
        """Roll a check or some dice. Low is good, and a plus is a penalty."""
        return await make_roll(call, what, Tag(against) if against else None, character, secret=secret)
