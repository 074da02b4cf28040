"""Orders through the page's interface."""

import asyncio
from random import Random

import pytest

from engine import RULESETS
from tests.mail.office import STANDOFF
from tests.web.site import text

PLAYERS = ("Ann", "Bob", "Cy")


async def standoff(site):
    game = await site.club.table(*PLAYERS, position=STANDOFF)
    return game, await site.visit(game, "Ann")


async def logged(site, game):
    return (await site.club.referee.load(game)).table.logged


async def test_a_conquest_takes_three_taps_and_is_reported_at_the_table(site):
    _, ann = await standoff(site)
    assert "Brazil" in ann.you["places"] and "Japan" not in ann.you["places"]
    place = await ann.get("place", name="Brazil")
    assert "30 armies" in text(place["about"]) and "North Africa" in place["borders"]
    targets = await ann.way("Brazil", "attack")
    assert {each["place"] for each in targets["entries"]} == {"Peru", "Argentina"}
    assert all("% to win" in each["note"] for each in targets["entries"])
    await ann.pick(targets, "Peru")
    await ann.pick(ann.you["menu"], pick=7)
    assert "7 armies" in ann.state["scene"]["contents"]["Peru"]
    await site.club.scheduler.drain()
    assert "Peru" in site.club.post.text() and "Peru" in text(ann.state["report"])


async def test_a_nuke_says_what_it_will_do_before_it_is_given(site):
    lands = STANDOFF["territories"] | {"Brazil": {"owner": "red", "armies": 30, "nukes": 1}}
    ann = await site.visit(await site.club.table(*PLAYERS, position=STANDOFF | {"territories": lands}), "Ann")
    menu = await ann.way("Brazil", "nuke")
    aim = next(entry["pick"] for entry in menu["entries"] if entry["place"] == "Japan")
    last = await ann.post("menu", verb="nuke", picks=menu["picks"], checksum=menu["checksum"], aim=aim)
    assert "kills 1 of 3" in last["entries"][0]["note"]


async def test_a_typed_order_leaves_unread_talk_unread(site):
    game, ann = await standoff(site)
    await site.club.perform(game, "Bob", "tell red: spare me")
    await ann.refresh()
    for words in ("notepad Peru first", "attack Brazil -> Peru"):
        assert "spare me" not in text((await ann.write(words))["lines"])
    assert [circle["unread"] for circle in ann.you["circles"]] == [1]


async def test_a_lone_target_is_still_shown_with_its_odds(site):
    lands = STANDOFF["territories"] | {"Argentina": {"owner": "red", "armies": 1}}
    ann = await site.visit(await site.club.table(*PLAYERS, position=STANDOFF | {"territories": lands}), "Ann")
    [target] = (await ann.way("Brazil", "attack"))["entries"]
    assert target["place"] == "Peru" and "% to win" in target["note"]


async def test_a_repeat_a_double_tap_and_a_stale_page_play_nothing(site):
    game, ann = await standoff(site)
    other_tab = await site.visit(game, "Ann")
    before = await logged(site, game)
    taps = [ann.request("write", text="attack Brazil -> Peru with 1 once") for _ in range(2)]
    results = await asyncio.gather(*(ann.send(tap) for tap in [*taps, taps[0]]))
    assert sum(not result["refused"] for result in results) == 1
    stale = await other_tab.act("give", name=other_tab.you["shortcuts"][0]["name"])
    assert "nothing" in text(stale["refused"]) and other_tab.you["ticket"]["orders"] == 1
    assert await logged(site, game) == before + 1


async def test_a_menu_that_has_changed_plays_nothing(site):
    game, ann = await standoff(site)
    targets = await ann.way("Brazil", "attack")
    await ann.write("attack Brazil -> Peru; occupy 3")
    before = await logged(site, game)
    assert "has changed" in text((await ann.pick(targets, "Peru"))["refused"])
    assert await logged(site, game) == before


async def test_a_nuke_is_intercepted_from_another_page_while_its_author_queues(site):
    game, ann = await standoff(site)
    bob = await site.visit(game, "Bob")
    await ann.write("nuke Brazil -> Peru")
    assert ann.you["is_queueing"]
    await ann.write("end")
    assert ann.you["has_queue"]
    await ann.act("unqueue")
    assert not ann.you["has_queue"]
    await bob.refresh()
    assert bob.you["is_awaited"] and bob.you["focus"] == "Peru"
    menu = (await bob.act("pick", verb="intercept"))["menu"]
    result = await bob.pick(menu, amounts={"Argentina": 1})
    assert not result["refused"] and not bob.you["is_awaited"]
    assert "shoots down" in text((await ann.refresh())["report"])


async def test_words_are_read_as_they_are_typed_and_a_warning_or_a_doubt_is_answered(site):
    game, ann = await standoff(site)
    before = await logged(site, game)
    assert "attack Brazil -> Peru" in text((await ann.post("reading", text="take peru"))["lines"])
    assert "odds" in text((await ann.post("reading", text="odds 10 7"))["lines"])
    assert await logged(site, game) == before
    refused = await ann.act("write", text="attack Brazil -> Japan")
    assert refused["refused"] and "Japan" in refused["unplayed"]
    assert "%" in text((await ann.write("odds 10 7"))["lines"])
    warned = await ann.write("resign")
    assert "Go ahead" in text([warned["warning"]]) and await logged(site, game) == before
    await ann.act(**warned["go_ahead"])
    assert ann.state["players"][0]["is_out"] and not ann.you["kinds"]


async def test_a_doubtful_line_offers_its_readings(site):
    lands = STANDOFF["territories"] | {"Venezuela": {"owner": "red", "armies": 30}}
    ann = await site.visit(await site.club.table(*PLAYERS, position=STANDOFF | {"territories": lands}), "Ann")
    await ann.act("write", text="take peru")
    number = next(at for at, each in enumerate(ann.you["readings"], 1) if "Venezuela" in each)
    assert "Venezuela" in text((await ann.act("choose", number=number))["lines"])
    assert not ann.you["readings"]


async def test_standing_orders_are_filed_out_of_turn_and_talk_is_kept(site):
    game, ann = await standoff(site)
    bob = await site.visit(game, "Bob")
    assert "answer-for-me" in [kind["verb"] for kind in bob.you["standing"]]
    await bob.act("pick", verb="answer-for-me")
    assert "doctrine defend" in text([bob.you["doctrine"]])
    await ann.act("tell", seats=["blue"], text="<b>Peace?</b>")
    await bob.refresh()
    assert bob.you["circles"] == [{"seats": ["red"], "messages": 1, "unread": 1}]
    [message] = (await bob.get("talk", **{"with": "red"}))["messages"]
    assert message["words"] == "<b>Peace?</b>"
    await bob.act("seen", seats=["red"])
    assert bob.you["circles"][0]["unread"] == 0
    await ann.write("say No hard feelings")
    assert "says: No hard feelings" in text((await bob.refresh())["you"]["notes"])
    await bob.act("seen", notes=len(bob.you["notes"]))
    assert not bob.you["notes"]
    cy = await site.visit(game, "Cy")
    assert not (await cy.get("talk", **{"with": ["red", "blue"]}))["messages"]
    assert "no such seat" in text((await ann.act("tell", seats=["mauve"], text="Hello"))["refused"])


async def test_a_truce_is_offered_and_a_vote_answered(site):
    game = await site.club.table(*PLAYERS, position=STANDOFF | {"options": {"pacts": "announce"}})
    ann = await site.visit(game, "Ann")
    await ann.write("truce with Bob")
    await ann.write("pause 1d")
    bob = await site.visit(game, "Bob")
    await bob.act("give", name=next(each["name"] for each in bob.you["shortcuts"] if "ccept" in each["says"]))
    assert "truce" in text(bob.state["status"]).lower()
    await bob.write(bob.you["votes"][0]["no"])
    assert not bob.you["votes"]


async def test_one_order_is_taken_out_of_a_plan(site):
    game = await site.club.table(*PLAYERS, options="setup=quick turns=together")
    ann = await site.visit(game, "Ann")
    first, second = ann.you["places"][:2]
    await ann.write(f"place 1 {first}; place 1 {second}")
    await ann.act("take-back", number=0)
    assert [draft["places"] for draft in ann.you["drafts"]] == [[second]]
    await ann.act("undo")
    assert not ann.you["drafts"] and not ann.you["can_undo"]


async def germany(site):
    game = await site.club.table("Ann", "Bob", game="worldwar")
    pages = [await site.visit(game, name) for name in ("Ann", "Bob")]
    return next(page for page in pages if page.you["is_awaited"])


async def test_a_purchase_sheet_has_prices_and_a_bill_and_refuses_too_much(site):
    page = await germany(site)
    sheet = (await page.act("pick", verb="buy"))["menu"]
    infantry = sheet["entries"][0]
    assert sheet["is_tally"] and (infantry["item"], infantry["most"]) == ("infantry", 10)
    assert "3 of your 31" in infantry["note"]
    filled = await page.post("menu", verb="buy", amounts={"infantry": 2, "tank": 4})
    assert "5 IPC left" in filled["bill"] and "bomber" not in [each["item"] for each in filled["entries"]]
    assert "fewer" in text((await page.pick(sheet, amounts={"infantry": 9, "tank": 4}))["refused"])
    assert (await page.pick(sheet, amounts={"tank": 0}))["refused"]
    await page.pick(sheet, amounts={"infantry": 2, "tank": 5})
    assert [draft["text"] for draft in page.you["drafts"]] == ["buy 2 infantry, 5 tank"]


async def test_units_move_by_type_and_any_drafted_move_is_taken_back(site):
    page = await germany(site)
    await page.write("buy 10 infantry; done")
    units = (await page.pick(await page.way("Poland", "move"), "Baltic States"))["menu"]
    await page.pick(units, amounts={"tank": 1, "infantry": 2})
    await page.write("move Bulgaria/Romania -> Ukraine: 3 infantry")
    assert len(page.state["scene"]["drafts"]) == 2
    await page.act("take-back", number=0)
    assert [draft["places"] for draft in page.you["drafts"]] == [["Bulgaria/Romania", "Ukraine"]]
    assert [draft["path"][-1] for draft in page.state["scene"]["drafts"]] == ["Ukraine"]
    await page.act("pick", verb="recall")
    assert not page.you["drafts"]


async def test_a_spectator_slides_through_past_turns(site):
    game, ann = await standoff(site)
    await ann.write("attack Brazil -> Peru; occupy 5; end")
    watcher = await site.visit(game)
    assert watcher.you is None
    turns = await watcher.get("turns")
    assert [turn["seat"] for turn in turns] == ["red", "blue"]
    first = await watcher.get("turn", index=0)
    assert "Peru" in text(first["report"]) and "5 armies" in first["scene"]["contents"]["Peru"]
    assert "no such turn" in text((await watcher.get("turn", 409, index=2))["problem"])
    assert len((await watcher.get("board", v=watcher.state["board"]))["places"]) == 42
    for name in watcher.state["sheets"]:
        assert (await watcher.get("sheet", name=name))["lines"]
    await watcher.get("sheet", 409, name="whole hand")


async def test_a_teammate_plays_for_one_who_is_away(site):
    game = await site.club.table(*PLAYERS, "Di", options="setup=quick teams=2v2")
    loaded = await site.club.referee.load(game)
    [seat] = loaded.match.waiting
    [mate] = loaded.match.teammates(seat)
    await (await site.visit(game, loaded.names[seat])).write(f"team cover {mate}\nvacation 2d")
    page = await site.visit(game, loaded.names[mate])
    assert page.you["seat"] == seat and not page.you["standing"]
    assert not (await page.act("give", name=page.you["shortcuts"][0]["name"]))["refused"]


async def tap_at_random(page, chance):
    kind = chance.choice([kind for kind in page.you["kinds"] if kind["is_asked"]])
    if page.you["places"]:
        assert (await page.get("place", name=chance.choice(page.you["places"])))["ways"]
    result = await page.act("pick", verb=kind["verb"])
    assert kind["is_whole"] == (result["menu"] is None)
    while menu := result["menu"]:
        entry = chance.choice(menu["entries"])
        if "item" in entry:
            await page.post(
                "menu", verb=menu["verb"], picks=menu["picks"], amounts={entry["item"]: entry["most"]}
            )
        result = await page.pick(menu, pick=entry["pick"])
    assert not result["refused"], text(result["refused"])
    if result["warning"]:
        await page.act(**result["go_ahead"])


@pytest.mark.long
@pytest.mark.parametrize("rules", RULESETS)
async def test_every_game_is_played_by_its_menus(site, rules):
    game = await site.club.table(*PLAYERS, game=rules)
    pages = {page.you["seat"]: page for page in [await site.visit(game, name) for name in PLAYERS]}
    chance = Random(1)
    for _ in range(30):
        site.club.clock.now += 10
        page = pages[(await site.club.referee.load(game)).match.waiting[0]]
        await page.refresh()
        await tap_at_random(page, chance)
    assert await logged(site, game) > 30
