"""The fixed test of the planner's strength. Every change to the planner is judged by it."""

import csv
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from os import cpu_count, environ
from pathlib import Path
from statistics import mean

from harness import ROOT, Context, Section, Table, execute

FIGHTS = ROOT / "bench" / "data" / "fights" / "fights.tsv"
MAIN_FIGHTS = 17
"""The first rows, which are bosses of Emerald and Platinum in Set style."""
SEEDS = range(int(environ.get("SEEDS", "3")))


@dataclass(frozen=True)
class Result:
    paper: float
    wipe: float
    rules: int
    cpu_seconds: float
    coach: float | None = None
    calibration_gap: float | None = None
    """The most by which said and won differ, in a tenth of 200 decisions or more."""


def question(fight: dict[str, str], seed: int) -> list[object]:
    rival = fight["rival"]
    sides = [ROOT / fight["box"], ROOT / rival if rival.endswith(".txt") else rival]
    options = ["--seed", seed, "--threads", 1, "--time-limit", 3600, "--format", "json"]
    return ["plan", *sides, *fight["flags"].split(), *options]


def replayed(program: Path, peer: Path, fight: dict[str, str], saved: Path) -> Result:
    """The peer's playbook, measured by the program, so that both meet the same rules."""
    playbook = execute([peer, *question(fight, 0), "--battles", 1]).json()["playbook"]
    saved.write_text(json.dumps(playbook), encoding="utf-8")
    return plan([program, *question(fight, 0), "--follow", saved], saved)


def plan(command: list[object], saved: Path) -> Result:
    finished = execute(command)
    saved.write_text(finished.output, encoding="utf-8")
    answer = finished.json()
    pages = [page for battle in answer["playbook"]["battles"] for page in battle["pages"]]
    return Result(
        paper=answer["value"],
        wipe=answer["wipe"],
        rules=sum(len(page["rules"]) + len(page.get("send_rules", [])) for page in pages),
        cpu_seconds=finished.cpu_seconds,
    )


def coached(command: list[object], saved: Path) -> Result:
    result = plan(command, saved)
    answer = execute([*command, "--follow", saved, "--coach"]).json()
    gaps = [abs(it["said"] - it["won"]) for it in answer["calibration"] if it["count"] >= 200]
    return replace(result, coach=answer["value"], calibration_gap=max(gaps, default=None))


def percent(share: float) -> str:
    return f"{min(share, 0.999):.1%}".replace("99.9%", "≥99.9%")


def span(shares: list[float]) -> str:
    return " to ".join(dict.fromkeys(percent(it) for it in (min(shares), max(shares))))


def cells(seeds: list[Result], peer: list[Result]) -> list[str]:
    gaps = [it.calibration_gap for it in seeds if it.calibration_gap is not None]
    return [
        span([it.paper for it in seeds]),
        f"{mean(it.wipe for it in seeds):.1%}",
        f"{mean(it.rules for it in seeds):.0f}",
        span([it.coach for it in seeds if it.coach is not None]),
        f"{100 * max(gaps):.0f}" if gaps else "",
        f"{mean(it.cpu_seconds for it in seeds):.0f} s",
        *(f"{percent(it.paper)}, {it.rules} rules" for it in peer),
    ]


def mean_of(results: list[Result]) -> Result:
    coached = [it.coach for it in results if it.coach is not None]
    return Result(
        paper=mean(it.paper for it in results),
        wipe=mean(it.wipe for it in results),
        rules=round(mean(it.rules for it in results)),
        cpu_seconds=mean(it.cpu_seconds for it in results),
        coach=mean(coached) if coached else None,
    )


def run(context: Context) -> Section:
    with FIGHTS.open(encoding="utf-8") as file:
        fights = list(csv.DictReader(file, delimiter="\t"))
    program, peers = context.cli(), [context.release] if context.release else []

    def play(fight: dict[str, str]) -> tuple[list[Result], list[Result]]:
        saved, is_main = context.scratch / f"{fight['fight']}.json", fight in fights[:MAIN_FIGHTS]
        seeds = [
            (coached if is_main or it == 0 else plan)([program, *question(fight, it)], saved)
            for it in SEEDS
        ]
        peer = [replayed(program, it, fight, saved) for it in peers]
        context.log(" | ".join([fight["fight"], *cells(seeds, peer)]))
        return seeds, peer

    with ThreadPoolExecutor(cpu_count()) as pool:
        results = list(pool.map(play, fights))
    header = ["Fight", "Playbook", "Wipes", "Rules", "Coach", "Gap", "CPU"]
    header += ["The last release"] * len(peers)

    def table(part: slice) -> Table:
        rows = [
            [it["fight"], *cells(*result)]
            for it, result in zip(fights[part], results[part], strict=True)
        ]
        seeds, peer = (
            [mean_of(list(it)) for it in zip(*side, strict=True)]
            for side in zip(*results[part], strict=True)
        )
        return Table(header, [*rows, ["**mean**", *cells(seeds, peer)]])

    return Section(
        "The planner's strength",
        [
            """Each fight is planned with several seeds (`SEEDS`, 3 by default), and a cell gives
            the lowest and the highest. `--coach` follows each playbook of the first table, and the
            first seed's of the second. The chances are of a win with no faint, in our engine and
            against our model of the trainer: 20,000 battles for the playbook, and 2,000 for the
            coach. "Gap" is the most by which the coach's stated chances differ from what came of
            them, in points, in any tenth that has 200 decisions. The CPU time is a plan's, with any
            search for a safer one. The last release's playbook is its first seed's, measured by
            today's engine too. The boxes are generated or model-written, and `bench/data/fights`
            lists them.""",
            "Bosses of Emerald and Platinum, in Set style with no badges:",
            table(slice(MAIN_FIGHTS)),
            "Other games, Shift style and the README's box:",
            table(slice(MAIN_FIGHTS, None)),
        ],
    )
