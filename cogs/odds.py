"""/odds."""

from discord import app_commands

from bot.responder import Call
from bot.routes import answered
from bot.rules.dice.odds import odds as dice_odds
from bot.rules.dice.reading import Check, Rolls
from bot.rules.errors import Refused
from bot.rules.newearth import odds
from bot.rules.newearth.actions import people, rolling
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.attacks import blows
from bot.rules.newearth.deeds import Strike
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.sheet import Location
from bot.rules.newearth.traits import CIRCUMSTANCES, Tag
from bot.ui.dice_odds import show_odds
from bot.ui.newearth import odds as shown
from bot.ui.reply import Reply
from bot.workers import Deadline
from cogs import completions
from cogs.rolls import AGAINST, What, interpret, what_completer
from cogs.shared import CHARACTER, Cog, Name, choices

DICE_SECONDS = 5


def _named(
    scene: Scene, actor: Actor, request: Check, target: Actor | None, aim: Location | None, against: Tag | None
) -> list[str]:
    """Each thing that goes by the name and fits the options: Whip is both a skill and a weapon."""
    name, modifier, found = request.subject or "", sum(request.modifiers), []
    if name in rolling.rollable(actor) and not (target or aim):
        found.append(shown.check(actor, odds.roll_odds(scene, actor, request, against)))
    if (weapon := actor.weapons.get(name)) and not against:
        if target is actor:
            raise Refused(f"{actor.name} can't be their own target.")
        attack = blows(actor, Strike(target.key if target else 0, name, modifier=modifier))[0]
        chances = odds.weapon_odds(scene, actor, target, attack, [aim] if aim else [None, *Location])
        found.append(shown.weapon(actor, target, weapon, chances))
    if (spell := actor.spells.get(name)) and not (against or aim):
        found.append(shown.spell(actor, spell, odds.spell_odds(scene, actor, spell, modifier)))
    return found


class Odds(Cog):
    @app_commands.command(name="odds")
    @app_commands.describe(
        what="A skill or stat (dodge+15), a rating (45), a weapon, a spell, a saved roll or dice (2d6+3)",
        character=CHARACTER,
        target="Who a weapon is used against",
        aim="By default, every aim is shown",
        against=AGAINST,
    )
    @app_commands.choices(aim=choices(Location), against=choices(CIRCUMSTANCES))
    @app_commands.autocomplete(
        what=what_completer(more_names=True), character=completions.own, target=completions.target
    )
    @answered
    async def show(
        self,
        call: Call,
        what: What,
        character: Name | None = None,
        target: Name | None = None,
        aim: str | None = None,
        against: str | None = None,
    ) -> Reply:
        """Work out the exact chances of a check, an attack, a spell or some dice."""
        scene, actor, request = await interpret(call, what, character, more_names=True)
        foe = people.named(scene, target) if target else None
        if actor and isinstance(request, Check) and request.subject:
            found = _named(
                scene, actor, request, foe, Location(aim) if aim else None, Tag(against) if against else None
            )
        elif target or aim or against:
            found = []
        elif isinstance(request, Rolls):
            found = [show_odds(await self.bot.workers.run(call.user, dice_odds, request, Deadline(DICE_SECONDS).check))]
        else:
            found = [shown.check(None, odds.roll_odds(scene, None, request))]
        if not found:
            raise Refused(
                "Those options don't go together. Use target and aim with a weapon, and against with a stat or a skill."
            )
        if isinstance(request, Check) and request.repeat > 1:
            found.append(f"-# These are the odds for each of the {request.repeat} rolls.")
        # Whether an NPC's trait counted must not show, so any NPC at hand makes an EM's odds private.
        at_hand = [actor, foe, *scene.fighters.values()]
        return Reply("\n\n".join(found), private=scene.is_em and any(each and each.who.hidden for each in at_hand))
