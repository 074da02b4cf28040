"""Whole games from their very start, in plain sentences: one by mail, and one through `/orders`.

The computer decides each order and a writer puts it into English. After every message the game must stand
exactly where the computer's own orders would have left it.
"""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bot.referee.game.loaded import LoadedGame
from engine.core.events import Seat
from scripts.benchmarks._post import Post, settings_with
from tests.discord.room import war_room
from tests.plain_writing import Writer

ADDRESSES = {"Ada": "ada@example.net", "Bo": "bo@example.net"}
SECONDS_A_MESSAGE = 300
"""An address gets only so many answers in an hour."""
FIRST_GAME = 1

Load = Callable[[], Awaitable[LoadedGame | None]]
Send = Callable[[str, str], Awaitable[str]]
"""From a player's name and their sentences, to the answer."""


async def _play(load: Load, send: Send) -> dict[str, Any]:
    writer = Writer()
    counts = []
    game = await load()
    assert game is not None
    while not game.match.ending:
        seat: Seat = game.match.waiting[0]
        sentences, expected = writer.letter(game.match, seat)
        answer = await send(game.names[seat], " ".join(sentences))
        game = await load()
        if game is None or game.match.save() != expected.save():
            raise RuntimeError(f"{sentences} wasn't played as meant:\n{answer}")
        counts.append(len(sentences))
    rounds = game.match.state.round
    return {"game": game.rules.id, "rounds": rounds, "messages": len(counts), "sentences": sum(counts)}


async def by_mail(folder: Path) -> dict[str, Any]:
    post = Post(folder, settings_with())
    host, guest = ADDRESSES.values()

    async def send(name: str, sentences: str) -> str:
        post.now += SECONDS_A_MESSAGE
        await post.reply(ADDRESSES[name], f"Dear referee,\n\n{sentences}\n\nBest wishes,\n{name}")
        return post.text_to(ADDRESSES[name])

    await post.referee.open()
    try:
        await post.write(host, "new game nuclear setup=draft")
        await post.reply(host, "confirm as Ada")
        await post.reply(host, f"invite {guest} as Bo")
        await post.reply(guest, "Yes, count me in!")
        await post.reply(host, "Let's start.")
        return await _play(lambda: post.referee.load(FIRST_GAME), send)
    finally:
        await post.referee.database.close()


async def through_orders(folder: Path) -> dict[str, Any]:
    async with war_room(folder) as room:
        members = {member.name: member for member in (room.ann, room.bob, room.cy)}

        async def send(name: str, sentences: str) -> str:
            return str((await members[name].slash(thread, "orders", text=sentences)).text)

        thread = await room.start(*members.values(), game="diceless")
        return await _play(room.loaded, send)


def run() -> dict[str, Any]:
    with TemporaryDirectory(prefix="brink-") as mail, TemporaryDirectory(prefix="brink-") as discord:
        return {
            "mail": asyncio.run(by_mail(Path(mail))),
            "discord": asyncio.run(through_orders(Path(discord))),
        }
