"""One competition, loaded: to read, or to change in one transaction with the notices that follow."""

from collections.abc import AsyncIterator, Collection, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

import msgspec

from bot.model.competitions import UNFINISHED, Competition, Entry, Fixture, Instruction, Phase, Progress
from bot.model.notices import Bulletin, CompetitionCard, Envelope, Notice, Outgoing
from bot.model.records import Address, Person
from bot.referee.game.loaded import Caller, Damaged
from bot.referee.referee import Referee
from bot.referee.text.prose import Declined, named
from bot.store import competitions, outbox
from bot.store.transactions import Transaction
from engine import RULESETS, Ruleset
from engine.core.lexicon import Lexicon
from engine.core.words import listed

_MOST_MENTIONS = 50
_LARGEST_ID = 2**63


class LoadedCompetition:
    def __init__(self, row: competitions.Row, now: float) -> None:
        self.id = row.id
        self.people = row.people
        self.now = now
        try:
            self.record: Competition = row.decode()
        except msgspec.DecodeError as fault:
            raise Damaged("This competition can't be read. Whoever runs me can restore a backup.") from fault
        self.terms = self.record.terms
        self.entries = {entry.id: entry for entry in self.record.entries}

    @property
    def rules(self) -> Ruleset[Any]:
        return RULESETS[self.record.pattern.game]

    def name_of(self, entry: int) -> str:
        """As plain text, for a picture, a menu or a file."""
        found = self.entries[entry]
        return found.team or " & ".join(self.people[person].name for person in found.people)

    def called(self, entry: int) -> str:
        """In marked prose, for a line that is kept."""
        found = self.entries[entry]
        return found.team or " & ".join(named(self.people[person]) for person in found.people)

    def all_called(self, entries: Iterable[int]) -> str:
        return listed(map(self.called, entries))

    def people_in(self, entries: Iterable[int]) -> list[int]:
        return [person for entry in entries for person in self.entries[entry].people]

    def entry_of(self, person: int) -> Entry | None:
        """Their latest, whatever has become of it."""
        return next((entry for entry in reversed(self.record.entries) if person in entry.people), None)

    def entry_named(self, text: str, among: Iterable[int] | None = None) -> Entry:
        """By its team's name, a player's name, or its number, as in `#7`."""
        ids = list(self.entries if among is None else among)
        if numbered := [entry for entry in ids if text.strip() == f"#{entry}"]:
            return self.entries[numbered[0]]
        by_name: dict[str, list[int]] = {}
        for entry in ids:
            players = (self.people[person].name for person in self.entries[entry].people)
            for name in {self.name_of(entry), *players}:
                by_name.setdefault(name, []).append(entry)
        name = Lexicon("entrant", by_name).resolve(text)
        if len(by_name[name]) > 1:
            numbers = listed((f"#{entry}" for entry in by_name[name]), "or")
            raise Declined(f"More than one entrant is called {name}. Say {numbers}.")
        return self.entries[by_name[name][0]]

    def fixture_of_game(self, game: int) -> Fixture:
        for fixture in self.record.fixtures:
            if fixture.game == game and fixture.progress is not Progress.VOID:
                return fixture
        raise Declined(f"Game {game} isn't one of this competition's.")

    def open_fixtures(self, entry: int) -> list[Fixture]:
        """Those that it is playing, and those still to come whose players are known."""
        return [fixture for fixture in self.record.fixtures if fixture.is_open and entry in fixture.entries]

    def is_organiser(self, caller: Caller) -> bool:
        """A community's referees can stand in, which is how an organiser's own games are ruled on."""
        return caller.referee or caller.person.id == self.record.organiser

    def require_unfinished(self) -> None:
        if self.record.phase not in UNFINISHED:
            so = "is over" if self.record.phase is Phase.OVER else "was cancelled"
            raise Declined(f"“{self.record.title}” {so}.")

    def direct_address(self, person: int) -> Address | None:
        """Where they are told things in private; None if they are told at its home, or can't be."""
        profile = self.people[person].profile
        home = self.record.home
        door = profile.direct if profile.direct in profile.accounts else None
        if door is None and not (home and home.door in profile.accounts):
            door = next(iter(profile.accounts), None)
        return Address(door, profile.accounts[door]) if door else None


class EditableCompetition(LoadedCompetition):
    def __init__(self, transaction: Transaction, row: competitions.Row, referee: Referee) -> None:
        super().__init__(row, referee.clock())
        self.transaction = transaction
        self.wake_at: float | None = self.now
        """Whatever has changed, the scheduler sees what follows from it."""
        self._saved = row.record
        self._named = set(row.people)
        self._outgoing: list[Outgoing] = []
        self._allow_for(referee.outages.downtime_of(self.record.community))

    def _allow_for(self, downtime: float) -> None:
        """Nobody is dropped for failing to check in while the bot was down."""
        record = self.record
        outage = max(0, downtime - record.downtime)
        record.downtime += outage
        if record.closes and record.phase is Phase.CHECK_IN:
            record.closes += outage

    def admit(self, person: Person) -> None:
        self.people[person.id] = person

    def keep_door_notes(self, notes: Mapping[str, str]) -> None:
        """They are no reason to redraw the card."""
        is_unchanged = msgspec.json.encode(self.record) == self._saved
        self.record.door_notes |= notes
        if is_unchanged:
            self._saved = msgspec.json.encode(self.record)

    def add_entry(self, entry: Entry) -> None:
        self.record.entries.append(entry)
        self.entries[entry.id] = entry

    def remove_entry(self, entry: Entry) -> None:
        self.record.entries.remove(entry)
        del self.entries[entry.id]

    def instruct(self, fixtures: Iterable[Fixture], instruction: Instruction) -> None:
        """Their games are told afterwards, each in a transaction of its own."""
        for fixture in fixtures:
            if fixture.game:
                fixture.instructions.append(instruction)

    def send(self, notice: Notice, to: Address | None, *, person: int | None = None, lane: str = "") -> None:
        if to:
            name = f"c{self.id} {person or to} {lane}".strip()
            self._outgoing.append(Outgoing(Envelope(to, notice, person), self.now, name))

    def announce(self, *lines: str, calling: Collection[int] = (), asks_check_in: bool = False) -> None:
        """Say it at its home, and get these people's attention, each where they asked for it."""
        people = list(dict.fromkeys(calling))
        at_home = [person for person in people if not self.direct_address(person)]
        for start in range(0, len(at_home) or 1, _MOST_MENTIONS):
            mentioned = at_home[start : start + _MOST_MENTIONS]
            self.send(Bulletin(self.id, list(lines), mentioned, asks_check_in), self.record.home)
        self.tell_in_private(people, *lines, asks_check_in=asks_check_in)

    def tell_in_private(self, people: Iterable[int], *lines: str, asks_check_in: bool = False) -> None:
        """Those of them who don't follow it at its home."""
        for person in people:
            bulletin = Bulletin(self.id, list(lines), [person], asks_check_in)
            self.send(bulletin, self.direct_address(person), person=person)

    def save(self, linger: float) -> None:
        """The card `linger`s, so that a run of changes shares one edit."""
        record = self.record
        if record.home and msgspec.json.encode(record) != self._saved:
            card = Envelope(record.home, CompetitionCard(self.id))
            self._outgoing.append(Outgoing(card, self.now + linger, f"c{self.id} {record.home} card"))
        competitions.save(self.transaction, self.id, record, self.wake_at)
        competitions.change_people(self.transaction, self.id, self._named, record.people())
        outbox.add(self.transaction, None, self._outgoing)


@asynccontextmanager
async def edit(referee: Referee, number: int, key: str | None = None) -> AsyncIterator[EditableCompetition]:
    """Lock a competition for one transaction. A `key` is served only once."""
    async with referee.transaction(key, competitions.locked(_sound(number))) as transaction:
        if (row := transaction.found[0]) is None:
            raise _unknown(number)
        competition = EditableCompetition(transaction, row, referee)
        yield competition
        competition.save(referee.linger)
    referee.stir_competitions()


async def load(referee: Referee, number: int) -> LoadedCompetition:
    if not (rows := await referee.read(competitions.get_many, [_sound(number)])):
        raise _unknown(number)
    return LoadedCompetition(rows[number], referee.clock())


async def in_community(
    referee: Referee, community: str, phases: Collection[Phase] = UNFINISHED
) -> list[LoadedCompetition]:
    """The oldest first."""
    return await _load_many(referee, await referee.read(competitions.of_community, community, phases))


async def of_person(
    referee: Referee, person: Person, phases: Collection[Phase] = UNFINISHED
) -> list[LoadedCompetition]:
    """Those that name them at all, as an entrant or as an organiser."""
    return await _load_many(referee, await referee.read(competitions.of_person, person.id, phases))


async def _load_many(referee: Referee, ids: Sequence[int]) -> list[LoadedCompetition]:
    """A damaged one is left out, so that it can't hide the rest."""
    found = []
    for number in ids:
        with suppress(Damaged):
            found.append(await load(referee, number))
    return found


def _sound(number: int) -> int:
    if not 0 < number < _LARGEST_ID:
        raise _unknown(number)
    return number


def _unknown(number: int) -> Declined:
    return Declined(f"There is no competition {number}.")
