"""Secret missions in words, and the regular game by itself."""

from typing import TypeVar

from bot.referee.text.wording.classic import ClassicWording
from bot.referee.text.wording.core import Who
from bot.referee.text.wording.guides.plain import GUIDE
from engine.classic import events
from engine.classic.missions import Mission, land_for_team, most_land
from engine.classic.plain import VisiblePlainWorld
from engine.classic.view import VisibleMissionWorld
from engine.core.events import Event, Seat
from engine.core.view import View
from engine.core.words import listed

S = TypeVar("S", bound=VisibleMissionWorld)


def _aim(mission: Mission, who: Who) -> str:
    return f"destroy {who(mission.victim)}" if mission.victim else mission.aim


def _mission(mission: Mission, who: Who) -> str:
    return f"Your secret mission is to {_aim(mission, who)}."


def _missions(missions: dict[Seat, Mission], who: Who) -> str:
    return f"The missions: {'; '.join(f'{who(seat)}, {_aim(m, who)}' for seat, m in missions.items())}."


def _progress(visible: VisibleMissionWorld, seat: Seat) -> str:
    mission = visible.missions[seat]
    lands = visible.pooled(seat)
    held = [territory for territory, land in lands.items() if land.owner == seat]
    if mission.territories:
        return f"{'Your team has' if visible.teams else 'You have'} {mission.counting(lands, seat)}."
    needed = [
        t for name in mission.continents for t in visible.board.continents[name].territories if t not in held
    ]
    if mission.victim:
        needed = visible.held_by(mission.victim) + ["whatever they hold in the fog"] * bool(visible.unseen)
    continents = visible.board.continents_held(lambda territory: territory in held)
    if mission.any_third and not set(continents) - set(mission.continents):
        needed.append("a third continent")
    return f"Still to take: {listed(needed, most=42) or 'nothing'}."


class MissionWording(ClassicWording[S]):
    def has_missions(self, view: View[S]) -> bool:
        return True

    def tell(self, event: Event, who: Who) -> str:
        match event:
            case events.MissionDealt():
                return _mission(event.mission, who)
            case events.MissionsShown():
                return _missions(event.missions, who)
        return super().tell(event, who)

    def status(self, view: View[S], who: Who) -> list[str]:
        visible = view.visible
        lines = super().status(view, who)
        if view.ending:
            return [*lines, _missions(visible.missions, who)] if visible.missions else lines
        if view.out and self.has_missions(view):
            instead = most_land(visible.board, in_teams=bool(view.teams)).name
            lines.append(f"A mission to destroy {listed(map(who, view.out), 'or')} is now {instead}.")
        return lines

    def hand(self, view: View[S], who: Who) -> list[str]:
        visible = view.visible
        seat = view.seat or ""
        lines = super().hand(view, who)
        if seat in visible.missions:
            theirs = [
                f"{who(mate)}'s mission wins for you too: to {_aim(visible.missions[mate], who)}."
                for mate in visible.team_hands
            ]
            if least := land_for_team(visible.board, len(view.teams)):
                held = sum(len(visible.held_by(member)) for member in view.side(seat))
                theirs.append(f"For any mission to win, your team needs {least} territories. It has {held}.")
            return [_mission(visible.missions[seat], who), _progress(visible, seat), *theirs, *lines]
        if view.round == 0 and self.has_missions(view):
            lines.append("Your mission is drawn once everyone has placed their armies.")
        return lines


class PlainWording(MissionWording[VisiblePlainWorld]):
    guide = GUIDE

    def has_missions(self, view: View[VisiblePlainWorld]) -> bool:
        return view.visible.options.goal == "missions"
