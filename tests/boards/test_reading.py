"""Map files as their authors really save them."""

import io
import zipfile

import pytest
from PIL import Image

from bot.referee.boards import uploads
from bot.referee.boards.sources import source_in
from bot.referee.boards.uploads import Upload
from render.boards.reading.draft import MOST_TERRITORIES, BadBoard
from tests.boards.samples import (
    COUNTS,
    NAMES,
    conquest,
    domination,
    domination_files,
    picture,
    split_in_two,
    zipped,
)


def read(text, encoding="utf-8"):
    return source_in([Upload("skerries.map", text.encode(encoding))])


def unzipped(files, which="", **more):
    return source_in([Upload("boards.zip", zipped(files, **more))], which)


def names(source):
    return tuple(territory.name for territory in source.board.territories)


def flaws(source):
    return [str(finding) for finding in source.findings if finding.line]


def test_a_domination_board_is_read_with_its_picture_cards_and_author():
    source = unzipped(domination_files())
    assert (source.counts._asdict(), names(source), source.findings) == (COUNTS, NAMES, ())
    assert (source.board.title, source.board.credit) == ("Skerries", "Mara Quill")
    assert source.picture == picture("GIF") and source.numbers == tuple(range(1, 13))
    assert [territory.symbol for territory in source.board.territories[:3]] == ["artillery", "cavalry", ""]


@pytest.mark.parametrize("name", ["skerries.BMP", "art/Skerries.bmp", "skerries.png"])
def test_a_conquest_board_finds_its_picture_in_another_case_folder_or_format(name):
    source = unzipped({"Skerries.map": conquest().replace("wrap=no", "wrap=yes"), name: picture("BMP")})
    assert (source.counts._asdict(), names(source), source.findings) == (COUNTS, NAMES, ())
    assert source.picture and source.numbers is None
    assert source.board.credit == "Tom Reed" and source.board.wraps


@pytest.mark.parametrize("text", [domination(), conquest()], ids=["domination", "conquest"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
def test_any_usual_encoding_is_read(text, encoding):
    assert names(read(text, encoding)) == NAMES


def test_a_russian_board_in_its_old_encoding_is_read():
    russian = ("Московская область", "Новгородская земля", "Приморский край", "Северная столица")
    text = conquest()
    for old, new in zip(NAMES[-4:], russian, strict=True):
        text = text.replace(old, new)
    assert names(read(text, "cp1251"))[-4:] == russian


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        (domination(), "\r\n", "\r"),
        (domination(), "for tests", "for \x01\x81 tests"),
        (domination(), "12 8 11", "12 8 11\x1a"),
        (domination(), " ", " \t "),
        (domination(), "[countries]", " [ Countries ] ; the lands"),
        (domination(), "1 2 5", "1 2 5 2 ; twice"),
        (domination(), "1 2 5", "1 2\n1 5"),
        (domination(), "Alder-Bay", "Alder_Bay"),
        (domination(), "Alder-Bay", "Alder Bay"),
        (domination(), "Alder-Bay 1 80 80", "Alder-Bay 1"),
        (domination(), "Upland 2 red", "Up land 2"),
        (domination(), "Upland", "Dunmoor"),
        (conquest(), ",", " , "),
        (conquest(), ",Birchholm", ",BIRCHHOLM"),
        (conquest(), ",Upland", ",upland"),
        (conquest(), "Elmstead\r\nBirch", "Elmstead,,\r\n\r\nBirch"),
        (conquest(), "Upland", "Dunmoor"),
    ],
    ids=lambda value: value[:24],
)
def test_an_ordinary_quirk_changes_nothing(text, old, new):
    assert old in text
    source = read(text.replace(old, new))
    assert (source.counts._asdict(), names(source), flaws(source)) == (COUNTS, NAMES, [])


def test_missing_or_damaged_pictures_and_cards_only_warn():
    source = unzipped({"skerries.map": domination(), "skerries_map.gif": picture("GIF")[:200]})
    cards, shapes = map(str, source.findings)
    assert "skerries.cards, are missing" in cards and "skerries_map.gif, can't be read" in shapes
    assert source.picture is None


def test_repeated_numeric_and_untypable_names_are_made_distinct():
    text = domination()
    for old, new in {
        "Birchholm": "alder_bay!",
        "Dunmoor": "7",
        "Fernley": "#1,\ue000Fort",
        "Kelpie": "Joker",
    }.items():
        text = text.replace(old, new)
    source = read(text)
    assert {"Alder Bay", "alder bay! B", "T7", "1 Fort", "Joker B"} <= set(names(source))
    assert source.board.territories[3].other_names == ("7",)
    assert source.counts._asdict() == COUNTS


def test_each_flaw_is_named_with_its_line():
    text = domination().replace("\n1 2 5", "\n1 1 2 99").replace("Kelpie 3", "Kelpie 9") + "\n40 1"
    source = read(text)
    assert flaws(source) == [
        "line 24: There is no continent “9”, so Kelpie counts towards no bonus.",
        "line 27: Alder Bay borders itself, which is left out.",
        "line 27: Alder Bay has the unknown neighbour “99”, which is left out.",
        "line 39: There is no territory “40”, so its borders are left out.",
    ]
    assert source.counts._asdict() == COUNTS | {"one_way": 1}


def test_what_cannot_be_reached_is_named_with_its_line():
    [flaw] = flaws(read(split_in_two()))
    assert flaw.startswith("line 22: Ivy Cross, Juniper, Kelpie and Lärkholm can't be reached")


def test_a_zip_of_several_boards_asks_which_and_takes_the_picture_beside_it():
    files = {
        "__MACOSX/a/._one.map": b"\0\5",
        "a/one.map": domination("One"),
        "a/skerries_map.gif": b"junk",
        "b/two.map": domination("Two"),
        "b/skerries_map.gif": picture("GIF"),
    }
    with pytest.raises(BadBoard, match=r"There are 2 maps here.*one or two"):
        unzipped(files)
    source = unzipped(files, "Two")
    assert source.board.title == "Two" and source.picture


def test_maps_of_one_name_are_told_apart_by_their_folders():
    files = {"old/world.map": domination("Old"), "new/world.map": domination("New")}
    with pytest.raises(BadBoard, match="old/world or new/world"):
        unzipped(files, "world")
    assert unzipped(files, "new/world").board.title == "New"


def test_nothing_in_a_zip_is_written(tmp_path, monkeypatch):
    (inner := tmp_path / "inner").mkdir()
    monkeypatch.chdir(inner)
    source = unzipped({"../skerries.map": domination(), str(tmp_path / "skerries_map.gif"): picture("GIF")})
    assert source.picture and list(tmp_path.rglob("*")) == [inner]


def vast_picture():
    saved = io.BytesIO()
    Image.new("1", (4000, 3001)).save(saved, "PNG")
    return saved.getvalue()


def chain(length):
    countries = (f"{n} Place{n} 1 {n} {n}" for n in range(1, length + 1))
    borders = (f"{n} {n % length + 1}" for n in range(1, length + 1))
    return "\n".join(["[continents]", "All 1", "[countries]", *countries, "[borders]", *borders])


def test_the_most_territories_are_read():
    assert read(chain(MOST_TERRITORIES)).counts.territories == MOST_TERRITORIES >= 500


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        (lambda: read(chain(MOST_TERRITORIES + 1)), "line 604: A board may have 600 territories"),
        (lambda: source_in([Upload("a.zip", bytes(uploads.MOST_BYTES + 1))]), "may have 10,000,000 in all"),
        (lambda: unzipped({f"{n}.txt": "" for n in range(501)}), "may hold 500 files"),
        (lambda: unzipped({"a.map": bytes(uploads.MOST_UNPACKED_BYTES + 1)}), "unpacks to 50,000,001 bytes"),
        (lambda: unzipped(domination_files() | {"skerries_map.gif": vast_picture()}), "12,000,000 pixels"),
        (lambda: unzipped(domination_files(), method=zipfile.ZIP_BZIP2), "packed in an unusual way"),
        (lambda: source_in([Upload("a.zip", zipped(domination_files())[:300])]), "a.zip is damaged"),
        (lambda: unzipped({"a.gif": b""}), "no .map file here.*only a.gif"),
        (lambda: read("[" + " " * 100_000 + "x"), "isn't a Domination or Conquest map"),
        (lambda: read("Dear diary"), "isn't a Domination or Conquest map"),
        (lambda: source_in([Upload("a.map", picture("GIF"))]), "isn't a Domination or Conquest map"),
    ],
)
def test_what_is_beyond_the_limits_or_no_board_is_refused_with_the_reason(attempt, reason):
    with pytest.raises(BadBoard, match=reason):
        attempt()
