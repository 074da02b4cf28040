"""B10-B13 and R33: the cycle, stage by stage."""

from engine.core.events import Seat
from engine.core.game import Game, Step
from engine.superpowers.board import RESOURCES
from engine.superpowers.combat.campaign import Campaign
from engine.superpowers.drafts import ATTACKS, clear_cycle, take_draft
from engine.superpowers.economy.banking import charge_interest
from engine.superpowers.economy.building import neutrals_build
from engine.superpowers.economy.payday import collect_taxes
from engine.superpowers.events import CycleBegan, StageBegan, StageLost
from engine.superpowers.orders import Planned, Play
from engine.superpowers.planning import CHOICES, Planning, WarPlanning, take_orders
from engine.superpowers.politics.coups import Coups
from engine.superpowers.politics.deals import lapse_offers, settle_deals
from engine.superpowers.politics.neutral_wars import Evictions, NeutralNukes, NeutralWars
from engine.superpowers.stage_actions import by_lot, can_strike, stage_action_for
from engine.superpowers.state.elimination import detente
from engine.superpowers.state.public import Quote
from engine.superpowers.state.world import World

WINDOWS = {"batched": ((1, 3, 4), (5, 6, 7)), "stagewise": ((1,), (3,), (4,), (5,), (6,), (7,))}


def schedule(game: Game[World], first: int = 1) -> None:
    """Put the rest of the cycle on the agenda, from the window for one stage on."""
    steps: list[Step] = []
    for window in WINDOWS[game.world.options.pace]:
        if stages := tuple(
            stage for stage in window if stage >= first and (stage != 4 or game.state.round > 1)
        ):
            steps.append(Opening(stages=stages))
        for stage in stages:
            if stage == 4:
                unrest = (
                    [Coups(), Evictions(), NeutralNukes(), NeutralWars()]
                    if game.world.options.overlay
                    else []
                )
                steps += [Mobilising(), *unrest, AttackStage()]
            elif stage > 1:
                steps.append(Stage(stage=stage))
    game.push(*steps, EndOfCycle())


def begin_cycle(game: Game[World]) -> None:
    """Taxes and interest call for no decision, so they come before the first window."""
    game.tell(CycleBegan(game.state.round, game.state.round == game.world.options.end_cycle))
    game.world.stage = 1
    if game.world.options.overlay:
        collect_taxes(game)
    charge_interest(game)
    if not game.state.ending:
        schedule(game)


def quote(game: Game[World], stage: int) -> None:
    game.world.quotes.append(Quote(game.state.round, stage, *map(game.world.price, RESOURCES)))


def _reveal(game: Game[World], stage: int) -> dict[Seat, list[Planned]]:
    """B11 and B12: who plays the stage, in which order, and with what orders."""
    world = game.world
    world.stage = stage
    filed = {seat: take_orders(world, seat, stage) for seat in game.playing}
    players = by_lot(game, [seat for seat in filed if filed[seat]])
    for seat in players:
        world.powers[seat].stages.append(stage)
    game.tell(StageBegan(stage, tuple(players)))
    return {seat: [order for order in filed[seat] if not isinstance(order, Play)] for seat in players}


class Opening(Step, tag="opening"):
    stages: tuple[int, ...]

    def run(self, game: Game[World]) -> None:
        game.world.stage = self.stages[0]
        game.begin_turn(None)
        for seat in game.playing:
            if len(game.world.powers[seat].stages) >= CHOICES:
                game.tell(StageLost(seat, self.stages[0], "no_choice", to=(seat,)))
        window = Planning(stages=self.stages)
        for seat in game.playing:
            if draft := take_draft(game, seat, self.stages):
                window.take_up(game, seat, draft)
        game.push(window)


class Stage(Step, tag="stage"):
    """Stage 3, 5, 6 or 7."""

    stage: int

    def run(self, game: Game[World]) -> None:
        queues = _reveal(game, self.stage)
        trading = self.stage in (3, 7)
        dealing = {seat for deal in game.world.deals if deal.accepted for seat in (deal.seat, deal.partner)}
        for seat, queue in queues.items():
            if not queue and not (trading and seat in dealing):
                game.tell(StageLost(seat, self.stage, "unused", to=(seat,)))
        while any(queues.values()):
            for seat, queue in queues.items():
                # B22 and T5: in trade a go is one order, and one that is skipped gives way to the next.
                while queue:
                    order = queue.pop(0)
                    if stage_action_for(type(order))(game, seat).resolve(order) and trading:
                        break
        if trading:
            settle_deals(game, list(queues))
            quote(game, self.stage)
        if self.stage == 6:
            neutrals_build(game)


class Mobilising(Step, tag="mobilising"):
    def run(self, game: Game[World]) -> None:
        game.world.stage = 4


class AttackStage(Step, tag="attack_stage"):
    """A lone attacker needs no sealed plan, and at the stagewise pace nobody does."""

    def run(self, game: Game[World]) -> None:
        attackers = list(_reveal(game, 4))
        for seat in attackers:
            game.world.powers[seat].may_reinforce = False
        able = [seat for seat in attackers if can_strike(game, seat)]
        for seat in attackers:
            if seat not in able:
                game.tell(StageLost(seat, 4, "unarmed", game.world.powers[seat].lacking))
        drafts = {seat: take_draft(game, seat, ATTACKS) for seat in game.playing}
        if (len(able) > 1 and game.world.options.pace == "batched") or any(map(drafts.get, able)):
            game.begin_turn(None)
            window = WarPlanning(attackers=able)
            for seat in able:
                if draft := drafts[seat]:
                    window.take_up(game, seat, draft)
            game.push(window)
        else:
            game.push(*(Campaign(seat=seat, more=True) for seat in able))


class EndOfCycle(Step, tag="end_of_cycle"):
    def run(self, game: Game[World]) -> None:
        world = game.world
        agreed = all(world.powers[seat].wants_detente for seat in game.playing)
        if agreed or 0 < world.options.end_cycle <= game.state.round:
            detente(game)
            return
        lapse_offers(game)
        clear_cycle(world)
        if game.begin_round():
            begin_cycle(game)
