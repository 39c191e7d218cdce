"""The pairing draft beside a plain recursion, and beside the one other exact solver."""

import json
import time
from collections.abc import Callable
from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtr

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
    version,
)
from suites._games import game_value, least_cpu

Sheets = dict[str, NDArray[np.float64]]
"""The tables of `--table`, `--defending` and `--attacking`."""

PEER = "40k-WTC-Draft-Solver"
SPREAD = 4


def random_sheets(size: int, with_maps: bool) -> Sheets:
    """Whole scores from 0 to 20. The peer takes the neutral score as the mean of the other two."""
    rng = np.random.default_rng(1)
    neutral = rng.integers(0, 21, (size, size)).astype(float)
    room = np.minimum(neutral, 20 - neutral)
    edge = np.minimum(rng.integers(0, 6, (size, size)), room) * with_maps
    return {"table": neutral, "defending": neutral + edge, "attacking": neutral - edge}


def command(context: Context, sheets: Sheets, target: int | None) -> list[object]:
    words: list[object] = [context.cli(), "draft", "--process", "pairing"]
    for flag, cells in sheets.items():
        lines = [",".join(["", *(f"B{column}" for column in range(len(cells)))])]
        lines += [",".join([f"A{row}", *map(str, cells[row])]) for row in range(len(cells))]
        (context.scratch / f"{flag}.csv").write_text("\n".join(lines))
        words += [f"--{flag}", context.scratch / f"{flag}.csv"]
    return words + ([] if target is None else ["--target", target, "--spread", SPREAD])


def by_recursion(sheets: Sheets, worth: Callable[[float], float]) -> float:
    """The draft as its rules state it, with each step that has no saddle point solved by HiGHS."""

    @cache
    def start(ours: frozenset[int], theirs: frozenset[int], points: float) -> float:
        def after_refusals(
            defenders: tuple[int, int], our_two: set[int], their_two: set[int], our: int, their: int
        ) -> float:
            total = points + sheets["defending"][defenders[0], their]
            total += sheets["attacking"][our, defenders[1]]
            left = ours - {defenders[0], our}, theirs - {defenders[1], their}
            if len(ours) > 4:
                return start(*left, total)
            refused = zip(our_two - {our}, their_two - {their}, strict=True)
            unseen = zip(left[0] - our_two, left[1] - their_two, strict=True)
            return worth(total + sum(sheets["table"][pair] for pair in [*refused, *unseen]))

        def after_attackers(
            defenders: tuple[int, int], our_two: set[int], their_two: set[int]
        ) -> float:
            return game_value(
                [
                    [after_refusals(defenders, our_two, their_two, our, their) for our in our_two]
                    for their in their_two
                ]
            )

        def after_defenders(our: int, their: int) -> float:
            rows, columns = (
                [set(two) for two in combinations(side, 2)]
                for side in (ours - {our}, theirs - {their})
            )
            return game_value(
                [[after_attackers((our, their), a, b) for b in columns] for a in rows]
            )

        return game_value([[after_defenders(our, their) for their in theirs] for our in ours])

    everyone = frozenset(range(len(sheets["table"])))
    return start(everyone, everyone, 0.0)


def beside_the_recursion(context: Context, target: int | None) -> list[str]:
    sheets = random_sheets(5, with_maps=True)
    ours = least_cpu(command(context, sheets, target))
    started = time.process_time()
    value = by_recursion(
        sheets,
        lambda total: total if target is None else float(ndtr((total - target) / SPREAD / 5**0.5)),
    )
    seconds = time.process_time() - started
    agree("5 × 5", ours.json()["value"], value, 1e-7)
    name = f"5 × 5, {'total' if target is None else 'match'}"
    times = [duration(ours.cpu_seconds), duration(seconds), ratio(seconds, ours.cpu_seconds)]
    return [name, "plain recursion", *times]


def beside_the_peer(context: Context) -> list[str]:
    sheets, engine = random_sheets(8, with_maps=True), context.scratch / "engine.mjs"
    source = context.corpus(f"{PEER}/web/src/engine/engine.ts")
    bundle = ["npx", "--yes", "esbuild@0.25", source, "--bundle", "--format=esm"]
    engine.write_text(execute(bundle).output)
    rows = zip(sheets["defending"].tolist(), sheets["attacking"].tolist(), strict=True)
    cells = [[{"best": a, "worst": b} for a, b in zip(*row, strict=True)] for row in rows]
    (context.scratch / "cells.json").write_text(json.dumps(cells))
    driver = Path(__file__).with_name("_wtc_peer.mjs")
    peer = execute(["node", driver, engine, context.scratch / "cells.json"])
    ours = least_cpu(command(context, sheets, None))
    agree("8 × 8", ours.json()["value"], peer.json(), 1e-7)
    seconds = peer.cpu_seconds
    times = [duration(ours.cpu_seconds), duration(seconds), ratio(seconds, ours.cpu_seconds)]
    return ["8 × 8, total", f"svknoe/{PEER}", *times]


def whole_draft(context: Context, with_maps: bool, target: int | None) -> list[str]:
    """Follows both sides' likeliest choices to the end, with a fresh process for each step."""
    words, runs = command(context, random_sheets(8, with_maps), target), []
    while (answer := (run := least_cpu(words, runs=2)).json())["step"] != "done":
        if answer["exploitability"] >= 1e-7:
            raise BenchError("a draft was not solved")
        runs.append(run)
        shown = [",".join(answer[mix][0]["choice"]) for mix in ("mix", "their_mix")]
        words += ["--step", "=".join(shown[::-1] if answer["step"] == "refusal" else shown)]
    return [
        f"{'total' if target is None else 'match'}, {'three tables' if with_maps else 'one table'}",
        duration(runs[0].cpu_seconds),
        duration(max(run.cpu_seconds for run in runs[1:])),
        megabytes(max(run.peak_bytes for run in runs)),
        f"{runs[0].json()['exploitability']:.0e}",
    ]


def run(context: Context) -> Section:
    method = """`draft --process pairing` on random whole scores from 0 to 20. Times are the CPU
        time of the whole process on one thread. Each later step is solved by a new process."""
    sizes = [whole_draft(context, maps, target) for target in (None, 86) for maps in (False, True)]
    header = ["8 × 8", "first step", "slowest later step", "memory", "exploitability"]
    peers = f"""The values agree with each peer's to 1e-7. The plain recursion is in Python,
        with HiGHS ({version("scipy")}). The other solver has no `match`; it runs under Node, from a
        checkout named `{PEER}` in the corpus folder, and is left out if there is none."""
    rows = [beside_the_recursion(context, target) for target in (None, 53)]
    if context.corpus_root and (context.corpus_root / PEER).exists():
        rows.append(beside_the_peer(context))
    compared = Table(["draft", "peer", "counterpick", "the peer", "lead"], rows)
    return Section("Drafts", [method, Table(header, sizes), peers, compared])
