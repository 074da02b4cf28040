"""Being away: vacations, pauses, and seats that change hands."""

from msgspec.structs import replace

from bot.model.records import MINUTE, Chair, ChangeOfPlayer, Person, Stage
from bot.referee.clocks import cover, waits
from bot.referee.clocks.periods import Period, length_of, zone_remark
from bot.referee.game import how_to_play
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.history import acts
from bot.referee.text.durations import spell_duration
from bot.referee.text.prose import Declined, command, named, when, who
from engine.core.standing import AnswerForMe
from engine.core.words import titled


def heard_from(game: EditableGame, chair: Chair) -> None:
    chair.missed_in_a_row = 0
    if chair.caretaker and not chair.is_out:
        chair.caretaker = False
        is_voted_out = chair.offer and chair.offer.voted and not chair.offer.is_by_holder
        chair.offer = chair.offer if is_voted_out else None
        acts.enter(game, "return", None, seats=[chair.seat], holder=chair.person, player=chair.person)
        game.announce(f"{who(chair.seat)} is back, and takes over from the computer.")


def step_away(game: EditableGame, chair: Chair, why: str, *, telling: int | None = None) -> None:
    if not chair.caretaker:
        acts.enter(game, "absence", None, seats=[chair.seat], holder=chair.person)
    offer_seat(game, chair, why, telling=telling)


def offer_seat(game: EditableGame, chair: Chair, why: str, *, telling: int | None = None) -> None:
    """The computer keeps the seat warm, and it is offered to substitutes."""
    chair.caretaker = True
    chair.queue = None
    chair.plan = None
    if game.table.stakes:
        has_gone = chair.person is None or game.people[chair.person].profile.forgotten
        unless = "" if has_gone else " unless its player is back by the end"
        game.call([telling] if telling else [], f"{why} The computer plays the seat, which forfeits{unless}.")
        return
    offer = "The computer keeps the seat warm, and a substitute may take it."
    game.call([telling or game.table.host], f"{why} {offer}", open_seat=chair.seat)


def vacation_left(game: LoadedGame, chair: Chair) -> float:
    unspent = max(0, (chair.away_until or 0) - game.now)
    return max(0, game.table.pace.vacation - chair.vacation_used + unspent)


def take_vacation(game: EditableGame, caller: Caller, period: Period) -> str:
    """The seat's clock stands still from now for so long, in place of any vacation under way."""
    chair = game.own_chair(caller)
    game.require_stage(Stage.PLAYING)
    if chair.seat in game.match.state.out:
        raise Declined("You are out of this game, so no clock runs for you.")
    length = length_of(period, game.now, caller.person.profile)
    left = vacation_left(game, chair)
    if left < MINUTE or length > left + MINUTE:
        raise Declined(
            f"You have {spell_duration(left)} of vacation left in this game. A vote can pause it for longer."
        )
    length = min(length, left)
    chair.vacation_used = game.table.pace.vacation - left + length
    chair.away_until = game.now + length
    game.announce_absence(f"{who(chair.seat)} is on vacation until {when(chair.away_until)}.")
    rest = (
        f"{spell_duration(left - length)} more" if left - length >= MINUTE else "no more vacation after this"
    )
    more = f"You can still play, and have {rest}.{cover.hint(game, chair)}"
    more += " Nobody else is told." if game.is_masked else ""
    asked = f" The table waits for any reaction asked of you too, unless {command('doctrine')} answers them."
    until = f"until {when(chair.away_until)}.{zone_remark(period, caller.person.profile)}"
    return f"Your clock stands still {until} {more}{'' if game.match.standing(chair.seat) else asked}"


def come_back(game: EditableGame, caller: Caller) -> str:
    """End a vacation early and keep the rest, take the seat back from the computer, or withdraw its offer."""
    chair = game.own_chair(caller)
    game.require_stage(Stage.PLAYING)
    if chair.is_out:
        raise Declined("You are out of this game.")
    if is_withdrawing := chair.offer is not None and chair.offer.is_by_holder:
        chair.offer = None
        game.announce(f"{who(chair.seat)} will keep the seat after all.")
    if not (chair.away_until or chair.caretaker or is_withdrawing or chair.cover):
        raise Declined("You aren't away from this game.")
    cover.end(game, chair)
    if chair.away_until:
        _end_vacation(game, chair)
    heard_from(game, chair)
    return f"Welcome back.{' The game is waiting for you.' if chair.seat in game.match.waiting else ''}"


def _end_vacation(game: EditableGame, chair: Chair) -> None:
    chair.vacation_used = game.table.pace.vacation - vacation_left(game, chair)
    chair.away_until = None
    game.announce_absence(f"{who(chair.seat)} is back from vacation.")


def pause(game: EditableGame, caller: Caller, length: float | None) -> None:
    table = game.table
    table.paused = True
    table.paused_until = game.now + length if length else None
    if any(undoable.wait for undoable in table.undoable):
        table.undoable = []  # Undo would count the pause against that wait's clock.
    acts.enter(game, "pause", caller, until=table.paused_until)
    game.announce(f"The game is paused{f' until {when(table.paused_until)}' if table.paused_until else ''}.")


def resume(game: EditableGame, caller: Caller | None = None) -> None:
    """With no `caller`, the pause has run its time, or was that of a game put away."""
    if caller:
        acts.enter(game, "resumption", caller)
    game.table.paused = False
    game.table.paused_until = None
    game.announce("The game goes on.")
    for chair in game.table.chairs:
        if not chair.away_until:
            waits.ask_again(game, chair)


def end_absences(game: EditableGame) -> None:
    """End the vacations and the pause whose time is up."""
    for chair in game.table.chairs:
        if chair.away_until and chair.away_until <= game.now:
            _end_vacation(game, chair)
            if not game.table.paused:
                # Time gained counts as vacation, or short ones in a row would hold a game up for ever.
                chair.vacation_used += waits.ask_again(game, chair)
    if game.table.paused_until and game.table.paused_until <= game.now:
        resume(game)


def next_moments(game: LoadedGame) -> list[float]:
    moments = [game.table.paused_until, *(chair.away_until for chair in game.table.chairs)]
    return [moment for moment in moments if moment is not None]


def check_offer(game: LoadedGame, chair: Chair, person: Person) -> None:
    """In an anonymous game, only the person hears what bars them, when they accept."""
    if game.is_masked:
        _check_in_play(game, chair)
    else:
        check_substitute(game, chair, person)


def _check_in_play(game: LoadedGame, chair: Chair) -> None:
    game.require_stage(Stage.PLAYING)
    if chair.seat in game.match.state.out:
        raise Declined(f"{who(chair.seat)} is out of the game.")


def check_substitute(game: LoadedGame, chair: Chair, person: Person | None) -> None:
    _check_in_play(game, chair)
    table = game.table
    if chair.person == (person.id if person else None):
        raise Declined(f"{who(chair.seat)} already holds that seat.")
    if person is None:
        return
    if table.sat.get(person.id, chair.seat) != chair.seat:
        held = titled(table.sat[person.id])
        if game.is_masked:
            raise Declined(f"You have seen {held}'s secrets as its player, so you can't take another seat.")
        raise Declined(
            f"{named(person)} has played {held} in this game and seen its secrets, "
            "so can't take another seat."
        )
    if game.played_until_forgotten(person):
        raise Declined(
            "That account has held a seat in this game and seen its secrets, so can't take one again."
        )
    done = game.acts_of(person)
    if any(act.kind == "ejection" and chair.seat in act.seats for act in done):
        raise Declined(f"{named(person)} ejected that seat's player, so can't take it.")
    has_hurried = any(act.hurries for act in done)
    if has_hurried and person.id not in table.sat and chair.seat in table.sat.values():
        raise Declined(f"{named(person)} has cut the players' time in this game, so can't take one's seat.")


def hand_over(
    game: EditableGame,
    caller: Caller,
    chair: Chair,
    person: Person | None,
    kind: ChangeOfPlayer = "substitution",
    *,
    is_by_holder: bool = False,
) -> str:
    """The seat passes on with its hand and open prompts, and without standing or queued orders."""
    check_substitute(game, chair, person)
    table = game.table
    seat = chair.seat
    successor = Chair(
        person=person.id if person else None, seat=seat, orders=chair.orders + 1, talk=chair.talk
    )
    if person:
        game.admit(person)
        table.barred = [barred for barred in table.barred if barred != person.id]
    was_behind = kind == "unseating" and seat not in game.match.leaders()
    line = acts.enter(
        game, kind, caller, seats=[seat], holder=chair.person, player=successor.person, was_behind=was_behind
    )
    _keep_time_used(game, chair, successor, is_by_holder=is_by_holder)
    table.chairs[table.chairs.index(chair)] = successor
    if chair.person is not None:
        table.departed.append(
            Chair(
                person=chair.person,
                seat=seat,
                deadlines_met=chair.deadlines_met,
                deadlines_missed=chair.deadlines_missed,
                vacation_used=table.pace.vacation - vacation_left(game, chair),
            )
        )
    table.unattended = 0
    table.undoable = [undoable for undoable in table.undoable if undoable.seat != seat]
    table.votes = [vote for vote in table.votes if vote.seat != seat]
    for vote in table.votes:
        vote.ayes, vote.noes = ([voter for voter in side if voter != seat] for side in (vote.ayes, vote.noes))
    game.record(game.match.hand_over(seat), "referee", seat, "substitution")
    if person:
        for step in how_to_play.at(table) if person.id not in table.sat else ():
            game.note(successor, step)
        table.sat[person.id] = seat
        seat_taken(game, successor, person)
    # Whoever loses a seat by another's decision must hear of it.
    unseated = chair.person if kind != "substitution" else None
    told = [each for each in (successor.person, unseated) if each is not None]
    game.call(told, line, *(_talk_passes_on(game, seat) if person else ()))
    return line


def _talk_passes_on(game: LoadedGame, seat: str) -> list[str]:
    """It is said whether or not the seat has talked, since that is a secret."""
    table = game.table
    if not (table.pace.talks or any("talks" in act.options for act in table.acts)):
        return []
    return [f"{titled(seat)}'s private conversations pass to its new player, under {command('talks')}."]


def _keep_time_used(game: EditableGame, chair: Chair, successor: Chair, *, is_by_holder: bool) -> None:
    """Neither handing a seat to a friend nor taking it back buys a new clock or a new vacation."""
    used = [each.vacation_used for each in game.table.departed if each.person == successor.person]
    if is_by_holder and successor.person:
        used.append(game.table.pace.vacation - vacation_left(game, chair))
    if not used:
        return
    successor.vacation_used = max(used)
    successor.stopped_clocks = chair.stopped_clocks
    successor.wait = chair.wait and replace(chair.wait, told=True)


def seat_taken(game: EditableGame, chair: Chair, person: Person) -> None:
    """File the standing orders that the person wants in every game."""
    if person.profile.delegate and game.match.action(chair.seat, AnswerForMe):
        game.record(game.match.apply(chair.seat, AnswerForMe()), "referee", chair.seat, AnswerForMe())
