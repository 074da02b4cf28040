"""A game's past in words: its turns, and each one's report."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.history import Entry, Snapshot
from bot.model.records import Stage
from bot.referee.game.loaded import LoadedGame
from bot.referee.history import credit
from bot.referee.text.prose import Declined, when, who
from bot.store import history
from engine import RULESETS, Match, Unreadable, View
from engine.core.events import Event, PlanningBegan, Seat, TurnBegan
from engine.core.words import possessive, titled

NO_NEWS = "Nothing to report."
_NOTABLE = ("rewind", "edit", "substitution", "unseating", "ejection")


class Summary(NamedTuple):
    """Some lines, and the board that goes with them."""

    lines: list[str]
    view: View[Any]
    players: dict[Seat, str] | None = None
    """Who was playing then, if it is about the past."""


async def turns(connection: AsyncConnection, game: LoadedGame) -> list[Snapshot]:
    if not game.table.logged:
        raise game.not_started()
    return await named_turns(connection, game)


async def named_turns(connection: AsyncConnection, game: LoadedGame) -> list[Snapshot]:
    """Where the log is damaged, a turn goes by its seat: a rewind must still be able to name it."""
    every = await history.turns(connection, game.id)
    names: dict[int, str] = {}
    if game.wording.turn_names:
        with suppress(Unreadable):
            openings = await history.events_of(connection, game.id, [turn.number for turn in every])
            for number, events in openings.items():
                told = map(game.wording.turn_name, game.rules.codec.load_events(events))
                names[number] = next(filter(None, told), "")
    return [turn._replace(name=names.get(turn.number) or None) for turn in every]


async def chapters(connection: AsyncConnection, game: LoadedGame) -> list[Snapshot]:
    """The turns as history tells them: the setup is one, and so is a run of nobody's stretches."""
    every = await turns(connection, game)
    if game.table.stage is Stage.OVER and game.has_match and game.match.ending:
        every = every[:-1] or every  # The last only ends a turn.
    return every[:1] + [
        turn
        for earlier, turn in pairwise(every)
        if turn.round != earlier.round or (turn.round and (turn.seat or earlier.seat))
    ]


def round_pattern() -> str:
    """Any game's word for a round, as a regular expression."""
    return "|".join(sorted({rules.round_name for rules in RULESETS.values()}))


def last_finished(every: Sequence[Snapshot], game: LoadedGame) -> int:
    """Or the turn under way, if it has been rewound to or has seen a seat change hands."""
    is_notable = any(act.kind in _NOTABLE and act.after >= every[-1].number for act in game.table.acts)
    return max(0, len(every) - 1 - (game.table.stage is not Stage.OVER and not is_notable))


def owner_named(game: LoadedGame, text: str) -> str:
    """The name that some turns go by, or else a player's seat."""
    names = game.wording.turn_names
    if names and names.look_up(text).sure and text.casefold() not in map(str.casefold, game.names.values()):
        return names.resolve(text)
    return game.chair_named(text).seat


def turns_asked_for(
    every: Sequence[Snapshot], game: LoadedGame, round: int | None, seat: Seat | None = None
) -> list[int]:
    """Their indexes. With no round, the last that was finished."""
    if round is None:
        return [last_finished(every, game)]
    found = [
        at for at, turn in enumerate(every) if turn.round == round and seat in (None, turn.seat, turn.name)
    ]
    if not found:
        raise Declined(f"There has been no such turn. The game has reached round {every[-1].round}.")
    return found


async def credits_of(connection: AsyncConnection, game: LoadedGame) -> credit.Credits:
    return credit.Credits(game, await whole_log(connection, game) if credit.needs_the_log(game.table) else [])


async def match_at(connection: AsyncConnection, game: LoadedGame, turn: Snapshot) -> Match:
    return Match.load(game.rules, await history.snapshot(connection, game.id, turn.number))


async def round_view(
    connection: AsyncConnection, game: LoadedGame, number: int, seat: Seat | None = None
) -> Summary:
    """The board as a round began."""
    every = await turns(connection, game)
    if (turn := next((turn for turn in every if turn.round == number), None)) is None:
        raise Declined(f"This game has rounds {every[0].round} to {every[-1].round}, and no round {number}.")
    credits = await credits_of(connection, game)
    return Summary(
        [], game.board_for(seat, await match_at(connection, game, turn)), credits.players(turn.number)
    )


def _events(game: LoadedGame, entries: Iterable[Entry]) -> list[Event]:
    return [event for entry in entries for event in game.rules.codec.load_events(entry.events)]


async def seen_since(
    connection: AsyncConnection, game: LoadedGame, turn: Snapshot, seat: Seat | None
) -> list[Event]:
    """What is on record for the seat, from the beginning of that turn."""
    entries = await history.entries(connection, game.id, turn.number - 1, game.table.logged)
    events = game.on_record(_events(game, entries), seat)
    earlier, _ = _split(events)
    return events[len(earlier) :] or events


async def latest_report(connection: AsyncConnection, game: LoadedGame, seat: Seat | None) -> list[str]:
    """A round's worth, by whole turns: a count of entries would show that secret ones were made."""
    every = await history.turns(connection, game.id)
    recent = [turn for turn in every[-len(game.table.chairs) - 1 :] if turn.round >= every[-1].round - 1]
    return game.wording.report(await seen_since(connection, game, recent[0], seat), who) if recent else []


def _split(events: list[Event]) -> tuple[list[Event], list[Event]]:
    """The order that ends a turn also begins the next: its events for each."""
    at = next(
        (at for at, event in enumerate(events) if isinstance(event, TurnBegan | PlanningBegan)), len(events)
    )
    return events[:at], events[at + 1 :]


async def turn_report(
    connection: AsyncConnection,
    game: LoadedGame,
    every: Sequence[Snapshot],
    index: int,
    seat: Seat | None = None,
    *,
    dice: bool = False,
) -> Summary:
    """One chapter's report, or its rolls, and the board as it ended. Under fog, as the seat saw them."""
    turn = every[index]
    following = every[index + 1] if index + 1 < len(every) else None
    until = following.number if following else max(turn.number, game.table.logged)
    entries = await history.entries(connection, game.id, turn.number - 1, until)
    credits = await credits_of(connection, game)
    told = {entry.number: game.on_record(_events(game, [entry]), seat) for entry in entries}
    earlier, own = _split(told[turn.number])
    told[turn.number] = [*(earlier if index == 0 else ()), *own]
    if following:
        told[until], _ = _split(told[until])
    lines = []
    first = turn.number
    done = (act for act in credits.acts if act.after >= turn.number and (not following or act.after < until))
    for act in (*done, None):
        last = act.after if act else until
        public = [e for number, run in told.items() if first <= number <= last for e in run]
        who = partial(credits.who, number=last)
        if dice:
            lines += [line for event in public for line in game.wording.dice(event, who)]
        else:
            lines += game.wording.report(public, who)
            lines += [f"{when(act.at)}: {game.describe(act, who)}"] if act else []
        first = last + 1
    began = (await match_at(connection, game, turn)).state.turns
    ended = await match_at(connection, game, following) if following else game.match
    trails = (
        t
        for t in game.trails_for(seat, ended)
        if t.turn >= began and not (following and t.turn == ended.state.turns)
    )
    view = replace(game.board_for(seat, ended), trails=tuple(trails))
    return Summary([turn_heading(game, turn), *lines], view, credits.players(until))


def turn_heading(game: LoadedGame, turn: Snapshot) -> str:
    title = turn_title(game, turn)
    return f"{title[:1].upper()}{title[1:]}"


def turn_title(game: LoadedGame, turn: Snapshot) -> str:
    return turn_label(turn).replace("round", game.rules.round_name, 1) if turn.round else "setup"


def turn_label(turn: Snapshot) -> str:
    if not turn.round:
        return f"setup ({titled(turn.seat)})" if turn.seat else "setup"
    whose = turn.name or titled(turn.seat or "")
    return f"round {turn.round}, {possessive(whose)} turn" if whose else f"round {turn.round}"


async def whole_log(connection: AsyncConnection, game: LoadedGame) -> list[Entry]:
    """With what has been struck."""
    await turns(connection, game)
    return await history.entries(connection, game.id, 0, game.table.logged, struck_too=True)


async def turn_states(connection: AsyncConnection, game: LoadedGame) -> list[bytes]:
    return await history.packed_states(
        connection, game.id, [turn.number for turn in await turns(connection, game)]
    )
