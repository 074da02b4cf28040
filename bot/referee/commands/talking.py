"""Commands for talk: at the table, in private, and what can be done about it."""

import re
from typing import Annotated

from bot.model.records import Chair
from bot.model.talk import Circle
from bot.referee.commands.declaring import declare
from bot.referee.commands.options import Option, Syntax, player_option, suggest_players
from bot.referee.commands.request import Request
from bot.referee.game.loaded import LoadedGame
from bot.referee.history import news
from bot.referee.people import complaints, conversations, talk
from bot.referee.text.prose import Declined, order_text, plain_style

MOST_LINES = 40
"""In an answer that has no pages. The whole goes in a file."""

_WHISPER = Syntax(
    r"(?P<to>[^:]+):\s*(?P<words>\S.*)",
    r"(?P<to>\S+)\s+(?P<words>\S.*)",
    otherwise="Say to whom, and what.",
    instead="tell blue: a truce?",
)
_WITH = Syntax(r"(?:with\s+)?(?P<players>.*)")
_COMPLAINT = Syntax(
    r"(?P<player>[^:]+)(?::(?P<reason>.*))?",
    otherwise="Say whose latest message to report, and why if you like.",
    instead="report blue: threats",
)

Words = Annotated[str, Option("What to say")]


def listeners(game: LoadedGame, names: str) -> list[Chair]:
    return [game.chair_named(name) for name in re.split(r",|\band\b", names) if name.strip()]


def circle_named(game: LoadedGame, own: Chair, names: str) -> Circle:
    circle = talk.circle_of(chair.seat for chair in (own, *listeners(game, names)))
    if len(circle) == 1:
        raise Declined("Name one or more other seats.")
    return circle


_PLAYERS = Option("A player or seat; several with commas", check=listeners, suggest=suggest_players)


@declare("say", "say WORDS")
async def say(request: Request, words: Words) -> str:
    """Speak to the whole table, players by e-mail included."""
    return await request.change(talk.say, words)


@declare("tell|whisper", "tell PLAYERS: WORDS", syntax=_WHISPER)
async def tell(request: Request, to: Annotated[str, _PLAYERS], words: Words) -> str:
    """Speak to some players in private."""
    async with request.editing() as game:
        return await talk.tell(game, request.caller, listeners(game, to), words)


@declare("talks|conversations", "talks [PLAYERS]", syntax=_WITH)
async def talks(request: Request, players: Annotated[str, _PLAYERS] = "") -> list[str]:
    """Your private conversations, or the one with these players."""
    async with request.editing(even_put_away=True) as game:
        own = game.own_chair(request.caller)
        if not players:
            counts = await conversations.circles(await game.connect(), game, own)
            ways = f"{order_text('talks PLAYERS')} shows one. {order_text('tell PLAYERS: WORDS')} writes."
            return [
                *conversations.overview(game, own, counts),
                *([ways] if counts or game.table.pace.talks else []),
            ]
        circle = circle_named(game, own, players)
        found = await conversations.read(await game.connect(), game, own, circle)
        news.mark_read(game, request.person, [each.line for each in own.inbox if each.circle == circle])
    lines = conversations.lines_of(game, found, own.muted) or ["Nothing has been said between you yet."]
    return _or_in_a_file(request, game, lines, "conversation")


def _or_in_a_file(request: Request, game: LoadedGame, lines: list[str], name: str) -> list[str]:
    if request.door or not request.takes_files or len(lines) <= MOST_LINES:
        return lines
    style = plain_style(game.names, request.person.profile.zone, hides_names=game.is_masked)
    request.answer.files[f"brink-{game.id}-{name}.txt"] = "\n".join(map(style.set, lines)).encode()
    return ["The file has it all. This is how it ends:", *lines[-MOST_LINES:]]


@declare("mute", "mute PLAYER")
async def mute(request: Request, player: Annotated[str, player_option("Whom?")]) -> str:
    """Stop hearing from a seat in this game. They aren't told."""
    async with request.editing(even_put_away=True) as game:
        return talk.mute(game, request.caller, game.chair_named(player))


@declare("unmute", "unmute PLAYER")
async def unmute(request: Request, player: Annotated[str, player_option("Whom?")]) -> str:
    """Hear from a muted seat again."""
    async with request.editing(even_put_away=True) as game:
        return talk.unmute(game, request.caller, game.chair_named(player))


@declare("report", "report PLAYER[: REASON]", syntax=_COMPLAINT)
async def report(
    request: Request,
    player: Annotated[str, player_option("Whose?")],
    reason: Annotated[str, Option("What is wrong with it?")] = "",
) -> str:
    """Show the moderators a seat's latest private message to you."""
    async with request.editing(even_put_away=True) as game:
        return await complaints.report_latest(game, request.caller, game.chair_named(player), reason)


@declare("reports", slow=True, any_game=True)
async def reports(request: Request) -> list[str]:
    """For a moderator with no seat: the private messages that were reported."""
    return await request.referee.read(complaints.read, await request.load(), request.caller)


@declare("transcript", slow=True, pages=(), any_game=True)
async def transcript(request: Request) -> list[str]:
    """All of a finished game's private talk, if its table agreed to publish that."""
    game = await request.load()
    lines = await request.referee.read(conversations.transcript, game)
    return _or_in_a_file(request, game, lines, "transcript")
