"""B38 and B41-B43: declaring raids, escorts, paratroop drops and rockets."""

from collections.abc import Iterator
from typing import ClassVar, TypeVar

from engine.core.actions import Choice, Choices, PartialOrder, offers
from engine.core.board import distances
from engine.core.orders import how_many
from engine.core.refusal import Refusal
from engine.worldwar.board import NEIGHBOURS, Space, is_sea
from engine.worldwar.drafting import Drafting
from engine.worldwar.movement.landing import stranded
from engine.worldwar.movement.move import check_landings
from engine.worldwar.movement.obstacles import check_passable
from engine.worldwar.movement.routes import fly, steps_from
from engine.worldwar.orders import Escort, Paradrop, Raid, Rocket, Sortie
from engine.worldwar.state.war import Arrow, War
from engine.worldwar.units import (
    AA_GUN,
    BOMBER,
    FIGHTER,
    INFANTRY,
    PARATROOPERS,
    ROCKETS,
    TACTICAL,
    Duty,
    Unit,
    muster,
    some,
    spelt,
)

ROCKET_RANGE = 3
SortieT = TypeVar("SortieT", bound=Sortie)


def idle(war: War, space: Space, kind: str) -> list[Unit]:
    return [unit for unit in war.own(space, kind) if not unit.done and not unit.aboard]


def on_duty(war: War, space: Space, duty: Duty) -> list[Unit]:
    return [unit for unit in war.at(space) if unit.duty is duty]


def raids(war: War) -> list[Space]:
    """The targets of raids, with the nuclear missions that are flown as raids."""
    return [space for space in war.units if on_duty(war, space, Duty.RAID)]


def contested_raids(war: War) -> list[Space]:
    """B42 and L7: the raids that fighters may escort and intercept."""
    nuclear = war.turn.strike.target if war.turn.strike and war.turn.strike.kind != TACTICAL else None
    return [target for target in raids(war) if war.rules.interceptors or target == nuclear]


def rockets(war: War) -> list[Space]:
    return [gun.target for _, gun in war.everywhere(AA_GUN) if gun.duty is Duty.ROCKET and gun.target]


def need(war: War, technology: str, rule: str) -> None:
    if not war.has(war.turn.force, technology):
        raise Refusal(f"That needs {technology}, which {war.turn.force} doesn't have.", rule)


def check_factory(war: War, target: Space, rule: str) -> None:
    if target not in war.factories or not war.hostile(target):
        raise Refusal(f"There is no enemy factory in {target}.", rule)
    strike = war.turn.strike
    if strike and strike.target == target and strike.kind != TACTICAL:
        raise Refusal(f"{target} is the target of your nuclear strike.", "R13" if war.doomed else "R9")


def dispatch(
    war: War, kind: str, count: int, source: Space, target: Space, duty: Duty, steps: int | None = None
) -> list[Unit]:
    """Fly aircraft out on a mission, if they can get there and all can land afterwards."""
    check_passable(war, target)
    planes = idle(war, source, kind)[:count]
    if len(planes) < count:
        raise Refusal(f"{war.turn.force} has {some(len(planes), kind)} ready in {source}.", "B23")
    steps = steps or steps_from(source, war.closed).get(target)
    if steps is None or steps > war.moves_left(planes[0]):
        raise Refusal(
            f"{target} is beyond a {kind}'s range of {war.moves_left(planes[0])} from {source}.", "B27"
        )
    lost_already = len(stranded(war))
    for plane in planes:
        fly(war, plane, source, target, steps)
        plane.duty = duty
    check_landings(war, lost_already, planes)
    return planes


def aim_rocket(war: War, source: Space, target: Space) -> None:
    guns = [gun for gun in war.own(source, AA_GUN) if not gun.aboard]
    if not guns:
        raise Refusal(f"{war.turn.force} has no AA gun on land in {source}.", "B43")
    if any(gun.duty is Duty.ROCKET for gun in guns) or target in rockets(war):
        raise Refusal("Each turn a territory launches one rocket, and a factory is hit by one.", "B43")
    if steps_from(source, war.closed).get(target, ROCKET_RANGE + 1) > ROCKET_RANGE:
        raise Refusal(f"{target} is more than {ROCKET_RANGE} spaces from {source}.", "B43")
    guns[0].duty = Duty.ROCKET
    guns[0].target = target
    guns[0].done = True


class Flying(Drafting[SortieT]):
    """A mission for aircraft of one `kind`."""

    kind: ClassVar[str]

    def targets(self, source: Space) -> list[Space]:
        """Those worth trying from a base."""
        raise NotImplementedError

    def launch(self, war: War, source: Space, target: Space, count: int) -> None:
        raise NotImplementedError

    def legal_counts(self, source: Space, target: Space, most: int | None = None) -> range:
        ready = len(idle(self.war, source, self.kind))
        for count in range(1, min(ready, most or ready) + 1):
            try:
                self.launch(self.war.copy(), source, target, count)
            except Refusal:
                return range(1, count)
        return range(1, min(ready, most or ready) + 1)

    def reachable(self, source: Space) -> Iterator[Space]:
        if planes := idle(self.war, source, self.kind):
            steps = steps_from(source, self.war.closed)
            reach = self.war.moves_left(planes[0])
            near = (target for target in self.targets(source) if steps.get(target, reach + 1) <= reach)
            yield from (
                target for target in filter(self.may_aim_at, near) if self.legal_counts(source, target, 1)
            )

    @offers(Sortie.source)
    def offer_source(self, partial: PartialOrder) -> Choices:
        bases = dict.fromkeys(space for space, _ in self.war.everywhere(self.kind))
        return [
            Choice(base, spelt(muster(idle(self.war, base, self.kind))))
            for base in bases
            if any(self.reachable(base))
        ]

    @offers(Sortie.target)
    def offer_target(self, partial: PartialOrder) -> Choices:
        return [
            Choice(target, spelt(muster(self.war.enemies(target))))
            for target in self.reachable(partial["source"])
        ]

    @offers(Sortie.count)
    def offer_count(self, partial: PartialOrder) -> Choices:
        return self.legal_counts(partial["source"], partial["target"])

    def draft(self, war: War, order: SortieT) -> None:
        count = how_many(order.count, self.legal_counts(order.source, order.target) or range(1, 2))
        self.launch(war, order.source, order.target, count)


class Raiding(Flying[Raid]):
    takes = Raid
    kind = BOMBER

    def targets(self, source: Space) -> list[Space]:
        return list(filter(self.war.hostile, self.war.factories))

    def launch(self, war: War, source: Space, target: Space, count: int) -> None:
        check_factory(war, target, "B41")
        dispatch(war, BOMBER, count, source, target, Duty.RAID)
        war.turn.arrows.append(Arrow("raid", (source, target), {BOMBER: count}))


class Escorting(Flying[Escort]):
    takes = Escort
    kind = FIGHTER

    def targets(self, source: Space) -> list[Space]:
        return contested_raids(self.war)

    def launch(self, war: War, source: Space, target: Space, count: int) -> None:
        if not war.rules.interceptors and target not in contested_raids(war):
            raise Refusal("At this table raids fly with no escorts and meet no interceptors.", "L7")
        if target not in raids(war):
            raise Refusal(f"You have no raid on {target} to escort. Declare the bombers first.", "B42")
        dispatch(war, FIGHTER, count, source, target, Duty.ESCORT)
        war.turn.arrows.append(Arrow("raid", (source, target), {FIGHTER: count}))


class Dropping(Flying[Paradrop]):
    takes = Paradrop
    kind = BOMBER

    def drop_zones(self, war: War, source: Space) -> dict[Space, int]:
        """The hostile territories that a bomber could enter without crossing another, and how far each is."""
        over = distances(NEIGHBOURS, [source], lambda space: is_sea(space) or war.friendly(space))
        zones: dict[Space, int] = {}
        for space, steps in over.items():
            for other in NEIGHBOURS[space]:
                if other in war.control and war.hostile(other) and other != war.doomed:
                    zones.setdefault(other, steps + 1)
        return zones

    def targets(self, source: Space) -> list[Space]:
        able = self.war.has(self.war.turn.force, PARATROOPERS) and idle(self.war, source, INFANTRY)
        return list(self.drop_zones(self.war, source)) if able else []

    def launch(self, war: War, source: Space, target: Space, count: int) -> None:
        need(war, PARATROOPERS, "B38")
        troops = idle(war, source, INFANTRY)[:count]
        if len(troops) < count:
            raise Refusal(f"{war.turn.force} has {some(len(troops), INFANTRY)} ready in {source}.", "B38")
        if (steps := self.drop_zones(war, source).get(target)) is None:
            raise Refusal("Paratroopers drop in the first hostile territory that their bomber enters.", "B38")
        for bomber, unit in zip(
            dispatch(war, BOMBER, count, source, target, Duty.AIRLIFT, steps), troops, strict=True
        ):
            war.shift(unit, source, target)
            unit.aboard = bomber.id
            unit.duty = Duty.PARATROOPER
            unit.done = True
        war.turn.arrows.append(Arrow("paradrop", (source, target), {INFANTRY: count, BOMBER: count}))


class Rocketing(Drafting[Rocket]):
    takes = Rocket

    def reachable(self, source: Space) -> list[Space]:
        near = (
            f for f in self.war.factories if steps_from(source, self.war.closed).get(f, 9) <= ROCKET_RANGE
        )
        return [
            target
            for target in filter(self.may_aim_at, near)
            if self.allows(Rocket(source=source, target=target))
        ]

    @offers(Rocket.source)
    def offer_source(self, partial: PartialOrder) -> Choices:
        if not self.war.has(self.war.turn.force, ROCKETS):
            return ()
        sites = dict.fromkeys(space for space, _ in self.war.everywhere(AA_GUN))
        return [Choice(site) for site in sites if self.reachable(site)]

    @offers(Rocket.target)
    def offer_target(self, partial: PartialOrder) -> Choices:
        return [
            Choice(name, f"{self.war.factories[name]} damage") for name in self.reachable(partial["source"])
        ]

    def draft(self, war: War, order: Rocket) -> None:
        need(war, ROCKETS, "B43")
        check_factory(war, order.target, "B43")
        aim_rocket(war, order.source, order.target)
        war.turn.arrows.append(Arrow("rocket", (order.source, order.target), {}))
