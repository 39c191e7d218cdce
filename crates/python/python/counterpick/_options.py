"""The keywords of the commands: the command line's flags, with `_` for `-`."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias, TypedDict

from counterpick._inputs import Source

Names: TypeAlias = str | Sequence[str]
Generation: TypeAlias = int | Literal["champions"]


class Options(TypedDict, total=False):
    """Every keyword but `hidden`. `None` means the default."""

    table: Source | None
    roster: Source | None
    chart: Source | None
    dex: Source | None

    objective: Literal["total", "cover", "worst", "margin", "score", "match", "sweep"] | None
    size: int | None
    lock: Names | None
    ban: Names | None
    budget: float | None
    limit: Mapping[str, int] | None
    pair: Mapping[str, str] | Names | None
    order_tolerance: float | None
    target: int | None
    top: int | None
    threat: float | None
    sample: bool | None
    seed: int | None
    power: float | None

    rules: Literal["strength", "hits", "rating", "table", "pokemon"] | None
    scale: Literal[1, 10, 100, "sign"] | None
    minimize: bool | None
    missing: float | Literal["forbid"] | None
    bonus: Sequence[int] | None
    draw_rate: float | None
    column: Mapping[str, str] | None
    decimal: Literal["point", "comma"] | None
    ours: Names | None
    theirs: Names | None

    gen: Generation | None
    in_game: bool | None
    level: int | None
    switch: Literal["free", "hit"] | None
    weather: str | None
    terrain: str | None

    time_limit: float | None
    threads: int | None
    strict: bool | None
