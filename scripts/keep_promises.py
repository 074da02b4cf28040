"""Save what this version stores and offers, for every later version to be tested against.

    python -m scripts.keep_promises tests/promises/NAME [GAME...]

Run it once for a release that changes a stored format or adds a game or command. Never rewrite an old folder.
"""

import asyncio
import json
import sqlite3
import sys
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

from discord import app_commands

from bot.discord.commands import all_commands
from bot.model.records import Address, Setup
from bot.referee import commands
from bot.referee.game.loaded import Caller
from bot.referee.lobby import seating, tables
from bot.referee.people import profiles
from bot.referee.play import orders
from bot.referee.referee import Referee
from bot.store.database import Database
from engine import RULESETS, Match, Prompt, Ruleset
from engine.core.menus import random_order
from engine.core.options import describe
from engine.core.phrasing import spell
from engine.core.simulation import computer, play_out
from engine.core.standing import AlwaysAsk
from engine.core.view import Kind

NOW = 1_800_014_400.0
PLAYERS = 3


def slash_commands() -> dict[str, list[str]]:
    """Each command's options, with a star on those that are required."""
    found = [
        leaf
        for top in all_commands()
        for leaf in (top.commands if isinstance(top, app_commands.Group) else [top])
    ]
    return {
        command.qualified_name: [option.display_name + "*" * option.required for option in command.parameters]
        for command in found
        if isinstance(command, app_commands.Command)
    }


def order_texts(rules: Ruleset[Any]) -> dict[str, str]:
    """Lines that people might have learnt, each with the verb that it means."""
    lines = {kind.example: kind.verb() for kind in rules.orders}
    chance = Random(1)
    for played in play_out(Match.start(rules, PLAYERS, "promise").match, most=400):
        if played.line.number % 8 == 0:
            order = random_order(played.before, played.line.seat, chance)
            lines[spell(order)] = order.verb()
    return lines


def is_mid_attack(rules: Ruleset[Any], prompt: Prompt) -> bool:
    """At a reaction, or in a game that has none, while a conquest is moved into."""
    has_reactions = any(question.kind is Kind.REACTION for question in rules.questions)
    return prompt.kind is Kind.REACTION if has_reactions else prompt.topic == "occupy"


def soonest_wait(rules: Ruleset[Any]) -> tuple[str, int]:
    """A seed whose game soon waits in mid-attack, and after how many orders."""
    for seed in map(str, range(5)):
        match = Match.start(rules, PLAYERS, seed).match
        for seat in match.state.seats:
            match = match.apply(seat, AlwaysAsk()).match
        for played in play_out(match, most=1000):
            if (prompt := played.outcome.match.prompt) and is_mid_attack(rules, prompt):
                return seed, played.line.number
    raise SystemExit(f"No game of {rules.title} came to a reaction.")


async def play(referee: Referee, rules: Ruleset[Any], seed: str, most: int, options: str = "") -> int:
    names = [f"Player {number}" for number in range(1, PLAYERS + 1)]
    callers = [Caller(await profiles.meet(referee, Address("club", name), name)) for name in names]
    referee.seeds = lambda: seed
    home = Address("club", f"{rules.id} {options}")
    table = tables.new_table(callers[0].person, "club", Setup(), rules, options=options, home=home)
    async with referee.create(table) as game:
        for caller in callers:
            seating.join(game, caller.person)
        seating.start(game, callers[0])
        for caller in callers:
            orders.give(game, caller, AlwaysAsk())
        for _ in range(most):
            if game.match.ending:
                break
            chair = game.chair(game.match.waiting[0])
            orders.give(
                game,
                callers[table.chairs.index(chair)],
                computer(game.match, chair.seat),
                confirmed=True,
            )
    return game.id


async def save(folder: Path, games: Mapping[str, Ruleset[Any]]) -> None:
    referee = Referee(Database(f"sqlite:///{folder / 'brink.db'}"), lambda: NOW)
    await referee.open()
    for rules in games.values():
        await play(referee, rules, *soonest_wait(rules))
    finished = await referee.load(await play(referee, next(iter(games.values())), "record", 1000, "rounds=3"))
    assert finished is not None
    request = commands.Request(referee, Caller(finished.people[finished.table.host]), finished.id)
    [record] = (await commands.perform(request, "export")).files.values()
    (folder / "record.json").write_bytes(record)
    await referee.close()


def main(folder: Path, games: Mapping[str, Ruleset[Any]]) -> None:
    folder.mkdir(parents=True)
    asyncio.run(save(folder, games))
    with closing(sqlite3.connect(folder / "brink.db")) as database:
        database.executescript("PRAGMA journal_mode=DELETE; VACUUM")
    for leftover in folder.glob("brink.db?*"):
        leftover.unlink()
    is_release = games.keys() == RULESETS.keys()
    offered = {
        "slash": slash_commands() if is_release else {},
        "text": sorted(commands.COMMANDS) if is_release else [],
        "options": {
            game: {o.name: o.values for o in describe(rules.options)} for game, rules in games.items()
        },
        "orders": {game: order_texts(rules) for game, rules in games.items()},
    }
    (folder / "offered.json").write_text(json.dumps(offered, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), {game: RULESETS[game] for game in sys.argv[2:] or RULESETS})
