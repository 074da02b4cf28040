"""The slash commands: the referee's, the games' orders, and the few that make sense only in Discord."""

from bot.discord.commands import (  # noqa: F401
    boards,
    careers,
    helping,
    hosting,
    lobby,
    looking,
    many_games,
    orders,
    playing,
    preferences,
    talking,
    teams,
    tournaments,
    watching,
)
from bot.discord.commands.declared import slash_command
from bot.discord.commands.tree import OWN, Top, grouped
from bot.discord.mentions import SLASH_NAMES
from bot.mail import invitations  # noqa: F401 (it declares commands)
from bot.referee.commands.declaring import COMMANDS, SLASH_COMMANDS


def all_commands() -> list[Top]:
    own = {name: make(name) for name, make in OWN.items()}
    declared = {name: slash_command(command) for name, command in SLASH_COMMANDS.items()}
    commands = {**own, **declared, **orders.order_commands()}
    SLASH_NAMES.update({name: name for name in commands} | orders.names_by_game())
    SLASH_NAMES.update({name: command.slash for name, command in COMMANDS.items() if command.slash})
    return grouped(commands)
