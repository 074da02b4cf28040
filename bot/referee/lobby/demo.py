"""A guided game: one person and a prepared position."""

from bot.model.records import Address, Chair, Person, Queue, Setup, Table
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller
from bot.referee.lobby import seating, tables
from engine import RULESETS


def new_table(host: Person, community: str, home: Address | None = None) -> Table:
    demo = next(rules.demo for rules in RULESETS.values() if rules.demo)
    options = "turn_clock=none reaction_clock=none"
    table = tables.new_table(
        host,
        community,
        Setup(),
        None,
        title=f"{host.name}'s demo",
        options=options,
        position=demo.position,
        home=home,
    )
    table.marks = ["demo"]
    table.lesson = 0
    return table


def start(game: EditableGame, caller: Caller) -> None:
    assert game.rules.demo is not None
    seating.join(game, caller.person)
    game.table.chairs += [Chair(person=None) for _ in range(tables.seats_wanted(game.table)[0] - 1)]
    seating.start(game, caller)
    game.record(game.match.hand_over(game.table.chairs[0].seat), "referee", order="ask every time")
    for seat, opening in game.rules.demo.openings.items():
        game.chair(seat).plan = Queue(lines=opening.splitlines(), turns=game.match.state.turns)
