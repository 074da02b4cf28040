"""A table's options as one line of text: the game's own, and the pace and admission that every table has."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import asdict, replace

from bot.model.records import Admission, Pace, Stage, Table
from bot.referee.game import presets
from bot.referee.text.durations import read_duration, spell_duration
from engine import GAME_NAMES, RULESETS, Refusal, Ruleset
from engine.core.lexicon import Lexicon
from engine.core.options import Options, Preset, TableOption, describe, read_options, spell_option
from engine.core.teams import team_sizes
from engine.core.words import excerpt, listed

PACE_OPTIONS = (
    TableOption("turn_clock", "Time for a turn", "2d", ("2d", "1d", "12h", "3d", "7d", "10m", "none")),
    TableOption("reaction_clock", "Time for a reaction", "12h", ("12h", "6h", "1d", "1h", "2m", "none")),
    TableOption(
        "quiet_limit", "The most that quiet hours add to one wait", "10h", ("10h", "8h", "12h", "none")
    ),
    TableOption("vacation", "Each player's vacation for this game", "14d", ("14d", "7d", "30d", "none")),
    TableOption("misses", "Missed turns in a row before the computer steps in", "2", ("2", "1", "3", "none")),
    TableOption(
        "rounds", "End after this many rounds; whoever is ahead wins", "none", ("none", "10", "20", "30")
    ),
    TableOption("talks", "Whether players may talk in private through the referee", "on", ("on", "off")),
    TableOption("publish_talks", "Whether all private talk is published at the end", "off", ("off", "on")),
    TableOption("anonymous", "Whether who sits where is a secret until the end", "off", ("off", "on")),
)
ADMISSION_OPTIONS = describe(Admission)
_PRESET = TableOption("preset", "A named set of rules", "", ())
BOARD = "board"
CLOCKS = ("turn_clock", "reaction_clock")
_ALLOWANCES = ("quiet_limit", "vacation")
_SWITCHES = ("talks", "publish_talks", "anonymous")
AGREED_BEFOREHAND = ("rounds", "publish_talks", "anonymous")
"""The pace that can't change once the game has started."""
_PACE_NAMES = tuple(option.name for option in PACE_OPTIONS)
_ADMISSION_NAMES = tuple(option.name for option in ADMISSION_OPTIONS)


def rules_named(text: str) -> Ruleset[Any]:
    if not GAME_NAMES.look_up(text).sure:
        raise Refusal(f"{GAME_NAMES.complaint(text)} The games are {listed(RULESETS)}.")
    return RULESETS[GAME_NAMES.resolve(text)]


def options_of(*rulesets: Ruleset[Any]) -> list[TableOption]:
    own = {option.name: option for rules in rulesets for option in describe(rules.options)}
    return [*own.values(), *PACE_OPTIONS, *ADMISSION_OPTIONS]


def split(text: str, *rulesets: Ruleset[Any]) -> dict[str, str]:
    """`setup=quick last_strike turn_clock=1d 12h` by full names. A bare name switches its option on.

    For one game, `preset=NAME` stands for all of its own options, and those beside it win.
    """
    known = [*options_of(*rulesets), *([_PRESET] if len(rulesets) == 1 else [])]
    given = _by_name(text, known)
    if _PRESET.name not in given:
        return given
    preset = presets.named(rulesets[0], given.pop(_PRESET.name))
    return of_preset(rulesets[0], preset) | given


def of_preset(rules: Ruleset[Any], preset: Preset) -> dict[str, str]:
    """Every option that a preset settles, so that nothing is left over from another."""
    if preset in presets.OF_ANY_RULES:
        return dict(preset.options)
    touched = {name for each in rules.presets for name in each.options}
    settled = (
        option for option in options_of(rules) if is_preset_rule(option.name) or option.name in touched
    )
    return {option.name: preset.options.get(option.name, option.default) for option in settled}


def _by_name(text: str, known: Sequence[TableOption]) -> dict[str, str]:
    names = Lexicon("option", [option.name for option in known])
    given: dict[str, str] = {}
    free_text = [option.name for option in known if not option.values]
    last = ""
    for word in re.findall(r"[^\s,;]+", re.sub(r"\s*[=:]\s*", "=", text)):
        name, equals, value = word.partition("=")
        exact = name.casefold() in names.names
        if last in (*CLOCKS, *_ALLOWANCES, _PRESET.name, BOARD) and not equals and not exact:
            given[last] += f" {word}"
        elif last and not equals and word.casefold() in ("on", "off"):
            given[last] = word
        elif names.look_up(name).sure:
            given[last := names.resolve(name)] = value.strip("\"'“”") if equals else "on"
        elif last in free_text and not equals:
            given[last] += f",{word}"
        else:
            raise Refusal(f"{names.complaint(name)} The options are {listed(names.names, most=30)}.")
    return given


def set_options(table: Table, given: Mapping[str, str]) -> None:
    rules = RULESETS[table.game]
    options = table.options | {name: value for name, value in given.items() if is_rule(name)}
    rules.advice(read_options(rules.options, options))
    admission = admitting(table.admission, given)
    in_teams = players_in_teams(replace(table, options=options))
    if 0 < in_teams < len(table.chairs):
        raise Refusal(f"Those teams take {in_teams} players, and this table has {len(table.chairs)}.")
    fewest = max(rules.players[0], len(table.chairs), in_teams)
    if admission.max_players < fewest:
        raise Refusal(f"This game needs room for {fewest} players at least.")
    pace = paced(table.pace, given)
    if pace.anonymous and options.get("teams_by") == "rating":
        raise Refusal("Anonymous teams can't be balanced by rating, which would tell who is in each.")
    if not pace.talks and options.get("pacts", "off").casefold() != "off":
        raise Refusal("Offers of a truce are private messages, so a table with talks=off can't have pacts.")
    table.pace = pace
    table.admission = admission
    table.options = options


def players_in_teams(table: Table) -> int:
    """0 unless the options ask for teams."""
    return sum(team_sizes(chosen(table))) if table.options.get("teams", "off") != "off" else 0


def paced(pace: Pace, given: Mapping[str, str]) -> Pace:
    return replace(pace, **{name: _pace_value(name, given[name]) for name in _PACE_NAMES if name in given})


def admitting(admission: Admission, given: Mapping[str, str]) -> Admission:
    changes = {name: given[name] for name in _ADMISSION_NAMES if name in given}
    return read_options(Admission, asdict(admission) | changes)


def is_rule(name: str) -> bool:
    """Whether it is one of a game's own options."""
    return name not in (*_PACE_NAMES, *_ADMISSION_NAMES)


def is_preset_rule(name: str) -> bool:
    """A board is chosen apart from the preset, and neither undoes the other."""
    return is_rule(name) and name != BOARD


def is_pace(name: str) -> bool:
    return name in _PACE_NAMES


def _pace_value(name: str, text: str) -> int | bool | None:
    plain = text.strip().casefold()
    if name in CLOCKS:
        return read_duration(text)
    if name in _ALLOWANCES:
        return 0 if plain == "0" else read_duration(text) or 0
    if name in _SWITCHES:
        if plain not in ("on", "off", "yes", "no", "true", "false"):
            raise Refusal(f"{name} can't be “{excerpt(text)}”. It can be on or off.")
        return plain in ("on", "yes", "true")
    if plain not in ("none", "off") and not (re.fullmatch(r"[0-9]{1,3}", plain) and int(plain)):
        raise Refusal(f"{name} can't be “{excerpt(text)}”. It can be a number from 1 to 999, or none.")
    return int(plain) if plain.isdecimal() else None


def current(table: Table) -> dict[str, str]:
    """Every option's value, as text that `split` reads back."""
    rules = RULESETS[table.game]
    own = chosen(table)
    values = {option.name: spell_option(getattr(own, option.name)) for option in describe(rules.options)}
    for name in _PACE_NAMES:
        value = getattr(table.pace, name)
        if name in (*CLOCKS, *_ALLOWANCES):
            values[name] = spell_duration(value or None)
        else:
            values[name] = "none" if value is None else spell_option(value)
    if table.stage is Stage.LOBBY:
        values |= {name: spell_option(value) for name, value in asdict(table.admission).items()}
    return values


def spelled(table: Table, given: Mapping[str, str]) -> dict[str, str]:
    """The options as the table would show them. A value that can't be read is refused."""
    trial = replace(table)
    set_options(trial, given)
    values = current(trial)
    return {name: values[name] for name in given}


def nearest_preset(table: Table) -> tuple[Preset, dict[str, str]]:
    """The preset that the table is most like, and the options in which it differs."""
    rules = RULESETS[table.game]
    values = current(table)
    unfilled = replace(table, chairs=[], admission=Admission(), pace=Pace())

    def differences(preset: Preset) -> dict[str, str]:
        settled = spelled(unfilled, of_preset(rules, preset))
        return {name: values[name] for name in settled if values[name] != settled[name]}

    compared = [(preset, differences(preset)) for preset in presets.offered(rules)]
    return min(compared, key=lambda pair: len(pair[1]))


def chosen(table: Table) -> Options:
    return read_options(RULESETS[table.game].options, table.options)


def advice(table: Table) -> list[str]:
    """None for a game from a position, whose options were chosen long ago."""
    return [] if table.position else RULESETS[table.game].advice(chosen(table))


def continuations(typed: str, *rulesets: Ruleset[Any]) -> list[tuple[str, str]]:
    """What has been typed so far and one more option, each with that option's help."""
    before, last = re.split(r"(?<![^\s,])(?=[^\s,]*$)", typed, maxsplit=1)
    return [
        (f"{before}{option.name}={value}", option.help)
        for option in options_of(*rulesets)
        for value in option.offered
        if option.name not in before
        and re.search(rf"(?<![a-z]){re.escape(last.casefold())}", f"{option.name}={value}")
        and (last or value != option.default)
    ]
