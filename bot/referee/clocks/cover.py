"""Letting a teammate play one's seat while one is away."""

from bot.model.notices import Call
from bot.model.records import Chair, Cover, Stage
from bot.referee.clocks import quiet
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.text.prose import Declined, command, who
from engine.core.words import listed


def candidates(game: LoadedGame, chair: Chair) -> list[Chair]:
    """A teammate who has been knocked out will do."""
    resigned = game.match.state.resigned
    mates = (game.chair(seat) for seat in game.match.teammates(chair.seat) if seat not in resigned)
    return [mate for mate in mates if mate.is_person]


def ask(game: EditableGame, caller: Caller, chosen: Chair | None = None) -> str:
    chair = game.own_chair(caller)
    game.require_stage(Stage.PLAYING)
    if chair.is_out:
        raise Declined("You are out of this game, so you have no turns to play.")
    if chair.caretaker:
        raise Declined(f"The computer is keeping your seat warm. First take it again with {command('back')}.")
    deputy = _deputy(game, chair, chosen)
    assert deputy.person is not None
    if game.deputy_of(chair) is deputy:
        raise Declined(f"{who(deputy.seat)} already plays for you. {command('back')} ends that.")
    chair.cover = Cover(deputy.seat, deputy.person)
    game.announce_absence(f"{who(deputy.seat)} plays for {who(chair.seat)}, who is away.")
    if not chair.wait:
        news = f"{who(chair.seat)} is away, and asks you to play for them. I'll call you when that is needed."
        game.later += game.private_envelope(Call([news], [deputy.person], private=True), deputy.person)
    return (
        f"{who(deputy.seat)} plays your turns and reactions until you write {command('back')}. "
        "They can't resign, vote or read your messages for you. You can still play too."
    )


def _deputy(game: LoadedGame, chair: Chair, chosen: Chair | None) -> Chair:
    able = candidates(game, chair)
    if not able:
        raise Declined("You have no teammate who is a person, so nobody can play for you.")
    if chosen is None and len(able) == 1:
        return able[0]
    if chosen is None or chosen not in able:
        raise Declined(f"Name a teammate to play for you: {listed((who(mate.seat) for mate in able), 'or')}.")
    return chosen


def end(game: EditableGame, chair: Chair) -> None:
    if game.deputy_of(chair):
        game.announce_absence(f"{who(chair.seat)} is back, and plays their own turns again.")
    chair.cover = None


def hint(game: LoadedGame, chair: Chair) -> str:
    """For someone who is going away."""
    is_possible = not chair.cover and candidates(game, chair)
    return f" {command('team cover')} lets a teammate play for you meanwhile." if is_possible else ""


def call_deputies(game: EditableGame) -> None:
    """Once for each wait, unless it follows from the seat's own order."""
    for chair in game.awaited():
        if chair.cover and chair.wait and chair.cover.called_for != chair.wait.id and game.deputy_of(chair):
            is_playing_on = chair.seat == game.present
            chair.cover.called_for = chair.wait.id
            if not is_playing_on:
                _call(game, chair, chair.cover.person)


def _call(game: EditableGame, chair: Chair, deputy: int) -> None:
    news = f"The game waits for {who(chair.seat)}, who has asked you to play for them."
    delay = quiet.quiet_for(game.people[deputy].profile, game.now)
    call = Call([news], [deputy], private=True, covering=chair.seat)
    game.later += game.private_envelope(call, deputy, at=game.now + delay, lane="cover" * bool(delay))
