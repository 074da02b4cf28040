"""Reporting a private message, which shows it to the moderators who have no stake in the game."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.notices import Call, Complained
from bot.model.records import Chair, Stage
from bot.model.talk import Circle, Complaint, Message
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.people import conversations
from bot.referee.text.prose import Declined, clean, command, when, who
from bot.store import messages
from engine.core.words import titled

MOST_FROM_ONE = 10
LONGEST_REASON = 300
CONTEXT = 5
"""How many of the messages before a reported one are shown with it."""
NOTICE = (
    "A private message in this game has been reported. "
    f"A moderator or referee reads it with {command('reports')}: at once if they have had no seat in "
    "the game, and otherwise when it is over."
)


async def report_latest(game: EditableGame, caller: Caller, speaker: Chair, reason: str) -> str:
    own = game.own_chair(caller)
    message = await messages.last_from(await game.connect(), game.id, speaker.seat, own.seat)
    if message is None:
        raise Declined(f"{who(speaker.seat)} has sent you no private message.")
    return _file(game, caller, message, reason)


async def report(game: EditableGame, caller: Caller, circle: Circle, number: int, reason: str) -> str:
    found = await conversations.read(await game.connect(), game, game.own_chair(caller), circle, 1, number)
    if not found or found[0].number != number:
        raise Declined(f"That conversation has no message {number}.")
    return _file(game, caller, found[0], reason)


def _file(game: EditableGame, caller: Caller, message: Message, reason: str) -> str:
    table = game.table
    own = game.own_chair(caller)
    earlier = [(each.circle, each.number) for each in table.complaints if each.person == caller.person.id]
    if message.person == caller.person.id:
        raise Declined("That message is your own.")
    if (message.circle, message.number) in earlier:
        raise Declined("You have already reported that message.")
    if len(earlier) >= MOST_FROM_ONE:
        raise Declined(
            f"You have made {MOST_FROM_ONE} reports in this game. You can {command('mute')} a seat."
        )
    if len(reason) > LONGEST_REASON:
        raise Declined(f"That is {len(reason):,} characters, and a reason may have {LONGEST_REASON}.")
    why = clean(reason, LONGEST_REASON)
    table.complaints.append(
        Complaint(message.circle, message.number, game.now, own.seat, caller.person.id, why)
    )
    if table.home:
        game.later += game.envelope(Complained(), lane="moderators")
        readers = "this server's moderators and referees"
        notice = " I tell their channel for reports, or the server's owner if they have set none."
    else:
        game.later += game.private_envelope(Call([NOTICE], [table.host], private=True), table.host)
        readers = "the game's host"
        notice = ""
    return (
        f"Reported to {readers}, with up to {CONTEXT} messages before it.{notice} Any who has had a seat "
        f"here can read it only after the game. You can also {command('mute')} {who(message.seat)}."
    )


async def read(connection: AsyncConnection, game: LoadedGame, caller: Caller) -> list[str]:
    table = game.table
    if not game.is_moderator(caller):
        raise Declined("Only a moderator or referee can read reports, or the host of a game with no thread.")
    if game.has_played(caller.person) and table.stage is not Stage.OVER:
        raise Declined("You have had a seat in this game, so you can read its reports only when it is over.")
    lines = []
    for complaint in table.complaints:
        found = await messages.latest(connection, game.id, complaint.circle, CONTEXT + 1, complaint.number)
        why = f": “{complaint.reason}”" if complaint.reason else "."
        about = f"{when(complaint.at)}: {titled(complaint.seat)} reported No. {complaint.number}{why}"
        lines += [about, *conversations.lines_of(game, found), ""]
    remedy = f"{command('eject')} puts a player out. Name their seat: you needn't know who holds it."
    return [*lines, remedy] if lines else ["Nothing has been reported here."]
