"""A competition in words: its rules, its results and its organiser's record, as marked prose."""

from bot.model.competitions import Competition, Fixture, Places, Ruling
from bot.referee.competitions.loaded import LoadedCompetition
from bot.referee.formats.scoring import TIE_BREAKS
from bot.referee.text.durations import spell_duration
from bot.referee.text.prose import command, named, order_text, when
from engine.core.dice import seed_hash
from engine.core.words import counted, listed

ABSENCES_ALLOWED = 2
"""Games in a row that an entry can lose by absence before it is dropped."""


def label(record: Competition, fixture: Fixture) -> str:
    """`round 2, table 3`, `the final`."""
    kind = record.terms.format
    if kind == "ladder":
        return f"match {fixture.id}"
    if kind == "knockout" and fixture.round == record.rounds:
        return "the final"
    division = f"season {fixture.season}, division {fixture.division}, " if kind == "league" else ""
    return f"{division}round {fixture.round}, table {fixture.table}"


def on_a_draw(record: Competition, fixture: Fixture) -> str:
    """It names nobody, since the game may be anonymous."""
    if record.terms.format != "knockout":
        return ""
    gain = "is champion" if fixture.round == record.rounds else "goes through"
    return (
        f"In a draw the better seed {gain}: the lower number in the bracket of {command('tournament show')}."
    )


def format_line(record: Competition) -> str:
    terms = record.terms
    who = "players" if terms.team_size == 1 else f"teams of {terms.team_size}"
    tables = f"at tables of {terms.table_size} {who}"
    match terms.format:
        case "knockout":
            return f"A knockout {tables}. The best {'one goes' if terms.through == 1 else 'two go'} through."
        case "swiss":
            rounds = record.rounds or terms.rounds
            length = counted(rounds, "Swiss round") if rounds else "Swiss rounds, as many as the field needs,"
            return f"{length} {tables}. Each round seats those on like points together."
        case "round robin":
            return f"A round robin {tables}. Everyone meets everyone, in up to {_at_once(record)}."
        case "league":
            return (
                f"A league in divisions of up to {terms.division_size}, each a round robin {tables}, "
                f"with up to {_at_once(record)}. After each season {terms.promoted} from each division "
                "go up and as many down, and the next begins by itself."
            )
        case "ladder":
            return (
                f"An open ladder {tables}. Say how many games you want at once, and you are matched by "
                "rating. You meet a recent opponent only after waiting as long as a turn's clock."
            )


def _at_once(record: Competition) -> str:
    return f"{counted(record.terms.at_once, 'game')} at once"


def limit_line(record: Competition) -> str:
    rounds = counted(record.pattern.pace.rounds or 0, "round")
    return (
        f"A game stops after {rounds} or {spell_duration(record.terms.time_limit)}, whichever comes first. "
        "Those still in are then ranked by the game's own measure of who is ahead."
    )


def condition_lines(record: Competition) -> list[str]:
    """All but the role, which only a door can name."""
    terms = record.terms
    least = f"To enter you must have met {counted(terms.deadlines, 'deadline')} in games here."
    share = f"To enter you must have met {terms.reliability}% of any deadlines that you have had here."
    return [least] * bool(terms.deadlines) + [share] * bool(terms.reliability)


def seed_line(record: Competition) -> str:
    return (
        f"Draws come from a secret seed, shown at the end. Its hash is {order_text(seed_hash(record.seed))}."
    )


def rules(record: Competition) -> list[str]:
    """All that an entrant agrees to, but for the game's own options."""
    misses = counted(record.pattern.pace.misses or 0, "turn")
    return [
        format_line(record),
        *_scoring(record),
        limit_line(record),
        "An agreed draw shares a place among those still in. Resigning or going out places you below them.",
        f"Miss {misses} in a row and the computer plays for you. Unless you are back by the end you forfeit, "
        f"and a game ends at once when only one side has anyone playing. {_after_absence(record)}",
        "Withdrawing, being disqualified or being forgotten forfeits your games. Your results so far stand.",
        "Only the organiser brings in a substitute, from the waiting list, who takes over the results.",
        "No player can pause, rewind, edit or abandon a game. No organiser can rule on their own.",
        *condition_lines(record),
        seed_line(record),
    ]


def _scoring(record: Competition) -> list[str]:
    match record.terms.format:
        case "knockout":
            return ["Of those who share a place, the better seed goes through. A forfeit never does."]
        case "ladder":
            return ["Everyone starts at 1000, and only the ladder's games move its ratings."]
    return [
        "A game scores the share of the table that you finish above, from 1 for a win to 0 for last or a "
        f"forfeit. A tie counts half.{' A bye scores 1.' if record.terms.format == 'swiss' else ''}",
        f"Ties are broken by {', then '.join(TIE_BREAKS)}.",
        "The table shows opponents' average points as “Opp.”",
    ]


def _after_absence(record: Competition) -> str:
    match record.terms.format:
        case "knockout":
            return "If nobody is playing, nobody goes through."
        case "ladder":
            return "After a forfeit you get no more games until you ask."
    return f"{ABSENCES_ALLOWED} forfeits in a row drop you."


def places_line(competition: LoadedCompetition, fixture: Fixture, places: Places) -> str:
    """`1. Ann; 2. Bob and Cy. Forfeited: Di.`"""
    parts = []
    above = 0
    for sharing in places:
        parts.append(f"{above + 1}. {competition.all_called(sharing)}")
        above += len(sharing)
    forfeits = [entry for entry in fixture.entries if not any(entry in sharing for sharing in places)]
    sentences = [f"{'; '.join(parts)}."] if parts else []
    sentences += [f"Forfeited: {competition.all_called(forfeits)}."] if forfeits else []
    return " ".join(sentences)


def result_line(competition: LoadedCompetition, fixture: Fixture) -> str:
    record = competition.record
    how = "" if fixture.game or fixture.is_corrected else ", without a game"
    how += ", as the organiser rules" if fixture.is_corrected else ""
    places = places_line(competition, fixture, fixture.places)
    return f"“{record.title}”, {label(record, fixture)}{how}: {places}"


def ruling_line(competition: LoadedCompetition, ruling: Ruling) -> str:
    reason = f" The reason: {ruling.reason}" if ruling.reason else ""
    return f"{named(competition.people[ruling.by])} {_deed(competition, ruling)}{reason}"


def _deed(competition: LoadedCompetition, ruling: Ruling) -> str:
    record = competition.record
    fixture = record.fixture(ruling.fixture) if ruling.fixture else None
    length = spell_duration(ruling.length)
    match ruling.kind:
        case "correct" if fixture:
            before = f" It was: {places_line(competition, fixture, ruling.before)}" if ruling.before else ""
            after = places_line(competition, fixture, ruling.after)
            return f"rules on {label(record, fixture)}: {after}{before}"
        case "replace":
            leaving, coming = (
                named(competition.people[each or 0]) for each in (ruling.person, ruling.successor)
            )
            return f"replaces {leaving} with {coming}."
        case "disqualify":
            return f"disqualifies {competition.called(ruling.entry or 0)}."
        case "extend":
            every = "every game but their own" if ruling.spares_own else "every game"
            return f"gives {label(record, fixture) if fixture else every} {length} more."
        case "postpone":
            return f"puts the closing time back by {length}."
        case "pause":
            return f"pauses it until {when(ruling.at + (ruling.length or 0))}."
        case "change":
            return f"changes its terms: {listed(ruling.options)}." if ruling.options else "changes its terms."
        case "resume":
            return "ends the pause."
        case "cancel":
            return "cancels it."
    return "announces it."


def record_lines(competition: LoadedCompetition) -> list[str]:
    return [f"{when(each.at)}: {ruling_line(competition, each)}" for each in competition.record.rulings]
