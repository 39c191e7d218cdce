"""The commands that take rosters or a table.

Files are given by position, ours first, as on the command line; the keywords `ours` and `theirs`
are the flags that choose fighters by name.
"""

from collections.abc import Mapping
from typing import Any, Literal, Unpack, overload

from counterpick import _native
from counterpick._errors import InputError
from counterpick._inputs import Input, Source, keywords_json, native_source, rival_sources
from counterpick._options import Options
from counterpick.answers import (
    Attack,
    HiddenLineup,
    HiddenPick,
    Lineup,
    Matchups,
    Pick,
    Plan,
    Roster,
)

_FILE_KEYWORDS = ("table", "roster", "chart", "dex")


def _run(command: str, files: tuple[Source, ...], keywords: Mapping[str, Any]) -> _native.Report:
    options = dict(keywords)
    if not files and options.get("table") is None and {"ours", "theirs"} & options.keys():
        raise InputError(f"files go by position, as in {command}(ours, theirs)")
    has_ours = len(files) > (1 if command == "attack" and options.get("power") is not None else 0)
    rivals = rival_sources(files[1:] if has_ours else files)
    inputs: dict[str, str | Input | list[str | Input] | None] = {
        "ours": native_source(files[0], "ours") if has_ours else None,
        "theirs": [native_source(rival, "theirs") for rival in rivals],
    }
    for role in _FILE_KEYWORDS:
        source = options.pop(role, None)
        inputs[role] = None if source is None else native_source(source, role)
    return _native.run(command, inputs, keywords_json(options))


def plan(*files: Source, **options: Unpack[Options]) -> Plan:
    """The team, the fights, backups and threats.

    >>> ours = [{"name": "Ada", "strength": 7}, {"name": "Bo", "strength": 4}]
    >>> plan(ours, [{"name": "Dee", "strength": 5}]).team
    ['Ada']
    """
    return Plan._of(_run("plan", files, options))


@overload
def pick(*files: Source, hidden: Literal[False] = False, **options: Unpack[Options]) -> Pick: ...
@overload
def pick(*files: Source, hidden: Literal[True], **options: Unpack[Options]) -> HiddenPick: ...
def pick(*files: Source, hidden: bool = False, **options: Unpack[Options]) -> Pick | HiddenPick:
    """A team, whoever ends up meeting whom; with `hidden`, the unexploitable mix of teams.

    >>> table = {"Rock": {"Fire": 9, "Water": 1}, "Plain": {"Fire": 6, "Water": 6}}
    >>> pick(table=table, size=1, objective="worst").team
    ['Plain']
    """
    report = _run("pick", files, {**options, "hidden": hidden})
    return HiddenPick._of(report) if hidden else Pick._of(report)


@overload
def lineup(
    *files: Source, hidden: Literal[False] = False, **options: Unpack[Options]
) -> Lineup: ...
@overload
def lineup(*files: Source, hidden: Literal[True], **options: Unpack[Options]) -> HiddenLineup: ...
def lineup(
    *files: Source, hidden: bool = False, **options: Unpack[Options]
) -> Lineup | HiddenLineup:
    """One fighter to one rival; with `hidden`, the unexploitable mix of orders.

    >>> lineup(table=[[3, 4], [1, 1], [2, 5]], minimize=True).value
    3
    """
    report = _run("lineup", files, {**options, "hidden": hidden})
    return HiddenLineup._of(report) if hidden else Lineup._of(report)


def attack(*files: Source, **options: Unpack[Options]) -> Attack:
    """The hits needed and the order of attack. `power` stands for our roster.

    >>> attack([{"name": "Ogre", "hp": 300, "damage": 90}], power=75).attackers[0].hits
    4
    """
    return Attack._of(_run("attack", files, options))


def matchups(*files: Source, **options: Unpack[Options]) -> Matchups:
    """The whole table.

    >>> matchups([7, 4], [5]).score
    [[2], [-1]]
    """
    return Matchups._of(_run("matchups", files, options))


def roster(file: Source, /, **options: Unpack[Options]) -> Roster:
    """What was read from one file, with defaults filled in.

    >>> roster("Mew\\n- Psychic\\n", gen=9).teams[0].fighters[0].level
    100
    """
    return Roster._of(_run("roster", (file,), options))
