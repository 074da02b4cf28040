"""A competition as its card, its list and its mails describe it, in marked prose."""

from msgspec.structs import replace

from bot.model.competitions import UNFINISHED, Entry, Fixture, Phase, Progress
from bot.model.records import Address, Admission, Person
from bot.referee import briefing
from bot.referee.competitions import stating
from bot.referee.competitions.announcing import MOST_ENTRIES
from bot.referee.competitions.loaded import LoadedCompetition
from bot.referee.text.durations import spell_duration
from bot.referee.text.prose import command, link, named, role, when
from engine.core.words import counted, listed

_MOST_NAMED = 40
_MOST_GAMES = 8


def live_entry(competition: LoadedCompetition, person: Person) -> Entry | None:
    entry = competition.entry_of(person.id)
    return entry if entry and entry.status in ("entered", "waiting") else None


def takes_entries(competition: LoadedCompetition) -> bool:
    """Whether one who enters now can expect to play, and not only to be a substitute."""
    record = competition.record
    if record.phase is not Phase.RUNNING:
        return record.phase in (Phase.SIGN_UP, Phase.CHECK_IN)
    if record.terms.format == "ladder":
        return record.closes is None or record.closes > competition.now
    return record.terms.format == "league"


def stage(competition: LoadedCompetition) -> str:
    """A few plain words."""
    record = competition.record
    if record.phase is not Phase.RUNNING:
        return {Phase.SIGN_UP: "open for entries", Phase.CHECK_IN: "checking in"}.get(
            record.phase, record.phase.value
        )
    if record.paused_until:
        return "paused"
    if record.terms.format == "league":
        return f"season {record.season}"
    if record.terms.format == "ladder":
        return "open for entries" if takes_entries(competition) else "finishing its last games"
    rounds = [fixture.round for fixture in record.this_season if fixture.is_open]
    if not (rounds and record.rounds):
        return "under way"
    is_final = record.terms.format == "knockout" and min(rounds) == record.rounds
    return "the final" if is_final else f"round {min(rounds)} of {record.rounds}"


def kind_of(competition: LoadedCompetition) -> str:
    format = competition.terms.format
    return f"{competition.rules.title} {'Swiss' if format == 'swiss' else format}"


def billing(competition: LoadedCompetition) -> str:
    return f"{kind_of(competition)}, organised by {named(competition.people[competition.record.organiser])}."


def heading(competition: LoadedCompetition) -> str:
    record = competition.record
    return f"Competition {competition.id}, “{record.title}”{link(record.home)}: {billing(competition)}"


def in_a_line(competition: LoadedCompetition, reader: Person) -> str:
    record = competition.record
    size = counted(sum(map(len, record.divisions)) or len(record.with_status("entered")), "entrant")
    entry = live_entry(competition, reader) if record.phase in UNFINISHED else None
    own = (
        f" You have {'entered' if entry.status == 'entered' else 'joined its waiting list'}." if entry else ""
    )
    about = f"{kind_of(competition)}, {stage(competition)}, {size}."
    return " ".join(
        [f"No. {competition.id}, “{record.title}”{link(record.home)}: {about}{own}", *_champion(competition)]
    )


def _champion(competition: LoadedCompetition) -> list[str]:
    if not (seasons := competition.record.seasons) or not seasons[-1].champions:
        return []
    last = seasons[-1]
    entry = competition.entry_of(last.champions[0])
    team = f"{entry.team}: " if entry and entry.team else ""
    season = f" of season {last.number}" if competition.terms.format == "league" else ""
    return [
        f"🏆 Champion{season}: {team}{listed(named(competition.people[each]) for each in last.champions)}."
    ]


def now(competition: LoadedCompetition) -> list[str]:
    """Where it stands, and what comes next."""
    record = competition.record
    closes = when(record.closes or 0)
    match record.phase:
        case Phase.SIGN_UP:
            lines = [f"Sign-up closes on {closes}."]
        case Phase.CHECK_IN:
            entrants = competition.people_in(entry.id for entry in record.with_status("entered"))
            here = sum(len(entry.checked_in) for entry in record.with_status("entered"))
            lines = [f"Check in by {closes}, or be left out. {here} of {len(entrants)} have."]
        case Phase.RUNNING:
            progress = f" {_progress(competition)}" if record.fixtures else ""
            lines = [f"{stage(competition).capitalize()}.{progress}"]
            lines += [f"It goes on by {when(record.paused_until)}."] if record.paused_until else []
            lines += (
                [f"Its last games start by {closes}."] if record.closes and takes_entries(competition) else []
            )
        case Phase.OVER:
            lines = ["It is over."]
        case Phase.CANCELLED:
            lines = ["It was cancelled."]
    return [*lines, *_champion(competition)]


def _progress(competition: LoadedCompetition) -> str:
    fixtures = competition.record.this_season
    playing = sum(fixture.progress is Progress.PLAYING for fixture in fixtures)
    decided = sum(fixture.progress is Progress.DONE and len(fixture.entries) > 1 for fixture in fixtures)
    return f"{counted(playing, 'game')} under way, and {decided} decided."


def lists(competition: LoadedCompetition) -> dict[str, list[str]]:
    """By their headings: who has entered, until a picture can show that, and the games under way."""
    record = competition.record
    found = {}
    entered = record.with_status("entered")
    if record.phase in (Phase.SIGN_UP, Phase.CHECK_IN) or (
        takes_entries(competition) and not record.fixtures
    ):
        cap = f" of {record.terms.cap}" if record.terms.cap != MOST_ENTRIES else ""
        found[f"Entered ({len(entered)}{cap})"] = [_roll(competition, entered) or "Nobody yet."]
    if (waiting := record.with_status("waiting")) and record.phase not in (Phase.OVER, Phase.CANCELLED):
        found[f"Waiting list ({len(waiting)})"] = [_roll(competition, waiting)]
    if playing := [fixture for fixture in record.fixtures if fixture.progress is Progress.PLAYING]:
        more = [f"And {len(playing) - _MOST_GAMES} more."] if len(playing) > _MOST_GAMES else []
        found["Being played"] = [*(game_line(competition, each) for each in playing[:_MOST_GAMES]), *more]
    return found


def entrants(competition: LoadedCompetition) -> list[str]:
    """`lists`, for a door with no headings."""
    parts = (
        [f"{title}: {lines[0]}"] if not lines[1:] else [f"{title}:", *lines]
        for title, lines in lists(competition).items()
    )
    return [line for part in parts for line in part]


def players_at(fixture: Fixture) -> list[int]:
    """Its own order is that of the seats, which an anonymous game keeps secret."""
    return sorted(fixture.entries)


def game_line(competition: LoadedCompetition, fixture: Fixture) -> str:
    where = stating.label(competition.record, fixture)
    return f"Game {fixture.game}, {where}: {competition.all_called(players_at(fixture))}."


def _roll(competition: LoadedCompetition, entries: list[Entry]) -> str:
    def called(entry: Entry) -> str:
        players = " & ".join(named(competition.people[person]) for person in entry.people)
        lacking = competition.terms.team_size - len(entry.people)
        is_here = competition.record.phase is Phase.CHECK_IN and set(entry.people) <= set(entry.checked_in)
        name = f"{entry.team} ({players})" if entry.team else players
        return name + f" (needs {lacking} more)" * bool(lacking) + " ✓" * is_here

    more = [f"and {len(entries) - _MOST_NAMED} more"] if len(entries) > _MOST_NAMED else []
    return ", ".join([*map(called, entries[:_MOST_NAMED]), *more])


def how_it_is_played(competition: LoadedCompetition) -> list[str]:
    record = competition.record
    terms = record.terms
    lines = [stating.format_line(record)]
    if terms.cap != MOST_ENTRIES:
        lines.append(f"There are {terms.cap} places, and then a waiting list.")
    if terms.check_in:
        lines.append(f"When sign-up closes you have {spell_duration(terms.check_in)} to check in.")
    lines += [f"To enter you need {role(terms.role)}."] if terms.role else []
    lines += stating.condition_lines(record)
    lines += [f"The champion gets {role(terms.winner_role)}."] if terms.winner_role else []
    return lines + _results_line(record.results_to)


def _results_line(to: Address | None) -> list[str]:
    return [f"Results are posted in a channel of their own{link(to)}."] if to else []


def each_game(competition: LoadedCompetition) -> list[str]:
    """The round limit has a sentence of its own."""
    pattern = competition.record.pattern
    shown = replace(pattern, pace=replace(pattern.pace, rounds=None), admission=Admission())
    return [*briefing.options_at(shown), stating.limit_line(competition.record)]


def rules(competition: LoadedCompetition) -> list[str]:
    """What someone needs to know before they enter."""
    closing = now(competition) if competition.record.phase is Phase.SIGN_UP else []
    return [*closing, *how_it_is_played(competition), *each_game(competition)]


def small_print(competition: LoadedCompetition) -> list[str]:
    """For the card, whose reader has the rest a tap away."""
    return [
        f"Whoever stays away or withdraws forfeits. {command('tournament rules')} has that, and how ties go.",
        stating.seed_line(competition.record),
    ]


def full_rules(competition: LoadedCompetition) -> list[str]:
    lines = [*rules(competition), *stating.rules(competition.record)]
    return [*dict.fromkeys(lines), f"{command('tournament record')} shows all that the organiser has done."]
