"""Commands about a person, whichever table they are given at."""

from typing import Annotated, Any, NewType

from bot.model.letters import MAIL
from bot.model.records import HOUR
from bot.referee import briefing
from bot.referee.clocks import quiet
from bot.referee.commands.declaring import declare
from bot.referee.commands.options import Option, Suggestions, Syntax, labelled, one_of
from bot.referee.commands.request import Request
from bot.referee.competitions import following
from bot.referee.game.editable import EditableGame
from bot.referee.letters import addresses
from bot.referee.people import digests, forgetting, profiles
from bot.referee.text.durations import read_duration
from bot.referee.text.prose import Declined, command, order_text

Seconds = NewType("Seconds", int)
"""A length of time. Unlike a plain `int`, it is typed in words at every door."""

_EXAMPLES = ("zone Berlin", "quiet 23:00-07:30", "name Ada", "reactions auto", "digest 18:00", "reminders 3d")
_NAMES = {
    "zone": "(?:time ?)?zone",
    "quiet_hours": "quiet(?: hours)?+",
    "name": "name",
    "reactions": "reactions",
    "digest": "digests?+",
    "reminders": "reminders?+",
}
_SETTING = Syntax(
    "",
    *(rf"{words}\b[\s:=]*(?P<{option}>.+)" for option, words in _NAMES.items()),
    otherwise="The settings are zone, quiet, name, reactions, digest and reminders.",
    instead=f"settings {_EXAMPLES[0]}",
)
_REACTIONS = Option(
    "How reactions are answered in games that start from now on",
    one_of(
        {"ask": False, "ask me": False, "auto": True, "answer for me": True},
        "Reactions in new games can be ask or auto.",
        instead="settings reactions auto",
    ),
    choices=labelled("ask me", "answer for me"),
)
_PINGS = Option("Where to tell you that you are awaited", choices=labelled("thread", "dm", MAIL))


async def _suggest_zones(request: Request, typed: str) -> Suggestions:
    return [(zone, "") for zone in quiet.zones_like(typed or "Europe")]


def _read_hours(text: str) -> tuple[int, ...]:
    return quiet.read_quiet_hours(text) or ()


def _read_reminders(text: str) -> Seconds:
    """0 for none."""
    plain = text.strip().casefold().removeprefix("every ")
    every = read_duration({"day": "1d", "daily": "1d", "week": "1w", "weekly": "1w"}.get(plain, plain))
    if every and every < HOUR:
        raise Declined("Reminders can come at most once an hour.")
    return Seconds(every or 0)


_DIGEST = Option("One private message a day in place of pings, like 18:00, or off", digests.read_times)
_REMINDERS = Option("How often a game with no clock reminds you, like 3d, or off", _read_reminders)


@declare("settings", "settings [zone Berlin]", syntax=_SETTING)
async def settings(
    request: Request,
    zone: Annotated[
        str | None, Option("Your time zone: start typing a city", quiet.read_zone, suggest=_suggest_zones)
    ] = None,
    quiet_hours: Annotated[
        tuple[int, ...] | None, Option("When not to ping you, like 23:00-07:00, or none", _read_hours)
    ] = None,
    pings: Annotated[str | None, _PINGS] = None,
    reactions: Annotated[bool | None, _REACTIONS] = None,
    digest: Annotated[tuple[int, ...] | None, _DIGEST] = None,
    reminders: Annotated[Seconds | None, _REMINDERS] = None,
    name: Annotated[str | None, Option()] = None,
) -> list[str]:
    """Your time zone, quiet hours and other preferences, for all your games."""
    person = request.person
    changes: dict[str, Any] = {}
    if zone:
        changes["zone"] = zone
    if quiet_hours is not None:
        changes["quiet"] = quiet_hours or None
    if reactions is not None:
        changes["delegate"] = reactions
    if digest and not (request.door or MAIL in person.profile.accounts):
        raise Declined(
            f"A digest comes by mail or in Discord. Here, {command('todo')} shows what awaits you."
        )
    if digest is not None:
        changes["digest"] = digest
    if reminders is not None:
        changes["reminders"] = reminders or None
    if pings:
        changes["direct"] = {"thread": None, "dm": request.door}.get(pings, pings)
        if changes["direct"] not in (None, *person.profile.accounts):
            raise Declined(f"Link an address first, with {command('mail link')}.")
    if name:
        changes["name"] = addresses.safe_name(name, person.profile.accounts.get(MAIL, ""))
        if not changes["name"]:
            raise Declined("Other players see your name, so it can't be blank or look like a mail address.")
    if changes:
        within = request.pinned if isinstance(request.pinned, EditableGame) else None
        await profiles.change(request.referee, person, changes, within=within)
    ways = ", ".join(order_text(f"settings {example}") for example in _EXAMPLES)
    how = [f"Change them like this: {ways}. Standing orders are under {command('help doctrine')}."]
    return [f"Name: {person.name}", *profiles.describe_profile(person.profile), *([] if changes else how)]


@declare("todo", slow=True)
async def todo(request: Request) -> list[str]:
    """What awaits you in all your games."""
    in_games = [
        f"Game {game.id}, {game.table.title}: {line}"
        for game in await request.referee.games_of(request.person)
        for line in briefing.todo(game, request.person)
    ]
    in_competitions = [
        f"Competition {competition.id}, {competition.record.title}: {line}"
        for competition, lines in await following.parts_of(request.referee, request.person)
        for line in lines
    ]
    return [*in_games, *in_competitions] or ["Nothing awaits you."]


@declare("", slash="forget", warning=forgetting.WARNING, consent="Yes, forget me")
async def forget(request: Request) -> str:
    """Erase your name, address and settings. You are asked to confirm."""
    return await forgetting.forget(request.referee, request.person)
