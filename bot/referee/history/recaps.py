"""What has happened since some turn: a line for each seat, and the board with its arrows."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.history import Snapshot
from bot.referee.game.loaded import LoadedGame
from bot.referee.history.exporting import matches_in
from bot.referee.history.past import NO_NEWS, Summary, credits_of, seen_since, turn_title, turns
from bot.referee.text.prose import command, who
from bot.store import history
from engine.core.events import Seat
from engine.core.view import Trail
from engine.core.words import listed

MOST_RECAPPED = 60
_MOST_LINES = 100
_MOST_ARROWED = 12
"""Turns whose arrows one map can bear."""


async def recap(connection: AsyncConnection, game: LoadedGame, seat: Seat | None) -> Summary:
    """What has happened since the seat's holder last played a turn; for anyone else, in a round's worth."""
    every = (await turns(connection, game))[-MOST_RECAPPED:]
    start = await _first_unseen(connection, game, every, seat) if seat else None
    own = bool(start and every[start - 1].seat == seat and every[start - 1].round)
    if start is None:
        last = every[-1]
        recent = [index for index, turn in enumerate(every) if turn.round >= last.round - 1]
        alike = (index for index in recent[:-1] if every[index].round and every[index].seat == last.seat)
        start = next(alike, recent[0])
    since = (
        f"your turn in {game.rules.round_name} {every[start - 1].round}"
        if own
        else turn_title(game, every[start])
    )
    if own and not any(turn.seat == seat for turn in every[start:-1]):
        since = "your last turn"
    if own and (name := every[start - 1].name):
        since += f", as {name}"
    return await changes(connection, game, every[start:], f"Since {since}:", seat)


async def _first_unseen(
    connection: AsyncConnection, game: LoadedGame, every: Sequence[Snapshot], seat: Seat
) -> int | None:
    """A turn that the clock or the computer played for an absent player is still news to them.

    Where a seat can go a whole round with no turn of its own, that round's sealed orders stand for one.
    """
    found = None
    for index, (turn, following) in reversed(list(enumerate(pairwise(every)))):
        if found is not None and turn.round < every[found].round:
            break
        if turn.round and (turn.seat == seat or (turn.seat is None and turn.round < every[-1].round)):
            entries = await history.entries(connection, game.id, turn.number, following.number)
            if any(entry.seat == seat and entry.how == "order" for entry in entries):
                if turn.seat:
                    return index + 1
                found = index
    if found is None and any(turn.seat == seat and turn.round for turn in every[:-1]):
        return next(index for index, turn in enumerate(every) if turn.round)
    return found


async def changes(
    connection: AsyncConnection,
    game: LoadedGame,
    stretch: Sequence[Snapshot],
    title: str,
    reader: Seat | None = None,
) -> Summary:
    """From the first of these turns until now: a line a seat, and the board with their arrows."""
    packed_states = await history.packed_states(connection, game.id, [turn.number for turn in stretch])
    matches = [*matches_in(game.rules.id, packed_states), game.match]
    then = game.board_for(reader, matches[0])
    now = game.board_for(reader)
    verbs = game.wording.trail_verbs
    kept = dict.fromkeys(trail for match in matches for trail in game.trails_for(reader, match))
    trails = [trail for trail in kept if trail.turn >= then.turns and trail.kind in verbs]
    # An attack that was pressed home in several goes is no defeat.
    won = {replace(trail, kind="repelled") for trail in trails if trail.kind == "conquered"}
    trails = [trail for trail in trails if trail not in won]
    arrows = tuple(trail for trail in trails if trail.turn >= now.turns - _MOST_ARROWED)
    if game.is_foggy:
        return Summary([title, *await _seen(connection, game, stretch, reader)], replace(now, trails=arrows))
    before = game.rules.strength(then)
    after = game.rules.strength(now)
    credits = await credits_of(connection, game)
    lines = []
    for seat in (seat for seat in now.seats if seat not in then.out):
        gain = after[seat] - before[seat]
        change = f" ({'up' if gain > 0 else 'down'} {abs(gain):,})" if gain else ""
        so = "out of the game" if seat in now.out else f"{after[seat]:,} {game.rules.strength_in}{change}"
        done = _what_was_done(game, trails, seat)
        doers = credits.who_since(seat, stretch[0].number if stretch else game.table.logged)
        lines.append(f"{doers} {done}. Now {so}." if done else f"{who(seat)}: {so}.")
    if neutrals := dict.fromkeys(trail.seat for trail in trails if trail.seat not in now.seats):
        lines.append(" ".join(f"{neutral} {_what_was_done(game, trails, neutral)}." for neutral in neutrals))
    return Summary([title, *lines], replace(now, trails=arrows))


async def _seen(
    connection: AsyncConnection, game: LoadedGame, stretch: Sequence[Snapshot], reader: Seat | None
) -> list[str]:
    """Under fog there are no totals to compare, so it is the reader's own report."""
    events = await seen_since(connection, game, stretch[0], reader) if stretch else []
    lines = game.wording.report(events, who)
    earlier = [f"({command('history')} has what came earlier.)"] if lines[:-_MOST_LINES] else []
    return [*earlier, *lines[-_MOST_LINES:]] or [NO_NEWS]


def _what_was_done(game: LoadedGame, trails: Sequence[Trail], doer: str) -> str:
    targets: dict[str, dict[str, None]] = {verb: {} for verb in game.wording.trail_verbs.values()}
    for trail in trails:
        if trail.seat == doer:
            targets[game.wording.trail_verbs[trail.kind]][trail.target] = None
    return "; ".join(f"{verb} {listed(places, most=6)}" for verb, places in targets.items() if places)
