"""Whole commands on a million fighters, reading and writing included."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from harness import (
    BenchError,
    Context,
    Finished,
    Section,
    Table,
    agree,
    duration,
    fastest,
    megabytes,
    ratio,
)

SMALL, LARGE = 100_000, 1_000_000
POWER = 75


@dataclass(frozen=True)
class Job:
    arguments: list[object]
    check: Callable[[Finished], None]
    """Compares the JSON answer with one worked out here."""


def write_roster(path: Path, prefix: str, **columns: NDArray[np.int64]) -> Path:
    """Names are the prefix and the row's index."""
    rows = zip(*(column.tolist() for column in columns.values()), strict=True)
    with path.open("w") as file:
        print("name", *columns, sep=",", file=file)
        file.writelines(
            f"{prefix}{index},{','.join(map(str, row))}\n" for index, row in enumerate(rows)
        )
    return path


def each_once(names: list[str], count: int) -> NDArray[np.int64]:
    indices = np.array([int(name.rpartition(" ")[2]) for name in names])
    if not np.array_equal(np.sort(indices), np.arange(count)):
        raise BenchError("the answer does not use every fighter once")
    return indices


def horse_race(ours: list[int], theirs: list[int]) -> int:
    """The best wins minus losses, by Tian Ji's rule."""
    us, them = deque(sorted(ours)), deque(sorted(theirs))
    margin = 0
    while us:
        if us[-1] > them[-1]:
            our, their = us.pop(), them.pop()
        elif us[0] > them[0]:
            our, their = us.popleft(), them.popleft()
        else:
            our, their = us.popleft(), them.pop()
        margin += (our > their) - (our < their)
    return margin


def lineup(folder: Path, count: int) -> Job:
    ours, theirs = np.random.default_rng(1).integers(1, 10**6, (2, count))

    def check(finished: Finished) -> None:
        answer = finished.json()
        rows = each_once([pair["ours"] for pair in answer["pairs"]], count)
        columns = each_once([pair["theirs"] for pair in answer["pairs"]], count)
        best = horse_race(ours.tolist(), theirs.tolist())
        agree("the stated margin", answer["value"], best, 0)
        agree("the pairs' margin", int(np.sign(ours[rows] - theirs[columns]).sum()), best, 0)

    our_file = write_roster(folder / "ours.csv", "Knight ", strength=ours)
    their_file = write_roster(folder / "theirs.csv", "Raider ", strength=theirs)
    return Job(["lineup", our_file, their_file], check)


def attack(folder: Path, count: int) -> Job:
    random = np.random.default_rng(2)
    hp, damage = random.integers(1, 10_001, count), random.integers(1, 101, count)
    hits = -(-hp // POWER)

    def damage_taken(order: NDArray[np.int64]) -> int:
        return int((damage[order] * hits[order].cumsum()).sum())

    def check(finished: Finished) -> None:
        answer = finished.json()["attackers"][0]
        order = each_once([strike["target"] for strike in answer["order"]], count)
        least = damage_taken(np.argsort(-damage / hits))
        agree("the hits", answer["hits"], int(hits.sum()), 0)
        agree("the stated damage", answer["damage_taken"], least, 0)
        agree("the order's damage", damage_taken(order), least, 0)

    monsters = write_roster(folder / "monsters.csv", "Monster ", hp=hp, damage=damage)
    return Job(["attack", "--power", POWER, monsters], check)


def measure(program: Path, job: Job) -> dict[str, Finished]:
    runs = {
        form: fastest([program, *job.arguments, "--format", form], runs=5)
        for form in ("json", "text")
    }
    job.check(runs["json"])
    return runs


def run(context: Context) -> Section:
    program, rows = context.cli(), []
    for prepare in (lineup, attack):
        context.log(prepare.__name__)
        small, large = (measure(program, prepare(context.scratch, n)) for n in (SMALL, LARGE))
        rows += [
            [
                f"`{prepare.__name__} --format {form}`",
                duration(small[form].seconds),
                duration(large[form].seconds),
                ratio(large[form].seconds, small[form].seconds),
                megabytes(large[form].peak_bytes),
            ]
            for form in large
        ]
    header = ["command", f"{SMALL:,}", f"{LARGE:,}", "growth", f"peak memory at {LARGE:,}"]
    method = """The whole process, from reading CSV rosters to writing the answer to a file, best of
        five runs. `lineup` has that many random strengths on each side, and `attack` that many
        monsters. Each JSON answer is replayed and compared with an optimum worked out in Python."""
    return Section("A million fighters", [method, Table(header, rows)])
