"""The tracker's list of combatants: how each one is, and what they have declared."""

import discord

from bot.rules.newearth.actions.lineup import sides
from bot.rules.newearth.actions.pace import awaited
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.fight import Fight
from bot.rules.newearth.scene import Scene
from bot.ui.newearth import words
from bot.ui.reply import COLOUR, MOST_DESCRIPTION, File
from bot.ui.text import plain

_SIDE_MARKS = "🔷🔺🟢🟪⭐⚪🟧🟤"


def title(fight: Fight) -> str:
    parts = []
    if fight.secret:
        parts.append("Ambush")
    elif fight.practice:
        parts.append("Practice fight")
    if fight.round:
        parts.append(f"Round {fight.round}")
    return " · ".join(parts) or "A fight is starting"


def order_of(scene: Scene, fight: Fight) -> tuple[discord.Embed, list[File]]:
    """In the order of declaring. A crowd gets short lines, with the full ones attached."""
    actors = list(reversed(scene.fighters.values()) if fight.round else scene.fighters.values())
    present = {actor.side for actor in actors}
    marks = {side: mark for side, mark in zip(sides(scene), _SIDE_MARKS, strict=False) if side in present}
    waiting, files = awaited(scene), []
    text = "\n".join([_entry(scene, actor, marks[actor.side], awaited_now=actor in waiting) for actor in actors])
    if len(text) > MOST_DESCRIPTION - 100:
        files = [File("order.md", text.encode())]
        text = "\n".join(f"{marks[actor.side]} {plain(actor.name)} · {actor.state}" for actor in actors)
    embed = discord.Embed(title=title(fight), description=text or "Nobody is here yet.", colour=COLOUR)
    if legend := _legend(scene, fight, marks):
        embed.set_footer(text=legend)
    return embed, files


def _legend(scene: Scene, fight: Fight, marks: dict[str, str]) -> str:
    parts = [f"{mark} {side}" for side, mark in marks.items()]
    if scene.world.sunlight:
        parts.append("direct sunlight")
    if scene.world.darkness:
        parts.append(f"darkness +{scene.world.darkness}")
    if fight.round:
        parts.append("declare from the top, act from the bottom")
    return " · ".join(parts)


def _entry(scene: Scene, actor: Actor, mark: str, *, awaited_now: bool) -> str:
    fighter = actor.fighter
    if not actor.standing:
        bleeding = ", bleeding" if actor.condition.bleeding else ""
        return f"{mark} ~~{plain(actor.name)}~~ · {actor.state}{bleeding}"
    head = f"{mark} {words.bold(actor.name)} · {', '.join([words.health(actor), *words.states(actor)])}"
    if fighter.announced and fighter.deed:
        return f"{head}\n-# ↳ {words.deed(scene, actor, fighter.deed)}"
    if awaited_now:
        return f"{head}\n↳ ▶️ **to declare**"
    if fighter.late and scene.here.round:
        return f"{head}\n-# ↳ acts from the next round"
    return f"{head}\n-# ↳ ready" if fighter.deed else head
