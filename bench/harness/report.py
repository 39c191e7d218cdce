"""Writes a suite's results as its section of the performance page."""

import importlib.metadata
import os
import platform
import re
import subprocess
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

INTRODUCTION = """\
# Performance

`bench/run [SUITE...] [--corpus DIR]` measures each section below and rewrites it. It needs Python
3.11 or later, installs the peers into `bench/.venv` and builds counterpick in release. We and the
peers get the same inputs in the same run, and a suite fails if the answers differ. A suite is one
file in `bench/suites`.
"""


@dataclass(frozen=True)
class Table:
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Section:
    title: str
    parts: Sequence[str | Table]
    """Paragraphs and tables, in order. One paragraph should give the method."""


def duration(seconds: float) -> str:
    for unit, size in (("s", 1.0), ("ms", 1e-3), ("µs", 1e-6)):
        if seconds >= size:
            return f"{_rounded(seconds / size)} {unit}"
    return f"{_rounded(seconds / 1e-9)} ns"


def megabytes(size: float) -> str:
    return f"{size / 1e6:,.0f} MB"


def ratio(larger: float, smaller: float) -> str:
    return f"{_rounded(larger / smaller)}×"


def version(package: str) -> str:
    """A peer's name with its installed version."""
    return f"{package} {importlib.metadata.version(package)}"


def _rounded(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.1f}"


def render(section: Section, command: str) -> str:
    parts = [*section.parts, f"Measured by `{command}` on {_hardware()}."]
    return "\n\n".join([f"## {section.title}", *map(_markdown, parts)]) + "\n"


def _markdown(part: str | Table) -> str:
    if isinstance(part, str):
        words = " ".join(part.split())
        return textwrap.fill(words, 100, break_long_words=False, break_on_hyphens=False)
    rows = [part.header, ["---"] * len(part.header), *part.rows]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _hardware() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    details = cpuinfo.read_text() if cpuinfo.exists() else ""
    model = re.search(r"model name\s*: (.*)", details)
    vectors = ", AVX-512" if "avx512f" in details else ", AVX2" if "avx2" in details else ""
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    rustc = subprocess.check_output(["rustc", "--version"], text=True).split()[1]
    return (
        f"{model[1] if model else platform.machine()} ({os.cpu_count()} cores{vectors}, "
        f"{memory:.0f} GiB), {platform.system()}, Rust {rustc}"
    )


def publish(page: Path, suite: str, text: str) -> None:
    """Replaces one suite's section, or adds it at the end."""
    before = page.read_text() if page.exists() else INTRODUCTION
    opening, closing = f"<!-- suite: {suite} -->\n", f"<!-- end: {suite} -->\n"
    head, found, rest = before.partition(opening)
    tail = rest.partition(closing)[2]
    page.write_text(head + ("" if found else "\n") + opening + text + closing + tail)
