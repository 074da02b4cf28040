"""The world war's auction, bid and house rules in words."""

from collections.abc import Sequence

from bot.referee.text.wording.core import Who
from engine.core.words import listed
from engine.worldwar import events
from engine.worldwar.board import BLACK_SEA, CHINA, Power
from engine.worldwar.economy.bid import SPENDER
from engine.worldwar.options import HouseRules
from engine.worldwar.state.war import War
from engine.worldwar.units import FACTORY, PROFILES, some


def sides_taken(event: events.SidesTaken, who: Who) -> str:
    lines = [
        f"{who(seat)} bid {bid}, and commands {listed(p for p in event.commands[seat] if p != CHINA)}."
        for seat, bid in event.bids.items()
    ]
    if len(set(event.bids.values())) < len(event.bids):
        lines.append("Equal bids were ranked by lot.")
    return "\n".join([*lines, f"The Allies get a bid of {event.bid} IPC."])


def bid_spent(event: events.BidSpent) -> str:
    parts = [f"{some(1, kind)} in {space} ({power})" for power, kind, space in event.units]
    parts += [f"{amount} IPC for {power}" for power, amount in event.cash.items()]
    if event.to:
        return f"So far, the bid goes on {listed(parts, most=40)}, leaving {event.left} IPC."
    return f"The Allies spend their bid on {listed(parts, most=40)}."


def before_the_war(war: War, powers: Sequence[Power]) -> list[str]:
    """For a seat's own eyes, during the auction or the spending of the bid."""
    if not powers:
        return ["The lowest bidder plays the Allies, and gets that many IPC to spend before the first turn."]
    lines = [f"You command {listed(powers)}."]
    if SPENDER in powers:
        prices = ", ".join(f"{kind} {unit.cost}" for kind, unit in PROFILES.items() if kind != FACTORY)
        lines.append(f"The bid has {war.turn.bid} IPC left. Prices in IPC: {prices}.")
        lines.append("It can add one unit to each space where the Allies have some, or be taken as cash.")
    return lines


def house_rules(rules: HouseRules) -> list[str]:
    """A line for the status, at a table that has any."""
    in_force = {
        "low luck": rules.low_luck,
        "no research": not rules.research,
        "no interceptors": not rules.interceptors,
        f"the Dardanelles closed ({BLACK_SEA})": not rules.dardanelles_open,
    }
    names = [name for name, holds in in_force.items() if holds]
    return [f"Played with {listed(names)}."] if names else []
