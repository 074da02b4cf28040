"""Nuclear Risk, put together."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from engine.classic.attacking import AttackPhase
from engine.classic.conquest import MovingIn, Occupying
from engine.classic.elimination import heir_of
from engine.classic.fortifying import Fortifying
from engine.classic.position import ClassicPosition
from engine.classic.presets import FOGGY_PRESETS, TOGETHER, USUAL_PRESETS
from engine.classic.reinforcing import Placing, Spoils, Trading, reinforcements
from engine.classic.ruleset import SETUP_QUESTIONS, DiceRuleset
from engine.classic.together import PlanningRound
from engine.classic.turn import Ending
from engine.core.actions import Action, Shortcut
from engine.core.events import Seat
from engine.core.game import Game, Question, Step
from engine.core.options import Preset
from engine.core.orders import Order
from engine.core.pact import with_pacts
from engine.core.plans import Replanning
from engine.core.refusal import Refusal
from engine.core.ruleset import Actions
from engine.core.teams import team_presets
from engine.core.view import View
from engine.nuclear import position
from engine.nuclear.arming import Arming, Rearming
from engine.nuclear.computer import Commander
from engine.nuclear.demo import DEMO
from engine.nuclear.dialect import NuclearDialect
from engine.nuclear.editor import NuclearEditor
from engine.nuclear.events import NukesDestroyed
from engine.nuclear.fog import NuclearFog
from engine.nuclear.intercepting import Defending, HoldingFire, Intercepting
from engine.nuclear.last_strike import LastStrike, ScorchingEarth, StrikingBack, overrun
from engine.nuclear.launching import Launching, fitted_salvo
from engine.nuclear.orders import Defend, Nuke
from engine.nuclear.salvo import Interception
from engine.nuclear.shortcuts import shortcuts
from engine.nuclear.view import VisibleNuclearWorld, visible_to
from engine.nuclear.warfare import NuclearWarfare
from engine.nuclear.wastelands import Advancing, remove_coins
from engine.nuclear.world import NuclearOptions, NuclearWorld


class Nuclear(DiceRuleset[NuclearWorld]):
    id = "nuclear"
    dialect = NuclearDialect()
    editor = NuclearEditor()
    warfare = NuclearWarfare()
    fog = NuclearFog()
    title = "Nuclear Risk"
    pitch = "Conquer the world, with nukes that anyone next door can shoot down."
    players = range(2, 7)
    options = NuclearOptions
    presets = with_pacts(
        *USUAL_PRESETS,
        Preset(
            "Cold war",
            "Slow and tense: sets never grow, and a conquered territory fires back with its nukes.",
            {"sets": "fixed", "last_strike": "on"},
        ),
        *FOGGY_PRESETS,
        *team_presets({}),
        TOGETHER,
    )
    world = NuclearWorld
    position_file = ClassicPosition
    packages = ("engine.classic", "engine.nuclear")
    questions: ClassVar[Mapping[type[Question], Actions]] = {
        Rearming: (Placing, Arming, Trading),
        Spoils: (Trading, Placing),
        AttackPhase: (Advancing, Launching, Fortifying, Ending),
        MovingIn: (Occupying,),
        Interception: (Intercepting, HoldingFire),
        LastStrike: (StrikingBack, ScorchingEarth),
        PlanningRound: (),
        **SETUP_QUESTIONS,
    }
    anytime = (Defending, Replanning)
    usual_doctrine = (Defend(),)
    demo = DEMO

    def turn_comes(self, game: Game[NuclearWorld], seat: Seat) -> None:
        remove_coins(game, seat)

    def turn_steps(self, game: Game[NuclearWorld], seat: Seat) -> list[Step]:
        armies = reinforcements(game, seat)
        return [Rearming(left=armies, total=armies), AttackPhase()]

    def after_conquest(self, game: Game[NuclearWorld], territory: str, loser: Seat) -> list[Step]:
        return overrun(game, territory, loser)

    def is_deadlocked(self, game: Game[NuclearWorld]) -> bool:
        """Nukes reach everywhere."""
        return False

    def fitted(self, game: Game[NuclearWorld], seat: Seat, order: Order) -> Order:
        if isinstance(order, Nuke):
            return fitted_salvo(game, seat, order)
        return super().fitted(game, seat, order)

    def resigned(self, game: Game[NuclearWorld], seat: Seat) -> None:
        for silo in [] if heir_of(game, seat) else game.world.silos(seat):
            game.tell(NukesDestroyed(silo, game.world.nukes.pop(silo)))
        super().resigned(game, seat)

    def resume(self, game: Game[NuclearWorld], file: ClassicPosition) -> None:
        position.resume(game, file)

    def position(self, game: Game[NuclearWorld]) -> dict[str, Any]:
        return position.keys_of(game)

    def visible_to(self, game: Game[NuclearWorld], seat: Seat | None) -> VisibleNuclearWorld:
        return visible_to(game, seat)

    def shortcuts(self, action: Action[NuclearWorld, Any]) -> Iterable[Shortcut]:
        return shortcuts(action)

    def computer(self, view: View[VisibleNuclearWorld]) -> Order:
        return Commander(view).order()

    def attack_odds(self, view: View[VisibleNuclearWorld], source: str, target: str) -> str:
        if target in view.visible.wastelands:
            raise Refusal(f"{target} is a wasteland, which no army may enter.", "N4")
        return super().attack_odds(view, source, target)
