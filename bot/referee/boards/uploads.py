"""Loose files, zips and folders as one list of files, of which only those that are needed are read."""

import zlib
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from io import BytesIO
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from engine.core.words import excerpt
from render.boards.reading.draft import BadBoard

MOST_BYTES = 10_000_000
MOST_UNPACKED_BYTES = 50_000_000
MOST_FILES = 500

_ZIP = b"PK\x03\x04"
_ZIP_ENTRY = b"PK\x01\x02"
_DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)


class Upload(NamedTuple):
    name: str
    data: bytes


class File(NamedTuple):
    path: PurePosixPath
    """Only ever compared and shown. Nothing is written."""
    read: Callable[[], bytes]


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise BadBoard(f"That is {size:,} bytes, and a board's files may have {MOST_BYTES:,} in all.")


def path_of(name: str) -> PurePosixPath:
    return PurePosixPath(name.replace("\\", "/"))


def files_in(uploads: Sequence[Upload]) -> list[File]:
    check_size(sum(len(upload.data) for upload in uploads))
    archives = {upload: _opened(upload) for upload in uploads if _is_zip(upload)}
    unpacked = sum(entry.file_size for archive in archives.values() for entry in archive.infolist())
    if unpacked > MOST_UNPACKED_BYTES:
        raise BadBoard(f"That unpacks to {unpacked:,} bytes, and a zip may hold {MOST_UNPACKED_BYTES:,}.")
    files = [File(path_of(each.name), partial(bytes, each.data)) for each in uploads if each not in archives]
    for archive in archives.values():
        entries = (entry for entry in archive.infolist() if not entry.filename.endswith("/"))
        files += [File(path_of(entry.filename), partial(_unpacked, archive, entry)) for entry in entries]
    return _without_litter(files)


def files_beside(path: Path) -> list[File]:
    """The file itself, and then the others in its folder."""
    others = sorted(each for each in path.parent.iterdir() if each.is_file() and each.name != path.name)
    return [File(PurePosixPath(each.name), partial(read_file, each)) for each in (path, *others)]


def files_under(folder: Path) -> list[File]:
    paths = list(islice((each for each in folder.rglob("*") if each.is_file()), MOST_FILES + 1))
    if len(paths) > MOST_FILES:
        raise BadBoard(f"{folder} has over {MOST_FILES} files. Name the .map file itself.")
    return _without_litter(File(path_of(str(each)), partial(read_file, each)) for each in sorted(paths))


def read_file(path: Path) -> bytes:
    try:
        check_size(path.stat().st_size)
        with path.open("rb") as file:
            return file.read(MOST_BYTES)
    except OSError as error:
        raise BadBoard(f"{path} can't be read: {error.strerror}.") from None


def _is_zip(upload: Upload) -> bool:
    return upload.name.casefold().endswith(".zip") or upload.data.startswith(_ZIP)


def _opened(upload: Upload) -> ZipFile:
    # Counted before the zip is opened, since listing a hundred thousand entries is itself slow.
    if upload.data.count(_ZIP_ENTRY) > MOST_FILES:
        raise BadBoard(f"A zip may hold {MOST_FILES} files, and {excerpt(upload.name)} has more.")
    try:
        return ZipFile(BytesIO(upload.data))
    except _DAMAGE:
        raise BadBoard(f"{excerpt(upload.name)} is damaged, or isn't a zip. Zip the files again.") from None


def _unpacked(archive: ZipFile, entry: ZipInfo) -> bytes:
    name = excerpt(entry.filename)
    if entry.flag_bits & 1:
        raise BadBoard(f"{name} is locked with a password. Zip the files again without one.")
    # Other methods are unpacked with no bound on their size, whatever the zip says that it is.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadBoard(f"{name} is packed in an unusual way. Zip the files again with the usual settings.")
    try:
        with archive.open(entry) as file:
            return file.read(entry.file_size + 1)
    except _DAMAGE:
        raise BadBoard(f"{name} is damaged in the zip. Zip the files again.") from None


def _without_litter(files: Iterable[File]) -> list[File]:
    """macOS puts a twin of each file in its zips."""
    return [
        each for each in files if "__MACOSX" not in each.path.parts and not each.path.name.startswith("._")
    ]
