"""/rules and /table. Neither needs a character or a server."""

from typing import Any

from discord import Interaction, app_commands

from bot.responder import Call
from bot.routes import answered, route
from bot.rules.names import find, match
from bot.rules.newearth import engine
from bot.rules.newearth.actions.rolling import roll_table
from bot.rules.newearth.tables import TABLES
from bot.ui.newearth import entries, reference
from bot.ui.reply import MOST_OPTIONS, Reply
from cogs.shared import Cog, Modifier, Name, choices, rolled_again
from cogs.table import look

_MARVEL_WORDS = (
    "Marvel", "Marvel Super Heroes", "FASERIP", "hero", "heroes", "Karma", "FEAT", "FEATs", "Universal Table", "rank",
    "ranks", "column shift", "CS", "intensity", "talent", "talents", "Resources", "origin",
)  # fmt: skip


async def topics(_: Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
    return [
        app_commands.Choice(name=name if name == entry.name else f"{entry.name} ({name})", value=entry.name)
        for name, entry in entries.search(typed[:100])[:MOST_OPTIONS]
    ]


def _look_up(call: Call, typed: str) -> Reply:
    """A lookup changes nothing, so the start of a name is enough. A page that is not found is private."""
    if entry := entries.exactly(typed):
        return reference.page(entry)
    if chapter := match(typed, entries.chapters()):
        return reference.chapter_page(chapter, entries.chapters()[chapter])
    if entry := entries.starting(typed):
        return reference.page(entry)
    return reference.not_found(typed, _elsewhere(call, typed))


def _elsewhere(call: Call, typed: str) -> str:
    if match(typed, _MARVEL_WORDS):
        return "These are New Earth's rules. For Marvel Super Heroes, see `/hero`."
    commands = [
        f"`/{command.qualified_name}`"
        for command in call.bot.tree.walk_commands()
        if match(typed.removeprefix("/"), [command.name, command.qualified_name])
    ]
    return f"For the command {' or '.join(commands)}, see `/help`." if commands else ""


def _turn_to(call: Call, page: Reply) -> Reply:
    """A private page turns in place. A shared one stays as it is, and its reader gets their own."""
    page.private, page.replace = True, call.on_private_message
    return page


@route("rule")
async def open_topic(call: Call, name: str) -> Reply:
    return _turn_to(call, _look_up(call, name))


@route("rules topic")
async def pick_topic(call: Call, _menu: int) -> Reply:
    return await open_topic(call, call.chosen)


@route("rules chapter")
async def pick_chapter(call: Call) -> Reply:
    return _turn_to(call, reference.chapter_page(call.chosen, find(call.chosen, entries.chapters(), "chapter")))


async def _roll(call: Call, name: str, modifier: int) -> Reply:
    scene = await look(call)
    engine.play(scene, roll_table, name, modifier)
    return reference.table_roll(scene.events, name, modifier)


@route("table")
async def roll_again(call: Call, modifier: int, name: str) -> Reply:
    return rolled_again(call, await _roll(call, name, modifier))


class Reference(Cog):
    @app_commands.command()
    @app_commands.describe(
        topic="A rule, trait, spell, power, weapon or table. Leave it out for the index",
        share="Show it to the whole channel",
    )
    @app_commands.autocomplete(topic=topics)
    @answered
    async def rules(self, call: Call, topic: Name | None = None, share: bool = False) -> Reply:
        """Look up a rule of New Earth, with our ruling where the book is unclear."""
        page = reference.index() if topic is None else _look_up(call, topic)
        page.private |= not share
        return page

    @app_commands.command()
    @app_commands.describe(name="Which table", modifier="Added to the die, which reads 0 to 9")
    @app_commands.choices(name=choices(TABLES))
    @answered
    async def table(self, call: Call, name: str, modifier: Modifier = 0) -> Reply:
        """Roll on one of the book's tables. The result is applied to nobody."""
        return await _roll(call, name, modifier)
