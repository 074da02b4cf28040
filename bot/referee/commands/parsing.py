"""A whole message read into steps, before any of it is done."""

from dataclasses import dataclass, field
from typing import Any

from rapidfuzz import fuzz, process

from bot.referee import orders
from bot.referee.commands.declaring import COMMANDS, Command, Visit, find
from bot.referee.prose import Declined, command, order_text, refusal_text
from engine import Refusal
from engine.core.orders import Order
from engine.core.phrasing import spell

SPEECH = ("say", "tell")


@dataclass
class Step:
    """A command, or without one a run of orders."""

    command: Command | None
    number: int = 0
    written: str = ""
    argument: Any = None
    rows: dict[int, str] = field(default_factory=dict)
    """Its order lines, by their numbers in the message."""
    orders: list[Order] = field(default_factory=list)

    @property
    def order_lines(self) -> str:
        """With gaps where other lines stood, so that a refusal counts lines as their writer did."""
        return "\n".join(self.rows.get(number, "") for number in range(1, max(self.rows, default=0) + 1))

    @property
    def understood(self) -> list[str]:
        spelled = [spell(order) for order in self.orders]
        if self.command is None:
            return spelled
        return [f"{self.command.names[0]}: {'; '.join(spelled)}" if spelled else self.written]


def parse(visit: Visit, text: str) -> list[Step]:
    rows, steps = _rows(text), list[Step]()
    if not rows:
        raise Declined(f"There is no order in that. {command('help')} shows how to write one.")
    # Orders are one script even with a `say` among them, so that a failed attack skips what hung on it.
    gathering: Step | None = None
    for number, row in enumerate(rows, 1):
        try:
            if (found := _command_in(visit, row)) is None:
                if gathering is None:
                    steps.append(gathering := Step(None))
                _add_order(visit, gathering, number, row)
                continue
            asked, rest = found
            steps.append(step := Step(asked, number, row))
            if asked.takes_orders:
                gathering = step
                if rest:
                    _add_order(visit, step, number, rest)
            elif asked.reads:
                step.argument = asked.reads(visit.sitting, rest)
            elif rest:
                raise Refusal(f"“{asked.names[0]}” stands on a line by itself.", instead=asked.example)
            gathering = None if asked.moves else gathering
        except Refusal as refusal:
            if len(rows) == 1:
                raise
            raise Declined(
                f"Line {number}, {order_text(row)}: {refusal_text(refusal)} Nothing was done."
            ) from None
    for step in steps:
        if step.command and step.command.takes_orders and not step.rows:
            raise Refusal(f"“{step.written}” needs orders after it.", instead=step.command.example)
    return steps


def _rows(text: str) -> list[str]:
    lines = text.splitlines()
    if len(text) > orders.MOST_TEXT or len(lines) > orders.MOST_LINES:
        most = f"{orders.MOST_LINES} lines or {orders.MOST_TEXT:,} characters"
        raise Declined(f"That is more than {most}. Send it in parts.")
    rows = []
    for line in lines:
        while line := line.strip():
            found = find(line)
            if found and found[0].names[0] in SPEECH:
                rows.append(line)
                break
            part, _, line = line.partition(";")
            row, comment, _ = part.partition("#")
            rows.append(row.strip())
            line = "" if comment else line
    return [row for row in rows if row]


def _command_in(visit: Visit, row: str) -> tuple[Command, str] | None:
    """A line that reads as one of the game's own orders is that order, even if a command starts the same way."""
    found = find(row)
    if found and visit.sitting.is_running:
        grammar = visit.sitting.match.grammar(visit.sitting.names)
        try:
            grammar.parse(row)
        except Refusal:
            is_mistyped_order = found[1] and not found[0].reads and found[0].names[0] in grammar.verbs
            return None if is_mistyped_order else found
        return None
    return found


def _add_order(visit: Visit, step: Step, number: int, row: str) -> None:
    sitting, (word, _, rest) = visit.sitting, row.removeprefix("/").partition(" ")
    verbs = sitting.match.grammar().verbs if sitting.has_match else ()
    near = process.extractOne(word.casefold(), [*verbs, *COMMANDS], scorer=fuzz.ratio, score_cutoff=70)
    if near and near[0] not in verbs:
        raise Refusal(f"“{word}” isn't an order or a command.", instead=f"{near[0]} {rest}".strip())
    step.orders += [line.order for line in orders.read(sitting, visit.chair, row)]
    step.rows[number] = row
