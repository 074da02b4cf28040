"""A player's orders: given now, confirmed, previewed, filed for later or taken back."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.referee import absence, autoplay, demo
from bot.referee.glance import Caller, Glance, Ticket
from bot.referee.prose import Declined, command, order_text, refusal_text, when, who
from bot.referee.sitting import Sitting, is_final
from bot.store.records import Chair, Queue, Stage
from engine import Match, Refusal
from engine.core.orders import Order, Resign
from engine.core.phrasing import spell
from engine.core.script import Line, Script, read_line, vet
from engine.core.standing import Standing
from engine.core.words import counted

MOST_LINES = 200
MOST_TEXT = 20_000


class Stale(Declined):
    """The button or mail was for a moment that has passed."""


class Reply(NamedTuple):
    """What to tell the player, in marked prose. It may hold their secrets."""

    understood: list[str]
    """The orders as read, in plain order text."""
    happened: list[str]
    remarks: list[str]
    """What was skipped, held or left unplayed."""
    refused: str | None
    warning: str | None
    """What the player must `confirm` before the rest is played."""
    place: str | None
    """Where the last battle was."""

    @property
    def lines(self) -> list[str]:
        return [*self.happened, *filter(None, [self.refused]), *self.remarks, *filter(None, [self.warning])]


def read(glance: Glance, chair: Chair, text: str) -> list[Line]:
    """Every order in the text, or a refusal that names the line. Semicolons separate orders too."""
    rows = text.splitlines()
    if len(text) > MOST_TEXT or len(rows) > MOST_LINES:
        raise Declined(f"That is more than {MOST_LINES} lines or {MOST_TEXT:,} characters. Send it in parts.")
    rows = [part for row in rows for part in row.partition("#")[0].split(";")]
    grammar, lines = glance.match.grammar(glance.names), []
    for number, row in enumerate(rows, 1):
        try:
            lines += read_line(glance.match, grammar, number, chair.seat, row.strip().removeprefix("/"))
        except Refusal as refusal:
            where = f"Line {number}, {order_text(row)}: " if sum(map(bool, map(str.strip, rows))) > 1 else ""
            raise Declined(
                f"{'No order was played. ' if where else ''}{where}{refusal_text(refusal)}"
            ) from None
    if not lines:
        raise Declined(f"There is no order in that. {command('help')} shows how to write one.")
    return lines


def give(
    sitting: Sitting,
    caller: Caller,
    orders: str | Order,
    ticket: Ticket | None = None,
    *,
    confirmed: bool = False,
) -> Reply:
    """Play order text, or one typed order. With `confirmed`, nothing is asked twice."""
    chair = _playing_chair(sitting, caller, ticket)
    if isinstance(orders, Order):
        vet(sitting.match, chair.seat, orders)
    lines = read(sitting, chair, orders) if isinstance(orders, str) else [Line(1, chair.seat, orders)]
    return _play(sitting, chair, lines, Script(sitting.match, confirmed=len(lines) if confirmed else 0))


def confirm(sitting: Sitting, caller: Caller, ticket: Ticket | None = None) -> Reply:
    """Carry on with the orders that stopped at a warning."""
    chair = _playing_chair(sitting, caller, ticket)
    if (waiting := chair.unconfirmed) is None:
        raise Stale("There is nothing to confirm.")
    lines = autoplay.lines_of(sitting, chair, waiting)
    if waiting.turns != sitting.match.state.turns and not isinstance(lines[0].order, Resign):
        raise Stale("Those orders were for a turn that is over, so nothing was done.")
    return _play(sitting, chair, lines, Script(sitting.match, confirmed=1, stakes=set(waiting.stakes)))


def check_ticket(glance: Glance, chair: Chair, ticket: Ticket | None) -> None:
    if ticket is None:
        return
    now = glance.ticket(chair)
    if ticket.prompt != now.prompt:
        raise Stale("That moment has passed, so nothing was done.")
    if ticket.orders is None and chair.seat not in glance.match.waiting:
        raise Stale("The game isn't waiting for you, so nothing was done.")
    if ticket.orders not in (None, now.orders):
        raise Stale("You have given an order since, so this did nothing.")


def _playing_chair(sitting: Sitting, caller: Caller, ticket: Ticket | None = None) -> Chair:
    chair = sitting.own_chair(caller)
    sitting.require_stage(Stage.PLAYING)
    check_ticket(sitting, chair, ticket)
    sitting.present = chair.seat
    return chair


def _play(sitting: Sitting, chair: Chair, lines: Sequence[Line], script: Script) -> Reply:
    if not all(isinstance(line.order, Standing | Resign) for line in lines):
        _require_unpaused(sitting)
    seen = len(sitting.events)
    script.play(lines)
    if chair.queue and len(chair.queue.lines) + len(script.held) > MOST_LINES:
        raise Declined(f"At most {MOST_LINES} orders can be queued, so nothing was done.")
    autoplay.adopt(sitting, chair, script, "order")
    chair.unconfirmed = autoplay.queue_of(sitting, script, script.dropped) if script.unconfirmed else None
    if script.unconfirmed or script.held:
        chair.orders += 1
    if script.played:
        absence.heard_from(sitting, chair)
    autoplay.carry_on(sitting)
    happened = sitting.wording.report(
        (event for event in sitting.events[seen:] if event.seen_by(chair.seat)), who
    )
    happened += demo.follow(sitting, [played.line.order for played in script.played])
    refused = warning = None
    if script.refused:
        line, refusal = script.refused
        refused = (
            f"Line {line.number}, {order_text(spell(line.order))}: " if len(lines) > 1 else ""
        ) + refusal_text(refusal)
    if script.unconfirmed:
        warning = f"{script.unconfirmed.refusal.reason} Go ahead with {order_text(spell(script.unconfirmed.line.order))}?"
    understood = [spell(line.order) for line in lines]
    place = next(
        (place for played in script.played[::-1] for place in played.line.order.stakes()[::-1]), None
    )
    return Reply(
        understood, happened, [*_remarks(chair, script), *take_notes(chair)], refused, warning, place
    )


def _remarks(chair: Chair, script: Script) -> list[str]:
    remarks = [
        f"Skipped {order_text(spell(line.order))}: {refusal_text(why)}" for line, why in script.skipped
    ]
    if script.held and chair.queue:
        remarks.append(f"Queued until the window closes, unless someone reacts: {_texts(script.held)}.")
    unplayed = [line for line in script.dropped if not script.refused or line is not script.refused.line]
    if unplayed and not script.unconfirmed:
        why = ", because someone reacted" if script.reacted and not script.refused else ""
        remarks.append(f"Not played{why}: {_texts(unplayed)}.")
    return remarks


def _texts(lines: Sequence[Line]) -> str:
    return ", ".join(order_text(spell(line.order)) for line in lines)


def take_notes(chair: Chair) -> list[str]:
    """The private words kept for the holder, which count as seen once the sitting is saved."""
    notes, chair.notes = chair.notes, []
    return notes


def _require_unpaused(sitting: Sitting) -> None:
    if sitting.table.paused:
        until = f" until {when(sitting.table.paused_until)}" if sitting.table.paused_until else ""
        raise Declined(f"This game is paused{until}. The host or a vote can {command('resume')} it.")


def preview(glance: Glance, caller: Caller, text: str) -> list[str]:
    """What the orders would do, as far as the player could know. Nothing changes."""
    chair = glance.own_chair(caller)
    match = glance.match
    told: list[str] = []
    lines = read(glance, chair, text)
    for index, line in enumerate(lines):
        try:
            outcome = match.apply(chair.seat, line.order)
        except Refusal as refusal:
            return [*told, f"{order_text(spell(line.order))} would be refused: {refusal_text(refusal)}"]
        if is_final(match, outcome) or chair.seat not in outcome.match.waiting:
            return [
                *told,
                f"Legal, and from there it depends on chance or on others: {_texts(lines[index:])}.",
            ]
        match = outcome.match
        told += glance.wording.report((event for event in outcome.events if event.seen_by(chair.seat)), who)
    return told or ["All of that is legal."]


def file_plan(sitting: Sitting, caller: Caller, text: str) -> str:
    """Keep orders for the seat's next turn, in place of any kept before."""
    chair = _playing_chair(sitting, caller)
    if chair.seat in sitting.match.state.out:
        raise Declined("You are out of this game, so you have no next turn.")
    lines = read(sitting, chair, text)
    chair.plan = Queue(lines=[spell(line.order) for line in lines], turns=sitting.match.state.turns)
    absence.heard_from(sitting, chair)
    return (
        f"Filed for your next turn: {_texts(lines)}. If one is refused then, the rest stop and you are told."
    )


def clear_queues(sitting: Sitting, caller: Caller) -> str:
    chair = _playing_chair(sitting, caller)
    count = sum(len(queue.lines) for queue in (chair.queue, chair.plan) if queue)
    chair.queue = chair.plan = chair.unconfirmed = None
    return f"Dropped {counted(count, 'queued order')}." if count else "You have no queued orders."


def can_undo(glance: Glance, chair: Chair) -> bool:
    return glance.is_running and bool(glance.table.undoable) and glance.table.undoable[-1].seat == chair.seat


async def undo(sitting: Sitting, caller: Caller, ticket: Ticket | None = None) -> str:
    chair, table = _playing_chair(sitting, caller, ticket), sitting.table
    _require_unpaused(sitting)
    if not can_undo(sitting, chair):
        raise Declined(
            "There is nothing to undo. Undo stops at a die, a revealed secret or another player's answer."
        )
    last = table.undoable.pop()
    earlier = Match.load(sitting.rules, await sitting.undo_state(last.number))
    await sitting.strike_after(last.number - 1)
    sitting.record(earlier.restored(table.draws, table.prompts, sitting.match), "referee", chair.seat, "undo")
    chair.orders += 1
    chair.queue = chair.unconfirmed = None
    if last.public:
        sitting.announce(f"{who(chair.seat)} takes back {order_text(last.text)}.")
    return f"Undone: {order_text(last.text)}."
