"""Competitions by mail: invitations, what a reply does, and the mails that entrants get."""

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from bot.mail import assent, picking, stock_text
from bot.mail.incoming import Incoming
from bot.mail.settings import MailSettings
from bot.model.competitions import Phase
from bot.model.letters import MAIL, Content, Contest, Overview, Place, Token
from bot.model.records import Address, Person, Profile, Stage
from bot.referee.commands import Request, find
from bot.referee.commands.performing import perform_apart, stands_apart
from bot.referee.competitions import loaded
from bot.referee.game.loaded import Caller
from bot.referee.letters import addresses, tokens
from bot.referee.letters.exchanges import Exchange
from bot.referee.people import profiles
from bot.referee.referee import AlreadyDone
from bot.referee.text.prose import command, order_text

MOST_COMMANDS = 10

_NAMING = re.compile(
    r"(?P<asked>(?:tournament )?(?:enter|join)\b.*?) as (?P<name>.+?)(?P<team> team .+)?", re.I
)
_NEEDS_A_NAME = ("tournament enter", "tournament games", "tournament new")
_DRAWN = ("tournament show", "tournament enter", "tournament new", "tournament change")
_HELP = (
    f"To a mail about a competition, reply {command('enter')}, {command('check in')}, {command('withdraw')}, "
    f"{command('show')} or {command('rules')}. {command('tournament list')} lists them all. "
    "Orders for a game go in a reply to that game's own mail."
)


def is_asked(token: Token, lines: Sequence[str]) -> bool:
    is_known = isinstance(token.grant, Place | Overview)
    return isinstance(token.grant, Contest) or (is_known and any(map(stands_apart, lines)))


async def answer(incoming: Incoming, token: Token, settings: MailSettings, lines: Sequence[str]) -> bool:
    """Do the lines about competitions, and answer in a mail of its own. Whether any orders are left."""
    exchange = Exchange(incoming.referee, token.address, token, f"{incoming.key} apart", incoming.message_id)
    if not await exchange.is_served():
        content = await _perform(incoming, exchange, token, settings, lines)
        if content.competition:
            grant = Contest(content.competition, token.grant.name if isinstance(token.grant, Contest) else "")
            secret = await tokens.issue(incoming.referee, token.address, None, grant)
            exchange.token = token._replace(secret=secret, game=None)
        with suppress(AlreadyDone):
            await exchange.answer(content)
    if not isinstance(token.grant, Place):
        return False
    others = [line for line in lines if not stands_apart(line)]
    return bool((await asyncio.to_thread(picking.pick_from, others)).orders)


async def _perform(
    incoming: Incoming, exchange: Exchange, token: Token, settings: MailSettings, lines: Sequence[str]
) -> Content:
    referee = incoming.referee
    grant = token.grant if isinstance(token.grant, Contest) else Contest()
    asked, name = await _commands(incoming, token, lines)
    person = await profiles.find(referee, Address(MAIL, token.address))
    if any(_name_of(line) in _NEEDS_A_NAME for line in asked):
        person = await _met(incoming, person, name, grant.name)
    request = Request(
        referee,
        Caller(person or Person(0, Profile(name=""))),
        token.game,
        confirmed=True,
        has_mail=True,
        competition_id=grant.competition or None,
        may_announce=settings.may_create(token.address),
    )
    community = await _community(request)
    for number, line in enumerate(asked):
        request.key = f"{incoming.key} {number}"
        # A server's competitions are announced in the server, where its roles say who may.
        request.within = MAIL if _name_of(line) == "tournament new" else community
        if await replace(exchange, key=request.key).is_served():
            request.answer.lines.append(f"{order_text(line)} is done.")
        elif not request.answer.refused:
            await perform_apart(request, line)
    return Content(
        lines=request.answer.lines if asked else [_HELP],
        refused=request.answer.refused,
        files=request.answer.files,
        competition=request.competition_id or 0,
        draws_competition=any(_name_of(line) in _DRAWN for line in asked),
    )


async def _community(request: Request) -> str:
    """That of the mail's competition or game, or else of its author's latest game."""
    if request.competition_id:
        return (await loaded.load(request.referee, request.competition_id)).record.community
    if request.game_id:
        return await request.community()
    games = await request.referee.games_of(request.person, list(Stage))
    if games:
        return max(games, key=lambda game: game.id).table.community
    return MAIL if request.may_announce else ""


def _name_of(line: str) -> str:
    found = find(line)
    return found[0].name if found else ""


async def _met(incoming: Incoming, known: Person | None, chosen: str, invited_as: str) -> Person:
    letter = incoming.letter
    if known is None:
        # Many mail programs give the start of the address as its owner's name.
        is_own = (
            letter.sender == incoming.address and letter.sender_name != incoming.address.partition("@")[0]
        )
        return await addresses.meet(
            incoming.referee, incoming.address, chosen, invited_as, letter.sender_name * is_own
        )
    if (name := addresses.safe_name(chosen, incoming.address)) and len(known.profile.accounts) == 1:
        await profiles.change(incoming.referee, known, {"name": name})
    return known


async def _commands(incoming: Incoming, token: Token, lines: Sequence[str]) -> tuple[list[str], str]:
    """With what their author wants to be called. A reply about one competition needn't say “tournament”."""
    grant = token.grant
    asked = []
    name = ""
    for written in lines:
        line = written
        if naming := _NAMING.fullmatch(written):
            name = naming["name"]
            line = naming["asked"] + (naming["team"] or "")
        if stands_apart(line):
            asked.append(line)
        elif isinstance(grant, Contest) and _can_be_read(f"tournament {line}"):
            asked.append(f"tournament {line}")
    if (
        not asked
        and isinstance(grant, Contest)
        and grant.competition
        and (consent := assent.consent_in(lines))
    ):
        competition = await loaded.load(incoming.referee, grant.competition)
        is_in = await profiles.find(incoming.referee, Address(MAIL, token.address))
        entry = is_in and competition.entry_of(is_in.id)
        if entry is None or competition.record.phase is Phase.CHECK_IN:
            return ["tournament check in" if entry else "tournament enter"], consent.name
    return asked[:MOST_COMMANDS], name


def _can_be_read(line: str) -> bool:
    """“Show me the money” and “Pause for thought” are talk."""
    found = find(line)
    return found is not None and found[0].apart and found[0].can_read(None, found[1])


async def offer_a_token(incoming: Incoming, lines: Sequence[str]) -> None:
    """For a mail that answers none of mine, whose sender may be forged."""
    asked = [line for line in lines if stands_apart(line)][:MOST_COMMANDS]
    content = Content(
        headline="Was that you?",
        token=await tokens.issue(incoming.referee, incoming.address, None, Contest()),
        lines=[
            stock_text.NOT_A_REPLY,
            f"To go ahead, reply to this one with the same words: {order_text(asked[0])}.",
        ],
        replies=asked,
    )
    await incoming.answer(content)
