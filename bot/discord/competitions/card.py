"""A competition's one card: its sign-up at first, then its bracket or table."""

import hashlib
import json
from typing import NamedTuple

import discord
from discord import ButtonStyle, ui

from bot.discord import markup
from bot.discord.controls import Control, button, layout
from bot.model.competitions import UNFINISHED, Phase
from bot.referee.competitions import describing
from bot.referee.competitions.loaded import LoadedCompetition
from bot.referee.people.links import FOLLOW_COMPETITION

PICTURE = "standings.png"
_COLOURS = {Phase.SIGN_UP: 0x43A585, Phase.CHECK_IN: 0xE3B341, Phase.RUNNING: 0xE5683F, Phase.OVER: 0xC79A1E}
_GREY = 0x6B7785
_LONGEST_FIELD = 1024


class Card(NamedTuple):
    embed: discord.Embed
    view: ui.View

    def digest(self, *more: bytes) -> str:
        shown = json.dumps([self.embed.to_dict(), self.view.to_components()], sort_keys=True).encode()
        return hashlib.sha256(b"".join([shown, *more])).hexdigest()[:16]


def footer(competition: LoadedCompetition) -> str:
    """A card is known by it."""
    return f"Competition {competition.id}"


def card(competition: LoadedCompetition, *, has_picture: bool, page: str | None = None) -> Card:
    record = competition.record
    embed = discord.Embed(
        title=markup.escape(record.title),
        description=_text([describing.billing(competition), *describing.now(competition)], 2000),
        colour=_COLOURS.get(record.phase, _GREY),
    )
    fields = describing.lists(competition)
    if describing.takes_entries(competition):
        fields["Rules"] = [*describing.how_it_is_played(competition), *describing.small_print(competition)]
        fields["Each game"] = describing.each_game(competition)
    for name, lines in fields.items():
        embed.add_field(name=name, value=_text(lines, _LONGEST_FIELD), inline=False)
    if page:
        embed.add_field(name="In a browser", value=markup.link(FOLLOW_COMPETITION, page), inline=False)
    if has_picture:
        embed.set_image(url=f"attachment://{PICTURE}")
    embed.set_footer(text=footer(competition))
    organise = [tap("Organise", "organise", competition)] * (record.phase in UNFINISHED)
    looks = [tap("Rules", "rules", competition), *past_buttons(competition), *organise]
    return Card(embed, layout(entry_buttons(competition), looks))


def tap(
    text: str,
    action: str,
    competition: LoadedCompetition,
    *more: object,
    style: ButtonStyle = ButtonStyle.secondary,
) -> Control:
    return button(text, f"cup-{action}", 0, competition.id, *more, style=style)


def check_in_button(competition: LoadedCompetition) -> Control:
    return tap("Check in", "check-in", competition, style=ButtonStyle.success)


def entry_buttons(competition: LoadedCompetition) -> list[Control]:
    """The same for everyone."""
    record = competition.record
    row = [check_in_button(competition)] if record.phase is Phase.CHECK_IN else []
    if describing.takes_entries(competition):
        row.append(
            tap("Enter", "enter", competition, style=ButtonStyle.secondary if row else ButtonStyle.success)
        )
    if record.phase is Phase.RUNNING:
        row.append(tap("My next game", "show", competition, style=ButtonStyle.primary))
    if record.phase is Phase.OVER:
        row.append(tap("Standings", "show", competition))
    return [*row, tap("Withdraw", "withdraw", competition)] if record.phase in UNFINISHED else row


def past_buttons(competition: LoadedCompetition) -> list[Control]:
    record = competition.record
    row = [tap("Spreadsheet", "export", competition)] if record.fixtures else []
    return [*row, tap("Record", "record", competition)] if record.rulings[1:] else row


def _text(lines: list[str], most: int) -> str:
    first, *rest = markup.pages(markup.marked_up(None, lines), most - 2)
    return f"{first} …" if rest else first
