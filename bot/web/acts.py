"""What a player does on the page. Each act goes the same way as it would from the panel or the terminal."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.referee import commands
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Ticket
from bot.referee.game.tickets import check_ticket
from bot.referee.history import news
from bot.referee.people import links, talk
from bot.referee.play import composing, orders, queues, taking_back, tallies, undoing
from bot.referee.play.composing import Composition
from bot.referee.play.replies import Reply
from bot.referee.text.prose import order_texts, refusal_lines, who
from bot.web import choices, interface, visitors
from bot.web.interface import Result
from bot.web.prose import line_of, lines_of
from engine import Refusal
from engine.core.menus import Menu

_COMMANDS = {
    *("help", "rules", "status", "board", "hand", "odds", "pacts", "notepad", "web revoke"),
    *("preview", "plan", "clear", "undo", "confirm", "doctrine"),
    *("recap", "history", "rolls", "dice"),
    *("say", "tell", "talks", "mute", "unmute", "report", "transcript"),
    *("team", "team say", "team draft", "team share", "team play", "team cover"),
    *("vacation", "back", "pause", "resume", "reopen", "draw", "edit", "vote"),
    *("options", "extend", "rewind", "substitute", "end game"),
}
"""A link is for one seat, so it reaches nothing else of its holder's. And the page takes no files."""


@dataclass(kw_only=True)
class PageRequest(commands.Request):
    shown: visitors.Pass
    takes_files: bool = False

    @asynccontextmanager
    async def editing(self, *, even_put_away: bool = False) -> AsyncIterator[EditableGame]:
        """The link may have died since the request came in."""
        is_first = not isinstance(self.pinned, EditableGame)
        async with super().editing(even_put_away=even_put_away) as game:
            if is_first:
                visitors.holder_of(game, self.shown)
            yield game

    def takes(self, command: str) -> bool:
        return command in _COMMANDS


async def perform(request: PageRequest, asked: interface.Request) -> Result:
    """Without its state."""
    try:
        return await _perform(request, asked.act, Ticket(asked.ticket.prompt, asked.ticket.orders))
    except Refusal as refusal:
        unplayed = asked.act.text if isinstance(asked.act, interface.Write | interface.Tell) else ""
        return Result(refused=lines_of(await request.load(), refusal_lines(refusal)), unplayed=unplayed)


async def _perform(request: PageRequest, act: interface.Act, ticket: Ticket) -> Result:
    match act:
        case interface.Pick():
            return await _pick(request, act, ticket)
        case interface.Give():
            verb, _, key = act.name.partition(".")
            composition = Composition(await request.load(), request.caller, verb, ticket)
            reply = await request.change(orders.give, composition.shortcut(key).orders, composition.ticket)
        case interface.Finish():
            loaded = await request.load()
            composition = Composition(loaded, request.caller, act.verb, ticket, asks_every_place=True)
            shortcut = composition.finish(act.picks, act.name)
            reply = await request.change(orders.give, shortcut.orders, composition.ticket)
        case interface.Write():
            return await _write(request, act, ticket)
        case interface.Confirm():
            reply = await request.change(orders.confirm, ticket)
        case interface.Choose():
            reply = await request.change(orders.choose, act.number, ticket)
        case interface.Undo():
            reply = Reply(remarks=[await request.change(undoing.undo, ticket)])
        case interface.TakeBack():
            reply = Reply(remarks=[await request.change(taking_back.take_back, act.number, ticket)])
        case interface.Unqueue():
            reply = Reply(remarks=[await request.change(queues.drop_held, ticket)])
        case interface.Tell():
            async with request.editing() as game:
                listeners = list(map(game.chair, talk.circle_among(game, act.seats)))
                reply = Reply(remarks=[await talk.tell(game, request.caller, listeners, act.text)])
        case interface.Seen():
            await _note_seen(request, act)
            reply = Reply()
        case interface.Revoke():
            async with request.editing(even_put_away=True) as game:
                reply = Reply(remarks=[links.revoke(game, request.person)])
    return await _told(request, reply)


async def _pick(request: PageRequest, act: interface.Pick, ticket: Ticket) -> Result:
    game = await request.load()
    kind = game.rules.order(act.verb)
    is_timeless = kind is not None and composing.is_doctrine(kind)
    composition = Composition(
        game, request.caller, act.verb, None if is_timeless else ticket, asks_every_place=True
    )
    picks = act.picks
    if picks or act.pick is not None or act.amounts is not None:
        composition.as_shown(picks, act.checksum)
    if act.amounts is not None:
        picks = tallies.closed(composition, picks, act.amounts)
    elif act.pick is not None:
        picks = [*picks, act.pick]
    if isinstance(step := composition.after(picks), Menu):
        return Result(menu=choices.menu_of(composition, picks, step))
    return await _told(request, await request.change(orders.give, step, composition.ticket))


async def _aftermath(request: PageRequest) -> list[str]:
    game = await request.load()
    seat = game.seat_of(request.person)
    return game.wording.report((event for event in request.aftermath if event.seen_by(seat)), who)


async def _told(request: PageRequest, reply: Reply) -> Result:
    game = await request.load()
    read_as = [f"Read as {order_texts(reply.understood)}."] if reply.understood else []
    said = [*read_as, *reply.happened, *await _aftermath(request), *reply.remarks]
    return Result(
        lines=lines_of(game, [*said, *filter(None, [reply.question])]),
        refused=lines_of(game, filter(None, [reply.refused])),
        warning=line_of(game, reply.warning) if reply.warning else None,
        go_ahead=interface.Confirm() if reply.warning else None,
        unplayed=reply.unplayed,
        focus=reply.place,
    )


async def _write(request: PageRequest, act: interface.Write, ticket: Ticket) -> Result:
    request.confirmed = act.confirmed
    async with request.editing(even_put_away=True) as game:
        logged = game.table.logged
        if game.is_running:
            chair = game.acting_chair(request.caller)
            # Talk and the like outlast a prompt. The referee checks whatever answers one.
            check_ticket(game, chair, Ticket(game.ticket(chair).prompt, ticket.orders))
            request.prompt = ticket.prompt
        await commands.perform_in(request, game, act.text)
    await commands.finish_looks(request)
    answer = request.answer
    has_played = game.table.logged > logged
    said = [f"Read as {order_texts(answer.understood)}."] if answer.understood and has_played else []
    said += [f"Set aside: “{line}”" for line in answer.set_aside if answer.understood]
    return Result(
        lines=lines_of(game, [*said, *answer.lines, *await _aftermath(request)]),
        refused=lines_of(game, answer.refused),
        warning=line_of(game, answer.warning) if answer.warning else None,
        go_ahead=interface.Write(answer.go_ahead, confirmed=True) if answer.warning else None,
        unplayed=act.text if answer.refused and not answer.understood else answer.unplayed,
    )


async def _note_seen(request: PageRequest, act: interface.Seen) -> None:
    """Reading is no sign of life, so it doesn't count as breaking the table's silence."""
    async with request.referee.edit(request.shown.number, request.key) as game:
        own = game.own_chair(request.caller)
        circle = talk.circle_of([own.seat, *act.seats])
        heard = [each.line for each in own.inbox if each.circle == circle]
        news.mark_read(game, visitors.holder_of(game, request.shown), [*own.unread[: act.notes], *heard])
    request.seen = game
