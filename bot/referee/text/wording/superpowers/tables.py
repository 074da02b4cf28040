"""How things stand: the powers, the board, the ledger, the companies and the prices."""

from collections.abc import Callable

from bot.referee.text.wording.core import Who
from engine.core.view import View
from engine.core.words import counted, listed, percent
from engine.superpowers.board import CASH, COMPANIES, LSTARS, NUKES, RESOURCES, WEAPONS
from engine.superpowers.economy.payday import share_of
from engine.superpowers.state.descriptions import amount, force_in_words
from engine.superpowers.state.public import COMPANY_WORTH, STAGES, UNIT_WORTH, WEAPON_WORTH
from engine.superpowers.state.unrest import coup_roll_in_neutral
from engine.superpowers.view import VisibleWorld

_WORTH = (
    f"The highest worth wins: cash less debt, resources at today's prices, {COMPANY_WORTH} a company, "
    f"{UNIT_WORTH} a unit, {WEAPON_WORTH[NUKES]} a nuke and {WEAPON_WORTH[LSTARS]} an L-star."
)


def status(view: View[VisibleWorld], who: Who) -> list[str]:
    visible = view.visible
    lines = []
    for seat, power in visible.powers.items():
        if seat in view.out:
            lines.append(f"{who(seat)} ({power.name}): out")
            continue
        parts = [amount(power.cash, CASH), *([f"owes {power.debt:,}"] if power.debt else [])]
        parts += [amount(power.stock[good], good) for good in RESOURCES]
        parts += [amount(power.stock[w], w) for w in WEAPONS if power.stock[w] or w in power.researched]
        parts += [counted(visible.units(seat), "unit"), counted(len(visible.owned(seat)), "company")]
        ideology = f", PI {power.ideology}" if power.ideology else ""
        detente = "; would end the game" if power.wants_detente else ""
        played = f"; has played {listed(STAGES[stage] for stage in power.stages)}" if power.stages else ""
        lines.append(
            f"{who(seat)} ({power.name}{ideology}): "
            f"worth {visible.worth(seat):,}; {', '.join(parts)}{played}{detente}"
        )
    last = f" of {visible.options.end_cycle}" if visible.options.end_cycle else ""
    prices = ", ".join(f"{good} {visible.price(good):,}" for good in RESOURCES)
    winter = (
        f"winter {'comes at' if visible.options.winter == 'fixed' else 'may come from'} "
        f"{visible.options.winter_at}"
    )
    return [
        *lines,
        f"Cycle {view.round}{last}. Prices: {prices}. {counted(len(visible.clouds), 'cloud')}; {winter}.",
        _WORTH,
    ]


def board(view: View[VisibleWorld], who: Who) -> list[str]:
    visible = view.visible
    lines = []
    for seat, power in visible.powers.items():
        spaces = []
        for place in dict.fromkeys([*visible.lands_held(seat), *visible.deployed(seat)]):
            controlled = " (controlled)" if place in visible.neutrals else ""
            role = " (guests)" if visible.is_free(place) else controlled
            spaces.append(f"{place}{role} {force_in_words(visible.force(seat, place))}")
        if spaces:
            lines.append(f"{who(seat)} ({power.name}): {'; '.join(spaces)}")
    for ideology in (1, 2, 3):
        if names := [
            n
            for n in sorted(visible.neutrals)
            if visible.neutrals[n].ideology == ideology and not visible.holder(n)
        ]:
            rulers = {name: visible.neutrals[name].controller or name for name in names}
            armies = (f"{n} {visible.force(r, n).armies}" + f" ({r}'s)" * (r != n) for n, r in rulers.items())
            lines.append(f"Neutral armies, PI {ideology}: {', '.join(armies)}")
    return [*lines, f"Under clouds: {', '.join(visible.clouds)}"] if visible.clouds else lines


def _ledger_row(visible: VisibleWorld, name: str, who: Who) -> str:
    neutral = visible.neutrals[name]
    if neutral.controller:
        garrison = force_in_words(visible.force(neutral.controller, name))
        risk = f"{percent(coup_roll_in_neutral(visible, name, neutral.controller) / 6)} for a coup each cycle"
        return (
            f"{name} (PI {neutral.ideology}): controlled by {who(neutral.controller)} with {garrison}; {risk}"
        )
    parts = [force_in_words(visible.force(name, name)), amount(neutral.cash, CASH)]
    parts += [
        amount(neutral.stock[good], good)
        for good in (*RESOURCES, NUKES)
        if good != NUKES or neutral.stock[good]
    ]
    notes = ["builds nukes"] * neutral.builds_nukes
    if neutral.seller:
        notes.append(f"last sold a nuke by {who(neutral.seller)}")
    if guest := visible.guest(name):
        notes.append(f"hosts {force_in_words(visible.force(guest, name))} of {who(guest)}")
    return "; ".join([f"{name} (PI {neutral.ideology}): {', '.join(parts)}", *notes])


def _company_row(visible: VisibleWorld, name: str, who: Who) -> str:
    company = COMPANIES[name]
    owner = visible.companies[name]
    share = share_of(visible, owner, name)
    note = {None: ", can't operate", 0: ""}.get(share, f", of which the neutral there keeps {share}")
    return f"{who(owner)}: {name}, {amount(company.output, company.resource)}{note}"


def sheets(visible: VisibleWorld, who: Who) -> dict[str, list[str]]:
    neutrals = visible.neutrals

    def by_stock(good: str) -> Callable[[str], int]:
        return lambda name: -neutrals[name].has(good)

    orders: dict[str, Callable[[str], int]] = {
        "ledger": lambda name: 0,
        "ledger by ideology": lambda name: neutrals[name].ideology,
        "ledger by armies": lambda name: -visible.force(name, name).armies,
        **{f"ledger by {good}": by_stock(good) for good in (CASH, *RESOURCES, NUKES)},
    }
    rows = {name: _ledger_row(visible, name, who) for name in sorted(neutrals)}
    ledgers = {title: [rows[name] for name in sorted(rows, key=key)] for title, key in orders.items() if rows}
    moments = {0: "at the start", 3: "after selling", 7: "after buying"}
    return ledgers | {
        "companies": [
            _company_row(visible, name, who) for seat in visible.powers for name in visible.owned(seat)
        ]
        or ["Nobody owns a company."],
        "prices": [
            f"Cycle {q.cycle} {moments[q.stage]}: grain {q.grain:,}, oil {q.oil:,}, minerals {q.minerals:,}"
            for q in reversed(visible.quotes)
        ],
    }
