"""How the commands that only look are shown."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.discord import markup
from bot.discord.commands.declared import present, presents, sets_pages, show_answer
from bot.discord.competitions.card import tap
from bot.discord.context import Context
from bot.discord.controls import Control, attachment, button, in_rows, layout, menu, on_tap
from bot.discord.sheets import CONTROLS
from bot.model.competitions import Phase
from bot.referee import briefing
from bot.referee.commands import Command
from bot.referee.commands.declaring import Given
from bot.referee.competitions import following
from bot.referee.images import maps
from bot.referee.text.prose import command
from engine import RULESETS
from engine.core.words import titled
from render import LARGE

_LARGE_MAP = (
    f"Open it and zoom in, or save it at full size. {command('map large')} with share shows it to the table."
)


@presents("map")
async def map_command(context: Context, command: Command, given: Given) -> None:
    if "round" in given:
        await command(context, given)
        await show_answer(context, [f"As round {given['round']} began:"])
    else:
        await show_map(context, given.get("of", ""))


@on_tap("map")
async def show_map(context: Context, of: str = "") -> None:
    game = await context.load()
    seat = None if context.is_shared else game.seat_of(context.person)
    picture = await context.attach(maps.map_of(game, of.strip("*"), seat=seat))
    choices = [("*", "The whole board", ""), *((name, name, "") for name in maps.overviews(game.rules))]
    first, *others = [choices[start : start + 25] for start in range(0, len(choices), 25)][:4]
    menus = [menu("Zoom", first, "map", game.id)]
    menus += [
        menu(f"{part[0][1]} … {part[-1][1]}", part, "zoom", game.id, at) for at, part in enumerate(others)
    ]
    text = markup.marked_up(game, briefing.waiting(game))
    await context.show(text, files=[picture], view=layout(*([each] for each in menus)))


@on_tap("zoom")
async def zoom_from_a_further_menu(context: Context, _: str, of: str) -> None:
    await show_map(context, of)


@on_tap("large-map")
async def show_large_map(context: Context) -> None:
    """In a message of its own, so that it stays at hand while the panel goes on."""
    game = await context.load()
    person = context.person
    picture = await context.referee.images.named(game, LARGE, game.seat_of(person), person.id)
    text = markup.style(None).set(_LARGE_MAP)
    await context.interaction.followup.send(text, file=attachment(picture), ephemeral=True)


@on_tap("hand")
async def show_hand(context: Context) -> None:
    """Beside the panel, like the large map."""
    game = await context.load()
    lines = briefing.whole_hand(game, game.own_chair(context.caller))
    for page in markup.pages(markup.marked_up(game, lines)):
        await context.interaction.followup.send(page, ephemeral=True)


@sets_pages("status")
async def status_pages(context: Context, command: Command, given: Given) -> list[str]:
    game = await context.load()
    lines = markup.marked_up(game, await command(context, given), with_seats=not given)
    return lines if given else [markup.heading(game), *lines]


async def _under_status(context: Context, shown: str) -> list[Sequence[Control]]:
    game = await context.load()
    names = [name for name in ("", *briefing.sheets(game)) if name != shown] if game.has_match else []
    sheets = [button(titled(name) or "Status", "page", game.id, "status", name, 0) for name in names[:19]]
    # The panel opens the reference sheet in its own place, so a player needs a way back.
    is_from_panel = shown == game.wording.reference and game.is_running and game.chair_of(context.person)
    return in_rows([*sheets, *([button("Play", "play", game.id)] if is_from_panel else [])])


CONTROLS["status"] = _under_status


@sets_pages("rules")
@sets_pages("standings")
async def pages_under_title(context: Context, command: Command, given: Given) -> list[str]:
    rules = await context.rules(RULESETS.get(given.get("game", "")))
    return [f"## {rules.title}", *markup.marked_up(None, await command(context, given))]


@presents("todo")
async def todo(context: Context, command: Command, given: Given) -> None:
    lines: list[str] = []
    buttons: list[Control] = []
    for game in await context.referee.games_of(context.person):
        if items := briefing.todo(game, context.person):
            lines += [markup.heading(game), *markup.marked_up(game, items)]
            if game.is_running and game.chair_of(context.person):
                buttons.append(button(f"Play {game.table.title}", "play", game.id, style=ButtonStyle.primary))
    for competition, own in await following.parts_of(context.referee, context.person):
        title = competition.record.title
        lines += [f"🏆 **{markup.escape(title)}**", *markup.marked_up(None, own)]
        entry = competition.entry_of(context.person.id)
        if competition.record.phase is Phase.CHECK_IN and entry and context.person.id not in entry.checked_in:
            buttons.append(tap(f"Check in to {title}", "check-in", competition, style=ButtonStyle.success))
        else:
            buttons.append(tap(title, "show", competition))
    if not lines:
        await present(context, command, given)
        return
    first, *more = markup.pages(lines)
    await context.show([first], view=layout(*in_rows(buttons[:25])))
    for page in more:
        await context.interaction.followup.send(page, ephemeral=True)
