"""Rolling what was read."""

from collections.abc import Collection

from msgspec import Struct

from bot.rules.chance import Dice
from bot.rules.dice.notation import COMPARISONS, MOST_DICE, OPERATIONS, Line, Pool, Rolls, too_many_dice


class Throw(Struct, frozen=True):
    """Every die that a pool threw. `rerolled` and `dropped` are places in `faces`."""

    pool: Pool
    faces: list[int]
    value: int
    rerolled: Collection[int] = ()
    dropped: Collection[int] = ()


class Result(Struct, frozen=True):
    """One roll of one line. `passed` is None unless the line has a comparison."""

    line: Line
    throws: list[Throw]
    total: int
    passed: bool | None


class Rolled(Struct, frozen=True):
    """A result for each repeat of each line, in order."""

    rolls: Rolls
    results: list[Result]


def roll(rolls: Rolls, dice: Dice) -> Rolled:
    results, spare = [], MOST_DICE
    for line in rolls.lines:
        for _ in range(line.repeat):
            stack: list[int] = []
            throws = []
            for step in line.steps:
                if isinstance(step, Pool):
                    if step.plain:
                        faces = dice.many(step.count, step.faces.start, step.faces.stop - 1)
                        throw = Throw(step, faces, sum(faces))
                    else:
                        throw = _throw(step, dice, spare)
                    if (spare := spare - len(throw.faces)) < 0:
                        raise too_many_dice()
                    throws.append(throw)
                    stack.append(throw.value)
                elif isinstance(step, int):
                    stack.append(step)
                else:
                    right = stack.pop()
                    stack[-1] = OPERATIONS[step](stack[-1], right)
            passed = COMPARISONS[line.comparison](stack[0], stack[1]) if line.comparison else None
            results.append(Result(line, throws, stack[0], passed))
    return Rolled(rolls, results)


def _throw(pool: Pool, dice: Dice, spare: int) -> Throw:
    faces = dice.many(pool.count, pool.faces.start, pool.faces.stop - 1)
    rerolled: Collection[int] = ()
    dropped: Collection[int] = ()
    counted = faces
    if pool.rerolls or pool.explodes:
        faces, rerolled = _follow_up(pool, faces, dice, spare)
        counted = [face for place, face in enumerate(faces) if place not in rerolled] if rerolled else faces
    if pool.keeps:
        standing = [place for place in range(len(faces)) if place not in rerolled]
        kept = sorted(standing, key=faces.__getitem__)
        for keep in pool.keeps:
            kept = keep.of(kept)
        dropped = set(standing).difference(kept)
        counted = [faces[place] for place in kept]
    at_face_value = not pool.hits and pool.least is None and pool.most is None
    return Throw(pool, faces, sum(counted if at_face_value else map(pool.worth, counted)), rerolled, dropped)


def _follow_up(pool: Pool, first: list[int], dice: Dice, spare: int) -> tuple[list[int], set[int]]:
    """Each die, then the dice that replace it or that it adds. An added die is rerolled like any other."""
    faces: list[int] = []
    rerolled: set[int] = set()
    rerolls, explodes, low, high = pool.rerolls, pool.explodes, pool.faces.start, pool.faces.stop - 1
    for face in first:
        may_reroll = True
        while True:
            faces.append(face)
            if may_reroll and face in rerolls:
                rerolled.add(len(faces) - 1)
                may_reroll = not pool.reroll_once
            elif face in explodes:
                may_reroll = True
            else:
                break
            if len(faces) >= spare:
                raise too_many_dice()
            face = dice.roll(low, high)
    return faces, rerolled
