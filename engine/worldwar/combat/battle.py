"""B44-B53 and R10-R12: one battle, from the opening fire to its end."""

from collections import Counter, defaultdict

from msgspec.structs import replace

from engine.core.events import Seat
from engine.core.game import Game, Question, Step
from engine.core.orders import Order, how_many
from engine.worldwar.board import Space, is_sea
from engine.worldwar.combat.air_missions import on_duty
from engine.worldwar.combat.casualties import Casualties, OwnCasualties, destroy, seniority
from engine.worldwar.combat.fire import Hits, Shot, defenceless, exposed, hit_type, pool, reaches, shots
from engine.worldwar.combat.gunnery import Firing, fire_flak, shoot
from engine.worldwar.combat.line_up import bombarding
from engine.worldwar.combat.odds import prospects
from engine.worldwar.combat.retreating import entries, retreat, retreats, withdrawing
from engine.worldwar.combat.submerging import Dive, free_submarines, submerge
from engine.worldwar.events import (
    Bombarded,
    Captured,
    Detonated,
    Fought,
    LandingFailed,
    ShotDown,
    StrikeFailed,
)
from engine.worldwar.movement.capture import capture
from engine.worldwar.movement.ferrying import go_ashore, landings
from engine.worldwar.orders import Fight, Retreat
from engine.worldwar.state.battlefield import Battle, Volley, added
from engine.worldwar.state.world import World
from engine.worldwar.units import (
    BOMBER,
    FIGHTER,
    PROFILES,
    SUBMARINE,
    TRANSPORT,
    TROOPS,
    Duty,
    Unit,
    muster,
)


def open_battle(game: Game[World], place: Space, plan: Fight) -> None:
    war = game.world.war
    battle = game.world.battle = Battle(place, plan, entries=entries(war, place))
    beach = [zone for zone in landings(war).get(place, ()) if not war.hostile(zone)]
    landed = _land_troops(game.world, place)
    for unit in war.attackers(place):
        unit.done = True
        battle.attackers.append(unit.id)
    battle.defenders = [unit.id for unit in war.defenders(place)]
    if not battle.attackers:
        game.tell(LandingFailed(war.turn.force, place))
    groups = [(FIGHTER, None), (BOMBER, None), (BOMBER, Duty.AIRLIFT), (BOMBER, Duty.TACTICAL)]
    planes = [[unit for unit in war.attackers(place) if (unit.kind, unit.duty) == group] for group in groups]
    falling = fire_flak(game, place, planes, battle.volleys)
    if falling:
        game.tell(ShotDown(place, sum(volley.hits for volley in battle.volleys)))
    game.push(
        *falling,
        Drop(nuclear=bool(planes[-1])),
        Bombardment(zones=[] if plan.quietly else beach, landed=landed),
        RoundBegins(),
    )


class Drop(Step, tag="drop"):
    """B38 and R11: what the bombers let fall, once the AA gun has fired."""

    nuclear: bool

    def run(self, game: Game[World]) -> None:
        battle = game.world.fighting
        for paratrooper in on_duty(game.world.war, battle.place, Duty.PARATROOPER):
            if paratrooper.aboard:
                paratrooper.aboard = 0
                battle.attackers.append(paratrooper.id)
        if self.nuclear:
            _tactical_strike(game)


def _land_troops(world: World, place: Space) -> int:
    war = world.war
    landed = 0
    for zone in landings(war).get(place, ()):
        for unit in war.own(zone):
            if unit.aboard and unit.target == place:
                unit.target = None
                if not war.hostile(zone):
                    go_ashore(war, unit, zone, place)
                    unit.duty = Duty.SEABORNE
                    landed += 1
    return landed


def _tactical_strike(game: Game[World]) -> None:
    war = game.world.war
    battle = game.world.fighting
    assert war.turn.strike is not None
    if not (bombers := on_duty(war, battle.place, Duty.TACTICAL)):
        game.tell(StrikeFailed(war.turn.force, war.turn.strike))
        return
    pips = game.roll(war.turn.force)
    battle.volleys.append(Volley(f"{war.turn.force}, tactical nuclear strike", None, (pips,)))
    battle.fired.append(bombers[0].id)
    game.tell(Detonated(war.turn.force, war.turn.strike, pips))
    hits = Hits(**{hit_type(BOMBER, _kinds(game.world, True)): pips})
    game.push(*_casualties(game.world, False, hits, whole=True))


def _kinds(world: World, attacking: bool) -> list[str]:
    return [unit.kind for unit in world.fighting.side(world.war, attacking)]


def _casualties(
    world: World, attacking: bool, hits: Hits, *, whole: bool = False, return_fire: bool = False
) -> list[Step]:
    """The step in which one side takes these hits, if there are any to take."""
    powers = seniority(world, world.fighting.side(world.war, attacking))
    kind = OwnCasualties if attacking else Casualties
    if not (powers and hits.total):
        return []
    return [
        kind(power=powers[0], space=world.fighting.place, hits=hits, whole=whole, return_fire=return_fire)
    ]


def _fire(game: Game[World], attacking: bool, units: list[Unit]) -> Hits:
    """Those of the units that have something to shoot at roll, once a round."""
    world = game.world
    battle = game.world.fighting
    friends = set(_kinds(world, attacking))
    foes = set(_kinds(world, not attacking))
    units = [
        u for u in units if u.id not in battle.fired and any(reaches(u.kind, friends, foe) for foe in foes)
    ]
    battle.fired += [unit.id for unit in units]
    hits: Counter[str] = Counter()
    pools: dict[str, list[Firing]] = defaultdict(list)
    for power in seniority(world, units):
        kinds = [unit.kind for unit in units if unit.power == power]
        for shot in shots(kinds, attacking, world.war.nations[power].technologies):
            if world.war.rules.low_luck:
                pools[pool(shot.kind, friends, SUBMARINE in foes)].append((power, shot))
            else:
                hits[hit_type(shot.kind, friends)] += shoot(game, [(power, shot)], battle.volleys)
    for name, firing in pools.items():
        hits[name] = shoot(game, firing, battle.volleys)
    return Hits(**hits)


class Bombardment(Step, tag="bombardment"):
    zones: list[Space]
    landed: int

    def run(self, game: Game[World]) -> None:
        war = game.world.war
        battle = game.world.fighting
        ships = bombarding(war, self.zones, self.landed) if battle.defenders else []
        for ship in ships:
            ship.duty = Duty.SPENT
            ship.done = True
        volleys = [Shot(kind, count, PROFILES[kind].attack) for kind, count in muster(ships).items()]
        rolled: list[Volley] = []
        hits = shoot(game, [(war.turn.force, shot) for shot in volleys], rolled)
        battle.volleys += [replace(volley, what=f"Bombardment by {volley.what}") for volley in rolled]
        if ships:
            game.tell(Bombarded(war.turn.force, battle.place, muster(ships), hits))
        game.push(*_casualties(game.world, False, Hits(hits), return_fire=True))


class RoundBegins(Step, tag="round_begins"):
    def run(self, game: Game[World]) -> None:
        world = game.world
        battle = game.world.fighting
        if set(_kinds(world, True)) == {TRANSPORT} and exposed(_kinds(world, False), [TRANSPORT]):
            _sink_transports(world, attacking=True)
        if _is_over(world):
            end_battle(game)
            return
        battle.round += 1
        battle.volleys.append(Volley(f"Round {battle.round}", None, ()))
        if battle.plan.submerge and (free := free_submarines(world.war, battle, True)):
            submerge(battle, free[: how_many(battle.plan.submerge, range(1, len(free) + 1))])
            battle.plan.submerge = None
            battle.retreated = not battle.attackers
        divers = seniority(world, free_submarines(world.war, battle, False))
        dives = [Dive(power=power, space=battle.place) for power in divers]
        game.push(
            *dives, SurpriseStrike(), GeneralFire(attacking=True), GeneralFire(attacking=False), RoundEnds()
        )


class SurpriseStrike(Step, tag="surprise_strike"):
    def run(self, game: Game[World]) -> None:
        world = game.world
        if not _is_over(world):
            ours, theirs = (
                _fire(game, side, free_submarines(world.war, world.fighting, side)) for side in (True, False)
            )
            game.push(*_casualties(world, False, ours), *_casualties(world, True, theirs))


class GeneralFire(Step, tag="general_fire"):
    attacking: bool

    def run(self, game: Game[World]) -> None:
        world = game.world
        hits = _fire(game, self.attacking, world.fighting.side(world.war, self.attacking))
        game.push(*_casualties(world, not self.attacking, hits, return_fire=self.attacking))


class RoundEnds(Step, tag="round_ends"):
    def run(self, game: Game[World]) -> None:
        world = game.world
        war = game.world.war
        battle = game.world.fighting
        for unit in battle.side(war, False):
            if unit.id in battle.doomed:
                battle.dismiss(unit)
                destroy(war, battle.place, unit, battle.lost)
        battle.fired = []
        plan = battle.plan
        helpless = set(_kinds(world, True)) == {TRANSPORT} and bool(battle.defenders)
        if _is_over(world) and not (helpless and retreats(war, battle)):
            end_battle(game)
            return
        rounds = 1 if plan.once else plan.rounds
        long_enough = rounds is not None and battle.round - battle.planned_at >= rounds
        stop = helpless or long_enough or len(battle.attackers) <= (plan.left or 0)
        game.push(RoundBegins())
        if stop and (withdrawing(war, battle) or free_submarines(war, battle, True)):
            report(game, "undecided")
            ways = retreats(war, battle)
            is_planned = (
                plan.retreat in (ways or [plan.retreat]) if plan.retreat else plan.withdraw and not ways[1:]
            )
            if is_planned and withdrawing(war, battle):
                retreat(game, plan.retreat or next(iter(ways), None))
            else:
                game.push(BetweenRounds(space=battle.place))


class BetweenRounds(Question, tag="lull"):
    """Between two rounds, when the attacker's plan has run out."""

    space: Space

    silence = "a retreat if the odds are against you"

    def task(self, game: Game[World]) -> str:
        return f"Fight on in {self.space}, or retreat"

    def place(self) -> Space:
        return self.space

    def default(self, game: Game[World], seat: Seat) -> Order:
        war = game.world.war
        battle = game.world.fighting
        if withdrawing(war, battle) and prospects(war, self.space, _kinds(game.world, True)).win < 0.5:
            return Retreat(next(iter(retreats(war, battle)), None))
        return Fight()


def _sink_transports(world: World, attacking: bool) -> None:
    battle = world.fighting
    for unit in battle.side(world.war, attacking):
        if unit.kind == TRANSPORT:
            battle.dismiss(unit)
            destroy(world.war, battle.place, unit, battle.lost)


def _is_over(world: World) -> bool:
    """B53, once B52 has taken any defenceless transports."""
    if defenceless(_kinds(world, True), _kinds(world, False)):
        _sink_transports(world, attacking=False)
    ours = _kinds(world, True)
    theirs = _kinds(world, False)
    return not (exposed(ours, theirs) or exposed(theirs, ours))


def report(game: Game[World], result: str) -> None:
    war = game.world.war
    battle = game.world.fighting
    total = added(battle.reported, battle.lost)
    if battle.volleys or battle.lost:
        ours, theirs = (muster(battle.side(war, side)) for side in (True, False))
        game.tell(
            Fought(
                war.turn.force,
                battle.place,
                battle.round,
                result,
                ours,
                theirs,
                battle.lost,
                battle.volleys,
                battle.submerged,
                total if battle.reported and result != "undecided" else {},
            )
        )
    battle.reported = total
    battle.lost = {}
    battle.volleys = []
    battle.submerged = 0


def end_battle(game: Game[World]) -> None:
    war = game.world.war
    battle = game.world.fighting
    if battle.attackers:
        report(game, "stalemate" if battle.defenders else "won")
    elif battle.retreated:
        report(game, "retreated")
    else:
        report(game, "lost" if battle.defenders else "wiped out")
    for unit in war.at(battle.place):
        unit.damaged = False
    war.turn.battles.remove(battle.place)
    war.turn.fought.append(battle.place)
    occupied = not TROOPS.isdisjoint(_kinds(game.world, True)) and not battle.defenders
    if occupied and not is_sea(battle.place) and war.hostile(battle.place):
        game.tell(Captured(capture(war, battle.place)))
        game.trail(game.turn, "conquered", battle.place, battle.place)
    game.world.battle = None
