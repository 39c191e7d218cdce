from typing import final

from counterpick._inputs import Input

__all__ = ["VERSION", "Report", "damage", "run"]

VERSION: str

@final
class Report:
    def render(self, format: str) -> str: ...

def run(
    command: str, inputs: dict[str, str | Input | list[str | Input] | None], options: str
) -> Report: ...
def damage(request: str, settings: dict[str, str | Input | bool | None]) -> Report: ...
