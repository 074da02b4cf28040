"""The referee's memory as hundreds of games are played in writing, each on its own board. Needs Linux."""

import asyncio
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from msgspec.structs import replace

from bot.model.records import Address, Setup
from bot.referee import commands
from bot.referee.game import board_labels
from bot.referee.game.loaded import Caller
from bot.referee.images import maps
from bot.referee.lobby import seating, tables
from bot.referee.people import profiles
from bot.referee.referee import Referee
from bot.store import boards
from bot.store.database import Database
from engine import RULESETS
from engine.core.board_data import BoardData
from engine.language import lines_for, read
from scripts.benchmarks._made_boards import bricks

GAMES = 300
_NOTED_AFTER = (1, 100, 200, GAMES)


def _resident_mb() -> int:
    [kilobytes] = re.findall(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(kilobytes) // 1024


async def _start(referee: Referee, callers: list[Caller], board: BoardData) -> int:
    async with referee.transaction(None) as transaction:
        boards.keep(transaction, board, b"art", referee.clock())
    home = Address("club", board.title)
    table = tables.new_table(callers[0].person, "club", Setup(), RULESETS["nuclear"], home=home)
    table.board = board_labels.label_of(board)
    async with referee.create(table) as game:
        game.lay(board)
        for caller in callers:
            seating.join(game, caller.person)
        seating.start(game, callers[0])
    return game.id


async def _write_to(referee: Referee, caller: Caller, number: int) -> None:
    """An order, a question on the rules, an order as it is kept for a queue, and the name of a close-up."""
    game = await referee.load(number)
    assert game is not None
    first, second, *_ = game.match.view().visible.held_by(game.seat_of(caller.person))
    for text in f"I'll put 2 on {first}", "rules how do I win?":
        await commands.perform(commands.Request(referee, caller, number), text)
    later = read(game.rules, game.match.grammar(), [f"then hit {second[:-1]} hard from {first}, thanks"])
    lines_for(game.rules, *later.clauses)
    maps.map_of(game, first)


async def _measured(folder: Path, board: BoardData) -> dict[str, int]:
    referee = Referee(Database(f"sqlite:///{folder / 'brink.db'}"), lambda: 1_800_000_000.0)
    await referee.open()
    callers = [Caller(await profiles.meet(referee, Address("club", name), name)) for name in "ABC"]
    figures = {}
    for played in range(1, GAMES + 1):
        number = await _start(referee, callers, replace(board, title=str(played)))
        await _write_to(referee, callers[0], number)
        if played in _NOTED_AFTER:
            figures[f"mb_after_{played}"] = _resident_mb()
    await referee.close()
    return figures


def run() -> dict[str, Any]:
    with TemporaryDirectory() as folder:
        return {"252 territories": asyncio.run(_measured(Path(folder), bricks(18, 14)))}
