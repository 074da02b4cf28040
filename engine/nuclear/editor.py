"""Correcting nukes, as well as armies and owners."""

from engine.classic.attacking import AttackPhase
from engine.classic.editor import ARMIES, ARMY_NAMES, ClassicEditor
from engine.classic.together import PlanningRound
from engine.core.editor import Holding
from engine.core.game import Game
from engine.core.lexicon import Lexicon
from engine.core.refusal import Refusal
from engine.nuclear.arming import Rearming
from engine.nuclear.world import NuclearWorld

NUKES = "nukes"


class NuclearEditor(ClassicEditor[NuclearWorld]):
    things = Lexicon("piece", [ARMIES, NUKES], {**ARMY_NAMES, NUKES: ["nuke", "missile"]})
    calm = (Rearming, AttackPhase, PlanningRound)

    def count(self, game: Game[NuclearWorld], holding: Holding) -> int:
        if holding.thing == NUKES:
            return game.world.nukes.get(holding.place or "", 0)
        return super().count(game, holding)

    def change(self, game: Game[NuclearWorld], holding: Holding, by: int) -> None:
        super().change(game, holding, 0 if holding.thing == NUKES else by)
        if holding.thing == NUKES:
            game.world.add_nukes(holding.place or "", by)

    def give(self, game: Game[NuclearWorld], place: str, owner: str) -> None:
        if reason := game.world.closed(place):
            raise Refusal(reason, "N4")
        super().give(game, place, owner)
