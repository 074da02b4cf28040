"""B23, B24, B30, B32, B36 and B78: the combat move as a whole, and committing it."""

from collections.abc import Mapping
from dataclasses import replace

from engine.core.actions import Choice, Choices, PartialOrder, offers
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.orders import Order
from engine.core.refusal import Refusal
from engine.core.words import listed
from engine.worldwar.board import CHINA, UNITED_STATES, Power, Space, is_sea
from engine.worldwar.combat.defender_choices import freeze_doctrines
from engine.worldwar.combat.odds import prospects
from engine.worldwar.combat.phase import Combat
from engine.worldwar.combat.raiding import air_war
from engine.worldwar.drafting import DraftedPhase, Drafting, WarAction, publish_moves
from engine.worldwar.events import Captured, Engaged, StrikeDeclared
from engine.worldwar.movement.ferrying import landings
from engine.worldwar.movement.landing import sea_battles, stranded
from engine.worldwar.movement.move import Movement, check_landings
from engine.worldwar.movement.moving import Moving, has_moves
from engine.worldwar.orders import ChinaFirst, Done, Engage, Fight, Ignore, Move, Recall
from engine.worldwar.state.war import Phase, War
from engine.worldwar.state.world import World
from engine.worldwar.units import AIRCRAFT, LAND_UNITS, SHIPS, TRANSPORT, muster, spelt


def declared_battles(war: War) -> list[Space]:
    ashore = [
        space
        for space in war.units
        if space in war.control
        and ((war.hostile(space) and war.attackers(space)) or any(u.aboard for u in war.own(space)))
    ]
    return list(dict.fromkeys([*sea_battles(war), *landings(war), *ashore]))


def _unescorted(war: War, zone: Space) -> bool:
    return all(unit.kind == TRANSPORT for unit in war.attackers(zone))


class CombatMove(DraftedPhase, tag="combat_move"):
    force: Power

    phase = Phase.COMBAT_MOVE
    followers = (Fight,)
    silence = "no attacks, not even those drafted"

    def prepare(self, game: Game[World]) -> None:
        game.world.war.turn.force = self.force

    def skipped(self, war: War) -> bool:
        return self.force == CHINA and not has_moves(war)

    def task(self, game: Game[World]) -> str:
        return f"Declare attacks for {self.force}"

    def default(self, game: Game[World], seat: Seat) -> Order:
        """An attack that was never committed may be half built, so it is called off."""
        return Recall() if game.world.committed else Done()

    def implied(self, game: Game[World], following: type[Order] | None) -> Order | None:
        """With no attack drafted, a stray `fight` mustn't end the phase."""
        attacks = game.world.committed or declared_battles(game.world.war)
        return super().implied(game, following) if attacks else None

    def why_not(self, game: Game[World], order: Order) -> Refusal | None:
        present = {space for space, _ in game.world.war.everywhere()}
        attacked = {*present, *landings(game.world.war)}
        if isinstance(order, Fight) and order.place and order.place not in attacked:
            return Refusal(
                f"Nothing of yours attacks {order.place} yet. Say which units, and from where.", "B3"
            )
        return super().why_not(game, order)

    def objection(self, war: War) -> Refusal | None:
        battles = sea_battles(war)
        assaults = {zone for zones in landings(war).values() for zone in zones}
        for zone, unit in war.everywhere():
            if not (unit.used and is_sea(zone)):
                continue
            if unit.kind in LAND_UNITS and not unit.target:
                reason = (
                    f"Troops that load in the combat move must assault. Move them from {zone} to a beach."
                )
                return Refusal(reason, "B36", instead="recall")
            if unit.kind == TRANSPORT and zone in battles and _unescorted(war, zone):
                reason = f"Transports enter the battle in {zone} only with a warship or aircraft. Send one."
                return Refusal(reason, "B36", instead="recall")
            if (
                unit.kind in SHIPS
                and zone not in (*battles, *assaults)
                and unit.route[0] not in war.turn.hostile_seas
            ):
                reason = f"The {unit.kind} that sailed to {zone} has no battle or amphibious assault to join."
                return Refusal(reason, "B24", instead="recall")
        if war.turn.arrows and (lost := stranded(war)):
            reason = f"The {lost[0].plane.kind} in {lost[0].start} could no longer land after these battles."
            return Refusal(reason, "B28", instead="recall")
        return None

    def caution(self, war: War) -> str | None:
        if helpless := [zone for zone in sea_battles(war) if _unescorted(war, zone)]:
            return f"Your transports in {listed(helpless)} will be sunk unless they sail away or get help."
        return None

    def commit(self, game: Game[World], before: War) -> None:
        war = game.world.war
        turn = game.world.war.turn
        turn.battles = declared_battles(war)
        missions = air_war(game.world) if self.force != CHINA else []
        publish_moves(game)
        for blitz in turn.blitzed:
            game.tell(Captured(blitz))
            game.trail(game.turn, "conquered", blitz.territory, blitz.territory)
        if turn.strike and not before.turn.strike:
            game.tell(StrikeDeclared(turn.force, turn.strike))
        for _, unit in war.everywhere():
            unit.done |= unit.used > 0 and unit.kind in SHIPS
        turn.phase = Phase.COMBAT
        turn.blitzed = []
        turn.engaged = []
        freeze_doctrines(game)
        game.push(*missions, Combat())


class PuttingChinaFirst(WarAction[ChinaFirst]):
    takes = ChinaFirst
    question: CombatMove

    def later(self) -> CombatMove | None:
        moves = (step for step in self.game.state.agenda if isinstance(step, CombatMove) and not step.id)
        return next((step for step in moves if step.force == CHINA), None)

    def offered(self) -> bool:
        chinese = any(unit.power == CHINA for units in self.war.units.values() for unit in units)
        return self.later() is not None and self.world.committed is None and chinese

    def obey(self, order: ChinaFirst) -> None:
        if not self.offered() or (later := self.later()) is None:
            raise Refusal("China goes first only in the American turn, before any American move.", "B78")
        later.force = UNITED_STATES
        self.question.force = CHINA
        self.war.turn.force = CHINA


class Attacking(Moving):
    """A first move that only China could make puts China first."""

    def outlook(self, move: Movement, force: Mapping[str, int]) -> str:
        if not self.war.defenders(move.target):
            return ""
        trial = replace(move, war=self.war.copy())
        try:
            trial.carry_out(force)
        except Refusal as refusal:
            return refusal.reason
        return prospects(trial.war, move.target).note

    def obey(self, order: Move) -> None:
        there = {order.power} if order.power else {unit.power for unit in self.war.at(order.source)}
        china_first = PuttingChinaFirst(self.game, self.seat)
        if there & {CHINA, UNITED_STATES} == {CHINA} and china_first.offered():
            china_first.obey(ChinaFirst())
        super().obey(order)


class Engaging(Drafting[Engage]):
    takes = Engage

    def zones(self) -> list[Space]:
        war = self.war
        shared = (zone for zone in war.units if is_sea(zone) and war.attackers(zone) and war.defenders(zone))
        return [zone for zone in shared if zone not in sea_battles(war) and not _unescorted(war, zone)]

    @offers(Engage.zone)
    def offer_zone(self, partial: PartialOrder) -> Choices:
        zones = [zone for zone in self.zones() if self.may_aim_at(zone) and self.allows(Engage(zone))]
        return [Choice(zone, prospects(self.war, zone).note) for zone in zones]

    def draft(self, war: War, order: Engage) -> None:
        if order.zone not in self.zones():
            reason = (
                "You have no warship or fighter at peace with enemy submarines or "
                f"transports in {order.zone}."
            )
            raise Refusal(reason, "B30")
        lost_already = len(stranded(war))
        war.turn.engaged.append(order.zone)
        check_landings(war, lost_already, [])

    def obey(self, order: Engage) -> None:
        super().obey(order)
        self.game.tell(Engaged(order.zone, True, to=(self.seat,)))


class Ignoring(Drafting[Ignore]):
    takes = Ignore

    def zones(self) -> list[Space]:
        war = self.war
        return [
            zone for zone in war.turn.engaged if not any(p.done or p.duty for p in war.own(zone, *AIRCRAFT))
        ]

    @offers(Ignore.zone)
    def offer_zone(self, partial: PartialOrder) -> Choices:
        return [Choice(zone, spelt(muster(self.war.defenders(zone)))) for zone in self.zones()]

    def draft(self, war: War, order: Ignore) -> None:
        if order.zone in war.turn.engaged and order.zone not in self.zones():
            raise Refusal(f"The aircraft that you sent to {order.zone} need a battle there.", "B24")
        if war.hostile(order.zone):
            raise Refusal(f"{order.zone} is hostile. Only submarines and transports can be ignored.", "B30")
        war.turn.engaged = [zone for zone in war.turn.engaged if zone != order.zone]
        self.game.tell(Engaged(order.zone, False, to=(self.seat,)))
