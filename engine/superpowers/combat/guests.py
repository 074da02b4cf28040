"""P39, P40 and R37: a superpower's guest armies, when their host is at war."""

from collections.abc import Collection, Iterable

from engine.core.actions import Action, Passing
from engine.core.events import Seat
from engine.core.game import Game, Question
from engine.core.orders import Pass
from engine.core.view import Kind
from engine.core.words import counted
from engine.superpowers.doctrine import Hosts, policy
from engine.superpowers.movement.moving import Moving, retreat, way_out
from engine.superpowers.orders import Retreat
from engine.superpowers.state.descriptions import force_in_words, in_words
from engine.superpowers.state.world import World
from engine.superpowers.units import Owner


class HostAtWar(Question, kw_only=True):
    guest: Seat
    host: str
    enemy: Owner

    kind = Kind.REACTION

    def asks(self, game: Game[World]) -> Iterable[Seat]:
        return [self.guest]

    def place(self) -> str | None:
        return self.host

    def concerns(self, game: Game[World]) -> Collection[str]:
        return (self.host, self.enemy)

    def guests(self, world: World) -> str:
        return force_in_words(world.force(self.guest, self.host))


class StayOrLeave(HostAtWar, tag="stay_or_leave", kw_only=True):
    attackers: int

    silence = "your armies stay and defend"

    def task(self, game: Game[World]) -> str:
        world = game.world
        attack = f"{world.name_of(self.enemy)} attacks it with {counted(self.attackers, 'unit')}"
        return f"Retreat from {self.host} with {self.guests(world)}, or pass to stay: {attack}"


def alert_guests(game: Game[World], host: str, enemy: Owner, attackers: int) -> list[StayOrLeave]:
    """P40: another power's guests leave now, or are to be asked, or stay. Those with no way out stay."""
    guest = game.world.guest(host)
    if guest is None or guest == enemy:
        return []
    choice = policy(game, guest, Hosts, host, enemy)
    if choice == "leave":
        retreat(game, guest, host)
    if choice == "ask" and way_out(game, guest, host):
        return [StayOrLeave(guest=guest, host=host, enemy=enemy, attackers=attackers)]
    return []


class Staying(Passing):
    question: HostAtWar

    def foresee(self, order: Pass) -> str:
        return self.question.silence


class Retreating(Action[World, Retreat]):
    takes = Retreat
    question: StayOrLeave

    def foresee(self, order: Retreat) -> str:
        move = way_out(self.game, self.seat, self.question.host)
        if move is None:
            return ""
        route = Moving(self.game, self.seat).routes.route(move.source, move.target, move.way)
        armies = self.world.force(self.seat, move.source).armies
        return f"to {move.target}, for {in_words(route.cost(armies))}"

    def obey(self, order: Retreat) -> None:
        retreat(self.game, self.seat, self.question.host)
        self.finish()
