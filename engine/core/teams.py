"""Who plays with whom. A game without teams has none, and every seat is then its own only ally."""

from collections.abc import Iterable, Mapping, Sequence
from string import ascii_uppercase
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.core.events import Seat
from engine.core.options import Options, Preset
from engine.core.pact import PactOptions
from engine.core.refusal import Refusal


class Team(Struct, frozen=True):
    name: str
    """`Team A`, `Axis`."""
    seats: tuple[Seat, ...]
    """Those that are out too."""


class TeamOptions(PactOptions, frozen=True, kw_only=True):
    """The options of a game that can be played in teams or without them."""

    teams: Annotated[
        Literal["off", "2v2", "3v3", "2v2v2"],
        Meta(description="Play in teams that win together: 2v2 takes 4 players, 3v3 and 2v2v2 take 6"),
    ] = "off"
    teams_by: Annotated[
        Literal["choice", "lot", "rating"],
        Meta(description="choice: players pick their teams; lot: they are drawn; rating: they are balanced"),
    ] = "choice"


def team_presets(others: Mapping[str, str]) -> list[Preset]:
    """With the game's other options that suit them."""
    return [
        Preset("Doubles", "Two teams of two, who win together. For 4 players.", {**others, "teams": "2v2"}),
        Preset("Triples", "Two teams of three, who win together. For 6 players.", {**others, "teams": "3v3"}),
        Preset(
            "Three pairs",
            "Three teams of two, who win together. For 6 players.",
            {**others, "teams": "2v2v2"},
        ),
    ]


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


def allied(teams: Iterable[Team], seat: Seat | None, other: Seat | None) -> bool:
    """Whether they are the same seat, or teammates."""
    return (seat == other and seat is not None) or any(seat in t.seats and other in t.seats for t in teams)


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


def best_sides(teams: Sequence[Team], scores: Mapping[Seat, Sequence[int]]) -> list[Seat]:
    """The seats whose side has the highest total. A later figure only breaks a tie in the earlier ones."""
    totals = {
        side: [sum(figures) for figures in zip(*(scores[seat] for seat in side), strict=True)]
        for side in sides_among(teams, list(scores))
    }
    return [seat for side, total in totals.items() if total == max(totals.values()) for seat in side]


def holder_of(teams: Sequence[Team], owners: Sequence[Seat | None]) -> Seat | None:
    """Who holds a region whose territories have these owners.

    If a team shares it, that is the member with the most of it, and of equals the one with the first.
    """
    if len(set(owners)) == 1:
        return owners[0]
    is_shared = teams and owners and all(allied(teams, owners[0], owner) for owner in owners)
    return max(owners, key=owners.count) if is_shared else None
