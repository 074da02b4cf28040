"""What the rules make of a board, and how it is described."""

from bot.model.boards import AboutBoard, BoardLabel
from bot.model.records import Table
from bot.referee.game import own_boards
from bot.referee.game.table_options import BOARD
from engine import RULESETS
from engine.boards.finding import REGULAR
from engine.boards.reach import Reach, flaw_of
from engine.core.board_data import BoardData
from engine.core.words import counted

REGULAR_LINE = "Board: the regular one."
GAMES = [rules for rules in RULESETS.values() if rules.takes_boards]


def label_of(board: BoardData, *, is_uploaded: bool = True) -> BoardLabel:
    reach = Reach(board)
    seatings = {players for rules in GAMES for players in rules.players}
    return BoardLabel(
        hash=board.content_hash(),
        title=board.title,
        credit=board.credit,
        territories=len(board.territories),
        continents=len(board.continents),
        most_players=max(filter(reach.seats, seatings), default=0),
        is_uploaded=is_uploaded,
    )


def obstacle(board: BoardData) -> str:
    """Why no game can start on it, if none can."""
    flaw = flaw_of(board)
    return flaw.reason if flaw else ""


def credited(label: BoardLabel) -> str:
    return f"{label.title}, by {label.credit}" if label.credit else label.title


def size(label: BoardLabel) -> str:
    return f"{counted(label.territories, 'territory')} in {counted(label.continents, 'continent')}"


def described(about: AboutBoard) -> list[str]:
    label = about.label
    one_way = f", {about.one_way} of them one-way" if about.one_way else ""
    players = "" if about.obstacle else f" Up to {label.most_players} can play."
    lines = [f"{credited(label)}: {size(label)}, with {counted(about.borders, 'border')}{one_way}.{players}"]
    if arrows := ", ".join(f"{source} → {target}" for source, target in about.one_way_named):
        lines.append(f"One way only: {arrows}.")
    if about.obstacle:
        lines.append(f"No game can start on it. {about.obstacle}")
    return lines


def of_table(table: Table) -> str:
    """A sentence on its board, or none for the regular one."""
    name = table.options.get(BOARD, REGULAR)
    if table.board:
        return f"Board: {credited(table.board)} ({counted(table.board.territories, 'territory')})."
    return "" if name == REGULAR else f"Board: {name}. {own_boards.note_on(name)}."
