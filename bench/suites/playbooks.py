"""The time that a playbook against a champion takes, and advice, beside the last release."""

import json
from collections.abc import Callable
from pathlib import Path

from harness import ROOT, Context, Section, Table, duration, execute, megabytes

BOX = ROOT / "bench" / "data" / "box-of-100.txt"
"""Made by `node conformance/playbook/box.mjs 4 60 100 1`."""
POSITION = ROOT / "crates" / "cli" / "tests" / "it" / "coach" / "wattson-turn-9.json"

FIGHT = ["platinum/cynthia", "--switch", "set", "--badges", 8, "--format", "json"]
REPEATS = 100


def figures(program: Path, scratch: Path, has_doubles: bool) -> dict[str, str]:
    sets = BOX.read_text(encoding="utf-8").strip().split("\n\n")
    # Two more copies at other levels stand for a full save's other boxes.
    sets += [it.replace("Level: 60", f"Level: {level}") for level in (55, 50) for it in sets]
    box, saved, cells = scratch / "box.txt", scratch / "playbook.json", {}

    def add(label: str, arguments: list[object], chance: Callable[..., float]) -> float:
        finished = execute([program, *arguments, *FIGHT])
        share, memory = chance(finished.json()), megabytes(finished.peak_bytes)
        cells[label] = f"{share:.1%} in {duration(finished.seconds)}, {memory}"
        if label == "a box of 30":
            saved.write_text(finished.output, encoding="utf-8")
        return finished.seconds

    for size in (300, 30):
        box.write_text("\n\n".join(sets[:size]), encoding="utf-8")
        whole = add(f"a box of {size}", ["plan", box, "--time-limit", 600], lambda it: it["value"])
    early: list[object] = ["plan", box, "--time-limit", whole / 5]
    add("the same, limited to a fifth of that time", early, lambda it: it["value"])
    if has_doubles:
        add("the box of 30, in a double battle", ["plan", box, "--doubles"], lambda it: it["value"])
    advise: list[object] = ["advise", box, "--follow", saved]
    add("`advise --follow` on its first turn", advise, lambda it: it["outlook"]["value"])

    def batch(count: int) -> float:
        line = json.dumps(json.loads(POSITION.read_text(encoding="utf-8")))
        (scratch / "batch.jsonl").write_text(f"{line}\n" * count, encoding="utf-8")
        return execute([program, "advise", "--batch", scratch / "batch.jsonl"]).seconds

    cells["each later position of `advise --batch`"] = duration(
        (batch(1 + REPEATS) - batch(1)) / REPEATS
    )
    return cells


def run(context: Context) -> Section:
    programs = {"counterpick": context.cli(), "The last release": context.release}
    columns = {
        name: figures(it, context.scratch, has_doubles=it != context.release)
        for name, it in programs.items()
        if it
    }
    labels = columns["counterpick"]
    rows = [[label, *(it.get(label, "") for it in columns.values())] for label in labels]
    return Section(
        "Playbooks",
        [
            """From start to exit on all cores, against Platinum's champion and the game's own
            trainer, in Set style. A plan's time includes the 20,000 battles that measure it, and
            where it wipes in over 2%, as the double battle's does, the search for a safer plan. The
            box is drawn at random from generation 4's ordinary species, at level 60; the box of 300
            has each of 100 at three levels. The batch repeats one position against Wattson. We know
            of no other program that does this job.""",
            Table(["Question", *columns], rows),
        ],
    )
