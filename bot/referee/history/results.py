"""What a finished game counts for, person by person. It is settled once, as the game ends."""

from bot.model.records import CHANGES_OF_PLAYER, Placing, Table
from bot.referee.game.loaded import LoadedGame
from engine.core.events import Seat
from engine.core.teams import team_of

_UNRATED_MARKS = {"computer", "position", "demo"}


def is_rated(table: Table) -> bool:
    rewinds = [act for act in table.acts if act.kind == "rewind"]
    # Version 0.1.0 marked a rewind, and kept no act of it.
    is_voided = not all(act.stays_rated for act in rewinds) if rewinds else "rewound" in table.marks
    is_edited = any(act.kind == "edit" and not act.stays_rated for act in table.acts)
    return _UNRATED_MARKS.isdisjoint(table.marks) and not is_voided and not is_edited


def can_be_voided(game: LoadedGame) -> bool:
    """Only while all who began it are playing, or a rewind or a stop would erase someone's result."""
    playing = {chair.person for chair in game.table.chairs if chair.is_person and not chair.is_out}
    return playing.issuperset(starters_of(game.table))


def starters_of(table: Table) -> list[int]:
    return list({seat: person for person, seat in reversed(table.sat.items())}.values())


def settle(game: LoadedGame) -> list[Placing]:
    """Those who began the game are rated, and whoever has left it comes last. A substitute risks nothing."""
    table = game.table
    if not game.has_match:
        return []
    starters = starters_of(table)
    stayers = [chair.person for chair in table.chairs if chair.is_person]
    if "ended" in table.marks and can_be_voided(game):
        return []
    placings = []
    for person, seat in table.sat.items():
        team = team_of(game.match.teams, seat)
        name = team.name if team else ""
        if person in stayers:
            rank = _shared_rank(game, seat) if person in starters else None
            placings.append(Placing(person, rank, won=seat in table.winners, team=name))
        elif person in starters:
            placings.append(Placing(person, _rank_of_leaver(game, person), won=False, team=name))
    # A rating rises as it grows surer, so a tie among those who all forfeited would reward them.
    have_all_forfeited = table.stakes is not None and not stayers
    return (
        placings
        if is_rated(table) and not have_all_forfeited
        else [Placing(each.person, None, each.won) for each in placings]
    )


def _rank_of_leaver(game: LoadedGame, person: int) -> int | None:
    """A vote can neither give the leader a loss, nor spare anyone else their seat's result."""
    table = game.table
    changes = [act for act in table.acts if act.kind in CHANGES_OF_PLAYER and act.holder == person]
    if not changes or changes[-1].kind != "unseating":
        return len(table.chairs) + 2
    return _shared_rank(game, table.sat[person]) if changes[-1].was_behind else None


def of_game(game: LoadedGame) -> list[Placing]:
    """A game that ended under 0.1.0 keeps that version's result: a seat's goes to its last holder."""
    table = game.table
    if table.result is not None:
        return table.result
    if "ended" in table.marks or not game.has_match:
        return []
    return [
        Placing(
            chair.person, _rank(game, chair.seat) if is_rated(table) else None, chair.seat in table.winners
        )
        for chair in table.chairs
        if chair.person is not None
    ]


def _shared_rank(game: LoadedGame, seat: Seat) -> int:
    """Teammates share their best place, fallen or not. Whoever resigned while theirs played on is last."""
    best = min(_rank(game, member) for member in game.match.side(seat))
    has_deserted = seat in game.match.state.resigned and _rank(game, seat) > best
    return len(game.table.chairs) + 2 if has_deserted else best


def _rank(game: LoadedGame, seat: Seat) -> int:
    """Winners, then the others still in, then those who went out, last first."""
    out = game.match.state.out
    if seat in game.table.winners:
        return 0
    return 1 + len(out) - out.index(seat) if seat in out else 1
