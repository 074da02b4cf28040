"""Which card the computer plays, and on what."""

from collections.abc import Iterable

from engine.capitals.board import TERRAIN, territories_of
from engine.capitals.cards.effects import EFFECTS
from engine.capitals.cards.hostile import HOSTILE
from engine.capitals.computer.campaign import Campaign, March
from engine.capitals.economy.hiring import station_sites
from engine.capitals.movement.borders import targets
from engine.capitals.orders import Play
from engine.capitals.state.capital_sites import no_capital
from engine.capitals.state.cards import CARDS, Card
from engine.capitals.state.public import HOMEFRONT, NUCLEAR, Stage
from engine.capitals.view import VisibleWorld

_ALWAYS_GOOD = {
    "Boost of Morale",
    "Corporate Secrets",
    "Energy Awareness",
    "Energy Crisis",
    "False Intentions",
    "Hidden Energy",
    "Invade Earth",
    "Major Propaganda",
    "MOD Reduction",
    "Scatter Bomb Land",
    "Scatter Bomb Moon",
    "Scatter Bomb Water",
    "Scout Forces",
    "Sunken Treasures",
    "Wartime Voting Tax",
}
_RELOCATIONS = ("Seat of Power", "New Atlantis", "Space-born Supremacy")
_TRAPS = ("Land Death Trap", "Water Death Trap", "Orbital Mines")


class CardPlayer:
    def __init__(self, visible: VisibleWorld, campaign: Campaign) -> None:
        self.visible = visible
        self.campaign = campaign
        self.seat = campaign.seat
        self.playable = [CARDS[held.name] for held in visible.hand if held.barred is None]

    def hold_hostile_cards(self) -> None:
        self.playable = [card for card in self.playable if EFFECTS[card.title] not in HOSTILE]

    def on_own_turn(self, march: March | None) -> Play | None:
        return next(filter(None, (self._offensive(card, march) for card in self.playable)), None)

    def in_defence(self) -> Play | None:
        return next(filter(None, map(self._defensive, self.playable)), None)

    def _offensive(self, card: Card, march: March | None) -> Play | None:
        visible = self.visible
        title = card.title
        own = self._own(card, march)
        enemies = [
            t
            for t, land in visible.lands.items()
            if land.units and not self.campaign.is_ours(t) and not land.capital
        ]
        if card.deck == NUCLEAR and "Armageddon" in (
            costs := {held.name: held.cost for held in visible.hand}
        ):
            # Save the other Nuclear cards until launching them free repays Armageddon.
            saved = sum(held.cost for held in visible.hand if CARDS[held.name].deck == NUCLEAR)
            worthwhile = saved >= 2 * costs["Armageddon"]
            if title == "Armageddon" or worthwhile or visible.deck_sizes[NUCLEAR]:
                return Play(card=card.name) if title == "Armageddon" and worthwhile else None
        if title == "Decoys Revealed":
            return Play(card=card.name) if march and self.campaign.stragglers(march.source) else None
        if title in _ALWAYS_GOOD:
            return Play(card=card.name)
        if title == "Assemble MODs":
            return _on(card, own[:1])
        if title == "Reinforcements":
            return _on(card, own[:3])
        if title == "Territorial Station":
            return _on(card, [t for t in own if t in station_sites(visible, self.seat)][:1])
        if title == "Twin Capitals":
            sites = [t for t in own if not no_capital(visible, t)]
            swaps = not sites or list(visible.capitals().values()).count(self.seat) > 1
            return (
                Play(card=card.name)
                if swaps
                else _on(card, [t for t in sites if visible.lands[t].units > 9][:1])
            )
        if title.startswith("Rocket Strike"):
            return _on(card, self._largest((t for t in enemies if TERRAIN[t] == card.terrain), least=3))
        if title == "Assassin Bomb":
            marks = self._largest(t for t in enemies if visible.lands[t].commanders)
            return _on(card, [*marks, visible.lands[marks[0]].commanders[-1]])
        if title in ("The Mother", "Aqua Brother", "Nicky Boy") and card.terrain:
            theirs = sum(TERRAIN[territory] == card.terrain for territory in enemies)
            return Play(card=card.name) if theirs > 2 * len(own) + 3 else None
        if title == "Energy Extraction":
            return Play(card=card.name) if len(own) == len(territories_of("lunar")) else None
        return self._for_the_march(card, march) if march and march.margin > 0 else None

    def _for_the_march(self, card: Card, march: March) -> Play | None:
        visible = self.visible
        step = march.road[0]
        victim = visible.lands[march.road[-1]].owner
        if card.title == "Frequency Jam" and victim in visible.players and victim not in visible.turn.jammed:
            return _on(card, [victim]) if visible.hand_sizes[victim] else None
        if card.title == "Partizan Alliance" and visible.turn.stage <= Stage.INVADE:
            tough = visible.lands[step].units > 3 and not visible.immune(step)
            if tough and step in targets(visible, self.seat, march.source):
                return Play(card=card.name, source=march.source, targets=(step,))
        return None

    def _defensive(self, card: Card) -> Play | None:
        visible = self.visible
        title = card.title
        invaded = visible.assault.target
        land = visible.lands[invaded]
        attackers = visible.lands[visible.assault.source].units - 1
        if attackers < land.units:
            return None
        precious = land.capital is not None or bool(land.commanders) or land.units > 3
        if title in _TRAPS:
            return Play(card=card.name) if attackers > 6 else None
        if title in ("Stealth MODs", "Stealth Station", "Partizan Alliance", "Cease Fire", "Low Gravity"):
            return Play(card=card.name) if precious or attackers <= land.units + 3 else None
        if title == "Patriotic Fervor" and land.capital:
            return _on(card, [invaded])
        refuges = [t for t in self._own(card, None) if t != invaded]
        if title in _RELOCATIONS and land.capital == self.seat and attackers > 1.3 * land.units:
            sites = [t for t in refuges if not no_capital(visible, t)]
            return _on(card, sites[:1])
        hopeless = attackers > 2 * land.units and not land.capital and HOMEFRONT not in land.commanders
        return _on(card, refuges[:1]) if title == "Evacuation" and precious and hopeless else None

    def _own(self, card: Card, march: March | None) -> list[str]:
        """Our territories that fit the card: the spearhead first, then by size."""
        fitting = (t for t in self.campaign.held if card.terrain in (None, TERRAIN[t]))
        return sorted(
            fitting, key=lambda t: (march is None or t != march.source, -self.visible.lands[t].units)
        )

    def _largest(self, territories: Iterable[str], least: int = 1) -> list[str]:
        lands = self.visible.lands
        return sorted((t for t in territories if lands[t].units >= least), key=lambda t: -lands[t].units)[:1]


def _on(card: Card, names: list[str]) -> Play | None:
    return Play(card=card.name, targets=tuple(names)) if names else None
