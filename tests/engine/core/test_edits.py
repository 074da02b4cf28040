"""Agreed corrections of units, owners and money, in every game."""

import pytest

from engine import RULESETS, Match, Refusal
from engine.core import edits
from engine.core.simulation import computer, play_out
from tests.discord.positions import land, nuclear
from tests.engine.tabletop import Tabletop, checked_play
from tests.engine.worldwar.front import front


def edit(table, text):
    outcome = edits.edited(table.match, edits.proposed(table.match, text))
    table.match = outcome.match
    table.events += outcome.events
    return table


def opening():
    return front(board="setup", phase="purchase")


def test_units_owners_and_money_are_corrected_together():
    text = (
        "remove 1 inf, 1 tank from Libya for Germany, add an artillery to Egypt and "
        "move 1 ftr Egypt to India; give Persia to USSR then set Russia to 20 IPC and add 2 ipc to UK, "
        "add 3 damage to Germany, add a tank to reserve for Italy, add 1 factory to India"
    )
    table = edit(opening(), text)
    assert (table.units("Libya", "GE"), table.holder("Persia")) == ("1 artillery", "Soviet Union")
    assert "2 artillery" in table.units("Egypt", "UK") and "fighter" in table.units("India", "UK")
    assert (table.nation("SU").money, table.nation("UK").money) == (20, 45)
    assert (table.war.factories["Germany"], table.war.factories["India"]) == (3, 0)
    assert table.nation("IT").reserve == {"tank": 1}


def test_a_proposal_says_whose_the_pieces_are_and_changes_nothing():
    match = opening().match
    before = match.save()
    assert edits.proposed(match, "add 2 inf to egy") == "add 2 infantry to Egypt for United Kingdom"
    assert match.save() == before


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "An edit is written like"),
        ("make me win", "An edit is written like"),
        ("add 1 inf to Egpyt", "Did you mean Egypt"),
        ("remove 9 inf from Egypt", "has 2 infantry in Egypt, not 9"),
        ("remove 1 inf from Libya", "Say whose"),
        ("remove 99 IPC from Japan", "not 99"),
        ("add 9999 inf to Egypt", "500 at most"),
        ("add 1 IPC to China", "no money"),
        ("add 1 inf to Egypt for Germany", "held by United Kingdom"),
        ("give Egypt to Italy", "remove them or give the territory"),
        ("give Turkey to Italy", "Nobody can hold"),
        ("give Persia to China", "only its own land"),
        ("add 1 cruiser to Egypt", "can't be in Egypt"),
        ("add 1 inf to Spain for Italy", "Nothing can be in Spain"),
        ("add 1 inf to sz12", "no room aboard"),
        ("remove 1 carrier from sz61", "no room aboard"),
        ("add 1 factory to Germany", "one factory"),
        ("add 1 inf to India for China", "stay in China"),
        (" and ".join(["add 1 inf to Egypt"] * 11), "up to 10"),
    ],
)
def test_an_edit_that_the_game_could_not_hold_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        edits.proposed(opening().match, text)


def test_an_edit_is_judged_on_the_public_board_and_takes_a_draft_back():
    table = opening().order("buy 6 tanks")
    prompt = table.match.prompt.id
    edit(table, "remove 11 IPC from Germany")
    assert (table.nation("GE").money, table.nation("GE").reserve) == (20, {})
    assert table.told("recalled")[0].to == ("axis",) and table.match.prompt.id > prompt


def test_the_other_side_is_the_other_team():
    match = Match.start(RULESETS["worldwar"], 4, "sides").match
    assert edits.other_side(match, "berlin") == ["moscow", "washington"]


def test_armies_and_nukes_are_corrected_and_nobody_is_put_out():
    table = Tabletop.at(
        **nuclear({"Peru": land("blue", 3), "Siam": land("blue", 2), "China": land("red", 1)})
    )
    edit(table, "add 2 armies, 1 nuke to Peru and give Siam to red")
    assert (table.world.describe("Peru"), table.world.describe("Siam")) == (
        "Blue, 5 armies, 1 nuke",
        "Red, 2 armies",
    )
    with pytest.raises(Refusal, match="no army"):
        edit(table, "remove 5 armies from Peru")
    with pytest.raises(Refusal, match="last territory"):
        edit(table, " and ".join(f"give {name} to red" for name in table.world.held_by("blue")))


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("diceless", "add 2 armies to {place}"),
        ("capitals", "add 2 MODs to {place} and set {seat} to 50 energy"),
        ("superpowers", "add 2 armies to {place} and add 1 nuke, 500 cash to {seat}"),
    ],
)
def test_every_other_game_takes_an_edit_and_plays_on(game, text):
    rules = RULESETS[game]
    match = Match.start(rules, 3, "edits", {"setup": "quick"} if game == "diceless" else {}).match
    matches = (played.before for played in play_out(match))
    match = next(match for match in matches if not edits.must_wait(match))
    seat = match.waiting[0]
    world = match.state.world
    place = (world.homes_held if game == "superpowers" else world.held_by)(seat)[0]
    after = edits.edited(match, text.format(place=place, seat=seat)).match
    assert after.position() != match.position()
    assert edits.proposed(after, f"remove 2 armies from {place}").endswith(f"{place} for {seat}")
    assert len(list(checked_play(after, computer, 10))) == 10
