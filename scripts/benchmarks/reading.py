"""How long the interpreter takes over one line, and over the longest texts allowed.

docs/performance.md gives the method.
"""

import statistics
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random
from typing import Any, NamedTuple

from bot.referee.play.reading import MOST_FAULTS, MOST_LINES, MOST_ORDERS, MOST_TEXT
from bot.referee.upkeep import warm_up
from engine import RULESETS, Match, Ruleset
from engine.core.events import Seat
from engine.core.orders import Order
from engine.core.phrasing import spell
from engine.core.script import Line, Played
from engine.core.simulation import play_out
from engine.language import Interpreter, read, refusal_of
from engine.language.glossary import glossary_of
from scripts.benchmarks._long_texts import long_texts
from scripts.benchmarks._sentences import sentence, with_typo

LINES = 2000
ORDERS_A_GAME = 1000
WAYS = ("exact", "sentence", "sentence", "typo", "no source", "out of place")
LEAST_UNDERSTOOD = 0.8
"""Of the whole sentences. With fewer, the times would be those of giving up."""
_EVERY_WARNING = 10_000


class Trial(NamedTuple):
    way: str
    state: bytes
    seat: Seat
    text: str
    meant: str = ""


class Result(NamedTuple):
    ms: float
    verdict: str
    played: int


def hear(match: Match, seat: Seat, text: str) -> tuple[str, list[Line]]:
    """What the referee does with a text, from reading it to playing it or saying why not."""
    message = read(match.rules, match.grammar(), text.splitlines(), MOST_ORDERS)
    faulty = [clause for clause in message.clauses if clause.fault][:MOST_FAULTS]
    if message.is_cut_short or [refusal_of(match, seat, clause, clause.fault or "") for clause in faulty]:
        return "refused", []
    script = Interpreter(match, confirmed=_EVERY_WARNING).say(seat, message.clauses).finish(seat)
    if script.doubt:
        return "asked", script.understood
    if script.unplayed or script.has_failed:
        return "refused", script.understood
    return "played" if script.understood else "set aside", script.understood


def timed(game: str, trials: Sequence[Trial]) -> tuple[float, list[Result]]:
    """The time to build the glossary, and then each trial's, in a new process that starts as the bot does."""
    rules = RULESETS[game]
    began = time.process_time()
    glossary_of(rules)
    glossary_ms = (time.process_time() - began) * 1000
    warm_up()
    results = []
    for trial in trials:
        match = Match.load(rules, trial.state)
        began = time.process_time()
        verdict, lines = hear(match, trial.seat, trial.text)
        ms = (time.process_time() - began) * 1000
        is_meant = verdict == "played" and spell(lines[0].order) == trial.meant
        results.append(Result(ms, "as meant" if is_meant else verdict, len(lines)))
    return glossary_ms, results


def computer_play(rules: Ruleset[Any], number: int) -> list[Played]:
    start = Match.start(rules, rules.players[-1], f"reading-{number}").match
    return list(play_out(start, most=ORDERS_A_GAME))


def line_trials(rules: Ruleset[Any], count: int) -> list[Trial]:
    """No two have the same text."""
    chance = Random(rules.id)
    trials = dict[str, Trial]()
    games = (computer_play(rules, number) for number in range(count))
    while len(trials) < count:
        game = next(games)
        for played in chance.sample(game, len(game)):
            _, seat, order = played.line
            way = chance.choice(WAYS)
            text = _written(way, order, chance.choice(game).line.order, chance)
            if text and text not in trials and len(trials) < count:
                trials[text] = Trial(way, played.before.save(), seat, text, spell(order))
    return list(trials.values())


def _written(way: str, order: Order, other: Order, chance: Random) -> str | None:
    match way:
        case "exact":
            return spell(order)
        case "typo":
            return with_typo(sentence(order, chance), chance)
        case "no source":
            return sentence(order, chance, without=["source"]) if getattr(order, "source", None) else None
        case "out of place":
            return sentence(other, chance, without=chance.choice([[], ["source"]]))
    return sentence(order, chance)


def text_trials(rules: Ruleset[Any]) -> Iterator[Trial]:
    """At a late moment of the game's commonest kind of order."""
    game = computer_play(rules, 0)
    orders = [played.line.order for played in game]
    commonest, _ = Counter(type(order) for order in orders if " " in spell(order)).most_common(1)[0]
    played = next(played for played in reversed(game) if type(played.line.order) is commonest)
    for name, text in long_texts(played.before, [played.line.order, *orders], Random(rules.id)):
        assert len(text) <= MOST_TEXT and len(text.splitlines()) <= MOST_LINES, name
        yield Trial(name, played.before.save(), played.line.seat, text)


def line_figures(trials: Sequence[Trial], results: Sequence[Result]) -> dict[str, Any]:
    def share_meant(way: str) -> float:
        verdicts = [each.verdict for trial, each in zip(trials, results, strict=True) if trial.way == way]
        return verdicts.count("as meant") / len(verdicts)

    if share_meant("exact") < 1 or share_meant("sentence") < LEAST_UNDERSTOOD:
        raise RuntimeError(f"{share_meant('exact'):.0%} and {share_meant('sentence'):.0%} were understood")
    times = sorted(result.ms for result in results)
    return {
        "lines": len(times),
        "median_ms": round(statistics.median(times), 2),
        "p99_ms": round(times[len(times) * 99 // 100], 1),
        "slowest_ms": round(times[-1], 1),
        "sentences_as_meant": round(share_meant("sentence"), 3),
        "verdicts": dict(Counter(result.verdict for result in results).most_common()),
    }


def text_figures(trials: Sequence[Trial], results: Sequence[Result]) -> dict[str, Any]:
    slowest = max(range(len(results)), key=lambda at: results[at].ms)
    return {
        "texts": len(results),
        "slowest_text_ms": round(results[slowest].ms),
        "slowest_text": trials[slowest].way,
        "texts_over_a_second": sum(result.ms >= 1000 for result in results),
        "most_orders_played": max(result.played for result in results),
    }


def _in_new_process(game: str, trials: Sequence[Trial]) -> tuple[float, list[Result]]:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(timed, game, trials).result()


def measure(rules: Ruleset[Any]) -> dict[str, Any]:
    lines = line_trials(rules, LINES)
    texts = list(text_trials(rules))
    glossary_ms, results = _in_new_process(rules.id, lines)
    figures = {"glossary_ms": round(glossary_ms), **line_figures(lines, results)}
    return figures | text_figures(texts, _in_new_process(rules.id, texts)[1])


def run() -> dict[str, Any]:
    return {game: measure(rules) for game, rules in RULESETS.items()}
