"""Fog through the real doors: twin games look the same, and a foggy 2v2 is played to its end."""

import json

import pytest

import render
from bot.model.records import DAY
from bot.referee.game.loaded import LoadedGame
from engine.classic.fog import ClassicFog
from engine.core.game import Game
from engine.core.phrasing import spell
from engine.core.simulation import computer
from tests.discord.room import report
from tests.mail.office import text
from tests.mail.twins import Foggy, fingerprint, position


@pytest.fixture(autouse=True)
def fingerprints(monkeypatch):
    for drawing in ("draw", "replay", "chart"):
        monkeypatch.setattr(render, drawing, fingerprint)


async def blue_moves_unseen(table, twin, *, everywhere=True):
    """Red may look in the middle of it."""
    await table.order("Bob", ("place 2 Ukraine", "place 1 Ukraine; place 2 Japan; place 1 Ural")[twin])
    await table.room.bob.slash(table.thread, "undo")
    if twin:
        await table.order("Bob", "place all Ukraine; attack Ukraine -> Scandinavia")
    await table.look(everywhere=everywhere)
    await table.order(
        "Bob",
        (
            "place all Ukraine; attack Ukraine -> Scandinavia; occupy 3",
            "occupy 9; attack Scandinavia -> Iceland; occupy 3",
        )[twin],
    )


async def blue_ends_the_turn(table, twin):
    await table.order("Bob", ("end", "fortify Siberia -> Ural with 1")[twin])


async def yellow_thinks_again(table, twin):
    await table.order("Cy", "place all Argentina; " + ("end", "fortify Argentina -> Brazil")[twin])
    await table.room.cy.slash(table.thread, "undo")


async def classic(table, twin):
    await blue_moves_unseen(table, twin)
    await blue_ends_the_turn(table, twin)
    await table.order("Gil", "place all Siam; end")
    await yellow_thinks_again(table, twin)
    await table.room.wait(1.6 * DAY)
    await table.room.wait(0.5 * DAY)
    await table.order("Ann", "place all Indonesia")
    await table.look()


async def nuclear(table, twin):
    await table.room.ann.slash(table.thread, "settings", pings="dm")
    await blue_moves_unseen(table, twin, everywhere=False)
    await table.order("Bob", f"nuke {('Ukraine', 'Ural')[twin]} -> Madagascar")
    await table.look(everywhere=False)
    for name in ("Ann", "Gil"):
        await table.order(name, "pass")
    await blue_ends_the_turn(table, twin)
    await table.order("Gil", "place all Siam; end")
    await table.order("Cy", ("place all Peru; end", "arm 1 Brazil; place all Brazil; end")[twin])
    await table.order("Ann", "place all Indonesia")
    panel = await table.room.ann.slash(table.thread, "play")
    await table.room.ann.press(panel, "Nuke")
    await table.order("Ann", "nuke Peru with 2; fortify Indonesia -> New Guinea with 1")
    await table.look(everywhere=False)
    await table.order("Cy", ("pass", "intercept 1 Brazil")[twin])
    await table.order("Bob", "pass")
    await table.look()


async def diceless(table, twin):
    await table.order(
        "Bob", ("attack Ukraine -> Scandinavia", "attack Ukraine -> Scandinavia -> Iceland")[twin]
    )
    await table.order("Bob", f"play {('Ural', 'Japan')[twin]}")
    await blue_ends_the_turn(table, twin)
    await table.gil.reply("preview attack Siam -> India with 8; attack India -> Middle East")
    await table.order("Gil", "attack Siam -> India with 8; attack India -> Middle East with 1")
    await table.look()


async def under_truces(table, twin):
    """Peru is Yellow's in one twin and Blue's in the other, and Red has a truce with Blue alone."""
    await table.order("Ann", "truce with Blue")
    await table.order("Bob", "accept truce")
    await table.order("Bob", "offer Green a secret truce")
    await table.order("Gil", "yes")
    await blue_moves_unseen(table, twin, everywhere=False)
    await table.room.ann.slash(table.thread, "plan", text="nuke Peru; nuke China")
    await table.room.ann.slash(table.thread, "plan", text="clear")
    await table.gil.reply("pacts\nplan attack India; nuke Peru")
    await blue_ends_the_turn(table, twin)
    await table.gil.reply("preview place all Siam; nuke Peru")
    await table.look(everywhere=False)


async def both_twins(mail, folder, game, play):
    outputs = []
    for twin in (0, 1):
        file = ("position.json", json.dumps(position(game, twin)).encode())
        async with Foggy(mail).opened(folder / str(twin), position=file) as table:
            await table.dee.slash(table.thread, "watch")
            await play(table, twin)
            outputs.append(table.everything())
    return outputs


@pytest.mark.long
@pytest.mark.parametrize(
    ("play", "reached"),
    [
        (classic, ["time is up", "Round 5 in brief", "takes back an order", "Blue) draws a card"]),
        (
            nuclear,
            ["from the fog at Madagascar", "Peru still stands", "moves 1 from Indonesia to New Guinea"],
        ),
        (diceless, ["plays a card, somewhere in the fog", "India from Siam with 8"]),
    ],
)
async def test_twin_games_look_the_same_to_a_team_and_to_a_spectator(mail, tmp_path, play, reached):
    one, other = await both_twins(mail, tmp_path, play.__name__, play)
    for ours, theirs in zip(one, other, strict=True):
        assert ours == theirs
    assert [words for words in reached if words not in "".join(one)] == []


@pytest.mark.long
async def test_truces_tell_nothing_of_whose_land_the_fog_hides(mail, tmp_path):
    one, other = await both_twins(mail, tmp_path, "nuclear", under_truces)
    for ours, theirs in zip(one, other, strict=True):
        assert ours == theirs
    assert "China is under your truce" in "".join(one) and "Peru is under" not in "".join(one)


async def a_short_turn(table, twin):
    await table.order(
        "Bob", "place all Ukraine; attack Ukraine -> Scandinavia" + " -> Iceland" * twin + "; occupy 3"
    )
    await blue_ends_the_turn(table, twin)
    await table.order("Gil", "place all Siam; end")
    await table.order("Cy", "place all Argentina; end")
    await table.look(everywhere=False)


LEAKS = {
    "an event": (ClassicFog, "witnessed", lambda fog, event, sight: event),
    "the board in a mail": (LoadedGame, "board_for", lambda game, *more: game.match.unfogged().view()),
    "the count of prompts in a button": (Game, "hide_prompt_count", lambda game: None),
}


@pytest.mark.long
@pytest.mark.parametrize("leak", [None, *LEAKS])
async def test_the_twins_differ_as_soon_as_a_leak_is_planted(mail, tmp_path, monkeypatch, leak):
    if leak:
        monkeypatch.setattr(*LEAKS[leak])
    one, other = await both_twins(mail, tmp_path, "classic", a_short_turn)
    assert (one != other) == bool(leak)


@pytest.mark.long
async def test_a_foggy_2v2_with_one_player_by_mail_is_played_to_its_end(mail, tmp_path):
    options = "preset=foggy 2v2 setup=quick"
    async with Foggy(mail).opened(tmp_path / "game", game="nuclear", options=options) as table:
        room = table.room
        for name in ("Ann", "Bob", "Cy"):
            await table.order(name, "doctrine auto")
        while (game := await room.loaded()).is_running:
            match = game.match
            seat = match.waiting[0]
            lines = []
            while seat in match.waiting and match.state.turns == game.match.state.turns and len(lines) < 60:
                lines.append(spell(order := computer(match, seat)))
                outcome = match.apply(seat, order)
                match = outcome.match
                if outcome.reacted:
                    break
            await table.order(game.names[seat], "\n".join(lines))

        assert game.table.winners in [list(team.seats) for team in game.match.teams]
        thread = report(room)
        assert " places " not in thread and " gets " not in thread
        letters = "".join(map(text, table.gil.mails))
        assert "In the fog:" in letters and "Last seen:" in letters
        assert "In the fog" not in text(table.gil.last)

        history = await table.dee.slash(table.thread, "history", round=1)
        assert " places " in history.text and "the fog" not in history.text
        export = (await table.dee.slash(table.thread, "game export")).stored.attachments[0]
        record = json.loads(room.server.env.backend.cdn.get(export["url"]))
        assert not any(turn["sight"]["unseen"] for turn in record["turns"])
        assert not any("fog" in event for move in record["moves"] for event in move["events"])
