"""Help, by topic."""

from typing import Annotated, Any

from bot.referee.commands import next_steps
from bot.referee.commands.declaring import COMMANDS, SLASH_COMMANDS, declare
from bot.referee.commands.looking import Rules
from bot.referee.commands.options import Option
from bot.referee.commands.request import Request
from bot.referee.game import how_to_play
from bot.referee.text import rulebook
from bot.referee.text.prose import Declined, command, order_text
from engine import Ruleset
from engine.core.lexicon import Lexicon
from engine.core.orders import Standing
from engine.core.words import listed

TOPICS = {
    "now": "What I can do now",
    "play": "How to play",
    "orders": "Orders, and how to write them",
    "doctrine": "Standing orders",
    "tournaments": "Tournaments, leagues and ladders",
    "commands": "All commands",
    "host": "The host's commands",
}
_NAMES = Lexicon(
    "topic of help", TOPICS, {"play": ["how to play"], "tournaments": ["competitions", "leagues", "ladders"]}
)
_MORE_HELP = listed(command(f"help {topic}") for topic in TOPICS if topic != "now")


def _read_topic(text: str) -> str:
    if not _NAMES.look_up(text).sure:
        raise Declined(f"There is {command('help')}, and {_MORE_HELP}. {command('rules')} takes a question.")
    return _NAMES.resolve(text)


@declare("help|?", "help [topic]", pages=("game", "topic"))
async def show_help(
    request: Request,
    topic: Annotated[str, Option("About what?", _read_topic, choices=tuple(TOPICS.items()))] = "",
    game: Rules = None,
) -> list[str]:
    """What you can do now, and how to play."""
    rules = await request.rules(game)
    here = await request.load_if_any()
    match topic or ("play" if game else "now"):
        case "play":
            return how_to_play.at(here.table) if here and here.rules is rules else how_to_play.usually(rules)
        case "orders":
            return _orders(request, rules)
        case "doctrine":
            return rulebook.order_help(rules, standing=True)
        case "tournaments":
            return _tournaments(request)
        case "now":
            # At a door with a table, the other topics are in a menu.
            more = [] if request.door else [*request.door_help, f"There is more under {_MORE_HELP}."]
            return [*await next_steps.of(request), *more]
        case _:
            return _commands(request, for_host=topic == "host", is_foggy=bool(here and here.is_foggy))


def _orders(request: Request, rules: Ruleset[Any]) -> list[str]:
    if not request.door:
        return ["Your own words will do too, and I ask when in doubt.", *rulebook.order_help(rules)]
    kinds = [kind for kind in rules.orders if not issubclass(kind, Standing)]
    return [
        f"{command('turn')} has buttons for all of these, and {command('orders')} takes them in "
        f"your own words.",
        *(
            f"{command(f'{rules.id} {kind.verb()}')} {kind.summary()} "
            f"{order_text(rules.example(kind.example))}"
            for kind in kinds
        ),
    ]


def _tournaments(request: Request) -> list[str]:
    declared = {each.name: each for each in COMMANDS.values() if each.apart}.values()
    return [
        "A competition is a knockout, Swiss rounds, a round robin, a league or a ladder, for players or "
        "teams. Its organiser announces it, and I do the rest: I call the check-in, make the tables, start "
        f"each game, post its result and name the champion. {command('todo')} shows your next game.",
        f"{command('hall of fame')} has past champions, and {command('profile')} a player's record.",
        *(
            f"{command(each.name)} {each.summary}"
            if request.door
            else f"{order_text(each.example)}: {each.summary}"
            for each in sorted(declared, key=lambda each: each.summary.startswith("Organiser"))
        ),
    ]


def _commands(request: Request, *, for_host: bool, is_foggy: bool) -> list[str]:
    if request.door:
        lines = [(each, f"{command(name)} {each.summary}") for name, each in SLASH_COMMANDS.items()]
    else:
        once_each = {each.name: each for each in COMMANDS.values()}
        lines = [(each, f"{order_text(each.example)}: {each.summary}") for each in once_each.values()]
    lines = [(each, line) for each, line in lines if not (is_foggy and each is COMMANDS["edit"])]
    lines = [(each, line) for each, line in lines if request.takes(each.name)]
    return [*(line for each, line in lines if each.for_host == for_host), *request.door_help]
