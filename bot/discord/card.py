"""The one card in each game's thread: its lobby at first, then its options and who is awaited."""

import discord
from discord import ButtonStyle, ui

from bot.discord import markup
from bot.discord.board_menus import board_button
from bot.discord.controls import button, layout, reopen_button
from bot.discord.option_menus import options_button, side_menu, team_menu
from bot.model.records import Stage
from bot.referee import briefing
from bot.referee.game.loaded import LoadedGame
from bot.referee.lobby import tables
from bot.referee.people.links import WATCH_THE_BOARD

_COLOURS = {Stage.LOBBY: 0x43A585, Stage.PLAYING: 0xE5683F, Stage.OVER: 0x6B7785}


def card(loaded: LoadedGame, spectators_link: str | None = None) -> tuple[discord.Embed, ui.View]:
    table = loaded.table
    game = loaded.id
    # A change of host would tell who has just left a seat.
    hosted = "with anonymous seats" if loaded.is_masked else f"hosted by {loaded.people[table.host].name}"
    hosted = f"played for “{table.stakes.title}”" if table.stakes else hosted
    about = [f"{loaded.rules.title}, {hosted}. {loaded.rules.pitch}"]
    embed = discord.Embed(
        title=markup.escape(table.title), description=_text(loaded, about), colour=_COLOURS[table.stage]
    )
    players = "Players"
    if table.stage is Stage.LOBBY:
        wanted = tables.seats_wanted(table)
        seats = f"; takes {wanted[0]} to {wanted[-1]}" if len(wanted) > 1 else f" of {wanted[0]}"
        players += f" ({len(table.chairs)}{seats})"
    embed.add_field(
        name=players,
        value=_text(loaded, briefing.roster(loaded), with_seats=True) or "Nobody yet.",
        inline=False,
    )
    embed.add_field(name="Now", value=_text(loaded, briefing.waiting(loaded)), inline=False)
    embed.add_field(name="Options", value=_text(loaded, briefing.options(loaded)), inline=False)
    if spectators_link:
        embed.add_field(
            name="In a browser", value=markup.link(WATCH_THE_BOARD, spectators_link), inline=False
        )
    embed.set_footer(text=f"Game {game}")
    if table.stage is Stage.LOBBY:
        row = [
            button("Join", "join", game, style=ButtonStyle.success),
            button("Leave", "leave", game),
            button("Add computer", "computer", game),
            button("Start", "start", game, style=ButtonStyle.primary),
        ]
        row = [reopen_button(game)] if table.shelved else row
    else:
        row = []
        if table.shelved:
            row.append(reopen_button(game))
        elif table.stage is Stage.PLAYING:
            row.append(button("Play", "play", game, style=ButtonStyle.primary))
        if table.logged:
            row += [button("Map", "map", game), button("Status", "page", game, "status", "", 0)]
        if table.stage is Stage.PLAYING and not table.shelved:
            row.append(button("Watch", "watch", game))
    about_game = [button("How to play", "help", game, "", "play")]
    if table.stakes:
        about_game.append(button("Competition", "cup-show", 0, table.stakes.competition))
    if table.shelved or table.stage is Stage.OVER:
        return embed, layout([*row, *about_game])
    return embed, layout(
        row,
        team_menu(loaded),
        side_menu(loaded),
        [*about_game, *board_button(loaded), options_button(loaded), button("Help", "help", game)],
    )


def _text(game: LoadedGame, lines: list[str], *, with_seats: bool = False) -> str:
    return "".join(markup.pages(markup.marked_up(game, lines, with_seats=with_seats), 1024)[:1])
