"""Figures, their targets, and the Markdown that shows them."""

import os
import platform
import sqlite3
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import psutil  # type: ignore[import-untyped]


@dataclass(frozen=True)
class Figure:
    """One measurement, where less is better. With no target it is there for context."""

    work: str
    ours: float
    unit: str
    baseline: float | None = None
    against: str = ""
    under: float | None = None  # The target for the figure itself.
    times: float | None = None  # The target for its ratio to the baseline.

    def cells(self) -> list[str]:
        baseline = ratio = target = ""
        met = None
        if self.baseline is not None:
            baseline = f"{_rounded(self.baseline)} {self.unit} ({self.against})"
            ratio = f"{self.ours / self.baseline:#.3g}×"
            if self.times is not None:
                target, met = f"at most {self.times:g}×", self.ours <= self.times * self.baseline
        if self.under is not None:
            target, met = f"under {self.under:g} {self.unit}", self.ours < self.under
        result = "" if met is None else "met" if met else "**missed**"
        return [self.work, f"{_rounded(self.ours)} {self.unit}", baseline, ratio, target, result]


def _rounded(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def p99(samples: Sequence[float]) -> float:
    return statistics.quantiles(samples, n=100, method="inclusive")[-1]


def table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (heading, ["---"] * len(heading), *rows))


def figures(found: Iterable[Figure]) -> str:
    return table(["Work", "Ours", "Baseline", "Ratio", "Target", "Result"], (figure.cells() for figure in found))


def filesystem(folder: Path) -> str:
    mounts = [mount for mount in psutil.disk_partitions(all=True) if folder.resolve().is_relative_to(mount.mountpoint)]
    return str(max(reversed(mounts), key=lambda mount: len(mount.mountpoint)).fstype)


def machine(folder: Path) -> str:
    facts = (line.partition(":") for line in Path("/proc/cpuinfo").read_text("utf-8").splitlines())
    model = next((f" ({value.strip()})" for name, _, value in facts if name.strip() == "model name"), "")
    return (
        f"{os.process_cpu_count()} {platform.machine()} cores{model}, {psutil.virtual_memory().total / 2**30:.0f} GiB, "
        f"Linux {platform.release()}, databases on {filesystem(folder)}. Python {platform.python_version()}, "
        f"discord.py {version('discord.py')}, d20 {version('d20')}, SQLite {sqlite3.sqlite_version}. "
        f"Load average before the run: {os.getloadavg()[0]:.1f}."
    )
