"""Links to the web page by mail."""

import re

from tests.mail.office import html, text
from tests.web.site import Site, entering


def link_in(words, label="Open the board"):
    return re.search(rf"{label}:\s+(\S+)", words)[1]


async def test_a_turns_mail_opens_the_board_until_its_links_are_revoked(office):
    async with Site(office) as site:
        game, bo = await office.standoff()
        await office.says(game, "Ann", "nuke Brazil -> Peru")
        link = link_in(text(bo.last))
        assert f'<a href="{link}"' in html(bo.last)
        assert (await site.client().enter(link)).you["is_awaited"]
        assert "#watch." in link_in(await bo.reply("web link"), "Watch the board")
        fresh = link_in(await bo.reply("web revoke"))
        assert (await site.client().http.post("/enter", json=entering(link))).status == 401
        await (await site.client().enter(fresh)).write("pass")
