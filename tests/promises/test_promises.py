"""What earlier versions stored still opens, and what they offered still works.

Each folder here was written by `scripts/keep_promises.py`, and is never changed.
"""

import doctest
import json
import shutil
from pathlib import Path

import pytest

from bot.model.notices import Ping
from bot.model.records import Stage
from bot.referee import commands
from bot.referee.history import game_record
from engine import RULESETS, Match
from engine.core.options import read_options
from engine.core.simulation import computer
from engine.core.view import Kind
from scripts.keep_promises import PLAYERS, is_mid_attack, slash_commands
from tests.referee.club import Club

KEPT = sorted(path.parent for path in Path(__file__).parent.glob("*/brink.db"))
each_version = pytest.mark.parametrize("folder", KEPT, ids=lambda folder: folder.name)


def offered(folder):
    return json.loads((folder / "offered.json").read_text(encoding="utf-8"))


def test_every_game_has_been_kept():
    assert {game for folder in KEPT for game in offered(folder)["orders"]} == set(RULESETS)


@each_version
async def test_games_saved_in_mid_reaction_play_on(folder, tmp_path):
    club = await Club(f"sqlite:///{shutil.copy(folder / 'brink.db', tmp_path)}").open()
    try:
        games = await club.referee.load_many(list(await club.referee.tables_in("club", [Stage.PLAYING])))
        assert [game.table.game for game in games] == list(offered(folder)["orders"])
        await club.scheduler.drain()
        reacting = [game for game in games if game.match.prompt.kind is Kind.REACTION]
        assert len(club.post.notices(Ping)) >= len(reacting), "notices that were waiting go out"
        for game in games:
            assert is_mid_attack(game.rules, game.match.prompt)
            [record] = (await club.perform(game.id, "A spectator", "export")).files.values()
            assert game_record.load(record.decode()).moves
            for _ in range(15):
                seat = game.match.waiting[0]
                reply = await club.order(
                    game.id, game.names[seat], computer(game.match, seat), confirmed=True
                )
                assert not reply.refused
                game = await club.referee.load(game.id)
    finally:
        await club.close()


@each_version
def test_an_exported_record_still_verifies_and_replays(folder):
    record = game_record.load((folder / "record.json").read_text(encoding="utf-8"))
    assert record.draws and not list(game_record.faults(record))
    assert game_record.views_of(record)[-1].ending


@each_version
def test_commands_keep_their_options_and_gain_no_required_one(folder):
    now = slash_commands()
    for name, options in offered(folder)["slash"].items():
        assert {option.rstrip("*") for option in options} <= {option.rstrip("*") for option in now[name]}, (
            name
        )
        assert {option for option in now[name] if option.endswith("*")} <= set(options), name
    assert set(offered(folder)["text"]) <= set(commands.COMMANDS)


@each_version
def test_order_text_and_options_keep_their_meaning(folder):
    for game, lines in offered(folder)["orders"].items():
        grammar = Match.start(RULESETS[game], PLAYERS, "promise").match.grammar()
        assert {line: grammar.parse(line)[0].verb() for line in lines} == lines
        for name, values in offered(folder)["options"][game].items():
            assert len({read_options(RULESETS[game].options, {name: value}) for value in values}) == len(
                values
            )


def test_the_documented_library_example_runs():
    failed, tried = doctest.testfile(
        str(Path(__file__).parents[2] / "docs" / "promises.md"), module_relative=False
    )
    assert tried and not failed
