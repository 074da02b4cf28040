"""One mail for all the games that wait for a person, and what a reply to it does.

A token answers one prompt of one game, so a digest's takes no orders. It fetches the games' own mails.
"""

import re
from collections.abc import Sequence

from bot.mail import stock_text
from bot.mail.incoming import Incoming
from bot.mail.page import Page, Tone
from bot.model.letters import MAIL, Content, Overview
from bot.model.records import Address
from bot.referee import briefing
from bot.referee.commands import COMMANDS, Request
from bot.referee.game.loaded import Caller
from bot.referee.letters import tokens
from bot.referee.outbox.parcels import Parcel
from bot.referee.people import awaited, digests, profiles
from bot.referee.referee import Referee
from bot.referee.text.prose import Declined, order_text

MOST_FETCHED = 20

_GAME = re.compile(r"(?:^|\bgames? ?|(?<=[0-9])(?:,| and) ?)([0-9]{1,9})\b", re.I)
_ONLY_ASKS = re.compile(r"(?:[\W0-9]|games?|all|and|play|send|please|thanks)*", re.I)
_SETTING = re.compile(r"(?:settings )?digest:? (?P<times>.+)", re.I)


async def page_of(referee: Referee, parcel: Parcel) -> Page:
    person = parcel.person
    assert person is not None
    page = Page.of(None, person, Content(headline=digests.headline(len(parcel.awaited))))
    for game, *_ in parcel.awaited:
        page.add(awaited.name_of(game), briefing.todo(game, person))
    replies = [f"game {game.id}" for game, *_ in parcel.awaited]
    page.add_replies([*replies, "all"] if replies[1:] else replies, stock_text.FETCH)
    page.add("", [f"{digests.CLOCKS_RUN} {order_text('settings digest off')} ends digests."], Tone.QUIET)
    page.token = await tokens.issue(referee, parcel.to.place, None, Overview(person.id))
    return page


async def answer(incoming: Incoming, grant: Overview, lines: Sequence[str]) -> None:
    referee = incoming.referee
    person = await profiles.find(referee, Address(MAIL, incoming.address))
    if person is None or person.id != grant.person:
        raise Declined("This address is no longer linked to that player, so nothing was done.")
    if setting := next(filter(None, map(_SETTING.fullmatch, lines)), None):
        said = await COMMANDS["settings"](Request(referee, Caller(person)), {"digest": setting["times"]})
        await incoming.answer(Content(headline="Your settings", lines=said))
        return
    waiting = [game.id for game, *_ in await awaited.everywhere(referee, person)]
    named = [int(n) for line in lines for n in _GAME.findall(line)]
    own = [game.id for game in await referee.games_of(person) if game.id in named]
    if not (games := own or waiting):
        await incoming.answer(Content(headline="No game waits for you now"))
        return
    is_understood = all(map(_ONLY_ASKS.fullmatch, lines))
    refused = [] if is_understood else ["A digest takes no orders, so nothing was done. Reply to this mail."]
    await incoming.answer_from(games[:MOST_FETCHED], person, Content(refused=refused, thread_lost=True))
