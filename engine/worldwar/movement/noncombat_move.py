"""B66-B69: the noncombat move, which ends with every aircraft landed that can be."""

from collections import Counter

from engine.core.game import Game
from engine.core.orders import Order
from engine.core.words import listed
from engine.worldwar.board import is_sea
from engine.worldwar.drafting import DraftedPhase, publish_moves
from engine.worldwar.economy.mobilising import place_one, sites
from engine.worldwar.events import Placed
from engine.worldwar.movement.landing import homecoming, stranded
from engine.worldwar.movement.routes import travel
from engine.worldwar.orders import Place
from engine.worldwar.state.cargo import stow
from engine.worldwar.state.war import Phase, War
from engine.worldwar.state.world import World
from engine.worldwar.units import AIRCRAFT, CARRIER, TRANSPORT, Duty


class NoncombatMove(DraftedPhase, tag="noncombat_move"):
    phase = Phase.NONCOMBAT_MOVE
    followers = (Place,)
    silence = "your draft stands, and your aircraft are landed"

    def prepare(self, game: Game[World]) -> None:
        war = game.world.war
        war.turn.force = war.turn.power
        for units in war.units.values():
            for unit in units:
                unit.route = ()
                unit.done = unit.done and unit.kind not in AIRCRAFT
                if unit.kind == TRANSPORT and (unit.done or unit.target):
                    unit.duty = Duty.SPENT

    def task(self, game: Game[World]) -> str:
        return f"Make the noncombat move for {game.world.war.turn.power}"

    def implied(self, game: Game[World], following: type[Order] | None) -> Order | None:
        """With nothing to place, a stray `place` mustn't end the turn."""
        return super().implied(game, following) if any(sites(game.world.war)) else None

    def caution(self, war: War) -> str | None:
        lost = [f"a {flight.plane.kind} in {flight.start}" for flight in stranded(war)]
        return f"With nowhere to land, you will lose {listed(lost)}." if lost else None

    def commit(self, game: Game[World], before: War) -> None:
        war = game.world.war
        plan = homecoming(war)
        war.turn.arrows += plan.arrows()
        for ship, path in plan.sailings:
            travel(war, ship, path)
        for flight, space in plan.landings:
            if space != flight.start:
                war.shift(flight.plane, flight.start, space)
        publish_moves(game)
        for zone in plan.launches:
            place_one(war, zone, CARRIER)
        war.turn.launched = plan.launches
        if plan.launches:
            game.tell(
                Placed(war.turn.power, {zone: {CARRIER: n} for zone, n in Counter(plan.launches).items()})
            )
        for zone in filter(is_sea, war.units):
            stow(war, zone)
