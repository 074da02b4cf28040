"""Brink's own boards, as choices beside a community's."""

import re
from typing import NamedTuple

from engine.boards import generator
from engine.boards.catalogue import CATALOGUE, Listing
from engine.boards.finding import REGULAR
from engine.core.lexicon import words_of

_RANDOM = re.compile(rf"{generator.RANDOM}(?:\W+(?P<size>\w+))?", re.IGNORECASE)


class Offer(NamedTuple):
    name: str
    """What follows `board=`."""
    note: str


def offers() -> list[Offer]:
    return [
        Offer(REGULAR, "The world of the boxed game"),
        *(Offer(listing.name, _note(listing)) for listing in CATALOGUE.values()),
        Offer(generator.RANDOM, generator.PITCH),
    ]


def _note(listing: Listing) -> str:
    fewest, most = listing.players
    return f"{listing.pitch}. Best for {fewest} to {most}"


def random_sizes() -> list[Offer]:
    return [
        Offer(f"{generator.RANDOM}:{size}", f"A new world of {count} territories")
        for size, count in generator.SIZES.items()
        if count != generator.USUAL_SIZE
    ]


def note_on(name: str) -> str:
    if size := generator.random_size(name):
        return f"A new world of {size} territories, made when the game starts"
    return next((offer.note.rstrip(".") for offer in offers() if offer.name == name), "It is unknown")


def name_in(text: str) -> str | None:
    """As the engine spells it. A random board of a size that there is none of is refused."""
    if found := _RANDOM.fullmatch(text.strip()):
        name = ":".join(filter(None, (generator.RANDOM, found["size"]))).casefold()
        generator.random_size(name)
        return name
    return next((offer.name for offer in offers() if key_of(offer.name) == key_of(text)), None)


def has(name: str) -> bool:
    return bool(_RANDOM.fullmatch(name)) or name_in(name) is not None


def key_of(name: str) -> str:
    return "".join(words_of(name))
