"""Diceless Risk in words."""

from bot.referee.text.wording.core import Who
from bot.referee.text.wording.guides.diceless import GUIDE
from bot.referee.text.wording.missions import MissionWording
from engine.classic.board import JOKER
from engine.classic.events import Attacked, Reinforced
from engine.core.events import Event
from engine.core.fog import UNSEEN
from engine.core.view import View
from engine.core.words import listed
from engine.diceless import events
from engine.diceless.cards import playable, value_alone
from engine.diceless.clash import Clash
from engine.diceless.defending import defences, outlook, reinforced
from engine.diceless.view import VisibleDicelessWorld


def _sums(attackers: int, garrison: int, added: int) -> str:
    clash = Clash(attackers, garrison + added)
    defence = f"{garrison} + {added} from cards = {clash.defenders}" if added else str(garrison)
    sides = f"{attackers} against {defence}."
    if clash.conquers:
        return f"{sides} It falls, and {attackers} - {clash.fallen} = {clash.survivors} move in."
    tie = "A tie" if attackers == clash.defenders else "It"
    return f"{sides} {tie} holds, with {clash.defenders} - {clash.fallen} = {clash.survivors} left."


class DicelessWording(MissionWording[VisibleDicelessWorld]):
    guide = GUIDE

    dice_label = "No dice: the sums"
    dice_key = "No dice are rolled: the larger force wins, and a tie holds."

    def dice(self, event: Event, who: Who) -> list[str]:
        if not isinstance(event, Attacked):
            return []
        if event.sums:
            return [f"{event.target}: {_sums(*event.sums)}"]
        # Version 0.1.0 kept only the losses.
        if event.conquered:
            return [
                f"{event.target}: more than {event.lost} came, and each defender took an attacker with it."
            ]
        return [f"{event.target}: too few came. {event.lost} fell on each side, and never the last defender."]

    def tell(self, event: Event, who: Who) -> str:
        match event:
            case Reinforced():
                bonus = f", with the bonus for {listed(event.continents)}" if event.continents else ""
                return f"{who(event.seat)} mobilizes {event.armies} armies{bonus}."
            case events.CardPlayed() if event.card == UNSEEN:
                return f"{who(event.seat)} plays a card, somewhere in the fog."
            case events.Declared() if event.target == UNSEEN:
                return f"{who(event.seat)} attacks {who(event.defender)}, somewhere in the fog."
            case events.CardPlayed():
                card = "a joker" if event.card == JOKER else f"the {event.card} card"
                where = f" on {event.territory}" if event.territory else ""
                return f"{who(event.seat)} plays {card} for {event.armies} armies{where}."
            case events.Declared():
                target = f"{who(event.defender)}'s {event.target}"
                return f"{who(event.seat)} attacks {target} from {event.source} with {event.armies}."
            case Attacked():
                verb = "takes" if event.conquered else "is held off at"
                target = f"{who(event.defender)}'s {event.target}"
                return (
                    f"{who(event.seat)}, from {event.source}, {verb} {target}: each side loses {event.lost}."
                )
        return super().tell(event, who)

    def status(self, view: View[VisibleDicelessWorld], who: Who) -> list[str]:
        visible = view.visible
        lines = super().status(view, who)
        if view.ending:
            return lines
        if view.round == 1 and any(map(visible.continents, view.seats)):
            lines.append("Continents pay no bonus until round 2.")
        if visible.attacked:
            borders = (f"{source} -> {target}" for source, target in visible.attacked)
            lines.append(f"Attacked this turn: {listed(borders)}.")
        return lines

    def hand(self, view: View[VisibleDicelessWorld], who: Who) -> list[str]:
        visible = view.visible
        board = visible.board
        seat = view.seat or ""
        side = view.side(seat)
        lines = super().hand(view, who)
        if view.turn == seat and any(size for rival, size in visible.hand_sizes.items() if rival not in side):
            own = f"{4 * board.card_scale} to {8 * board.card_scale} armies"
            jokers = f"{value_alone(board, JOKER)} each"
            lines.append(f"A defender may add that territory's own card ({own}) and jokers ({jokers}).")
        if singles := playable(board, visible.hand, visible.held_by(seat)):
            worths = (f"{card} for {value_alone(board, card)} armies" for card in singles)
            lines.append(f"Playable alone: {listed(worths, most=44)}.")
        if (attack := visible.declared) and visible.lands[attack.target].owner in side:
            clash = Clash(attack.armies, visible.lands[attack.target].armies)
            ways = (
                f"{listed(cards) or 'no card'}: {outlook(reinforced(board, clash, cards))}"
                for cards in [(), *defences(visible.hand, attack.target)]
            )
            lines.append(f"{attack.target} is attacked by {attack.armies}. With {'; with '.join(ways)}.")
        return lines
