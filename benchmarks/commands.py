"""Single commands and autocompletes, through the whole bot."""

import statistics
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from benchmarks.campaigns import PARTY, add_table, open_tables
from benchmarks.fights import Fight
from benchmarks.report import Figure
from benchmarks.rig import BARE, USUAL, Job, Options, open_rig, side_by_side, succeeded
from bot.rules.newearth.samples import SAMPLES

ROLLED = r"2d6.*\d"
CHECKED = r"(?i)dodge.*\d"


@asynccontextmanager
async def baseline(options: Options, module: str = BARE) -> AsyncIterator[Job]:
    """A peer, answering `/roll what:2d6+3`."""
    async with open_rig(options, module) as rig:
        table = add_table(rig)
        await rig.start()
        yield rig.repeating(partial(rig.discord.slash, table.players[0], table.channel, "roll", what="2d6+3"), ROLLED)


async def roll(options: Options) -> list[Figure]:
    """`/roll what:2d6+3`, beside bare discord.py and the usual bot."""
    async with open_rig(options) as rig, baseline(options) as bare, baseline(options, USUAL) as usual:
        (table,) = await open_tables(rig)
        job = rig.repeating(partial(rig.discord.slash, table.players[0], table.channel, "roll", what="2d6+3"), ROLLED)
        ours, floor, peer = await side_by_side([job, bare, usual], options.size(40, 5), 50)
    return [
        Figure("`/roll what:2d6+3`, CPU", ours, "ms", floor, "bare", times=1.4),
        Figure("The same, beside the usual bot", ours, "ms", peer, "usual"),
    ]


async def check(options: Options) -> list[Figure]:
    """`/roll what:dodge`, outside a fight and in one."""
    async with open_rig(options) as rig, baseline(options) as bare:
        calm, busy = await open_tables(rig, 2)
        await Fight(rig, busy).begin()
        jobs = [
            rig.repeating(partial(rig.discord.slash, table.players[0], table.channel, "roll", what="dodge"), CHECKED)
            for table in (calm, busy)
        ]
        outside, inside, floor = await side_by_side([*jobs, bare], options.size(30, 4), 50)
    return [
        Figure("`/roll what:dodge`, CPU", outside, "ms", floor, "bare", times=2.5),
        Figure("The same, in a fight of nine", inside, "ms", floor, "bare", times=2.5),
    ]


# One of each source of names: the player who types (the EM is last), the command, its option, the text and a match.
COMPLETIONS = [
    (0, "roll", "what", "", "Strength"),
    (0, "roll", "what", "do", "Dodge"),
    (0, "roll", "what", "dodeg", "Dodge"),
    (0, "roll", "character", "s", "Survivalist"),
    (0, "attack", "target", "ra", "Raider"),
    (0, "attack", "weapon", "", r"\w"),
    (1, "cast", "spell", "fi", "Fire Bolt"),
    (2, "psi", "power", "te", "Telepathy"),
    (0, "macro delete", "name", "sw", "swing"),
    (0, "hero sheet", "hero", "no", "Nova"),
    (0, "hero use", "hero", "no", "Nova"),
    (0, "hero feat", "what", "ag", "Agility"),
    (0, "hero feat", "intensity", "re", "Remarkable"),
    (-1, "combat add", "template", "ra", "Raider"),
    (-1, "combat add", "side", "fo", "Foes"),
    (-1, "combat remove", "combatant", "ra", "Raider"),
    (-1, "em damage", "character", "ma", "Mage"),
    (-1, "em condition", "condition", "bl", "bleeding"),
    (-1, "em check", "what", "do", "Dodge"),
]


async def autocomplete(options: Options) -> list[Figure]:
    """Each kind of autocomplete, in a channel with a fight of nine."""
    async with open_rig(options) as rig, baseline(options) as bare:
        (table,) = await open_tables(rig, party=[PARTY[0], SAMPLES["Mage"], SAMPLES["Psi"], PARTY[3]])
        discord, users = rig.discord, [*table.players, table.em]
        succeeded(await discord.slash(users[0], table.channel, "macro save", name="swing", what="2d6"), "Saved")
        succeeded(await discord.slash(users[0], table.channel, "hero new", name="Nova"))
        await Fight(rig, table).begin()
        jobs = [
            rig.repeating(partial(discord.autocomplete, users[who], table.channel, command, option, typed), says)
            for who, command, option, typed, says in COMPLETIONS
        ]
        *costs, floor = await side_by_side([*jobs, bare], options.size(10, 2), options.size(30, 20))
    return [
        Figure(f"Autocomplete `/{command} {option}:{typed}`, CPU", cost, "ms", floor, "bare", times=2.5)
        for (_, command, option, typed, _), cost in zip(COMPLETIONS, costs, strict=True)
    ]


async def replies(options: Options) -> list[Figure]:
    """`/sheet` with its picture, `/hero new`, and exact attack odds for every aim."""
    async with open_rig(options) as rig:
        # Each use is at a new table, so that no limit on one user is reached and no cache has seen it.
        tables = await open_tables(rig, options.size(40, 8))
        slash = rig.discord.slash
        times: dict[str, list[float]] = {}
        for number, table in enumerate(tables):
            player, sheet, channel = table.players[number % 4], table.party[number % 4], table.channel
            succeeded(await slash(table.em, channel, "em damage", character=sheet.name, stun=number % 10 + 1))
            weapon, foe = sheet.weapons[0].name, table.foe.name
            for work, act, says in [
                ("`/sheet` with its picture", partial(slash, player, channel, "sheet"), r"\.png"),
                ("`/hero new`", partial(slash, player, channel, "hero new"), "Saved"),
                (
                    "Exact attack odds for every aim",
                    partial(slash, table.em, channel, "odds", what=weapon, character=sheet.name, target=foe),
                    r"(?is)head.*%.*leg",
                ),
            ]:
                reply, taken, _ = await rig.timed(act)
                succeeded(reply, says)
                times.setdefault(work, []).append(taken)
    return [
        figure
        for work, (first, *rest) in times.items()
        for figure in (
            Figure(f"{work}, median time to reply", statistics.median(rest), "ms", under=20),
            Figure("The same, the first time after a start", first, "ms"),
        )
    ]
