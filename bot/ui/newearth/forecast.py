"""What a simulation found, with its margins of error."""

from collections import Counter
from math import sqrt

from bot.rules.newearth.simulation import MOST_ROUNDS, Tally
from bot.ui.newearth.words import bold
from bot.ui.text import count, percent, plain

_Z = 1.96  # 95%.


def margin(times: int, out_of: int) -> float:
    """To the far end of Wilson's interval, which is not 0 for something that merely never came up."""
    seen, weight = times / out_of, _Z**2 / out_of
    centre = (seen + weight / 2) / (1 + weight)
    return abs(centre - seen) + sqrt(weight * seen * (1 - seen) + weight**2 / 4) / (1 + weight)


def forecast(tally: Tally, asked: int) -> str:
    def share(times: int) -> str:
        return f"**{percent(times / tally.fights)}** ±{max(0.1, 100 * margin(times, tally.fights)):.1f}"

    lines = [f"### {count(tally.fights, 'simulated fight')}"]
    if tally.fights < asked:
        lines.append(f"Time ran out before the {asked:,} that you asked for, so the margins are wider.")
    for side, wins in Counter(tally.wins).most_common():
        lines.append(f"- {bold(side)} to win: {share(wins)}" if side else f"- Nobody left standing: {share(wins)}")
    if unfinished := tally.fights - len(tally.rounds):
        lines.append(f"- Undecided after {MOST_ROUNDS} rounds: {share(unfinished)}")
    if rounds := sorted(tally.rounds):
        short, usual, long = (rounds[len(rounds) * tenths // 10] for tenths in (1, 5, 9))
        lines.append(f"Likely length: **{count(usual, 'round')}**. Eight in ten take {short} to {long}.")
    lines += [
        "\n**Risk of death**",
        *(f"- {plain(name)}: {share(n)}" for name, n in Counter(tally.deaths).most_common()),
    ]
    lines.append(
        "-# ± is the 95% margin of error, in points. Everyone fights on from here by their orders and defaults. "
        "Nothing was changed."
    )
    return "\n".join(lines)
