"""R6: where a player may attack, and battles with dice."""

from typing import TypeVar

from msgspec.structs import replace

from engine.classic.board import Board
from engine.classic.conquest import conquer
from engine.classic.events import Attacked
from engine.classic.holdings import own_choices, require_held, teammates_land
from engine.classic.hoping import likely_attackers, second_tries, suppose_won
from engine.classic.odds import losses, rough_chance
from engine.classic.orders import Assault, Attack, End, Occupy, Place, Trade
from engine.classic.world import World
from engine.core.actions import Action, Choice, Choices, PartialOrder, Shortcut, offers, the_only
from engine.core.breaches import forbids
from engine.core.events import Seat
from engine.core.game import Game, Question
from engine.core.orders import Order, how_many
from engine.core.plans import is_supposed
from engine.core.refusal import Refusal
from engine.core.words import counted, listed, percent, titled

W = TypeVar("W", bound=World)
A = TypeVar("A", bound=Assault)

NEAR_CERTAIN = 0.95


class AttackPhase(Question, tag="attack"):
    silence = "the turn ends"

    def task(self, game: Game[World]) -> str:
        return "Plan attacks, or seal your plan" if is_supposed(game) else "Attack or end the turn"

    def default(self, game: Game[World], seat: Seat) -> Order:
        return End()

    def why_not(self, game: Game[World], order: Order) -> Refusal | None:
        if isinstance(order, Trade):
            return Refusal("Sets are traded while reinforcing, before the last army is placed.", "R5")
        return Refusal("All your reinforcements are placed.", "R3") if isinstance(order, Place) else None


class Assaulting(Action[W, A]):
    """The borders that can be attacked, with or without dice."""

    def barred(self, source: str, target: str) -> Refusal | None:
        """The variant's own reason against attacking over this border."""
        return None

    def prospects(self, source: str, target: str) -> str:
        raise NotImplementedError

    def is_hidden(self, target: str) -> bool:
        """A plan may go on into the fog."""
        return target in self.world.unseen and not is_supposed(self.game)

    def targets(self, source: str) -> list[str]:
        world = self.world
        if world.lands[source].armies < 2:
            return []
        foreign = (near for near in world.board.neighbours[source] if not world.is_friendly(self.seat, near))
        return [
            target for target in foreign if not self.is_hidden(target) and not self.barred(source, target)
        ]

    def allowed_targets(self, source: str) -> list[str]:
        return [each for each in self.targets(source) if not forbids(self.game, self.seat, each, source)]

    @offers(Assault.source)
    def offer_source(self, partial: PartialOrder) -> Choices:
        return own_choices(self.world, list(filter(self.allowed_targets, self.world.held_by(self.seat))))

    @offers(Assault.target)
    def offer_target(self, partial: PartialOrder) -> Choices:
        targets = self.allowed_targets(partial["source"])
        targets.sort(key=lambda target: self.world.lands[target].armies)
        return [self.target_choice(partial["source"], target) for target in targets]

    def target_choice(self, source: str, target: str) -> Choice:
        return Choice(target, self.prospects(source, target))

    def offered(self) -> bool:
        return any(map(self.allowed_targets, self.world.held_by(self.seat)))

    def source_of(self, order: Assault) -> str:
        """The source of a legal attack."""
        world = self.world
        target = order.target
        if world.holds(self.seat, target):
            raise Refusal(f"{target} is already yours.", "R6", hinges_on=[target])
        if friendly := teammates_land(world, self.seat, target):
            raise friendly
        source = order.source or self._only_source(target)
        if require_held(world, self.seat, source).armies < 2:
            raise Refusal(f"{source} has only 1 army, which must stay behind.", "R6", hinges_on=[source])
        apart = None if target in world.board.neighbours[source] else no_border(world.board, source, target)
        if refusal := apart or self.barred(source, target):
            if others := self.allowed_targets(source):
                refusal.reason += f" From {source} you can attack {listed(others, 'or')}."
            raise refusal
        if self.is_hidden(target):
            raise Refusal(f"{target} is out of sight.", "F1")
        return source

    def _only_source(self, target: str) -> str:
        near = self.world.board.approaches[target]
        own = [source for source in near if self.world.holds(self.seat, source)]
        none = Refusal(f"You have no army to spare next to {target}.", "R6", hinges_on=near)
        barred = next(filter(None, (self.barred(source, target) for source in own)), None)
        return the_only([source for source in own if target in self.targets(source)], barred or none)


def no_border(board: Board, source: str, target: str) -> Refusal:
    if source in board.neighbours[target]:
        return Refusal(f"That border is one-way: armies cross it only from {target} to {source}.", "B3")
    return Refusal(f"{source} doesn't border {target}.", "R6")


def is_foregone(chance: float, attackers: int, defenders: int) -> bool:
    """Whether the chance to stop a battle early can hardly matter."""
    return chance >= NEAR_CERTAIN or attackers == defenders == 1


def ways_to_fight(prospects: str, attackers: int, *, foregone: bool) -> list[Choice]:
    """The values of `once`."""
    to_the_end = Choice(False, prospects, "To the end")
    if foregone:
        return [to_the_end]
    stopping = Choice(False, "when so many are left", "Stop at…", opens="keep")
    return [to_the_end, Choice(True, label="One roll"), *([stopping] if attackers > 1 else [])]


def conquests(attack: Order, occupy: type[Occupy], prospects: str) -> list[Shortcut]:
    """The attack with each usual way to move in. If it fails, the second order is skipped."""
    amounts = {"all": "all", "half": "half", "min": "the fewest"}
    return [
        Shortcut((attack, occupy(armies=amount)), f"Attack, and move {words} in", prospects)
        for amount, words in amounts.items()
    ]


def saying_if_unasked(choice: Choice, *, foregone: bool) -> Choice:
    """A target that is attacked as soon as it is chosen says so."""
    return choice._replace(note=f"{choice.note}, to the end") if foregone else choice


class Attacking(Assaulting[W, Attack]):
    takes = Attack

    def targets(self, source: str) -> list[str]:
        return [*super().targets(source), *second_tries(self.game, source)]

    def source_of(self, order: Assault) -> str:
        if order.source and order.target in second_tries(self.game, order.source):
            require_held(self.world, self.seat, order.source)
            return order.source
        return super().source_of(order)

    def pinned(self, order: Attack) -> Attack:
        return replace(order, source=self.source_of(order))

    def is_foregone(self, source: str, target: str) -> bool:
        if target in self.world.hoped_for or target in self.world.unseen:
            return True
        attackers = likely_attackers(self.world, source)
        defenders = self.world.lands[target].armies
        return is_foregone(rough_chance(attackers, defenders), attackers, defenders)

    def target_choice(self, source: str, target: str) -> Choice:
        if target in self.world.unseen:
            return Choice(target, "out of sight")
        is_fought = self.world.lands[target].armies > 0 and self.is_foregone(source, target)
        return saying_if_unasked(super().target_choice(source, target), foregone=is_fought)

    def outright(self, partial: PartialOrder) -> list[Shortcut]:
        if "target" not in partial or "once" in partial or partial["target"] in self.world.hoped_for:
            return []
        attack = Attack(source=partial["source"], target=partial["target"])
        prospects = self.target_choice(partial["source"], attack.target).note
        return conquests(attack, Occupy, prospects)

    def foresee(self, order: Attack) -> str:
        committed = self.committed(self.source_of(order), order)
        return f"{percent(rough_chance(committed, self.world.lands[order.target].armies))} to win"

    def prospects(self, source: str, target: str) -> str:
        if target in self.world.hoped_for:
            return "if the first attack on it fails"
        land = self.world.lands[target]
        chance = percent(rough_chance(likely_attackers(self.world, source), land.armies))
        return f"{chance} to win against {titled(land.owner or '')}'s {land.armies}"

    @offers(Attack.armies)
    def offer_armies(self, partial: PartialOrder) -> range:
        return range(1, self.world.lands[partial["source"]].armies)

    @offers(Attack.keep)
    def offer_keep(self, partial: PartialOrder) -> range:
        return self.offer_armies(partial)

    @offers(Attack.once)
    def offer_once(self, partial: PartialOrder) -> Choices:
        source = partial["source"]
        target = partial["target"]
        attackers = self.world.lands[source].armies - 1
        return ways_to_fight(
            self.prospects(source, target), attackers, foregone=self.is_foregone(source, target)
        )

    def committed(self, source: str, order: Attack) -> int:
        armies = self.world.lands[source].armies
        committed = how_many(order.armies, range(1, armies))
        if committed >= armies:
            reason = f"{source} has {armies} armies and 1 must stay, so at most {armies - 1} can attack."
            raise Refusal(reason, "R6", hinges_on=[source])
        if order.keep is not None and order.keep >= armies:
            raise Refusal(f"{source} is already down to {counted(armies, 'army')}.", hinges_on=[source])
        return min(committed, armies - (order.keep or 1))

    def obey(self, order: Attack) -> None:
        source = self.source_of(order)
        committed = self.committed(source, order)
        if not is_supposed(self.game):
            self.battle(source, order.target, committed, once=order.once)
        elif order.target in self.world.hoped_for:
            self.game.trail(self.seat, "repelled", source, order.target)
        else:
            suppose_won(self.game, source, order.target, committed, once=order.once)

    def battle(self, source: str, target: str, committed: int, *, once: bool) -> None:
        home = self.world.lands[source]
        land = self.world.lands[target]
        assert land.owner is not None
        rolls: list[tuple[tuple[int, ...], tuple[int, ...]]] = []
        lost = killed = 0
        while lost < committed and killed < land.armies and not (once and rolls):
            attack = tuple(self.game.roll(self.seat) for _ in range(min(3, committed - lost)))
            defence = tuple(self.game.roll(land.owner) for _ in range(min(2, land.armies - killed)))
            rolls.append((attack, defence))
            ours, theirs = losses(attack, defence)
            lost = lost + ours
            killed = killed + theirs
        home.armies -= lost
        land.armies -= killed
        self.game.tell(
            Attacked(self.seat, source, target, land.owner, lost, killed, not land.armies, tuple(rolls))
        )
        if land.armies:
            self.game.trail(self.seat, "repelled", source, target)
        else:
            conquer(self.game, source, target, len(rolls[-1][0]))
