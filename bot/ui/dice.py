"""A roll of dice as a message: how the text was read, then each total and the dice behind it."""

from functools import lru_cache

from bot.rules.dice.notation import FATE, MOST_DICE, PERCENTILE, Line, Pool, spell
from bot.rules.dice.rolling import Result, Rolled, Throw
from bot.ui.text import clip, plain

_FATE_FACES = {-1: "−", 0: "0", 1: "+"}
_PERCENTILE_FACES = {face: f"{face:02}" for face in PERCENTILE}
_VERDICTS = {None: "", True: " ✓ success", False: " ✗ failure"}
_SHORTEST_DIE = len("1, ")
_ALL = 10 * MOST_DICE  # As a number of dice or of characters, more than any roll has.
_NO_WORKING = -1  # As a number of dice to show.


def show(rolled: Rolled, room: int = 1800) -> str:
    """Markdown of at most `room` characters. The working is shortened first, then the echo, and never a total."""
    results = rolled.results
    if len(results) == 1 and len(throws := results[0].throws) == 1 and len(throws[0].faces) < 20:
        # Nearly every roll is like this, and needs no fitting.
        text = f"{heading(results[0].line)}\n{_result(results[0], _ALL)}"
        if len(text) <= room:
            return text

    sizes = [len(throw.faces) for result in results for throw in result.throws]
    most = _ALL if sum(sizes) * _SHORTEST_DIE <= room else min(room // (8 * len(sizes)), 60)
    while len(text := _message(rolled, most, _ALL)) > room and most > 0:
        most = min(most, max(sizes), 120) // 2
    longest = _ALL
    while len(text) > room and longest >= 8:
        text = _message(rolled, _NO_WORKING, longest)
        longest = min(longest, len(text)) * 2 // 3
    return text if len(text) <= room else " · ".join(_total(result) for result in results)


def heading(line: Line, longest: int = _ALL) -> str:
    """How a line was read, and its label."""
    echo = line.expression if line.repeat == 1 else spell(line.repeat, line.expression, "")
    if len(echo) > longest:
        echo = clip(echo, longest)
    # A tag is the user's text, and could break out of a code span.
    echo = _one_line(echo) if "[" in echo else f"`{echo}`"
    return f"{echo} {_one_line(clip(line.label, longest))}" if line.label else echo


def _one_line(text: str) -> str:
    return plain(" ".join(text.splitlines()))


def _message(rolled: Rolled, most: int, longest: int) -> str:
    """It shows `most` dice of each pool, and up to `longest` characters of each echo and label."""
    rows, results = [], iter(rolled.results)
    for line in rolled.rolls.lines:
        rows.append(heading(line, longest))
        rows += [_result(next(results), most) for _ in range(line.repeat)]
    return "\n".join(rows)


def _total(result: Result) -> str:
    total, steps = result.total, result.line.steps
    if len(steps) == 1 and isinstance(pool := steps[0], Pool):
        if pool.hits:
            return f"**{total} hit{'s' * (total != 1)}**"
        if pool.faces == PERCENTILE:
            return f"**{total:02}**"
    return f"**{total}**{_VERDICTS[result.passed]}"


def _result(result: Result, most: int) -> str:
    line, throws = result.line, result.throws
    if most == _NO_WORKING or (len(line.steps) == 1 and len(throws[0].faces) == 1 and throws[0].pool.plain):
        return _total(result)
    gaps = line.gaps
    if "[" in line.expression or "*" in line.expression:
        gaps = _escaped(gaps)
    working = gaps[0]
    for place, throw in enumerate(throws, 1):
        working += f"[{_dice(throw, most)}]{gaps[place]}"
    return f"{_total(result)} ← {working}"


@lru_cache(maxsize=256)
def _escaped(gaps: tuple[str, ...]) -> tuple[str, ...]:
    # The dot stands for the text before a gap, so that a leading sign isn't taken for a list's bullet.
    return tuple(_one_line(f".{gap}")[1:] for gap in gaps)


def _dice(throw: Throw, most: int) -> str:
    pool, faces = throw.pool, throw.faces
    if len(faces) > most:
        if not most:
            return f"… {throw.value}"
        return f"{_dice_shown(throw, faces[:most])} … {len(faces) - most} more"
    if pool.plain and pool.faces.start == 1:
        return str(faces)[1:-1]
    return _dice_shown(throw, faces)


def _dice_shown(throw: Throw, faces: list[int]) -> str:
    """Dice that don't count are struck out, hits are bold, and a die that exploded has a mark."""
    pool = throw.pool
    if pool.faces.start == 1:
        shown = list(map(str, faces))
    else:
        names = _FATE_FACES if pool.faces == FATE else _PERCENTILE_FACES
        shown = [names[face] for face in faces]
    if pool.explodes or pool.hits or pool.least is not None or pool.most is not None:
        for place, face in enumerate(faces):
            if place in throw.rerolled:
                continue
            if face in pool.explodes:
                shown[place] += "!"
            if (bounded := pool.bounded(face)) != face:
                shown[place] += f"→{bounded}"
            if bounded in pool.hits and place not in throw.dropped:
                shown[place] = f"**{shown[place]}**"
    for place in (*throw.rerolled, *throw.dropped):
        if place < len(shown):
            shown[place] = f"~~{shown[place]}~~"
    return ", ".join(shown)
