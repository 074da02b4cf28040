"""The Land, Naval and Space decks."""

from msgspec.structs import replace

from engine.capitals.cards.effects.base import Aimed, Drawing, Effect
from engine.capitals.economy.hiring import no_station, raise_station
from engine.capitals.events import HandShown, TerritoriesDrawn
from engine.capitals.orders import Ambush, Play
from engine.capitals.questions import Moment, Reaction
from engine.capitals.state.consequences import gain_energy
from engine.capitals.state.forces import add_mods, half, harm, stack_choices
from engine.capitals.state.public import HOMEFRONT
from engine.capitals.state.world import World
from engine.core.actions import Choice, Choices, PartialOrder
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.orders import Order
from engine.core.refusal import Refusal
from engine.core.words import counted, listed, titled


class AssembleMods(Aimed):
    def apply(self, territory: str) -> None:
        add_mods(self.game, territory, 3)


class Reinforcements(Effect):
    takes = ("targets",)

    def candidates(self) -> list[str]:
        return [territory for territory in self.world.held_by(self.seat) if not self.wrong_terrain(territory)]

    def barred(self) -> Refusal | None:
        return None if self.candidates() else Refusal(f"You have no {self.terrain} territory.", "R32")

    def target_choices(self, partial: PartialOrder) -> Choices:
        chosen = partial.get("targets", ())
        candidates = self.candidates()
        if len(candidates) <= 3 or len(chosen) >= 3:
            return []
        return stack_choices(self.world, [territory for territory in candidates if territory not in chosen])

    def completed(self, order: Play) -> Play:
        candidates = self.candidates()
        named = super().completed(order).targets or tuple(candidates)
        wanted = min(3, len(candidates))
        if refusal := next(filter(None, map(self.not_mine, named)), None):
            raise refusal
        if not len(named) == len(set(named)) == wanted:
            count = counted(wanted, f"different {self.terrain} territory")
            raise self.refusal(f"Name {count} of yours, from {listed(candidates)}.")
        return replace(order, targets=named)

    def resolve(self, order: Play) -> None:
        for territory in order.targets or ():
            add_mods(self.game, territory, 1)


class StealthMods(Effect):
    def resolve(self, order: Play) -> None:
        add_mods(self.game, self.invaded, 3)


class StealthStation(Effect):
    def barred(self) -> Refusal | None:
        return no_station(self.world, self.seat, self.invaded)

    def resolve(self, order: Play) -> None:
        raise_station(self.game, self.seat, self.invaded)


class DeathTrap(Effect):
    def barred(self) -> Refusal | None:
        return self.immunity(self.world.assault.source)

    def resolve(self, order: Play) -> None:
        source = self.world.assault.source
        harm(self.game, source, half(self.world.lands[source].units))


class LowGravity(Effect):
    def barred(self) -> Refusal | None:
        if self.world.assault.dice:
            return self.refusal("Low Gravity is played before the first roll of an assault.")
        return self.immunity(self.world.assault.source)

    def resolve(self, order: Play) -> None:
        self.turn.low_gravity.append((self.world.assault.source, self.invaded))


class ScoutForces(Drawing):
    deck = "land"

    def resolve(self, order: Play) -> None:
        self.world.scouts.setdefault(self.seat, []).extend(self.draw(secret=True))


class HiddenEnergy(Drawing):
    deck = "water"

    def resolve(self, order: Play) -> None:
        self.turn.hidden_energy += self.draw()


class InvadeEarth(Drawing):
    deck = "land"

    def resolve(self, order: Play) -> None:
        drawn = []
        while self.pile:
            drawn.append(territory := self.game.draw_from(self.pile))
            if not self.world.is_friendly(self.seat, territory) and not self.world.immune(territory):
                self.turn.beachheads.append(territory)
                break
        self.game.tell(TerritoriesDrawn(tuple(drawn)))


class EnergyExtraction(Effect):
    def resolve(self, order: Play) -> None:
        self.turn.extractions += 1


class BoostOfMorale(Effect):
    def resolve(self, order: Play) -> None:
        self.turn.boosts += 2


class SunkenTreasures(Effect):
    def barred(self) -> Refusal | None:
        return (
            self.refusal("Only one Sunken Treasures can be played in a turn.") if self.turn.salvaged else None
        )

    def resolve(self, order: Play) -> None:
        self.turn.salvaged = True
        gain_energy(self.game, self.seat, 2, self.card.title)


class FrequencyJam(Effect):
    takes = ("targets",)

    def candidates(self) -> list[Seat]:
        return [seat for seat in self.opponents if seat not in self.turn.jammed]

    def barred(self) -> Refusal | None:
        return None if self.candidates() else Refusal("Every opponent is jammed already.", "R32")

    def target_choices(self, partial: PartialOrder) -> Choices:
        return [Choice((seat,), counted(len(self.world.hands[seat]), "card")) for seat in self.candidates()]

    def completed(self, order: Play) -> Play:
        candidates = self.candidates()
        if (seat := self.one(super().completed(order), candidates)) not in candidates:
            raise self.refusal(f"You can jam {listed(map(titled, candidates), 'or')}.")
        return replace(order, targets=(seat,))

    def resolve(self, order: Play) -> None:
        self.game.push(*(Jamming(seat=seat) for seat in order.targets or ()))


class Jamming(Reaction, tag="jamming"):
    """R26: the Jam waits for a target who might hold Corporate Secrets."""

    countered: bool = False

    moment = Moment.JAMMED
    silence = "you are jammed for this turn"

    def still_open(self, game: Game[World], seat: Seat) -> bool:
        return not self.countered and game.turn in game.playing and game.world.may_hold(seat, HOMEFRONT)

    def task(self, game: Game[World]) -> str:
        return "Answer the Frequency Jam, or pass"

    def by_doctrine(self, game: Game[World], seat: Seat) -> Order | None:
        card = "Corporate Secrets"
        if card in game.world.hands[seat] and any(
            order.card == card for order in game.standing(seat, Ambush)
        ):
            return Play(card=card)
        return super().by_doctrine(game, seat)

    def run(self, game: Game[World]) -> None:
        if not self.countered:
            game.world.turn.jammed.append(self.seat)


class CorporateSecrets(Effect):
    """A Homefront card, kept beside the Jam that it answers."""

    def resolve(self, order: Play) -> None:
        assert isinstance(self.game.question, Jamming)
        self.game.question.countered = True
        self.game.tell(HandShown(self.game.turn, tuple(self.world.hands[self.game.turn])))
