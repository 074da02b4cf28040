"""A game as one viewer may see it. It is built once, however many pages show it."""

from functools import partial

import msgspec
from msgspec import Raw

from bot.model.records import Chair, Person
from bot.referee import briefing
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.history import past
from bot.referee.images import maps
from bot.referee.images.recent import Recent
from bot.referee.people import conversations, links
from bot.referee.referee import Referee
from bot.web import interface, sheets
from bot.web.prose import lines_of
from bot.web.seats import seat_of
from engine.core.words import titled

_MOST_BYTES_KEPT = 3 * 2**20
_FRESH_FOR = 10
"""Seconds. Time alone changes little: undo lapses, and a community may turn its links off."""
_MOST_REPORTED = 150


class States:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._recent = Recent[Raw](_MOST_BYTES_KEPT, len)

    async def of(self, game: LoadedGame, person: Person | None) -> Raw:
        """An `interface.State`. With no person it is the spectators'."""
        moment = (hash(msgspec.json.encode([game.table, game.players])), game.now // _FRESH_FOR)
        key = (game.id, person and person.id, moment)
        return await self._recent.once(key, partial(self._encoded, game, person))

    async def _encoded(self, game: LoadedGame, person: Person | None) -> Raw:
        referee = self._referee
        seat = game.seat_of(person) if person else None
        state = interface.State(
            game=game.id,
            title=game.table.title,
            rules=game.rules.title,
            stage=game.table.stage.value,
            players=_players(game),
            waiting=lines_of(game, briefing.waiting(game)),
            status=[],
            report=[],
            sheets=sheets.names(game, seat),
            board="",
            scene=interface.NOTHING,
            you=None,
            spectators_link=await links.spectators_link(referee, game),
        )
        if game.has_match:
            scene = await referee.scenes.now(game, seat)
            state.board = scene.backdrop
            state.scene = Raw(scene.json)
            state.status = lines_of(game, briefing.standing(game, seat))
            report = await referee.read(past.latest_report, game, seat)
            state.report = lines_of(game, report)[-_MOST_REPORTED:]
        if game.has_match and person and seat:
            circles = await referee.read(conversations.circles, game, game.chair(seat))
            state.you = seat_of(game, Caller(person), circles)
        return Raw(msgspec.json.encode(state))


def _players(game: LoadedGame) -> list[interface.Player]:
    colours = maps.colours(game)
    awaited = game.match.waiting if game.is_running else ()

    def player(chair: Chair) -> interface.Player:
        name = titled(chair.seat) if chair.seat and chair.person is None else game.name_of(chair)
        colour = colours.get(chair.seat, "")
        return interface.Player(
            chair.seat, name, colour, chair.seat in awaited, chair.is_out, not chair.is_person
        )

    chairs = map(game.chair, game.match.state.seats) if game.has_match else game.table.chairs
    return list(map(player, chairs))
