"""/data: taking what is stored away with you, erasing it, and clearing what is damaged."""

from collections import Counter
from typing import cast

from discord import app_commands

from bot.allowance import Allowance
from bot.client import Bot
from bot.responder import Call
from bot.routes import answered, route
from bot.rules.errors import Refused
from bot.rules.newearth import engine
from bot.rules.newearth.actions import parting, people
from bot.store import games, holdings
from bot.store.documents import Damaged, Documents
from bot.store.repair import clear, repair
from bot.ui.archive import pack
from bot.ui.reply import File, Reply
from bot.ui.text import count
from cogs.board import board_of
from cogs.exports import WITHOUT_LOGS, Export
from cogs.macros import macros_in
from cogs.shared import Cog, confirm
from cogs.table import Sitting, look, scope_of

MOST_A_MINUTE = 5  # For each user. Finding someone's data reads the whole database.

_ERASE_MINE = (
    "Erase your characters, heroes, saved rolls and secret rolls, **in every server**? You leave any fights and stop "
    "being an EM. This can't be undone, so take a copy first with `/data export`."
)
_ERASE_SERVER = (
    "Erase **everyone's** campaigns, characters, heroes, fights and logs in this server? This can't be undone. "
    "An EM can take a copy first with `/data export campaign:True`."
)


class Privacy(Cog):
    data = app_commands.Group(name="data", description="What the bot stores")

    def __init__(self, bot: Bot) -> None:
        super().__init__(bot)
        self.allowance = Allowance(MOST_A_MINUTE, "exports and erasures")

    @data.command()
    @app_commands.describe(
        campaign="For the EM: this whole campaign instead", logs="Include a campaign's fight logs. On by default"
    )
    @answered
    async def export(self, call: Call, campaign: bool = False, logs: bool = True) -> Reply:
        """Download everything that is stored about you."""
        self.allowance.spend(call.user)
        export = Export(call.bot.store)
        if campaign:
            scope = await scope_of(call)
            people.need_em(await look(call))
            await export.add_campaign(call.server, scope, logs=logs)
        else:
            await export.add_user(call.user)
        left_out = f"\nLeft out: {count(export.damaged, 'damaged record')}." if export.damaged else ""
        if not export.entries:
            return Reply(f"There is nothing of yours to export.{left_out}", private=True)
        packed = await call.bot.workers.run(call.user, pack, export.entries)
        if len(packed) > call.interaction.filesize_limit:
            fix = (
                WITHOUT_LOGS if campaign and logs else "Take sheets one by one with /character export or /hero export."
            )
            raise Refused(f"That export is too large for Discord. {fix}")
        return Reply(
            f"`/character import` and `/hero import` read the YAML files in this.{left_out}",
            files=[File("campaign.zip" if campaign else "my-data.zip", packed)],
            private=True,
        )

    @data.command()
    @app_commands.describe(server="For a manager: everyone's data in this server instead")
    @answered
    async def erase(self, call: Call, server: bool = False) -> Reply:
        """Erase everything that is stored about you. It asks first."""
        if not server:
            return confirm(_ERASE_MINE, "Erase my data", "erase mine")
        call.need_manager()
        return confirm(_ERASE_SERVER, "Erase the server's data", "erase server")

    @data.command(name="repair")
    @answered
    async def offer_repair(self, call: Call) -> Reply:
        """Clear damaged records: your saved rolls, and for a manager the server's. It asks first."""
        found = _clear_macros(await call.bot.store.read(call.user))
        if call.in_server and call.manager:
            found += repair(call.bot.store, await call.bot.store.read(call.server))
        elif not found:
            raise Refused("Your saved rolls are sound. Checking a server takes the Manage Server permission there.")
        if not found:
            return Reply("Nothing is damaged.", private=True)
        question = (
            f"Clear these records for good? {_listed(found)}. A roster is rebuilt. A campaign keeps its characters but "
            "loses its EMs, house rules and clock. The bot's host may be able to restore a backup instead."
        )
        return confirm(question, "Clear them", "repair")


def _clear_macros(documents: Documents) -> Counter[str]:
    return +Counter(macros=clear(macros_in(documents)))


def _listed(kinds: Counter[str]) -> str:
    return ", ".join(f"{kind} ({number})" for kind, number in kinds.items()).capitalize()


@route("repair")
async def clear_damage(call: Call) -> Reply:
    async with call.bot.store.change(call.user) as documents:
        cleared = _clear_macros(documents)
    if call.in_server and call.manager:
        async with call.bot.store.change(call.server) as documents:
            cleared += repair(call.bot.store, documents)
    return Reply(f"Cleared. {_listed(cleared)}." if cleared else "Nothing is damaged.", replace=True)


@route("erase server")
async def erase_server(call: Call) -> Reply:
    call.need_manager()
    async with call.bot.store.change(call.server) as documents:
        documents.forget()
    await call.send(Reply("Erased.", replace=True))
    return Reply(f"<@{call.user}> erased all of the bot's data in this server.")


@route("erase mine")
async def erase_mine(call: Call) -> Reply:
    """A server at a time. If it is cut short, running it again finishes it."""
    cast("Privacy", call.bot.get_cog("Privacy")).allowance.spend(call.user)
    store = call.bot.store
    for shelf in await holdings.shelves_of(store, call.user):
        for scope, channel in list(holdings.fights_of(await store.read(shelf), call.user)):
            await _leave_fight(call, shelf, scope, channel)
        async with store.change(shelf) as documents:
            if any(holdings.fights_of(documents, call.user)):
                raise Refused("You joined a fight while that was under way. Run /data erase again to finish it.")
            holdings.erase(documents, call.user)
    return Reply("Your data has been erased.", replace=True)


async def _leave_fight(call: Call, server: int, scope: int, channel: int) -> None:
    async with board_of(call.bot, channel) as board:
        async with call.bot.store.change(server) as documents:
            if (scope, channel) not in documents.keys_of("fight"):
                return
            try:
                sitting = Sitting(call.bot, documents, scope, channel, call.user)
                engine.play(sitting.scene, parting.part)
            except Damaged:
                games.discard_fight(call.bot.store, documents, scope, channel)
                return
            sitting.record()
            games.drop_snapshots(documents, channel)
        if sitting.scene.in_fight:
            await board.post(sitting.scene)
