"""Rolling dice in anger, B40: AA fire, and the attacker's choice of the aircraft that are shot down."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from engine.core.actions import Choice, Choices, PartialOrder, offers
from engine.core.events import Seat
from engine.core.game import Game, Step
from engine.core.orders import Order, Share
from engine.core.phrasing import spell
from engine.core.refusal import Refusal
from engine.core.view import Kind
from engine.worldwar.board import Power, Space
from engine.worldwar.combat.casualties import destroy, in_order_of_loss
from engine.worldwar.combat.defender_choices import Decision
from engine.worldwar.combat.fire import Shot
from engine.worldwar.combat.line_up import flak_in
from engine.worldwar.doctrine import OrderOfLoss
from engine.worldwar.drafting import WarAction
from engine.worldwar.orders import Lose
from engine.worldwar.state.battlefield import Volley
from engine.worldwar.state.world import World
from engine.worldwar.units import AA_GUN, BOMBER, FIGHTER, Unit, muster, some, spelt

Firing = tuple[Power, Shot]


def shoot(game: Game[World], firing: Sequence[Firing], volleys: list[Volley]) -> int:
    """Roll, note the dice that count, and return the hits."""
    if firing and game.world.war.rules.low_luck:
        strength = sum(shot.strength for _, shot in firing)
        rolled = [_pooled(game, firing[0][0], _forces(firing), strength)]
    else:
        rolled = [_one_by_one(game, by, shot) for by, shot in firing]
    volleys += rolled
    return sum(volley.hits for volley in rolled)


def _one_by_one(game: Game[World], by: Power, shot: Shot) -> Volley:
    dice = tuple(min(game.roll(by) for _ in range(shot.dice)) for _ in range(shot.number))
    best = ", the better of two dice" if shot.dice > 1 else ""
    return Volley(f"{by}, {some(shot.number, shot.kind)}{best}", shot.need, dice)


def _pooled(game: Game[World], by: Power, what: str, strength: int) -> Volley:
    """L5: a hit for every six, and one die for the remainder."""
    sure, remainder = divmod(strength, 6)
    return Volley(f"{what}, strength {strength}", remainder, (game.roll(by),) if remainder else (), sure)


def _forces(firing: Sequence[Firing]) -> str:
    forces: dict[Power, Counter[str]] = defaultdict(Counter)
    for power, shot in firing:
        forces[power][shot.kind] += shot.number
    return " and ".join(f"{power}, {spelt(force)}" for power, force in forces.items())


def fire_flak(game: Game[World], place: Space, groups: list[list[Unit]], volleys: list[Volley]) -> list[Step]:
    """One die for each aircraft, a group at a time. Returns the steps that take the losses."""
    war = game.world.war
    need = flak_in(war, place)
    groups = [planes for planes in groups if planes]
    if not (need and groups):
        return []
    gunner = next(unit.power for unit in war.enemies(place) if unit.kind == AA_GUN)
    if war.rules.low_luck:
        flight = [plane for planes in groups for plane in planes]
        volleys.append(_pooled(game, gunner, f"AA fire at {spelt(muster(flight))}", need * len(flight)))
        hits = _shared_out(game, groups, need, volleys[-1].hits)
    else:
        hits = []
        for planes in groups:
            dice = tuple(game.roll(gunner) for _ in planes)
            volleys.append(Volley(f"AA fire at {some(len(planes), planes[0].kind)}", need, dice))
            hits.append(volleys[-1].hits)
    shares = zip(groups, hits, strict=True)
    return [step for planes, lost in shares for step in shot_down(place, planes, lost)]


def _shared_out(game: Game[World], groups: list[list[Unit]], need: int, hits: int) -> list[int]:
    """L5: a group takes the hits that it is large enough for, and the rest fall by lot on those left over."""
    planes_a_hit = 6 // need
    shares = [len(planes) // planes_a_hit for planes in groups]
    left_over = [at for at, planes in enumerate(groups) for _ in range(len(planes) % planes_a_hit)]
    for _ in range(hits - sum(shares)):
        shares[game.draw_from(left_over) if len(set(left_over)) > 1 else left_over.pop()] += 1
    return shares


def shot_down(place: Space, planes: list[Unit], hits: int, *, nuclear: bool = False) -> list[Step]:
    ids = [plane.id for plane in planes]
    hits = min(hits, len(planes))
    return (
        [AirLosses(power=planes[0].power, space=place, planes=ids, hits=hits, nuclear=nuclear)]
        if hits
        else []
    )


def _losing(planes: list[Unit]) -> Lose:
    return Lose(tuple(Share(count, kind) for kind, count in muster(planes).items()))


class AirLosses(Decision, tag="air_losses"):
    """B40 and B42.

    An attacker is asked if it fights round by round, or wants to be asked as a defender would.
    """

    planes: list[int]
    hits: int
    nuclear: bool = False
    """R8 and R15: unless the attacker says otherwise, the escorts of a nuclear mission go first."""

    kind = Kind.TURN
    silence = "the usual order of loss"
    doctrine = OrderOfLoss
    is_compulsory = True

    def candidates(self, world: World, best: bool = False) -> list[Unit]:
        planes = [unit for unit in world.war.at(self.space) if unit.id in self.planes]
        doctrine = None if self.nuclear else world.doctrine(OrderOfLoss, self.power, self.space)
        return in_order_of_loss(world, self.space, planes, doctrine.kinds if doctrine else (), best)

    def wants_asking(self, game: Game[World]) -> bool:
        battle = game.world.battle
        return battle.plan.once and not battle.plan.losses if battle else super().wants_asking(game)

    def matters(self, game: Game[World]) -> bool:
        sorts = {(plane.kind, plane.used) for plane in self.candidates(game.world)}
        return self.hits < len(self.planes) and len(sorts) > 1

    def task(self, game: Game[World]) -> str:
        return f"Lose {self.hits} aircraft over {self.space}"

    def default(self, game: Game[World], seat: Seat) -> Order:
        return _losing(self.candidates(game.world)[: self.hits])

    def run(self, game: Game[World]) -> None:
        if not self.answered:
            self.take(game.world, self.candidates(game.world)[: self.hits])

    def take(self, world: World, planes: list[Unit]) -> None:
        for plane in planes:
            if world.battle:
                world.battle.dismiss(plane)
            destroy(world.war, self.space, plane, (world.battle or world.raiding).lost)


class LosingAircraft(WarAction[Lose]):
    takes = Lose
    question: AirLosses

    @offers(Lose.units)
    def offer_units(self, partial: PartialOrder) -> Choices:
        there = Counter(muster(self.question.candidates(self.world)))
        hits = self.question.hits
        splits = (+Counter({FIGHTER: hits - bombers, BOMBER: bombers}) for bombers in range(hits + 1))
        return [
            Choice(tuple(Share(n, kind) for kind, n in split.items()), label=f"Lose {spelt(split)}")
            for split in splits
            if split <= there
        ]

    @offers(Lose.best)
    def offer_best(self, partial: PartialOrder) -> Choices:
        kinds = {share.name for share in partial["units"]}
        sorts = {
            (plane.kind, plane.used) for plane in self.question.candidates(self.world) if plane.kind in kinds
        }
        if len(sorts) == len(kinds):
            return ()
        return [Choice(False, label="Least range left"), Choice(True, label="Most range left")]

    def obey(self, order: Lose) -> None:
        planes = self.question.candidates(self.world, order.best)
        chosen = Counter[str]()
        for share in order.units:
            chosen[share.name] += share.count
        if chosen.total() != self.question.hits or not chosen <= Counter(muster(planes)):
            reason = f"You must lose {self.question.hits} of these: {spelt(muster(planes))}."
            raise Refusal(reason, "B51", instead=spell(self.question.default(self.game, self.seat)))
        for kind, count in chosen.items():
            self.question.take(self.world, [plane for plane in planes if plane.kind == kind][:count])
        self.finish()
