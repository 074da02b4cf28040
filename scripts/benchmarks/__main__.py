"""Runs the benchmark that is named, and prints its figures."""

import argparse
import json
import pkgutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path
from typing import Any


def outline(figures: Mapping[str, Any], indent: str = "") -> Iterator[str]:
    for name, value in figures.items():
        if isinstance(value, Mapping):
            yield f"{indent}{name}"
            yield from outline(value, indent + "  ")
        else:
            yield f"{indent}{name}: {value}"


def main() -> None:
    modules = pkgutil.iter_modules([str(Path(__file__).parent)])
    parser = argparse.ArgumentParser(prog="scripts/bench", description="Run one benchmark.")
    parser.add_argument("name", choices=[module.name for module in modules if module.name[0] != "_"])
    parser.add_argument("--json", action="store_true", help="print the figures as one JSON object")
    parser.add_argument("--spectators", type=int, metavar="N", help="for mixed: pages that follow one game")
    asked = parser.parse_args()
    if asked.spectators is not None and asked.name != "mixed":
        parser.error("--spectators goes with mixed")
    options = {"spectators": asked.spectators} if asked.spectators else {}
    # Whatever a benchmark prints on its way must not spoil the JSON.
    with redirect_stdout(sys.stderr):
        figures = import_module(f"scripts.benchmarks.{asked.name}").run(**options)
    print(json.dumps(figures) if asked.json else "\n".join(outline(figures)))


if __name__ == "__main__":
    main()
