"""Who is awaited, and how long they have.

A clock starts when its notice is delivered, and stops while the game waits for others, is paused, or its
player is on vacation.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.model.notices import Ping
from bot.model.records import DAY, HOUR, MINUTE, REMIND_EVERY, Chair, Pace, Profile, TroubleKind, Wait
from bot.referee.clocks import digests, quiet
from bot.referee.game.editable import EditableGame, clock_key
from bot.referee.game.loaded import LoadedGame
from bot.referee.text.prose import who
from engine import Match
from engine.core.view import Kind

GIVE_UP_AFTER = DAY
"""How long a notice may fail before the clock starts without it."""
LIVE = HOUR
"""A table with a turn clock up to this long is playing live, and quiet hours don't apply."""
GRACE = 12 * HOUR
"""The most that a resumed turn is topped up to, in case it resumes at a bad hour."""
GRACE_IN_PERSON = 10 * MINUTE
"""The same when the player's own order resumes it."""
PING_LASTS = 10 * MINUTE
"""How long after an undo a ping still serves for the wait that takes the undone one's place."""


def allowance(pace: Pace, kind: Kind) -> int | None:
    return pace.reaction_clock if kind is Kind.REACTION else pace.turn_clock


def update_waits(game: EditableGame) -> None:
    """Close the waits that are over, and open and announce the new ones."""
    match = game.match if game.is_running else None
    pinged: dict[str, int] = {}
    for chair in game.table.chairs:
        key = clock_key(match) if match and chair.is_person and chair.seat in match.waiting else None
        if chair.wait and chair.wait.key != key:
            _close(game, chair, chair.wait)
        if match and key and chair.wait is None:
            wait = chair.wait = _open(game, match, chair, key)
            if not wait.told and not _ping_apart(game, chair, Ping({chair.seat: wait.id}), wait.notice_at):
                pinged[chair.seat] = wait.id
    if pinged:
        game.later += game.envelope(Ping(pinged))
    if game.is_masked:
        _echo(game)
    run_clocks(game)


def _echo(game: EditableGame) -> None:
    """The table hears of each wait once and at once, whenever and however its player is pinged."""
    new = {}
    for chair in game.table.chairs:
        if chair.wait and chair.wait.key != chair.echoed and chair.seat != game.present:
            new[chair.seat] = chair.wait.id
        chair.echoed = chair.wait.key if chair.wait else None
    if new:
        game.later += game.envelope(Ping(new, is_echo=True))


def _close(game: EditableGame, chair: Chair, wait: Wait) -> None:
    _stop(game, chair, wait)
    chair.wait = None
    chair.pinged_until = None
    game.table.clear_trouble(TroubleKind.UNREACHABLE, chair.seat)
    if wait.key not in chair.stopped_clocks:
        chair.deadlines_met += chair.seat == game.present and wait.left is not None
    if wait.kind is not Kind.REACTION:
        chair.stopped_clocks = dict([*chair.stopped_clocks.items(), (wait.key, wait.left)][-3:])


def _open(game: EditableGame, match: Match, chair: Chair, key: str) -> Wait:
    assert match.prompt is not None and chair.person is not None
    pace = game.table.pace
    kind = match.prompt.kind
    present = chair.seat == game.present
    left = _topped_up(pace, kind, chair.stopped_clocks.get(key), GRACE_IN_PERSON if present else GRACE)
    told = present or _was_pinged(game, chair) or not (game.table.home or game.direct_address(chair.person))
    delay = 0 if told else _notice_delay(game, chair)
    return Wait(
        id=game.next_serial(),
        kind=kind,
        key=key,
        since=game.now,
        left=left,
        notice_at=game.now + delay,
        told=told,
        quiet_left=_quiet_limit(pace) - delay if kind is Kind.REACTION else 0,
    )


def _was_pinged(game: LoadedGame, chair: Chair) -> bool:
    return game.now < (chair.pinged_until or 0)


def _topped_up(pace: Pace, kind: Kind, stopped: float | None, grace: float) -> float | None:
    whole = allowance(pace, kind)
    return whole if whole is None or stopped is None else max(stopped, min(whole / 4, grace))


def _notice_delay(game: LoadedGame, chair: Chair) -> float:
    return min(quiet.quiet_for(_profile(game, chair), game.now), _quiet_limit(game.table.pace))


def ask_again(game: EditableGame, chair: Chair) -> float:
    """Have the wait reopened with a fresh notice and what was on its clock.

    Returns the time that this adds.
    """
    if (wait := chair.wait) is None:
        return 0
    _stop(game, chair, wait)
    chair.stopped_clocks[wait.key] = wait.left
    chair.wait = None
    chair.pinged_until = None
    top_up = (_topped_up(game.table.pace, wait.kind, wait.left, GRACE) or 0) - (wait.left or 0)
    return top_up + _notice_delay(game, chair)


def start_afresh(chair: Chair) -> None:
    """Have the seat's wait reopened with a fresh notice and a whole clock."""
    chair.wait = None
    chair.stopped_clocks = {}
    chair.pinged_until = None


def take_back(game: EditableGame, undoer: Chair, ended: Wait | None) -> None:
    """After an undo, set the waits as if the order had never been given. `ended` is the one that it ended."""
    match = game.match
    if match.prompt is None:
        return
    key = clock_key(match)
    is_reaction = match.prompt.kind is Kind.REACTION
    for chair in game.table.chairs:
        if (wait := chair.wait) is None:
            continue
        if is_reaction and wait.kind is Kind.REACTION:
            wait.key = key  # It is the same window, under a new id.
        elif wait.key != key:
            chair.wait = None
            game.table.clear_trouble(TroubleKind.UNREACHABLE, chair.seat)
            if wait.told and chair is not undoer and not _was_pinged(game, chair):
                chair.pinged_until = game.now + PING_LASTS
    if ended and undoer.wait is None:
        undoer.wait = replace(ended, key=key, told=True)
        # Or the same deadline would be counted as met again.
        undoer.deadlines_met -= ended.key not in undoer.stopped_clocks and ended.left is not None


def follow_pace(game: EditableGame, chair: Chair, before: Pace) -> None:
    """After a change of options. A longer clock starts again in full, and a shorter one cuts nothing."""
    pace = game.table.pace
    chair.stopped_clocks = {
        key: _under_new_clock(left, Kind.TURN, before, pace) for key, left in chair.stopped_clocks.items()
    }
    if (wait := chair.wait) is None:
        return
    remaining = wait.deadline - game.now if wait.deadline else wait.left
    if (left := _under_new_clock(remaining, wait.kind, before, pace)) != remaining:
        ask_again(game, chair)
        chair.stopped_clocks[wait.key] = left


def _under_new_clock(left: float | None, kind: Kind, before: Pace, pace: Pace) -> float | None:
    whole = allowance(pace, kind)
    if whole is None:
        return None
    if left is None:
        # It began with no clock. It gets one, or a silent player could hold the game for ever.
        return max(whole, allowance(Pace(), kind) or 0)
    return max(left, whole) if whole > (allowance(before, kind) or whole) else left


def _ping_apart(game: EditableGame, chair: Chair, ping: Ping, at: float) -> bool:
    """Send a ping that can't share the table's message, because it is private, delayed or in a digest."""
    assert chair.person is not None and chair.wait is not None
    if digests.stands_in(game, chair.person, chair.wait, at):
        if not ping.reminder:
            held = replace(ping, is_in_digest=True)
            to = chair.person if game.direct_address(chair.person) else None
            game.later += game.envelope(held, to, at=at, lane=f"wait {chair.wait.id}")
        return True
    direct = game.direct_address(chair.person) is not None
    if direct or at > game.now:
        lane = f"wait {ping.waits[chair.seat]}" if at > game.now else ""
        game.later += game.envelope(ping, chair.person if direct else None, at=at, lane=lane)
    return direct or at > game.now


def run_clocks(game: EditableGame) -> None:
    """Start each clock that should be running, and stop each that shouldn't."""
    for chair in game.table.chairs:
        if (wait := chair.wait) is None:
            continue
        heard = wait.told or (wait.failing and not wait.excused)
        if not heard or game.table.paused or chair.away_until:
            _stop(game, chair, wait)
        elif wait.left is None:
            if wait.remind_at is None or chair.seat == game.present:
                wait.remind_at = _next_reminder(game, _profile(game, chair))
        elif wait.deadline is None:
            wait.started = game.now
            wait.deadline = _deadline_from_now(game, chair, wait, wait.left)
            wait.remind_at = _reminder_time(game, _profile(game, chair), wait)


def _deadline_from_now(game: LoadedGame, chair: Chair, wait: Wait, left: float) -> float:
    return game.now + left + quiet.quiet_within(_profile(game, chair), game.now, left, wait.quiet_left)


def _stop(game: EditableGame, chair: Chair, wait: Wait) -> None:
    if wait.deadline is not None and wait.left is not None:
        started = wait.started or game.now
        remaining = max(0, wait.deadline - game.now)
        ran = min(game.now, wait.deadline) - started
        skipped = min(wait.quiet_left, quiet.quiet_between(_profile(game, chair), started, started + ran))
        wait.quiet_left -= skipped
        wait.left = min(remaining, max(0, wait.left - ran + skipped))
    wait.started = wait.deadline = wait.remind_at = None


def extend(game: EditableGame, chair: Chair, length: float) -> bool:
    """Add to the seat's clock, if it is awaited and has one."""
    if (wait := chair.wait) is None or wait.left is None:
        return False
    _stop(game, chair, wait)
    wait.left += length
    return True


def extend_to(game: EditableGame, chair: Chair, moment: float) -> bool:
    """Move the seat's deadline to this moment, if it has one that is sooner."""
    if (wait := chair.wait) is None or wait.left is None:
        return False
    if (wait.deadline or _deadline_from_now(game, chair, wait, wait.left)) >= moment:
        return False
    _stop(game, chair, wait)
    wait.left = moment - game.now
    wait.quiet_left = 0
    return True


def _reminder_time(game: LoadedGame, profile: Profile, wait: Wait) -> float | None:
    """With a quarter of the clock left; if that is in quiet hours, just after them or else just before."""
    assert wait.deadline is not None and wait.left is not None
    moment = wait.deadline - (allowance(game.table.pace, wait.kind) or wait.left) / 4
    hours = quiet.next_quiet(profile, moment) if _quiet_limit(game.table.pace) else None
    if hours and hours[0] <= moment:
        moment = hours[1] if hours[1] <= wait.deadline - HOUR else hours[0] - 30 * MINUTE
    return moment if moment >= game.now + 3 * MINUTE else None


def _next_reminder(game: LoadedGame, profile: Profile) -> float | None:
    """Where no clock runs. One is set even for those who want none, in case they change their minds."""
    if "demo" in game.table.marks:
        return None
    moment = game.now + (profile.reminders or REMIND_EVERY)
    return moment + quiet.quiet_for(profile, moment)


def send_reminders(game: EditableGame) -> None:
    """Nobody is called to a game that is being put away."""
    put_away_at = game.table.put_away_at
    if put_away_at and put_away_at + game.outage <= game.now:
        return
    for chair in game.table.chairs:
        wait = chair.wait
        if wait and wait.remind_at and wait.remind_at <= game.now:
            wait.remind_at = None
            ping = Ping({chair.seat: wait.id}, reminder=True)
            is_wanted = wait.left is not None or _profile(game, chair).reminders
            if is_wanted and not _ping_apart(game, chair, ping, game.now):
                game.later += game.envelope(ping)
        if wait and not (wait.told or wait.failing) and wait.notice_at + GIVE_UP_AFTER <= game.now:
            wait.failing = True
            if game.is_masked:
                continue  # That a player can't be reached would tell who it is.
            so = (
                "Their clock waits until it gets through."
                if wait.excused
                else "Their clock has started without it."
            )
            trouble = f"My notice to {who(chair.seat)} has failed for a day. {so}"
            if chair.person and game.direct_address(chair.person):
                game.call([game.table.host], trouble)
            else:
                game.tell_host_in_private(trouble)  # It is the table that can't be reached.


def delivered(game: EditableGame, ping: Ping) -> None:
    for seat, number in ping.waits.items():
        game.table.clear_trouble(TroubleKind.UNREACHABLE, seat)
        wait = game.chair(seat).wait
        if wait and wait.id == number and not wait.told:
            wait.told = True
            # The ping named a deadline counted from now, even if the clock had started without it.
            wait.started = wait.deadline = wait.remind_at = None


def excuse(game: EditableGame, person: int | None, *, was_answer: bool) -> None:
    """A notice to this person, or to the table, is held up by our own fault. No clock runs out behind it."""
    for chair in game.table.chairs:
        if (wait := chair.wait) is None or person not in (None, chair.person):
            continue
        if wait.told and was_answer and person:
            # Only that answer tells them what the game now asks.
            wait.told = wait.failing = False
            wait.notice_at = game.now
        wait.excused = not wait.told


def stop_excusing(game: EditableGame, person: int | None) -> None:
    for chair in game.table.chairs:
        if chair.wait and chair.person == person:
            chair.wait.excused = False


def hold_deadlines(game: EditableGame, chairs: Iterable[Chair], until: float) -> None:
    for chair in chairs:
        if chair.wait and chair.wait.deadline:
            chair.wait.deadline = max(chair.wait.deadline, until)


def notify_again(chair: Chair) -> None:
    """For when a notice that is still on its way can no longer arrive."""
    if chair.wait and not chair.wait.told:
        chair.wait = None


def deadline_if_told(game: LoadedGame, chair: Chair) -> float | None:
    """The deadline to put in a notice that is about to be delivered."""
    wait = chair.wait
    if wait is None or wait.left is None or game.table.paused or chair.away_until:
        return None
    return wait.deadline if wait.told else _deadline_from_now(game, chair, wait, wait.left)


def next_moments(game: LoadedGame) -> list[float]:
    """When the clocks next need looking at."""
    moments = []
    for chair in game.table.chairs:
        if wait := chair.wait:
            moments += [wait.deadline, wait.remind_at]
            moments += [] if wait.told or wait.failing else [wait.notice_at + GIVE_UP_AFTER]
    return [moment for moment in moments if moment is not None]


def _quiet_limit(pace: Pace) -> int:
    return 0 if pace.turn_clock is not None and pace.turn_clock <= LIVE else pace.quiet_limit


def _profile(game: LoadedGame, chair: Chair) -> Profile:
    assert chair.person is not None
    return game.people[chair.person].profile
