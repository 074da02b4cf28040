"""Live updates."""

from bot.web import states
from tests.mail.office import STANDOFF
from tests.referee.club import Club
from tests.web.site import text

CONQUEST = "attack Brazil -> Peru; occupy 5"


async def test_spectators_share_one_state_and_hear_of_each_order(site, monkeypatch):
    game = await site.club.table("Ann", "Bob", "Cy", position=STANDOFF)
    watchers = [await site.visit(game) for _ in range(3)]
    watchers[0].http.headers["Accept-Encoding"] = "identity"
    streams = [await watcher.follow() for watcher in watchers]
    for stream in streams:
        await stream.state()
    built = []
    players = states._players
    monkeypatch.setattr(states, "_players", lambda game: built.append(game) or players(game))
    await site.club.order(game, "Ann", CONQUEST)
    for stream in streams:
        assert "Peru" in text((await stream.state())["report"])
    assert len(built) == 1


async def test_an_order_at_another_process_reaches_the_page(site):
    game = await site.club.table("Ann", "Bob", "Cy", position=STANDOFF)
    stream = await (await site.visit(game, "Bob")).follow()
    await stream.state()
    other = await Club(site.club.url).open()
    await other.order(game, "Ann", f"{CONQUEST}; end")
    await other.close()
    assert (await stream.state())["you"]["is_awaited"]


async def test_a_page_goes_on_after_a_restart_and_its_lost_request_plays_once(site):
    game = await site.club.table("Ann", "Bob", "Cy", position=STANDOFF)
    ann, watcher = await site.visit(game, "Ann"), await site.visit(game)
    stream = await watcher.follow()
    await stream.state()
    request = ann.request("write", text="say Peru is next")
    await ann.send(request)
    await site.close()
    while await stream.next():
        pass
    await site.club.restart()
    await site.open()
    assert "already been done" in text((await ann.send(request))["refused"])
    await ann.write(CONQUEST)
    assert "Peru" in text((await (await watcher.follow()).state())["report"])
