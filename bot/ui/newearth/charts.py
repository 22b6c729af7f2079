"""The charts and figures that /rules quotes, read from the rules themselves so that the two cannot disagree."""

from collections.abc import Callable, Iterator
from functools import partial

from bot.rules.newearth import attacks, defence, injury, magic, psi
from bot.rules.newearth.actions.rulings import LONGEST_SUN
from bot.rules.newearth.actor import Actor
from bot.rules.newearth.campaign import SECONDS_A_ROUND, HouseRules
from bot.rules.newearth.character import Character
from bot.rules.newearth.checks import Factor, Grade, Terms, chances, passing
from bot.rules.newearth.damage import ADJUSTMENTS, COMBAT_EFFECTS, MIND_STRENGTH, Also, Cell, adjustment
from bot.rules.newearth.healing import RATES, Activity, hourly_rate
from bot.rules.newearth.samples import SAMPLES
from bot.rules.newearth.sheet import HUMAN_BODY, STATS, Location, Sheet
from bot.rules.newearth.steps import Defence
from bot.rules.newearth.tables import TABLES
from bot.ui.newearth import words
from bot.ui.newearth.campaign import HOUSE_RULES
from bot.ui.text import count, percent, signed

_TIMES = {0: "no damage", 0.5: "half damage", 1: "normal damage", 2: "double damage"}
_WORSE = signed(defence.TABLE_MODIFIER[Also.WORSE_CRITICAL_TABLE])
_ALSO = {
    Also.CRITICAL_TABLE: ", and the critical hit table",
    Also.WORSE_CRITICAL_TABLE: f", and the critical hit table at {_WORSE}",
    Also.FREE_ATTACK: ", and you get a free attack",
    Also.KNOCK_DOWN: ", and you are knocked down",
    Also.CHIP: " less your structure, which may chip",
    Also.HALVE_AND_CHIP: " less your structure, which is then halved and may chip",
    Also.CHIP_ATTACKER: ", and their weapon chips if the damage beat your structure",
    Also.SHATTER: ", and your weapon shatters",
    Also.REBOUND: ", and the attacker takes half",
    Also.ENDURE: ", and a wound more unless you make a Physical Endurance roll",
}


def figures() -> dict[str, object]:
    head_shot = chances(Terms("", 30, [Factor("", attacks.AIMING[Location.HEAD])]), HouseRules())
    modifiers = {
        "acted": defence.ALREADY_ACTED.add, "odd_parry": defence.ODD_PARRY.add, "moving": attacks.MOVING_TARGET.add,
        "off_hand": attacks.OFF_HAND.add, "two_alike": attacks.TWO_ALIKE.add, "two_unlike": attacks.TWO_UNLIKE.add,
        "rattled": attacks.RATTLED.add, "quiet": psi.QUIET_UPKEEP, "busy": psi.BUSY_UPKEEP, "upkeep": psi.MOST_UPKEEP,
        "leak": psi.LEAK_INITIATIVE, "throwing": psi.THROWING.add,
    }  # fmt: skip
    return {name: signed(add) for name, add in modifiers.items()} | {
        "stats": words.listed(STATS),
        "round": words.duration(SECONDS_A_ROUND),
        "sun": words.duration(LONGEST_SUN),
        "head_hits": percent(passing(head_shot)),
        "head_fumbles": percent(head_shot[Grade.FUMBLE]),
        "chain": attacks.DEEPEST_CHAIN,
        "wounding": injury.WOUNDING_STUN,
        "overflow": injury.OVERFLOW_PER_WOUND,
        "quirks": magic.QUIRKS_A_FAILURE,
        "boost_rolls": magic.MOST_BOOST_ROLLS,
        "linked": psi.MOST_LINKED,
        "mind_strength": MIND_STRENGTH,
    }


def _row(label: str, text: str) -> str:
    return f"- **{label}** · {text}"


def _spans(tops: list[int], lowest: int) -> list[str]:
    """The range of each row of a chart whose rows run up to `tops`."""
    bottoms = [lowest, *(top + 1 for top in tops)]
    return [str(top) if bottom == top else f"{bottom}–{top}" for bottom, top in zip(bottoms, tops, strict=False)]


def _bands(tops: list[int], lowest: int) -> Iterator[tuple[str, int]]:
    """Each range of a stat, with a value that is in it. The last has no top."""
    yield from zip(_spans(tops, lowest), tops, strict=True)
    yield f"{tops[-1] + 1}+", tops[-1] + 1


def _table(name: str) -> Iterator[str]:
    rows = TABLES[name].rows
    yield from map(_row, _spans([row.to for row in rows], 0), (row.text for row in rows), strict=True)
    yield f"-# `/table {name}` rolls on it."


def _outcome(cell: Cell) -> str:
    return _TIMES[cell.times] + (_ALSO[cell.also] if cell.also else "")


def _effects(chosen: Defence) -> Iterator[str]:
    for attack, heading in ((Grade.SUCCESS, "a hit"), (Grade.CRITICAL, "a critical hit")):
        yield f"Against {heading}:"
        for grade, cell in COMBAT_EFFECTS[attack, chosen].items():
            yield _row(grade.capitalize(), _outcome(cell))


def _aiming() -> Iterator[str]:
    places = {location.split()[-1]: add for location, add in attacks.AIMING.items()}
    for place, add in places.items():
        yield _row(signed(add), f"aiming at {'an' if place == 'arm' else 'a' if place == 'leg' else 'the'} {place}")


def _modifiers() -> Iterator[str]:
    yield from _aiming()
    for factor, when in (
        (attacks.MOVING_TARGET, "shooting at a moving target"),
        (attacks.OFF_HAND, "using your off hand"),
        (attacks.TWO_ALIKE, "two weapons of one kind"),
        (attacks.TWO_UNLIKE, "two different weapons"),
        (defence.ODD_PARRY, "parrying with anything but a melee weapon"),
        (defence.ALREADY_ACTED, "defending after you have acted"),
    ):
        yield _row(signed(factor.add), when)


def _adjustments() -> Iterator[str]:
    for span, stat in _bands([top for top, _ in ADJUSTMENTS], 1):
        by = adjustment(stat)
        yield _row(span, f"{'−' if by.value < 0 else '+'}{words.damage(by)}" if by.value else "none")


def _healing() -> Iterator[str]:
    for span, stat in _bands([top for top, *_ in RATES], 0):
        patient = Actor(0, Character(0, Sheet("", {"Physical Endurance": stat})), None)
        resting, light = hourly_rate(patient, Activity.REST), hourly_rate(patient, Activity.LIGHT)
        yield _row(span, f"{resting} at rest, {light} with light activity")


CHARTS: dict[str, Callable[[], Iterator[str]]] = {
    **{name: partial(_table, name) for name in TABLES},
    **{each.value: partial(_effects, each) for each in (Defence.DODGE, Defence.PARRY, Defence.BLOCK)},
    "aiming": _aiming,
    "modifiers": _modifiers,
    "adjustments": _adjustments,
    "healing": _healing,
    "body": lambda: (_row(part.capitalize(), count(wounds, "wound")) for part, wounds in HUMAN_BODY.items()),
    "samples": lambda: (_row(name, sheet.notes) for name, sheet in SAMPLES.items()),
    "house rules": lambda: (f"- `{option}` · {text}" for option, text in HOUSE_RULES.items()),
}
