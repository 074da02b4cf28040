"""`/game new`, `/turn` and `/help` lead to everything else."""

import ast
import json
import re
from pathlib import Path

import pytest

import bot
from bot.discord import mentions
from bot.discord.commands import all_commands
from bot.discord.controls import button, layout
from tests.discord.positions import STANDOFF
from tests.discord.room import tap

pytestmark = pytest.mark.usefixtures("undrawn")

SOURCES = [
    path for door in ("referee", "discord") for path in (Path(bot.__file__).parent / door).rglob("*.py")
]
TEXT_ONLY = {"add computer", "vote yes", "vote no", "clear", "confirm"}
"""Discord has buttons for these, and only the other doors are told of them."""


def test_every_command_that_prose_names_is_a_mention_of_one_that_exists():
    all_commands()
    named = set()
    for path in SOURCES:
        source = path.read_text(encoding="utf-8")
        named |= {name for _, name in re.findall(r"""\b(?:command|mention)\((["'])(.+?)\1\)""", source)}
        for names in re.findall(r"\b_any_of\((.+?)\)", source):
            named |= {name for _, name in re.findall(r"""(["'])(.+?)\1""", names)}
        for node in ast.walk(ast.parse(source)) if "`/" in source and path.name != "mentions.py" else ():
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
                node.value.value = ""  # A docstring.
            assert not (isinstance(node, ast.Constant) and "`/" in str(node.value)), path
    assert {name for name in named if not mentions.parts(name)[0]} <= TEXT_ONLY


async def test_help_starts_from_what_can_be_done_now_and_leads_to_the_rest(room):
    ann, bob = room.ann, room.bob
    await ann.slash(room.server.channel, "game new", position=room.upload(json.dumps(STANDOFF).encode()))
    await bob.press(await bob.slash(room.thread, "help"), "Join")
    lobby = await ann.slash(room.thread, "help")
    assert lobby.text.startswith("Waiting for 1 more player.") and "game reserve" in lobby.commands
    await tap(ann, lobby, "Add computer")
    await ann.press(room.card(), "Start")

    await room.restart()
    mine = await ann.slash(room.thread, "help")
    assert mine.text.startswith("The game is waiting for you.")
    assert {"turn", "rules", "say", "vacation", "resign", "game draw", "game extend"} <= set(mine.commands)
    ids = {command.name: command.id for command in await room.server.bot.tree.fetch_commands()}
    assert all(number == ids[name.split()[0]] for name, number in mine.commands.items())
    answer = await ann.submit(await ann.press(mine, "Ask about a rule"), "What do nukes cost?")
    assert answer.text.splitlines()[1].startswith("N1:")

    theirs = await bob.press(await bob.slash(room.thread, "play"), "Help")
    assert "Waiting for" in theirs.text and "plan" in theirs.commands and "game extend" not in theirs.commands
    assert "It is Risk with nukes" in (await bob.pick(theirs, "How to play")).text
    assert "watch" in (await room.cy.slash(room.thread, "help")).commands
    for name in ("capitals play", "superpowers play"):
        assert "Type orders" in (await bob.slash(room.thread, name)).buttons


async def test_a_command_with_a_warning_asks_first_unless_it_would_be_refused(room):
    thread = await room.start_at(STANDOFF, room.ann, room.bob, computers=1)
    assert not (await room.cy.slash(thread, "game draw")).buttons
    question = await room.ann.slash(thread, "game draw")
    assert "a draw ends the game" in question.text and not (await room.loaded()).table.votes
    assert (await room.ann.press(question, "Yes, go ahead")).pinged == ["Bob"]


async def test_buttons_from_before_help_had_topics_and_warnings_keep_their_meaning(room):
    thread = await room.start_at(STANDOFF, room.ann, computers=2)
    game = (await room.loaded()).id
    old = layout([button("How to play", "page", game, "help", "", 0), button("Yes, end it", "end", game)])
    await room.server.bot.get_partial_messageable(thread.id).send("From 0.1.0", view=old)
    sent = room.ann.latest(thread, text="From 0.1.0")
    assert "It is Risk with nukes" in (await room.ann.press(sent, "How to play")).text
    await room.ann.press(sent, "Yes, end it")
    assert (await room.loaded()).table.ended
