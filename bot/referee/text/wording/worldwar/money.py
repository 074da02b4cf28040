"""Prices, bills and income in words, and what a capital is worth."""

from engine.core.words import counted, listed
from engine.worldwar import events
from engine.worldwar.board import CAPITALS, CITIES, TERRITORIES
from engine.worldwar.economy.purchase import repair_cost
from engine.worldwar.economy.research import PAIR_PRICE, TOKEN_PRICE, open_charts
from engine.worldwar.movement.routes import is_overseas
from engine.worldwar.state.factories import outputs
from engine.worldwar.state.war import Capture, Phase, War
from engine.worldwar.units import NUCLEAR_BOMB, PROFILES, price, spelt
from engine.worldwar.view import VisibleWorld


def purchase(event: events.Bought) -> str:
    parts = [f"buys {spelt(event.units)}"] if event.units else []
    parts += [f"repairs {points} in {territory}" for territory, points in event.repairs.items()]
    cost = f" for {event.cost} IPC" if event.to and event.cost else ""
    return f"{'So far, ' if event.to else ''}{event.power} {listed(parts)}{cost}, leaving {event.money} IPC."


def research(event: events.ResearchBought) -> str:
    parts = [counted(event.tokens, "research token")] if event.tokens else []
    parts += [f"{counted(event.pairs, 'pair')} of dice for the Bomb"] if event.pairs else []
    return f"{event.power} buys {listed(parts)} for {event.cost} IPC, leaving {event.money} IPC."


def purse(visible: VisibleWorld) -> list[str]:
    """What the active power has after its orders so far and, while it can spend, the prices."""
    war = visible.war
    power = war.turn.power
    nation = war.nations[power]
    left = " left" if war.turn.placed else ""
    lines = [f"{power} has {nation.money} IPC, and {spelt(nation.reserve)}{left} to place."]
    if not war.has_capital(power):
        return [*lines, f"Until {CAPITALS[power]} is freed, {power} can only move and fight."]
    if war.turn.phase not in (Phase.RESEARCH, Phase.PURCHASE):
        return lines
    rooms = [f"{room} in {name}" for name, room in outputs(war).items()]
    prices = ", ".join(f"{kind} {price(kind, nation.technologies)}" for kind in PROFILES)
    lines += [f"Your factories can place {listed(rooms) or 'nothing'}.", f"Prices in IPC: {prices}."]
    if islands := [name for name in outputs(war) if is_overseas(war, name)]:
        lines.append(f"Troops from {listed(islands)} reach the enemy only by transport.")
    return [*lines, *_repairs(war), *(_research(war) if visible.may_research else [])]


def _repairs(war: War) -> list[str]:
    bills = [
        f"{repair_cost(war, damage)} IPC for the {damage} damage in {name}"
        for name, damage in war.factories.items()
        if damage and war.control[name] == war.turn.power
    ]
    return [f"Repairs, in whole or in part: {listed(bills)}."] if bills else []


def _research(war: War) -> list[str]:
    offers = [f"{TOKEN_PRICE} IPC a token"] if open_charts(war) else []
    if not war.has(war.turn.power, NUCLEAR_BOMB):
        offers.append(f"{PAIR_PRICE} IPC a pair of dice for the Bomb")
    return [f"Research, before you buy: {listed(offers)}."] if offers else []


def income_due(visible: VisibleWorld) -> list[str]:
    power = visible.war.turn.power
    bonus = f", plus {visible.bonus(power)} for objectives" if visible.bonus(power) else ""
    due = f"The turn ends, and {power} collects {visible.income(power)} IPC{bonus}."
    return [due] if visible.war.has_capital(power) else []


def conquest(capture: Capture) -> str:
    territory = capture.territory
    city = f", and with it {CITIES[territory]}" if territory in CITIES else ""
    if capture.holder != capture.captor:
        text = f"{capture.captor} frees {territory} for {capture.holder}{city}."
    else:
        text = f"{capture.captor} takes {territory}{city}."
    if capture.plunder is not None:
        return f"{text} {_fall_of_capital(capture)}"
    if CAPITALS.get(capture.holder) == territory:
        text += f" {capture.holder} can collect income and build again."
    return text + (f" {capture.holder} gets back {listed(capture.returned)}." if capture.returned else "")


def _fall_of_capital(capture: Capture) -> str:
    """B63 and B64."""
    loser = TERRITORIES[capture.territory].owner
    tokens = f", and loses {counted(capture.tokens, 'research token')}" if capture.tokens else ""
    forgone = f" ({capture.forgone} IPC a turn from the land that it holds)" if capture.forgone else ""
    return (
        f"The capital falls! {loser} hands {capture.plunder} IPC to {capture.captor}{tokens}. "
        f"Until it is freed, {loser} collects no income{forgone}, and can't research, buy, repair or place."
    )
