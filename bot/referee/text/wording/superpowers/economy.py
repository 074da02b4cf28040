"""The cycle, money, trade and building, as lines of the report."""

from collections.abc import Iterable

from bot.referee.text.wording.core import Who
from bot.referee.text.wording.superpowers import plans
from bot.referee.text.wording.superpowers.names import goods, price_tag
from engine.core.events import Event
from engine.core.words import counted, listed
from engine.superpowers import events
from engine.superpowers.board import ARMIES, COMPANIES, NUKES, TERRITORIES, WEAPONS
from engine.superpowers.politics.deals import lot_in_words
from engine.superpowers.state.descriptions import amount, force_in_words, why_unarmed
from engine.superpowers.state.public import STAGES


def unplayed(stages: Iterable[events.StageBegan]) -> str:
    return f"Nobody chooses to {listed((STAGES[event.stage] for event in stages), 'or')}."


def tell(event: Event, who: Who) -> str | None:
    match event:
        case events.PowersTaken():
            leaders = (
                f"{who(seat)} leads {power}" + (f" (PI {event.ideologies[seat]})" if event.ideologies else "")
                for seat, power in event.powers.items()
            )
            return f"{listed(leaders)}."
        case events.CycleBegan():
            return f"Cycle {event.cycle} begins{', the last' if event.last else ''}."
        case events.StageBegan():
            players = ", then ".join(map(who, event.seats))
            return f"The {STAGES[event.stage]} stage: {players}." if players else unplayed([event])
        case events.Filed():
            return " ".join(plans.filed(event))
        case events.WentOnward():
            later = plans.window(event.cycle, event.stages)
            return f"Your orders so far are kept. The next are for {later}, and done seals them all."
        case events.DraftReopened():
            return "What you planned ahead no longer fits the table, so you are asked after all."
        case events.DraftsDropped():
            return "What you planned ahead is dropped. You will be asked when the time comes."
        case events.StageLost():
            return _stage_lost(event, who)
        case events.Skipped():
            fate = f"was cut to {event.cut_to:,}" if event.cut_to else "was skipped"
            return f"Your order “{event.order}” {fate}. {event.reason}"
        case events.Taxed():
            return f"Taxes: {listed(f'{who(seat)} {tax:,}' for seat, tax in event.taxes.items())}."
        case events.Borrowed():
            by_choice = "borrows" if event.amount > 0 else "repays"
            verb = "must borrow" if event.forced else by_choice
            return f"{who(event.seat)} {verb} {abs(event.amount):,}, and owes {event.debt:,}."
        case events.InterestPaid():
            return f"{who(event.seat)} pays {event.amount} in interest."
        case events.Disbanded():
            return f"{who(event.seat)} disbands {force_in_words(event.force)} in {event.place}, unpaid."
        case events.Paid():
            return _payday(event, who)
        case events.NeutralsPaid():
            deserted = listed(f"{armies} in {name}" for name, armies in event.deserted.items())
            return f"Neutrals' unpaid armies desert: {deserted}." if deserted else ""
        case events.Traded():
            return _trade(event, who)
        case events.NukeStudied():
            return f"{event.neutral} {'learns' if event.learnt else 'fails to learn'} how to build nukes."
        case events.Searched():
            return _search(event, who)
        case events.Built():
            what = amount(event.count, event.what)
            if event.what not in WEAPONS:
                what = counted(event.count, "army" if event.what == ARMIES else "navy")
            if event.owner in TERRITORIES:
                return f"{event.owner} builds {what}."
            return (
                f"{who(event.owner)} builds "
                f"{what}{f' in {event.place}' if event.place else ''}{price_tag(event.cost)}."
            )
        case events.DealNews():
            return _deal(event, who)
        case events.DetenteVoted():
            return (
                f"{who(event.seat)} {'would' if event.agrees else 'would no longer'} "
                "end the game after this cycle."
            )
        case events.Valued():
            ranked = sorted(event.worths.items(), key=lambda item: -item[1])
            return f"Final worth: {listed(f'{who(seat)} {worth:,}' for seat, worth in ranked)}."
    return None


def _stage_lost(event: events.StageLost, who: Who) -> str:
    seat = who(event.seat)
    has = why_unarmed(event.lacking)
    return {
        "unarmed": f"{seat} can't attack, having {has}. The stage is spent all the same.",
        "exhausted": f"{seat} can attack no more, having {has}.",
        "unused": f"{seat} has no order for the {STAGES[event.stage]} stage, which is spent all the same.",
        "no_choice": f"{seat} has played three stages, and so sits out the {STAGES[event.stage]} stage.",
    }[event.cause]


def _payday(event: events.Paid, who: Who) -> str:
    notes = [f"{host} takes {goods(share)}" for host, share in event.shares.items()]
    if event.wasted:
        notes.append(f"no room for {goods(event.wasted)}")
    if event.unpaid:
        notes.append(f"{counted(len(event.unpaid), 'company')} unpaid")
    aside = f" ({'; '.join(notes)})" if notes else ""
    return f"{who(event.seat)} pays {event.salaries:,} in salaries and produces {goods(event.output)}{aside}."


def _trade(event: events.Traded, who: Who) -> str:
    verb, preposition = ("buys", "from") if event.count > 0 else ("sells", "to")
    partner = f" {preposition} {event.neutral}" if event.neutral else ""
    line = (
        f"{who(event.seat)} {verb} {amount(abs(event.count), event.good)}{partner} for "
        f"{abs(event.count) * event.price:,}"
    )
    wasted = f", with no room for {event.wasted}" if event.wasted else ""
    price = f"The price {'stays at' if event.new_price == event.price else 'is now'} {event.new_price:,}"
    return f"{line}." if event.good == NUKES else f"{line}{wasted}. {price}."


def _search(event: events.Searched, who: Who) -> str:
    spent = f"({counted(len(event.cards), 'card')}, {event.cost:,} in all)"
    if event.sought in WEAPONS:
        outcome = "and builds the first" if event.kept else "in vain"
        return f"{who(event.seat)} researches {event.sought} {outcome} {spent}."
    if not event.kept and not event.barred:
        return f"{who(event.seat)} prospects for {event.sought} in vain {spent}."
    company = COMPANIES[event.cards[-1]]
    fate = (
        f"but it lies {event.barred}"
        if event.barred
        else f"which makes {amount(company.output, company.resource)}"
    )
    terms = {None: " It can't work there: the ideologies are two apart.", 0: ""}
    host = terms.get(event.share, f" The neutral there will keep {event.share} of that each cycle.")
    return f"{who(event.seat)} finds {company.name}, {fate} {spent}.{host}"


def _deal(event: events.DealNews, who: Who) -> str:
    seat = who(event.seat)
    partner = who(event.partner)
    terms = f"{lot_in_words(event.gives)} for {lot_in_words(event.wants)}"
    return {
        "offered": f"{seat} offers {partner} {terms}. The offer lapses with the cycle.",
        "accepted": (
            f"{partner} accepts {seat}'s {terms}. It settles after a sell or buy stage that either plays."
        ),
        "rejected": f"{seat}'s offer to {partner} of {terms} is off.",
        "lapsed": f"{seat}'s offer to {partner} of {terms} has lapsed.",
        "failed": f"{seat}'s deal with {partner} fails. {event.reason}",
        "settled": f"{seat} gives {partner} {terms}.",
    }[event.news]
