"""Who plays with whom: as the players chose, by lot, or balanced by rating."""

import asyncio
from collections.abc import Mapping, Sequence
from itertools import permutations

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.records import Chair, Stage, Table
from bot.referee.game import table_options
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.history import standings
from bot.referee.text.prose import Declined, command
from bot.store import games
from engine.core.dice import result_of
from engine.core.events import Seat
from engine.core.teams import TeamOptions, team_names, team_sizes
from engine.core.words import listed

ANY = "Any"
_LOTS = 2**32


def _method(table: Table) -> str | None:
    """None without teams, and for a position file, whose seats have their teams already."""
    options = table_options.chosen(table)
    if not isinstance(options, TeamOptions) or options.teams == "off" or table.position is not None:
        return None
    return "lot" if table.pace.anonymous else options.teams_by


def offered(game: LoadedGame) -> list[str]:
    is_open = game.table.stage is Stage.LOBBY and _method(game.table) == "choice"
    return team_names(table_options.chosen(game.table)) if is_open else []


def members(game: LoadedGame, team: str) -> list[Chair]:
    """Those who asked for it, as far as it has room for them."""
    room = max(team_sizes(table_options.chosen(game.table)), default=0)
    return [chair for chair in game.table.chairs if chair.team == team and team in offered(game)][:room]


def with_room(game: LoadedGame) -> list[str]:
    room = max(team_sizes(table_options.chosen(game.table)), default=0)
    return [team for team in offered(game) if len(members(game, team)) < room]


def named(game: LoadedGame, text: str) -> str:
    game.require_stage(Stage.LOBBY)
    if not (teams := offered(game)):
        raise Declined(_why_no_choice(game))
    for team in (*teams, ANY):
        if text.strip().casefold() in (team.casefold(), team.casefold().removeprefix("team ")):
            return team
    raise Declined(f"Choose {listed([*teams, ANY.lower()], 'or')}.")


def _why_no_choice(game: LoadedGame) -> str:
    if method := _method(game.table):
        how = "drawn by lot" if method == "lot" else "balanced by rating"
        return f"At this table the teams are {how} at the start."
    if game.table.position is None and isinstance(table_options.chosen(game.table), TeamOptions):
        return f"This game has no teams. Its host can turn them on with {command('options teams=2v2')}."
    return f"Here your seat settles whom you play with. Choose it with {command('play as NAME')}."


def choose(game: EditableGame, caller: Caller, text: str) -> str:
    team = named(game, text)
    if (chair := game.chair_of(caller.person)) is None:
        raise Declined(f"Take a seat first, with {command('join')}.")
    if team == ANY:
        chair.team = ""
        return "You will be drawn into whichever team has room."
    if team not in (chair.team, *with_room(game)):
        full = listed(map(game.name_of, members(game, team)))
        raise Declined(f"{team} is full, with {full}. There is room in {listed(with_room(game))}.")
    chair.team = team
    others = [game.name_of(other) for other in members(game, team) if other is not chair]
    return f"You are in {team}, with {listed(others)}." if others else f"You are in {team}."


def how_to_choose(game: LoadedGame) -> list[str]:
    free = with_room(game)
    return [f"Choose your team with {command('team join NAME')}. Room in: {listed(free)}."] if free else []


def lacks_ratings(table: Table) -> bool:
    """Whether it is a lobby that is balanced by them, with a person whose own hasn't been looked up."""
    is_unrated = any(chair.rating is None and chair.person is not None for chair in table.chairs)
    return table.stage is Stage.LOBBY and is_unrated and _method(table) == "rating"


async def ratings_at(connection: AsyncConnection, table: Table) -> dict[int, int]:
    """By person. It reads every finished game of the community, so keep it out of transactions."""
    rows = await games.finished(connection, table.community, table.game)
    return {each.person.id: each.rating for each in await asyncio.to_thread(standings.standings, rows)}


def rate(table: Table, ratings: Mapping[int, int]) -> None:
    for chair in table.chairs:
        chair.rating = ratings.get(chair.person or 0, standings.START)


def in_teams(game: EditableGame, seats: Sequence[Seat], usual: Sequence[Seat]) -> Sequence[Seat]:
    """The chairs' `seats` in an order that deals each to its team. Without teams, that is the `usual` one."""
    table = game.table
    if (method := _method(table)) is None:
        return usual
    teams = team_names(table_options.chosen(table))
    wishes = {team: members(game, team) for team in teams}
    dealt = dict(zip(seats, table.chairs, strict=True))

    def granted(order: Sequence[Seat]) -> int:
        asked = (wishes[teams[at % len(teams)]] for at in range(len(order)))
        return sum(
            dealt[seat] is chair for seat, chairs in zip(order, asked, strict=True) for chair in chairs
        )

    def gap(order: Sequence[Seat]) -> int:
        totals = [
            sum(dealt[seat].rating or standings.START for seat in order[at :: len(teams)])
            for at in range(len(teams))
        ]
        return max(totals) - min(totals)

    # Of equally good orders the first is taken, and the lots say which that is.
    drawn = sorted(seats, key=lambda seat: result_of(f"{table.seed}/teams", seats.index(seat), _LOTS))
    return min(permutations(drawn), key=gap) if method == "rating" else max(permutations(drawn), key=granted)
