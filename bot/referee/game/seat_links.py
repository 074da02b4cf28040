"""The private links that a table keeps, each as a hash. One lasts until it is revoked or its seat is left."""

import hashlib
import hmac
import secrets

from bot.model.links import SeatLink
from bot.model.records import Person
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import LoadedGame
from bot.referee.text.prose import Declined

MOST_KEPT = 8
"""For one person: so many that a browser has used, and so many more that none has. The oldest give way."""


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()[:32]


def _find(game: LoadedGame, secret: str) -> SeatLink | None:
    digest = _digest(secret)
    return next((link for link in game.table.links if hmac.compare_digest(link.digest, digest)), None)


def holder(game: LoadedGame, secret: str) -> Person | None:
    link = _find(game, secret)
    return game.people[link.person] if link else None


def is_unused(game: LoadedGame, secret: str) -> bool:
    link = _find(game, secret)
    return link is not None and not link.is_used


def has_opened_page(game: LoadedGame, person: int) -> bool:
    return any(link.person == person and link.is_used for link in game.table.links)


def issue(game: EditableGame, person: Person) -> str:
    """A new secret. The person's earlier ones still work."""
    if game.chair_of(person) is None:
        raise Declined("You have no seat in this game.")
    secret = secrets.token_hex(16)
    _keep(game, SeatLink(_digest(secret), person.id))
    return secret


def note_use(game: EditableGame, secret: str) -> None:
    """So that links which are sent and never opened don't crowd out one that a browser holds."""
    if link := _find(game, secret):
        game.table.links.remove(link)
        _keep(game, SeatLink(link.digest, link.person, is_used=True))


def _keep(game: EditableGame, new: SeatLink) -> None:
    links = [*game.table.links, new]
    alike = [link for link in links if link.person == new.person and link.is_used == new.is_used]
    game.table.links = [link for link in links if link not in alike[:-MOST_KEPT]]


def revoke(game: EditableGame, person: Person) -> None:
    game.table.links = [link for link in game.table.links if link.person != person.id]


def review(game: EditableGame) -> None:
    if game.table.links:
        seated = (game.people[chair.person] for chair in game.table.chairs if chair.person is not None)
        holders = {person.id for person in seated if not person.profile.forgotten}
        game.table.links = [link for link in game.table.links if link.person in holders]
