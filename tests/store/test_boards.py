"""Boards in either kind of database."""

from msgspec.structs import replace

from bot.model.boards import NamedBoard
from bot.referee.boards import importing
from bot.referee.boards.sources import source_in
from bot.referee.boards.uploads import Upload
from bot.store import boards
from tests.boards.samples import upload


async def test_a_board_is_stored_once_and_outlasts_its_name_only_by_the_grace(database):
    source = source_in([Upload(*upload())])
    board = replace(source.board, art="a hash")
    named = NamedBoard("skerries", importing.about(source._replace(board=board)))
    async with database.transaction() as transaction:
        boards.keep(transaction, board, b"\0art", now=0.0)
        boards.keep(transaction, board, b"\0art", now=1.0)
        await boards.give_name(await transaction.connect(), "club", named)
    later = 10.0 * boards.GRACE
    async with database.writing() as connection:
        await boards.drop_unneeded(connection, later)
        assert await boards.named_in(connection, "club") == [named]
        assert await boards.named_in(connection, "elsewhere") == []
        await boards.take_name(connection, "club", named, later)
        await boards.drop_unneeded(connection, later + boards.GRACE)
        assert await boards.get_many(connection, {board.content_hash()}) == {board.content_hash(): board}
        assert await boards.art_of(connection, board.content_hash()) == b"\0art"
        await boards.drop_unneeded(connection, later + boards.GRACE + 1)
        assert await boards.get_many(connection, {board.content_hash()}) == {}
