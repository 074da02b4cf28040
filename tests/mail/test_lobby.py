"""Choosing a preset and a side, and learning how to play, by mail."""


async def test_a_guest_is_shown_how_to_play_and_chooses_a_colour(office):
    game = await office.lobby(position=None, options="joining=invited max_players=2")
    bo = office.person("Bo")
    await office.says(game, "Ann", f"preset cold war; invite {bo.address} as Bo")
    welcome = await bo.reply("join")
    assert "How to play Nuclear Risk" in welcome and "fires back" in welcome and "“play as NAME”" in welcome
    assert "Every seat is taken" in office.post.text()
    assert "You have chosen White" in await bo.reply("Play as white, please.")
    assert "N1: " in await bo.reply("Rules: what do nukes cost?")
    await office.says(game, "Ann", "start")
    assert (await office.referee.load(game)).names["white"] == "Bo"
