"""Who is let in, and for how long."""

import aiohttp
import pytest

from bot.model.records import MINUTE
from bot.referee.commands import COMMANDS, talking
from bot.referee.game import seat_links
from bot.referee.people import forgetting, links, profiles
from bot.web import acts, door, guard, live, routes
from tests.mail.office import STANDOFF
from tests.web.site import entering, text


@pytest.fixture
async def game(club):
    return await club.table("Ann", "Bob", "Cy", position=STANDOFF)


async def is_shut_out(site, link):
    return (await site.client().http.post("/enter", json=entering(link))).status == 401


async def test_a_link_is_stored_hashed_and_becomes_a_cookie_for_its_own_page(site, game):
    link = await site.link(game, "Ann")
    address, _, fragment = link.partition("#")
    secret = entering(link)["secret"]
    assert address == f"{site.url}/enter" and len(secret) == 32 and secret in fragment
    response = await site.client().http.post("/enter", json=entering(link))
    page = (await response.json())["page"]
    cookie = response.cookies["brink"]
    assert cookie["httponly"] and cookie["samesite"] == "Strict" and cookie["path"] == page
    assert secret not in page
    stored = b"".join(file.read_bytes() for file in site.club.referee.database.file.parent.iterdir())
    assert b'"links":[[' in stored and secret.encode() not in stored


async def test_a_scanner_neither_uses_a_link_up_nor_acts(site, game):
    await site.club.perform(game, "Ann", "tell Bob: hello")
    link = await site.link(game, "Bob")
    before = await site.club.referee.load(game)
    scanner = site.client()
    assert (await scanner.http.get("/enter")).status == 200 and not scanner.http.cookie_jar
    await (await scanner.enter(link)).follow()
    after = await site.club.referee.load(game)
    assert (after.state, after.table.chairs) == (before.state, before.table.chairs)
    assert "hello" in text((await site.client().enter(link)).you["notes"])


async def test_two_seats_share_a_browser_and_neither_cookie_opens_another_game(site, game):
    browser = await site.visit(game, "Ann")
    anns = browser.page
    assert (await browser.enter(await site.link(game, "Bob"))).you["seat"] == "blue"
    browser.page = anns
    assert (await browser.refresh())["you"]["seat"] == "red"
    other = await site.club.table("Ann", "Bob", "Cy", position=STANDOFF)
    for name in ("Ann", None):
        link = await site.link(game, name)
        assert await is_shut_out(site, link.replace(f".{game}.", f".{other}."))
        assert await is_shut_out(site, link.replace(f".{game}.", ".999."))
    assert await is_shut_out(site, (await site.link(game)).replace("#watch", "#play"))
    assert (await site.client().http.get(f"{anns}api/state")).status == 401


async def test_a_spectator_can_only_look(site, game):
    watcher = await site.visit(game)
    for path in ("act", "menu", "reading"):
        await watcher.post(path, 404)
    await watcher.get("talk", 404)
    assert not (await watcher.get("place", name="Brazil"))["ways"]


async def test_a_link_reaches_nothing_of_its_holders_but_the_seat(site, game):
    ann = await site.visit(game, "Ann")
    for words in ("settings zone Berlin", "todo", "web link"):
        assert "nothing was done" in text((await ann.act("write", text=words))["refused"])


async def test_help_offers_only_commands_that_the_page_takes(site, game):
    ann = await site.visit(game, "Ann")
    for words in ("help", "help commands", "help host"):
        said = text((await ann.write(words))["lines"])
        assert "rewind" in said or "status" in said
        assert not [each for each in ("web link", "settings", "Look: map", "add computer") if each in said]


async def test_a_long_conversation_comes_whole_since_the_page_takes_no_file(site, game, monkeypatch):
    monkeypatch.setattr(talking, "MOST_LINES", 1)
    ann = await site.visit(game, "Ann")
    await ann.write("tell blue: first")
    await ann.write("tell blue: second")
    said = text((await ann.write("talks blue"))["lines"])
    assert "first" in said and "second" in said and "file" not in said


def test_the_page_takes_only_commands_that_exist():
    assert {command.name for command in COMMANDS.values()} >= acts._COMMANDS


async def test_revoking_ends_every_link_and_open_page_of_that_seat_alone(site, game):
    link = await site.link(game, "Ann")
    ann, bob = await site.visit(game, "Ann"), await site.visit(game, "Bob")
    stream = await ann.follow()
    await stream.state()
    await site.club.perform(game, "Ann", "web revoke")
    assert (await stream.next())[0] == "closed" and await stream.next() is None
    await ann.post("act", 401, **ann.request("write", text="end"))
    assert await is_shut_out(site, link)
    fresh = await site.visit(game, "Ann")
    assert (await fresh.act("revoke"))["state"] is None
    assert (await bob.refresh())["you"]


async def test_a_link_dies_when_the_seat_changes_hands(site, game):
    link = await site.link(game, "Bob")
    dee = (await site.club.caller("Dee")).person
    async with site.club.referee.edit(game) as edited:
        edited.admit(dee)
        bob = edited.chair("blue").person
        edited.chair("blue").person = dee.id
    assert await is_shut_out(site, link) and await site.link(game, "Bob") is None
    async with site.club.referee.edit(game) as edited:
        edited.chair("blue").person = bob
    assert await is_shut_out(site, link)


async def test_a_link_dies_when_its_holder_is_forgotten(site, game):
    link = await site.link(game, "Bob")
    await forgetting.forget(site.club.referee, (await site.club.caller("Bob")).person)
    assert await is_shut_out(site, link)


async def test_links_that_are_never_opened_dont_crowd_out_a_browser(site, game):
    ann = await site.visit(game, "Ann")
    for _ in range(seat_links.MOST_KEPT + 1):
        site.club.referee.site.issued.clear()
        await site.link(game, "Ann")
    assert len((await site.club.referee.load(game)).table.links) == seat_links.MOST_KEPT + 1
    assert (await ann.refresh())["you"]


async def test_a_server_turns_spectators_links_off(site, game):
    link = await site.link(game)
    stream = await (await site.visit(game)).follow()
    await stream.state()
    async with profiles.setting_up(site.club.referee, "club") as setup:
        setup.spectator_links = False
    await links.redraw_cards(site.club.referee, "club")
    assert (await stream.next())[0] == "closed" and await is_shut_out(site, link)
    assert (await site.visit(game, "Ann")).state["spectators_link"] is None


async def test_another_origin_or_host_is_refused_and_every_answer_has_the_policy(site, game):
    ann = await site.visit(game, "Ann")
    act = ann.request("write", text="end")
    path = f"{ann.page}api/act"
    responses = [
        await ann.http.post(path, json=act, headers={"Origin": "https://example.org"}),
        await ann.http.post(path, json=act, headers={"Origin": "null"}),
        await ann.http.get(f"{ann.page}api/state", headers={"Origin": "https://example.org"}),
        await ann.http.post(path, json=act, headers={"Host": "example.org"}),
        await ann.http.post(path, data="{}"),
        await ann.http.get("/nowhere"),
        await ann.http.get("/static/enter.js"),
    ]
    del ann.http.headers["Origin"]
    responses.append(await ann.http.post(path, json=act))
    assert [response.status for response in responses] == [403, 403, 403, 421, 415, 404, 200, 403]
    for response in responses:
        assert response.headers["Content-Security-Policy"].startswith(
            "default-src 'none'; script-src 'self';"
        )
        assert response.headers["Referrer-Policy"] == "no-referrer"
    assert (await ann.refresh())["you"]["is_awaited"]


async def test_bad_input_is_refused_and_no_secret_is_logged(site, game, caplog):
    caplog.set_level("DEBUG")
    ann = await site.visit(game, "Ann")
    secret = entering(await site.link(game, "Ann"))["secret"]
    await ann.post("act", 400, **ann.request("pick", verb="attack", pick=-1))
    await ann.post("act", 400, **ann.request("launch"))
    await ann.post("reading", 413, text="x" * guard.MOST_BYTES)
    await ann.get("turn", 400, index="-1")
    await ann.get("place", 409, name="Atlantis")
    await ann.post("menu", 409, verb="attack", picks=[99])
    await ann.post("menu", 409, verb="attack", amounts={"Peru": 1})
    assert (await ann.act("pick", verb="dance"))["refused"]
    assert (await ann.act("take-back", number=3))["refused"]
    assert (await ann.http.get("/enter", headers={"Cookie": f"brink={secret}" + "x" * 9000})).status == 400
    assert secret not in caplog.text and "ERROR" not in caplog.text


async def test_a_seats_requests_are_limited_by_the_minute(club, game, monkeypatch, site):
    await site.close()
    monkeypatch.setattr(routes, "MOST_FOR_A_SEAT", 2)
    monkeypatch.setattr(guard, "MOST_A_MINUTE", 6)
    await site.open()
    ann = await site.visit(game, "Ann")
    await ann.get("state")
    await ann.get("state", 429)
    watcher = await site.visit(game)
    await watcher.get("state", 429)
    elsewhere = await watcher.http.get(f"{watcher.page}api/state", headers={"X-Forwarded-For": "127.0.0.2"})
    assert elsewhere.status == 200
    club.clock.now += MINUTE
    await ann.get("state")


async def test_open_pages_and_connections_are_limited(site, game, monkeypatch):
    monkeypatch.setitem(live.MOST_STREAMS, "watch", 1)
    watcher, ann = await site.visit(game), await site.visit(game, "Ann")
    streams = [await watcher.follow(), await ann.follow()]
    await watcher.get("live", 429)
    monkeypatch.setattr(door, "MOST_CONNECTIONS", 2)
    with pytest.raises(aiohttp.ClientConnectionError):
        await site.client().http.get("/enter")
    assert all([await stream.state() for stream in streams])
