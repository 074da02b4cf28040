"""Every command, declared once. Slash commands, text commands, autocomplete and help are made from these.

A command is one function under `@declare`, in any of the modules imported here.
"""

from bot.referee.commands import (  # noqa: F401
    announcing,
    boards,
    browsing,
    careers,
    competing,
    helping,
    hosts,
    lobby,
    looking,
    looking_back,
    noting,
    odds,
    organising,
    pacts,
    personal,
    table,
    talking,
    teams,
    turns,
)
from bot.referee.commands.declaring import COMMANDS, Command, find
from bot.referee.commands.performing import finish_looks, perform, perform_in
from bot.referee.commands.request import Answer, Request

__all__ = ["COMMANDS", "Answer", "Command", "Request", "find", "finish_looks", "perform", "perform_in"]
