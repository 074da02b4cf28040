"""What someone who has read only `/help` is told."""

from bot.discord.menus import menu_controls
from bot.referee.game.loaded import Ticket
from engine.core.menus import Menu, MenuEntry


async def test_every_step_to_the_first_turn_says_what_comes_next(room):
    ann, bob, channel = room.ann, room.bob, room.server.channel
    assert (await ann.slash(channel, "help")).text.startswith("New here? `/game demo`")
    assert "`/game new` opens a game" in (await ann.slash(channel, "turn")).text
    assert (await ann.slash(ann.dm, "game demo")).text.endswith("forum. Use the command in one.")
    await ann.slash(channel, "game new")
    assert "Waiting for 1 more player." in room.card().text
    await bob.press(room.card(), "Join")
    assert "Waiting for Ann to start the game. There is room for more" in room.card().text
    await ann.press(room.card(), "Start")
    assert room.card().text.count("Waiting for") == 1
    assert "to place their starting armies, by <t:" in room.card().text

    first, second, *_ = (await room.loaded()).match.state.world.held_by("red")
    placed = await ann.slash(room.thread, "orders", text=f"place 2 {first}; place 1 {second}")
    read_as, told = placed.text.split("\n", 1)
    assert read_as == f"Read as `place 2 {first}`, `place 1 {second}`."
    assert told.startswith(f"Your secret placement: 2 on {first} and 1 on {second}.")
    assert told.count("Your secret placement") == 1 and told.endswith("**Place armies where?**")
    assert "Use `/undo`." in (await ann.slash(room.thread, "orders", text="Undo")).text

    await bob.press(await bob.slash(room.thread, "resign"), "Yes, go ahead")
    assert bob.latest(room.thread, text="resigns").text.count("wins") == 1
    assert (await bob.slash(room.thread, "hand")).text == "You are out of this game."


def test_a_long_menu_has_its_best_choices_first_and_the_rest_in_alphabetical_order():
    options = [MenuEntry(pick, f"Place {99 - pick}") for pick in range(30)]
    (best, _, (first,), (rest,)), _ = menu_controls(Menu("Where?", options, None, []), 1, Ticket(1, 0), "go")
    assert [button.label for button in best] == ["Place 99", "Place 98", "Place 97"]
    assert [option.value for option in first.options] == list(map(str, range(25)))
    assert rest.placeholder == "The rest: Place 70 … Place 74"
    assert (rest.options[0].label, rest.options[0].value) == ("Place 70", "29")
