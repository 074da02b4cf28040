"""B2, B3, B5, B76 and R25: the sequence of play, income and victory."""

from engine.core.events import Seat
from engine.core.game import Game, Question, Step
from engine.worldwar.board import ALLIES, AXIS, CHINA, SETUPS, SIDE, UNITED_STATES, Power, is_sea
from engine.worldwar.combat.combat_move import CombatMove
from engine.worldwar.combat.diverting import Aftermath
from engine.worldwar.drafting import discard_draft
from engine.worldwar.economy.income import income, objectives_met
from engine.worldwar.economy.mobilising import Mobilise
from engine.worldwar.economy.purchase import Purchase
from engine.worldwar.economy.research import TokenRoll
from engine.worldwar.events import Collected, Ditched, PowerBegan, TookCommand
from engine.worldwar.movement.noncombat_move import NoncombatMove
from engine.worldwar.state.cargo import stow
from engine.worldwar.state.holdings import holdings
from engine.worldwar.state.war import Phase, Turn
from engine.worldwar.state.world import World
from engine.worldwar.units import AIRCRAFT, FIGHTER, WAR_BONDS, Unit


def begin_turn(game: Game[World], power: Power, start: Phase = Phase.RESEARCH) -> None:
    war = game.world.war
    war.turn = Turn(power, power)
    forces = [power, CHINA] if power == UNITED_STATES else [power]
    if not war.has_capital(power) and not any(
        u.power in forces for units in war.units.values() for u in units
    ):
        game.push(NextPower())
        return
    _take_stock(game.world, forces)
    game.begin_turn(game.world.commanders[power])
    game.tell(PowerBegan(power, game.turn, game.state.round))
    war.turn.hostile_seas = [space for space in war.units if is_sea(space) and war.hostile(space)]
    if start is not Phase.MOBILISE:
        for _, fighter in war.everywhere(FIGHTER):
            fighter.aboard = 0
    rolls_tokens = war.rules.research and war.nations[power].tokens and war.has_capital(power)
    phases: dict[Phase, list[Step]] = {
        Phase.RESEARCH: [TokenRoll()] if rolls_tokens else [],
        Phase.PURCHASE: [Purchase()],
        Phase.COMBAT_MOVE: [*(CombatMove(force=force) for force in forces), Aftermath()],
        Phase.NONCOMBAT_MOVE: [NoncombatMove()],
        Phase.MOBILISE: [Mobilise(), TurnEnds(), NextPower()],
    }
    game.push(*(step for phase in list(phases)[list(phases).index(start) :] for step in phases[phase]))


def _take_stock(world: World, forces: list[Power]) -> None:
    world.left_with = world.left_with or {power: holdings(world.war, power) for power in SIDE}
    lost = {power: world.left_with[power].less(holdings(world.war, power)) for power in forces}
    world.setbacks = {power: gone for power, gone in lost.items() if gone.territories or gone.units}


class TurnEnds(Step, tag="turn_ends"):
    def run(self, game: Game[World]) -> None:
        war = game.world.war
        power = game.world.war.turn.power
        for zone in filter(is_sea, war.units):
            stow(war, zone)
        for space, plane in list(war.everywhere(*AIRCRAFT)):
            if not plane.aboard and not war.friendly_all_turn(space):
                war.remove(space, plane)
                game.tell(Ditched(plane.power, space, plane.kind))
        war.units = {
            s: [Unit(u.id, u.kind, u.power, u.aboard) for u in units] for s, units in war.units.items()
        }
        if game.world.left_with:
            game.world.left_with |= {mover: holdings(war, mover) for mover in war.movers}
        if war.has_capital(power):
            bonuses = objectives_met(war, power) if game.world.options.objectives else {}
            bonds = game.roll(power) if war.has(power, WAR_BONDS) else 0
            war.nations[power].money += income(war, power) + sum(bonuses.values()) + bonds
            game.tell(Collected(power, income(war, power), bonuses, bonds, war.nations[power].money))


class NextPower(Step, tag="next_power"):
    def run(self, game: Game[World]) -> None:
        war = game.world.war
        order = SETUPS[game.world.options.setup].order
        if war.turn.power != order[-1]:
            begin_turn(game, order[order.index(war.turn.power) + 1])
            return
        for side in (AXIS, ALLIES):
            if (cities := len(war.cities(side))) >= game.world.options.cities:
                game.end(seats_of(game, side), f"the {side} hold {cities} victory cities")
                return
        if game.begin_round():
            begin_turn(game, order[0])


def seats_of(game: Game[World], side: str) -> list[Seat]:
    commanders = {seat for power, seat in game.world.commanders.items() if SIDE[power] == side}
    return [seat for seat in game.playing if seat in commanders]


def resigned(game: Game[World], seat: Seat) -> None:
    """R25: an ally takes the seat's powers over. When the last of a side resigns, the side has conceded."""
    world = game.world
    powers = game.world.powers_of(seat)
    side = SIDE[powers[0]]
    if game.state.turn == seat:
        discard_draft(world)
    if not (allies := seats_of(game, side)):
        game.end(seats_of(game, AXIS if side == ALLIES else ALLIES), f"the {side} concede")
        return
    heir = min(allies, key=lambda ally: len(world.powers_of(ally)))
    world.commanders.update(dict.fromkeys(powers, heir))
    game.tell(TookCommand(heir, powers))
    if game.state.turn == seat:
        game.state.turn = heir
    for step in game.state.agenda:
        if isinstance(step, Question) and seat in step.asked:
            step.asked = [heir]
            step.answered = [heir] if step.answered else []
