"""A team's page, and its buttons."""

from discord import ButtonStyle

from bot.discord import markup, panel, talk
from bot.discord.commands.declared import presents
from bot.discord.context import Context
from bot.discord.controls import Control, attachment, button, layout, on_tap
from bot.discord.option_menus import team_menu
from bot.model.records import Chair, Stage
from bot.referee.clocks import cover
from bot.referee.commands import COMMANDS, Command
from bot.referee.commands.declaring import Given
from bot.referee.game.loaded import LoadedGame
from bot.referee.people.talk import circle_of
from bot.referee.play import drafts
from engine.core.words import titled


@presents("team")
async def present_team(context: Context, command: Command, given: Given) -> None:
    await show_team(context)


@on_tap("my-team")
async def show_team(context: Context, *lines: str) -> None:
    said = await COMMANDS["team"](context, {})
    game = await context.load()
    if game.table.stage is Stage.LOBBY:
        await context.say(*said, view=layout(team_menu(game)))
        return
    chair = game.own_chair(context.caller)
    images = context.referee.images
    pictures = [await images.named(game, name, chair.seat, context.person.id) for name in context.answer.maps]
    text = markup.marked_up(game, [*lines, *said])
    await context.show(text, view=layout(*_controls(game, chair)), files=list(map(attachment, pictures)))


def _controls(game: LoadedGame, chair: Chair) -> list[list[Control]]:
    circle = circle_of(game.match.side(chair.seat))
    channel = [
        talk.reply_button(game, circle, "Write to team"),
        talk.history_button(game, circle, "Team chat"),
    ]
    if not game.is_running or chair.is_out:
        return [channel]
    drafting: list[Control] = [button("Draft a turn", "type-team-draft", game.id)]
    if drafts.has_something_to_share(game, chair):
        drafting.append(button("Show my orders so far", "team-share", game.id))
    if chair.draft and chair.draft.standing == "written" and chair.seat in game.match.waiting:
        drafting.append(button("Play my draft", "team-play", game.id, style=ButtonStyle.success))
    away: list[Control] = [
        button(
            f"Let {game.players.get(mate.seat) or titled(mate.seat)} play for me", "cover", game.id, mate.seat
        )
        for mate in cover.candidates(game, chair)
    ]
    if game.deputy_of(chair):
        away = [button("I'm back", "uncover", game.id)]
    return [channel, drafting, [*away, button("Back", "play", game.id)]]


@on_tap("team-share")
async def share(context: Context) -> None:
    *_, shown = await COMMANDS["team share"](context, {})
    await show_team(context, shown)


@presents("team play")
@on_tap("team-play")
async def play_draft(context: Context, *_: object) -> None:
    await panel.answer(context, await context.change(drafts.play))


@on_tap("cover")
async def ask_for_cover(context: Context, seat: str) -> None:
    await show_team(context, *await COMMANDS["team cover"](context, {"teammate": seat}))


@on_tap("uncover")
async def come_back(context: Context) -> None:
    await show_team(context, *await COMMANDS["back"](context, {}))
