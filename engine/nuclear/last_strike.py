"""N12 and N13: the nukes in a conquered territory."""

from collections.abc import Collection, Iterable

from engine.core.actions import Action, Choice, Choices, PartialOrder, offers
from engine.core.events import Seat
from engine.core.game import Game, Step
from engine.core.orders import Order, Pass, how_many
from engine.core.refusal import Refusal
from engine.core.view import Kind
from engine.core.words import counted
from engine.nuclear.events import LastStrikeBegan, NukesDestroyed
from engine.nuclear.launching import Aiming
from engine.nuclear.orders import Defend, Nuke
from engine.nuclear.salvo import Magazine, Salvo, launch
from engine.nuclear.world import NuclearWorld


def overrun(game: Game[NuclearWorld], territory: str, loser: Seat) -> list[Step]:
    nukes = game.world.nukes.pop(territory, 0)
    saved = nukes // 2 if game.world.options.last_strike else 0
    if nukes:
        game.tell(NukesDestroyed(territory, nukes - saved))
    if not saved:
        return []
    game.tell(LastStrikeBegan(loser, territory, saved))
    return [LastStrike(seat=loser, territory=territory, nukes=saved)]


class LastStrike(Magazine, tag="last_strike"):
    seat: Seat
    territory: str

    kind = Kind.REACTION
    silence = "they all strike the lost territory"

    def asks(self, game: Game[NuclearWorld]) -> Iterable[Seat]:
        return [self.seat]

    def still_open(self, game: Game[NuclearWorld], seat: Seat) -> bool:
        return self.nukes > 0

    def task(self, game: Game[NuclearWorld]) -> str:
        return f"Fire {counted(self.nukes, 'last nuke')} from {self.territory}"

    def place(self) -> str:
        return self.territory

    def concerns(self, game: Game[NuclearWorld]) -> Collection[str]:
        return (self.territory, game.turn)

    def by_doctrine(self, game: Game[NuclearWorld], seat: Seat) -> Order | None:
        return Pass() if game.standing(seat, Defend) else None

    def fire(self, game: Game[NuclearWorld], target: str, nukes: int) -> None:
        self.nukes -= nukes
        launch(game, Salvo(self.seat, self.territory, target, nukes))

    def run(self, game: Game[NuclearWorld]) -> None:
        if self.nukes:
            game.tell(NukesDestroyed(self.territory, self.nukes))


class StrikingBack(Aiming):
    takes = Nuke
    question: LastStrike

    def ready(self, partial: PartialOrder) -> int:
        return self.question.nukes

    @offers(Nuke.source)
    def offer_source(self, partial: PartialOrder) -> Choices:
        return [Choice(self.question.territory)]

    @offers(Nuke.nukes)
    def offer_nukes(self, partial: PartialOrder) -> range:
        return range(1, self.question.nukes + 1)

    def obey(self, order: Nuke) -> None:
        if order.source not in (None, self.question.territory):
            raise Refusal(
                f"A last strike flies from {self.question.territory}, the territory you lost.", "N13"
            )
        self.check_target(order.target)
        nukes = how_many(order.nukes, self.offer_nukes({}))
        if nukes > self.question.nukes:
            raise Refusal(
                f"You have {counted(self.question.nukes, 'nuke')} left to fire, not {nukes}.", "N13"
            )
        self.question.fire(self.game, order.target, nukes)


class ScorchingEarth(Action[NuclearWorld, Pass]):
    """A pass fires everything at the lost territory."""

    takes = Pass
    question: LastStrike

    def foresee(self, order: Pass) -> str:
        return f"{counted(self.question.nukes, 'nuke strikes', 'nukes strike')} {self.question.territory}"

    def obey(self, order: Pass) -> None:
        self.finish()
        self.question.fire(self.game, self.question.territory, self.question.nukes)
