"""Reading one pool of dice, such as `4d6ro1kh3`."""

import re
from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from bot.rules.dice.notation import FATE, MOST_DICE, MOST_SIDES, PERCENTILE, Keep, Pool, number, too_many_dice
from bot.rules.dice.source import SIGN, usual_sign
from bot.rules.errors import Refused

_NUMBERED = rf"(?:ro|rr|r|e|t)\s*{SIGN}\s*[0-9]+|(?:ro|rr|ir|ie|mi|ma|k[hl]?|[dp][hl]|[ret])[0-9]+"
_JOINED = rf"{_NUMBERED}|d[0-9]+|!+(?:{SIGN}\s*[0-9]+|[0-9]*)|k[hl]?|[dp][hl]|i?e"
# After a space, a lone letter is more likely to start a label, and `d4` to be another die.
POOL = rf"(?:[0-9]*d(?:[0-9]+|%|f)|[0-9]+d)(?:{_JOINED}|\s+(?:{_NUMBERED}|[kd][hl]\b))*"

_DIE = re.compile(r"([0-9]*)d([0-9]+|%|f|)")
_OPTION = re.compile(rf"\s*(ro|rr|ir|ie|mi|ma|k[hl]?|[dp][hl]|!+|[retd])\s*({SIGN}?)\s*([0-9]*)")
_KEEPS: dict[str, Literal["kh", "kl", "dh", "dl"]] = {
    "k": "kh", "kh": "kh", "kl": "kl", "d": "dl", "dl": "dl", "pl": "dl", "dh": "dh", "ph": "dh",
}  # fmt: skip


@lru_cache(maxsize=1024)
def read_pool(text: str) -> Pool:
    """The pool that `POOL` matched."""
    die = _DIE.match(text)
    assert die
    pool = _plain_pool(number(die[1] or "1"), die[2] or "10")
    if die.end() == len(text):
        return pool
    # Hits are counted last wherever they are written: no bot does otherwise.
    for word, sign, digits in sorted(_OPTION.findall(text, die.end()), key=lambda option: option[0] == "t"):
        pool = _with_option(pool, word, usual_sign(sign), number(digits) if digits else None)
    return replace(pool, plain=False)


def _plain_pool(count: int, sides: str) -> Pool:
    if count > MOST_DICE:
        raise too_many_dice()
    if not count:
        raise Refused("Roll at least one die.")
    if sides == "%":
        return Pool(f"{count}d%" if count > 1 else "d%", count, PERCENTILE)
    if sides == "f":
        return Pool(f"{count}dF", count, FATE)
    if not 1 <= (highest := number(sides)) <= MOST_SIDES:
        hint = " Percentile dice are d%." if sides == "00" else ""
        raise Refused(f"A die has from 1 to {MOST_SIDES:,} sides.{hint}")
    return Pool(f"{count}d{highest}", count, range(1, highest + 1))


def _with_option(pool: Pool, word: str, sign: str, value: int | None) -> Pool:
    if word in _KEEPS:
        return _keeping(pool, Keep(_KEEPS[word], 1 if value is None else value))
    if pool.faces == FATE:
        raise Refused("Fate dice can only be added up, kept or dropped.")
    if value is None or word[0] == "!" or word in ("e", "ie"):
        return _exploding(pool, word, sign, value)
    if word in ("mi", "ma"):
        return _bounding(pool, word, value)
    if word == "t":
        _need_order(too_late=bool(pool.hits))
        sign = sign or ">="
        reading = f"{pool.reading}t{sign.replace('>=', '')}{value}"
        return replace(pool, reading=reading, hits=_faces(pool, sign, value, "be a hit"))
    return _rerolling(pool, word, sign, value)


def _rerolling(pool: Pool, word: str, sign: str, value: int) -> Pool:
    die = pool.reading
    if word == "r":
        which = f"<={value}" if sign in ("", "<") and value > pool.faces[0] else f"{sign}{value}"
        only = ""
        if which[0] == "<" and not sign:
            only = f" To reroll only {value}s, write {die}ro{value} or {die}rr{value}."
        raise Refused(
            f"Dice bots disagree about r. Write {die}ro{which} to reroll once, "
            f"or {die}rr{which} to reroll until it is gone.{only}"
        )
    if word == "ro":
        _refuse_strict_sign(f"{die}ro", sign, value)
    if word == "ir":
        word, sign = "rr", "<="
    _need_order(too_late=bool(pool.rerolls or pool.explodes or pool.keeps) or _has_bounds(pool))
    rerolls = _faces(pool, sign, value, "be rerolled")
    if word == "rr" and rerolls == pool.faces:
        raise Refused(f"That would reroll every face for ever, past the limit of {MOST_DICE:,} dice.")
    reading = f"{die}{word}{'' if sign == '=' else sign}{value}"
    return replace(pool, reading=reading, rerolls=rerolls, reroll_once=word == "ro")


def _exploding(pool: Pool, word: str, sign: str, value: int | None) -> Pool:
    die, highest = pool.reading, pool.faces[-1]
    if word.startswith("!!"):
        raise Refused(f"Compounding dice (!!) aren't rolled here. Write {die}! to explode them into more dice.")
    if value is None:
        option, value = "!", highest
    elif word == "ie" or sign in ("<=", ">="):
        sign = sign or ">="
        option = f"!{sign}{value}"
    elif word == "e" and (sign or value >= highest):
        option = f"e{sign}{value}"
    else:
        _refuse_strict_sign(f"{die}!", sign, value)
        raise Refused(
            f"Dice bots disagree about {word}{sign}{value}. Write {die}e={value} to explode on {value} only, "
            f"or {die}!>={value} for {value} or more."
        )
    _need_order(too_late=bool(pool.explodes or pool.keeps) or _has_bounds(pool))
    hint = f" To compare the total, write ({die}!) {sign} {value}." if sign else ""
    explodes = _faces(pool, sign, value, "explode", hint)
    if all(face in explodes or (face in pool.rerolls and not pool.reroll_once) for face in pool.faces):
        raise Refused(f"That would explode for ever, past the limit of {MOST_DICE:,} dice.")
    return replace(pool, reading=die + option, explodes=explodes)


def _bounding(pool: Pool, word: str, value: int) -> Pool:
    _need_order(too_late=bool(pool.keeps) or (pool.least if word == "mi" else pool.most) is not None)
    if pool.bounded(value) != value or value not in pool.faces:
        raise Refused(f"The {value} in {word}{value} must be a face that {pool.reading} can show.")
    pool = replace(pool, least=value) if word == "mi" else replace(pool, most=value)
    return replace(pool, reading=f"{pool.reading}{word}{value}")


def _keeping(pool: Pool, keep: Keep) -> Pool:
    left = list(range(pool.count))
    for earlier in pool.keeps:
        left = earlier.of(left)
    if not keep.count:
        raise Refused("Keep or drop at least one die.")
    if keep.kind[0] == "d" and keep.count >= len(left):
        raise Refused(f"Dropping {keep.count} from {pool.reading} would leave no dice.")
    if keep.count > len(left) and not pool.explodes:
        raise Refused(f"You can't keep {keep.count} dice from {pool.reading}.")
    return replace(pool, reading=f"{pool.reading}{keep.kind}{keep.count}", keeps=(*pool.keeps, keep))


def _faces(pool: Pool, sign: str, value: int, would: str, hint: str = "") -> range:
    """The faces that a condition picks. One that picks none is a slip, and would silently do nothing."""
    match sign:
        case "<":
            start, stop = pool.faces.start, value
        case "<=":
            start, stop = pool.faces.start, value + 1
        case ">":
            start, stop = value + 1, pool.faces.stop
        case ">=":
            start, stop = value, pool.faces.stop
        case _:
            start, stop = value, value + 1
    if not (faces := range(max(start, pool.faces.start), min(stop, pool.faces.stop))):
        raise Refused(f"No die would {would}: the faces run from {pool.faces[0]} to {pool.faces[-1]}.{hint}")
    return faces


def _has_bounds(pool: Pool) -> bool:
    return pool.least is not None or pool.most is not None


def _refuse_strict_sign(start: str, sign: str, value: int) -> None:
    """Roll20 reads `<2` as 2 or less; Avrae, as less than 2."""
    if sign in ("<", ">"):
        beyond = max(0, value - 1) if sign == "<" else value + 1
        raise Refused(
            f"Dice bots disagree about whether {sign}{value} includes {value}. "
            f"Write {start}{sign}={value} or {start}{sign}={beyond}."
        )


def _need_order(*, too_late: bool) -> None:
    """Some bots apply options as written and some in a fixed order, so only the order they share is read."""
    if too_late:
        raise Refused("Give each option once, in this order: reroll, explode, mi and ma, keep or drop. Say 4d6ro1!kh3.")
