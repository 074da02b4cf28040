"""What players say through the referee: to the whole table, or in a private conversation."""

from collections.abc import Iterable, Sequence

from bot.model.letters import MAIL
from bot.model.notices import Call, Talk
from bot.model.records import DAY, Chair, Stage
from bot.model.talk import Circle, Message, Unread
from bot.referee.clocks import quiet
from bot.referee.game import seat_links
from bot.referee.game.editable import MOST_NOTES, EditableGame
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.text.prose import Declined, clean, command, named, who
from bot.store import messages
from engine.core.events import Seat
from engine.core.words import listed, titled

LONGEST_WORDS = 1000
MOST_A_DAY = 100
MOST_IN_A_GAME = 2000
"""Messages from one player."""


def who_can_read(game: LoadedGame) -> str:
    readers = "Only these seats see it, whoever holds them, unless one reports it to the moderators."
    published = " It is published when the game ends." if _is_for_publishing(game) else ""
    return f"{readers}{published} Whoever runs this bot can read its database."


def _is_for_publishing(game: LoadedGame) -> bool:
    return game.table.pace.publish_talks and game.table.stage is Stage.PLAYING


def _words(text: str) -> str:
    if len(text) > LONGEST_WORDS:
        raise Declined(f"That is {len(text):,} characters, and a message may have {LONGEST_WORDS:,}.")
    if not (words := clean(text, LONGEST_WORDS)):
        raise Declined("There is nothing to say in that.")
    return words


def say(game: EditableGame, caller: Caller, text: str) -> str:
    """Words for the whole table, which also reach the players who can't see it."""
    own = game.chair_of(caller.person)
    home = game.table.home
    if own is None and not game.is_host(caller):
        raise Declined("Only this game's players and host can speak through the referee.")
    line = f"{_speaking(game, caller)} says: {_words(text)}"
    game.later += game.envelope(Call([line], []))
    for chair in game.table.chairs:
        is_muted = own is not None and own.seat in chair.muted
        if chair.person is not None and chair is not own and not (chair.reserved or is_muted):
            address = game.direct_address(chair.person)
            if address and (home is None or address.door != home.door):
                game.later += game.envelope(Call([line], [chair.person]), chair.person)
            elif seat_links.has_opened_page(game, chair.person):
                game.note(chair, line)  # The web page doesn't show the table's thread.
    return "Said."


def _speaking(game: LoadedGame, caller: Caller) -> str:
    if seat := game.seat_of(caller.person):
        return who(seat)
    return "An organiser" if game.is_masked else named(caller.person)


def circle_of(seats: Iterable[Seat]) -> Circle:
    return tuple(sorted(set(seats)))


def circle_among(game: LoadedGame, seats: Sequence[str]) -> Circle:
    """For seats as a client has named them."""
    if not set(seats) <= set(game.match.state.seats):
        raise Declined("This game has no such seat.")
    return circle_of(seats)


def partners(game: LoadedGame, own: Chair) -> list[Seat]:
    """The seats that its holder can write to."""
    others = [chair.seat for chair in game.table.chairs if chair is not own and has_reader(game, chair)]
    return [seat for seat in sorted(others) if may_talk(game, circle_of([own.seat, seat]))]


def may_talk(game: LoadedGame, circle: Circle) -> bool:
    """A team has its channel even where the table forbids private talk."""
    return game.table.pace.talks or set(circle) <= set(game.match.side(circle[0]))


def is_team_chat(game: LoadedGame, circle: Circle) -> bool:
    return game.has_match and set(circle) == set(game.match.side(circle[0]))


def has_reader(game: LoadedGame, chair: Chair) -> bool:
    """A seat that the computer only keeps warm has one."""
    return chair.person is not None and not game.people[chair.person].profile.forgotten


async def tell(game: EditableGame, caller: Caller, listeners: Sequence[Chair], text: str) -> str:
    """Add to the conversation of the caller's seat and these. The table isn't told of it at all."""
    own = game.own_chair(caller)
    circle = circle_of(chair.seat for chair in (own, *listeners))
    if not may_talk(game, circle):
        raise Declined(f"This table forbids private talks. {command('say')} speaks to everyone.")
    others = [game.chair(seat) for seat in circle if seat != own.seat]
    readers = [chair for chair in others if has_reader(game, chair)]
    if not readers:
        raise Declined("Name one or more other people at this table. The computer doesn't negotiate by talk.")
    words = _words(text)
    await _check_allowance(game, caller)
    connection = await game.connect()
    earlier = await messages.latest(connection, game.id, circle, 1)
    number = earlier[0].number + 1 if earlier else 1
    message = Message(circle, number, game.now, own.seat, caller.person.id, words, _is_for_publishing(game))
    await messages.add(connection, game.id, message)
    game.table.talked += 1
    for chair in readers:
        if own.seat not in chair.muted:
            _deliver(game, chair, Unread(circle, number, own.seat, caller.person.id, line_of(game, message)))
    said = [f"Sent to {listed(who(chair.seat) for chair in others)}."]
    if unheeding := [who(chair.seat) for chair in others if not chair.is_person]:
        said.append(f"The computer plays {listed(unheeding)}, and reads none of it.")
    return " ".join([*said, who_can_read(game)])


async def _check_allowance(game: EditableGame, caller: Caller) -> None:
    connection = await game.connect()
    if await messages.sent_by(connection, game.id, caller.person.id) >= MOST_IN_A_GAME:
        raise Declined(f"You have sent {MOST_IN_A_GAME:,} private messages, which is all that a game keeps.")
    if await messages.sent_by(connection, game.id, caller.person.id, game.now - DAY) >= MOST_A_DAY:
        raise Declined(f"You have sent {MOST_A_DAY} private messages in a day here. Try again later.")


def _deliver(game: EditableGame, chair: Chair, unread: Unread) -> None:
    """The oldest unread give way, since the conversation still has them."""
    assert chair.person is not None
    address = game.direct_address(chair.person)
    unread.is_in_the_mail = address is not None and address.door == MAIL
    chair.inbox = [*chair.inbox, unread][-MOST_NOTES:]
    delay = quiet.quiet_for(game.people[chair.person].profile, game.now)
    notice = Talk(unread.circle, unread.number)
    game.later += game.private_envelope(notice, chair.person, at=game.now + delay, lane="talk" * bool(delay))


def speaker(game: LoadedGame, message: Message) -> str:
    """A door calls a seat after its present holder, who may not have written this."""
    is_holder = message.person is not None and message.person == game.chair(message.seat).person
    return who(message.seat) if is_holder else f"{titled(message.seat)}'s earlier player"


def line_of(game: LoadedGame, message: Message) -> str:
    listeners = listed(who(seat) for seat in message.circle if seat != message.seat)
    where = "in the team's chat" if is_team_chat(game, message.circle) else "in private"
    return f"{speaker(game, message)} to {listeners}, {where}: {message.words or '(erased)'}"


def mute(game: EditableGame, caller: Caller, chair: Chair) -> str:
    own = game.own_chair(caller)
    if chair is own:
        raise Declined("That is your own seat.")
    own.muted = sorted({*own.muted, chair.seat})
    own.inbox = [unread for unread in own.inbox if unread.seat != chair.seat]
    return (
        f"{who(chair.seat)} is muted, and isn't told so. "
        f"Their messages are kept from you until you {command('unmute')} them."
    )


def unmute(game: EditableGame, caller: Caller, chair: Chair) -> str:
    own = game.own_chair(caller)
    if chair.seat not in own.muted:
        raise Declined(f"You haven't muted {who(chair.seat)}.")
    own.muted.remove(chair.seat)
    return f"You hear {who(chair.seat)} again. {command('talks')} has whatever they wrote meanwhile."
