"""Filling a table's chairs, and starting the game."""

from bot.model.records import HOUR, Chair, Pace, Person, Stage
from bot.referee.clocks import absence
from bot.referee.game import board_labels, table_options
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.lobby import anonymity, sides, teaming
from bot.referee.lobby.tables import from_position, is_full, seats_wanted
from bot.referee.text.prose import Declined, command, named, order_text, refusal_text, who
from bot.referee.text.wording.teams import line_up
from bot.store import boards
from engine import Match, Refusal
from engine.core.board_data import BoardData
from engine.core.dice import seed_hash
from engine.core.teams import team_of
from engine.core.words import counted, listed

_SHORT_CLOCKS = {"turn_clock": 12 * HOUR, "reaction_clock": HOUR}
"""A clock under these can run out before someone who isn't expecting it looks in."""


def join(game: EditableGame, person: Person, *, is_invited: bool = False) -> str:
    game.require_stage(Stage.LOBBY)
    chair = game.chair_of(person)
    if chair and not chair.reserved:
        raise Declined("You have already joined this game.")
    if person.id in game.table.barred:
        raise Declined("The host has removed you from this game. They can reserve you a seat again.")
    is_host = person.id == game.table.host
    if game.table.admission.joining == "invited" and not (chair or is_invited or is_host):
        host = game.people[game.table.host].name
        raise Declined(f"This game is by invitation only. Ask its host, {host}, to keep you a seat.")
    (chair or _add_chair(game, person)).reserved = False
    note_if_full(game, person)
    return f"You are in. {command('settings')} sets your time zone, quiet hours and standing orders."


def leave(game: EditableGame, person: Person) -> str:
    if game.table.stage is Stage.PLAYING:
        way_out = f"{command('substitute')} someone for yourself"
        if stakes := game.table.stakes:
            way_out = f"leave “{stakes.title}” with {command('tournament withdraw')}"
        raise Declined(f"The game has started. You can {command('resign')}, or {way_out}.")
    game.require_stage(Stage.LOBBY)
    if (chair := game.chair_of(person)) is None:
        raise Declined("You haven't joined this game.")
    game.table.chairs.remove(chair)
    return "You have left the game."


def tell_of_change(game: EditableGame, caller: Caller, change: str) -> None:
    """At the table without a ping, and to each joiner who is told things in private."""
    joiners = [
        chair.person for chair in game.table.chairs if chair.person and chair.person != caller.person.id
    ]
    if joiners:
        in_private = [person for person in joiners if game.direct_address(person)]
        game.call(in_private, f"{named(caller.person)} has changed this game. {change}")


def ask_again_if_rushed(game: EditableGame, caller: Caller, before: Pace) -> None:
    """Whoever joined at an easy pace must join again at a short clock, so it can't be sprung on them."""
    pace = game.table.pace
    is_rushed = any(
        (getattr(pace, clock) or short) < min(short, getattr(before, clock) or short)
        for clock, short in _SHORT_CLOCKS.items()
    )
    joiners = [chair for chair in game.table.chairs if chair.person not in (None, caller.person.id)]
    if not (is_rushed and joiners):
        return
    for chair in joiners:
        chair.reserved = True
    game.call(
        [chair.person for chair in joiners if chair.person],
        f"{named(caller.person)} has shortened the clocks: see {command('options')}. "
        f"Your seat is kept, and {command('join')} accepts the new pace.",
    )


def add_computer(game: EditableGame, caller: Caller) -> str:
    game.require_host(caller)
    game.require_stage(Stage.LOBBY)
    _add_chair(game, None)
    note_if_full(game, caller.person)
    return "A computer player joins."


def reserve(game: EditableGame, caller: Caller, person: Person) -> str:
    game.require_host(caller)
    game.require_stage(Stage.LOBBY)
    if game.chair_of(person):
        raise Declined(f"{person.name} already has a seat.")
    _add_chair(game, person).reserved = True
    game.table.barred = [barred for barred in game.table.barred if barred != person.id]
    return f"A seat is reserved for {person.name}."


def remove(game: EditableGame, caller: Caller, chair: Chair) -> str:
    game.require_host(caller)
    if game.table.stage is Stage.PLAYING:
        raise Declined(
            f"This game has already started. A referee can {command('eject')} a player, "
            f"and the table can vote for a {command('substitute')}."
        )
    game.require_stage(Stage.LOBBY)
    game.table.chairs.remove(chair)
    if chair.person not in (None, caller.person.id) and not chair.reserved:
        game.table.barred.append(chair.person or 0)
    return f"{game.name_of(chair)} is removed from the game."


def _add_chair(game: EditableGame, person: Person | None) -> Chair:
    if len(game.table.chairs) >= seats_wanted(game.table)[-1]:
        raise Declined(f"All {len(game.table.chairs)} seats are taken or reserved.")
    if person:
        game.admit(person)
    game.table.chairs.append(chair := Chair(person=person.id if person else None))
    return chair


def note_if_full(game: EditableGame, actor: Person) -> None:
    """A host who fills the lobby needs no ping about it."""
    if actor.id == game.table.host and game.table.admission.when_full == "ping" and is_full(game.table):
        game.table.full_with = [chair.person for chair in game.table.chairs]


def review(game: EditableGame) -> None:
    """Start a full lobby or ping its host, who hears only once of the same players."""
    table = game.table
    if table.stage is not Stage.LOBBY or table.shelved or not is_full(table) or teaming.lacks_ratings(table):
        return
    news = f"Every seat is taken. {command('start')} begins the game."
    if table.admission.when_full == "start":
        try:
            start(game, Caller(game.people[table.host]))
            return
        except Refusal as refusal:
            news = f"Every seat is taken, but I can't start the game. {refusal_text(refusal)}"
    players = [chair.person for chair in table.chairs]
    if players != table.full_with:
        table.full_with = players
        game.call([table.host], news)


def start(game: EditableGame, caller: Caller) -> None:
    game.require_host(caller)
    game.require_stage(Stage.LOBBY)
    table = game.table
    wanted = seats_wanted(game.table)
    if absent := [game.name_of(chair) for chair in table.chairs if chair.reserved]:
        raise Declined(f"{listed(absent)} must join first, or be removed by the host.")
    if len(table.chairs) not in wanted:
        short = counted(wanted[0] - len(table.chairs), "more player")
        raise Declined(f"This game needs {short}. Wait for someone to join, or add a computer.")
    if not any(chair.is_person for chair in table.chairs):
        raise Declined("A game needs at least one person. Join it first.")
    if table.pace.anonymous:
        anonymity.drop_wishes(table)
        table.chairs = anonymity.drawn(table)
    if table.position is None:
        players = len(table.chairs)
        usual = game.rules.seats(players, table_options.chosen(table))
        seats = sides.deal(game, usual)
        in_order = [seat for seat in dict.fromkeys([*usual, *seats]) if seat in seats]
        in_order = list(teaming.in_teams(game, seats, in_order))
        outcome = Match.start(game.rules, players, table.seed, table.options, table.pace.rounds, in_order)
    else:
        outcome = from_position(table.position, table.seed, game.rules.board_data)
        state = outcome.match.state
        state.round_limit = table.pace.rounds
        seats = sides.deal(game, [seat for seat in state.seats if seat not in state.out])
    _keep_board(game, outcome.match.rules.board_data)
    for chair, seat in zip(table.chairs, seats, strict=True):
        chair.seat = seat
        if chair.person is None:
            game.mark("computer")
        else:
            table.sat[chair.person] = seat
    # Those already out of a position keep a chair, in case the game is rewound or reported on.
    table.chairs += [Chair(person=None, seat=seat) for seat in outcome.match.state.seats if seat not in seats]
    table.stage = Stage.PLAYING
    game.announce(
        "This game's luck comes from a secret seed, shown at the end. "
        f"Its hash is {order_text(seed_hash(table.seed))}."
    )
    if teams := line_up(outcome.match.teams, who):
        game.announce(*teams, f"{command('team show')} has your team's private chat and drafts.")
    if game.is_masked:
        anonymity.tell_seats(game)
        anonymity.unname_title(game)
    game.record(outcome, "referee", order="start")
    for chair in table.chairs:
        if chair.person is not None:
            absence.seat_taken(game, chair, game.people[chair.person])


def _keep_board(game: EditableGame, board: BoardData | None) -> None:
    """One of Brink's own is stored like an upload, so that no later version of Brink need have it."""
    if board and game.table.board is None:
        boards.keep(game.transaction, board, b"", game.now)
        game.table.board = board_labels.label_of(board, is_uploaded=False)
        game.lay(board)


def invite_back(game: EditableGame, earlier: LoadedGame) -> None:
    """Reserve a seat for everyone who finished the earlier game, and seat as many computers as it had."""
    invited = []
    for chair in earlier.table.chairs:
        person = earlier.people.get(chair.person or 0)
        if person is None:
            _add_chair(game, None)
        elif not person.profile.forgotten and game.chair_of(person) is None:
            _add_chair(game, person).reserved = True
            invited.append(person.id)
    for chair in game.table.chairs:
        team = (
            team_of(earlier.match.teams, earlier.table.sat.get(chair.person or 0))
            if earlier.has_match
            else None
        )
        chair.team = team.name if team else ""
    if invited:
        host = named(game.people[game.table.host])
        game.call(invited, f"{host} wants a rematch, and has kept your seat. {command('join')} takes it.")
