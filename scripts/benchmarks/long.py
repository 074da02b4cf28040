"""The tests that are marked `long`: whole games, random play and the real process."""

import subprocess
import sys
from time import monotonic
from typing import Any


def run() -> dict[str, Any]:
    started = monotonic()
    subprocess.run(["sh", "scripts/test", "-m", "long"], stdout=sys.stderr, check=True)
    return {"seconds": round(monotonic() - started)}
