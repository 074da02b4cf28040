"""Dealing anonymous seats, and saying at the end who held them.

In between, `LoadedGame.is_masked` keeps the names from every door. docs/diplomacy.md lists what that covers.
"""

from bot.model.notices import Call
from bot.model.records import Chair, Table
from bot.referee.game.editable import EditableGame
from bot.referee.text.prose import command, named, who
from engine.core.dice import result_of
from engine.core.words import titled

NO_CHOICE = "This game is anonymous, so its seats are drawn by lot, in secret."
_LOTS = 2**32


def drawn(table: Table) -> list[Chair]:
    """The chairs in an order that comes from the secret seed alone."""
    places = sorted(range(len(table.chairs)), key=lambda at: result_of(f"{table.seed}/seats", at, _LOTS))
    return [table.chairs[at] for at in places]


def drop_wishes(table: Table) -> None:
    """What was asked for in the lobby was seen there, so it would tell who got it."""
    for chair in table.chairs:
        chair.side = ""
        chair.team = ""


def unname_title(game: EditableGame) -> None:
    """Being forgotten takes a name out of the title, which in mid-game would show whose seat had left."""
    title = game.table.title
    for person in game.table.sat:
        game.take_out_of_title(game.people[person])
    if game.table.title != title:
        game.announce(f"The title named a player, so the game is now called {game.table.title}.")


def tell_seats(game: EditableGame) -> None:
    game.announce(
        "The seats are anonymous, and were drawn by lot. Pings are private, and so are deadlines and "
        f"vacations. {command('say')} speaks to the table in your seat's name, and never your own."
    )
    for chair in game.table.chairs:
        if chair.person is not None:
            line = f"You play {who(chair.seat)}. Nobody else is told so until the game is over."
            game.later += game.private_envelope(Call([line], [chair.person], private=True), chair.person)


def reveal(game: EditableGame) -> None:
    holders: dict[str, list[str]] = {chair.seat: [] for chair in game.table.chairs}
    for person, seat in game.table.sat.items():
        holders[seat].append(named(game.people[person]))
    lines = [f"{titled(seat)} was {', then '.join(names)}." for seat, names in holders.items() if names]
    game.announce(f"The masks come off. {' '.join(lines)}")
