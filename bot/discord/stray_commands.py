"""Mail and the terminal take `undo` and the like among orders. In Discord they are commands of their own."""

import re

from discord import app_commands

from bot.discord.context import Context
from bot.referee.commands.recognising import command_in
from bot.referee.game.loaded import LoadedGame
from bot.referee.play import reading
from bot.referee.text.prose import Declined, command
from engine import RULESETS
from engine.core.phrasing import first_words


def refuse_commands(context: Context, game: LoadedGame, text: str) -> None:
    """Setting `undo` or `preview` aside as talk would play the orders after it."""
    reading.require_short(text)
    lines = [line.partition("#")[0] for line in text.splitlines()]
    rows = [row.strip() for line in lines for row in line.split(";") if row.strip()]
    for row in rows:
        if name := _command_meant(context, game, row, is_alone=len(rows) == 1):
            raise Declined(f"That is a command of its own, so nothing was done. Use {command(name)}.")


def _command_meant(context: Context, game: LoadedGame, row: str, *, is_alone: bool) -> str | None:
    found = command_in(game, row, is_alone=is_alone)
    if found and found[0].takes_orders:
        return found[0].names[0]
    word = re.split(r"[\s:]", row.removeprefix("/").casefold(), maxsplit=1)[0]
    if not (found or row.startswith("/") or (is_alone and row.casefold() == word)):
        return None
    is_order = any(word in first_words(kind) for rules in RULESETS.values() for kind in rules.orders)
    is_slash = isinstance(context.interaction.client.tree.get_command(word), app_commands.Command)
    if is_order:
        return None
    if is_slash:
        return word
    # `edit move…` is `/game edit` here.
    return found[0].names[0] if found and found[1] and found[0].slash and is_alone else None
