"""B26 to B31: one invasion after another, each with its window, its roll and its losses."""

from msgspec import Struct

from engine.capitals.board import TERRAIN
from engine.capitals.combat.conquest import conquer
from engine.capitals.combat.odds import pool
from engine.capitals.combat.reacting import open_window
from engine.capitals.events import CalledOff, Declared, Rolled
from engine.capitals.movement.borders import defending_d8s, leaders_of, no_invasion
from engine.capitals.orders import Boost, DefenceDice
from engine.capitals.questions import OneSeatWait
from engine.capitals.state.consequences import apply_consequences
from engine.capitals.state.forces import casualties, depart
from engine.capitals.state.public import NEUTRAL, Assault, PublicWorld
from engine.capitals.state.world import World
from engine.classic.odds import losses
from engine.core.actions import Action, PartialOrder, offers
from engine.core.events import Seat
from engine.core.game import Game, Step
from engine.core.refusal import Refusal
from engine.core.view import Kind
from engine.core.words import counted

Dice = tuple[int, ...]


class Plan(Struct, frozen=True):
    """The attacker's order for a whole assault (R24)."""

    dice: int
    keep: int
    once: bool
    spare: tuple[str, ...]


class Declaration(Step, tag="declaration"):
    plan: Plan
    first: bool = False

    def at_stake(self, game: Game[World]) -> tuple[str, ...]:
        return (game.world.assault.source, game.world.assault.target)

    def run(self, game: Game[World]) -> None:
        assault = game.world.assault
        land = game.world.lands[assault.target]
        assault.declared = True
        assault.contested = land.units > 0
        assault.answers = []
        game.push(Invasion(plan=self.plan))
        if land.owner is not None and land.owner != NEUTRAL:
            if self.first:
                game.tell(Declared(game.turn, assault.source, assault.target, land.owner))
            open_window(game, land.owner)


class Invasion(Step, tag="invasion"):
    """The window has closed. Unless that ended the invasion (R27), it is rolled (B31)."""

    plan: Plan

    def at_stake(self, game: Game[World]) -> tuple[str, ...]:
        return (game.world.assault.source, game.world.assault.target)

    def run(self, game: Game[World]) -> None:
        world = game.world
        seat = game.turn
        assault = game.world.assault
        source = assault.source
        target = assault.target
        assault.declared = False
        if not world.holds(seat, source) or no_invasion(world, seat, source, target):
            game.tell(CalledOff(source, target))
            return
        land = world.lands[target]
        if land.owner is None or not land.units:
            conquer(game, land.owner)
            return
        assault.contested = True
        assault.dice = max(1, min(self.plan.dice, world.lands[source].units - self.plan.keep))
        leaders = leaders_of(world, source, target, self.plan.spare)[: assault.dice]
        guards = min(2, land.units, *(order.dice for order in game.standing(land.owner, DefenceDice)))
        attack = [game.roll(seat, sides) for sides in pool(assault.dice, len(leaders))]
        defence = [game.roll(land.owner, sides) for sides in pool(guards, defending_d8s(world, target))]
        game.push(
            Clash(
                seat=seat, plan=self.plan, leaders=leaders, attack=_ranked(attack), defence=_ranked(defence)
            )
        )


def _ranked(dice: list[int]) -> Dice:
    return tuple(sorted(dice, reverse=True))


def _after_partizans(world: PublicWorld, assault: Assault, territory: str, dice: Dice) -> Dice:
    """C20: the dice of whoever rolls from `territory`, less 1 for each enemy Partizan Alliance."""
    pair = (assault.source, assault.target)
    roller = world.lands[territory].owner
    against = sum(
        seat != roller and (source, target) == pair for seat, source, target in world.turn.partizans
    )
    return dice if world.immune(territory) else tuple(die - against for die in dice)


class Clash(OneSeatWait, tag="clash"):
    """The dice lie on the table. The attacker is asked only if Boost of Morale could help (C27)."""

    plan: Plan
    leaders: tuple[str, ...]
    attack: Dice
    defence: Dice

    kind = Kind.REACTION
    silence = "the roll stands"

    def counted_dice(self, world: PublicWorld, boosted: int = 0) -> tuple[Dice, Dice]:
        assault = world.assault
        return (
            _after_partizans(world, assault, assault.source, self.boosted(boosted)),
            _after_partizans(world, assault, assault.target, self.defence),
        )

    def boosted(self, dice: int) -> Dice:
        return (*[8] * dice, *self.attack)[: len(self.attack)]

    def boosts(self, world: PublicWorld) -> range:
        return range(1, min(world.turn.boosts, len(self.attack)) + 1)

    def still_open(self, game: Game[World], seat: Seat) -> bool:
        world = game.world
        boosts = self.boosts(world)
        if not boosts or "land" not in (TERRAIN[world.assault.source], TERRAIN[world.assault.target]):
            return False
        return losses(*self.counted_dice(world, boosts[-1])) != losses(*self.counted_dice(world))

    def task(self, game: Game[World]) -> str:
        attack, defence = (" ".join(map(str, dice)) for dice in self.counted_dice(game.world))
        return f"Boost {attack} against {defence}, or pass"

    def run(self, game: Game[World]) -> None:
        world = game.world
        assault = game.world.assault
        source = assault.source
        target = assault.target
        defender = world.lands[assault.target].owner
        if self.seat not in game.playing or defender is None:
            return
        attack, defence = self.counted_dice(world)
        ours, theirs = losses(attack, defence)
        lost = casualties(game, source, ours)
        killed = casualties(game, target, theirs)
        depart(world, source, lost)
        depart(world, target, killed)
        won = not world.lands[target].units
        spent = self.plan.once or world.lands[source].units <= self.plan.keep
        over = won or spent or no_invasion(world, self.seat, source, target) is not None
        halted = assault.interrupted and not over
        game.tell(Rolled(self.seat, source, target, defender, attack, defence, lost, killed, halted))
        if won:
            conquer(game, defender, assault.dice, self.leaders)
            return
        if over or halted:
            game.trail(self.seat, "repelled", source, target)
        else:
            game.push(Declaration(plan=self.plan))
        if lost.commanders or killed.commanders:
            apply_consequences(game)


class Boosting(Action[World, Boost]):
    takes = Boost
    question: Clash

    @offers(Boost.dice)
    def offer_dice(self, partial: PartialOrder) -> range:
        return self.question.boosts(self.world)

    def foresee(self, order: Boost) -> str:
        lost, killed = losses(*self.question.counted_dice(self.world, order.dice))
        return f"you lose {lost}, they lose {killed}"

    def obey(self, order: Boost) -> None:
        if order.dice not in (legal := self.offer_dice({})):
            raise Refusal(f"You can boost {counted(len(legal), 'die', 'dice')} of this roll.", "C27")
        self.question.attack = self.question.boosted(order.dice)
        self.world.turn.boosts -= order.dice
        self.finish()
