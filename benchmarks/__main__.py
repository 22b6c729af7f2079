"""Prints the benchmarks' figures as Markdown. A missed target is reported, and only failed work is an error."""

import argparse
import asyncio
import inspect
import sys
import time
import traceback
from collections.abc import Callable, Coroutine
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import combat, commands, dice, footprint, profiler, report
from benchmarks.rig import Options
from benchmarks.survey import survey

type Benchmark = Callable[[Options], Coroutine[None, None, list[report.Figure] | str]]

_ALL: list[Benchmark] = [
    dice.dice, commands.roll, commands.check, commands.autocomplete, combat.press, combat.crowd, commands.replies,
    combat.simulate, combat.scale, combat.forty, footprint.memory, footprint.start, survey,
]  # fmt: skip
BENCHMARKS = {benchmark.__name__: benchmark for benchmark in _ALL}


def _arguments() -> argparse.Namespace:
    listing = [f"  {name:13} {inspect.getdoc(benchmark)}" for name, benchmark in BENCHMARKS.items()]
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        description=__doc__,
        epilog="\n".join(["benchmarks:", *listing]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("names", nargs="*", choices=BENCHMARKS, metavar="NAME", help="by default, all of them")
    parser.add_argument("--quick", action="store_true", help="fewer samples and a smaller database: rough figures")
    parser.add_argument("--profile", action="store_true", help="show where the bot's CPU goes, at some cost in speed")
    parser.add_argument("--folder", type=Path, default=Path("/var/tmp"), help="for the databases (default: /var/tmp)")
    arguments = parser.parse_args()
    if sys.platform != "linux":
        parser.error("The benchmarks read Linux's process clocks. Run them on Linux, or in a container.")
    if not arguments.folder.is_dir() or report.filesystem(arguments.folder) in ("tmpfs", "ramfs"):
        parser.error(
            f"{arguments.folder} is not a folder on a disk, where commits cost what they should. Use --folder."
        )
    return arguments


def main() -> None:
    arguments = _arguments()
    machine = report.machine(arguments.folder)
    figures: list[report.Figure] = []
    sections, failed = [], []
    with TemporaryDirectory() as scratch:
        for name in arguments.names or BENCHMARKS:
            profile = Path(scratch) / name if arguments.profile else None
            began = time.monotonic()
            try:
                found = asyncio.run(BENCHMARKS[name](Options(arguments.folder, arguments.quick, profile)))
            except Exception:
                traceback.print_exc()
                failed.append(name)
                continue
            print(f"{name}: {time.monotonic() - began:.0f} s", file=sys.stderr)
            if isinstance(found, str):
                sections.append(found)
            else:
                figures += found
            if profile:
                sections.append(f"## Profile: {name}\n\n```text\n{profiler.summary(profile)}\n```")
    caveats = " A quick run." * arguments.quick + " Slowed by the profiler." * arguments.profile
    print(machine + caveats, *([report.figures(figures)] if figures else []), *sections, sep="\n\n")
    if failed:
        sys.exit(f"These failed, and have no figures: {', '.join(failed)}.")


if __name__ == "__main__":
    main()
