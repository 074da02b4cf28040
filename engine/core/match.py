"""One game at one moment. A match never changes: each order gives a new one."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.core import play
from engine.core.actions import Action
from engine.core.breaches import known_pacts, oathbreakers
from engine.core.codec import FORMAT, Unreadable
from engine.core.correction import corrected
from engine.core.dice import Dice, Draw
from engine.core.events import Event, Seat
from engine.core.game import Game, Question, Step
from engine.core.grammar import Grammar
from engine.core.lexicon import Lexicon, Vocabulary
from engine.core.options import read_options
from engine.core.orders import Order, Standing
from engine.core.pact import Pact
from engine.core.phrasing import spell
from engine.core.plans import Planning
from engine.core.refusal import Refusal
from engine.core.ruleset import Ruleset
from engine.core.standing import drop_standing_orders, standing_answer
from engine.core.state import State
from engine.core.teams import Team, with_teammates
from engine.core.view import Ending, Kind, Plan, Prompt, View


class Outcome(NamedTuple):
    match: Match
    events: list[Event]
    draws: list[Draw]
    final: bool
    """Whether undo stops here: something was drawn or revealed, or another seat answered."""
    aside: bool
    """Whether only a standing order was filed, which is nobody else's business."""
    reacted: set[Seat]
    """Who answered a reaction with more than a pass."""


class Match:
    def __init__(self, rules: Ruleset[Any], state: State[Any, Step]) -> None:
        self.rules = rules
        self.state = state
        self._game = Game(rules, state)
        self._known: dict[Seat | None, Match] = {}

    @staticmethod
    def start(
        rules: Ruleset[Any],
        players: int,
        seed: str,
        options: Mapping[str, Any] | None = None,
        round_limit: int | None = None,
        seats: Sequence[Seat] = (),
    ) -> Outcome:
        """Rules that aren't bound to a board yet are put on the one that the options name."""
        chosen = read_options(rules.options, options or {})
        rules = rules if rules.board_data else rules.on_chosen_board(chosen, seed)
        rules.check_seating(players)
        rules.advice(chosen)
        game = new_game(rules, list(seats or rules.seats(players, chosen)), chosen, Dice(seed))
        game.state.round_limit = round_limit
        rules.begin(game)
        return settle(rules, game)

    @classmethod
    def load(cls, rules: Ruleset[Any], data: bytes) -> Match:
        """A game on an uploaded board needs `rules.on(board)`. Brink's own boards are found unaided."""
        state = rules.codec.load(data)
        return cls(rules if state.board == rules.board_hash else _on_board_of(state, rules), state)

    def save(self) -> bytes:
        return self.rules.codec.save(self.state)

    @property
    def ending(self) -> Ending | None:
        return self.state.ending

    @cached_property
    def prompt(self) -> Prompt | None:
        if (question := self._game.question) is None:
            return None
        topic = str(question.__struct_config__.tag)
        seats = tuple(question.awaits(self._game))
        fog = self.rules.fog if self.is_foggy else None
        shown = fog.shown(self._game, question, None) if fog else question
        task = shown.task(self._game)
        return Prompt(question.id, question.kind, topic, seats, task, shown.silence, shown.place())

    @property
    def waiting(self) -> tuple[Seat, ...]:
        return self.prompt.seats if self.prompt else ()

    @property
    def teams(self) -> Sequence[Team]:
        return self._game.teams

    def side(self, seat: Seat | None) -> tuple[Seat, ...]:
        """The seat and its teammates, those that are out too."""
        return self._game.side(seat)

    def teammates(self, seat: Seat | None) -> tuple[Seat, ...]:
        return self._game.teammates(seat)

    @property
    def is_foggy(self) -> bool:
        return self._game.is_foggy

    def known_to(self, seat: Seat | None) -> Match:
        """Under fog, the game with only the board that the seat knows. To look at, and not to play on."""
        if not (self.is_foggy and self.rules.fog):
            return self
        if seat not in self._known:
            self._known[seat] = Match(self.rules, self.rules.fog.known_to(self._game, seat).state)
        return self._known[seat]

    def unfogged(self) -> Match:
        """For whoever may see the whole board: a judge, or anyone once the game is over."""
        return Match(self.rules, replace(self.state, lookouts=None)) if self.is_foggy else self

    def _game_of(self, seat: Seat) -> Game[Any]:
        return self.known_to(seat)._game

    def facing(self, seat: Seat) -> Match:
        """Where the seat's orders are judged: here, or in a supposed game if it is planning ahead."""
        game = self._game_of(seat)
        supposed = game.question.supposed(game, seat) if game.question else None
        return Match(self.rules, supposed.state) if supposed else self.known_to(seat)

    @property
    def is_planning(self) -> bool:
        """Whether the game waits for plans for a round of simultaneous turns."""
        return isinstance(self._game.question, Planning)

    def as_planned(self, seat: Seat) -> Match:
        """The seat's turn as its plan so far would leave it, if it is writing one. Otherwise this match."""
        return self.facing(seat) if self.is_planning else self

    def plan(self, seat: Seat | None) -> Plan | None:
        question = self._game.question
        if not isinstance(question, Planning) or seat is None or seat not in self._game.playing:
            return None
        orders = self.state.plans.get(seat, ())
        trails = question.rehearsed(self._game, seat).state.trails if orders else ()
        return Plan(tuple(map(spell, orders)), seat in question.answered, tuple(trails))

    def view(self, seat: Seat | None = None, *, trail_turns: int = 2) -> View[Any]:
        """What a seat may know, or without one, what everyone may."""
        if self.is_foggy:
            return self.known_to(seat).view(seat, trail_turns=trail_turns)
        state = self.state
        return View(
            game=state.game,
            seat=seat,
            seats=tuple(state.seats),
            out=tuple(state.out),
            round=state.round,
            turn=state.turn,
            turns=state.turns,
            prompt=self.prompt,
            ending=state.ending,
            trails=tuple(trail for trail in state.trails if trail.turn > state.turns - trail_turns),
            visible=self.rules.visible_to(self._game, seat),
            teams=tuple(self.teams),
            plan=self.plan(seat),
            pacts=self.pacts(seat),
            oathbreakers=oathbreakers(self._game, seat) if state.pacts else (),
        )

    def pacts(self, seat: Seat | None) -> tuple[Pact, ...]:
        """The public truces, and the seat's own secret ones and offers."""
        return known_pacts(self._game, seat) if self.state.pacts else ()

    def holder_known_to(self, seat: Seat, place: str) -> Seat | None:
        holder: Seat | None = self.rules.warfare.holder(self._game_of(seat), place)
        return holder

    def breaks_pact(self, seat: Seat, order: Order) -> bool:
        """As far as the seat can tell."""
        return bool(self.state.pacts and play.breach_by(self.rules, self._game_of(seat), seat, order))

    def withheld_answer(self, seat: Seat) -> Order | None:
        """What the seat's standing orders would have answered, but for a pact."""
        question = self._game.question
        if question is None or not self.state.pacts or seat not in self.waiting:
            return None
        order = standing_answer(self._game, question, seat)
        return order if order and self.breaks_pact(seat, order) else None

    def standing(self, seat: Seat) -> list[Standing]:
        return self._game.standing(seat, Standing)

    def is_passing(self, seat: Seat) -> bool:
        return self.state.passing.get(seat) == self.state.turns

    def position(self) -> dict[str, Any]:
        """The keys of a position file for this moment, secrets included."""
        state = self.state
        common = {"game": state.game, "players": state.seats, "turn": state.turn, "round": state.round}
        return common | self.rules.position(self._game)

    def grammar(self, names: Mapping[Seat, str] | None = None) -> Grammar:
        """The game's order text. With `names`, a seat may also be called by its player's name."""
        named = tuple((seat, (names or {}).get(seat, seat)) for seat in self.state.seats)
        powers = self.rules.warfare.powers(self._game).items() if self.state.pact_rule != "off" else ()
        return grammar_for(self.rules, named, tuple(powers))

    def accepted(self) -> list[type[Order]]:
        """The kinds of order that the prompt takes from anyone. Unlike `offers`, this is public."""
        question = self._game.question
        return [action.takes for action in self.rules.questions.get(type(question), ())] if question else []

    def offers(self, seat: Seat) -> list[type[Order]]:
        """The kinds of order that answer the prompt now."""
        return [
            action.takes
            for action in play.prompted_actions(self.rules, self._game_of(seat), seat)
            if action.offered()
        ]

    def offers_anytime(self, seat: Seat) -> list[type[Order]]:
        """The kinds of order that need no prompt and are legal now: standing orders and resigning too."""
        return [
            action.takes
            for action in play.unprompted_actions(self.rules, self._game_of(seat), seat)
            if action.offered()
        ]

    def action(self, seat: Seat, kind: type[Order]) -> Action[Any, Any] | None:
        """For asking about legal values. To give an order, use `apply`."""
        return play.action_for(self.rules, self._game_of(seat), seat, kind)

    def takes_ahead(self, seat: Seat, kind: type[Order]) -> bool:
        """Whether such an order would now be kept for a later prompt."""
        action = self.action(seat, kind)
        return action is not None and action.ahead

    def outlasts_prompt(self, seat: Seat, kind: type[Order]) -> bool:
        """Whether such an order means the same whatever the game waits for."""
        answers = {action.takes for actions in self.rules.questions.values() for action in actions}
        is_unprompted = any(action.takes is kind for action in self.rules.anytime) and kind not in answers
        return is_unprompted or self.takes_ahead(seat, kind)

    def warning(self, seat: Seat, order: Order) -> str | None:
        """Why a person should confirm this legal order first, if they should."""
        action = self.action(seat, type(order))
        breach = play.breach_by(self.rules, self._game_of(seat), seat, order)
        warnings = (breach and breach.warning(), action and action.warning(order))
        warning = " ".join(each for each in warnings if isinstance(each, str))
        return warning if warning and play.would_obey(self.rules, self._game_of(seat), seat, order) else None

    def refusal(self, seat: Seat, order: Order) -> Refusal | None:
        """Why the order isn't legal now, if it isn't.

        Rules refuse before they draw, so this tells no dice.
        """
        try:
            play.obey(self.rules, self._game_of(seat).copy(), seat, order)
        except Refusal as refusal:
            return refusal
        return None

    def default(self, seat: Seat) -> Order:
        assert self._game.question is not None and seat in self.waiting
        return self._game.question.default(self._game, seat)

    def implied(self, following: type[Order] | None) -> Order | None:
        return self._game.question.implied(self._game, following) if self._game.question else None

    def apply(self, seat: Seat, order: Order) -> Outcome:
        game = self._game.copy()
        try:
            if self.is_foggy:
                # Judged first on what its author knows, so that no refusal tells more.
                play.obey(self.rules, self._game_of(seat).copy(), seat, order)
            play.obey(self.rules, game, seat, order)
        except Refusal as refusal:
            if refusal.instead is None:
                refusal.instead = corrected(self.rules, self._game_of(seat), seat, order)
            raise
        outcome = settle(self.rules, game, seat)
        is_filing = game.filed or isinstance(order, Standing)
        return outcome._replace(aside=True) if is_filing and not game.answered else outcome

    def silence(self, seat: Seat) -> Outcome:
        """Play the seat's next default. One missed reaction covers it for the rest of the turn."""
        game = self._game.copy()
        if self.prompt and self.prompt.kind is Kind.REACTION:
            game.state.passing[seat] = game.state.turns
        play.obey(self.rules, game, seat, self.default(seat))
        return settle(self.rules, game)

    def hand_over(self, seat: Seat) -> Outcome:
        """Forget the standing orders of a seat that changes hands."""
        game = self._game.copy()
        drop_standing_orders(game, seat)
        self.rules.filings(game).pop(seat, None)
        return settle(self.rules, game)

    def leaders(self) -> tuple[Seat, ...]:
        """Who would win if a round limit ended the game now."""
        return tuple(self.rules.leaders(self._game.copy()))

    def places(self) -> list[list[Seat]]:
        """At the end: the winners, the others still in by who is ahead, then those who went out, last first.

        With no winner, those still in share a place. So do teammates.
        """
        game = self._game.copy()
        winners = self.ending.winners if self.ending else ()
        fallen = [[seat] for seat in reversed(game.state.out)]
        ranked = [list(winners or game.playing)]
        while game.playing:
            game.state.out += [
                seat for seat in game.playing if seat in with_teammates(self.teams, ranked[-1])
            ]
            ahead = self.rules.leaders(game) if len(game.playing) > 1 else ()
            ranked.append([seat for seat in ahead if seat in game.playing] or game.playing)
        places: list[list[Seat]] = []
        for seats in (*ranked, *fallen):
            placed = [seat for place in places for seat in place]
            places.append([seat for seat in with_teammates(self.teams, seats) if seat not in placed])
        return [place for place in places if place]

    def stop(self, winners: Iterable[Seat], reason: str) -> Outcome:
        """End the game by the table's or the host's decision."""
        game = self._game.copy()
        game.end(winners, reason)
        return settle(self.rules, game)

    def restored(self, draws: int, prompts: int, standing_of: Match | None = None) -> Outcome:
        """This earlier match made current again, by undo or rewind, after so many draws and prompts.

        Neither counter goes back: the dice are fresh, and the open questions get new ids.
        """
        game = self._game.copy()
        state = game.state
        state.dice.counter = draws
        state.prompts = prompts
        if standing_of is not None:
            newer = self.rules.codec.copy(standing_of.state)
            state.standing = newer.standing
            state.pacts = newer.pacts
            filed = self.rules.filings(Game(self.rules, newer))
            self.rules.filings(game).update({seat: filed[seat] for seat in filed if seat not in self.waiting})
            state.passing = {seat: turn for seat, turn in newer.passing.items() if turn == state.turns}
        for step in state.agenda:
            if isinstance(step, Question) and step.id:
                state.prompts += 1
                step.id = state.prompts
        return settle(self.rules, game)


def new_game(rules: Ruleset[Any], seats: list[Seat], options: Any, dice: Dice) -> Game[Any]:
    world = rules.new_world(seats, options)
    state = rules.codec.state_type(
        format=FORMAT, game=rules.id, seats=seats, world=world, dice=dice, board=rules.board_hash
    )
    state.pact_rule = options.pacts
    state.lookouts = {} if rules.fog and rules.fog.is_chosen(world) else None
    return Game(rules, state)


def _on_board_of(state: State[Any, Step], rules: Ruleset[Any]) -> Ruleset[Any]:
    if not state.board:
        return rules.on(None)
    with suppress(Refusal):
        found = rules.on_chosen_board(state.world.options, state.dice.seed, state.board)
        if found.board_hash == state.board:
            return found
    raise Unreadable("its board is missing")


def settle(rules: Ruleset[Any], game: Game[Any], actor: Seat | None = None) -> Outcome:
    play.advance(rules, game)
    if game.is_foggy and rules.fog:
        rules.fog.look_round(game)
    secrets = (event for event in game.events if event.fog is None and event.to not in (None, (actor,)))
    revealed = game.has_scouted or any(secrets) or any(event.reveals for event in game.events)
    left_or_over = game.state.ending is not None or actor not in game.playing
    final = bool(game.draws) or revealed or left_or_over or bool(game.answered - {actor})
    return Outcome(Match(rules, game.state), game.events, game.draws, final, False, game.reacted)


def grammar_for(
    rules: Ruleset[Any], names: tuple[tuple[Seat, str], ...] = (), powers: tuple[tuple[str, Seat], ...] = ()
) -> Grammar:
    """A game's order text, given each seat's player's name, and for pacts the powers that it plays."""
    kept = _grammar_on_board if rules.board_data else _grammar_on_own_board
    return kept(rules, names, powers)


def _grammar(
    rules: Ruleset[Any], names: tuple[tuple[Seat, str], ...], powers: tuple[tuple[str, Seat], ...]
) -> Grammar:
    seats = Lexicon("player", [seat for seat, _ in names], {seat: [name] for seat, name in names})
    titles = {seat: [name, *(power for power, owner in powers if owner == seat)] for seat, name in names}
    parties = Lexicon("player", list(titles), titles) if powers else seats
    return Grammar(
        rules.orders, Vocabulary({**rules.lexicons, "seat": seats, "party": parties}), rules.example
    )


_grammar_on_own_board = lru_cache(maxsize=128)(_grammar)
_grammar_on_board = lru_cache(maxsize=32)(_grammar)
"""Each of these keeps a whole board in memory."""
