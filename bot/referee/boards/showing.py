"""A community's boards in words, and the picture of one."""

from functools import partial

import render
from bot.model.boards import NamedBoard
from bot.referee.game import board_labels, own_boards
from bot.referee.game.loaded import LoadedGame
from bot.referee.game.table_options import BOARD
from bot.referee.images.maps import Map
from bot.referee.lobby import board_choice
from bot.referee.referee import Referee
from bot.referee.text.prose import clean, command, order_text
from engine import Match
from engine.boards import generator
from engine.boards.finding import REGULAR, board_named
from engine.core.words import listed
from render import Picture

MOST_WARNINGS_SHOWN = 12

_SAMPLE_SEED = "sample"

Shown = tuple[list[str], Picture]


async def listing(referee: Referee, community: str) -> list[str]:
    uploaded = await referee.read(board_choice.uploaded_to, community)
    sizes = listed((order_text(offer.name) for offer in own_boards.random_sizes()), "or")
    return [
        "Boards added here:" if uploaded else "No board has been added here yet.",
        *map(_line, uploaded),
        "Built in:",
        *(f"• {order_text(offer.name)}: {offer.note.rstrip('.')}." for offer in own_boards.offers()),
        f"For another size of random board, write {sizes}.",
        f"{listed(rules.title for rules in board_labels.GAMES)} can be played on any of them.",
    ]


def _line(board: NamedBoard) -> str:
    label = board.about.label
    unplayable = " No game can start on it." if board.about.obstacle else ""
    return (
        f"• {order_text(board.name)}: {board_labels.credited(label)}. {board_labels.size(label)}.{unplayable}"
    )


def in_full(board: NamedBoard) -> list[str]:
    warnings = [f"• {clean(warning, 300)}" for warning in board.about.warnings]
    if more := warnings[MOST_WARNINGS_SHOWN:]:
        check = order_text("brink boards check")
        warnings[MOST_WARNINGS_SHOWN:] = [f"And {len(more)} more, which {check} lists."]
    return [*board_labels.described(board.about), *(["Noted in its files:", *warnings] if warnings else [])]


async def shown(referee: Referee, choice: board_choice.Choice, owner: int | None) -> Shown:
    if choice.uploaded:
        board = await referee.read(board_choice.data_of, choice.uploaded)
        return in_full(choice.uploaded), await referee.images.preview(board, owner)
    line = f"Board: {choice.name}. {own_boards.note_on(choice.name)}."
    if generator.random_size(choice.name):
        line += " This is one example."
    built_in = await referee.workers.slow.run(owner, partial(board_named, choice.name, _SAMPLE_SEED))
    if built_in is None:
        return [line], await referee.images.draw(_regular_map(), owner)
    return [line], await referee.images.preview(built_in, owner)


async def of_game(referee: Referee, game: LoadedGame, owner: int | None) -> Shown:
    """The very one that it is on, though that may have been replaced or removed since."""
    board_choice.require_boards(game.rules)
    if board := game.rules.board_data:
        return [board_labels.of_table(game.table)], await referee.images.preview(board, owner)
    return await shown(referee, board_choice.Choice(game.table.options.get(BOARD, REGULAR)), owner)


def how_to_choose(game: LoadedGame) -> list[str]:
    if not board_choice.can_choose(game.table):
        return []
    return [f"{command('boards')} lists the boards, and {command('boards choose NAME')} plays on one."]


def _regular_map() -> Map:
    """It is shown as a game on it might begin."""
    rules = board_labels.GAMES[0]
    view = Match.start(rules, rules.players[-1], _SAMPLE_SEED).match.view()
    return Map(REGULAR, partial(render.draw, view, {}))
