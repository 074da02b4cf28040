"""A drafted move's route and transports, changed by taps."""

from engine.core.menus import Menu, compose
from engine.core.phrasing import spell
from engine.worldwar.orders import Reroute
from tests.engine.worldwar.front import front
from tests.engine.worldwar.movement.test_transports import convoy


def tapped(table, *labels):
    picks = []
    for label in labels:
        menu = compose(table.match, "axis", Reroute, picks)
        picks += [option.pick for option in menu.options if option.label == label]
    order = compose(table.match, "axis", Reroute, picks)
    assert not isinstance(order, Menu), order
    return table.order(spell(order))


def test_b26_another_route_gives_back_what_the_first_had_blitzed():
    table = front("GE Poland: tank", "SU Belorussia: inf").order("move tank Poland -> Belorussia")
    first, other = sorted(("Baltic States", "East Poland"), key=table.holder)
    tapped(table, f"Via {other}")
    assert (table.holder(first), table.holder(other)) == ("Soviet Union", "Germany")
    assert [arrow.path for arrow in table.war.turn.arrows] == [("Poland", other, "Belorussia")]
    assert tapped(table, f"Via {first}").holder(first) == "Germany"


def test_another_transport_is_picked_by_its_load():
    table = convoy("tank infantry", "tank", "").order("move transport sz61 -> sz60")
    assert (
        tapped(table, "Another transport, by its load", "The transport that carries nothing").units("sz60")
        == "1 transport"
    )


def test_another_transport_is_picked_by_its_zone():
    table = front("JP Japan: inf", "JP sz62: transport", "JP sz60: transport", power="JP")
    tapped(table.order("move inf Japan -> Buryatia"), "Via Sea Zone 60")
    assert table.units("sz60") == "nothing"


def test_only_the_last_order_can_be_rerouted_and_only_if_it_had_another_way():
    table = front("GE Poland: tank, inf").order("move tank Poland -> Belorussia")
    assert Reroute in table.match.offers("axis")
    assert Reroute not in table.order("move inf Poland -> East Poland").match.offers("axis")
    table.bar("reroute via Baltic States", "R26")
    assert Reroute not in table.order("recall", "move tank Poland -> Belorussia", "done").match.offers("axis")
