"""Answers to questions about a game, in marked prose. All are built from views."""

from msgspec.structs import replace

from bot.model.records import Admission, Chair, Pace, Person, Stage, Table, Wait
from bot.referee.clocks import absence, waits
from bot.referee.game import board_labels, presets, table_options
from bot.referee.game.loaded import PUT_AWAY, LoadedGame
from bot.referee.lobby import tables, teaming
from bot.referee.moderation import votes
from bot.referee.text import option_words, pings, planning, troubles
from bot.referee.text.durations import spell_duration
from bot.referee.text.prose import command, order_names, order_text, order_texts, when, who
from bot.referee.text.wording.core import result
from bot.referee.text.wording.pacts import listing
from bot.referee.text.wording.teams import line_up
from engine import RULESETS
from engine.core.events import Seat
from engine.core.phrasing import spell
from engine.core.teams import team_of
from engine.core.words import as_clause, counted, listed, titled

OUT = "You are out of this game."
MARKS = {
    "position": "is set up from a position file",
    "rewound": "has been rewound",
    "edited": "has been edited",
    "demo": "is a demo",
}


def asked(game: LoadedGame, chair: Chair, *, in_public: bool = False) -> list[str]:
    """That the player has gone on to a later question is their own secret."""
    prompt = game.match.prompt
    faced = prompt if in_public else game.match.facing(chair.seat).prompt
    assert prompt is not None and faced is not None
    seat = None if in_public else chair.seat
    deadline = None if in_public and game.is_masked else waits.deadline_if_told(game, chair)
    _, *due = pings.asked(game.match.known_to(seat).prompt or prompt, deadline)
    return [faced.task, *situation(game, seat), *due]


def situation(game: LoadedGame, seat: Seat | None = None) -> list[str]:
    return game.wording.situation(game.board_for(seat), who) if place_at_stake(game, seat) else []


def place_at_stake(game: LoadedGame, seat: Seat | None) -> str | None:
    """Where the prompt says to look, if the seat may know."""
    prompt = game.match.known_to(seat).prompt
    return prompt.place if prompt else None


def needs_whole_board(game: LoadedGame, seat: Seat) -> bool:
    """Players know a game's own board well enough to choose from a close-up, and no other."""
    if not game.rules.board_data or seat not in game.match.waiting:
        return False
    actions = (game.match.action(seat, kind) for kind in game.match.offers(seat))
    return any(action and action.surveys_board for action in actions)


def waiting(game: LoadedGame) -> list[str]:
    """Where the game stands, and whom it waits for."""
    table = game.table
    if table.shelved:
        return [PUT_AWAY]
    if table.stage is Stage.LOBBY:
        return [_lobby_needs(game)]
    lines = list(map(troubles.describe, table.troubles))
    if not game.has_match:
        return lines or [
            "This game is closed." if table.stage is Stage.OVER else "This game's state can't be read."
        ]
    match = game.match
    if match.prompt is None:
        return [result(match.ending, who)] if match.ending else lines
    if table.paused:
        lines.append(f"Paused{f' until {when(table.paused_until)}' if table.paused_until else ''}.")
    task = as_clause(match.prompt.task)
    alike: dict[str, list[str]] = {}
    for seat in match.waiting:
        alike.setdefault(_clock(game, game.chair(seat)), []).append(who(seat))
    first, *others = (f"Waiting for {listed(names)} to {task}{clock}." for clock, names in alike.items())
    return [*lines, f"{round_of(game)}. {first}", *others]


def round_of(game: LoadedGame) -> str:
    number = game.match.state.round
    return f"{titled(game.rules.round_name)} {number}" if number else "Setup"


def _lobby_needs(game: LoadedGame) -> str:
    chairs = game.table.chairs
    wanted = tables.seats_wanted(game.table)
    if len(chairs) < wanted[0]:
        return f"Waiting for {counted(wanted[0] - len(chairs), 'more player')}."
    if absent := [game.name_of(chair) for chair in chairs if chair.reserved]:
        return f"Waiting for {listed(absent)} to join."
    room = " There is room for more players." if len(chairs) < wanted[-1] else ""
    return f"Waiting for {game.people[game.table.host].name} to start the game.{room}"


def _clock(game: LoadedGame, chair: Chair) -> str:
    """An anonymous player's deadline would show their quiet hours and vacations."""
    if game.is_masked:
        return ""
    if chair.away_until:
        return f" (on vacation until {when(chair.away_until)})"
    return f", by {when(chair.wait.deadline)}" if chair.wait and chair.wait.deadline else ""


def _team_of(game: LoadedGame, chair: Chair) -> str:
    if not game.has_match:
        return chair.team if any(member is chair for member in teaming.members(game, chair.team)) else ""
    team = team_of(game.match.teams, chair.seat)
    return team.name if team and len(team.seats) > 1 else ""


def roster(game: LoadedGame) -> list[str]:
    def about(chair: Chair) -> str:
        out = game.has_match and chair.seat in game.match.state.out
        notes = {
            "reserved": chair.reserved,
            "out": out,
            "on vacation": chair.away_until and not game.is_masked,
        }
        notes[chair.side] = bool(chair.side and not chair.seat)
        notes[_team_of(game, chair)] = bool(_team_of(game, chair))
        notes["absent" if game.table.stakes else "open to a substitute"] = chair.caretaker and not out
        return "".join(f" ({note})" for note, applies in notes.items() if applies)

    order = game.match.state.seats if game.has_match else []
    chairs = sorted(game.table.chairs, key=lambda chair: order.index(chair.seat) if order else 0)
    return [(who(chair.seat) if chair.seat else game.name_of(chair)) + about(chair) for chair in chairs]


def options(game: LoadedGame) -> list[str]:
    """The preset and the clocks, and whatever else is unusual."""
    return [*options_at(game.table), *marks(game), *_at_stake(game.table)]


def options_at(table: Table) -> list[str]:
    preset, changed = table_options.nearest_preset(table)
    values = table_options.current(table)
    also = [each.name for each in presets.OF_ANY_RULES if each.options.items() <= values.items()]
    names = listed([preset.name, *also])
    rules = f"Preset: {names}, with changes." if changed else f"Preset: {names}. {preset.pitch}"
    usual = table_options.current(replace(table, pace=Pace(), admission=Admission()))
    unusual = {
        name: value for name, value in values.items() if name in table_options.CLOCKS or value != usual[name]
    }
    return [
        rules,
        *filter(None, [board_labels.of_table(table)]),
        *option_words.sentences(RULESETS[table.game], changed | unusual),
        *table_options.advice(table),
    ]


def _at_stake(table: Table) -> list[str]:
    if table.stakes is None or table.stage is Stage.OVER:
        return []
    return [f"It counts for “{table.stakes.title}”, and stops on {when(table.stakes.ends_by)} at the latest."]


def marks(game: LoadedGame) -> list[str]:
    found = [MARKS[mark] for mark in game.table.marks if mark in MARKS]
    return [f"This game {listed(found)}."] if found else []


def status(game: LoadedGame, seat: Seat | None = None) -> list[str]:
    if not game.has_match:
        return [*waiting(game), *roster(game)]
    return [*waiting(game), *standing(game, seat)]


def standing(game: LoadedGame, seat: Seat | None) -> list[str]:
    open_votes = [f"Vote {vote.id} is open: {votes.question(game, vote)}." for vote in game.table.votes]
    seats = game.wording.status(game.board_for(seat), who)
    return [*line_up(game.match.teams, who), *seats, *pacts(game, None), *open_votes]


def sheets(game: LoadedGame, seat: Seat | None = None) -> dict[str, list[str]]:
    """The board as text, and the game's further public tables, by name."""
    view = game.board_for(seat)
    board = [*line_up(view.teams, who), *game.wording.board(view, who)]
    return {"board": board, **game.wording.sheets(view, who)}


def own_seat(game: LoadedGame, chair: Chair) -> list[str]:
    """Where no list of players can say it."""
    return [f"You are {who(chair.seat)}."] if game.is_masked else []


def hand(game: LoadedGame, chair: Chair, *, brief: bool = False) -> list[str]:
    """The seat's secrets, with its standing and queued orders."""
    if chair.seat in game.match.state.out and chair.seat not in game.match.waiting:
        return [OUT, *_as_fallen_teammate(game, chair)]
    words = game.wording.glance if brief else game.wording.hand
    match = game.match
    secrets = words(match.as_planned(chair.seat).view(chair.seat), who)
    own_pacts = [pact for pact in match.pacts(chair.seat) if chair.seat in pact.seats]
    return [
        *secrets,
        *listing(own_pacts, who, game.rules.round_name),
        *_withheld(game, chair),
        *planning.briefed(match, chair.seat),
        *kept_orders(game, chair),
    ]


def pacts(game: LoadedGame, seat: Seat | None) -> list[str]:
    return listing(game.match.pacts(seat), who, game.rules.round_name)


def _withheld(game: LoadedGame, chair: Chair) -> list[str]:
    if (order := game.match.withheld_answer(chair.seat)) is None:
        return []
    return [f"You are asked because your standing order's {order_text(spell(order))} would break a truce."]


def _as_fallen_teammate(game: LoadedGame, chair: Chair) -> list[str]:
    state = game.match.state
    plays_on = chair.seat not in state.resigned and set(game.match.teammates(chair.seat)) - set(state.out)
    return ["Your team plays on, and you win if it does."] if plays_on and not state.ending else []


def whole_hand(game: LoadedGame, chair: Chair) -> list[str]:
    return [*hand(game, chair), *game.wording.details(game.match.view(chair.seat))]


def doctrine(game: LoadedGame, chair: Chair) -> str:
    rules = [order_text(spell(order)) for order in game.match.standing(chair.seat)]
    passing = " You pass for the rest of this turn." if game.match.is_passing(chair.seat) else ""
    if rules:
        return f"Standing orders: {listed(rules)}.{passing}"
    otherwise = " ".join(planning.reactions(game.match, chair.seat)) or game.wording.without_doctrine
    return f"Standing orders: none of your own. {otherwise}".strip() + passing


def kept_orders(game: LoadedGame, chair: Chair) -> list[str]:
    lines = (
        [doctrine(game, chair)]
        if game.match.standing(chair.seat) or game.match.is_passing(chair.seat)
        else []
    )
    kept = (("Queued", chair.queue, order_names), ("Filed for your next turn", chair.plan, order_texts))
    for label, queue, texts in kept:
        if queue:
            lines.append(f"{label}: {texts(queue.lines)}.")
    return lines


def vacation(game: LoadedGame, chair: Chair) -> str:
    return f"You have {spell_duration(absence.vacation_left(game, chair))} of vacation left in this game."


def playing_for(chair: Chair) -> str:
    return f"You are playing for {who(chair.seat)}, who is away."


def todo(game: LoadedGame, person: Person) -> list[str]:
    """What this game awaits from the person."""
    chair = game.chair_of(person)
    table = game.table
    lines = list(map(troubles.describe, table.troubles)) if table.host == person.id else []
    if chair is None:
        return lines
    if chair.reserved:
        return ["A seat is reserved for you."]
    if not game.is_running:
        return lines
    if chair.wait and not table.paused:
        lines += asked(game, chair)
    played = game.played_from(chair)
    if played is not chair and played.wait and not table.paused:
        lines += [playing_for(played), *asked(game, played)]
    if chair.caretaker and chair.seat not in game.match.state.out:
        lines.append(f"The computer is keeping your seat warm. Take it again with {command('back')}.")
    if chair in game.people_playing():
        undecided = [vote for vote in table.votes if chair.seat not in vote.ayes + vote.noes]
        lines += [f"Vote on {votes.question(game, vote)}." for vote in undecided]
    return lines + ([f"{pings.PRIVATE_NOTE}."] if chair.unread else [])


def is_overdue(table: Table, now: float) -> bool:
    """Whether a host should look in: a fault, an absent player, or a wait past the usual clock."""
    if table.stage is not Stage.PLAYING or table.paused:
        return False

    def is_late(wait: Wait) -> bool:
        usual = waits.allowance(table.pace, wait.kind) or waits.allowance(Pace(), wait.kind) or 0
        return (wait.failing and not table.is_masked) or now - wait.since > usual

    is_waiting_long = any(
        chair.wait and (table.is_masked or not chair.away_until) and is_late(chair.wait)
        for chair in table.chairs
    )
    has_absentee = any(chair.missed_in_a_row and not chair.is_out for chair in table.chairs)
    return bool(table.troubles) or is_waiting_long or has_absentee
