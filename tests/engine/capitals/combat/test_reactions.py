"""R23 to R29: windows, standing orders and cards out of turn."""

import pytest

from bot.referee.text.wording import WORDINGS
from engine import Match, Refusal
from engine.capitals.orders import Play
from engine.core.script import Script, read_line
from tests.engine.capitals.positions import RULES, table

STALEMATE = [6, 1, 1, 5, 5] * 20
"""Each roll costs each side one unit."""


def front(blue=("Cease Fire",), green=(), red=(), **keys):
    hands = {"red": list(red), "blue": list(blue), "green": list(green)}
    return table(hands=hands, Japan="red 12", Pevek="blue 6", dice=STALEMATE, **keys)


@pytest.mark.parametrize(
    ("card", "waits"),
    [
        ("Energy Crisis", True),
        ("Scout Forces", True),
        ("Twin Capitals", True),
        ("Hidden Energy", False),
        ("Armageddon", False),
    ],
)
def test_r23_the_window_opens_on_the_decks_held_not_the_cards(card, waits):
    assert (front([card]).play("red: attack Pevek once").waiting == ["blue"]) == waits


def test_r23_no_window_without_the_decks_commander():
    assert front(Madagascar="blue 1 capital").play("red: attack Pevek once").waiting == ["red"]


def test_r23_a_third_party_may_help_but_the_attacker_plays_nothing():
    game = front(green=["Land Stealth MODs", "Stealth Station"], red=["Patriotic Fervor"]).play(
        "red: attack Pevek"
    )
    game.refuse("red: play Patriotic Fervor", "R23")
    game.refuse("green: play Stealth Station", "B55")
    assert game.play("green: play Stealth MODs").mods("Pevek") == [9] and game.waiting == ["blue"]
    assert game.play("blue: pass").mods("Japan", "Pevek") == [11, 8]


def test_r24_one_pass_covers_an_assault_but_not_the_next():
    game = front(Khan="blue 9").play("red: attack Pevek once", "blue: pass", "red: attack Pevek once")
    assert game.mods("Pevek") == [4] and game.play("red: attack Khan").waiting == ["blue"]


def test_r24_a_defender_can_be_asked_again():
    game = front().play("red: attack Pevek", "blue: pass until 3")
    assert game.mods("Pevek") == [3] and game.waiting == ["blue"]


def test_r24_standing_cards_fire_defender_first_and_halt_the_assault():
    game = front(["Land Stealth MODs", "Cease Fire"], ["Land Stealth MODs"])
    game.play(
        "green: doctrine play Stealth MODs when Pevek is invaded", "blue: doctrine auto", "red: attack Pevek"
    )
    assert [event.seat for event in game.told("card_played")] == ["blue", "green"]
    assert game.mods("Pevek") == [11] and game.waiting == ["red"]
    assert all(event.to == (event.seat,) for event in game.told("standing_order_fired"))


def test_r24_a_standing_card_keeps_to_its_territory_and_to_exceptions():
    elsewhere = front().play("blue: doctrine play Cease Fire when Egypt is invaded", "red: attack Pevek")
    excepted = front().play(
        "blue: doctrine play Cease Fire", "blue: doctrine except red", "red: attack Pevek"
    )
    assert elsewhere.waiting == excepted.waiting == ["blue"]


def test_r24_a_standing_card_can_have_a_destination():
    game = front(["Evacuation"])
    game.refuse("blue: doctrine play Evacuation", "R24")
    game.refuse("blue: doctrine play Armageddon", "R24")
    game.play("blue: doctrine play Evacuation to Madagascar when Pevek is invaded", "red: attack Pevek")
    assert game.mods("Madagascar") == [7] and game.topic == "occupy"


def test_r24_a_standing_order_answers_a_jam():
    game = front(["Corporate Secrets"], red=["Land Frequency Jam"])
    assert game.play("blue: doctrine auto", "red: play Frequency Jam on blue").told("hand_shown")


def test_r25_an_any_time_card_holds_nobody_up():
    game = front(["Patriotic Fervor"])
    prompt = game.match.prompt
    assert RULES.order("play") in game.match.offers_anytime("blue")
    assert game.play("blue: play Patriotic Fervor").mods("Madagascar") == [5] and game.match.prompt == prompt


def test_r25_not_during_bids_or_a_move_in():
    front(["Patriotic Fervor"], phase="bid").refuse("blue: play Patriotic Fervor", "R25")
    with pytest.raises(Refusal, match="R25"):
        front(["Patriotic Fervor"]).play("red: attack Khan").match.apply(
            "blue", Play(card="Patriotic Fervor")
        )


def test_r29_silence_passes_moves_in_the_fewest_and_removes_from_the_largest_stack():
    assert front().play("red: attack Pevek once").silence("blue").hand("blue") == ["Cease Fire"]
    assert front().play("red: attack Khan").silence("red").mods("Khan") == [1]
    game = front(red=["MOD Reduction"], Egypt="blue 4").play("red: play MOD Reduction").silence("blue")
    assert game.mods("Pevek", "Egypt") == [3, 3]


@pytest.mark.parametrize("seat", ["red", "blue"])
def test_either_side_can_resign_in_a_window(seat):
    game = front().play("red: attack Pevek once", f"{seat}: resign")
    assert game.waiting == (["blue"] if seat == "red" else ["red"])
    assert len(game.told("rolled")) == (seat == "blue")


def test_a_written_turn_waits_at_a_window_and_survives_saving():
    match = front().match
    lines = ["attack Pevek once", "end"]
    script = Script(match).play(
        [line for n, text in enumerate(lines) for line in read_line(match, match.grammar(), n, "red", text)]
    )
    assert [line.order.verb() for line in script.held] == ["end"]
    assert Match.load(RULES, script.match.save()).silence("blue").match.waiting == ("red",)


def test_a_defence_card_may_name_the_invaded_territory_but_no_other():
    game = front(["Land Stealth MODs", "Cease Fire"]).play("red: attack Pevek")
    game.refuse("blue: play Stealth MODs on Madagascar", "B54")
    assert game.play("blue: play Stealth MODs on Pevek").mods("Pevek") == [9]


def test_a_written_card_waits_for_a_window_and_implies_the_move_in():
    match = front(red=["Patriotic Fervor"]).match
    play = read_line(match, match.grammar(), 2, "red", "play Patriotic Fervor")
    assert (
        Script(match).play([*read_line(match, match.grammar(), 1, "red", "attack Pevek"), *play]).held == play
    )
    game = front(red=["Patriotic Fervor"]).play("red: attack Khan", "red: play Patriotic Fervor")
    assert game.mods("Khan", "Nunavut") == [11, 5]


def test_a_refused_card_never_suggests_spending_another():
    assert not front(red=["Cease Fire", "Energy Crisis"]).refuse("red: play Cease Fire").instead


def test_b31_a_declaration_cant_be_undone():
    match = front().match
    assert match.apply("red", *match.grammar().parse("attack Pevek")).final


def test_r24_the_report_says_when_a_card_has_halted_an_assault():
    for order, halted in (("attack Pevek", True), ("attack Pevek once", False)):
        game = front(["Land Stealth MODs"]).play(f"red: {order}", "blue: play Stealth MODs")
        assert ("halts the assault" in WORDINGS["capitals"].report(game.events, str)[-1]) == halted


def test_r24_a_standing_card_filed_in_the_window_is_played_once_before_the_standing_pass():
    game = front(["Land Stealth MODs"] * 2).play("red: attack Pevek", "blue: doctrine auto")
    assert game.hand("blue") == ["Land Stealth MODs"] and game.mods("Pevek") == [8]
    assert game.play("red: attack Pevek").mods("Pevek") == [10]


@pytest.mark.parametrize(("amount", "mods"), [("", [1, 13]), ("with half", [5, 9])])
def test_r24_c18_a_standing_order_rushes_units_to_the_invaded_territory(amount, mods):
    game = front(["Infrastructure Improvements"], Egypt="blue 9")
    game.refuse("blue: doctrine play Infrastructure Improvements", "R24")
    game.refuse("blue: doctrine play Cease Fire from Egypt", "R24")
    game.play(f"blue: doctrine play Infrastructure Improvements from Egypt {amount}", "red: attack Pevek")
    assert game.mods("Egypt", "Pevek") == mods and game.world.players["blue"].forfeits == 1


def test_r24_c18_a_standing_order_never_drains_the_invaded_territory_unbidden():
    game = front(["Infrastructure Improvements"])
    game.play("blue: doctrine play Infrastructure Improvements from Pevek", "red: attack Pevek")
    assert game.waiting == ["blue"] and game.mods("Pevek") == [6]


@pytest.mark.parametrize("card", ["Patriotic Fervor", "Seat of Power to Egypt"])
def test_r24_a_standing_card_for_capitals_waits_until_a_capital_is_invaded(card):
    game = front([card.removesuffix(" to Egypt")], Khan="blue 9 Homefront capital", Egypt="blue 1")
    game.play(f"blue: doctrine play {card}", "red: attack Pevek once", "blue: pass")
    assert not game.told("card_played") and game.play("red: attack Khan once").told("card_played")


def test_r24_a_standing_pass_doesnt_waste_your_own_armageddon():
    game = front(red=["Armageddon", "Rocket Strike Land"]).play("red: doctrine auto", "red: play Armageddon")
    assert game.topic == "free_launches" and game.waiting == ["red"]


def test_r34_a_jam_stops_waiting_when_its_player_resigns():
    game = front(["Corporate Secrets"], red=["Land Frequency Jam"])
    game.play("red: play Frequency Jam on blue", "red: resign")
    assert game.topic == "deploy" and not game.world.turn.jammed


def test_b46_redeployment_asks_first_while_invasions_are_open():
    game = front(red=["Redeployment"])
    order = Play(card="Redeployment")
    assert "only fortify" in game.match.warning("red", order)
    game.play("red: attack Khan", "red: occupy 1")
    assert "ends your invasions" in game.match.warning("red", order)
    assert game.play("red: fortify Khan with 1").match.warning("red", order) is None
