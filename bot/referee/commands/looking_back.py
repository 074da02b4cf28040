"""Commands that look at a game's past."""

from functools import partial
from typing import Annotated, Any

from bot.model.records import Stage
from bot.referee.commands.declaring import declare
from bot.referee.commands.options import RULES, Option, Syntax, labelled, suggest_players
from bot.referee.commands.request import Request
from bot.referee.game.loaded import LoadedGame
from bot.referee.history import credit, exporting, luck, past, recaps, rolls, standings, watching
from bot.referee.images import images
from bot.referee.text.prose import Declined, command, order_text
from engine import Ruleset

_TURNS = Syntax(
    "",
    rf"(?:(?:{past.round_pattern()})\s*)?(?P<round>[0-9]{{1,6}}|setup)\b"
    r"[\s,]*(?P<player>.*?)(?:['’]s?)?(?: turn)?",
    otherwise="Give a round's number, and a player if you like.",
    instead="history 1",
)
_WATCH = Syntax(
    "(?P<how>stop|off)?", otherwise="Write watch to follow this game, or watch stop.", instead="watch"
)


@declare("recap", slow=True)
async def recap(request: Request) -> list[str]:
    """What has happened since your last turn, with a map of it."""
    game = await request.load()
    summary = await request.referee.read(recaps.recap, game, game.seat_of(request.person))
    request.answer.maps.append(images.RECAP)
    return summary.lines


def _read_round(text: str) -> int:
    return int(text) if text.isdecimal() else 0


@declare("history", "history [round, or round and player]", syntax=_TURNS, slow=True)
async def history(
    request: Request,
    round: Annotated[int | None, Option("This round, instead of the last turn", _read_round)] = None,
    player: Annotated[str, Option(check=past.owner_named, suggest=suggest_players)] = "",
) -> list[str]:
    """The report of a past round, or of one player's turns in it with the dice. Alone, the last turn."""
    game = await request.load()
    read = request.referee.read
    every = await read(past.chapters, game)
    seat = past.owner_named(game, player) if player and round else None
    reader = game.seat_of(request.person)
    lines = []
    for index in past.turns_asked_for(every, game, round, seat):
        title, *report = (await read(past.turn_report, game, every, index, reader)).lines
        lines += [title, *(report or [past.NO_NEWS])]
        if round is None or seat:
            lines += (await read(past.turn_report, game, every, index, reader, dice=True)).lines[1:]
    return lines


def _check_place(game: LoadedGame, place: str) -> None:
    game.rules.lexicons["place"].resolve(place)


@declare("rolls", "rolls [place]", slow=True, pages=("place",))
async def show_rolls(
    request: Request, place: Annotated[str, Option("Only the battles there", check=_check_place)] = ""
) -> list[str]:
    """The dice of the latest battles."""
    game = await request.load()
    name = game.rules.lexicons["place"].resolve(place) if place else ""
    return await request.referee.read(rolls.latest, game, request.person, name)


@declare("watch", "watch [stop]", syntax=_WATCH, any_game=True)
async def watch(
    request: Request,
    how: Annotated[
        str, Option("Where to tell you, or stop", str.casefold, choices=labelled("thread", "dm", "stop"))
    ] = "",
) -> str:
    """A map and a recap after each round, even when you are out or have no seat."""
    if how in ("stop", "off"):
        return await request.change(watching.stop_watching)
    if request.door:
        return await request.change(watching.watch, request.door if how == "dm" else None)
    async with request.editing() as game:
        game.admit(request.person)
        address = game.direct_address(request.person.id)
        return watching.watch(game, request.caller, address.door if address else None)


@declare("unwatch", slash=None)
async def unwatch(request: Request) -> str:
    """Stop following this game."""
    return await request.change(watching.stop_watching)


@declare("replay", slow=True, shareable=True, any_game=True)
async def replay(request: Request) -> None:
    """A time-lapse of the game, and a chart of each player's strength."""
    game = await request.load()
    await request.referee.read(past.turns, game)
    if game.is_foggy:
        raise Declined(
            "The replay and the chart come when the game ends and the fog lifts. "
            f"Until then, {command('history')} shows each turn as you saw it."
        )
    request.answer.maps += [images.REPLAY, images.CHART]


@declare("dice", slow=True)
async def dice(request: Request) -> list[str]:
    """Each player's rolls against what fair dice would give."""
    game = await request.load()
    log = await request.referee.read(past.whole_log, game)
    draws = [(entry.number, entry.draws) for entry in log if not entry.struck]
    side = game.match.side(game.seat_of(request.person)) if game.is_foggy else None
    job = partial(luck.luck, draws, credit.Credits(game, log), side)
    return await request.referee.workers.slow.run(request.person.id, job)


@declare("export|game export", slash="game export", slow=True, any_game=True)
async def export(request: Request) -> str:
    """The game's record as JSON. It has the secrets only once the game is over."""
    game = await request.load()
    referee = request.referee
    entries = await referee.read(past.whole_log, game)
    states = await referee.read(past.turn_states, game)
    art = await referee.images.art_of(game.rules.board_data)
    job = partial(exporting.record_file, game.row, entries, states, art)
    name, content = await referee.workers.bulky.run(request.person.id, job)
    request.answer.files[name] = content
    if game.table.stage is Stage.OVER:
        return f"{order_text('brink verify')} checks its dice, and {order_text('brink replay')} animates it."
    return "The seed and all secrets are left out until the game is over."


@declare("standings", slow=True, pages=("game",))
async def show_standings(
    request: Request,
    game: Annotated[Ruleset[Any] | None, RULES] = None,
    csv: Annotated[bool, Option("As a file for a spreadsheet")] = False,
) -> list[str]:
    """This community's ratings in a game, and who meets their deadlines."""
    referee = request.referee
    rules = await request.rules(game)
    tables = await referee.tables_in(await request.community(), list(Stage))
    rows = await referee.rows_of([number for number, table in tables.items() if table.game == rules.id])
    table = await referee.workers.slow.run(request.person.id, partial(standings.standings, rows))
    # Text has no way to ask for the file, so it always gets one.
    if csv or not request.door:
        request.answer.files[f"standings-{rules.id}.csv" if csv else "standings.csv"] = standings.as_csv(
            table
        )
    more = f"{command('profile NAME')} shows a player's record, and {command('hall of fame')} the champions."
    return [] if csv else [*standings.in_words(table), more]
