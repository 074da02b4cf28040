"""Moves, battles, nukes and coups, as lines of the report."""

from collections import Counter
from collections.abc import Sequence

from bot.referee.text.wording.core import Who
from bot.referee.text.wording.superpowers.names import goods, price_tag
from engine.core.events import Event
from engine.core.view import View
from engine.core.words import counted, listed
from engine.superpowers import events
from engine.superpowers.board import TERRITORIES, WEAPONS
from engine.superpowers.movement.routes import AIR, LAND
from engine.superpowers.state.descriptions import force_in_words, why_unarmed
from engine.superpowers.view import VisibleWorld


def tell(event: Event, who: Who) -> str | None:
    match event:
        case events.Moved():
            verb = {LAND: "marches", AIR: "airlifts"}.get(
                event.way, "sails" if event.force.navies else "ships"
            )
            trip = (
                f"{force_in_words(event.force)} from {event.source} to {event.target}{price_tag(event.cost)}"
            )
            return f"{who(event.seat)} {'retreats with' if event.retreat else verb} {trip}."
        case events.Attacked():
            owner = "" if event.defender == event.target else f"{who(event.defender)} in "
            origin = "from within" if event.source == event.target else f"from {event.source}"
            how = f"{origin}{' by air' if event.air else ''} with {force_in_words(event.force)}"
            return f"{who(event.seat)} {'counter' * event.counter}attacks {owner}{event.target} {how}."
        case events.Fought():
            guests = (_guests(each, event, who) for each in event.guests)
            return " ".join([_fight(event, who), *_sets_paid(event, who), *guests])
        case events.Surrendered():
            return f"{who(event.seat)} surrenders {force_in_words(event.force)} in {event.place}."
        case events.Occupied():
            return f"{who(event.owner)} occupies {event.place} with {force_in_words(event.force)}."
        case events.Conquered():
            spoils = f", and seizes {goods(event.spoils)}" if event.spoils else ""
            return f"{who(event.owner)} takes control of {event.neutral}{spoils}."
        case events.Freed():
            garrison = counted(event.armies, "army") if event.armies else "no army"
            return f"{event.neutral} is free again, with {garrison}."
        case events.Founded():
            return f"{event.neutral} becomes a neutral power, with PI {event.ideology}."
        case events.CompaniesTaken():
            return f"{who(event.seat)} takes over {listed(event.companies)}."
        case events.CoupsChecked():
            restless = listed(home for home, roll in event.rolls.items() if roll <= event.highest)
            return (
                f"Last cycle's nukes stir unrest against {who(event.seat)} in {restless or 'no territory'}."
            )
        case events.HomeLost():
            return _home_lost(event, who)
        case events.Eliminated():
            if event.heir:
                return f"{who(event.seat)} is captured. {who(event.heir)} takes everything."
            fate = "is bankrupt" if event.cause == "bankrupt" else "has no home territory left"
            return f"{who(event.seat)} {fate}, and is out of the game."
    return _nuclear(event, who)


def _home_lost(event: events.HomeLost, who: Who) -> str:
    costs = [counted(event.companies, "company")] if event.companies > 0 else []
    costs += [f"{goods(event.output)} a cycle"] if event.output else []
    cost = f", and with it {' and '.join(costs)}" if costs else ""
    if event.output and event.companies <= 0:
        cost += ": it keeps the companies there, but only what the new neutral allows of their output"
    left = f"That leaves {event.homes_left}" if event.homes_left else "It was the last"
    loss = f"{who(event.seat)} loses the home territory of {event.place}{cost}"
    return f"{loss}. {left}, and a power with none is out."


def _sets_paid(event: events.Fought, who: Who) -> list[str]:
    """By superpowers. The neutrals' are in the ledger."""
    return [
        f"{who(owner)} pays a set to {'join in' if owner in event.attackers else 'defend with a second die'}."
        for owner in event.paid
        if owner not in TERRITORIES
    ]


def _guests(guests: events.Guests, event: events.Fought, who: Who) -> str:
    role = "joined the attack on" if guests.seat in event.attackers else "helped to defend"
    armies = counted(guests.armies, "guest army")
    return f"{who(guests.seat)}'s {armies} {role} {event.place}: {guests.lost or 'none'} lost."


def _led_by(side: Sequence[str], who: Who) -> str:
    allies = f", with {listed(map(who, side[1:]))}," if side[1:] else ""
    return listed(map(who, side[:1])) + allies


def _fight(event: events.Fought, who: Who) -> str:
    attackers = listed(map(who, event.attackers))
    defenders = listed(map(who, event.defenders))
    (ours, theirs) = event.sizes
    (lost, killed) = event.losses
    # Whoever leads a side is the subject, so that the verb agrees however many fight beside them.
    leader = _led_by(event.attackers, who)
    if event.cause == "battle":
        left = f"{theirs - killed} left" if killed < theirs else "none left"
        return (
            f"{leader} loses {counted(lost, 'unit')}, and destroys {killed} of {theirs} ({left})."
            if theirs
            else f"{leader} loses {counted(lost, 'unit')} to the militia."
        )
    if event.cause == "coup":
        crushed = "It is put down" if killed < theirs else "Both sides are wiped out"
        held = "The rebels take it" if lost < ours else crushed
        toll = f" ({counted(killed, 'army')} of {theirs} lost)" if theirs else ""
        return f"Coup in {event.place}: {counted(ours, 'rebel')} against {defenders}. {held}{toll}."
    opening = (
        f"{leader} turns on the armies that {_led_by(event.defenders, who)} keeps there"
        if event.cause == "eviction"
        else f"War: {attackers} against {defenders}"
    )
    return f"{opening}, {ours} to {theirs}. Losses: {lost} and {killed}."


def _nuclear(event: Event, who: Who) -> str | None:
    match event:
        case events.Launched():
            nukes = sum(share.count for share in event.targets)
            aims = listed(s.name + (f" ({s.count})" if 1 < s.count < nukes else "") for s in event.targets)
            aims = f"{who(event.victim)}'s L-stars" if event.victim else aims
            refused = f" Crews refuse to fire {nukes - event.fired}." if event.fired < nukes else ""
            verb = "strikes back with" if event.counter else "launches"
            return f"{who(event.firer)} {verb} {counted(nukes, 'nuke')} at {aims}!{refused}"
        case events.Screened():
            saved = listed(f"{count} aimed at {place}" for place, count in Counter(event.stopped).items())
            return f"{who(event.seat)}'s L-stars {f'shoot down {saved}' if saved else 'miss'}."
        case events.Aborted(rolls=[_]):
            return f"Crews {'abort' if event.aborted else 'do not abort'} the nuke still flying."
        case events.Aborted():
            return (
                f"Crews abort {event.aborted or 'none'} of the {counted(len(event.rolls), 'nuke')} "
                "still flying."
            )
        case events.Detonated():
            tolls = [f"{counted(units, 'unit')} of {who(owner)}" for owner, units in event.killed.items()]
            toll = f", destroying {listed([*tolls, *event.companies])}" if tolls or event.companies else ""
            cloud = f" That is cloud number {event.clouds}." if event.place in TERRITORIES else ""
            return f"A nuke hits {event.place}{toll}.{cloud}"
        case events.WinterRolled():
            return f"The roll for winter is {event.roll}; it comes on {event.needed} or more."
        case events.Blasted():
            return f"The blast destroys {event.destroyed} of {who(event.victim)}'s L-stars."
        case events.Clashed():
            return (
                f"L-stars clash: {who(event.seat)} loses {event.losses[0]}, "
                f"and {who(event.rival)} {event.losses[1]}."
            )
    return None


def unarmed(view: View[VisibleWorld]) -> list[str]:
    """Why a defender is asked about nothing but reinforcements."""
    powers = (view.visible.powers[seat] for seat in view.visible.unarmed)
    return [f"{power.name} can't hit back, having {why_unarmed(power.lacking)}." for power in powers]


def _pips(rolls: events.Rolls) -> str:
    return " ".join(map(str, rolls))


def dice(event: Event, who: Who) -> list[str]:
    match event:
        case events.Fought():
            return [f"{event.place}: {_pips(ours)} against {_pips(theirs)}" for ours, theirs in event.rolls]
        case events.CoupsChecked():
            rolls = ", ".join(f"{home} {roll}" for home, roll in event.rolls.items())
            return [f"Coup checks, on {event.highest} or less: {rolls}"]
        case events.Launched() if event.checks:
            return [f"Launch checks: {_pips(event.checks)}"]
        case events.Screened():
            return [f"{who(event.seat)}'s screen: {_pips(event.rolls)}"]
        case events.Aborted():
            return [f"Abort checks: {_pips(event.rolls)}"]
        case events.Blasted():
            return [f"Space blast: {_pips(event.rolls)}"]
        case events.Clashed():
            return [f"Clash: {_pips(event.rolls[0])} against {_pips(event.rolls[1])}"]
        case events.NukeStudied():
            return [f"{event.neutral} studies its nuke: {event.roll}"]
        case events.Searched():
            cards = (f"the card for {card}" if card in WEAPONS else card for card in event.cards)
            return [f"{who(event.seat)} turns {listed(cards, most=100)}"]
    return []
