"""Twin games that differ only in what a viewer may not know, and all that the viewer's page is sent."""

import json

import pytest

from tests.discord.positions import land, nuclear
from tests.mail.office import STANDOFF
from tests.rigs.masks import deal

PLAYERS = ("Ann", "Bob", "Cy")


async def everything(page, places):
    state = await page.refresh()
    seen = [state | {"game": 0, "spectators_link": ""}, await page.get("turns")]
    seen += [await page.get("turn", index=turn["index"]) for turn in seen[1]]
    seen += [await page.get("sheet", name=name) for name in state["sheets"]]
    seen += [await page.get("place", name=name) for name in places]
    if page.you:
        seen += [await page.post("reading", text=f"attack {name}") for name in places]
        seen += [await page.act("write", text=words) for words in ("status", "history", "rolls", "recap")]
        seen = [each | {"state": None} if "refused" in each else each for each in seen]
    # A title that named a player is replaced by one with the game's number.
    return json.dumps(seen, indent=0).replace(state["title"], "").splitlines()


def misty(hidden):
    lands = {
        "Siam": land("blue", 3),
        "India": land("red", 5),
        "Japan": land("green", 1),
        "Peru": land("red", hidden),
    }
    return nuclear(lands, rest=land("red", 1), phase="start", options={"fog": "on"})


@pytest.mark.long
async def test_fog_hides_the_same_from_a_seat_and_from_a_spectator(site):
    site.club.referee.seeds = lambda: "twins"
    seen = []
    for hidden, moves in ((2, "place all Peru"), (40, "place 1 Brazil; place 1 Egypt; place all Iceland")):
        game = await site.club.table(*PLAYERS, position=misty(hidden))
        await site.club.order(game, "Ann", f"{moves}; end")
        pages = [await site.visit(game, name) for name in ("Bob", None, "Ann")]
        seen.append([await everything(page, ("Peru", "Siam", "India")) for page in pages])
    assert seen[0][:2] == seen[1][:2] and seen[0][2] != seen[1][2]


async def test_anonymous_seats_tell_nothing_of_who_sits_where(site, monkeypatch):
    site.club.referee.seeds = lambda: "twins"
    seen = []
    for places, blue in (((0, 1, 2), "Bob"), ((0, 2, 1), "Cy")):
        deal(monkeypatch, *places)
        game = await site.club.table(*PLAYERS, position=STANDOFF, options="anonymous=on")
        await site.club.order(game, "Ann", "attack Brazil -> Peru; occupy 5; end")
        await site.club.perform(game, blue, "tell red: why?\npause 1d")
        pages = [await site.visit(game, name) for name in ("Ann", None)]
        talk = await pages[0].get("talk", **{"with": "blue"})
        seen.append([talk, *[await everything(page, ("Peru",)) for page in pages]])
    assert seen[0] == seen[1] and "why?" in str(seen[0])
    assert "Bob" not in str(seen) and "Cy" not in str(seen)


async def test_what_is_done_in_secret_sends_a_spectator_nothing(site):
    game = await site.club.table(*PLAYERS, position=misty(2))
    watcher = await site.visit(game)
    before = watcher.state
    for name, words in (("Bob", "doctrine auto"), ("Cy", "tell Bob: hello"), ("Ann", "place 1 Peru")):
        assert not (await site.club.perform(game, name, words)).refused
        assert await watcher.refresh() == before
