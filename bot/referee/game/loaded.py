"""A game as it stands, read from the store: its table, its people and its match."""

import hmac
from collections.abc import Iterable
from typing import Any, NamedTuple

from bot.model.records import Act, Chair, GameRow, Person, Stage, Table, Undoable
from bot.referee.text import organising
from bot.referee.text.prose import Declined, command, named, who
from bot.referee.text.wording import WORDINGS
from bot.referee.text.wording.core import Who
from engine import RULESETS, Match, Ruleset, Unreadable, View
from engine.core.events import Event, Seat
from engine.core.fog import unfogged
from engine.core.lexicon import Lexicon
from engine.core.view import Trail
from engine.core.words import titled

COMPUTER = "Computer"
PUT_AWAY = f"This game has been put away after a long silence. {command('reopen')} brings it back as it was."


class Caller(NamedTuple):
    """Who is asking. A `referee` has the host's powers at every table of the community."""

    person: Person
    referee: bool = False
    voted: bool = False
    """The table has voted for what they ask."""


class Ticket(NamedTuple):
    """The moment that a button or a mail was made for: a prompt, and how many orders the seat had given.

    Without a count it is good for as long as the seat is awaited at that prompt.
    """

    prompt: int
    orders: int | None = None


class Damaged(Declined):
    """The saved state won't load."""


class PutAway(Declined):
    """A door may offer its own way to reopen the game."""

    def __init__(self, game: int) -> None:
        super().__init__(PUT_AWAY)
        self.game = game


def people_at(table: Table) -> set[int]:
    seated = (chair.person for chair in table.chairs if chair.person is not None)
    return {
        table.host,
        *seated,
        *table.sat,
        *table.watchers,
        *(person for vote in table.votes for person in (vote.person, vote.by) if person is not None),
        *(chair.offer.by for chair in table.chairs if chair.offer),
        *(chair.offer.person for chair in table.chairs if chair.offer),
        *(act.by for act in table.acts if act.by is not None),
    }


def _playable(rules: Ruleset[Any], saved: bytes) -> Match:
    """A state that loads but can't say whom it awaits is as damaged as one that won't load."""
    match = Match.load(rules, saved)
    try:
        asks = match.prompt or match.ending
    except Exception as fault:
        raise Unreadable("it contradicts itself") from fault
    if not asks:
        raise Unreadable("it awaits nobody")
    return match


class LoadedGame:
    def __init__(self, row: GameRow, now: float, downtime: float) -> None:
        self.id = row.id
        self.table = row.table
        self.saved_state = row.state
        self.people = row.people
        self.now = now
        self.rules: Ruleset[Any] = RULESETS[row.table.game].on(row.board)
        self.wording = WORDINGS[row.table.game]
        self._match: Match | None = None
        self.outage = self._allow_for(downtime)

    def _allow_for(self, downtime: float) -> float:
        """Extend the clocks by however long the bot has been down since they were last looked at."""
        outage = max(0, downtime - self.table.downtime)
        self.table.downtime += outage
        timed: list[Chair | Undoable] = [*self.table.chairs, *self.table.undoable] if outage else []
        for each in timed:
            if wait := each.wait:
                wait.notice_at += outage
                wait.started = wait.started and wait.started + outage
                wait.deadline = wait.deadline and wait.deadline + outage
                wait.remind_at = wait.remind_at and wait.remind_at + outage
                wait.undo_until = wait.undo_until and wait.undo_until + outage
        for undoable in self.table.undoable if outage else ():
            undoable.until = undoable.until and undoable.until + outage
        if self.table.stakes:
            self.table.stakes.ends_by += outage
        for vote in self.table.votes:
            vote.closes += outage
        for chair in self.table.chairs:
            if chair.offer:
                chair.offer.closes += outage
        return outage

    @property
    def match(self) -> Match:
        if self._match is None:
            if self.saved_state is None:
                raise self.not_started()
            try:
                self._match = _playable(self.rules, self.saved_state)
            except Unreadable as fault:
                ways_out = (
                    f"The host can still {command('rewind')} it, "
                    f"{command('pause')} it or {command('end game')}."
                )
                raise Damaged(f"This game's saved state can't be read ({fault}). {ways_out}") from fault
        return self._match

    @property
    def state(self) -> bytes:
        """The match as it is stored."""
        return self.saved_state or self.match.save()

    @property
    def row(self) -> GameRow:
        """Plain data, for a worker."""
        state = self.state if self._match else self.saved_state
        return GameRow(self.id, self.table, state, self.people, self.rules.board_data)

    @property
    def has_match(self) -> bool:
        """Whether it has started, and its state can be read."""
        try:
            return self.match is not None
        except Declined:
            return False

    @property
    def is_foggy(self) -> bool:
        return self.has_match and self.match.is_foggy

    def board_for(self, seat: Seat | None, then: Match | None = None) -> View[Any]:
        """The board, now or `then`. It is public, but under fog or with a plan it is the seat's own."""
        match = then or self.match
        if self.table.stage is Stage.OVER:
            return match.unfogged().view()
        return match.view(seat if match.is_foggy or (match.is_planning and not then) else None)

    def trails_for(self, seat: Seat | None, then: Match) -> list[Trail]:
        """All the arrows that the position keeps, and the seat may see."""
        return (then if self.table.stage is Stage.OVER else then.known_to(seat)).state.trails

    def on_record(self, events: Iterable[Event], seat: Seat | None) -> list[Event]:
        """What history tells: the public events, and under fog what the seat saw of the board."""
        told = unfogged(events) if self.table.stage is Stage.OVER else events
        return [event for event in told if event.seen_by(seat if event.fog else None)]

    @property
    def is_running(self) -> bool:
        return self.table.stage is Stage.PLAYING and self.has_match

    @property
    def awaits_computer(self) -> bool:
        is_live = self.is_running and not self.table.paused
        return is_live and any(not self.chair(seat).is_person for seat in self.match.waiting)

    @property
    def is_masked(self) -> bool:
        """Whether nobody may be told who sits where. Then no seat has a player's name."""
        return self.table.is_masked

    @property
    def names(self) -> dict[Seat, str]:
        known = (chair for chair in self.table.chairs if chair.person is None or not self.is_masked)
        return {chair.seat: self.name_of(chair) for chair in known if chair.seat}

    @property
    def players(self) -> dict[Seat, str]:
        """The people's names alone. A picture calls a computer's seat by its own name, as reports do."""
        return {
            chair.seat: self.name_of(chair)
            for chair in self.table.chairs
            if chair.seat and chair.person is not None and not self.is_masked
        }

    def name_of(self, chair: Chair) -> str:
        if chair.person is None:
            return COMPUTER
        return titled(chair.seat) if self.is_masked else self.people[chair.person].name

    def called(self, person: Person) -> str:
        """For a line about what they do. In an anonymous game that is their seat, if they have one."""
        seat = self.seat_of(person) if self.is_masked else None
        return who(seat) if seat else named(person)

    def describe(self, act: Act, who: Who = who) -> str:
        return organising.describe(act, None if self.is_masked else self.people, who)

    def chair(self, seat: Seat) -> Chair:
        return next(chair for chair in self.table.chairs if chair.seat == seat)

    def chair_named(self, text: str) -> Chair:
        """By its seat, or by its player's name."""
        chairs = {titled(chair.seat) or self.name_of(chair): chair for chair in self.table.chairs}
        names = [self.name_of(chair) for chair in chairs.values()]
        others = {key: [name] for key, name in zip(chairs, names, strict=True) if names.count(name) == 1}
        return chairs[Lexicon("player", chairs, others).resolve(text)]

    def chair_of(self, person: Person) -> Chair | None:
        return next((chair for chair in self.table.chairs if chair.person == person.id), None)

    def seat_of(self, person: Person) -> Seat | None:
        """Whose secrets they may see."""
        chair = self.chair_of(person)
        return chair.seat or None if chair else None

    def own_chair(self, caller: Caller) -> Chair:
        """The caller's chair in a game that has started."""
        if (chair := self.chair_of(caller.person)) is None:
            raise Declined(
                "You have no seat in this game. "
                f"Anyone can look, with {command('map')} and {command('status')}, or {command('watch')}."
            )
        if not chair.seat:
            raise self.not_started()
        return chair

    def deputy_of(self, chair: Chair) -> Chair | None:
        """The teammate who plays for the chair's holder. It ends if either of them gives up their seat."""
        if chair.cover is None or not (chair.is_person and self.is_running) or chair.is_out:
            return None
        deputy = self.chair(chair.cover.seat)
        is_there = deputy.person == chair.cover.person and deputy.seat not in self.match.state.resigned
        return deputy if is_there else None

    def played_from(self, own: Chair) -> Chair:
        """Whose orders its holder gives now: their own, or an absent teammate's while that must move."""
        covered = [chair for chair in self.table.chairs if chair.cover and self.deputy_of(chair) is own]
        if not covered:
            return own
        awaited = (chair for chair in (own, *covered) if chair.seat in self.match.waiting)
        moving = (chair for chair in covered if chair.seat == self.match.state.turn)
        return next(awaited, None) or next(moving, own)

    def acting_chair(self, caller: Caller) -> Chair:
        return self.played_from(self.own_chair(caller))

    def not_started(self) -> Declined:
        is_open = self.table.stage is Stage.LOBBY
        return Declined("This game hasn't started." if is_open else "This game was never started.")

    def people_playing(self) -> list[Chair]:
        """The chairs of the people still in the game."""
        out = self.match.state.out if self.is_running else ()
        return [chair for chair in self.table.chairs if chair.is_person and chair.seat not in out]

    def has_voters_besides(self, person: int | None) -> bool:
        return any(chair.person != person for chair in self.people_playing())

    def awaited(self) -> Iterable[Chair]:
        return (chair for chair in self.table.chairs if chair.wait)

    def ticket(self, chair: Chair) -> Ticket:
        prompt = self.match.known_to(chair.seat).prompt
        return Ticket(prompt.id if prompt else 0, chair.orders)

    def account_hashes(self, person: Person) -> list[str]:
        """Keyed with the secret seed, so that they match nothing outside this game."""
        key = self.table.seed.encode()
        accounts = (f"account {door}:{place}" for door, place in person.profile.accounts.items())
        return [hmac.new(key, account.encode(), "sha256").hexdigest() for account in accounts]

    def played_until_forgotten(self, person: Person) -> bool:
        return any(hashed in self.table.forgotten for hashed in self.account_hashes(person))

    def acts_of(self, person: Person) -> list[Act]:
        """With those from before they were forgotten, if any of them bars a seat."""
        hashes = set(self.account_hashes(person))
        former = (old for old, kept in self.table.forgotten_organisers.items() if hashes.intersection(kept))
        ids = {person.id, *former}
        return [act for act in self.table.acts if act.by in ids]

    def has_played(self, person: Person) -> bool:
        return person.id in self.table.sat or self.played_until_forgotten(person)

    def is_host(self, caller: Caller) -> bool:
        """In an anonymous game each player has a playing host's powers, so using them tells nothing.

        In a competition's game none has any, not even its organiser or a referee.
        """
        if self.table.stakes and self.has_played(caller.person):
            return False
        if self.is_masked and self.chair_of(caller.person):
            return True
        return caller.referee or caller.voted or caller.person.id == self.table.host

    def is_moderator(self, caller: Caller) -> bool:
        """A game with no thread has no server, and so no referee. Its host stands in for one."""
        is_own_game = caller.person.id == self.table.host
        return caller.referee or (self.table.home is None and (is_own_game or caller.voted))

    def is_playing_host(self, person: Person) -> bool:
        """Being a referee too would add nothing to their powers."""
        return person.id == self.table.host and person.id in self.table.sat

    def decides_alone(self, caller: Caller) -> bool:
        """Whether they have a host's powers, and no rival in this game to use them on."""
        rivals = (
            chair.person not in (None, caller.person.id) and not chair.is_out for chair in self.table.chairs
        )
        return self.is_host(caller) and not (self.has_played(caller.person) and any(rivals))

    def require_no_stakes(self) -> None:
        if stakes := self.table.stakes:
            raise Declined(
                f"This game counts for “{stakes.title}”, so that is for its organiser, or a referee, "
                f"with no seat here. Its players can {command('resign')}, offer a {command('draw')} "
                f"or take a {command('vacation')}."
            )

    def require_host(self, caller: Caller) -> None:
        if not self.is_host(caller):
            self.require_no_stakes()
        if self.is_masked and not self.is_host(caller):
            raise Declined("Only the game's players, its host or a referee can do that.")
        if not self.is_host(caller):
            raise Declined(
                f"Only the game's host, {self.people[self.table.host].name}, or a referee can do that."
            )

    def require_not_put_away(self) -> None:
        if self.table.shelved:
            raise PutAway(self.id)

    def require_stage(self, stage: Stage) -> None:
        if self.table.stage is not stage:
            so = {Stage.LOBBY: "hasn't started", Stage.PLAYING: "has already started", Stage.OVER: "is over"}
            raise Declined(f"This game {so[self.table.stage]}.")
