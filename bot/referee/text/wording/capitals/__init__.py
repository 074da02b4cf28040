"""Capitals in words."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from bot.referee.text.wording.capitals.hand import hand_lines
from bot.referee.text.wording.capitals.report import battle, happening
from bot.referee.text.wording.classic import spread
from bot.referee.text.wording.core import Who, Wording
from bot.referee.text.wording.guides.capitals import GUIDE
from bot.referee.text.wording.teams import team_cards
from engine.capitals import events
from engine.capitals.board import LANDING_SITES, REGIONS
from engine.capitals.ruleset import Capitals
from engine.capitals.state.cards import CARDS, new_decks, priced
from engine.capitals.state.public import COMMANDERS, HOMEFRONT
from engine.capitals.view import VisibleWorld
from engine.core.events import Event, Seat
from engine.core.view import View
from engine.core.words import counted, listed


def _thread(event: Event) -> tuple[str, ...]:
    """Events in a row that have the same thread share a line."""
    match event:
        case events.Placed():
            return ("placed", event.seat)
        case events.ModsPlanned():
            return ("planned",)
        case events.Declared() | events.Rolled() | events.Conquered():
            return ("battle", event.source, event.target)
    return ()


def _without_settled_picks(told: Iterable[Event]) -> list[Event]:
    """The whole turn order says all that the picks just before it would."""
    kept: list[Event] = []
    for event in told:
        while isinstance(event, events.OrderSettled) and kept and isinstance(kept[-1], events.PositionPicked):
            kept.pop()
        kept.append(event)
    return kept


class CapitalsWording(Wording[VisibleWorld]):
    guide = GUIDE
    round_name = Capitals.round_name
    odds_example = ("10 2d8", "7 station")
    reference = "cards"
    details_label = "My cards"

    def report(self, told: Iterable[Event], who: Who, /) -> list[str]:
        lines = []
        for thread, run in groupby(_without_settled_picks(told), key=_thread):
            if not thread:
                lines += super().report(run, who)
            elif thread[0] == "battle":
                lines.append(battle(list(run), who))
            elif thread[0] == "planned":
                lines.append(self.tell(list(run)[-1], who))
            else:
                placed: Counter[str] = Counter()
                for event in run:
                    assert isinstance(event, events.Placed)
                    placed[event.territory] += event.mods
                lines.append(f"{who(thread[1])} places {spread(placed)}.")
        return lines

    def tell(self, event: Event, who: Who) -> str:
        line = happening(event, who)
        return super().tell(event, who) if line is None else line

    def dice(self, event: Event, who: Who) -> list[str]:
        if not isinstance(event, events.Rolled):
            return []
        attack, defence = (" ".join(map(str, dice)) for dice in (event.attack, event.defence))
        return [f"{event.source} -> {event.target}: {attack} v {defence}"]

    def status(self, view: View[VisibleWorld], who: Who) -> list[str]:
        visible = view.visible
        lines = [
            f"{who(s)}: {'out' if s in view.out else ', '.join(_assets(visible, s))}" for s in view.seats
        ]
        if any(visible.order):
            lines.append(f"Turn order: {', '.join(who(seat) if seat else 'free' for seat in visible.order)}.")
        if effects := _in_force(visible, who):
            lines.append(f"In force: {'; '.join(effects)}.")
        return [*lines, _aim(view)]

    def board(self, view: View[VisibleWorld], who: Who) -> list[str]:
        visible = view.visible
        lines = []
        for name, region in REGIONS.items():
            lines.append(
                f"{name} (+{region.bonus}{'' if region.terrain == 'land' else f', {region.terrain}'})"
            )
            owners: dict[str | None, list[str]] = {}
            for territory in region.territories:
                owners.setdefault(visible.lands[territory].owner, []).append(
                    _garrison(visible, territory, who)
                )
            lines += [
                f"  {who(owner) if owner else 'Nobody'}: {', '.join(held)}" for owner, held in owners.items()
            ]
        return lines

    def hand(self, view: View[VisibleWorld], who: Who) -> list[str]:
        return [*hand_lines(view), *team_cards(view.visible.team_hands, who)]

    def glance(self, view: View[VisibleWorld], who: Who) -> list[str]:
        return hand_lines(view, brief=True)

    def sheets(self, view: View[VisibleWorld], who: Who) -> Mapping[str, list[str]]:
        cards = []
        for deck, names in new_decks(view.visible.options).items():
            cards.append(f"{deck} deck: {view.visible.deck_sizes[deck]} of {len(names)} left")
            for name, copies in Counter(names).items():
                card = CARDS[name]
                gone = f", {played} played" if (played := view.visible.discards.get(name)) else ""
                cards.append(
                    f"  {copies} x {card.title}{gone} ({priced(card.cost)}; {card.when.words}): {card.text}"
                )
        return {"cards": cards}


def _assets(visible: VisibleWorld, seat: Seat) -> list[str]:
    regions = f" with {listed(visible.regions(seat))}" if visible.regions(seat) else ""
    posts = visible.posts(seat)
    hand = visible.hand_sizes[seat]
    mode = visible.players[seat].mode
    commanders = [f"{name} ({mode})" if name == HOMEFRONT else name for name in COMMANDERS if name in posts]
    assets = [
        counted(len(visible.held_by(seat)), "territory"),
        counted(visible.units(seat), "unit"),
        f"{visible.players[seat].energy} energy",
        f"+{visible.income(seat)} a turn{regions}",
        f"commanders {'/'.join(commanders)}" if commanders else "no commanders",
        f"cards {' + '.join(f'{count} {deck}' for deck, count in hand.items())}" if hand else "no cards",
    ]
    if visible.scouting[seat]:
        assets.append(f"{counted(visible.scouting[seat], 'scout')} out")
    if visible.options.plain:
        return [f"score {visible.score(seat)}", *assets]
    if not visible.capitals():
        return assets
    homes = visible.homes(seat)
    taken = visible.capitals_taken(seat)
    home = f"at home in {listed(homes)}" if homes else "not at home"
    shared = " as a team" if visible.teams else ""
    return [home, f"{taken} of {visible.capitals_needed(seat)} enemy capitals{shared}", *assets]


def _aim(view: View[VisibleWorld]) -> str:
    if view.visible.options.plain:
        return "The highest score after year 5 wins."
    if view.teams:
        return "To win, a team holds enough enemy capitals between its players, and one of its own."
    return "To win, hold enough enemy capitals while you are at home, which means holding your own."


def _in_force(visible: VisibleWorld, who: Who) -> Sequence[str]:
    turn = visible.turn
    players = visible.players.items()
    return [
        *(f"{who(seat)} is jammed" for seat in turn.jammed),
        *(f"{who(seat)}'s Cease Fire" for seat in turn.ceasefires),
        *(f"the Moon can invade {territory}" for territory in turn.beachheads),
        *(f"Hidden Energy in {territory}" for territory in turn.hidden_energy),
        *(f"{who(seat)}'s partizans, {source} -> {target}" for seat, source, target in turn.partizans),
        *(f"Low Gravity, {source} -> {target}" for source, target in turn.low_gravity),
        *([f"Boost of Morale on {counted(turn.boosts, 'die', 'dice')}"] if turn.boosts else []),
        *(["False Intentions"] * turn.bluffs + ["Energy Extraction"] * turn.extractions),
        *(f"{who(seat)}'s Energy Awareness" for seat, player in players if player.discount),
        *(f"{who(seat)} skips {counted(p.forfeits, 'fortify move')}" for seat, p in players if p.forfeits),
    ]


def _garrison(visible: VisibleWorld, territory: str, who: Who) -> str:
    land = visible.lands[territory]
    marks = [
        *([f"{who(land.capital)}'s capital"] if land.capital else []),
        *land.commanders,
        *["station"] * land.station,
        *["landing site"] * (territory in LANDING_SITES),
        *["devastated"] * (territory in visible.devastated),
    ]
    return territory + (f" {land.units}" if land.owner else "") + (f" ({', '.join(marks)})" if marks else "")
