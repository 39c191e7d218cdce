bench/install requirements-lint.txt
bench/.venv/bin/ruff format --check bench
bench/.venv/bin/ruff check bench
(cd bench && .venv/bin/mypy)
