"""The boards that ship."""

from collections import Counter

import msgspec
import pytest

from engine import RULESETS, Match
from engine.boards import catalogue
from engine.boards.bonuses import fair_bonus
from engine.boards.catalogue import CATALOGUE, by_hash, listing_of
from engine.classic.board import board_of, regular_board
from engine.core.board import distances
from engine.core.lexicon import words_of
from engine.core.simulation import play_out

# Games refer to these. A board that changes adds its new hash at the end, and none is ever removed.
EVERY_VERSION = {
    "caribbean": ["0f2c86a6ec621677f48929dd81d85816"],
    "asia": ["a8af8a042d6551fd76cfb58a57af5c5f"],
    "europe": ["f4daa7769e1bcc8625559b25a3143b2f"],
    "earth": ["7ab7769857b73d9a0c7401fa351b7095"],
}

every_board = pytest.mark.parametrize("listing", CATALOGUE.values(), ids=CATALOGUE)


def gateways(board, inside):
    return [name for name in inside if set(board.neighbours[name]) - set(inside)]


def test_every_version_that_was_shipped_is_found_by_its_hash():
    assert {name: each.board.content_hash() for name, each in CATALOGUE.items()} == {
        name: hashes[-1] for name, hashes in EVERY_VERSION.items()
    }
    assert all(by_hash(each) for hashes in EVERY_VERSION.values() for each in hashes)


def test_a_game_opens_on_its_own_version_after_the_board_has_changed(tmp_path, monkeypatch, request):
    old = CATALOGUE["caribbean"].board
    saved = Match.start(RULESETS["classic"], 3, "seed", {"board": "caribbean"}).match.save()
    new = msgspec.structs.replace(old, continents=old.continents[::-1])
    (tmp_path / "retired").mkdir()
    (tmp_path / "retired" / "caribbean-old.json").write_bytes(msgspec.json.encode(old))
    (tmp_path / "caribbean.json").write_bytes(msgspec.json.encode(new))
    monkeypatch.setattr(catalogue, "DATA", tmp_path)
    catalogue.every_version.cache_clear()
    request.addfinalizer(catalogue.every_version.cache_clear)
    assert Match.load(RULESETS["classic"], saved).view().board_data == old
    assert listing_of(new) is CATALOGUE["caribbean"]


@every_board
def test_each_continent_is_in_one_piece_with_two_gates_and_a_bonus_to_fit(listing):
    board = board_of(listing.board)
    assert len(distances(board.neighbours, board.territories[:1])) == len(board.territories)
    for continent in board.continents.values():
        inside = set(continent.territories)
        assert distances(board.neighbours, [min(inside)], inside.__contains__).keys() == inside
        assert len(gateways(board, inside)) >= 2
        assert continent.bonus == fair_bonus(len(inside), len(gateways(board, inside)))


def test_the_same_sum_gives_the_regular_boards_bonuses_to_within_one():
    board = regular_board()
    misses = [
        fair_bonus(len(each.territories), len(gateways(board, each.territories))) - each.bonus
        for each in board.continents.values()
    ]
    assert sorted(misses) == [-1, 0, 0, 0, 0, 1]


@every_board
def test_names_are_short_and_plain_and_each_means_one_place(listing):
    data = listing.board
    spellings = [(text, each.name) for each in data.territories for text in (each.name, *each.other_names)]
    texts = [*(text for text, _ in spellings), *(each.name for each in data.continents)]
    assert max(Counter(map(words_of, texts)).values()) == 1
    assert all(text.isascii() for text in texts)
    assert max(len(each.name) for each in data.territories) <= 11
    assert all(board_of(data).places.resolve(text) == name for text, name in spellings)


@pytest.mark.long
@every_board
@pytest.mark.parametrize("game", ["classic", "nuclear", "diceless"])
def test_computers_finish_a_game(listing, game):
    players = max(listing.players[0], RULESETS[game].players[0])
    *_, last = play_out(Match.start(RULESETS[game], players, "seed", {"board": listing.name}).match)
    assert last.outcome.match.ending
