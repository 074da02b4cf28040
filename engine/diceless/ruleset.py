"""Diceless Risk, put together."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from engine.classic.board import JOKER
from engine.classic.fortifying import Fortifying
from engine.classic.presets import FOGGY_PRESETS, USUAL_PRESETS
from engine.classic.reinforcing import Placing
from engine.classic.ruleset import SETUP_QUESTIONS, ClassicRuleset, armies_in
from engine.classic.turn import Ending
from engine.classic.victory import check_missions, deal_missions
from engine.core.actions import Action, Shortcut
from engine.core.events import Seat
from engine.core.game import Game, Question, Step
from engine.core.options import Preset
from engine.core.orders import Order
from engine.core.pact import with_pacts
from engine.core.readings import LARGEST_NUMBER
from engine.core.ruleset import Actions, Odds
from engine.core.teams import team_presets
from engine.core.view import View
from engine.core.words import counted
from engine.diceless import position
from engine.diceless.attacking import Attacking, OpeningFire
from engine.diceless.cards import CardArmies, PlayingCards, TradingSet, value_alone
from engine.diceless.clash import Clash
from engine.diceless.computer import General
from engine.diceless.defending import Defence, Defending, FilingDefence, KeepingCards
from engine.diceless.dialect import DicelessDialect
from engine.diceless.editor import DicelessEditor
from engine.diceless.fog import DicelessFog
from engine.diceless.orders import Defend
from engine.diceless.position import DicelessPosition
from engine.diceless.shortcuts import shortcuts
from engine.diceless.turn import (
    Campaigning,
    Choosing,
    EndingUnused,
    FortifyingUnused,
    Mobilized,
    Mobilizing,
    Regrouping,
)
from engine.diceless.view import VisibleDicelessWorld, visible_to
from engine.diceless.world import REGULAR, DicelessOptions, DicelessWorld

_CARDS: Actions = (PlayingCards, TradingSet)


class Diceless(ClassicRuleset[DicelessWorld]):
    id = "diceless"
    dialect = DicelessDialect()
    editor = DicelessEditor()
    fog = DicelessFog()
    title = "Diceless Risk"
    pitch = "Secret missions and no dice: the larger army wins, unless the defender holds the right card."
    players = range(3, 7)
    options = DicelessOptions
    presets = with_pacts(
        *USUAL_PRESETS,
        Preset(
            "Long campaign",
            "You pick your land in turns, armies fortify only next door, and there is one more mission.",
            {"setup": "draft", "fortify": "adjacent", "mission_18": "on"},
        ),
        *FOGGY_PRESETS,
        *team_presets({}),
    )
    regular = REGULAR
    world = DicelessWorld
    position_file = DicelessPosition
    packages = ("engine.classic", "engine.diceless")
    questions: ClassVar[Mapping[type[Question], Actions]] = {
        Choosing: (Mobilizing, OpeningFire, *_CARDS, FortifyingUnused, EndingUnused),
        Mobilized: (Placing, *_CARDS),
        Regrouping: (*_CARDS, Fortifying, Ending),
        Campaigning: (Attacking, *_CARDS, Fortifying, Ending),
        CardArmies: (Placing,),
        Defence: (Defending, KeepingCards),
        **SETUP_QUESTIONS,
    }
    largest_die = 0
    orders_find_out = False
    anytime = (FilingDefence,)
    usual_doctrine = (Defend(),)

    def after_setup(self, game: Game[DicelessWorld]) -> None:
        deal_missions(game, with_18=game.world.options.mission_18)

    def turn_comes(self, game: Game[DicelessWorld], seat: Seat) -> None:
        game.world.attacked.clear()

    def turn_steps(self, game: Game[DicelessWorld], seat: Seat) -> list[Step]:
        return [Choosing()]

    def attack_phase(self) -> Step:
        return Campaigning()

    def review(self, game: Game[DicelessWorld]) -> None:
        """D2: a mission wins at once, but a declared attack is fought first."""
        if not game.find(Defence):
            check_missions(game)

    def check_victory(self, game: Game[DicelessWorld]) -> None:
        self.review(game)
        if not game.state.ending:
            super().check_victory(game)

    def resume(self, game: Game[DicelessWorld], file: DicelessPosition) -> None:
        position.resume(game, file)

    def position(self, game: Game[DicelessWorld]) -> dict[str, Any]:
        return position.keys_of(game)

    def visible_to(self, game: Game[DicelessWorld], seat: Seat | None) -> VisibleDicelessWorld:
        return visible_to(game, seat)

    def shortcuts(self, action: Action[DicelessWorld, Any]) -> Iterable[Shortcut]:
        return shortcuts(action)

    def computer(self, view: View[VisibleDicelessWorld]) -> Order:
        return General(view).order()

    def read_forces(self, attackers: str, defenders: str) -> Clash:
        return Clash(armies_in(attackers, LARGEST_NUMBER), armies_in(defenders, LARGEST_NUMBER))

    def odds(self, attackers: str, defenders: str) -> Odds:
        clash = self.read_forces(attackers, defenders)
        outcome = clash.for_attacker() if clash.fallen else "nothing could change, so it is refused"
        sides = f"{counted(clash.attackers, 'attacker')} against {counted(clash.defenders, 'defender')}"
        joker = value_alone(self.board, JOKER)
        enough = clash.defenders + 1
        text = (
            f"{sides}: {outcome}. It takes {enough} to win, or {enough + joker} against a joker. "
            "The army left behind isn't counted."
        )
        win = float(clash.conquers)
        return Odds({"win": win, "lose": 1 - win, "fallen": clash.fallen, "survivors": clash.survivors}, text)
