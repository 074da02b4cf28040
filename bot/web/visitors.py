"""Who a request is from: the holder of a seat's link, or a spectator."""

import hmac
from typing import NamedTuple

from aiohttp import web

from bot.model.records import Person
from bot.referee.game import seat_links
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.game.site import Audience
from bot.referee.people import links
from bot.referee.referee import Referee
from bot.referee.text.prose import command
from bot.web.replies import Rejected
from engine.core.events import Seat

COOKIE = "brink"

DEAD_LINK = (
    "This link doesn't work, or no longer does. "
    f"The panel, the game's card and each turn's mail have a fresh one, and so does {command('web link')}."
)


class Pass(NamedTuple):
    """What a browser shows to be let in."""

    audience: Audience
    number: int
    secret: str


class Visitor(NamedTuple):
    game: LoadedGame
    person: Person | None

    @property
    def seat(self) -> Seat | None:
        return self.game.seat_of(self.person) if self.person else None

    @property
    def caller(self) -> Caller:
        if self.person is None:
            raise Rejected(403, "A spectator can only look.")
        return Caller(self.person)


def pass_in(request: web.Request) -> Pass:
    number = int(request.match_info["number"])
    secret = request.cookies.get(COOKIE, "")
    if not secret.isascii():
        raise shut_out()
    if "person" in request.match_info:
        return Pass("play", number, secret)
    return Pass("watch" if request.path.startswith("/watch/") else "competition", number, secret)


def shut_out() -> Rejected:
    """The same whatever is wrong, so that it tells nothing of which games exist."""
    return Rejected(401, DEAD_LINK)


def check_public(referee: Referee, shown: Pass) -> None:
    assert referee.site is not None
    if not hmac.compare_digest(shown.secret, referee.site.public_secret(shown.audience, shown.number)):
        raise shut_out()


async def admit(referee: Referee, shown: Pass) -> Visitor:
    if shown.audience != "play":
        check_public(referee, shown)
    game = await referee.load(shown.number) if shown.secret else None
    if game is None:
        raise shut_out()
    return await admit_to(referee, game, shown)


async def admit_to(referee: Referee, game: LoadedGame, shown: Pass) -> Visitor:
    """For a pass that has been through `admit` before."""
    if shown.audience == "play":
        return Visitor(game, holder_of(game, shown))
    if not await links.lets_spectators_in(referee, game.table.community):
        raise shut_out()
    return Visitor(game, None)


def holder_of(game: LoadedGame, shown: Pass) -> Person:
    if (person := seat_links.holder(game, shown.secret)) is None:
        raise shut_out()
    return person
