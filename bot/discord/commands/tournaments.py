"""How the commands about competitions are shown, and the buttons of their cards."""

from functools import partial

import discord
from discord import ButtonStyle, ui

from bot.discord import forms, markup
from bot.discord.commands.declared import present, presents
from bot.discord.commands.lobby import place_for_game
from bot.discord.competitions import adjusting
from bot.discord.competitions.card import PICTURE, check_in_button, past_buttons, tap
from bot.discord.context import Context
from bot.discord.controls import (
    FORM_OPENERS,
    HANDLERS,
    Control,
    attachment,
    button,
    form,
    layout,
    menu,
    on_tap,
)
from bot.model.competitions import UNFINISHED, Phase
from bot.referee.commands import COMMANDS, Command
from bot.referee.commands.declaring import Given
from bot.referee.commands.naming_competitions import in_sight, meant
from bot.referee.commands.organising import in_numbers
from bot.referee.competitions import describing, entering, following, wishes
from bot.referee.competitions.announcing import MOST_AT_ONCE
from bot.referee.competitions.loaded import LoadedCompetition
from bot.referee.people import links, profiles
from bot.referee.text.prose import Declined, command, role
from engine.core.words import counted, listed

_ON_A_MENU = 25


@presents("tournament new")
async def announce(context: Context, asked: Command, given: Given) -> None:
    await _require_organiser(context)
    context.may_announce = True
    context.venue = context.here
    context.is_venue_private = _is_private(context.interaction.channel)
    if isinstance(context.interaction.channel, discord.Thread) and await context.game_here():
        raise Declined(
            "This thread is a game's. Announce a competition in a channel, or in a post of its own."
        )
    lines = await asked(context, given)
    await adjusting.show_terms(context, await meant(context, ""), lines)


def _is_private(channel: object) -> bool:
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        return True
    if isinstance(channel, discord.Thread) and channel.is_private():
        return True
    return not channel.permissions_for(channel.guild.default_role).view_channel


async def _require_organiser(context: Context) -> None:
    """A role for organisers takes the place of the one for creating games."""
    setup = await profiles.setup_of(context.referee, context.server)
    await place_for_game(context, None, for_anyone=bool(setup.organiser_role))
    is_referee = (await context.caller_in(context.server)).referee
    if setup.organiser_role and not (is_referee or context.has_role(setup.organiser_role)):
        raise Declined(
            f"On this server, announcing a competition needs the role {role(setup.organiser_role)}."
        )


@presents("tournament change")
async def change(context: Context, asked: Command, given: Given) -> None:
    lines = await asked(context, given)
    await adjusting.show_terms(context, await meant(context, ""), lines)


@on_tap("cup-organise")
async def organise(context: Context, number: str) -> None:
    competition = await meant(context, number)
    competition.require_unfinished()
    if not competition.is_organiser(await context.caller_in(competition.record.community)):
        organiser = competition.people[competition.record.organiser].name
        raise Declined(f"That is for {organiser}, who organises it, and for this server's referees.")
    if wishes.can_change(competition):
        await change(context, COMMANDS["tournament change"], {"tournament": number})
        return
    acts = ("correct", "replace", "disqualify", "extend", "pause")
    lines = [
        describing.heading(competition),
        f"It runs itself. If need be: {listed((command(f'tournament {act}') for act in acts), 'or')}.",
        "Every act is announced, and goes on the record.",
    ]
    row = [tap("Resume", "resume", competition)] if competition.record.paused_until else []
    await context.say(*lines, view=layout([*row, tap("Cancel it", "cancel", competition)]))


@presents("tournament list")
async def list_competitions(context: Context, asked: Command, given: Given) -> None:
    lines = await asked(context, given)
    found = (await in_sight(context, with_past=True))[:_ON_A_MENU]
    choices = [(each.id, each.record.title, describing.stage(each)) for each in found]
    await context.say(*lines, view=layout([menu("Look at one", choices, "cup-show", 0)] if choices else []))


@presents("tournament show")
async def show_named(context: Context, asked: Command, given: Given) -> None:
    is_in = partial(describing.live_entry, person=context.person)
    competition = await meant(context, given.get("tournament", ""), is_in)
    await following.ask_for_card(context.referee, competition)
    await show(context, str(competition.id))


@on_tap("cup-show")
async def show(context: Context, number: str, page: str = "") -> None:
    competition = await meant(context, number)
    person = context.person
    drawn = await following.drawn(context.referee, competition, person, int(page) if page else None)
    lines = [
        describing.heading(competition),
        *describing.now(competition),
        *await following.own_part(context.referee, competition, person),
        *describing.entrants(competition),
    ]
    turning = []
    if drawn and drawn.of > 1:
        lines.append(f"Page {drawn.page + 1} of {drawn.of}.")
        turning = [
            tap("Previous", "show", competition, drawn.page - 1),
            tap("Next", "show", competition, drawn.page + 1),
        ]
    looks = [tap("Rules", "rules", competition), *past_buttons(competition)]
    view = layout(turning, [*_own_buttons(context, competition), *looks], _games_menu(context, competition))
    files = [attachment(drawn.picture, PICTURE)] if drawn else []
    url = await links.public_link(
        context.referee, competition.record.community, "competition", competition.id
    )
    found = [markup.link(links.FOLLOW_COMPETITION, url)] if url else []
    await context.show([*markup.marked_up(None, lines), *found], view=view, files=files)


def _own_buttons(context: Context, competition: LoadedCompetition) -> list[Control]:
    entry = describing.live_entry(competition, context.person)
    if entry is None:
        return [tap("Enter", "enter", competition, style=ButtonStyle.success)] * describing.takes_entries(
            competition
        )
    if competition.record.phase not in UNFINISHED or following.is_knocked_out(competition, entry):
        return []
    is_due = competition.record.phase is Phase.CHECK_IN and context.person.id not in entry.checked_in
    return [*[check_in_button(competition)] * is_due, tap("Withdraw", "withdraw", competition)]


def _games_menu(context: Context, competition: LoadedCompetition) -> list[Control]:
    if competition.terms.format != "ladder" or not describing.live_entry(competition, context.person):
        return []
    choices = [(n, counted(n, "game") if n else "None: take a rest", "") for n in range(MOST_AT_ONCE + 1)]
    return [menu("How many games at once?", choices, "cup-games", 0, competition.id)]


@on_tap("cup-enter")
async def enter_by_button(context: Context, number: str) -> None:
    competition = await meant(context, number)
    entry = describing.live_entry(competition, context.person)
    is_named = any(context.person.id in each.invited for each in competition.record.entries)
    if competition.terms.team_size == 1 or entry or is_named or competition.record.phase not in UNFINISHED:
        await enter_team(context, number)
        return
    short = [
        (each.team, each.team, listed(competition.people[person].name for person in each.people))
        for each in competition.record.entries
        if each.team and not (each.invited or entering.is_complete(competition, each))
    ]
    view = layout(
        [menu("Join a team", short[:_ON_A_MENU], "cup-team", 0, number)] if short else [],
        [button("Found a team", "type-team", 0, number), tap("Find me a team", "team", competition, "")],
    )
    keep = f"{command('tournament enter')} can also keep a team's places for players whom you name."
    await context.say(f"This is for teams of {competition.terms.team_size}. {keep}", view=view)


def _team_form(game: int, number: str) -> ui.Modal:
    box: forms.Box = ui.TextInput(label="Your team's name", max_length=30)
    return form("Found a team", "cup-team", game, box, about=[number])


FORM_OPENERS["type-team"] = _team_form


@on_tap("cup-team")
async def enter_team(context: Context, number: str, team: str = "") -> None:
    await enter(context, COMMANDS["tournament enter"], {"tournament": number, "team": team})


@on_tap("cup-games")
async def set_games(context: Context, number: str, games: str) -> None:
    await enter(context, COMMANDS["tournament games"], {"tournament": number, "games": games})


@presents("tournament enter")
@presents("tournament games")
async def enter(context: Context, asked: Command, given: Given) -> None:
    lines = await asked(context, given)
    competition = await meant(context, "")
    await context.say(*lines, view=layout(_games_menu(context, competition)))


@presents("tournament withdraw")
async def withdraw(context: Context, asked: Command, given: Given) -> None:
    lines = await asked(context, given)
    if warning := context.answer.warning:
        sure = button(
            "Yes, withdraw", "cup-withdraw", 0, context.competition_id, "sure", style=ButtonStyle.danger
        )
        await context.say(warning, view=layout([sure]))
    else:
        await context.say(*lines)


@on_tap("cup-withdraw")
async def withdraw_by_button(context: Context, number: str, sure: str = "") -> None:
    context.confirmed = bool(sure)
    await withdraw(context, COMMANDS["tournament withdraw"], {"tournament": number})


@presents("tournament cancel")
async def ask_to_cancel(context: Context, asked: Command, given: Given) -> None:
    await asked(context, given)
    await _ask_first(context, "Yes, cancel it", "type-cancel", given)


async def _ask_first(context: Context, consent: str, opener: str, given: Given, *about: str) -> None:
    """The button opens a form for the reason, which holds any that was given."""
    sure = button(consent, opener, 0, context.competition_id, *about, style=ButtonStyle.danger)
    reason = forms.carrying(opener, [given["reason"]]) if given.get("reason") else []
    await context.show(
        markup.marked_up(None, [context.answer.warning or ""]), view=layout([sure]), embeds=reason
    )


@on_tap("cup-cancel")
async def cancel_by_button(context: Context, number: str) -> None:
    await ask_to_cancel(context, COMMANDS["tournament cancel"], {"tournament": number})


def _reason_form(title: str, action: str, game: int, *about: str) -> ui.Modal:
    box: forms.Box = ui.TextInput(label="Why? Everyone will see this", required=False, max_length=300)
    return form(title, action, game, box, about=about)


FORM_OPENERS["type-cancel"] = partial(_reason_form, "Cancel the competition", "cup-cancelled")
FORM_OPENERS["type-correct"] = partial(_reason_form, "Correct the result", "cup-corrected")


@presents("tournament correct")
async def ask_to_correct(context: Context, asked: Command, given: Given) -> None:
    lines = await asked(context, given)
    if context.answer.warning:
        ruling = in_numbers(await meant(context, ""), given["game"], given["places"])
        await _ask_first(context, "Yes, correct it", "type-correct", given, *ruling)
    else:
        await context.say(*lines)


@on_tap("cup-corrected")
async def correct(context: Context, number: str, game: str, places: str, reason: str) -> None:
    context.confirmed = True
    given = {"tournament": number, "game": game, "places": places, "reason": reason}
    await present(context, COMMANDS["tournament correct"], given)


@on_tap("cup-cancelled")
async def cancel(context: Context, number: str, reason: str) -> None:
    context.confirmed = True
    await present(context, COMMANDS["tournament cancel"], {"tournament": number, "reason": reason})


async def _give(name: str, context: Context, number: str) -> None:
    await present(context, COMMANDS[f"tournament {name}"], {"tournament": number})


HANDLERS.update(
    {f"cup-{name}": partial(_give, name) for name in ("check-in", "rules", "record", "export", "resume")}
)
