"""Teams in words, for any game."""

from collections.abc import Mapping, Sequence

from bot.referee.text.wording.core import Who
from engine.core.events import Seat
from engine.core.teams import Team
from engine.core.words import listed


def line_up(teams: Sequence[Team], who: Who) -> list[str]:
    """Nothing where every side is one seat."""
    if all(len(team.seats) < 2 for team in teams):
        return []
    return [" ".join(f"{team.name}: {listed(map(who, team.seats))}." for team in teams)]


def team_cards(hands: Mapping[Seat, Sequence[str]], who: Who) -> list[str]:
    return [
        f"Your teammate {who(seat)} holds {listed(cards, most=len(cards)) or 'no cards'}."
        for seat, cards in hands.items()
    ]
