"""Whole battles, with both sides choosing at random, beside `poke-engine` and Showdown's simulator."""

import subprocess
from pathlib import Path

from harness import ROOT, BenchError, Context, Section, Table, execute

GENERATIONS = ["4", "9"]
PAIRS = 50
ROUNDS = 200
RUNS = 3


def build_peer(generation: str) -> Path:
    target = ROOT / "target" / f"poke-engine-{generation}"
    command = ["cargo", "build", "--release", "--locked", "--features", f"gen{generation}"]
    command += ["--target-dir", str(target)]
    if subprocess.run(command, cwd=ROOT / "bench/poke-engine", check=False).returncode != 0:
        raise BenchError("cargo could not build poke-engine")
    return target / "release/poke-engine-peer"


def speed(program: Path, pairs: Path, *rival: str) -> tuple[float, float]:
    """Turns in a second of CPU time, reading the teams included, and turns in a battle."""
    runs = [execute([program, ROUNDS, *rival], pairs) for _ in range(RUNS)]
    turns = int(runs[0].output)
    return turns / min(run.cpu_seconds for run in runs), turns / (PAIRS * ROUNDS)


def row(context: Context, generation: str) -> list[str]:
    program = context.example("counterpick-pokemon", "battle_speed")
    pairs = context.scratch / f"{generation}.jsonl"
    simulator = ROOT / "conformance/battle/peer.mjs"
    showdown = float(execute(["node", simulator, pairs, generation, PAIRS]).output)
    (ours, our_length), (peer, peer_length) = (
        speed(it, pairs) for it in (program, build_peer(generation))
    )
    strongest, _ = speed(program, pairs, "strongest")
    rates = [f"{rate:,.0f}" for rate in (round(ours, -3), round(peer, -3), round(showdown, -1))]
    lengths = f"{our_length:.0f} and {peer_length:.0f}"
    return [generation, *rates, f"{ours / peer:.1f}", lengths, f"{round(strongest, -3):,.0f}"]


def run(context: Context) -> Section:
    if not (ROOT / "conformance/node_modules").exists():
        raise BenchError("needs Node, and `npm ci --prefix conformance`")
    method = f"""Turns in a second of CPU time, on one thread. {PAIRS} pairs of Showdown's
        random-battle teams play {ROUNDS} battles each, both sides choosing at random among all
        legal choices; a replacement is not counted as a turn. `poke-engine` 0.0.48 lists a turn's
        branches, without damage rolls, and one is drawn. `@pkmn/sim` plays each pair once, when
        warm. The last column is counterpick with the rival on `strongest`. The
        [judge](battles.md#checked-against-the-simulator) checks the rules."""
    header = ["generation", "counterpick", "poke-engine", "Showdown", "times poke-engine"]
    header += ["turns a battle, ours and its", "against `strongest`"]
    rows = [row(context, generation) for generation in GENERATIONS]
    return Section("Battles", [method, Table(header, rows)])
