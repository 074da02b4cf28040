"""Links to the web page in Discord."""

import re

from tests.discord.cups import card
from tests.discord.room import report
from tests.mail.office import STANDOFF
from tests.web.site import Site, entering


def link_in(message, label):
    return re.search(rf"\[{label}]\(<(\S+)>\)", message.text)[1]


async def test_the_panel_has_a_private_link_and_the_card_a_spectators(room, drawn_once):
    async with Site(room) as site:
        thread = await room.start_at(STANDOFF, room.ann, room.bob, room.cy)
        panel = await room.ann.slash(thread, "turn")
        own = link_in(panel, "Open the board")
        assert panel.ephemeral and own not in report(room)
        assert link_in(await room.ann.slash(thread, "web link"), "Open the board") == own
        page = await site.client().enter(own)
        await page.write("attack Brazil -> Peru")
        await room.server.settle()
        assert "Peru from Brazil" in report(room)
        assert (await site.client().enter(link_in(room.card(), "Watch the board"))).you is None

        await room.ann.slash(thread, "web revoke")
        assert (await site.client().http.post("/enter", json=entering(own))).status == 401
        assert link_in(await room.ann.slash(thread, "turn"), "Open the board") != own

        manager = room.server.add_member("Mod", manage_guild=True)
        assert "links: off" in (await manager.slash(room.server.channel, "setup", spectator_links=False)).text
        assert "Watch the board" not in room.card().text
        assert "turned off" in (await manager.slash(thread, "web link")).text


async def test_a_competitions_card_leads_to_its_page(room):
    async with Site(room) as site:
        await room.ann.slash(room.server.channel, "tournament new")
        link = link_in(card(room), "Follow it in a browser")
        assert link == link_in(
            await room.bob.slash(room.server.channel, "tournament show"), "Follow it in a browser"
        )
        assert (await (await site.client().enter(link)).get("state"))["about"]
        manager = room.server.add_member("Mod", manage_guild=True)
        await manager.slash(room.server.channel, "setup", spectator_links=False)
        assert "in a browser" not in card(room).text.lower()


async def test_without_a_page_there_is_no_link(room, drawn_once):
    thread = await room.start_at(STANDOFF, room.ann, room.bob, room.cy)
    assert "the board]" not in (await room.ann.slash(thread, "turn")).text + room.card().text
    assert "hasn't set up" in (await room.ann.slash(thread, "web link")).text
