"""Correcting armies and owners. Nobody is put out of the game by it."""

from collections.abc import Collection
from typing import TypeVar

from engine.classic.attacking import AttackPhase
from engine.classic.reinforcing import Reinforcing
from engine.classic.together import PlanningRound
from engine.classic.world import World
from engine.core.editor import Editor, Holding
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.lexicon import Lexicon
from engine.core.refusal import Refusal
from engine.core.words import titled

W = TypeVar("W", bound=World)

ARMIES = "armies"
ARMY_NAMES = {ARMIES: ["army", "troop"]}


class ClassicEditor(Editor[W]):
    things = Lexicon("piece", [ARMIES], ARMY_NAMES)
    examples = ("add 2 armies to Peru", "move 1 army Peru -> Brazil", "give Siam to Red")

    def owner_at(self, game: Game[W], place: str, thing: str) -> Seat | None:
        return game.world.lands[place].owner

    def count(self, game: Game[W], holding: Holding) -> int:
        land = game.world.lands[holding.place or ""]
        return land.armies if land.owner == holding.owner else 0

    def change(self, game: Game[W], holding: Holding, by: int) -> None:
        territory = holding.place or ""
        land = game.world.lands[territory]
        if land.owner is None:
            self.give(game, territory, holding.owner)
        elif land.owner != holding.owner:
            raise Refusal(f"{territory} is held by {titled(land.owner)}. Give it to someone else first.")
        land.armies += by

    def give(self, game: Game[W], place: str, owner: str) -> None:
        if owner not in game.playing:
            raise Refusal("Land can go only to a player who is still in the game.")
        game.world.lands[place].owner = owner

    def review(self, game: Game[W], places: Collection[str]) -> None:
        world = game.world
        if bare := sorted(t for t in places if world.lands[t].owner and not world.lands[t].armies):
            raise Refusal(f"That leaves {bare[0]} with no army.")
        if game.state.round and not all(map(world.survives, game.playing)):
            raise Refusal("An edit can't take a player's last territory.")


class PlainEditor(ClassicEditor[World]):
    calm = (Reinforcing, AttackPhase, PlanningRound)
