"""The way from a command's function to the engine."""

from collections.abc import Sequence
from typing import Any

from counterpick import _native, answers
from counterpick._errors import InputError
from counterpick._inputs import Source, keywords_json, native_source, rival_sources
from counterpick._records import Answer


def run(command: str, files: Sequence[Source | None], /, **options: Any) -> Answer:  # noqa: ANN401
    """Files go by position, ours first; keywords `ours` and `theirs` choose fighters by name."""
    given = [file for file in files if file is not None]
    if len(given) < len(files) and len(files) > 1:
        raise TypeError("a file must be a path, text, a list, an array or a frame, not None")
    if not given and options.get("table") is None and {"ours", "theirs"} & options.keys():
        raise InputError(f"files go by position, as in {command}(ours, theirs)")
    has_ours = len(given) > (1 if command == "attack" and options.get("power") is not None else 0)
    ours = native_source(given[0], "ours") if has_ours else None
    rivals = rival_sources(given[1:] if has_ours else given)
    theirs = [native_source(rival, "theirs") for rival in rivals]
    named = ((name, options.pop(name, None)) for name in _native.FILE_KEYWORDS)
    others = [(name, native_source(file, name)) for name, file in named if file is not None]
    report = _native.run(command, (ours, theirs, others), keywords_json(options))
    kind: type[Answer] = getattr(answers, report.kind.title().replace("_", ""))
    return kind._of(report)
