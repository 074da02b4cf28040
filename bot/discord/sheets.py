"""Answers that may run to several pages. Each page is made afresh, so its buttons never expire."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

import discord

from bot.discord import markup
from bot.discord.context import Context
from bot.discord.controls import button, layout, on_tap


class SheetPage(NamedTuple):
    markdown: str
    number: int
    """From 0."""
    of: int


Sheet = Callable[[Context, str, int], Awaitable[SheetPage]]
"""Gives the page nearest to a number, for an argument such as a search word."""

SHEETS: dict[str, Sheet] = {}
_PAGE = 3000


def page_of(markdown: list[str], number: int) -> SheetPage:
    pages = markup.pages(markdown, _PAGE)
    number = min(number, len(pages) - 1)
    return SheetPage(pages[number], number, len(pages))


@on_tap("page")
async def show_sheet(context: Context, name: str, argument: str = "", number: str = "0") -> None:
    argument = argument.replace(":", " ")[:60]
    page = await SHEETS[name](context, argument, int(number))
    embed = discord.Embed(description=page.markdown)
    turning = []
    if page.of > 1:
        embed.set_footer(text=f"Page {page.number + 1} of {page.of}")
        for text, other in (("Previous", page.number - 1), ("Next", page.number + 1)):
            is_beyond = not 0 <= other < page.of
            turning.append(
                button(text, "page", context.game_id or 0, name, argument, other, disabled=is_beyond)
            )
    await context.show([], embeds=[embed], view=layout(turning))
