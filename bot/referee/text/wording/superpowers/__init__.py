"""Superpowers in words."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import ClassVar

from bot.referee.text.wording.core import Who, Wording
from bot.referee.text.wording.guides.superpowers import GUIDE
from bot.referee.text.wording.superpowers import economy, hands, plans, tables, war
from bot.referee.text.wording.superpowers.names import naming
from engine.core.events import Event, TurnBegan
from engine.core.view import View
from engine.superpowers import events
from engine.superpowers.board import TERRITORIES
from engine.superpowers.ruleset import Superpowers
from engine.superpowers.view import VisibleWorld


def _run_of(event: Event) -> str:
    """What neighbouring events must share to be told together."""
    match event:
        case events.Built() | events.Occupied() | events.Conquered() if event.owner in TERRITORIES:
            return "digest"
        case events.Fought(cause="war", guests=()):
            return "digest"
        case events.StageBegan(seats=()):
            return "unplayed"
    return event.name


class SuperpowersWording(Wording[VisibleWorld]):
    guide = GUIDE
    round_name = Superpowers.round_name
    trail_verbs: ClassVar[Mapping[str, str]] = {
        **Wording.trail_verbs,
        "conquered": "won at",
        "strike": "nuked",
        "intercepted": "fired in vain at",
    }
    dice_key = "The attacker's dice come first. In battle, every full 3 pips destroy an enemy unit."
    odds_example = ("5 armies, 1 L-star", "3 armies")

    def report(self, told: Iterable[Event], who: Who, /) -> list[str]:
        """The neutrals' doings share a line (T13), as do unplayed stages.

        Only the last list of orders is shown.
        """
        lines: list[str] = []
        for kind, run in groupby(told, key=_run_of):
            if kind == "unplayed":
                lines.append(economy.unplayed(e for e in run if isinstance(e, events.StageBegan)))
            elif kind == "digest":
                lines.append(f"Among the neutrals: {' '.join(super().report(run, who))}")
            elif kind == "filed":
                lines += plans.filed([e for e in run if isinstance(e, events.Filed)][-1])
            else:
                lines += super().report(run, who)
        return lines

    def tell(self, event: Event, who: Who) -> str:
        if isinstance(event, TurnBegan):
            return f"{who(event.seat)}'s attacks."
        line = economy.tell(event, naming(who))
        line = war.tell(event, naming(who)) if line is None else line
        return super().tell(event, who) if line is None else line

    def dice(self, event: Event, who: Who) -> list[str]:
        return war.dice(event, naming(who))

    def status(self, view: View[VisibleWorld], who: Who) -> list[str]:
        return tables.status(view, who)

    def board(self, view: View[VisibleWorld], who: Who) -> list[str]:
        return tables.board(view, naming(who))

    def hand(self, view: View[VisibleWorld], who: Who) -> list[str]:
        return hands.hand(view, who)

    def situation(self, view: View[VisibleWorld], who: Who) -> list[str]:
        return war.unarmed(view)

    def sheets(self, view: View[VisibleWorld], who: Who) -> Mapping[str, list[str]]:
        return tables.sheets(view.visible, naming(who))
