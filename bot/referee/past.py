"""A game's past in words: each turn's report, what has happened since some turn, the dice, and its record."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from math import sqrt
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.referee import game_record, table_options
from bot.referee.glance import Glance
from bot.referee.hosting import turn_label
from bot.referee.prose import Declined, who
from bot.store import history
from bot.store.history import Entry, Snapshot
from bot.store.records import Stage
from engine import Match, Unreadable, View
from engine.core.dice import Draw
from engine.core.events import Event, Seat
from engine.core.words import listed

_MOST_RECAPPED = 12
_draws = msgspec.json.Decoder(list[Draw]).decode


class Telling(NamedTuple):
    """Some lines, and the board that goes with them."""

    lines: list[str]
    view: View[Any]


async def turns(connection: AsyncConnection, glance: Glance) -> list[Snapshot]:
    if not glance.table.logged:
        raise Declined("This game hasn't started.")
    return await history.turns(connection, glance.id)


async def view_at(connection: AsyncConnection, glance: Glance, turn: Snapshot) -> View[Any]:
    """What a spectator saw."""
    return Match.load(glance.rules, await history.snapshot(connection, glance.id, turn.number) or b"").view()


async def views(connection: AsyncConnection, glance: Glance, wanted: Iterable[Snapshot]) -> list[View[Any]]:
    """A damaged snapshot is left out, so that the rest can still be seen and exported."""
    found = []
    for turn in wanted:
        with suppress(Unreadable):
            found.append(await view_at(connection, glance, turn))
    return found


async def whole_game(connection: AsyncConnection, glance: Glance) -> list[View[Any]]:
    """Each turn's start, then the board as it stands."""
    seen = await views(connection, glance, await turns(connection, glance))
    return [*seen, glance.match.view()] if glance.is_running else seen


async def round_view(connection: AsyncConnection, glance: Glance, number: int) -> View[Any]:
    """The board as a round began."""
    every = await turns(connection, glance)
    if (turn := next((turn for turn in every if turn.round == number), None)) is None:
        raise Declined(f"This game has rounds {every[0].round} to {every[-1].round}, and no round {number}.")
    return await view_at(connection, glance, turn)


def _events(glance: Glance, entries: Iterable[Entry]) -> list[Event]:
    return [event for entry in entries for event in glance.rules.codec.load_events(entry.events)]


async def turn_told(
    connection: AsyncConnection, glance: Glance, every: Sequence[Snapshot], index: int, *, dice: bool = False
) -> Telling:
    """One turn's public report, or its rolls, and the board as it ended."""
    turn, following = every[index], every[index + 1] if index + 1 < len(every) else None
    entries = await history.entries(
        connection, glance.id, turn.number, following.number if following else None
    )
    public = [event for event in _events(glance, entries) if event.to is None]
    if dice:
        lines = [line for event in public for line in glance.wording.dice(event, who)] or [
            "No dice were rolled."
        ]
    else:
        # The order that ends a turn also begins the next, whose opening isn't part of this one.
        ends = next((at for at, event in enumerate(public) if event.name == "turn_began"), len(public))
        lines = glance.wording.report(public[:ends], who) or ["Nothing has happened yet."]
    view = await view_at(connection, glance, following) if following else glance.match.view()
    label = turn_label(turn)
    return Telling(
        [f"{label[:1].upper()}{label[1:]}", *lines],
        replace(view, trails=_of_turn(view, following is not None)),
    )


def _of_turn(view: View[Any], is_over: bool) -> tuple[Any, ...]:
    turn = view.turns - (is_over and view.ending is None)
    return tuple(trail for trail in view.trails if trail.turn == turn)


def played_turns(every: Sequence[Snapshot], glance: Glance) -> int:
    """How many of the snapshots begin a turn. The last of a finished game only ends one."""
    return max(1, len(every) - (glance.table.stage is Stage.OVER))


async def recap(connection: AsyncConnection, glance: Glance, seat: Seat | None) -> Telling:
    """What has happened since the seat's last turn ended; for anyone else, in the last round's worth of turns."""
    every = await turns(connection, glance)
    own = [index for index, turn in enumerate(every[:-1]) if seat and turn.seat == seat and turn.round]
    if own:
        start, since = own[-1] + 1, "your last turn"
    else:
        last = every[-1]
        earlier = [
            i for i, turn in enumerate(every) if turn.round == last.round - 1 and turn.seat == last.seat
        ]
        start = (
            earlier[-1]
            if earlier
            else next(i for i, turn in enumerate(every) if turn.round >= last.round - 1)
        )
        since = turn_label(every[start])
    return await changes(connection, glance, every[start:][-_MOST_RECAPPED:], f"Since {since}:")


async def changes(
    connection: AsyncConnection, glance: Glance, stretch: Sequence[Snapshot], title: str
) -> Telling:
    """From the first of these turns until now: a line a seat, and the board with all the arrows."""
    seen = [*await views(connection, glance, stretch), glance.match.view()]
    then, now = seen[0], seen[-1]
    trails = tuple(dict.fromkeys(trail for view in seen for trail in view.trails if trail.turn >= then.turns))
    before, after = glance.rules.strength(then), glance.rules.strength(now)
    lines = []
    for seat in (seat for seat in now.seats if seat not in then.out):
        deeds: dict[str, dict[str, None]] = defaultdict(dict)
        for trail in trails:
            if trail.seat == seat and trail.kind in glance.wording.deeds:
                deeds[glance.wording.deeds[trail.kind]][trail.target] = None
        told = [f"{deed} {listed(places, most=6)}" for deed, places in deeds.items()]
        change = after[seat] - before[seat]
        told.append(
            "is out"
            if seat in now.out
            else f"has {after[seat]:,} {glance.rules.strength_in}{f' ({change:+,})' if change else ''}"
        )
        lines.append(f"{who(seat)} {'; '.join(told)}.")
    return Telling([title, *lines], replace(now, trails=trails))


async def luck(connection: AsyncConnection, glance: Glance) -> list[str]:
    """Each roller's dice against what fair dice would give."""
    await turns(connection, glance)
    rolled: dict[str, list[Draw]] = defaultdict(list)
    for entry in await history.entries(connection, glance.id):
        for draw in _draws(entry.draws):
            if draw.by is not None:
                rolled[draw.by].append(draw)
    lines = []
    for roller, draws in rolled.items():
        total, expected = sum(draw.result for draw in draws), sum((draw.sides + 1) / 2 for draw in draws)
        spread = sqrt(sum((draw.sides**2 - 1) / 12 for draw in draws)) or 1
        luck = (total - expected) / spread
        verdict = (
            "ordinary" if abs(luck) < 1 else f"{'very ' * (abs(luck) >= 2)}{'high' if luck > 0 else 'low'}"
        )
        average = f"average {total / len(draws):.2f} against {expected / len(draws):.2f} expected"
        lines.append(
            f"{who(roller)}: {len(draws):,} {'die' if len(draws) == 1 else 'dice'}, {average}: {verdict} ({luck:+.1f}σ)."
        )
    return (
        [*lines, "Fair dice stay within 2σ 19 times in 20."]
        if lines
        else ["No die has been rolled in this game."]
    )


async def export(connection: AsyncConnection, glance: Glance) -> bytes:
    """The record. It is made from the log, so it works even when the state won't load."""
    table, seen = glance.table, await whole_game(connection, glance)
    moves = [
        game_record.move_of(
            entry.round,
            entry.seat,
            entry.text,
            _events(glance, [entry]),
            _draws(entry.draws),
            struck=entry.struck,
        )
        for entry in await history.entries(connection, glance.id, struck_too=True)
    ]
    record = game_record.record_of(
        table.game,
        table.seed,
        moves,
        seen,
        glance.match if glance.has_match else None,
        over=table.stage is Stage.OVER,
        title=table.title,
        players=glance.names,
        options=table_options.current(table),
        marks=table.marks,
    )
    return game_record.dump(record)
