"""Every command, autocomplete, button, menu and form, in a small campaign and a large one."""

import importlib
import pkgutil
import statistics
from collections import defaultdict
from dataclasses import replace

import cogs
from benchmarks import report, tours
from benchmarks.campaigns import writing
from benchmarks.rig import Failed, Options, Rig, open_rig
from benchmarks.sizes import LARGE, SMALL, stock
from benchmarks.visit import Step, Visit
from bot import routes
from bot.sandbox.commands import runnable


async def survey(options: Options) -> str:
    """Everything else, on small and large inputs, worst first. It fails if any command or control is left out."""
    passes, big = options.size(3, 1), replace(LARGE, rounds=options.size(LARGE.rounds, 50))
    async with open_rig(options) as rig:
        async with writing(rig) as at:
            warm_up, *small = [Visit(rig, table, SMALL) for table in await stock(rig, at, SMALL, passes + 1)]
            large = [Visit(rig, table, big) for table in await stock(rig, at, big, passes)]
        await rig.start()
        for visit in (warm_up, *small, *large):
            await tours.everything(visit)
        columns = _medians(small), _medians(large)
        for column in columns:
            if missing := _offered(rig) - {step.covers for step in column}:
                raise Failed(f"The survey leaves out: {', '.join(sorted(missing))}. Add them to benchmarks/tours.py.")
    steps = sorted(columns[0], key=lambda step: -max(column[step][0] for column in columns))
    rows = [[_name(step), *(f"{ms:,.1f}" for column in columns for ms in column[step])] for step in steps]
    return "\n\n".join([
        "## Survey",
        f"Median milliseconds until the last message is written, and of the bot's CPU without its workers. "
        f"Small is a fight of {SMALL.players + SMALL.foes}. Large is {big.players + big.foes} combatants, sheets "
        f"at every limit, {big.players * (big.each + 1) + big.npcs + 1} characters, "
        f"{big.players * big.each + 2} heroes and a log of {big.rounds} rounds.",
        report.table(["Interaction", "Small", "CPU", "Large", "CPU"], rows),
    ])  # fmt: skip


def _medians(visits: list[Visit]) -> dict[Step, list[float]]:
    samples = defaultdict(list)
    for visit in visits:
        for step, *times in visit.times:
            samples[step].append(times)
    return {step: [statistics.median(each) for each in zip(*times, strict=True)] for step, times in samples.items()}


def _offered(rig: Rig) -> set[str]:
    for module in pkgutil.iter_modules(cogs.__path__, "cogs."):
        importlib.import_module(module.name)
    return {*routes._ROUTES, *(f"/{command.name}" for command in runnable(rig.discord.commands))}


def _name(step: Step) -> str:
    kind = "Autocomplete " if step.covers.endswith(":") else "" if step.covers.startswith("/") else "Control "
    return f"{kind}`{step.covers}`{step.note and f', {step.note}'}"
