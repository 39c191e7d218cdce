"""Every command gives the command line's answer, which fits the schema and the typed classes."""

import doctest
import inspect
import json
import keyword
import pickle
import re
import typing
from pathlib import Path

import jsonschema
import pytest

import counterpick
from counterpick._commands import Options
from counterpick._records import Record

LEAGUE = ("league/ours.csv", "league/theirs.csv")
RANKED = ("ranked/ours.txt", "ranked/theirs.txt")
STORY = ("pokemon/box.txt", "pokemon/cynthia.txt")
TYPED = ("packyman/1/ours.csv", "packyman/1/theirs.csv")
FEW = {"gen": 4, "ours": "Gyarados,Weavile,Gliscor", "theirs": "Roserade,Lucario,Milotic"}
QUICKLY = {"game": "platinum", "effort": 0.02, "battles": 200}
PAIRING = {"process": "pairing", "their_table": "wargame/their-sheet.csv", "scale": 20}
STAKES = {"target": 54, "lose_at": 46, "spread": 4, "match_points": "3,1,0"}
ATTACKS = {"attacks": "creatures/attacks.csv", "damage": "attack*power/100"}
CREATURES = ("creatures/creatures.csv",)
QUESTIONS = [
    ("plan", LEAGUE, {"draw_rate": 0.3, "top": 2}),
    ("plan", STORY, {**FEW, **QUICKLY, "switch": "set"}),
    ("plan", STORY, {**FEW, **QUICKLY, "stock": "pokemon/stock.txt", "objective": "losses"}),
    ("pick", TYPED, {"chart": "packyman/1/chart.csv", "top": 2}),
    ("pick", STORY, {**FEW, "size": 2}),
    ("pick", STORY, {**FEW, "size": 2, "hidden": True, "sample": True, "seed": 1}),
    ("lineup", LEAGUE, {"objective": "match", "target": 2, "top": 3}),
    ("lineup", LEAGUE, {"hidden": True, "order_tolerance": 100}),
    ("lineup", STORY, FEW),
    ("attack", ("monsters/1/theirs.csv",), {"power": 75}),
    ("attack", STORY, FEW),
    ("matchups", (), {"table": "cards/win-rates.csv"}),
    ("matchups", STORY, FEW),
    ("matchups", CREATURES * 2, {**ATTACKS, "pair": "Emberling=Tidepup"}),
    ("balance", CREATURES, ATTACKS),
    ("draft", (), {**PAIRING, **STAKES, "table": "wargame/sheet.csv"}),
    ("draft", (), {"process": "pairing", "table": "wargame/with-reserve.csv", "lock": "Guard"}),
    ("roster", TYPED[:1], {}),
    ("roster", RANKED[:1], {}),
    ("advise", ("pokemon/whitney.json",), {"predict": True}),
]


def flags(options):
    names = (f"--{name.replace('_', '-')}" for name in options)
    values = ("" if value is True else value for value in options.values())
    return " ".join(f"{name} {value}" for name, value in zip(names, values, strict=True))


def assert_typed(value, fields):
    """Every field of the JSON is a declared attribute with the same value."""
    if isinstance(fields, dict):
        assert isinstance(value, Record)
        for name, field in fields.items():
            held = getattr(value, f"{name}_" if keyword.iskeyword(name) else name)
            if name in ("otherwise", "sets"):  # Their keys are the player's names.
                assert list(held) == list(field)
                assert_typed(list(held.values()), list(field.values()))
            else:
                assert_typed(held, field)
    elif isinstance(fields, list):
        for item, field in zip(value, fields, strict=True):
            assert_typed(item, field)
    else:
        assert value == fields


def without_remarks(fields):
    """They name options as keywords, where the command line names flags."""
    return {**fields, "notes": None, "warnings": None}


def validate(answer, schema):
    own_schema = {"$ref": f"#/$defs/{type(answer).__name__}", "$defs": schema["$defs"]}
    jsonschema.validate(answer.to_dict(), own_schema)
    jsonschema.validate(answer.to_dict(), schema)


@pytest.mark.parametrize(("command", "files", "options"), QUESTIONS)
def test_answer(command, files, options, command_line, schema):
    answer = getattr(counterpick, command)(*files, **options)
    arguments = f"{command} {' '.join(files)} {flags(options)}"
    printed = json.loads(command_line(f"{arguments} --format json").stdout)
    assert without_remarks(answer.to_dict()) == without_remarks(printed)
    assert [it.code for it in answer.warnings] == [it["code"] for it in printed["warnings"]]
    assert_typed(answer, answer.to_dict())
    validate(answer, schema)

    copy = pickle.loads(pickle.dumps(answer))
    assert copy == answer
    remarks = r"^- Warning: .*?\n\n|For\s+that,.*?\.\n|^(?:Warnings|Rules:).*"
    findings = re.compile(remarks, re.M | re.S)
    assert findings.sub("", str(copy)) == findings.sub("", command_line(arguments).stdout)
    assert copy._repr_html_() == answer._repr_html_()


def test_the_schema_refuses_what_is_not_an_answer(schema):
    fields = counterpick.pick([3, 2, 1], [2]).to_dict()
    del fields["team"]
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(fields, schema)


def test_damage_from_names_dicts_and_pastes(schema):
    mew = {"name": "Mew", "evs": {"hp": 8}}
    for attacker in (
        {"name": "Garchomp", "evs": {"atk": 56}},
        "Garchomp\nEVs: 56 Atk\n- Dragon Claw\n",
    ):
        hit = counterpick.damage(attacker, "Dragon Claw", mew, gen=9, ko=True)
        assert (hit.hits[0][0], hit.hits[0][-1]) == (114, 135)
        assert hit.ko_by_rolls[2] == pytest.approx(4095 / 4096, abs=1e-12)
        assert_typed(hit, hit.to_dict())
        validate(hit, schema)
    with pytest.raises(ValueError, match="Earthquake"):
        counterpick.damage("Garchomp", "Earthquak", "Mew")


def test_every_flag_is_a_keyword(command_line):
    helps = "".join(command_line(f"{it} --help-all").stdout for it in ("plan", "pick", "attack"))
    listed = re.findall(r"^ +(?:-\w, )?--([a-z-]+)", helps, re.M)
    command_line_only = {"help", "help_all", "format", "output"}
    keywords = {name.replace("-", "_") for name in listed} - command_line_only
    overloads = typing.get_overloads(counterpick.pick)
    named = [name for it in overloads for name in inspect.signature(it).parameters]
    assert len(keywords) > 30
    assert keywords <= {*typing.get_type_hints(Options), *named}


def test_omitted_fields_are_empty_and_misspelt_ones_fail():
    lineup = counterpick.lineup(table=[[1, 2], [4, 3]])
    assert (lineup.wins, lineup.pairs[0].win) == (None, None)
    assert counterpick.pick([1], [1]).best_against == []
    with pytest.raises(AttributeError):
        _ = lineup.pears
    with pytest.raises(AttributeError):
        lineup.value = 0


def test_a_notebook_gets_a_heat_map_with_names_as_text():
    html = counterpick.lineup(
        table={"<script>": {"P": 1, "Q": 2}, "B": {"P": 4, "Q": 3}}
    )._repr_html_()
    assert "<table" in html or "<svg" in html
    assert "<script>" not in html


def test_the_examples_in_the_manual_and_the_docstrings(monkeypatch):
    monkeypatch.chdir("..")
    results = [doctest.testmod(counterpick._damage)]
    results.append(doctest.testfile(str(Path("docs/programs.md").resolve()), module_relative=False))
    assert all(result.attempted and not result.failed for result in results)


def test_a_position_may_be_a_dict() -> None:
    position = json.loads(Path("pokemon/whitney.json").read_text())
    likeliest = counterpick.advise(position, predict=True).their_choices[0]
    assert (likeliest.choice, likeliest.reasons[0].text) == ("Double Slap", "sees a KO")


def test_a_playbook_is_followed_and_advised_from() -> None:
    ours = "Staryu\nLevel: 60\n- Hydro Pump\n- Splash\n"
    theirs = "Slugma\nLevel: 60\n- Explosion\n"
    plan = counterpick.plan(ours, theirs, game="platinum", battles=2000)
    assert plan.playbook.battles[0].pages[0].otherwise == {"Staryu": "Hydro Pump"}
    for saved in (plan, plan.playbook, plan.to_dict()):
        followed = counterpick.plan(ours, theirs, game="platinum", battles=2000, follow=saved)
        assert followed.value == plan.value
    advice = counterpick.advise(ours, theirs, game="platinum", follow=plan, effort=0.1)
    assert advice.choices[0].choice == advice.followed.choice == "Hydro Pump"
    assert advice.choices[0].value == pytest.approx(0.8, abs=0.03)


def test_the_calls_of_the_released_manual_work():
    plan = counterpick.plan(*STORY, gen=4, in_game=True, switch="hit", time_limit=0)
    assert plan.fights[0].theirs == "Spiritomb"
    assert plan.fights[0].ours in plan.team
    assert {it.name for it in plan.threats} <= {it.theirs for it in plan.fights}
    rates = {"Aggro": {"Mage": 60, "Rogue": 45}, "Ramp": {"Mage": 70, "Rogue": 40}}
    lineup = counterpick.lineup(table=rates, scale=100, objective="sweep")
    assert lineup.value == pytest.approx(0.7 * 0.45)
    draft = counterpick.draft(table=rates, scale=100, process="conquest", step=["Ramp*=Mage"])
    assert draft.mix[0].choice == ["Aggro"]
    with pytest.raises(counterpick.NoAnswerError):
        counterpick.pick(*LEAGUE, lock="Eli", ban="Eli")
