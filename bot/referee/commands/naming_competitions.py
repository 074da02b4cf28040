"""Which competition a request means, and what to suggest for its options."""

import re
from collections.abc import Callable
from typing import Annotated

from bot.model.competitions import UNFINISHED, Phase
from bot.referee.commands.options import Option, Suggestions, matching
from bot.referee.commands.request import Request
from bot.referee.competitions import describing, loaded
from bot.referee.competitions.loaded import LoadedCompetition
from bot.referee.text.prose import Declined, clean, command
from engine.core.words import listed

Fits = Callable[[LoadedCompetition], object]

NUMBER = r"(?:(?P<tournament>[0-9]+)(?: +|$))?"
"""What a text command's options may start with."""


async def in_sight(request: Request, *, with_past: bool = False) -> list[LoadedCompetition]:
    """Those of the community, or outside any those that name the person. The newest first."""
    referee = request.referee
    phases = list(Phase) if with_past else UNFINISHED
    if community := await request.community_if_any():
        here = await loaded.in_community(referee, community, phases)
        found = [competition for competition in here if _is_in_sight(request, competition, community)]
    else:
        found = await loaded.of_person(referee, request.person, phases)
    return sorted(found, key=lambda each: (each.record.phase in UNFINISHED, each.id), reverse=True)


def _is_in_sight(request: Request, competition: LoadedCompetition, community: str | None) -> bool:
    is_known = competition.id == request.competition_id or request.person.id in competition.people
    return is_known or (competition.record.community == community and request.can_see(competition.record))


async def meant(request: Request, text: str, fits: Fits = bool) -> LoadedCompetition:
    """The one that is named, or that the request came from, or else the only one that `fits`."""
    competition = await _find(request, text.strip(), fits)
    request.competition_id = competition.id
    request.seen = None  # An anonymous game at hand would hide the names in the answer.
    return competition


async def _find(request: Request, text: str, fits: Fits) -> LoadedCompetition:
    if re.fullmatch(r"[0-9]{1,9}", text):
        return await _numbered(request, int(text))
    if text:
        titled = [each for each in await in_sight(request, with_past=True) if _has_title(each, text)]
        return _only(titled, f"No competition here is called “{clean(text, 60)}”.")
    if request.competition_id:
        return await loaded.load(request.referee, request.competition_id)
    live = await in_sight(request) or (await in_sight(request, with_past=True))[:1]
    fitting = list(filter(fits, live))
    if (game := await request.game_here()) and game.table.stakes:
        played_for = await loaded.load(request.referee, game.table.stakes.competition)
        if fits(played_for) or not fitting:
            return played_for
    return _only(fitting or live, "There is no competition here yet.")


def _has_title(competition: LoadedCompetition, text: str) -> bool:
    return text.casefold() in competition.record.title.casefold()


async def _numbered(request: Request, number: int) -> LoadedCompetition:
    competition = await loaded.load(request.referee, number)
    if not _is_in_sight(request, competition, await request.community_if_any()):
        raise Declined(f"There is no competition {number}.")
    return competition


def _only(found: list[LoadedCompetition], otherwise: str) -> LoadedCompetition:
    if not found:
        raise Declined(f"{otherwise} {command('tournament new')} announces one.")
    if found[1:]:
        choices = listed((f"{each.id} for “{each.record.title}”" for each in found), "or")
        raise Declined(f"Say which, by its number: {choices}.")
    return found[0]


async def _suggest(request: Request, typed: str) -> Suggestions:
    found = await in_sight(request)
    if not found or typed:
        found = await in_sight(request, with_past=True)
    return matching(
        ((str(each.id), f"{each.record.title}: {describing.stage(each)}") for each in found), typed
    )


async def being_filled_in(request: Request) -> LoadedCompetition:
    """For the suggestions of a command's other options."""
    return await meant(request, request.typed_so_far("tournament"))


Which = Annotated[str, Option("Which? Leave it out if there is only one", suggest=_suggest)]
