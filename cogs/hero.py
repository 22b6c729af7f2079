"""/hero: Marvel Super Heroes."""

import discord
from discord import app_commands
from msgspec.structs import replace

from bot.responder import Call
from bot.routes import answered, completer
from bot.rules.errors import Refused
from bot.rules.marvel.feats import roll_feat, rollable
from bot.rules.marvel.generation import roll_hero
from bot.rules.marvel.hero import Hero
from bot.rules.marvel.herofile import revise, write_hero
from bot.rules.marvel.ranks import RANKS, Colour
from bot.rules.marvel.tables import ORIGINS
from bot.rules.marvel.team import Saved, Team
from bot.rules.names import match
from bot.ui import roster
from bot.ui.marvel import pages, sheet
from bot.ui.marvel.feats import feat_text
from bot.ui.reply import File, Form, Reply, address
from cogs.hero_team import change_team, read_team
from cogs.shared import Cog, Name, choices, confirm, download
from cogs.uploads import uploaded_hero

Shift = app_commands.Range[int, -17, 17]
WHICH = "One of your heroes; by default, your active one"


@completer
async def own_heroes(call: Call) -> list[str]:
    return list((await read_team(call)).rosters.owned(call.user))


@completer
async def all_heroes(call: Call) -> list[str]:
    rosters = (await read_team(call)).rosters
    return [*rosters.owned(call.user), *rosters.players()]


@completer
async def ranks(call: Call) -> list[str]:
    return list(RANKS)


@completer
async def feats(call: Call) -> list[str]:
    saved = _roller(await read_team(call), call.user, call.interaction.namespace.hero) if call.in_server else None
    return [*(rollable(saved.hero) if saved else ()), *RANKS]


def _roller(team: Team, user: int, typed: str | None) -> Saved | None:
    """A bare rank needs no hero."""
    return team.own(user, typed) if typed or team.rosters.of(user).active else None


def _file(hero: Hero) -> File:
    return download(hero.name, "yaml", write_hero(hero))


class Heroes(Cog):
    group = app_commands.Group(name="hero", description="Marvel Super Heroes: roll up a hero and play them")

    @group.command()
    @app_commands.describe(name="You can name them later", origin="Choose it instead of rolling")
    @app_commands.choices(origin=choices(ORIGINS))
    @answered
    async def new(self, call: Call, name: Name | None = None, origin: str | None = None) -> Reply:
        """Roll up a complete Marvel Super Heroes character."""
        hero = roll_hero(self.bot.dice, name, origin)
        if not call.in_server:
            await call.send(Reply(embeds=sheet.rolls(hero)))
            text = "Heroes are saved in servers. To keep this one, give its file to `/hero import` there."
            return Reply(text, sheet.sheet(hero), files=[_file(hero)])
        async with change_team(call) as team:
            hero = hero if name else replace(hero, name=team.rosters.spare_name(call.user, hero.name))
            saved = team.add(call.user, next(self.bot.store.ids), hero)
        text = (
            "Saved as your active hero, and ready to play. **Choices** has the name and what else is yours to decide."
        )
        return replace(pages.page(saved), text=text)

    @group.command(name="sheet")
    @app_commands.describe(
        hero="Anyone's hero; by default, your active one", player="Show their active hero", share="Show everyone"
    )
    @app_commands.autocomplete(hero=all_heroes)
    @answered
    async def show(
        self, call: Call, hero: Name | None = None, player: discord.User | None = None, share: bool = False
    ) -> Reply:
        """Show a hero's sheet, with buttons for Health, Karma and FEATs."""
        team = await read_team(call)
        if hero:
            saved = team.anyones(hero)
        elif player and player.id != call.user and not team.rosters.of(player.id).active:
            raise Refused(f"{player.display_name} has no hero here.")
        else:
            saved = team.own(player.id if player else call.user, None)
        return replace(pages.page(saved, playable=saved.owner == call.user), private=not share)

    @group.command()
    @app_commands.describe(
        what="An ability, a power, Resources, Popularity, or a rank such as Remarkable or 30",
        shift="Column shifts: 1 is a rank better, -1 a rank worse",
        intensity="The rank of what you are up against",
        karma="Spend Karma, at least 10, to reach this colour",
        hero=WHICH,
    )
    @app_commands.choices(karma=choices(colour for colour in Colour if colour is not Colour.WHITE))
    @app_commands.autocomplete(what=feats, intensity=ranks, hero=own_heroes)
    @answered
    async def feat(
        self,
        call: Call,
        what: Name,
        shift: Shift = 0,
        intensity: Name | None = None,
        karma: str | None = None,
        hero: Name | None = None,
    ) -> Reply:
        """Roll a FEAT on the Universal Table."""
        declared = Colour(karma) if karma else None
        if not call.in_server and not hero:
            return Reply(feat_text(*roll_feat(None, what, self.bot.dice, shift, intensity, declared)))
        async with change_team(call) as team:
            saved = _roller(team, call.user, hero)
            after, feat = roll_feat(saved.hero if saved else None, what, self.bot.dice, shift, intensity, declared)
            if saved and after and feat.spent:
                team.update(saved, after)
        return Reply(feat_text(after, feat))

    @group.command(name="list")
    @app_commands.describe(player="By default, you")
    @answered
    async def list_(self, call: Call, player: discord.User | None = None) -> Reply:
        """List a player's heroes."""
        return Reply(pages.listing(await read_team(call), player.id if player else call.user), private=True)

    @group.command()
    @app_commands.describe(hero="One of your heroes")
    @app_commands.autocomplete(hero=own_heroes)
    @answered
    async def use(self, call: Call, hero: Name) -> Reply:
        """Choose the hero that your FEATs are rolled for."""
        async with change_team(call) as team:
            saved = team.own(call.user, hero)
            team.rosters.use(call.user, saved.key)
        return Reply(roster.active(team.rosters, call.user), private=True)

    @group.command()
    @app_commands.describe(hero=WHICH)
    @app_commands.autocomplete(hero=own_heroes)
    @answered
    async def edit(self, call: Call, hero: Name | None = None) -> Form:
        """Change a hero's name, ranks, powers, talents, contacts or notes."""
        return pages.edit_form((await read_team(call)).own(call.user, hero), {})

    @group.command()
    @app_commands.describe(hero=WHICH)
    @app_commands.autocomplete(hero=own_heroes)
    @answered
    async def export(self, call: Call, hero: Name | None = None) -> Reply:
        """Download a hero as a file that you can edit and import."""
        return Reply(files=[_file((await read_team(call)).own(call.user, hero).hero)], private=True)

    @group.command(name="import")
    @app_commands.describe(file="A YAML file like those from /hero export", overwrite="Replace your hero of that name")
    @answered
    async def import_(self, call: Call, file: discord.Attachment, overwrite: bool = False) -> Reply:
        """Load a hero from a file."""
        hero = await uploaded_hero(file)
        async with change_team(call) as team:
            if not match(hero.name, team.rosters.owned(call.user)):
                saved = team.add(call.user, next(self.bot.store.ids), hero)
                text = "Imported as your active hero."
            elif overwrite:
                old = team.own(call.user, hero.name)
                saved, text = team.update(old, revise(old.hero, hero)), "Updated from the file."
            else:
                raise Refused(
                    f"You already have a hero called {hero.name}. To replace their sheet, add overwrite:True."
                )
        return replace(pages.page(saved), text=text, private=True)

    @group.command()
    @app_commands.describe(hero="One of your heroes")
    @app_commands.autocomplete(hero=own_heroes)
    @answered
    async def delete(self, call: Call, hero: Name) -> Reply:
        """Delete a hero for good."""
        team = await read_team(call)
        saved = team.own(call.user, hero)
        question = roster.ask_to_delete(team.rosters, saved.hero.name)
        return confirm(question, "Delete", address("hero.delete", saved.key))
