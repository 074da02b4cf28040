"""Position files, the words for a hand and a battle, and the rules page."""

import json
import re
from pathlib import Path

import pytest

from bot.referee.text.wording import WORDINGS
from engine import PositionError, load_position
from engine.capitals.state.cards import CARDS
from tests.engine.capitals.positions import RULES, WIN, table

WORDING = WORDINGS["capitals"]


def test_a_position_reads_back_as_itself():
    game = table(
        hands={"red": ["Seat of Power"]},
        scouts={"blue": ["Japan"]},
        devastated=["Pevek"],
        modes={"red": "field"},
        order=["green", "red", "blue"],
        turn="red",
        Egypt="red 0 station",
        Tycho="neutral 3",
    )
    assert load_position(json.dumps(game.match.position()), "again").match.state.world == game.world


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"Egypt": "red 1 capital station"}, "can't have a station"),
        ({"Akara": "red 1 station"}, "stand on land"),
        ({"Egypt": "red 1 Land", "Japan": "red 1 Land"}, "two commanders"),
        ({"Egypt": "red 1 Homefront"}, "garrison commander"),
        ({"Egypt": "red 1 Homefront", "Japan": "blue 1 capital=red"}, "holds no capital"),
        ({"Egypt": "red 0"}, "needs both"),
        ({"Egypt": "neutral 1 Land"}, "only MODs"),
        ({"Egypt": "red 1", "devastated": ["Egypt"]}, "devastated"),
        ({"devastated": ["Tycho"]}, "isn't a land territory"),
        ({"hands": {"red": ["Armageddon"] * 2}}, "no more Armageddon"),
        ({"hands": {"red": ["Stealth MODs"]}}, "which deck"),
        ({"order": ["red", "red", "blue"]}, "each player once"),
        ({"Egypt": "red 1 capital", "options": {"plain": True}}, "no capitals"),
    ],
)
def test_an_impossible_position_is_refused(keys, cause):
    with pytest.raises(PositionError, match=cause):
        table(**keys)


def test_a_hand_shows_cost_timing_and_whether_a_card_can_be_played():
    lines = WORDING.hand(table(hands={"red": ["Cease Fire", "Energy Crisis"]}).match.view("red"), str.title)
    assert lines[-1].startswith("Cease Fire (Diplomat, 2 energy, not now)")
    assert "when you are invaded" in lines[-1]
    assert lines[-2].startswith("Energy Crisis (Diplomat, free, playable now)")


def test_a_whole_battle_is_one_line():
    game = table(Japan="red 6", Pevek="blue 2 Land capital", dice=[6, 6, 6, 1, 1, 1, 1, 1, 1, *WIN])
    assert WORDING.report(game.play("red: attack Pevek").events, str.title)[1:2] == [
        (
            "Red takes Blue's Pevek from Japan (lost 1; destroyed 2 MODs and the Land Commander). "
            "Blue's capital changes hands!"
        )
    ]


PAGE = (Path(__file__).parents[3] / "docs/games/capitals.md").read_text(encoding="utf-8")


def test_the_pages_orders_and_position_can_be_read():
    match = load_position(PAGE.split("```toml")[1].split("```")[0], "page").match
    rows = re.findall(r"^\| (`.*?) \|", PAGE.split("## Orders")[1].split("## The base game")[0], re.MULTILINE)
    orders = [
        order for row in rows for text in re.findall("`(.*?)`", row) for order in match.grammar().parse(text)
    ]
    assert {order.verb() for order in orders} == {kind.verb() for kind in RULES.orders} - {"resign"}


def test_the_page_gives_each_cards_deck_copies_and_cost_as_the_data_has_them():
    for card in CARDS.values():
        (row,) = re.findall(rf"\*\*{card.title}\*\* \({card.deck}, (\d+)(.*?)\)", PAGE)
        assert (int(row[0]), int(row[1].partition("costs ")[2] or 0)) == (card.copies, card.cost)
