"""Who is at the terminal, and which table they sit down at."""

import getpass
from contextlib import suppress
from pathlib import Path

from bot.cli import board_files
from bot.cli.files import FIRST_GAME
from bot.cli.wish import Wish
from bot.mail import invitations
from bot.model.boards import NamedBoard
from bot.model.records import UNFINISHED, Address, Person, Setup, Table
from bot.referee.boards import library
from bot.referee.game import presets, table_options
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.lobby import board_choice, demo, seating, sides, tables
from bot.referee.people import profiles
from bot.referee.referee import Referee
from bot.referee.text.prose import Declined, clean
from engine import RULESETS

TERMINAL = board_choice.OPERATOR
"""The door, and its community."""
USUAL_PLAYERS = 3

_NO_CLOCKS = Setup(options={"turn_clock": "none", "reaction_clock": "none"})


async def whoever_is_here(referee: Referee, name: str | None) -> Person:
    user = "player"
    with suppress(KeyError, OSError):
        user = getpass.getuser()
    known = await profiles.find(referee, Address(TERMINAL, user))
    return await profiles.meet(
        referee, Address(TERMINAL, user), name or (known.name if known else user.title())
    )


async def _friends_of(referee: Referee, host: Person, names: tuple[str, ...]) -> list[Person]:
    """Each has an account under the host's."""
    everyone = [clean(name, profiles.LONGEST_NAME).casefold() for name in (host.name, *names)]
    if len(set(everyone)) < len(everyone) or not all(everyone):
        raise Declined("Give each friend a name of their own.")
    account = host.profile.accounts[TERMINAL]
    return [
        await profiles.meet(referee, Address(TERMINAL, f"{account}/{key}"), name)
        for key, name in zip(everyone[1:], names, strict=True)
    ]


def at_this_machine(game: LoadedGame, host: Person) -> list[Person]:
    """The host and their friends, if they have seats."""
    account = host.profile.accounts[TERMINAL]
    seated = [person for person in game.people.values() if game.chair_of(person)]
    here = [each for each in seated if each.profile.accounts.get(TERMINAL, "").partition("/")[0] == account]
    return sorted(here, key=lambda person: (person.id != host.id, person.id))


async def table_for(referee: Referee, person: Person, asked: int | Wish | None, *, has_mail: bool) -> int:
    """A saved game by its number, a new one, or else the newest that still needs this person."""
    if isinstance(asked, int):
        game = await referee.load(asked)
        if game is None or person.id not in game.people:
            raise Declined(f"You have no game {asked}. `brink games` lists yours.")
        return asked
    unfinished = [game for game in await referee.games_of(person, UNFINISHED) if _needs(game, person)]
    if asked is None and unfinished:
        return max(unfinished, key=lambda game: (not game.table.shelved, game.id)).id
    return await _new_game(referee, Caller(person), asked or Wish(), has_mail=has_mail)


def _needs(game: LoadedGame, person: Person) -> bool:
    chair = game.chair_of(person)
    return bool(game.people_playing()) or bool(chair and chair.caretaker) or not game.is_running


async def _new_game(referee: Referee, host: Caller, wish: Wish, *, has_mail: bool) -> int:
    if wish.demo:
        async with referee.create(demo.new_table(host.person, TERMINAL)) as game:
            demo.start(game, host)
        return game.id
    if wish.guests and not has_mail:
        raise Declined(invitations.NO_MAIL)
    rules = RULESETS[wish.game or FIRST_GAME] if wish.game or wish.position is None else None
    # People who play by mail can go quiet, so their game keeps the usual clocks.
    setup = Setup() if wish.guests else _NO_CLOCKS
    # With no lobby to show a preset, a script would find itself in another game than it was written for.
    preset = wish.preset or None
    board = await referee.read(board_choice.of_position, TERMINAL, wish.position)
    table = tables.new_table(
        host.person,
        TERMINAL,
        setup,
        rules,
        options=wish.options,
        preset=preset,
        position=wish.position,
        board=board,
    )
    await _choose_board(referee, table, wish.board)
    friends = await _friends_of(referee, host.person, wish.friends)
    async with referee.create(table) as game:
        wanted = tables.seats_wanted(table)
        persons = 1 + len(wish.guests) + len(friends)
        usual = min(max(persons if persons > 1 else USUAL_PLAYERS, wanted[0]), wanted[-1])
        seats = usual if wish.players is None else wish.players
        if seats not in wanted:
            span = f"{wanted[0]} to {wanted[-1]}" if len(wanted) > 1 else wanted[0]
            raise Declined(f"This game takes {span} players, not {seats}.")
        if persons > seats:
            raise Declined(f"You and your guests are {persons} players, and there are {seats} seats.")
        seating.join(game, host.person)
        if not (wish.preset or wish.options or wish.position):
            _offer_preset(game, host)
        if wish.side:
            sides.choose(game, host, wish.side)
        for friend in friends:
            seating.join(game, friend, is_invited=True)
        for _ in range(seats - persons):
            seating.add_computer(game, host)
        if wish.starts_when_full:
            table.admission = table_options.admitting(
                table.admission, {"max_players": str(seats), "when_full": "start"}
            )
        for guest in wish.guests:
            await invitations.invite(game, host, guest)
        if not wish.guests:
            seating.start(game, host)
    return game.id


async def _choose_board(referee: Referee, table: Table, asked: str) -> None:
    if not board_files.is_path(asked):
        await referee.read(board_choice.settle, table, asked)
        return
    board_choice.require_choice(table)
    imported = board_files.imported_from(Path(asked))
    named = NamedBoard(library.name_for("", imported.board.title), imported.about)
    board_choice.put(table, board_choice.Choice(named.name, named))
    await library.keep_unnamed(referee, imported)


def _offer_preset(game: EditableGame, host: Caller) -> None:
    first = presets.offered(game.rules)[0]
    if table_options.nearest_preset(game.table) != (first, {}):
        how = f'`brink play --game {game.rules.id} --preset "{first.name}"`'
        game.call([host.person.id], f"This game has the default options. Try {how} too. {first.pitch}")
