"""A new competition, checked before anything is created for it."""

import asyncio
from typing import Any

from msgspec.structs import replace

from bot.model.competitions import UNFINISHED, Competition, Phase, Ruling, Terms
from bot.model.records import DAY, HOUR, MINUTE, Address, Admission, Person, Table
from bot.referee.competitions.loaded import EditableCompetition, LoadedCompetition
from bot.referee.game import table_options
from bot.referee.lobby import board_choice, tables
from bot.referee.referee import Referee
from bot.referee.text.durations import LONGEST
from bot.referee.text.prose import Declined, clean
from bot.store import competitions, people
from engine import RULESETS, Match, Refusal, Ruleset
from engine.core.teams import team_sizes
from engine.core.words import counted

USUAL_ROUNDS = 15
USUAL_SIGN_UP = 7 * DAY
MOST_ENTRIES = 2000
MOST_IN_A_ROUND_ROBIN = 24
MOST_AT_ONCE = 5
MOST_UNFINISHED = 25
"""For each community."""
_USUAL_TABLE = 4


async def draft(
    referee: Referee,
    organiser: Person,
    community: str,
    rules: Ruleset[Any],
    terms: Terms,
    *,
    title: str = "",
    preset: str = "",
    board: str = "",
    options: str = "",
    closes: float | None = None,
) -> Competition:
    """One that is known to be sound, with nothing left open in its terms. A door may then give it a `home`.

    Sign-up `closes` in a week unless it is told otherwise. A ladder then stays open for good.
    """
    setup = await referee.read(people.setup_of, community)
    title = clean(title, 60) or f"{rules.title} {terms.format}"
    pattern = tables.new_table(
        organiser, community, setup, rules, title=title, options=options, preset=preset
    )
    await referee.read(board_choice.settle, pattern, board)
    pattern.admission = Admission(joining="invited")
    terms = _with_sizes(terms, pattern)
    _check_numbers(terms)
    sizes = await asyncio.to_thread(_possible_sizes, terms, pattern)
    _bound_the_clocks(pattern, table_options.split(options, rules))
    if closes is None and terms.format != "ladder":
        closes = referee.clock() + USUAL_SIGN_UP
    if closes is not None and closes <= referee.clock():
        raise Declined("That closing time has passed.")
    most = MOST_IN_A_ROUND_ROBIN if terms.format == "round robin" else MOST_ENTRIES
    if terms.cap is not None and not 2 <= terms.cap <= most:
        raise Declined(f"The cap must be from 2 to {most:,}.")
    return Competition(
        title=title,
        community=community,
        organiser=organiser.id,
        terms=replace(
            terms,
            cap=terms.cap or most,
            time_limit=terms.time_limit or _usual_time_limit(terms, pattern),
            check_in=None if terms.format == "ladder" else terms.check_in,
        ),
        pattern=pattern,
        possible_sizes=sizes,
        closes=closes,
        phase=Phase.RUNNING if terms.format == "ladder" else Phase.SIGN_UP,
    )


async def create(
    referee: Referee,
    competition: Competition,
    key: str | None = None,
    *,
    home: Address | None = None,
    results_to: Address | None = None,
) -> LoadedCompetition:
    """Store a `draft`. Its card is then sent to its `home`."""
    competition.home = home or competition.home
    competition.results_to = results_to or competition.results_to
    competition.created = referee.clock()
    competition.seed = referee.seeds()
    competition.downtime = referee.outages.downtime_of(competition.community)
    async with referee.transaction(key) as transaction:
        connection = await transaction.connect()
        if (
            len(await competitions.of_community(connection, competition.community, UNFINISHED))
            >= MOST_UNFINISHED
        ):
            raise Declined(f"There are already {MOST_UNFINISHED} competitions here. Cancel one to make room.")
        number = await competitions.add(connection, competition)
        row = (await competitions.get_many(connection, [number]))[number]
        made = EditableCompetition(transaction, row, referee)
        made.admit(await people.get(connection, competition.organiser))
        made.record.rulings.append(Ruling(kind="announce", by=competition.organiser, at=made.now))
        made.save(linger=0)
    referee.stir_competitions()
    return made


def sides_for_teams(pattern: Table, team_size: int) -> list[str]:
    """In a game whose seats fall into sides of their own accord: those sides, if teams can fill them."""
    rules = RULESETS[pattern.game]
    options = table_options.chosen(pattern)
    sides = [side.name for side in rules.sides(options) if side.room > 1]
    players = team_size * len(sides)
    if players not in rules.players:
        return []
    return (
        sides if all(len(rules.seats_of_side(side, players, options)) == team_size for side in sides) else []
    )


def _with_sizes(terms: Terms, pattern: Table) -> Terms:
    rules = RULESETS[pattern.game]
    formation = team_sizes(table_options.chosen(pattern))
    if not formation and terms.team_size <= 1:
        return replace(terms, team_size=1, table_size=_singles_table(terms, pattern))
    if pattern.pace.anonymous:
        raise Declined("Teams that enter together know who sits where, so their games can't be anonymous.")
    if not formation:
        formation = [terms.team_size for _ in sides_for_teams(pattern, terms.team_size)]
    if not formation:
        has_teams = "teams" in table_options.current(pattern)
        way = " Choose a preset with teams, or give the option teams=2v2." if has_teams else ""
        raise Declined(f"With these options {rules.title} has no teams of {terms.team_size}.{way}")
    if terms.team_size not in (0, formation[0]) or terms.table_size not in (0, len(formation)):
        raise Declined(f"With these options a table has {len(formation)} teams of {formation[0]}.")
    if pattern.board and pattern.board.most_players < sum(formation):
        raise Declined(
            f"That board has room for {pattern.board.most_players}, and these teams take {sum(formation)}."
        )
    if "teams" in pattern.options:
        table_options.set_options(pattern, {"teams_by": "choice"})
    return replace(terms, team_size=formation[0], table_size=len(formation))


def _singles_table(terms: Terms, pattern: Table) -> int:
    rules = RULESETS[pattern.game]
    possible = tables.seats_wanted(pattern)
    # Where seats fall into two sides, more than two players would depend on allies whom they didn't choose.
    has_sides = any(side.room > 1 for side in rules.sides(table_options.chosen(pattern)))
    is_duel = has_sides or not rules.sides(table_options.chosen(pattern))
    usual = possible[0] if is_duel or terms.format != "knockout" else min(_USUAL_TABLE, possible[-1])
    if (size := terms.table_size or usual) not in possible:
        raise Declined(f"A table of this game seats from {possible[0]} to {possible[-1]}, not {size}.")
    return size


def _possible_sizes(terms: Terms, pattern: Table) -> list[int]:
    """Each is tried now, since nobody will be there to hear a refusal. Teams play only at a full table."""
    options = {name: value for name, value in pattern.options.items() if name != table_options.BOARD}
    sizes = []
    for size in [terms.table_size] if terms.team_size > 1 else tables.seats_wanted(pattern):
        try:
            Match.start(RULESETS[pattern.game], size * terms.team_size, "trial", options)
        except Refusal:
            if size == terms.table_size:
                raise
        else:
            sizes.append(size)
    return sizes


def _check_numbers(terms: Terms) -> None:
    if terms.through not in (1, 2) or (terms.format == "knockout" and terms.through >= terms.table_size):
        raise Declined("One or two can go through from each table, and someone there must go out.")
    if terms.rounds is not None and not 1 <= terms.rounds <= 20:
        raise Declined("A Swiss can have from 1 to 20 rounds.")
    if terms.format == "league" and not terms.table_size <= terms.division_size <= MOST_IN_A_ROUND_ROBIN:
        raise Declined(f"A division can have from {terms.table_size} to {MOST_IN_A_ROUND_ROBIN} entrants.")
    if terms.format == "league" and not 0 <= terms.promoted <= terms.division_size // 2:
        most = counted(terms.division_size // 2, "entrant")
        raise Declined(f"In divisions of {terms.division_size}, at most {most} can go up.")
    if not 1 <= terms.at_once <= MOST_AT_ONCE:
        raise Declined(f"An entrant can have from 1 to {MOST_AT_ONCE} games at once.")
    if not 0 <= terms.reliability <= 100 or terms.deadlines < 0:
        raise Declined("Reliability is a share of deadlines met, from 0 to 100 percent.")
    if terms.time_limit and not MINUTE <= terms.time_limit <= LONGEST:
        raise Declined("A game's time limit must be from 1 minute to 365 days.")


def _bound_the_clocks(pattern: Table, asked: dict[str, str]) -> None:
    """A pace with no end is refused if it is asked for. If it is only the community's habit, it gives way."""
    pace = pattern.pace
    usual = {"turn_clock": 2 * DAY, "reaction_clock": 12 * HOUR, "misses": 2, "rounds": USUAL_ROUNDS}
    for name, value in usual.items():
        if getattr(pace, name) is None and name in asked:
            raise Declined(f"A competition's games must come to an end, so {name} can't be none.")
        setattr(pace, name, getattr(pace, name) or value)
    if "vacation" not in asked:
        pace.vacation = min(pace.vacation, 2 * (pace.turn_clock or 0))


def _usual_time_limit(terms: Terms, pattern: Table) -> int:
    """Enough for every round, if turns take half of their clock, and for everyone's vacation."""
    pace = pattern.pace
    each = (pace.rounds or 0) * (pace.turn_clock or 0) // 2 + pace.vacation
    return min(each * terms.table_size * terms.team_size, LONGEST)
