"""A game as one viewer may see it. It is built once, however many pages show it."""

import asyncio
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
from engine.core.events import Seat
from engine.core.words import titled

_MOST_BYTES_KEPT = 3 * 2**20
_MOST_SHEET_NAMES = 2000
_MOST_REPORTED = 150


class States:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._recent = Recent[Raw](_MOST_BYTES_KEPT, len)
        self._sheets = Recent[list[str]](_MOST_SHEET_NAMES, len)

    async def of(self, game: LoadedGame, person: Person | None) -> Raw:
        """An `interface.State`. With no person it is the spectators'."""
        link = await links.spectators_link(self._referee, game)
        lapsed = [each.until is not None and each.until <= game.now for each in game.table.undoable[-1:]]
        names = [each.name for each in game.people.values()]
        key = (game.id, person and person.id, hash(msgspec.json.encode([game.table, names, link, lapsed])))
        return await self._recent.once(key, partial(self._encoded, game, person, link))

    async def _encoded(self, game: LoadedGame, person: Person | None, link: str | None) -> Raw:
        if not game.has_match:
            return Raw(msgspec.json.encode(await self._in_words(game, None, link)))
        # A worker makes the scene meanwhile.
        scene, state = await asyncio.gather(
            self._referee.scenes.now(game, game.seat_of(person) if person else None),
            self._in_words(game, person, link),
        )
        state.board = scene.backdrop
        state.scene = Raw(scene.json)
        return Raw(msgspec.json.encode(state))

    async def _in_words(self, game: LoadedGame, person: Person | None, link: str | None) -> interface.State:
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
            sheets=await self._sheet_names(game, seat),
            board="",
            scene=interface.NOTHING,
            you=None,
            spectators_link=link,
        )
        if link and referee.site and (stakes := game.table.stakes):
            state.competition_link = referee.site.public_link("competition", stakes.competition)
        if game.has_match:
            state.round = briefing.round_of(game)
            report = await referee.read(past.latest_report, game, seat)
            state.report = lines_of(game, report[-_MOST_REPORTED:])
            state.status = lines_of(game, briefing.standing(game, seat))
        if person and seat:
            circles = await referee.read(conversations.circles, game, game.chair(seat))
            state.you = seat_of(game, Caller(person), circles)
        return state

    async def _sheet_names(self, game: LoadedGame, seat: Seat | None) -> list[str]:
        """Once a turn, since a game names its sheets only by writing them out."""

        async def named() -> list[str]:
            return sheets.names(game, seat)

        turn = game.match.state.turns if game.has_match else None
        return await self._sheets.once((game.id, game.table.stage, turn, seat), named)


def _players(game: LoadedGame) -> list[interface.Player]:
    colours = maps.colours(game)
    awaited = game.match.waiting if game.is_running and not game.table.paused else ()

    def player(chair: Chair) -> interface.Player:
        name = titled(chair.seat) if chair.seat and chair.person is None else game.name_of(chair)
        colour = colours.get(chair.seat, "")
        return interface.Player(
            chair.seat, name, colour, chair.seat in awaited, chair.is_out, not chair.is_person
        )

    chairs = map(game.chair, game.match.state.seats) if game.has_match else game.table.chairs
    return list(map(player, chairs))
