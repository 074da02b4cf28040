"""Taking in a fixture's result, from its game or without one."""

from bot.model.competitions import Entry, Fixture, Places, Progress
from bot.model.notices import Result
from bot.model.records import Stakes
from bot.referee.competitions import entering, stating
from bot.referee.competitions.loaded import EditableCompetition
from bot.referee.text.prose import command
from bot.store import games

_AT_ONCE = 25
"""So that a round which ends all at once holds up no other writer."""


async def collect(competition: EditableCompetition) -> bool:
    """Whether there may be more."""
    playing = {
        each.game or 0: each for each in competition.record.fixtures if each.progress is Progress.PLAYING
    }
    ended = await games.over_among(await competition.transaction.connect(), list(playing), _AT_ONCE)
    for game, table in ended.items():
        fixture = playing[game]
        decide(competition, fixture, _places(fixture, table.stakes) if table.stakes else [fixture.entries])
        for entry in fixture.entries:
            _note_attendance(competition, fixture, competition.entries[entry])
    return len(ended) == _AT_ONCE


def _places(fixture: Fixture, stakes: Stakes) -> Places:
    """A team has its best seat's place, and forfeits only if nobody was playing any of its seats."""
    place_of = {seat: place for place, sharing in enumerate(stakes.places) for seat in sharing}
    best = {
        entry: min(place_of[seat] for seat in seats)
        for entry, seats in zip(fixture.entries, fixture.seats, strict=True)
        if not set(seats) <= set(stakes.forfeits)
    }
    return [[entry for entry in best if best[entry] == place] for place in sorted(set(best.values()))]


def decide(competition: EditableCompetition, fixture: Fixture, places: Places) -> None:
    record = competition.record
    if fixture.progress is not Progress.DONE:
        fixture.since = competition.now
        for entry in fixture.entries:
            competition.entries[entry].idle_since = competition.now
    fixture.progress = Progress.DONE
    fixture.places = places
    lines = [stating.result_line(competition, fixture)]
    if record.terms.format == "knockout" and places:
        lines += _who_goes_on(competition, fixture)
    competition.send(Result(competition.id, fixture.id, lines), record.results_to or record.home)
    competition.tell_in_private(competition.people_in(fixture.entries), *lines)


def _who_goes_on(competition: EditableCompetition, fixture: Fixture) -> list[str]:
    record = competition.record
    is_final = fixture.round == record.rounds
    ranked = [entry for sharing in fixture.places for entry in sorted(sharing, key=record.divisions[0].index)]
    through = ranked[: 1 if is_final else fixture.through]
    last_in = next(sharing for sharing in fixture.places if through[-1] in sharing)
    lines = []
    if not set(last_in) <= set(through):
        lines.append(f"The shared place goes to {competition.called(through[-1])}, as the better seed.")
    return lines if is_final else [*lines, f"Through to the next round: {competition.all_called(through)}."]


def _note_attendance(competition: EditableCompetition, fixture: Fixture, entry: Entry) -> None:
    is_placed = any(entry.id in sharing for sharing in fixture.places)
    entry.absences = 0 if is_placed else entry.absences + 1
    if is_placed or entry.status != "entered" or competition.terms.format == "knockout":
        return
    called = competition.called(entry.id)
    if competition.terms.format == "ladder" and entry.games_wanted:
        entry.games_wanted = 0
        way_back = f"{command('tournament enter')} asks for more."
        line = f"After that forfeit I make no more games for {called}. {way_back}"
        competition.announce(line, calling=entry.people)
    elif competition.terms.format != "ladder" and entry.absences >= stating.ABSENCES_ALLOWED:
        entering.retire(competition, entry, "dropped")
        competition.announce(
            f"After {entry.absences} forfeits in a row, {called} is dropped.", calling=entry.people
        )
