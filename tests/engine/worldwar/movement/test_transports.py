"""Which transports sail: as a player would choose, or as the player says."""

import pytest

from engine.core.phrasing import spell
from engine.language import Interpreter, read
from tests.engine.worldwar.front import front


def japan(*forces, phase="noncombat move"):
    return front(*forces, power="JP", phase=phase)


def convoy(*loads, phase="noncombat move"):
    """A transport in zone 61 for each load."""
    table = japan(phase=phase)
    for load in loads:
        ship = table.war.add("Sea Zone 61", "transport", "Japan")
        for kind in load.split():
            table.war.add("Sea Zone 61", kind, "Japan").aboard = ship.id
    return table


MIXED = ("tank infantry", "infantry artillery", "infantry infantry", "tank", "infantry", "")


@pytest.mark.parametrize(
    ("order", "arrived"),
    [
        ("2 inf sz61 -> sz60", "2 infantry, 1 transport"),
        ("1 inf sz61 -> sz60", "1 infantry, 1 transport"),
        ("1 tank sz61 -> sz60", "1 tank, 1 transport"),
        ("1 inf, 1 art sz61 -> sz60", "1 infantry, 1 artillery, 1 transport"),
        ("2 inf, 1 tank sz61 -> sz60", "2 infantry, 1 tank, 2 transports"),
        ("1 transport, 2 inf sz61 -> sz60", "2 infantry, 1 transport"),
        ("2 transports, 2 inf sz61 -> sz60", "2 infantry, 2 transports"),
        ("1 transport sz61 -> sz60 empty", "1 transport"),
        ("1 transport sz61 -> sz60 carrying 1 tank", "1 tank, 1 transport"),
        ("1 inf sz61 -> sz60 carrying 1 art, 1 inf", "1 infantry, 1 artillery, 1 transport"),
    ],
)
def test_b33_named_cargo_picks_the_fewest_transports_with_the_least_else_aboard(order, arrived):
    assert convoy(*MIXED).order(f"move {order}").units("sz60") == arrived


def test_two_landings_from_one_zone_each_take_the_transport_that_fits():
    table = front(board="setup", power="JP")
    table.order("move 2 inf sz61 -> Borneo", "move 1 inf, 1 art sz61 -> Kwangtung")
    assert table.units("sz49") == "2 infantry, 1 transport"


def test_a_load_that_no_transport_has_is_refused_with_those_that_there_are():
    refusal = convoy("tank", "").bar("move transport sz61 -> sz60 carrying 2 inf", "B33")
    assert refusal.reason.endswith("Yours hold: 1 tank; nothing.")


@pytest.mark.parametrize("order", ["2 inf Japan -> sz62", "1 inf Japan -> Okinawa", "2 inf Japan -> Okinawa"])
def test_a_part_load_elsewhere_is_not_fetched_while_an_empty_transport_lies_in_port(order):
    table = japan("JP Japan: 2 inf", "JP sz62: transport", "JP sz61: transport, tank").order(f"move {order}")
    assert table.units("sz61") == "1 tank, 1 transport"


def test_via_names_the_zone_of_the_transport_and_the_draft_says_which_sailed():
    table = japan("JP Japan: inf", "JP sz62: transport", "JP sz61: transport, tank")
    (arrow,) = table.order("move inf Japan -> Manchuria via sz61").war.turn.arrows
    assert (arrow.transports, arrow.cargo) == ({"Sea Zone 61": 1}, {"tank": 1})


def test_a_ship_moved_in_two_orders_is_the_same_ship():
    table = japan("JP sz62: transport", "JP sz60: transport")
    table.order("move transport sz62 -> sz60", "move transport sz60 -> sz51", "move transport sz60 -> sz48")
    assert table.units("sz48") == "1 transport"


@pytest.mark.parametrize(
    ("words", "arrived"),
    [
        ("send the empty transport from sz61 to sz60", "1 transport"),
        ("send the transport carrying 2 infantry from sz61 to sz60", "2 infantry, 1 transport"),
    ],
)
def test_plain_writing_says_which_transport(words, arrived):
    table = convoy("tank infantry", "infantry infantry", "")
    message = read(table.match.rules, table.match.grammar(), [words], 10)
    script = Interpreter(table.match).say("axis", message.clauses)
    table.match = script.match
    assert table.units("sz60") == arrived, [spell(line.order) for line in script.understood]


def test_b33_tanks_that_find_the_transports_full_of_infantry_are_told_how_to_share():
    table = japan("JP Japan: 2 inf, 2 tanks", "JP sz62: 2 transports").order("move 2 inf Japan -> Manchuria")
    assert "send both kinds in one order" in table.bar("move 2 tanks Japan -> Manchuria", "B34").reason
    table.order("recall", "move 2 inf, 2 tanks Japan -> Manchuria")
    assert table.units("Manchuria") == "2 infantry, 2 tanks"
