"""`balance` under a damage formula, beside the same duels in numpy."""

import time

import numpy as np
from numpy.typing import NDArray

from harness import Context, Finished, Section, Table, agree, duration, megabytes, ratio, version
from suites._games import least_cpu

Figures = NDArray[np.float64]

DAMAGE = "max(1, attack * chart * roll * (2 + crit) / 200 - target_defense)"
COLUMNS = ["hp", "attack", "defense", "speed", "accuracy"]
TYPES = 6
ROLLS = np.arange(85, 101)
CRIT = 1 / 16
CHART = np.random.default_rng(1).choice([0.5, 1, 1, 2], (TYPES, TYPES))

STYLES = {
    "about 10 hits a duel": [(100, 1000), (60, 160), (0, 40), (1, 50), (70, 100)],
    "about 100 hits a duel": [(900, 1000), (10, 20), (0, 5), (1, 50), (70, 100)],
    "about 700 hits a duel": [(990, 1000), (2, 2), (0, 0), (1, 50), (80, 90)],
}
"""The range of each column."""


def roster(style: str, count: int) -> Figures:
    rng = np.random.default_rng(2)
    columns = [rng.integers(low, high + 1, 1000)[:count] for low, high in STYLES[style]]
    return np.column_stack(columns).astype(float)


def balance(context: Context, fighters: Figures) -> Finished:
    rows = [f"N{it},T{it % TYPES}," + ",".join(map(str, row)) for it, row in enumerate(fighters)]
    files = [context.scratch / "roster.csv", context.scratch / "chart.csv"]
    files[0].write_text("\n".join([",".join(["name", "type", *COLUMNS]), *rows]))
    chart = [f"T{it}," + ",".join(map(str, row)) for it, row in enumerate(CHART)]
    files[1].write_text("\n".join(["".join(f",T{it}" for it in range(TYPES)), *chart]))
    formulas = ["--damage", DAMAGE, "--accuracy", "accuracy / 100", "--crit", CRIT]
    return least_cpu([context.cli(), "balance", files[0], "--chart", files[1], *formulas], runs=2)


def standing(fighters: Figures, attacker: int, target: int) -> Figures:
    """The chance that the target outlasts 0, 1, 2… strikes, by convolving one strike at a time."""
    (_, attack, _, _, accuracy), (hp, _, defense, _, _) = fighters[attacker], fighters[target]
    strike = np.zeros(int(hp) + 1)
    strike[0] = 1 - accuracy / 100
    for crit, chance in enumerate([1 - CRIT, CRIT]):
        damage = attack * CHART[attacker % TYPES, target % TYPES] * ROLLS * (2 + crit) / 200
        dealt = np.clip(np.floor(damage - defense), 1, hp).astype(int)
        np.add.at(strike, dealt, accuracy / 100 * chance / len(ROLLS))
    strike, totals, chances = np.trim_zeros(strike, "b"), np.ones(1), [1.0]
    while chances[-1] > 1e-13:
        totals = np.convolve(totals, strike)[: int(hp)].astype(float)
        chances.append(float(totals.sum()))
    return np.array(chances)


def wins_by_numpy(fighters: Figures) -> Figures:
    wins = np.full((len(fighters),) * 2, 0.5)
    for ours, theirs in zip(*np.triu_indices(len(fighters), 1), strict=True):
        they, we = (
            standing(fighters, int(ours), int(theirs)),
            standing(fighters, int(theirs), int(ours)),
        )
        falls, we = -np.diff(they), np.pad(we, (0, len(they)))[: len(they)]
        leading = (1 + np.sign(fighters[ours, 3] - fighters[theirs, 3])) / 2
        wins[ours, theirs] = falls @ (leading * we[:-1] + (1 - leading) * we[1:])
        wins[theirs, ours] = 1 - wins[ours, theirs]
    return wins


def beside_numpy(context: Context, style: str, count: int) -> list[str]:
    fighters = roster(style, count)
    ours, started = balance(context, fighters), time.process_time()
    wins = wins_by_numpy(fighters)
    seconds, found = time.process_time() - started, ours.json()["fighters"]
    for fighter, row in zip(found, wins, strict=True):
        agree(fighter["name"], fighter["mean_win"], (row.sum() - 0.5) / (count - 1))
    agree("the mix", ((2 * wins - 1) @ [it["share"] for it in found]).max(), 0, 1e-7)
    times = [duration(ours.cpu_seconds), duration(seconds), ratio(seconds, ours.cpu_seconds)]
    return [style, str(count), *times]


def run(context: Context) -> Section:
    method = f"""`balance` of random fighters with up to 1,000 HP, 16 rolls, misses and critical
        hits, under `{DAMAGE}`. Times are the CPU time of the whole process on one thread."""
    usual, *others = STYLES
    rows = []
    for style, count in [
        *((usual, it) for it in (100, 200, 400, 800)),
        *((it, 200) for it in others),
    ]:
        done = balance(context, roster(style, count))
        each = duration(done.cpu_seconds / (count * (count - 1) / 2))
        rows.append(
            [style, str(count), duration(done.cpu_seconds), each, megabytes(done.peak_bytes)]
        )
    peer = f"""The peer convolves the same duels with {version("numpy")}, and finds no mix. The mean
        chances agree to 1e-9, and by the peer's chances nobody gains 1e-7 against our mix."""
    compared = [beside_numpy(context, *it) for it in zip(STYLES, (200, 60, 30), strict=True)]
    return Section(
        "Balance",
        [
            method,
            Table(["roster", "fighters", "time", "time a pair", "memory"], rows),
            peer,
            Table(["roster", "fighters", "counterpick", "numpy", "lead"], compared),
        ],
    )
