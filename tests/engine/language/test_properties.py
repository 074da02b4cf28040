"""What holds for any text at any moment of any game. Each test lists the texts that break it."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.referee.text.examples import legal_now
from engine import RULESETS, Match, Refusal
from engine.capitals.state.cards import CARDS
from engine.core.orders import Name, fields_of
from engine.core.phrasing import Literal, Maybe, phrasings_of, spell, spell_value
from engine.language.glossary import glossary_of
from scripts.benchmarks._sentences import sentence
from tests.engine.language.moments import (
    clauses_in,
    few_moments,
    interpreted,
    loosely_written,
    moments,
    orders_played,
    refusal_in,
    said,
    scripted,
)

pytestmark = pytest.mark.parametrize("game", RULESETS)

MARKS = [*",,,.;:?!()[]+-/*#\n\n", "->", "0", "1", "2", "3", "12", "1,000", "x2", "2.5", "-1"]


def keeps_its_meaning(match, seat, text, orders):
    script = said(match, seat, text)
    exactly = scripted(match, seat, orders)
    return orders_played(script) == orders_played(exactly) and not script.has_failed


@pytest.mark.long
def test_a_legal_orders_own_text_plays_that_order(game):
    misread = [
        spell(order)
        for match, seat, order in moments(game)
        if not keeps_its_meaning(match, seat, spell(order), [order])
    ]
    assert misread == []


@pytest.mark.long
def test_the_examples_in_a_mail_play_as_they_are_written(game):
    misread = [
        text
        for match, seat, _ in few_moments(game)[::2]
        for text in legal_now(match, seat)
        if not keeps_its_meaning(match, seat, text, match.grammar().parse(text))
    ]
    assert misread == []


def test_the_examples_in_the_help_are_read_as_exact_orders(game):
    match = moments(game)[0].match
    for kind in match.rules.orders:
        orders = [order for clause in clauses_in(match, kind.example) for order in clause.exact]
        assert orders == match.grammar().parse(kind.example), kind.example


@pytest.mark.long
def test_a_suggestion_or_a_reading_on_offer_plays_as_it_is_written(game):
    offered = []
    for match, seat, text in loosely_written(game):
        script = said(match, seat, text)
        refusal = refusal_in(script)
        texts = [*(script.doubt.readings if script.doubt else ()), refusal and refusal.instead]
        offered += [(script.match, seat, str(each)) for each in texts if each]
    misread = []
    for match, seat, text in offered:
        if " phase: " in text:
            # Its orders aren't known until the open phase is closed, so it must only not be asked again.
            doubt = said(match, seat, text).doubt
            misread += [text] if doubt and text in map(str, doubt.readings) else []
            continue
        orders = [order for part in text.split("; ") for order in match.grammar().parse(part)]
        is_legal = not scripted(match, seat, orders).refused
        if is_legal and not keeps_its_meaning(match, seat, text, orders):
            misread.append(text)
    assert offered and misread == []


def phrased(parts, values, chance):
    """One way to write a phrasing. It may leave fields out, and so make another order or none."""
    words = []
    for part in parts:
        if isinstance(part, Literal):
            words.append(chance.choice(part.words))
        elif not isinstance(part, Maybe):
            words.append(values.get(part.name, "?"))
        elif "?" not in (inner := phrased(part.parts, values, chance)) and chance.random() < 0.7:
            words += inner
    return words


def shortened(name, chance):
    words = name.split()
    cut = " ".join(word[: chance.randint(2, 5)] if word.isalpha() else word for word in words)
    return chance.choice(
        [name, name, cut, cut, "".join(word[0] for word in words), words[-1], "".join(words)]
    )


def exact_texts(order, chance):
    for parts in phrasings_of(type(order)) * 3:
        values = {
            field.name: shortened(value, chance)
            if isinstance(field.slot, Name)
            else spell_value(field, value)
            for field in fields_of(type(order))
            if (value := getattr(order, field.name)) != field.default or field.required
        }
        if "?" not in (words := phrased(parts, values, chance)):
            text = " ".join(words).replace("->", chance.choice(["->", "to", "into", ">", "→"]))
            yield chance.choice([str, str, str.lower, str.upper, str.title])(text)


@pytest.mark.long
def test_exact_text_that_the_rules_take_keeps_its_meaning(game):
    chance = Random(game)
    taken = []
    for match, seat, order in few_moments(game):
        for text in dict.fromkeys(exact_texts(order, chance)):
            try:
                orders = match.grammar().parse(text)
            except Refusal:
                continue
            # “Pass the turn” ends the turn, where there is one to end.
            if match.refusal(seat, orders[0]) is None and text.casefold() != "pass the turn":
                taken.append((match, seat, text, orders))
    misread = [
        text for match, seat, text, orders in taken if not keeps_its_meaning(match, seat, text, orders)
    ]
    assert len(taken) > len(few_moments(game)) and misread == []


def check_harmless(match, seat, text):
    """Whatever is refused or asked about before anything is played leaves the match as it was."""
    before = match.save()
    clauses = clauses_in(match, text)
    script = interpreted(match, seat, clauses)
    assert match.save() == before, text
    assert script.played or script.match.save() == before, text
    if script.has_failed and len(clauses) == 1:
        assert not script.played or any(played.outcome.final for played in script.played), text
    assert all("\n" not in line for line in script.unplayed), text


def salad(game, chance):
    glossary = glossary_of(RULESETS[game])
    sorts = {}
    for phrase, entry in glossary.phrases.items():
        sort = entry.fixed[0] if entry.fixed else (bool(entry.verbs), bool(entry.noun), *entry.names)
        sorts.setdefault(sort, []).append(" ".join(phrase).rstrip(" $#"))
    bowls = [*sorts.values(), MARKS, MARKS]
    for match, seat, order in few_moments(game) * 2:
        words = chance.choice([[], sentence(order, chance).split()])
        for _ in range(chance.randint(1, 8)):
            words.insert(chance.randint(0, len(words)), chance.choice(chance.choice(bowls)))
        yield match, seat, " ".join(words)


@pytest.mark.long
def test_word_salad_is_harmless(game):
    for match, seat, text in salad(game, Random(game)):
        check_harmless(match, seat, text)


@pytest.mark.long
@settings(max_examples=30, deadline=None, derandomize=True, database=None)
@given(data=st.data())
def test_any_characters_are_harmless(game, data):
    match, seat, order = moments(game)[data.draw(st.integers(0, 999)) % len(moments(game))]
    pieces = st.one_of(st.text(max_size=8), st.sampled_from([*spell(order).split(), *MARKS, *"²٣½ǅ\u200b\0"]))
    text = data.draw(st.sampled_from(["", " "])).join(data.draw(st.lists(pieces, max_size=10)))
    check_harmless(match, seat, data.draw(st.sampled_from(["", f"{spell(order)} "])) + text)


def with_other_secrets(match, seat):
    """The same to the seat's eye, with other dice to come, and the others' secrets changed."""
    twin = Match.load(match.rules, match.save())
    state = twin.state
    world = state.world
    state.dice.seed += " not"
    for other in set(state.seats) - {seat}:
        getattr(world, "plans", {}).get(other, []).clear()
    for other, hand in getattr(world, "hands", {}).items():
        for at, card in enumerate(hand if other != seat else ()):
            deck = world.decks[CARDS[card].deck] if state.game == "capitals" else world.deck
            if deck:
                hand[at] = deck.pop(0)
                deck.append(card)
    assert twin.view(seat) == match.view(seat)
    return twin


def first_reading(script):
    """What follows the first order may depend on its dice."""
    if script.understood and (script.played or script.skipped):
        return script.understood[0].order
    return str(script.doubt.refusal if script.doubt else refusal_in(script))


@pytest.mark.long
def test_a_reading_does_not_depend_on_secrets(game):
    telling = [
        text
        for match, seat, text in list(loosely_written(game))[::2]
        if first_reading(said(match, seat, text))
        != first_reading(said(with_other_secrets(match, seat), seat, text))
    ]
    assert telling == []
