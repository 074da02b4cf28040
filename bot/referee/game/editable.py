"""One transaction at a table: what changes in it is saved together, notices included, or not at all."""

import re
from collections.abc import Collection, Sequence

import msgspec
from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.history import Entry, How, Snapshot
from bot.model.notices import Call, Envelope, Notice, Outgoing, Span, spanning
from bot.model.records import MINUTE, Address, Chair, GameRow, Person, Stage, Trouble, TroubleKind, Undoable
from bot.referee.game.loaded import LoadedGame, people_at
from bot.referee.text import troubles
from bot.referee.text.prose import order_names, who
from bot.store import games, history, outbox
from bot.store.transactions import Transaction
from engine import Match, Outcome
from engine.core.board_data import BoardData
from engine.core.events import Event, Seat
from engine.core.orders import Order, Pass, Standing
from engine.core.phrasing import spell
from engine.core.view import Kind

UNDO_DEPTH = 40
UNDO_WINDOW = 5 * MINUTE
"""For taking back an order that has passed play on to someone else."""
MOST_NOTES = 30
MOST_NOTES_UNDER_FOG = 100
"""There they are a player's report of the round, which mustn't push out why an order was skipped."""


def clock_key(match: Match) -> str:
    prompt = match.prompt
    assert prompt is not None
    which = {Kind.TURN: "turn", Kind.SEALED: prompt.topic, Kind.REACTION: prompt.id}[prompt.kind]
    return f"{match.state.turns} {which}"


def is_final(before: Match, outcome: Outcome) -> bool:
    """Whether undo and previews stop here.

    Closing a window shows what the others answered, so that is final too.
    """
    asked = before.prompt
    now = outcome.match.prompt
    closes = asked is not None and asked.kind is not Kind.TURN and (now is None or now.id != asked.id)
    return outcome.final or closes


class EditableGame(LoadedGame):
    def __init__(self, transaction: Transaction, row: GameRow, now: float, downtime: float) -> None:
        super().__init__(row, now, downtime)
        self.transaction = transaction
        self.present: Seat | None = None
        """The seat whose holder is acting, and so needs no ping."""
        self.is_covering = False
        """Whether it is a teammate who acts for them."""
        self.events: list[Event] = []
        self.left_game: list[Seat] = []
        self.outgoing: list[Outgoing] = []
        self.later: list[Outgoing] = []
        """Calls, which follow the report that explains them."""
        self.sequels: list[EditableGame] = []
        """The transactions in which computers then answered its windows."""
        self.dice: Span | None = None
        """The entries with dice that the table may see."""
        self.is_rewound = False
        self._report: list[Event | str] = []
        self._undo_states: dict[int, bytes] = {}
        self._oldest_undo = self.table.undoable[0].number if self.table.undoable else None
        self._members = people_at(self.table)
        self._gathered = self._gathering()

    def _gathering(self) -> list[tuple[Address | None, int]]:
        """Who belongs at the home of a game under way."""
        table = self.table
        hosts = [] if table.stakes else [table.host]  # An organiser would be in hundreds of threads.
        people = [*hosts, *(chair.person for chair in table.chairs if chair.person is not None)]
        return [(table.home, person) for person in dict.fromkeys(people) if table.stage is Stage.PLAYING]

    def newcomers(self) -> list[int]:
        """Everyone when the game starts or moves, and later whoever takes a seat.

        An anonymous game gathers only those who start it, and not in the order of their seats.
        """
        new = [person for home, person in self._gathering() if (home, person) not in self._gathered]
        if self.is_masked:
            return [] if self._gathered else sorted(new)
        return new

    def record(self, outcome: Outcome, how: How, seat: Seat | None = None, order: Order | str = "") -> None:
        """Make an outcome the game's state, with its log entry, its snapshot and what undo may do next."""
        table = self.table
        before = self._match
        after = outcome.match
        table.logged += 1
        table.draws = after.state.dice.counter
        table.prompts = after.state.prompts
        text = order if isinstance(order, str) else spell(order)
        given_in = (before or after).state
        events = self.rules.codec.save_events(outcome.events)
        draws = msgspec.json.encode(outcome.draws)
        entry = Entry(table.logged, self.now, given_in.round, given_in.turns, seat, how, text, events, draws)
        history.append(self.transaction, self.id, entry)
        public = [event for event in outcome.events if event.to is None]
        self.events += outcome.events
        self._keep_secrets(outcome.events, actor=seat if how in ("order", "referee") else None)
        self._summon(outcome.events)
        table.unattended = table.unattended if how in ("computer", "referee") else 0
        if not table.unattended or after.ending:
            self._report += public
            if any(self.wording.dice(event, who) for event in public):
                self.dice = spanning(self.dice, (table.logged, table.logged))
        if not outcome.aside and (how != "referee" or isinstance(order, Standing)):
            mine = [undoable for undoable in table.undoable if undoable.seat == seat]
            table.undoable = []
            own_move = how in ("order", "queued") and not isinstance(order, Standing)
            if seat and before and own_move and not is_final(before, outcome):
                undoable = Undoable(table.logged, seat, text, bool(public))
                self._limit_undo(undoable, before, after)
                table.undoable = [*mine, undoable][-UNDO_DEPTH:]
                self._undo_states[table.logged] = self.state
        self._match = after
        self.saved_state = None
        self.left_game += [gone for gone in after.state.out if before and gone not in before.state.out]
        withdraws = isinstance(order, Pass) and before is not None and seat not in before.waiting
        self._stop_queues(outcome, withdrawn=seat if withdraws else None)
        if before is None or after.state.turns > before.state.turns or after.ending:
            self.snapshot(opens_turn=True)
            table.map_owed = True
        elif after.prompt and after.prompt.kind is not Kind.TURN and after.prompt.id > before.state.prompts:
            table.map_owed |= any(self.chair(awaited).is_person for awaited in after.waiting)

    def _limit_undo(self, undoable: Undoable, before: Match, after: Match) -> None:
        """An order that ends its seat's wait can be undone only while that wait's clock would have run.

        If it passes a turn on, that is also only briefly, counted from the first time that it did.
        """
        seat = undoable.seat
        key = clock_key(before)
        if seat not in before.waiting or (seat in after.waiting and clock_key(after) == key):
            return
        limits = []
        if before.prompt and before.prompt.kind is Kind.TURN:
            limits.append(self.now + UNDO_WINDOW)
        if (wait := self.chair(seat).wait) and wait.key == key:
            undoable.wait = replace(wait)
            limits += filter(None, (wait.deadline, wait.undo_until))
        undoable.until = min(limits, default=None)

    def _stop_queues(self, outcome: Outcome, withdrawn: Seat | None) -> None:
        prompt = outcome.match.prompt
        for chair in self.table.chairs:
            if queue := chair.queue:
                queue.reacted = sorted({*queue.reacted, *outcome.reacted} - {chair.seat, withdrawn or ""})
                if queue.reacted and not (prompt and prompt.kind is Kind.REACTION):
                    self.drop_queue(chair, "someone reacted")

    def drop_queue(self, chair: Chair, because: str) -> None:
        if chair.queue:
            unplayed = order_names(chair.queue.lines)
            self.note(chair, f"Your queued orders stopped, because {because}. Not played: {unplayed}.")
        chair.queue = None

    def snapshot(self, *, opens_turn: bool = False) -> int:
        """Keep the present state for a map or for history, and return its number."""
        state = self.match.state
        mark = Snapshot(self.table.logged, state.round, state.turn, opens_turn)
        history.add_snapshot(self.transaction, self.id, mark, self.state)
        return self.table.logged

    async def connect(self) -> AsyncConnection:
        """For other statements than the game's own. They see its log so far."""
        return await self.transaction.connect()

    async def strike_after(self, number: int) -> None:
        await history.strike_after(await self.connect(), self.id, number)
        self.table.map_owed |= self.table.mapped_entry > number

    async def undo_state(self, number: int) -> bytes:
        return self._undo_states.get(number) or await history.undo_state(
            await self.connect(), self.id, number
        )

    def lay(self, board: BoardData | None) -> None:
        """The table has changed its board."""
        self.rules = self.rules.on(board)

    def admit(self, person: Person) -> None:
        self.people.setdefault(person.id, person)

    def take_out_of_title(self, person: Person) -> None:
        if re.search(rf"(?<!\w){re.escape(person.name)}s?(?!\w)", self.table.title, re.IGNORECASE):
            self.table.title = f"{self.rules.title} {self.id}"
            if stakes := self.table.stakes:
                stakes.title = f"Competition {stakes.competition}"

    def mark(self, mark: str) -> None:
        if mark not in self.table.marks:
            self.table.marks.append(mark)

    def next_serial(self) -> int:
        self.table.serial += 1
        return self.table.serial

    def announce(self, *lines: str) -> None:
        """Add to the public report."""
        self._report += lines
        self._pass_on(lines)

    def announce_absence(self, line: str) -> None:
        """Its dates would give an anonymous player away, to whoever shares another game with them."""
        if not self.is_masked:
            self.announce(line)

    def _pass_on(self, lines: Sequence[str], besides: Collection[int] = ()) -> None:
        """Keep the referee's public words for the players who can't see the table. The log has the rest."""
        for chair in self.table.chairs:
            if chair.person is not None and chair.person not in besides and self._reads_the_log(chair.person):
                for line in lines:
                    self.note(chair, line)

    def _keep_secrets(self, events: Sequence[Event], actor: Seat | None) -> None:
        """The table's report is public, so a seat's own news waits for its holder's next visit."""
        for chair in self.table.chairs if any(event.to for event in events) else ():
            if chair.is_person and chair.person is not None and not self._reads_the_log(chair.person):
                news = [event for event in events if self._is_news(event, chair, actor)]
                for line in self.wording.report(news, who):
                    self.note(chair, line, may_repeat=any(event.fog for event in news))

    def _is_news(self, event: Event, chair: Chair, actor: Seat | None) -> bool:
        """Whoever is acting sees at once what the seat that they play is told."""
        hearers = event.to or ()
        if self.is_covering and self.present:
            is_deputy = self.deputy_of(self.chair(self.present)) is chair
            return chair.seat in hearers and not (is_deputy and self.present in hearers)
        return chair.seat in hearers and chair.seat not in (actor, self.present)

    def _summon(self, events: Sequence[Event]) -> None:
        """In private, whatever the choice of pings: a mention at the table would give the secret away."""
        for event in events:
            summons = event.calls()
            chair = self.chair(summons.seat) if summons else None
            is_away = chair is not None and chair.seat != self.present
            if summons and chair and is_away and chair.is_person and chair.person is not None:
                lines = self.wording.report([event], who)
                self._call_in_private(
                    chair.person, Call(lines, [chair.person], private=True, answers=[*summons.answers])
                )

    def _reads_the_log(self, person: int) -> bool:
        """Whether they can't see the table, and are told what happened from the log instead."""
        address = self.direct_address(person)
        home = self.table.home
        return address is not None and (home is None or address.door != home.door)

    def take_report(self) -> list[str]:
        lines: list[str] = []
        run: list[Event] = []
        for item in [*self._report, ""]:
            if isinstance(item, Event):
                run.append(item)
            else:
                lines += [*self.wording.report(run, who), item]
                run = []
        self._report = []
        return [line for line in lines if line]

    def note(self, chair: Chair, line: str, *, may_repeat: bool = False) -> None:
        """Keep private words for the holder's next visit. The same words twice running are kept once."""
        if chair.person is not None and (may_repeat or chair.notes[-1:] != [line]):
            most = MOST_NOTES_UNDER_FOG if len(chair.notes) >= MOST_NOTES and self.is_foggy else MOST_NOTES
            chair.notes = [*chair.notes, line][-most:]

    def direct_address(self, person: int) -> Address | None:
        """Where the person is told things in private; None if they are told at the table, or can't be."""
        profile = self.people[person].profile
        home = self.table.home
        door = profile.direct if profile.direct in profile.accounts else None
        if door is None and self.is_masked and home and home.door in profile.accounts:
            door = home.door
        if door is None and not (home and home.door in profile.accounts):
            door = next(iter(profile.accounts), None)
        return Address(door, profile.accounts[door]) if door else None

    def envelope(
        self, notice: Notice, person: int | None = None, *, at: float | None = None, lane: str = ""
    ) -> list[Outgoing]:
        """A notice for the table or for one person's private address, if there is one."""
        to = self.table.home if person is None else self.direct_address(person)
        if to is None:
            return []
        return [
            Outgoing(Envelope(to, notice, person), at or self.now, f"{self.id} {person or to} {lane}".strip())
        ]

    def call(
        self, people: list[int], *lines: str, vote: int | None = None, open_seat: Seat | None = None
    ) -> None:
        """Get these people's attention, each where they asked for it. The table sees the words too."""
        direct = [person for person in people if self.direct_address(person)]
        at_table = [person for person in people if person not in direct]
        self.later += self.envelope(Call(list(lines), at_table, vote, open_seat))
        self._pass_on(lines, besides=people)
        for person in direct:
            offer = self.chair(open_seat).offer if open_seat else None
            offered = open_seat if offer and offer.person == person else None
            self.later += self.envelope(Call(list(lines), [person], vote, offered), person)

    def tell_host_in_private(self, trouble: str) -> None:
        """For when the table itself can't be reached, whatever the host's choice of pings."""
        self._call_in_private(self.table.host, Call([trouble], [self.table.host], private=True))

    def _call_in_private(self, person: int, call: Call) -> None:
        self.later += self.private_envelope(call, person)

    def private_envelope(
        self, notice: Notice, person: int, *, at: float | None = None, lane: str = ""
    ) -> list[Outgoing]:
        """A notice for one person alone, even if they are usually told things at the table."""
        accounts = (Address(door, place) for door, place in self.people[person].profile.accounts.items())
        to = self.direct_address(person) or next(accounts, None)
        if to is None:
            return []
        return [Outgoing(Envelope(to, notice, person), at or self.now, f"{self.id} {person} {lane}".strip())]

    def report_trouble(self, trouble: Trouble) -> None:
        """The host is told once."""
        if trouble in self.table.troubles:
            return
        self.table.clear_trouble(trouble.kind, trouble.seat)
        self.table.troubles.append(trouble)
        if trouble.kind is TroubleKind.NO_THREAD:
            self.tell_host_in_private(troubles.describe(trouble))
        else:
            self.call([self.table.host], troubles.describe(trouble))

    def save(self, wake_at: float | None) -> None:
        table = self.table
        transaction = self.transaction
        games.save(transaction, self.id, table, self.state if self._match else self.saved_state, wake_at)
        undoable = [entry.number for entry in table.undoable]
        oldest = undoable[0] if undoable else table.logged + 1
        if self._oldest_undo not in (None, oldest):
            history.drop_undo(transaction, self.id, oldest)
        for number in self._undo_states.keys() & undoable:
            history.keep_undo(transaction, self.id, number, self._undo_states[number])
        if people_at(table) != self._members:
            games.set_members(transaction, self.id, people_at(table))
        outbox.add(transaction, self.id, self.outgoing)
