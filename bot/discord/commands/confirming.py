"""Asking before a command that has a warning, and the buttons that simply give a command."""

from contextlib import suppress
from functools import partial
from urllib.parse import parse_qsl, urlencode

from discord import ButtonStyle

from bot.discord import DOOR
from bot.discord.context import Context
from bot.discord.controls import HANDLERS, button, layout, on_tap
from bot.model.records import Address, Person
from bot.referee.commands import COMMANDS, Command
from bot.referee.commands.declaring import SLASH_COMMANDS, Given
from bot.referee.people import profiles
from bot.referee.text.prose import Declined

_BUTTONS = {
    "start": COMMANDS["start"],
    "leave": COMMANDS["leave"],
    "reopen": COMMANDS["reopen"],
    "computer": COMMANDS["add computer"],
    "end": COMMANDS["end game"],
    "forget": SLASH_COMMANDS["forget"],
}


class _Rehearsed(Exception):
    """Undoes a trial's transaction."""


async def ask_first(context: Context, command: Command, given: Given) -> None:
    # A text command can run in a transaction, so whatever it would refuse is refused before the question.
    if command.names:
        with suppress(_Rehearsed):
            async with context.editing():
                await command(context, given)
                raise _Rehearsed
    texts = {
        name: value.profile.accounts[DOOR] if isinstance(value, Person) else value
        for name, value in given.items()
    }
    game = context.game_id or 0
    yes = button(command.consent, "sure", game, command.slash, urlencode(texts), style=ButtonStyle.danger)
    at_hand = await context.load() if command.caveat else None
    await context.say(command.warning_at(at_hand), view=layout([yes]))


@on_tap("sure")
async def go_ahead(context: Context, name: str, options: str) -> None:
    command = SLASH_COMMANDS[name]
    given = {
        option: await _person(context, text) if command.parameters[option].kind is Person else text
        for option, text in parse_qsl(options)
    }
    await _obey(command, given, context)


async def _person(context: Context, account: str) -> Person:
    if (person := await profiles.find(context.referee, Address(DOOR, account))) is None:
        raise Declined("I no longer know that player, so nothing was done.")
    return person


async def _obey(command: Command, given: Given, context: Context) -> None:
    await context.note_role()
    await context.say(*await command(context, given))


HANDLERS.update({action: partial(_obey, command, {}) for action, command in _BUTTONS.items()})
