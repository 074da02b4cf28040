"""L1 to L5: what a side sees of nukes under fog."""

from msgspec.structs import replace

from engine.classic.fog import ClassicFog
from engine.classic.world import Sighting
from engine.core.events import Event
from engine.core.fog import UNSEEN, Sight
from engine.core.game import Game, Question
from engine.nuclear import events
from engine.nuclear.salvo import Interception
from engine.nuclear.world import NuclearWorld


class NuclearFog(ClassicFog[NuclearWorld]):
    def sighting(self, game: Game[NuclearWorld], territory: str) -> Sighting:
        return replace(super().sighting(game, territory), nukes=game.world.nukes.get(territory, 0))

    def shroud(self, copy: Game[NuclearWorld], sight: Sight) -> None:
        """A wasteland is seen from anywhere."""
        world = copy.world
        super().shroud(copy, sight._replace(places={*sight.places, *world.wastelands}))
        world.nukes = {
            silo: world.nukes[silo] for silo in world.lands if silo in world.nukes and silo in sight.places
        }

    def witnessed(self, event: Event, sight: Sight) -> Event | None:
        seen = sight.places
        match event:
            case events.CoinRemoved() | events.Withstood():
                return event
            case events.Armed() | events.NukesDestroyed() if event.territory in seen:
                return event
            case events.LastStrikeBegan() if event.territory in seen or event.seat in sight.side:
                return event
            case events.Launched() | events.Unspent() if event.seat in sight.side:
                return event
            case events.Launched():
                return replace(event, source=sight.name(event.source))
            case events.Intercepted() if event.source in seen or event.seat in sight.side:
                return event
            case events.Intercepted() if event.target in seen:
                return replace(event, seat=UNSEEN, source=UNSEEN)
            case events.Struck() if event.target in seen or event.victim in sight.side:
                return event
            case events.LaidWaste():
                is_own_loss = event.bonus_lost is not None and event.bonus_lost[0] in sight.side
                return event if is_own_loss else replace(event, bonus_lost=None)
            case events.Resettled() if event.target in seen:
                return replace(event, source=sight.name(event.source))
        return super().witnessed(event, sight)

    def overheard(self, question: Question, sight: Sight) -> Question | None:
        if not isinstance(question, Interception):
            return super().overheard(question, sight)
        salvo = question.salvo
        source = salvo.source if salvo.launcher in sight.side else sight.name(salvo.source)
        return replace(question, salvo=replace(salvo, source=source))
