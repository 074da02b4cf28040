"""New tables, checked before anything is created for them."""

from functools import lru_cache
from typing import Any

from bot.model.records import Address, Person, Setup, Stage, Table
from bot.referee.game import board_labels, presets, table_options
from bot.referee.game.loaded import LoadedGame
from bot.referee.text.prose import Declined, clean
from engine import RULESETS, Outcome, PositionError, Ruleset, load_position
from engine.core.board_data import BoardData
from engine.core.options import describe, spell_option
from engine.core.words import listed

LONGEST_TITLE = 80


def new_table(
    host: Person,
    community: str,
    setup: Setup,
    rules: Ruleset[Any] | None,
    *,
    title: str = "",
    options: str = "",
    preset: str | None = None,
    position: str | None = None,
    home: Address | None = None,
    board: BoardData | None = None,
) -> Table:
    """A table that is known to be sound, before anything is created for it.

    A position file names its own game. An empty `preset` is the game's first, unless the options
    or its community choose any of its rules: those count from the engine's defaults.
    `board` is the uploaded one that a position names. `board_choice.settle` finds any other.
    """
    start = from_position(position, "trial", board).match if position is not None else None
    if start and rules and rules.id != start.rules.id:
        raise Declined(f"That position is for {start.rules.title}.")
    rules = start.rules if start else rules
    if rules is None:
        raise Declined("Say which game to play.")
    title = clean(title, LONGEST_TITLE) or clean(f"{host.name}'s {rules.title}", LONGEST_TITLE)
    table = Table(
        game=rules.id, title=title, community=community, home=home, host=host.id, created=0, position=position
    )
    known = {option.name for option in table_options.options_of(rules)}
    asked = table_options.split(options, rules)
    usual = {name: value for name, value in setup.options.items() if name in known}
    if preset:
        asked = table_options.of_preset(rules, presets.named(rules, preset)) | asked
    if preset is not None and not (start or any(map(table_options.is_preset_rule, usual | asked))):
        usual = {**presets.offered(rules)[0].options, **usual}
    given = usual | asked
    if start:
        if own := [name for name in asked if table_options.is_rule(name)]:
            raise Declined(f"Set {listed(own)} in the position file.")
        chosen = start.position().get("options", {})
        given |= {
            option.name: spell_option(chosen.get(option.name, option.default))
            for option in describe(rules.options)
        }
        table.marks.append("position")
    if start and board:
        table.board = board_labels.label_of(board)
        table.seats_in_position = len(start.state.seats) - len(start.state.out)
    table_options.set_options(table, given)
    return table


def rematch(earlier: LoadedGame, host: Person) -> Table:
    """A new table like a finished one, for one of its players or its host."""
    earlier.require_stage(Stage.OVER)
    if earlier.chair_of(host) is None and earlier.table.host != host.id:
        raise Declined("Only this game's players and host can call a rematch.")
    old = earlier.table
    title = clean(f"Rematch: {old.title.removeprefix('Rematch: ')}", LONGEST_TITLE)
    return Table(
        game=old.game,
        title=title,
        community=old.community,
        home=None,
        host=host.id,
        created=0,
        options=old.options,
        pace=old.pace,
        admission=old.admission,
        board=old.board if old.board and old.board.is_uploaded and old.logged else None,
    )


def from_position(text: str, seed: str, board: BoardData | None = None) -> Outcome:
    try:
        outcome = load_position(text, seed, hosted=True, boards=lambda _: board)
    except PositionError as error:
        raise Declined(f"That position file can't be used: {clean(str(error), 500)}") from None
    if outcome.match.ending:
        raise Declined("In that position the game is already over.")
    return outcome


def seats_wanted(table: Table) -> range:
    """How many chairs the table can start with."""
    if table.position is None:
        if in_teams := table_options.players_in_teams(table):
            return range(in_teams, in_teams + 1)
        players = RULESETS[table.game].players
        room = table.board.most_players if table.board else players[-1]
        return range(players[0], min(players[-1], room, table.admission.max_players) + 1)
    seats = table.seats_in_position or _seats_in(table.position)
    return range(seats, seats + 1)


@lru_cache(maxsize=16)
def _seats_in(position: str) -> int:
    """A lobby asks several times at each change."""
    state = from_position(position, "trial").match.state
    return len(state.seats) - len(state.out)


def is_full(table: Table) -> bool:
    """Whether every seat of a lobby is taken by someone who has joined."""
    return sum(not chair.reserved for chair in table.chairs) >= seats_wanted(table)[-1]


def open_seats(table: Table) -> int:
    """In the lobby, or for substitutes."""
    if table.shelved or table.stakes:
        return 0
    if table.stage is Stage.LOBBY:
        return seats_wanted(table)[-1] - len(table.chairs) if table.admission.joining == "open" else 0
    return sum(chair.caretaker and not chair.is_out for chair in table.chairs if table.stage is Stage.PLAYING)
