"""B16-B18, N1-N5 and R1-R3: tokens, breakthroughs, and pairs of dice for the Bomb."""

from engine.core.actions import Choice, Choices, PartialOrder, offers
from engine.core.events import Seat
from engine.core.game import Game, Question
from engine.core.orders import Order
from engine.core.refusal import Refusal
from engine.core.words import counted, listed, percent
from engine.worldwar.drafting import WarAction
from engine.worldwar.economy.purchase import bill
from engine.worldwar.events import BombResearched, Discovered, ResearchBought, Researched
from engine.worldwar.orders import Chart, Done, Research
from engine.worldwar.state.war import War
from engine.worldwar.state.world import World
from engine.worldwar.units import CHARTS, HIGH_ALTITUDE, NUCLEAR_BOMB

TOKEN_PRICE = 5
PAIR_PRICE = 10
BREAKTHROUGH = 6
HIGHEST_BOMB_SUM = 3
_MOST_OFFERED = 20


def undiscovered(war: War, chart: int) -> list[str]:
    return [technology for technology in CHARTS[chart] if not war.has(war.turn.power, technology)]


def open_charts(war: War) -> list[int]:
    return [chart for chart in CHARTS if undiscovered(war, chart)]


class TokenRoll(Question, tag="token_roll"):
    """Asked of a power that holds tokens. Any other may research as the first order of its purchase."""

    silence = "no new tokens"

    def task(self, game: Game[World]) -> str:
        war = game.world.war
        held = counted(war.nations[war.turn.power].tokens, "research token")
        return f"Roll {held} for {war.turn.power}, or buy more first"

    def default(self, game: Game[World], seat: Seat) -> Order:
        return Research()

    def only_answer(self, game: Game[World], seat: Seat) -> Order | None:
        war = game.world.war
        return Research() if war.nations[war.turn.power].money < TOKEN_PRICE else None

    def why_not(self, game: Game[World], order: Order) -> Refusal | None:
        return Refusal(
            "First roll the tokens that you hold, with any that you buy.", "B16", instead="research"
        )


class Researching(WarAction[Research]):
    takes = Research

    def is_open(self) -> bool:
        return not self.war.turn.researched and self.world.committed is None

    def offered(self) -> bool:
        if not self.war.rules.research:
            return False
        buyable = len(self.offer_tokens({})) > 1 or any(choice.value for choice in self.offer_pairs({}))
        return self.is_open() and (buyable or isinstance(self.question, TokenRoll))

    @offers(Research.tokens)
    def offer_tokens(self, partial: PartialOrder) -> list[Choice]:
        nation = self.war.nations[self.war.turn.power]
        most = min(nation.money // TOKEN_PRICE, _MOST_OFFERED) if open_charts(self.war) else 0
        chances = [percent(1 - (5 / 6) ** (n + nation.tokens)) for n in range(most + 1)]
        return [
            Choice(n, f"{bill(n * TOKEN_PRICE, nation.money)}, {chance} for a breakthrough")
            for n, chance in enumerate(chances)
        ]

    @offers(Research.pairs)
    def offer_pairs(self, partial: PartialOrder) -> list[Choice]:
        nation = self.war.nations[self.war.turn.power]
        money = nation.money - partial.get("tokens", 0) * TOKEN_PRICE
        most = min(money // PAIR_PRICE, _MOST_OFFERED)
        return [
            Choice(n, f"{bill(n * PAIR_PRICE, money)}, {percent(1 - (11 / 12) ** n)} for the Bomb")
            for n in range(1 if NUCLEAR_BOMB in nation.technologies else most + 1)
        ]

    def obey(self, order: Research) -> None:
        war = self.war
        power = self.war.turn.power
        nation = war.nations[power]
        cost = order.tokens * TOKEN_PRICE + order.pairs * PAIR_PRICE
        if not war.rules.research:
            raise Refusal("This table plays with no research, for the Bomb or any other.", "L6", instead="")
        if war.turn.researched:
            raise Refusal("You have rolled your research for this turn.", "R2")
        if not self.is_open():
            raise Refusal("Research comes before the purchase. Take that back first.", "B3", instead="recall")
        if order.tokens and not open_charts(war):
            raise Refusal(f"{power} has every technology on the charts.", "B17")
        if order.pairs and war.has(power, NUCLEAR_BOMB):
            raise Refusal(f"{power} has the Nuclear Bomb already.", "R2")
        if cost > nation.money:
            raise Refusal(f"That costs {cost} IPC, and {power} has {nation.money}.", "B21")
        nation.money -= cost
        nation.tokens += order.tokens
        if cost:
            self.game.tell(ResearchBought(power, order.tokens, order.pairs, cost, nation.money))
        war.turn.researched = bool(order.pairs or nation.tokens)
        if isinstance(self.question, TokenRoll):
            self.finish()
        _roll_pairs(self.game, order.pairs)
        _roll_tokens(self.game)


class RollingHeldTokens(WarAction[Done]):
    takes = Done

    def obey(self, order: Done) -> None:
        Researching(self.game, self.seat).obey(Research())


def _roll_pairs(game: Game[World], count: int) -> None:
    power = game.world.war.turn.power
    if pairs := [(game.roll(power), game.roll(power)) for _ in range(count)]:
        won = any(sum(pair) <= HIGHEST_BOMB_SUM for pair in pairs)
        if won:
            game.world.war.nations[power].technologies.append(NUCLEAR_BOMB)
        game.tell(BombResearched(power, pairs, won))


def _roll_tokens(game: Game[World]) -> None:
    power = game.world.war.turn.power
    nation = game.world.war.nations[power]
    if dice := [game.roll(power) for _ in range(nation.tokens)]:
        game.tell(Researched(power, dice, BREAKTHROUGH in dice))
    if BREAKTHROUGH in dice:
        nation.tokens = 0
        game.push(Breakthrough())


class Breakthrough(Question, tag="breakthrough"):
    silence = "the first unfinished chart"

    def asks(self, game: Game[World]) -> list[Seat]:
        return [game.turn] if open_charts(game.world.war) else []

    def task(self, game: Game[World]) -> str:
        return f"Choose a chart for the breakthrough of {game.world.war.turn.power}"

    def default(self, game: Game[World], seat: Seat) -> Order:
        return Chart(open_charts(game.world.war)[0])

    def only_answer(self, game: Game[World], seat: Seat) -> Order | None:
        return self.default(game, seat) if len(open_charts(game.world.war)) == 1 else None


class Charting(WarAction[Chart]):
    takes = Chart

    @offers(Chart.chart)
    def offer_chart(self, partial: PartialOrder) -> Choices:
        return [
            Choice(chart, listed(undiscovered(self.war, chart), "or", most=4), f"Chart {chart}")
            for chart in open_charts(self.war)
        ]

    def obey(self, order: Chart) -> None:
        power = self.war.turn.power
        charts = open_charts(self.war)
        if order.chart not in charts:
            raise Refusal(f"You can roll on chart {listed(map(str, charts), 'or')}.", "B17")
        dice: list[int] = []
        technology = self.roll_on(order.chart, dice)
        self.war.nations[power].technologies.append(technology)
        self.game.tell(Discovered(power, technology, dice))
        self.finish()

    def roll_on(self, chart: int, dice: list[int]) -> str:
        others = [other for other in open_charts(self.war) if other != 3]
        if chart == 3 and not others:
            return HIGH_ALTITUDE
        dice.append(self.game.roll(self.war.turn.power))
        if chart == 3:
            return HIGH_ALTITUDE if dice[-1] <= 3 else self.roll_on(max(others), dice)
        technology = CHARTS[chart][dice[-1] - 1]
        return technology if technology in undiscovered(self.war, chart) else self.roll_on(chart, dice)
