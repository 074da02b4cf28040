"""B5 and R40: claiming land, one territory at a time or by a ranked list."""

from collections import Counter
from collections.abc import Iterable
from itertools import cycle

from engine.capitals.board import CONTINENTS, NEIGHBOURS, REGION_OF, REGIONS, TERRAIN, territories_of
from engine.capitals.events import Claimed, LandRanked, LandShared
from engine.capitals.orders import Rank
from engine.capitals.questions import Wait
from engine.capitals.state.public import Land, PublicWorld
from engine.capitals.state.world import World
from engine.classic.orders import Claim
from engine.core.actions import Action, Choice, Choices, PartialOrder, offers
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.orders import Order
from engine.core.phrasing import spell
from engine.core.refusal import Refusal
from engine.core.view import Kind
from engine.core.words import titled


def free_land(world: PublicWorld) -> list[str]:
    return [t for t in territories_of("land") if world.lands[t].owner is None and t not in world.devastated]


def appeal(world: PublicWorld, seat: Seat, territory: str) -> float:
    """Greater beside the seat's own land, and in a small continent where it has some."""
    region = REGIONS[REGION_OF[territory]].territories
    ours = sum(world.holds(seat, other) for other in (*region, *NEIGHBOURS[territory]))
    return (1 + ours) / len(region)


def ranked_claim(world: World, seat: Seat) -> str | None:
    """The free territory that the seat's list takes, if it takes one."""
    if (ranking := world.rankings.get(seat)) is None:
        return None
    free = free_land(world)
    wanted = ([t for t in free if wish in (t, REGION_OF[t])] for wish in ranking.wishes or ())
    best = next(filter(None, wanted), free if ranking.onward else [])
    return max(best, key=lambda territory: appeal(world, seat, territory), default=None)


class Claiming(Wait, tag="claim"):
    silence = "you get the first free territory"

    def task(self, game: Game[World]) -> str:
        return "Claim a land territory"

    def default(self, game: Game[World], seat: Seat) -> Order:
        return Claim(free_land(game.world)[0])

    def only_answer(self, game: Game[World], seat: Seat) -> Order | None:
        if territory := ranked_claim(game.world, seat):
            return Claim(territory)
        return self.default(game, seat) if len(free_land(game.world)) == 1 else None


class Staking(Action[World, Claim]):
    takes = Claim
    aims_anywhere = True

    @offers(Claim.territory)
    def offer_territory(self, partial: PartialOrder) -> Choices:
        def friends(territory: str) -> int:
            return sum(self.world.holds(self.seat, other) for other in NEIGHBOURS[territory])

        ordered = sorted(free_land(self.world), key=lambda territory: (-friends(territory), territory))
        return [Choice(t, f"next to {friends(t)} of yours" if friends(t) else "") for t in ordered]

    def obey(self, order: Claim) -> None:
        territory = order.territory
        if owner := self.world.lands[territory].owner:
            raise Refusal(f"{territory} is already {titled(owner)}'s.", "B5")
        if territory in self.world.devastated:
            raise Refusal(f"{territory} is devastated.", "B2")
        if territory not in free_land(self.world):
            raise Refusal(f"Only land is claimed. {territory} starts empty.", "B5")
        self.world.lands[territory] = Land(self.seat, 1)
        self.game.tell(Claimed(self.seat, territory))
        self.finish()


class Listing(Action[World, Rank]):
    """In the draft, at the seat's own pick."""

    takes = Rank
    ahead = True

    def offered(self) -> bool:
        return isinstance(self.question, Claiming)

    @offers(Rank.wishes)
    def offer_wishes(self, partial: PartialOrder) -> Choices:
        chosen = partial.get("wishes", ())
        free = [t for t in free_land(self.world) if t not in chosen and REGION_OF[t] not in chosen]
        sizes = Counter(REGION_OF[territory] for territory in free)
        continents = [
            Choice(name, f"+{REGIONS[name].bonus}, {sizes[name]} free", f"All of {name}")
            for name in sorted(sizes, key=lambda name: len(REGIONS[name].territories))
        ]
        enough = Choice(chosen) if chosen else Choice(None, label="No list")
        return [enough, *continents, *(Choice(territory, REGION_OF[territory]) for territory in free)]

    @offers(Rank.onward)
    def offer_onward(self, partial: PartialOrder) -> Choices:
        return [Choice(True, "beside my own land", "Pick for me"), Choice(False, label="Ask me")]

    def obey(self, order: Rank) -> None:
        if not self.offered():
            raise Refusal("All the land is claimed.", "R40", instead="")
        for wish in order.wishes or ():
            if wish not in CONTINENTS.names and TERRAIN[wish] != "land":
                raise Refusal(f"Only land is claimed. {wish} starts empty.", "B5", instead="")
        wishes = tuple(dict.fromkeys(order.wishes or ()))
        self.world.rankings[self.seat] = Rank(wishes, order.onward)
        devastated = tuple(wish for wish in wishes if wish in self.world.devastated)
        self.game.tell(LandRanked(wishes, order.onward, devastated, to=(self.seat,)))


class ListingAhead(Listing):
    """Between picks it answers nothing, so it is private and holds up nobody's undo."""

    def obey(self, order: Rank) -> None:
        super().obey(order)
        self.game.filed = True


class Ranking(Wait, tag="ranking"):
    """R41: the whole draft, played from everyone's lists."""

    kind = Kind.SEALED
    replaceable = True
    silence = "land is picked for you"

    def asks(self, game: Game[World]) -> Iterable[Seat]:
        return game.playing

    def task(self, game: Game[World]) -> str:
        return "Rank your choice of land"

    def default(self, game: Game[World], seat: Seat) -> Order:
        return Rank(onward=True)

    def why_not(self, game: Game[World], order: Order) -> Refusal | None:
        if not isinstance(order, Claim):
            return None
        reason = "Everyone claims at once here. List all that you want in one order, best first."
        return Refusal(reason, "R41", instead=spell(Rank((order.territory,))))

    def run(self, game: Game[World]) -> None:
        world = game.world
        claims: dict[Seat, list[str]] = {seat: [] for seat in game.playing}
        for seat in cycle(claims):
            if (territory := ranked_claim(world, seat)) is None:
                break
            world.lands[territory] = Land(seat, 1)
            claims[seat].append(territory)
        world.rankings.clear()
        for seat, territories in claims.items():
            game.tell(LandShared(seat, tuple(territories)))
        game.begin_turn(None)


class SealingList(Listing):
    """Nobody is asked again, so every list goes on with any land."""

    ahead = False

    def offered(self) -> bool:
        return True

    def choices(self, field: str, partial: PartialOrder) -> Choices:
        return () if field == "onward" else super().choices(field, partial)

    def warning(self, order: Rank) -> str | None:
        """Whoever takes this for the draft names one territory, and expects to be asked again."""
        if order.onward or len(wishes := order.wishes or ()) != 1 or wishes[0] in CONTINENTS.names:
            return None
        return f"You rank only once, so all your land but {wishes[0]} would be picked for you."

    def obey(self, order: Rank) -> None:
        super().obey(Rank(order.wishes, onward=True))
        self.finish()
