"""A worker's job: each roller's dice against what fair dice would give."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from math import sqrt

import msgspec

from bot.referee.history.credit import Credits
from bot.referee.text.prose import who
from engine.core.dice import Draw


def luck(
    stored_draws: Iterable[tuple[int, bytes]], credits: Credits, side: Collection[str] | None = None
) -> list[str]:
    """The draws come with the numbers of their log entries. Under fog, only those of a `side` are counted."""
    rolled: dict[str, dict[str, list[Draw]]] = defaultdict(lambda: defaultdict(list))
    for number, stored in stored_draws:
        for draw in msgspec.json.decode(stored, type=list[Draw]):
            if draw.by is not None and (side is None or draw.by in side):
                rolled[draw.by][credits.who(draw.by, number)].append(draw)
    # Where seats roll under their own names, the other rollers are nobody's. Elsewhere they are the powers.
    if named := {name: draws for seat in credits.stints for name, draws in rolled.pop(seat, {}).items()}:
        named["Neutrals"] = [draw for roller in rolled for draw in rolled[roller][who(roller)]]
    else:
        named = {who(roller): rolled[roller][who(roller)] for roller in sorted(rolled)}
    fog = [] if side is None else ["Until the fog lifts, you are shown only your own side's dice."]
    if lines := [f"{roller}: {_verdict(draws)}." for roller, draws in named.items() if draws]:
        return [*lines, "Fair dice stay within 2σ 19 times in 20.", *fog]
    return fog or ["No die has been rolled in this game."]


def _verdict(draws: list[Draw]) -> str:
    total = sum(draw.result for draw in draws)
    expected = sum((draw.sides + 1) / 2 for draw in draws)
    spread = sqrt(sum((draw.sides**2 - 1) / 12 for draw in draws)) or 1
    sigmas = (total - expected) / spread
    side = "high" if sigmas > 0 else "low"
    word = ("ordinary", side, f"very {side}")[min(2, int(abs(sigmas)))]
    dice = "1 die" if len(draws) == 1 else f"{len(draws):,} dice"
    average = f"average {total / len(draws):.2f} against {expected / len(draws):.2f} expected"
    return f"{dice}, {average}: {word} ({sigmas:+.1f}σ)"
