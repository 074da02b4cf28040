"""A community's boards: adding, replacing and removing them. No game is touched by any of it."""

from collections.abc import Sequence
from functools import partial
from itertools import count
from typing import Literal, NamedTuple

from bot.model.boards import NamedBoard
from bot.model.records import Person
from bot.referee.boards import importing
from bot.referee.boards.importing import Imported
from bot.referee.boards.uploads import Upload
from bot.referee.game import own_boards, table_options
from bot.referee.lobby import board_choice
from bot.referee.referee import Referee
from bot.referee.text.prose import Declined, clean, command
from bot.store import boards, people
from engine.core.lexicon import words_of
from render.boards.reading.draft import BadBoard

MOST_BOARDS = 100
"""For each community."""
LONGEST_NAME = 32


class Keeper(NamedTuple):
    """Someone who may add boards. One who `manages` may also replace and remove other people's."""

    person: Person
    community: str
    manages: bool


class Added(NamedTuple):
    board: NamedBoard
    outcome: Literal["Added", "Replaced", "Nothing has changed in"]
    """What a sentence says before its name."""


async def imported(
    referee: Referee, person: Person, uploads: Sequence[Upload], name: str = "", credit: str = ""
) -> Imported:
    try:
        return await referee.workers.bulky.run(
            person.id, partial(importing.from_uploads, uploads, name, credit)
        )
    except BadBoard as fault:
        raise Declined(f"That board can't be added. {clean(str(fault), 1000)}") from None


async def add(
    referee: Referee, keeper: Keeper, board: Imported, name: str = "", *, replace: bool = False
) -> Added:
    """Without a name, it is called after its title."""
    shelf = board_choice.shelf_of(keeper.community)
    named = NamedBoard(name_for(name, board.board.title), board.about, keeper.person.id)
    async with referee.transaction(None) as transaction:
        connection = await transaction.connect()
        await people.setup_of(connection, shelf, lock=True)
        present = await boards.named_in(connection, shelf)
        old = next(
            (each for each in present if own_boards.key_of(each.name) == own_boards.key_of(named.name)), None
        )
        if old and old.about == board.about:
            return Added(old, "Nothing has changed in")
        if old and not replace:
            raise Declined(
                f"There is already a board called {old.name}. "
                "Add this one under another name, or with the option “replace”."
            )
        if old:
            _require_right(keeper, old)
            await boards.take_name(connection, shelf, old, referee.clock())
        elif len(present) >= MOST_BOARDS:
            raise Declined(
                f"There are already {MOST_BOARDS} boards here. {command('boards remove')} makes room."
            )
        boards.keep(transaction, board.board, board.art, referee.clock())
        await boards.give_name(await transaction.connect(), shelf, named)
    await drop_unneeded(referee)
    return Added(named, "Replaced" if old else "Added")


async def keep_unnamed(referee: Referee, board: Imported) -> None:
    """For one game, on a board that is in nobody's list."""
    async with referee.transaction(None) as transaction:
        boards.keep(transaction, board.board, board.art, referee.clock())


async def remove(referee: Referee, keeper: Keeper, name: str) -> str:
    shelf = board_choice.shelf_of(keeper.community)
    async with referee.database.writing() as connection:
        setup = await people.setup_of(connection, shelf, lock=True)
        choice = await board_choice.find(connection, shelf, name, exactly=True)
        if choice.uploaded is None:
            raise Declined(f"{choice.name} is one of my own boards, and can't be removed.")
        _require_right(keeper, choice.uploaded)
        await boards.take_name(connection, shelf, choice.uploaded, referee.clock())
        if own_boards.key_of(setup.options.get(table_options.BOARD, "")) == own_boards.key_of(choice.name):
            del setup.options[table_options.BOARD]
            await people.save_setup(connection, shelf, setup)
    await drop_unneeded(referee)
    return f"{choice.name} is removed. Games and lobbies that are on it keep it."


async def drop_unneeded(referee: Referee) -> None:
    if await referee.read(boards.unneeded, referee.clock()):
        async with referee.database.writing() as connection:
            await boards.drop_unneeded(connection, referee.clock())


def _require_right(keeper: Keeper, board: NamedBoard) -> None:
    if not keeper.manages and board.added_by != keeper.person.id:
        raise Declined(
            f"Only whoever added {board.name}, or a manager of the server, can replace or remove it."
        )


def name_for(asked: str, title: str) -> str:
    """One word in lower case, so that it can stand among other options."""
    name = "-".join(words_of(asked or title))[:LONGEST_NAME].strip("-")
    if asked and not name:
        raise Declined("A board's name needs a letter or a digit.")
    if not own_boards.has(name):
        return name or "board"
    others = (f"{name.replace('-', '')}{number}" for number in count(2))
    return next(other for other in others if not own_boards.has(other))
