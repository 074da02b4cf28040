"""What a seat can see of a Nuclear game."""

from collections import Counter

from msgspec.structs import replace

from engine.classic.view import VisibleWorld, visible_fields
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.orders import Share
from engine.core.plans import Planning
from engine.nuclear.arming import Rearming
from engine.nuclear.events import Armed
from engine.nuclear.last_strike import LastStrike
from engine.nuclear.salvo import Interception, Salvo
from engine.nuclear.world import NuclearOptions, NuclearWorld, Wasteland


class VisibleNuclearWorld(VisibleWorld, frozen=True, kw_only=True):
    options: NuclearOptions
    nukes: dict[str, int]
    wastelands: dict[str, Wasteland]
    salvo: Salvo | None
    """The missiles in flight."""
    last_strike: Share | None
    """The nukes yet to be fired from a lost territory."""
    may_arm: int
    """How many more reinforcements the awaited player may take as nukes."""
    armed: int
    pledges: tuple[Share, ...]
    """The viewer's own answer to the salvo."""
    planned_nukes: dict[str, int] = {}
    """Those that the viewer's plan for the round arms."""

    def arsenal(self, seat: Seat) -> int:
        return sum(nukes for territory, nukes in self.nukes.items() if self.lands[territory].owner == seat)


def visible_to(game: Game[NuclearWorld], seat: Seat | None) -> VisibleNuclearWorld:
    window = game.find(Interception)
    strike = game.find(LastStrike)
    rearming = game.find(Rearming)
    return VisibleNuclearWorld(
        **visible_fields(game, seat),
        nukes=dict(game.world.nukes),
        wastelands=dict(game.world.wastelands),
        salvo=replace(window.salvo) if window else None,
        last_strike=Share(strike.nukes, strike.territory) if strike else None,
        may_arm=rearming.may_arm(game) if rearming else 0,
        armed=rearming.armed if rearming else 0,
        pledges=tuple(window.pledges.get(seat, ())) if window and seat else (),
        planned_nukes=_planned_nukes(game, seat),
    )


def _planned_nukes(game: Game[NuclearWorld], seat: Seat | None) -> dict[str, int]:
    if seat is None or seat not in game.state.plans or not isinstance(game.question, Planning):
        return {}
    armed: Counter[str] = Counter()
    for event in game.question.rehearsed(game, seat).events:
        if isinstance(event, Armed):
            armed[event.territory] += event.nukes
    return dict(armed)
