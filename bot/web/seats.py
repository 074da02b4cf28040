"""The part of a page's state that is a player's own."""

from bot.model.records import Chair
from bot.model.talk import Circle
from bot.referee import briefing
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.moderation import votes
from bot.referee.people import conversations, talk
from bot.referee.play import doubts, lessons, openings, taking_back, undoing
from bot.web import choices, interface
from bot.web.prose import line_of, lines_of
from engine.core.orders import Standing
from engine.core.phrasing import spell
from engine.core.shortcuts import likeliest, shortcuts, starting_place

_BEST_SHORTCUTS = 3


def opening_for(game: LoadedGame, chair: Chair) -> openings.Opening:
    if not game.is_running or game.table.shelved or (chair.is_out and chair.seat not in game.match.waiting):
        return openings.Opening(game.match, [], [])
    return openings.opening(game, chair)


def seat_of(game: LoadedGame, caller: Caller, circles: dict[Circle, int]) -> interface.Seat:
    own = game.own_chair(caller)
    chair = game.played_from(own)
    seat = chair.seat
    opening = opening_for(game, chair)
    is_in_play = game.is_running and not game.table.shelved and not chair.is_out
    is_awaited = game.is_running and seat in game.match.waiting and not game.table.paused
    likely = likeliest(opening.match, seat, opening.asked, _BEST_SHORTCUTS, avoiding=opening.at_stake)
    likely += [each for kind in opening.others for each in shortcuts(game.match, seat, kind)]
    menus = choices.first_menus(game, caller, opening)
    only = [choices.menu_of(each, [], step) for each, step in menus.items() if [each.kind] == opening.asked]
    likely_place = next((each.place for each in likely if each.place), None)
    focus = briefing.place_at_stake(game, seat) or likely_place
    question = doubts.open_question(game, chair)
    lesson = lessons.current(game)
    hand = [*briefing.own_seat(game, own), *([] if chair is own else [briefing.playing_for(chair)])]
    hand += briefing.hand(game, chair) if game.is_running else []
    rules = [kind for kind in game.match.offers_anytime(own.seat) if issubclass(kind, Standing)]
    return interface.Seat(
        seat=seat,
        ticket=interface.Ticket(game.ticket(chair).prompt, chair.orders),
        is_awaited=is_awaited,
        asked=lines_of(game, briefing.asked(game, chair) if is_awaited else []),
        hand=lines_of(game, hand),
        notes=[line_of(game, note) for note in own.unread],
        kinds=[choices.kind_of(opening, seat, kind) for kind in (*opening.asked, *opening.others)],
        shortcuts=[choices.shortcut_of(game, each) for each in likely],
        menu=only[0] if only else None,
        places=choices.places_with_ways(game, menus),
        focus=next(
            iter(choices.places_among(game, [focus or starting_place(opening.match, seat, opening.asked)])),
            None,
        ),
        is_queueing=opening.is_queueing,
        has_queue=chair.queue is not None,
        can_undo=is_in_play and undoing.can_undo(game, chair),
        drafts=_drafts(game, chair) if is_in_play else [],
        readings=question.readings if question else [],
        doctrine=line_of(game, briefing.doctrine(game, own)),
        standing=[choices.kind_of(opening, own.seat, kind) for kind in rules if is_in_play and chair is own],
        lesson=interface.Lesson(lesson.hint, lesson.button, lesson.order) if lesson else None,
        votes=_votes(game, own),
        circles=[
            interface.Circle(
                conversations.others_in(circle, own), count, sum(each.circle == circle for each in own.inbox)
            )
            for circle, count in circles.items()
        ],
        partners=talk.partners(game, own),
    )


def _drafts(game: LoadedGame, chair: Chair) -> list[interface.Draft]:
    return [
        interface.Draft(number, spell(order), choices.places_of(game, order))
        for number, order in enumerate(taking_back.drafted(game, chair))
    ]


def _votes(game: LoadedGame, own: Chair) -> list[interface.Vote]:
    undecided = [vote for vote in game.table.votes if own.seat not in vote.ayes + vote.noes]
    return [
        interface.Vote(
            line_of(game, f"Vote on {votes.question(game, vote)}."),
            f"vote yes {vote.id}",
            f"vote no {vote.id}",
        )
        for vote in undecided
        if own in game.people_playing()
    ]
