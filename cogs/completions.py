"""Autocomplete. It offers only names that the user may know."""

from contextlib import suppress

from bot.responder import Call
from bot.routes import completer
from bot.rules.errors import Refused
from bot.rules.newearth.actions import lineup, people, rolling
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.scene import Scene
from bot.ui.newearth.panels import foes_first
from cogs.table import look


def _acting(call: Call, scene: Scene) -> Actor:
    return people.character(scene, call.interaction.namespace.character or None)


def as_typed(what: str | None) -> list[str]:
    """Enter takes the first suggestion, which must not turn `dodge+15` into a plain Dodge."""
    return [what] if what and any(letter in "0123456789%#" for letter in what) else []


@completer
async def own(call: Call) -> list[str]:
    return list(people.controlled(await look(call)))


@completer
async def anyone(call: Call) -> list[str]:
    return list(people.visible(await look(call)))


@completer
async def combatant(call: Call) -> list[str]:
    return [actor.name for actor in (await look(call)).fighters.values()]


@completer
async def target(call: Call) -> list[str]:
    """In a fight, standing foes first."""
    if "," in (typed := call.interaction.namespace.target or ""):
        return [typed]  # A telepath's list of names.
    scene = await look(call)
    if not scene.fighters:
        return list(people.visible(scene))
    side = ""
    with suppress(Refused):
        side = _acting(call, scene).side
    alive = (actor for actor in scene.fighters.values() if not actor.condition.dead)
    return [actor.name for actor in foes_first(alive, side)]


@completer
async def weapon(call: Call) -> list[str]:
    return list(_acting(call, await look(call)).weapons)


@completer
async def spell(call: Call) -> list[str]:
    return list(_acting(call, await look(call)).spells)


@completer
async def power(call: Call) -> list[str]:
    return list(_acting(call, await look(call)).sheet.powers)


@completer
async def template(call: Call) -> list[str]:
    return list(lineup.templates(await look(call)))


@completer
async def side(call: Call) -> list[str]:
    """A new side can be named, so what was typed is offered too."""
    return [*lineup.sides(await look(call)), *filter(None, [call.interaction.namespace.side])]


@completer
async def party_roll(call: Call) -> list[str]:
    scene = await look(call)
    options = call.interaction.namespace
    prompts = [name for actor in scene.party() for name in actor.traits.prompts]
    return [*prompts, *rolling.rollable(None), *as_typed(options.what), *as_typed(options.versus_what)]
