"""The `cover` objective as the general solvers take it."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
from ortools.sat.python import cp_model
from scipy import sparse
from scipy.optimize import Bounds, LinearConstraint, milp

from harness import timed
from suites._choose import Scores

PEER_LIMIT = 30
"""Seconds."""


@dataclass(frozen=True)
class Attempt:
    seconds: float
    team: list[int]
    """Empty if none was found."""
    proved: bool


def by_numpy(scores: Scores, size: int) -> Attempt:
    """Every team, in batches that stay in the cache."""
    teams = np.array(list(combinations(range(len(scores)), size)))
    batches = np.array_split(teams, len(teams) // 128)

    def best() -> int:
        values = [scores[batch].max(axis=1).sum(axis=1) for batch in batches]
        return int(np.concatenate(values).argmax())

    seconds, index = timed(best)
    return Attempt(seconds, teams[index].tolist(), proved=True)


def by_highs(scores: Scores, size: int) -> Attempt:
    """The p-median programme: each rival is assigned to one fighter, who must be in the team."""
    rows, columns = scores.shape
    pairs = rows * columns
    member_of_pair = sparse.kron(sparse.eye(rows), np.ones((columns, 1)))
    rival_of_pair = sparse.kron(np.ones((1, rows)), sparse.eye(columns))
    is_member = np.concatenate([np.ones(rows), np.zeros(pairs)])
    constraints = [
        LinearConstraint(sparse.hstack([-member_of_pair, sparse.eye(pairs)]), ub=0),
        LinearConstraint(sparse.hstack([sparse.csr_matrix((columns, rows)), rival_of_pair]), 1, 1),
        LinearConstraint(is_member, size, size),
    ]
    costs = np.concatenate([np.zeros(rows), -scores.ravel()])
    options = {"time_limit": PEER_LIMIT, "mip_rel_gap": 0}
    seconds, result = timed(
        lambda: milp(
            costs,
            integrality=is_member,
            bounds=Bounds(0, 1),
            constraints=constraints,
            options=options,
        )
    )
    team = [] if result.x is None else np.flatnonzero(result.x[:rows] > 0.5).tolist()
    return Attempt(seconds, team, proved=result.status == 0)


def by_cp_sat(scores: Scores, size: int) -> Attempt:
    """The same programme in Booleans."""
    model = cp_model.CpModel()
    members = [model.new_bool_var("") for _ in scores]
    model.add(sum(members) == size)
    terms = []
    for column in scores.T:
        answers = [model.new_bool_var("") for _ in members]
        model.add_exactly_one(answers)
        for answer, member in zip(answers, members, strict=True):
            model.add_implication(answer, member)
        terms.append(cp_model.LinearExpr.weighted_sum(answers, column.astype(int).tolist()))
    model.maximize(sum(terms))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = PEER_LIMIT
    seconds, status = timed(lambda: solver.solve(model))
    found = status in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    team = [row for row, member in enumerate(members) if found and solver.value(member)]
    return Attempt(seconds, team, proved=status == cp_model.OPTIMAL)
