"""The referee's choices as the page takes them: kinds of order, shortcuts, menus, and what a place can do."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from msgspec.structs import replace

from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.play import composing, tallies
from bot.referee.play.composing import Composition
from bot.referee.play.openings import Opening
from bot.web import interface
from bot.web.prose import lines_of
from engine import Refusal
from engine.core.actions import Shortcut
from engine.core.events import Seat
from engine.core.menus import Menu, MenuEntry
from engine.core.orders import Order, Share, fields_of
from engine.core.phrasing import spell
from engine.core.shortcuts import names_in

FirstMenus = Mapping[Composition, Menu]


def composition_of(game: LoadedGame, caller: Caller, verb: str) -> Composition:
    return Composition(game, caller, verb, asks_every_place=True)


def places_among(game: LoadedGame, values: Iterable[object]) -> list[str]:
    known = game.rules.lexicons["place"].names
    return list(dict.fromkeys(value for value in values if isinstance(value, str) and value in known))


def places_of(game: LoadedGame, *orders: Order) -> list[str]:
    return places_among(game, (name for order in orders for name in names_in(order)))


def kind_of(opening: Opening, seat: Seat, kind: type[Order]) -> interface.Kind:
    caption, note = composing.foreseen(opening, seat, kind)
    action = opening.match.action(seat, kind)
    asked = [field for field in fields_of(kind) if not field.slot.typed_only]
    is_whole = not (action and any(field.required or action.choices(field.name, {}) for field in asked))
    return interface.Kind(kind.verb(), caption, kind.summary(), kind in opening.asked, is_whole, note)


def shortcut_of(game: LoadedGame, shortcut: Shortcut) -> interface.Shortcut:
    name = composing.shortcut_name(shortcut)
    places = places_of(game, *shortcut.orders)
    return interface.Shortcut(name, shortcut.says, shortcut.note, shortcut.place, places)


def menu_of(composition: Composition, picks: Sequence[int], step: Menu) -> interface.Menu:
    game = composition.game
    settled = (
        each for value in step.settled.values() for each in (value if isinstance(value, tuple) else [value])
    )
    return interface.Menu(
        verb=composition.kind.verb(),
        caption=composition.caption(),
        picks=list(picks),
        checksum=composing.checksum(step),
        asks=step.asks,
        entries=[_entry(game, step, option) for option in step.options],
        range=_range(step.span) if step.span else None,
        is_tally=composing.is_tally(step),
        so_far=step.so_far,
        places=places_among(game, (each.name if isinstance(each, Share) else each for each in settled)),
        beside=lines_of(game, composition.beside(step)),
        shortcuts=[shortcut_of(game, each) for each in composition.outright(step)],
    )


def aimed_at(composition: Composition, picks: Sequence[int], shown: str, aim: int) -> interface.Menu:
    """What follows a pick. If that is the whole order, the player is shown it first."""
    game = composition.game
    before = composition.as_shown(picks, shown)
    step = composition.after([*picks, aim])
    if isinstance(step, Menu):
        return menu_of(composition, [*picks, aim], step)
    note = next((option.note for option in before.options if option.pick == aim), "")
    endings = composition.outright(step)
    if endings:
        note = "and decide what follows afterwards"
    elif (effect := _effect_of_amount(composition, step)) not in note:
        note = "; ".join(filter(None, [effect, note]))
    words = spell(step).replace("->", "→")
    return replace(
        menu_of(composition, picks, before),
        asks="Give this order?",
        entries=[interface.Entry(aim, words[0].upper() + words[1:], note)],
        range=None,
        is_tally=False,
        so_far=places_of(game, step),
        places=places_of(game, step),
        shortcuts=[shortcut_of(game, each) for each in endings],
        aimed=[aim],
    )


def _effect_of_amount(composition: Composition, order: Order) -> str:
    """A lone amount isn't asked for, and this is what its menu would have said of it."""
    has_amount = any(type(getattr(order, field.name)) is int for field in fields_of(type(order)))
    return composition.action.foresee(order) if composition.action and has_amount else ""


def _range(span: Sequence[int]) -> interface.Range:
    has_gaps = len(span) <= span[-1] - span[0]
    return interface.Range(span[0], span[-1], list(span) if has_gaps else None)


def _entry(game: LoadedGame, step: Menu, option: MenuEntry) -> interface.Entry:
    entry = interface.Entry(*option)
    if step.choices:
        choice = step.choices[option.pick]
        entry.place = next(iter(places_among(game, [choice.value])), None)
        if composing.is_tally(step) and isinstance(choice.value, str):
            entry.item = choice.value
            entry.most = choice.counts[-1] if choice.counts else choice.most
    return entry


def sheet_of(composition: Composition, picks: Sequence[int], amounts: Mapping[str, int]) -> interface.Menu:
    """A tally's menu, with what can still be added to these amounts."""
    first = composition.as_shown(picks)

    def room(step: Order | Menu) -> dict[str, int]:
        if not (isinstance(step, Menu) and step.field == first.field):
            return {}
        entries = (_entry(composition.game, step, option) for option in step.options)
        return {entry.item: entry.most for entry in entries if entry.item}

    _, step, bill = tallies.filled(composition, picks, amounts)
    left = room(step)
    if isinstance(step, Menu) and step.field == first.field:
        # The way to close the tally speaks of all of it, and an item's bill only of that item.
        bill = next((choice.note for choice in step.choices if isinstance(choice.value, tuple)), "") or bill
    for item, count in amounts.items():
        # The menus offer an item only once, so its room is found by choosing it last.
        others = {name: each for name, each in amounts.items() if name != item}
        with suppress(Refusal):
            left[item] = max(0, room(tallies.filled(composition, picks, others).step).get(item, 0) - count)
    sheet = menu_of(composition, picks, first)
    entries = [
        replace(each, most=left[each.item]) for each in sheet.entries if each.item and left.get(each.item)
    ]
    return replace(sheet, entries=entries, bill=bill)


def first_menus(game: LoadedGame, caller: Caller, opening: Opening) -> FirstMenus:
    found = {}
    for kind in (*opening.asked, *opening.others):
        composition = composition_of(game, caller, kind.verb())
        with suppress(Refusal):
            if isinstance(step := composition.after(()), Menu):
                found[composition] = step
    return found


def places_with_ways(game: LoadedGame, menus: FirstMenus) -> list[str]:
    return places_among(game, (choice.value for step in menus.values() for choice in step.choices))


def ways_from(menus: FirstMenus, place: str) -> Iterator[interface.Way]:
    for composition, first in menus.items():
        pick = next((at for at, choice in enumerate(first.choices) if choice.value == place), None)
        if pick is None:
            continue
        verb = composition.kind.verb()
        if isinstance(step := composition.after([pick]), Menu):
            yield interface.Way(verb, composition.caption(), menu_of(composition, [pick], step))
        else:
            yield interface.Way(verb, composition.caption(), menu_of(composition, [], first), pick)
