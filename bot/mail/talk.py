"""A private conversation by mail. It has a thread and a token of its own, and that token plays no orders."""

import asyncio
import re
from collections.abc import Sequence

from bot.mail import stock_text
from bot.mail.incoming import Incoming
from bot.mail.page import Page, Tone
from bot.mail.reading import read_message
from bot.model.letters import MAIL, Content, Conversation, Place, Token
from bot.model.records import Person
from bot.model.talk import Unread
from bot.referee.commands import COMMANDS, Request, find
from bot.referee.commands.recognising import command_in
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.letters import posting, tokens
from bot.referee.people import complaints, conversations, profiles, talk
from bot.referee.play import reading
from bot.referee.referee import Referee
from bot.referee.text.prose import Declined, clean, command, order_text, refusal_lines, who
from engine import Refusal
from engine.core.words import listed, titled

EARLIER_SHOWN = 3
_SEND = re.compile(r"send: ?", re.I)
_REQUEST = re.compile(r"(?P<word>mute|unmute|history|report)(?:\.?|(?<=report): ?(?P<reason>.*))", re.I)
_TELL = re.compile(r"(?:tell|whisper) [^:]+:")
_YES_OR_NO = re.compile(r"(?:yes|no)\W*", re.I)
_WAYS = (
    f"{stock_text.TALK_ALONE} {command('history')}, {command('mute')} or {order_text('report: REASON')}. "
    "Orders go in a reply to one of the game's own mails."
)


def _with(game: LoadedGame, person: Person, circle: Sequence[str]) -> list[str]:
    return [seat for seat in circle if seat != game.table.sat.get(person.id)]


async def page_of(referee: Referee, game: LoadedGame, person: Person, unread: Unread) -> Page:
    own = game.own_chair(Caller(person))
    others = _with(game, person, unread.circle)
    found = await referee.read(conversations.read, game, own, unread.circle, EARLIER_SHOWN + 1, unread.number)
    page = Page.of(game, person, Content(talk_with=others))
    page.add(stock_text.NEW_TALK, [unread.line])
    page.add("", [f"{stock_text.TALK_REPLY} {listed(map(who, others))}.", _WAYS], Tone.QUIET)
    page.add(stock_text.EARLIER_TALK, conversations.lines_of(game, found[:-1], own.muted), Tone.QUIET)
    grant = Conversation(person.id, own.seat, game.table.logged, unread.circle, unread.number, unread.seat)
    page.token = await tokens.issue(referee, person.profile.accounts[MAIL], game.id, grant)
    return page


async def answer(incoming: Incoming, token: Token, grant: Conversation) -> None:
    assert token.game is not None
    loaded = await incoming.referee.load(token.game)
    author = loaded and loaded.people.get(grant.person)
    message = await asyncio.to_thread(read_message, incoming.letter, author.name if author else "")
    lines = [line for line in message.lines if line]
    async with incoming.referee.edit_for_player(token.game, incoming.key) as game:
        person = await profiles.known_to(game, grant.person)
        if person.profile.accounts.get(MAIL) != token.address:
            raise Declined("This address is no longer linked to that player, so nothing was done.")
        if await tokens.has_changed_hands(game, Place(grant.person, grant.seat, logged=grant.logged)):
            raise Declined(
                "That seat has changed hands since the mail that you answered, so nothing was sent."
            )
        content = Content(
            token=token.secret, answers=incoming.message_id, talk_with=_with(game, person, grant.circle)
        )
        request = Request(incoming.referee, Caller(person), pinned=game)
        try:
            content.lines = await _act(request, game, grant, lines)
        except Refusal as refusal:
            content.refused = refusal_lines(refusal)
        content.files = request.answer.files
        if left_out := [f"“{clean(line, 120)}”" for line in message.set_aside[:5]]:
            content.lines.append(f"{stock_text.LEFT_OUT} {listed(left_out)}.")
        if await incoming.take_answer(game):
            game.outgoing.append(posting.letter(token.address, content, game.now, game.id, person.id))


async def _act(request: Request, game: EditableGame, grant: Conversation, lines: list[str]) -> list[str]:
    text = " ".join(lines)
    if not text:
        raise Declined("I found no words in your mail, so nothing was sent. Write above the quoted text.")
    if asked := _REQUEST.fullmatch(text):
        return await _obey(request, game, grant, asked["word"].casefold(), asked["reason"] or "")
    game.require_not_put_away()
    if _TELL.match(text) and not any(map(find, lines[1:])) and (found := find(text)):
        return await found[0](request, found[0].options_in(game, found[1]))
    if insisting := _SEND.match(text):
        text = text[insisting.end() :]
    elif len(text) <= talk.LONGEST_WORDS and await asyncio.to_thread(_is_for_the_referee, game, lines):
        raise Declined(
            "That reads like orders or a command, and you were replying to private talk. So it was neither "
            "sent nor played. To play it, reply to one of the game's own mails. To send it as talk, reply "
            f"here again, starting with {order_text('send:')}."
        )
    return [await talk.tell(game, request.caller, [game.chair(seat) for seat in grant.circle], text)]


async def _obey(
    request: Request, game: EditableGame, grant: Conversation, word: str, reason: str
) -> list[str]:
    if word == "report":
        return [await complaints.report(game, request.caller, grant.circle, grant.number, reason)]
    if word == "history":
        return await COMMANDS["talks"](request, {"players": ", ".join(map(titled, grant.circle))})
    return await COMMANDS[word](request, {"player": titled(grant.speaker)})


def _is_for_the_referee(game: LoadedGame, lines: list[str]) -> bool:
    """Sending a rival one's orders can't be taken back, so what may be orders is asked about."""
    if any(_is_command(game, line) for line in lines):
        return True
    lines = [line for line in lines if not _YES_OR_NO.fullmatch(line)]
    if not game.is_running:
        return False
    message = reading.message_in(game, "\n".join(lines))
    orders = [clause for clause in message.clauses if not clause.slight]
    grammar = game.match.grammar(game.names)
    has_exact_order = any(grammar.sure_of(line) for line in lines)
    is_only_orders = any(not clause.fault for clause in orders) and all(
        each.courteous for each in message.talk
    )
    return has_exact_order or is_only_orders


def _is_command(game: LoadedGame, line: str) -> bool:
    """“Say what you like” and “Help me take Peru” aren't."""
    found = command_in(game, line, is_alone=False)
    if found is None or (found[0].name == "say" and line[0].isupper()):
        return False
    return found[0].can_read(game, found[1])
