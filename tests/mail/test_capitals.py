"""Capitals by mail: the sealed setup, prices, and a bid that follows the turn."""

from tests.mail.office import text


async def test_a_setup_takes_three_letters_and_a_bid_keeps_while_play_moves_on(office):
    ada, bo = (office.person(name) for name in ("Ada", "Bo"))
    await ada.write("new game capitals setup=sealed")
    await ada.reply(f"confirm as Ada\ninvite {bo.address} as Bo")
    await bo.reply("join")
    await ada.reply("start")
    answer = await ada.reply("My ranking:\n1. Australia\n2. Africa")
    assert "Your ranking: Australia, Africa" in answer and "aside" not in answer
    await bo.reply("rank Europe")
    world = (await office.referee.load(1)).match.state.world
    sites = {ada: world.held_by("red"), bo: world.held_by("blue")}
    for player, (home, *_) in sites.items():
        await player.reply(f"place all {home}")
    for energy, (player, (home, port, *_)) in zip((1, 0), sites.items(), strict=True):
        pieces = f"hire Land on {home}\nhire Diplomat on {home}\nstation {port}"
        await player.reply(f"capital {home}\n{pieces}\nbid {energy} prefer first")
    assert "A commander costs 3 energy" in text(ada.last)
    answer = await ada.reply(f"place all {sites[ada][0]}\nbuy 2 Land\nend")
    assert "buys 2 Land cards for 2 energy (" in answer
    await bo.reply(f"place all {sites[bo][0]}\nattack {sites[bo][0]}")
    assert "Your bid is filed" in await ada.reply("bid 1 prefer last")
