"""The actions by which a seat answers a question, and the legal values that they offer."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from inspect import getmembers_static, isfunction
from types import MemberDescriptorType
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, get_type_hints

from engine.core.events import Seat
from engine.core.game import Game, Question
from engine.core.orders import Field, Number, Order, Pass, fields_of
from engine.core.refusal import Refusal
from engine.core.words import listed

W_co = TypeVar("W_co", covariant=True)
O = TypeVar("O", bound=Order)  # noqa: E741


class Choice(NamedTuple):
    """One legal value of a field. None leaves an optional field out.

    For a list of names or shares, a tuple is the whole list, and a name adds to the list so far
    (for shares, from 1 to `most` of it).
    """

    value: Any
    note: str = ""
    label: str | None = None
    most: int = 1
    opens: str | None = None
    """A number that the menus ask for next, though otherwise it is only typed."""
    bill: Callable[[int], str] | None = None
    """For a share, the note on so many of it."""
    counts: tuple[int, ...] = ()
    """For a share with too many counts to list, those that the menus offer, in rising order."""


class Shortcut(NamedTuple):
    """Likely orders that one tap gives. They are legal, and read only what the seat may know."""

    orders: tuple[Order, ...]
    says: str
    """All that they do."""
    note: str = ""
    place: str | None = None
    """Where on the board to look."""
    onward: str = ""
    """What it says after a lead that ends at its `place`, if it may follow one."""
    leads_on: bool = False
    """Whether it is offered only with an `onward` order folded in."""


Choices = Sequence[Choice] | range
PartialOrder = Mapping[str, Any]
"""The fields of an order that have been chosen so far, by name."""
Offer = Callable[[Any, PartialOrder], Choices]
"""An action's method that gives one field's legal values."""

Wanted = Callable[[str], bool]
"""Whether a name is of interest to whoever asks for a field's values."""
OfferT = TypeVar("OfferT", bound=Offer)

_FIELD_OFFERED: dict[Offer, str] = {}


def any_name(name: str) -> bool:
    return True


def offers(field: object) -> Callable[[OfferT], OfferT]:
    """Declare that an action's method gives the legal values of a field: `@offers(Attack.target)`.

    A method shared by the actions of several orders names the field of any one of them.
    """
    if not isinstance(field, MemberDescriptorType):
        raise TypeError(f"{field!r} isn't a field of an order.")

    def declare(method: OfferT) -> OfferT:
        _FIELD_OFFERED[method] = field.__name__
        return method

    return declare


class Action(Generic[W_co, O]):
    """How one seat's order of one kind is obeyed at one question, or at any time.

    Each field of the order that it `takes` has an `Offer`, a method marked `@offers`, which gives the legal
    values after the fields before it. Every way through the offers must end in an order that `obey` accepts.
    A class whose offers don't match its order's fields raises a `TypeError` as it is defined.
    """

    takes: type[O]
    unasked: ClassVar[tuple[str, ...]] = ()
    """The optional fields that have no offer here. Those that are `typed_only` need none anywhere."""
    foreseen: ClassVar[tuple[str, ...]] = ()
    """The numbers, besides its last field, whose menus say what `foresee` does."""
    aim: ClassVar[str | None] = None
    """The name that a refused order is after, which a suggestion in its place must keep."""
    ahead: ClassVar[bool] = False
    """Whether it is given for a later prompt, and so doesn't go stale as play moves on."""
    defers: ClassVar[bool] = False
    """Whether it only drafts or seals the order, which breaks no pact until it is carried out."""
    commits_draft: ClassVar[bool] = False
    """Whether it carries out deferred orders, whose breaches have had their warning."""
    aims_anywhere: ClassVar[bool] = False
    """Whether its target may be anywhere on the board, so that a map should show the target."""
    surveys_board: ClassVar[bool] = False
    """Whether it chooses among all of a seat's land, so that a map of an unfamiliar board should be whole."""
    picture: ClassVar[str | None] = None
    """The game's further picture that bears on it, if the board doesn't."""
    offers: ClassVar[Mapping[str, Offer]]
    """By field. Gathered from the methods."""
    question: Question | None
    """The open question. An action that answers only one kind declares that kind here."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if hasattr(cls, "takes"):
            cls.offers = cls.gather_offers()

    @classmethod
    def gather_offers(cls) -> Mapping[str, Offer]:
        methods = [method for _, method in getmembers_static(cls, isfunction) if method in _FIELD_OFFERED]
        declared = {_FIELD_OFFERED[method]: method for method in methods}
        fields = {field.name: field for field in fields_of(cls.takes)}
        faults = [f"there is no field “{name}”" for name in (*declared, *cls.unasked) if name not in fields]
        if len(declared) < len(methods):
            faults.append("a field has two offers")
        for name, field in fields.items():
            if fault := _fault_in(declared.get(name), field, unasked=name in cls.unasked):
                faults.append(f"the offer of “{name}” {fault}")
        if faults:
            raise TypeError(f"{cls.__qualname__} doesn't fit {cls.takes.__qualname__}: {listed(faults)}.")
        return declared

    def __init__(self, game: Game[W_co], seat: Seat) -> None:
        self.game = game
        self.world = game.world
        self.seat = seat
        self.question = game.question

    def obey(self, order: O) -> None:
        """Carry the order out, or raise a `Refusal`. Refuse before drawing, or the refusal tells the dice."""
        raise NotImplementedError

    def offered(self) -> bool:
        """Whether any such order is legal now."""
        first = next((field for field in fields_of(self.takes) if not field.slot.typed_only), None)
        return first is None or not first.required or bool(self.choices(first.name, {}))

    def choices(self, field: str, partial: PartialOrder) -> Choices:
        offer = self.offers.get(field)
        return offer(self, partial) if offer else ()

    def asks(self, field: Field, partial: PartialOrder) -> str:
        """The menus' question for a field."""
        return field.slot.asks

    def search(self, field: str, partial: PartialOrder, wanted: Wanted) -> Choices:
        """The `choices` of a name, in their order. Where each is costly to check, leave the unwanted out."""
        return self.choices(field, partial)

    def resembles(self, refused: O, legal: O) -> bool:
        """Whether a legal order is near enough to a refused one to be suggested in its place."""
        return True

    def likely(self) -> Iterable[Shortcut]:
        """The shortcuts of an action that every game has. A game's own are its ruleset's."""
        return ()

    def outright(self, partial: PartialOrder) -> Iterable[Shortcut]:
        """Ways to end an order that has got this far at one tap, with whatever usually follows it."""
        return ()

    def pinned(self, order: O) -> O:
        """The order as a plan keeps it, with what it leaves to the position spelt out."""
        return order

    def warning(self, order: O) -> str | None:
        """Why a person should confirm this order first."""
        return None

    def caption(self) -> str:
        """What its button says here."""
        return self.takes.caption()

    def foresee(self, order: O) -> str:
        """A few words on what the order would do, from what the seat may know."""
        return ""

    def finish(self) -> None:
        """The seat has given its whole answer."""
        assert self.question is not None
        if self.seat not in self.question.answered:
            self.question.answered.append(self.seat)


def _fault_in(offer: Offer | None, field: Field, *, unasked: bool) -> str | None:
    """Only the annotations are checked here: mypy holds the method to them."""
    if offer is None:
        excused = field.slot.typed_only or (unasked and not field.required)
        return None if excused else "is missing"
    if unasked:
        return "is for a field that is unasked"
    *takes, gives = get_type_hints(offer).values() or [None]
    if takes != [PartialOrder] or gives not in (Choices, list[Choice], range):
        return "must take a PartialOrder and return Choices"
    if gives is range and not isinstance(field.slot, Number):
        return "returns a range for what isn't a number"
    return None


class Passing(Action[Any, Pass]):
    takes = Pass

    def obey(self, order: Pass) -> None:
        self.finish()


def own_first(choices: Iterable[Choice], lenders: Mapping[str, str]) -> list[Choice]:
    """The seat's own places, then its teammates'. `lenders` says whose each of those is: `Blue's`."""
    return [
        choice._replace(note=f"teammate {lenders[choice.value]}, {choice.note}")
        if choice.value in lenders
        else choice
        for choice in sorted(choices, key=lambda choice: choice.value in lenders)
    ]


def the_only(candidates: Sequence[str], none: Refusal) -> str:
    """Where an order comes from, when it doesn't say and only one place is legal."""
    if len(candidates) > 1:
        raise Refusal(f"Say where from: {listed(candidates, 'or')}.")
    if not candidates:
        raise none
    return candidates[0]
