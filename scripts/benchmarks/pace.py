"""How often a game stands still for a person: whole games through the referee, with simulated people.

docs/pace.md gives the method.
"""

import asyncio
import random
from collections.abc import Iterable
from dataclasses import dataclass
from tempfile import TemporaryDirectory
from typing import Any

from bot.model.records import DAY, HOUR, Address, Setup, Stage
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.lobby import seating, tables
from bot.referee.outbox.parcels import Parcel
from bot.referee.people import profiles
from bot.referee.play import orders
from bot.referee.referee import Referee
from bot.referee.scheduler import Scheduler
from bot.store import history
from bot.store.database import Database
from engine import RULESETS, Match, Ruleset
from engine.core.events import Seat, TurnBegan
from engine.core.orders import Order, Pass
from engine.core.phrasing import spell
from engine.core.simulation import computer
from engine.core.standing import PassTurn
from engine.core.view import Kind
from engine.superpowers.orders import Done, Onward, Strike

GAMES = 3
MORE_GAMES = {"capitals": 9}
"""For a game that is over in few turns."""
PLAYERS = 4
ROUNDS = 30
FEWER_ROUNDS = {"worldwar": 3, "superpowers": 3}
"""For the games whose rounds take long to compute."""
MEAN_DELAY = 4 * HOUR
MOST_AHEAD = 40
"""How many orders a person writes behind a window."""
ALL_AT_ONCE = {"superpowers"}
"""The games in which everyone plays each round together, which is then one turn for each of them."""
DOOR = "bench"


@dataclass
class Tally:
    setup_waits: int = 0
    waits: int = 0
    turns: int = 0
    days: float = 0


def decide(match: Match, seat: Seat) -> Order:
    """The computer's choice from the seat's view. Whoever declines a reaction passes for the turn."""
    order = computer(match, seat)
    declines = match.prompt is not None and match.prompt.kind is Kind.REACTION and isinstance(order, Pass)
    return PassTurn() if declines and not match.is_passing(seat) else order


def imagine(match: Match) -> Match:
    """A copy to think ahead on, with made-up dice and nobody's standing orders."""
    imagined = Match.load(match.rules, match.save())
    state = imagined.state
    state.dice = type(state.dice)("a guess", state.prompts)
    state.standing = {}
    state.passing = {}
    return imagined


def sealed_ahead(match: Match, seat: Seat, order: Order) -> Order | None:
    """If this order ends the seat's move, its answer to the next sealed choice, where one is offered now.

    They choose it as if everyone else stayed silent until then, so they gain nothing from others' moves.
    """
    questions = match.rules.questions.items()
    sealed = {
        action.takes for question, actions in questions if question.kind is Kind.SEALED for action in actions
    }
    early = sealed.intersection(action.takes for action in match.rules.anytime)
    if not early or not (
        kinds := early.intersection(match.offers_anytime(seat)).difference(match.accepted())
    ):
        return None
    imagined = imagine(match).apply(seat, order).match
    if imagined.state.turns == match.state.turns and (
        seat in imagined.waiting or imagined.state.turn == seat
    ):
        return None
    while (prompt := imagined.prompt) and kinds.isdisjoint(imagined.accepted()):
        if imagined.state.round > match.state.round:
            return None
        imagined = imagined.silence(prompt.seats[0]).match
    if prompt is None or prompt.kind is not Kind.SEALED:
        return None
    answer = computer(imagined, seat)
    return answer if type(answer) in kinds and not match.refusal(seat, answer) else None


def write_ahead(match: Match, seat: Seat, *, files_ahead: bool = False) -> list[str]:
    """The rest of the turn as its player would write it now, supposing that nobody reacts.

    They stop where they would learn a secret.
    """
    imagined = imagine(match)
    lines: list[str] = []
    while (
        len(lines) < MOST_AHEAD and (prompt := imagined.prompt) and imagined.state.turns == match.state.turns
    ):
        if prompt.kind is Kind.REACTION:
            outcome = imagined.apply(prompt.seats[0], imagined.default(prompt.seats[0]))
        elif seat in prompt.seats:
            order = computer(imagined, seat)
            if files_ahead and (answer := sealed_ahead(imagined, seat, order)):
                lines.append(spell(answer))
            lines.append(spell(order))
            outcome = imagined.apply(seat, order)
        else:
            break
        if any(event.reveals for event in outcome.events):
            break
        imagined = outcome.match
    return lines


def attack_plan(supposed: Match, seat: Seat) -> list[Order]:
    """The attacks that they would make in person with made-up dice. A counterattack calls them back."""
    fighting = imagine(supposed).apply(seat, Done(more=True)).match
    lines = write_ahead(fighting, seat) if fighting.state.turn == seat else []
    plan: list[Order] = []
    for order in (order for line in lines for order in supposed.grammar().parse(line)):
        if isinstance(order, Strike) and not supposed.refusal(seat, order):
            plan.append(order)
            supposed = supposed.apply(seat, order).match
    return [*plan, Done(wary=True) if plan else Done(more=True)]


def planning_ahead(match: Match, seat: Seat) -> list[Order]:
    """The next orders of a person who answers later prompts too, as far as the panel offers that."""
    facing = match.facing(seat)
    if facing is not match and facing.prompt and facing.prompt.topic == "war_planning":
        return attack_plan(facing, seat)
    order = decide(facing, seat)
    if isinstance(order, Done) and Onward in match.offers(seat):
        return [Onward()]
    answer = sealed_ahead(match, seat, order)
    return [answer, order] if answer else [order]


def players_of(rules: Ruleset[Any]) -> int:
    return min(rules.players, key=lambda players: abs(players - PLAYERS))


class Playthrough:
    """One game, from the lobby to its end, on a clock that jumps to whatever happens next."""

    def __init__(self, url: str, seed: str, *, doctrine: bool) -> None:
        self.doctrine = doctrine
        self.now = 365.0 * DAY
        self.referee = Referee(Database(url), lambda: self.now, seeds=lambda: seed, linger=0)
        self.scheduler = Scheduler(self.referee, {DOOR: self})
        self.delays = random.Random(seed)
        self.arrivals: dict[int, float] = {}
        """For each wait so far, when its player looks in."""
        self.tally = Tally()
        self.rounds_played: set[tuple[int, Seat]] = set()

    async def deliver(self, parcel: Parcel) -> None:
        """Every notice arrives at once."""

    async def play(self, rules: Ruleset[Any], rounds: int) -> Tally:
        await self.referee.open()
        try:
            began = self.now
            game = await self._start(rules, rounds)
            while (loaded := await self._catch_up(game)).table.stage is Stage.PLAYING:
                await self._next_visit(loaded)
            self.tally.days = (self.now - began) / DAY
            self.tally.turns = (
                len(self.rounds_played) if rules.id in ALL_AT_ONCE else await self._turns(loaded)
            )
            return self.tally
        finally:
            await self.referee.database.close()

    async def _start(self, rules: Ruleset[Any], rounds: int) -> int:
        count = players_of(rules)
        players = [
            await profiles.meet(self.referee, Address(DOOR, str(n)), f"Player {n}") for n in range(count)
        ]
        for person in players:
            await profiles.change(self.referee, person, {"delegate": self.doctrine})
        preset = rules.presets[0].options if rules.presets else {}
        options = " ".join(f"{name}={value}" for name, value in {**preset, "rounds": rounds}.items())
        home = Address(DOOR, "table")
        table = tables.new_table(players[0], DOOR, Setup(), rules, options=options, home=home)
        async with self.referee.create(table) as game:
            for person in players:
                seating.join(game, person)
            seating.start(game, Caller(players[0]))
        return game.id

    async def _catch_up(self, game: int) -> LoadedGame:
        await self.scheduler.drain()
        loaded = await self.referee.load(game)
        assert loaded is not None and not loaded.table.troubles
        return loaded

    async def _turns(self, game: LoadedGame) -> int:
        """The turns that the game's history announces. Setup moves, bids and picks aren't among them."""
        async with self.referee.database.reading() as connection:
            entries = await history.entries(connection, game.id, 0, game.table.logged)
        events = (event for entry in entries for event in game.rules.codec.load_events(entry.events))
        return sum(isinstance(event, TurnBegan) for event in events)

    async def _next_visit(self, game: LoadedGame) -> None:
        """Move the clock to the next arrival or deadline."""
        moments = []
        state = game.match.state
        self.rounds_played |= {
            (state.round, seat) for seat in state.seats if state.round and seat not in state.out
        }
        for chair in game.awaited():
            assert chair.wait and chair.wait.deadline and chair.person
            if chair.wait.id not in self.arrivals:
                self.arrivals[chair.wait.id] = self.now + self.delays.expovariate(1 / MEAN_DELAY)
                self.tally.waits += state.round > 0
                self.tally.setup_waits += state.round == 0
            moments += [(self.arrivals[chair.wait.id], chair.person), (chair.wait.deadline, 0)]
        self.now, person = min(moments)
        if person:
            await self._visit(game.id, Caller(game.people[person]))

    async def _visit(self, game: int, caller: Caller) -> None:
        """Give orders until the game waits for someone else or a new turn begins, then write ahead."""
        async with self.referee.edit(game) as edited:
            seat = edited.own_chair(caller).seat
            turn = edited.match.state.turns
            while seat in edited.match.waiting and edited.match.state.turns == turn:
                match = edited.match
                for each in planning_ahead(match, seat) if self.doctrine else [decide(match, seat)]:
                    reply = orders.give(edited, caller, each, confirmed=True)
                    assert not reply.refused, reply.refused
            match = edited.match
            held_up = match.waiting and (match.state.turn, match.state.turns) == (seat, turn)
            if not held_up or edited.chair(seat).queue:
                return
            if lines := write_ahead(match, seat, files_ahead=self.doctrine):
                orders.give(edited, caller, "\n".join(lines))


async def measure(rules: Ruleset[Any], seeds: Iterable[str], rounds: int = ROUNDS) -> dict[str, float]:
    figures: dict[str, float] = {}
    seeds = list(seeds)
    for way in ("ask", "doctrine"):
        tallies = []
        for seed in seeds:
            with TemporaryDirectory() as folder:
                playthrough = Playthrough(f"sqlite:///{folder}/brink.db", seed, doctrine=way == "doctrine")
                tallies.append(await playthrough.play(rules, rounds))
        turns = sum(tally.turns for tally in tallies)
        figures[f"waits_{way}"] = round(sum(tally.waits for tally in tallies) / turns, 2)
        figures[f"days_{way}"] = round(sum(tally.days for tally in tallies) / len(tallies), 1)
        figures[f"turns_{way}"] = round(turns / len(tallies), 1)
        setup_waits = sum(tally.setup_waits for tally in tallies) / len(tallies) / players_of(rules)
        figures["setup_waits"] = max(figures.get("setup_waits", 0.0), round(setup_waits, 2))
    return dict(sorted(figures.items(), key=lambda figure: "waits" not in figure[0]))


def seeds_for(game: str) -> list[str]:
    return [f"pace-{number}" for number in range(1, MORE_GAMES.get(game, GAMES) + 1)]


def run() -> dict[str, Any]:
    return {
        game: asyncio.run(measure(rules, seeds_for(game), FEWER_ROUNDS.get(game, ROUNDS)))
        for game, rules in RULESETS.items()
    }
