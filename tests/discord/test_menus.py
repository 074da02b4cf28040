"""How a menu's choices are shown."""

from bot.discord.menus import menu_controls, spelt_out
from bot.referee.game.loaded import Ticket
from bot.referee.play.composing import checksum
from engine.capitals.state.cards import CARDS
from engine.core.menus import Menu, MenuEntry
from tests.discord.test_capitals import position


def labels(menu):
    rows, _ = menu_controls(menu, 1, Ticket(1, 0), "go")
    return [[getattr(control, "label", "drop-down") for control in row] for row in rows]


def numbers(most):
    return Menu("How many?", [MenuEntry(most, f"All ({most})")], range(1, most + 1), [])


def test_a_small_number_is_one_tap():
    assert labels(numbers(7)) == [["All (7)"], list("12345"), ["6"]]
    assert labels(numbers(20)) == [["All (20)"], list("12345"), ["drop-down"]]


def test_only_what_a_drop_down_cuts_short_is_spelt_out():
    options = [MenuEntry(pick, f"Card {pick}", "x" * (90 + pick)) for pick in range(13)]
    shown = [line.split("**")[1] for line in spelt_out(Menu("Which?", options, None, []))]
    assert shown == [f"Card {pick}" for pick in (0, 1, 2, 3, 4, 5, 11, 12)], "six are buttons too"


async def test_a_cards_whole_text_is_in_the_message_when_choosing_one(room):
    hand = ["Land Assemble MODs", "Scout Forces"]
    thread = await room.start_at(position(phase="hire", hands={"red": hand}), room.ann, room.bob, room.cy)
    menu = await room.ann.press(await room.ann.slash(thread, "turn"), "Play card")
    assert any(label.endswith("…") for label in menu.buttons)
    for card in hand:
        assert any(CARDS[card].text in said for said in (menu.text, *menu.buttons))


def test_a_menu_has_the_checksum_that_controls_already_sent_hold():
    """The values are those that 0.1.0 gives."""
    places = Menu("To where?", [MenuEntry(0, "Siam", "Blue's 3"), MenuEntry(1, "Ural")], None, ["China"])
    assert [checksum(places), checksum(numbers(7))] == ["3e01", "f509"]
