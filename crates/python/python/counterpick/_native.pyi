from typing import final

from counterpick._inputs import Input

__all__ = ["FILE_KEYWORDS", "VERSION", "Report", "damage", "run"]

FILE_KEYWORDS: list[str]
VERSION: str

@final
class Report:
    @property
    def kind(self) -> str: ...
    def render(self, format: str) -> str: ...

def run(
    command: str,
    inputs: tuple[str | Input | None, list[str | Input], list[tuple[str, str | Input]]],
    options: str,
) -> Report: ...
def damage(request: str, settings: dict[str, str | Input | bool | None]) -> Report: ...
