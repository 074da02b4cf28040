"""The Nuclear deck."""

from msgspec.structs import replace

from engine.capitals.board import REGIONS
from engine.capitals.cards.effects.base import Aimed, Drawing, Effect, enemy_note
from engine.capitals.events import DiceThrown, Force
from engine.capitals.orders import Play
from engine.capitals.questions import Moment, Reaction
from engine.capitals.state.cards import commander_title
from engine.capitals.state.forces import half, harm, lose
from engine.capitals.state.public import NUCLEAR
from engine.capitals.state.world import World
from engine.core.actions import Choice, Choices, PartialOrder
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.refusal import Refusal
from engine.core.words import listed, titled


class RegionBomb(Effect):
    def resolve(self, order: Play) -> None:
        """B82: the regions share the die's faces in the board's order. A face left over is rolled again."""
        regions = [name for name, region in REGIONS.items() if region.terrain == self.terrain]
        faces = [name for name in regions for _ in range(6 // len(regions))]
        dice = [self.game.roll(self.seat)]
        while dice[-1] > len(faces):
            dice.append(self.game.roll(self.seat))
        region = faces[dice[-1] - 1]
        self.game.tell(DiceThrown(tuple(dice), region))
        for territory in REGIONS[region].territories:
            if self.world.lands[territory].owner not in self.game.teammates(self.seat):
                harm(self.game, territory, 1)


class RocketStrike(Aimed):
    def fault(self, territory: str) -> Refusal | None:
        if self.world.is_friendly(self.seat, territory) or not self.world.lands[territory].units:
            return self.refusal(f"{territory} has no enemy units.")
        return self.immunity(territory)

    def target_choices(self, partial: PartialOrder) -> Choices:
        ordered = sorted(self.candidates(), key=lambda territory: -self.world.lands[territory].units)
        return [Choice((territory,), enemy_note(self.world, territory)) for territory in ordered]

    def apply(self, territory: str) -> None:
        die = self.game.roll(self.seat)
        self.game.tell(DiceThrown((die,)))
        harm(self.game, territory, die)


class ScatterBomb(Drawing):
    def resolve(self, order: Play) -> None:
        for territory in self.draw(3 if self.terrain == "land" else 2):
            if not self.world.is_friendly(self.seat, territory):
                harm(self.game, territory, half(self.world.lands[territory].units))


class AssassinBomb(Effect):
    """Its target is any of a player, a commander and a territory that singles one commander out."""

    takes = ("targets",)

    def marks(self) -> list[tuple[Seat, str, str]]:
        return [
            (seat, name, post) for seat in self.opponents for name, post in self.world.posts(seat).items()
        ]

    def exposed(self) -> list[tuple[Seat, str, str]]:
        return [mark for mark in self.marks() if not self.world.immune(mark[2])]

    def barred(self) -> Refusal | None:
        return None if self.exposed() else Refusal("No enemy commander stands outside a capital.", "R32")

    def target_choices(self, partial: PartialOrder) -> Choices:
        return [Choice((seat, name), f"in {post}", _named(seat, name)) for seat, name, post in self.exposed()]

    def completed(self, order: Play) -> Play:
        named = set(super().completed(order).targets or ())
        meant = [mark for mark in self.exposed() if named <= set(mark)]
        if len(meant) == 1:
            return replace(order, targets=meant[0][:2])
        sheltered = [] if meant else [post for *mark, post in self.marks() if named <= {*mark, post}]
        if sheltered and (refusal := self.immunity(sheltered[0])):
            raise refusal
        raise self.refusal(f"Name {listed((_named(*mark[:2]) for mark in self.exposed()), 'or')}.")

    def resolve(self, order: Play) -> None:
        assert order.targets
        seat, commander = order.targets
        die = self.game.roll(self.seat, 8)
        self.game.tell(DiceThrown((die,)))
        if die >= 3:
            lose(self.game, self.world.posts(seat)[commander], Force(0, (commander,)))


def _named(seat: Seat, commander: str) -> str:
    return f"{titled(seat)}'s {commander_title(commander)}"


class Armageddon(Effect):
    def resolve(self, order: Play) -> None:
        self.game.push(*(FreeLaunches(seat=seat) for seat in self.world.order if seat))


class FreeLaunches(Reaction, tag="free_launches"):
    moment = Moment.ARMAGEDDON
    silence = "you launch nothing"

    def still_open(self, game: Game[World], seat: Seat) -> bool:
        return game.world.may_hold(seat, NUCLEAR)

    def task(self, game: Game[World]) -> str:
        return "Play Nuclear cards for free, or pass"
