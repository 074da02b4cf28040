"""Random and computer play: invariants, every card, and secrets."""

from collections import Counter
from random import Random

import pytest

from engine import Match, Refusal
from engine.capitals.board import TERRAIN, territories_of
from engine.capitals.orders import Play
from engine.capitals.state.cards import CARDS, When, new_decks
from engine.capitals.state.public import COMMANDERS
from engine.core.completion import complete
from engine.core.menus import compose, random_order
from engine.core.orders import Name, Names, Number, Share, Tally, fields_of
from engine.core.phrasing import spell_value
from engine.core.shortcuts import likeliest
from engine.core.simulation import play_out
from tests.engine.capitals.positions import RULES, SEATS, table
from tests.engine.tabletop import checked_play, restless


def check_invariants(match):
    world = match.state.world
    state = match.state
    for territory, land in world.lands.items():
        assert land.mods >= 0 and bool(land.owner) == bool(land.units or land.station)
        assert not land.station or (TERRAIN[territory] == "land" and not land.capital)
        assert not (land.owner and territory in world.devastated) and land.owner not in state.out
    for seat, player in world.players.items():
        commanders = [name for place in world.held_by(seat) for name in world.lands[place].commanders]
        assert len(commanders) == len(set(commanders)) and len(world.stations(seat)) <= 4
        assert player.energy >= 0 and list(world.capitals().values()).count(seat) <= 2
        assert not state.round or bool(world.units(seat)) != (seat in state.out)
        assert bool(player.mode) == ("Homefront" in commanders) and (world.homes(seat) or not player.mode)
        assert player.mode != "garrison" or world.posts(seat)["Homefront"] in world.homes(seat)
    cards = Counter(name for pile in (*world.hands.values(), *world.decks.values()) for name in pile)
    assert all(count <= CARDS[name].copies for name, count in cards.items())


def card_party(seed):
    """Three rich players with every commander, all over the board, and all the cards dealt."""
    chance = Random(seed)
    lands = {}
    seats = SEATS[:3]
    for seat in seats:
        for terrain, count in (("land", 8), ("water", 4), ("lunar", 4)):
            free = [territory for territory in territories_of(terrain) if territory not in lands]
            lands |= {place: f"{seat} {chance.randint(3, 9)}" for place in chance.sample(free, count)}
        own = [place for place, text in lands.items() if text.startswith(seat)]
        lands[own[0]] += " Homefront capital"
        lands[own[1]] += " station"
        for name in COMMANDERS[:-1]:
            lands[chance.choice(own[8:12] if name == "Naval" else own)] += f" {name}"
    cards = [name for deck in new_decks(RULES.options()).values() for name in deck]
    chance.shuffle(cards)
    hands = {seat: cards[index::3] for index, seat in enumerate(seats)}
    modes = {seat: chance.choice(["garrison", "field"]) for seat in seats}
    for base in ("Nunavut", "Madagascar", "Australian Testing Ground"):
        lands.setdefault(base, "neutral 1")
    return table(hands=hands, modes=modes, energy=dict.fromkeys(seats, 80), **lands).match


def card_lover(seed):
    chance = Random(seed)
    otherwise = restless(seed)

    def player(match, seat):
        offers = {kind.verb(): kind for kind in match.offers(seat)}
        for verb, liking in (("play", 0.85), ("attack", 0.85)):
            if verb in offers and chance.random() < liking:
                return random_order(match, seat, chance, offers[verb])
        return otherwise(match, seat)

    return player


@pytest.mark.long
def test_random_play_plays_every_card_and_keeps_the_invariants():
    unplayed = {name for name, card in CARDS.items() if card.when is not When.SCORING}
    for seed in range(40):
        for played in checked_play(card_party(seed), card_lover(seed), 250):
            check_invariants(played.outcome.match)
            unplayed -= {event.card for event in played.outcome.events if event.name == "card_played"}
        if not unplayed:
            break
    assert not unplayed


@pytest.mark.parametrize(
    ("players", "options"), [(2, {}), (4, {"setup": "quick", "plain": True}), (6, {"setup": "quick"})]
)
def test_random_play_from_the_setup_keeps_the_invariants(players, options):
    match = Match.start(RULES, players, "random", options).match
    for played in checked_play(match, restless(players, sensible=0.4), 300):
        check_invariants(played.outcome.match)
    assert played.outcome.match.state.round > 1


@pytest.mark.long
@pytest.mark.parametrize(
    ("players", "options"),
    [(2, {}), (3, {"victory": "total"}), (6, {"setup": "quick"}), (3, {"plain": True})],
)
def test_computers_hire_buy_play_and_win(players, options):
    game = list(play_out(Match.start(RULES, players, "computers", options, round_limit=40).match))
    assert {"hire", "buy", "play", "attack", "fortify"} <= {played.line.order.verb() for played in game}
    assert ("five years" if options.get("plain") else "enemy capital") in game[-1].outcome.match.ending.reason


def with_other_secrets(match, observer, chance):
    """The same game to the observer: the others' cards, scouts and standing orders are changed."""
    state = RULES.codec.copy(match.state)
    for seat in set(state.seats) - {observer}:
        alike = [
            [name for name in CARDS if CARDS[name].deck == CARDS[card].deck]
            for card in state.world.hands[seat]
        ]
        state.world.hands[seat] = [chance.choice(names) for names in chance.sample(alike, len(alike))]
        state.world.scouts[seat] = [
            chance.choice(territories_of("land")) for _ in state.world.scouts.get(seat, ())
        ]
        state.standing.pop(seat, None)
    for pile in (*state.world.decks.values(), *state.world.territory_decks.values()):
        chance.shuffle(pile)
    return Match(RULES, state)


def all_that_shows(match, seat):
    shown = [repr(match.view(seat)), repr(match.view()), *likeliest(match, seat, match.offers(seat), 5)]
    shown += [compose(match, seat, kind, []) for kind in (*match.offers(seat), *match.offers_anytime(seat))]
    for order in (
        Play(card="Cease Fire", targets=("Egypt",)),
        Play(card="Frequency Jam", targets=("Tycho",)),
    ):
        with pytest.raises(Refusal) as caught:
            match.apply(seat, order)
        shown.append(str(caught.value))
    return shown


def test_b9_no_secret_shows_in_another_seats_view_choices_or_refusals():
    chance = Random(1)
    for played in play_out(card_party(1), card_lover(1), 240):
        if played.line.number % 4 == 0:
            match = played.outcome.match
            seat = chance.choice(SEATS[:3])
            assert all_that_shows(match, seat) == all_that_shows(
                with_other_secrets(match, seat, chance), seat
            )
        assert all(event.to for event in played.outcome.events if event.name in ("cards_seen", "bid_sealed"))


def muddled(match, seat, kind, chance):
    """A legal order with one field changed to anything of its type, or left out."""
    order = random_order(match, seat, chance, kind)
    field = chance.choice(fields_of(kind))
    names = match.grammar().vocabulary[field.slot.of].names if hasattr(field.slot, "of") else ()
    values = {
        Name: lambda: chance.choice(names),
        Names: lambda: tuple(chance.choices(names, k=chance.randint(1, 3))),
        Tally: lambda: (Share(chance.randint(1, 6), chance.choice(names)),),
        Number: lambda: chance.choice([1, 2, 3, 50, *field.slot.words]),
    }
    keeps = field.required or chance.random() < 0.7
    setattr(order, field.name, values.get(type(field.slot), lambda: True)() if keeps else field.default)
    return order


@pytest.mark.parametrize("seed", range(2))
def test_a_muddled_order_is_obeyed_or_refused_and_can_be_completed(seed):
    chance = Random(seed)
    refused = 0
    for played in play_out(card_party(seed), card_lover(seed), 120):
        match = played.before
        seat = chance.choice([played.line.seat, *played.before.state.seats])
        kinds = [kind for kind in (*match.offers(seat) * 4, *match.offers_anytime(seat)) if fields_of(kind)]
        for kind in chance.sample(kinds, min(2, len(kinds))):
            order = muddled(match, seat, kind, chance)
            typed = {f.name: spell_value(f, v) for f in fields_of(kind) if (v := getattr(order, f.name))}
            complete(match, seat, kind, chance.choice(fields_of(kind)).name, typed)
            try:
                check_invariants(match.apply(seat, order).match)
            except Refusal:
                refused += 1
    assert refused
