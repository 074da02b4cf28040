"""A whole message read into steps, before any of it is done."""

from dataclasses import dataclass, field
from itertools import islice

from bot.referee.commands.declaring import Command, find
from bot.referee.commands.recognising import command_in, is_speech, mistyped_command
from bot.referee.commands.request import Request
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.play import doubts, reading
from bot.referee.text.prose import Faults, clean
from engine import Refusal
from engine.language import Message, Talk


@dataclass
class Instruction:
    """A command, or without one a run of orders."""

    command: Command | None
    number: int = 0
    written: str = ""
    given: dict[str, str] = field(default_factory=dict)
    rows: dict[int, str] = field(default_factory=dict)
    """Its lines of writing, by their numbers in the message."""
    message: Message = field(default_factory=Message)
    understood: list[str] = field(default_factory=list)
    """What it says, as far as that can be told without playing it."""
    answers: bool = False
    """Whether it answers the referee's question about a doubtful line."""

    @property
    def order_lines(self) -> str:
        """With gaps where other lines stood, so that a refusal counts lines as their writer did."""
        return "\n".join(self.rows.get(number, "") for number in range(1, max(self.rows, default=0) + 1))


def parse(request: Request, game: LoadedGame, text: str) -> list[Instruction]:
    """Every line that can't be read is named. Talk is left out of the steps, and noted in the answer."""
    rows = _rows(text)
    faults: dict[int, Refusal] = {}
    steps = _steps(game, rows, faults)
    for step in steps:
        _read(game, request.caller, step, faults, is_alone=len(rows) == 1)
    talk = [line for step in steps if step.message.clauses or not step.answers for line in step.message.talk]
    request.answer.set_aside = [clean(line.written, 120) for line in talk if not _is_heading(line)]
    if faults and len(rows) == 1:
        raise faults[1]
    if faults:
        named = [reading.named(number, rows[number - 1], faults[number]) for number in sorted(faults)]
        raise Faults([*named[: reading.MOST_FAULTS], "Nothing was done."])
    for step in steps:
        if step.command and step.command.takes_orders and not step.message.clauses:
            raise Refusal(f"“{step.written}” needs orders after it.", instead=step.command.example)
    if not (steps := [step for step in steps if step.command or step.message.clauses or step.answers]):
        raise reading.no_order(game, Message(talk=talk))
    return steps


def _is_heading(line: Talk) -> bool:
    """It gives the lines below their meaning, so it wasn't ignored."""
    return line.courteous and line.written.endswith(":")


def _rows(text: str) -> list[str]:
    """The lines that aren't blank. A semicolon parts a command from what stands beside it."""
    reading.require_short(text)
    rows = []
    for line in map(str.strip, text.splitlines()):
        while line:
            parts = line.partition("#")[0].split(";")
            if is_speech(line) or not any(find(part.strip()) for part in parts):
                rows.append(line)
                break
            rows.append(parts[0].strip())
            line = line.partition(";")[2].strip() if parts[1:] else ""
    return [row for row in rows if row]


def _steps(game: LoadedGame, rows: list[str], faults: dict[int, Refusal]) -> list[Instruction]:
    steps: list[Instruction] = []
    # Orders are one script even with a `say` among them, so that a failed attack skips what hung on it.
    gathering: Instruction | None = None
    for number, row in enumerate(rows, 1):
        if (found := command_in(game, row, is_alone=len(rows) == 1)) is None:
            if gathering is None:
                steps.append(gathering := Instruction(None))
            gathering.rows[number] = row
            continue
        asked, rest = found
        steps.append(step := Instruction(asked, number, row, understood=[row]))
        try:
            if asked.takes_orders:
                gathering = step
                step.rows[number] = rest
            else:
                step.given = asked.options_in(game, rest)
        except Refusal as refusal:
            faults[number] = refusal
        gathering = None if asked.moves else gathering
    return steps


def _read(
    game: LoadedGame, caller: Caller, step: Instruction, faults: dict[int, Refusal], *, is_alone: bool
) -> None:
    if not step.rows:
        return
    step.message = reading.message_in(game, step.order_lines)
    if not (game.is_running and game.chair_of(caller.person)):
        step.message = _without_answers(step.message)
    step.answers = step.command is None and _answers_question(game, caller, step.message)
    for number in [] if step.answers else _strange_lines(step.message, is_alone=is_alone):
        if slip := mistyped_command(step.rows[number], is_alone=is_alone):
            faults.setdefault(number, slip)
    clauses = [clause for clause in step.message.clauses if clause.number not in faults]
    if not clauses:
        return
    seat = game.acting_chair(caller).seat
    for clause, refusal in islice(reading.faults_in(game, seat, clauses), reading.MOST_FAULTS):
        faults.setdefault(clause.number, refusal)
    orders = reading.lines_of(game, [clause for clause in clauses if not clause.fault])
    step.understood = [f"{step.command.name}: {'; '.join(orders)}"] if step.command else orders


def _without_answers(message: Message) -> Message:
    """From someone who isn't playing, what could only be the answer to a prompt is talk."""
    slight = [Talk(clause.number, clause.written) for clause in message.clauses if clause.slight]
    return Message([clause for clause in message.clauses if not clause.slight], [*message.talk, *slight])


def _answers_question(game: LoadedGame, caller: Caller, message: Message) -> bool:
    chair = game.chair_of(caller.person)
    question = doubts.open_question(game, game.played_from(chair)) if chair and game.is_running else None
    return question is not None and doubts.answer_in(question, message) is not None


def _strange_lines(message: Message, *, is_alone: bool) -> list[int]:
    talk = [line.number for line in message.talk if not (line.courteous and is_alone)]
    return [*talk, *(clause.number for clause in message.clauses if clause.fault and not clause.verbs)]
