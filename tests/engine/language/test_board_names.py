"""Orders on boards whose territories have numbers, marks, other scripts or English words for names."""

import gc
import weakref

import pytest
from msgspec.structs import replace

from engine import RULESETS, Refusal
from engine.classic.orders import Attack, Fortify, Place, Trade
from engine.core.completion import complete
from engine.core.match import grammar_for
from engine.core.phrasing import spell
from engine.language import Interpreter, lines_for, read
from tests.engine.boards.making import ring, table

TREES = ["Ash", "Beech", "Cedar", "Dogwood", "Elm", "Fir", "Gum", "Holly", "Ivy", "Juniper"]
NUMBERED = ring(TREES, ("Cedar", "Gum"), numbered=True)
HELD = {"Beech": "red 2", "Cedar": "red 20 2", "Dogwood": "red 9"}
ODD = [
    *("End", "Attack", "All", "Three", "A", "Red", "Land 1", "T17", "1L", "A2 1", "Capitol 4", "Capitol 47"),
    *("Tyne And Wear", "Bruttia & Lucania", "Road to Nowhere", "Fed. from Xenis", "Central African Rep."),
    *("Zürich", "Республика Саха (Якутия)", "北京", "उत्तर प्रदेश और मध्य प्रदेश", "Territory95! B"),
]
HUB = ring(["One", "Two", *ODD, "Last"], *(("One", name) for name in ODD))


def clauses_of(game, text):
    return read(game.match.rules, game.match.grammar(), text.splitlines(), 100).clauses


def heard(game, text):
    return Interpreter(game.match).say("red", clauses_of(game, text))


def orders(game, text):
    said = heard(game, text)
    assert not said.has_failed, (said.doubt, said.unread, said.refused)
    return [spell(line.order) for line in said.understood]


def at_the_hub():
    return table(HUB, {"One": "red 20", "Two": "red 1"})


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("attack 3 to 7", "attack Cedar -> Gum"),
        ("attack 3 -> 7", "attack Cedar -> Gum"),
        ("attack #7", "attack Gum"),
        ("attack 7 from 3 with 5", "attack Cedar -> Gum with 5"),
        ("attack 7 until 3 left", "attack Gum until 3 left"),
        ("move 5 from 3 to 4", "fortify Cedar -> Dogwood with 5"),
        ("fortify 3 -> 4 with 2", "fortify Cedar -> Dogwood with 2"),
        ("fire 2 at 9", "nuke Ivy with 2"),
    ],
)
def test_a_number_is_a_territory_where_the_sentence_says_so(text, meant):
    assert orders(table(NUMBERED, HELD, "nuclear"), text) == [meant]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("2 on 3, 1 on 4", ["place 2 Cedar", "place 1 Dogwood"]),
        ("place 3 Cedar", ["place 3 Cedar"]),
        ("place 1 4", ["place 1 Dogwood"]),
        ("4 +3", ["place 3 Dogwood"]),
        ("4: 3", ["place 3 Dogwood"]),
        ("trade 1, 2, 3", ["trade Ash, Beech, Cedar"]),
    ],
)
def test_reinforcing_by_numbers(text, meant):
    assert orders(table(NUMBERED, HELD, "nuclear", phase="start", hands={"red": TREES[:3]}), text) == meant


@pytest.mark.parametrize(
    ("phase", "text", "readings"),
    [
        ("start", "place 2 3", ["place 3 Beech", "place 2 Cedar"]),
        ("attack", "attack 3 7", ["attack Cedar -> Gum", "attack Cedar -> Gum with 3"]),
        ("attack", "move 3 to 4", ["fortify Cedar -> Dogwood", "fortify Cedar -> Dogwood with 3"]),
        ("attack", "3 to 7", ["attack Cedar -> Gum"]),
    ],
)
def test_a_number_that_may_be_a_count_or_a_territory_is_asked_about(phase, text, readings):
    game = table(NUMBERED, HELD, "nuclear", phase=phase)
    said = heard(game, text)
    assert not said.played and list(map(str, said.doubt.readings)) == readings
    assert [orders(game, reading) for reading in readings] == [[reading] for reading in readings]
    assert lines_for(game.match.rules, *clauses_of(game, text)) == [text]


def test_exact_text_with_two_meanings_is_refused():
    grammar = table(NUMBERED, HELD, "nuclear").match.grammar()
    with pytest.raises(Refusal, match="could be “place 2 Cedar” or “place 3 Beech”"):
        grammar.parse("place 2 3")
    assert grammar.build(Attack, {"source": "3", "target": "7"}) == Attack(source="Cedar", target="Gum")


def test_talk_with_numbers_is_still_talk():
    assert not clauses_of(table(NUMBERED, HELD, "nuclear"), "See you in 5. I have 2 kids and 3 cats.")


@pytest.mark.parametrize("text", ["attack 15", "attack T99", "attack Capitol 48 from One"])
def test_a_number_that_no_territory_has_is_never_a_count_or_a_near_miss(text):
    said = heard(table(NUMBERED, HELD, "nuclear") if text == "attack 15" else at_the_hub(), text)
    assert not said.played and "o territory" in said.unread.refusal.reason


@pytest.mark.parametrize("name", ODD)
def test_any_name_is_read_in_exact_text_and_in_a_sentence(name):
    game = at_the_hub()
    for order in (
        Place(territory=name, armies=3),
        Fortify(source=name, target="Two", armies=2),
        Trade((name, "One", "joker")),
    ):
        assert game.match.grammar().parse(spell(order)) == [order]
        assert clauses_of(game, spell(order))[0].exact == (order,)
    assert orders(game, f"I attack {name} with 3, please") == [f"attack One -> {name} with 3"]


def test_a_name_takes_no_word_away_from_english():
    game = table(HUB, {"One": "red 20", "Two": "red 5"})
    assert orders(game, "attack zurich with all and end") == ["attack One -> Zürich with all", "end"]
    assert orders(game, "attack “all”") == ["attack All"]
    assert list(map(str, heard(game, "move one to two").doubt.readings)) == [
        "fortify One -> Two",
        "fortify Two with 1",
    ]


def test_digits_are_never_run_together_or_cut_short():
    places = RULESETS["classic"].on(HUB).lexicons["place"]
    assert [places.look_up(text).sure for text in ("cap 47", "Capitol 4 7", "47", "T1")] == [
        True,
        *[False] * 3,
    ]


def test_autocomplete_puts_the_territory_with_that_number_first():
    match = table(NUMBERED, HELD, "nuclear").match
    assert [found.text for found in complete(match, "red", Attack, "target", {"target": "7"})] == ["Gum"]
    found = complete(at_the_hub().match, "red", Attack, "target", {"target": "capitol 4"})
    assert [each.text for each in found] == ["Capitol 4", "Capitol 47"]


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("tyne & wear", "Tyne And Wear"),
        ("bruttia and lucania", "Bruttia & Lucania"),
        ("bruttia lucania", "Bruttia & Lucania"),
    ],
)
def test_an_ampersand_and_the_word_stand_for_each_other(written, name):
    game = at_the_hub()
    assert orders(game, f"I attack {written} with 3, please") == [f"attack One -> {name} with 3"]


def test_a_names_small_words_may_be_left_out():
    game = table(ring([*TREES, "Rep. of the Congo", "Upper Congo"]), {"Rep. of the Congo": "red 9"})
    assert orders(game, "attack juniper from rep congo") == ["attack Rep. of the Congo -> Juniper"]


def test_a_number_that_only_ends_names_suggests_them():
    game = table(ring([*TREES, "Pier 27", "Dock27", "Dock127"], numbered=True), {"Ash": "red 9"})
    assert heard(game, "attack 27 from 1").unread.refusal.reason.endswith("Did you mean Pier 27 or Dock27?")


@pytest.mark.long
def test_reading_on_a_hundred_other_boards_lets_the_first_go():
    def written_on(title):
        rules = RULESETS["classic"].on(replace(NUMBERED, title=title))
        lines_for(rules, *read(rules, grammar_for(rules), ["then hit gum from cedar, thanks"]).clauses)
        return weakref.ref(rules)

    first, *_ = (written_on(str(number)) for number in range(100))
    gc.collect()
    assert first() is None
