"""N3: launching nukes in the attack phase."""

from msgspec.structs import replace

from engine.classic.elimination import CheckEliminations
from engine.classic.holdings import require_held, teammates_land
from engine.classic.together import require_still_held
from engine.core.actions import Action, Choice, Choices, PartialOrder, offers, the_only
from engine.core.breaches import forbids
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.orders import how_many
from engine.core.refusal import Refusal
from engine.core.words import counted, listed
from engine.nuclear.orders import Nuke
from engine.nuclear.salvo import Salvo, batteries, launch
from engine.nuclear.world import NuclearWorld

_FEW = 3


class Aiming(Action[NuclearWorld, Nuke]):
    """What every launch has in common: any territory is a target."""

    aims_anywhere = True

    @offers(Nuke.target)
    def offer_target(self, partial: PartialOrder) -> Choices:
        ranked = self.best_first(self.ready(partial))
        return [
            Choice(each, self.prospects(each)) for each in ranked if not forbids(self.game, self.seat, each)
        ]

    def ready(self, partial: PartialOrder) -> int:
        """The most nukes that could be fired."""
        raise NotImplementedError

    def best_first(self, ready: int) -> list[str]:
        """The most harm for each nuke, in different continents; the rivals' worst stacks; then the rest."""
        world = self.world

        def is_next_door(target: str) -> bool:
            return any(world.holds(self.seat, other) for other in world.board.neighbours[target])

        def rank(target: str) -> tuple[bool, bool, bool, float]:
            land = world.lands[target]
            needed = self.needed(target)
            broken = world.bonus_through(target)
            harm = (
                land.armies + (world.board.continents[broken].bonus if broken else 0) + is_next_door(target)
            )
            is_rivals = land.owner in self.game.playing
            return land.owner == self.seat, not is_rivals, needed > ready, -harm / max(needed, 1)

        ranked = sorted(
            (t for t in world.board.territories if not teammates_land(world, self.seat, t)), key=rank
        )
        rivals = self.rivals
        hostile = [target for target in ranked if world.lands[target].owner in rivals]
        cheapest: dict[str, str] = {}
        for target in hostile:
            cheapest.setdefault(world.board.continent_of[target], target)
        stacks = sorted(hostile, key=lambda target: -world.lands[target].armies * (1 + is_next_door(target)))
        return list(dict.fromkeys([*list(cheapest.values())[:_FEW], *stacks[:_FEW], *ranked]))

    @property
    def rivals(self) -> list[Seat]:
        side = self.game.side(self.seat)
        return [seat for seat in self.game.playing if seat not in side]

    def check_target(self, target: str) -> None:
        if friendly := teammates_land(self.world, self.seat, target):
            # The nearest legal order would fire at somebody else, which is poor advice.
            friendly.instead = ""
            raise friendly

    def cover(self, target: str) -> int:
        world = self.world
        return sum(world.nukes[site] for seat in self.rivals for site in batteries(world, seat, target))

    def may_hide_cover(self, target: str) -> bool:
        return not self.world.unseen.keys().isdisjoint(self.world.board.by_land[target])

    def needed(self, target: str) -> int:
        """How many nukes lay it waste, though every interceptor is fired."""
        return self.world.lands[target].armies + self.cover(target)

    def prospects(self, target: str) -> str:
        cover = self.cover(target)
        guarded = f"; {cover} could intercept" if cover else ""
        broken = self.world.bonus_through(target)
        return self.world.describe(target) + guarded + (f"; key to {broken}'s bonus" if broken else "")

    def effect(self, target: str, nukes: int) -> str:
        """What so many would do."""
        if target in self.world.unseen:
            return "fired blind"
        armies = self.world.lands[target].armies
        least = max(1, armies + self.world.nukes.get(target, 0))  # N8
        if nukes < least:
            killed = min(nukes, armies - 1)
            is_guarded = self.cover(target) or self.may_hide_cover(target)
            return f"kills {'up to ' if killed and is_guarded else ''}{killed} of {armies}"
        broken = self.world.bonus_through(target)
        waste = "lays it waste" + (f", ends {broken}'s bonus" if broken else "")
        spare = nukes - max(least, self.needed(target))
        if spare < 0 or self.may_hide_cover(target):
            return f"{waste}, unless intercepted"
        return f"{waste}; {spare} not needed" if spare else waste

    def foresee(self, order: Nuke) -> str:
        return self.effect(order.target, order.nukes) if isinstance(order.nukes, int) else ""

    def warning(self, order: Nuke) -> str | None:
        return f"{order.target} is your own territory." if self.world.holds(self.seat, order.target) else None


class Launching(Aiming):
    takes = Nuke

    def offered(self) -> bool:
        return bool(self.world.silos(self.seat))

    def ready(self, partial: PartialOrder) -> int:
        silos = [partial["source"]] if "source" in partial else self.world.silos(self.seat)
        return max((self.world.nukes.get(silo, 0) for silo in silos), default=0)

    @offers(Nuke.source)
    def offer_source(self, partial: PartialOrder) -> Choices:
        return [Choice(silo, counted(self.world.nukes[silo], "nuke")) for silo in self.world.silos(self.seat)]

    @offers(Nuke.nukes)
    def offer_nukes(self, partial: PartialOrder) -> range:
        return range(1, self.world.nukes[partial["source"]] + 1)

    def obey(self, order: Nuke) -> None:
        world = self.world
        self.check_target(order.target)
        silos = self.world.silos(self.seat)
        enough = [silo for silo in silos if world.nukes[silo] >= how_many(order.nukes, range(1, 2))]
        unarmed = Refusal("You have no nukes. From your third turn you can arm some while reinforcing.", "N1")
        source = order.source or the_only(enough or silos[:1], unarmed)
        require_held(world, self.seat, source)
        ready = world.nukes.get(source, 0)
        nukes = how_many(order.nukes, range(1, ready + 1))
        if not 0 < nukes <= ready:
            stock = listed(f"{world.nukes[silo]} in {silo}" for silo in silos) or "none"
            raise Refusal(f"{source} has {counted(ready, 'nuke')}. You have {stock}.", "N3")
        world.add_nukes(source, -nukes)
        self.game.push(CheckEliminations())
        launch(self.game, Salvo(self.seat, source, order.target, nukes))


def fitted_salvo(game: Game[NuclearWorld], seat: Seat, order: Nuke) -> Nuke:
    """S5: a planned launch fires what interceptions have left of it."""
    if order.source is None:
        return order
    require_still_held(game.world, seat, order.source)
    is_short = isinstance(order.nukes, int) and order.nukes > game.world.nukes.get(order.source, 0)
    return replace(order, nukes="all") if is_short else order
