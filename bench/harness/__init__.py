"""What a suite needs: a `Context` to build and measure with, and a `Section` to fill in.

A suite is a module in `bench/suites` with a function `run(context: Context) -> Section`.
"""

from harness.context import ROOT, Context
from harness.measure import BenchError, Finished, agree, execute, fastest, timed
from harness.report import Section, Table, duration, megabytes, ratio, version

__all__ = [
    "ROOT",
    "BenchError",
    "Context",
    "Finished",
    "Section",
    "Table",
    "agree",
    "duration",
    "execute",
    "fastest",
    "megabytes",
    "ratio",
    "timed",
    "version",
]
