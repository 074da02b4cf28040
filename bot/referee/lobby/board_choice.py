"""From what follows `board=` to the board that a table will play on."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.boards import NamedBoard
from bot.model.letters import MAIL
from bot.model.records import Stage, Table
from bot.referee.game import board_labels, own_boards
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller
from bot.referee.game.own_boards import Offer
from bot.referee.game.table_options import BOARD
from bot.referee.lobby import seating
from bot.referee.text.prose import Declined, clean, command
from bot.store import boards
from engine import RULESETS, PositionError, Ruleset, load_position
from engine.boards.finding import REGULAR
from engine.core.board_data import BoardData
from engine.core.lexicon import Lexicon
from engine.core.words import listed

OPERATOR = "terminal"
"""The community whose boards `brink boards` keeps, unless it is given a server."""

_BEING_TYPED = re.compile(rf"(?P<before>(?:.*[\s,;])?){BOARD}\s*=\s*(?P<name>\S*)", re.IGNORECASE)


class Choice(NamedTuple):
    name: str
    uploaded: NamedBoard | None = None
    """None for one of Brink's own."""


def shelf_of(community: str) -> str:
    """Games that are created by mail have no server, and use the boards of whoever runs the bot."""
    return OPERATOR if community == MAIL else community


async def uploaded_to(connection: AsyncConnection, community: str) -> list[NamedBoard]:
    return await boards.named_in(connection, shelf_of(community))


async def offers(connection: AsyncConnection, community: str) -> list[Offer]:
    """Every board that a game there can start on."""
    uploaded = [
        Offer(
            each.name,
            f"{each.about.label.territories} territories. {board_labels.credited(each.about.label)}",
        )
        for each in await uploaded_to(connection, community)
        if not each.about.obstacle
    ]
    regular, *others = own_boards.offers()
    names = {offer.name for offer in uploaded}
    return [
        regular,
        *uploaded,
        *(offer for offer in (*others, *own_boards.random_sizes()) if offer.name not in names),
    ]


async def continuations(connection: AsyncConnection, community: str, typed: str) -> list[Offer]:
    """For a line of options that ends in `board=` and the start of a name."""
    if not (found := _BEING_TYPED.fullmatch(typed)):
        return []
    return [
        Offer(f"{found['before']}{BOARD}={offer.name}", offer.note)
        for offer in await offers(connection, community)
        if own_boards.key_of(found["name"]) in own_boards.key_of(offer.name)
    ]


async def find(connection: AsyncConnection, community: str, text: str, *, exactly: bool = False) -> Choice:
    """A community's own comes first, so that a board that Brink ships later takes no name from it."""
    uploaded = {each.name: each for each in await uploaded_to(connection, community)}
    if same := next((name for name in uploaded if own_boards.key_of(name) == own_boards.key_of(text)), None):
        return Choice(same, uploaded[same])
    if name := own_boards.name_in(text):
        return Choice(name)
    titles = {name: [each.about.label.title] for name, each in uploaded.items()}
    names = Lexicon("board", [*uploaded, *(offer.name for offer in own_boards.offers())], titles)
    found = names.look_up(text)
    if not found.sure:
        raise Declined(f"{clean(names.complaint(text), 500)} {command('boards')} lists them.")
    if exactly:
        raise Declined(f"Give the board's name in full. Did you mean {found.names[0]}?")
    return Choice(found.names[0], uploaded.get(found.names[0]))


async def data_of(connection: AsyncConnection, board: NamedBoard) -> BoardData:
    content_hash = board.about.label.hash
    if found := (await boards.get_many(connection, [content_hash])).get(content_hash):
        return found
    raise Declined(f"The board {board.name} can't be read. Add it again.")


async def of_position(connection: AsyncConnection, community: str, position: str | None) -> BoardData | None:
    """The uploaded board that a position file names, if it names one."""
    if position is None:
        return None
    asked: list[str] = []
    with suppress(PositionError):
        load_position(position, "trial", boards=asked.append)
    named = [each for each in await uploaded_to(connection, community) if asked == [each.name]]
    return await data_of(connection, named[0]) if named else None


async def settle(connection: AsyncConnection, table: Table, asked: str = "") -> None:
    """Put a new table on the board that is asked for, or else on the one that its options name."""
    name = asked or table.options.get(BOARD)
    if asked:
        require_choice(table)
    if name and table.position is None:
        put(table, await find(connection, table.community, name))


def put(table: Table, choice: Choice) -> None:
    about = choice.uploaded.about if choice.uploaded else None
    if about and about.obstacle:
        raise Declined(f"No game can start on {choice.name}. {about.obstacle}")
    if about and about.label.most_players < len(table.chairs):
        most = about.label.most_players
        raise Declined(
            f"{choice.name} has room for {most} players, and {len(table.chairs)} have a seat here."
        )
    table.options = table.options | {BOARD: choice.name}
    table.board = about.label if about else None


def require_boards(rules: Ruleset[Any]) -> None:
    if not rules.takes_boards:
        others = listed(each.title for each in board_labels.GAMES)
        raise Declined(f"{rules.title} has its own board. {others} can be played on any.")


def can_choose(table: Table) -> bool:
    return RULESETS[table.game].takes_boards and table.stage is Stage.LOBBY and table.position is None


def require_choice(table: Table) -> None:
    require_boards(RULESETS[table.game])
    if table.stage is not Stage.LOBBY:
        raise Declined("The board can be chosen only before the start.")
    if table.position is not None:
        raise Declined("This game's board is the one that its position file names.")


async def choose(game: EditableGame, caller: Caller, text: str) -> str:
    table = game.table
    game.require_host(caller)
    require_choice(table)
    connection = await game.connect()
    choice = await find(connection, table.community, text)
    data = await data_of(connection, choice.uploaded) if choice.uploaded else None
    before = (table.options.get(BOARD, REGULAR), table.board)
    put(table, choice)
    game.lay(data)
    if before == (choice.name, table.board):
        return f"This game is on {choice.name} already."
    said = board_labels.of_table(table) or board_labels.REGULAR_LINE
    seating.tell_of_change(game, caller, said)
    seating.note_if_full(game, caller.person)
    return said
