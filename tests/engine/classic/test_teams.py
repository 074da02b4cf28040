"""T1 to T8: the regular game and its variants in teams. Red and Green play Blue and Yellow."""

import json

import pytest

from bot.referee.text.wording import WORDINGS
from engine import RULESETS, Match, PositionError, load_position
from engine.classic.orders import Fortify, Place
from engine.core.menus import compose
from engine.core.simulation import computer, play_out
from engine.core.teams import team_of
from engine.core.words import titled
from engine.language import Interpreter, read
from engine.nuclear.orders import Nuke
from tests.engine.tabletop import Tabletop, checked_play, restless

GAMES = ("classic", "nuclear", "diceless")
LANDS = {
    "Alaska": "red 9",
    "Alberta": "green 2",
    "Ontario": "red 1",
    "Kamchatka": "blue 1",
    "Japan": "yellow 1",
}


def table(game="classic", phase="attack", lands=None, rest="yellow", options=None, **keys):
    def holding(text):
        owner, armies, *nukes = text.split()
        return {"owner": owner, "armies": int(armies)} | ({"nukes": int(nukes[0])} if nukes else {})

    return Tabletop.at(
        game=game,
        players=["red", "blue", "green", "yellow"],
        options={"teams": "2v2", **(options or {})},
        phase=phase,
        rest={"owner": rest, "armies": 1},
        territories={name: holding(text) for name, text in (LANDS | (lands or {})).items()},
        **keys,
    )


def hand(game, seat):
    return "\n".join(WORDINGS[game.match.rules.id].hand(game.match.view(seat), titled))


@pytest.mark.parametrize("teams", ["2v2", "3v3", "2v2v2"])
def test_teams_take_turns_whoever_is_drawn_first(teams):
    sizes = teams.split("v")
    for seed in "abcde":
        match = Match.start(RULESETS["classic"], sum(map(int, sizes)), seed, {"teams": teams}).match
        order = [team_of(match.teams, seat).name for seat in match.state.seats]
        assert order == order[: len(sizes)] * int(sizes[0])


def test_new_armies_may_go_to_a_teammate_and_become_theirs():
    game = table(phase="start")
    offered = game.match.action("red", Place).offer_territory({})
    assert [(choice.value, choice.note) for choice in offered][-1] == (
        "Alberta",
        "teammate Green's, 2 armies",
    )
    assert "Place 3 armies on Alberta" in [
        shortcut.says for shortcut in game.match.rules.shortcuts(game.match.action("red", Place))
    ]
    game.refuse("red: place 1 Kamchatka")
    game.play("red: place 3 Alberta")
    assert (game.world.lands["Alberta"].owner, game.world.lands["Alberta"].armies) == ("green", 5)


def test_plain_writing_reaches_a_teammates_land():
    match = table(phase="start").match
    message = read(
        match.rules, match.grammar(), ["Put all my armies on Alberta, then move 4 from Alaska to Alberta"]
    )
    lands = Interpreter(match).say("red", message.clauses).finish("red").match.state.world.lands
    assert (lands["Alaska"].armies, lands["Alberta"].armies) == (5, 9)


def test_a_fortify_move_goes_to_and_through_a_teammates_land_but_never_from_it():
    game = table()
    targets = [option.label for option in compose(game.match, "red", Fortify, []).options]
    assert targets == ["Ontario", "Alberta"]
    game.refuse("red: fortify Alberta -> Ontario with 1")
    assert game.play("red: fortify Ontario with 4").world.lands["Ontario"].armies == 5


@pytest.mark.parametrize("name", GAMES)
def test_a_teammate_cant_be_attacked(name):
    assert (
        "your teammate Green's"
        in table(name, rest="neutral").refuse("red: attack Alaska -> Alberta with 5", "T4").reason
    )


def test_a_teammate_cant_be_nuked_even_by_a_last_strike():
    game = table("nuclear", lands={"Alaska": "red 9 2"})
    game.refuse("red: nuke Alberta with 1", "T4")
    assert "Alberta" not in [c.value for c in game.match.action("red", Nuke).offer_target({})]
    game = table(
        "nuclear", lands={"Kamchatka": "blue 1 2"}, options={"last_strike": True}, dice=[6, 6, 6, 1]
    ).play("red: attack Alaska -> Kamchatka", "red: occupy all")
    game.refuse("blue: nuke Japan with 1", "T4")


def test_only_teammates_see_a_hand():
    game = table(hands={"green": ["Peru"], "blue": ["Siam"]})
    assert "Your teammate Green holds Peru" in hand(game, "red")
    for seat in ("blue", None):
        assert "Peru" not in repr(game.match.view(seat).visible.team_hands)


def test_a_shared_continent_pays_whoever_holds_most_of_it():
    south = {"Peru": "red 1", "Brazil": "green 1", "Argentina": "green 1", "Venezuela": "green 1"}
    visible = table(lands=south).match.view().visible
    assert (visible.continents("green"), visible.continents("red")) == (["South America"], [])


def test_an_eliminated_player_wins_with_the_team():
    lands = {"Alberta": "red 1", "Japan": "red 1"}
    game = table(lands=lands, rest="red", dice=[6, 6, 6, 1])
    assert game.match.state.out == ["green", "yellow"]
    game.play("red: attack Alaska -> Kamchatka")
    assert (game.winners, game.match.ending.reason) == (["red", "green"], "the last team standing")


def test_a_resigned_players_land_and_nukes_go_to_the_teammate_who_wins_alone():
    game = table("nuclear", lands={"Alberta": "green 2 3"}).play("green: resign")
    assert (game.world.lands["Alberta"].owner, game.world.nukes) == ("red", {"Alberta": 3})
    assert game.play("blue: resign").winners is None
    assert game.play("yellow: resign").winners == ["red"]


def test_a_round_limit_counts_the_teams_land_together():
    theirs = [name for name in table().world.lands if name not in LANDS]
    lands = dict.fromkeys(theirs[:10], "red 1") | dict.fromkeys(theirs[10:20], "green 1")
    assert set(table(lands=lands).match.leaders()) == {"red", "green"}


def test_a_mission_counts_the_teams_land_and_kills_and_wins_for_all():
    game = table(
        options={"goal": "missions"}, missions={"green": "destroy blue"}, rest="neutral", dice=[6, 6, 6, 1]
    )
    assert "Green's mission wins for you too: to destroy Blue." in hand(game, "red")
    assert "green" not in game.match.view("blue").visible.missions
    game.play("red: attack Alaska -> Kamchatka", "red: occupy all")
    assert game.winners is None and "your team needs 28 territories. It has 4." in hand(game, "red")
    game = table(
        options={"goal": "missions"},
        missions={"green": "destroy blue"},
        rest="neutral",
        dice=[6, 6, 6, 1],
        lands=dict.fromkeys([name for name in game.world.lands if name not in LANDS][:24], "red 1"),
    )
    game.play("red: attack Alaska -> Kamchatka", "red: occupy all")
    assert set(game.winners) == {"red", "green"}


def test_a_mission_against_a_teammate_is_for_land_of_which_a_team_needs_more():
    game = table("diceless", missions={"red": "destroy green", "blue": "destroy red"}, rest="neutral")
    assert "hold 36 territories.\nYour team has 3." in hand(game, "red")
    again = load_position(json.dumps(game.match.position() | {"phase": "attack"}), "again").match
    assert again.teams == game.match.teams


def test_a_standing_order_intercepts_for_a_teammate_and_the_launchers_team_isnt_asked():
    lands = {"Alaska": "red 9 1", "Irkutsk": "yellow 1 1", "Mongolia": "green 1 1", "Kamchatka": "blue 3"}
    game = table("nuclear", lands=lands).play("yellow: doctrine defend", "red: nuke Kamchatka with 1")
    assert [event.seat for event in game.told("intercepted")] == ["yellow"]
    assert game.waiting == ["red"]


def test_a_teammates_cards_defend_in_diceless():
    game = table("diceless", rest="neutral", hands={"yellow": ["joker"]}).play("yellow: doctrine defend")
    game.play("red: attack Alaska -> Kamchatka with 5")
    assert game.world.lands["Kamchatka"].owner == "blue"
    assert [event.defender for event in game.told("declared")] == ["blue"]


def test_a_position_file_needs_the_players_for_its_teams():
    with pytest.raises(PositionError, match="teams=3v3 takes 6 players, not 4"):
        table(options={"teams": "3v3"})


def test_a_computer_with_no_front_reinforces_its_teammates():
    lands = {"Alaska": "green 1", "Ontario": "green 1", "Madagascar": "red 1"}
    game = table(phase="start", lands=lands | {"East Africa": "green 1", "South Africa": "green 1"})
    assert game.world.lands[computer(game.match, "red").territory].owner == "green"


@pytest.mark.long
@pytest.mark.parametrize("name", [*GAMES, "capitals"])
def test_computers_play_to_a_teams_win_and_random_play_finds_no_dead_end(name):
    options = {"teams": "2v2", "setup": "quick"}
    *_, last = play_out(Match.start(RULESETS[name], 4, "teams", options).match)
    match = last.outcome.match
    assert match.ending.winners == match.side(match.ending.winners[0])
    start = Match.start(RULESETS[name], 6, "restless", options | {"teams": "2v2v2"}).match
    assert list(checked_play(start, restless(name, sensible=0.5), 500))
