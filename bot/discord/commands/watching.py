"""For spectators: the list of games, and stepping through a game's past."""

from math import ceil
from typing import Literal

import discord
from discord import app_commands

from bot.discord import markup
from bot.discord.commands.declared import present, presents, show_answer
from bot.discord.commands.tree import slash
from bot.discord.context import Context, answering
from bot.discord.controls import button, in_rows, layout, on_tap
from bot.discord.front import Interaction
from bot.discord.mentions import mention
from bot.discord.sheets import SHEETS, SheetPage, show_sheet
from bot.model.records import LIVE, Stage, Table
from bot.referee import briefing
from bot.referee.commands import COMMANDS, Command
from bot.referee.commands.declaring import Given
from bot.referee.game.loaded import LoadedGame
from bot.referee.history import past
from bot.referee.images import maps
from bot.referee.lobby import tables
from engine.core.words import counted

_EMBED_LIMIT = 4096
_GAMES_TO_A_PAGE = 10
_MOST_TO_WATCH = 25
_STAGES = {"finished": [Stage.OVER], "put away": [Stage.PUT_AWAY]}


@slash("game list")
@app_commands.describe(show="Which games?")
async def list_games(
    interaction: Interaction, show: Literal["all", "open", "mine", "overdue", "finished", "put away"] = "all"
) -> None:
    """This server's open and running games."""
    async with answering(interaction) as context:
        await show_sheet(context, "games", show)


async def _games_page(context: Context, show: str, number: int) -> SheetPage:
    """Only the page's own games are loaded."""
    referee = context.referee
    found = await referee.tables_in(context.server, _STAGES.get(show, LIVE))
    ids = [game for game, table in reversed(found.items()) if _is_listed(context, show, table)]
    if not ids:
        which = {"all": "games", "mine": "games of yours"}.get(show, f"{show} games")
        return SheetPage(f"There are no {which} here. {mention('game new')} opens one.", 0, 1)
    pages = ceil(len(ids) / _GAMES_TO_A_PAGE)
    number = min(number, pages - 1)
    games = await referee.load_many(ids[number * _GAMES_TO_A_PAGE :][:_GAMES_TO_A_PAGE])
    return SheetPage("\n".join(map(_entry, games)), number, pages)


SHEETS["games"] = _games_page


def _is_listed(context: Context, show: str, table: Table) -> bool:
    match show:
        case "open":
            is_wanted = tables.open_seats(table) > 0
        case "overdue":
            is_wanted = briefing.is_overdue(table, context.referee.clock())
        case "mine":
            is_wanted = any(chair.person == context.person.id for chair in table.chairs)
        case _:
            is_wanted = True
    return is_wanted and context.may_see(table)


def _entry(game: LoadedGame) -> str:
    count = tables.open_seats(game.table)
    seats = f" · {counted(count, 'open seat')}" if count else ""
    waiting = " ".join(markup.marked_up(game, briefing.waiting(game)))
    lines = [f"{markup.heading(game)} · {game.rules.title}{seats}", waiting]
    return markup.pages(["\n".join(lines)], _EMBED_LIMIT // _GAMES_TO_A_PAGE - 1)[0]


@presents("watch")
async def watch(context: Context, command: Command, given: Given) -> None:
    """Where no game can be told, the server's latest are offered."""
    how = given.get("how", "")
    is_unclear = how != "stop" and await context.load_if_any() is None
    found = await context.referee.tables_in(context.server) if is_unclear else {}
    choices = [
        button(f"Watch {game}: {markup.label(table.title, 30)}", "watch", game, how)
        for game, table in reversed(found.items())
        if context.may_see(table)
    ]
    if choices:
        await context.show(["Which game?"], view=layout(*in_rows(choices[:_MOST_TO_WATCH])))
    else:
        await present(context, command, given)


@on_tap("watch")
async def start_watching(context: Context, how: str = "") -> None:
    await context.choose(str(context.game_id))
    await present(context, COMMANDS["watch"], {"how": how})


@on_tap("recap")
async def show_recap(context: Context) -> None:
    await present(context, COMMANDS["recap"], {})


@presents("replay")
async def replay(context: Context, command: Command, given: Given) -> None:
    await command(context, given)
    await show_answer(context, [markup.heading(await context.load())])


@presents("history")
async def history(context: Context, command: Command, given: Given) -> None:
    game = await context.load()
    every = await context.referee.read(past.chapters, game)
    first, *_ = past.turns_asked_for(every, game, given.get("round"))
    await show_turn(context, str(first), "report", "0")


@on_tap("history")
async def show_turn(context: Context, number: str, side: str, part: str, *_: str) -> None:
    game = await context.load()
    every = await context.referee.read(past.chapters, game)
    last = len(every) - 1
    index = max(0, min(int(number), last))
    (title, *lines), view, players = await context.referee.read(
        past.turn_report, game, every, index, game.seat_of(context.person), dice=side == "dice"
    )
    steps = {"First": 0, "Previous": index - 1, "Next": index + 1, "Last": last}
    row = [
        button(text, "history", game.id, to, side, 0, text, disabled=to == index or not 0 <= to <= last)
        for text, to in steps.items()
    ]
    other = "report" if side == "dice" else "dice"
    nothing = "No dice were rolled." if side == "dice" else past.NO_NEWS
    row.append(button(other.capitalize(), "history", game.id, index, other, 0))
    parts = markup.pages(markup.marked_up(game, lines or [nothing]), _EMBED_LIMIT)
    at = int(part) % len(parts)
    more = [button(f"More ({at + 1} of {len(parts)})", "history", game.id, index, side, at + 1)]
    await context.show(
        [f"## {markup.escape(title)}"],
        embeds=[discord.Embed(description=parts[at])],
        files=[await context.attach(maps.map_of(game, view=view, players=players))],
        view=layout(row, more if len(parts) > 1 else []),
    )
