"""What a player is told of a price, and of what an order would end."""

from bot.referee.text.wording import WORDINGS
from engine.capitals.orders import Attack, Buy, Hire, Play
from engine.core.menus import compose
from tests.engine.capitals.positions import WIN, table, with_card


def told(game):
    return " ".join(WORDINGS["capitals"].report(game.events, str.title))


def test_a_card_that_brings_energy_warns_that_it_ends_the_buying():
    game = with_card("Energy Crisis")
    assert "ends hiring and buying" in game.match.warning("red", Play(card="Energy Crisis"))
    assert game.play("red: buy 1 Diplomat").match.warning("red", Play(card="Energy Crisis")) is None


def test_evacuating_the_capital_warns_and_its_loss_is_explained():
    game = with_card("Evacuation", "blue", Japan="red 6", Pevek="blue 2 Homefront capital")
    game.play("red: attack Pevek")
    assert "Homefront Commander with it" in game.match.warning("blue", Play(card="Evacuation"))
    game.play("blue: play Evacuation")
    assert "Red holds 1 of the 2 enemy capitals needed. Until it is retaken, Blue can't win" in told(game)


def test_losing_one_of_twin_capitals_costs_nothing_more():
    game = table(Japan="red 6", Pevek="blue 1 capital", Egypt="blue 1 capital", dice=WIN)
    assert "Blue is still at home in Egypt" in told(game.play("red: attack Pevek"))


def test_invading_on_warns_of_an_unplayed_sunken_treasures():
    game = with_card("Sunken Treasures", Japan="red 6 Naval").play("red: attack Neo Tokyo", "red: occupy all")
    onward = Attack(source="Neo Tokyo", target="Sung Tzu")
    assert "Sunken Treasures" in game.match.warning("red", onward)
    assert game.play("red: play Sunken Treasures").match.warning("red", onward) is None


def test_each_purchase_shows_its_price_and_what_is_left():
    game = table(Egypt="red 3 Land", energy={"red": 12})
    assert compose(game.match, "red", Hire, []).options[0].note.startswith("3 energy, leaves 9")
    game.play("red: hire Naval on Egypt", "red: station Egypt")
    land = compose(game.match, "red", Buy, []).options[0].note
    assert "you have 4" in land and "5 Stealth MODs" in land and "Colony Influence" not in land
    report = told(game.play("red: buy 3 Land"))
    assert all(f"for {paid} energy ({left} left)" in report for paid, left in ((3, 9), (5, 4), (3, 1)))


def test_a_defender_is_told_both_forces_and_the_odds():
    game = with_card("Cease Fire", "blue", Japan="red 6 Land", Pevek="blue 2").play("red: attack Pevek")
    hand = " ".join(WORDINGS["capitals"].hand(game.match.view("blue"), str.title))
    assert "Japan has 6 MODs and the Land Commander, and you have 2 MODs. With no card, Pevek falls 9" in hand


def test_the_card_sheet_counts_what_has_been_played():
    game = with_card("Energy Crisis").play("red: play Energy Crisis")
    sheet = WORDINGS["capitals"].sheets(game.match.view(), str.title)["cards"]
    assert [line.partition(" (")[0] for line in sheet if "played (" in line] == [
        "  2 x Energy Crisis, 1 played"
    ]
