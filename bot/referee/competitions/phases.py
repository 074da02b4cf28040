"""A competition's calendar: from sign-up to check-in to play, and from a season's end to the next."""

from bot.model.competitions import Entry, Phase, Progress, Season
from bot.model.notices import Crowned
from bot.referee.competitions import entering, stating
from bot.referee.competitions.loaded import EditableCompetition
from bot.referee.competitions.planning import Plan
from bot.referee.text.prose import command, order_text, when
from engine.core.words import counted

_MOST_NAMED = 20


def keep_time(competition: EditableCompetition) -> None:
    record = competition.record
    if record.paused_until and record.paused_until <= competition.now:
        record.paused_until = None
        competition.announce(f"The pause is over, and “{record.title}” goes on.")
    if record.phase is Phase.SIGN_UP and (record.closes or 0) <= competition.now:
        _open_check_in(competition, f"Sign-up for “{record.title}” has closed.")
    if record.phase is Phase.CHECK_IN:
        is_all_here = all(_is_here(competition, entry) for entry in record.with_status("entered"))
        is_early = is_all_here and len(record.with_status("entered")) > 1
        if is_early or (record.closes or 0) <= competition.now:
            _close_check_in(competition)


def _is_here(competition: EditableCompetition, entry: Entry) -> bool:
    has_answered = not competition.terms.check_in or set(entry.people) <= set(entry.checked_in)
    return entering.is_complete(competition, entry) and has_answered


def _open_check_in(competition: EditableCompetition, news: str) -> None:
    record = competition.record
    record.phase = Phase.CHECK_IN
    record.closes = competition.now + (competition.terms.check_in or 0)
    for entry in record.entries:
        entry.checked_in = []
    entering.fill_places(competition)
    hopefuls = [entry.id for entry in record.entries if entry.status in ("entered", "waiting")]
    if competition.terms.check_in and hopefuls:
        competition.announce(
            f"{news} Say that you are still here by {when(record.closes)}, "
            f"with {command('tournament check in')}, or you will be left out.",
            calling=competition.people_in(hopefuls),
            asks_check_in=True,
        )


def _close_check_in(competition: EditableCompetition) -> None:
    record = competition.record
    _drop(competition, [entry for entry in record.with_status("entered") if not _is_here(competition, entry)])
    present = [entry for entry in record.with_status("waiting") if _is_here(competition, entry)]
    entering.fill_places(competition, present)
    record.closes = None
    entered = record.with_status("entered")
    if len(entered) < 2:
        record.phase = Phase.OVER if record.seasons else Phase.CANCELLED
        called = [record.organiser, *competition.people_in(entry.id for entry in entered)]
        competition.announce(f"With fewer than two entrants, “{record.title}” can't go on.", calling=called)
        return
    record.phase = Phase.RUNNING
    record.season = len(record.seasons) + 1
    record.divisions = []


def _drop(competition: EditableCompetition, entries: list[Entry]) -> None:
    for entry in entries:
        entry.status = "dropped"
    if ids := [entry.id for entry in entries]:
        whom = competition.all_called(ids) if len(ids) <= _MOST_NAMED else counted(len(ids), "entrant")
        why = "not checking in" if competition.terms.team_size == 1 else "lack of a whole team, checked in"
        line = f"Left out of “{competition.record.title}” for {why}: {whom}."
        competition.announce(line)
        competition.tell_in_private(competition.people_in(ids), line)


def follow(competition: EditableCompetition, plan: Plan, next_seed: str) -> None:
    record = competition.record
    if plan.divisions:
        _make_draw(competition, plan)
    for fixture in plan.fixtures:
        fixture.id = len(record.fixtures) + 1
        fixture.season = record.season
        fixture.since = competition.now
        record.fixtures.append(fixture)
    if competition.terms.format == "swiss" and plan.fixtures:
        tables = counted(sum(fixture.is_open for fixture in plan.fixtures), "table")
        competition.announce(
            f"“{record.title}”: round {plan.fixtures[0].round} of {record.rounds} has {tables}."
        )
    for fixture in plan.fixtures:
        if fixture.progress is Progress.DONE and fixture.entries:
            gain = "a bye" if competition.terms.format == "swiss" else "a walkover"
            whom = competition.all_called(fixture.entries)
            line = f"“{record.title}”, round {fixture.round}: {gain} for {whom}."
            competition.announce(line, calling=competition.people_in(fixture.entries))
    if plan.final is not None:
        _end_season(competition, plan.final, plan.champion, plan.tie_break, next_seed)


def _make_draw(competition: EditableCompetition, plan: Plan) -> None:
    record = competition.record
    record.divisions = plan.divisions
    record.bracket = plan.bracket
    record.rounds = plan.rounds
    is_league = competition.terms.format == "league"
    seeded = [(entry, level) for level, division in enumerate(plan.divisions, 1) for entry in division]
    for seed, (number, level) in enumerate(seeded, 1):
        entry = competition.entries[number]
        if is_league and entry.division not in (0, level):
            way = "promoted" if level < entry.division else "relegated"
            competition.announce(
                f"{competition.called(number)} is {way} to division {level}.", calling=entry.people
            )
        entry.seed = seed
        entry.division = level if is_league else 0
    what = f"season {record.season} of “{record.title}”" if is_league else f"“{record.title}”"
    field = counted(len(seeded), "player" if competition.terms.team_size == 1 else "team")
    field += f" in {counted(len(plan.divisions), 'division')}" if is_league else ""
    line = f"The draw for {what} is made, with {field}. I will call you to each game as it begins."
    competition.announce(line)
    competition.tell_in_private(competition.people_in(entry for entry, _ in seeded), line)


def _end_season(
    competition: EditableCompetition,
    final: list[list[int]],
    champion: int | None,
    tie_break: str | None,
    next_seed: str,
) -> None:
    record = competition.record
    is_league = competition.terms.format == "league"
    winners = competition.people_in([champion] if champion else [])
    record.seasons.append(
        Season(
            number=record.season, ended=competition.now, champions=winners, divisions=final, seed=record.seed
        )
    )
    what = f"season {record.season} of “{record.title}”" if is_league else f"“{record.title}”"
    lines = [
        f"🏆 The champion of {what} is {competition.called(champion)}!"
        if champion
        else f"Nobody was left playing, so {what} ends with no champion.",
        *([f"The top was level on points, and the tie-break was {tie_break}."] if tie_break else []),
        f"The seed of its draws was {order_text(record.seed)}.",
    ]
    competition.announce(*lines, calling=winners)
    followers = competition.people_in(entry.id for entry in record.with_status("entered"))
    followers += [] if record.organiser in followers else [record.organiser]
    competition.tell_in_private([person for person in followers if person not in winners], *lines)
    if competition.terms.winner_role and winners != record.crowned:
        former = [person for person in record.crowned if person not in winners]
        competition.send(Crowned(competition.id, winners, former), record.home, lane="role")
    record.crowned = winners
    record.phase = Phase.OVER
    # A league in which no game can be played would otherwise renew itself without end.
    if is_league and any(fixture.game for fixture in record.this_season):
        record.seed = next_seed
        _open_check_in(competition, f"Season {record.season + 1} is next. {stating.seed_line(record)}")
