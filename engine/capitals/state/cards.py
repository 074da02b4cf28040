"""The command cards, as data. What each one does is in `cards/effects`."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum
from functools import cache
from importlib.resources import files
from typing import Literal

import msgspec
from msgspec import Struct

from engine.capitals.board import Terrain
from engine.capitals.options import CapitalsOptions
from engine.capitals.state.public import COMMANDERS, FIELD, GARRISON, LAND, MODES, NAVAL, NUCLEAR, SPACE
from engine.core.lexicon import Lexicon

DECK_FOR: dict[Terrain, str] = {"land": LAND, "water": NAVAL, "lunar": SPACE}
_TERRAIN_OF = {deck: terrain for terrain, deck in DECK_FOR.items()}


class When(Enum):
    BEFORE = "before"
    DEFENCE = "defence"
    INVASION = "invasion"
    END = "end"
    SCORING = "scoring"
    ANY = "any"
    OWN = "own"
    BATTLE = "battle"
    JAMMED = "jammed"
    SALVAGE = "salvage"

    @property
    def words(self) -> str:
        return _TIMES[self]


_TIMES = {
    When.BEFORE: "on your turn, before your first invasion",
    When.DEFENCE: "when you are invaded",
    When.INVASION: "when an opponent invades any player",
    When.END: "at the end of your turn",
    When.SCORING: "by itself, in the final scoring",
    When.ANY: "at any time in anyone's turn",
    When.OWN: "on your turn, before you fortify",
    When.BATTLE: "before an invasion of yours, or when you are invaded",
    When.JAMMED: "in answer to a Frequency Jam on you",
    When.SALVAGE: "just after your Naval Commander takes a water territory",
}


class _Entry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    rule: str
    decks: dict[str, int]
    cost: int = 0
    when: When = When.BEFORE
    terrain: Terrain | None = None
    set: Literal["base", "plain", "variant", "replacement"] = "base"
    text: str


class Card(Struct, frozen=True, kw_only=True):
    name: str
    """The title, after its deck if several decks have it: `Naval Stealth MODs`."""
    title: str
    deck: str
    copies: int
    cost: int
    when: When
    terrain: Terrain | None
    rule: str
    set: str
    text: str


def _cards() -> Iterator[Card]:
    data = files(__package__).joinpath("cards.toml").read_bytes()
    for title, entry in msgspec.toml.decode(data, type=dict[str, _Entry]).items():
        for deck, copies in entry.decks.items():
            terrain = _TERRAIN_OF[deck] if "{terrain}" in entry.text else entry.terrain
            yield Card(
                name=f"{deck} {title}" if len(entry.decks) > 1 else title,
                title=title,
                deck=deck,
                copies=copies,
                cost=entry.cost,
                when=entry.when,
                terrain=terrain,
                rule=entry.rule,
                set=entry.set,
                text=entry.text.format(terrain=terrain),
            )


CARDS = {card.name: card for card in _cards()}

CARD_NAMES = Lexicon(
    "card",
    dict.fromkeys([*CARDS, *(card.title for card in CARDS.values())]),
    {
        "Frequency Jam": ["Jam"],
        "Partizan Alliance": ["Partisan Alliance", "Partizans", "Partisans"],
        "Patriotic Fervor": ["Patriotic Fervour", "Fervour"],
        "Scout Forces": ["Scouts"],
    },
)
_NICKNAMES = {NAVAL: ["Navy", "Water"], SPACE: ["Moon", "Lunar"], NUCLEAR: ["Nuke"]}
COMMANDER_NAMES = Lexicon(
    "commander",
    COMMANDERS,
    {name: [f"{name} Commander", f"{name} card", *_NICKNAMES.get(name, ())] for name in COMMANDERS},
)
MODE_NAMES = Lexicon("mode", MODES, {GARRISON: ["mode 1", "1"], FIELD: ["mode 2", "2", "mobile"]})


def cards_called(name: str) -> list[Card]:
    """The one card of this name, or each deck's card of this title."""
    return [card for card in CARDS.values() if name in (card.name, card.title)]


def new_decks(options: CapitalsOptions) -> dict[str, list[str]]:
    """B1, C1 and R1."""
    sets = {"base", "plain"} if options.plain else {"base", "variant"}
    if options.replacements and not options.plain:
        sets.add("replacement")
    decks: dict[str, list[str]] = {}
    for card in sorted(CARDS.values(), key=lambda card: COMMANDERS.index(card.deck)):
        if card.set in sets:
            decks.setdefault(card.deck, []).extend([card.name] * card.copies)
    return decks


@cache
def deck_list(options: CapitalsOptions, deck: str) -> str:
    """All that the deck began with: `3 Assemble MODs, 2 Frequency Jam`. What is left of it is secret."""
    copies = Counter(CARDS[name].title for name in new_decks(options)[deck])
    return ", ".join(f"{count} {title}" for title, count in copies.most_common())


def priced(energy: int) -> str:
    return f"{energy} energy" if energy else "free"


def commander_title(name: str) -> str:
    """`Diplomat`, `Land Commander`."""
    return name if name == COMMANDERS[0] else f"{name} Commander"
