"""The scheduler's visit to a competition, which does whatever has come due.

Each step is one transaction that checks the stored state first. So a visit may be cut short at any point, or
made by two processes at once, and nothing is done twice.
"""

from functools import partial
from typing import NamedTuple

from bot.model.competitions import Fixture, Phase
from bot.referee.competitions import barring, instructing, outcomes, phases, planning, starting, summary
from bot.referee.competitions.loaded import EditableCompetition, LoadedCompetition, edit
from bot.referee.competitions.planning import Plan
from bot.referee.referee import Referee
from bot.store import competitions, games


class _Errands(NamedTuple):
    """What can't be done inside a competition's transaction."""

    to_instruct: list[Fixture]
    to_start: list[int]
    wants_plan: bool


async def advance(referee: Referee, number: int) -> None:
    """Nothing is done unless it is due."""
    async with referee.database.writing() as connection:
        if not await competitions.claim(connection, number, referee.clock()):
            return
    async with edit(referee, number) as competition:
        errands = await _step(competition)
        if any(errands):
            competition.wake_at = competition.now + competitions.LEASE
    if not any(errands):
        return
    for fixture in errands.to_instruct:
        await instructing.carry(referee, fixture)
    for fixture_id in errands.to_start:
        await starting.start(referee, competition, fixture_id)
    plan = await _plan(referee, competition) if errands.wants_plan else None
    async with edit(referee, number) as competition:
        for told in errands.to_instruct:
            fixture = competition.record.fixture(told.id)
            fixture.instructed = max(fixture.instructed, len(told.instructions))
        if plan:
            _follow(referee, competition, plan)
        if any(await _step(competition)):
            competition.wake_at = competition.now


async def summary_of(referee: Referee, competition: LoadedCompetition) -> summary.Summary:
    """How it stands, for showing."""
    return await referee.workers.slow.run(None, partial(summary.summarise, competition.record))


async def _step(competition: EditableCompetition) -> _Errands:
    record = competition.record
    now = competition.now
    has_more = await outcomes.collect(competition)
    phases.keep_time(competition)
    barring.lift_old_bars(record, now)
    starting.settle_walkovers(competition)
    next_wave = await starting.open_wave(competition)
    threadless = starting.threadless(competition)
    moments = [record.closes, record.paused_until, next_wave, *threadless.values(), *record.barred.values()]
    moments += [planning.overdue_at(record, entry) for entry, _ in planning.seekers(record, now)]
    is_unfinished = record.phase not in (Phase.OVER, Phase.CANCELLED)
    later = [moment for moment in moments if moment and moment > now and is_unfinished]
    competition.wake_at = now if has_more else min(later, default=None)
    return _Errands(
        [fixture for fixture in record.fixtures if fixture.instructed < len(fixture.instructions)],
        [fixture for fixture, moment in threadless.items() if moment <= now],
        planning.is_due(record, now),
    )


async def _plan(referee: Referee, competition: LoadedCompetition) -> Plan:
    record = competition.record
    rated = []
    if planning.needs_ratings(record):
        rated = await referee.rows_of(await referee.read(games.over_in, record.community))
    rows = [row for row in rated if row.table.game == record.pattern.game]
    job = partial(planning.plan, record, rows, competition.now)
    return await referee.workers.slow.run(("competition", competition.id), job)


def _follow(referee: Referee, competition: EditableCompetition, plan: Plan) -> None:
    """A plan that has been overtaken is dropped, and the next visit makes another."""
    record = competition.record
    if planning.is_due(record, competition.now) and plan.basis == planning.basis_of(record, competition.now):
        phases.follow(competition, plan, referee.seeds() if plan.final is not None else "")
        record.planned = planning.basis_of(record, competition.now)
