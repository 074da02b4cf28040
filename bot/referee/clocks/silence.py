"""A table that has fallen silent is warned, and then put away until someone reopens it. Nothing is lost."""

from bot.model.records import DAY, Shelved, Stage
from bot.referee.clocks import absence
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import PUT_AWAY, Caller, LoadedGame
from bot.referee.history import acts
from bot.referee.text.durations import spell_duration
from bot.referee.text.prose import Declined, command, when

BRIEF_PATIENCE = 14 * DAY
"""For a lobby or a demo."""
PATIENCE = 30 * DAY
NOTICE = 7 * DAY
"""From the warning until the game is put away."""


def broken(game: EditableGame) -> None:
    """A person has done something at this table."""
    game.table.silent_since = game.now
    game.table.put_away_at = None


def review(game: EditableGame) -> None:
    table = game.table
    if table.stage is Stage.OVER:
        table.shelved = None
    if table.stakes:
        table.silent_since = game.now  # It has a time limit instead.
    if table.stage is Stage.OVER or table.shelved:
        return
    # An absence with an end has been agreed to, so it isn't silence.
    table.silent_since = max([table.silent_since or game.now, *absence.next_moments(game)])
    if table.put_away_at:
        table.put_away_at += game.outage
    if next_moment(game) > game.now:
        return
    if table.put_away_at:
        _put_away(game)
    else:
        _warn(game)


def next_moment(game: LoadedGame) -> float:
    table = game.table
    return table.put_away_at or (table.silent_since or game.now) + _patience(game)


def _patience(game: LoadedGame) -> float:
    """However slow the clocks, everyone has had their turn."""
    table = game.table
    if table.stage is Stage.LOBBY or "demo" in table.marks:
        return BRIEF_PATIENCE
    longest_clock = max(table.pace.turn_clock or 0, table.pace.reaction_clock or 0)
    return max(PATIENCE, longest_clock * sum(chair.is_person for chair in table.chairs))


def _warn(game: EditableGame) -> None:
    table = game.table
    table.put_away_at = game.now + NOTICE
    seated = [chair.person for chair in table.chairs if not (chair.reserved or chair.is_out)]
    game.call(
        [person for person in dict.fromkeys([table.host, *seated]) if person is not None],
        f"Nobody has done anything in this game for {spell_duration(_patience(game))}, "
        f"so I will put it away on {when(table.put_away_at)}. Nothing will be lost. "
        f"{command('reopen')} keeps it out, or brings it back afterwards.",
    )


def _put_away(game: EditableGame) -> None:
    """A pause is what stops the clocks, the computers and the queued orders."""
    table = game.table
    table.shelved = Shelved(was_running=table.stage is Stage.PLAYING and not table.paused)
    table.paused = table.stage is Stage.PLAYING
    table.put_away_at = None
    if table.stage is Stage.PLAYING:
        acts.enter(game, "shelving", None)
    game.announce(PUT_AWAY)


def reopen(game: EditableGame, caller: Caller) -> str:
    """A game that was paused comes back paused, since ending that may need a vote."""
    table = game.table
    if table.stage is Stage.OVER:
        raise Declined("This game is over.")
    if not (game.is_host(caller) or game.chair_of(caller.person)):
        raise Declined("Only this game's players, its host or a referee can reopen it.")
    if (shelved := table.shelved) is None:
        return "This game stays open."
    table.shelved = None
    game.announce(f"{game.called(caller.person)} reopens this game.")
    if table.stage is Stage.PLAYING:
        acts.enter(game, "reopening", caller)
    if shelved.was_running:
        absence.resume(game)
    return f"The game is back as it was left{', paused' if table.paused else ''}."
