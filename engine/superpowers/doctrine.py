"""T8: standing orders, which take the decisions that come before the dice."""

from typing import Annotated, Any, ClassVar, TypeVar

from engine.core.actions import Choice, Choices, PartialOrder, offers
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.lexicon import Lexicon
from engine.core.orders import Name, Names, Order, Standing
from engine.core.standing import Filing
from engine.core.words import titled
from engine.superpowers.board import NEIGHBOURS
from engine.superpowers.state.world import World

Where = Annotated[
    tuple[str, ...], Names("Only for certain spaces or powers?", "place|power|seat", label="for")
]

_WHERE = "[for|in|at|against|to {where}]"


class Policy(Standing, kw_only=True):
    """A choice, in general or for certain spaces and powers."""

    choice: str
    where: Where = ()

    meanings: ClassVar[dict[str, str]]
    """What each choice means. The first holds for a power that has filed nothing."""

    def replaces(self, older: Order) -> bool:
        return type(older) is type(self) and set(older.where) == set(self.where)


class Defence(Policy, tag="defence", kw_only=True):
    """Say how I meet an attack. I am never asked: until I say, I resist and pay a set."""

    choice: Annotated[str, Name("How do you meet an attack?", "defence")]

    meanings = {
        "resist": "pay a set for a second die",
        "save": "resist, but keep the set",
        "retreat": "leave, at the usual cost",
        "surrender": "hand the units over",
    }
    phrasings = (f"doctrine defence|defense|defend {{choice}} {_WHERE}", f"doctrine {{choice}} {_WHERE}")
    example = "doctrine defence retreat in Alaska"


class Screens(Policy, tag="screens", kw_only=True):
    """Say when my L-stars fire. Until I say, they guard my own spaces unasked, and no ally."""

    choice: Annotated[str, Name("What do your L-stars do?", "screens")]

    meanings = {"fire": "without asking", "ask": "ask me first", "hold": "let the nukes through"}
    phrasings = ("doctrine screen|screens {choice} [for|in|at|over {where}]",)
    example = "doctrine screen ask for China"


class Replies(Policy, tag="replies", kw_only=True):
    """Say whether I am asked to reinforce and counterattack."""

    choice: Annotated[str, Name("After an attack on you?", "replies")]

    meanings = {"ask": "ask me", "never": "do neither", "auto": "fight a battle if the odds are good"}
    phrasings = (f"doctrine counterattack|counter|reply {{choice}} {_WHERE}",)
    example = "doctrine counterattack never"


class Occupation(Policy, tag="occupation", kw_only=True):
    """Say how many survivors of my attacks move in. Until I say, all but one."""

    choice: Annotated[str, Name("How many move in?", "occupation")]

    meanings = {"most": "leave one army behind", "all": "leave none", "one": "a single unit", "none": "stay"}
    phrasings = (f"doctrine occupy {{choice}} {_WHERE}",)
    example = "doctrine occupy one"


class Passage(Policy, tag="passage", kw_only=True):
    """Say who may pass through the spaces that I hold. Until I say, nobody may."""

    choice: Annotated[str, Name("May rivals pass through?", "passage")]

    meanings = {"refuse": "they must go round", "allow": "they may pass, but not stop"}
    phrasings = (f"doctrine passage {{choice}} {_WHERE}",)
    example = "doctrine passage allow for Europe"


class Hosts(Policy, tag="hosts", kw_only=True):
    """Say what my guest armies do in their host's wars."""

    choice: Annotated[str, Name("When your host is at war?", "hosts")]

    meanings = {
        "stay": "defend it, but join no attack",
        "assist": "defend it, and join its attacks for a set",
        "leave": "retreat when it is attacked",
        "ask": "ask me each time",
    }
    phrasings = (f"doctrine host|hosts {{choice}} {_WHERE}",)
    example = "doctrine host assist in Iraq"


class Priorities(Standing, tag="priorities"):
    """Rank the spaces that my L-stars protect first."""

    places: Annotated[tuple[str, ...], Names("Protect which space first?", "place")]

    phrasings = ("doctrine protect {places} [first]",)
    example = "doctrine protect Western Europe, Iberia"


POLICIES: tuple[type[Policy], ...] = (Defence, Screens, Replies, Occupation, Passage, Hosts)
LEXICONS = {kind.verb(): Lexicon(f"choice of {kind.verb()}", kind.meanings) for kind in POLICIES}

P = TypeVar("P", bound=Policy)


def exception(game: Game[World], seat: Seat, kind: type[Policy], *concerns: str) -> str | None:
    """The latest choice filed for one of these spaces or powers."""
    for order in reversed(game.standing(seat, kind)):
        if any((game.world.seat_of(name) or name) in concerns for name in order.where):
            return order.choice
    return None


def policy(game: Game[World], seat: Seat, kind: type[Policy], *concerns: str) -> str:
    general = (order.choice for order in game.standing(seat, kind) if not order.where)
    return exception(game, seat, kind, *concerns) or next(general, next(iter(kind.meanings)))


def _more_names(chosen: tuple[str, ...], names: list[str]) -> list[Choice]:
    """Typed, a list may be longer than the panel lets it grow."""
    return [Choice(name) for name in dict.fromkeys(names) if name not in chosen and len(chosen) < 8]


class Adopting(Filing[World, P]):
    @offers(Policy.choice)
    def offer_choice(self, partial: PartialOrder) -> Choices:
        return [Choice(choice, meaning) for choice, meaning in self.takes.meanings.items()]

    @offers(Policy.where)
    def offer_where(self, partial: PartialOrder) -> Choices:
        chosen = partial.get("where", ())
        rivals = [self.world.name_of(seat) for seat in self.game.playing if seat != self.seat]
        names = [*rivals, *self.world.deployed(self.seat), *sorted(NEIGHBOURS)]
        return [Choice(chosen, label="In general"), *_more_names(chosen, names)]


class Ranking(Filing[World, Priorities]):
    takes = Priorities

    @offers(Priorities.places)
    def offer_places(self, partial: PartialOrder) -> Choices:
        chosen = partial.get("places", ())
        own = [*self.world.lands_held(self.seat), *self.world.deployed(self.seat)]
        return [*([Choice(chosen)] if chosen else []), *_more_names(chosen, own)]


FILINGS: tuple[type[Filing[World, Any]], ...] = (
    *(type(f"Adopting{titled(kind.verb())}", (Adopting,), {"takes": kind}) for kind in POLICIES),
    Ranking,
)
