"""Giving out links to the web page."""

import secrets

from bot.model.notices import Card
from bot.model.records import Person
from bot.referee.game import seat_links
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import LoadedGame
from bot.referee.game.site import Audience, Site
from bot.referee.referee import Referee
from bot.store import facts, people

OPEN_THE_BOARD = "Open the board"
WATCH_THE_BOARD = "Watch the board"
FOLLOW_COMPETITION = "Follow it in a browser"

_KEY = "web key"
_MOST_REMEMBERED = 10_000


async def open_site(referee: Referee, url: str) -> Site:
    async with referee.database.writing() as connection:
        key = await facts.first_put(connection, _KEY, secrets.token_hex(32))
    referee.site = Site(url, key)
    return referee.site


async def seat_link(referee: Referee, game: LoadedGame, person: Person) -> str | None:
    """None without a page or a seat. Only its hash is stored, so each process has to make its own once."""
    site = referee.site
    if site is None or game.chair_of(person) is None:
        return None
    secret = site.issued.pop((game.id, person.id), None)
    if secret is None or seat_links.holder(game, secret) is None:
        async with referee.edit(game.id) as edited:
            if edited.chair_of(person) is None:
                return None
            secret = seat_links.issue(edited, person)
    site.issued[game.id, person.id] = secret
    if len(site.issued) > _MOST_REMEMBERED:
        del site.issued[next(iter(site.issued))]
    return site.link("play", game.id, secret)


async def lets_spectators_in(referee: Referee, community: str) -> bool:
    return (await referee.read(people.setup_of, community)).spectator_links


async def public_link(referee: Referee, community: str, audience: Audience, number: int) -> str | None:
    """None without a page, or where the community has turned spectators' links off."""
    if referee.site is None or not await lets_spectators_in(referee, community):
        return None
    return referee.site.public_link(audience, number)


async def spectators_link(referee: Referee, game: LoadedGame) -> str | None:
    return await public_link(referee, game.table.community, "watch", game.id)


async def redraw_cards(referee: Referee, community: str) -> None:
    """After its spectators' links are turned on or off. This also has their open pages checked again."""
    for game_id in await referee.tables_in(community):
        async with referee.edit(game_id) as game:
            game.later += game.envelope(Card(), lane="card")


def revoke(game: EditableGame, person: Person) -> str:
    seat_links.revoke(game, person)
    return "Your links to this game's page no longer work, and any browser that used one is shut out."
