"""A map file together with the picture and the cards that it names."""

import warnings
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from bot.referee.boards.uploads import File, Upload, files_beside, files_in, files_under, path_of, read_file
from bot.textfiles import NotText, salvaged_text_of
from engine.core.board_data import BoardData
from engine.core.lexicon import words_of
from engine.core.words import excerpt, listed
from render.boards.reading.draft import BadBoard, Finding
from render.boards.reading.map_file import Counts, MapFile, read_map

MOST_PIXELS = 12_000_000

_PICTURE_FORMATS = ("PNG", "GIF", "BMP", "JPEG")
_PICTURE_ENDINGS = (".png", ".gif", ".bmp", ".jpg", ".jpeg")
_GENERATED = "so the shapes are made up from the borders"


class Source(NamedTuple):
    """`board`, `picture` and `numbers` are what `render.boards.baking.bake` takes."""

    board: BoardData
    picture: bytes | None
    numbers: tuple[int, ...] | None
    """Each territory's value in an index picture. None if the picture is an outline drawing."""
    counts: Counts
    findings: tuple[Finding, ...]


def source_at(path: Path, which: str = "") -> Source:
    """From a zip, a folder, or a map file and whatever lies beside it. Raises BadBoard."""
    if path.is_dir():
        files = files_under(path)
        return _source(_chosen(files, which), files)
    data = read_file(path)
    if path.suffix.casefold() == ".zip":
        return source_in([Upload(path.name, data)], which)
    files = files_beside(path)
    return _source(files[0], files)


def source_in(uploads: Sequence[Upload], which: str = "") -> Source:
    """`which` chooses among several maps, by name. Raises BadBoard."""
    files = files_in(uploads)
    return _source(_chosen(files, which), files)


def _chosen(files: Sequence[File], which: str) -> File:
    maps = _ending(files, ".map") or _ending(files, ".txt")
    if not maps:
        found = (
            f" There is only {listed((excerpt(each.path.name) for each in files), most=5)}." if files else ""
        )
        raise BadBoard(
            f"There is no .map file here, and a board needs one from Domination or Conquest.{found}"
        )
    if len(maps) == 1:
        return maps[0]
    stems = [each.path.stem for each in maps]
    # Those of one name are told apart by their folders.
    called = [
        stem if stems.count(stem) == 1 else f"{each.path.parent.name}/{stem}"
        for each, stem in zip(maps, stems, strict=True)
    ]
    for each, name in zip(maps, called, strict=True):
        if which and _letters(which) in (_letters(name), _letters(name + each.path.suffix)):
            return each
    names = listed(map(excerpt, called), "or", most=25)
    raise BadBoard(f"There are {len(maps)} maps here. Give the name of the one to take: {names}.")


def _source(file: File, files: Sequence[File]) -> Source:
    try:
        read = read_map(salvaged_text_of(file.read()), file.path.stem)
    except (BadBoard, NotText) as error:
        raise BadBoard(f"{excerpt(file.path.name)}: {error}") from None
    # Those in the map's own folder come first, for a zip of several boards whose files have the same names.
    others = sorted(
        (each for each in files if each is not file), key=lambda f: f.path.parent != file.path.parent
    )
    findings = list(read.findings)
    read = _with_cards(read, others, findings)
    return Source(read.board, _picture(read, others, findings), read.numbers, read.counts, tuple(findings))


def _with_cards(read: MapFile, files: Sequence[File], findings: list[Finding]) -> MapFile:
    if not read.cards_name:
        return read
    name = excerpt(read.cards_name)
    file = _called(read.cards_name, files)
    if file is None:
        findings.append(Finding(f"The cards, {name}, are missing, so their symbols are dealt out evenly."))
        return read
    try:
        return read.with_cards(salvaged_text_of(file.read()))
    except NotText:
        findings.append(Finding(f"The cards, {name}, can't be read, so their symbols are dealt out evenly."))
        return read


def _picture(read: MapFile, files: Sequence[File], findings: list[Finding]) -> bytes | None:
    if not read.picture_name:
        findings.append(Finding(f"It names no picture, {_GENERATED}.{_unused(files)}"))
        return None
    name = excerpt(read.picture_name)
    file = _called(read.picture_name, files) or _converted(read.picture_name, files)
    if file is None:
        missing = f"The picture, {name}, is missing, {_GENERATED}.{_unused(files)}"
        findings.append(Finding(f"{missing} For its author's shapes, send {name} together with the .map."))
        return None
    data = file.read()
    too_large = BadBoard(f"{name} is too large: a picture may have {MOST_PIXELS:,} pixels.")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(data), formats=_PICTURE_FORMATS) as image,
        ):
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            image.load()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError):
        findings.append(
            Finding(f"The picture, {name}, can't be read as PNG, GIF, BMP or JPEG, {_GENERATED}.")
        )
        return None
    return data


def _unused(files: Sequence[File]) -> str:
    pictures = [excerpt(each.path.name) for each in _ending(files, *_PICTURE_ENDINGS)]
    return (
        f" Not used, since the map takes no shapes from it: {listed(pictures, most=3)}." if pictures else ""
    )


def _called(name: str, files: Sequence[File]) -> File | None:
    wanted = path_of(name).name
    exact = (each for each in files if each.path.name == wanted)
    alike = (each for each in files if _letters(each.path.name) == _letters(wanted))
    return next(exact, None) or next(alike, None)


def _converted(name: str, files: Sequence[File]) -> File | None:
    """The picture under another ending, as when a bitmap was saved as PNG to make it smaller."""
    wanted = _letters(path_of(name).stem)
    return next(
        (each for each in _ending(files, *_PICTURE_ENDINGS) if _letters(each.path.stem) == wanted), None
    )


def _ending(files: Sequence[File], *endings: str) -> list[File]:
    return [each for each in files if each.path.suffix.casefold() in endings]


def _letters(name: str) -> str:
    """Windows ignores the case of a file's name, and Discord changes its spaces and punctuation."""
    return "".join(words_of(name))
