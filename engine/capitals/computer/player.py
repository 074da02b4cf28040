"""The computer guards its capital, builds one spearhead, and marches on the cheapest enemy capital."""

from functools import cached_property

from engine.capitals.board import TERRAIN
from engine.capitals.combat.odds import chance_to_take
from engine.capitals.computer.campaign import Campaign, March
from engine.capitals.computer.cardplay import CardPlayer
from engine.capitals.economy.deploying import removable
from engine.capitals.economy.hiring import COMMANDER_PRICE, MOST_CARDS, STATION_PRICE, station_sites
from engine.capitals.movement.borders import near_home, targets
from engine.capitals.movement.fortifying import routes
from engine.capitals.orders import (
    Attack,
    Bid,
    Boost,
    Build,
    Buy,
    Fortify,
    Hire,
    Occupy,
    PickCapital,
    PickPosition,
    Play,
    Post,
    Rank,
    Remove,
    TakeCard,
)
from engine.capitals.setup.claiming import appeal, free_land
from engine.capitals.setup.placing import missing_commanders
from engine.capitals.state.capital_sites import first_capital_sites
from engine.capitals.state.cards import CARDS
from engine.capitals.state.forces import largest_stack
from engine.capitals.state.positions import FIRST, open_positions
from engine.capitals.state.public import (
    DIPLOMAT,
    FIELD,
    GARRISON,
    HOMEFRONT,
    LAND,
    NAVAL,
    NUCLEAR,
    SPACE,
    Stage,
)
from engine.capitals.view import VisibleWorld
from engine.classic.orders import Claim, End, Place
from engine.core.orders import Order, Pass, Share
from engine.core.pact import Hostility
from engine.core.view import View

_FAVOURITE_DECKS = (LAND, HOMEFRONT, DIPLOMAT, NUCLEAR, NAVAL, SPACE)
_RESERVE = 2
"""Energy kept for playing cards."""
_STRONGHOLD = 12


class General:
    """One decision, from one view."""

    def __init__(self, view: View[VisibleWorld]) -> None:
        assert view.seat is not None and view.prompt is not None
        self.view = view
        self.seat = view.seat
        self.topic = view.prompt.topic
        self.year = view.round
        self.visible = view.visible
        self.lands = view.visible.lands
        self.energy = view.visible.players[view.seat].energy
        self.campaign = Campaign(view.visible, view.seat, view.round)
        self.cards = CardPlayer(view.visible, self.campaign)
        if any(pact.stage == "agreed" and view.seat in pact.seats for pact in view.pacts):
            self.cards.hold_hostile_cards()

    @cached_property
    def marches(self) -> list[March]:
        return self.campaign.marches()

    @property
    def march(self) -> March | None:
        return self.marches[0] if self.marches else None

    @property
    def spearhead(self) -> str:
        return self.march.source if self.march else largest_stack(self.visible, self.campaign.held)

    def order(self) -> Order:
        visible = self.visible
        match self.topic:
            case "claim":
                return Claim(max(free_land(visible), key=self.appeal))
            case "ranking":
                return Rank(onward=True)
            case "garrisoning":
                return self.garrison()
            case "founding" | "settling" if not (visible.pick or visible.options.plain):
                return PickCapital(largest_stack(visible, first_capital_sites(visible, self.seat)))
            case "outfit" | "settling":
                return self.outfit()
            case "auction":
                is_keen = self.march is not None and self.march.margin > 0
                return Bid(min(self.energy, 1 + self.energy // 5) if is_keen else 0, (FIRST,))
            case "positioning":
                return PickPosition(open_positions(visible, self.seat)[0])
            case "new_mods" | "deploy":
                return self.place()
            case "command":
                return self.command()
            case "occupy":
                return self.occupy()
            case "bonus_card":
                return TakeCard(self.decks()[0])
            case "removal":
                return Remove(territory=largest_stack(visible, removable(visible, self.seat)))
            case "clash":
                return Boost()
            case "decoys":
                movers = [
                    name for name in self.campaign.stragglers(self.spearhead) if name in visible.unmoved
                ]
                return Post(movers[0], self.spearhead) if movers else Pass()
            case "window":
                return self.cards.in_defence() or Pass()
        return self.cards.on_own_turn(None) or Pass()

    def appeal(self, territory: str) -> float:
        return appeal(self.visible, self.seat, territory)

    def garrison(self) -> Order:
        """A stronghold for the capital, and the rest on a second stack."""
        planned = self.visible.planned_mods
        site = max([t for t in self.campaign.held if t not in planned] or list(planned), key=self.appeal)
        return Place(territory=site, armies="all" if planned else min(_STRONGHOLD, self.visible.left))

    def outfit(self) -> Order:
        visible = self.visible
        homes = [visible.pick] if visible.pick else self.campaign.homes
        if missing := [n for n in missing_commanders(visible, self.seat) if n not in visible.planned_pieces]:
            at_home = homes and missing[0] == DIPLOMAT
            return Hire(commander=missing[0], territory=homes[0] if at_home else self.spearhead)
        return Build(largest_stack(visible, (t for t in station_sites(visible, self.seat) if t not in homes)))

    def place(self) -> Order:
        left = self.visible.left
        campaign = self.campaign
        if not self.year:
            stronghold = max(
                campaign.held, key=lambda territory: (self.lands[territory].units, self.appeal(territory))
            )
            others = [
                t for t in campaign.held if t != stronghold and self.lands[stronghold].units > _STRONGHOLD
            ]
            return Place(territory=largest_stack(self.visible, others or [stronghold]), armies=left)
        if left >= self.visible.income(self.seat) and (exposed := campaign.exposed()):
            return Place(territory=exposed[0], armies=left // 3)
        lent = None if self.march else campaign.teammates_spearhead()
        return Place(territory=lent or self.spearhead, armies=left)

    def command(self) -> Order:
        stage = self.visible.turn.stage
        if stage is Stage.HIRE and (order := self.hire() or self.buy()):
            return order
        if stage <= Stage.INVADE and (order := self.cards.on_own_turn(self.march) or self.invade()):
            return order
        if (move := self.fortify()) and self.visible.turn.fortifies:
            return move
        redeploying = move is not None and CARDS["Redeployment"] in self.cards.playable
        return Play(card="Redeployment") if redeploying else End()

    def hire(self) -> Order | None:
        campaign = self.campaign
        visible = self.visible
        road = (self.march.source, *self.march.road) if self.march else ()
        needed = [
            name
            for terrain, name in (("water", NAVAL), ("lunar", SPACE))
            if terrain in {TERRAIN[t] for t in road}
        ]
        wanted = [*needed, *[HOMEFRONT] * bool(campaign.homes), LAND, NAVAL, NUCLEAR, DIPLOMAT, SPACE]
        for name in wanted:
            urgent = name in needed or name == HOMEFRONT
            if name not in campaign.posts and self.energy >= COMMANDER_PRICE + (0 if urgent else 3):
                if name == HOMEFRONT:
                    return Hire(
                        commander=name, mode=self.mode(), territory=largest_stack(visible, campaign.homes)
                    )
                return Hire(commander=name, territory=self.spearhead)
        sites = station_sites(visible, self.seat)
        spare = self.energy - STATION_PRICE - (MOST_CARDS + _RESERVE if visible.stations(self.seat) else 0)
        return Build(largest_stack(visible, sites)) if sites and spare >= 0 else None

    def mode(self) -> str:
        """The field, when home is safe and the march sets out from it for a capital within his range."""
        campaign = self.campaign
        march = self.march
        sortie = (
            march and march.source in campaign.homes and near_home(self.visible, self.seat, march.road[-1])
        )
        return FIELD if sortie and not campaign.exposed() else GARRISON

    def decks(self) -> list[str]:
        return [
            deck for deck in _FAVOURITE_DECKS if deck in self.campaign.posts and self.visible.deck_sizes[deck]
        ]

    def buy(self) -> Order | None:
        held = self.visible.hand_sizes[self.seat]
        decks = sorted(self.decks(), key=lambda deck: held.get(deck, 0))[
            : max(0, min(MOST_CARDS, self.energy - _RESERVE))
        ]
        return Buy(tuple(Share(1, deck) for deck in decks)) if decks else None

    def targets(self, source: str) -> list[str]:
        reached = targets(self.visible, self.seat, source)
        return [t for t in reached if not self.view.has_sworn_off(Hostility(self.lands[t].owner, t, source))]

    def invade(self) -> Order | None:
        visible = self.visible
        campaign = self.campaign
        for margin, source, road in self.marches[:3]:
            keep = campaign.guard(source)
            if margin >= 0 and road[0] in self.targets(source):
                return Attack(source=source, target=road[0], keep=keep if keep > 1 else None)
        raids = []
        for source in campaign.held:
            for target in self.targets(source):
                keep = campaign.guard(source)
                chance = chance_to_take(visible, source, target, keep)
                saving_up = (
                    source == self.spearhead and self.lands[target].units > 2 and not visible.options.plain
                )
                if chance > 0.7 and not saving_up:
                    raids.append(
                        (campaign.worth(target) * chance / campaign.toll(target), source, target, keep)
                    )
        if not raids:
            return None
        _, source, target, keep = max(raids)
        return Attack(source=source, target=target, keep=keep if keep > 1 else None)

    def occupy(self) -> Order:
        """The stack follows the better road. It knows only the fewest and the most that may move."""
        assert self.visible.moving_in
        source, target = self.visible.moving_in
        if self.lands[source].capital:
            return Occupy(armies="half")
        tolls = {march.source: sum(map(self.campaign.toll, march.road)) for march in self.marches}
        onward = self.lands[target].capital or tolls.get(target, 999) <= tolls.get(source, 999)
        return Occupy(armies="all" if onward else "min")

    def fortify(self) -> Order | None:
        campaign = self.campaign
        visible = self.visible
        exposed = campaign.exposed()
        lent = campaign.teammates_spearhead()
        spare = {
            territory: self.lands[territory].units - campaign.guard(territory) for territory in campaign.held
        }
        for source in sorted(spare, key=lambda territory: -spare[territory])[:4]:
            reach = routes(visible, self.seat, source) if source not in exposed and spare[source] > 0 else {}
            fronts = [*exposed, *(march.source for march in self.marches), *filter(None, [lent])]
            target = next((front for front in fronts if front in reach or front == source), source)
            if target != source:
                units = min(spare[source], reach[target].span[-1])
                return Fortify(
                    source=source, target=target, armies=units if self.lands[source].capital else None
                )
        return None
