"""What a player is told of their orders. Each is named once: as played, skipped, refused or still to come."""

from dataclasses import dataclass, field

from bot.referee.play import reading
from bot.referee.text.prose import clean, order_name, order_names, order_text, order_texts, refusal_text
from engine.core.orders import Resign
from engine.core.phrasing import spell
from engine.core.words import listed
from engine.language import Interpreter, Message

_LONGEST_QUOTE = 120


@dataclass
class Reply:
    """In marked prose. It may hold the player's secrets."""

    understood: list[str] = field(default_factory=list)
    """The written orders that were played, in exact order text."""
    happened: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    """What was skipped, held or left unplayed."""
    refused: str | None = None
    warning: str | None = None
    """What the player must `confirm` before the rest is played."""
    place: str | None = None
    """Where the last battle was."""
    question: str | None = None
    """What the player must answer, by choosing one of the `readings`, before the rest is played."""
    readings: list[str] = field(default_factory=list)
    unplayed: str = ""
    """After written orders are refused, what is left to mend and send again."""
    set_aside: list[str] = field(default_factory=list)
    """What was taken for talk, though it has the game's words."""
    passed_over: list[str] = field(default_factory=list)
    """What could have been an answer, had the game asked."""

    @property
    def lines(self) -> list[str]:
        read_as = [f"Read as {order_texts(self.understood)}."] if self.understood else []
        quotes = [f"“{line}”" for line in (*self.set_aside, *self.passed_over)]
        aside = [f"Set aside: {listed(quotes)}."] if quotes else []
        refused = [self.refused] if self.refused else []
        warning = [self.warning] if self.warning else []
        return [*read_as, *aside, *self.happened, *refused, *self.remarks, *warning, *self.asking]

    @property
    def asking(self) -> list[str]:
        numbered = [f"{number}. {order_text(text)}" for number, text in enumerate(self.readings, 1)]
        return [self.question, *numbered] if self.question else []


def reply_to(script: Interpreter, *, is_queued: bool, is_written: bool, is_numbered: bool) -> Reply:
    """Without what happened.

    `is_numbered` is whether the player has just written the lines, and can count them.
    """
    stakes = [place for played in script.played for place in played.line.order.stakes()]
    unplayed = script.unplayed
    reply = Reply(
        remarks=[
            *skipped(script, is_written=is_written),
            *_still_to_come(script, unplayed, is_queued=is_queued, is_written=is_written),
        ],
        refused=_refusal(script, unplayed, is_written=is_written, is_numbered=is_numbered),
        place=stakes[-1] if stakes else None,
    )
    if is_written:
        reply.understood = played_orders(script)
        reply.unplayed = "\n".join(unplayed) if reply.refused else ""
    if script.unconfirmed:
        line, warning = script.unconfirmed
        reply.warning = f"{warning.reason} Go ahead with {order_name(spell(line.order))}?"
    if script.doubt:
        waits = "The rest waits" if script.played else "Nothing is played"
        reply.question = f"{clean(script.doubt.question, 300)} {waits} until you say what you mean."
        reply.readings = [str(each) for each in script.doubt.readings]
    return reply


def played_orders(script: Interpreter) -> list[str]:
    """Without those that were only implied."""
    played = {id(each.line) for each in script.played}
    return [spell(line.order) for line in script.understood if id(line) in played]


def set_aside(message: Message) -> list[str]:
    talk = [line.written for line in message.talk if line.of_the_game and not line.courteous]
    return [clean(line, _LONGEST_QUOTE) for line in talk]


def passed_over(script: Interpreter) -> list[str]:
    return [clean(clause.written, _LONGEST_QUOTE) for clause in script.idle if clause.slight]


def unheeded_warnings(script: Interpreter) -> list[str]:
    """For a player who wasn't asked. Whoever resigns needs no telling what that does."""
    orders = [(before, line) for line, before, _ in script.played if not isinstance(line.order, Resign)]
    warnings = [before.warning(line.seat, line.order) for before, line in orders]
    return [f"Note: {warning}" for warning in warnings if warning]


def skipped(script: Interpreter, *, is_written: bool = True) -> list[str]:
    """Whoever tapped needn't hear of an order that only went along in case it was asked for."""
    needless = [
        f"Skipped {order_text(spell(line.order))}: {refusal_text(why)}"
        for line, why in script.skipped
        if is_written or not line.order.needless(None, ())
    ]
    unearned = [clean(clause.written, _LONGEST_QUOTE) for clause in script.idle if clause.if_won]
    return [*needless, *(f"Skipped “{written}”: the attack didn't succeed." for written in unearned)]


def _refusal(script: Interpreter, unplayed: list[str], *, is_written: bool, is_numbered: bool) -> str | None:
    if script.refused:
        line, refusal = script.refused
        number = line.number
        text = spell(line.order)
    elif script.unread:
        clause, refusal = script.unread
        number = clause.number
        text = clause.written
    else:
        return None
    is_alone = not script.played and len(unplayed) <= 1
    if not is_written or (is_alone and script.unread):
        return refusal_text(refusal)
    if is_alone or not is_numbered:
        return f"{order_text(text)}: {refusal_text(refusal)}"
    return reading.named(number, text, refusal)


def _still_to_come(
    script: Interpreter, unplayed: list[str], *, is_queued: bool, is_written: bool
) -> list[str]:
    if script.is_holding:
        queued = f"Queued until the others have answered, unless someone reacts: {order_names(unplayed)}."
        return [queued] if is_queued else []
    stop = script.refused or script.unconfirmed
    dropped = [spell(line.order) for line in script.dropped if not (stop and line is stop.line)]
    if not (unplayed := [*dropped, *script.lines_after]):
        return []
    if script.unconfirmed or script.doubt:
        return [f"Waiting for your answer: {order_texts(unplayed)}."]
    why = ", because someone reacted" if script.reacted and not script.has_failed else ""
    return [f"Not played{why}: {(order_texts if is_written else order_names)(unplayed)}."]
