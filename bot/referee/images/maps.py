"""What a map can be of, and the map that a game needs as it stands."""

import hashlib
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

import render
from bot.referee.game.loaded import LoadedGame
from engine import Ruleset, View
from engine.core.events import Seat
from engine.core.lexicon import Lexicon
from render import Picture


class Map(NamedTuple):
    """A picture that has yet to be drawn."""

    digest: str
    """The same for the same picture."""
    draw: Callable[..., Picture]
    uploaded: str = ""
    """The hash of its board, if `draw` is to be given that board's `art`."""


def overviews(rules: Ruleset[Any]) -> tuple[str, ...]:
    """The board's regions, and the game's further pictures."""
    return (*render.regions(rules.id, rules.board_data), *render.pages(rules.id))


@lru_cache(maxsize=32)
def subjects(rules: Ruleset[Any]) -> Lexicon:
    """What a map can be of: a region, one of the game's further pages, or a place."""
    places = rules.lexicons["place"]
    large = {render.LARGE: ["large map", "big", "full", "units"]} if has_large_map(rules) else {}
    names = dict.fromkeys((*overviews(rules), *places.names))
    return type(places)("region or place", names, {**places.other_names, **large})


def map_of(
    game: LoadedGame,
    of: str | None = None,
    *,
    seat: Seat | None = None,
    view: View[Any] | None = None,
    players: dict[Seat, str] | None = None,
) -> Map:
    """The board as a spectator sees it. Give a `seat` only for a picture that goes to its holder alone."""
    subject = subjects(game.rules).resolve(of) if of else None
    page = subject if subject in render.pages(game.rules.id) else None
    view = view or game.match.view(seat)
    view = replace(view, prompt=view.prompt and replace(view.prompt, id=0))
    players = game.players if players is None else players
    digest = hashlib.sha256(msgspec.msgpack.encode([view, players, subject])).hexdigest()[:16]
    draw = partial(render.draw, view, players, zoom=None if page else subject, page=page)
    board = game.table.board
    return Map(digest, draw, board.hash if board and board.is_uploaded else "")


def has_large_map(rules: Ruleset[Any]) -> bool:
    return render.LARGE in render.pages(rules.id)


def colours(game: LoadedGame) -> dict[Seat, str]:
    """Each seat's colour on the map, as `#rrggbb`."""
    return render.colours(game.match.view()) if game.has_match else {}
