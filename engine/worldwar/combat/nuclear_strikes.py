"""N6-N28 and R5-R20: declaring a nuclear strike."""

from collections import Counter
from collections.abc import Iterable, Iterator

from engine.core.actions import Choice, Choices, PartialOrder, offers
from engine.core.orders import Share
from engine.core.refusal import Refusal
from engine.worldwar.board import CITIES, TERRITORIES, Space, is_sea
from engine.worldwar.combat.air_missions import (
    ROCKET_RANGE,
    aim_rocket,
    check_factory,
    dispatch,
    idle,
    need,
    raids,
    rockets,
)
from engine.worldwar.drafting import Drafting
from engine.worldwar.movement.ferrying import landings
from engine.worldwar.movement.landing import Flight, has_airfield, stranded
from engine.worldwar.movement.move import check_landings
from engine.worldwar.movement.routes import flights, steps_from
from engine.worldwar.orders import Strike
from engine.worldwar.state.war import Arrow, NuclearStrike, War
from engine.worldwar.units import (
    AA_GUN,
    ARMAGEDDON,
    BOMBER,
    HEAVY_BOMBERS,
    HIGH_ALTITUDE,
    NUCLEAR_BOMB,
    NUCLEAR_ROCKET,
    ROCKETS,
    STRATEGIC,
    TACTICAL,
    Duty,
    Unit,
    muster,
    some,
    spelt,
)

_EFFECTS = {
    STRATEGIC: "One bomber destroys a factory",
    NUCLEAR_ROCKET: "A rocket destroys a factory",
    TACTICAL: "One bomber removes 1 to 6 units as a battle opens",
    ARMAGEDDON: "A territory becomes a wasteland for good",
}


def strike_force(kind: str, target: Space) -> int:
    """N11, N15, N22 and R14: how many bombers or guns it takes."""
    return max(1, TERRITORIES[target].value) if kind == ARMAGEDDON else 1


def check_target(war: War, kind: str, target: Space) -> None:
    need(war, NUCLEAR_BOMB, "R6")
    if war.turn.strike:
        raise Refusal(f"This turn's one nuclear strike is aimed at {war.turn.strike.target}.", "N6")
    if kind == TACTICAL:
        if not war.defenders(target):
            raise Refusal(f"A tactical strike is made on enemy units, and {target} has none to fight.", "N14")
    elif kind == ARMAGEDDON:
        _check_armageddon(war, target)
    else:
        need(war, ROCKETS if kind == NUCLEAR_ROCKET else HIGH_ALTITUDE, "N8")
        check_factory(war, target, "N8")
        if target in raids(war) or target in rockets(war):
            raise Refusal(f"You have another raid or rocket aimed at {target}.", "R9")


def _check_armageddon(war: War, target: Space) -> None:
    need(war, HIGH_ALTITUDE, "N20")
    if target not in war.control or not war.hostile(target):
        raise Refusal("An Armageddon strike is made on a territory that the enemy controls.", "R13")
    if target in CITIES:
        raise Refusal(f"{target} has a victory city, {CITIES[target]}.", "N27")
    if TERRITORIES[target].value or not TERRITORIES[target].island:
        need(war, HEAVY_BOMBERS, "N20")
    if war.own(target) or target in (*landings(war), *rockets(war), *war.turn.fought):
        raise Refusal(f"You have another attack on {target}, and an Armageddon strike allows none.", "R13")


def launchers(war: War, kind: str, target: Space) -> dict[Space, int]:
    """The bases from which the strike could be made, nearest first, and what each has ready."""
    found: Counter[Space] = Counter()
    if kind == TACTICAL:
        found[target] = sum(bomber.duty is None for bomber in war.own(target, BOMBER))
    steps = steps_from(target, war.closed)
    for base, unit in war.everywhere(AA_GUN if kind == NUCLEAR_ROCKET else BOMBER):
        if unit.done or unit.aboard or base not in steps:
            continue
        if kind == NUCLEAR_ROCKET:
            found[base] = steps[base] <= ROCKET_RANGE and not any(g.done for g in war.own(base, AA_GUN))
        else:
            spent = Unit(unit.id, BOMBER, unit.power, used=steps[base])
            found[base] += has_airfield(
                war, Flight(spent, target, flights(war, spent, target, homeward=True))
            )
    return {base: int(found[base]) for base in sorted(+found, key=steps.__getitem__)}


def declare(war: War, kind: str, target: Space, bases: tuple[Share, ...] | None) -> None:
    check_target(war, kind, target)
    wanted = strike_force(kind, target)
    force = Counter(base.name for base in bases or () for _ in range(min(base.count, wanted + 1)))
    if kind == ARMAGEDDON and bases and len(bases) == 1 and bases[0].count == 1:
        force[bases[0].name] = wanted
    force = force or Counter(list(Counter(launchers(war, kind, target)).elements())[:wanted])
    if force.total() != wanted:
        weapon = some(wanted, AA_GUN if kind == NUCLEAR_ROCKET else BOMBER)
        fault = "no more and no fewer" if bases else f"and you have {force.total()} ready and in range"
        rule = {ARMAGEDDON: "N22", STRATEGIC: "N11", TACTICAL: "N15", NUCLEAR_ROCKET: "R7"}[kind]
        raise Refusal(f"That strike on {target} takes {weapon}, {fault}.", rule)
    lost_already = len(stranded(war))
    war.turn.strike = NuclearStrike(kind, target)
    for base, count in force.items():
        _launch(war, kind, base, target, count)
        war.turn.arrows.append(
            Arrow("nuclear", (base, target), {} if kind == NUCLEAR_ROCKET else {BOMBER: count})
        )
    check_landings(war, lost_already, [])
    if is_sea(target) and not war.hostile(target) and target not in war.turn.engaged:
        war.turn.engaged.append(target)


def _launch(war: War, kind: str, base: Space, target: Space, count: int) -> None:
    sent = [bomber for bomber in war.own(target, BOMBER) if bomber.duty is None]
    if kind == NUCLEAR_ROCKET:
        aim_rocket(war, base, target)
    elif kind == TACTICAL and sent and (base == target or not idle(war, base, BOMBER)):
        sent[0].duty = Duty.TACTICAL
    else:
        dispatch(war, BOMBER, count, base, target, Duty.TACTICAL if kind == TACTICAL else Duty.RAID)


def _candidates(war: War, kind: str) -> Iterable[Space]:
    if kind == TACTICAL:
        return war.units
    return war.control if kind == ARMAGEDDON else war.factories


class Striking(Drafting[Strike]):
    takes = Strike

    def targets(self, kind: str) -> Iterator[Space]:
        war = self.war
        if not war.has(war.turn.force, NUCLEAR_BOMB) or war.turn.strike:
            return
        for target in filter(self.may_aim_at, _candidates(war, kind)):
            try:
                check_target(war, kind, target)
            except Refusal:
                continue
            enough = sum(launchers(war, kind, target).values()) >= strike_force(kind, target)
            if enough and (kind != ARMAGEDDON or self.allows(Strike(kind=kind, target=target))):
                yield target

    @offers(Strike.kind)
    def offer_kind(self, partial: PartialOrder) -> Choices:
        return [Choice(kind, effect) for kind, effect in _EFFECTS.items() if any(self.targets(kind))]

    @offers(Strike.target)
    def offer_target(self, partial: PartialOrder) -> Choices:
        targets = sorted(self.targets(partial["kind"]), key=lambda target: -len(self.war.enemies(target)))
        return [Choice(target, spelt(muster(self.war.enemies(target)))) for target in targets]

    @offers(Strike.bases)
    def offer_bases(self, partial: PartialOrder) -> Choices:
        kind = partial["kind"]
        target = partial["target"]
        wanted = strike_force(kind, target)
        whole = [base for base, ready in launchers(self.war, kind, target).items() if ready >= wanted]
        nearest = [Choice(None, label="The nearest")] if wanted > 1 else []
        labels = {target: "A bomber already sent there"}
        return [*nearest, *(Choice((Share(wanted, base),), label=labels.get(base, base)) for base in whole)]

    def draft(self, war: War, order: Strike) -> None:
        power = war.turn.force
        by_rocket = order.kind == STRATEGIC and war.has(power, ROCKETS) and not war.has(power, HIGH_ALTITUDE)
        declare(war, NUCLEAR_ROCKET if by_rocket else order.kind, order.target, order.bases)
