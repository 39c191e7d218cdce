"""Read-only, typed views of an answer's JSON."""

import copy
import functools
import json
import types
import typing
from collections.abc import Callable
from typing import Any, Literal, Self

from counterpick._native import Report

Format = Literal["text", "json", "csv", "markdown", "html", "svg"]


class Record:
    """A JSON object whose fields are attributes. One that the JSON omits is None or empty."""

    _fields: dict[str, Any]

    def __init__(self, fields: dict[str, Any]) -> None:
        vars(self)["_fields"] = fields

    def to_dict(self) -> dict[str, Any]:
        """The command line's JSON, as plain dicts and lists."""
        return copy.deepcopy(self._fields)

    if not typing.TYPE_CHECKING:
        # Hidden from type checkers, which would otherwise accept any misspelt field.
        def __getattr__(self, name: str) -> object:
            hints = _hints(type(self))
            if name not in hints:
                raise AttributeError(f"{type(self).__name__} has no field {name!r}")
            vars(self)[name] = _typed(self._fields.get(name.removesuffix("_")), hints[name])
            return vars(self)[name]

        def __setattr__(self, name: str, value: object) -> None:
            raise AttributeError(f"{type(self).__name__} is read-only")

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *_hints(type(self))})

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._fields == other._fields

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._fields.items())
        return f"{type(self).__name__}({fields})"


def _public_hints(record: type) -> dict[str, Any]:
    hints = typing.get_type_hints(record)
    return {name: hint for name, hint in hints.items() if not name.startswith("_")}


_hints: Callable[[type], dict[str, Any]] = functools.cache(_public_hints)


def _typed(value: Any, hint: Any) -> object:  # noqa: ANN401 - both are whatever the JSON holds
    if typing.get_origin(hint) in (typing.Union, types.UnionType):
        return None if value is None else _typed(value, typing.get_args(hint)[0])
    if typing.get_origin(hint) is list:
        return [_typed(item, typing.get_args(hint)[0]) for item in value or ()]
    if typing.get_origin(hint) is dict:
        return {key: _typed(item, typing.get_args(hint)[1]) for key, item in (value or {}).items()}
    if isinstance(hint, type) and issubclass(hint, Record):
        return hint(value)
    return bool(value) if hint is bool else value


class Answer(Record):
    """A whole answer. It prints as the command line's text, and shows a heat map in a notebook."""

    _report: Report | dict[str, str]

    @classmethod
    def _of(cls, report: Report) -> Self:
        answer = cls(json.loads(report.render("json")))
        vars(answer)["_report"] = report
        return answer

    def render(self, format: Format = "text") -> str:
        """The answer as `--format` writes it."""
        if format not in typing.get_args(Format):
            raise ValueError(f"format must be one of {typing.get_args(Format)}, not {format!r}")
        return self._render(format)

    def _render(self, format: str) -> str:
        report = self._report
        return report[format] if isinstance(report, dict) else report.render(format)

    def __str__(self) -> str:
        return self.render()

    def _repr_html_(self) -> str:
        return self._render("fragment")

    def __getstate__(self) -> dict[str, Any]:
        # The engine's own answer cannot leave its process, so every report of it goes instead.
        reports = {name: self._render(name) for name in (*typing.get_args(Format), "fragment")}
        return {"_fields": self._fields, "_report": reports}
