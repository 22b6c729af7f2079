"""/em and /undo: ruling by hand."""

from discord import app_commands
from discord.app_commands import Range

from bot.responder import Answer, Call
from bot.routes import answered, completer
from bot.rules.errors import Refused
from bot.rules.newearth import engine
from bot.rules.newearth.actions import conditions, rulings
from bot.rules.newearth.campaign import DAY, HOUR, MINUTE
from bot.rules.newearth.healing import Activity
from bot.rules.newearth.sheet import Damage, Location
from bot.rules.newearth.traits import CIRCUMSTANCES, Tag
from bot.rules.newearth.undo import undo
from bot.store import games
from cogs import calls, completions
from cogs.board import board_of
from cogs.rolls import AGAINST, What
from cogs.shared import Cog, Modifier, Name, choices
from cogs.table import play, show, sit

Amount = Range[int, 0, 9999]


@completer
async def _condition_names(call: Call) -> list[str]:
    return [*conditions.CONDITIONS, *filter(None, [call.interaction.namespace.condition])]


class EarthMaster(Cog):
    em = app_commands.Group(name="em", description="The Earth Master's tools")

    @em.command()
    @app_commands.describe(
        character="Who is hurt",
        stun="Stun points",
        wounds="Wounds",
        location="By default, rolled",
        cause="A fall, poison…",
        ignore_armour="Armour stops none of it",
    )
    @app_commands.choices(location=choices(Location))
    @app_commands.autocomplete(character=completions.anyone)
    @answered
    async def damage(
        self,
        call: Call,
        character: Name,
        stun: Amount = 0,
        wounds: Amount = 0,
        location: str | None = None,
        cause: Name = "",
        ignore_armour: bool = False,
    ) -> None:
        """Hurt someone, with all the rules for a hit."""
        where = Location(location) if location else None
        await play(call, rulings.damage, character, Damage(wounds, stun), where, cause, armour=not ignore_armour)

    @em.command()
    @app_commands.describe(
        character="Who is healed",
        stun="Stun points",
        wounds="Wounds",
        location="By default, the deadliest first. Name a destroyed limb to restore it",
        revive="Bring them back to life, barely",
        restore="Make everything as new, weapons and daily spells too",
    )
    @app_commands.choices(location=choices(Location))
    @app_commands.autocomplete(character=completions.anyone)
    @answered
    async def heal(
        self,
        call: Call,
        character: Name,
        stun: Amount = 0,
        wounds: Amount = 0,
        location: str | None = None,
        revive: bool = False,
        restore: bool = False,
    ) -> None:
        """Heal, revive or restore someone. It stops bleeding too."""
        where = Location(location) if location else None
        await play(call, rulings.heal, character, Damage(wounds, stun), where, revive=revive, restore=restore)

    @em.command()
    @app_commands.describe(
        character="Who it affects",
        condition="One from the list, or any name of your own",
        modifier="On all their rolls: a plus is a penalty. For bleeding, the stun a round",
        minutes="By default, until cleared",
        clear="Take it off instead",
    )
    @app_commands.autocomplete(character=completions.anyone, condition=_condition_names)
    @answered
    async def condition(
        self,
        call: Call,
        character: Name,
        condition: Name,
        modifier: Modifier = 0,
        minutes: Range[int, 1, 525_600] | None = None,
        clear: bool = False,
    ) -> None:
        """Set or clear a condition."""
        seconds = minutes * MINUTE if minutes else None
        await play(call, conditions.set_condition, character, condition, modifier, seconds, clear=clear)

    @em.command()
    @app_commands.describe(
        what="A stat, skill, trait's roll or Reaction. Leave it out for a crib of the party's traits",
        character="By default, the whole party",
        against=AGAINST,
        secret="Roll it yourself, telling nobody",
        versus="Another character, for an opposed roll",
        versus_what="What they roll, if it differs",
    )
    @app_commands.choices(against=choices(CIRCUMSTANCES))
    @app_commands.autocomplete(
        what=completions.party_roll,
        character=completions.anyone,
        versus=completions.anyone,
        versus_what=completions.party_roll,
    )
    @answered
    async def check(
        self,
        call: Call,
        what: What | None = None,
        character: Name | None = None,
        against: str | None = None,
        secret: bool = False,
        versus: Name | None = None,
        versus_what: What | None = None,
    ) -> Answer:
        """Call on one or all for a roll."""
        if what is None:
            return await calls.crib(call)
        tag = Tag(against) if against else None
        if not (versus or versus_what):
            return await calls.check(call, what, character, tag, secret=secret)
        if not (character and versus):
            raise Refused("An opposed roll needs both character and versus.")
        return await calls.oppose(call, character, what, versus, versus_what or what, tag, secret=secret)

    @em.command()
    @app_commands.describe(
        sunlight="Direct sun, which albinos feel",
        darkness="The penalty on attacks, defences and rolls against darkness",
        together="Outside a fight, the party is close enough for a jinx",
        surprised="The side that loses round 1 of this fight",
        new="Start from plain light, and end flashbacks and the like",
    )
    @app_commands.autocomplete(surprised=completions.side)
    @answered
    async def scene(
        self,
        call: Call,
        sunlight: bool | None = None,
        darkness: Range[int, 0, 100] | None = None,
        together: bool | None = None,
        surprised: Name | None = None,
        new: bool = False,
    ) -> None:
        """Set the light and the circumstances."""
        await play(call, rulings.set_scene, sunlight, darkness, together, surprised, new=new)

    @em.command()
    @app_commands.describe(
        minutes="Minutes",
        hours="Hours",
        days="Days",
        activity="By default busy, which heals nothing",
        new_day="Start a new day, which gives back daily spells",
    )
    @app_commands.choices(activity=choices(Activity))
    @answered
    async def time(
        self,
        call: Call,
        minutes: Amount = 0,
        hours: Amount = 0,
        days: Amount = 0,
        activity: str = Activity.BUSY.value,
        new_day: bool = False,
    ) -> None:
        """Let time pass: spells and afflictions run out, and the sun burns."""
        seconds = minutes * MINUTE + hours * HOUR + days * DAY
        await play(call, rulings.pass_time, seconds, Activity(activity), new_day=new_day)

    @app_commands.command(name="undo")
    @answered
    async def take_back(self, call: Call) -> None:
        """Take back the last action in this channel. For the EM, or whoever runs a practice fight."""
        async with board_of(call.bot, call.channel) as board:
            async with sit(call) as sitting:
                snapshot = await games.take_snapshot(call.bot.store, sitting.documents, sitting.scope, call.channel)
                engine.play(sitting.scene, undo, snapshot)
            await show(call, board, sitting.scene)
