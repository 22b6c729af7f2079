"""Reading dice expressions: pools and numbers, the arithmetic that joins them, and repeats."""

import re

from bot.rules.dice.labels import ADVANTAGE, read_label
from bot.rules.dice.notation import (
    MOST_BRACKETS,
    MOST_CHARACTERS,
    MOST_DICE,
    PERCENTILE,
    Line,
    Pool,
    Rolls,
    Step,
    number,
    repeats,
    too_many_dice,
)
from bot.rules.dice.pools import POOL, read_pool
from bot.rules.dice.source import DICE, SIGN, STARTS_WITH_DICE, Source, usual_sign
from bot.rules.errors import Refused

_REPEAT = re.compile(rf"\s*([0-9]+)(?:#|\s+(?:#(?={STARTS_WITH_DICE})|(?=[0-9]+d)|(?=({DICE}))))")
_OPERAND = re.compile(rf"\s*(?:(?P<pool>{POOL})|(?P<number>[0-9]+%?)|(?P<open>\(|\[\[)|(?P<sign>[-+]))")
_JOINT = re.compile(
    rf"\s*(?:(?P<operator>\+\+|--|[-+*/])|(?P<close>\)|\]\])|(?P<comparison>{SIGN})"
    rf"|(?P<tag>\[[^\[\]]*\])|(?P<advantage>{ADVANTAGE}))"
)
_LOOSE_DIE = re.compile(r"\s+(d?)([0-9]+)(?![0-9a-z])")
_BARE_NUMBER = re.compile(r"[\s+]*([0-9]++)(?!d)")
_DECIMAL = re.compile(r"[.,][0-9]")
_SEMICOLONS = re.compile(r"[\s;]*")
_NEGATE = "negate"
_BINDING = {"(": 0, "[[": 0, "+": 1, "-": 1, "*": 2, "/": 2, _NEGATE: 3}
_D20, _D100 = range(1, 21), range(1, 101)


def read_rolls(source: Source) -> Rolls | None:
    """The rolls in the text, or None if it doesn't start with an expression that holds dice."""
    lines: list[Line] = []
    at = rolls = dice = 0
    while at < len(source.text):
        parser = _Parser(source, at)
        if not (line := parser.line()):
            if lines:
                raise source.mistake(at, "There are no dice in this part. A check is rolled by itself.")
            return None
        lines.append(line)
        rolls, dice, at = repeats(rolls + line.repeat), dice + parser.dice * line.repeat, parser.at
    if dice > MOST_DICE:
        raise too_many_dice()
    reading = lines[0].reading if len(lines) == 1 else "; ".join([line.reading for line in lines])
    # Written out in full, a long roll could pass the limit and so not be read back.
    return Rolls(tuple(lines), reading if len(reading) <= MOST_CHARACTERS else source.typed)


def _is_lone_d20(pool: Pool) -> bool:
    return pool.count == 1 and pool.faces == _D20 and not (pool.keeps or pool.explodes)


class _Parser:
    """The shunting-yard algorithm over one expression, writing out its reading as it goes."""

    __slots__ = ("at", "compared_at", "comparison", "dice", "parts", "percent_at", "source", "steps", "waiting")

    def __init__(self, source: Source, at: int) -> None:
        self.source, self.at = source, at
        self.steps: list[Step] = []
        self.waiting: list[str] = []  # Operators and open brackets whose right-hand side is still being read.
        self.parts = [""]  # The reading: gaps and pools by turns.
        self.comparison = ""
        self.compared_at = self.percent_at = self.dice = 0

    def line(self) -> Line | None:
        source, text, repeat = self.source, self.source.text, 1
        if found := _REPEAT.match(text, self.at):
            if found[2]:
                die = text[found.end() :].split(maxsplit=1)[0]
                raise source.mistake(
                    found.end(), f"Write {found[1]}{die} to add the dice up, or {found[1]}#{die} for separate rolls."
                )
            repeat, self.at = repeats(number(found[1])), found.end()
        if not self.operand():
            return None
        while self.at < len(text) and self.joint():
            if not self.operand():
                raise source.mistake(self.at, "A number or dice should come here.")
        if not self.dice:
            return None
        if self.waiting:
            self.unwind(1)
        if self.waiting:
            raise source.mistake(self.at, "A bracket is still open here. Close it.")
        if self.percent_at:
            self.check_percent()
        label = self.label() if self.at < len(text) else ""
        parts = self.parts
        return Line(
            tuple(self.steps), "".join(parts), tuple(parts[::2]), self.comparison, self.compared_at, repeat, label
        )

    def operand(self) -> bool:
        """Read a pool or a number, with the signs and brackets before it."""
        while found := _OPERAND.match(self.source.text, self.at):
            kind = found.lastgroup or ""
            token, self.at = found[kind], found.end()
            try:
                if kind == "pool":
                    pool = read_pool(token)
                    self.steps.append(pool)
                    self.parts += pool.reading, ""
                    self.dice += pool.count
                    return True
                if kind == "number":
                    if token[-1] == "%":
                        token, self.percent_at = token[:-1], self.at - 1
                    if not (value := number(token)) and self.waiting[-1:] == ["/"]:
                        raise Refused("You can't divide by zero.")
                    self.steps.append(value)
                    self.parts[-1] += str(value)
                    return True
                self.prefix(token)
            except Refused as refused:
                raise self.source.mistake(found.start(), refused.message) from None
        return False

    def prefix(self, token: str) -> None:
        if token == "-":
            if self.parts[-1].endswith("-"):
                raise Refused("There are too many minus signs here.")
            self.steps.append(-1)  # Negating is multiplying by this, so that every operator joins two.
            self.waiting.append(_NEGATE)
            self.parts[-1] += "-"
        elif token != "+":
            if self.waiting.count("(") + self.waiting.count("[[") >= MOST_BRACKETS:
                raise Refused(f"Brackets can be at most {MOST_BRACKETS} deep.")
            self.waiting.append(token)
            self.parts[-1] += "("

    def joint(self) -> bool:
        """Read what follows an operand, and say whether another must come."""
        while found := _JOINT.match(self.source.text, self.at):
            kind = found.lastgroup or ""
            token = found[kind]
            if kind == "operator":
                if len(token) > 1:
                    raise self.doubled(token[0])
                if self.waiting:
                    self.unwind(_BINDING[token])
                self.waiting.append(token)
                self.parts[-1] += f" {token} "
                self.at = found.end()
                return True
            if kind == "comparison":
                self.compare(usual_sign(token), found.end())
                return True
            if kind == "close":
                self.unwind(1)
                if not self.waiting or len(self.waiting.pop()) != len(token):
                    raise self.source.mistake(self.at, "This bracket was never opened.")
                self.parts[-1] += ")"
            elif kind == "tag":
                self.parts[-1] += f" [{self.source.typed[found.start(kind) + 1 : found.end() - 1]}]"
            else:
                self.advantage("kh1" if token[0] == "a" else "kl1")
            self.at = found.end()
        return False

    def unwind(self, binding: int) -> None:
        while self.waiting and _BINDING[self.waiting[-1]] >= binding:
            operator = self.waiting.pop()
            self.steps.append("*" if operator == _NEGATE else operator)

    def doubled(self, sign: str) -> Refused:
        """Rollem applies `++2` to every die; Avrae applies it once."""
        return self.source.mistake(
            self.at,
            f"Dice bots disagree about {sign * 2}. Write 3d6{sign}2 to change the total once, "
            f"or 3d6{sign}3*2 to change it for each die.",
        )

    def compare(self, sign: str, end: int) -> None:
        self.unwind(1)
        if self.waiting or self.comparison:
            raise self.source.mistake(self.at, "A roll can have one comparison, outside any brackets.")
        so_far, pool = "".join(self.parts), self.last_pool()
        value = _BARE_NUMBER.match(self.source.text, end)
        if pool and so_far.endswith("!") and value and int(value[1]) <= pool.faces[-1]:
            option = f"!{sign}{value[1]}" if len(sign) == 2 else f"e{sign}{value[1]}"
            raise self.source.mistake(
                self.at,
                f"Write {so_far[:-1]}{option} to say which faces explode, "
                f"or ({so_far}) {sign} {value[1]} to compare the total.",
            )
        self.comparison, self.compared_at, self.at = sign, len(so_far), end
        self.parts[-1] += f" {sign} "

    def pools(self) -> list[Pool]:
        return [step for step in self.steps if isinstance(step, Pool)]

    def last_pool(self) -> Pool | None:
        """The pool that has just been read, if nothing has come after it."""
        return self.pools()[-1] if self.dice and not self.parts[-1] else None

    def advantage(self, keep: str) -> None:
        """It belongs to the d20 just before it or, as in `d20+5 adv`, to the only one."""
        pools = self.pools()
        lone = [nth for nth, pool in enumerate(pools) if _is_lone_d20(pool)]
        if lone[-1:] == [len(pools) - 1] and self.last_pool():
            lone = lone[-1:]
        if len(lone) != 1:
            raise self.source.mistake(
                self.at,
                "Advantage and disadvantage need a single d20. Write 2d6kh1 for the higher of two dice, "
                "2d6kl1 for the lower, or put # before a label.",
            )
        [nth] = lone
        old = pools[nth]
        new = read_pool(f"2{old.reading[1:]}{keep}")
        in_steps = [place for place, step in enumerate(self.steps) if isinstance(step, Pool)][nth]
        in_parts = 2 * nth + 1
        if self.comparison and len("".join(self.parts[:in_parts])) < self.compared_at:
            self.compared_at += len(new.reading) - len(old.reading)
        self.steps[in_steps], self.parts[in_parts] = new, new.reading
        self.dice += 1

    def check_percent(self) -> None:
        """`d%-10%` takes off ten points, but whoever types `2d6+50%` wants half as much again."""
        scaled = "*" in self.steps or "/" in self.steps
        if scaled or not any(pool.faces in (PERCENTILE, _D100) for pool in self.pools()):
            raise self.source.mistake(
                self.percent_at, "A % only marks points added to a percentile roll. For half as much, write /2."
            )

    def label(self) -> str:
        text, pool = self.source.text, self.last_pool()
        if _DECIMAL.match(text, self.at):
            raise self.source.mistake(
                self.at, "Use whole numbers with no commas. For one and a half times, write *3/2."
            )
        if pool and (loose := _LOOSE_DIE.match(text, self.at)):
            die, value = pool.reading, loose[2]
            if loose[1]:
                message = f"Write {die}+d{value} to add a die, or {die}dl{value} to drop the lowest {value}."
                raise self.source.mistake(self.at, message)
            if text[self.at - 1] == "d":
                message = f"Write {pool.count}d{value} for dice with {value} sides, or {pool.count}d+{value} to add."
                raise self.source.mistake(self.at, message)
        label, end = read_label(self.source, self.at, has_d20=any(pool.faces == _D20 for pool in self.pools()))
        self.at = gap.end() if (gap := _SEMICOLONS.match(text, end)) else end
        return label
