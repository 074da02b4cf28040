"""What an organiser can do. All of it is announced and kept on the record, and none of it to their own games.

Each takes a competition from `loaded.edit`, and returns what to answer.
"""

from collections.abc import Iterable
from typing import Any

from bot.model.competitions import (
    Competition,
    Entry,
    Fixture,
    Instruction,
    Phase,
    Places,
    Progress,
    Ruling,
    RulingKind,
)
from bot.model.records import DAY, Person
from bot.referee.competitions import describing, entering, outcomes, stating, summary
from bot.referee.competitions.loaded import EditableCompetition, LoadedCompetition
from bot.referee.formats import knockout
from bot.referee.game.loaded import Caller
from bot.referee.text.prose import Declined, clean, command
from engine.core.words import counted

USUAL_PAUSE = 7 * DAY
_LONGEST_REASON = 300
_STAND_IN = "A referee or server manager who isn't at that table can."


def correct(
    competition: EditableCompetition, caller: Caller, fixture: Fixture, places: Places, reason: str = ""
) -> str:
    """Give a fixture its result, whether or not it has one. Those left out of `places` share the last."""
    record = competition.record
    _require_organiser(competition, caller)
    _require_impartial(competition, caller, [fixture])
    if record.phase is Phase.CANCELLED:
        competition.require_unfinished()
    if fixture.season != record.season or fixture.progress is Progress.VOID:
        raise Declined("That game belongs to an earlier season, or was set aside, so its result stands.")
    listed = [entry for sharing in places for entry in sharing]
    if not listed or len(set(listed)) < len(listed) or not set(listed) <= set(fixture.entries):
        players = competition.all_called(describing.players_at(fixture))
        raise Declined(f"Name each once, best first. They are {players}.")
    placed = {entry for sharing in fixture.places for entry in sharing} or set(fixture.entries)
    rest = [entry for entry in fixture.entries if entry not in listed and entry in placed]
    places = [sharing for sharing in (*places, rest) if sharing]
    if list(map(set, places)) == list(map(set, fixture.places)):
        raise Declined("That is the result already.")
    line = _enter(
        competition,
        caller,
        "correct",
        reason,
        competition.people_in(fixture.entries),
        fixture=fixture.id,
        before=fixture.places,
        after=places,
    )
    fixture.is_corrected = True
    if fixture.game:
        seats = dict(zip(fixture.entries, fixture.seats, strict=True))
        by_seat = [[seat for entry in sharing for seat in seats[entry]] for sharing in places]
        competition.instruct([fixture], Instruction(kind="stop", by=caller.person.id, places=by_seat))
        competition.instruct([fixture], Instruction(kind="decide", places=by_seat))
    outcomes.decide(competition, fixture, places)
    _set_aside_what_followed(competition, caller)
    if record.seasons and record.seasons[-1].number == record.season:
        reopened = record.seasons.pop()
        competition.announce("So the title is open again.", calling=reopened.champions)
        record.seed = reopened.seed
        record.phase = Phase.RUNNING
        record.closes = competition.now if competition.terms.format == "ladder" else None
    return line


def upsets(before: Competition, after: Competition, fixture: int) -> list[str]:
    """What a correction does besides changing one result, as clauses."""
    clauses = []
    if before.fixture(fixture).progress is Progress.PLAYING:
        clauses.append(f"stops game {before.fixture(fixture).game} now")
    if set_aside := len(before.this_season) - len(after.this_season):
        clauses.append(f"sets aside {counted(set_aside, 'later table')}, to be made again")
    if len(after.seasons) < len(before.seasons):
        clauses.append("has the title decided afresh")
    return clauses


def _set_aside_what_followed(competition: EditableCompetition, caller: Caller) -> None:
    """In a knockout, each later table that would now have other players is made again."""
    record = competition.record
    if (bracket := summary.bracket_of(record)) is None:
        return
    played = summary.played_in(record)
    gone = summary.gone_from(record)
    for fixture in sorted(record.this_season, key=lambda each: each.slot):
        slots = bracket.tables[fixture.slot].slots
        is_fed = all(slot.table in played for slot in slots if isinstance(slot, knockout.Qualifier))
        holders = {knockout.holder(bracket, played, slot) for slot in slots} - {None}
        if not is_fed or holders - gone != set(fixture.entries) - gone:
            _require_impartial(competition, caller, [fixture])
            del played[fixture.slot]
            _set_aside(competition, fixture)
            line = f"So {stating.label(record, fixture)} no longer counts, and will be made again."
            competition.announce(line, calling=competition.people_in(fixture.entries))


def _set_aside(competition: EditableCompetition, fixture: Fixture) -> None:
    competition.instruct([fixture], Instruction(kind="release"))
    fixture.progress = Progress.VOID


def replace(
    competition: EditableCompetition,
    caller: Caller,
    player: Person,
    successor: Person | None,
    reason: str = "",
) -> str:
    """With someone on the waiting list, who has thereby agreed to play. By default it is the first."""
    entry = _entry_to_rule_on(competition, caller, competition.entry_of(player.id))
    reserves = [person for each in competition.record.with_status("waiting") for person in each.people]
    coming = successor.id if successor else next(iter(reserves), None)
    if coming is None or coming not in reserves:
        who_is = f"{successor.name} isn't" if successor else "nobody is"
        raise Declined(
            f"A substitute comes from the waiting list, and {who_is} on it. "
            f"{command('tournament enter')} puts a newcomer there."
        )
    if entry.status != "entered":
        raise Declined(f"{player.name} is on the waiting list, so has no place to give up.")
    if coming == caller.person.id:
        raise Declined(f"You can't give yourself a player's place. {_STAND_IN}")
    if any(coming in each.former for each in competition.record.entries if each is not entry):
        raise Declined("They have already played for another entry here.")
    reserve = competition.entry_of(coming)
    assert reserve is not None
    if entering.has_begun(competition, reserve):
        raise Declined("They have results of their own here, so can't take over another's.")
    entering.leave(competition, reserve, coming)
    entry.people[entry.people.index(player.id)] = coming
    entry.former.append(player.id)
    entry.checked_in.append(coming)
    entry.absences = 0
    change = Instruction(kind="replace", by=caller.person.id, person=player.id, successor=coming)
    competition.instruct(competition.open_fixtures(entry.id), change)
    calling = [player.id, *entry.people]
    return _enter(competition, caller, "replace", reason, calling, person=player.id, successor=coming)


def disqualify(competition: EditableCompetition, caller: Caller, entry: Entry, reason: str = "") -> str:
    _entry_to_rule_on(competition, caller, entry)
    entering.retire(competition, entry, "disqualified", by=caller.person.id)
    line = _enter(competition, caller, "disqualify", reason, entry.people, entry=entry.id)
    entering.fill_places(competition)
    return line


def extend(
    competition: EditableCompetition,
    caller: Caller,
    length: float,
    fixture: Fixture | None = None,
    reason: str = "",
) -> str:
    """More time for one game. With none: for the sign-up or the check-in if that is open, or else for all."""
    record = competition.record
    _require_organiser(competition, caller)
    competition.require_unfinished()
    if fixture is None and record.phase is not Phase.RUNNING:
        record.closes = (record.closes or competition.now) + length
        return _enter(competition, caller, "postpone", reason, length=length)
    playing = [
        each for each in ([fixture] if fixture else record.fixtures) if each.progress is Progress.PLAYING
    ]
    if not playing:
        raise Declined("That game isn't under way." if fixture else "No game is under way.")
    if fixture or len(playing) == 1:
        _require_impartial(competition, caller, playing)
    others = [each for each in playing if not _plays_in(competition, caller, each)]
    competition.instruct(others, Instruction(kind="extend", by=caller.person.id, seconds=length))
    is_partial = len(others) < len(playing)
    number = fixture.id if fixture else None
    return _enter(competition, caller, "extend", reason, fixture=number, length=length, spares_own=is_partial)


def pause(competition: EditableCompetition, caller: Caller, length: float | None, reason: str = "") -> str:
    """Every game and every clock alike. It always ends by itself."""
    record = competition.record
    _require_organiser(competition, caller)
    competition.require_unfinished()
    if record.phase is not Phase.RUNNING:
        raise Declined(f"No game is being played yet. {command('tournament extend')} puts the start back.")
    length = length or USUAL_PAUSE
    record.paused_until = competition.now + length
    competition.instruct(
        _playing(competition), Instruction(kind="pause", by=caller.person.id, seconds=record.paused_until)
    )
    return _enter(competition, caller, "pause", reason, length=length)


def resume(competition: EditableCompetition, caller: Caller) -> str:
    _require_organiser(competition, caller)
    if competition.record.paused_until is None:
        raise Declined(f"“{competition.record.title}” isn't paused.")
    competition.record.paused_until = None
    competition.instruct(_playing(competition), Instruction(kind="resume", by=caller.person.id))
    return _enter(competition, caller, "resume", "")


def cancel(competition: EditableCompetition, caller: Caller, reason: str = "") -> str:
    """Games under way go on as ordinary ones, so that this voids nobody's loss. Past seasons stand."""
    record = competition.record
    _require_organiser(competition, caller)
    competition.require_unfinished()
    goes_on = " Games under way go on as ordinary games." if _playing(competition) else ""
    for fixture in record.fixtures:
        if fixture.is_open:
            _set_aside(competition, fixture)
    record.phase = Phase.CANCELLED
    record.paused_until = None
    entrants = competition.people_in(
        each.id for each in record.entries if each.status in ("entered", "waiting")
    )
    return _enter(competition, caller, "cancel", reason, entrants) + goes_on


def _playing(competition: LoadedCompetition) -> list[Fixture]:
    return [fixture for fixture in competition.record.fixtures if fixture.progress is Progress.PLAYING]


def _enter(
    competition: EditableCompetition,
    caller: Caller,
    kind: RulingKind,
    reason: str,
    calling: Iterable[int] = (),
    **details: Any,
) -> str:
    competition.admit(caller.person)
    reason = clean(reason, _LONGEST_REASON)
    ruling = Ruling(kind=kind, by=caller.person.id, at=competition.now, reason=reason, **details)
    competition.record.rulings.append(ruling)
    line = f"“{competition.record.title}”: {stating.ruling_line(competition, ruling)}"
    competition.announce(line, calling=list(calling))
    return line


def _require_organiser(competition: LoadedCompetition, caller: Caller) -> None:
    if not competition.is_organiser(caller):
        organiser = competition.people[competition.record.organiser].name
        raise Declined(f"Only its organiser, {organiser}, or a referee can do that.")


def _plays_in(competition: LoadedCompetition, caller: Caller, fixture: Fixture) -> bool:
    entries = (competition.entries[entry] for entry in fixture.entries)
    return any(caller.person.id in (*entry.people, *entry.former) for entry in entries)


def _require_impartial(competition: LoadedCompetition, caller: Caller, fixtures: Iterable[Fixture]) -> None:
    if any(_plays_in(competition, caller, fixture) for fixture in fixtures):
        raise Declined(f"That bears on a game of your own, so you can't rule on it. {_STAND_IN}")


def _entry_to_rule_on(competition: LoadedCompetition, caller: Caller, entry: Entry | None) -> Entry:
    _require_organiser(competition, caller)
    competition.require_unfinished()
    if entry is None or entry.status not in ("entered", "waiting"):
        raise Declined(f"They aren't in “{competition.record.title}”.")
    if caller.person.id in entry.people:
        raise Declined(f"You can't rule on your own entry. {command('tournament withdraw')} takes you out.")
    _require_impartial(competition, caller, competition.open_fixtures(entry.id))
    return entry
