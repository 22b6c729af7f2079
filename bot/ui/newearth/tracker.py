"""The one live message of a fight: the order, the round so far, and the controls for whoever is next."""

import discord

from bot.rules.newearth.actions.pace import awaited
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.fight import Fight
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.steps import Declaring, Question
from bot.ui.newearth import words
from bot.ui.newearth.controls import declaring_rows, lobby_rows, resolving_rows
from bot.ui.newearth.order import order_of, title
from bot.ui.newearth.prompts import Prompt, mentions, players_of, prompt
from bot.ui.newearth.reports import latest, opens_round
from bot.ui.reply import COLOUR, MOST_DESCRIPTION, File, Reply
from bot.ui.text import plain

_MOST_NAMES = 8
_ALL_EMBEDS = 5600  # Discord allows 6,000 characters across a message's embeds, titles and footers included.


def tracker(scene: Scene, *, with_order: bool = False) -> Reply:
    """While a question is open the order is left out, so that the hit and its buttons fit one screen."""
    fight = scene.here
    wanted = _wanted(scene, fight)
    text = f"{mentions(wanted.users)} {wanted.text}".lstrip()
    if fight.timer:
        text += f"\n-# ⏰ {_timer(fight)}"

    embeds: list[discord.Embed] = []
    files: list[File] = []
    if with_order or not isinstance(fight.stack.top, Question):
        order, files = order_of(scene, fight)
        embeds.append(order)
    room = min(MOST_DESCRIPTION, _ALL_EMBEDS - sum(map(len, embeds)))
    if so_far := latest([each for each in fight.story if not opens_round(each)], room, "the round's report"):
        embeds.insert(0, discord.Embed(title=None if embeds else title(fight), description=so_far, colour=COLOUR))
    return Reply(text, embeds, wanted.rows, files, private=fight.secret, pings=wanted.users)


def _wanted(scene: Scene, fight: Fight) -> Prompt:
    """What the fight is waiting for, and from whom."""
    top = fight.stack.top
    if top is None:
        return Prompt(_lobby(scene, fight), lobby_rows(fight))
    if isinstance(top, Question):
        return prompt(scene, top, fight.stack.ticket)
    if waiting := awaited(scene):
        users = list(dict.fromkeys(user for actor in waiting for user in players_of(scene, actor)))
        return Prompt(f"Declare for {_names(waiting)}.{_why_it_goes_on(scene)}", declaring_rows(scene, fight), users)
    users = [] if fight.timer else players_of(scene, None)
    return Prompt(f"Everyone has declared.{_why_it_goes_on(scene)}", resolving_rows(fight), users)


def _timer(fight: Fight) -> str:
    if not fight.round:
        return f"Each round will have {words.duration(fight.timer)}."
    if fight.deadline is None:
        return "The timer is paused until someone acts."
    if not isinstance(fight.stack.top, Declaring):
        return f"The round plays on by itself <t:{fight.deadline}:R>."
    return f"The round plays on <t:{fight.deadline}:R>. Whoever has not declared repeats their last action, or waits."


def _why_it_goes_on(scene: Scene) -> str:
    """With one side left, only a rage or a bleed keeps a fight going."""
    if len(scene.sides_standing()) > 1:
        return ""
    bleeding = [actor for actor in scene.fighters.values() if actor.condition.bleeding]
    if not bleeding:
        return "\n-# No foes are left, but the fight lasts as long as the rage."
    return f"\n-# No foes are left, but the bleeding goes on for {_names(bleeding)}. `/combat end` can stabilise them."


def _names(actors: list[Actor]) -> str:
    shown = [words.bold(actor.name) for actor in actors[:_MOST_NAMES]]
    if len(actors) > _MOST_NAMES:
        shown.append(f"{len(actors) - _MOST_NAMES} more")
    return words.listed(shown)


def _lobby(scene: Scene, fight: Fight) -> str:
    if fight.secret:
        keys = [key for key in fight.invited or scene.rosters.party() if key in scene.game.characters]
        coming = _names([scene.actor(key) for key in keys]) or "nobody, as the party is empty"
        return f"Only EMs can see this. Begin brings in {coming}. Surprised: {plain(fight.surprised) or 'nobody'}."
    if fight.practice:
        return f"<@{fight.starter}> runs this practice fight. It is played on copies, so no sheet is touched."
    surprised = f" Surprised: {plain(fight.surprised)}." if fight.surprised else ""
    return f"Press Join to take part. Wounds from this fight stay on the sheets.{surprised}"


def npc_numbers(scene: Scene) -> Reply | None:
    """What the tracker leaves out, for the EM."""
    hidden = [actor for actor in scene.fighters.values() if actor.who.hidden and actor.standing]
    lines = [f"{words.bold(actor.name)} · {words.health(actor, em=True)}" for actor in hidden]
    return Reply("\n".join(lines), private=True) if lines and scene.is_em else None
