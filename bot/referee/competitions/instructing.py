"""Carrying a competition's instructions to its games. Each game counts them, so each is obeyed once."""

import logging
from contextlib import suppress

from bot.model.competitions import Fixture, Instruction
from bot.model.records import Person, Placing, Stage, Stakes
from bot.referee.clocks import absence, limits, waits
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller, Damaged
from bot.referee.history import acts
from bot.referee.referee import Referee
from bot.referee.text.prose import when
from bot.store import people
from engine import Refusal

log = logging.getLogger(__name__)


async def carry(referee: Referee, fixture: Fixture) -> None:
    for number in range(fixture.instructed, len(fixture.instructions)):
        with suppress(Damaged):
            async with referee.edit(fixture.game or 0) as game:
                if (stakes := game.table.stakes) and stakes.obeyed == number:
                    stakes.obeyed += 1
                    try:
                        await _obey(game, stakes, fixture.instructions[number])
                    except Refusal as refusal:
                        log.warning("Game %s can't do as its competition says: %s", game.id, refusal.reason)


async def _obey(game: EditableGame, stakes: Stakes, instruction: Instruction) -> None:
    table = game.table
    if instruction.kind == "decide":
        _decide(game, stakes, instruction)
    if table.stage is not Stage.PLAYING:
        return
    caller = Caller(await _person(game, instruction.by or table.host))
    match instruction.kind:
        case "pause" if instruction.seconds > game.now:
            stakes.ends_by += instruction.seconds - (table.paused_until or game.now)
            absence.pause(game, caller, instruction.seconds - game.now)
        case "resume" if table.paused:
            stakes.ends_by -= max(0, (table.paused_until or 0) - game.now)
            absence.resume(game, caller)
        case "extend":
            stakes.ends_by += instruction.seconds
            seats = [chair.seat for chair in table.chairs if waits.extend(game, chair, instruction.seconds)]
            if seats:
                game.announce(acts.enter(game, "extension", caller, seats=seats, length=instruction.seconds))
            game.announce(f"This game now stops on {when(stakes.ends_by)} at the latest.")
        case "remove" | "replace":
            await _change_player(game, caller, instruction)
        case "stop":
            limits.stop(game, instruction.places[0], "the organiser has ruled on it")
        case "release":
            table.stakes = None
            game.announce(f"This game no longer counts for “{stakes.title}”. It goes on as an ordinary game.")
            if table.paused:
                absence.resume(game)


async def _change_player(game: EditableGame, caller: Caller, instruction: Instruction) -> None:
    """Whoever is already out keeps the place that they had earned."""
    chair = next((each for each in game.table.chairs if each.person == instruction.person), None)
    if chair is None or chair.is_out:
        return
    successor = await _person(game, instruction.successor) if instruction.successor else None
    is_own_doing = instruction.by == instruction.person
    absence.hand_over(
        game, caller, chair, successor, "substitution" if is_own_doing or successor else "ejection"
    )


def _decide(game: EditableGame, stakes: Stakes, instruction: Instruction) -> None:
    """Ratings follow the ruling. Whoever had left the game still comes last."""
    table = game.table
    place_of = {seat: place for place, sharing in enumerate(instruction.places) for seat in sharing}
    holders = {chair.person for chair in table.chairs}
    stakes.places = instruction.places
    table.winners = list(instruction.places[0])

    def ruled(placing: Placing) -> Placing:
        place = place_of.get(table.sat[placing.person], len(place_of))
        return Placing(placing.person, None if placing.rank is None else place, place == 0, placing.team)

    table.result = [ruled(each) if each.person in holders else each for each in table.result or []]


async def _person(game: EditableGame, person: int) -> Person:
    return game.people.get(person) or await people.get(await game.connect(), person)
