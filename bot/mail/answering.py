"""What a received mail does, by what its token allows.

A long mail can take seconds to sort, so that is done in a thread, before any game is locked.
"""

import asyncio
import logging
import re
from collections.abc import Sequence
from contextlib import suppress

from bot.mail import competing, copying, digests, joining, picking, stock_text, talk
from bot.mail.incoming import Incoming, secrets_in
from bot.mail.reading import ReceivedMail
from bot.mail.settings import MailSettings
from bot.model.letters import (
    MAIL,
    TOKEN,
    Content,
    Conversation,
    Creation,
    Invitation,
    Link,
    Overview,
    Place,
    Token,
)
from bot.model.records import UNFINISHED, Address, Stage
from bot.referee.commands.performing import stands_apart
from bot.referee.competitions import following
from bot.referee.game.loaded import LoadedGame
from bot.referee.letters import addresses, tokens
from bot.referee.people import forgetting, profiles
from bot.referee.referee import AlreadyDone, Referee
from bot.referee.text.prose import Declined, clean, command, refusal_text
from bot.referee.upkeep import is_passing
from engine import Refusal

log = logging.getLogger(__name__)

MOST_GAMES_RESENT = 10

_UNSUBSCRIBE = re.compile(rf"unsubscribe \[{TOKEN}]", re.I)


async def receive(referee: Referee, settings: MailSettings, letter: ReceivedMail, arrival: str) -> None:
    """Act on a letter once, however often it comes. On return, all that it caused is stored."""
    # A mail program's own Unsubscribe button may mark its mail as automatic.
    unsubscribes = bool(_UNSUBSCRIBE.fullmatch(letter.subject.strip()))
    if letter.ignored and not unsubscribes:
        log.info("Mail %s gets no answer: %s", arrival, letter.ignored)
        return
    token = await tokens.first_among(referee, secrets_in(letter)[:5])
    incoming = Incoming(referee, letter, token, arrival)
    if await incoming.is_served():
        return
    stopped = await addresses.is_stopped(referee, incoming.address)
    try:
        if token is None:
            await (_ignore(arrival) if stopped else _without_token(incoming, settings))
        else:
            await _with_token(incoming, token, settings, stopped=stopped, unsubscribes=unsubscribes)
    except AlreadyDone:
        pass
    except Exception as fault:
        if is_passing(fault):
            raise
        if not isinstance(fault, Refusal):
            log.exception("Mail %s could not be handled", arrival)
            fault = Declined(
                "I hit a fault, so nothing in that mail was done. Whoever runs me can see it in my log."
            )
        if token:
            with suppress(AlreadyDone):  # Another process has refused it too.
                await incoming.answer(Content(refused=[refusal_text(fault)]))
    referee.on_change()


async def _ignore(arrival: str) -> None:
    log.info("Mail %s gets no answer: it has no reply token", arrival)


async def _with_token(
    incoming: Incoming, token: Token, settings: MailSettings, *, stopped: bool, unsubscribes: bool
) -> None:
    lines = (await asyncio.to_thread(picking.written, incoming.letter)).orders
    if isinstance(token.grant, Conversation) and len(list(filter(None, lines))) > 1:
        lines = ()  # Among other talk, “stop” and “forget” are talk too.
    if unsubscribes or any(map(picking.STOP.fullmatch, lines)):
        await _stop(incoming, again=stopped)
    elif asked := next(filter(None, map(picking.FORGET.fullmatch, lines)), None):
        await _forget(incoming, sure=bool(asked["sure"]))
    elif any(map(picking.UNSTOP.fullmatch, lines)):
        await addresses.unstop(incoming.referee, token.address)
        await incoming.answer(
            Content(headline="Mail is on again", lines=["Any seat kept warm for you is yours again."])
        )
    elif stopped:
        still = f"You have stopped my mail, so nothing was done. Reply {command('unstop')} first."
        await incoming.answer(Content(refused=[still], replies=["unstop"], despite_stop=True))
    elif isinstance(token.grant, Conversation):
        await talk.answer(incoming, token, token.grant)
    elif any(map(picking.NEW_GAME.fullmatch, lines)) and _creates(wishes := picking.pick_from(lines).orders):
        await joining.ask_to_create(incoming, settings, wishes)
    elif competing.is_asked(token, lines):
        if await competing.answer(incoming, token, settings, lines) and isinstance(token.grant, Place):
            await _at_table(incoming, token, token.grant)
    elif isinstance(token.grant, Place):
        await _at_table(incoming, token, token.grant)
    elif isinstance(token.grant, Overview):
        await digests.answer(incoming, token.grant, lines)
    elif isinstance(token.grant, Invitation | Link | Creation):
        await joining.confirm(incoming, token, settings)
    else:
        raise Declined("The mail that you answered belongs to no game of yours, so nothing was done.")


def _creates(lines: Sequence[str]) -> bool:
    return bool(picking.NEW_GAME.fullmatch(lines[0]))


async def _stop(incoming: Incoming, *, again: bool) -> None:
    await addresses.stop(incoming.referee, incoming.address)
    lines = [
        "This is my last mail. The computer keeps warm any seat that you held only by mail.",
        f"If you change your mind, reply {command('unstop')}.",
    ]
    if not again:
        await incoming.answer(
            Content(headline="Mail is stopped", lines=lines, replies=["unstop"], despite_stop=True)
        )


async def _forget(incoming: Incoming, *, sure: bool) -> None:
    """Being forgotten gets no answer, since sending one would store the address again."""
    if sure:
        await forgetting.forget_address(incoming.referee, incoming.address)
        return
    lines = [forgetting.WARNING, f"To go ahead, reply {command('forget me')}. You will get no answer."]
    await incoming.answer(
        Content(headline="Forget you?", lines=lines, replies=["forget me"], despite_stop=True)
    )


async def _at_table(incoming: Incoming, token: Token, place: Place) -> None:
    assert token.game is not None
    picked = await _written_at(await incoming.referee.load(token.game), incoming.letter, place)
    async with incoming.referee.edit_for_player(token.game, incoming.key) as game:
        person = await profiles.known_to(game, place.person)
        if person.profile.accounts.get(MAIL) != token.address:
            raise Declined("This address is no longer linked to that player, so nothing was done.")
        if await tokens.has_changed_hands(game, place):
            dead = Content(
                refused=["That seat has changed hands since the mail that you answered, so nothing was done."]
            )
            await incoming.perform(game, person, "", dead)
            return
        content = Content(set_aside=[clean(line, 120) for line in picked.set_aside])
        if not any(picked.orders):
            how_to_talk = f"To talk to the table, start the line with {command('say')}."
            content.refused = [f"{stock_text.NO_ORDER} {how_to_talk}"]
        orders = (line for line in picked.orders if not stands_apart(line))
        await incoming.perform(game, person, "\n".join(orders).strip(), content)


async def _written_at(game: LoadedGame | None, letter: ReceivedMail, place: Place) -> picking.Picked:
    author = game and game.people.get(place.person)
    in_lobby = game is not None and game.table.stage is Stage.LOBBY
    name = author.name if author else ""
    rules = game.rules if game else None
    picked = await asyncio.to_thread(picking.written, letter, name, in_lobby=in_lobby, rules=rules)
    if game and author and game.is_running and (seat := game.seat_of(author)):
        return await asyncio.to_thread(copying.without_suggestions, picked, letter, game.match, seat)
    return picked


async def _without_token(incoming: Incoming, settings: MailSettings) -> None:
    """Anyone can forge a sender, so nothing is done. A known address is sent mail that it can answer."""
    referee = incoming.referee
    address = incoming.address
    picked = await asyncio.to_thread(picking.pick, incoming.letter)
    lines = picked.orders or (incoming.letter.subject.strip(),)
    creating = _creates(lines)
    person = await profiles.find(referee, Address(MAIL, address))
    competes = any(map(stands_apart, lines))
    is_welcome = person or (
        settings.may_create(address) and (creating or competes or lines[0].lower() == "help")
    )
    if not (is_welcome and await incoming.admits_stranger()):
        return await _ignore(incoming.key)
    why = stock_text.NOT_A_REPLY
    if competes:
        return await competing.offer_a_token(incoming, lines)
    if creating:
        try:
            return await joining.ask_to_create(incoming, settings, lines)
        except Refusal as refusal:
            return await incoming.answer(Content(refused=[refusal_text(refusal)]))
    if any(map(picking.STOP.fullmatch, lines)):
        return await incoming.answer(
            Content(lines=[f"{why} Reply {command('stop')} to this one."], replies=["stop"])
        )
    unfinished = await referee.games_of(person, UNFINISHED) if person else []
    games = sorted(unfinished, key=lambda game: not game.table.shelved)[-MOST_GAMES_RESENT:]
    if person and not games and (parts := await following.parts_of(referee, person)):
        latest, own = parts[-1]
        return await incoming.answer(
            Content(refused=[f"{why} Reply to this one."], lines=own, competition=latest.id)
        )
    if not (person and games):
        how = joining.how_to_create() if settings.may_create(address) else ["A host can invite you to one."]
        return await incoming.answer(Content(headline="You have no game under way", lines=how))
    fresh = Content(refused=[f"{why} Reply to this one."], thread_lost=True)
    return await incoming.answer_from([game.id for game in games], person, fresh)
