"""The turns whose taps are counted. A position and its orders never change, only the way of tapping them."""

from typing import Any, NamedTuple

from engine import RULESETS, Match

SEED = "reference"


class Step(NamedTuple):
    orders: str
    """What the step must come to, as exact order text."""
    taps: str
    """How each control's label begins, with bars between them. `…` stands for any words."""


class Turn(NamedTuple):
    position: dict[str, Any]
    steps: list[Step]


def _board(game: str, **holdings: dict[str, int]) -> dict[str, Any]:
    """Red's third turn. Green has 2 armies wherever nobody is listed."""
    territories = {
        territory: {"owner": owner, "armies": armies}
        for owner, held in holdings.items()
        for territory, armies in held.items()
    }
    return {
        "game": game,
        "players": ["red", "blue", "green"],
        "turn": "red",
        "round": 3,
        "phase": "start",
        "territories": territories,
        "rest": {"owner": "green", "armies": 2},
    }


_AMERICAS = dict.fromkeys(
    (
        *("Alaska", "Northwest Territory", "Greenland", "Alberta", "Ontario", "Quebec"),
        *("Western United States", "Eastern United States", "Central America"),
        *("Venezuela", "Peru", "Brazil", "Argentina"),
    ),
    1,
)
_NORTH_ASIA = {"Kamchatka": 3, "Irkutsk": 2, "Yakutsk": 1, "Siberia": 2, "Ural": 1, "Japan": 4, "China": 5}
_BLUE = _NORTH_ASIA | dict.fromkeys(("India", "Siam", "Indonesia", "New Guinea", "Western Australia"), 3)

NUCLEAR = Turn(
    _board("nuclear", red=_AMERICAS | {"Alaska": 11, "Ontario": 4}, blue=_BLUE),
    [
        Step("place 11 Alaska", "Place 11 armies on Alaska"),
        Step("attack Alaska -> Kamchatka", "Attack Kamchatka from Alaska"),
        Step("occupy all; attack Kamchatka -> Irkutsk", "Move all … in, then attack Irkutsk"),
        Step("occupy all; attack Irkutsk -> Siberia", "Move all … in, then attack Siberia"),
        Step("occupy all; attack Siberia -> Ural", "Move all … in, then attack Ural"),
        Step("occupy all", "All"),
        Step("fortify Ontario -> Greenland with 3", "Fortify | Ontario | Greenland | All"),
    ],
)

DICELESS = Turn(
    _board("diceless", blue=_BLUE, red=_AMERICAS | {"Kamchatka": 12, "Iceland": 9, "Brazil": 4}),
    [
        Step("attack Kamchatka -> Irkutsk with 11", "Attack Irkutsk from Kamchatka with 11"),
        Step("attack Irkutsk -> Siberia with 4", "Attack | Irkutsk | Siberia | Half"),
        Step("attack Iceland -> Scandinavia with 3", "Attack Scandinavia from Iceland with 3"),
        Step("end", "End turn"),
    ],
)

WORLD_WAR = Turn(
    Match.start(RULESETS["worldwar"], 2, SEED).match.position(),
    [
        Step("buy 4 infantry, 1 artillery, 3 tanks", "Buy | Infantry | 4 | Artillery | Fewest | Tank | All"),
        Step("done", "End this phase"),
        Step(
            "move 4 infantry, 1 artillery Poland -> Baltic States",
            "Move | Poland | Baltic States | Only 4 infantry, 1 artillery",
        ),
        Step("move 1 fighter Norway -> Baltic States", "Norway → Baltic States: 1 fighter"),
        Step(
            "move 2 tanks, 1 fighter Poland -> East Poland",
            "Poland → East Poland: 2 tanks | Poland → East Poland: 1 fighter",
        ),
        Step(
            "move 2 tanks Czechoslovakia/Hungary -> East Poland",
            "Czechoslovakia/Hungary → East Poland: 2 tanks",
        ),
        Step(
            "move 3 infantry, 1 artillery, 2 tanks Bulgaria/Romania -> Ukraine", "Bulgaria/Romania → Ukraine"
        ),
        Step("move 1 fighter Germany -> Ukraine", "Move | Germany | Ukraine | Fighter | Done"),
        Step("move 1 infantry, 1 artillery, 1 tank Libya -> Egypt", "Move | Libya | Egypt | All"),
        Step("move 1 bomber Germany -> Egypt", "Germany → Egypt: 1 bomber"),
        Step(
            "move 1 submarine, 1 cruiser Sea Zone 5 -> Sea Zone 6",
            "Sea Zone 5 → Sea Zone 6: 1 submarine, 1 cruiser",
        ),
        Step(
            "move 1 fighter Northwestern Europe -> Sea Zone 6", "Northwestern Europe → Sea Zone 6: 1 fighter"
        ),
        Step("move 2 submarines Sea Zone 7 -> Sea Zone 9", "Sea Zone 7 → Sea Zone 9: 2 submarines"),
        Step("done", "End this phase"),
        Step("fight all", "Fight all … to the end, losing the cheapest first"),
        Step("move 3 infantry, 1 artillery Germany -> Poland", "Germany → Poland: 3 infantry, 1 artillery"),
        Step("move 1 tank France -> Poland", "France → Poland: 1 tank"),
        Step("move 2 infantry Norway -> Finland", "Norway → Finland: 2 infantry"),
        Step("move 1 infantry Morocco/Algeria -> Libya", "Morocco/Algeria → Libya: 1 infantry"),
        Step("done", "End this phase"),
        Step("place all Germany; done", "Place all in Germany and end the turn"),
    ],
)

TURNS = {"nuclear": NUCLEAR, "diceless": DICELESS, "worldwar": WORLD_WAR}
