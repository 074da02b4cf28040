"""Importing a board, and drawing it, in real processes."""

import pytest

from bot.model.records import Address, Setup
from bot.referee.boards import library
from bot.referee.boards.uploads import Upload
from bot.referee.game.loaded import Caller
from bot.referee.images import art
from bot.referee.images.maps import map_of
from bot.referee.lobby import board_choice, seating, tables
from bot.referee.people import profiles
from bot.referee.referee import Referee
from bot.referee.text.prose import Declined
from bot.store import boards
from bot.store.database import Database
from bot.workers.pool import Workers
from engine import RULESETS
from tests.boards.samples import NAMES, upload


def test_a_painter_keeps_only_so_much_art(monkeypatch):
    monkeypatch.setattr(art, "_kept", {})
    monkeypatch.setattr(art, "MOST_BYTES_KEPT", 4)
    for board in "abc":
        art.draw_with(dict, board, board.encode() * 2)
    assert [art.draw_if_at_hand(dict, board) for board in "abc"] == [None, {"art": b"bb"}, {"art": b"cc"}]


@pytest.mark.long
async def test_a_worker_imports_a_board_and_a_painter_is_sent_its_art_once(tmp_path, monkeypatch):
    reads = []
    art_of = boards.art_of
    monkeypatch.setattr(boards, "art_of", lambda *given: reads.append(given) or art_of(*given))
    referee = Referee(Database(tmp_path / "brink.db"), workers=Workers())
    await referee.open()
    try:
        ann = await profiles.meet(referee, Address("club", "ann"), "Ann")
        with pytest.raises(Declined, match=r"a\.zip is damaged"):
            await library.imported(referee, ann, [Upload("a.zip", b"junk")])
        imported = await library.imported(referee, ann, [Upload(*upload())])
        await library.add(referee, library.Keeper(ann, "club", manages=True), imported)
        table = tables.new_table(ann, "club", Setup(), RULESETS["classic"], options="board=skerries")
        await referee.read(board_choice.settle, table)
        async with referee.create(table) as game:
            seating.join(game, ann)
            seating.add_computer(game, Caller(ann))
            seating.start(game, Caller(ann))
        pictures = [await referee.images.draw(map_of(game, of)) for of in (None, NAMES[0], "Lowland")]
        assert len({picture.png for picture in pictures}) == 3 and len(reads) == 1
    finally:
        referee.workers.stop()
        await referee.close()
