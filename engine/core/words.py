"""Small pieces of English for refusals, prompts and reports."""

from collections.abc import Iterable


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """`1 army`, `3 armies`."""
    if count == 1:
        return f"1 {noun}"
    regular = f"{noun[:-1]}ies" if noun.endswith("y") and noun[-2] not in "aeiou" else f"{noun}s"
    return f"{count} {plural or regular}"


def listed(items: Iterable[str], last: str = "and", most: int = 12) -> str:
    """`Peru, Brazil and Siam`, cut short beyond `most` items."""
    names = list(items)
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1} more"]
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else "".join(names)


def titled(seat: str) -> str:
    """A seat's id as a name: `Red`."""
    return seat[:1].upper() + seat[1:]


def percent(chance: float) -> str:
    """A chance that never rounds to certainty unless it is certain."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def excerpt(text: str, most: int = 60) -> str:
    """Someone's own text, short enough to quote back."""
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most - 1]}…"
