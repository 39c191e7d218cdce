"""A battle planner: who to bring, who fights whom and how to finish them.

Each function is a command of the command line, with its flags as keywords:

    plan = counterpick.plan("box.txt", "boss.txt", gen=4)
    print(plan.team, plan.value)

The types of the results are in `counterpick.answers`.
"""

from counterpick import answers
from counterpick._commands import attack, lineup, matchups, pick, plan, roster
from counterpick._damage import damage
from counterpick._errors import InputError, NoAnswerError
from counterpick._inputs import Input
from counterpick._native import VERSION

__version__ = VERSION
__all__ = [
    "Input",
    "InputError",
    "NoAnswerError",
    "answers",
    "attack",
    "damage",
    "lineup",
    "matchups",
    "pick",
    "plan",
    "roster",
]
