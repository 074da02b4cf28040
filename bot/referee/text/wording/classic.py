"""The regular game in words."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import TypeVar

from bot.referee.text.wording import borders, fog
from bot.referee.text.wording.core import Who, Wording
from bot.referee.text.wording.teams import team_cards
from engine.classic import events
from engine.classic.board import REGULAR, Board
from engine.classic.cards import rising_value, set_value, sets_in
from engine.classic.odds import losses
from engine.classic.view import VisibleWorld
from engine.core.events import Event, Seat
from engine.core.view import View
from engine.core.words import counted, listed

S = TypeVar("S", bound=VisibleWorld)


def spread(armies: Mapping[str, int]) -> str:
    return listed(f"{count} on {name}" for name, count in sorted(armies.items(), key=lambda item: -item[1]))


def card(name: str, symbol: str | None) -> str:
    return f"{name} ({symbol})" if symbol else name


def _cards(board: Board, names: Iterable[str]) -> list[str]:
    return [card(name, board.symbols.get(name)) for name in names]


def _roll(attack: tuple[int, ...], defence: tuple[int, ...]) -> str:
    faces = " v ".join(" ".join(map(str, sorted(side, reverse=True))) for side in (attack, defence))
    lost, killed = losses(attack, defence)
    if lost and killed:
        return f"{faces}: each loses 1"
    return f"{faces}: {'attacker' if lost else 'defender'} loses {lost or killed}"


def _placement(armies: Mapping[str, int], left: int) -> str:
    return f"Your secret placement: {spread(armies)}. {f'{left} to go' if left else 'That is all of them'}."


def _starting_armies(visible: VisibleWorld) -> list[str]:
    if visible.plan:
        return [
            _placement(visible.plan, visible.to_place),
            *["Placing again starts over."] * (not visible.to_place),
        ]
    unplaced = f"You have {counted(visible.to_place, 'army')} to place, in secret."
    return [unplaced if visible.to_place else "You hold no cards."]


class ClassicWording(Wording[S]):
    def report(self, told: Iterable[Event], who: Who, /) -> list[str]:
        """Placements in a row share a line, and so do a conquest and the move that follows it."""
        lines: list[str] = []
        placed: Counter[str] = Counter()
        for before, event in pairwise([None, *told]):
            match before, event:
                case _, events.Placed() as placing:
                    if isinstance(before, events.Placed) and before.seat == placing.seat:
                        lines.pop()
                    else:
                        placed.clear()
                    placed[placing.territory] += placing.armies
                    lines.append(f"{who(placing.seat)} places {spread(placed)}.")
                case events.Drafted(), events.Drafted() as draft:
                    lines[-1] = self.tell(draft, who)
                case events.Attacked(), events.Occupied(armies=armies):
                    lines[-1] += f" {counted(armies, 'army moves', 'armies move')} in."
                case _, Event() as other:
                    lines += super().report([other], who)
        return lines

    def tell(self, event: Event, who: Who) -> str:
        match event:
            case events.Dealt():
                dealt = " The territories are dealt." if event.seats[0] in event.territories else ""
                return f"Order of play: {', '.join(map(who, event.seats))}.{dealt}"
            case events.Claimed():
                return f"{who(event.seat)} claims {event.territory}."
            case events.Drafted():
                return _placement(event.armies, event.left)
            case events.Deployed():
                return f"{who(event.seat)} starts with {spread(event.armies)}."
            case events.Reinforced():
                bonus = f", with the bonus for {listed(event.continents)}" if event.continents else ""
                return f"{who(event.seat)} gets {counted(event.armies, 'army')}{bonus}."
            case events.Traded():
                extra = f", and 2 more on {event.extra_on}" if event.extra_on else ""
                return f"{who(event.seat)} trades {listed(event.cards)} for {event.armies} armies{extra}."
            case events.Placed():
                return f"{who(event.seat)} places {event.armies} on {event.territory}."
            case events.Attacked():
                verb = "takes" if event.conquered else "fails to take"
                toll = f"lost {event.lost}, destroyed {event.killed}"
                return (
                    f"{who(event.seat)} {verb} {who(event.defender)}'s {event.target} "
                    f"from {event.source} ({toll})."
                )
            case events.Occupied():
                return f"{counted(event.armies, 'army moves', 'armies move')} into {event.territory}."
            case events.Fortified():
                return f"{who(event.seat)} moves {event.armies} from {event.source} to {event.target}."
            case events.CardEarned():
                return f"{who(event.seat)} draws a card."
            case events.CardsSeen():
                cards = (
                    map(card, event.cards, event.symbols) if event.symbols else _cards(REGULAR, event.cards)
                )
                return f"New in your hand: {listed(cards)}."
            case events.Eliminated():
                by = "their own nukes" if event.by == event.seat else who(event.by)
                spoils = f" {who(event.heir)} takes {counted(event.cards, 'card')}." if event.heir else ""
                return f"{who(event.seat)} is out, destroyed by {by}.{spoils if event.cards else ''}"
        return super().tell(event, who)

    def dice(self, event: Event, who: Who) -> list[str]:
        if not isinstance(event, events.Attacked) or not event.rolls:
            return super().dice(event, who)
        return [f"{event.source} → {event.target}:", *(_roll(*roll) for roll in event.rolls)]

    def status(self, view: View[S], who: Who) -> list[str]:
        lines = [f"{who(seat)}: {self.standing(view, seat)}" for seat in view.seats] + fog.note(view)
        if view.visible.set_values == "rising":
            worth = rising_value(view.visible.board, view.visible.sets_traded)
            lines.append(f"The next set is worth {worth} armies.")
        elif (scale := view.visible.board.card_scale) > 1:
            lines.append(f"On a board so large, cards are worth {scale} times the usual.")
        return lines

    def standing(self, view: View[S], seat: Seat) -> str:
        if seat in view.out:
            return "out"
        *forces, _, _ = assets = self.assets(view, seat)
        return fog.glimpsed(view, seat, forces) if fog.hides(view, seat) else ", ".join(assets)

    def assets(self, view: View[S], seat: Seat) -> list[str]:
        """Its forces, then its cards and its income."""
        visible = view.visible
        continents = f" with {listed(visible.continents(seat))}" if visible.continents(seat) else ""
        return [
            counted(len(visible.held_by(seat)), "territory"),
            counted(visible.armies(seat), "army"),
            counted(visible.hand_sizes[seat], "card"),
            f"+{visible.income(seat)} a turn{continents}",
        ]

    def board(self, view: View[S], who: Who) -> list[str]:
        lines = []
        for name, continent in view.visible.board.continents.items():
            lines.append(f"{name} (+{continent.bonus})")
            owners: dict[str | None, list[str]] = {}
            for territory in (t for t in continent.territories if t not in view.visible.unseen):
                owners.setdefault(view.visible.lands[territory].owner, []).append(
                    self.garrison(view, territory)
                )
            lines += [
                f"  {who(owner) if owner else 'Nobody'}: {', '.join(held)}" for owner, held in owners.items()
            ]
            lines += fog.out_of_sight(view, continent.territories, who)
        return lines

    def garrison(self, view: View[S], territory: str) -> str:
        armies = view.visible.lands[territory].armies
        name = borders.numbered(view.visible.board, territory)
        if not armies:
            return name
        return f"{name} ×{armies}" if territory[-1].isdecimal() else f"{name} {armies}"

    def sheets(self, view: View[S], who: Who) -> Mapping[str, list[str]]:
        return {"borders": borders.sheet(view.visible.board)} if view.board_data else {}

    def hand(self, view: View[S], who: Who) -> list[str]:
        visible = view.visible
        if view.round == 0:
            return _starting_armies(visible)
        lines = [
            f"Your cards: {listed(_cards(visible.board, visible.hand), most=44)}."
            if visible.hand
            else "You hold no cards."
        ]
        held = visible.held_by(view.seat or "")
        for cards in sets_in(visible.board, visible.hand, held, visible.set_values)[:1]:
            worth = set_value(visible.board, cards, visible.set_values, visible.sets_traded)
            lines.append(f"Best set: {listed(cards)}, for {worth} armies.")
        hands = {mate: _cards(visible.board, cards) for mate, cards in visible.team_hands.items()}
        return [*lines, *team_cards(hands, who)]
