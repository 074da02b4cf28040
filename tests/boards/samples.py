"""A small board of our own in both formats: twelve squares, four to a row, with a continent for each row."""

import io
import zipfile

from PIL import Image, ImageDraw

NAMES = (
    *("Alder Bay", "Birchholm", "Cedar Point", "Dunmoor"),
    *("Elmstead", "Fernley", "Gorse Hill", "Hazelmere"),
    *("Ivy Cross", "Juniper", "Kelpie", "Lärkholm"),
)
CONTINENTS = ("Upland", "Midland", "Lowland")
COUNTS = {"territories": 12, "continents": 3, "borders": 17, "one_way": 0}
SIDE = 80


def neighbours(at):
    return [other for other in range(12) if abs(other % 4 - at % 4) + abs(other // 4 - at // 4) == 1]


def centre(at):
    return SIDE + at % 4 * SIDE, SIDE + at // 4 * SIDE


def domination(title="Skerries"):
    """Its countries are on lines 14 to 25, and their borders on 27 to 38."""
    lines = [
        *("; Mara Quill", "; a board for tests", f"name {title}", ""),
        *("[files]", "pic skerries_pic.png", "map skerries_map.gif", "crd skerries.cards"),
        "[continents]",
        *(f"{name} 2 red" for name in CONTINENTS),
        "[countries]",
        *(
            f"{at + 1} {name.replace(' ', '-')} {at // 4 + 1} {centre(at)[0]} {centre(at)[1]}"
            for at, name in enumerate(NAMES)
        ),
        "[borders]",
        *(" ".join(str(each + 1) for each in (at, *neighbours(at))) for at in range(12)),
    ]
    return "\r\n".join(lines)


def conquest():
    """Its territories are on lines 10 to 21."""
    lines = [
        *("[Map]", "author=Tom Reed", "image=SKERRIES.bmp", "wrap=no", "[Continents]"),
        *(f"{name}=2" for name in CONTINENTS),
        "[Territories]",
        *(
            ",".join([name, *map(str, centre(at)), CONTINENTS[at // 4], *(NAMES[n] for n in neighbours(at))])
            for at, name in enumerate(NAMES)
        ),
    ]
    return "\r\n".join(lines)


def picture(kind):
    """An index picture as a GIF, or an outline drawing as a BMP."""
    image = Image.new("L", (5 * SIDE, 4 * SIDE), 255)
    for at in range(12):
        x, y = centre(at)
        box = (x - SIDE // 2, y - SIDE // 2, x + SIDE // 2, y + SIDE // 2)
        ImageDraw.Draw(image).rectangle(box, **({"fill": at + 1} if kind == "GIF" else {"outline": 0}))
    saved = io.BytesIO()
    image.save(saved, kind)
    return saved.getvalue()


def domination_files(text=None):
    return {
        "skerries.map": (text or domination()).encode("cp1252"),
        "skerries_map.gif": picture("GIF"),
        "skerries.cards": b"[cards]\nCannon 1\nCavalry 2\nwildcard\n[missions]\n1 0 0 1 2 0 Conquer",
    }


def zipped(files, method=zipfile.ZIP_DEFLATED):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return saved.getvalue()


def upload(text=None):
    return ("skerries.zip", zipped(domination_files(text)))


def split_in_two():
    """Nothing joins the last row to the rest, so no game on it could end."""
    head = domination("Sundered").partition("[borders]")[0]
    rows = ((at, *(n for n in neighbours(at) if (n < 8) == (at < 8))) for at in range(12))
    return head + "[borders]\n" + "\n".join(" ".join(str(each + 1) for each in row) for row in rows)
