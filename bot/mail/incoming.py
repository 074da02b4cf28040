"""One received mail: whose token it bears, and how what it says is done at a table."""

import hashlib
import re

from bot.mail.reading import ReceivedMail
from bot.model.letters import TOKEN, Content, Place, Token
from bot.model.records import Person
from bot.referee.commands import Answer, Request, perform_in
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller
from bot.referee.letters import posting
from bot.referee.letters.exchanges import MOST_ANSWERS, Exchange
from bot.referee.referee import Referee
from bot.referee.text.prose import command

MOST_SET_ASIDE = 12

_HELP = (f"{command('stop')} ends all mail from me, in every game.",)
_LAST = (
    f"That makes {MOST_ANSWERS} answers in an hour. "
    "I will still play your orders, but answer no more for a while."
)


def secrets_in(letter: ReceivedMail) -> list[str]:
    """What may be its reply token, most deliberate first.

    Of the thread, only the mail that it answers counts.
    """
    parent = letter.in_reply_to or "".join(letter.references[-1:])
    return [
        *re.findall(rf"\[({TOKEN})]", letter.subject.lower()),
        *re.findall(rf"\+({TOKEN})@", " ".join(letter.recipients[:20])),
        *re.findall(rf"\.({TOKEN})@", parent.lower()),
    ]


def key_of(letter: ReceivedMail, token: Token | None, arrival: str) -> str:
    """The same for every delivery of one message. Without its token, nobody can use up another's key."""
    identity = f"{token.secret if token else letter.sender} {letter.message_id or arrival}"
    return f"mail {hashlib.sha256(identity.encode(errors='replace')).hexdigest()[:32]}"


class Incoming(Exchange):
    def __init__(self, referee: Referee, letter: ReceivedMail, token: Token | None, arrival: str) -> None:
        address = token.address if token else letter.sender
        super().__init__(referee, address, token, key_of(letter, token, arrival), letter.message_id)
        self.letter = letter

    async def perform(self, game: EditableGame, person: Person, text: str, content: Content) -> None:
        """Do what the text says, and add the answer to this content and to the same transaction."""
        left = await self.take_answer(game)
        if text:
            answer = Answer(lines=content.lines)
            await perform_in(self._request(game, person, answer, is_answered=left > 0), game, text)
            content.news = answer.news
            content.understood = answer.understood
            content.refused = answer.refused
            content.set_aside = [*answer.set_aside, *content.set_aside]
            content.looks = answer.looks
        if not left:
            game.present = None  # No answer will tell them of their next prompt, so a ping must.
            return
        content.lines += [_LAST] if left == 1 else []
        content.answers = self.message_id
        content.set_aside = content.set_aside[:MOST_SET_ASIDE]
        # A moment's wait lets the computers' turns and the player's next one share this mail.
        at = game.now + self.referee.linger * game.awaits_computer
        game.outgoing.append(posting.letter(self.address, content, at, game.id, person.id))

    def _request(self, game: EditableGame, person: Person, answer: Answer, *, is_answered: bool) -> Request:
        grant = self.token.grant if self.token else None
        place = grant if isinstance(grant, Place) else Place(person.id)
        return Request(
            self.referee,
            Caller(person),
            prompt=place.prompt,
            orders_given=place.orders,
            # A round trip by mail can take a day, so what would be a warning elsewhere is simply obeyed.
            confirmed=True,
            answered=is_answered,
            has_mail=True,
            door_help=_HELP,
            answer=answer,
            pinned=game,
        )
