"""Capitals, put together."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from engine.capitals.board import CONTINENTS, NEIGHBOURS, PLACES
from engine.capitals.cards.effects.diplomat import Decoys, Posting
from engine.capitals.cards.effects.nuclear import FreeLaunches
from engine.capitals.cards.effects.terrain import Jamming
from engine.capitals.cards.playing import EndingTurn, Interjecting, Playing
from engine.capitals.combat import reacting
from engine.capitals.combat.battle import Boosting, Clash
from engine.capitals.combat.conquest import BonusCard, MovingIn, Occupying, TakingCard
from engine.capitals.combat.invading import Invading
from engine.capitals.combat.odds import Side, battle_odds, invasion_odds, read_sides
from engine.capitals.computer.player import General
from engine.capitals.dialect import CapitalsDialect
from engine.capitals.economy.deploying import Deployment, NewMods, Placing, Removal, Removing
from engine.capitals.economy.hiring import Building, Buying, Hiring
from engine.capitals.editor import CapitalsEditor
from engine.capitals.movement.fortifying import Fortifying
from engine.capitals.options import PRESETS, CapitalsOptions
from engine.capitals.orders import AlwaysPass, Ambush
from engine.capitals.position import CapitalsPosition, keys_of, resume
from engine.capitals.setup import claiming, laying_out, placing, sealed
from engine.capitals.shortcuts import shortcuts
from engine.capitals.state import consequences
from engine.capitals.state.cards import CARD_NAMES, COMMANDER_NAMES, MODE_NAMES, new_decks
from engine.capitals.state.positions import POSITION_NAMES
from engine.capitals.state.public import Player
from engine.capitals.state.world import World
from engine.capitals.turn import Command
from engine.capitals.turn_order import FilingBid, PickingPosition, Positioning
from engine.capitals.view import VisibleWorld, visible_to
from engine.capitals.warfare import CapitalsWarfare
from engine.capitals.year import Auction, Bidding, BiddingAhead
from engine.core.actions import Action, Passing, Shortcut
from engine.core.events import Seat
from engine.core.game import Game, Question
from engine.core.lexicon import Lexicon
from engine.core.orders import Order
from engine.core.pact import with_pacts
from engine.core.refusal import Refusal
from engine.core.ruleset import Actions, Odds, Ruleset
from engine.core.teams import Team, deal_teams, team_sizes
from engine.core.view import View


class Capitals(Ruleset[World]):
    id = "capitals"
    dialect = CapitalsDialect()
    editor = CapitalsEditor()
    warfare = CapitalsWarfare()
    title = "Capitals Risk"
    pitch = "Risk 2210 with commanders, cards and the Moon. Keep your capital and take theirs."
    players = range(2, 7)
    round_name = "year"
    strength_in = "units"
    options = CapitalsOptions
    presets = with_pacts(*PRESETS)
    world = World
    position_file = CapitalsPosition
    packages = ("engine.capitals",)
    largest_die = 8
    lexicons: Mapping[str, Lexicon] = {
        "place": PLACES,
        "card": CARD_NAMES,
        "commander": COMMANDER_NAMES,
        "mode": MODE_NAMES,
        "continent": CONTINENTS,
        "position": POSITION_NAMES,
    }
    questions: ClassVar[Mapping[type[Question], Actions]] = {
        Deployment: (Placing, Playing),
        Command: (Hiring, Building, Buying, Playing, Invading, Fortifying, EndingTurn),
        MovingIn: (Occupying,),
        reacting.Window: (Playing, reacting.StandingFirm, reacting.Waiting),
        Auction: (Bidding,),
        Positioning: (PickingPosition,),
        BonusCard: (TakingCard,),
        NewMods: (Placing,),
        Removal: (Removing,),
        Clash: (Boosting, Passing),
        Decoys: (Posting, Passing),
        Jamming: (Playing, Passing),
        FreeLaunches: (Playing, Passing),
        claiming.Claiming: (claiming.Staking, claiming.Listing),
        placing.Founding: (placing.PickingCapital,),
        placing.Outfitting: (placing.HiringFree, placing.BuildingFree),
        claiming.Ranking: (claiming.SealingList,),
        sealed.Garrisoning: (sealed.PlanningMods,),
        sealed.Settling: (sealed.PlanningCapital, sealed.PlanningCommander, sealed.PlanningStation),
    }
    anytime = (
        Interjecting,
        BiddingAhead,
        claiming.ListingAhead,
        reacting.AlwaysPassing,
        reacting.Ambushing,
        reacting.LimitingDice,
        reacting.RankingCasualties,
        FilingBid,
    )
    usual_doctrine = (Ambush(card="Stealth MODs"), Ambush(card="Corporate Secrets"), AlwaysPass())

    def advice(self, options: CapitalsOptions) -> list[str]:
        if options.plain and sum(team_sizes(options)) > 5:
            raise Refusal(laying_out.TOO_MANY_FOR_PLAIN, "B1", hinges_on=["teams"])
        slow = "The draft takes about 70 short turns before the first year. A sealed setup takes 3 each."
        return [slow] if options.setup == "draft" else []

    def new_world(self, seats: Sequence[Seat], options: CapitalsOptions) -> World:
        players = {seat: Player() for seat in seats}
        hands: dict[Seat, list[str]] = {seat: [] for seat in seats}
        teams = deal_teams(seats, options)
        return World(options=options, players=players, hands=hands, decks=new_decks(options), teams=teams)

    def teams(self, game: Game[World]) -> Sequence[Team]:
        return game.world.teams

    def begin(self, game: Game[World]) -> None:
        laying_out.begin(game)

    def resume(self, game: Game[World], file: CapitalsPosition) -> None:
        resume(game, file)

    def position(self, game: Game[World]) -> dict[str, Any]:
        return keys_of(game)

    def visible_to(self, game: Game[World], seat: Seat | None) -> VisibleWorld:
        return visible_to(game, seat)

    def filings(self, game: Game[World]) -> dict[Seat, Any]:
        """In the sealed setup a list is an answer, and stays with its question."""
        return {} if isinstance(game.question, claiming.Ranking) else game.world.rankings

    def shortcuts(self, action: Action[World, Any]) -> Iterable[Shortcut]:
        return shortcuts(action)

    def computer(self, view: View[VisibleWorld]) -> Order:
        return General(view).order()

    def resigned(self, game: Game[World], seat: Seat) -> None:
        consequences.resigned(game, seat)

    def neighbours(self, place: str) -> Sequence[str]:
        return NEIGHBOURS[place]

    def strength(self, view: View[VisibleWorld]) -> Mapping[Seat, int]:
        return {seat: view.visible.units(seat) for seat in view.seats}

    def read_forces(self, attackers: str, defenders: str) -> tuple[Side, Side]:
        return read_sides(attackers, defenders)

    def odds(self, attackers: str, defenders: str) -> Odds:
        return battle_odds(*self.read_forces(attackers, defenders))

    def attack_odds(self, view: View[VisibleWorld], source: str, target: str) -> str:
        return invasion_odds(view.visible, source, target)

    def leaders(self, game: Game[World]) -> Sequence[Seat]:
        return consequences.leaders(game)
