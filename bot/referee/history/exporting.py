"""A worker's job: a game's record, from its stored log and snapshots."""

import gzip
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any

import msgspec
from msgspec.structs import replace

from bot.model.history import Entry
from bot.model.records import GameRow, Stage
from bot.referee.game import table_options
from bot.referee.game.loaded import LoadedGame
from bot.referee.history import game_record
from bot.referee.history.credit import Credits
from bot.referee.text.prose import plain_style
from engine import RULESETS, Match, Unreadable, View
from engine.core.board_data import BoardData
from engine.core.dice import Draw
from engine.core.events import Event
from engine.core.fog import unfogged

_LARGEST_FILE = 10 * 2**20


def matches_in(game: str, packed_states: Iterable[bytes], board: BoardData | None = None) -> Iterator[Match]:
    """A damaged snapshot is left out, so that the rest can still be seen."""
    for packed in packed_states:
        with suppress(Unreadable, zlib.error):
            yield Match.load(RULESETS[game].on(board), zlib.decompress(packed))


def views(
    game: str, packed_states: Iterable[bytes], board: BoardData | None = None, *, over: bool
) -> Iterator[View[Any]]:
    """What a spectator saw, and once the game is over, what fog hid."""
    matches = matches_in(game, packed_states, board)
    return ((match.unfogged() if over else match).view() for match in matches)


def _events(game: LoadedGame, entry: Entry) -> list[Event]:
    events = game.rules.codec.load_events(entry.events)
    if game.table.stage is Stage.OVER:
        return list(unfogged(events))
    return [replace(event, fog=None, besides=()) for event in events]


def record_file(
    row: GameRow, entries: Sequence[Entry], packed_states: Sequence[bytes], art: bytes | None = None
) -> tuple[str, bytes]:
    """Its name and content, small enough to attach. It is made from the log, so the state needn't load."""
    game = LoadedGame(row, 0, 0)
    table = game.table
    over = table.stage is Stage.OVER
    is_foggy = not over and (game.is_foggy or table_options.current(table).get("fog") == "on")
    moves = (
        game_record.move_of(
            entry.round,
            entry.seat,
            entry.text,
            _events(game, entry),
            [] if is_foggy else msgspec.json.decode(entry.draws, type=list[Draw]),
            struck=entry.struck,
        )
        for entry in entries
    )
    credits = Credits(game, entries)
    names = {person.id: "Anonymous" if game.is_masked else person.name for person in game.people.values()}
    holders = {
        seat: [game_record.Holder(names.get(stint.person or 0), stint.after) for stint in stints]
        for seat, stints in credits.stints.items()
    }
    words = plain_style({})
    acts = [
        game_record.Deed(
            act.kind,
            act.after,
            names.get(act.by or 0),
            act.voted,
            act.seats,
            words.set(game.describe(act)),
        )
        for act in credits.acts
    ]
    content = game_record.dump(
        table.game,
        table.seed,
        moves,
        chain(
            views(table.game, packed_states, row.board, over=over),
            [game.match.view()] if game.is_running else [],
        ),
        game.match if game.has_match else None,
        over=over,
        title=table.title,
        players=game.names,
        options=table_options.current(table),
        marks=table.marks,
        holders=holders,
        acts=acts,
        board=row.board,
        art=art,
    )
    name = f"brink-{game.id}.json"
    return (name, content) if len(content) <= _LARGEST_FILE else (f"{name}.gz", gzip.compress(content, 6))
