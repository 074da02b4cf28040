"""Which lines of a letter are meant for the referee."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from bot.mail import assent, invitations  # noqa: F401 (it declares commands)
from bot.mail.reading import Message, ReceivedMail, phrases, read_message
from bot.mail.reading.tidy import tidy, without_bullets
from bot.referee import commands
from bot.referee.commands.recognising import mistyped_command
from bot.referee.play.reading import MOST_LINES, MOST_ORDERS
from engine import RULESETS, Ruleset
from engine.core.match import grammar_for
from engine.language import Clause, read

STOP = re.compile(r"(?:please )?(?:stop|unsubscribe)(?: (?:all )?(?:e-?)?mails?| please)?", re.I)
FORGET = re.compile(r"(?:please )?forget(?P<sure> me)?", re.I)
UNSTOP = re.compile(r"unstop", re.I)
NEW_GAME = re.compile(r"new game\b:? ?(?P<game>[^\s=]+(?: risk)?(?!\S))? ?(?P<options>.*)", re.I)
TITLE = re.compile(r"title:? (?P<title>.+)", re.I)

_POLITENESS = re.compile(r"^(?:(?:please|and|then),? )+|(?:[,.!]? (?:please|thanks|thank you))+$", re.I)
_BARE_LIST_NUMBER = re.compile(r"^\d\d?,? (?=[^\W\d])")
_LONGEST_ANSWER = 2
_MOST_SLOGANS = 4
_MAIL_COMMANDS = (STOP, UNSTOP, FORGET, NEW_GAME)

Games = Sequence[Ruleset[Any]]
"""Those whose orders a line may be, each on its board."""
_REGULAR: Games = tuple(RULESETS.values())


class Picked(NamedTuple):
    """The lines to referee, tidied and in order, and the lines set aside."""

    orders: tuple[str, ...]
    set_aside: tuple[str, ...]


def written(
    letter: ReceivedMail, name: str = "", *, in_lobby: bool = False, rules: Ruleset[Any] | None = None
) -> Picked:
    """All that the author wrote, for the referee to sort. The game's `rules` know its board's names."""
    games = (rules, *_REGULAR) if rules and rules.board_data else _REGULAR
    message = _without_slogans(read_message(letter, name), games)
    lines = _whole_lines(message, games)
    lines = assent.with_start(lines) if in_lobby else lines
    return Picked(tuple(_tidied(line, games) for line in lines), message.set_aside)


def pick(letter: ReceivedMail) -> Picked:
    """What would be an order or a command in some game."""
    message = _without_slogans(read_message(letter), _REGULAR)
    picked = pick_from(_whole_lines(message, _REGULAR))
    return Picked(tuple(map(_without_politeness, picked.orders)), (*picked.set_aside, *message.set_aside))


def pick_from(lines: Sequence[str], rulesets: Games = _REGULAR) -> Picked:
    lines = lines[: MOST_LINES + 1]
    tidied = [_tidied(line, rulesets) for line in lines]
    creates = any(map(NEW_GAME.fullmatch, tidied))
    kept = {at for at, line in enumerate(tidied) if _is_command(line) or (creates and TITLE.fullmatch(line))}
    others = ["" if at in kept else line for at, line in enumerate(tidied)]
    kept |= {at for at, line in enumerate(others) if mistyped_command(line, is_alone=False)}
    for rules in rulesets:
        kept |= _orders_among(rules, others)
    return Picked(
        tuple(line for at, line in enumerate(tidied) if at in kept and line),
        tuple(line for at, line in enumerate(lines) if at not in kept and line),
    )


def _without_slogans(message: Message, games: Games) -> Message:
    """Below the signature, “Build with Acme” isn't an order with a mistake in it."""
    lines = list(message.lines)
    slogans: list[str] = []
    while len(slogans) < min(message.below_name, _MOST_SLOGANS) and _is_slogan(lines[-1], games):
        slogans.insert(0, lines.pop())
        while lines and not lines[-1]:
            lines.pop()
    return replace(message, lines=tuple(lines), set_aside=(*message.set_aside, *slogans))


def _is_slogan(line: str, games: Games) -> bool:
    """In no game is it an order, or a try at one that names something."""
    if not line[0].isupper() or phrases.POSTSCRIPT.match(line) or _is_command(_tidied(line, games)):
        return False
    readings = (read(rules, grammar_for(rules), [line], MOST_ORDERS) for rules in games)
    clauses = [clause for reading in readings for clause in reading.clauses]
    is_named = any(term.names for clause in clauses for term in clause.terms)
    return bool(clauses) and not is_named and all(clause.fault for clause in clauses)


def _orders_among(rules: Ruleset[Any], lines: list[str]) -> set[int]:
    message = read(rules, grammar_for(rules), lines, MOST_ORDERS)
    if message.is_cut_short:
        return set(range(len(lines)))
    return {clause.number - 1 for clause in message.clauses if not _is_far_fetched(clause)}


def _is_far_fetched(clause: Clause) -> bool:
    """Only an open question could make an answer of “Clear skies here”."""
    return clause.slight and clause.guessed and len(clause.written.split()) > _LONGEST_ANSWER


def _is_command(line: str) -> bool:
    """Commands start with everyday words (“Back from holiday!”), so a line must have their shape too."""
    found = commands.find(line.partition(";")[0])
    if found and (found[0].syntax or not found[1]):
        return True
    return any(pattern.fullmatch(line) for pattern in _MAIL_COMMANDS)


def _tidied(line: str, games: Games) -> str:
    bare = without_bullets(line.strip())
    if phrases.is_speech(bare):
        return bare.removeprefix("/")
    # With nothing after it, “2.” is an answer and no list's number.
    text = tidy(bare or (line.strip("().: ") if re.search(r"\d", line) else ""))
    unnumbered = _BARE_LIST_NUMBER.sub("", text)
    if unnumbered != text and _is_exact(unnumbered, games) and not _is_exact(text, games):
        return unnumbered
    curt = _without_politeness(text)
    return curt if _is_command(curt) else text


def _without_politeness(line: str) -> str:
    return line if phrases.is_speech(line) else _POLITENESS.sub("", line) or line


def _whole_lines(message: Message, games: Games) -> list[str]:
    """A line that a mail program may have wrapped goes on the one above, unless it is an order by itself."""
    lines: list[str] = []
    for at, line in enumerate(message.lines):
        is_wrapped = at in message.maybe_wrapped and _continues(lines[-1], line, games)
        if is_wrapped or (lines and _ends_list(lines[-1], line, games)):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    return lines


def _continues(above: str, line: str, games: Games) -> bool:
    if above[-1].isalpha() and line[0].islower() and line[-1] in ".!?":
        return True
    is_sign_off = phrases.SIGN_OFF.fullmatch(line.rstrip(",.!"))
    if _stands_alone(line, games) or without_bullets(line) != line or is_sign_off:
        return False
    return phrases.is_speech(above) or above[-1] not in ".!?:"


def _ends_list(above: str, line: str, games: Games) -> bool:
    """“trade Alaska, Peru,” goes on below."""
    if not (line and above.endswith(",")) or _stands_alone(line, games):
        return False
    return _is_exact(_tidied(f"{above} {line}", games), games)


def _stands_alone(line: str, games: Games) -> bool:
    text = _tidied(line, games)
    return _is_command(text) or _is_exact(text, games)


def _is_exact(text: str, games: Games) -> bool:
    return any(grammar_for(rules).sure_of(text) for rules in games)
