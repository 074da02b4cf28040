"""Who plays with whom. A game without teams has none, and every seat is then its own only ally."""

from collections.abc import Iterable, Sequence
from string import ascii_uppercase
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.core.events import Seat
from engine.core.options import Options
from engine.core.refusal import Refusal


class Team(Struct, frozen=True):
    name: str
    """`Team A`, `Axis`."""
    seats: tuple[Seat, ...]
    """Those that are out too."""


class TeamOptions(Options, frozen=True, kw_only=True):
    """The options of a game that can be played in teams or without them."""

    teams: Annotated[
        Literal["off", "2v2", "3v3", "2v2v2"],
        Meta(description="Play in teams that win together: 2v2 takes 4 players, 3v3 and 2v2v2 take 6"),
    ] = "off"


def team_sizes(options: Options) -> list[int]:
    """Empty unless the options ask for teams."""
    if not isinstance(options, TeamOptions) or options.teams == "off":
        return []
    return [int(size) for size in options.teams.split("v")]


def team_names(options: Options) -> list[str]:
    return [f"Team {letter}" for letter in ascii_uppercase[: len(team_sizes(options))]]


def require_players(options: Options, players: int) -> None:
    sizes = team_sizes(options)
    if sizes and sum(sizes) != players:
        formation = "v".join(map(str, sizes))
        raise Refusal(f"teams={formation} takes {sum(sizes)} players, not {players}.", hinges_on=["teams"])


def deal_teams(seats: Sequence[Seat], options: Options) -> list[Team]:
    """The seats go to the teams by turns, as cards are dealt."""
    require_players(options, len(seats))
    names = team_names(options)
    return [Team(name, tuple(seats[first :: len(names)])) for first, name in enumerate(names)]


def team_of(teams: Iterable[Team], seat: Seat | None) -> Team | None:
    return next((team for team in teams if seat in team.seats), None)


def side_of(teams: Iterable[Team], seat: Seat | None) -> tuple[Seat, ...]:
    """The seat and its teammates. A spectator has no side."""
    if seat is None:
        return ()
    team = team_of(teams, seat)
    return team.seats if team else (seat,)


def teammates(teams: Iterable[Team], seat: Seat | None) -> tuple[Seat, ...]:
    return tuple(other for other in side_of(teams, seat) if other != seat)


def with_teammates(teams: Sequence[Team], seats: Iterable[Seat]) -> list[Seat]:
    return list(dict.fromkeys(member for seat in seats for member in side_of(teams, seat)))


def sides_among(teams: Sequence[Team], seats: Sequence[Seat]) -> list[tuple[Seat, ...]]:
    """These seats, with teammates together."""
    sides = dict.fromkeys(side_of(teams, seat) for seat in seats)
    return [tuple(seat for seat in seats if seat in side) for side in sides]


def alternating(teams: Sequence[Team], seats: Sequence[Seat]) -> list[Seat]:
    """An order of play in which teams take turns. Otherwise it keeps the order of `seats`."""
    sides = sides_among(teams, seats)
    return [side[rank] for rank in range(len(seats)) for side in sides if rank < len(side)]
