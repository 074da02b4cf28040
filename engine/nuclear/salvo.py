"""N7 to N9: a salvo in flight, the window to intercept it, and what becomes of each missile."""

from collections.abc import Collection, Iterable
from itertools import groupby

from msgspec import Struct

from engine.core.events import Seat
from engine.core.game import Game, Question
from engine.core.orders import Order, Pass, Share
from engine.core.view import Kind
from engine.core.words import counted
from engine.nuclear.events import Intercepted, Launched, Struck, Unspent, Withstood
from engine.nuclear.orders import Defend, Intercept
from engine.nuclear.wastelands import lay_waste
from engine.nuclear.world import NuclearWorld


class Salvo(Struct):
    launcher: Seat
    source: str
    target: str
    nukes: int


class Magazine(Question):
    """Holds nukes that are on no territory, and takes back those that a salvo didn't need."""

    nukes: int


def launch(game: Game[NuclearWorld], salvo: Salvo) -> None:
    """The salvo has left its silo."""
    game.tell(Launched(salvo.launcher, salvo.source, salvo.target, salvo.nukes))
    window = Interception(salvo=salvo)
    forced = []
    # Under fog a forced interception waits for the window, or the size of the salvo would tell of it.
    while salvo.nukes and must_intercept(game.world, salvo.target) and not game.world.options.fog:
        forced.append(window.shoot_down(game, salvo.target, forced=True))
    _report(game, forced)
    game.push(window)


def must_intercept(world: NuclearWorld, target: str) -> bool:
    """N8."""
    return world.lands[target].armies == 1 and target in world.nukes


def batteries(world: NuclearWorld, seat: Seat, target: str) -> list[str]:
    """N7: where the seat has nukes that could intercept, the target first."""
    near = (target, *world.board.by_land[target])
    return [territory for territory in near if territory in world.nukes and world.holds(seat, territory)]


def pledges_for(nukes: dict[str, int], sites: Iterable[str], count: int) -> tuple[Share, ...]:
    """Up to `count` interceptors, taken from the sites in order."""
    pledges = []
    for site in sites:
        if (taken := min(count, nukes[site])) > 0:
            pledges.append(Share(taken, site))
            count -= taken
    return tuple(pledges)


class Interception(Question, tag="intercept"):
    salvo: Salvo
    pledges: dict[Seat, list[Share]] = {}

    kind = Kind.REACTION
    replaceable = True
    silence = "no interception"

    def asks(self, game: Game[NuclearWorld]) -> Iterable[Seat]:
        side = game.side(self.salvo.launcher)
        rivals = [seat for seat in game.playing if seat not in side and self.salvo.nukes]
        if game.world.options.fog:
            return rivals  # L2: who has a nuke in range is a secret.
        return [seat for seat in rivals if batteries(game.world, seat, self.salvo.target)]

    def task(self, game: Game[NuclearWorld]) -> str:
        return f"Intercept {counted(self.salvo.nukes, 'nuke')} over {self.salvo.target}"

    def place(self) -> str:
        return self.salvo.target

    def concerns(self, game: Game[NuclearWorld]) -> Collection[str]:
        return (self.salvo.target, self.salvo.launcher)

    def by_doctrine(self, game: Game[NuclearWorld], seat: Seat) -> Order | None:
        world = game.world
        target = self.salvo.target
        for rule in game.standing(seat, Defend):
            spare = sum(world.nukes[silo] for silo in world.silos(seat)) - rule.keep
            defended = (*game.side(seat), *(rule.allies or ()))
            wanted = self.salvo.nukes if world.lands[target].owner in defended else 0
            pledges = pledges_for(world.nukes, batteries(world, seat, target), min(spare, wanted))
            return Intercept(pledges) if pledges else Pass()
        return None

    def unopposed(self, game: Game[NuclearWorld]) -> None:
        self.pledges = {}
        if self.salvo.target not in game.world.unseen:
            self.run(game)
        else:
            game.trail(self.salvo.launcher, "strike", self.salvo.source, self.salvo.target)

    def run(self, game: Game[NuclearWorld]) -> None:
        world = game.world
        salvo = self.salvo
        owner = world.lands[salvo.target].owner
        continent = world.bonus_through(salvo.target)
        holder = world.holder(world.board.continent_of[salvo.target])
        in_order = sorted(game.seats_after(salvo.launcher), key=lambda seat: seat != owner)
        pledged = [
            share.name
            for seat in in_order
            for share in self.pledges.get(seat, ())
            for _ in range(share.count)
        ]
        flown: list[Intercepted | Struck] = []
        wasted = False
        while salvo.nukes and not wasted:
            pledged = [site for site in pledged if site in world.nukes]
            if must_intercept(world, salvo.target):
                flown.append(self.shoot_down(game, salvo.target, forced=True))
            elif pledged:
                flown.append(self.shoot_down(game, pledged.pop(0), forced=False))
            else:
                flown.append(self.hit(game))
                wasted = not world.lands[salvo.target].armies
        _report(game, flown)
        if wasted:
            lay_waste(game, salvo.target, (holder, continent) if holder and continent else None)
        elif world.options.fog:
            game.tell(Withstood(salvo.target))
        self.return_unspent(game)

    def shoot_down(self, game: Game[NuclearWorld], site: str, *, forced: bool) -> Intercepted:
        seat = game.world.lands[site].owner
        salvo = self.salvo
        assert seat is not None
        game.world.add_nukes(site, -1)
        salvo.nukes -= 1
        game.trail(salvo.launcher, "intercepted", salvo.source, salvo.target)
        return Intercepted(seat, site, salvo.target, 1, forced)

    def hit(self, game: Game[NuclearWorld]) -> Struck:
        """N3."""
        salvo = self.salvo
        land = game.world.lands[salvo.target]
        struck = Struck(salvo.launcher, salvo.target, land.owner, 1, min(land.armies, 1))
        salvo.nukes -= 1
        land.armies -= struck.killed
        if not land.armies:
            game.world.lose(salvo.target, to=salvo.launcher)
        game.trail(salvo.launcher, "strike", salvo.source, salvo.target)
        return struck

    def return_unspent(self, game: Game[NuclearWorld]) -> None:
        world = game.world
        salvo = self.salvo
        if not salvo.nukes:
            return
        magazine = game.find(Magazine)
        kept = salvo.source not in world.wastelands if magazine else world.holds(salvo.launcher, salvo.source)
        if kept and magazine:
            magazine.nukes += salvo.nukes
        elif kept:
            world.add_nukes(salvo.source, salvo.nukes)
        game.tell(Unspent(salvo.launcher, salvo.nukes, kept))


def _report(game: Game[NuclearWorld], missiles: Iterable[Intercepted | Struck]) -> None:
    """Missiles in a row that met the same fate are told as one event."""
    for _, alike in groupby(missiles):
        event, *others = alike
        event.nukes += len(others)
        if isinstance(event, Struck):
            event.killed *= event.nukes
        game.tell(event)
