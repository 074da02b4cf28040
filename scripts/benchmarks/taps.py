"""How many taps a turn takes, and how many messages it adds to the thread, in the simulated server."""

import asyncio
import json
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bot.referee.referee import Referee
from engine import Match, load_position
from scripts.benchmarks._reference_turns import SEED, TURNS, Turn
from tests.discord.room import war_room

BUTTON_TAPS = 1
MENU_TAPS = 2
SECONDS_AN_ORDER = 4
PLAYERS = ("Ann", "Bob", "Cy", "Di")


@asynccontextmanager
async def _room() -> AsyncIterator[Any]:
    with TemporaryDirectory(prefix="brink-") as folder:
        async with war_room(Path(folder), members=PLAYERS) as room:
            room.referee.seeds = lambda: SEED
            yield room


def _reading(labels: list[str], words: str) -> str | None:
    """The first label that begins with these whole words."""
    pattern = ".+".join(map(re.escape, words.split("…"))) + r"(?!\w)"
    return next((label for label in labels if re.match(pattern, label)), None)


async def _tap(player: Any, panel: Any, words: str) -> tuple[Any, int]:
    """The answer, and what it cost. An exact label is preferred, and then a button."""
    if label := words if words in panel.buttons else _reading(panel.buttons, words):
        return await player.press(panel, label), BUTTON_TAPS
    if label := _reading(panel.options, words):
        return await player.pick(panel, label), MENU_TAPS
    raise LookupError(f"Nothing says “{words}” among {panel.buttons} and {panel.options}:\n{panel.text}")


def _typed(match: Match, seat: str, text: str) -> Match:
    for line in text.split("; "):
        match = match.apply(seat, match.grammar().parse(line)[0]).match
    return match


async def taps_for(turn: Turn) -> int:
    """After each step, the position must be the one that its orders give when they are typed."""
    expected = load_position(json.dumps(turn.position), SEED).match
    seat = expected.waiting[0]
    async with _room() as room:
        player, *_ = players = room.server.members[: len(expected.state.seats)]
        thread = await room.start_at(turn.position, *players)
        panel, taps = await _tap(player, player.latest(thread, button="Play"), "Play")
        for step in turn.steps:
            for words in step.taps.split(" | "):
                panel, cost = await _tap(player, panel, words)
                taps += cost
            expected = _typed(expected, seat, step.orders)
            if (await room.loaded()).match.position() != expected.position():
                raise AssertionError(f"The taps didn't come to “{step.orders}”:\n{panel.text}")
    if seat in expected.waiting:
        raise AssertionError("The turn isn't over.")
    return taps


async def messages_a_turn() -> float:
    """Four people give the computer's orders one at a time, at the pace of someone tapping."""
    async with _room() as room:
        thread = await room.start(*room.server.members, options="setup=quick")
        room.referee.linger = Referee(room.referee.database).linger
        before = _public_messages(room)
        while (match := (await room.loaded()).match).prompt:
            player, order = await room.awaited()
            reply = await player.slash(thread, "orders", text=order)
            if "Yes, go ahead" in reply.buttons:
                await player.press(reply, "Yes, go ahead")
            await room.wait(SECONDS_AN_ORDER)
        await room.wait(room.referee.linger)
        turns: int = match.state.turns
        return round((_public_messages(room) - before) / turns, 2)


def _public_messages(room: Any) -> int:
    return sum(not message.ephemeral for message in room.ann.sees(room.thread))


def run() -> dict[str, Any]:
    taps = {game: asyncio.run(taps_for(turn)) for game, turn in TURNS.items()}
    return taps | {"messages_a_turn": asyncio.run(messages_a_turn())}
