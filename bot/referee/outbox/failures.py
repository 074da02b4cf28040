"""What is done about a notice that won't get through."""

from bot.model.notices import Call, Card, Complained, Envelope, Newcomers, Ping, Recap, Talk
from bot.model.records import Trouble, TroubleKind
from bot.referee.clocks import waits
from bot.referee.game.editable import EditableGame
from bot.referee.history import watching

_NO_PINGS = (
    "I can't ping you in private ({reason}), and this game is anonymous, so I can't mention you either. "
    "Your clock runs from when the thread says that your seat is awaited."
)


def is_table_news(envelope: Envelope) -> bool:
    return envelope.person is None and not isinstance(envelope.notice, Card | Newcomers | Recap | Complained)


def give_up(game: EditableGame, envelope: Envelope, reason: str) -> None:
    """A private notice falls back to the table. If it can't, or the table is gone, the host is told."""
    home = game.table.home
    notice = envelope.notice
    if is_table_news(envelope) and envelope.to == home:
        game.report_trouble(Trouble(TroubleKind.NO_THREAD, reason))
    if isinstance(notice, Recap):
        watching.tell_in_private(game, notice, envelope.to.door, reason)
    if (person := game.people.get(envelope.person or 0)) is None:
        return
    chair = game.chair_of(person)
    wait = chair.wait if chair else None
    is_at_table = home is not None and home.door in person.profile.accounts
    if wait:
        wait.excused = False
    match notice:
        case Ping() if game.is_masked:
            # The table has had its echo, and anything more would tell whose messages are closed.
            if chair and is_at_table:
                waits.delivered(game, notice)
                game.note(chair, _NO_PINGS.format(reason=reason))
        case Ping() if is_at_table:
            game.later += game.envelope(notice)
        case Ping() if chair and wait and notice.waits.get(chair.seat) == wait.id:
            game.report_trouble(Trouble(TroubleKind.UNREACHABLE, reason, chair.seat))
        case Talk() if chair:
            for message in chair.inbox:
                message.is_in_the_mail = False
        case Call(private=True):
            if chair and " ".join(notice.lines) not in chair.notes:
                game.note(chair, " ".join(notice.lines))
        case Call() if is_at_table and not game.is_masked:
            game.later += game.envelope(
                Call(["I couldn't reach you in private, so look above."], notice.people)
            )
