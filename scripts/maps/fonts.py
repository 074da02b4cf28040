"""Cuts the maps' fonts down for the web page: `python -m scripts.maps.fonts`, with `fonttools[woff]`."""

import shutil
import subprocess
import sys
from pathlib import Path

from render.core.text import BOLD, MEDIUM

_ROOT = Path(__file__).parents[2]
_FONTS = _ROOT / "render/core/fonts"
_WEB_FONTS = _ROOT / "bot/web/static/board/fonts"
# Latin with Vietnamese, Greek, Cyrillic, punctuation, arrows and signs. A browser has its own for the rest.
_LETTERS = "20-24F,370-3FF,400-4FF,1EA0-1EF9,2010-205F,20AC,2190-2193,2212,2264,2265"


def main() -> None:
    for face in BOLD, MEDIUM:
        options = [f"--unicodes={_LETTERS}", "--flavor=woff2", "--no-hinting", "--layout-features=kern,tnum"]
        files = [f"{_FONTS / face}.ttf", f"--output-file={_WEB_FONTS / face}.woff2"]
        subprocess.run([sys.executable, "-m", "fontTools.subset", *files, *options], check=True)
    shutil.copy(_FONTS / "OFL-FiraSans.txt", _WEB_FONTS)


if __name__ == "__main__":
    main()
