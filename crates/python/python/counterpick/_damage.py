"""One Pokémon attack."""

import os
from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

from counterpick import _native
from counterpick._inputs import Input, Source, native_source, to_json
from counterpick.answers import Damage

Pokemon: TypeAlias = str | os.PathLike[str] | Input | Mapping[str, Any]
"""A species, a paste, or a dict in the option names of `@smogon/calc`, perhaps with a `paste`."""


def damage(
    attacker: Pokemon,
    move: str | Mapping[str, Any],
    defender: Pokemon,
    *,
    gen: int | Literal["champions"] | None = None,
    game: str | None = None,
    field: Mapping[str, Any] | None = None,
    ko: bool = False,
    dex: Source | None = None,
    encoding: str | None = None,
    in_game: bool = False,
    strict: bool = False,
) -> Damage:
    """The rolls of one attack and, with `ko`, its chances of a KO.

    A line of `damage --batch` can be passed as `damage(**line)`.

    >>> hit = damage({"name": "Garchomp", "evs": {"atk": 56}}, "Dragon Claw", "Mew")
    >>> hit.least, hit.most
    (114, 135)
    """
    attacker_fields, attacker_paste = _split(attacker, "attacker")
    defender_fields, defender_paste = _split(defender, "defender")
    request = {
        "gen": gen,
        "game": game,
        "attacker": attacker_fields,
        "defender": defender_fields,
        "move": {"name": move} if isinstance(move, str) else move,
        "field": field or {},
    }
    settings: dict[str, str | Input | bool | None] = {
        "attacker_paste": attacker_paste,
        "defender_paste": defender_paste,
        "dex": None if dex is None else native_source(dex, "dex"),
        "encoding": encoding,
        "ko": ko,
        "in_game": in_game,
        "strict": strict,
    }
    return Damage._of(_native.damage(to_json(request), settings))


def _split(pokemon: Pokemon, role: str) -> tuple[dict[str, Any], str | Input | None]:
    """The request's fields, and the paste that they change."""
    if isinstance(pokemon, Mapping):
        fields = dict(pokemon)
        paste = fields.pop("paste", None)
        return fields, None if paste is None else native_source(paste, role)
    source = native_source(pokemon, role)
    # No species has a slash in its name, or is the name of a file.
    if isinstance(pokemon, str) and isinstance(source, str) and not _is_path(source):
        return {"name": pokemon}, None
    return {}, source


def _is_path(text: str) -> bool:
    return os.sep in text or os.path.isfile(text.partition("#")[0])  # noqa: PTH113 - never raises
