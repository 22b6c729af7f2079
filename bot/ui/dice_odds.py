"""The odds of a dice expression, drawn as bars."""

from bisect import bisect_left
from collections import Counter
from itertools import accumulate, count

from bot.rules.dice.odds import DEPTH, Odds
from bot.ui.dice import heading
from bot.ui.text import block, percent

_ROWS = 21
_BAR = 14  # With the totals and the chances, a row fits a phone.
_EIGHTHS = " ▏▎▍▌▋▊▉"
_TAIL = 2_000  # A wide spread has one row for each end that comes up less than once in this many rolls.


def show_odds(odds: Odds) -> str:
    """Markdown of under 1,900 characters."""
    line, totals = odds.line, list(odds.ways)
    rows = [heading(line, longest=60)]
    if odds.passes is not None:
        rows.append(f"Chance of success: **{_chance(*odds.passes.as_integer_ratio())}**")
    mean = f"{float(odds.mean):z,.2f}".rstrip("0").removesuffix(".")
    rows += [f"Mean **{mean}**, from {totals[0]:,} to {totals[-1]:,}", block(_bars(odds.ways))]
    if line.repeat > 1:
        rows.append(f"-# These are the odds for each of the {line.repeat} rolls.")
    if odds.cut_off:
        further = _chance(*odds.cut_off.as_integer_ratio())
        rows.append(f"-# Explosions are cut off after {DEPTH} extra dice each; {further} of rolls would go further.")
    return "\n".join(rows)


def _chance(ways: int, out_of: int) -> str:
    """A chance that a float would round to 0 or 1 is still neither impossible nor certain."""
    share = ways / out_of
    return percent(min(max(share, 1e-9), 1 - 1e-9) if 0 < ways < out_of else share)


def _bars(ways: dict[int, int]) -> str:
    rows = _buckets(ways) if len(ways) > _ROWS else {str(total): some for total, some in ways.items()}
    out_of, tallest, width = sum(rows.values()), max(rows.values()), max(map(len, rows))
    lines = []
    for name, some in rows.items():
        whole, part = divmod(round(some / tallest * _BAR * 8), 8)
        lines.append(f"{name:>{width}} {_chance(some, out_of):>6} {'█' * whole}{_EIGHTHS[part]}".rstrip())
    return "\n".join(lines)


def _buckets(ways: dict[int, int]) -> dict[str, int]:
    """Rows that each span the same round number of totals, so that their bars can be compared."""
    totals, so_far = list(ways), list(accumulate(ways.values()))
    rare = so_far[-1] // _TAIL
    low, high = totals[bisect_left(so_far, rare + 1)], totals[bisect_left(so_far, so_far[-1] - rare)]
    first = 1 if totals[0] > 0 else 0  # A d100 runs 1 to 5, 6 to 10; a d% runs 0 to 4, 5 to 9.
    spans = (digit * 10**power for power in count() for digit in (1, 2, 5))
    span = next(span for span in spans if (high - first) // span - (low - first) // span < _ROWS)
    bottom, top = (low - first) // span, (high - first) // span
    sums: Counter[int] = Counter()
    for total, some in ways.items():
        sums[min(max((total - first) // span, bottom - 1), top + 1)] += some
    rows = {}
    for row in range(min(sums), max(sums) + 1):
        start, end = row * span + first, (row + 1) * span + first - 1
        if row < bottom:
            rows[f"≤{end}"] = sums[row]
        elif row > top:
            rows[f"≥{start}"] = sums[row]
        else:
            start, end = max(start, totals[0]), min(end, totals[-1])
            rows[str(start) if start == end else f"{start}{' to ' if start < 0 else '–'}{end}"] = sums[row]
    return rows
