"""One cell of the matchup table, with all its lines searched, beside one simulated battle."""

import json
from statistics import median

from harness import ROOT, BenchError, Context, Section, Table, duration, execute, megabytes

GENERATIONS = ["9", "champions", "8", "7", "6", "5", "4", "3", "2", "1"]
DUELS = 200


def row(context: Context, generation: str) -> list[str]:
    probe = context.example("counterpick-pokemon", "duel_probe")
    requests = context.scratch / f"{generation}.jsonl"
    peer = ROOT / "conformance/duel/peer.mjs"
    battle = float(execute(["node", peer, probe, requests, generation, DUELS]).output)
    finished = execute([probe], requests)
    answers = [json.loads(line) for line in finished.output.splitlines()]
    if len(answers) != DUELS or not all(0 <= answer["win"] <= 1 for answer in answers):
        raise BenchError(f"some duel of generation {generation} has no chance")
    cells = [answer["seconds"] for answer in answers]
    times = [battle, finished.cpu_seconds / DUELS, median(cells), max(cells)]
    return [generation, *map(duration, times), megabytes(finished.peak_bytes)]


def run(context: Context) -> Section:
    if not (ROOT / "conformance/node_modules").exists():
        raise BenchError("needs Node, and `npm ci --prefix conformance`")
    method = f"""{DUELS} pairs of Showdown's random-battle sets in each generation, on one thread.
        A cell is a whole duel: every line of ours against every reply, to within 1e-6. The peer is
        one battle of the chosen lines in `@pkmn/sim` (Champions: `pokemon-showdown`), once warm.
        Means are CPU time, and ours includes reading the sets. Memory is the whole process's peak.
        The [judge](duels.md#checked-against-the-simulator) checks the chances."""
    header = ["generation", "one battle", "mean cell", "median cell", "slowest cell", "memory"]
    rows = [row(context, generation) for generation in GENERATIONS]
    return Section("Duels", [method, Table(header, rows)])
