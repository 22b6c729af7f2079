"""/campaign: who runs the game, the house rules, and further campaigns on one server."""

import discord
from discord import app_commands

from bot.responder import Call
from bot.routes import answered, route
from bot.rules.errors import Refused
from bot.rules.names import tidy
from bot.rules.newearth.actions import campaigns
from bot.rules.newearth.campaign import Campaign
from bot.store import games
from bot.ui.newearth import campaign as told
from bot.ui.newearth.words import bold
from bot.ui.reply import Reply, address
from cogs.shared import Cog, Name, confirm
from cogs.table import look, scope_of, sit

MOST_CAMPAIGNS = 100


class Campaigns(Cog):
    campaign = app_commands.Group(name="campaign", description="Who runs the game, and how")

    @campaign.command()
    @answered
    async def info(self, call: Call) -> Reply:
        """Show the EMs, the party, the day and the house rules."""
        scope = await scope_of(call)
        return Reply(told.info(await look(call), None if scope == call.server else scope), private=True)

    @campaign.command()
    @app_commands.describe(user="The Earth Master, who runs the game", remove="Take the role away instead")
    @answered
    async def em(self, call: Call, user: discord.User, remove: bool = False) -> Reply:
        """Name an EM. It takes Manage Server, or being an EM."""
        if user.bot and not remove:
            raise Refused("A bot can't be the EM. Name a person.")
        async with sit(call) as sitting:
            campaigns.appoint(sitting.scene, user.id, remove=remove, manager=call.manager)
        if remove:
            return Reply(f"{user.mention} is no longer an EM here.")
        return Reply(f"{user.mention} is now an EM here. `/help` shows how to run a fight.")

    @campaign.command()
    @app_commands.describe(**told.HOUSE_RULES)
    @answered
    async def rules(
        self,
        call: Call,
        equal_succeeds: bool | None = None,
        natural_criticals: bool | None = None,
        declare_in_any_order: bool | None = None,
        one_defence_penalty: bool | None = None,
        confirm_deaths: bool | None = None,
    ) -> Reply:
        """Show the five house rules, or as the EM switch them."""
        async with sit(call) as sitting:
            changed = campaigns.set_house_rules(
                sitting.scene,
                equal_succeeds=equal_succeeds,
                natural_criticals=natural_criticals,
                declare_in_any_order=declare_in_any_order,
                one_defence_penalty=one_defence_penalty,
                confirm_deaths=confirm_deaths,
            )
        return Reply(told.house_rules(sitting.scene.rules), private=not changed)

    @campaign.command()
    @app_commands.describe(name="What to call it", category="Cover this channel's whole category")
    @answered
    async def new(self, call: Call, name: Name | None = None, category: bool = False) -> Reply:
        """Give this channel, with its threads, a campaign of its own."""
        call.need_manager()
        channel, parent = call.channel_and_category
        if (place := parent if category else channel) is None:
            raise Refused("This channel is in no category. Leave out the category option.")
        async with call.bot.store.change(call.server) as documents:
            if documents.scope([place, call.server]) == place:
                raise Refused("There is already a campaign here. /campaign info shows it.")
            if sum(kind == "campaign" and bool(held) for (kind, _), held in documents.stored.items()) >= MOST_CAMPAIGNS:
                raise Refused(f"A server holds at most {MOST_CAMPAIGNS} campaigns. Make room with /campaign delete.")
            outer = documents.scope(call.places[call.places.index(place) :])
            fights = games.open_game(call.bot.store, documents, outer, call.channel).fights.values()
            if any(place in fight.places or place in _places_now(call, fight.places[0]) for fight in fights):
                raise Refused("A fight is on here. Make the campaign once it has ended.")
            made = Campaign(tidy(name) if name else "", next(call.bot.store.ids))
            documents.drawer("campaign", place, Campaign)[place] = made
        before = "the server's own campaign" if outer == call.server else f"the campaign of <#{outer}>"
        called = f": {bold(made.name)}" if made.name else ""
        return Reply(
            f"<#{place}> now has a campaign of its own{called}. Name its EM with `/campaign em`.\n"
            f"-# Existing characters stay in {before}. `/character export` and `import` bring one across."
        )

    @campaign.command()
    @answered
    async def delete(self, call: Call) -> Reply:
        """Delete this channel's campaign, with its characters and fights."""
        call.need_manager()
        scope = await scope_of(call)
        if scope == call.server:
            raise Refused("This is the server's own campaign. To wipe everything, use /data erase.")
        question = (
            f"Delete the campaign of <#{scope}>, with every character, hero, fight and log in it? This can't be undone."
        )
        campaign = (await look(call)).game.campaign
        return confirm(question, "Delete the campaign", address("delete campaign", scope, campaign.id))


def _places_now(call: Call, channel: int) -> list[int | None]:
    """A channel may have been moved since its fight began."""
    found = call.interaction.guild and call.interaction.guild.get_channel_or_thread(channel)
    return [found.category_id] if found else []


@route("delete campaign")
async def delete_campaign(call: Call, scope: int, made: int) -> Reply:
    call.need_manager()
    async with call.bot.store.change(call.server) as documents:
        if documents.scope(call.places) != scope or documents.drawer("campaign", scope, Campaign)[scope].id != made:
            raise Refused("That campaign is already gone.")
        documents.forget(scope)
    await call.send(Reply("Deleted.", replace=True))
    return Reply(f"<@{call.user}> deleted the campaign of <#{scope}>.")
