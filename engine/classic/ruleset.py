"""The regular game, put together, and the part of a ruleset that its variants share."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from functools import lru_cache
from typing import Any, ClassVar, TypeVar

from msgspec.structs import replace

from engine.boards.finding import board_named
from engine.classic import elimination, examples, plain, setup, shortcuts, together
from engine.classic.attacking import Attacking, AttackPhase, no_border
from engine.classic.board import BOARDS_KEPT, REGULAR, Board, board_of
from engine.classic.computer import Conqueror
from engine.classic.conquest import MovingIn, Occupying
from engine.classic.dialect import PlainDialect
from engine.classic.editor import PlainEditor
from engine.classic.fog import ClassicFog
from engine.classic.fortifying import Fortifying
from engine.classic.odds import LARGEST_BATTLE, win_chance
from engine.classic.orders import Assault
from engine.classic.plain import PlainOptions, PlainWorld, VisiblePlainWorld
from engine.classic.position import MissionPosition
from engine.classic.presets import FOGGY_PRESETS, TOGETHER, USUAL_PRESETS
from engine.classic.reinforcing import FULL_HAND, Placing, Reinforcing, Spoils, Trading, reinforcements
from engine.classic.turn import Ending
from engine.classic.variant import Variant
from engine.classic.victory import check_missions, deal_missions
from engine.classic.view import VisibleWorld
from engine.classic.warfare import ClassicWarfare
from engine.classic.world import Land, World
from engine.core.actions import Action, Shortcut
from engine.core.board_data import BoardData, Flaw
from engine.core.events import Seat
from engine.core.game import Game, Question, Step
from engine.core.options import Preset
from engine.core.orders import Order
from engine.core.pact import with_pacts
from engine.core.phrasing import spell
from engine.core.plans import Replanning
from engine.core.refusal import Refusal
from engine.core.ruleset import Actions, Odds
from engine.core.teams import Team, allied, best_sides, deal_teams, team_presets
from engine.core.view import View
from engine.core.words import counted, excerpt, listed, percent, titled

W = TypeVar("W", bound=World)

SETUP_QUESTIONS: Mapping[type[Question], Actions] = {
    setup.Claiming: (setup.Staking,),
    setup.Deployment: (setup.Deploying,),
}


class ClassicRuleset(Variant[W]):
    takes_boards = True
    warfare = ClassicWarfare()
    fog: ClassicFog[Any] = ClassicFog()
    regular: ClassVar[Board] = REGULAR

    def __init__(self) -> None:
        self._unbound = self
        self._lay(self.regular)

    def _lay(self, board: Board) -> None:
        self.board = board
        self.lexicons = {"place": board.places, "card": board.cards}

    def on(self, board: BoardData | None) -> "ClassicRuleset[W]":
        return _bound(self._unbound, board) if board else self._unbound

    def on_chosen_board(self, options: Any, seed: str, version: str = "") -> "ClassicRuleset[W]":
        return self.on(board_named(options.board, seed, version))

    def example(self, declared: str) -> str:
        return examples.on_board(self.board, declared) if self.board_data else declared

    def flaw(self) -> Flaw | None:
        return self.board.reach.flaw(self._unbound.players)

    def furnish(self, world: W) -> None:
        world.board = self.board

    def new_world(self, seats: Sequence[Seat], options: Any) -> W:
        lands = {territory: Land() for territory in self.board.territories}
        hands: dict[Seat, list[str]] = {seat: [] for seat in seats}
        world: W = self.world(options=options, lands=lands, hands=hands, deck=list(self.board.deck))
        world.teams = deal_teams(seats, options)
        return world

    def teams(self, game: Game[W]) -> Sequence[Team]:
        return game.world.teams

    def begin(self, game: Game[W]) -> None:
        setup.begin(game)

    def resigned(self, game: Game[W], seat: Seat) -> None:
        elimination.resigned(game, seat)

    def neighbours(self, place: str) -> Sequence[str]:
        return self.board.neighbours[place]

    def strength(self, view: View[VisibleWorld]) -> Mapping[Seat, int]:
        return {seat: view.visible.armies(seat) for seat in view.seats}

    def leaders(self, game: Game[W]) -> Sequence[Seat]:
        """Most territories, then most armies."""
        lands = {seat: [game.world.lands[t] for t in game.world.held_by(seat)] for seat in game.playing}
        scores = {seat: (len(held), sum(land.armies for land in held)) for seat, held in lands.items()}
        return best_sides(game.teams, scores)

    def attack_odds(self, view: View[Any], source: str, target: str) -> str:
        ours = view.visible.lands[source]
        theirs = view.visible.lands[target]
        if target not in view.visible.board.neighbours[source]:
            raise no_border(view.visible.board, source, target)
        if unseen := [place for place in (source, target) if place in view.visible.unseen]:
            raise Refusal(f"{unseen[0]} is out of sight. Write the forces out, like 10 vs 7.", "F1")
        if ours.armies < 2:
            raise Refusal(f"{source} has no army to spare for an attack.", "R6")
        if ours.owner == theirs.owner:
            raise Refusal(f"{titled(ours.owner or '')} holds both {source} and {target}.", "R6")
        if allied(view.teams, ours.owner, theirs.owner):
            raise Refusal(f"{source} and {target} are held by teammates.", "T4")
        if not theirs.armies:
            return "it is empty, so no dice are rolled."
        return self.odds(str(ours.armies - 1), str(theirs.armies)).text

    def vet(self, order: Order) -> None:
        if isinstance(order, Assault) and order.source:
            neighbours = self.board.neighbours[order.source]
            if order.target not in neighbours:
                refusal = no_border(self.board, order.source, order.target)
                if neighbours:
                    refusal.reason += f" {order.source} leads to {listed(neighbours)}."
                refusal.instead = spell(replace(order, source=None))
                raise refusal


@lru_cache(maxsize=BOARDS_KEPT)
def _bound(rules: ClassicRuleset[Any], data: BoardData) -> ClassicRuleset[Any]:
    bound = copy(rules)
    bound.codec = rules.codec
    bound.board_data = data
    bound.board_hash = data.content_hash()
    bound._lay(board_of(data))
    seated = [players for players in rules.players if bound.board.reach.seats(players)] or [rules.players[0]]
    bound.players = range(seated[0], seated[-1] + 1)
    return bound


class DiceRuleset(ClassicRuleset[W]):
    """With battles by dice, and a hand that must be traded down."""

    def attack_phase(self) -> Step:
        return AttackPhase()

    def begin_planning(self, game: Game[W]) -> None:
        together.begin_planning(game)

    def fitted(self, game: Game[W], seat: Seat, order: Order) -> Order:
        return together.fitted(game, seat, order)

    def after_inheriting(self, game: Game[W], heir: Seat) -> None:
        if len(game.world.hands[heir]) > FULL_HAND:
            game.push(Spoils(left=0, total=0))

    def read_forces(self, attackers: str, defenders: str) -> tuple[int, int]:
        return armies_in(attackers, LARGEST_BATTLE), armies_in(defenders, LARGEST_BATTLE)

    def odds(self, attackers: str, defenders: str) -> Odds:
        force, garrison = self.read_forces(attackers, defenders)
        win = win_chance(force, garrison)
        text = f"{counted(force, 'attacker')} against {counted(garrison, 'defender')}: {percent(win)} to win."
        return Odds({"win": win, "lose": 1 - win}, f"{text} The army left behind isn't counted.")


class Classic(DiceRuleset[PlainWorld]):
    id = "classic"
    dialect = PlainDialect()
    editor = PlainEditor()
    title = "Classic Risk"
    pitch = "The regular game, on any board: conquer the world, or race to meet a secret mission."
    players = range(2, 7)
    options = PlainOptions
    presets = with_pacts(
        *USUAL_PRESETS,
        Preset(
            "Secret missions",
            "A shorter game: the first to meet a secret mission wins.",
            {"goal": "missions"},
        ),
        *FOGGY_PRESETS,
        *team_presets({}),
        TOGETHER,
    )
    world = PlainWorld
    position_file = MissionPosition
    packages = ("engine.classic",)
    questions: ClassVar[Mapping[type[Question], Actions]] = {
        Reinforcing: (Placing, Trading),
        Spoils: (Trading, Placing),
        AttackPhase: (Attacking, Fortifying, Ending),
        MovingIn: (Occupying,),
        together.PlanningRound: (),
        **SETUP_QUESTIONS,
    }
    anytime = (Replanning,)

    def after_setup(self, game: Game[PlainWorld]) -> None:
        if game.world.options.goal == "missions":
            deal_missions(game, with_18=True)

    def turn_steps(self, game: Game[PlainWorld], seat: Seat) -> list[Step]:
        armies = reinforcements(game, seat)
        return [Reinforcing(left=armies, total=armies), AttackPhase()]

    def review(self, game: Game[PlainWorld]) -> None:
        """M1: a mission wins at once, but a conquest is moved into first."""
        if not game.find(MovingIn):
            check_missions(game)

    def check_victory(self, game: Game[PlainWorld]) -> None:
        self.review(game)
        if not game.state.ending:
            super().check_victory(game)

    def resume(self, game: Game[PlainWorld], file: MissionPosition) -> None:
        plain.resume(game, file)

    def position(self, game: Game[PlainWorld]) -> dict[str, Any]:
        return plain.keys_of(game)

    def visible_to(self, game: Game[PlainWorld], seat: Seat | None) -> VisiblePlainWorld:
        return plain.visible_to(game, seat)

    def shortcuts(self, action: Action[PlainWorld, Any]) -> Iterable[Shortcut]:
        return shortcuts.shortcuts(action)

    def computer(self, view: View[VisiblePlainWorld]) -> Order:
        return Conqueror(view).order()


def armies_in(text: str, most: int) -> int:
    """One side of a battle, as written for the odds."""
    number = text.strip().casefold().removesuffix("armies").removesuffix("army").strip()
    if not number.isdecimal() or len(number) > 9 or not 1 <= int(number) <= most:
        raise Refusal(f"“{excerpt(text)}” isn't a number of armies from 1 to {most:,}.")
    return int(number)
