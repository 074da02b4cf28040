"""A truce between two seats, as plain data, and what breaks one."""

from collections.abc import Iterable
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from engine.core.events import Seat
from engine.core.options import Options, Preset

PactRule = Literal["off", "announce", "forbid"]


class PactOptions(Options, frozen=True, kw_only=True):
    """What every game's options have."""

    pacts: Annotated[
        PactRule,
        Meta(description="Truces that the referee keeps: a breach is announced, or it is forbidden"),
    ] = "off"


def with_pacts(*presets: Preset) -> tuple[Preset, ...]:
    """The presets, and the first of them again with pacts."""
    pitch = "Players can sign truces, public or secret. The referee warns of a breach, and announces it."
    return (*presets, Preset("Diplomacy", pitch, {**presets[0].options, "pacts": "announce"}))


class Hostility(NamedTuple):
    """What an order does to another seat."""

    victim: Seat | None
    target: str | None = None
    source: str | None = None
    """Only for an attack across one border. Anything else comes from afar."""


class Pact(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """It has no number, since numbers would count the secret ones."""

    proposer: Seat
    partner: Seat
    offered_in: int
    until: int
    """The last round in which it holds."""
    border: tuple[str, ...] = ()
    """The two places, unless it holds everywhere."""
    is_secret: bool = False
    stage: Literal["offered", "agreed", "closed"] = "offered"
    leaver: Seat | None = None
    """Who has asked to end it early."""
    breaker: Seat | None = None
    """Who closed it by a breach. Such a pact is kept for the rest of the game."""
    defied: dict[Seat, int] = {}
    """By seat, the round for which it has knowingly sealed an order against it. No view has this."""

    @property
    def seats(self) -> tuple[Seat, Seat]:
        return self.proposer, self.partner

    def other(self, seat: Seat | None) -> Seat:
        return self.partner if seat == self.proposer else self.proposer

    def bars(self, seat: Seat | None, act: Hostility) -> bool:
        if self.stage != "agreed" or seat not in self.seats or act.victim != self.other(seat):
            return False
        return not self.border or (act.target in self.border and act.source in (None, *self.border))


def is_barred(pacts: Iterable[Pact], seat: Seat | None, act: Hostility) -> bool:
    return any(pact.bars(seat, act) for pact in pacts)
