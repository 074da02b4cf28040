"""The lines of a Capitals war report."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.referee.text.wording.classic import spread
from bot.referee.text.wording.core import Who
from engine.capitals import events
from engine.capitals.board import TERRAIN
from engine.capitals.state.cards import CARDS, commander_title
from engine.capitals.state.forces import described
from engine.capitals.state.public import COMMANDERS
from engine.core.events import Event, TurnBegan
from engine.core.words import counted, listed


def _total(forces: Iterable[events.Force]) -> str:
    mods, commanders = zip(*((force.mods, force.commanders) for force in forces), strict=True)
    total = events.Force(sum(mods), sum(commanders, ()))
    return described(total) if total.commanders else str(total.mods)


def battle(run: Sequence[Event], who: Who) -> str:
    """A declaration, its rolls and its conquest, or as much of that as happened without a pause."""
    rolls = [event for event in run if isinstance(event, events.Rolled)]
    toll = (
        f" (lost {_total(r.lost for r in rolls)}; destroyed {_total(r.killed for r in rolls)})"
        if rolls
        else ""
    )
    match last := run[-1]:
        case events.Conquered():
            verb = f"takes {who(last.loser)}'s" if last.loser else "enters empty"
            target = last.target.removeprefix("The ")
            capital = f" {who(last.capital)}'s capital changes hands!" if last.capital else ""
            if last.capital == last.seat:
                capital = f" {who(last.seat)} has their capital back!"
            station = {None: "", True: " The station is captured.", False: " The station is removed."}[
                last.station
            ]
            return f"{who(last.seat)} {verb} {target} from {last.source}{toll}.{capital}{station}"
        case events.Declared() | events.Rolled():
            verb = "fights for" if rolls else "invades"
            halt = " The card halts the assault; attack again to go on." if rolls and rolls[-1].halted else ""
            return (
                f"{who(last.seat)} {verb} {who(last.defender)}'s {last.target.removeprefix('The ')} from "
                f"{last.source}{toll}.{halt}"
            )
    raise ValueError(f"{last.name} is no part of a battle")


def preferring(positions: Sequence[str]) -> str:
    return f", to play {', or else '.join(positions)}" if positions else ""


def _for(paid: events.Payment | None) -> str:
    return f" for {paid.price} energy ({paid.left} left)" if paid else ""


def _bid(event: events.BidSealed) -> str:
    bid = f"{event.energy}{preferring(event.positions)}."
    leaves = f" Paying it leaves you {event.left} energy." if event.energy and event.left is not None else ""
    if isinstance(event, events.BidFiled):
        return f"Your bid is filed, in secret: {bid}{leaves} You can change it until the bids are opened."
    return f"Your sealed bid is {bid}{leaves} You can change it until everyone has bid."


def _ranking(event: events.LandRanked) -> str:
    if not event.wishes:
        return "Your land will be picked for you." if event.onward else "You will be asked at each pick."
    rest = "land is picked for you" if event.onward else "you are asked"
    closed = f"Nobody can claim devastated {listed(event.devastated, 'or')}. " if event.devastated else ""
    return f"{closed}When none of your list is free, {rest}. Your ranking: {', '.join(event.wishes)}."


def _capital_lost(event: events.CapitalLost, who: Who) -> str:
    race = f"{who(event.captor)} holds {event.taken} of the {counted(event.needed, 'enemy capital')} needed."
    if event.homes:
        return f"{race} {who(event.seat)} is still at home in {listed(event.homes)}, and loses nothing more."
    return (
        f"{race} Until it is retaken, {who(event.seat)} can't win on capitals, can't have the Homefront "
        "Commander or play his cards, and starts each turn without the bonus for three conquests. "
        "Income is not cut."
    )


def _played(event: events.CardPlayed, who: Who) -> str:
    names = [name if name in TERRAIN or name in COMMANDERS else who(name) for name in event.targets]
    assassin = len(names) == 2 and event.targets[1] in COMMANDERS
    aim = f"{names[0]}'s {commander_title(names[1])}" if assassin else listed(names)
    at_target = f" on {aim}" if aim else ""
    where = f" from {event.source} to {aim}" if event.source else at_target
    cost = f" for {event.cost} energy" if event.cost else ""
    if event.cost and event.left is not None:
        cost = _for(events.Payment(event.cost, event.left))
    card = CARDS[event.card]
    return f"{who(event.seat)} plays {card.title}{where}{cost}." + ("" if aim else f" “{card.text}”")


def happening(event: Event, who: Who) -> str | None:
    """None for an event that is worded as in every game."""
    match event:
        case events.Declared() | events.Rolled() | events.Conquered():
            return battle([event], who)
        case TurnBegan():
            return f"Year {event.round}: {who(event.seat)}'s turn."
        case events.BoardLaid():
            dealt = " The land is dealt." if event.dealt else ""
            return (
                f"Devastated: {listed(event.devastated)}. Setup order: "
                f"{', '.join(map(who, event.seats))}.{dealt}"
            )
        case events.Claimed():
            return f"{who(event.seat)} claims {event.territory}."
        case events.LandRanked():
            return _ranking(event)
        case events.LandShared():
            return f"{who(event.seat)} claims {listed(event.territories, most=len(TERRAIN))}."
        case events.ModsPlanned():
            left = (
                f"{counted(event.left, 'MOD')} left to place." if event.left else "All your MODs are placed."
            )
            return f"{left} Your secret placing: {spread(event.mods)}."
        case events.PiecePlanned(territory=None):
            return "A capital can't have a station, so place your station again."
        case events.PiecePlanned():
            piece = commander_title(event.piece) if event.piece in COMMANDERS else event.piece
            return f"Your {piece} will start in {event.territory}."
        case events.CapitalLost():
            return _capital_lost(event, who)
        case events.Placed():
            return f"{who(event.seat)} places {event.mods} on {event.territory}."
        case events.CapitalPicked():
            return f"Your secret pick is {event.territory}. You can change it until everyone has picked."
        case events.CapitalFounded():
            return f"{who(event.seat)} founds a capital in {event.territory}."
        case events.CapitalMoved():
            escort = ", and the Homefront Commander goes with it" if event.garrison else ""
            return f"{who(event.seat)}'s capital is now in {event.target}{escort}."
        case events.YearBegan():
            return (
                f"Year {event.year} opens with sealed bids. "
                "Every bid is paid, and the highest picks a place in the turn order first."
            )
        case events.BidSealed():
            return _bid(event)
        case events.BidsOpened():
            return (
                f"Bids, in order of picking: {', '.join(f'{who(s)} {bid}' for s, bid in event.bids.items())}."
            )
        case events.PositionPicked():
            return f"{who(event.seat)} takes position {event.position}."
        case events.OrderSettled():
            return f"Turn order: {', '.join(map(who, event.seats))}."
        case events.Collected():
            bonus = f", with the bonus for {listed(event.regions)}" if event.regions else ""
            stations = f" Stations add 1 MOD in {listed(event.stations)}." if event.stations else ""
            return f"{who(event.seat)} gets {event.income} MODs and {event.income} energy{bonus}.{stations}"
        case events.Hired():
            mode = f" ({event.mode})" if event.mode else ""
            title = commander_title(event.commander)
            return f"{who(event.seat)} hires the {title}{mode} in {event.territory}{_for(event.paid)}."
        case events.Built():
            return f"{who(event.seat)} builds a station in {event.territory}{_for(event.paid)}."
        case events.CardsTaken():
            cards = listed(counted(count, f"{deck} card") for deck, count in Counter(event.decks).items())
            return f"{who(event.seat)} {'buys' if event.bought else 'draws'} {cards}{_for(event.paid)}."
        case events.CardsSeen():
            return f"New in your hand: {listed(event.cards)}."
        case events.CardPlayed():
            return _played(event, who)
        case events.HandShown():
            return f"{who(event.seat)}'s hand: {listed(event.cards, most=len(CARDS) * 5) or 'no cards'}."
        case events.TerritoriesDrawn():
            return f"Drawn{' in secret' if event.to else ''}: {listed(event.territories, most=len(TERRAIN))}."
        case events.ScoutsLanded():
            return f"{who(event.seat)}'s Scout Forces add {counted(event.mods, 'MOD')} to {event.territory}."
        case events.DiceThrown():
            return f"Rolled {listed(map(str, event.dice))}{f': {event.region}' if event.region else ''}."
        case events.Lost():
            return f"{who(event.seat)} loses {described(event.force)} in {event.territory}."
        case events.EnergyGained():
            return f"{who(event.seat)} gains {event.energy} energy from {event.cause}."
        case events.CalledOff():
            return f"The invasion of {event.target} is called off."
        case events.Occupied():
            return f"{who(event.seat)} moves {described(event.force)} into {event.territory}."
        case events.Moved():
            return f"{who(event.seat)} moves {described(event.force)} from {event.source} to {event.target}."
        case events.HomefrontFell():
            return f"{who(event.seat)}'s Homefront Commander falls with the capital."
        case events.Eliminated():
            return f"{who(event.seat)} has no units left, and is out."
        case events.Scored():
            extra = {
                seat: f" ({points} from Colony Influence)"
                for seat, points in event.influence.items()
                if points
            }
            return (
                f"Scores: {', '.join(f'{who(s)} {n}' + extra.get(s, '') for s, n in event.scores.items())}."
            )
    return None
