"""Correcting a superpower's cash, supplies and forces. Ground is held by forces, and no edit changes who."""

from collections.abc import Collection

from engine.core.editor import Editor, Holding
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.refusal import Refusal
from engine.superpowers.board import ARMIES, GOODS, TERRITORIES, UNIT_NAMES
from engine.superpowers.planning import Planning
from engine.superpowers.state.public import BERTHS
from engine.superpowers.state.world import World

_GROUND = "An edit can change a force where a superpower has one, but not who holds a space."


class SuperpowersEditor(Editor[World]):
    things = UNIT_NAMES | GOODS
    purse = GOODS.names
    examples = ("add 2 armies to Alaska", "remove 1 oil from Red", "set Blue to 5000 cash")
    calm = (Planning,)

    def owner_at(self, game: Game[World], place: str, thing: str) -> Seat | None:
        seats = game.world.seats_in(place)
        return seats[0] if len(seats) == 1 else game.world.holder(place)

    def count(self, game: Game[World], holding: Holding) -> int:
        if holding.place is None:
            return game.world.powers[holding.owner].has(holding.thing)
        force = game.world.force(holding.owner, holding.place)
        return force.armies if holding.thing == ARMIES else force.navies

    def change(self, game: Game[World], holding: Holding, by: int) -> None:
        world = game.world
        thing, seat, place = holding
        if seat not in game.playing:
            raise Refusal("That superpower is out of the game.")
        if place is None:
            if world.powers[seat].receive(thing, by) != by:
                raise Refusal(f"Its supply centres store {world.powers[seat].storage} of each.", "B5")
            return
        held = (world.holder(place), seat in world.seats_in(place))
        world.station(seat, place, **{thing: by})
        is_home = place in world.homes_held(seat) and held[0] == seat
        if held != (world.holder(place), seat in world.seats_in(place)) and not is_home:
            raise Refusal(_GROUND)
        force = world.force(seat, place)
        if force.navies if place in TERRITORIES else force.armies > BERTHS * force.navies:
            raise Refusal(f"Navies stay at sea, where each carries {BERTHS} armies.")

    def give(self, game: Game[World], place: str, owner: str) -> None:
        raise Refusal(_GROUND)

    def review(self, game: Game[World], places: Collection[str]) -> None:
        """What each plan costs and leaves was worked out before the edit."""
        window = game.question
        assert isinstance(window, Planning)
        window.budgets = {seat: window.budget(game, seat, game.world.plans[seat]) for seat in window.budgets}
