"""The assignment problem beside lap, SciPy and OR-Tools."""

from collections.abc import Callable, Iterator
from math import fsum

import lap
import numpy as np
from numpy.typing import NDArray
from ortools.graph.python import linear_sum_assignment as or_tools
from scipy.optimize import linear_sum_assignment

from harness import (
    BenchError,
    Context,
    Section,
    Table,
    agree,
    duration,
    execute,
    megabytes,
    ratio,
    timed,
    version,
)

Scores = NDArray[np.float64]
Timing = tuple[float, list[int]]
"""Seconds, and each row's column."""

SIZE = 2_000
OR_TOOLS_STEP = 1e-9
"""OR-Tools takes integers only, so it is given other scores in steps of this."""


def tables() -> Iterator[tuple[str, Scores]]:
    random = np.random.default_rng(1)
    yield "uniform integers, 1–1,000", random.integers(1, 1_001, (SIZE, SIZE)).astype(float)
    yield "uniform integers, 1–1,000,000", random.integers(1, 10**6 + 1, (SIZE, SIZE)).astype(float)
    yield "uniform floats", random.random((SIZE, SIZE))
    ours, theirs = random.normal(1500, 200, (2, SIZE))
    yield "Elo, ratings N(1500, 200)", 1 / (1 + 10 ** ((theirs[None, :] - ours[:, None]) / 400))


def by_lap(scores: Scores) -> Timing:
    costs = scores.max() - scores
    seconds, (_, columns, _) = timed(lambda: lap.lapjv(costs))
    return seconds, list(columns)


def by_scipy(scores: Scores) -> Timing:
    costs = -scores
    seconds, (_, columns) = timed(lambda: linear_sum_assignment(costs))
    return seconds, list(columns)


def by_or_tools(scores: Scores) -> Timing:
    step = 1 if np.array_equal(scores, scores.round()) else OR_TOOLS_STEP
    costs = (-scores / step).round().astype(np.int64)
    rows, columns = np.indices(scores.shape, dtype=np.int32)
    solver = or_tools.SimpleLinearSumAssignment()
    solver.add_arcs_with_cost(rows.ravel(), columns.ravel(), costs.ravel())
    seconds, status = timed(solver.solve, runs=3)
    if status != solver.OPTIMAL:
        raise BenchError(f"OR-Tools ended with {status}")
    return seconds, [solver.right_mate(row) for row in range(len(scores))]


PEERS: dict[str, tuple[Callable[[Scores], Timing], float]] = {
    "lap": (by_lap, 1e-9),
    "scipy": (by_scipy, 1e-9),
    "ortools": (by_or_tools, SIZE * OR_TOOLS_STEP),
}
"""Each with how far its total may be from the best."""


def total(scores: Scores, columns: list[int]) -> float:
    if sorted(columns) != list(range(len(scores))):
        raise BenchError("an answer is not an assignment")
    return fsum(scores[np.arange(len(scores)), columns])


def by_counterpick(context: Context, scores: Scores) -> tuple[Timing, int]:
    """Also returns the process's peak memory."""
    path = context.scratch / "scores"
    scores.astype("<f8").tofile(path)
    driver = context.example("counterpick-solve", "assignment")
    finished = execute([driver, path, len(scores), 5])
    answer = finished.json()
    if not answer["optimal"]:
        raise BenchError("our answer is not proved")
    row_of_column = np.array(answer["rows"])
    return (answer["seconds"], np.argsort(row_of_column).tolist()), finished.peak_bytes


def compare(context: Context, name: str, scores: Scores) -> list[str]:
    context.log(name)
    (ours, columns), peak = by_counterpick(context, scores)
    times = []
    for peer, (solve, tolerance) in PEERS.items():
        seconds, their_columns = solve(scores)
        agree(f"{name}, {peer}", total(scores, columns), total(scores, their_columns), tolerance)
        times.append(seconds)
    return [name, *map(duration, [ours, *times]), ratio(min(times), ours), megabytes(peak)]


def or_library(context: Context) -> str:
    size, *costs = map(int, context.corpus("or-library/assign100.txt").read_text().split())
    optima = context.corpus("or-library/OPTIMA.tsv").read_text().splitlines()
    published = next(int(line.split()[1]) for line in optima if line.startswith("assign100"))
    scores = -np.array(costs, dtype=float).reshape(size, size)
    (seconds, columns), _ = by_counterpick(context, scores)
    agree("assign100", -total(scores, columns), published)
    return f"""`assign100` of J. E. Beasley's OR-Library is proved at its published optimum,
        {published}, in {duration(seconds)}."""


def run(context: Context) -> Section:
    published = or_library(context)
    rows = [compare(context, name, scores) for name, scores in tables()]
    header = ["scores", "counterpick", *map(version, PEERS), "lead on the fastest", "our memory"]
    method = f"""The greatest sum of scores on a table of {SIZE:,} × {SIZE:,}
        ({megabytes(8 * SIZE**2)}). Times are of the solve alone on one thread, the best of up to
        five runs. Our solver never uses a second thread. Memory is the peak of the whole process,
        table included. Every total agrees to 1e-9, except that OR-Tools takes only integers and
        gets fractions rounded to nine places."""
    return Section("Assignment", [method, Table(header, rows), published])
