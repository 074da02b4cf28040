"""Superpowers, playtested by computer players: whether idling wins, winter, and what trade pays."""

import json
from collections.abc import Mapping
from statistics import mean, median
from typing import Any, NamedTuple

from engine import RULESETS, Match
from engine.core.events import Event, Seat
from engine.core.orders import Order
from engine.core.simulation import Player, computer, play_out
from engine.superpowers import events
from engine.superpowers.board import ARMIES, NUKES, RESOURCES, TERRITORIES
from engine.superpowers.combat.fallout import WINTER
from engine.superpowers.computer.player import choose
from engine.superpowers.economy.payday import operable
from engine.superpowers.orders import Done, Idle

RULES = RULESETS["superpowers"]
PLAYERS = 4
IDLE_PLAYERS = 3
IDLE_GAMES = 24

WINTER_TABLES = {
    "plain": {"table": "plain"},
    "nuke_head_1": {"table": "plain", "nuke_head_1": "on"},
    "nuke_head_2": {"table": "plain", "nuke_head_2": "on"},
    "nuke_head_3": {"table": "plain", "nuke_head_3": "on"},
    "nuke_head": {"table": "nuke_head"},
    "all": {"table": "all"},
}
ECONOMY_TABLES = {
    "plain": {"table": "plain"},
    "tax 250": {"table": "political"},
    "tax 500": {"table": "political", "tax": "500"},
    "tax 250, 30 cycles": {"table": "political", "end_cycle": "30"},
    "tax 500, 30 cycles": {"table": "political", "tax": "500", "end_cycle": "30"},
}
IDLE_TABLES = {"default": {}, "plain": {"table": "plain"}, "balanced": {"table": "balanced"}}


class Record(NamedTuple):
    match: Match
    events: list[Event]
    odd_one: Seat
    """The seat of the nuke head or the idle power, if the game has one."""

    def told(self, kind: Any) -> list[Any]:
        return [event for event in self.events if isinstance(event, kind)]


def nuke_head(match: Match, seat: Seat) -> Order:
    return choose(RULES, match.view(seat), nuke_head=True)


def idler(match: Match, seat: Seat) -> Order:
    """Leaves every company unpaid, and passes whatever it is asked."""
    visible = match.view(seat).visible
    if 1 not in visible.window:
        return match.default(seat)
    idling = (Idle(company) for company in operable(visible, seat))
    return next((order for order in idling if order not in visible.plan), Done())


def play(options: Mapping[str, str], seed: int, odd: Player = computer, players: int = PLAYERS) -> Record:
    """Every table gets the same seeds, and the odd player's seat goes round with the seed."""
    match, told, *_ = Match.start(RULES, players, f"playtest {seed}", options)
    odd_one = match.state.seats[seed % players]

    def player(now: Match, seat: Seat) -> Order:
        return odd(now, seat) if seat == odd_one else computer(now, seat)

    for played in play_out(match, player):
        match = played.outcome.match
        told += played.outcome.events
    if match.ending is None:
        raise RuntimeError(f"seed {seed} with {options} didn't finish")
    return Record(match, told, odd_one)


def winter(records: list[Record]) -> dict[str, float]:
    armed = ([e for e in record.told(events.Searched) if e.kept and e.sought == NUKES] for record in records)
    return {
        "games": len(records),
        "winters": sum(bool(r.match.ending and r.match.ending.reason == WINTER) for r in records),
        "clouds_a_game": round(mean(len(record.match.state.world.clouds) for record in records), 1),
        "nuclear_powers_a_game": round(mean(map(len, armed)), 1),
    }


def economy(records: list[Record]) -> dict[str, float]:
    def told(kind: Any) -> list[Any]:
        return [event for record in records for event in record.told(kind)]

    paydays = told(events.Paid)
    taxes = sum(sum(event.taxes.values()) for event in told(events.Taxed))
    trade = sum(-event.count * event.price for event in told(events.Traded) if event.good in RESOURCES)
    costs = sum(event.salaries for event in paydays) + sum(
        event.amount for event in told(events.InterestPaid)
    )
    worlds = [record.match.state.world for record in records]
    neutral_armies = (e.count for e in told(events.Built) if e.owner in TERRITORIES and e.what == ARMIES)
    causes = [event.cause for event in told(events.Fought)]
    return {
        "games": len(records),
        "output_a_cycle": round(mean(sum(event.output.values()) for event in paydays), 1),
        "trade_a_cycle": round(trade / len(paydays)),
        "balance_a_cycle": round((taxes + trade - costs) / len(paydays)),
        "median_final_cash": round(
            median(p.cash - p.debt for w in worlds for p in w.powers.values() if p.homes)
        ),
        "short_paydays_percent": round(100 * mean(bool(event.unpaid) for event in paydays), 1),
        "neutral_armies_a_game": round(sum(neutral_armies) / len(records), 1),
        **{
            f"{cause}s_a_game": round(causes.count(cause) / len(records), 1)
            for cause in ("battle", "war", "coup")
        },
    }


def idle_power(options: Mapping[str, str], seeds: range) -> dict[str, float]:
    """One power idles against two computers."""
    records = [play(options, seed, idler, IDLE_PLAYERS) for seed in seeds]
    worlds = [record.match.state.world for record in records]
    return {
        "games": len(records),
        "idle_wins": sum(bool(r.match.ending and r.odd_one in r.match.ending.winners) for r in records),
        "games_with_nukes": sum(
            any(event.kept and event.sought == NUKES for event in record.told(events.Searched))
            for record in records
        ),
        "games_with_launches": sum(bool(record.told(events.Launched)) for record in records),
        "median_final_price": median(world.price(good) for world in worlds for good in RESOURCES),
        "median_best_worth": round(median(max(map(world.worth, world.powers)) for world in worlds)),
    }


def run(games: int = 100) -> dict[str, Any]:
    few = min(games, IDLE_GAMES)
    return {
        "idle_power": {name: idle_power(options, range(few)) for name, options in IDLE_TABLES.items()},
        "idle_power_on_other_seeds": idle_power(IDLE_TABLES["balanced"], range(5000, 5000 + 4 * few)),
        "winter": {
            name: winter([play(options, seed, nuke_head) for seed in range(games)])
            for name, options in WINTER_TABLES.items()
        },
        "winter_without_a_nuke_head": winter([play({"table": "plain"}, seed) for seed in range(games)]),
        "economy": {
            name: economy([play(options, seed) for seed in range(games // 2)])
            for name, options in ECONOMY_TABLES.items()
        },
    }


if __name__ == "__main__":
    print(json.dumps(run(), indent=2))
