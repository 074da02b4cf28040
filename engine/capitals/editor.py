"""Correcting MODs, owners and energy. Commanders, stations and capitals stay as they are."""

from collections.abc import Collection

from engine.capitals.economy.deploying import Deployment
from engine.capitals.state.world import World
from engine.capitals.turn import Command
from engine.core.editor import Editor, Holding
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.lexicon import Lexicon
from engine.core.refusal import Refusal
from engine.core.words import titled

MODS = "MODs"
ENERGY = "energy"


class CapitalsEditor(Editor[World]):
    things = Lexicon("piece", [MODS, ENERGY], {MODS: ["MOD", "army", "armies"]})
    purse = (ENERGY,)
    examples = ("add 2 MODs to Brazil", "give Egypt to Red", "set Red to 5 energy")
    calm = (Deployment, Command)

    def owner_at(self, game: Game[World], place: str, thing: str) -> Seat | None:
        return game.world.lands[place].owner

    def count(self, game: Game[World], holding: Holding) -> int:
        if holding.place is None:
            return game.world.players[holding.owner].energy
        land = game.world.lands[holding.place]
        return land.mods if land.owner == holding.owner else 0

    def change(self, game: Game[World], holding: Holding, by: int) -> None:
        if holding.place is None:
            game.world.players[holding.owner].energy += by
            return
        land = game.world.lands[holding.place]
        if land.owner is None:
            self.give(game, holding.place, holding.owner)
        elif land.owner != holding.owner:
            raise Refusal(f"{holding.place} is held by {titled(land.owner)}. Give it to someone else first.")
        land.mods += by

    def give(self, game: Game[World], place: str, owner: str) -> None:
        land = game.world.lands[place]
        if owner not in game.playing or place in game.world.devastated:
            raise Refusal("A territory that isn't devastated can go to a player who is still in the game.")
        if land.commanders or land.station or land.capital:
            raise Refusal(f"{place} has a commander, a station or a capital, so an edit can't hand it over.")
        land.owner = owner

    def review(self, game: Game[World], places: Collection[str]) -> None:
        world = game.world
        for territory in sorted(places):
            land = world.lands[territory]
            if land.capital and not land.units:
                raise Refusal(f"That leaves the capital in {territory} with no unit.")
            if not land.units and not land.station:
                land.owner = None
        if game.state.round and not all(map(world.units, game.playing)):
            raise Refusal("An edit can't take a player's last unit.")
