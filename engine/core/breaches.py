"""Keeping pacts: which ones an order would break, and what follows. Each game says what is hostile."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec.structs import replace

from engine.core.actions import Action
from engine.core.events import Event, Seat, Summons
from engine.core.game import Game
from engine.core.orders import Order
from engine.core.pact import Hostility, Pact
from engine.core.refusal import Refusal
from engine.core.words import listed, titled

W = TypeVar("W")

News = Literal["offered", "agreed", "declined", "withdrawn", "leaving", "ended", "broken"]

_ANSWERS = {"offered": ("accept-truce", "decline-truce"), "leaving": ("withdraw-truce",)}


class Warfare(ABC, Generic[W]):
    """What pacts need to know of a game."""

    assaults: ClassVar[tuple[type[Order], ...]]
    """The kinds of order that strike the places they name, for warning of those that are filed for later."""

    @abstractmethod
    def holder(self, game: Game[W], place: str) -> Seat | None: ...

    @abstractmethod
    def neighbours(self, game: Game[W]) -> Mapping[str, Iterable[str]]: ...

    def powers(self, game: Game[W]) -> Mapping[str, Seat]:
        """The names that seats go by in the game's own world."""
        return {}

    @abstractmethod
    def hostilities(self, action: Action[W, Any], order: Order) -> Iterable[Hostility]:
        """Change nothing. It may raise the `Refusal` of an illegal order."""


class PactNews(Event, tag="pact_news"):
    seat: Seat
    """Whose doing it is."""
    news: News
    pact: Pact

    reveals: ClassVar[bool] = True
    pierces_fog: ClassVar[bool] = True

    def calls(self) -> Summons:
        return Summons(self.pact.other(self.seat), _ANSWERS.get(self.news, ()))


def report(game: Game[Any], seat: Seat, news: News, pact: Pact) -> None:
    """The table hears only of a public pact's beginning and end."""
    is_public = not pact.is_secret and news in ("agreed", "ended", "broken")
    game.tell(PactNews(seat, news, replace(pact, defied={}), to=None if is_public else pact.seats))


def amend(game: Game[Any], pact: Pact, **changes: Any) -> None:
    game.state.pacts[game.state.pacts.index(pact)] = replace(pact, **changes)


def live_pacts(game: Game[Any]) -> list[Pact]:
    """The open offers and the truces in force."""
    state = game.state
    return [
        pact
        for pact in state.pacts
        if pact.stage != "closed" and pact.until >= state.round and set(pact.seats).isdisjoint(state.out)
    ]


def known_pacts(game: Game[Any], seat: Seat | None) -> tuple[Pact, ...]:
    known = []
    for pact in live_pacts(game):
        if seat in pact.seats:
            known.append(replace(pact, defied={}))
        elif pact.stage == "agreed" and not pact.is_secret:
            known.append(replace(pact, defied={}, leaver=None, offered_in=0))
    return tuple(known)


def oathbreakers(game: Game[Any], seat: Seat | None) -> tuple[Seat, ...]:
    """Those whom the seat knows to have broken a truce."""
    known = (pact for pact in game.state.pacts if seat in pact.seats or not pact.is_secret)
    return tuple(sorted({pact.breaker for pact in known if pact.breaker}))


def has_forbidden_ground(game: Game[Any]) -> bool:
    return game.state.pact_rule == "forbid" and bool(game.state.pacts)


def forbids(game: Game[Any], seat: Seat, target: str, source: str | None = None) -> bool:
    """Whether the table refuses a blow at this place's holder, so that no menu should offer it."""
    if not has_forbidden_ground(game):
        return False
    return bool(barring(game, seat, [Hostility(game.rules.warfare.holder(game, target), target, source)]))


def forbids_order(action: Action[Any, Any], order: Order) -> bool:
    return has_forbidden_ground(action.game) and bool(Breach(action.game.rules.warfare, action, order).pacts)


def relent(game: Game[Any], seat: Seat, breached: Collection[Pact]) -> None:
    """A truce that the seat's sealed orders no longer break mustn't be broken by chance either."""
    for pact in live_pacts(game):
        if pact not in breached and pact.defied.get(seat) == game.state.round:
            amend(game, pact, defied={other: at for other, at in pact.defied.items() if other != seat})


def barring(game: Game[Any], seat: Seat, acts: Sequence[Hostility]) -> list[Pact]:
    return [pact for pact in live_pacts(game) if any(pact.bars(seat, act) for act in acts)]


def truce_name(seat: Seat, pacts: Sequence[Pact]) -> str:
    return f"your truce with {listed(dict.fromkeys(titled(pact.other(seat)) for pact in pacts))}"


class Breach:
    """The pacts that one order would break. What silence would play breaks none, so it is always legal."""

    def __init__(self, warfare: Warfare[Any], action: Action[Any, Any], order: Order) -> None:
        self.game = action.game
        self.seat = action.seat
        self.commits_draft = action.commits_draft
        self.acts = self._acts(warfare, action, order) if self.game.state.pacts else []
        self.pacts = barring(self.game, self.seat, self.acts) if self.acts else []

    def _acts(self, warfare: Warfare[Any], action: Action[Any, Any], order: Order) -> list[Hostility]:
        game = self.game
        if not any(pact.stage == "agreed" and self.seat in pact.seats for pact in live_pacts(game)):
            return []
        try:
            acts = list(warfare.hostilities(action, order))
        except Refusal:
            return []
        question = game.question
        is_awaited = bool(acts) and question is not None and self.seat in question.awaits(game)
        return [] if is_awaited and question and order == question.default(game, self.seat) else acts

    @property
    def foreseen(self) -> list[Pact]:
        """Under fog nothing fired blind is stopped, since that would tell whose land it is."""
        game = self.game
        fog = game.rules.fog if self.pacts and game.is_foggy else None
        if fog is None:
            return self.pacts
        return barring(game, self.seat, [act for act in self.acts if fog.sees(game, self.seat, act.target)])

    @property
    def unintended(self) -> list[Pact]:
        """Those that its author hasn't already chosen to break in this round."""
        return [pact for pact in self.foreseen if pact.defied.get(self.seat) != self.game.state.round]

    def warning(self) -> str | None:
        if not (pacts := self.unintended if self.commits_draft else self.foreseen):
            return None
        told = "they are told" if all(pact.is_secret for pact in pacts) else "the table is told"
        return f"That breaks {truce_name(self.seat, pacts)}, and {told}."

    def require_allowed(self) -> None:
        if self.pacts and self.game.state.pact_rule == "forbid" and (pacts := self.foreseen):
            last = max(pact.until for pact in pacts)
            raise Refusal(
                f"That would break {truce_name(self.seat, pacts)}, and this table forbids it. "
                f"It holds until {self.game.rules.round_name} {last} is over, unless you both withdraw.",
                instead="",
            )

    def require_intended(self) -> None:
        """For an order that was given earlier, when nobody can be warned any more."""
        if pacts := self.unintended:
            raise Refusal(f"It would have broken {truce_name(self.seat, pacts)}.")

    def intend(self, real: Game[Any]) -> None:
        """The order is sealed for later, and breaks nothing until it is carried out."""
        for pact in barring(real, self.seat, self.acts) if self.pacts else ():
            amend(real, pact, defied={**pact.defied, self.seat: self.game.state.round})

    def commit(self) -> None:
        for pact in self.pacts:
            amend(self.game, pact, stage="closed", breaker=self.seat)
            report(self.game, self.seat, "broken", pact)
