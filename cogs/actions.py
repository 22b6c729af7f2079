"""What a character does: /attack, /cast, /psi, /act, /orders and /rest."""

from discord import app_commands
from discord.app_commands import Range

from bot.responder import Call
from bot.routes import answered
from bot.rules.newearth.actions import declaring, rulings
from bot.rules.newearth.campaign import HOUR
from bot.rules.newearth.character import Guard
from bot.rules.newearth.deeds import Verb
from bot.rules.newearth.healing import Activity
from bot.rules.newearth.sheet import Location
from cogs import completions
from cogs.panels import give_orders
from cogs.shared import CHARACTER, MODIFIER, Cog, Modifier, Name, choices
from cogs.table import play


class Actions(Cog):
    @app_commands.command()
    @app_commands.describe(
        target="By default, whoever you were fighting",
        weapon="By default, the one in hand",
        aim="Aiming is harder: the head takes +40. By default, the hit lands anywhere",
        modifier=MODIFIER,
        second_weapon="Attack with both hands, at +10 (alike) or +25",
        off_hand="Use your off hand, at +15",
        rear="Strike behind you, at half skill",
        character=CHARACTER,
    )
    @app_commands.choices(aim=choices(Location))
    @app_commands.autocomplete(
        target=completions.target,
        weapon=completions.weapon,
        second_weapon=completions.weapon,
        character=completions.own,
    )
    @answered
    async def attack(
        self,
        call: Call,
        target: Name | None = None,
        weapon: Name | None = None,
        aim: str | None = None,
        modifier: Modifier = 0,
        second_weapon: Name | None = None,
        off_hand: bool = False,
        rear: bool = False,
        character: Name | None = None,
    ) -> None:
        """Declare an attack. Outside a fight, roll one that harms nobody."""
        await play(
            call,
            declaring.attack,
            character,
            target,
            weapon,
            aim=Location(aim) if aim else None,
            modifier=modifier,
            second_weapon=second_weapon,
            off_hand=off_hand,
            rear=rear,
        )

    @app_commands.command()
    @app_commands.describe(
        spell="One that your character knows", target="Who it is cast on", modifier=MODIFIER, character=CHARACTER
    )
    @app_commands.autocomplete(spell=completions.spell, target=completions.target, character=completions.own)
    @answered
    async def cast(
        self, call: Call, spell: Name, target: Name | None = None, modifier: Modifier = 0, character: Name | None = None
    ) -> None:
        """Cast a spell: a roll each round in a fight, or all at once outside one."""
        await play(call, declaring.cast, character, spell, target, modifier)

    @app_commands.command()
    @app_commands.describe(
        power="One that your character has",
        target="Telepathy: up to four names, with commas. Psychokinesis: who to throw something at",
        modifier=MODIFIER,
        weapon="A thrown weapon to hurl with Psychokinesis",
        wounds="For the EM: the damage of a hurled object, if not 1",
        drop="Stop keeping the power up",
        character=CHARACTER,
    )
    @app_commands.autocomplete(
        power=completions.power, target=completions.target, weapon=completions.weapon, character=completions.own
    )
    @answered
    async def psi(
        self,
        call: Call,
        power: Name,
        target: Range[str, 1, 200] | None = None,
        modifier: Modifier = 0,
        weapon: Name | None = None,
        wounds: Range[int, 1, 999] | None = None,
        drop: bool = False,
        character: Name | None = None,
    ) -> None:
        """Start a psi power, or drop one."""
        if drop:
            await play(call, declaring.drop_power, character, power)
        else:
            await play(call, declaring.use_power, character, power, target, modifier, weapon=weapon, wounds=wounds)

    @app_commands.command()
    @app_commands.describe(
        action="What you do",
        target="Who gets first aid",
        text="Your own words, or the weapon to reload",
        character=CHARACTER,
    )
    @app_commands.choices(action=choices(Verb))
    @app_commands.autocomplete(target=completions.target, character=completions.own)
    @answered
    async def act(
        self,
        call: Call,
        action: str,
        target: Name | None = None,
        text: Range[str, 1, 200] | None = None,
        character: Name | None = None,
    ) -> None:
        """Wait, move, flee, surrender, reload, give first aid or do something else."""
        await play(call, declaring.act, character, Verb(action), target, text)

    @app_commands.command()
    @app_commands.describe(
        defence="What to do when hit", repeat="Keep doing your last action without being asked", character=CHARACTER
    )
    @app_commands.choices(defence=choices(Guard))
    @app_commands.autocomplete(character=completions.own)
    @answered
    async def orders(
        self, call: Call, defence: str | None = None, repeat: bool | None = None, character: Name | None = None
    ) -> None:
        """Set standing orders, so that a fight need not wait for you."""
        await play(call, give_orders, character, Guard(defence) if defence else None, repeat=repeat)

    @app_commands.command()
    @app_commands.describe(
        hours="Whole hours",
        activity="By default, full rest",
        party="For the EM: everyone rests, and the clock moves on",
        character=CHARACTER,
    )
    @app_commands.choices(activity=choices(Activity))
    @app_commands.autocomplete(character=completions.own)
    @answered
    async def rest(
        self,
        call: Call,
        hours: Range[int, 1, 8760],
        activity: str = Activity.REST.value,
        party: bool = False,
        character: Name | None = None,
    ) -> None:
        """Rest to regain stun, then wounds."""
        if party:
            await play(call, rulings.pass_time, hours * HOUR, Activity(activity))
        else:
            await play(call, rulings.rest, character, hours, Activity(activity))
