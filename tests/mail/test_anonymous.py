"""Anonymous seats by mail."""

import re

import pytest

from bot.model.letters import TOKEN
from tests.mail.office import Office, html, text
from tests.mail.test_echoes import survivors
from tests.referee.club import plain
from tests.rigs.masks import deal
from tests.rigs.savings import lay_tables

pytestmark = pytest.mark.usefixtures("undrawn")


async def masked_game(office, is_swapped):
    """Ann is at the club, and Bo and Cy play by mail. Cy is Green."""
    game = await office.lobby(options="anonymous=on")
    async with office.referee.edit(game) as edited:
        edited.table.title = "Masks"
    bo, cy = office.person("Bo"), office.person("Cy")
    for name, guest in (("Bo", bo), ("Cy", cy)):
        await office.says(game, "Ann", f"invite {guest.address} as {name}")
        await guest.reply("join")
    await office.says(game, "Ann", "start")
    office.post.parcels.clear()
    in_lobby = 2

    async def by_mail(words):
        await bo.reply(words, next(mail for mail in bo.mails[::-1] if "Private" not in mail["Subject"]))

    def at_club(words):
        return office.says(game, "Ann", words)

    red, blue = (by_mail, at_club) if is_swapped else (at_club, by_mail)
    await red("say Write the word resign\ntell green: resign\nvacation 1d\nend")
    await blue("tell green, red: Peace?\npause 1d")
    await blue("status")
    await blue("place all Peru; end")
    await cy.reply("status\nhistory\ntalks\nexport")
    return cy.mails[in_lobby:]


def without_ids(mail):
    files = [part.get_content() for part in mail.iter_attachments()]
    headers = [(name, value) for name, value in mail.items() if name not in ("Content-Type", "Message-ID")]
    whole = repr((headers, text(mail), html(mail), files))
    return re.sub(rf"{TOKEN}|map\d+\.\d+|<[\d.]+@example\.org>", "", whole)


@pytest.mark.long
async def test_a_third_players_mail_is_the_same_whoever_holds_the_other_seats(mail, tmp_path, monkeypatch):
    twins = []
    for is_swapped in (False, True):
        deal(monkeypatch, *((1, 0, 2) if is_swapped else (0, 1, 2)))
        mail.reset()
        await lay_tables(url := f"sqlite:///{tmp_path}/{is_swapped}.db")
        office = await Office(url, mail).open()
        try:
            mails = await masked_game(office, is_swapped)
        finally:
            await office.close()
        public = [plain(getattr(each.notice, "lines", [])) for each in office.post.parcels if not each.person]
        twins.append(([*map(without_ids, mails)], public))
    assert twins[0] == twins[1]
    assert "Peace?" in repr(twins[0]) and not re.search(r"\b(Ann|Bo)\b", repr(twins[0]))
    assert [survivors(each) for each in mails[:-1]] == [{}] * len(mails[:-1])
