"""Nuclear Risk in words."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from msgspec.structs import replace

from bot.referee.text.wording.classic import ClassicWording
from bot.referee.text.wording.core import Who
from bot.referee.text.wording.guides.nuclear import GUIDE
from engine.core.events import Event, Seat
from engine.core.fog import UNSEEN
from engine.core.orders import Share
from engine.core.view import View
from engine.core.words import counted, listed, titled
from engine.nuclear import events
from engine.nuclear.view import VisibleNuclearWorld

_ALL_ARE_ASKED = (
    "In the fog all rivals are asked, with a nuke in range or not, so that the wait tells nothing."
)


def _pledges(pledges: tuple[Share, ...]) -> str:
    return listed(f"{share.count} from {share.name}" for share in pledges)


def _as_one_volley(told: Iterable[Event]) -> Iterator[Event]:
    """A line for each interceptor in the fog would count the silos there."""
    for is_unseen, run in groupby(told, lambda e: isinstance(e, events.Intercepted) and e.source == UNSEEN):
        if is_unseen:
            shots = [each for each in run if isinstance(each, events.Intercepted)]
            yield replace(shots[0], nukes=sum(shot.nukes for shot in shots))
        else:
            yield from run


class NuclearWording(ClassicWording[VisibleNuclearWorld]):
    guide = GUIDE

    def report(self, told: Iterable[Event], who: Who, /) -> list[str]:
        return super().report(_as_one_volley(told), who)

    def tell(self, event: Event, who: Who) -> str:
        match event:
            case events.Armed():
                return f"{who(event.seat)} arms {counted(event.nukes, 'nuke')} in {event.territory}."
            case events.Launched():
                return (
                    f"{who(event.seat)} launches {counted(event.nukes, 'nuke')} from "
                    f"{event.source} at {event.target}!"
                )
            case events.Pledged():
                pledge = f"You pledge {_pledges(event.pledges)}. A nuke is spent only if it has to fire."
                return pledge if event.pledges else "You hold your fire."
            case events.Intercepted(forced=True):
                return (
                    f"{who(event.seat)}'s last army in {event.target} must fire, "
                    f"and shoots down {counted(event.nukes, 'nuke')}."
                )
            case events.Intercepted() if event.source == UNSEEN:
                return f"Fire from the fog shoots down {counted(event.nukes, 'nuke')}."
            case events.Intercepted():
                return (
                    f"{who(event.seat)} shoots down {counted(event.nukes, 'nuke')}, "
                    f"firing from {event.source}."
                )
            case events.Struck():
                toll = f": {who(event.victim)} loses {counted(event.killed, 'army')}" if event.victim else ""
                return f"{counted(event.nukes, 'nuke hits', 'nukes hit')} {event.target}{toll}."
            case events.LaidWaste():
                waste = f"{event.territory} is a wasteland for 2 of {who(event.marker)}'s turns."
                if event.bonus_lost is None:
                    return waste
                loser, continent = event.bonus_lost
                return f"{waste} {who(loser)} loses the bonus for {continent}."
            case events.Withstood():
                return f"The salvo is over, and {event.territory} still stands."
            case events.Unspent():
                return (
                    f"{who(event.seat)} {'keeps' if event.kept else 'loses'} the "
                    f"{counted(event.nukes, 'nuke')} not needed."
                )
            case events.CoinRemoved():
                return (
                    f"{event.territory} "
                    f"{'has 1 turn left as a wasteland' if event.coins else 'can be entered again'}."
                )
            case events.Resettled():
                return f"{who(event.seat)} enters empty {event.target} from {event.source}."
            case events.NukesDestroyed():
                return f"{counted(event.nukes, 'nuke is', 'nukes are')} lost in {event.territory}."
            case events.LastStrikeBegan():
                return (
                    f"Last strike: {who(event.seat)} has {counted(event.nukes, 'nuke')} to "
                    f"fire from {event.territory}."
                )
        return super().tell(event, who)

    def situation(self, view: View[VisibleNuclearWorld], who: Who) -> list[str]:
        if (salvo := view.visible.salvo) is None:
            return []
        land = view.visible.lands[salvo.target]
        held = f", where {who(land.owner)} has {counted(land.armies, 'army')}" if land.owner else ""
        return [
            f"{who(salvo.launcher)} has fired at {salvo.target}{held}. "
            "Each hit kills 1 army, and each nuke shot down costs one of your own.",
            *[_ALL_ARE_ASKED] * view.visible.options.fog,
        ]

    def assets(self, view: View[VisibleNuclearWorld], seat: Seat) -> list[str]:
        territories, armies, *rest = super().assets(view, seat)
        return [territories, armies, counted(view.visible.arsenal(seat), "nuke"), *rest]

    def garrison(self, view: View[VisibleNuclearWorld], territory: str) -> str:
        if wasteland := view.visible.wastelands.get(territory):
            return (
                f"{territory} (wasteland, {counted(wasteland.coins, 'coin')}, "
                f"{titled(wasteland.marker)}'s mark)"
            )
        nukes = view.visible.nukes.get(territory)
        return super().garrison(view, territory) + (f" ({counted(nukes, 'nuke')})" if nukes else "")

    def hand(self, view: View[VisibleNuclearWorld], who: Who) -> list[str]:
        lines = super().hand(view, who)
        if view.seat == view.turn and (may_arm := view.visible.may_arm):
            left = counted(view.visible.to_place, "army")
            lines.append(
                f"A nuke costs 1 army. Of the {left} left to place, you may take {may_arm} as nukes."
            )
        if pledges := view.visible.pledges:
            lines.append(
                f"Your pledge ({_pledges(pledges)}) is secret, and can be changed until all have answered."
            )
        return lines
