"""Where Brink's own words stand in a mail, however they have been marked and wrapped since."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from bot.mail import stock_text
from bot.mail.reading import phrases
from bot.referee.commands.declaring import COMMANDS
from bot.referee.text.wording import WORDINGS
from engine import RULESETS

# What a trip through HTML and back adds to text, or changes in it.
_DECORATION = re.compile(r"[“”„\"*_`●]|^[^\w\[(]+")
_SEAT = r"\([A-Z][a-z]+(?: [A-Z][a-z]+)?\)"
_MOMENT = r"[A-Z][a-z]{2} \d\d? [A-Z][a-z]{2} \d\d:\d\d"
_NEXT_STEPS = (
    "The game is waiting for you.",
    "Write it in your own words. undo takes an order back.",
    "Meanwhile plan files your next turn",
    "Look: map, status or history. rules answers a question, such as how do I win?",
    "rules answers a question, such as how do I win?",
    "Talk: say to all",
    "The board in a browser: web link.",
    "Going away: vacation.",
    "back ends your vacation.",
    "Leaving for good: resign. Your pings: settings.",
    "Put to a vote: pause, offer draw or edit.",
    "To vote, write vote yes or vote no.",
    "resume ends the pause.",
    "As host: extend, substitute, rewind or end game.",
    "You have a seat, which leave gives up.",
    "You are the host. Choose the rules with",
    "join takes a seat.",
    "watch sends you a map after each round.",
    "Look back: replay, history or standings.",
    "stop ends all mail from me, in every game.",
    "There is more under help",
)
"""The first page of help."""


class Part(Enum):
    """Which part of Brink's mail a landmark is, and so how much stands with it."""

    HEADING = auto()
    """The lines under it."""
    PARAGRAPH = auto()
    """The rest of its paragraph."""
    UNDER_HEADLINE = auto()
    """The headline above it."""
    UNDER_SUGGESTIONS = auto()
    """The suggested orders above it."""
    SENTENCE = auto()
    LAST_LINE = auto()


class Landmark(NamedTuple):
    part: Part
    first: int
    last: int
    """The numbers of the lines on which it starts and ends."""
    starts_line: bool
    ends_line: bool
    sure: bool
    """If not, a player might write the same."""


def find_landmarks(lines: list[str]) -> list[Landmark]:
    """In the order of their lines. Nothing that a player says to the table is one."""
    numbers = [at for at, line in enumerate(lines) if _plain(line)]
    texts = [_plain(lines[at]) for at in numbers]
    starts = [0, *accumulate(len(text) + 1 for text in texts)]
    found = []
    for part, sure, start, end in _matches(" ".join(texts)):
        first = bisect_right(starts, start) - 1
        last = bisect_right(starts, end - 1) - 1
        if not phrases.is_speech(texts[first]):
            edges = start == starts[first], end == starts[last + 1] - 1
            found.append(Landmark(part, numbers[first], numbers[last], *edges, sure))
    return sorted(found, key=lambda landmark: landmark.first)


def _plain(line: str) -> str:
    return " ".join(_DECORATION.sub("", line).replace("’", "'").split())


def _matches(text: str) -> Iterator[tuple[Part, bool, int, int]]:
    for part, sure, pattern in _patterns():
        for found in pattern.finditer(text):
            yield part, sure, *found.span()


def _any_of(texts: Iterable[str]) -> str:
    longest_first = sorted({_plain(text) for text in texts}, key=len, reverse=True)
    return f"(?:{'|'.join(map(re.escape, longest_first))})"


@cache
def _patterns() -> list[tuple[Part, bool, re.Pattern[str]]]:
    sure = {
        Part.HEADING: rf"{_any_of(stock_text.OWN_HEADINGS)}:?",
        Part.PARAGRAPH: r"\[Brink(?: \d+)?\] |invites you to (?:play|take over) [A-Z]"
        r"|The game is .{1,120}?\. (?=.{0,300}You play by replying)"
        r"|(?<=\)) says: |, in private: |Waiting for \d+ more players?\."
        r"|\. Nobody else is told so until|The seats are anonymous, and were|The masks come off\."
        rf"|{stock_text.SECRETS}:? Your |{stock_text.BOARD}:? [\w ]{{1,30}} \(\+\d|You are in\. settings "
        rf"|{stock_text.KNOWN_AS} |Preset: [A-Z]|Pace: turn_clock |Rules: (?:\w+ [\w ]{{1,20}}, ){{2}}"
        r"|(?:[A-Z][a-z]+ \d+|Setup)\. Waiting for [A-Z]"
        rf"|{_SEAT}: \d+ territor(?:y|ies), \d+",
        Part.UNDER_HEADLINE: rf"You are [^.]{{1,40}} {_SEAT}\."
        rf"|Answer by {_MOMENT}[^.]{{0,30}}\.(?: Otherwise:)?|It needs \d+ ayes? by",
        Part.UNDER_SUGGESTIONS: rf"{stock_text.ALSO_WRITE} help,",
        Part.SENTENCE: f"{_any_of(_sentences())}|{_help_on_any_board()}",
        Part.LAST_LINE: rf"{stock_text.HOW_TO_STOP} stop",
    }
    unsure = {
        Part.HEADING: rf"{_any_of(stock_text.EVERYDAY_HEADINGS)}(?::|(?! [a-z]))",
        Part.SENTENCE: (
            rf"{_SEAT}(?:'s? turn| [a-z]+s\b)|\b[A-Z][a-z]+\)? wins?: " r"|The game ends with no winner: "
        ),
        Part.UNDER_SUGGESTIONS: r"pass pass turn|vote yes \d+ vote no \d+",
    }
    return [
        (part, patterns is sure, re.compile(pattern))
        for patterns in (sure, unsure)
        for part, pattern in patterns.items()
    ]


def _help_on_any_board() -> str:
    """There an order's example has other names."""
    kinds = {kind: None for rules in RULESETS.values() if rules.takes_boards for kind in rules.orders}
    return "|".join(
        rf"{kind.verb()} (?:(?!{kind.verb()} )[^:]){{1,130}}: {_any_of([kind.summary()])}" for kind in kinds
    )


def _sentences() -> Iterator[str]:
    """Whole lines of help count, and never the examples in them, which are there to be copied."""
    yield from (stock_text.SIGNED, stock_text.DONT_FORWARD, stock_text.SAME_MAP, stock_text.TOO_BIG)
    yield from ("You can answer with say WORDS", "You play by replying to mail", "To accept, reply join")
    yield from ("If you do nothing, you will hear no more", "This game's luck comes from a secret seed")
    yield from ("I found no order in your mail", "Write one to a line, above the quoted text")
    yield from (stock_text.NO_ORDER, "There is no order in that", "or write your orders again")
    yield from (stock_text.TALK_REPLY, stock_text.TALK_ALONE, stock_text.LEFT_OUT)
    yield from _NEXT_STEPS
    for command in COMMANDS.values():
        # No player writes a placeholder, whatever an earlier release's help went on to say.
        has_placeholder = re.search(r"\[|[A-Z]", command.example)
        yield f"{command.example}: {'' if has_placeholder else command.summary}"
    for rules in RULESETS.values():
        yield from (f"{order.example}: {order.summary()}" for order in rules.orders)
    for wording in WORDINGS.values():
        yield from (point.text.partition("{")[0] for point in wording.guide.how_to_play)
