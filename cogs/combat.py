"""/combat: the fight in this channel or thread."""

import asyncio
from contextlib import suppress

from discord import app_commands
from discord.app_commands import Range

from bot.responder import Answer, Call
from bot.routes import answered
from bot.rules.errors import Refused
from bot.rules.names import match
from bot.rules.newearth import engine
from bot.rules.newearth.actions import lineup, opening, pace, people
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.campaign import HOUR, MINUTE
from bot.rules.newearth.fight import MOST_FIGHTERS
from bot.rules.newearth.scene import NO_FIGHT, Scene
from bot.rules.newearth.sheet import Sheet
from bot.rules.newearth.sheetfile import read_damage
from bot.store import games
from bot.store.documents import Damaged
from bot.ui.newearth import reports
from bot.ui.newearth.tracker import npc_numbers
from bot.ui.newearth.words import bold, duration, listed
from bot.ui.reply import Reply
from cogs import completions, simulation
from cogs.board import board_of
from cogs.shared import CHARACTER, Cog, Name
from cogs.table import look, play, scope_of, sit
from cogs.tracker import AUTO_ROUNDS, pick_a_sample

Count = Range[int, 1, MOST_FIGHTERS]
Rating = Range[int, 0, 999]


def _add(scene: Scene, template: str | Sheet, count: int, name: str | None, side: str | None) -> Reply:
    """Answered in private first: anyone can click a public reply to read the options that were typed."""
    known, added = lineup.sides(scene), lineup.add(scene, template, count, name, side)
    new_side = f", on a new side, {bold(side)}" if side and not match(side, known) else ""
    return Reply(f"Added {listed(map(bold, added))}{new_side}.", private=True)


async def _leave_from_afar(call: Call, actor: Actor, channel: int) -> None:
    async with board_of(call.bot, channel) as board:
        async with sit(call, channel) as sitting:
            engine.play(sitting.scene, lineup.leave, actor.key)
        await call.send(Reply(f"{bold(actor.name)} has left the fight in <#{channel}>.", private=actor.npc))
        await board.post(sitting.scene)


class Combat(Cog):
    combat = app_commands.Group(name="combat", description="The fight in this channel")

    @combat.command()
    @app_commands.describe(
        practice="Play on copies, touching no sheet. Only an EM's fights are real",
        ambush="For the EM: set up in secret, with the party surprised",
    )
    @answered
    async def start(self, call: Call, practice: bool = False, ambush: bool = False) -> None:
        """Open a fight for others to join."""
        await play(call, lineup.start, call.places, practice=practice, ambush=ambush)

    @combat.command()
    @app_commands.describe(character=CHARACTER, side="By default, Party")
    @app_commands.autocomplete(character=completions.own, side=completions.side)
    @answered
    async def join(self, call: Call, character: Name | None = None, side: Name | None = None) -> Answer:
        """Join the fight, even after it has begun."""
        scene = await look(call)
        if not (character or scene.rosters.of(call.user).active):
            return pick_a_sample(scene.here.id)
        await play(call, lineup.join, character, side)
        return None

    @combat.command()
    @app_commands.describe(character=CHARACTER)
    @app_commands.autocomplete(character=completions.own)
    @answered
    async def leave(self, call: Call, character: Name | None = None) -> None:
        """Take your character out of their fight, from any channel."""
        scene, actor = await look(call), None
        with suppress(Refused):  # Then `lineup.leave` refuses, in words that fit.
            actor = people.character(scene, character)
        if actor and actor.character.fight and not scene.is_at_hand(actor):
            await _leave_from_afar(call, actor, actor.character.fight)
        else:
            await play(call, lineup.leave, character)

    @combat.command()
    @app_commands.describe(
        template="A sample or a stored NPC",
        count="How many, numbered",
        name="What players see",
        side="By default, Foes",
    )
    @app_commands.autocomplete(template=completions.template, side=completions.side)
    @answered
    async def add(
        self, call: Call, template: Name, count: Count = 1, name: Name | None = None, side: Name | None = None
    ) -> None:
        """Add NPCs, who play themselves."""
        await play(call, _add, template, count, name, side)

    @combat.command()
    @app_commands.describe(
        name="What players see",
        attack="Its rating to hit",
        defence="Its Dodge",
        damage="Such as 2 wounds or 5 stun",
        stun="Its stun points, rounded up to even",
        ranged="It shoots",
        count="How many, numbered",
        side="By default, Foes",
    )
    @app_commands.autocomplete(side=completions.side)
    @answered
    async def quick(
        self,
        call: Call,
        name: Name,
        attack: Rating = 30,
        defence: Rating = 15,
        damage: Name = "1 wound",
        stun: Range[int, 0, 1998] = 60,
        ranged: bool = False,
        count: Count = 1,
        side: Name | None = None,
    ) -> None:
        """Add an NPC made from a few numbers."""
        try:
            harm = read_damage(damage)
        except ValueError as mistake:
            raise Refused(f"The damage {mistake}") from None
        await play(call, _add, lineup.quick_npc(name, attack, defence, harm, stun, ranged=ranged), count, None, side)

    @combat.command()
    @app_commands.describe(combatant="Who goes")
    @app_commands.autocomplete(combatant=completions.combatant)
    @answered
    async def remove(self, call: Call, combatant: Name) -> None:
        """Take someone out of the fight."""
        await play(call, lineup.remove, combatant)

    @combat.command()
    @app_commands.describe(surprised="A side that loses the first round")
    @app_commands.autocomplete(surprised=completions.side)
    @answered
    async def begin(self, call: Call, surprised: Name | None = None) -> None:
        """Roll initiative and open round 1."""
        await play(call, opening.begin, surprised)

    @combat.command()
    @answered
    async def status(self, call: Call) -> Answer:
        """Bring the tracker back to the bottom of the channel. The EM also sees the NPCs' numbers."""
        async with board_of(call.bot, call.channel) as board:
            scene = await look(call)
            if scene.fight is None:
                raise Refused(NO_FIGHT)
            await board.show(call, scene, afresh=True)
        return npc_numbers(scene)

    @combat.command(name="next")
    @answered
    async def advance(self, call: Call) -> None:
        """Resolve the round, or give the default answer for whoever is holding it up."""
        await play(call, pace.advance)

    @combat.command()
    @app_commands.describe(rounds=f"At most this many; by default {AUTO_ROUNDS}")
    @answered
    async def auto(self, call: Call, rounds: Range[int, 1, 100] = AUTO_ROUNDS) -> None:
        """Play on by orders and defaults until someone drops or a player's character is in danger."""
        await play(call, pace.auto, rounds)

    @combat.command()
    @app_commands.describe(hours="Hours for each round", minutes="Minutes for each round. 0 turns the timer off")
    @answered
    async def timer(
        self, call: Call, hours: Range[int, 0, 336] | None = None, minutes: Range[int, 0, 1440] | None = None
    ) -> None:
        """Play by post: each round gets a deadline, at which the defaults answer."""
        if hours is None and minutes is None:
            timer = (await look(call)).here.timer
            now = f"Each round has {duration(timer)}" if timer else "The timer is off"
            raise Refused(f"{now}. Give hours or minutes to set it, or 0 to turn it off.")
        seconds = (hours or 0) * HOUR + (minutes or 0) * MINUTE
        people.need_runner(await look(call))
        if seconds and (missing := call.missing_to_post):
            raise Refused(f"The timer posts by itself, so the bot needs these permissions here: {', '.join(missing)}.")
        await play(call, pace.set_timer, seconds)

    @combat.command()
    @answered
    async def end(self, call: Call) -> Answer:
        """End the fight, with a summary."""
        try:
            await play(call, pace.end)
        except Damaged:
            async with call.bot.store.change(call.server) as documents:
                games.discard_fight(call.bot.store, documents, documents.scope(call.places), call.channel, call.user)
            return Reply("The damaged fight has been cleared. Everyone in it keeps their wounds, and is free to act.")
        return None

    @combat.command()
    @app_commands.describe(fights=f"How many times; by default {simulation.USUAL_FIGHTS:,}")
    @answered
    async def simulate(
        self, call: Call, fights: Range[int, 1, simulation.MOST_FIGHTS] = simulation.USUAL_FIGHTS
    ) -> Reply:
        """Play this line-up many times over, changing nothing, to see who would win."""
        return await simulation.simulate(call, fights)

    @combat.command()
    @answered
    async def log(self, call: Call) -> Reply:
        """Get every roll of this channel's latest fight, as a file."""
        scene = await look(call)
        fight = scene.fight.id if scene.fight else None
        events = await games.read_log(call.bot.store, call.server, await scope_of(call), call.channel, fight)
        if not events:
            raise Refused("Nothing has been rolled in a fight here yet.")
        # In a thread, since a long fight would hold up other channels.
        file = await asyncio.to_thread(reports.log, events, em=scene.is_em)
        note = " As you are the EM, it shows the NPCs' numbers." if scene.is_em else ""
        return Reply(f"Every roll of the fight.{note}", files=[file], private=True)
