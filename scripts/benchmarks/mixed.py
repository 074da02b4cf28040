"""The real process with 10,000 games and every kind of request, while computers play and deadlines fall."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack
from itertools import cycle, islice
from random import Random
from typing import Any, NamedTuple

from scripts.benchmarks import _pages
from scripts.benchmarks import _requests as requests
from scripts.benchmarks._crowd import Copy, Moment, Recordings, recorded
from scripts.benchmarks._gallery import gallery, watched_copy
from scripts.benchmarks._heavy import Heavy, rotation
from scripts.benchmarks._requests import Request, by_kind, faults_in, milliseconds
from scripts.benchmarks._serving import Serving, serving
from scripts.benchmarks._sessions import Session, play_all
from scripts.benchmarks._traffic import Slot, Traffic
from scripts.benchmarks._ways import Catalogue
from scripts.standin.stalls import longest_stall

RUN = 10
"""The orders given at a table before another takes its place."""
MIX = (
    *(Slot.TAP, Slot.ORDER, Slot.AUTOCOMPLETE, Slot.TAP, Slot.ORDER),
    *(Slot.TAP, Slot.LOOK, Slot.AUTOCOMPLETE, Slot.TAP, Slot.ORDER),
)
_SOON = 60
_LOOK_EVERY = 0.25


class Plan(NamedTuple):
    games: int = 10_000
    big_server: int = 1_000
    """How many of the games are in the server that `/game list` is used in."""
    rate: int = 55
    seconds: int = 60
    warm_up: int = 10
    """Seconds at the same rate, without heavy requests, whose times aren't counted."""
    heavy_every: float = 3
    computers_every: float = 2
    deadline_every: float = 1
    fleet: int = 200
    """Ships on each side of the battle. The rules' odds take no more."""
    tap_rate: int = 30
    tap_seconds: int = 12
    start_up: float = 8
    patience: float = 60
    """The longest wait for any answer."""
    settle: float = 30
    """The longest wait for the last notices of a phase."""
    longest_game: int = 1000
    spectators: int = 0
    """Pages that follow one more game, in which an order is given on a page every `watched_every` seconds."""
    watched_every: float = 2


class Cast(NamedTuple):
    """All that will happen, worked out before the bot starts."""

    everyday: list[Session]
    against_computers: list[Session]
    timing_out: list[Copy]
    heavy: list[Heavy]
    tapping: list[Session]
    copies: list[Copy]


def copies_of(recordings: Recordings, chance: Random, wanted: Callable[[Moment], bool]) -> Iterator[Copy]:
    """Of each kind of game in turn, from random moments."""
    kinds = []
    for moments in recordings.games.values():
        if runs := [moments[start : start + RUN] for start, moment in enumerate(moments) if wanted(moment)]:
            kinds.append(runs)
    for runs in cycle(kinds):
        yield Copy(chance.choice(runs))


def hands_on_the_turn(moment: Moment) -> bool:
    is_alone = moment.before.waiting == (moment.seat,)
    return is_alone and moment.after.state.turn != moment.seat and moment.seat not in moment.after.waiting


def times(every: float, start: float, end: float) -> list[float]:
    return [start + number * every for number in range(round((end - start) / every))]


def cast_for(recordings: Recordings, plan: Plan) -> Cast:
    chance = Random(0)
    catalogue = Catalogue()
    end = plan.warm_up + plan.seconds
    fresh = copies_of(recordings, chance, lambda moment: True)
    traffic = Traffic(fresh, catalogue)
    everyday = traffic.schedule(MIX, plan.rate, end)
    tapping = traffic.schedule([Slot.TAP], plan.tap_rate, plan.tap_seconds)

    against_computers = []
    last_orders = copies_of(recordings, chance, hands_on_the_turn)
    for due, copy in zip(times(plan.computers_every, 0, end), last_orders, strict=False):
        copy.against_computers = True
        session = Session(copy)
        session.requests.append(requests.exact(catalogue[copy.run[0]]))
        session.requests[0].due = due
        against_computers.append(session)

    timing_out = []
    for due, copy in zip(times(plan.deadline_every, 0, end), fresh, strict=False):
        copy.deadline = due
        timing_out.append(copy)

    big_server = list(islice(fresh, plan.big_server))
    for copy in big_server:
        copy.in_big_server = True
    heavy = []
    asking = rotation(recordings, plan.fleet, iter(big_server))
    for due, request in zip(times(plan.heavy_every, plan.warm_up, end), asking, strict=False):
        request.due = due
        heavy.append(request)

    sessions = [*everyday, *tapping, *against_computers]
    used = [*(each.copy for each in sessions), *(each.copy for each in heavy), *timing_out, *big_server]
    copies = list(dict.fromkeys(used))
    copies += islice(fresh, max(0, plan.games - len(copies)))
    chance.shuffle(copies)
    return Cast(everyday, against_computers, timing_out, heavy, tapping, copies)


def requests_in(sessions: list[Session]) -> list[Request]:
    return [request for session in sessions for request in session.requests]


async def settle(bot: Serving, patience: float) -> int:
    """Wait until the bot has nothing more to do. Returns how much it still has."""
    until = time.monotonic() + patience
    while (left := await bot.crowd.work_left(_SOON)) and time.monotonic() < until:  # noqa: ASYNC110
        await asyncio.sleep(_LOOK_EVERY)
    return left


async def everything_at_once(bot: Serving, cast: Cast, plan: Plan) -> dict[str, Any]:
    members = bot.brink.discord.members
    sessions = [*cast.everyday, *cast.against_computers]
    began = time.monotonic()
    playing = asyncio.create_task(play_all(sessions, members, began, plan.patience))
    asking = asyncio.gather(*(request.ask(members, began, plan.patience) for request in cast.heavy))
    await asyncio.sleep(plan.warm_up)
    warm = bot.clocks()
    await playing
    spent = bot.clocks().since(warm)
    behind = await bot.crowd.outbox_behind()
    await asking
    await settle(bot, plan.settle)
    stall = longest_stall(bot.brink.stalls, warm.wall)
    await bot.check_orders(cast.everyday)

    counted = [request for request in requests_in(sessions) if request.due >= plan.warm_up]
    acks = [*(request.ack for request in counted), *(request.ack for request in cast.heavy)]
    answers = [request.answer for request in counted]
    return {
        "per_s": round(sum(answer is not None for answer in answers) / max(spent.wall, plan.seconds), 1),
        "ack_p99_ms": milliseconds(acks, 0.99),
        "answer_p99_ms": milliseconds(answers, 0.99),
        "stall_ms": round(1000 * stall.seconds, 1),
        "stall_cpu_ms": round(1000 * stall.cpu_seconds, 1),
        "ack_p50_ms": milliseconds(acks, 0.5),
        "answer_p50_ms": milliseconds(answers, 0.5),
        "requests": len(counted),
        "mix": by_kind(counted),
        "heavy": heavy_answers(cast.heavy),
        **spent.shares(),
        "outbox_behind_s": round(behind, 1),
    }


def heavy_answers(heavy: list[Heavy]) -> dict[str, Any]:
    figures = {}
    for command in dict.fromkeys(request.slash.command for request in heavy):
        answers = [request.answer for request in heavy if request.slash.command == command]
        figures[command] = {
            "asked": len(answers),
            "answered": sum(answer is not None for answer in answers),
            "median_ms": milliseconds(answers, 0.5),
            "longest_ms": milliseconds(answers, 1),
        }
    return figures


async def only_taps(bot: Serving, sessions: list[Session], plan: Plan) -> dict[str, Any]:
    quiet = bot.clocks()
    await play_all(sessions, bot.brink.discord.members, quiet.wall, plan.patience)
    left = await settle(bot, plan.settle)
    spent = bot.clocks().since(quiet)
    await bot.check_orders(sessions)
    taps = requests_in(sessions)
    answered = sum(tap.answer is not None for tap in taps)
    return {
        "tap_cpu_ms": round(1000 * spent.bot / answered, 1) if answered else None,
        "only_taps": {
            "taps": len(taps),
            "orders": sum(tap.gives_order for tap in taps),
            "answer_p99_ms": milliseconds((tap.answer for tap in taps), 0.99),
            "notices_unsent": left,
        },
    }


async def work_done(bot: Serving, cast: Cast) -> dict[str, Any]:
    followed = [*cast.everyday, *cast.tapping]
    sent = requests_in([*followed, *cast.against_computers])
    computers = [await bot.crowd.computers_orders(session.copy) for session in cast.against_computers]
    fallen = [await bot.crowd.deadline_fell(copy) for copy in cast.timing_out]
    errors = faults_in(sent)
    errors["computers that didn't finish"] = computers.count(0)
    errors["deadlines that didn't fall"] = fallen.count(False)
    errors["heavy requests unanswered"] = sum(request.answer is None for request in cast.heavy)
    errors["logged"] = bot.logged_errors()
    orders = Counter(each.copy.run[0].before.rules.id for each in followed for _ in each.orders)
    return {
        "errors": errors.total(),
        "errors_by_kind": dict(+errors),
        "games": len(cast.copies),
        "orders": dict(orders),
        "computers_orders": sum(computers),
        "deadlines_fallen": sum(fallen),
        "rate_limit_violations": bot.brink.discord.rate_limits.violations,
    }


async def measure(plan: Plan) -> dict[str, Any]:
    began = time.monotonic()
    async with recorded(plan.longest_game) as recordings:
        cast = cast_for(recordings, plan)
        watched = [watched_copy(recordings)] if plan.spectators else []
        settings = _pages.settings() if watched else {}
        copies = [*cast.copies, *watched]
        async with serving(recordings, copies, plan.start_up, noting_stalls=True, settings=settings) as bot:
            set_up = time.monotonic() - began
            async with AsyncExitStack() as stack:
                galleries = [
                    await stack.enter_async_context(
                        gallery(bot.brink, each, plan.spectators, plan.watched_every)
                    )
                    for each in watched
                ]
                figures = await everything_at_once(bot, cast, plan)
            if galleries:
                figures["spectators"] = galleries[0].figures()
            figures |= await only_taps(bot, cast.tapping, plan)
            figures |= await work_done(bot, cast)
            figures["memory_mb"] = round(bot.tree.peak_megabytes)
            figures["most_processes"] = bot.tree.most_processes
            figures["set_up_s"] = round(set_up)
    goals = ("per_s", "ack_p99_ms", "answer_p99_ms", "stall_ms", "tap_cpu_ms", "memory_mb", "errors")
    return {key: figures[key] for key in goals} | figures


def run(spectators: int = 0) -> dict[str, Any]:
    return asyncio.run(measure(Plan(spectators=spectators)))
