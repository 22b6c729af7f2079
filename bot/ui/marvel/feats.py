"""A FEAT with its working."""

from bot.rules.marvel.feats import Feat
from bot.rules.marvel.hero import Hero
from bot.rules.marvel.ranks import Colour, Rank
from bot.ui.text import plain, signed

_SQUARES = {Colour.WHITE: "⬜", Colour.GREEN: "🟩", Colour.YELLOW: "🟨", Colour.RED: "🟥"}


def feat_text(hero: Hero | None, feat: Feat) -> str:
    """`hero` is as the FEAT left them."""
    who = f"**{plain(hero.name)}** · " if hero and (feat.what or feat.declared) else ""
    what = f"{plain(feat.what)} FEAT" if feat.what else "FEAT"
    roll = f"{feat.roll} + {feat.boost} Karma = {feat.roll + feat.boost}" if feat.boost else f"{feat.roll}"
    bands = ", ".join(_band(feat.column, colour) for colour in Colour if colour is not Colour.WHITE)
    outcome = "success" if feat.succeeded else "failure"
    lines = [
        f"{who}{what} at {_column(feat)}",
        f"{_SQUARES[feat.colour]} **{feat.colour.title()}: {outcome}** · rolled {roll}",
    ]
    if feat.intensity:
        lines.append(f"{feat.intensity.name} intensity needs {feat.needed}.")
    if hero and feat.declared:
        lines.append(f"{_payment(feat, feat.declared)} {hero.karma:,} left.")
    return "\n".join([*lines, f"-# High is good: {bands}"])


def _band(column: Rank, colour: Colour) -> str:
    lowest = column.needs(colour)
    return f"{colour} {lowest}{'+' if lowest < 100 else ''}"


def _column(feat: Feat) -> str:
    if not feat.shift:
        return feat.rank.name
    limit = "" if feat.column.step - feat.rank.step == feat.shift else ", which shifts no further"
    return f"{feat.column.name}{limit} ({feat.rank.name} {signed(feat.shift)}CS)"


def _payment(feat: Feat, declared: Colour) -> str:
    if not feat.reached(declared):
        short = feat.column.needs(declared) - feat.roll
        return f"Reaching {declared} would take {short} Karma, so the roll stands. Trying cost {feat.spent}:"
    if feat.spent > feat.boost:
        return f"Declaring {declared} cost the minimum, {feat.spent} Karma:"
    return f"Reaching {declared} cost {feat.spent} Karma:"
