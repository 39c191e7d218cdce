import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


@pytest.fixture(autouse=True)
def in_examples(monkeypatch):
    monkeypatch.chdir(ROOT / "examples")


@pytest.fixture(scope="session")
def command_line():
    """Runs the binary that `cargo build` made, or the one that $COUNTERPICK names."""
    binary = os.environ.get("COUNTERPICK", ROOT / "target/debug/counterpick")

    def run(arguments):
        return subprocess.run([binary, *arguments.split()], capture_output=True, text=True)

    return run


@pytest.fixture(scope="session")
def schema():
    return json.loads((ROOT / "docs/answer.schema.json").read_text())
