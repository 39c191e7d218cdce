"""A zero-sum game beside HiGHS, and the hidden series from a finished table."""

from functools import cache
from itertools import combinations
from math import comb

import numpy as np
from scipy.optimize import linprog

from harness import (
    BenchError,
    Context,
    Section,
    Table,
    agree,
    duration,
    megabytes,
    ratio,
    timed,
    version,
)
from suites._choose import Scores, choose

CHOICES = 462
MOST_CHOICES_TO_WRITE_OUT = 300


def by_highs(payoffs: Scores, method: str) -> tuple[float, float]:
    """Seconds, and the game's value: the least that some mix of columns holds every row to."""
    rows, columns = payoffs.shape
    held = np.hstack([payoffs, -np.ones((rows, 1))])
    is_value = np.append(np.zeros(columns), 1)
    bounds = [(0, None)] * columns + [(None, None)]
    seconds, result = timed(
        lambda: linprog(is_value, held, np.zeros(rows), [1 - is_value], [1], bounds, method)
    )
    return seconds, float(result.fun)


def random_game(context: Context) -> Table:
    payoffs = np.random.default_rng(1).random((CHOICES, CHOICES))
    ours = choose(context, "game", payoffs, 0).json()
    gap = (payoffs @ ours["theirs"]).max() - (ours["ours"] @ payoffs).min()
    agree("our exploitability", gap, 0, 1e-7)
    times = []
    for method in ("highs-ds", "highs-ipm"):
        seconds, value = by_highs(payoffs, method)
        agree(method, ours["value"], value, 1e-7)
        times.append(seconds)
    header = ["counterpick", "HiGHS simplex", "HiGHS interior point", "lead on the faster"]
    row = [*map(duration, [ours["seconds"], *times]), ratio(min(times), ours["seconds"])]
    return Table([*header, "exploitability"], [[*row, f"{gap:.0e}"]])


def written_out(chances: Scores, size: int) -> Scores:
    """The series' payoff for every team and lead of each side, by plain recursion."""

    @cache
    def chance(our: int, bench: frozenset[int], their: int, rest: frozenset[int]) -> float:
        won = min((chance(our, bench, sent, rest - {sent}) for sent in rest), default=1.0)
        lost = max((chance(sent, bench - {sent}, their, rest) for sent in bench), default=0.0)
        return float(chances[our, their] * won + (1 - chances[our, their]) * lost)

    teams = combinations(range(len(chances)), size)
    choices = [(lead, frozenset(team) - {lead}) for team in teams for lead in team]
    return np.array([[chance(*ours, *theirs) for theirs in choices] for ours in choices])


def series(context: Context, size: int, fighters: int) -> list[str]:
    chances = np.random.default_rng(1).random((fighters, fighters))
    finished = choose(context, "series", chances, size)
    ours, choices = finished.json(), size * comb(fighters, size)
    name = f"{size} of {fighters}"
    if ours["exploitability"] >= 1e-7:
        raise BenchError(f"{name} was not solved")
    if choices <= MOST_CHOICES_TO_WRITE_OUT:
        agree(name, ours["value"], by_highs(written_out(chances, size), "highs-ds")[1], 1e-7)
    return [name, f"{choices:,}", duration(ours["seconds"]), megabytes(finished.peak_bytes)]


def run(context: Context) -> Section:
    game = f"""A zero-sum game of {CHOICES} × {CHOICES} uniform payoffs, beside HiGHS
        ({version("scipy")}). Times are of the solve alone on one thread, the best of up to five
        runs. The values agree to 1e-7, and numpy measures the exploitability of our mixes."""
    method = """`pick --hidden` from a finished table of uniform chances, on one thread, each to an
        exploitability under 1e-7. The first two values agree with a plain recursion solved by
        HiGHS. Memory is the peak of the whole process."""
    rows = [series(context, *shape) for shape in [(3, 6), (4, 8), (6, 11), (6, 14)]]
    header = ["series", "choices a side", "time", "memory"]
    return Section("Hidden choices", [game, random_game(context), method, Table(header, rows)])
