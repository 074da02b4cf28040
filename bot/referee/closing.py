"""The end of every change to a game: play what needs nobody, set the clocks, and write the notices."""

from collections.abc import Hashable

from bot.model.notices import Call, Card, Farewell, Finale, Newcomers, Report
from bot.model.records import HOUR, Stage, Trouble, TroubleKind
from bot.referee.clocks import absence, cover, limits, outages, silence, waits
from bot.referee.game import seat_links
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import LoadedGame
from bot.referee.history import results, watching
from bot.referee.lobby import anonymity, seating
from bot.referee.moderation import votes
from bot.referee.play import drafts, pacts, queues
from bot.referee.text.durations import spell_duration
from bot.referee.text.prose import command, order_text, who

RETRY_AFTER = HOUR
"""How soon a game with a fault is tried again, in case an upgrade has mended it."""


def card_facts(game: LoadedGame) -> Hashable:
    """What a table's card shows. The card is redrawn when any of it changes."""
    table = game.table
    chairs = [
        (
            c.person,
            c.side,
            c.team,
            c.reserved,
            c.caretaker,
            c.away_until,
            c.wait and (c.wait.id, c.wait.deadline),
        )
        for c in table.chairs
    ]
    seats = [(c.person is None, c.caretaker, c.wait and c.wait.key) for c in table.chairs]
    standstill = (table.paused, table.shelved, table.stakes and table.stakes.ends_by)
    options = (table.options, table.board, table.pace, table.admission)
    players = seats if game.is_masked else chairs
    return repr((table.stage, table.home, options, standstill, table.troubles, players))


async def close(game: EditableGame, card_before: Hashable, linger: float) -> float | None:
    """Returns when the game next needs the scheduler.

    Reports `linger`, so that a run of orders shares one edit.
    """
    table = game.table
    seating.review(game)
    await votes.review(game)
    queues.play_all_due(game)
    pacts.answer_for_computers(game)
    if game.outage > outages.NOTABLE and any(chair.wait and chair.wait.deadline for chair in table.chairs):
        game.announce(f"I was down for {spell_duration(game.outage)}, so the clocks are extended by as much.")
    if table.stakes:
        limits.review(game, table.stakes)
    if game.is_running and game.match.ending:
        table.stage = Stage.OVER
        table.winners = list(game.match.ending.winners)
    if damaged := table.stage is Stage.PLAYING and not game.has_match:
        game.report_trouble(Trouble(TroubleKind.STUCK))
    for chair in table.chairs if game.has_match else ():
        chair.is_out = chair.seat in game.match.state.out
    silence.review(game)
    waits.update_waits(game)
    cover.call_deputies(game)
    drafts.review(game)
    seat_links.review(game)
    await watching.send_recap(game)
    over = table.stage is Stage.OVER and table.ended is None
    if over:
        _wind_up(game)
    busy = game.awaits_computer
    _report(game, linger, map_due=over or (game.is_running and any(game.awaited())))
    _say_farewells(game, over=over)
    game.outgoing += game.later
    if newcomers := game.newcomers():
        game.outgoing += game.envelope(Newcomers(newcomers), lane="newcomers")
    if card_facts(game) != card_before:
        # In the lobby the card is all there is to see. Later it can wait for a quiet moment.
        at = game.now + (linger if table.stage is Stage.PLAYING and table.logged > 1 else 0)
        game.outgoing[:0] = game.envelope(Card(), at=at, lane="card")
    if table.stage is Stage.OVER or table.shelved:
        return None
    moments = [
        table.stakes.ends_by if table.stakes else silence.next_moment(game),
        *waits.next_moments(game),
        *absence.next_moments(game),
        *(vote.closes for vote in table.votes),
        *([game.now + RETRY_AFTER] if damaged else []),
    ]
    return game.now if busy else min(moments)


def _wind_up(game: EditableGame) -> None:
    table = game.table
    table.ended = game.now
    table.result = results.settle(game)
    if table.stakes:
        limits.settle(game, table.stakes)
    table.forgotten = []
    table.forgotten_organisers = {}
    table.votes = []
    table.refused = []
    table.undoable = []
    table.troubles = []
    table.paused = False
    table.paused_until = None
    for chair in table.chairs:
        chair.queue = chair.plan = chair.unconfirmed = chair.away_until = None
    if table.logged:
        game.announce(
            f"The dice's seed was {order_text(table.seed)}. Anyone can check every roll against it."
        )
    if table.logged and table.pace.anonymous:
        anonymity.reveal(game)
    if table.logged and table.pace.publish_talks:
        game.announce(f"As agreed, the private talk is now published: {command('transcript')} has it all.")


def _report(game: EditableGame, linger: float, *, map_due: bool) -> None:
    """A report ends with the map of the next turn that awaits a person, so computers' turns share one."""
    table = game.table
    report = Report(game.take_report(), dice=game.dice, follows_rewind=game.is_rewound)
    if table.map_owed and map_due and game.has_match:
        report.snapshot = game.snapshot()
        report.ends_turn = game.match.state.turns > table.mapped_turn or table.stage is Stage.OVER
        table.map_owed = False
        table.mapped_entry = report.snapshot
        table.mapped_turn = game.match.state.turns
    if report.lines or report.snapshot:
        game.outgoing += game.envelope(report, at=game.now + (0 if report.snapshot else linger))


def _say_farewells(game: EditableGame, *, over: bool) -> None:
    for chair in game.table.chairs:
        if chair.person is not None and not chair.reserved and (over or chair.seat in game.left_game):
            game.later += game.envelope(Farewell(chair.seat), chair.person)
            if not over and chair.seat != game.present and not game.direct_address(chair.person):
                game.later += game.envelope(
                    Call([f"{who(chair.seat)}, you are out of this game."], [chair.person])
                )
    if over:
        game.later += game.envelope(Farewell())
        game.later += game.envelope(Finale()) if game.has_match and "ended" not in game.table.marks else []
