"""The words for an organiser's act, a decision of the table's, or a change of player."""

from collections.abc import Mapping

from bot.model.records import Act, Person
from bot.referee.text.durations import spell_duration
from bot.referee.text.option_words import changes
from bot.referee.text.prose import named, order_text, when, who
from bot.referee.text.wording.core import Who
from engine.core.words import listed, titled


def describe(act: Act, people: Mapping[int, Person] | None, who: Who = who) -> str:
    """Without `people`, as an anonymous game tells it."""
    line = _what_happened(act, people, who)
    return f"{line} The table voted for it." if act.voted else line


def _what_happened(act: Act, people: Mapping[int, Person] | None, who: Who) -> str:
    by = named(people[act.by]) if act.by and people else titled(act.by_seat) or "An organiser"
    match act.kind:
        case "options":
            return f"{by} sets {changes(act.options)}."
        case "extension":
            return f"{by} gives {listed(map(who, act.seats))} {more_time(act.length, act.until)}."
        case "pause":
            return f"{by} pauses the game{f' until {when(act.until)}' if act.until else ''}."
        case "resumption":
            return f"{by} ends the pause."
        case "shelving":
            return "The game is put away after a long silence."
        case "reopening":
            return f"{by} reopens the game."
        case "rewind":
            return f"{by} has the game rewound to {act.turn or 'the start of this turn'}."
        case "edit":
            return f"{by} has the game edited: {order_text(act.edit)}."
        case "move":
            return f"{by} moves the game to a new thread."
        case "end":
            return f"{by} ends the game."
        case _:
            return _change_of_player(act, people, by) if people else _change_behind_mask(act)


def _change_of_player(act: Act, people: Mapping[int, Person], by: str) -> str:
    seat = titled(act.seats[0])
    holder = named(people[act.holder]) if act.holder else "the computer"
    player = named(people[act.player]) if act.player else "The computer"
    match act.kind:
        case "absence":
            return f"The computer keeps {seat} warm for {holder}."
        case "return":
            return f"{holder} takes {seat} back from the computer."
        case "ejection":
            return f"{by} ejects {holder} from the game. {player} takes over {seat}."
        case _:
            is_imposed = act.by not in (None, act.holder, act.player)
            asked = f", as {by} asked" if is_imposed else ""
            return f"{player} takes over {seat} from {holder}{asked}."


def _change_behind_mask(act: Act) -> str:
    seat = titled(act.seats[0])
    player = "A new player" if act.player else "The computer"
    match act.kind:
        case "absence":
            return f"The computer keeps {seat} warm for its player."
        case "return":
            return f"{seat}'s player takes the seat back from the computer."
        case "ejection":
            return f"An organiser ejects {seat}'s player from the game. {player} takes over {seat}."
        case _:
            return f"{player} takes over {seat}."


def more_time(length: float | None, until: float | None) -> str:
    return f"until {when(until)}" if until else f"{spell_duration(length)} more"
