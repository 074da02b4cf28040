"""A person's own settings, and a server's."""

from collections.abc import Sequence

import discord
from discord import app_commands, ui

from bot.discord import DOOR, forms, markup, threads
from bot.discord.commands.declared import presents
from bot.discord.commands.tree import slash
from bot.discord.context import Context, answering
from bot.discord.controls import FORM_OPENERS, Control, button, form, layout, on_tap
from bot.discord.front import Interaction
from bot.discord.mentions import mention
from bot.discord.suggestions import suggesting
from bot.model.records import Setup
from bot.referee.commands import COMMANDS, Command
from bot.referee.commands.declaring import Given
from bot.referee.commands.options import Suggestions
from bot.referee.competitions import following, loaded
from bot.referee.game import table_options
from bot.referee.lobby import board_choice
from bot.referee.people import links, profiles
from bot.referee.text.prose import Declined
from engine import RULESETS


async def offer_preferences(context: Context, markdown: Sequence[str] = ()) -> None:
    """Show the person's settings below these lines, with buttons to change them."""
    lines = markup.marked_up(None, profiles.describe_profile(context.person.profile))
    await context.show([*markdown, "", "**Your settings**", *lines], view=layout(preference_buttons(context)))


def preference_buttons(context: Context) -> list[Control]:
    profile = context.person.profile
    reactions, delegate = ("Always ask me", "") if profile.delegate else ("Answer reactions for me", "yes")
    pings, direct = ("Ping me in the thread", "") if profile.direct else ("Ping me by DM", DOOR)
    digest, times = ("No digest", "off") if profile.digest else ("One digest a day", "on")
    return [
        button("Time zone and quiet hours", "hours", 0),
        button(reactions, "delegate", 0, delegate),
        button(pings, "direct", 0, direct),
        button(digest, "digest", 0, times),
    ]


@presents("settings")
async def settings(context: Context, command: Command, given: Given) -> None:
    await command(context, {name: value for name, value in given.items() if value.strip()})
    await offer_preferences(context)


@on_tap("settings")
async def show_settings(context: Context) -> None:
    await offer_preferences(context)


@on_tap("delegate")
async def set_reactions(context: Context, wanted: str) -> None:
    await COMMANDS["settings"](context, {"reactions": bool(wanted)})
    note = f"This holds for games that start from now on. In one under way, use {mention('doctrine')}."
    await offer_preferences(context, [note])


@on_tap("direct")
async def set_pings(context: Context, door: str) -> None:
    await settings(context, COMMANDS["settings"], {"pings": "dm" if door else "thread"})


@on_tap("digest")
async def set_digest(context: Context, times: str) -> None:
    await settings(context, COMMANDS["settings"], {"digest": times})


def _hours_form(game: int) -> ui.Modal:
    zone: ui.TextInput[ui.Modal] = ui.TextInput(
        label="Time zone", placeholder="A city, like Berlin or New York", required=False, max_length=100
    )
    hours: ui.TextInput[ui.Modal] = ui.TextInput(
        label="Quiet hours", placeholder="23:00-07:00, or none", required=False, max_length=100
    )
    return form("When may I ping you?", "hours-typed", game, zone, hours)


FORM_OPENERS["hours"] = _hours_form


@on_tap("hours-typed")
async def set_hours(context: Context, zone: str, hours: str) -> None:
    async with forms.handing_back(context, "hours", zone, hours):
        await settings(context, COMMANDS["settings"], {"zone": zone, "quiet_hours": hours})


@suggesting
async def _options(context: Context, typed: str) -> Suggestions:
    boards = await context.referee.read(board_choice.continuations, context.server, typed)
    return boards or table_options.continuations(typed, *RULESETS.values())


@slash("setup")
@app_commands.describe(
    channel="Add a channel to those that games may be in, or take it off again",
    creators="The role that may create games",
    referees="The role with a host's powers in every game. It sees no secrets",
    reports="A channel for moderators, where I say that a private message has been reported",
    boards="The role that may add boards, besides managers",
    organisers="The role that may announce tournaments. Without one, whoever may create games",
    options="Default options, like: turn_clock=1d setup=quick",
    spectator_links="Whether games can be watched in a browser, by a link on their cards",
    reset="Clear everything first",
)
@app_commands.autocomplete(options=_options)
@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
async def setup(
    interaction: Interaction,
    channel: threads.ParentOption | None = None,
    creators: discord.Role | None = None,
    referees: discord.Role | None = None,
    reports: threads.ParentOption | None = None,
    boards: discord.Role | None = None,
    options: str | None = None,
    spectator_links: bool | None = None,
    reset: bool = False,
    organisers: discord.Role | None = None,
) -> None:
    """Managers: this server's game channels, roles and default options."""
    async with answering(interaction) as context:
        if not context.manages_server:
            raise Declined("Setting up needs the Manage Server permission.")
        if reports and not isinstance(reports, discord.TextChannel):
            raise Declined("Reports need a text channel.")
        defaults = profiles.default_options(options or "")
        if board := defaults.get(table_options.BOARD):
            choice = await context.referee.read(board_choice.find, context.server, board)
            defaults[table_options.BOARD] = choice.name
        async with profiles.setting_up(context.referee, context.server) as chosen:
            if reset:
                chosen.channels = []
                chosen.creator_role = None
                chosen.referee_role = None
                chosen.reports_channel = None
                chosen.boards_role = None
                chosen.spectator_links = True
                chosen.organiser_role = None
                chosen.options = {}
            if channel:
                chosen.channels = sorted(set(chosen.channels) ^ {str(channel.id)})
            chosen.creator_role = str(creators.id) if creators else chosen.creator_role
            chosen.referee_role = str(referees.id) if referees else chosen.referee_role
            chosen.reports_channel = str(reports.id) if reports else chosen.reports_channel
            chosen.boards_role = str(boards.id) if boards else chosen.boards_role
            chosen.spectator_links = chosen.spectator_links if spectator_links is None else spectator_links
            chosen.organiser_role = str(organisers.id) if organisers else chosen.organiser_role
            chosen.options |= defaults
        has_page = context.referee.site is not None or spectator_links is not None
        watching = [f"Spectators' links: {'on' if chosen.spectator_links else 'off'}"] if has_page else []
        await context.show([*_describe(chosen), *watching])
        if context.referee.site and (reset or spectator_links is not None):
            await links.redraw_cards(context.referee, context.server)
            for competition in await loaded.in_community(context.referee, context.server):
                await following.ask_for_card(context.referee, competition)


def _describe(setup: Setup) -> list[str]:
    defaults = markup.escape(", ".join(f"{name}={value}" for name, value in setup.options.items()))
    referees = f"<@&{setup.referee_role}> and " if setup.referee_role else ""
    reports = f"<#{setup.reports_channel}>" if setup.reports_channel else "the server's owner"
    adders = f"<@&{setup.boards_role}> and " if setup.boards_role else ""
    organisers = f"<@&{setup.organiser_role}>" if setup.organiser_role else "whoever may create a game"
    return [
        f"Games may be in: {', '.join(f'<#{channel}>' for channel in setup.channels) or 'any channel'}",
        f"Who may create them: {f'<@&{setup.creator_role}>' if setup.creator_role else 'anyone'}",
        f"Who may announce tournaments: {organisers}",
        f"Referees: {referees}those who manage the server",
        f"Notice of a reported message goes to: {reports}",
        f"Who may add boards: {adders}those who manage the server",
        f"Default options: {defaults or 'none'}",
    ]
