"""The one live message of a fight: the order, the round so far, and the controls for whoever is next."""

from collections.abc import Sequence
from itertools import batched

import discord
from discord import ButtonStyle

from bot.rules.newearth.actions.lineup import sides
from bot.rules.newearth.actions.pace import awaited
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.fight import Fight
from bot.rules.newearth.scene import Scene
from bot.rules.newearth.steps import Declaring, Question
from bot.ui.newearth import words
from bot.ui.newearth.prompts import mentions, players_of, prompt
from bot.ui.newearth.reports import latest, opens_round
from bot.ui.reply import (
    COLOUR,
    MOST_DESCRIPTION,
    MOST_OPTIONS,
    File,
    Option,
    Reply,
    Row,
    address,
    button,
    in_rows,
    menu,
)
from bot.ui.text import plain

_SIDE_MARKS = "🔷🔺🟢🟪⭐⚪🟧🟤"
_ALL_EMBEDS = 5600  # Discord allows 6,000 characters across a message's embeds, titles and footers included.


def tracker(scene: Scene, *, with_order: bool = False) -> Reply:
    """While a question is open the order is left out, so that the hit and its buttons fit one screen."""
    fight = scene.here
    top, rows, users = fight.stack.top, list[Row](), list[int]()
    if top is None:
        text, rows = _lobby(scene, fight)
    elif isinstance(top, Question):
        asked = prompt(scene, top, fight.stack.ticket)
        text, users, rows = asked.text, asked.users, in_rows(asked.buttons)
    else:
        waiting = awaited(scene)
        users = list(dict.fromkeys(user for actor in waiting for user in players_of(scene, actor)))
        text = f"Declare for {_names(waiting)}." if waiting else "Everyone has declared."
        text += _why_it_goes_on(scene)
        users = users if waiting else [] if fight.timer else players_of(scene, None)
        rows = _declaring_rows(scene, fight, resolving=not isinstance(top, Declaring))
    if fight.timer:
        text += f"\n-# ⏰ {_timer(fight)}"

    reply = Reply(f"{mentions(users)} {text}".lstrip(), rows=rows, private=fight.secret, pings=users)
    order = _order(scene, fight, reply) if with_order or not isinstance(top, Question) else None
    room = min(MOST_DESCRIPTION, _ALL_EMBEDS - (len(order) if order else 0))
    so_far = latest([each for each in fight.story if not opens_round(each)], room, "the round's report")
    embeds = [order] if order else []
    if so_far:
        story = discord.Embed(title=None if order else _title(fight), description=so_far, colour=COLOUR)
        embeds = [story, *embeds]
    reply.embeds = embeds
    return reply


def _timer(fight: Fight) -> str:
    if not fight.round:
        return f"Each round will have {words.duration(fight.timer)}."
    if fight.deadline is None:
        return "The timer is paused until someone acts."
    return f"The round plays on <t:{fight.deadline}:R>. Whoever has not declared repeats their last action, or waits."


def _why_it_goes_on(scene: Scene) -> str:
    """With one side left, only a rage or a bleed keeps a fight going."""
    actors = scene.fighters.values()
    if len({actor.side for actor in actors if actor.standing}) > 1:
        return ""
    bleeding = [actor for actor in actors if actor.condition.bleeding]
    if not bleeding:
        return "\n-# No foes are left, but the fight lasts as long as the rage."
    return f"\n-# No foes are left, but the bleeding goes on for {_names(bleeding)}. `/combat end` can stabilise them."


def _names(actors: list[Actor]) -> str:
    shown = [words.bold(actor.name) for actor in actors[:8]]
    return words.listed(shown + [f"{len(actors) - 8} more"] * (len(actors) > 8))


def _title(fight: Fight) -> str:
    kind = "Ambush" if fight.secret else "Practice fight" if fight.practice else ""
    return " · ".join(filter(None, [kind, f"Round {fight.round}" if fight.round else ""])) or "A fight is starting"


def _lobby(scene: Scene, fight: Fight) -> tuple[str, list[Row]]:
    begin = button("Begin", address("begin", fight.id), ButtonStyle.success)
    foes = button("Add a foe", address("foes", fight.id))
    if fight.secret:
        keys = [key for key in fight.invited or scene.rosters.party() if key in scene.game.characters]
        coming = _names([scene.actor(key) for key in keys]) or "nobody, as the party is empty"
        text = f"Only EMs can see this. Begin brings in {coming}. Surprised: {plain(fight.surprised) or 'nobody'}."
        return text, [[foes, begin]]
    join = button("Join", address("join", fight.id), ButtonStyle.primary)
    if fight.practice:
        text = f"<@{fight.starter}> runs this practice fight. It is played on copies, so no sheet is touched."
        return text, [[join, foes, begin]]
    surprised = f" Surprised: {plain(fight.surprised)}." if fight.surprised else ""
    party = button("Bring the party", address("party", fight.id))
    text = f"Press Join to take part. Wounds from this fight stay on the sheets.{surprised}"
    return text, [[join, party, foes, begin]]


def _order(scene: Scene, fight: Fight, reply: Reply) -> discord.Embed:
    """In the order of declaring. A crowd gets short lines, with the full ones attached."""
    actors = list(reversed(scene.fighters.values()) if fight.round else scene.fighters.values())
    present = {actor.side for actor in actors}
    marks = {side: mark for side, mark in zip(sides(scene), _SIDE_MARKS, strict=False) if side in present}
    waiting = awaited(scene)
    text = "\n".join([_entry(scene, actor, marks[actor.side], actor in waiting) for actor in actors])
    if len(text) > MOST_DESCRIPTION - 100:
        reply.files = [File("order.md", text.encode())]
        text = "\n".join(f"{marks[actor.side]} {plain(actor.name)} · {actor.state}" for actor in actors)
    embed = discord.Embed(title=_title(fight), description=text or "Nobody is here yet.", colour=COLOUR)
    legend = [f"{mark} {side}" for side, mark in marks.items()]
    world = scene.world
    legend += ["direct sunlight"] * world.sunlight + [f"darkness +{world.darkness}"] * bool(world.darkness)
    legend += ["declare from the top, act from the bottom"] * bool(fight.round)
    return embed.set_footer(text=" · ".join(legend)) if legend else embed


def _entry(scene: Scene, actor: Actor, mark: str, awaited_now: bool) -> str:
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


def target_menus(placeholder: str, route: str, arguments: Sequence[object], targets: Sequence[Actor]) -> list[Row]:
    options = [Option(actor.name, actor.key, f"{actor.side} · {actor.state}") for actor in targets]
    return [
        menu(placeholder + " (more)" * bool(page), address(route, page, *arguments), batch)
        for page, batch in enumerate(batched(options, MOST_OPTIONS, strict=False))
    ]


def _declaring_rows(scene: Scene, fight: Fight, *, resolving: bool) -> list[Row]:
    more, ticket = button("More", address("more", fight.round_id, 0)), fight.stack.ticket
    auto = button("Auto", address("auto", ticket))
    if resolving:
        resolve = button("Resolve", address("next", ticket), ButtonStyle.success)
        return [[resolve, auto, button("Redirect an NPC", address("direct", fight.round_id)), more]]
    standing = [actor for actor in scene.fighters.values() if actor.standing]
    steered = {actor.side for actor in standing if not (actor.npc and actor.character.orders.repeat)}
    targets = sorted((actor for actor in standing if steered - {actor.side}), key=lambda actor: actor.key)
    again = button(
        "Same again", address("again", fight.round_id, ticket), ButtonStyle.primary, disabled=fight.round == 1
    )
    first = [again]
    if _why_it_goes_on(scene):
        first = [button("Wait", address("wait", fight.round_id, ticket), ButtonStyle.primary)]
    if any(actor.condition.bleeding for actor in scene.fighters.values() if actor.side in steered):
        first.append(button("First aid", address("aid", fight.round_id, ticket), ButtonStyle.success))
    skip = button("Skip", address("next", ticket))
    return [*target_menus("Attack…", "strike", [fight.round_id, ticket], targets), [*first, more, skip, auto]]


def npc_numbers(scene: Scene) -> Reply | None:
    """What the tracker leaves out, for the EM."""
    hidden = [actor for actor in scene.fighters.values() if actor.who.hidden and actor.standing]
    lines = [f"{words.bold(actor.name)} · {words.health(actor, em=True)}" for actor in hidden]
    return Reply("\n".join(lines), private=True) if lines and scene.is_em else None
