"""B17 to B19, C7 and C8: commanders, stations and cards for energy."""

from collections import Counter
from collections.abc import Sequence

from engine.capitals.board import TERRAIN
from engine.capitals.events import Built, CardsSeen, CardsTaken, Force, Hired, Payment
from engine.capitals.orders import Build, Buy, Hire
from engine.capitals.state.cards import commander_title, deck_list
from engine.capitals.state.forces import arrive, require_held, stack_choices
from engine.capitals.state.public import COMMANDERS, FIELD, GARRISON, HOMEFRONT, PublicWorld, Stage
from engine.capitals.state.world import World
from engine.core.actions import Action, Choice, Choices, PartialOrder, offers
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.orders import Share
from engine.core.refusal import Refusal
from engine.core.words import counted, listed

COMMANDER_PRICE = 3
STATION_PRICE = 5
CARD_PRICE = 1
MOST_STATIONS = 4
MOST_CARDS = 4

_USES = {
    "Diplomat": "Diplomat cards, and a d8 in defence only",
    "Land": "Land cards, and a d8 from or into land",
    "Naval": "opens the seas; Naval cards, and a d8 there",
    "Space": "opens the Moon; Space cards, and a d8 there",
    "Nuclear": "Nuclear cards, and a d8 everywhere",
    "Homefront": "Homefront cards; guards your capital",
}


def too_dear(world: PublicWorld, seat: Seat, what: str, price: int, rule: str) -> Refusal | None:
    energy = world.players[seat].energy
    return Refusal(f"{what} costs {price} energy, and you have {energy}.", rule) if price > energy else None


def price_tag(world: PublicWorld, seat: Seat, price: int) -> str:
    return f"{price} energy, leaves {world.players[seat].energy - price}" if price else "free"


def pay(world: PublicWorld, seat: Seat, price: int) -> Payment | None:
    player = world.players[seat]
    player.energy -= price
    return Payment(price, player.energy) if price else None


def deck_note(world: World, deck: str) -> str:
    return (
        f"{counted(len(world.decks[deck]), 'card')} left. The full deck has {deck_list(world.options, deck)}"
    )


def hiring_over(world: PublicWorld) -> Refusal | None:
    reason = "Hiring and building come before buying cards, playing them and invading."
    return Refusal(reason, "B12") if world.turn.stage > Stage.HIRE else None


def no_station(world: PublicWorld, seat: Seat, territory: str) -> Refusal | None:
    """Why this territory of the seat's can't gain a station, by any means."""
    land = world.lands[territory]
    if land.capital:
        return Refusal(f"{territory} has a capital, so it can't have a station.", "C7")
    if TERRAIN[territory] != "land":
        return Refusal(f"Stations stand on land, and {territory} is a {TERRAIN[territory]} territory.", "B18")
    if land.station:
        return Refusal(f"{territory} already has a station.", "B18")
    if len(world.stations(seat)) >= MOST_STATIONS:
        return Refusal(f"You already have {MOST_STATIONS} stations, the most allowed.", "B18")
    return None


def station_sites(world: PublicWorld, seat: Seat) -> list[str]:
    return [territory for territory in world.held_by(seat) if not no_station(world, seat, territory)]


def raise_station(game: Game[World], seat: Seat, territory: str, paid: Payment | None = None) -> None:
    game.world.lands[territory].station = True
    game.tell(Built(seat, territory, paid))


def open_decks(world: World, seat: Seat) -> list[str]:
    """The decks that the seat may draw from."""
    posts = world.posts(seat)
    return [deck for deck, cards in world.decks.items() if cards and deck in posts]


def require_cards(world: World, seat: Seat, deck: str, count: int, rule: str) -> None:
    if deck not in world.posts(seat):
        others = f" You can draw from {listed(decks, 'or')}." if (decks := open_decks(world, seat)) else ""
        raise Refusal(f"{deck} cards need your {commander_title(deck)} on the board.{others}", rule)
    if count > len(world.decks[deck]):
        raise Refusal(f"The {deck} deck has {counted(len(world.decks[deck]), 'card')} left.", rule)


def take_cards(game: Game[World], seat: Seat, decks: Sequence[str], paid: Payment | None = None) -> None:
    cards = tuple(game.draw_from(game.world.decks[deck]) for deck in decks)
    game.world.hands[seat] += cards
    game.tell(CardsTaken(seat, tuple(decks), paid is not None, paid))
    game.tell(CardsSeen(cards, to=(seat,)))


class Hiring(Action[World, Hire]):
    takes = Hire
    price = COMMANDER_PRICE

    def barred(self, commander: str) -> Refusal | None:
        world = self.world
        title = commander_title(commander)
        if post := world.posts(self.seat).get(commander):
            return Refusal(f"You already have a {title}, in {post}.", "B17")
        if commander == HOMEFRONT and world.options.plain:
            return Refusal("Plain 2210 has no Homefront Commander.", "C8")
        if commander == HOMEFRONT and not world.homes(self.seat):
            return Refusal("You must hold your own capital to hire the Homefront Commander.", "C8")
        return hiring_over(world) or too_dear(world, self.seat, f"A {title}", self.price, "B17")

    def sites(self, commander: str) -> list[str]:
        return self.world.homes(self.seat) if commander == HOMEFRONT else self.world.held_by(self.seat)

    @offers(Hire.commander)
    def offer_commander(self, partial: PartialOrder) -> Choices:
        return [
            Choice(name, f"{price_tag(self.world, self.seat, self.price)}; {_USES[name]}")
            for name in COMMANDERS
            if not self.barred(name)
        ]

    @offers(Hire.mode)
    def offer_mode(self, partial: PartialOrder) -> Choices:
        garrison = Choice(GARRISON, "stays in your capital, where all defence dice are d8")
        field = Choice(FIELD, "moves freely; a d8 in attacks within 2 steps of your capital")
        return [garrison, field] if partial["commander"] == HOMEFRONT else []

    @offers(Hire.territory)
    def offer_territory(self, partial: PartialOrder) -> Choices:
        return stack_choices(self.world, self.sites(partial["commander"]))

    def obey(self, order: Hire) -> None:
        if refusal := self.barred(order.commander):
            raise refusal
        if order.commander == HOMEFRONT and not order.mode:
            raise Refusal(
                "Say his mode: garrison (he stays in your capital) or field (he moves freely).", "C8"
            )
        if order.commander != HOMEFRONT and order.mode:
            raise Refusal("Only the Homefront Commander has a mode.", "C8")
        sites = self.sites(order.commander)
        if not order.territory and len(sites) > 1:
            raise Refusal(f"Say where he starts: {listed(sites, 'or')}.", "B17")
        territory = order.territory or sites[0]
        require_held(self.world, self.seat, territory)
        if territory not in sites:
            raise Refusal(f"The Homefront Commander starts in your capital, {listed(sites, 'or')}.", "C8")
        self.enlist(order, territory)

    def enlist(self, order: Hire, territory: str) -> None:
        player = self.world.players[self.seat]
        paid = pay(self.world, self.seat, self.price)
        player.mode = order.mode or player.mode
        arrive(self.world, self.seat, territory, Force(0, (order.commander,)))
        self.game.tell(Hired(self.seat, order.commander, territory, order.mode, paid))


class Building(Action[World, Build]):
    takes = Build
    price = STATION_PRICE

    def barred(self) -> Refusal | None:
        return hiring_over(self.world) or too_dear(self.world, self.seat, "A station", self.price, "B18")

    @offers(Build.territory)
    def offer_territory(self, partial: PartialOrder) -> Choices:
        sites = [] if self.barred() else stack_choices(self.world, station_sites(self.world, self.seat))
        tag = price_tag(self.world, self.seat, self.price)
        return [site._replace(note=f"{tag}; {site.note}") for site in sites]

    def obey(self, order: Build) -> None:
        require_held(self.world, self.seat, order.territory)
        if refusal := no_station(self.world, self.seat, order.territory) or self.barred():
            raise refusal
        raise_station(self.game, self.seat, order.territory, pay(self.world, self.seat, self.price))


class Buying(Action[World, Buy]):
    takes = Buy

    @offers(Buy.cards)
    def offer_cards(self, partial: PartialOrder) -> Choices:
        world = self.world
        chosen = partial.get("cards", ())
        count = sum(share.count for share in chosen)
        budget = min(MOST_CARDS, world.players[self.seat].energy) - count
        if world.turn.stage > Stage.HIRE or budget <= 0:
            return []
        each = f"{CARD_PRICE} energy each, and you have {world.players[self.seat].energy - count}"
        more = [
            Choice(deck, f"{each}. {deck_note(world, deck)}", most=min(budget, len(world.decks[deck])))
            for deck in open_decks(world, self.seat)
            if deck not in (share.name for share in chosen)
        ]
        return [Choice(chosen, price_tag(world, self.seat, count)), *more] if chosen else more

    def obey(self, order: Buy) -> None:
        world = self.world
        if world.turn.stage > Stage.HIRE:
            raise Refusal("Cards are bought once a turn, before you play any or invade.", "B19")
        wanted = _totals(order.cards)
        if (count := wanted.total()) > MOST_CARDS:
            raise Refusal(f"You can buy {MOST_CARDS} cards a turn, not {count}.", "B19")
        for deck, cards in wanted.items():
            require_cards(world, self.seat, deck, cards, "B19")
        if refusal := too_dear(world, self.seat, "That", count, "B19"):
            raise refusal
        world.turn.stage = Stage.CARDS
        take_cards(self.game, self.seat, list(wanted.elements()), pay(world, self.seat, count))


def _totals(shares: Sequence[Share]) -> Counter[str]:
    return sum((Counter({share.name: share.count}) for share in shares), Counter())
