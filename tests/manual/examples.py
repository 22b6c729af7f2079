"""Plays a page's `table` blocks at the terminal table, one after another, with the sample fight's seed.

    Ada: /roll dodge            A line that starts with a seat is typed from it. In a form, it fills the next box.
    Ada rolls Dodge: … success  Any other line must be printed, in order, by the run of typed lines above it.

Spacing does not matter, and `…` skips any text. Start with `…` to expect a line that looks like a typed one.
"""

import re

from bot.randomness import RandomDice
from bot.sandbox.terminal import SAMPLE_SEED, open_table, syntax
from tests.manual.reading import table_lines

_GUTTER = "▌"  # It runs down the side of an embed, through wrapped lines.


class Mismatch(AssertionError):
    pass


async def play(markdown):
    async with open_table(RandomDice(SAMPLE_SEED)) as table:
        printed, read = "", 0
        for number, line in table_lines(markdown):
            seat, _, typed = line.partition(": ")
            if seat in syntax.seats(table.world):
                printed, read = "" if read else printed, 0
                printed += (await table.do(typed if table.form else line)).replace(_GUTTER, "") + "\n"
                if table.mistakes:
                    raise Mismatch(f"line {number}: the table could not play “{line}”: {table.mistakes[0]}")
            elif found := _pattern(line).search(printed, read):
                read = found.end()
            else:
                raise Mismatch(f"line {number}: “{line}” is not in what is left of the output:\n{printed[read:]}")
        if table.form:
            raise Mismatch("The page ends with a form still open. Submit or cancel it.")


def _pattern(line):
    pieces = ["".join(piece.split()) for piece in line.replace(_GUTTER, "").split("…")]
    body = ".*?".join(r"\s*".join(map(re.escape, piece)) for piece in pieces if piece)
    # "rolled 4" must not pass for "rolled 42".
    start = r"(?<!\w)" if pieces[0][:1].isalnum() else ""
    end = r"(?!\w)" if pieces[-1][-1:].isalnum() else ""
    return re.compile(start + body + end, re.DOTALL)
