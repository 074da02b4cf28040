"""The answers to a page's questions. None of them changes anything."""

from functools import partial

from aiohttp import web
from msgspec import Raw

from bot.referee.commands.recognising import command_in
from bot.referee.history import past
from bot.referee.people import conversations, talk
from bot.referee.play import previews
from bot.referee.play.reading import require_short, without_stalling
from bot.referee.referee import Referee
from bot.referee.text.prose import Declined, command, refusal_lines
from bot.web import choices, interface, sheets
from bot.web.prose import line_of, lines_of
from bot.web.replies import Rejected, body_of
from bot.web.seats import opening_for
from bot.web.visitors import Visitor
from engine import Refusal

_MOST_MESSAGES = 50


def _number(request: web.Request, name: str) -> int:
    text = request.query.get(name, "0")
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise Rejected(400, f"“{name}” must be a number.")
    return int(text)


async def place(referee: Referee, visitor: Visitor, request: web.Request) -> interface.Place:
    game = visitor.game
    name = request.query.get("name", "")
    contents = (await referee.scenes.now(game, visitor.seat)).contents
    if name not in contents:
        raise Declined("There is no such place on this board.")
    ways = []
    if visitor.seat:
        opening = opening_for(game, game.acting_chair(visitor.caller))
        ways = list(choices.ways_from(choices.first_menus(game, visitor.caller, opening), name))
    borders = [other for other in game.rules.neighbours(name) if other in contents]
    return interface.Place(name, [[interface.Span(contents[name])]], borders, ways)


async def sheet(referee: Referee, visitor: Visitor, request: web.Request) -> interface.Text:
    game = visitor.game
    return interface.Text(lines_of(game, sheets.named(game, visitor.seat, request.query.get("name", ""))))


async def turns(referee: Referee, visitor: Visitor, request: web.Request) -> list[interface.Turn]:
    game = visitor.game
    return [
        interface.Turn(index, past.turn_heading(game, turn), turn.round, turn.seat)
        for index, turn in enumerate(await referee.read(past.chapters, game))
    ]


async def turn(referee: Referee, visitor: Visitor, request: web.Request) -> interface.PastTurn:
    game = visitor.game
    every = await referee.read(past.chapters, game)
    if (index := _number(request, "index")) >= len(every):
        raise Declined("There has been no such turn.")
    then = await referee.read(past.turn_report, game, every, index, visitor.seat)
    title, *report = then.lines
    scene = await referee.scenes.of(game, then.view, then.players or {})
    return interface.PastTurn(title, lines_of(game, report or [past.NO_NEWS]), Raw(scene.json))


async def conversation(referee: Referee, visitor: Visitor, request: web.Request) -> interface.Conversation:
    game = visitor.game
    own = game.own_chair(visitor.caller)
    circle = talk.circle_among(game, [own.seat, *request.query.getall("with", [])])
    found = await referee.read(
        conversations.read, game, own, circle, _MOST_MESSAGES, _number(request, "until")
    )
    messages = [
        interface.Message(
            each.number,
            each.at,
            each.seat,
            line_of(game, talk.speaker(game, each)),
            "(muted)" if each.seat in own.muted else each.words or "(erased)",
        )
        for each in found
    ]
    has_earlier = bool(found) and found[0].number > 1
    others = conversations.others_in(circle, own)
    return interface.Conversation(others, messages, has_earlier, talk.who_can_read(game))


async def menu(referee: Referee, visitor: Visitor, request: web.Request) -> interface.Menu:
    asked = await body_of(request, interface.Picks)
    composition = choices.composition_of(visitor.game, visitor.caller, asked.verb)
    if asked.aim is not None:
        return choices.aimed_at(composition, asked.picks, asked.checksum, asked.aim)
    if asked.amounts is not None:
        return choices.sheet_of(composition, asked.picks, asked.amounts)
    return choices.menu_of(composition, asked.picks, composition.as_shown(asked.picks))


async def reading(referee: Referee, visitor: Visitor, request: web.Request) -> interface.Text:
    text = (await body_of(request, interface.Writing)).text.strip()
    return interface.Text(lines_of(visitor.game, await without_stalling(text, partial(_read, visitor, text))))


def _read(visitor: Visitor, text: str) -> list[str]:
    game = visitor.game
    caller = visitor.caller
    try:
        require_short(text)
        if found := command_in(game, text.partition("\n")[0], is_alone="\n" not in text):
            return [f"{command(found[0].name)}: {found[0].summary}"]
        return previews.preview(game, caller, text) if text else []
    except Refusal as refusal:
        return refusal_lines(refusal)
