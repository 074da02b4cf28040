"""Doing what a message says, step by step, until something is refused."""

import re
from functools import partial

from bot.model.letters import Look
from bot.model.records import Chair
from bot.referee.commands.declaring import COMMANDS, Command, find
from bot.referee.commands.parsing import Instruction, parse
from bot.referee.commands.request import Answer, Request
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import LoadedGame, Ticket
from bot.referee.game.tickets import check_ticket
from bot.referee.history import news
from bot.referee.play import doubts, orders, pacts
from bot.referee.play.reading import NoOrder, without_stalling
from bot.referee.play.replies import Reply
from bot.referee.text.prose import Declined, clean, order_text, refusal_lines, refusal_text, who
from engine import Refusal
from engine.core.orders import Order
from engine.core.standing import PassTurn
from engine.language import Clause

MOST_SLOW_LOOKS = 10
"""In one message."""
_YES_OR_NO = re.compile(r"\s*(yes|aye|no|nay)\b", re.IGNORECASE)


async def perform(request: Request, text: str) -> Answer:
    """Nothing is done unless all of it can be read. A refusal is part of the answer, and is never raised."""
    async with request.editing(even_put_away=True) as game:
        await perform_in(request, game, text)
    await finish_looks(request)
    return request.answer


def stands_apart(line: str) -> bool:
    found = find(line)
    return found is not None and found[0].apart


async def perform_apart(request: Request, line: str) -> None:
    """One command that belongs to no game."""
    found = find(line)
    assert found is not None
    asked, rest = found
    answer = request.answer
    answer.go_ahead = line
    try:
        answer.lines += await asked(request, asked.options_in(None, rest))
    except Refusal as refusal:
        answer.refused += refusal_lines(refusal)


async def perform_in(request: Request, game: EditableGame, text: str) -> None:
    """The part of `perform` that belongs in the request's open transaction."""
    answer = request.answer
    unheard = await news.unheard(await game.connect(), game, request.person)
    answer.news = unheard.lines
    if request.answered:
        news.mark_heard(game, request.person, unheard)
    await _read_and_obey(request, game, text)
    if answer.refused:
        answer.refused += _how_to_vote(game, text)
        answer.refused += pacts.how_to_answer(game, game.chair_of(request.person), text)


async def _read_and_obey(request: Request, game: EditableGame, text: str) -> None:
    answer = request.answer
    text = pacts.as_answer(game, game.chair_of(request.person), text)
    try:
        steps = await without_stalling(text, partial(parse, request, game, text))
        _check_door(request, steps)
        _check_moment(request, game, steps)
    except Refusal as refusal:
        answer.refused = refusal_lines(refusal)
        return
    warnings = [step.command.warning_at(game) for step in steps if step.command and step.command.warning]
    if warnings and not request.confirmed:
        answer.warning = f"{' '.join(warnings)} Go ahead?"
        answer.go_ahead = text
        return
    await _take_steps(request, game, steps)
    if request.answered:
        news.mark_heard(game, request.person, news.News([], game.table.logged, []))


def _how_to_vote(game: LoadedGame, text: str) -> list[str]:
    """A bare yes or no isn't taken for a vote, since it may answer something else."""
    if game.table.votes and _YES_OR_NO.match(text):
        return [f"To vote, write {order_text('vote yes')} or {order_text('vote no')}."]
    return []


async def _take_steps(request: Request, game: EditableGame, steps: list[Instruction]) -> None:
    answer = request.answer
    count = len(steps)
    steps = _without_repeated_looks(steps)
    while steps and not (answer.refused or answer.warning):
        step = steps.pop(0)
        try:
            if step.command:
                await _run(request, game, step, step.command)
            else:
                text = step.order_lines
                give = partial(orders.give, game, request.caller, text, confirmed=request.confirmed)
                take_reply(answer, await without_stalling(text, give))
                answer.lines += _notes_for(request, game.own_chair(request.caller))
        except NoOrder as refusal:
            answer.set_aside += [clean(clause.written, 120) for clause in step.message.clauses]
            answer.refused = [refusal_text(refusal)] if count == 1 or step.command else []
        except Refusal as refusal:
            several = step.command and count > 1
            where = f"Line {step.number}, {order_text(step.written)}: " if several else ""
            answer.refused = [where + refusal_text(refusal)]
    if undone := [order_text(line) for step in steps for line in step.understood]:
        (answer.refused or answer.lines).append(f"Not done: {', '.join(undone)}.")


def _without_repeated_looks(steps: list[Instruction]) -> list[Instruction]:
    """With nothing done in between, a look that is asked for again would only give the same pages."""
    kept = []
    asked: list[object] = []
    for step in steps:
        if step.command is None or step.command.pages is None:
            asked.clear()
        elif (step.command.name, step.given) in asked:
            continue
        else:
            asked.append((step.command.name, step.given))
        kept.append(step)
    return kept


def _check_door(request: Request, steps: list[Instruction]) -> None:
    for step in steps:
        if step.command and not request.takes(step.command.name):
            raise Declined(
                f"{order_text(step.command.name)} is for Discord, mail or the terminal, so nothing was done."
            )


def _check_moment(request: Request, game: LoadedGame, steps: list[Instruction]) -> None:
    """What answers a prompt must have been written for this one. Standing orders and the like keep."""
    rules = game.rules
    timely = {PassTurn, *(action.takes for actions in rules.questions.values() for action in actions)}

    def is_timely(clause: Clause) -> bool:
        kinds = clause.kinds(rules.dialect)
        return not kinds or any(kind in timely and not is_ahead(kind) for kind in kinds)

    def is_ahead(kind: type[Order]) -> bool:
        return game.is_running and game.match.takes_ahead(game.acting_chair(request.caller).seat, kind)

    def moves(step: Instruction) -> bool:
        return step.command.moves if step.command else any(map(is_timely, step.message.clauses))

    if request.prompt is not None and any(map(moves, steps)):
        chair = game.acting_chair(request.caller)
        check_ticket(game, chair, Ticket(request.prompt, chair.orders))
    # Several questions can be asked at one prompt, and “2” means something else in each.
    is_answer = any(step.answers for step in steps)
    if is_answer and request.orders_given not in (None, game.acting_chair(request.caller).orders):
        raise doubts.closed()


async def _run(request: Request, game: EditableGame, step: Instruction, command: Command) -> None:
    answer = request.answer
    if command.apart:
        raise Declined(
            f"{order_text(step.written)} is for Discord, or for a line by itself in mail or the terminal."
        )
    # One that takes orders shows them in its own answer, as they are read in their turn.
    answer.understood += [] if command.takes_orders else step.understood
    if command.slow:
        _put_off(answer, game, command, step.given)
        return
    seen = len(game.events)
    said = await command(request, {"text": step.order_lines} if command.takes_orders else step.given)
    answer.lines += said
    if not command.moves:
        seat = game.seat_of(request.person)
        told = game.wording.report((e for e in game.events[seen:] if e.seen_by(seat)), who)
        answer.lines += [line for line in told if line not in said]
    if chair := game.chair_of(request.person):
        answer.lines += [note for note in _notes_for(request, chair) if note not in said]


def _notes_for(request: Request, chair: Chair) -> list[str]:
    return orders.take_notes(chair) if request.answered else []


def _put_off(answer: Answer, game: LoadedGame, command: Command, given: dict[str, str]) -> None:
    state = game.state if command.as_it_stood and game.has_match else None
    if (look := Look(command.name, given, len(answer.lines), state)) in answer.looks:
        return
    if len(answer.looks) == MOST_SLOW_LOOKS:
        raise Declined(f"One message can ask for {MOST_SLOW_LOOKS} maps, reports and odds. Send it in parts.")
    answer.looks.append(look)


async def finish_looks(request: Request) -> None:
    """Answer the slow commands, each in its place among the answer's lines."""
    answer = request.answer
    added = 0
    while answer.looks:
        look = answer.looks.pop(0)
        game = await request.load()
        if look.state:
            request.pinned = LoadedGame(game.row._replace(state=look.state), game.now, game.table.downtime)
        try:
            said = await COMMANDS[look.command](request, look.given)
        except Refusal as refusal:
            answer.refused += refusal_lines(refusal)
        else:
            answer.lines[look.at + added : look.at + added] = said
            added += len(said)
        finally:
            request.pinned = None
            request.seen = game


def take_reply(answer: Answer, reply: Reply) -> None:
    answer.understood += reply.understood
    answer.set_aside += reply.passed_over
    answer.lines += reply.happened
    answer.refused += filter(None, [reply.refused])
    if reply.question:
        answer.refused += [*reply.asking, doubts.how_to_answer(reply.readings)]
    (answer.refused or answer.lines).extend(reply.remarks)
    answer.unplayed = reply.unplayed
    answer.warning = reply.warning
    answer.go_ahead = "confirm"
