"""What the loss of a home territory costs a power."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.core.game import Game
from engine.superpowers.board import RESOURCES
from engine.superpowers.economy.payday import output_of
from engine.superpowers.events import HomeLost
from engine.superpowers.state.world import World


@contextmanager
def counting_the_loss(game: Game[World], place: str) -> Iterator[None]:
    """Around whatever might take a territory: if it was a home and is lost, tell what went with it."""
    world = game.world
    seat = world.homeland_of(place)
    if seat is None or world.holder(place) != seat:
        yield
        return
    before = output_of(world, seat)
    owned = len(world.owned(seat))
    yield
    if world.holder(place) != seat:
        after = output_of(world, seat)
        output = {good: before[good] - after[good] for good in RESOURCES if before[good] > after[good]}
        companies = owned - len(world.owned(seat))
        game.tell(HomeLost(seat, place, output, companies, len(world.homes_held(seat))))
