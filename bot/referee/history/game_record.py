"""A game's record as JSON, and the check of its dice. docs/watching.md describes the format.

The record of an unfinished game holds only what a spectator knows.
"""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, get_type_hints

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from engine import RULESETS, Match, Unreadable, View
from engine.core.board_data import BoardData
from engine.core.dice import Draw, result_of, seed_hash
from engine.core.events import Event, Seat

FORMAT = 1


class Move(Struct, kw_only=True, omit_defaults=True):
    """One order and what came of it. Until the game is over, the order and who gave it are left out."""

    round: int
    seat: Seat | None = None
    order: str | None = None
    events: list[dict[str, Any]]
    draws: list[Draw]
    struck: bool = False
    """Taken back by undo or rewind."""
    seal: str = ""
    """A checksum of the rest, so that a die changed in an event is noticed too."""


class Holder(Struct):
    player: str | None
    """None is the computer."""
    after: int
    """How many of the record's moves came before they played the seat."""


class Deed(Struct):
    """An organiser's act, a decision of the table's, or a change of player."""

    kind: str
    after: int
    """How many of the record's moves came before it."""
    by: str | None
    voted: bool
    seats: list[Seat]
    text: str


class GameRecord(Struct, kw_only=True):
    format: int = FORMAT
    game: str
    title: str
    players: dict[Seat, str]
    options: dict[str, str]
    marks: list[str]
    seed_hash: str
    seed: str | None
    draws: int | None
    """How many the game made, so that none can be cut off the end."""
    winners: list[Seat] | None
    moves: list[Move]
    turns: list[dict[str, Any]]
    """A spectator's view at the start of each turn, and of the end."""
    position: dict[str, Any] | None
    """The last position, with every hand and mission."""
    holders: dict[Seat, list[Holder]] = {}
    acts: list[Deed] = []
    board: BoardData | None = None
    """Unless it is the game's regular one. The turns leave it out."""
    art: bytes | None = None
    """What an uploaded board is drawn from."""


def move_of(
    round_: int,
    seat: Seat | None,
    order: str,
    events: Sequence[Event],
    draws: Sequence[Draw],
    *,
    struck: bool = False,
) -> Move:
    return Move(
        round=round_,
        seat=seat,
        order=order,
        events=msgspec.to_builtins(events),
        draws=list(draws),
        struck=struck,
    )


def dump(
    game: str,
    seed: str,
    moves: Iterable[Move],
    turns: Iterable[View[Any]],
    last: Match | None,
    *,
    over: bool,
    title: str,
    players: Mapping[Seat, str],
    options: Mapping[str, str],
    marks: Sequence[str] = (),
    holders: Mapping[Seat, Sequence[Holder]] | None = None,
    acts: Sequence[Deed] = (),
    board: BoardData | None = None,
    art: bytes | None = None,
) -> bytes:
    """`last` is None if the game's state can't be read. Each `after` is given as a count of all `moves`."""
    # Each part is encoded as it comes, since a long game's objects take twenty times the room of their text.
    written_moves: list[Any] = []
    draws = 0
    written_of_first = [0]  # A count of all moves would tell of the secret ones.
    for whole in moves:
        if move := whole if over else _public(whole):
            draws += len(move.draws)
            written_moves.append(_encoded(replace(move, seal=_seal(move))))
        written_of_first.append(len(written_moves))
    # A prompt's id serves buttons, and would show that someone took back a secret order.
    written_turns: list[Any] = [
        _encoded(replace(view.on(None), prompt=view.prompt and replace(view.prompt, id=0))) for view in turns
    ]
    winners = list(last.ending.winners) if last and last.ending else []
    record = GameRecord(
        game=game,
        title=title,
        players=dict(players),
        options=dict(options),
        marks=list(marks),
        seed_hash=seed_hash(seed),
        seed=seed if over else None,
        draws=draws if over else None,
        winners=winners if over else None,
        moves=written_moves,
        turns=written_turns,
        position=last.position() if last and over else None,
        holders={
            seat: [replace(holder, after=written_of_first[holder.after]) for holder in each]
            for seat, each in (holders or {}).items()
        },
        acts=[replace(act, after=written_of_first[act.after]) for act in acts],
        board=board,
        art=art,
    )
    return msgspec.json.encode(record)


def _encoded(part: Struct) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(part))


def _public(move: Move) -> Move | None:
    events = [event for event in move.events if "to" not in event]
    rolls = [draw for draw in move.draws if draw.by is not None]
    return Move(round=move.round, events=events, draws=rolls, struck=move.struck) if events else None


def _seal(move: Move) -> str:
    return hashlib.sha256(msgspec.json.encode(replace(move, seal=""), order="sorted")).hexdigest()[:16]


def load(text: str) -> GameRecord:
    try:
        stored = msgspec.json.decode(text)
        version = stored.get("format") if isinstance(stored, dict) else None
        if isinstance(version, int) and version > FORMAT:
            raise Unreadable(f"It is in format {version}, and this version of Brink reads up to {FORMAT}.")
        record = msgspec.convert(stored, GameRecord)
    except msgspec.DecodeError as error:
        raise Unreadable(f"This isn't a game's record: {error}.") from None
    if record.game not in RULESETS:
        raise Unreadable(f"This version of Brink has no game called {record.game!r}.")
    return record


def views_of(record: GameRecord) -> list[View[Any]]:
    visible = get_type_hints(RULESETS[record.game].visible_to)["return"]
    try:
        views = msgspec.convert(record.turns, list[View[visible]], str_keys=True)  # type: ignore[valid-type]
    except msgspec.ValidationError as error:
        raise Unreadable(f"Its turns can't be read: {error}.") from None
    return [view.on(record.board) for view in views]


def faults(record: GameRecord) -> Iterator[str]:
    """Everything that doesn't agree with the seed of a finished game."""
    assert record.seed is not None
    if seed_hash(record.seed) != record.seed_hash:
        yield "The seed doesn't have the hash that was posted at the start."
        return
    expected = 1
    for number, move in enumerate(record.moves, 1):
        for draw in move.draws:
            if draw.counter != expected:
                yield f"Move {number}: draw {draw.counter} stands where draw {expected} should."
            elif draw.sides < 1 or draw.result != (fair := result_of(record.seed, draw.counter, draw.sides)):
                given = f", but the seed gives {fair}" if draw.sides >= 1 else ""
                yield f"Move {number}: draw {draw.counter} shows {draw.result} of {draw.sides}{given}."
            expected = draw.counter + 1
        if move.seal != _seal(move):
            yield f"Move {number} has been changed since the record was made."
    if expected - 1 != record.draws:
        yield f"The game made {record.draws} draws, and the record ends at draw {expected - 1}."
