"""Choosing a table's board by buttons, with a picture of each before it is chosen."""

from discord import ButtonStyle

from bot.discord import markup
from bot.discord.context import Context
from bot.discord.controls import Control, attachment, button, layout, menu, on_tap
from bot.referee.boards import showing
from bot.referee.commands import COMMANDS
from bot.referee.game.loaded import LoadedGame
from bot.referee.lobby import board_choice
from bot.referee.text.prose import command

_ON_A_PAGE = 25


def board_button(game: LoadedGame) -> list[Control]:
    """None where the game has just the one board."""
    is_wanted = board_choice.can_choose(game.table) or game.table.board is not None
    return [button("Board", "boards", game.id, 0)] if is_wanted else []


@on_tap("boards")
async def show_boards(context: Context, page: str = "0", said: str = "") -> None:
    """Anyone sees the table's board, and in the lobby its host can look through the others."""
    game = await context.load()
    lines, picture = await showing.of_game(context.referee, game, context.person.id)
    await _show(context, int(page), ([said] if said else lines, picture))


@on_tap("board-preview")
async def preview(context: Context, page: str, name: str) -> None:
    game = await context.load()
    choice = await context.referee.read(board_choice.find, game.table.community, name)
    shown = await showing.shown(context.referee, choice, context.person.id)
    # A colon parts an id's arguments.
    spelled = choice.name.replace(":", " ")
    take = button("Play on this board", "board-choose", game.id, page, spelled, style=ButtonStyle.success)
    await _show(context, int(page), shown, take)


@on_tap("board-choose")
async def choose(context: Context, page: str, name: str) -> None:
    await context.note_role()
    [said] = await COMMANDS["boards choose"](context, {"name": name})
    await show_boards(context, page, said)


async def _show(context: Context, page: int, shown: showing.Shown, *buttons: Control) -> None:
    await context.note_role()
    game = await context.load()
    lines, picture = shown
    rows: list[list[Control]] = []
    if board_choice.can_choose(game.table) and game.is_host(context.caller):
        offers = await context.referee.read(board_choice.offers, game.table.community)
        pages = -(-len(offers) // _ON_A_PAGE)
        page %= pages
        entries = [(name, name, note) for name, note in offers[page * _ON_A_PAGE :][:_ON_A_PAGE]]
        more = [button(f"More boards ({page + 1} of {pages})", "boards", game.id, page + 1)] * (pages > 1)
        rows = [
            [menu("Look at another board", entries, "board-preview", game.id, page)],
            [*buttons, *more, button("Options", "options", game.id)],
        ]
        lines = [*lines, f"{command('boards add')} adds one from a Domination or Conquest file."]
    await context.show(markup.marked_up(game, lines), view=layout(*rows), files=[attachment(picture)])
