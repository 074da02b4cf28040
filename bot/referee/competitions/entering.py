"""What entrants do for themselves: entering, checking in and withdrawing."""

from collections.abc import Collection
from typing import NamedTuple

from bot.model.competitions import Entry, Instruction, Phase, Status
from bot.model.records import Person, Stage
from bot.referee.competitions import barring
from bot.referee.competitions.announcing import MOST_AT_ONCE, MOST_ENTRIES
from bot.referee.competitions.loaded import EditableCompetition, LoadedCompetition, edit, load
from bot.referee.history import reliability
from bot.referee.referee import Referee
from bot.referee.text.prose import Declined, clean, command, when
from bot.store import games
from engine.core.words import counted

_LONGEST_NAME = 30


class Wishes(NamedTuple):
    team: str = ""
    """The team to join, or to found. Without one they are put with others who came alone."""
    mates: Collection[int] = ()
    """The only people who may join a team that they found."""
    games: int | None = None
    """How many at once, on a ladder. Entering again changes it, and 0 takes a rest."""


async def enter(
    referee: Referee,
    number: int,
    person: Person,
    wishes: Wishes = Wishes(),  # noqa: B008 (it is immutable)
    *,
    roles: Collection[str] = (),
    key: str | None = None,
) -> str:
    """`roles` are those that the door knows them to have."""
    await _check_conditions(referee, await load(referee, number), person, roles)
    async with edit(referee, number, key) as competition:
        competition.require_unfinished()
        _check_games(competition, wishes.games)
        barring.check(competition.record, person, competition.now)
        competition.admit(person)
        entry = competition.entry_of(person.id)
        if entry and entry.status in ("entered", "waiting"):
            return _enter_again(competition, entry, person, wishes)
        entry = _return(competition, entry) or _place(competition, person, wishes)
        entry.games_wanted = entry.games_wanted if wishes.games is None else wishes.games
        entry.idle_since = competition.now
        if competition.record.phase is Phase.CHECK_IN:
            entry.checked_in.append(person.id)
        return standing_of(competition, entry)


async def check_in(referee: Referee, number: int, person: Person, key: str | None = None) -> str:
    async with edit(referee, number, key) as competition:
        competition.require_unfinished()
        return _check_in(competition, _own_entry(competition, person), person)


async def withdraw(referee: Referee, number: int, person: Person, key: str | None = None) -> str:
    async with edit(referee, number, key) as competition:
        competition.require_unfinished()
        return leave(competition, _own_entry(competition, person), person.id)


def cost_of_withdrawing(competition: LoadedCompetition, person: Person) -> str | None:
    """For a door to ask first. None if they have nothing to lose."""
    entry = competition.entry_of(person.id)
    if entry is None or entry.status != "entered" or not has_begun(competition, entry):
        return None
    whose = "your whole team" if competition.terms.team_size > 1 else "you"
    cost = f"That takes {whose} out of “{competition.record.title}”. A game under way counts as lost."
    rest = f" To finish your games and get no more, set {command('tournament games')} to 0."
    return cost + rest * (competition.terms.format == "ladder")


def has_begun(competition: LoadedCompetition, entry: Entry) -> bool:
    """Whether it is in the draw, so that its name must stay."""
    record = competition.record
    return bool(entry.seed) or any(entry.id in fixture.entries for fixture in record.fixtures)


def is_complete(competition: LoadedCompetition, entry: Entry) -> bool:
    return len(entry.people) == competition.terms.team_size


def standing_of(competition: LoadedCompetition, entry: Entry) -> str:
    """Where an entry that has yet to play stands, and what comes next."""
    record = competition.record
    terms = competition.terms
    lacking = terms.team_size - len(entry.people)
    team = f" {entry.team or 'Your team'} needs {counted(lacking, 'more player')}." if lacking else ""
    if entry.status == "waiting":
        place = record.with_status("waiting").index(entry) + 1
        hope = "if a place comes free"
        if record.phase is Phase.RUNNING and terms.format != "ladder":
            hope = "for the next season" if terms.format == "league" else "if a substitute is needed"
        return (
            f"You are number {place} on the waiting list of “{record.title}”. I will call you {hope}.{team}"
        )
    if terms.format == "ladder":
        wanted = f"for {counted(entry.games_wanted, 'game')} at once" if entry.games_wanted else "and resting"
        return f"You are on “{record.title}”, {wanted}.{team}"
    then = "I will ask you to check in" if terms.check_in else "I will make the draw"
    closing = f" Sign-up closes on {when(record.closes or 0)}, and then {then}."
    return f"You are in “{record.title}”.{team}{closing if record.phase is Phase.SIGN_UP else ''}"


def leave(competition: EditableCompetition, entry: Entry, person: int) -> str:
    """Before the draw it is just that person who goes. After it, their entry does."""
    title = competition.record.title
    if has_begun(competition, entry):
        retire(competition, entry, "withdrawn")
        others = [each for each in entry.people if each != person]
        competition.announce(f"{competition.called(entry.id)} has withdrawn.", calling=others)
    else:
        entry.people.remove(person)
        entry.checked_in = [each for each in entry.checked_in if each != person]
        if not entry.people:
            competition.remove_entry(entry)
    fill_places(competition)
    return f"You have withdrawn from “{title}”."


def retire(competition: EditableCompetition, entry: Entry, status: Status, by: int | None = None) -> None:
    """It loses the games that it is playing, and those to come."""
    entry.status = status
    for person in entry.people:
        removal = Instruction(kind="remove", person=person, by=by or person)
        competition.instruct(competition.open_fixtures(entry.id), removal)


def fill_places(competition: EditableCompetition, among: list[Entry] | None = None) -> None:
    """From the head of the waiting list, or of those `among` it."""
    record = competition.record
    if record.phase is Phase.RUNNING and competition.terms.format != "ladder":
        return
    promoted = (record.with_status("waiting") if among is None else among)[: _room(competition)]
    for entry in promoted:
        entry.status = "entered"
    if ids := [entry.id for entry in promoted]:
        line = f"From the waiting list, there is now a place for {competition.all_called(ids)}."
        competition.announce(line, calling=competition.people_in(ids))


def _room(competition: LoadedCompetition) -> int:
    return max(0, (competition.terms.cap or MOST_ENTRIES) - len(competition.record.with_status("entered")))


def _own_entry(competition: LoadedCompetition, person: Person) -> Entry:
    entry = competition.entry_of(person.id)
    if entry is None or entry.status not in ("entered", "waiting"):
        raise Declined(f"You aren't in “{competition.record.title}”.")
    return entry


def _check_in(competition: EditableCompetition, entry: Entry, person: Person) -> str:
    record = competition.record
    if record.phase is Phase.SIGN_UP and competition.terms.check_in:
        raise Declined(f"The check-in opens on {when(record.closes or 0)}. I will call you then.")
    if record.phase is not Phase.CHECK_IN:
        raise Declined("There is no check-in now, and you needn't do anything.")
    if person.id not in entry.checked_in:
        entry.checked_in.append(person.id)
    waits = " You are still on the waiting list." if entry.status == "waiting" else ""
    return f"You have checked in. The draw is made by {when(record.closes or 0)}.{waits}"


def _enter_again(competition: EditableCompetition, entry: Entry, person: Person, wishes: Wishes) -> str:
    if competition.record.phase is Phase.CHECK_IN:
        return _check_in(competition, entry, person)
    if competition.terms.format != "ladder" and has_begun(competition, entry):
        raise Declined(f"You are in the draw already. {command('tournament show')} says how you stand.")
    if wishes.games is None and entry.games_wanted:
        raise Declined(f"You have already entered. {command('tournament withdraw')} takes you out.")
    entry.games_wanted = 1 if wishes.games is None else wishes.games
    entry.absences = 0
    return standing_of(competition, entry)


def _check_games(competition: LoadedCompetition, wanted: int | None) -> None:
    if wanted is not None and competition.terms.format != "ladder":
        raise Declined("Only on a ladder do you choose how many games to have at once.")
    if wanted is not None and not 0 <= wanted <= MOST_AT_ONCE:
        raise Declined(f"You can have from 0 to {MOST_AT_ONCE} games at once.")


def _newcomers_status(competition: LoadedCompetition) -> Status:
    record = competition.record
    is_open = record.phase is Phase.SIGN_UP or competition.terms.format == "ladder"
    is_open |= record.phase is Phase.CHECK_IN and competition.terms.format == "league"
    return "entered" if is_open and _room(competition) else "waiting"


def _return(competition: EditableCompetition, earlier: Entry | None) -> Entry | None:
    """Leaving a ladder and coming back wipes out no losses."""
    if earlier and earlier.status == "disqualified":
        raise Declined(f"You have been disqualified from “{competition.record.title}”.")
    if earlier is None or not has_begun(competition, earlier) or competition.terms.format == "league":
        return None
    if competition.terms.format != "ladder":
        raise Declined(f"You are out of “{competition.record.title}”, and can't enter it again.")
    if any(competition.entry_of(person) is not earlier for person in earlier.people):
        return None
    earlier.status = _newcomers_status(competition)
    earlier.absences = 0
    earlier.games_wanted = earlier.games_wanted or 1
    return earlier


def _place(competition: EditableCompetition, person: Person, wishes: Wishes) -> Entry:
    record = competition.record
    name = clean(wishes.team, _LONGEST_NAME)
    if competition.terms.team_size == 1 and (name or wishes.mates):
        raise Declined("This competition is for single players, so there is no team to name.")
    if entry := _team_to_join(competition, person, name, founds=bool(wishes.mates)):
        entry.people.append(person.id)
        return entry
    if len(record.with_status("waiting")) >= MOST_ENTRIES:
        raise Declined("The waiting list is full.")
    record.serial += 1
    status = _newcomers_status(competition)
    entry = Entry(id=record.serial, people=[person.id], team=name, invited=list(wishes.mates), status=status)
    competition.add_entry(entry)
    return entry


def _team_to_join(competition: LoadedCompetition, person: Person, name: str, *, founds: bool) -> Entry | None:
    live = [entry for entry in competition.record.entries if entry.status in ("entered", "waiting")]
    with_room = [entry for entry in live if not is_complete(competition, entry)]
    if not name:
        inviting = [entry for entry in with_room if person.id in entry.invited]
        pooled = [entry for entry in with_room if not (entry.team or entry.invited or founds)]
        return next(iter(inviting + pooled), None)
    entry = next((entry for entry in live if entry.team.casefold() == name.casefold()), None)
    if entry and entry not in with_room:
        raise Declined(f"{entry.team} is full. Give another name to found a team of your own.")
    if entry and entry.invited and person.id not in entry.invited:
        raise Declined(f"{entry.team} is keeping its places for players whom it has named.")
    return entry


async def _check_conditions(
    referee: Referee, competition: LoadedCompetition, person: Person, roles: Collection[str]
) -> None:
    terms = competition.terms
    entry = competition.entry_of(person.id)
    if entry and entry.status in ("entered", "waiting"):
        return
    if terms.role and terms.role not in roles:
        raise Declined(f"“{competition.record.title}” is only for those with the role that its card names.")
    if not (terms.reliability or terms.deadlines):
        return
    met, missed = await _deadlines_of(referee, person, competition.record.community)
    if met < terms.deadlines:
        needed = counted(terms.deadlines, "deadline")
        raise Declined(f"To enter you must have met {needed} in games here, and you have met {met}.")
    if 100 * met < terms.reliability * (met + missed):
        raise Declined(
            f"To enter you must have met {terms.reliability}% of your deadlines in games here, "
            f"and you have met {met} of {met + missed}."
        )


async def _deadlines_of(referee: Referee, person: Person, community: str) -> reliability.Reliability:
    rows = await referee.rows_of(await referee.read(games.of_person, person.id, list(Stage)))
    tables = [row.table for row in rows if row.table.community == community]
    return reliability.of(person.id, tables)
