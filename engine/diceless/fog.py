"""V1 and V2: what a side sees of declared attacks and single cards under fog."""

from msgspec.structs import replace

from engine.classic.fog import ClassicFog
from engine.core.events import Event
from engine.core.fog import UNSEEN, Sight
from engine.core.game import Game, Question
from engine.diceless.defending import Defence
from engine.diceless.events import CardPlayed, Declared
from engine.diceless.world import DicelessWorld


class DicelessFog(ClassicFog[DicelessWorld]):
    def shroud(self, copy: Game[DicelessWorld], sight: Sight) -> None:
        super().shroud(copy, sight)
        if copy.state.turn not in sight.side:
            copy.world.attacked = []

    def witnessed(self, event: Event, sight: Sight) -> Event | None:
        match event:
            case Declared() if event.target in sight.places:
                return replace(event, source=sight.name(event.source))
            case Declared():
                return replace(event, source=UNSEEN, target=UNSEEN, armies=0)
            case CardPlayed() if event.territory is None or event.territory in sight.places:
                return event
            case CardPlayed():
                return replace(event, card=UNSEEN, armies=0, territory=UNSEEN)
        return super().witnessed(event, sight)

    def overheard(self, question: Question, sight: Sight) -> Question | None:
        if isinstance(question, Defence) and question.target in sight.places:
            return replace(question, source=sight.name(question.source))
        return super().overheard(question, sight)
