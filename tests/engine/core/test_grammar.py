"""Order text as people write it."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import RULESETS, Match, Refusal
from engine.classic.board import REGULAR
from engine.core.phrasing import spell
from engine.core.tokens import LONGEST_LINE
from tests.engine.classic.positions import NUCLEAR, table

GRAMMAR = table(Alaska="red 9").match.grammar()

WAYS_TO_SAY = {
    "place 3 Alaska": "PLACE  3  alaska|place 3 on Alaska|place Alaska 3|put three armies in Alaska"
    "|place Alaska x3|place Alaska +3|reinforce Alaska with 3|add 3 more to Alaska|1. place 3 Alaska"
    "|- place 3 Alaska.|/place 3 alas"
    "|place 3 Alaska # for now|place\u00a03\u200b “Alaska”|ｐｌａｃｅ ３ Alaska",
    "place all Alaska": "place Alaska all|place the rest on Alaska|place everything in Alaska",
    "place 2 Alaska; place 1 Peru": "place 2 Alaska, 1 Peru|place 2 in Alaska and an army in Peru,",
    "arm 2 Alaska": "arm Alaska 2|arm 2 nukes in Alaska|place 2 nukes on Alaska|place Alaska 2 nukes",
    "trade Alaska, Peru, joker": "trade alaska peru wild|trade in Alaska, Peru and a joker",
    "attack Alaska -> Kamchatka": "attack alaska→kamchatka|attack Alaska > Kam|attack Alaska to Kamchatka"
    "|attack Kamchatka from Alaska|attack Kamchatka <- Alaska|invade from Alaska into Kamchatka"
    "|attack Alaska Kamchatka"
    "|attack Alaska –> Kamchatka",
    "attack Alaska -> Kamchatka with 5": "attack Kamchatka with 5 from Alaska|attack Alaska -> Kamchatka 5"
    "|attack with 5 armies from Alaska to Kamchatka",
    "attack Alaska -> Kamchatka with 5 once": (
        "attack Alaska -> Kamchatka once with 5|attack Alaska > Kam with 5, once"
    ),
    "attack Peru until 3 left": (
        "attack Peru until 3|attack Peru until I have 3 left|attack Peru until 3 armies remain"
    ),
    "attack Alaska -> Kamchatka until 3 left; attack Kamchatka -> Japan until 3 left": (
        "attack Alaska -> Kamchatka -> Japan until 3 left"
    ),
    "attack Ukraine": "attack the Ukraine|attack Russia",
    "attack North Africa": "attack N. Africa|attack Northern Africa|attack northafrica",
    "attack Western United States": "attack W. U.S.|attack western us|attack wus",
    "occupy 3": "occupy with 3|move in 3",
    "occupy all": "occupy max",
    "occupy min": "occupy minimum",
    "occupy leave 2": "occupy leaving 2 behind|occupy all but 2",
    "nuke Alaska -> Siam with 3": (
        "launch 3 nukes at Siam from Alaska|fire 3 from Alaska at Siam|nuke Siam ← Alaska with 3"
    ),
    "intercept 1 India, 2 China": "intercept India, China 2|intercept with 1 from India and 2 from China",
    "fortify Alaska -> Alberta with 3": "move 3 from Alaska to Alberta|fortify Alberta from Alaska with 3"
    "|fortify 3 Alaska Alberta",
    "pass": "Pass.|decline",
    "end": "End my turn!|end turn|done",
    "": "   |# a note",
}


@pytest.mark.parametrize("meant", WAYS_TO_SAY)
def test_peoples_own_phrasings_are_understood(meant):
    for text in [*WAYS_TO_SAY[meant].split("|"), *[meant] * (";" not in meant)]:
        assert "; ".join(map(spell, GRAMMAR.parse(text))) == meant, text


def test_every_territory_is_known_by_each_of_its_names():
    for territory in REGULAR.territories:
        for name in (territory, *REGULAR.places.other_names.get(territory, ())):
            assert [order.target for order in GRAMMAR.parse(f"nuke {name.upper()}")] == [territory]


@pytest.mark.parametrize(
    ("text", "cause", "instead"),
    [
        ("attack Alaska -> Kamchtka", "Did you mean Kamchatka?", "attack Alaska -> Kamchatka"),
        ("place 3 Ind", "could be India or Indonesia", "place 3 India"),
        ("atack Peru", "“atack” isn't an order", "attack Peru"),
        ("nuke Asia", "no territory called “Asia”", "nuke Siam"),
        ("attack Peru with 2 nukes", "counts armies, not nukes", "attack Peru with 2"),
        ("occupy 50%", "“50%” isn't a whole number", "occupy 1"),
        ("place 3 Peru; attack Brazil", "a line of its own", None),
        ("xyzzy", "An order starts with place", None),
        ("end " + "x" * LONGEST_LINE, "characters", None),
        *((f"place {n} Peru", "isn't a whole number", "place 1 Peru") for n in ("0", "-3", "2.5", "9" * 400)),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_refusal_names_the_cause_and_a_way_out(text, cause, instead):
    with pytest.raises(Refusal) as caught:
        GRAMMAR.parse(text)
    assert cause in caught.value.reason and caught.value.instead == instead


def test_a_seat_may_be_called_by_its_players_name():
    grammar = table(Alaska="red 9").match.grammar({"blue": "Zoë"})
    assert grammar.parse("doctrine defend zoe")[0].allies == ("blue",)


def test_an_order_is_built_from_fields_typed_one_by_one():
    attack = NUCLEAR.order("attack")
    assert (
        spell(GRAMMAR.build(attack, {"target": "kam", "armies": " 3 ", "source": ""}))
        == "attack Kamchatka with 3"
    )
    for typed in ({"source": "Alaska"}, {"target": "Peru", "armies": "lots"}, {"target": "Atlantis"}):
        with pytest.raises(Refusal):
            GRAMMAR.build(attack, typed)


@pytest.mark.long
@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_any_text_gives_orders_or_a_refusal(rules):
    match = Match.start(rules, rules.players[-1], "text").match
    grammar = match.grammar()
    examples = [kind.example for kind in rules.orders]
    words = sorted(
        {word for example in examples for word in example.split()} | {"the", "a", "<-", "0", ";", "all"}
    )
    scraps = st.lists(st.sampled_from(words) | st.text(max_size=6), max_size=8).map(" ".join)

    @settings(max_examples=150, derandomize=True, database=None, deadline=None)
    @given(st.sampled_from(["", *grammar.verbs, *examples]), scraps)
    def any_text(start, rest):
        with suppress(Refusal):
            for order in grammar.parse(f"{start} {rest}"):
                assert spell(order)
                match.apply(match.waiting[0], order)

    any_text()


@pytest.mark.parametrize("verb", ["attack", "nuke", "fortify", "trade", "intercept", "doctrine defend"])
@pytest.mark.parametrize("filler", ["Peru ", "zz ", "1 Peru, ", "the ", "to "])
def test_the_work_on_the_longest_line_is_bounded(monkeypatch, verb, filler):
    looked_up = []
    for lexicon in GRAMMAR.vocabulary.values():
        monkeypatch.setattr(lexicon, "complaint", lambda text: looked_up.append(text) or "?")
    with suppress(Refusal):
        GRAMMAR.parse(f"{verb} {filler * LONGEST_LINE}"[:LONGEST_LINE])
    assert len(looked_up) < 10 * LONGEST_LINE
