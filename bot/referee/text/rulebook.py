"""A game's numbered rules and its orders, for `rules` and `help`.

The rules are read from its page in the docs.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import asdict

from bot.referee.text.prose import command, order_text, plain_style
from bot.referee.text.ranking import Ranking
from bot.referee.text.wording import WORDINGS
from engine import Ruleset
from engine.boards.finding import REGULAR
from engine.core.options import Options, describe
from engine.core.orders import Standing
from engine.core.words import listed

_HERE = Path(__file__).parent
# A wheel carries the pages beside this module; a checkout has them in docs.
_PAGES = _HERE / "rulebooks" if (_HERE / "rulebooks").is_dir() else _HERE.parents[2] / "docs" / "games"
_RULE = re.compile(r"^\| *\**([A-Z]\d+)\** *\|(.+)\| *$", re.MULTILINE)
_SECTION = re.compile(r"^#+ (.+)\n", re.MULTILINE)
_NOT_RULES = re.compile("position|playtest|reconstructed|computer|winter$|economy|^pace", re.IGNORECASE)
_ON_OTHER_BOARDS = "B"
"""The letter of the rules for them, in a game that has the option `board`."""
_MOST_ANSWERS = 5
_WORTH_SHOWING = 0.4
"""Of the best answer's score."""
_ASKED_ABOUT = 0.65
"""The same, for a rule that is switched off."""
_ASIDE = 0.75
"""What a passage with no number counts, or a rule that is switched off."""
_SYNONYMS = (
    "win won winner victory goal aim",
    "cost price pay expensive cheap",
    "buy purchase hire build recruit produce",
    "army troop soldier unit mod",
    "territory country province land space",
    "attack invade invasion assault battle fight combat",
    "defend defence defense defender",
    "nuke missile nuclear bomb atomic warhead",
    "intercept shoot block",
    "plane aircraft airplane fighter bomber jet",
    "ship boat navy fleet warship naval",
    "sea water ocean",
    "money cash income ipc energy",
    "dice die roll",
    "kill destroy",
    "conquer capture take conquest",
    "resign quit surrender concede",
    "start begin setup opening",
    "adjacent neighbour neighbor border",
    "joker wild wildcard",
    "sub submarine",
    "technology tech research",
    "continent region",
    "tie draw",
    "maximum max limit most",
    "retreat withdraw flee",
)


class _Passage(NamedTuple):
    number: str
    """Empty for what isn't a numbered rule, such as a row of prices."""
    text: str
    topics: str = ""
    """What it is about. These words count twice."""
    is_background: bool = False
    """A page's introduction, or how orders are typed. It isn't added to a rule that answers."""


def _pages_of(rules: Ruleset[Any]) -> list[str]:
    """Those that it builds on, then its own."""
    shared = [package.rpartition(".")[2] for package in rules.packages if not package.endswith(rules.id)]
    return [*shared, rules.id]


def numbered_rules(rules: Ruleset[Any]) -> dict[str, str]:
    """The game's own rules, after those that it builds on unless it uses their numbers itself."""
    *shared, own = map(_numbered, _pages_of(rules))
    letters = {number[0] for number in own}
    return {n: text for page in shared for n, text in page.items() if n[0] not in letters} | own


def _page(name: str) -> str:
    """Without links."""
    path = _PAGES / f"{name}.md"
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    return re.sub(r"\[([^]]+)]\([^)]+\)", r"\1", text)


def _marked(markdown: str) -> str:
    return re.sub(r"`([^`]+)`", lambda found: order_text(found[1]), markdown.replace("**", ""))


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in row.strip("| ").split("|")]


@cache
def _numbered(name: str) -> dict[str, str]:
    return {number: "; ".join(_cells(_marked(rule))) for number, rule in _RULE.findall(_page(name))}


def _asides(name: str) -> Iterator[_Passage]:
    """A page's other tables by the row, and its paragraphs."""
    _, *sections = _SECTION.split(re.sub(r"(?s)```.*?```", "", _page(name)))
    introduction = sections[1].strip().partition("\n\n")[0] if sections else ""
    for heading, body in zip(sections[::2], sections[1::2], strict=True):
        for block in [] if _NOT_RULES.search(heading) else filter(None, map(str.strip, body.split("\n\n"))):
            is_background = heading == "Orders" or block == introduction
            if not block.startswith("|"):
                defined = re.findall(r"\*\*(.+?)\*\*", block)
                yield _Passage("", _marked(" ".join(block.split())), " ".join(defined * 2), is_background)
            elif not _RULE.search(block):
                yield from (row._replace(is_background=is_background) for row in _rows(block))


def _rows(table: str) -> Iterator[_Passage]:
    (_, *columns), _, *rows = map(_cells, _marked(table).splitlines())
    for subject, *cells in rows:
        named = [f"{column} {cell}" for column, cell in zip(columns, cells, strict=False) if cell]
        text = f"{subject}: {cells[0] if len(cells) == 1 else '; '.join(named)}"
        yield _Passage("", text, subject if subject.replace(" ", "").isalpha() else "")


@lru_cache(maxsize=16)
def _searchable(rules: Ruleset[Any]) -> tuple[list[_Passage], Ranking]:
    guide = WORDINGS[rules.id].guide
    numbered = {n: text for n, text in numbered_rules(rules).items() if n not in guide.replaced}
    passages = [_Passage(n, f"{n}: {text}", guide.topics.get(n, "")) for n, text in numbered.items()]
    passages += [aside for name in _pages_of(rules) for aside in _asides(name)]
    texts = [f"{plain_style({}).set(each.text)} {each.topics} {each.topics}" for each in passages]
    return passages, Ranking(texts, _SYNONYMS)


def look_up(rules: Ruleset[Any], question: str = "", chosen: Mapping[str, str] | None = None) -> list[str]:
    """One rule by its number, the best answers to a question or a word, or all the rules.

    The answers favour the options that a table has `chosen`, or else the defaults.
    """
    book = numbered_rules(rules)
    if (number := question.strip(" ?.").upper().removeprefix("RULE ")) in book:
        return _with_originals(book, [f"{number}: {book[number]}"])
    if question.strip():
        usual = {option.name: option.default for option in describe(rules.options)}
        return _with_originals(book, _answers(rules, question, usual | dict(chosen or {})))
    own = _numbered(rules.id)
    lines = [f"{number}: {text}" for number, text in own.items()]
    # A section of which no rule holds, such as another game's missions, is left out.
    in_force = {number[0] for number in book if number not in (*own, *WORDINGS[rules.id].guide.replaced)}
    if inherited := [f"{number}: {text}" for number, text in book.items() if number[0] in in_force]:
        lines += [f"From the regular game, wherever {rules.title} has no rule of its own:", *inherited]
    return lines


def _with_originals(book: dict[str, str], lines: list[str]) -> list[str]:
    """A rule that only says “As B50” is followed by B50."""
    whole = []
    for line in lines:
        whole.append(line)
        whole += [
            f"{number}: {book[number]}" for number in re.findall(r"\bAs ([A-Z]\d+)", line) if number in book
        ]
    return list(dict.fromkeys(whole))


def _is_switched_off(passage: _Passage, chosen: Mapping[str, str]) -> bool:
    """Whether it is a rule for an option's other values alone."""
    if passage.number.startswith(_ON_OTHER_BOARDS) and "board" in chosen:
        return chosen["board"].casefold() == REGULAR
    text = plain_style({}).set(passage.text)
    condition = re.match(r"\w+: With “(\w+)(?:=\w+)?”", text)
    if condition is None or condition[1] not in chosen:
        return False
    name = condition[1]
    value = chosen[name]
    spellings = [f"{name}={value}", value, *[name] * (value != "off")]
    return not any(f"“{spelling}”" in text for spelling in spellings)


def _weight(passage: _Passage, chosen: Mapping[str, str]) -> float:
    return _ASIDE if not passage.number or _is_switched_off(passage, chosen) else 1


def _answers(rules: Ruleset[Any], question: str, chosen: Mapping[str, str]) -> list[str]:
    passages, ranking = _searchable(rules.on(None))
    scores = {
        passage: score and score * _weight(passage, chosen)
        for passage, score in zip(passages, ranking.scores(question[:200]), strict=True)
    }
    if not (best := max(scores.values())):
        return [
            f"No rule of {rules.title} is about that. Try other words, or {command('help play')}. "
            f"{command('help commands')} has undoing, clocks, talk and the like."
        ]
    ranked = sorted(scores, key=lambda passage: -scores[passage])
    found = []
    for passage in (passage for passage in ranked if scores[passage] >= best * _WORTH_SHOWING):
        if _is_switched_off(passage, chosen):
            if scores[passage] >= best * _ASKED_ABOUT:
                found.append(passage._replace(text=f"{passage.text} (That is off in this game.)"))
        elif not (passage.is_background and ranked[0].number):
            found.append(passage)
    others = [passage.number for passage in found[_MOST_ANSWERS:] if passage.number]
    more = [f"See also {listed(others)}."] if others else []
    return [*(passage.text for passage in found[:_MOST_ANSWERS]), *more]


def order_help(rules: Ruleset[Any], *, standing: bool = False, options: Options | None = None) -> list[str]:
    """With a table's `options`, only the orders that it has a use for."""
    usual = rules.options()
    unused = (
        [name for name, value in asdict(options).items() if value == getattr(usual, name)] if options else []
    )
    kinds = [
        kind
        for kind in rules.orders
        if issubclass(kind, Standing) == standing and kind.only_with not in unused
    ]
    return [f"{order_text(rules.example(kind.example))}: {kind.summary()}" for kind in kinds]
