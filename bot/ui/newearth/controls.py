"""The tracker's buttons and menus. Their routes are in `cogs/tracker.py`."""

from collections.abc import Sequence
from itertools import batched

from discord import ButtonStyle

from bot.rules.newearth.actor import Actor
from bot.rules.newearth.fight import Fight
from bot.rules.newearth.scene import Scene
from bot.ui.reply import MOST_OPTIONS, Control, Option, Row, address, button, menu


def target_menus(placeholder: str, route: str, arguments: Sequence[object], targets: Sequence[Actor]) -> list[Row]:
    options = [Option(actor.name, actor.key, f"{actor.side} · {actor.state}") for actor in targets]
    return [
        menu(f"{placeholder} (more)" if page else placeholder, address(route, page, *arguments), batch)
        for page, batch in enumerate(batched(options, MOST_OPTIONS, strict=False))
    ]


def lobby_rows(fight: Fight) -> list[Row]:
    join = button("Join", address("join", fight.id), ButtonStyle.primary)
    party = button("Bring the party", address("party", fight.id))
    foes = button("Add a foe", address("foes", fight.id))
    begin = button("Begin", address("begin", fight.id), ButtonStyle.success)
    if fight.secret:
        return [[foes, begin]]
    return [[join, foes, begin] if fight.practice else [join, party, foes, begin]]


def declaring_rows(scene: Scene, fight: Fight) -> list[Row]:
    """Everyone sees the same menu, so it lists whoever is a foe to any side that a person steers."""
    turn = (fight.round_id, fight.stack.ticket)
    standing = [actor for actor in scene.fighters.values() if actor.standing]
    steered = {actor.side for actor in standing if not actor.plays_itself}
    targets = sorted((actor for actor in standing if steered - {actor.side}), key=lambda actor: actor.key)
    if len(scene.sides_standing()) > 1:
        buttons = [button("Same again", address("again", *turn), ButtonStyle.primary, disabled=fight.round == 1)]
    else:
        buttons = [button("Wait", address("wait", *turn), ButtonStyle.primary)]
    if any(actor.condition.bleeding for actor in scene.fighters.values() if actor.side in steered):
        buttons.append(button("First aid", address("aid", *turn), ButtonStyle.success))
    buttons += [_more(fight), button("Skip", address("next", fight.stack.ticket)), _auto(fight)]
    return [*target_menus("Attack…", "strike", turn, targets), buttons]


def resolving_rows(fight: Fight) -> list[Row]:
    resolve = button("Resolve", address("next", fight.stack.ticket), ButtonStyle.success)
    return [[resolve, _auto(fight), button("Redirect an NPC", address("direct", fight.round_id)), _more(fight)]]


def _more(fight: Fight) -> Control:
    return button("More", address("more", fight.round_id, 0))


def _auto(fight: Fight) -> Control:
    return button("Auto", address("auto", fight.stack.ticket))
