"""Times functions and programs, and compares their answers."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

# A child's peak memory starts at its parent's, so programs are started from a bare interpreter.
_LAUNCHER = """
import os, sys, time
started = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[2], sys.argv[2:], os.environ), 0)
seconds = time.perf_counter() - started
with open(sys.argv[1], "w") as record:
    print(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss, file=record)
sys.exit(os.waitstatus_to_exitcode(status))
"""


class BenchError(Exception):
    """A suite cannot give a true figure: an input is missing, or the answers differ."""


@dataclass(frozen=True)
class Finished:
    """One run of a program, from its start to its exit."""

    seconds: float
    cpu_seconds: float
    peak_bytes: int
    output: str

    def json(self) -> Any:  # noqa: ANN401
        return json.loads(self.output)


def execute(command: Sequence[object], stdin: Path | None = None) -> Finished:
    """Runs a program that must succeed. Its output goes to a file, so that no pipe slows it."""
    words = [str(word) for word in command]
    with tempfile.TemporaryDirectory() as folder:
        record, output = Path(folder, "record"), Path(folder, "output")
        launch = [sys.executable, "-IS", "-c", _LAUNCHER, str(record), *words]
        with output.open("wb") as sink, (stdin or Path("/dev/null")).open("rb") as source:
            ran = subprocess.run(
                launch, stdin=source, stdout=sink, stderr=subprocess.PIPE, text=True, check=False
            )
        if ran.returncode != 0:
            raise BenchError(
                f"{' '.join(words)} exited with {ran.returncode}: {ran.stderr[-2000:]}"
            )
        seconds, cpu_seconds, peak = record.read_text().split()
        unit = 1 if sys.platform == "darwin" else 1024
        return Finished(float(seconds), float(cpu_seconds), int(peak) * unit, output.read_text())


def fastest(command: Sequence[object], runs: int = 3, stdin: Path | None = None) -> Finished:
    return min((execute(command, stdin) for _ in range(runs)), key=lambda run: run.seconds)


def timed(task: Callable[[], T], runs: int = 5, patience: float = 3.0) -> tuple[float, T]:
    """The best time of up to `runs` calls, begun within `patience` seconds, and the last result."""
    times: list[float] = []
    while True:
        started = time.perf_counter()
        result = task()
        times.append(time.perf_counter() - started)
        if len(times) >= runs or sum(times) >= patience:
            return min(times), result


def agree(what: str, ours: float, theirs: float, tolerance: float = 1e-9) -> None:
    """Fails the suite unless two answers are the same."""
    if not abs(ours - theirs) <= tolerance:
        raise BenchError(f"{what}: we got {ours!r} against {theirs!r}")
