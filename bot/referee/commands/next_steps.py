"""What someone can do now, for the first page of help."""

from bot.model.records import Chair, Stage
from bot.referee import briefing
from bot.referee.commands.lobby import how_to_choose
from bot.referee.commands.request import Request
from bot.referee.game.loaded import LoadedGame
from bot.referee.lobby import tables, teaming
from bot.referee.text import examples
from bot.referee.text.prose import command, order_texts
from engine.core.words import listed


def _any_of(*names: str) -> str:
    return listed(map(command, names), "or")


_RULES = f"{command('rules')} answers a question, such as “how do I win?”"
_MOTIONS = ("pause", "offer draw", "edit")


def _any_taken(request: Request, *names: str) -> str:
    return _any_of(*filter(request.takes, names))


def _how_to_look(request: Request) -> str:
    return f"Look: {_any_taken(request, 'map', 'status', 'history')}. {_RULES}"


async def of(request: Request) -> list[str]:
    game = await request.load_if_any()
    if game is None:
        return await _outside_any_game(request)
    if game.table.shelved:
        return briefing.waiting(game)
    match game.table.stage:
        case Stage.LOBBY:
            return _in_lobby(request, game)
        case Stage.PLAYING:
            return _under_way(request, game)
        case _:
            back = _any_taken(request, "replay", "history", "standings")
            looks = [f"Look back: {back}."] if game.has_match else []
            return [*briefing.waiting(game), *looks, *(request.door_help if request.door else ())]


async def _outside_any_game(request: Request) -> list[str]:
    games = await request.referee.games_of(request.person)
    if not games:
        return [
            f"New here? {command('game demo')} is a one-minute guided game.",
            f"{command('game new')} opens a real one, and {command('game list')} finds one to join.",
            f"Classic Risk and its variants play on any of the boards in {command('boards')}.",
            f"I ping you when a game needs you, and {command('turn')} opens its buttons.",
            f"{command('tournament list')} has this server's tournaments, leagues and ladders.",
        ]
    awaiting = [game.table.title for game in games if briefing.todo(game, request.person)]
    first = (
        f"Waiting for you: {listed(awaiting)}. {command('todo')} takes you there."
        if awaiting
        else "Nothing awaits you."
    )
    return [first, *request.door_help, f"Going away? {command('vacation')} stops your clock in every game."]


def _in_lobby(request: Request, game: LoadedGame) -> list[str]:
    chair = game.chair_of(request.person)
    lines = briefing.waiting(game)
    if chair and not chair.reserved:
        lines += [f"You have a seat, which {command('leave')} gives up.", *how_to_choose(game)]
        lines += teaming.how_to_choose(game)
    elif chair or tables.open_seats(game.table):
        lines.append(f"{command('join')} takes a seat.")
    if game.is_host(request.caller):
        guests = ("game reserve", "invite") if request.door else ("invite ADDRESS", "add computer")
        lines.append(
            f"You are the host. Choose the rules with {_any_of('preset', 'options')}, "
            f"fill seats with {_any_of(*guests)}, then {command('start')}."
        )
    return [*lines, _RULES]


def _under_way(request: Request, game: LoadedGame) -> list[str]:
    chair = game.chair_of(request.person)
    lines = _for_player(request, game, chair) if chair and not chair.is_out else _for_onlooker(request, game)
    if stakes := game.table.stakes:
        lines.append(f"It is played for “{stakes.title}”: {command('tournament show')}.")
    elif game.table.paused:
        lines.append(f"{command('resume')} ends the pause.")
    if game.is_host(request.caller) and not stakes:
        lines.append(f"As host: {_any_of('extend', 'substitute', 'rewind', 'end game')}.")
    return lines


def _for_onlooker(request: Request, game: LoadedGame) -> list[str]:
    seat = (
        [f"A seat is open: {command('substitute')} can make it yours."]
        if tables.open_seats(game.table)
        else []
    )
    watch = [f"{command('watch')} sends you a map after each round."] * request.takes("watch")
    return [*briefing.waiting(game), *seat, *watch, _how_to_look(request)]


def _for_player(request: Request, game: LoadedGame, chair: Chair) -> list[str]:
    todo = briefing.todo(game, request.person)
    has_team = game.has_match and bool(game.match.teammates(chair.seat))
    if chair.wait and game.is_running and not game.table.paused:
        first = ["The game is waiting for you.", *todo, _how_to_move(request, game, chair)]
    else:
        meanwhile = (
            f"Meanwhile {command('plan')} files your next turn, "
            f"and {command('doctrine')} answers attacks for you."
        )
        first = [*briefing.waiting(game), *todo, meanwhile]
    if game.table.votes and not request.door:
        first.append(f"To vote, write {_any_of('vote yes', 'vote no')}.")
    away = (
        f"{command('back')} ends your vacation."
        if chair.away_until
        else f"Going away: {command('vacation')}."
    )
    has_link = request.referee.site is not None and request.takes("web link")
    pings = f" Your pings: {command('settings')}." if request.takes("settings") else ""
    motions = [motion for motion in _MOTIONS if not (game.is_foggy and motion == "edit")]
    return [
        *first,
        "",
        _how_to_look(request),
        f"Talk: {command('say')} to all"
        + (
            f", or {command('tell')} in private, which {command('talks')} keeps."
            if game.table.pace.talks
            else "."
        ),
        *[f"Your team's chat and drafts: {command('team show')}."] * has_team,
        *[f"The board in a browser: {command('web link')}."] * has_link,
        *[f"Truces: {command('pacts')}."] * (game.match.state.pact_rule != "off"),
        f"{away} Leaving for good: {command('resign')}.{pings}",
        f"Put to a vote: {_any_of(*(['offer draw'] if game.table.stakes else motions))}.",
    ]


def _how_to_move(request: Request, game: LoadedGame, chair: Chair) -> str:
    if request.door:
        return f"Play or {command('turn')} opens your buttons, and {command('orders')} takes your own words."
    legal = order_texts(examples.legal_now(game.match, chair.seat))
    return f"Write it in your own words. {command('undo')} takes an order back. These are legal now: {legal}."
