"""Calls written for a release still get what it answered, read through the same attributes.

A release's functions gave its command line's JSON, so they share that program's records.
"""

import json
from pathlib import Path

import pytest

import counterpick as cp

RELEASED = Path(__file__).parents[2] / "cli/tests/it/released"
RECORDS = dict(map(json.loads, (RELEASED / "answers.jsonl").read_text("utf-8").splitlines()))
CLUB, STORY = ("club.csv", "visitors.csv"), ("box.txt", "boss.txt")

# Each is keyed by the start of its question.
# fmt: off
CALLS = {
    "plan club.csv visitors.csv --draw-rate": lambda: cp.plan(
        *CLUB, draw_rate=0.3, top=2, threat=0.5, objective="match", target=2, size=None),
    "plan heroes.csv": lambda: cp.plan(
        Path("heroes.csv"), ["monsters.csv", "monsters.csv"], time_limit=60, threads=1),
    "plan box.txt boss.txt --gen 4 --in-game": lambda: cp.plan(
        *STORY, gen=4, in_game=True, switch="hit", level=60, top=2, ban="Snorlax"),
    "plan box.txt boss.txt --gen 9": lambda: cp.plan(
        *STORY, gen=9, switch="free", weather="rain", terrain="electric", lock=["Snorlax"], size=2),
    "pick typed.csv typed-rivals.csv --chart chart.csv --bonus": lambda: cp.pick(
        "typed.csv", "typed-rivals.csv", chart="chart.csv", bonus=(90, 10, 5, 0), rules="strength"),
    "pick --table table.csv --roster": lambda: cp.pick(
        table="table.csv", roster="prices.csv", budget=28, objective="cover", limit={"melee": 2},
        top=3, hidden=False),
    "pick heroes.csv": lambda: cp.pick(
        Path("heroes.csv").read_text(), Path("monsters.csv").read_bytes(), size=2, ours="Ada,Cy"),
    "pick club.xlsx": lambda: cp.pick(
        cp.Input("club", Path("club.xlsx").read_bytes(), "Juniors"), "visitors.csv", size=1),
    "pick --table chances.csv": lambda: cp.pick(
        table="chances.csv", hidden=True, size=2, sample=True, seed=7),
    "lineup club.csv visitors.csv --objective margin": lambda: cp.lineup(
        *CLUB, objective="margin", order_tolerance=100, pair={"Ada": "Fay"}, size=4),
    "lineup --table chances.csv --hidden -f json": lambda: cp.lineup(
        table="chances.csv", hidden=True),
    "lineup --table gaps.csv --decimal": lambda: cp.lineup(
        table="gaps.csv", decimal="comma", missing="forbid", minimize=True, objective="score"),
    "lineup --table gaps.csv --missing": lambda: cp.lineup(
        table="gaps.csv", missing=-1, scale="sign"),
    "attack --power": lambda: cp.attack(
        [{"name": "Imp", "hp": 80, "damage": 25}, {"name": "Ogre", "hp": 60, "damage": 35}],
        power=25),
    "attack box.txt": lambda: cp.attack(*STORY, gen=4, theirs=["Lucario", "Milotic"]),
    "matchups headers.csv": lambda: cp.matchups(
        "headers.csv", "headers.csv", column={"strength": "Might", "name": "Who"}),
    "matchups box.txt": lambda: cp.matchups(*STORY, gen=4),
    "roster heroes.csv": lambda: cp.roster("heroes.csv", strict=True),
    "roster box.txt --gen champions": lambda: cp.roster("box.txt", gen="champions"),
    "roster hacked.txt": lambda: cp.roster("hacked.txt", gen=4, dex="patch.toml"),
    "damage Sandwyrm": lambda: cp.damage(
        "Sandwyrm", "Dune Fang", "Clefable", gen=4, dex="patch.toml", ko=True),
    "damage Star": lambda: cp.damage(
        {"paste": "box.txt", "name": "Star"}, {"name": "Surf"},
        {"paste": "boss.txt", "name": "Lucario"}, gen=4, in_game=True, field={}, strict=False),
}
# fmt: on


def assert_kept(released, now):
    if isinstance(released, dict):
        # A later release may warn of more.
        if "warnings" in released:
            assert {it["code"] for it in released["warnings"]} <= {it.code for it in now.warnings}
        for name in released.keys() - {"notes", "text", "warnings"}:
            assert_kept(released[name], getattr(now, "def_" if name == "def" else name))
    elif isinstance(released, list):
        for item, kept in zip(released, now, strict=True):
            assert_kept(item, kept)
    else:
        assert now == pytest.approx(released, abs=1e-6)


@pytest.mark.parametrize("start", CALLS)
def test_a_released_call_keeps_its_answer(start, monkeypatch):
    monkeypatch.chdir(RELEASED / "inputs")
    [question] = [it for it in RECORDS if it.startswith(start)]
    answer = CALLS[start]()
    assert_kept(RECORDS[question]["output"][0], answer)
    name = ("Hidden" if "--hidden" in question else "") + question.split()[0].title()
    assert type(answer) is getattr(cp.answers, name)


def test_released_refusals_keep_their_classes(monkeypatch):
    monkeypatch.chdir(RELEASED / "inputs")
    with pytest.raises(cp.InputError):
        cp.pick(*CLUB, size=0)
    with pytest.raises(cp.NoAnswerError):
        cp.pick(*CLUB, lock="Ada", ban="Ada")
