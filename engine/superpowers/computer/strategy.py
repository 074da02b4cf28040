"""What the computer player thinks a target is worth, and how it fights."""

from collections.abc import Collection, Iterator

from engine.core.breaches import Breach, barring
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.orders import Order, Share
from engine.core.pact import Hostility
from engine.superpowers.board import LSTARS, NUKES, OIL, TERRITORIES
from engine.superpowers.combat.attacking import Attacking
from engine.superpowers.combat.striking import Clashing
from engine.superpowers.combat.waves import risks_winter
from engine.superpowers.orders import Attack, Clash, Nuke
from engine.superpowers.state.public import PublicWorld
from engine.superpowers.state.world import World

SMALLEST_ASSAULT = 3


def prize(world: PublicWorld, seat: Seat, place: str) -> int:
    """Roughly what taking a territory would bring, in cash. 0 if it isn't worth attacking."""
    holder = world.holder(place)
    neutral = world.neutrals.get(place)
    if holder == seat or place in world.clouds or (neutral and neutral.stock[NUKES]):
        return 0
    value = 150 * world.output_in(place)
    if homeland := world.homeland_of(place):
        return value + (2000 if homeland == seat else 2400 // max(1, len(world.homes_held(homeland))))
    if neutral and not holder:
        # It would soon rise against a ruler two apart, or if its own PI is high.
        return max(0, value + neutral.cash - 100 * neutral.ideology - 50 * world.gap(seat, place))
    return value + 200 if holder else 0


class General:
    """A `nuke_head` fires all its nukes whenever it can, winter or no winter."""

    def __init__(
        self, game: Game[World], seat: Seat, foe: Seat | None = None, *, nuke_head: bool = False
    ) -> None:
        self.game = game
        self.world = game.world
        self.seat = seat
        self.power = game.world.powers[seat]
        self.foe = foe
        self.nuke_head = nuke_head
        others = [foe] if foe else [other for other in game.playing if other != seat]
        self.rivals = [other for other in others if not barring(game, seat, [Hostility(other)])]

    def strike(self, sparing: Collection[str] = ()) -> Order | None:
        """It starts no battle from the spaces in `sparing`."""
        wave = self.clash() or self.wave()
        return wave if wave and self.keeps_word(wave) else self.battle(sparing)

    def keeps_word(self, order: Order) -> bool:
        return not Breach(self.game.rules.warfare, Attacking(self.game, self.seat), order).pacts

    def clash(self) -> Clash | None:
        """With many more L-stars, before a wave."""
        clashing = Clashing(self.game, self.seat, self.foe)
        for rival in self.rivals if self.power.ready_nukes and not self.foe else ():
            order = Clash(self.world.name_of(rival))
            if self.power.stock[LSTARS] > 2 * self.world.powers[rival].stock[LSTARS] and clashing.most(order):
                return order
        return None

    def wave(self) -> Nuke | None:
        world = self.world
        nukes = self.power.ready_nukes
        if not (nukes and self.rivals):
            return None
        rivals = sorted(self.rivals, key=world.worth, reverse=True)
        screen = world.powers[rivals[0]].stock[LSTARS]
        if self.nuke_head:
            lands = [land for rival in rivals for land in self.dearest(rival)]
        else:
            avenging = self.foe and not (self.power.may_reinforce and world.homes_held(self.seat))
            losing = world.worth(rivals[0]) > 1.5 * world.worth(self.seat)
            finishing = nukes >= screen + len(world.homes_held(rivals[0]))
            lands = self.dearest(rivals[0]) if (avenging or losing or finishing) and nukes > screen else []
        lands = lands[: max(1, nukes - screen)]
        while not self.nuke_head and risks_winter(world, lands):
            lands.pop()
        spare = min(screen, nukes - len(lands))
        aims = tuple(Share(1 + spare * (land == lands[0]), land) for land in lands)
        return Nuke(aims) if aims else None

    def dearest(self, rival: Seat) -> list[str]:
        homes = self.world.powers[rival].homes
        return sorted(
            self.world.lands_held(rival), key=lambda land: (land not in homes, -self.world.output_in(land))
        )

    def battle(self, sparing: Collection[str]) -> Attack | None:
        attacking = Attacking(self.game, self.seat, self.foe)
        if self.foe:
            return attacking.best()
        ventures = (venture for venture in self.ventures(attacking) if venture[1].source not in sparing)
        gain, order = max(ventures, key=lambda venture: venture[0], default=(0, None))
        return order if gain > 100 else None

    def ventures(self, attacking: Attacking) -> Iterator[tuple[float, Attack]]:
        world = self.world
        for source, force in world.deployed(self.seat).items():
            if force.armies < SMALLEST_ASSAULT:
                continue
            orders = list(attacking.attacks(source, air=False))
            if self.power.stock[OIL] > 8:
                homes = (home for rival in self.rivals for home in world.homes_held(rival))
                airborne = (Attack(source=source, target=home, air=True, count=4) for home in homes)
                orders += filter(attacking.most, airborne if force.armies > 4 else ())
            for order in filter(self.keeps_word, orders):
                if order.target in TERRITORIES and (value := prize(world, self.seat, order.target)):
                    win, lost, killed = attacking.prospects(order)
                    yield win * value + 100 * (killed - lost) - 400 * order.air, order
