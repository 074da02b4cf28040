"""What Capitals suggests, and what it says of a capital and of regions."""

from bot.referee.text.wording import WORDINGS
from engine.capitals.board import REGIONS
from engine.capitals.orders import Attack, Fortify, Occupy
from engine.classic.orders import Place
from engine.core.menus import compose
from engine.core.shortcuts import shortcuts
from tests.engine.capitals.positions import WIN, table


def suggested(game, kind):
    return {each.says: each for each in shortcuts(game.match, "red", kind)}


def test_a_capital_keeps_half_and_emptying_it_is_confirmed():
    game = table(Japan="red 12 capital", Pevek="blue 1", dice=WIN).play("red: attack Pevek")
    assert all(says.startswith("Move 6 in, keep 6 in the capital") for says in suggested(game, Occupy))
    assert compose(game.match, "red", Occupy, []).options[0].note == "leaves 1 in your capital"
    assert "only 1 unit in your capital" in game.match.warning("red", Occupy())
    assert game.match.warning("red", Occupy(leave=1)) is None
    game.play("red: occupy 6")
    assert game.match.warning("red", Fortify(source="Japan", target="Pevek", armies="all"))
    assert game.match.warning("red", Fortify(source="Pevek", target="Japan", armies="all")) is None
    assert "taken: 1 of the 3" in " ".join(WORDINGS["capitals"].hand(game.match.view("red"), str.title))


def test_empty_land_is_taken_with_1_and_its_colonists_are_not_called_home():
    game = table(Egypt="red 3 station", Andorra="red 2 capital", Tycho="red 9 Space")
    game.land("Middle East").owner = "blue"
    game.land("Middle East").mods = 9
    taking = next(each for says, each in suggested(game, Attack).items() if says.endswith("Tycho with 1"))
    assert taking.note == "undefended, in Sajon"
    assert not any("Tycho" in says for says in suggested(game, Fortify))
    for order in taking.orders:
        game.match = game.match.apply("red", order).match
    assert game.land("Tycho").units == 9


def test_a_fortify_to_the_capital_is_suggested():
    game = table(Japan="red 1 capital", Pevek="red 1", Hong_Kong="red 1", Alden="blue 9")
    for name in REGIONS["Asia"].territories:
        game.land(name).owner = "red"
    game.land("Enclave of the Bear").mods = 1
    game.land("Sakha").mods = 20
    assert "your capital" in suggested(game, Fortify)["Fortify Japan with 19 from Sakha"].note


def test_the_last_territory_of_a_region_is_pointed_out():
    game = table(
        phase="start",
        Argentina="red 3",
        Venezuela="red 1",
        Peru="red 1",
        Brazil="blue 1",
        Egypt="red 20",
        Andorra="blue 1",
    )
    assert next(iter(suggested(game, Place))).endswith("on Argentina")
    game.play("red: place all Argentina")
    assert any("completes South America +2" in each.note for each in suggested(game, Attack).values())
