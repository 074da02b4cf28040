"""In every game, nothing that a spectator gets changes when only secrets do."""

from collections import Counter
from contextlib import suppress
from random import Random
from unittest.mock import patch

import pytest

from bot.referee import briefing, closing, commands
from bot.referee.history import recaps, watching
from engine import RULESETS, Refusal
from engine.capitals.state.cards import CARDS
from engine.core.menus import random_order
from engine.core.orders import Resign
from engine.core.simulation import computer

SECRETS = {
    "nuclear": {"drafted"},
    "diceless": {"drafted"},
    "classic": {"drafted"},
    "capitals": {"capital_picked", "bid_sealed"},
    "worldwar": {"drafted", "placed"},
    "superpowers": {"filed", "deal_news"},
}
"""The private events that each game's test must come across."""


class TakenBack(Exception):
    pass


async def spectacle(club, game, change):
    """All that is posted or can be asked for after a change, which is then taken back."""
    dee = await club.caller("Dee")
    with suppress(TakenBack):
        async with club.referee.edit(game) as edited:
            card = closing.card_facts(edited)
            change(edited)
            await closing.close(edited, card, 0)
            posted = [outgoing for outgoing in edited.outgoing if outgoing.envelope.person is None]
            asked = "status\nboard\nrecap\nhistory\ndice\nexport\nstandings"
            connection = await edited.connect()
            # Slow commands read on a connection of their own, which wouldn't see this change.
            with patch.object(
                club.referee, "read", lambda query, *given, **more: query(connection, *given, **more)
            ):
                request = commands.Request(club.referee, dee, pinned=edited)
                answer = await commands.perform(request, asked)
            assert not answer.refused
            # Pictures are drawn from these views alone. The export has those of the replay.
            views = edited.match.view(), (await recaps.recap(connection, edited, None)).view
            raise TakenBack
    return posted, answer, views, briefing.roster(edited)


def ordering(seat, order):
    return lambda game: game.record(game.match.apply(seat, order), "order", seat, order)


def secret_orders(match, seat, kind, chance):
    """Orders of one kind that tell the table nothing, with the name of what they tell the seat."""
    found = {}
    for _ in range(3):
        with suppress(Refusal):
            order = random_order(match, seat, chance, kind)
            outcome = match.apply(seat, order)
            if outcome.events and all(event.to for event in outcome.events):
                found[repr(order)] = order, outcome.events[-1].name, outcome.match.waiting
    return list(found.values())


def twins(match, chance, *, anytime):
    """Pairs of changes that differ only in secrets. Who is still awaited is public."""
    seat = match.waiting[0]
    for kind in (*match.offers(seat), *(match.offers_anytime(seat) if anytime else ())):
        found = secret_orders(match, seat, kind, chance) if kind is not Resign else []
        for order, name, waiting in found[:1]:
            if waiting == match.waiting:
                yield name, ordering(seat, order), lambda game: None
            elif len(found) > 1 and found[1][2] == waiting:
                yield name, ordering(seat, order), ordering(seat, found[1][0])


def redeal(game):
    """Other cards of the same decks, and each other's missions."""
    world = game.match.state.world
    before = game.match.save()
    for hand in getattr(world, "hands", {}).values():
        for place, card in enumerate(hand):
            deck = world.deck if hasattr(world, "deck") else world.decks[CARDS[card].deck]
            hand[place], deck[0] = deck[0], card
    if missions := getattr(world, "missions", None):
        world.missions = dict(zip(missions, reversed(list(missions.values())), strict=True))
    assert game.match.save() != before


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
async def test_pitfall_11_no_spectator_output_changes_when_only_secrets_do(club, rules):
    game = await club.table("Ann", "Bob", "Cy", game=rules.id)
    await club.do(game, "Dee", watching.watch, None)
    chance, compared, topics = Random(1), set(), Counter()
    wanted = SECRETS[rules.id] | {"standing_order_filed"}

    def holds_cards(match):
        return any(getattr(match.state.world, "hands", {"": True}).values())

    match = (await club.referee.load(game)).match
    while not (wanted <= compared and holds_cards(match)):
        async with club.referee.edit(game) as edited:
            while True:
                match = edited.match
                assert not match.ending, f"never came across {wanted - compared}"
                topics[match.prompt.topic] += 1
                fresh = twins(match, chance, anytime=not compared) if topics[match.prompt.topic] <= 2 else ()
                pairs = {name: pair for name, *pair in fresh if name not in compared}
                if pairs or (wanted <= compared and holds_cards(match)):
                    break
                ordering(match.waiting[0], computer(match, match.waiting[0]))(edited)
        for name, (one, other) in pairs.items():
            assert await spectacle(club, game, one) == await spectacle(club, game, other), name
        compared |= set(pairs)
    if hasattr(match.state.world, "hands"):
        assert await spectacle(club, game, redeal) == await spectacle(club, game, lambda game: None)
