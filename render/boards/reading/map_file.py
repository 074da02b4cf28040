"""A map file of either format, with its references followed."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from engine.core.board_data import BoardData, Continent, Pair, Territory
from engine.core.lexicon import Lexicon
from engine.core.words import excerpt, listed
from render.boards.reading import conquest, domination
from render.boards.reading.draft import MOST_NEIGHBOURS_LISTED, BadBoard, Draft, Finding, lines_of
from render.boards.reading.names import distinct, key_of, plain, typable
from render.boards.reading.reach import cut_off

LONGEST_TITLE = 60
LONGEST_CREDIT = 200
LARGEST_BONUS = 999

_FARTHEST = 20_000
_MOST_GUESSES = 100
_CARDS_OF_NO_TERRITORY = ("joker", "wild", "wildcard")


class Counts(NamedTuple):
    territories: int
    continents: int
    borders: int
    """Pairs joined in either direction."""
    one_way: int
    """Pairs joined in one only."""


class MapFile(NamedTuple):
    board: BoardData
    counts: Counts
    """Of the continents, all that the file declares."""
    findings: tuple[Finding, ...]
    numbers: tuple[int, ...] | None
    """Each territory's value in the index picture. None if the picture is an outline drawing."""
    picture_name: str
    cards_name: str

    def with_cards(self, cards: str) -> "MapFile":
        symbols = domination.symbols_in(cards)
        numbered = zip(self.board.territories, self.numbers or (), strict=True)
        territories = tuple(replace(each, symbol=symbols.get(number, "")) for each, number in numbered)
        return self._replace(board=replace(self.board, territories=territories))


def read_map(text: str, title: str) -> MapFile:
    """`title` serves if the file gives none. Raises BadBoard."""
    draft = _draft(text)
    names = _territory_names(draft)
    continents, homes = _continents(draft)
    neighbours = _neighbours(draft, names)
    lines = {name: territory.line for name, territory in zip(names, draft.territories, strict=True)}
    draft.findings += cut_off(neighbours, lines)
    numerals = _Index(
        [each.name.strip()] if each.name.strip().isdecimal() else [] for each in draft.territories
    )
    territories = tuple(
        Territory(
            names[at],
            homes[at],
            neighbours[names[at]],
            at=(_on_the_sheet(each.at[0]), _on_the_sheet(each.at[1])),
            other_names=(each.name.strip(),) if numerals.get(each.name.strip()) == at else (),
        )
        for at, each in enumerate(draft.territories)
    )
    board = BoardData(
        title=plain(draft.title, LONGEST_TITLE) or plain(title.replace("_", " "), LONGEST_TITLE) or "Board",
        credit=plain(draft.credit, LONGEST_CREDIT),
        continents=continents,
        territories=territories,
        wraps=draft.wraps,
    )
    return MapFile(
        board,
        counts_of(board)._replace(continents=len(draft.continents) or len(continents)),
        tuple(sorted(draft.findings, key=lambda finding: finding.line or 0)),
        None if draft.numbers is None else tuple(draft.numbers),
        draft.picture,
        draft.cards,
    )


def counts_of(board: BoardData) -> Counts:
    ways = sum(len(each.neighbours) for each in board.territories)
    one_way = len(one_way_borders(board))
    return Counts(len(board.territories), len(board.continents), (ways + one_way) // 2, one_way)


def one_way_borders(board: BoardData) -> list[Pair]:
    """Each with the attacker first."""
    ways = dict.fromkeys((each.name, other) for each in board.territories for other in each.neighbours)
    return [(source, target) for source, target in ways if (target, source) not in ways]


class _Index:
    """Finds the first thing that has a key: as it is written, or else in any case and with any spacing."""

    def __init__(self, keys: Iterable[Iterable[str]]) -> None:
        self._exact: dict[str, int] = {}
        self._loose: dict[str, int] = {}
        for at, its_keys in enumerate(keys):
            for key in its_keys:
                self._exact.setdefault(key, at)
                self._loose.setdefault(self._loosely(key), at)

    def get(self, key: str) -> int | None:
        return self._exact.get(key, self._loose.get(self._loosely(key)))

    @staticmethod
    def _loosely(key: str) -> str:
        return " ".join(key.casefold().split())


def _draft(text: str) -> Draft:
    lines = list(lines_of(text))
    sections = {line.section for line in lines}
    entries = [line.text for line in lines if line.section in ("countries", "territories")]
    with_commas = sum(line.count(",") >= 3 for line in entries)
    is_conquest = "borders" not in sections and with_commas * 2 > len(entries)
    draft = conquest.draft_of(lines) if is_conquest else domination.draft_of(lines)
    if not entries:
        raise BadBoard(
            "This isn't a Domination or Conquest map: it lists nothing under [countries] or [Territories]."
        )
    if not draft.territories:
        first = next((f" {finding}" for finding in reversed(draft.findings)), "")
        raise BadBoard(f"None of its territories could be read.{first}")
    if sum(len(borders.targets) for borders in draft.borders) > MOST_NEIGHBOURS_LISTED:
        raise BadBoard(f"A board may list {MOST_NEIGHBOURS_LISTED:,} neighbours in all, and this has more.")
    return draft


def _territory_names(draft: Draft) -> list[str]:
    wanted = [typable(each.name, f"T{at}") for at, each in enumerate(draft.territories, 1)]
    if numeric := [at for at, name in enumerate(wanted) if key_of(name).isdecimal()]:
        # Beside a count of armies, a bare number would be read as another count.
        first = numeric[0]
        text = f"Names that are numbers have a T in front: {wanted[first]} is T{wanted[first]}."
        draft.note(draft.territories[first].line, text)
        wanted = [f"T{name}" if at in numeric else name for at, name in enumerate(wanted)]
    names = distinct(wanted, _CARDS_OF_NO_TERRITORY)
    for territory, before, name in zip(draft.territories, wanted, names, strict=True):
        if name != before:
            draft.note(territory.line, f"The name {before} is taken, so this one is called {name}.")
    return names


def _continents(draft: Draft) -> tuple[tuple[Continent, ...], list[str]]:
    """Those that have territories, and the name of each territory's."""
    declared = list(draft.continents)
    index = _Index(each.keys for each in declared)
    places = []
    for territory in draft.territories:
        place = index.get(territory.continent)
        if place is None:
            text = f"There is no continent “{excerpt(territory.continent)}”, so {_called(territory.name)}"
            draft.note(territory.line, f"{text} counts towards no bonus.")
        places.append(len(declared) if place is None else place)
    bonuses = []
    for at, each in enumerate(declared):
        bonuses.append(min(max(each.bonus, 0), LARGEST_BONUS))
        if at not in places:
            draft.note(each.line, f"The continent {_called(each.name)} has no territories, and is left out.")
        elif bonuses[at] != each.bonus:
            draft.note(each.line, f"A bonus can't be {each.bonus}, so it is {bonuses[at]}.")
    wanted = [typable(each.name, f"Continent {at}") for at, each in enumerate(declared, 1)]
    names = distinct([*wanted, "Elsewhere"])
    continents = map(Continent, names, [*bonuses, 0])
    return tuple(each for at, each in enumerate(continents) if at in places), [names[at] for at in places]


def _neighbours(draft: Draft, names: list[str]) -> Mapping[str, tuple[str, ...]]:
    index = _Index([each.key] for each in draft.territories)
    known = Lexicon("territory", names)
    found: dict[str, dict[str, None]] = {name: {} for name in names}
    for line, source, targets in draft.borders:
        name = names[source]
        for key in dict.fromkeys(targets):
            target = index.get(key)
            if target is None:
                unknown = f"{name} has the unknown neighbour “{excerpt(key)}”, which is left out."
                is_guessed = draft.numbers is None and len(draft.findings) < _MOST_GUESSES
                alike = listed(known.look_up(excerpt(key)).names, "or", most=3) if is_guessed else ""
                draft.note(line, f"{unknown} Did you mean {alike}?" if alike else unknown)
            elif target == source:
                draft.note(line, f"{name} borders itself, which is left out.")
            else:
                found[name][names[target]] = None
    return {name: tuple(targets) for name, targets in found.items()}


def _called(name: str) -> str:
    return typable(name, "it")


def _on_the_sheet(coordinate: int) -> int:
    return min(max(coordinate, 0), _FARTHEST)
