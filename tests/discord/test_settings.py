"""A person's settings in Discord."""


async def test_reminders_are_typed_as_a_length_of_time(room):
    assert "every 3 days" in (await room.ann.slash(room.server.channel, "settings", reminders="3d")).text
