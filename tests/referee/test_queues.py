"""Standing, queued and advance orders."""

import asyncio

import pytest

from bot.model.records import HOUR
from bot.referee import briefing
from bot.referee.game import tickets
from bot.referee.moderation import votes
from bot.referee.play import orders, previews, queues, thinking, undoing
from bot.referee.referee import AlreadyDone
from engine import Refusal
from tests.referee.club import Club, plain
from tests.referee.scenes import ATTACK, LAUNCH, QUIET_TURN, diceless, nuclear, pings, prefer, seat


async def test_orders_behind_an_attack_carry_on_if_nobody_reacts(club):
    game = await diceless(club)
    reply = await game.order("Ann", f"{ATTACK}; end")
    assert "Queued" in plain(reply.remarks)
    await club.restart()
    await game.order("Bob", "pass")
    assert (await game.loaded()).match.state.turn == "blue" and pings(club).count("red") == 1


async def test_they_carry_on_after_silence_too(club):
    game = await diceless(club)
    await game.order("Ann", f"{ATTACK}; end")
    await club.wait(12 * HOUR)
    assert await game.left("blue") == 48 * HOUR and pings(club) == ["red", "blue", "blue"]


async def test_they_stop_at_a_reaction_and_only_their_author_is_told(club):
    game = await diceless(club)
    await game.order("Ann", f"{ATTACK}; fortify Kamchatka -> Alaska")
    await game.order("Bob", "play joker")
    assert await game.waiting() == ["red"] and pings(club)[-1] == "red"
    assert "someone reacted. Not played: “fortify" in await game.notes("red")
    assert "fortify" not in club.post.text()


async def test_a_failed_attack_behind_a_window_skips_only_what_hung_on_it(club):
    game = await diceless(club)
    await game.order("Ann", "attack Alaska -> Kamchatka with 3; attack Kamchatka -> Japan")
    await game.order("Ann", "attack Alaska -> Alberta with 3; end")
    await game.order("Bob", "pass")
    assert "Skipped your queued “attack Kamchatka -> Japan”" in await game.notes("red")
    assert await game.land("Alberta") == ("red", 2) and await game.waiting() == ["blue"]


async def test_a_queue_waits_through_one_window_after_another(club):
    game = await diceless(club, "Ontario red 9, Greenland blue 1")
    await game.order("Ann", f"{ATTACK}; attack Ontario -> Greenland; end")
    await game.order("Bob", "pass")
    assert (await game.chair("red")).queue.lines == ["end"]
    await game.order("Bob", "pass")
    assert (await game.loaded()).match.state.turn == "blue"


async def test_a_queue_has_a_limit(club):
    game = await diceless(club)
    await game.order("Ann", ATTACK + "; end" * 150)
    with pytest.raises(Refusal, match="At most 200"):
        await game.order("Ann", "end;" * 51)


@pytest.mark.parametrize("by_rule", [False, True])
async def test_a_queue_tells_nothing_of_a_sealed_pledge_until_the_window_closes(club, by_rule):
    game = await nuclear(club)
    if by_rule:
        await game.order("Bob", "doctrine auto")
    reply = await game.order("Ann", f"{LAUNCH}; end")
    if not by_rule:
        await game.order("Bob", "intercept")
    assert "Queued" in plain(reply.remarks) and (await game.chair("red")).queue
    assert not await game.notes("red")
    await game.order("Cy", "pass")
    assert "someone reacted" in await game.notes("red") and await game.waiting() == ["red"]


async def test_a_pledge_that_is_withdrawn_stops_no_queue(club):
    game = await nuclear(club)
    await game.order("Ann", f"{LAUNCH}; end")
    await game.order("Bob", "intercept")
    await game.order("Bob", "pass")
    await game.order("Cy", "pass")
    assert (await game.loaded()).match.state.turn == "blue"


async def test_advance_orders_are_played_when_the_turn_comes_and_not_at_a_reaction(club):
    game = await diceless(club)
    await game.do("Bob", queues.file_plan, "mobilize; place all Madagascar; end")
    await game.order("Ann", f"{ATTACK}; end")
    assert await game.waiting() == ["blue"]
    await game.order("Bob", "pass")
    assert await game.land("Madagascar") == ("blue", 4) and await game.waiting() == ["green"]


async def test_advance_orders_that_no_longer_fit_stop_and_leave_the_turn_to_their_author(club):
    game = await diceless(club, hand=())
    await game.do("Bob", queues.file_plan, "mobilize; place all Kamchatka; end")
    await game.order("Ann", f"{ATTACK}; end")
    assert "Kamchatka is Red's" in await game.notes("blue") and await game.left("blue") == 48 * HOUR


async def test_undo_does_not_bring_next_turns_orders_forward(club):
    game = await diceless(club)
    await game.order("Ann", QUIET_TURN)
    await game.do("Ann", queues.file_plan, "end")
    await game.do("Ann", undoing.undo)
    assert await game.waiting() == ["red"] and (await game.chair("red")).plan


async def test_advance_orders_that_cannot_be_read_do_not_block_anyone_else(club):
    game = await diceless(club)
    await game.do("Bob", queues.file_plan, "mobilize")
    async with club.referee.edit(game.id) as edited:
        edited.chair("blue").plan.lines = ["an order from another release"]
    await game.order("Ann", QUIET_TURN)
    assert await game.waiting() == ["blue"] and "Not played: “an order from another" in await game.notes(
        "blue"
    )


async def test_a_warning_cannot_be_confirmed_in_a_later_turn(club):
    game = await diceless(club, options="misses=none")
    assert (await game.order("Ann", "end")).warning
    await club.wait(3 * 48 * HOUR, step=48 * HOUR)
    with pytest.raises(tickets.Stale):
        await game.do("Ann", orders.confirm)


@pytest.mark.parametrize("doctrine", ["doctrine ask", "doctrine auto"])
async def test_pitfall_21_a_useful_card_and_a_useless_one_look_the_same_from_outside(club, doctrine):
    seen = []
    for card in ("Kamchatka", "Peru"):
        game = await diceless(club, "Japan red 30", hand=[card])
        club.post.parcels.clear()
        await game.order("Bob", doctrine)
        assert not club.post.parcels
        preview = previews.preview(await game.loaded(), await club.caller("Ann"), ATTACK)
        reply = await game.order("Ann", "attack Japan -> Kamchatka")
        seen.append((preview, reply, club.post.text(), pings(club), await game.waiting()))
    assert seen[0] == seen[1]
    assert seen[0][-1] == (["blue"] if doctrine == "doctrine ask" else ["red"])


async def test_the_usual_rule_chosen_on_joining_saves_a_territory_at_once(club):
    await prefer(club, "Bob", delegate=True)
    game = await diceless(club)
    reply = await game.order("Ann", f"{ATTACK}; end")
    assert await game.land("Kamchatka") == ("blue", 8) and "blue" not in pings(club)
    assert "because someone reacted" in plain(reply.remarks) and "standing" not in plain(reply.lines)


@pytest.mark.parametrize(("name", "asked"), [("Kamchatka", "blue"), ("red", "blue"), ("green", "red")])
async def test_an_exception_by_place_or_opponent_asks_after_all(club, name, asked):
    game = await diceless(club)
    await game.order("Bob", f"doctrine auto; doctrine except {name}")
    await game.order("Ann", ATTACK)
    assert await game.waiting() == [asked]


async def test_pitfall_6_a_standing_order_is_checked_when_set_and_again_when_it_fires(club):
    game = await nuclear(club)
    await game.order("Cy", "doctrine defend allies blue keep 1")
    await game.order("Bob", "doctrine defend keep 9")
    await game.order("Ann", f"{LAUNCH}")
    assert await game.land("Siam") == ("blue", 3)
    await game.order("Ann", f"{LAUNCH}")
    assert await game.land("Siam") == ("blue", 2)
    assert (await game.loaded()).match.view().visible.nukes["India"] == 1
    await game.order("Bob", "resign", confirmed=True)
    assert "out of the game" in (await game.order("Cy", "doctrine defend allies blue")).refused


async def test_pitfall_15_a_handover_clears_queued_advance_and_standing_orders(club):
    game = await diceless(club)
    await game.do("Ann", queues.file_plan, QUIET_TURN)
    await game.order("Ann", f"doctrine auto; {ATTACK}; end")
    assert len(briefing.kept_orders(await game.loaded(), await game.chair("red"))) == 3
    await game.do("Ann", votes.substitute, seat("red"), (await club.caller("Di")).person, is_willing=True)
    assert not briefing.kept_orders(await game.loaded(), await game.chair("red"))
    await game.order("Bob", "pass")
    assert await game.waiting() == ["red"]


async def test_pitfall_1_a_responder_who_resigns_or_is_replaced_does_not_hang_a_window(club):
    game = await nuclear(club)
    await game.order("Ann", LAUNCH)
    await game.do("Cy", votes.substitute, seat("green"), None)
    assert await game.waiting() == ["blue"]
    await game.order("Bob", "resign", confirmed=True)
    assert await game.left("red") == 48 * HOUR


async def test_pitfall_3_an_old_button_never_answers_a_later_prompt(club):
    game = await diceless(club, "Ontario red 9, Greenland blue 1")
    await game.order("Ann", f"{ATTACK}; attack Ontario -> Greenland")
    button = orders.Ticket((await game.loaded()).match.prompt.id)
    await game.order("Bob", "pass")
    with pytest.raises(tickets.Stale, match="moment has passed"):
        await game.order("Bob", "pass", ticket=button)
    assert await game.land("Greenland") == ("blue", 1)


@pytest.fixture
async def other_process(club):
    """A second referee on the same database, with connections of its own."""
    other = Club(club.url)
    other.clock, other.post = club.clock, club.post
    yield await other.open()
    await other.close()


async def test_pitfall_7_two_clicks_at_once_on_one_button_act_once(club, other_process):
    game = await diceless(club)
    await game.order("Ann", "mobilize")
    button = (await game.loaded()).ticket(await game.chair("red"))
    clicks = [c.order(game.id, "Ann", "place 1 Alaska", ticket=button) for c in (club, other_process)]
    answers = await asyncio.gather(*clicks, return_exceptions=True)
    assert {type(answer) for answer in answers} == {orders.Reply, tickets.Stale}
    assert await game.land("Alaska") == ("red", 10)


async def test_a_request_is_served_once_unless_it_was_refused(club):
    game, ann = await diceless(club), await club.caller("Ann")

    async def request(text):
        async with club.referee.edit(game.id, "one key") as edited:
            orders.give(edited, ann, text)

    with pytest.raises(Refusal):
        await request("gibberish")
    await request("mobilize")
    with pytest.raises(AlreadyDone):
        await request("place 1 Alaska")


async def test_pitfall_10_two_answers_at_the_same_moment_both_count(club, other_process):
    game = await nuclear(club)
    await game.order("Ann", f"{LAUNCH} with 2")

    async def pledge(process, name, text):
        caller = await process.caller(name)
        async with process.referee.edit(game.id) as edited:
            await asyncio.sleep(0.05)  # Without a lock, both would now have read the same state.
            orders.give(edited, caller, text)

    await asyncio.gather(pledge(club, "Bob", "intercept 1"), pledge(other_process, "Cy", "intercept 1"))
    await asyncio.gather(club.scheduler.drain(), other_process.scheduler.drain())
    assert await game.land("Siam") == ("blue", 3) and pings(club) == ["red", "blue", "green", "red"]


async def test_a_fault_in_the_computers_judgement_plays_the_default(club, monkeypatch):
    game = await diceless(club, names=("Ann",), computers=2)
    monkeypatch.setattr(thinking, "computer", lambda match, seat: 1 / 0)
    await game.order("Ann", QUIET_TURN)
    assert (await game.loaded()).match.state.round == 4 and await game.waiting() == ["red"]
