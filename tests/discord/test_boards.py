"""Uploading boards to a server, and choosing one in the lobby."""

import pytest
from sqlalchemy import func, select

import render
from bot.model.records import DAY
from bot.referee.boards import importing, library
from bot.referee.game import boards_at_hand
from bot.store import boards, schema
from tests.boards.samples import NAMES, conquest, domination, picture, split_in_two, upload


@pytest.fixture(autouse=True)
def unbaked(monkeypatch, undrawn):
    """Shapes have tests of their own. Here a board's art is its title, which a preview repeats."""

    def baked(source, credit=""):
        return importing.Imported(source.board, source.board.title.encode(), importing.about(source), ())

    monkeypatch.setattr(importing, "baked", baked)
    monkeypatch.setattr(
        render, "preview", lambda board, art: render.Picture(b"\x89PNG", f"{board.title} {art}")
    )


def manager(room):
    return room.server.add_member("Mod", manage_guild=True)


async def add(room, member, text=None, **options):
    return await member.slash(room.server.channel, "boards add", file=upload(text), **options)


async def stored(room):
    return await room.referee.read(lambda db: db.scalar(select(func.count()).select_from(schema.boards)))


async def test_a_board_is_added_listed_and_shown_with_its_author(room):
    mod, channel = manager(room), room.server.channel
    added = await add(room, mod)
    assert "Added `skerries`" in added.text and "by Mara Quill" in added.text and added.pictures
    loose = {"file": ("Two_Isles.map", conquest().encode()), "picture": ("skerries.bmp", picture("BMP"))}
    assert "missing" not in (await mod.slash(channel, "boards add", **loose)).text
    listed = (await room.ann.slash(channel, "boards list")).text
    assert "`two-isles`: Two Isles, by Tom Reed" in listed and "`skerries`" in listed and "`random`" in listed
    shown = await room.ann.slash(channel, "boards show", name="Sker")
    assert "12 territories in 3 continents" in shown.text and shown.pictures[0].alt == "Skerries b'Skerries'"
    assert "Did you mean skerries?" in (await room.ann.slash(channel, "boards show", name="skerys")).text


async def test_managers_say_who_may_add_boards_and_each_removes_only_their_own(room):
    mod, channel = manager(room), room.server.channel
    assert "needs the Manage Server permission" in (await add(room, room.ann)).text
    await mod.slash(channel, "setup", boards=room.server.guild.default_role)
    assert "Added" in (await add(room, room.ann)).text
    assert "Only whoever added" in (await room.bob.slash(channel, "boards remove", name="skerries")).text
    changed = domination().replace("Upland 2", "Upland 3")
    assert "already a board called skerries" in (await add(room, room.ann, changed)).text
    assert "Only whoever added" in (await add(room, room.bob, changed, replace=True)).text
    assert "name in full" in (await room.ann.slash(channel, "boards remove", name="sker")).text
    assert "is removed" in (await room.ann.slash(channel, "boards remove", name="skerries")).text


async def test_bad_uploads_and_a_full_list_are_refused_with_the_reason(room, monkeypatch):
    mod = manager(room)
    assert "isn't a Domination or Conquest map" in (await add(room, mod, "Dear diary")).text
    assert "Added `regular2`" in (await add(room, mod, name="Regular")).text
    monkeypatch.setattr(library, "MOST_BOARDS", 1)
    assert "makes room" in (await add(room, mod)).text


async def test_an_authors_words_stay_text(room):
    added = await add(room, manager(room), domination("@everyone **loud** [x](http://a.b)"))
    await room.ann.slash(room.server.channel, "game new", board="everyone")
    for text in (added.text, room.card().text):
        assert "loud" in text and "**loud**" not in text and "[x](" not in text.replace("\\[x](", "")


async def test_the_host_previews_and_chooses_a_board_by_buttons_and_a_preset_keeps_it(room):
    await add(room, manager(room))
    await room.ann.slash(room.server.channel, "game new")
    boards_panel = await room.ann.press(room.card(), "Board")
    preview = await room.ann.pick(boards_panel, "skerries")
    assert preview.pictures[0].alt.startswith("Skerries") and (await room.loaded()).table.board is None
    await room.ann.press(preview, "Play on this board")
    await room.ann.slash(room.thread, "game preset", name="Cold war")
    assert "Board: Skerries, by Mara Quill (12 territories)" in room.card().text
    seen = await room.bob.press(room.card(), "Board")
    assert seen.pictures[0].alt.startswith("Skerries") and not seen.options
    assert "Only the game's host" in (await room.bob.slash(room.thread, "boards choose", name="regular")).text
    await room.ann.slash(room.thread, "game options", options="board=regular turn_clock=1d")
    assert "Board:" not in room.card().text


async def test_board_names_are_completed(room):
    await add(room, manager(room))
    channel = room.server.channel
    assert list((await room.ann.autocomplete(channel, "game new", "board", "sker")).values()) == ["skerries"]
    offered = await room.ann.autocomplete(channel, "game new", "options", "rounds=3 board=sk")
    assert list(offered.values()) == ["rounds=3 board=skerries"]


async def test_a_lobby_is_refused_a_board_that_is_unknown_unending_or_not_for_its_game(room):
    await add(room, manager(room), split_in_two())
    for options, reason in (
        ({"board": "atlantis"}, "no board called"),
        ({"options": "board=sundered"}, "No game can start on sundered"),
        ({"board": "random:5"}, "A random board has from"),
        ({"board": "random", "game": "capitals"}, "has its own board"),
    ):
        assert reason in (await room.ann.slash(room.server.channel, "game new", **options)).text
    assert not room.server.threads


async def test_replacing_or_removing_a_board_touches_no_game_and_what_nothing_needs_is_dropped(room):
    mod = manager(room)
    await add(room, mod)
    first = await room.start(room.ann, room.bob, board="skerries")
    await add(room, mod, domination().replace("Kelpie", "Kraken"), replace=True)
    await room.ann.slash(room.server.channel, "game new", board="skerries")
    await add(room, mod, domination().replace("Kelpie", "Krill"), replace=True)
    await mod.slash(room.server.channel, "boards remove", name="skerries")
    await room.restart(down_for=2 * boards.GRACE)
    await room.wait(DAY / 24)
    assert await stored(room) == 2
    assert "Kelpie" in (await room.loaded(first)).match.position()["territories"]
    assert "Kraken" in (await room.loaded()).rules.lexicons["place"].names
    await mod.slash(room.thread, "boards choose", name="regular")
    await room.wait(DAY / 24)
    assert await stored(room) == 1


async def test_computers_odds_and_a_rematch_follow_the_board_though_none_is_at_hand(room, monkeypatch):
    monkeypatch.setattr(boards_at_hand, "MOST_KEPT", 1)
    mod = manager(room)
    await add(room, mod)
    first = await room.start(room.ann, computers=2, game="classic", board="skerries", options="rounds=1")
    await room.start(room.bob, computers=1, options="board=random:tiny")
    assert len((await room.loaded()).match.position()["territories"]) == 16
    await mod.slash(room.server.channel, "boards remove", name="skerries")
    odds = await room.ann.slash(first, "odds", attackers=NAMES[0], defenders=NAMES[11])
    assert NAMES[0] in odds.text and "no territory" not in odds.text
    await room.ann.press(await room.ann.slash(first, "resign"), "Yes")
    await room.ann.press(room.ann.latest(first, button="Rematch"), "Rematch")
    assert "Board: Skerries" in room.card().text


async def test_being_forgotten_leaves_a_board_without_its_adder(room):
    mod = manager(room)
    await add(room, mod)
    await mod.press(await mod.slash(room.server.channel, "forget"), "Yes")
    [board] = await room.referee.read(boards.named_in, f"discord:{room.server.guild.id}")
    assert board.name == "skerries" and board.added_by is None


async def test_a_foggy_2v2_with_simultaneous_turns_starts_on_an_uploaded_board(room):
    await add(room, manager(room))
    await room.start(
        room.ann,
        room.bob,
        computers=2,
        game="classic",
        preset="Foggy 2v2",
        board="skerries",
        options="turns=together",
    )
    game = await room.loaded()
    assert set(game.match.position()["territories"]) == set(NAMES)
    assert (await room.bob.press(room.card(), "Play")).pictures


async def test_a_shipped_board_is_previewed_chosen_and_stored_with_its_game(room):
    await room.ann.slash(room.server.channel, "game new")
    preview = await room.ann.pick(await room.ann.press(room.card(), "Board"), "europe")
    await room.ann.press(preview, "Play on this board")
    await room.ann.press(room.card(), "Add computer")
    await room.ann.press(room.card(), "Start")
    assert "Board: Europe" in room.card().text and await stored(room) == 1


async def test_an_upload_is_told_of_its_slips_and_of_having_been_sent_before(room):
    mod = manager(room)
    files = {
        "file": ("isles.map", conquest().replace("d,Hazelmere,Kelpie", "d,Hazelmere,Kelpy").encode()),
        "picture": ("artwork.png", picture("BMP")),
    }
    told = (await mod.slash(room.server.channel, "boards add", **files)).text
    assert "Did you mean Kelpie?" in told and "One way only: Kelpie → Lärkholm." in told
    assert "no shapes from it: artwork.png" in told and "send SKERRIES.bmp together with the .map" in told
    assert (
        "Nothing has changed in `isles`" in (await mod.slash(room.server.channel, "boards add", **files)).text
    )


async def test_armies_are_placed_from_the_whole_of_an_unfamiliar_board(room):
    await room.start(room.ann, room.bob, game="classic", board="caribbean")
    panel = await room.ann.press(room.card(), "Play")
    assert "Whole map" not in panel.buttons
    assert "Whole map" in (await room.ann.press(panel, "Close-up")).buttons
