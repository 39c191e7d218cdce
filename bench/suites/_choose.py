"""Runs the driver that the picking and hidden suites share."""

import numpy as np
from numpy.typing import NDArray

from harness import Context, Finished, execute

Scores = NDArray[np.float64]

RUNS = 5


def choose(context: Context, task: str, scores: Scores, size: int, threads: int = 1) -> Finished:
    path = context.scratch / "scores"
    scores.astype("<f8").tofile(path)
    driver = context.example("counterpick-solve", "choose", "threads")
    return execute([driver, task, path, len(scores), size, threads, RUNS])
