"""One declaration makes a command at every door, and what only reads holds nobody up."""

import asyncio
import sqlite3
from contextlib import closing
from typing import Annotated

import pytest

import render
from bot.model.records import Setup
from bot.referee import commands
from bot.referee.commands import declaring
from bot.referee.commands.options import Option, player_option
from bot.referee.game.loaded import Caller
from bot.referee.images.images import Images
from bot.referee.lobby import tables
from engine import RULESETS
from tests.discord.positions import STANDOFF
from tests.referee.club import plain


@pytest.fixture
def salute():
    @declaring.declare("salute", "salute PLAYER")
    async def salute(
        request, player: Annotated[str, player_option("Whom?")], guns: Annotated[int, Option("How many?")] = 1
    ):
        """Honour a player."""
        game = await request.load()
        return f"{guns} for {game.name_of(game.chair_named(player))}."

    yield
    del declaring.COMMANDS["salute"], declaring.SLASH_COMMANDS["salute"]


async def test_one_declaration_gives_the_slash_command_its_suggestions_the_text_command_and_help(
    salute, room
):
    thread = await room.start_at(STANDOFF, room.ann, room.bob, room.cy)
    assert list((await room.ann.autocomplete(thread, "salute", "player", "bo")).values()) == ["Blue"]
    assert (await room.ann.slash(thread, "salute", player="Blue", guns=21)).text == "21 for Bob."
    page = await room.ann.slash(thread, "help", topic="commands")
    while "`/salute` Honour a player." not in page.text:
        page = await room.ann.press(page, "Next")

    game = await room.loaded()
    request = commands.Request(room.referee, Caller(game.people[game.table.host]), game.id)
    said = plain((await commands.perform(request, "salute green\nhelp commands")).lines)
    assert said.startswith("1 for Cy.") and "“salute PLAYER”: Honour a player." in said


async def test_looks_are_answered_while_another_program_holds_the_write_lock(room):
    thread = await room.start_at(STANDOFF, room.ann, room.bob, room.cy)
    looks = [
        "turn",
        "map",
        "status",
        "hand",
        "rules",
        "help",
        "todo",
        "recap",
        "history",
        "dice",
        "standings",
    ]
    asked = {name: {} for name in [*looks, "game list", "game export"]} | {"odds": {"attackers": "10 vs 7"}}
    room.scheduler.drain = lambda: asyncio.sleep(0)  # Its heartbeat would wait for the lock.
    with closing(sqlite3.connect(room.referee.database.file, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        for name, options in asked.items():
            assert "storage" not in (await room.ann.slash(thread, name, **options)).text, name


async def test_a_map_is_drawn_and_uploaded_only_when_it_has_changed(room, monkeypatch):
    thread = await room.start_at(STANDOFF, room.ann, room.bob, room.cy)
    panel = await room.bob.slash(thread, "turn")
    assert (shown := panel.pictures)
    monkeypatch.setattr(render, "draw", lambda *given, **more: pytest.fail("it was drawn again"))
    room.referee.images = Images(room.referee.database, room.referee.workers)
    assert (await room.bob.press(panel, "Refresh")).pictures == shown


async def test_a_long_list_of_games_is_paged_newest_first(room):
    await room.start_at(STANDOFF, room.ann, room.bob, room.cy)
    first = await room.loaded()
    for number in range(12):
        host = first.people[first.table.host]
        table = tables.new_table(
            host, first.table.community, Setup(), RULESETS["nuclear"], title=f"No. {number}"
        )
        async with room.referee.create(table):
            pass
    page = await room.bob.slash(room.server.channel, "game list")
    assert "No. 11" in page.text and "No. 2*" in page.text and "No. 1*" not in page.text
    page = await room.bob.press(page, "Next")
    assert "No. 1*" in page.text and first.table.title in page.text


def parts_of(declared):
    yield declared
    for option in declared.get("options", ()):
        yield from parts_of(option)


async def test_a_hosts_command_says_so_and_no_description_is_cut_short(room):
    tree = room.server.bot.tree
    parts = [part for command in tree.get_commands() for part in parts_of(command.to_dict(tree))]
    assert "Host: begin the game." in [part["description"] for part in parts]
    assert [part["description"] for part in parts if part["description"].endswith("…")] == []


async def test_the_history_of_a_round_that_has_not_come_is_refused(room):
    thread = await room.start_at(STANDOFF, room.ann, room.bob, room.cy)
    assert "no such turn" in (await room.ann.slash(thread, "history", round=99)).text
