"""What happens in Superpowers. Every sum paid and every unit of stock moved is in an event."""

from typing import Literal

from msgspec import Struct

from engine.core.events import Event, Seat, Summons
from engine.core.orders import Share
from engine.superpowers.units import Force, Owner

Rolls = tuple[int, ...]
Goods = dict[str, int]


class PowersTaken(Event, tag="powers_taken"):
    powers: dict[Seat, str]
    ideologies: dict[Seat, int]


class CycleBegan(Event, tag="cycle_began"):
    cycle: int
    last: bool = False


class StageBegan(Event, tag="stage_began"):
    stage: int
    seats: tuple[Seat, ...]
    """Who chose it, in the order of play."""

    reveals = True


class StageLost(Event, tag="stage_lost"):
    """Why a power does nothing in a stage, or nothing more.

    It is `unarmed` as its attacks would begin, or `exhausted` by them. It left the stage `unused`,
    or has `no_choice` left.
    """

    seat: Seat
    stage: int
    cause: Literal["unarmed", "exhausted", "unused", "no_choice"]
    lacking: tuple[str, ...] = ()
    """The resources that it is out of."""


class Estimate(Struct, frozen=True, omit_defaults=True):
    """What one sealed order will do to its author's cash and supplies."""

    change: Goods = {}
    at_most: bool = False
    """Whether luck may make it cheaper."""
    cut_to: int = 0
    doubt: str = ""
    """Why it stands to be cut, or with no `cut_to` skipped."""


class Budget(Struct, frozen=True, omit_defaults=True):
    """T14: a sealed plan, if it spends all that it may and nobody else does anything."""

    estimates: tuple[Estimate, ...]
    left: Goods
    forces: dict[str, Force] = {}
    """The power's units afterwards, where they differ."""
    unarmed: bool = False
    """Whether it joins the attack stage with no attack that it could make."""
    with_payday: bool = False
    """Whether salaries and production are counted too."""


class Filed(Event, tag="filed"):
    """A seat's sealed orders changed, or it said that they are complete."""

    seat: Seat
    orders: tuple[str, ...]
    sealed: bool = False
    budget: Budget | None = None


class WentOnward(Event, tag="went_onward"):
    """T16: the seat's orders are now for a later window."""

    seat: Seat
    cycle: int
    stages: tuple[int, ...]


class DraftReopened(Event, tag="draft_reopened"):
    """T17: orders that were sealed ahead no longer fit, so the seat is asked after all."""

    seat: Seat


class DraftsDropped(Event, tag="drafts_dropped"):
    seat: Seat


class Skipped(Event, tag="skipped"):
    """T6: an order was no longer legal. With `cut_to`, that much of it was carried out."""

    seat: Seat
    order: str
    reason: str
    cut_to: int = 0


class Taxed(Event, tag="taxed"):
    taxes: dict[Seat, int]


class Borrowed(Event, tag="borrowed"):
    """A negative amount is a repayment."""

    seat: Seat
    amount: int
    debt: int
    forced: bool = False


class InterestPaid(Event, tag="interest_paid"):
    seat: Seat
    amount: int


class Disbanded(Event, tag="disbanded"):
    seat: Seat
    place: str
    force: Force


class Paid(Event, tag="paid"):
    """Stages 1 and 2 for one power. `output` is before the supply centre's limit."""

    seat: Seat
    salaries: int
    output: Goods
    wasted: Goods
    shares: dict[str, Goods]
    """What each neutral took."""
    unpaid: tuple[str, ...]
    """The companies that it couldn't pay."""


class NeutralsPaid(Event, tag="neutrals_paid"):
    taxes: int
    salaries: int
    deserted: dict[str, int]


class Traded(Event, tag="traded"):
    """A negative count is a sale. Without a neutral it was on the market."""

    seat: Seat
    good: str
    count: int
    price: int
    new_price: int
    neutral: str | None = None
    wasted: int = 0


class NukeStudied(Event, tag="nuke_studied"):
    neutral: str
    roll: int
    learnt: bool


class Searched(Event, tag="searched"):
    """Prospecting for a resource, or research on a weapon. `cost` includes the first weapon."""

    seat: Seat
    sought: str
    cards: tuple[str, ...]
    cost: int
    kept: bool
    barred: str = ""
    """Why the company that showed went back."""
    share: int | None = 0
    """What the host of a company that was kept will take of its output. None if it can't operate there."""


class Built(Event, tag="built"):
    owner: Owner
    what: str
    count: int
    cost: Goods
    place: str | None = None


class Moved(Event, tag="moved"):
    seat: Seat
    source: str
    target: str
    force: Force
    way: str
    cost: Goods
    retreat: bool = False


class Attacked(Event, tag="attacked"):
    """A superpower pays for a battle. `Fought`, `Surrendered` or a retreat follows."""

    seat: Seat
    source: str
    target: str
    defender: Owner
    force: Force
    cost: Goods
    air: bool = False
    counter: bool = False

    reveals = True  # the defender's standing orders, even if no die is rolled


class CoupsChecked(Event, tag="coups_checked"):
    """P51: a roll for each home territory of a power that fired nukes. `highest` or less is a coup."""

    seat: Seat
    rolls: dict[str, int]
    highest: int


class Guests(Struct, frozen=True, array_like=True):
    """A superpower's armies that fought beside their host."""

    seat: Seat
    armies: int
    lost: int


class Fought(Event, tag="fought"):
    """`cause` is battle, war, eviction or coup. Each side lists its members, the leading one first."""

    cause: str
    place: str
    attackers: tuple[Owner, ...]
    defenders: tuple[Owner, ...]
    sizes: tuple[int, int]
    losses: tuple[int, int]
    paid: tuple[Owner, ...]
    """Who spent a set, apart from a superpower that attacked."""
    rolls: tuple[tuple[Rolls, Rolls], ...]
    guests: tuple[Guests, ...] = ()


class Surrendered(Event, tag="surrendered"):
    seat: Seat
    place: str
    force: Force


class Occupied(Event, tag="occupied"):
    owner: Owner
    place: str
    force: Force
    cost: Goods


class Conquered(Event, tag="conquered"):
    owner: Owner
    neutral: str
    spoils: Goods


class Freed(Event, tag="freed"):
    neutral: str
    armies: int


class Founded(Event, tag="founded"):
    """A home territory becomes a neutral."""

    neutral: str
    ideology: int


class CompaniesTaken(Event, tag="companies_taken"):
    seat: Seat
    companies: tuple[str, ...]


class HomeLost(Event, tag="home_lost"):
    """A home territory was taken, nuked or lost to a coup."""

    seat: Seat
    place: str
    output: Goods
    """How much less the power can produce a cycle."""
    companies: int
    homes_left: int


class Launched(Event, tag="launched"):
    firer: Owner
    targets: tuple[Share, ...]
    fired: int
    checks: Rolls = ()
    victim: Seat | None = None
    counter: bool = False

    reveals = True  # who screens, who holds fire and who asks


class Screened(Event, tag="screened"):
    seat: Seat
    rolls: Rolls
    stopped: tuple[str, ...]
    """The target of each nuke shot down."""


class Aborted(Event, tag="aborted"):
    rolls: Rolls
    aborted: int


class Detonated(Event, tag="detonated"):
    place: str
    killed: dict[Owner, int]
    companies: tuple[str, ...]
    clouds: int
    """How many there are now; 0 at sea."""


class WinterRolled(Event, tag="winter_rolled"):
    roll: int
    needed: int


class Blasted(Event, tag="blasted"):
    victim: Seat
    rolls: Rolls
    destroyed: int


class Clashed(Event, tag="clashed"):
    seat: Seat
    rival: Seat
    rolls: tuple[Rolls, Rolls]
    losses: tuple[int, int]


class Eliminated(Event, tag="eliminated"):
    """`cause` is captured, destroyed or bankrupt."""

    seat: Seat
    cause: str
    heir: Seat | None = None


class DealNews(Event, tag="deal_news"):
    """`news` is offered, accepted, rejected, lapsed, failed or settled. Only the last is public."""

    news: str
    seat: Seat
    partner: Seat
    number: int
    gives: tuple[Share, ...]
    wants: tuple[Share, ...]
    reason: str = ""

    def calls(self) -> Summons | None:
        if self.news == "offered":
            return Summons(self.partner, ("accept", "reject"))
        return Summons(self.seat) if self.news == "accepted" else None


class DetenteVoted(Event, tag="detente_voted"):
    seat: Seat
    agrees: bool


class Valued(Event, tag="valued"):
    worths: dict[Seat, int]
