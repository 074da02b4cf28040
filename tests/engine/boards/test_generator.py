"""`board=random`."""

from itertools import combinations

import pytest
from rapidfuzz.distance import Levenshtein
from shapely import LineString

from engine.boards import names
from engine.boards.bonuses import fair_bonus
from engine.boards.generator import FEWEST, MOST, board_from, random_board, random_size
from engine.core.board import distances
from engine.core.dice import seed_hash
from engine.core.refusal import Refusal


@pytest.fixture(scope="module", params=[FEWEST, 13, 24, 42, 61, MOST])
def sized(request):
    return request.param, random_board(f"seed {request.param}", request.param)


def borders_of(board):
    return {each.name: each.neighbours for each in board.territories}


def test_it_has_the_size_asked_for_and_every_border_runs_both_ways(sized):
    size, board = sized
    borders = borders_of(board)
    assert len(distances(borders, [board.territories[0].name])) == len(board.territories) == size
    assert all(name in borders[other] for name in borders for other in borders[name])
    assert all(other in borders[one] for one, other in board.sea_links)


def test_no_two_borders_cross(sized):
    _, board = sized
    at = {each.name: each.at for each in board.territories}
    pairs = [
        (each.name, other) for each in board.territories for other in each.neighbours if each.name < other
    ]
    lines = [LineString([at[one], at[other]]) for one, other in pairs]
    assert not any(one.crosses(other) for one, other in combinations(lines, 2))


def test_each_continent_is_in_one_piece_with_two_gates_and_a_bonus_to_fit(sized):
    _, board = sized
    borders = borders_of(board)
    for continent in board.continents:
        inside = {each.name for each in board.territories if each.continent == continent.name}
        gateways = [name for name in inside if set(borders[name]) - inside]
        assert distances(borders, [min(inside)], inside.__contains__).keys() == inside
        assert len(inside) >= 3
        assert len(gateways) >= 2
        assert continent.bonus == fair_bonus(len(inside), len(gateways))


def test_three_letters_tell_any_name_and_two_slips_make_no_other():
    called = [name.lower() for name in (*names.TERRITORIES, *names.CONTINENTS)]
    assert len({name[:3] for name in called}) == len(called)
    assert min(Levenshtein.distance(*pair) for pair in combinations(called, 2)) >= 3
    assert all(name.isascii() and name.isalpha() and len(name) <= 9 for name in called)


def test_a_board_follows_from_the_hash_that_is_posted_and_so_tells_no_more_of_the_seed():
    assert random_board("secret", 20) == board_from(seed_hash("secret"), 20) != random_board("other", 20)


@pytest.mark.parametrize(
    ("choice", "size"),
    [("random", 42), ("Random: Small", 24), ("random:60", 60), ("random:150", 150), ("europe", None)],
)
def test_a_size_is_a_number_or_a_word(choice, size):
    assert random_size(choice) == size


@pytest.mark.parametrize("size", ["11", "151", "vast", "-20", "²"])
def test_any_other_size_is_refused_with_those_that_there_are(size):
    with pytest.raises(Refusal, match=r"from 12 to 150 territories.*tiny, small, medium, large or huge"):
        random_size(f"random:{size}")


def test_a_seed_gives_the_same_board_for_good():
    """A saved game has only its seed and its board's hash, so these must never change."""
    assert [random_board("golden", size).content_hash() for size in (12, 42, 150)] == [
        "a199bb183d965777cb3b944318199743",
        "4e9d82e78efb651cfb39fa2327ea4861",
        "5b003ee3ed736d9e69f905c3c602a1c7",
    ]
