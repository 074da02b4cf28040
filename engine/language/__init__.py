"""Plain writing to orders, for every game.

`read` turns a text into clauses without looking at the position. An `Interpreter` then plays them, and
chooses each one's reading against the position as it stands by then.
"""

from engine.language.allowance import MOST_FAULTS
from engine.language.clauses import Clause, Message, Talk
from engine.language.interpreter import LOOK_AHEAD, Doubt, Interpreter
from engine.language.reading import read
from engine.language.suggesting import cause_of, refusal_of
from engine.language.writing import lines_for

__all__ = [
    "LOOK_AHEAD",
    "MOST_FAULTS",
    "Clause",
    "Doubt",
    "Interpreter",
    "Message",
    "Talk",
    "cause_of",
    "lines_for",
    "read",
    "refusal_of",
]
