"""How a game declares the everyday words for its orders. `engine.language` reads by these declarations.

Words are given as patterns: `a|b` is either, `(a|b)` groups, and `[a|b]` may be left out.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from engine.core.orders import Order, Pass, Resign
from engine.core.view import Trail, View


class Role(NamedTuple):
    """Which parts of a sentence can fill one field of an order."""

    cues: str
    """The words that may introduce it, with `-` for none. For a flag, the flag's own word."""
    nouns: str = "-"
    """What it may be counted in or called: nouns or names, with `-` for nothing."""
    of_source: bool = False
    """Whether `all but 2` counts from the forces in the order's source, and not from the most allowed."""
    of: str = ""
    """For a remark that names something, the lexicon."""


SOURCE = Role("from in with -", "- army")
TARGET = Role("to on at in against for -")
SITE = Role("to on at in for -")
WHAT = Role("- with for on in by x")
EVERY_PLACE = "my lands"
"""The declared name for all of the writer's places at once."""
COUNTING = "- with by x"
"""The cues of a plain amount."""
SPARING = f"{COUNTING} leaving leave"
"""The cues of an amount that may be given as what is left."""


class Usage:
    """One way in which people give one kind of order: its verbs, and a `Role` for each field that they say.

    Two roles name no field. `here` is the place that the open question or the last attack is about, and
    `origin` is where that attack came from.
    """

    def __init__(
        self,
        kind: type[Order],
        verbs: str,
        /,
        *,
        needs: str = "",
        bare: str | None = None,
        finds: str = "",
        last_resort: bool = False,
        answer_to: str | None = None,
        first: Order | None = None,
        adjust: Callable[[dict[str, Any], Mapping[str, str]], Sequence[Order]] | None = None,
        remarks: Sequence[Role] = (),
        **roles: Role,
    ) -> None:
        self.kind = kind
        self.verbs = frozenset(verbs.split())
        self.main_verb = verbs.partition(" ")[0]
        self.needs = [frozenset(either.split("|")) for either in needs.split()]
        """The roles that must be said, besides the order's required fields."""
        self.bare = None if bare is None else [frozenset(either.split("|")) for either in bare.split()]
        """The roles that must be said when there is no verb. None if there must be one."""
        self.finds = frozenset(finds.split())
        """The fields that the position may supply."""
        self.last_resort = last_resort
        """Whether any other legal reading goes before this one."""
        self.answer_to = answer_to
        """What these words only answer: the open `question`, or an `attack` of this turn."""
        self.first = first
        """An order that these words take for granted, played first if it is on offer."""
        self.adjust = adjust
        """Corrects the fields' values, given the cue of each role that was said.

        Returns any orders that follow.
        """
        self.remarks = remarks
        """What may be said with it that adds nothing."""
        self.roles = roles


PASSING = Usage(Pass, "pass", here=Role("- on at in"), remarks=[Role("- on", "nuke card")])
RESIGNING = Usage(Resign, "resign")


@dataclass(frozen=True, eq=False)
class Phase:
    """A part of a turn, as a heading over a list of orders."""

    name: str
    headings: str
    verbs: str
    """What its lines mean when they have no verb."""
    topics: tuple[str, ...] = ()
    """The prompts that it consists of, if it must be closed before the next phase opens."""
    close: Order | None = None
    opened_by: tuple[type[Order], ...] = ()
    """The orders that close the earlier phases, even with no heading."""
    overlooks: bool = False
    """Whether a later phase closes it in spite of a warning."""
    waives: tuple[str, ...] = ()
    """The prompts that `none` under this heading ends, in a game whose phases need no closing."""
    inline: str = ""
    """The words that name it even in the middle of a sentence."""


class Dialect:
    """One game's words, and the few facts about its position that the legal choices don't give."""

    usages: ClassVar[Sequence[Usage]] = ()
    phases: ClassVar[Sequence[Phase]] = ()
    verbs: ClassVar[Mapping[str, str]] = {}
    """More words for each verb. The first word of each is inflected."""
    nouns: ClassVar[Mapping[str, str]] = {}
    flags: ClassVar[Mapping[str, str]] = {}
    names: ClassVar[Mapping[str, Mapping[str, str]]] = {}
    """By lexicon, more words for a name, or for any of several: `fighter|bomber`."""
    only_declared: ClassVar[Collection[str]] = ()
    """The lexicons whose own names are too common to be recognised in a sentence."""
    synonyms: ClassVar[Mapping[str, str]] = {}
    """Words that stand for other words. Those for "" say nothing."""
    idioms: ClassVar[Mapping[str, str]] = {}
    """Turns of phrase, each with the plain wording that it stands for. They are tried after the shared ones.

    A turn of phrase is a regular expression over a sentence's words, less its fillers. A word is matched by a
    tag: its kind (`verb`), its meaning (`from`, `army`), its lexicon (`place`), `number`, `digit`, `piece`,
    a verb's sense (`!attack`), a name (`=tank`) or how it is spelt (`'use`). `a/b` has either tag, `a~b` has
    `a` and not `b`, and `_` is any word. `{name: …}` is kept for the plain wording's `{name}`. `^` and `$`
    hold at a joiner too, and `^^` and `$$` only at the sentence's ends. Tags before ` & ` must be somewhere
    in it.
    """
    remarks: ClassVar[Sequence[Role]] = ()
    """Amounts that any order may mention, such as its cost."""
    not_chosen: ClassVar[Mapping[str, str]] = {}
    """By noun, why no order can say how many of them."""

    def phase_named(self, name: str | None) -> Phase | None:
        return next((phase for phase in self.phases if phase.name == name), None)

    def phases_after(self, phase: Phase) -> Sequence[Phase]:
        return self.phases[self.phases.index(phase) + 1 :]

    def tidy(self, lines: Sequence[str]) -> Sequence[str]:
        """The same number of lines, with what another program wrote among them blanked."""
        return lines

    def last_attack(self, view: View[Any]) -> Trail | None:
        """The viewer's latest attack in this turn. Its kind is `conquered` or `repelled`."""
        own = (
            trail for trail in reversed(view.trails) if (trail.turn, trail.seat) == (view.turns, view.seat)
        )
        return next((trail for trail in own if trail.kind in ("conquered", "repelled")), None)

    def forces(self, view: View[Any], place: str) -> int | None:
        """The number that a player would write in brackets after a place."""
        return None

    def has_unsettled_orders(self, view: View[Any]) -> bool:
        """Whether the viewer has given orders that `instead of` might be meant to replace."""
        return False

    def price(self, view: View[Any], name: str) -> int:
        """What one costs, for `12 IPC of infantry`."""
        return 1

    def meant_by(self, view: View[Any], name: str) -> Sequence[str]:
        """The places that a declared name such as `my capital` stands for."""
        return ()

    def phase_of(self, view: View[Any], order: Order) -> str | None:
        """The later phase that an order belongs to, though the open one takes orders of its kind."""
        return None

    def selves(self, view: View[Any]) -> Collection[str | None]:
        """The names by which the viewer may speak of themselves."""
        return (view.seat,)

    def sources(self, view: View[Any], kind: type[Order], draft: Mapping[str, Any]) -> Sequence[str] | None:
        """Where such an order might come from, if that is quicker to say than the legal choices."""
        return None


def all_there_are(deeds: str) -> str:
    """`Those are all the attacks I want to make`."""
    wanted = "(i|we) (want|wish|plan|intend|need|have) [to make]|(im|i am) making|(ill|i will) make"
    return (
        f"(thats|that is|those are|these are) all (my|our|the) ({deeds}) [{wanted}]"
        f"|(thats|that is) (it|all) for [my|our|the] ({deeds})"
    )
