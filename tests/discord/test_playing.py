"""Orders by slash command, panel and text, and who may see what."""

import re

import pytest

from bot.discord.menus import pack, unpack
from tests.discord.positions import STANDOFF, land, nuclear
from tests.discord.room import war_room


async def standoff(room):
    return await room.start_at(STANDOFF, room.ann, room.bob, room.cy)


async def sight(room):
    return (await room.loaded()).match.view().visible


def public(room):
    return [message for message in room.cy.sees(room.thread) if not message.ephemeral]


async def test_autocomplete_offers_only_legal_values(room):
    thread = await standoff(room)
    ann = room.ann
    assert list((await ann.autocomplete(thread, "attack", "from")).values()) == ["Alaska", "Alberta"]
    targets = await ann.autocomplete(thread, "attack", "to", "k", **{"from": "alaska"})
    assert targets == {"Kamchatka · (>99% to win against Bob's 1, to the end)": "Kamchatka"}
    counts = await ann.autocomplete(thread, "nuke", "nukes", **{"from": "Alaska", "to": "Siam"})
    assert list(counts.values()) == ["4", "3", "2", "1"]
    assert await ann.autocomplete(thread, "place", "territory") == {}
    assert await room.bob.autocomplete(thread, "attack", "from") == {}


@pytest.mark.long
@pytest.mark.parametrize(
    ("command", "options", "cause"),
    [
        ("attack", {"from": "Alaska", "to": "Kamchatca"}, "Did you mean Kamchatka"),
        ("attack", {"from": "Alaska", "to": "Peru"}, "doesn't border Peru"),
        ("nuke", {"from": "Alaska", "to": "Siam", "nukes": "9"}, "Try: `nuke Alaska -> Siam with 4`"),
        ("nuke", {"from": "Alaska", "to": "Siam", "nukes": "lots"}, "Give a number"),
        ("mobilize", {}, "Nuclear Risk has no such order"),
        ("orders", {"text": "nuke Peru; attack Qqq"}, "No order was played.\nLine 1, `attack Qqq`"),
    ],
)
async def test_bad_input_is_refused_with_its_cause_and_changes_nothing(room, command, options, cause):
    thread = await standoff(room)
    before = (await room.loaded()).match.save()
    reply = await room.ann.slash(thread, command, **options)
    assert cause in reply.text and reply.ephemeral
    assert (await room.loaded()).match.save() == before


async def test_a_failed_attack_skips_only_the_lines_that_depended_on_it(room):
    position = nuclear({"Alaska": land("red", 2), "Kamchatka": land("blue", 50), "Peru": land("red", 40)})
    thread = await room.start_at(position, room.ann, room.bob, room.cy)
    form = await room.ann.slash(thread, "orders")
    reply = await room.ann.submit(
        form, "attack Alaska to Kamchatka\nattack Kamchatka > Japan\nattack Brazil from Peru\nend"
    )
    assert "Skipped `attack Kamchatka -> Japan`" in reply.text
    assert (await sight(room)).lands["Brazil"].owner == "red" and reply.pinged == ["Bob"]


async def test_a_mistyped_form_hands_the_text_back(room):
    thread = await standoff(room)
    reply = await room.ann.submit(await room.ann.slash(thread, "orders"), "nuke Peru\nplace 3 Qqq")
    assert "Line 2" in reply.text and "nuke Peru\nplace 3 Qqq" in reply.text


async def test_nuking_ones_own_land_asks_first(room):
    thread = await standoff(room)
    question = await room.ann.slash(thread, "nuke", **{"from": "Alaska", "to": "Alberta"})
    assert "Alberta is your own territory" in question.text
    back = await room.ann.press(question, "No, go back")
    assert (await sight(room)).lands["Alberta"].armies == 2 and "Attack" in back.buttons

    question = await room.ann.slash(thread, "nuke", **{"from": "Alaska", "to": "Alberta"})
    await room.ann.press(question, "Yes, go ahead")
    assert (await sight(room)).lands["Alberta"].armies == 1


async def test_a_launch_pings_everyone_who_could_intercept_once(room):
    thread = await standoff(room)
    launch = await room.ann.slash(thread, "orders", text="nuke Siam")
    assert sorted(launch.pinged) == ["Bob", "Cy"]
    ping = public(room)[-1]
    assert ping.buttons == ["Play", "Intercept", "Pass", "Pass for this turn", "Standing orders"]
    assert "Otherwise: no interception" in ping.text and "<t:" in ping.text and ping.pictures

    stake = "**Ann** has fired at Siam, where 🟦 **Bob** has 3 armies"
    assert stake in (await room.bob.press(ping, "Intercept")).text
    panel = await room.cy.press(ping, "Play")
    assert panel.buttons[0] == "Spend 1 nuke from India to intercept (stops 1 of 1)"
    assert stake in panel.text and "Pass: Bob loses 1 army" in panel.buttons

    before = len(public(room))
    pledge = await room.bob.slash(thread, "intercept", **{"from": "1 Siam"})
    assert "You pledge 1 from Siam" in pledge.text and len(public(room)) == before, "pledges are secret"
    assert (await room.cy.press(ping, "Pass")).pinged == ["Ann"]


async def test_pitfall_3_an_old_button_never_answers_a_later_prompt(room):
    thread = await standoff(room)
    await room.ann.slash(thread, "orders", text="nuke Siam")
    old = public(room)[-1]
    await room.bob.press(old, "Pass")
    await room.cy.press(old, "Pass")
    await room.ann.slash(thread, "orders", text="nuke Siam")

    assert "That moment has passed" in (await room.bob.press(old, "Pass")).text
    assert (await room.loaded()).match.waiting == ("blue", "green")


async def test_pitfall_4_a_turn_of_many_orders_makes_one_map_and_one_ping(room):
    thread = await standoff(room)
    before = len(public(room))
    for order in ("nuke Peru", "attack Alaska -> Kamchatka", "occupy half", "nuke Egypt", "end"):
        await room.ann.slash(thread, "orders", text=order)
    news = public(room)[before:]
    assert sum(len(message.pictures) for message in news) == 1
    assert [name for message in news for name in message.pinged] == ["Bob"]


async def test_pitfall_7_two_clicks_on_one_button_act_once(room):
    thread = await standoff(room)
    ann = room.ann
    menu = await ann.press(await ann.slash(thread, "turn"), "Nuke")
    menu = await ann.pick(menu, "Ontario")
    shown = menu.snapshot()
    await ann.press(menu, "Fewest")
    second = await ann.press_stale(shown, "Fewest")
    assert "so this did nothing" in second.text and (await sight(room)).nukes["Alaska"] == 3


async def test_a_menu_whose_board_has_changed_does_nothing(room):
    thread = await standoff(room)
    menu = await room.ann.press(
        await room.ann.press(await room.ann.slash(thread, "turn"), "Attack"), "Alaska"
    )
    await room.bob.press(await room.bob.slash(thread, "resign"), "Yes, go ahead")
    assert "The board has changed" in (await room.ann.press(menu, "Kamchatka")).text


async def test_back_and_undo(room):
    thread = await standoff(room)
    ann = room.ann
    menu = await ann.press(await ann.press(await ann.slash(thread, "turn"), "Attack"), "Alaska")
    assert "From where?" in (menu := await ann.press(menu, "Back")).text
    assert "Undo" not in (await ann.press(menu, "Back")).buttons
    struck = await ann.slash(thread, "orders", text="nuke Peru")
    await ann.press(struck, "Undo")
    assert not (await sight(room)).wastelands and "takes back" in public(room)[-1].text


async def test_long_menus_are_paged(room):
    position = nuclear({"Alaska": land("red", 200), "Alberta": land("red", 1), "Peru": land("blue", 1)})
    thread = await room.start_at(position, room.ann, room.bob, room.cy)
    menu = await room.ann.press(await room.ann.slash(thread, "turn"), "Fortify")
    assert menu.options[-1] == "75" and "All (199)" in menu.buttons
    await room.ann.pick(await room.ann.press(menu, "More"), "123")
    assert (await sight(room)).lands["Alberta"].armies == 124


def test_picks_survive_packing():
    picks = [0, 30, 31, 32, 960, 961, 999_999, 1]
    assert unpack(pack(picks)) == picks and len(pack([0, 5, 30])) == 3


async def test_anyone_can_look_but_only_the_holder_acts_or_sees_secrets(room):
    thread = await standoff(room)
    dee = room.server.add_member("Dee", manage_guild=True)
    assert (await dee.slash(thread, "map")).pictures and (await dee.press(room.card(), "Map")).pictures
    assert "2 cards" in (await dee.slash(thread, "status")).text
    for attempt in ("hand", "turn", "end", "undo", "doctrine"):
        assert "You have no seat" in (await dee.slash(thread, attempt)).text
    assert "You have no seat" in (await dee.press(public(room)[-1], "Play")).text
    assert "It isn't your move" in (await room.bob.slash(thread, "end")).text

    hand = await room.bob.slash(thread, "hand")
    assert "Madagascar (cavalry) and joker" in hand.text and hand.ephemeral
    assert not any("joker" in message.text for message in dee.sees(thread))


async def test_a_map_can_be_zoomed_and_shared(room):
    thread = await standoff(room)
    shared = await room.bob.slash(thread, "map", of="australia", share=True)
    assert not shared.ephemeral and "Indonesia" in shared.pictures[0].alt
    assert "Alaska" in (await room.cy.pick(shared, "North America")).pictures[0].alt
    assert "no region or place called" in (await room.bob.slash(thread, "map", of="Atlantis")).text


async def test_a_players_only_game_can_be_played_from_outside_its_thread(room):
    thread = await standoff(room)
    await room.server.archive(thread)
    assert (await room.ann.slash(room.server.channel, "end")).pinged == ["Bob"]
    assert "Place 3 armies" in (await room.bob.slash(room.bob.dm, "turn")).text


async def test_help_rules_odds_and_the_board_as_text(room):
    thread = await standoff(room)
    ask = room.bob.slash
    assert "`/nuke`" in (await ask(thread, "help", topic="orders")).text
    assert "N7" in (await ask(thread, "rules", about="sea link")).text
    assert "Page 2" in (await room.bob.press(await ask(thread, "rules"), "Next")).text
    assert "47% to win" in (await ask(thread, "odds", attackers="3", defenders="3")).text
    assert "Siam 3 (1 nuke)" in (await ask(thread, "status", sheet="board")).text


async def test_names_and_titles_stay_text(tmp_path):
    names = ("@everyone **x**", "[a](https://x.example) <@1>", "# 将軍🙂" + "_" * 26)
    async with war_room(tmp_path, members=names) as room:
        with room.server.pings() as pinged:
            thread = await room.start_at(STANDOFF, *room.server.members, title="@here `x` ||" + "é" * 200)
            await room.bob.slash(thread, "say", words="@everyone <@&1> **hi** \ue000sred\ue001")
        assert set(pinged) == {names[0]}
        for message in [*public(room), room.cy.latest(room.server.channel, button="Join")]:
            live = re.sub(r"\\.", "", message.text)
            assert not re.findall(r"@everyone|@here|\*\*(?:x|hi)\*\*|\[a]|<@&?1>|https://|\|\|", live)
        assert "\\*\\*x\\*\\*" in room.card().text and (await room.cy.slash(thread, "map")).pictures


async def test_too_many_commands_are_refused_for_a_while(tmp_path):
    async with war_room(tmp_path, commands_a_minute=2) as room:
        replies = [(await room.ann.slash(room.server.channel, "todo")).text for _ in range(3)]
        assert "more than 2 commands" in replies[2] and "more than" not in replies[1]
        await room.wait(61)
        assert "Nothing awaits" in (await room.ann.slash(room.server.channel, "todo")).text


async def test_a_player_who_is_knocked_out_is_told(room):
    position = nuclear({"Alaska": land("red", 3, 1), "Siam": land("blue", 1)})
    thread = await room.start_at(position, room.ann, room.bob, room.cy)
    assert (await room.ann.slash(thread, "orders", text="nuke Siam")).pinged == ["Bob"]
    assert "you are out" in public(room)[-1].text


async def test_a_guess_at_a_misspelt_name_is_suggested_only_if_it_makes_sense(room):
    thread = await standoff(room)
    assert "Try:" not in (await room.ann.slash(thread, "orders", text="attack Alaska -> Atlantis")).text


async def test_private_news_from_someone_elses_order_waits_in_the_panel_and_nowhere_else(room):
    thread = await standoff(room)
    await room.bob.slash(thread, "doctrine", rule="auto")
    await room.ann.slash(thread, "tell", to="Cy", words="Stay out of this")
    await room.ann.slash(thread, "orders", text="nuke Siam")
    assert not any("private" in message.text or "standing order" in message.text for message in public(room))
    assert "Your standing order answered: intercept 1 Siam" in (await room.bob.slash(thread, "turn")).text
    assert "Your standing order answered" not in (await room.bob.slash(thread, "turn")).text
