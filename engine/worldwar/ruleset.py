"""The world war, put together."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar

from engine.core.actions import Action, Passing, Shortcut
from engine.core.calculator import Query
from engine.core.events import Seat
from engine.core.game import Game, Question
from engine.core.lexicon import Lexicon
from engine.core.orders import Order, Pass
from engine.core.pact import with_pacts
from engine.core.position import PositionError
from engine.core.refusal import Refusal
from engine.core.ruleset import Actions, Odds, Ruleset, Side
from engine.core.standing import Clearing
from engine.core.teams import Team
from engine.core.view import View
from engine.worldwar import opening, position, turn
from engine.worldwar.board import ALLIES, AXIS, CAPITALS, NEIGHBOURS, PLACES, POWERS, SETUPS, SIDE
from engine.worldwar.calculator.calculator import BattleCalculator
from engine.worldwar.combat.air_missions import Dropping, Escorting, Raiding, Rocketing
from engine.worldwar.combat.battle import BetweenRounds
from engine.worldwar.combat.casualties import Casualties, Losing, OwnCasualties
from engine.worldwar.combat.combat_move import Attacking, CombatMove, Engaging, Ignoring, PuttingChinaFirst
from engine.worldwar.combat.defender_choices import INSTRUCTIONS, AskingAlways, Decision
from engine.worldwar.combat.diverting import Diversion, Diverting
from engine.worldwar.combat.gunnery import AirLosses, LosingAircraft
from engine.worldwar.combat.nuclear_strikes import Striking
from engine.worldwar.combat.phase import Combat, Fighting, FightingOn, Submerging, Withdrawing
from engine.worldwar.combat.raiding import Intercepting, Scramble
from engine.worldwar.combat.retreating import retreats
from engine.worldwar.combat.submerging import Dive, Diving
from engine.worldwar.computer.player import next_order
from engine.worldwar.dialect import WorldWarDialect
from engine.worldwar.doctrine import DIVES, SCRAMBLES, USUAL, InterceptWhen, UsualDefence
from engine.worldwar.drafting import Committing, Recalling
from engine.worldwar.economy.bid import Cashing, PlacingBid, SpendBid
from engine.worldwar.economy.income import income
from engine.worldwar.economy.mobilising import Mobilise, Placing
from engine.worldwar.economy.purchase import Buying, Purchase, Repairing
from engine.worldwar.economy.research import Breakthrough, Charting, Researching, RollingHeldTokens, TokenRoll
from engine.worldwar.editor import WorldWarEditor
from engine.worldwar.movement.moving import Moving
from engine.worldwar.movement.noncombat_move import NoncombatMove
from engine.worldwar.movement.rerouting import Rerouting
from engine.worldwar.options import PRESETS, WorldWarOptions
from engine.worldwar.orders import STRIKES, Divert, Intercept, Lose, Submerge
from engine.worldwar.shortcuts import shortcuts
from engine.worldwar.state import seating
from engine.worldwar.state.setup import opening_war
from engine.worldwar.state.world import World
from engine.worldwar.units import KINDS, muster
from engine.worldwar.view import Engagement, VisibleWorld
from engine.worldwar.warfare import WorldWarWarfare

_CALCULATOR = BattleCalculator()


class WorldWar(Ruleset[World]):
    id = "worldwar"
    dialect = WorldWarDialect()
    editor = WorldWarEditor()
    warfare = WorldWarWarfare()
    title = "World War with the Nuclear Bomb"
    pitch = "Axis against Allies by land, sea and air, and a race for the Bomb."
    players = range(2, 7)
    strength_in = "IPC of income"
    options = WorldWarOptions
    presets = with_pacts(*PRESETS)
    calculator = _CALCULATOR
    world = World
    position_file = position.WorldWarPosition
    packages = ("engine.worldwar",)
    questions: ClassVar[Mapping[type[Question], Actions]] = {
        Purchase: (Buying, Repairing, Researching, Recalling, Committing),
        TokenRoll: (Researching, RollingHeldTokens),
        Breakthrough: (Charting,),
        CombatMove: (
            *(Attacking, Rerouting, Raiding, Escorting, Dropping, Rocketing, Striking),
            *(Engaging, Ignoring, PuttingChinaFirst, Recalling, Committing),
        ),
        Combat: (Fighting,),
        BetweenRounds: (FightingOn, Withdrawing, Submerging),
        Casualties: (Losing,),
        OwnCasualties: (Losing,),
        AirLosses: (LosingAircraft,),
        Dive: (Diving, Passing),
        Scramble: (Intercepting, Passing),
        Diversion: (Diverting,),
        NoncombatMove: (Moving, Rerouting, Recalling, Committing),
        Mobilise: (Placing, Recalling, Committing),
        opening.Auction: (opening.Bidding,),
        SpendBid: (PlacingBid, Cashing, Recalling, Committing),
    }
    anytime = INSTRUCTIONS
    usual_doctrine = (UsualDefence(), InterceptWhen(when=USUAL))
    lexicons: Mapping[str, Lexicon] = {
        "place": PLACES,
        "unit": KINDS,
        "power": POWERS,
        "strike": STRIKES,
        "dive": DIVES,
        "scramble": SCRAMBLES,
    }

    @cached_property
    def unprompted(self) -> Actions:
        return tuple(AskingAlways if action is Clearing else action for action in super().unprompted)

    def seats(self, players: int, options: WorldWarOptions) -> Sequence[Seat]:
        seats = list(seating.seating(players, options.seats))
        return seating.BIDDERS[:players] if options.has_auction else seats

    def sides(self, options: WorldWarOptions) -> Sequence[Side]:
        if options.has_auction:
            return []
        return [Side(AXIS, room=3), Side(ALLIES, room=3), *map(Side, CAPITALS)]

    def seats_of_side(self, side: str, players: int, options: WorldWarOptions) -> Sequence[Seat]:
        groups = seating.seating(players, options.seats)
        return [seat for seat, powers in groups.items() if side in (SIDE[powers[0]], *powers)]

    def teams(self, game: Game[World]) -> Sequence[Team]:
        if game.find(opening.Auction):
            return []
        sides = {seat: SIDE[power] for power, seat in game.world.commanders.items()}
        return [
            Team(side, tuple(seat for seat in game.state.seats if sides.get(seat) == side))
            for side in (AXIS, ALLIES)
        ]

    def advice(self, options: WorldWarOptions) -> list[str]:
        if options.seats.casefold() != "usual":
            seating.read_split(options.seats)
        return options.for_the_bomb()

    def new_world(self, seats: Sequence[Seat], options: WorldWarOptions) -> World:
        war = opening_war(options.setup)
        war.rules = options.house_rules()
        for power, technologies in options.head_start().items():
            war.nations[power].technologies = technologies
        try:
            return World(options=options, commanders=seating.commanders(seats, options.seats), war=war)
        except Refusal as refusal:
            # A new game has been through `seats`, so only a position file can fail here.
            raise PositionError(refusal.reason, "options", "seats") from None

    def begin(self, game: Game[World]) -> None:
        opening.begin(game)

    def resume(self, game: Game[World], file: position.WorldWarPosition) -> None:
        position.resume(game, file)

    def position(self, game: Game[World]) -> dict[str, Any]:
        return position.keys_of(game)

    def visible_to(self, game: Game[World], seat: Seat | None) -> VisibleWorld:
        world = game.world
        question = game.question
        engagement = None
        if battle := world.battle:
            ours, theirs = (muster(battle.side(world.war, side)) for side in (True, False))
            doomed = muster(unit for unit in battle.side(world.war, False) if unit.id in battle.doomed)
            engagement = Engagement(
                battle.place, battle.round, ours, theirs, tuple(retreats(world.war, battle)), doomed
            )
        asked = seat is not None and isinstance(question, Decision) and seat in question.awaits(game)
        usual = question.default(game, seat) if question and seat and asked else None
        shown = world.war if seat is not None and seat == game.state.turn else world.public
        has_sides = not isinstance(question, opening.Auction)
        return VisibleWorld(
            war=shown,
            year=world.options.setup,
            order=SETUPS[world.options.setup].order,
            commands={each: world.powers_of(each) if has_sides else () for each in game.state.seats},
            cities_to_win=world.options.cities,
            objectives=world.options.objectives,
            battle=engagement,
            dice=world.latest_dice,
            setbacks=world.setbacks,
            may_research=shown.rules.research and not shown.turn.researched and shown is world.public,
            usual=usual if isinstance(usual, Lose | Submerge | Intercept | Divert | Pass) else None,
        )

    def shortcuts(self, action: Action[World, Any]) -> Iterable[Shortcut]:
        return shortcuts(action)

    def computer(self, view: View[VisibleWorld]) -> Order:
        return next_order(view)

    def resigned(self, game: Game[World], seat: Seat) -> None:
        opening.resigned(game, seat)

    def neighbours(self, place: str) -> Sequence[str]:
        return NEIGHBOURS[place]

    def strength(self, view: View[VisibleWorld]) -> Mapping[Seat, int]:
        return {seat: sum(map(view.visible.income, powers)) for seat, powers in view.visible.commands.items()}

    def leaders(self, game: Game[World]) -> Sequence[Seat]:
        """The side with more victory cities, then with more income."""
        war = game.world.public
        scores = {
            side: (len(war.cities(side)), sum(income(war, power) for power in SIDE if SIDE[power] == side))
            for side in (AXIS, ALLIES)
        }
        return [
            seat
            for side in scores
            if scores[side] == max(scores.values())
            for seat in turn.seats_of(game, side)
        ]

    def read_forces(self, attackers: str, defenders: str) -> Query:
        position.read_force(attackers)
        position.read_force(defenders)
        _CALCULATOR.check(query := Query(attackers, defenders))
        return query

    def odds(self, attackers: str, defenders: str) -> Odds:
        return _CALCULATOR.odds(self.read_forces(attackers, defenders), None)

    def attack_odds(self, view: View[VisibleWorld], source: str, target: str) -> str:
        return _CALCULATOR.odds(Query(source, target), view).text
