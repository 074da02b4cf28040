"""N7 and N9: answering a launch, in person or by standing order."""

from collections import Counter

from engine.core.actions import Action, Choice, Choices, PartialOrder, offers, the_only
from engine.core.orders import Pass, Share
from engine.core.refusal import Refusal
from engine.core.standing import Filing
from engine.core.words import counted, listed, titled
from engine.nuclear.events import Pledged
from engine.nuclear.orders import Defend, Intercept
from engine.nuclear.salvo import Interception, batteries, pledges_for
from engine.nuclear.world import NuclearWorld


class Intercepting(Action[NuclearWorld, Intercept]):
    takes = Intercept
    question: Interception

    def sites(self) -> list[str]:
        return batteries(self.world, self.seat, self.question.salvo.target)

    def offered(self) -> bool:
        return bool(self.sites())

    @offers(Intercept.pledges)
    def offer_pledges(self, partial: PartialOrder) -> Choices:
        pledged: tuple[Share, ...] = partial.get("pledges", ())
        wanted = self.question.salvo.nukes - sum(share.count for share in pledged)
        sites = [
            site for site in self.sites() if wanted > 0 and site not in {share.name for share in pledged}
        ]
        nukes = self.world.nukes
        more = [
            Choice(site, f"{counted(nukes[site], 'nuke')} there", most=min(wanted, nukes[site]))
            for site in sites
        ]
        return [Choice(pledged), *more] if pledged else more

    @offers(Intercept.nukes)
    def offer_nukes(self, partial: PartialOrder) -> Choices:
        return range(1, self.world.nukes[self.sites()[0]] + 1) if len(self.sites()) == 1 else ()

    def unnamed(self, nukes: int | str) -> tuple[Share, ...]:
        """The pledges of an order that says how many, but not from where."""
        if isinstance(nukes, str):
            return pledges_for(self.world.nukes, self.sites(), self.question.salvo.nukes)
        return (Share(nukes, the_only(self.sites(), Refusal("You have no nuke in range."))),)

    def obey(self, order: Intercept) -> None:
        sites = self.sites()
        target = self.question.salvo.target
        if not sites:
            raise Refusal(f"You have no nuke in {target}, or next to it by land.", "N7")
        pledges = order.pledges or self.unnamed(order.nukes or 1)
        totals: Counter[str] = Counter()
        for share in pledges:
            totals[share.name] += share.count
        for site, count in totals.items():
            if site not in sites:
                in_range = site == target or site in self.world.board.by_land[target]
                fault = (
                    f"You have no nuke in {site}." if in_range else f"{site} doesn't border {target} by land."
                )
                raise Refusal(f"{fault} You can intercept from {listed(sites, 'or')}.", "N7")
            if count > self.world.nukes[site]:
                raise Refusal(f"{site} has {counted(self.world.nukes[site], 'nuke')}, not {count}.", "N7")
        self.question.pledges[self.seat] = list(pledges)
        self.game.tell(Pledged(self.seat, pledges, to=(self.seat,)))
        self.finish()


class HoldingFire(Action[NuclearWorld, Pass]):
    takes = Pass
    question: Interception

    def foresee(self, order: Pass) -> str:
        """If nobody else intercepts."""
        salvo = self.question.salvo
        land = self.world.lands[salvo.target]
        if land.owner is None:
            return ""
        loses = "you lose" if land.owner == self.seat else f"{titled(land.owner)} loses"
        if salvo.nukes >= land.armies + self.world.nukes.get(salvo.target, 0):
            return f"{loses} {salvo.target}"
        return f"{loses} {counted(min(salvo.nukes, land.armies - 1), 'army')}"

    def obey(self, order: Pass) -> None:
        self.question.pledges.pop(self.seat, None)
        self.game.tell(Pledged(self.seat, (), to=(self.seat,)))
        self.finish()


class Defending(Filing[NuclearWorld, Defend]):
    takes = Defend

    @offers(Defend.allies)
    def offer_allies(self, partial: PartialOrder) -> Choices:
        chosen = partial.get("allies", ())
        side = self.game.side(self.seat)
        others = [Choice(seat) for seat in self.game.playing if seat not in (*side, *chosen)]
        only = "Only my team's land" if self.game.teams else "Only my own land"
        return [Choice(chosen or None, label=only), *others]

    @offers(Defend.keep)
    def offer_keep(self, partial: PartialOrder) -> Choices:
        return [Choice(keep, label=f"Keep {keep}" if keep else "Keep none") for keep in (0, 1, 2, 3, 5)]

    def obey(self, order: Defend) -> None:
        if gone := [ally for ally in order.allies or () if ally not in self.game.playing]:
            verb = "is" if len(gone) == 1 else "are"
            raise Refusal(f"{listed(map(titled, gone))} {verb} out of the game, and can't be defended.")
        self.file(order)
