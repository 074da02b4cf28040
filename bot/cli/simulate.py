"""`brink simulate`: whole games between computer players, and a count of what happened."""

import json
import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

import typer

from bot.cli import board_files, board_finding
from bot.cli.board_files import BoardOption
from bot.cli.files import FIRST_GAME, GameOption, JsonFlag, fail, ruleset_named, write_file
from bot.referee.game import table_options
from bot.referee.history import game_record
from engine import Match, Refusal
from engine.core.fog import unfogged
from engine.core.options import read_options
from engine.core.phrasing import spell
from engine.core.ruleset import Ruleset
from engine.core.script import Played
from engine.core.simulation import MOST_ORDERS, play_out
from engine.core.teams import team_sizes
from engine.core.words import counted

USUAL_PLAYERS = 4
_HEADINGS = {
    "faults": "Faults in the computer's orders, for which the default was played",
    "endings": "Endings",
    "events": "Events",
}


def simulate(
    game: GameOption = FIRST_GAME,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 10,
    seed: Annotated[str, typer.Option(help="The same seed gives the same games.")] = "1",
    players: Annotated[
        int | None, typer.Option(help=f"Seats in each game: {USUAL_PLAYERS}, or what the game or teams take.")
    ] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="A table option. May be repeated.")
    ] = None,
    board: BoardOption = "",
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the last game's record.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Play games between computer players, and count what happened."""
    rules = ruleset_named(game)
    others, board = board_files.parted(option, board)
    art = None
    try:
        options = table_options.split(others, rules)
        if board := board or options.get(table_options.BOARD, ""):
            options[table_options.BOARD], data, art = board_finding.find(board)
            rules = rules.on(data)
        if players is None:
            usual = sum(team_sizes(read_options(rules.options, options))) or USUAL_PLAYERS
            players = min(rules.players, key=lambda allowed: abs(allowed - usual))
        counts = _play(rules, games, seed, players, options)
    except Refusal as refusal:
        fail(str(refusal))
    if record:
        write_file(record, _record(rules, f"{seed}/{games - 1}", players, options, art))
    typer.echo(json.dumps(counts) if as_json else "\n".join(_in_words(counts)))


def _play(
    rules: Ruleset[Any], games: int, seed: str, players: int, options: dict[str, str]
) -> dict[str, Any]:
    began = time.perf_counter()
    actions = 0
    events: Counter[str] = Counter()
    endings: Counter[str] = Counter()
    faults: Counter[str] = Counter()
    for number in range(games):
        outcome = Match.start(rules, players, f"{seed}/{number}", options)
        events.update(event.name for event in unfogged(outcome.events))
        for played in _play_through(outcome.match, faults):
            outcome = played.outcome
            actions += 1
            events.update(event.name for event in unfogged(outcome.events))
        if ending := outcome.match.ending:
            endings[ending.reason] += 1
    return {
        "games": games,
        "finished": endings.total(),
        "actions": actions,
        "seconds": round(time.perf_counter() - began, 3),
        "events": dict(events.most_common()),
        "endings": dict(endings.most_common()),
        "faults": dict(faults.most_common()),
    }


def _play_through(match: Match, faults: Counter[str]) -> Iterator[Played]:
    """As at a table, the default is played when the computer's order fails. Each such fault is counted."""
    given = 0
    while given < MOST_ORDERS:
        try:
            for played in islice(play_out(match), MOST_ORDERS - given):
                given += 1
                match = played.outcome.match
                yield played
            return
        except Exception as fault:
            faults[f"{type(fault).__name__}: {fault}"] += 1
        given += 1
        played = next(play_out(match, Match.default))
        match = played.outcome.match
        yield played


def _record(
    rules: Ruleset[Any], seed: str, players: int, options: dict[str, str], art: bytes | None
) -> bytes:
    """Plays the game again, which the same seed makes the same game."""
    match, events, draws, *_ = Match.start(rules, players, seed, options)
    moves = [game_record.move_of(0, None, "start", [*unfogged(events)], draws)]
    turns = [match.unfogged().view()]
    for line, before, (match, events, draws, *_) in _play_through(match, Counter()):  # noqa: B020
        told = [*unfogged(events)]
        moves.append(game_record.move_of(before.state.round, line.seat, spell(line.order), told, draws))
        if match.state.turns > before.state.turns or match.ending:
            turns.append(match.unfogged().view())
    over = match.ending is not None
    title = f"Simulation {seed}"
    return game_record.dump(
        rules.id,
        seed,
        moves,
        turns,
        match,
        over=over,
        title=title,
        players={},
        options=options,
        marks=["computer"],
        board=match.rules.board_data,
        art=art,
    )


def _in_words(counts: dict[str, Any]) -> list[str]:
    lines = [
        f"{counts['finished']} of {counted(counts['games'], 'game')} finished, "
        f"with {counts['actions']:,} orders in {counts['seconds']:.1f} seconds."
    ]
    for table, heading in _HEADINGS.items():
        rows = [f"{count:>10,}  {name}" for name, count in counts[table].items()]
        lines += ["", heading, *rows] if rows else []
    return lines
