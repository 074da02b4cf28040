"""Answers that may run to several pages. Each page is made afresh, so its buttons never expire."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

import discord

from bot.discord import markup
from bot.discord.context import Context
from bot.discord.controls import Control, button, layout, on_tap


class SheetPage(NamedTuple):
    markdown: str
    number: int
    """From 0."""
    of: int


Sheet = Callable[[Context, str, int], Awaitable[SheetPage]]
"""Gives the page nearest to a number, for an argument such as a search word."""

SHEETS: dict[str, Sheet] = {}
CONTROLS: dict[str, Callable[[Context, str], Awaitable[list[Sequence[Control]]]]] = {}
"""The rows that stand under a sheet's pages."""
_PAGE = 3000
_LONGEST_IN_BUTTON = 60


def page_of(markdown: list[str], number: int) -> SheetPage:
    pages = markup.pages(markdown, _PAGE)
    number = min(number, len(pages) - 1)
    return SheetPage(pages[number], number, len(pages))


@on_tap("page")
async def turn_to(context: Context, name: str, argument: str, number: str) -> None:
    # Buttons from before help had topics name at most a game, and mean how to play it.
    is_from_before_topics = name == "help" and " " not in argument
    await show_sheet(context, name, f"{argument} play" if is_from_before_topics else argument, number)


async def show_sheet(context: Context, name: str, argument: str = "", number: str = "0") -> None:
    page = await SHEETS[name](context, argument, int(number))
    rows = await CONTROLS[name](context, argument) if name in CONTROLS else []
    argument = argument.replace(":", " ")[:_LONGEST_IN_BUTTON]
    embed = discord.Embed(description=page.markdown)
    turning = []
    if page.of > 1:
        embed.set_footer(text=f"Page {page.number + 1} of {page.of}")
        for text, other in (("Previous", page.number - 1), ("Next", page.number + 1)):
            is_beyond = not 0 <= other < page.of
            turning.append(
                button(text, "page", context.game_id or 0, name, argument, other, disabled=is_beyond)
            )
    await context.show([], embeds=[embed], view=layout(turning, *rows))
