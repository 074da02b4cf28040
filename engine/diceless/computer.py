"""Diceless's computer player: it mobilizes until an offensive would carry its mission far, then strikes."""

from functools import cached_property

from engine.classic.board import JOKER
from engine.classic.cards import sets_in
from engine.classic.missions import Mission, land_for_team, most_land
from engine.classic.orders import Place, Trade
from engine.classic.strategy import Strategist
from engine.core.orders import Order
from engine.diceless.cards import playable, value_alone
from engine.diceless.clash import Clash
from engine.diceless.defending import thrifty_defence
from engine.diceless.offensive import Offensive
from engine.diceless.orders import Attack, Mobilize, Play
from engine.diceless.view import VisibleDicelessWorld

RESERVE = 2
"""How many playable cards it keeps for defence."""
WORTH_A_TURN = 3
"""How many wanted territories an offensive must take to be better than mobilizing."""
HOARD = 40
"""A stack this large that can't get at its mission takes other land, which breaks an arms race."""


class General(Strategist[VisibleDicelessWorld]):
    @cached_property
    def spearhead(self) -> None:
        """Its offensives already gather in one stack."""

    def order(self) -> Order:
        return {
            "claim": self.claim,
            "deploy": self.deploy,
            "choose": lambda: self.cards() or self.opening_attack() or self.raid() or Mobilize(),
            "mobilized": self.place,
            "card_armies": self.place,
            "regroup": self.fortify,
            "campaign": lambda: self.attack() or self.raid() or self.fortify(),
            "defence": self.defend,
        }[self.topic]()

    @cached_property
    def mission(self) -> Mission:
        """A team that has met one may still lack the land to win by it (T6)."""
        mission = self.visible.missions[self.seat]
        if self.view.teams and mission.is_met(self.board, self.lands, self.seat):
            return Mission(territories=land_for_team(self.board, len(self.view.teams)))
        return mission

    def new_offensive(self, mission: Mission | None = None) -> Offensive:
        lent = set(self.team_land) - set(self.held)
        spares = self.spares if self.view.pacts else None
        return Offensive(
            self.board, self.lands, self.seat, mission or self.mission, self.visible.attacked, lent, spares
        )

    @cached_property
    def offensive(self) -> Offensive:
        return self.new_offensive()

    def worth(self, target: str) -> float:
        if self.seat not in self.visible.missions:
            return super().worth(target)
        return 1 / (1 + self.offensive.tolls.get(target, 99))

    def staging_post(self) -> str:
        """The stack that is nearest to breaking through."""
        plan = self.offensive

        def shortfall(source: str) -> int:
            return min(plan.tolls[t] for t in plan.ways_on(source)) - plan.spare(source)

        posts = list(filter(plan.ways_on, self.front)) or filter(plan.ways_on, self.team_front)
        return min(posts, key=shortfall, default=self.held[0])

    def place(self) -> Order:
        thin = [name for name in self.team_land if self.lands[name].armies < self.mission.garrison]
        if thin and len(self.team_land) >= self.mission.territories:
            return Place(territory=thin[0], armies=1)
        return Place(territory=self.staging_post(), armies=self.visible.to_place)

    def cards(self) -> Order | None:
        """Trade what is no use alone. Play the rest if they would win the game, or are more than it needs."""
        hand = self.visible.hand
        singles = playable(self.board, hand, self.held)
        if sets := sets_in(self.board, [card for card in hand if card not in singles], self.held, "fixed"):
            return Trade(sets[0])
        if not singles:
            return None
        trial = self.new_offensive()
        for card in singles:
            land = trial.lands[self.staging_post() if card == JOKER else card]
            land.armies += value_alone(self.board, card)
        trial.carry_out()
        if trial.wins:
            return Play(tuple(singles))
        useful = max(singles, key=lambda card: (card in self.front, card != JOKER))
        return Play((useful,)) if len(singles) > RESERVE else None

    def opening_attack(self) -> Order | None:
        trial = self.new_offensive()
        taken = trial.carry_out()
        return self.attack() if trial.wins or taken >= WORTH_A_TURN else None

    def attack(self) -> Order | None:
        if (attack := self.offensive.next_attack()) is None:
            return None
        source, target, armies = attack
        return Attack(source=source, target=target, armies=armies)

    def raid(self) -> Order | None:
        plan = self.new_offensive(most_land(self.board))
        for source, target in plan.possible_attacks():
            if plan.spare(source) >= max(HOARD, 4 * plan.price(target)):
                return Attack(source=source, target=target)
        return None

    def defend(self) -> Order:
        attack = self.visible.declared
        assert attack is not None
        clash = Clash(attack.armies, self.lands[attack.target].armies)
        return thrifty_defence(self.board, self.visible.hand, attack.target, clash)
