"""What every card's effect can be asked, and the kind that is aimed at one territory."""

from typing import ClassVar

from msgspec.structs import replace

from engine.capitals.board import TERRAIN, TERRITORIES, Terrain
from engine.capitals.events import TerritoriesDrawn
from engine.capitals.movement.columns import Column
from engine.capitals.orders import Play
from engine.capitals.state.cards import Card, When
from engine.capitals.state.forces import described, stack_choices, whose
from engine.capitals.state.world import World
from engine.core.actions import Choice, Choices, PartialOrder
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.refusal import Refusal
from engine.core.words import listed


class Effect:
    """One play of one card. Only `resolve` changes anything, and it never refuses."""

    takes: ClassVar[tuple[str, ...]] = ()
    """The fields of `Play` that the card has a use for."""
    needs: ClassVar[str | None] = None
    """The one of them that a standing order must give, because no invasion makes it obvious."""
    guards_capitals: ClassVar[bool] = False
    """Whether a standing order that names no territory saves the card for an invaded capital."""

    def __init__(self, game: Game[World], seat: Seat, card: Card) -> None:
        self.game = game
        self.world = game.world
        self.turn = game.world.turn
        self.seat = seat
        self.card = card

    def cost(self) -> int:
        return self.card.cost

    def barred(self) -> Refusal | None:
        """R32: why the card can't apply at all."""
        return None

    def source_choices(self) -> Choices:
        return ()

    def target_choices(self, partial: PartialOrder) -> Choices:
        return ()

    def column(self, partial: PartialOrder) -> Column | None:
        """The units that the card can move, if it moves a choice of them."""
        return None

    def completed(self, order: Play) -> Play:
        """The order with whatever went without saying. Raises a `Refusal` if it is illegal."""
        in_defence = self.card.when in (When.DEFENCE, When.INVASION) and not self.takes
        if in_defence and {order.source, *(order.targets or ())} <= {
            None,
            self.world.assault.source,
            self.invaded,
        }:
            order = replace(order, source=None, targets=None)
        unused = {"source": "source", "targets": "target", "armies": "units", "commanders": "units"}
        for field, noun in unused.items():
            if getattr(order, field) and field not in self.takes:
                raise self.refusal(f"{self.card.title} takes no {noun}.")
        return order

    def resolve(self, order: Play) -> None:
        raise NotImplementedError

    @property
    def invaded(self) -> str:
        return self.world.assault.target

    @property
    def defended(self) -> str | None:
        """The player's own territory on which an invasion is declared, if there is one."""
        assault = self.turn.assault
        pending = assault is not None and assault.declared and self.world.holds(self.seat, assault.target)
        return self.invaded if pending else None

    @property
    def terrain(self) -> Terrain:
        assert self.card.terrain is not None
        return self.card.terrain

    @property
    def opponents(self) -> list[Seat]:
        """In turn order."""
        side = self.game.side(self.seat)
        return [seat for seat in self.world.order if seat and seat not in side and seat in self.game.playing]

    def refusal(self, reason: str) -> Refusal:
        return Refusal(reason, self.card.rule)

    def immunity(self, territory: str) -> Refusal | None:
        reason = f"{territory} has a capital, so {self.card.title} can't touch it."
        return Refusal(reason, "C3") if self.world.immune(territory) else None

    def not_mine(self, name: str) -> Refusal | None:
        """Why this isn't a territory of the player's, of the card's terrain."""
        if refusal := self.wrong_terrain(name):
            return refusal
        if not self.world.holds(self.seat, name):
            reason = (
                f"{name} is {whose(self.world.lands[name])}, "
                f"and {self.card.title} needs a territory of yours."
            )
            return Refusal(reason, self.card.rule, hinges_on=[name])
        return None

    def wrong_terrain(self, name: str) -> Refusal | None:
        if name in TERRAIN and self.card.terrain in (None, TERRAIN[name]):
            return None
        kind = f"{self.card.terrain} territory" if self.card.terrain else "territory"
        return self.refusal(f"{self.card.name} needs a {kind}, and {name} isn't one.")

    def one(self, order: Play, candidates: list[str]) -> str:
        """The single target that the order names, or that goes without saying."""
        named = order.targets or candidates
        if len(named) != 1:
            raise self.refusal(f"Play {self.card.title} on one of {listed(candidates, 'or')}.")
        return named[0]

    def territory_choices(self, territories: list[str]) -> list[Choice]:
        return [choice._replace(value=(choice.value,)) for choice in stack_choices(self.world, territories)]


class Aimed(Effect):
    """A card played on one territory."""

    takes: ClassVar[tuple[str, ...]] = ("targets",)
    needs: ClassVar[str | None] = "targets"

    def fault(self, territory: str) -> Refusal | None:
        """Why the card can't be played there."""
        return self.not_mine(territory)

    def apply(self, territory: str) -> None:
        raise NotImplementedError

    def candidates(self) -> list[str]:
        fitting = (name for name in TERRITORIES if self.card.terrain in (None, TERRAIN[name]))
        return [name for name in fitting if self.world.lands[name].owner and not self.fault(name)]

    def barred(self) -> Refusal | None:
        return None if self.candidates() else Refusal(f"{self.card.name} has no legal target.", "R32")

    def target_choices(self, partial: PartialOrder) -> Choices:
        return self.territory_choices(self.candidates())

    def completed(self, order: Play) -> Play:
        territory = self.one(super().completed(order), self.candidates())
        if refusal := self.wrong_terrain(territory) or self.fault(territory):
            raise refusal
        return replace(order, targets=(territory,))

    def resolve(self, order: Play) -> None:
        assert order.targets
        self.apply(order.targets[0])


class Drawing(Effect):
    """A card that draws from a territory deck. A short deck gives what it has (R31)."""

    deck: ClassVar[Terrain | None] = None
    """The card's own terrain, unless this says otherwise."""

    @property
    def pile(self) -> list[str]:
        return self.world.territory_decks[self.deck or self.terrain]

    def barred(self) -> Refusal | None:
        return (
            None if self.pile else Refusal(f"The {self.deck or self.terrain} territory deck is empty.", "R32")
        )

    def draw(self, count: int = 1, *, secret: bool = False) -> list[str]:
        drawn = [self.game.draw_from(self.pile) for _ in range(min(count, len(self.pile)))]
        self.game.tell(TerritoriesDrawn(tuple(drawn), to=(self.seat,) if secret else None))
        return drawn


def enemy_note(world: World, territory: str) -> str:
    return f"{whose(world.lands[territory])} {described(world.lands[territory])}"
