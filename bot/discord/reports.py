"""A turn's report: one message, which is edited as the turn goes on.

A parcel may be tried again after any step. An edit sets the whole text, so repeating one does no harm, and
a further attempt first looks in the thread for what an earlier one has left there.
"""

from collections.abc import Sequence

import discord
from discord import ui
from discord.utils import MISSING
from msgspec.structs import replace

from bot.discord import markup, panel, posting
from bot.discord.context import Context
from bot.discord.controls import attachment, button, layout
from bot.discord.sheets import SHEETS, SheetPage, page_of
from bot.model.notices import PostedReport, Report, Span, spanning
from bot.model.records import MINUTE
from bot.referee.game.loaded import LoadedGame
from bot.referee.history import rolls
from bot.referee.outbox.parcels import Parcel
from render import Picture

OLD_AFTER = 55 * MINUTE
"""Nobody looks at an older message again, and Discord rations edits once one is an hour old."""
_LOOK_BACK = 100
_CANNOT_EDIT = (posting.UNKNOWN_MESSAGE, posting.ARCHIVED, posting.TOO_MANY_EDITS)


class Reporter:
    """Delivers one parcel."""

    def __init__(
        self, client: discord.Client, parcel: Parcel, report: Report, shown: Sequence[Picture]
    ) -> None:
        assert parcel.game is not None
        self.client = client
        self.parcel = parcel
        self.game = parcel.game
        self.report = report
        self.shown = shown
        self.lines = markup.marked_up(self.game, report.lines)
        self.thread = client.get_partial_messageable(int(parcel.to.place))
        latest = parcel.latest_report
        self.latest = latest if latest and latest.to == parcel.to else None

    async def deliver(self) -> PostedReport:
        found = await self._own_since_latest() if self.parcel.attempt > 1 else {}
        posted = await self._extend(found) or await self._begin(found)
        return replace(posted, text=None) if self.report.ends_turn else posted

    async def _own_since_latest(self) -> dict[str, int]:
        """The bot's messages by their texts, from the latest report on."""
        found = {}
        oldest = int(self.latest.message) if self.latest else 0
        try:
            async for message in self.thread.history(limit=_LOOK_BACK):
                if message.id >= oldest and message.author == self.client.user and message.content:
                    found[message.content] = message.id
        except discord.Forbidden as fault:
            if fault.code != posting.MISSING_PERMISSION:
                raise
        return found

    def _posted_as(self, page: str | None, found: dict[str, int]) -> int | None:
        """The new message in which an earlier attempt posted this page."""
        message = found.get((page or "").strip())
        return None if self.latest and str(message) == self.latest.message else message

    async def _extend(self, found: dict[str, int]) -> PostedReport | None:
        """None if the latest report is closed, full or old, or can't be edited."""
        latest = self.latest
        if latest is None or latest.text is None or self.report.follows_rewind:
            return None
        text = "\n".join(filter(None, [latest.text, *markup.pages(self.lines)]))
        longer = replace(latest, text=text, dice=spanning(latest.dice, self.report.dice))
        if self.lines and found.get(text.strip()) == int(latest.message):
            return longer
        if len(text) > markup.CONTENT_LIMIT or self.game.now - latest.began > OLD_AFTER:
            return None
        if any(self._posted_as(page, found) for page in markup.pages(self.lines)):
            return None
        try:
            await self.thread.get_partial_message(int(latest.message)).edit(
                content=text or None,
                attachments=[attachment(picture) for picture in self.shown] or MISSING,
                view=_buttons(self.game, longer.dice),
            )
        except discord.HTTPException as fault:
            if fault.code in _CANNOT_EDIT:
                return None
            raise
        return longer

    async def _begin(self, found: dict[str, int]) -> PostedReport:
        dice = self.report.dice
        for page in posting.messages_of(self.parcel, self.lines, _buttons(self.game, dice), self.shown):
            text = page["content"] or ""
            message = self._posted_as(text, found) or (await self.thread.send(**page)).id
        return PostedReport(self.parcel.to, str(message), self.game.now, text, dice)


async def _dice_page(context: Context, span: str, number: int) -> SheetPage:
    game = await context.load()
    first, last = map(int, span.split("-"))
    lines = await context.referee.read(rolls.of_report, game, context.person, (first, last))
    return page_of(markup.marked_up(game, lines), number)


SHEETS["report-dice"] = _dice_page


def _buttons(game: LoadedGame, dice: Span | None) -> ui.View | None:
    if game.is_foggy:
        return layout([panel.report_button(game)])
    if dice is None:
        return None
    return layout(
        [button(game.wording.dice_label, "page", game.id, "report-dice", f"{dice[0]}-{dice[1]}", 0)]
    )
