"""/macro: a player's saved rolls, which follow them to every server."""

from discord import app_commands
from discord.app_commands import Range
from msgspec import Struct

from bot.responder import Call
from bot.routes import answered, completer
from bot.rules.dice.macros import check_name
from bot.rules.dice.reading import read
from bot.rules.errors import Refused
from bot.rules.names import find, match, tidy
from bot.rules.newearth.actions import rolling
from bot.store.documents import Documents, Drawer
from bot.ui.reply import Reply
from bot.ui.text import plain
from cogs.shared import Cog, Name
from cogs.table import look

MOST_MACROS = 100


class Macros(Struct):
    rolls: dict[str, str] = {}


def macros_in(documents: Documents) -> Drawer[Macros]:
    """Of a user's own shelf, where it holds one document under their id."""
    return documents.drawer("macros", 0, Macros)


async def saved_rolls(call: Call) -> dict[str, str]:
    kept = macros_in(await call.bot.store.read(call.user)).get(call.user)
    return kept.rolls if kept else {}


class SavedRolls(Cog):
    macro = app_commands.Group(name="macro", description="Your saved rolls")

    @macro.command()
    @app_commands.describe(name="What you will type in /roll", what="Dice or a check, as for /roll")
    @answered
    async def save(self, call: Call, name: Name, what: Range[str, 1, 500]) -> Reply:
        """Save a roll under a name."""
        name = tidy(name)
        check_name(name)
        names = rolling.rollable(rolling.roller(await look(call)))
        if taken := match(name, names):
            raise Refused(f"{taken} is already something to roll, and a saved roll would hide it. Choose another name.")
        reading = read(what, names).reading
        async with call.bot.store.change(call.user) as documents:
            rolls = macros_in(documents).setdefault(call.user, Macros()).rolls
            old = rolls.pop(match(name, rolls) or name, None)
            if len(rolls) >= MOST_MACROS:
                raise Refused(f"The limit is {MOST_MACROS} saved rolls. Make room with /macro delete.")
            rolls[name] = reading
        replaced = f"\n-# It was {plain(old)}" if old else ""
        return Reply(f"Saved **{plain(name)}**: {plain(reading)}{replaced}", private=True)

    @macro.command(name="list")
    @answered
    async def show(self, call: Call) -> Reply:
        """List your saved rolls."""
        lines = [f"**{plain(name)}**: {plain(what)}" for name, what in (await saved_rolls(call)).items()]
        return Reply("\n".join(lines) or "You have no saved rolls. Make one with `/macro save`.", private=True)

    @macro.command()
    @app_commands.describe(name="One of your saved rolls")
    @app_commands.autocomplete(name=completer(saved_rolls))
    @answered
    async def delete(self, call: Call, name: Name) -> Reply:
        """Forget a saved roll."""
        async with call.bot.store.change(call.user) as documents:
            rolls = macros_in(documents).setdefault(call.user, Macros()).rolls
            name = find(name, {each: each for each in rolls}, "saved roll")
            what = rolls.pop(name)
        return Reply(f"Deleted **{plain(name)}**, which was {plain(what)}", private=True)
