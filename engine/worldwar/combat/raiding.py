"""B41-B43, R7-R9, R15, R16 and R32: rockets, interception, raids, and the nuclear missions flown as raids."""

from engine.core.actions import PartialOrder, offers
from engine.core.events import Seat
from engine.core.game import Game, Step
from engine.core.orders import Order, Pass, how_many
from engine.core.refusal import Refusal
from engine.worldwar.board import Space
from engine.worldwar.combat.air_missions import contested_raids, on_duty, raids, rockets
from engine.worldwar.combat.casualties import destroy, in_order_of_loss, seniority
from engine.worldwar.combat.defender_choices import Decision
from engine.worldwar.combat.fire import Shot
from engine.worldwar.combat.gunnery import fire_flak, shoot, shot_down
from engine.worldwar.doctrine import ALWAYS, NEVER, USUAL, InterceptWhen
from engine.worldwar.drafting import WarAction
from engine.worldwar.events import Detonated, Raided, Scrambled, StrikeFailed
from engine.worldwar.orders import Intercept
from engine.worldwar.state.battlefield import AirAttack, Losses, Volley
from engine.worldwar.state.factories import add_damage, output
from engine.worldwar.state.war import NuclearStrike, War
from engine.worldwar.state.world import World
from engine.worldwar.units import (
    ARMAGEDDON,
    BOMBER,
    FACTORY,
    FIGHTER,
    HEAVY_BOMBERS,
    JET_FIGHTERS,
    STRATEGIC,
    TACTICAL,
    Duty,
    Unit,
    muster,
    some,
    spelt,
)

ESCORT_HITS = 1
INTERCEPTOR_HITS = 2


def air_war(world: World) -> list[Step]:
    """Every interceptor is committed before the first die. B39: targets are hit in the order declared."""
    war = world.war
    scrambles: list[Step] = [
        Scramble(power=power, space=target)
        for target in contested_raids(war)
        for power in seniority(world, [unit for unit in war.defenders(target) if unit.kind == FIGHTER])
    ]
    missions: list[RocketHit | AirRaid] = [RocketHit(target=target) for target in rockets(war)]
    missions += [AirRaid(target=target) for target in raids(war)]
    declared = [arrow.path[-1] for arrow in war.turn.arrows if arrow.kind in ("raid", "rocket", "nuclear")]
    return [*scrambles, *sorted(missions, key=lambda mission: declared.index(mission.target))]


def strike_on(war: War, target: Space) -> NuclearStrike | None:
    """The nuclear strike that a raid or rocket on the target carries."""
    strike = war.turn.strike
    return strike if strike and strike.target == target and strike.kind != TACTICAL else None


class Scramble(Decision, tag="scramble"):
    doctrine = InterceptWhen

    def fighters(self, war: War) -> list[Unit]:
        return [
            unit for unit in war.defenders(self.space) if unit.kind == FIGHTER and unit.power == self.power
        ]

    def is_grave(self, game: Game[World]) -> bool:
        return strike_on(game.world.war, self.space) is not None

    def task(self, game: Game[World]) -> str:
        war = game.world.war
        strike = strike_on(war, self.space)
        mission = f"{strike.kind} nuclear strike".replace(ARMAGEDDON, "Armageddon") if strike else "raid"
        raiders = muster(on_duty(war, self.space, Duty.RAID) + on_duty(war, self.space, Duty.ESCORT))
        return f"Intercept the {mission} on {self.space} ({spelt(raiders)}), or pass"

    def usual_count(self, game: Game[World]) -> int:
        war = game.world.war
        doctrine = game.world.doctrine(InterceptWhen, self.power, self.space)
        ready = len(self.fighters(war))
        when = doctrine.when if doctrine else USUAL
        outnumbered = len(on_duty(war, self.space, Duty.ESCORT)) > ready
        worthwhile = self.is_grave(game) or not (outnumbered or self.space in war.turn.battles)
        if when == NEVER or not (when == ALWAYS or worthwhile):
            return 0
        return min(ready, doctrine.most or ready) if doctrine else ready

    def default(self, game: Game[World], seat: Seat) -> Order:
        return Intercept(count) if (count := self.usual_count(game)) else Pass()

    def run(self, game: Game[World]) -> None:
        if not self.answered and (count := self.usual_count(game)):
            self.send_up(game, count)

    def send_up(self, game: Game[World], count: int) -> None:
        for fighter in self.fighters(game.world.war)[:count]:
            fighter.duty = Duty.INTERCEPT
        game.tell(Scrambled(self.power, self.space, count))


class Intercepting(WarAction[Intercept]):
    takes = Intercept
    question: Scramble

    @offers(Intercept.count)
    def offer_count(self, partial: PartialOrder) -> range:
        return range(1, len(self.question.fighters(self.war)) + 1)

    def obey(self, order: Intercept) -> None:
        span = self.offer_count({})
        if (count := how_many(order.count, span)) not in span:
            raise Refusal(
                f"{self.question.power} has {some(len(span), FIGHTER)} in {self.question.space}.", "B42"
            )
        self.question.send_up(self.game, count)
        self.finish()


class RocketHit(Step, tag="rocket_hit"):
    target: Space

    def run(self, game: Game[World]) -> None:
        war = game.world.war
        power = game.world.war.turn.force
        if self.target not in war.factories or not war.hostile(self.target):
            return
        if strike := strike_on(war, self.target):
            _detonate(game, strike)
        else:
            volley = Volley(f"{power}, rocket", None, (game.roll(power),))
            damage = add_damage(war, self.target, volley.hits)
            game.tell(Raided(power, self.target, "rocket", damage, {}, [volley], _factory(war, self.target)))


def _factory(war: War, target: Space) -> tuple[int, int] | None:
    return (war.factories[target], output(war, target)) if target in war.factories else None


def _under_way(world: World) -> bool:
    """N24: a nuclear mission needs every bomber that set out, and a raid any one."""
    raid = world.raiding
    left = len(on_duty(world.war, raid.target, Duty.RAID))
    return left == raid.bombers if strike_on(world.war, raid.target) else left > 0


class AirRaid(Step, tag="air_raid"):
    target: Space

    def run(self, game: Game[World]) -> None:
        war = game.world.war
        target = self.target
        strike = strike_on(war, target)
        bombers = on_duty(war, target, Duty.RAID)
        raid = game.world.raid = AirAttack(target, len(bombers))
        groups = [on_duty(war, target, Duty.ESCORT), [] if strike and strike.kind == STRATEGIC else bombers]
        game.push(*fire_flak(game, target, groups, raid.volleys), AirBattle(), BombRun())


class AirBattle(Step, tag="air_battle"):
    def run(self, game: Game[World]) -> None:
        world = game.world
        war = game.world.war
        raid = game.world.raiding
        power = war.turn.force
        target = raid.target
        nuclear = strike_on(war, raid.target) is not None
        escorts = on_duty(war, target, Duty.ESCORT)
        interceptors = on_duty(war, target, Duty.INTERCEPT)
        raiders = escorts + on_duty(war, target, Duty.RAID)
        if not (interceptors and raiders) or (nuclear and not _under_way(world)):
            return
        need = ESCORT_HITS + war.has(power, JET_FIGHTERS)
        ours = shoot(game, [(power, Shot(FIGHTER, len(escorts), need))], raid.volleys) if escorts else 0
        defender = seniority(world, interceptors)[0]
        theirs = shoot(game, [(defender, Shot(FIGHTER, len(interceptors), INTERCEPTOR_HITS))], raid.volleys)
        for plane in in_order_of_loss(world, target, interceptors)[:ours]:
            destroy(war, target, plane, raid.lost)
        game.push(*shot_down(target, raiders, theirs, nuclear=nuclear))


class BombRun(Step, tag="bomb_run"):
    def run(self, game: Game[World]) -> None:
        war = game.world.war
        raid = game.world.raiding
        through = _under_way(game.world)
        power = war.turn.force
        target = raid.target
        strike = strike_on(war, raid.target)
        damage = 0
        game.world.raid = None
        if through and not strike:
            rolls = 2 if war.has(power, HEAVY_BOMBERS) else 1
            dice = tuple(max(game.roll(power) for _ in range(rolls)) for _ in on_duty(war, target, Duty.RAID))
            raid.volleys.append(Volley(f"{power}, damage by {some(len(dice), BOMBER)}", None, dice))
            damage = add_damage(war, target, sum(dice))
        if raid.volleys:
            weapon = "nuclear" if strike else "raid"
            game.tell(Raided(power, target, weapon, damage, raid.lost, raid.volleys, _factory(war, target)))
        if strike and through:
            _detonate(game, strike)
        elif strike:
            game.tell(StrikeFailed(power, strike))


def _detonate(game: Game[World], strike: NuclearStrike) -> None:
    war = game.world.war
    target = strike.target
    lost: Losses = {}
    if war.factories.pop(target, None) is not None:
        lost[war.control[target]] = {FACTORY: 1}
    if strike.kind == ARMAGEDDON:
        for unit in war.enemies(target):
            if unit.duty is not Duty.INTERCEPT:
                destroy(war, target, unit, lost)
        del war.control[target]
        war.wastelands.append(target)
    game.tell(Detonated(war.turn.force, strike, lost=lost))
