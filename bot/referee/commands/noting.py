"""The notepad's command."""

import re
from typing import Annotated

from bot.referee.commands.declaring import declare
from bot.referee.commands.options import Option
from bot.referee.commands.request import Request
from bot.referee.people import notepads
from bot.referee.text.prose import order_text

_CLEAR = re.compile(r"(?:clear|erase|empty)\.?", re.I)
_REMOVE = re.compile(r"(?:remove|delete|erase)(?: note)? ([0-9]{1,4})\.?", re.I)


@declare("notepad", "notepad [WORDS, remove 2 or clear]")
async def notepad(
    request: Request, words: Annotated[str, Option("A note to add, or “remove 2”, or “clear”")] = ""
) -> list[str]:
    """Your private notes on this game."""
    person = request.person
    # Even to read, so that a note earlier in the same message is there.
    async with request.editing(even_put_away=True) as game:
        if _CLEAR.fullmatch(words):
            notes = notepads.rewrite(game, person, [])
        elif removal := _REMOVE.fullmatch(words):
            notes = await notepads.remove(game, person, int(removal[1]))
        elif words:
            notes = await notepads.add(game, person, words)
        else:
            notes = await notepads.read(await game.connect(), game, person)
    if not notes:
        return [f"Your notepad is empty. {order_text('notepad WORDS')} adds a note. {notepads.WHO_CAN_READ}"]
    # In quotes, so that a note that comes back in a reply isn't taken for an order.
    return [f"Note {number}: “{note}”" for number, note in enumerate(notes, 1)]
