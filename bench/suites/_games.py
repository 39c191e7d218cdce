"""Zero-sum games by HiGHS, and CPU time, for the suites that check whole commands."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike
from scipy.optimize import linprog

from harness import Finished, execute


def game_value(payoffs: ArrayLike) -> float:
    """The least that some mix of columns holds every row to."""
    cells = np.asarray(payoffs, dtype=float)
    floor, ceiling = cells.min(axis=1).max(), cells.max(axis=0).min()
    if floor == ceiling:
        return float(floor)
    rows, columns = cells.shape
    held = np.hstack([cells, -np.ones((rows, 1))])
    is_value = np.append(np.zeros(columns), 1)
    bounds = [(0, None)] * columns + [(None, None)]
    return float(linprog(is_value, held, np.zeros(rows), [1 - is_value], [1], bounds).fun)


def least_cpu(command: Sequence[object], runs: int = 3) -> Finished:
    """The cheapest of some runs of one of our commands, on one thread, with its JSON."""
    words = [*command, "--threads", 1, "--format", "json"]
    return min((execute(words) for _ in range(runs)), key=lambda run: run.cpu_seconds)
