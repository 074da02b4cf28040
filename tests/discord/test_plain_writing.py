"""Orders in a player's own words, through the production bot."""

import pytest

from bot.model.records import Stage
from tests.discord.room import report
from tests.discord.test_worldwar import OPENING
from tests.plain_writing import CAUSES, CROSSROADS, LAST_WAR, UNREADABLE, WHOLE_TURN, Writer

pytestmark = pytest.mark.usefixtures("undrawn")

FROM_CHINA, FROM_SIAM = "1. attack China -> India", "2. attack Siam -> India"


async def crossroads(room):
    return await room.start_at(CROSSROADS, room.ann, room.bob, room.cy)


async def write(room, text, command="orders", member=None):
    member = member or room.ann
    return await member.submit(await member.slash(room.thread, command), text)


async def state(room):
    return (await room.loaded()).match.save()


async def lands(room):
    return (await room.loaded()).match.view().visible.lands


async def test_two_readings_are_buttons_that_work_after_a_restart(room):
    await crossroads(room)
    before = await state(room)
    asked = await write(room, "Take India, then end my turn")
    assert list(asked.buttons) == [FROM_CHINA, FROM_SIAM, "None of these"] and asked.ephemeral
    assert "Waiting for your answer: `end`" in asked.text and await state(room) == before
    await room.restart()
    played = await room.ann.press(asked, FROM_SIAM)
    assert played.text.startswith("Read as `attack Siam -> India`, `end`.")
    assert (await lands(room))["China"].armies == 30 and (await room.loaded()).match.waiting == ("blue",)


async def test_a_reading_pressed_twice_is_played_once(room):
    await crossroads(room)
    asked = await write(room, "take India")
    twice = asked.snapshot()
    await room.ann.press(asked, FROM_SIAM)
    before = await state(room)
    assert "nothing" in (await room.ann.press_stale(twice, FROM_CHINA)).text
    assert await state(room) == before


async def test_the_buttons_of_an_earlier_question_do_not_answer_a_later_one(room):
    await crossroads(room)
    before = await state(room)
    earlier = await write(room, "take India")
    await write(room, "Should I attack Egypt?\nend")
    assert "this did nothing" in (await room.ann.press(earlier, FROM_CHINA)).text
    assert await state(room) == before


async def test_none_of_these_closes_the_question(room):
    await crossroads(room)
    before = await state(room)
    panel = await room.ann.press(await write(room, "take India\nend"), "None of these")
    assert "dropped" in panel.text and "Attack" in panel.buttons
    assert (await room.ann.press(panel, "Edit and send again")).prefilled == ["end"]
    await write(room, "1")
    assert await state(room) == before


async def test_an_end_after_a_line_that_was_set_aside_is_asked_about(room):
    await crossroads(room)
    asked = await write(room, "Maybe attack Egypt\nend")
    assert "Maybe attack Egypt" in asked.text and (await room.loaded()).match.waiting == ("red",)
    await room.ann.press(asked, "1. end")
    assert (await room.loaded()).match.waiting == ("blue",)


async def test_each_order_is_shown_once_whatever_becomes_of_it(room):
    await crossroads(room)
    answer = await write(room, "Hit Egypt from North Africa\nhit Japan from Siam\nI'm done")
    read_as, *others = answer.text.splitlines()
    assert read_as == "Read as `attack North Africa -> Egypt`."
    assert any(line.startswith("Line 2, `attack Siam -> Japan`: ") for line in others)
    assert "Not played: `end`." in others
    for order in ("`attack North Africa -> Egypt`", "`attack Siam -> Japan`"):
        assert answer.text.count(order) == 1


@pytest.mark.parametrize("command", ["orders", "plan", "preview"])
async def test_every_unreadable_line_is_named_on_a_line_of_its_own(room, command):
    await crossroads(room)
    before = await state(room)
    refused = await write(room, f"take Egypt\n{UNREADABLE}", command)
    named = refused.text.splitlines()[1:4]
    assert [line[:6] for line in named] == ["Line 2", "Line 3", "Line 4"]
    assert all(cause in line for cause, line in zip(CAUSES, named, strict=True))
    assert (await room.ann.press(refused, "Edit and send again")).prefilled == [f"take Egypt\n{UNREADABLE}"]
    assert await state(room) == before


@pytest.mark.parametrize("text", ["attack", "take Japan", "take India with the zzz"])
async def test_what_a_refusal_suggests_is_a_legal_attack(room, text):
    await crossroads(room)
    suggested = (await write(room, text)).text.partition("Try: `")[2].partition("`")[0]
    match = (await room.loaded()).match
    assert suggested.startswith("attack ")
    assert match.refusal("red", match.grammar().parse(suggested)[0]) is None


async def test_preview_and_play_both_move_in_after_a_conquest(room):
    await crossroads(room)
    await write(room, "attack China -> India")
    before = await state(room)
    foreseen = await write(room, "move 4 to India", "preview")
    assert await state(room) == before
    played = await write(room, "move 4 to India")
    assert foreseen.text.splitlines()[0] == played.text.splitlines()[0] == "Read as `occupy 4`."
    assert (await lands(room))["India"].armies == 4 and (await room.loaded()).match.waiting == ("red",)


@pytest.mark.long
async def test_a_preview_is_the_same_whatever_the_dice_and_the_standing_orders(room):
    answers = set()
    for rule in ("ask", "auto", "never"):
        thread = await crossroads(room)
        await room.bob.slash(thread, "doctrine", rule=rule)
        texts = (
            "Take India from Siam. If successful, take Middle East. I'm done",
            "Nuke Peru, then take Egypt",
        )
        answers.add(tuple([(await write(room, text, "preview")).text for text in texts]))
    assert len(answers) == 1
    assert all(text.startswith("Legal, and from there it depends") for text in answers.pop())


async def test_sentences_wait_behind_a_window_and_are_played_when_it_closes(room):
    await crossroads(room)
    queued = await write(room, "Nuke Peru. Then I'll take Egypt, move 5 in, and that's my turn done.")
    assert (
        "Queued until the others have answered" in queued.text
        and (await lands(room))["Egypt"].owner == "blue"
    )
    await room.restart()
    await write(room, "Let it through", member=room.bob)
    egypt = (await lands(room))["Egypt"]
    assert (egypt.owner, egypt.armies) == ("red", 5)
    assert (await room.loaded()).match.state.turn == "blue"


async def test_a_queued_line_is_read_as_it_would_have_been_at_once(room):
    await crossroads(room)
    await write(room, "nuke Peru\nattack China -> India\nmove 4 to India")
    await write(room, "pass", member=room.bob)
    assert (await lands(room))["India"].armies == 4


async def test_each_claim_in_a_plan_has_its_turn_and_one_that_is_taken_gives_way(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    thread = await room.start(ann, bob, cy, options="setup=draft")
    await bob.slash(thread, "plan", text="claim Peru; claim Brazil; I'll claim Siam, then Japan")
    assert (await room.loaded()).match.waiting == ("green",), "and Blue is next"
    for member, territory in ((cy, "Brazil"), (ann, "Egypt"), (cy, "Congo")):
        await member.slash(thread, "orders", text=f"claim {territory}")
    game = await room.loaded()
    assert set(game.match.state.world.held_by("blue")) == {"Peru", "Siam"}
    assert len(game.chair("blue").plan.lines) == 1
    assert "Skipped your queued “claim Brazil”" in (await bob.slash(thread, "turn")).text
    await ann.slash(thread, "orders", text="claim India")
    await cy.slash(thread, "orders", text="claim China")
    assert (await lands(room))["Japan"].owner == "blue"


async def test_a_turn_under_headings_asks_about_unspent_money_and_then_plays_to_its_end(room):
    await room.start_at(OPENING, room.ann, room.bob)
    asked = await write(room, WHOLE_TURN)
    assert "You have 10 IPC unspent" in asked.text and "2 tanks" not in report(room)
    await room.ann.press(asked, "Yes, go ahead")
    assert "amphibious assault on Karelia" in report(room) and "places 2 tanks" in report(room)
    assert (await room.loaded()).match.waiting == ("allies",)


@pytest.mark.long
@pytest.mark.parametrize(
    ("text", "command"),
    [("undo\ntake Egypt", "undo"), ("preview take Egypt", "preview"), ("next turn: take Egypt", "plan")],
)
async def test_a_command_in_the_box_is_not_passed_over(room, text, command):
    await crossroads(room)
    before = await state(room)
    assert f"Use `/{command}`" in (await write(room, text)).text and await state(room) == before


async def test_free_text_options_take_sentences(room):
    ann, thread = room.ann, await crossroads(room)
    text = "I'll take Egypt, please"
    assert "`attack North Africa -> Egypt`" in (await ann.slash(thread, "preview", text=text)).text
    assert "Filed for your next turn" in (await ann.slash(thread, "plan", text=text)).text
    assert "`attack North Africa -> Egypt`" in (await ann.slash(thread, "orders", text=text)).text
    assert (await lands(room))["Egypt"].owner == "red"


async def test_the_option_for_a_standing_order_gives_no_other_order(room):
    thread = await crossroads(room)
    before = await state(room)
    refused = await room.ann.slash(thread, "doctrine", rule="hmm. Take Egypt")
    assert "doctrine" in refused.text and await state(room) == before


async def test_a_whole_game_in_sentences(room):
    await room.start_at(LAST_WAR, room.ann, room.bob)
    writer, members = Writer(), {"red": room.ann, "blue": room.bob}
    while (game := await room.loaded()).table.stage is Stage.PLAYING:
        seat = game.match.waiting[0]
        sentences, expected = writer.letter(game.match, seat)
        answer = await members[seat].slash(room.thread, "orders", text=" ".join(sentences))
        assert await state(room) == expected.save(), (sentences, answer.text)
    assert game.table.winners and game.match.state.round > LAST_WAR["round"]


async def test_bare_names_in_a_drafts_plan_each_have_their_turn(room):
    thread = await room.start(room.ann, room.bob, room.cy, options="setup=draft")
    await room.bob.slash(thread, "plan", text="Peru, Siam")
    for member, territory in ((room.cy, "Brazil"), (room.ann, "Egypt"), (room.cy, "Congo")):
        await member.slash(thread, "orders", text=f"claim {territory}")
    assert set((await room.loaded()).match.state.world.held_by("blue")) == {"Peru", "Siam"}


async def test_a_preview_says_what_it_would_set_aside(room):
    await crossroads(room)
    assert (
        "Set aside: “I might nuke Peru later”"
        in (await write(room, "attack China -> India\nI might nuke Peru later", "preview")).text
    )


async def test_a_slip_in_an_order_is_not_taken_for_a_command_that_sounds_like_it(room):
    await crossroads(room)
    answer = await write(room, "trade my cards to the highest bidder")
    assert "isn't an order or a command" not in answer.text and "highest" in answer.text


async def test_an_attack_with_no_forces_asks_for_them(room):
    await room.start_at(OPENING, room.ann, room.bob)
    await write(room, "buy 5 inf, 1 tank; done")
    assert "Say which units" in (await write(room, "take Baltic States")).text
