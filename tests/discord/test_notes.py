"""Private notes are shown whole, and crowd nothing else out."""

from bot.referee.game.editable import MOST_NOTES
from tests.discord.positions import STANDOFF

NOTES = [f"{word} " * 166 + "over" for word in ("first", "other", "third")]


async def with_notes_for_ann(room, notes):
    thread = await room.start_at(STANDOFF, room.ann, room.bob, room.cy)
    for note in notes:
        await room.bob.slash(thread, "tell", to="Ann", words=note)
    return thread


def all_of(reply):
    assert all(message.ephemeral for message in reply.messages)
    return "\n".join(message.text for message in reply.messages)


async def test_three_long_notes_are_all_shown_once_and_the_panel_still_works(room):
    thread = await with_notes_for_ann(room, NOTES)
    panel = await room.ann.slash(thread, "turn")
    assert all(note in all_of(panel) for note in NOTES) and panel.pictures
    panel = await room.ann.press(panel, "Whole map")
    assert "in private" not in all_of(panel)

    for note in NOTES:
        await room.bob.slash(thread, "tell", to="Ann", words=note)
    await room.ann.press(panel, "Close-up")
    assert room.ann.latest(thread, button="Whole map").pictures, "the map that it had moves down with it"
    assert sum(NOTES[0] in message.text for message in room.ann.sees(thread)) == 2


async def test_a_refusal_is_shown_beside_two_long_notes(room):
    thread = await with_notes_for_ann(room, NOTES[:2])
    refused = await room.ann.slash(thread, "orders", text="attack Alaska -> Kamchatka with 99")
    assert "1 must stay" in refused.text and all(note in all_of(refused) for note in NOTES[:2])


async def test_a_note_outlasts_a_failed_answer_and_a_flood_of_others(room):
    thread = await with_notes_for_ann(room, ["Truce?"])
    room.server.env.inject_error("PATCH", "/webhooks/*", status=503, code=0, times=1)
    failed = await room.ann.slash(thread, "orders", text="attack Alaska -> Kamchatka")
    assert "Discord didn't take my answer" in failed.text
    async with room.referee.edit(1) as game:
        for number in range(MOST_NOTES):
            game.note(game.chair("red"), f"Note {number}.")
    assert "Truce?" in all_of(await room.ann.slash(thread, "turn"))
