"""From a fixture to its game: in waves, each in its thread, through the referee's one way of making games."""

import logging
from collections import Counter
from collections.abc import Mapping
from copy import deepcopy

from bot.model.competitions import Fixture, Instruction, Phase, Progress
from bot.model.notices import ThreadWanted
from bot.model.records import DAY, MINUTE, Address, Chair, Stakes
from bot.referee.competitions import announcing, outcomes, stating, summary
from bot.referee.competitions.loaded import EditableCompetition, LoadedCompetition, edit
from bot.referee.game import how_to_play, table_options
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller
from bot.referee.lobby import seating
from bot.referee.lobby.tables import LONGEST_TITLE
from bot.referee.referee import MOST_LIVE_GAMES, NoRoom, Referee
from bot.referee.text.prose import clean, refusal_text, when
from bot.store import competitions, games
from engine import Refusal
from engine.core.teams import team_names

log = logging.getLogger(__name__)

WAVE = 40
BETWEEN_WAVES = 5 * MINUTE
"""Discord lets a server open about 50 threads in this time."""
MOST_GAMES = MOST_LIVE_GAMES - 100
"""The rest of a server's active threads are left for its other games and its talk."""
THREAD_PATIENCE = 2 * DAY
"""Then a game starts without one, and is played in private messages."""


class _Overtaken(Exception):
    """The fixture no longer wants a game."""


def startable(competition: LoadedCompetition) -> list[Fixture]:
    """Those whose players are free, earlier rounds first."""
    record = competition.record
    if record.phase is not Phase.RUNNING or record.paused_until:
        return []
    waiting = [fixture for fixture in record.fixtures if fixture.progress is Progress.WAITING]
    if competition.terms.format not in ("round robin", "league"):
        return waiting
    under_way = [each for each in record.fixtures if each.progress in (Progress.OPENING, Progress.PLAYING)]
    busy = Counter(entry for fixture in under_way for entry in fixture.entries)
    free = []
    for fixture in waiting:
        if all(busy[entry] < competition.terms.at_once for entry in _present(competition, fixture)):
            busy.update(fixture.entries)
            free.append(fixture)
    return free


def _present(competition: LoadedCompetition, fixture: Fixture) -> list[int]:
    return [entry for entry in fixture.entries if competition.entries[entry].status == "entered"]


def settle_walkovers(competition: EditableCompetition) -> None:
    for fixture in competition.record.fixtures:
        if fixture.progress in (Progress.WAITING, Progress.OPENING):
            present = _present(competition, fixture)
            if len(present) <= fixture.through:
                outcomes.decide(competition, fixture, [present] if present else [])


async def open_wave(competition: EditableCompetition) -> float | None:
    """Returns when to try again, if any fixture has been held back."""
    record = competition.record
    if not (ready := startable(competition)):
        return None
    if record.wave_ends <= competition.now or record.home is None:
        record.wave_ends = competition.now + BETWEEN_WAVES
        record.wave_left = WAVE
    opening = sum(fixture.progress is Progress.OPENING for fixture in record.fixtures)
    live = await games.count_live(await competition.transaction.connect(), record.community)
    room = max(0, min(record.wave_left, WAVE - opening, MOST_GAMES - live - opening))
    for fixture in ready[:room]:
        record.wave_left -= 1
        fixture.progress = Progress.OPENING
        fixture.since = competition.now
        wanted = ThreadWanted(competition.id, fixture.id, title_of(competition, fixture))
        competition.send(wanted, record.home, lane="threads")
    return record.wave_ends if len(ready) > room else None


def threadless(competition: LoadedCompetition) -> dict[int, float]:
    """When each fixture that is opening is to start without a thread."""
    record = competition.record
    patience = THREAD_PATIENCE if record.home else 0
    return {each.id: each.since + patience for each in record.fixtures if each.progress is Progress.OPENING}


def title_of(competition: LoadedCompetition, fixture: Fixture) -> str:
    where = stating.label(competition.record, fixture)
    return f"{clean(competition.record.title, LONGEST_TITLE - len(where) - 2)}: {where}"


async def start(
    referee: Referee,
    competition: LoadedCompetition,
    number: int,
    home: Address | None = None,
    door_notes: Mapping[str, str] = {},
) -> None:
    """Make a fixture's game, unless it has one. The game and the fixture's note of it are one transaction."""
    table = deepcopy(competition.record.pattern)
    table.title = title_of(competition, competition.record.fixture(number))
    table.home = home
    table.door_notes = dict(door_notes)
    try:
        async with referee.create(table, locking=competitions.locked(competition.id)) as game:
            locked = EditableCompetition(game.transaction, game.transaction.found[0], referee)
            _begin(locked, locked.record.fixture(number), game)
            locked.save(referee.linger)
    except _Overtaken:
        return
    except NoRoom:
        raise
    except Refusal as refusal:
        log.warning("Competition %s: fixture %s can't be played: %s", competition.id, number, refusal.reason)
        await _give_up(referee, competition.id, number, refusal)
    referee.stir_competitions()


def _begin(competition: EditableCompetition, fixture: Fixture, game: EditableGame) -> None:
    record = competition.record
    present = _present(competition, fixture)
    if fixture.progress is not Progress.OPENING or len(present) <= fixture.through:
        raise _Overtaken
    chairs = _seat(competition, present, game)
    seating.start(game, Caller(game.people[game.table.host]))
    ends_by = game.now + record.terms.time_limit
    game.table.stakes = Stakes(
        competition=competition.id,
        title=record.title,
        ends_by=ends_by,
        on_a_draw=stating.on_a_draw(record, fixture),
    )
    fixture.progress = Progress.PLAYING
    fixture.since = game.now
    fixture.game = game.id
    fixture.seats = [[chair.seat for chair in chairs.get(entry, [])] for entry in fixture.entries]
    if record.paused_until:
        fixture.instructions.append(
            Instruction(kind="pause", by=record.organiser, seconds=record.paused_until)
        )
    players = sorted(competition.people_in(present))
    for chair in game.table.chairs:
        for step in how_to_play.at(game.table) if chair.person and game.direct_address(chair.person) else ():
            game.note(chair, step)
    game.call(
        players,
        f"Your game in “{record.title}” has begun: {stating.label(record, fixture)}. "
        f"It stops after round {game.table.pace.rounds}, or on {when(ends_by)} at the latest.",
    )


def _seat(competition: LoadedCompetition, entries: list[int], game: EditableGame) -> dict[int, list[Chair]]:
    """Each entry's chairs. Computers make up a table that is too small for the game."""
    table = game.table
    size = competition.terms.team_size
    teams = team_names(table_options.chosen(table))
    sides = announcing.sides_for_teams(table, size) if size > 1 and not teams else []
    stand_ins = summary.size_of(competition.record).stand_ins(len(entries))
    line_up: list[list[int | None]] = [[*competition.entries[entry].people] for entry in entries]
    line_up += [[None] * size] * stand_ins
    chairs = [
        [
            Chair(person=person, team=teams[at] if teams else "", side=sides[at] if sides else "")
            for person in people
        ]
        for at, people in enumerate(line_up)
    ]
    table.chairs = [chair for own in chairs for chair in own]
    for person in competition.people_in(entries):
        game.admit(competition.people[person])
    return dict(zip(entries, chairs, strict=False))


async def _give_up(referee: Referee, competition_id: int, number: int, refusal: Refusal) -> None:
    """A table that can't be played, as when its board is damaged, must not hold up the rest."""
    async with edit(referee, competition_id) as competition:
        fixture = competition.record.fixture(number)
        if fixture.progress is Progress.OPENING:
            where = stating.label(competition.record, fixture)
            line = f"I can't start {where}, so it counts as a draw. {refusal_text(refusal)}"
            competition.announce(line, calling=[competition.record.organiser])
            outcomes.decide(competition, fixture, [_present(competition, fixture)])
