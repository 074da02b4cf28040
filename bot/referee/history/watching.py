"""Following a game without a seat: a map and a short recap each round."""

from bot.model.notices import Call, Envelope, Outgoing, Recap
from bot.model.records import Address, Stage
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller
from bot.referee.history import past, recaps
from bot.referee.text.prose import Declined

MOST_WATCHERS = 80
"""Their mentions have to fit in one message."""
_LANE = "spectators"


def watch(game: EditableGame, caller: Caller, door: str | None) -> str:
    """In private through `door`, or without one among the spectators."""
    table = game.table
    if table.stage is Stage.OVER:
        raise Declined("This game is over.")
    if caller.person.id not in table.watchers and len(table.watchers) >= MOST_WATCHERS:
        raise Declined(f"{MOST_WATCHERS} people already follow this game. Its thread is open to all.")
    game.admit(caller.person)
    if game.is_masked and table.home:
        door = door or table.home.door  # Joining the spectators would tell who has just been put out.
    if door is None and table.watchers.get(caller.person.id, "") is not None:
        welcome = Recap(["You will be mentioned here after each round."], [caller.person.id])
        game.later += game.envelope(welcome, lane=_LANE)
    table.watchers[caller.person.id] = door
    if game.is_running and table.recapped is None:
        table.recapped = game.match.state.round
    where = "in private" if door else "in the spectators' thread"
    fog = " Fog leaves little in it: you see no land and no battle until the game ends." * game.is_foggy
    return f"After each round you will get a recap, {where}.{fog}"


def stop_watching(game: EditableGame, caller: Caller) -> str:
    if caller.person.id not in game.table.watchers:
        raise Declined("You aren't following this game.")
    del game.table.watchers[caller.person.id]
    return "You no longer follow this game."


async def send_recap(game: EditableGame) -> None:
    """Once a round is over. Rounds that computers race through share one recap."""
    table = game.table
    if not table.watchers or not game.has_match or table.ended:
        table.recapped = None
        return
    state = game.match.state
    # A rewind takes rounds back. An undo only puts off the end of one that has had its recap.
    if not table.recapped or game.is_rewound:
        table.recapped = min(table.recapped or state.round, state.round)
    if not state.ending and (state.round <= table.recapped or not any(game.awaited())):
        return
    first = table.recapped
    last = state.round - (not state.ending)
    table.recapped = state.round
    snapshot = game.snapshot()
    connection = await game.connect()
    turns = (await past.turns(connection, game))[-recaps.MOST_RECAPPED :]
    stretch = [turn for turn in turns if turn.round >= first]
    first = max(first, turns[0].round)
    word = game.rules.round_name.capitalize()
    title = f"{word} {first} in brief:" if first >= last else f"{word}s {first} to {last} in brief:"
    lines = (await recaps.changes(connection, game, stretch, title)).lines
    if gathered := [person for person, door in table.watchers.items() if door is None]:
        game.later += game.envelope(Recap(lines, gathered, snapshot), lane=_LANE)
    for person, door in table.watchers.items():
        if door:
            _tell(game, person, door, lines, snapshot)


def tell_in_private(game: EditableGame, recap: Recap, door: str, reason: str) -> None:
    """When the spectators can't have their own place. The players' is never used instead."""
    why = f"I can't keep a thread for this game's spectators ({reason}), so your recaps come here."
    for person in recap.people:
        if person in game.table.watchers:
            _tell(game, person, door, [*recap.lines, why] if recap.snapshot else [why], recap.snapshot)


def _tell(game: EditableGame, person: int, door: str, lines: list[str], snapshot: int | None) -> None:
    if place := game.people[person].profile.accounts.get(door):
        envelope = Envelope(
            Address(door, place), Call(lines, [person], snapshot=snapshot, private=True), person
        )
        game.later.append(Outgoing(envelope, game.now, f"{game.id} {person}"))
