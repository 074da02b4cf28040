"""The organiser's menus for changing a competition's terms, while its sign-up is open."""

from typing import NamedTuple

import discord
from discord import ButtonStyle, ui

from bot.discord import granting, markup
from bot.discord.competitions.card import tap
from bot.discord.context import Context
from bot.discord.controls import FORM_OPENERS, Control, button, control_id, form, layout, menu, on_tap
from bot.referee.commands import COMMANDS
from bot.referee.commands.announcing import OPTIONS
from bot.referee.commands.naming_competitions import meant
from bot.referee.commands.options import Channel, Role
from bot.referee.competitions import describing, wishes
from bot.referee.competitions.loaded import LoadedCompetition
from bot.referee.game import presets
from bot.referee.lobby import board_choice, tables
from bot.referee.text import prose
from engine import RULESETS
from engine.core.words import titled

Choices = list[tuple[str, str, str]]


class _Term(NamedTuple):
    title: str
    usual: tuple[str, ...] = ()
    """The values on its menu. Any other can be typed."""


_TERMS = {
    "title": _Term("Title"),
    "closes": _Term("Closing time", ("1 hour", "1 day", "3 days", "1 week", "2 weeks")),
    "preset": _Term("Preset"),
    "board": _Term("Board"),
    "teams": _Term("Teams", ("off", *wishes.TEAMS)),
    "table_size": _Term("Table size"),
    "through": _Term("How many go through", ("1", "2")),
    "swiss_rounds": _Term("Rounds", ("3", "4", "5", "6", "7")),
    "division_size": _Term("Division size", ("4", "6", "8", "10")),
    "promoted": _Term("How many go up and down", ("0", "1", "2")),
    "at_once": _Term("Games at once", ("1", "2", "3", "4", "5")),
    "cap": _Term("Cap", ("8", "16", "24", "32", "64", "none")),
    "check_in": _Term("Check-in", ("12 hours", "1 day", "2 days", "none")),
    "role": _Term("Condition: a role"),
    "reliability": _Term("Condition: share of deadlines met", ("50%", "75%", "90%", "none")),
    "deadlines": _Term("Condition: number of deadlines met", ("5", "20", "50", "none")),
    "results": _Term("Results channel"),
    "winner_role": _Term("Winner's role"),
    "turn_clock": _Term("Time for a turn", ("12 hours", "1 day", "2 days", "3 days")),
    "time_limit": _Term("Time for a game", ("2 weeks", "30 days", "60 days")),
    "options": _Term("Other options of the game"),
    "seeding": _Term("Seeding", ("rating", "lot")),
}


async def show_terms(context: Context, competition: LoadedCompetition, lines: list[str]) -> None:
    """These lines, with the menus below them."""
    number = competition.id
    terms = [
        (name, term.title, OPTIONS[name][1].help)
        for name, term in _TERMS.items()
        if wishes.applies(name, competition.terms.format)
        and (name != "board" or competition.rules.takes_boards)
    ]
    formats = [(name, titled(name), about) for name, about in wishes.FORMATS.items()]
    games = [(rules.id, rules.title, rules.pitch) for rules in RULESETS.values()]
    view = layout(
        [menu(f"Format: {titled(competition.terms.format)}", formats, "cup-set", 0, number, "format")],
        [menu(f"Game: {competition.rules.title}", games, "cup-set", 0, number, "game")],
        [menu("Change something else", terms, "cup-term", 0, number)],
        [tap("Enter it myself", "enter", competition), tap("Cancel it", "cancel", competition)],
    )
    until = "its first game" if competition.terms.format == "ladder" else "sign-up closes"
    how = f"These menus change it until {until}, and the card follows."
    await context.say(*lines, *_role_warning(context, competition), how, view=view)


def _role_warning(context: Context, competition: LoadedCompetition) -> list[str]:
    guild = context.interaction.guild
    role = competition.terms.winner_role
    if guild and role and (why := granting.why_not_given(guild, role)):
        return [f"⚠️ As things stand I can't give {prose.role(role)}, since {why}. Mend that before the end."]
    return []


async def _choices(context: Context, competition: LoadedCompetition, name: str) -> Choices:
    match name:
        case "preset":
            return [(each.name, each.name, each.pitch) for each in presets.choosable(competition.rules)]
        case "board":
            offers = await context.referee.read(board_choice.offers, competition.record.community)
            return [(board, board, note) for board, note in offers[:25]]
        case "table_size":
            return [
                (str(size), f"{size} players", "") for size in tables.seats_wanted(competition.record.pattern)
            ]
        case _:
            return [(value, value.capitalize(), "") for value in _TERMS[name].usual]


@on_tap("cup-term")
async def show_values(context: Context, number: str, name: str) -> None:
    competition = await meant(context, number)
    kind, option = OPTIONS[name]
    title = _TERMS[name].title
    chosen = control_id("cup-set", 0, number, name)
    other = button("Type it", "type-term", 0, number, name, style=ButtonStyle.primary)
    row: list[Control] = []
    if kind is Role:
        row = [ui.RoleSelect(placeholder=title, custom_id=chosen)]
    elif kind is Channel:
        row = [
            ui.ChannelSelect(placeholder=title, custom_id=chosen, channel_types=[discord.ChannelType.text])
        ]
    elif choices := await _choices(context, competition, name):
        row = [menu(title, choices, "cup-set", 0, number, name)]
    if kind in (Role, Channel):
        other = button("None", "cup-set", 0, number, name, wishes.NONE)
    text = [f"**{title}**", *markup.marked_up(None, [f"{option.help.rstrip('?')}."])]
    await context.show(text, view=layout(row, [other, tap("Back", "organise", competition)]))


def _term_form(game: int, number: str, name: str) -> ui.Modal:
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        label="What should it be?", placeholder=markup.label(OPTIONS[name][1].help, 100), max_length=200
    )
    return form(_TERMS[name].title, "cup-set", game, box, about=[number, name])


FORM_OPENERS["type-term"] = _term_form


@on_tap("cup-set")
async def set_term(context: Context, number: str, name: str, value: str) -> None:
    await COMMANDS["tournament change"](context, {"tournament": number, name: value})
    competition = await meant(context, number)
    await show_terms(context, competition, [describing.heading(competition), *describing.rules(competition)])
