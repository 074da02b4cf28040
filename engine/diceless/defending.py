"""D10 to D12 and D14: the defender's window, and the battle that follows it."""

from collections.abc import Collection, Iterable, Sequence

from engine.classic.board import JOKER, Board
from engine.classic.cards import hand_in
from engine.classic.conquest import conquer
from engine.classic.events import Attacked, Occupied
from engine.classic.orders import Trade
from engine.classic.world import World
from engine.core.actions import Action, Choice, Choices, PartialOrder, Passing, offers
from engine.core.events import Seat
from engine.core.game import Game, Question
from engine.core.orders import Order, Pass
from engine.core.refusal import Refusal
from engine.core.standing import Filing
from engine.core.view import Kind
from engine.core.words import listed
from engine.diceless.cards import value_alone
from engine.diceless.clash import Clash
from engine.diceless.events import CardPlayed
from engine.diceless.orders import Defend, Play


def defences(hand: Sequence[str], target: str) -> list[tuple[str, ...]]:
    """Every way to defend with cards: the fewest first, and the territory's own card before a joker."""
    jokers = hand.count(JOKER)
    ways: list[tuple[str, ...]] = []
    for more in range(jokers + 1):
        ways += [(target, *[JOKER] * more)] if target in hand else []
        ways += [(JOKER,) * (more + 1)] if more < jokers else []
    return ways


def reinforced(board: Board, clash: Clash, cards: Iterable[str]) -> Clash:
    return Clash(clash.attackers, clash.defenders + sum(value_alone(board, card) for card in cards))


def thrifty_defence(board: Board, hand: Sequence[str], target: str, clash: Clash) -> Order:
    """The fewest cards that save the territory: none if it holds anyway, or falls anyway."""
    saving = (
        cards for cards in [(), *defences(hand, target)] if not reinforced(board, clash, cards).conquers
    )
    cards = next(saving, ())
    return Play(cards) if cards else Pass()


class Defence(Question, tag="defence"):
    """A declared attack. Its armies stay in `source` until it is fought."""

    source: str
    target: str
    armies: int
    added: int = 0
    """By the defender's cards."""

    kind = Kind.REACTION
    silence = "no card is played"

    def clash(self, world: World) -> Clash:
        return Clash(self.armies, world.lands[self.target].armies)

    def asks(self, game: Game[World]) -> list[Seat]:
        """D14: any card at all opens the window, so the wait says nothing about which.

        The defender's teammates may play theirs too (D15).
        """
        owner = game.world.lands[self.target].owner
        return [seat for seat in (owner or "", *game.teammates(owner)) if game.world.hands.get(seat)]

    def still_open(self, game: Game[World], seat: Seat) -> bool:
        return game.turn in game.playing

    def task(self, game: Game[World]) -> str:
        return f"Defend {self.target} against {self.armies}"

    def place(self) -> str:
        return self.target

    def concerns(self, game: Game[World]) -> Collection[str]:
        return (self.target, game.turn)

    def by_doctrine(self, game: Game[World], seat: Seat) -> Order | None:
        if not game.standing(seat, Defend):
            return None
        return thrifty_defence(game.world.board, game.world.hands[seat], self.target, self.clash(game.world))

    def why_not(self, game: Game[World], order: Order) -> Refusal | None:
        reason = f"A defender can't trade a set. Play the {self.target} card or jokers, or pass."
        return Refusal(reason, "D10") if isinstance(order, Trade) else None

    def unopposed(self, game: Game[World]) -> None:
        self.run(game)

    def run(self, game: Game[World]) -> None:
        if game.turn not in game.playing:
            return
        seat = game.turn
        source = self.source
        target = self.target
        clash = self.clash(game.world)
        home = game.world.lands[source]
        land = game.world.lands[target]
        assert land.owner is not None
        home.armies -= clash.fallen
        land.armies -= clash.fallen
        sums = (clash.attackers, clash.defenders - self.added, self.added)
        fallen = clash.fallen
        game.tell(Attacked(seat, source, target, land.owner, fallen, fallen, clash.conquers, sums=sums))
        if clash.conquers:
            conquer(game, source, target, clash.survivors, may_add=False)
            game.tell(Occupied(seat, target, clash.survivors))
        else:
            game.trail(seat, "repelled", source, target)


def outlook(clash: Clash) -> str:
    """The outcome, for the defender."""
    return "you lose it" if clash.conquers else f"you hold with {clash.survivors}"


class Defending(Action[World, Play]):
    takes = Play
    question: Defence

    @offers(Play.cards)
    def offer_cards(self, partial: PartialOrder) -> Choices:
        clash = self.question.clash(self.world)
        ways = defences(self.world.hands[self.seat], self.question.target)
        ways.sort(key=lambda cards: reinforced(self.world.board, clash, cards).conquers)
        return [Choice(cards, self.foresee(Play(cards))) for cards in ways]

    def foresee(self, order: Play) -> str:
        return outlook(reinforced(self.world.board, self.question.clash(self.world), order.cards))

    def obey(self, order: Play) -> None:
        target = self.question.target
        if others := [card for card in order.cards if card not in (target, JOKER)]:
            raise Refusal(f"Only its own card and jokers defend {target}, not {listed(others, 'or')}.", "D10")
        hand_in(self.world, self.seat, order.cards)
        for card in order.cards:
            armies = value_alone(self.world.board, card)
            self.world.lands[target].armies += armies
            self.question.added += armies
            self.game.tell(CardPlayed(self.seat, card, armies, target))
        self.finish()


class KeepingCards(Passing):
    question: Defence

    def foresee(self, order: Pass) -> str:
        return outlook(self.question.clash(self.world))


class FilingDefence(Filing[World, Defend]):
    takes = Defend
