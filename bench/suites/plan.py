"""A Nuzlocke plan: one boss, and a run of five trainers."""

from math import prod

from harness import ROOT, BenchError, Context, Section, Table, agree, duration, fastest, megabytes

EXAMPLES = ROOT / "examples" / "pokemon"
BOX = ROOT / "bench" / "data" / "box-of-100.txt"
"""Made by `node conformance/plan/box.mjs 4 60 100 1`."""

CHAMPION = [EXAMPLES / "cynthia.txt"]
ELITE_FOUR = [
    EXAMPLES / "elite-four" / f"{it}.txt" for it in ("aaron", "bertha", "flint", "lucian")
]


def run(context: Context) -> Section:
    sets = BOX.read_text(encoding="utf-8").split("\n\n")
    cases = [
        (30, CHAMPION, "free"),
        (30, CHAMPION, "hit"),
        (100, ELITE_FOUR + CHAMPION, "free"),
        (100, ELITE_FOUR + CHAMPION, "hit"),
    ]
    rows = []
    for size, trainers, switch in cases:
        box = context.scratch / f"box-of-{size}.txt"
        box.write_text("\n\n".join(sets[:size]), encoding="utf-8")
        flags = ["--gen", 4, "--switch", switch, "--time-limit", 600, "--format", "json"]
        command = [context.cli(), "plan", box, *trainers, *flags]
        finished = fastest(command, runs=3 if size == 30 else 1)
        plan = finished.json()
        if not plan["optimal"]:
            raise BenchError(f"the plan for a box of {size} was not proved")
        agree("the plan and its fights", plan["value"], prod(it["win"] for it in plan["fights"]))
        figures = [duration(finished.seconds), megabytes(finished.peak_bytes)]
        rows.append([str(size), str(len(trainers)), switch, f"{plan['value']:.1%}", *figures])
    return Section(
        "Pokémon plans",
        [
            """`counterpick plan` from start to exit on all cores, proof included. The box is drawn
            at random from generation 4's ordinary species, at level 60; the trainers are Platinum's
            champion, alone or after its Elite Four.""",
            Table(["Box", "Trainers", "`--switch`", "Chance", "Time", "Memory"], rows),
        ],
    )
