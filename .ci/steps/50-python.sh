# Builds the wheel, installs it, and tests it beside the command line.
venv=target/python/venv
[ -x $venv/bin/python ] || python3 -m venv $venv
export PATH="$PWD/$venv/bin:$PATH"
pip install --quiet --disable-pip-version-check --requirement crates/python/requirements-test.txt

rm -rf target/python/wheels
maturin build --profile dev --out target/python/wheels
pip install --quiet --disable-pip-version-check --force-reinstall target/python/wheels/*.whl

ruff format --check crates/python examples/python scripts/check-imports
ruff check crates/python examples/python scripts/check-imports
mypy
python -m mypy.stubtest counterpick._native
python crates/python/scripts/write_answers.py --check
cargo build --locked --all-targets
pytest -q
