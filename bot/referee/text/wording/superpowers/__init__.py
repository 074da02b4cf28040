"""Superpowers in words."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import ClassVar

from bot.referee.text.wording.core import Who, Wording
from bot.referee.text.wording.superpowers import economy, tables, war
from bot.referee.text.wording.superpowers.names import naming
from engine.core.events import Event, TurnBegan
from engine.core.view import View
from engine.superpowers import events
from engine.superpowers.board import TERRITORIES
from engine.superpowers.view import VisibleWorld


def _run_of(event: Event) -> str:
    """What neighbouring events must share to be told together."""
    match event:
        case events.Built() | events.Occupied() | events.Conquered() if event.owner in TERRITORIES:
            return "digest"
        case events.Fought(cause="war"):
            return "digest"
        case events.StageBegan(seats=()):
            return "unplayed"
    return event.name


class SuperpowersWording(Wording[VisibleWorld]):
    primer = (
        "Be the richest when the last cycle ends, or the last superpower standing. If 12 territories are "
        "nuked, everyone loses.",
        "Each cycle your companies make grain, oil and minerals. You then play up to three of five stages: "
        "sell, attack, move, build and buy.",
        "Orders are sealed, twice a cycle. First: what to sell (sell 4 oil), and whether to join the attack "
        "stage (play attack). Say done when you have finished.",
        "Second: moves, builds and purchases (build 3 armies in Alaska). Say done again.",
        "One of each resource is a set. A set pays for a battle, or for three new units. Marching costs "
        "grain; sailing and flying cost oil.",
        "From cycle 2 you may attack, and research nukes and the L-stars that shoot them down. Whoever is "
        "attacked is asked for one counterattack.",
        "Under the political overlay you trade with neutrals, not a market, and money is tight. "
        "Neutrals have "
        "armies and an ideology (PI): "
        "the nearer it is to yours, the better they treat your companies and armies.",
        "The ledger, a sheet of the status, lists what each neutral has. "
        "Conquering one brings its treasury and "
        "its tax, but it may rise in a coup. So may your own land, the cycle after you fire nukes.",
    )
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
            else:
                said = super().report(run, who)
                lines += said[-1:] if kind == "filed" else said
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
        return tables.hand(view, who)

    def sheets(self, view: View[VisibleWorld], who: Who) -> Mapping[str, list[str]]:
        return tables.sheets(view.visible, naming(who))
