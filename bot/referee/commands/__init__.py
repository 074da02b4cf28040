"""The text that the terminal and mail share: commands, mixed freely with order lines.

A command is one function under `@declare`, in any of the modules imported here.
"""

from bot.referee.commands import hosts, looking, looking_back, personal, table, turns  # noqa: F401
from bot.referee.commands.declaring import COMMANDS, Answer, Visit, find
from bot.referee.commands.performing import perform

__all__ = ["COMMANDS", "Answer", "Visit", "find", "perform"]
