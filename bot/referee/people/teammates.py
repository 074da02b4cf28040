"""What teammates say and show to each other."""

from bot.model.records import Chair
from bot.referee.clocks import cover
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.people import talk
from bot.referee.play import drafts
from bot.referee.text.prose import command, who
from bot.referee.text.wording.teams import line_up
from engine.core.words import excerpt

_LONGEST_QUOTE = 800


def _mates(game: LoadedGame, chair: Chair) -> list[Chair]:
    return [game.chair(seat) for seat in game.match.teammates(chair.seat)]


async def tell(game: EditableGame, caller: Caller, words: str) -> str:
    """The team's channel is the conversation of all its seats."""
    return await talk.tell(game, caller, _mates(game, drafts.team_chair(game, caller)), words)


async def show_draft(game: EditableGame, caller: Caller, chair: Chair) -> str:
    assert chair.draft is not None
    if not any(talk.has_reader(game, mate) for mate in _mates(game, chair)):
        return "Kept. Your team has no other person to show it to."
    orders = excerpt("; ".join(chair.draft.lines), _LONGEST_QUOTE)
    await tell(game, caller, f"My draft, which “team show” has in full: {orders}")
    return "Shown to your team, and to nobody else."


def overview(game: LoadedGame, chair: Chair) -> list[str]:
    """Who is in the team, who plays for whom, and its drafts."""
    lines = line_up(game.match.teams, who)
    for member in map(game.chair, game.match.side(chair.seat)):
        if deputy := game.deputy_of(member):
            lines.append(f"{who(deputy.seat)} plays for {who(member.seat)}, who is away.")
        if member.draft:
            lines += drafts.described(game, member)
    return lines


def how_to(game: LoadedGame, chair: Chair) -> list[str]:
    lines = [
        f"{command('team say WORDS')} writes to your team alone.",
        f"{command('team draft ORDERS')} shows them a turn without playing it, "
        f"and {command('team play')} then plays it.",
        f"{command('team share')} shows them what you have ordered or filed in private.",
    ]
    away = f"{command('team cover')} lets a teammate play for you while you are away."
    return [*lines, away] if cover.candidates(game, chair) else lines
