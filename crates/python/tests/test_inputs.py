"""The same roster or table gives the same answer in every form, and bad ones a ValueError."""

import pickle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import counterpick

OURS = [{"name": "Ada", "strength": 5}, {"name": "Bo, Jr", "strength": 3}]
THEIRS = [{"name": "Cy", "strength": 4}]
CSV = 'name,strength\nAda,5\n"Bo, Jr",3\n'


@pytest.mark.parametrize(
    "ours",
    [
        OURS,
        CSV,
        CSV.encode("utf-16"),
        counterpick.Input("club", CSV),
        [{"name": np.str_(it["name"]), "strength": np.int64(it["strength"])} for it in OURS],
        pd.DataFrame(OURS),
        pd.DataFrame(OURS).set_index("name"),
        pd.DataFrame(OURS, index=[7, 2]).assign(joined=pd.Timestamp(0), note=[np.nan, "=1"]),
        pd.DataFrame(OURS).to_records(index=False),
        pd.Series({"Ada": 5, "Bo, Jr": 3}),
    ],
)
def test_rosters(ours):
    table = counterpick.matchups(pickle.loads(pickle.dumps(ours)), THEIRS)
    assert (table.ours, table.score) == (["Ada", "Bo, Jr"], [[1], [-1]])


def test_paths_and_bare_strengths(tmp_path):
    path = tmp_path / "ours.csv"
    path.write_text(CSV)
    for ours in (path, str(path), [5, 3], np.array([5, 3]), np.array([5.0, 3.0], np.float32)):
        assert counterpick.matchups(ours, THEIRS).score == [[1], [-1]]


def test_tables():
    costs = [[3, 4], [1, 1], [2, 5]]
    named = pd.DataFrame(costs, index=["A", "B", "C"], columns=["P", "Q"])
    for table in (costs, np.array(costs), np.asfortranarray(costs), pd.DataFrame(costs), named):
        assert counterpick.matchups(table=table).score == costs
    pairs = counterpick.lineup(table=named, minimize=True, pair={"A": "P"}).pairs
    assert [(pair.ours, pair.theirs) for pair in pairs] == [("A", "P"), ("B", "Q")]


def test_a_frame_with_numbers_for_names_keeps_them_out_of_its_cells():
    frame = pd.DataFrame([[3, 4], [1, 2]], index=["10", "20"], columns=["30", "40"])
    table = counterpick.matchups(table=frame)
    assert (table.ours, table.theirs, table.score) == (["10", "20"], ["30", "40"], [[3, 4], [1, 2]])


def test_nan_is_an_unknown_cell_and_infinity_an_error():
    table = np.array([[1, np.nan], [3, 2]])
    for form in (table, pd.DataFrame(table, index=["A", "B"], columns=["P", "Q"])):
        with pytest.raises(ValueError, match='missing="forbid"'):
            counterpick.lineup(table=form)
        assert counterpick.lineup(table=form, missing="forbid").value == 3
        assert counterpick.lineup(table=form, missing=9).value == 12
    with pytest.raises(ValueError, match="inf"):
        counterpick.lineup(table=np.array([[1, np.inf], [3, 2]]))


def test_several_rivals_by_position_or_in_a_list():
    files = [Path("codewar/1/theirs.csv"), "codewar/6/theirs.csv"]
    pooled = counterpick.matchups([1], *files)
    assert pooled.score == [[-3, -4, -1, 0, -5]]
    assert counterpick.matchups([1], files) == pooled


def test_errors_are_the_command_lines_with_keywords_for_flags(command_line):
    files = ("league/ours.csv", "league/theirs.csv")
    with pytest.raises(counterpick.InputError) as caught:
        counterpick.pick(*files, lock="Nobody")
    printed = command_line(f"pick {' '.join(files)} --lock Nobody").stderr
    assert printed.replace("--lock", "lock=") == f"error: {caught.value}\n"
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
    with pytest.raises(counterpick.NoAnswerError, match="clash"):
        counterpick.pick(OURS, THEIRS, lock="Ada", ban=["Ada"])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"sise": 2}, "sise"),
        ({"size": -1}, "size"),
        ({"size": "two"}, "size"),
        ({"budget": float("nan")}, "budget"),
        ({"budget": np.float32("nan")}, "budget"),
        ({"objective": "best"}, "total, cover"),
    ],
)
def test_bad_keywords_are_named(options, cause):
    with pytest.raises(ValueError, match=cause):
        counterpick.pick(OURS, THEIRS, **options)


def test_a_built_in_boss_is_named_as_a_path_is() -> None:
    (roark, _rematch) = counterpick.trainers("platinum", "roark").trainers
    assert list(roark.team) == ["Geodude", "Onix", "Cranidos"]
    duels = counterpick.matchups("Mew\n- Surf\n", "platinum/roark", level="cap")
    assert any("level 14" in note for note in duels.notes)
