"""Playing in Discord on a board of 500 territories in 42 continents, which are called by number."""

import pytest

import render
from bot.model.boards import AboutBoard
from bot.referee.boards import importing, library
from bot.referee.game.board_labels import label_of
from tests.boards.samples import upload
from tests.engine.boards.making import grid

pytestmark = pytest.mark.long

PLOTS = grid(25, 20, per_continent=12, numbered=True)
HELD = {f"Plot {number}": {"owner": "red", "armies": 2} for number in range(1, 201)}


@pytest.fixture(autouse=True)
def unbaked(monkeypatch, undrawn):
    """Shapes have tests of their own."""

    async def imported(*given, **more):
        about = AboutBoard(label=label_of(PLOTS), borders=955, one_way=0)
        return importing.Imported(PLOTS, b"art", about, ())

    monkeypatch.setattr(library, "imported", imported)
    monkeypatch.setattr(render, "preview", lambda board, art: render.Picture(b"\x89PNG", "A picture"))


async def started(room):
    manager = room.server.add_member("Mod", manage_guild=True)
    await manager.slash(room.server.channel, "boards add", file=upload(), name="plots")
    position = {
        "game": "nuclear",
        "players": ["red", "blue"],
        "round": 3,
        "phase": "attack",
        "options": {"board": "plots"},
        "territories": HELD | {"Plot 200": {"owner": "red", "armies": 30, "nukes": 2}},
        "rest": {"owner": "blue", "armies": 1},
    }
    return await room.start_at(position, room.ann, room.bob)


async def test_any_of_500_territories_and_42_continents_can_be_picked_from_menus(room):
    thread = await started(room)
    zooms = await room.ann.slash(thread, "map")
    assert "Land 42" in (await room.ann.pick(zooms, "Land 42", placeholder="Land 25 … Land 42")).options
    targets = await room.ann.press(await room.ann.slash(thread, "turn"), "Nuke")
    assert list(targets.options)[8:10] == ["Plot 9", "Plot 10"]
    while "More" in targets.buttons:
        targets = await room.ann.press(targets, "More")
    await room.ann.press(await room.ann.pick(targets, "Plot 500", placeholder="Plot 476 … Plot 500"), "Half")
    assert "Plot 500" in (await room.loaded()).match.view().visible.wastelands


async def test_help_edits_odds_and_sheets_speak_of_the_board(room):
    thread = await started(room)
    assert "`attack Plot 27 -> Plot 2`" in (await room.ann.slash(thread, "help", topic="orders")).text
    assert "give Plot 27 to Red" in (await room.ann.slash(thread, "game edit")).text
    assert "Plot 1: Plot 2, Plot 26" in (await room.ann.slash(thread, "status", sheet="borders")).text
    assert "Plot 1 ×2" in (await room.ann.slash(thread, "status", sheet="board")).text
    for asked in {"attackers": "200 -> 225"}, {"attackers": "#200", "defenders": "#225"}:
        assert "Plot 200 → Plot 225" in (await room.ann.slash(thread, "odds", **asked)).text
    assert "200 attackers" in (await room.ann.slash(thread, "odds", attackers="200", defenders="225")).text
    assert next(iter(await room.ann.autocomplete(thread, "map", "of", "17"))) == "Plot 17"
    assert next(iter((await room.ann.autocomplete(thread, "nuke", "to", "41")).values())) == "Plot 41"


async def test_a_doubtful_number_is_asked_about_and_the_answer_is_played(room):
    thread = await started(room)
    asked = await room.ann.slash(thread, "orders", text="move 3 to 17")
    assert asked.buttons[:2] == ["1. fortify Plot 3 -> Plot 17", "2. fortify Plot 200 -> Plot 17 with 3"]
    await room.ann.press(asked, "2. fortify")
    assert (await room.loaded()).match.view().visible.lands["Plot 17"].armies == 5
