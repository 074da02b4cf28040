"""What a table decides together: a pause, a draw, an edit, a substitution, or a playing host's acts.

Whoever has the right to decide alone does so at once. Anyone else at the table opens a vote.
"""

from collections.abc import Collection

from msgspec.structs import replace

from bot.model.records import DAY, Chair, ChangeOfPlayer, Motion, Person, Stage, Vote
from bot.referee.clocks import absence, waits
from bot.referee.clocks.periods import Period, Until, length_of, zone_remark
from bot.referee.game import table_options
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.history import results
from bot.referee.history.past import turn_label
from bot.referee.lobby import board_choice
from bot.referee.moderation import editing, hosting, offers
from bot.referee.text import option_words, organising
from bot.referee.text.durations import spell_duration
from bot.referee.text.prose import Declined, command, named, order_text, when, who
from engine import Refusal
from engine.core import edits
from engine.core.teams import sides_among
from engine.core.words import counted, listed, titled

OPEN_FOR = 3 * DAY
ASK_AGAIN_AFTER = DAY
VOTED_PAUSE = 7 * DAY
"""A pause by vote always ends by itself, so that it can't strand a game."""
LONGEST_FAVOUR = 7 * DAY
"""How far a playing host can put off a rival's deadline without a vote."""
MOST_OPEN_EDITS = 5
_TO_A_MOMENT = "until"
"""What a vote on a pause or an extension is `about` when its number is an end, not a length."""
_EDIT_WAITS = "The edit is agreed. It will be made as soon as no battle or other choice is half done."
_SWAYS_A_RATING = ("rewind", "options", "end")
"""In a rated game these need everyone, or those who are losing could outvote the leader."""
_BINDS_THE_ABSENT = ("rewind", "options")
"""In a rated game these also need whoever may yet come back to a seat that is kept warm."""


async def pause(game: EditableGame, caller: Caller, period: Period | None) -> str:
    game.require_stage(Stage.PLAYING)
    profile = caller.person.profile
    if game.decides_alone(caller):
        absence.pause(game, caller, length_of(period, game.now, profile) if period else None)
        answer = "Paused. No clock runs, and no move can be made."
    elif isinstance(period, Until):
        # The end stays where it was put, however long the vote takes.
        end = period.moment(game.now, profile)
        answer = await _propose(game, caller, "pause", number=end, about=_TO_A_MOMENT)
    else:
        answer = await _propose(game, caller, "pause", number=period or VOTED_PAUSE)
    return answer + zone_remark(period, profile)


async def resume(game: EditableGame, caller: Caller) -> str:
    if not game.table.paused:
        raise Declined("This game isn't paused.")
    if not game.decides_alone(caller):
        return await _propose(game, caller, "resume")
    absence.resume(game, caller)
    return "The game goes on."


async def draw(game: EditableGame, caller: Caller) -> str:
    return await _propose(game, caller, "draw")


def cost_of_drawing(game: LoadedGame) -> str:
    stakes = game.table.stakes
    return f" {stakes.on_a_draw}" if stakes and stakes.on_a_draw else ""


async def edit(game: EditableGame, caller: Caller, text: str) -> str:
    game.require_stage(Stage.PLAYING)
    text = edits.proposed(game.match, text, game.names)
    others = [vote for vote in game.table.votes if vote.motion == "edit" and vote.edit != text]
    if sum(vote.by == caller.person.id for vote in others) >= MOST_OPEN_EDITS:
        raise Declined(f"You have {MOST_OPEN_EDITS} edits open. Vote against one to withdraw it.")
    return await _propose(game, caller, "edit", edit=text)


async def rewind(game: EditableGame, caller: Caller, number: int) -> str:
    game.require_host(caller)
    turn = await hosting.turn_at(game, number)
    if not game.decides_alone(caller):
        return await _propose(game, caller, "rewind", number=number, about=turn_label(turn))
    await hosting.rewind(game, number, caller)
    return f"Rewound to {turn_label(turn)}."


async def change_options(game: EditableGame, caller: Caller, text: str) -> str:
    game.require_host(caller)
    given = hosting.options_in(game, text)
    if table_options.BOARD in given:
        table_options.spelled(game.table, given)  # Nothing changes unless all of it can.
        said = await board_choice.choose(game, caller, given.pop(table_options.BOARD))
        return f"{said} {hosting.set_options(game, caller, given)}" if given else said
    if game.decides_alone(caller):
        return hosting.set_options(game, caller, given)
    table_options.spelled(game.table, given)
    return await _propose(game, caller, "options", options=given)


async def extend(game: EditableGame, caller: Caller, period: Period, chair: Chair | None = None) -> str:
    """A playing host may do their rivals a favour, but not themselves, nor hold the game up for long."""
    game.require_host(caller)
    chairs = hosting.on_the_clock(game, chair)
    if game.decides_alone(caller) or all(_is_a_favour(game, caller, each, period) for each in chairs):
        return hosting.extend(game, caller, period, chair)
    seats = [each.seat for each in chairs]
    if not isinstance(period, Until):
        return await _propose(game, caller, "extend", number=period, seats=seats)
    profile = caller.person.profile
    end = period.moment(game.now, profile)
    answer = await _propose(game, caller, "extend", number=end, about=_TO_A_MOMENT, seats=seats)
    return answer + zone_remark(period, profile)


def _is_a_favour(game: LoadedGame, caller: Caller, chair: Chair, period: Period) -> bool:
    """Never in an anonymous game, where the answer would tell of a deadline that is secret."""
    if game.is_masked:
        return False
    wait = chair.wait
    assert wait is not None and wait.left is not None
    if isinstance(period, Until):
        deadline: float = period.moment(game.now, caller.person.profile)
    else:
        deadline = (wait.deadline or game.now + wait.left) + period
    usual = wait.since + (waits.allowance(game.table.pace, wait.kind) or 0)
    return game.table.sat.get(caller.person.id) != chair.seat and deadline <= usual + LONGEST_FAVOUR


async def end_game(game: EditableGame, caller: Caller) -> str:
    game.require_host(caller)
    if not game.decides_alone(caller):
        return await _propose(game, caller, "end")
    hosting.end_game(game, caller)
    return "The game is closed."


async def substitute(
    game: EditableGame, caller: Caller, chair: Chair, person: Person | None, *, is_willing: bool = False
) -> str:
    """Put a person, or the computer, in a seat. An active player goes only by consent or by vote.

    Someone who `is_willing` has asked for the seat, though they aren't the caller. Anyone else is offered it.
    """
    offers.check_seats_can_change(game)
    if person and person.id != caller.person.id and not is_willing:
        offers.check_may_choose(game, caller, chair)
        absence.check_offer(game, chair, person)
    else:
        absence.check_substitute(game, chair, person)
    if person and person.id == caller.person.id and (offer := offers.held_out_to(game, chair, person)):
        offers.accept(game, chair, offer)
        return "The seat is now yours."
    if person and person.id in game.table.barred and not game.decides_alone(caller):
        whom = "you" if person.id == caller.person.id else person.name
        raise Declined(
            f"An organiser has removed {whom} from this game. Only one with no seat can undo that."
        )
    volunteers = person is not None and (is_willing or person.id == caller.person.id)
    vacant = (chair.caretaker and volunteers) or (not chair.is_person and game.decides_alone(caller))
    is_own = chair.person == caller.person.id
    if is_own:
        offers.check_holder_decides(game, chair)
    if not (vacant or is_own):
        if person:
            game.admit(person)
        successor = person.id if person else None
        return await _propose(
            game, caller, "replace", seat=chair.seat, person=successor, is_willing=volunteers
        )
    cost = "" if is_willing else offers.cost_to(game, caller.person, chair)
    if person and not volunteers:
        offered = offers.make(game, caller, chair, person, is_by_holder=is_own)
        return f"{offered}{cost} {command('back')} withdraws the offer." if is_own else offered
    absence.hand_over(game, caller, chair, person, is_by_holder=is_own)
    return "The seat is now yours." if person else f"The seat is now the computer's.{cost}"


async def take_open_seat(game: EditableGame, caller: Caller, chair: Chair) -> str:
    """Answer an offer of the seat. One that the computer keeps warm is open to all, its owner included."""
    if not (chair.caretaker or offers.held_out_to(game, chair, caller.person)):
        is_anothers = chair.offer is not None and chair.offer.closes > game.now
        raise Declined(
            "That seat is offered to someone else." if is_anothers else "That seat is no longer open."
        )
    if chair.person == caller.person.id:
        return absence.come_back(game, caller)
    return await substitute(game, caller, chair, caller.person)


async def _propose(
    game: EditableGame,
    caller: Caller,
    motion: Motion,
    *,
    seat: str | None = None,
    person: int | None = None,
    number: int | None = None,
    about: str = "",
    options: dict[str, str] | None = None,
    seats: list[str] | None = None,
    is_willing: bool = False,
    edit: str = "",
) -> str:
    game.require_stage(Stage.PLAYING)
    if motion != "draw":
        game.require_no_stakes()
    table = game.table
    own = game.chair_of(caller.person)
    if own not in game.people_playing() and not (game.is_host(caller) and motion != "draw"):
        raise Declined("Only a player who is still in this game can put that to a vote.")
    terms = (motion, seat, person, number, options or {}, seats or [], edit)
    for vote in table.votes:
        if _terms(vote) == terms:
            return await cast(game, caller, vote.id, aye=True)
    table.refused = [vote for vote in table.refused if vote.closes > game.now]
    for vote in table.refused:
        if _terms(vote) == terms and (vote.by == caller.person.id or (own and own.seat in vote.ayes)):
            raise Declined(f"The table has just turned that down. You can ask again at {when(vote.closes)}.")
    table.votes = [
        vote for vote in table.votes if (vote.motion, vote.seat, vote.edit) != (motion, seat, edit)
    ]
    closes = game.now + OPEN_FOR
    vote = Vote(
        id=game.next_serial(),
        motion=motion,
        closes=closes,
        seat=seat,
        person=person,
        number=number,
        about=about,
        by=caller.person.id,
        options=options or {},
        seats=seats or [],
        is_willing=is_willing,
        edit=edit,
    )
    is_binding = motion == "edit" or (motion in _BINDS_THE_ABSENT and results.is_rated(table))
    electors = [*game.people_playing(), *(_absentees(game) if is_binding else ())]
    electors = editing.parties(game, own, electors) if motion == "edit" else electors
    vote.asked = [chair.seat for chair in electors]
    game.admit(caller.person)
    if own and own.seat in vote.asked and own.caretaker:
        absence.heard_from(game, own)
    vote.ayes = [own.seat] if own and own in voters(game, vote) else []
    table.votes.append(vote)
    proposal = question(game, vote)
    if await _count(game, vote):
        return (
            f"You are the only voter, so that settles {proposal}."
            if vote.ayes
            else "There is nobody to vote on that."
        )
    if _has_passed(game, vote):
        return _EDIT_WAITS
    asked = [chair.person for chair in electors if chair.person and chair is not own]
    consent = f" or the consent of {who(seat or '')}" if _may_consent(game, vote) else ""
    is_majority = needed(game, vote) < len(voters(game, vote)) or vote.seat
    across = ", from more than one team," if is_majority and _has_rival_teams(game, vote) else ""
    needs = f"It needs {counted(needed(game, vote), 'aye')}{across}{consent}"
    holder = game.chair(seat) if seat else None
    cost = offers.cost_to(game, game.people[holder.person], holder) if holder and holder.person else ""
    if motion == "edit":
        needs = f"It needs the agreement of {listed(who(each.seat) for each in electors if each is not own)}"
        cost = editing.consequences(game)
    if motion == "draw":
        cost = cost_of_drawing(game)
    game.call(
        asked,
        f"{game.called(caller.person)} proposes {proposal}. {needs} by {when(closes)}.{cost}",
        vote=vote.id,
    )
    if needed(game, vote) > len(voters(game, vote)) or not _spans_teams(game, vote, vote.asked):
        return f"Put to the table's vote, where it can pass only by consent. {_past_silence(game)}"
    return "Put to the table's vote."


def _terms(vote: Vote) -> tuple[object, ...]:
    return (vote.motion, vote.seat, vote.person, vote.number, vote.options, vote.seats, vote.edit)


async def cast(game: EditableGame, caller: Caller, number: int | None, *, aye: bool) -> str:
    """Vote on a motion; without its number, on the only one open."""
    open_votes = [vote for vote in game.table.votes if number in (None, vote.id)]
    if len(open_votes) != 1 or game.table.stage is not Stage.PLAYING:
        several = "; ".join(f"{vote.id} for {question(game, vote)}" for vote in open_votes[1:] and open_votes)
        raise Declined(f"Say which vote: {several}." if several else "That vote is closed, or there is none.")
    vote = open_votes[0]
    chair = game.own_chair(caller)
    if chair.caretaker:
        absence.heard_from(game, chair)
    if chair not in game.people_playing():
        raise Declined("Only the players still in the game can vote.")
    if vote.motion == "edit" and chair.seat not in vote.asked:
        raise Declined("An edit is for the other side to agree to, and you are on its proposer's.")
    if chair.seat in (vote.ayes if aye else vote.noes):
        return "Your vote is already counted."
    vote.ayes, vote.noes = ([seat for seat in side if seat != chair.seat] for side in (vote.ayes, vote.noes))
    (vote.ayes if aye else vote.noes).append(chair.seat)
    voter = _holder(game, chair.seat) if chair.seat == vote.seat else who(chair.seat)
    game.announce(f"{voter} votes {'for' if aye else 'against'} {question(game, vote)}.")
    if not await _count(game, vote) and _has_passed(game, vote):
        game.announce(_EDIT_WAITS)
    return "Your vote is counted."


def voters(game: LoadedGame, vote: Vote) -> list[Chair]:
    """Falling silent isn't agreeing, so it takes nobody off a vote that they were asked."""
    absent = [chair for chair in _absentees(game) if chair.seat in vote.asked]
    present = [chair for chair in game.people_playing() if vote.motion != "edit" or chair.seat in vote.asked]
    return [chair for chair in (*present, *absent) if chair.seat != vote.seat]


def _absentees(game: LoadedGame) -> list[Chair]:
    """The seats kept warm for someone who can come back."""
    warm = (chair for chair in game.table.chairs if chair.caretaker and not chair.is_out)
    return [chair for chair in warm if chair.person and not game.people[chair.person].profile.forgotten]


def needed(game: LoadedGame, vote: Vote) -> int:
    """Everyone, or a majority. Nobody is unseated by one opponent alone."""
    count = len(voters(game, vote))
    if vote.motion in ("draw", "edit") or (vote.motion in _SWAYS_A_RATING and results.is_rated(game.table)):
        return count
    return max(count // 2 + 1, 2 if _may_consent(game, vote) else 1)


def _may_consent(game: LoadedGame, vote: Vote) -> bool:
    """Whether the vote is to unseat a person, who can settle it by agreeing."""
    holder = game.chair(vote.seat).person if vote.seat else None
    return holder is not None and not game.people[holder].profile.forgotten


def question(game: LoadedGame, vote: Vote) -> str:
    successor = named(game.people[vote.person]) if vote.person else "the computer"
    return {
        "pause": f"a pause until {when(vote.number or 0)}"
        if vote.about == _TO_A_MOMENT
        else f"a pause of {spell_duration(vote.number)}",
        "resume": "ending the pause",
        "draw": "a draw",
        "edit": f"the edit {order_text(vote.edit)}",
        "rewind": f"a rewind to {vote.about}",
        "options": f"a change of {option_words.changes(table_options.spelled(game.table, vote.options))}",
        "extend": f"giving {listed(map(who, vote.seats))} {_more_time(vote)}",
        "end": "an end to the game, with no winner",
        "replace": f"replacing {_holder(game, vote.seat) if vote.seat else ''} with {successor}",
    }[vote.motion]


def _holder(game: LoadedGame, seat: str) -> str:
    """By name, since the seat may be someone else's by the time that a door shows this."""
    person = game.chair(seat).person
    if game.is_masked and person:
        return f"{titled(seat)}'s player"
    return f"{named(game.people[person]) if person else 'the computer'} ({titled(seat)})"


def _more_time(vote: Vote) -> str:
    return organising.more_time(vote.number, vote.number if vote.about == _TO_A_MOMENT else None)


async def review(game: EditableGame) -> None:
    """Close the votes whose time is up, or that a voter's leaving has decided."""
    for vote in list(game.table.votes):
        # A resignation that ends the game must not also carry a vote that would change its result.
        decided = game.table.stage is not Stage.PLAYING or (game.has_match and game.match.ending)
        if vote in game.table.votes and not decided:
            await _count(game, vote)


def _has_passed(game: LoadedGame, vote: Vote) -> bool:
    ayes = sum(chair.seat in vote.ayes for chair in voters(game, vote))
    is_carried = ayes > 0 and ayes >= needed(game, vote) and _spans_teams(game, vote, vote.ayes)
    return vote.seat in vote.ayes or is_carried


def _has_rival_teams(game: LoadedGame, vote: Vote) -> bool:
    """Whether people in more than one team have a stake in the vote."""
    teams = game.match.teams if game.is_running and vote.motion != "edit" else ()
    concerned = [chair.seat for chair in voters(game, vote)]
    concerned += [vote.seat] if vote.seat and game.chair(vote.seat).is_person else []
    return bool(teams) and len(sides_among(teams, concerned)) > 1


def _spans_teams(game: LoadedGame, vote: Vote, backers: Collection[str]) -> bool:
    """No team decides alone, however many of the voters are its own."""
    if not _has_rival_teams(game, vote):
        return True
    seats = [chair.seat for chair in voters(game, vote) if chair.seat in backers]
    return len(sides_among(game.match.teams, seats)) > 1


async def _count(game: EditableGame, vote: Vote) -> bool:
    """Whether the vote is now closed, either way."""
    seats = {chair.seat for chair in voters(game, vote)}
    ayes = len(seats.intersection(vote.ayes))
    undecided = len(seats.difference(vote.ayes, vote.noes))
    passed = _has_passed(game, vote)
    if passed and vote.motion == "edit" and game.is_running and edits.must_wait(game.match):
        vote.closes = vote.closes if vote.closes > game.now else game.now + OPEN_FOR
        return False
    may_consent = _may_consent(game, vote) and vote.seat not in vote.noes
    has_enough = ayes + undecided >= needed(game, vote) and _spans_teams(game, vote, seats - set(vote.noes))
    may_pass = may_consent or (undecided and has_enough)
    if not passed and may_pass and not _is_moot(game, vote) and vote.closes > game.now:
        return False
    game.table.votes.remove(vote)
    proposal = question(game, vote)
    if passed:
        if game.has_voters_besides(vote.by):
            game.announce(f"The table accepts the proposal: {proposal}.")
    elif _is_moot(game, vote):
        game.announce(f"There is no more need to vote on {proposal}.")
    elif may_pass:
        way_out = f" {_past_silence(game)}" if vote.motion in ("replace", "end", "draw") else ""
        game.announce(f"With too few answers, the proposal lapses: {proposal}.{way_out}")
    else:
        game.announce(f"The table turns down the proposal: {proposal}.")
        game.table.refused.append(replace(vote, closes=game.now + ASK_AGAIN_AFTER))
    if passed:
        try:
            await _carry_out(game, vote)
        except Refusal as refusal:
            game.announce(f"It can no longer be done. {refusal.reason}")
    return True


def _past_silence(game: LoadedGame) -> str:
    if game.table.home is None:
        return f"If a player has vanished, a host with no seat can {command('eject')} them."
    return (
        "If a player has vanished, ask a referee or server moderator who has no seat here: "
        f"they can {command('eject')} that player, or {command('end game')}."
    )


def _is_moot(game: LoadedGame, vote: Vote) -> bool:
    if not game.is_running:
        return False
    if vote.motion == "extend":
        return set(vote.seats).isdisjoint(game.match.waiting)
    return vote.seat in game.match.state.out


async def _carry_out(game: EditableGame, vote: Vote) -> None:
    # A vote from version 0.1.0 has no proposer, who was usually its first aye.
    proposer = vote.by or game.chair(vote.ayes[0]).person or game.table.host
    caller = Caller(game.people[proposer], voted=True)
    number = vote.number or 0
    match vote.motion:
        case "pause" if vote.about == _TO_A_MOMENT:
            if (length := number - game.now) <= 0:
                raise Declined("That time has passed.")
            absence.pause(game, caller, length)
        case "pause":
            absence.pause(game, caller, vote.number)
        case "resume" if game.table.paused:
            absence.resume(game, caller)
        case "draw":
            game.record(game.match.stop([], "the players agree to a draw"), "referee", order="draw")
        case "edit":
            editing.make(game, caller, vote.edit)
        case "rewind":
            await hosting.rewind(game, number, caller)
        case "options":
            hosting.set_options(game, caller, vote.options)
        case "extend":
            lengthen = hosting.extend_to if vote.about == _TO_A_MOMENT else hosting.extend_by
            lengthen(game, caller, [game.chair(seat) for seat in vote.seats], number)
        case "end":
            hosting.end_game(game, caller)
        case "replace":
            _change_player(game, caller, vote)


def _change_player(game: EditableGame, caller: Caller, vote: Vote) -> None:
    chair = game.chair(vote.seat or "")
    person = game.people.get(vote.person or 0)
    consents = chair.seat in vote.ayes
    if consents:
        offers.check_holder_decides(game, chair)
    is_unwilling = chair.is_person and not chair.missed_in_a_row and not consents
    kind: ChangeOfPlayer = "unseating" if is_unwilling else "substitution"
    if person and not vote.is_willing:
        offers.make(game, caller, chair, person, kind, is_by_holder=consents)
    else:
        absence.hand_over(game, caller, chair, person, kind, is_by_holder=consents)
