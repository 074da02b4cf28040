"""Superpowers, put together."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from engine.core.actions import Action, Passing, Shortcut
from engine.core.events import Seat
from engine.core.game import Game, Question
from engine.core.lexicon import Lexicon
from engine.core.orders import Order
from engine.core.pact import with_pacts
from engine.core.ruleset import Actions, Odds, Ruleset, Side
from engine.core.view import View
from engine.superpowers import board, doctrine, forecast, position, setup
from engine.superpowers.combat import odds
from engine.superpowers.combat.attacking import Attacking
from engine.superpowers.combat.campaign import Ending, EndingByPass, Offensive
from engine.superpowers.combat.guests import Retreating, Staying, StayOrLeave
from engine.superpowers.combat.replies import EndingReply, Reinforcing, Reply
from engine.superpowers.combat.striking import Blasting, Clashing, Nuking
from engine.superpowers.combat.waves import HoldingFire, Screening, Shielding
from engine.superpowers.computer.player import choose
from engine.superpowers.dialect import SuperpowersDialect
from engine.superpowers.economy.banking import Borrowing, Repaying
from engine.superpowers.economy.building import Building
from engine.superpowers.economy.cards import Prospecting, Researching
from engine.superpowers.economy.market import Buying, Selling
from engine.superpowers.economy.payday import Disbanding, Idling
from engine.superpowers.editor import SuperpowersEditor
from engine.superpowers.movement.moving import Moving
from engine.superpowers.movement.routes import WAYS
from engine.superpowers.onward import DroppingDrafts, GoingOnward
from engine.superpowers.options import PRESETS, SOURCE_TAX, SuperpowersOptions
from engine.superpowers.planning import (
    STAGE_NAMES,
    Cancelling,
    FinishingPlan,
    FinishingWarPlan,
    Planning,
    Playing,
    WarPlanning,
)
from engine.superpowers.politics.deals import Accepting, Offering, Rejecting, Voting
from engine.superpowers.politics.neutral_wars import Assisting, CallToArms
from engine.superpowers.shortcuts import shortcuts
from engine.superpowers.state import elimination
from engine.superpowers.state.world import World
from engine.superpowers.view import VisibleWorld, visible_to
from engine.superpowers.warfare import SuperpowersWarfare
from engine.superpowers.windows import deferred

_STRIKES = (Attacking, Nuking, Clashing, Blasting)


class Superpowers(Ruleset[World]):
    id = "superpowers"
    dialect = SuperpowersDialect()
    editor = SuperpowersEditor()
    warfare = SuperpowersWarfare()
    title = "Superpowers"
    pitch = "Trade, arm and fight for the world, with nukes, L-stars and restless neutrals."
    players = range(2, 7)
    round_name = "cycle"
    strength_in = "million in worth"
    options = SuperpowersOptions
    presets = with_pacts(*PRESETS)
    world = World
    position_file = position.SuperpowersPosition
    packages = ("engine.superpowers",)
    questions: ClassVar[Mapping[type[Question], Actions]] = {
        Planning: (
            *deferred(Selling, Moving, Building, Researching, Buying, Prospecting),
            Playing,
            *deferred(Borrowing, Repaying, Idling, Disbanding),
            Cancelling,
            FinishingPlan,
            GoingOnward,
            EndingByPass,
        ),
        WarPlanning: (*deferred(*_STRIKES, Moving), Cancelling, FinishingWarPlan, EndingByPass),
        Offensive: (*_STRIKES, Moving, Ending, EndingByPass),
        Reply: (*deferred(*_STRIKES), Reinforcing, Passing, EndingReply),
        Screening: (Shielding, HoldingFire),
        StayOrLeave: (Retreating, Staying),
        CallToArms: (Assisting, Staying),
    }
    anytime = (Offering, Accepting, Rejecting, Voting, DroppingDrafts, *doctrine.FILINGS)
    usual_doctrine = (doctrine.Replies(choice="auto"),)
    lexicons: Mapping[str, Lexicon] = {
        "place": board.PLACES,
        "power": board.POWERS,
        "company": board.COMPANY_NAMES,
        "good": board.GOODS,
        "ware": board.WARES,
        "resource": board.RESOURCE_NAMES,
        "weapon": board.WEAPON_NAMES,
        "unit": board.UNIT_NAMES,
        "stage": STAGE_NAMES,
        "way": WAYS,
        **doctrine.LEXICONS,
    }

    def seats(self, players: int, options: SuperpowersOptions) -> Sequence[Seat]:
        return [board.COLOURS[power] for power in setup.powers_in_order(options)[:players]]

    def sides(self, options: SuperpowersOptions) -> Sequence[Side]:
        return [Side(power) for power in board.HOMES]

    def seats_of_side(self, side: str, players: int, options: SuperpowersOptions) -> Sequence[Seat]:
        return [board.COLOURS[side]]

    def advice(self, options: SuperpowersOptions) -> list[str]:
        setup.powers_in_order(options)
        notes = []
        if options.overlay and options.tax <= SOURCE_TAX and not options.is_balanced:
            notes.append(
                "Under the overlay a tax of 250 doesn't cover opening salaries of about 350, and resources "
                "fetch little, so expect no income to speak of. In playtests, a tax of 500 left about 210 "
                "a cycle. With the Balanced preset, trade pays."
            )
        if not options.overlay and options.tax != SOURCE_TAX:
            notes.append("The tax is collected only under the political overlay, which is off.")
        if options.double_deck and not options.is_balanced:
            notes.append(
                "In the double deck a weapon takes 30 to 38 cards on average (6,000 or more) to research, "
                "so few powers will have one. With a single deck it takes 18 or fewer."
            )
        if not options.end_cycle:
            notes.append("With no last cycle, the game ends only by conquest, winter or everyone's consent.")
        if options.pace == "stagewise":
            notes.append("Stage by stage, a peaceful cycle takes six waits, and nobody can plan ahead.")
        return notes

    def new_world(self, seats: Sequence[Seat], options: SuperpowersOptions) -> World:
        return setup.new_world(seats, options)

    def begin(self, game: Game[World]) -> None:
        setup.begin(game)

    def resume(self, game: Game[World], file: position.SuperpowersPosition) -> None:
        position.resume(game, file)

    def position(self, game: Game[World]) -> dict[str, Any]:
        return position.keys_of(game)

    def visible_to(self, game: Game[World], seat: Seat | None) -> VisibleWorld:
        return visible_to(game, seat)

    def shortcuts(self, action: Action[World, Any]) -> Iterable[Shortcut]:
        return shortcuts(action)

    def computer(self, view: View[VisibleWorld]) -> Order:
        return choose(self, view)

    def resigned(self, game: Game[World], seat: Seat) -> None:
        elimination.remove(game, [seat])

    def neighbours(self, place: str) -> Sequence[str]:
        return board.NEIGHBOURS[place]

    def strength(self, view: View[VisibleWorld]) -> Mapping[Seat, int]:
        return {seat: view.visible.worth(seat) for seat in view.seats}

    def read_forces(self, attackers: str, defenders: str) -> tuple[Counter[str], Counter[str]]:
        return odds.read_forces(attackers, defenders)

    def odds(self, attackers: str, defenders: str) -> Odds:
        return odds.odds(*self.read_forces(attackers, defenders))

    def attack_odds(self, view: View[VisibleWorld], source: str, target: str) -> str:
        return forecast.attack_odds(view, source, target)

    def leaders(self, game: Game[World]) -> Sequence[Seat]:
        return elimination.richest(game)
