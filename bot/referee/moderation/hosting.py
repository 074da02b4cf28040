"""What a host or referee can do to a game under way. `votes` decides whether the table must agree first.

None of it shows a secret, or needs the state to load.
"""

from collections.abc import Sequence
from math import inf

from bot.model.history import Snapshot
from bot.model.records import Address, Chair, Pace, Stage, Table, TroubleKind
from bot.referee.clocks import waits
from bot.referee.clocks.periods import Period, Until, zone_remark
from bot.referee.game import table_options
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.history import acts, results
from bot.referee.history.past import named_turns, turn_label
from bot.referee.lobby import anonymity, seating
from bot.referee.text import option_words
from bot.referee.text.prose import Declined, when, who
from bot.store import history
from engine import Match, Unreadable
from engine.core.lexicon import words_of
from engine.core.words import listed


def options_in(game: LoadedGame, text: str) -> dict[str, str]:
    """Any option in the lobby; once the game has started, only its pace."""
    table = game.table
    given = table_options.split(text, game.rules)
    if table.stage is Stage.OVER or not given:
        raise Declined("This game is over." if given else "Name an option, like turn_clock=1d.")
    if fixed := [name for name in given if not can_change(table, name)]:
        raise Declined(f"{listed(fixed)} can't change now. The clocks, vacation, misses and talks can.")
    return given


def can_change(table: Table, option: str) -> bool:
    if table.stage is Stage.LOBBY:
        return table.position is None or not (table_options.is_rule(option) or option == "max_players")
    return table_options.is_pace(option) and option not in table_options.AGREED_BEFOREHAND


def change_options(game: EditableGame, caller: Caller, text: str) -> str:
    game.require_host(caller)
    return set_options(game, caller, options_in(game, text))


def set_options(game: EditableGame, caller: Caller, given: dict[str, str]) -> str:
    table = game.table
    before = table.pace
    earlier = table_options.current(table)
    values = table_options.spelled(table, given)
    table_options.set_options(table, given)
    if table.stage is Stage.LOBBY:
        if table.pace.anonymous:
            anonymity.drop_wishes(table)
        changed = {name: new for name, new in values.items() if new != earlier[name]}
        change = " ".join(option_words.sentences(game.rules, changed))
        if changed:
            seating.tell_of_change(game, caller, change)
        seating.ask_again_if_rushed(game, caller, before)
        seating.note_if_full(game, caller.person)
        return change or "That is how it was already."
    for chair in table.chairs:
        waits.follow_pace(game, chair, before)
    tightens = _is_tighter(table.pace, before)
    game.announce(acts.enter(game, "options", caller, options=values, tightens=tightens))
    return f"Set {option_words.changes(values)}."


def _is_tighter(pace: Pace, before: Pace) -> bool:
    def limit(of: Pace, name: str) -> float:
        value: int | None = getattr(of, name)
        return inf if value is None else value

    names = ("turn_clock", "reaction_clock", "quiet_limit", "vacation", "misses")
    return any(limit(pace, name) < limit(before, name) for name in names)


def on_the_clock(game: LoadedGame, chair: Chair | None) -> list[Chair]:
    """That chair, or else all whose time can be extended."""
    game.require_stage(Stage.PLAYING)
    chairs = [chair] if chair else game.table.chairs
    if not (timed := [each for each in chairs if each.wait and each.wait.left is not None]):
        raise Declined(f"No clock is running{f' for {who(chair.seat)}' if chair else ''}.")
    return timed


def extend(game: EditableGame, caller: Caller, period: Period, chair: Chair | None = None) -> str:
    """More time for one awaited seat, or for all."""
    game.require_host(caller)
    chairs = on_the_clock(game, chair)
    profile = caller.person.profile
    if isinstance(period, Until):
        return extend_to(game, caller, chairs, period.moment(game.now, profile)) + zone_remark(
            period, profile
        )
    return extend_by(game, caller, chairs, period)


def extend_by(game: EditableGame, caller: Caller, chairs: Sequence[Chair], length: int) -> str:
    if not (seats := [chair.seat for chair in chairs if waits.extend(game, chair, length)]):
        raise Declined("No clock is running.")
    game.announce(line := acts.enter(game, "extension", caller, seats=seats, length=length))
    return line


def extend_to(game: EditableGame, caller: Caller, chairs: Sequence[Chair], end: float) -> str:
    if not (seats := [chair.seat for chair in chairs if waits.extend_to(game, chair, end)]):
        raise Declined(f"No clock runs out before {when(end)}.")
    game.announce(line := acts.enter(game, "extension", caller, seats=seats, until=end))
    return line


def end_game(game: EditableGame, caller: Caller) -> None:
    game.require_host(caller)
    if game.table.stage is Stage.OVER:
        raise Declined("This game is already over.")
    game.mark("ended")
    line = acts.enter(game, "end", caller)
    if game.is_running:
        game.announce(line)
        reason = "the table has ended it" if game.table.acts[-1].voted else "the host has ended it"
        game.record(game.match.stop([], reason), "referee", order="end")
    else:
        game.announce(f"{game.called(caller.person)} closes this game.")
        game.table.stage = Stage.OVER


def check_move(game: LoadedGame, caller: Caller, community: str, channel: str | None) -> None:
    """A player could otherwise hide the game from their rivals, or take it off their server's standings."""
    game.require_host(caller)
    table = game.table
    if game.decides_alone(caller):
        return
    is_nearby = channel == table.door_notes.get("channel") or table.has_trouble(TroubleKind.NO_THREAD)
    if community != table.community or not is_nearby:
        raise Declined(
            "You have had a seat in this game, so you can move it only within its channel, or within its "
            "server once I have found its thread unusable. A referee with no seat can move it anywhere."
        )


def move_home(
    game: EditableGame, caller: Caller, home: Address, community: str, notes: dict[str, str]
) -> None:
    """Carry on somewhere else, when the game's thread is gone or locked."""
    check_move(game, caller, community, notes.get("channel"))
    table = game.table
    is_impartial = game.decides_alone(caller)
    was_cut_off = table.has_trouble(TroubleKind.NO_THREAD)
    if notes.get("channel") != table.door_notes.get("channel"):
        table.spectators = None
    table.home = home
    table.community = community
    table.door_notes |= notes
    table.clear_trouble(TroubleKind.NO_THREAD)
    table.map_owed = True
    if table.stage is Stage.PLAYING:
        acts.enter(game, "move", caller)
    # Asking again tops a clock up, which a player mustn't gain for anyone just by moving.
    asks_again = is_impartial or was_cut_off
    for chair in table.chairs:
        if chair.wait and chair.person == caller.person.id and not is_impartial:
            chair.wait.told = True
        elif chair.wait and (asks_again or not chair.wait.told):
            waits.ask_again(game, chair)
    others = [chair.person for chair in game.people_playing() if chair.person != caller.person.id]
    game.call([] if asks_again else list(filter(None, others)), "The game continues here.")


async def turn_named(game: EditableGame, text: str) -> int:
    """The snapshot meant by `#57` (its number), `4` (that round's start) or `round 4, Red's turn`."""
    turns = await named_turns(await game.connect(), game)
    fillers = ("round", game.rules.round_name, "turn")
    wanted = [word for word in words_of(text) if word not in fillers]
    for turn in (*turns, *(turn._replace(name=None) for turn in turns if turn.name)):
        label = [word for word in words_of(turn_label(turn)) if word not in fillers]
        by_label = (
            wanted
            and len(wanted) <= len(label)
            and wanted[0] == label[0]
            and all(map(str.startswith, label, wanted))
        )
        if text.strip() == f"#{turn.number}" or (by_label and "#" not in text):
            return turn.number
    latest = listed([f"“{turn_label(turn)}”" for turn in turns[-3:]], "or")
    raise Declined(
        "That names no turn of this "
        f"game.{f' Give a round’s number, or a turn such as {latest}.' if turns else ''}"
    )


async def turn_at(game: EditableGame, number: int) -> Snapshot:
    if game.table.stage is Stage.OVER:
        raise Declined(
            "This game is over and its seed is out, so its dice could be foreseen. It can't be rewound."
        )
    game.require_stage(Stage.PLAYING)
    turn = next(
        (turn for turn in await named_turns(await game.connect(), game) if turn.number == number), None
    )
    if turn is None:
        raise Declined("That isn't the start of a turn in this game.")
    return turn


async def rewind(game: EditableGame, number: int, caller: Caller | None = None) -> None:
    """Go back to the start of a turn, with fresh dice."""
    table = game.table
    turn = await turn_at(game, number)
    try:
        earlier = Match.load(game.rules, await history.snapshot(await game.connect(), game.id, number))
    except Unreadable as fault:
        raise Declined(f"That turn's snapshot can't be read ({fault}). Try an earlier one.") from None
    # Today's standing orders hold, but not a pass for the turn: the window that was missed opens again.
    standing = game.match.state.standing if game.is_running else None
    earlier.state.standing = standing or {}
    earlier.state.passing = {}
    outcome = earlier.restored(table.draws, table.prompts)
    await game.strike_after(number)
    stays_rated = results.is_rated(table) and not results.can_be_voided(game)
    acts.enter(game, "rewind", caller, turn=turn_label(turn), stays_rated=stays_rated)
    game.announce(f"The game is rewound to {turn_label(turn)}. The dice from here on are fresh.")
    if stays_rated:
        game.announce("It stays rated, since not everyone who began it was still playing.")
    game.record(outcome, "referee", order="rewind")
    game.mark("rewound")
    game.is_rewound = True
    table.undoable = []
    table.clear_trouble(TroubleKind.STUCK)
    table.map_owed = True
    table.unattended = 0
    for chair in table.chairs:
        if chair.queue or chair.plan:
            game.note(chair, "The rewind has dropped your queued orders.")
        if standing is None:
            game.note(chair, "Any standing orders of yours were lost with the damaged state.")
        chair.queue = chair.plan = chair.unconfirmed = None
        waits.start_afresh(chair)
