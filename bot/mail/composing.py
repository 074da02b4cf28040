"""What a notice says when it goes by mail. The game is described as it stands at the moment of sending."""

from typing import NamedTuple

import msgspec

from bot.mail import bulletins, digests, sent_maps, stock_text, talk
from bot.mail.page import Page, Tone
from bot.model.letters import MAIL, Content, Place, Spent
from bot.model.notices import Call, Digest, Farewell, Letter, Notice, Ping
from bot.model.records import Chair, Person, Stage
from bot.referee import briefing
from bot.referee.commands import Answer, Request, finish_looks
from bot.referee.competitions import following
from bot.referee.game import how_to_play
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.history import news
from bot.referee.history.news import News
from bot.referee.images import images, maps
from bot.referee.letters import addresses, tokens
from bot.referee.outbox.parcels import Parcel, Receipt
from bot.referee.people import links
from bot.referee.people.awaited import everywhere, name_of
from bot.referee.play.answers import answers_to
from bot.referee.referee import Referee
from bot.referee.text import examples, pings, rulebook
from bot.referee.text.prose import command, order_text, who
from bot.referee.text.wording.teams import line_up
from engine.core.phrasing import spell
from engine.core.view import Kind

MOST_MAPS = 4
_ALSO = ("help", "status", "map", "rolls", "preview", "undo", "say", "tell", "vacation")


class Composed(NamedTuple):
    page: Page
    receipt: Receipt | None = None
    """What its reader will have been told."""


async def compose(referee: Referee, parcel: Parcel) -> Composed | None:
    """None if there is nothing to send: the address has said stop, or an answer has already said it all."""
    notice = parcel.notice
    game = parcel.game
    address = parcel.to.place
    content = msgspec.json.decode(notice.content, type=Content) if isinstance(notice, Letter) else Content()
    person = parcel.person if parcel.person and parcel.person.profile.accounts.get(MAIL) == address else None
    if not content.despite_stop and await addresses.is_stopped(referee, address):
        return None
    if isinstance(notice, Digest):
        return Composed(await digests.page_of(referee, parcel))
    if parcel.competition or content.competition:
        return Composed(await bulletins.page_of(referee, parcel, content))
    if parcel.message and game and person:
        page = await talk.page_of(referee, game, person, parcel.message)
        return Composed(page, Receipt(read=[parcel.message.line]))
    grant: Place | Spent = Spent()
    if game and person and not content.talk_with:
        if (composed := await _from_table(referee, game, person, notice, content)) is None:
            return None
        grant = _place(game, person, notice)
    else:
        composed = Composed(Page.of(game, person, content))
        _answer(composed.page, content)
        composed.page.add_replies(content.replies)
    composed.page.token = content.token or await tokens.issue(
        referee, address, game.id if game else None, grant
    )
    return composed


def _is_told(chair: Chair | None) -> bool:
    return bool(chair and chair.wait and chair.wait.told)


def _place(game: LoadedGame, person: Person, notice: Notice) -> Place:
    if (chair := game.chair_of(person)) is None:
        return Place(person.id, logged=game.table.logged)
    # A token answers only a prompt that its mail has shown.
    is_shown = game.is_running and (_is_told(chair) or not _is_plain_call(notice))
    played = game.played_from(chair)
    prompt = game.ticket(played).prompt if is_shown else 0
    return Place(person.id, chair.seat, prompt, game.table.logged, played.orders)


def _is_plain_call(notice: Notice) -> bool:
    """One to play for a teammate describes the game, as a ping does."""
    return isinstance(notice, Call) and not notice.covering


async def _from_table(
    referee: Referee, game: LoadedGame, person: Person, notice: Notice, content: Content
) -> Composed | None:
    chair = game.chair_of(person)
    if isinstance(notice, Ping) and _is_told(chair) and not notice.reminder:
        return None
    if isinstance(notice, Call) and notice.covering and not game.chair(notice.covering).wait:
        return None
    if isinstance(notice, Call) and _is_plain_call(notice):
        page = Page.of(game, person, content)
        _call(page, game, chair if _is_told(chair) else None, notice)
        if notice.snapshot:
            page.add_picture(await referee.images.of_snapshot(game, notice.snapshot))
        return Composed(page)
    unheard = await referee.read(news.unheard, game, person)
    if isinstance(notice, Farewell) and not unheard.lines:
        return None
    # The answer shares the content's lists, so the slow commands' answers go straight into it.
    answer = Answer(
        lines=content.lines,
        refused=content.refused,
        looks=content.looks,
        maps=content.maps,
        files=content.files,
    )
    await finish_looks(Request(referee, Caller(person), answer=answer, seen=game))
    page = Page.of(game, person, content)
    own = await links.seat_link(referee, game, person)
    for label, link in ({links.OPEN_THE_BOARD: own} | answer.links).items():
        page.add(label, filter(None, [link]), Tone.LINK)
    notes = await _brief(referee, page, game, person, notice, content, unheard)
    for picture in answer.pictures[:MOST_MAPS]:
        page.add_picture(picture)
    if isinstance(notice, Letter) and not (chair and chair.wait):
        others = await everywhere(referee, person, besides=game.id)
        page.add(stock_text.NEXT_GAMES, [name_of(other.game) for other in others])
    if game.table.stage is Stage.OVER:
        page.add(stock_text.OPEN_COMPETITIONS, await following.open_to(referee, person, game.table.community))
    ping = Ping({chair.seat: chair.wait.id}) if chair and chair.wait else None
    return Composed(page, Receipt(unheard, ping, notes))


def _answer(page: Page, content: Content) -> None:
    page.add("", content.refused, Tone.ALERT)
    page.add(stock_text.SINCE_LAST_MAIL, content.news)
    page.add(stock_text.UNDERSTOOD, map(order_text, content.understood))
    page.add(stock_text.OUTCOME if content.understood or content.news else "", content.lines)
    page.add(stock_text.SET_ASIDE, content.set_aside, Tone.QUIET)


def _call(page: Page, game: LoadedGame, awaited: Chair | None, call: Call) -> None:
    page.add("", call.lines)
    if call.vote is not None:
        page.add_replies([f"vote yes {call.vote}", f"vote no {call.vote}"])
    elif call.open_seat:
        page.add_replies([f"substitute {call.open_seat} me"])
    elif answers := answers_to(game, call):
        page.add_replies([spell(order) for answer in answers for order in answer.orders])
    else:
        ways = f"{order_text('say WORDS')} for the table, or {order_text('tell PLAYER: WORDS')} in private"
        page.add("", [f"You can answer with {ways}."], Tone.QUIET)
    if awaited and game.is_running:
        page.add(stock_text.STILL_WAITING, briefing.asked(game, awaited))


async def _brief(
    referee: Referee,
    page: Page,
    game: LoadedGame,
    person: Person,
    notice: Notice,
    content: Content,
    unheard: News,
) -> dict[str, str]:
    """Describe the game. Returns the door's note of the map that went with that."""
    own = game.chair_of(person)
    chair = own and game.played_from(own)
    awaited = chair if chair and chair.wait and game.is_running and not game.table.paused else None
    page.headline, *page.due = _top(game, own, awaited)
    if isinstance(notice, Ping) and notice.reminder:
        page.headline = f"{pings.REMINDER} {page.headline}"
    _answer(page, content)
    played = unheard.lines[: len(unheard.lines) - len(unheard.notes)]
    page.add(stock_text.SINCE_THEN if isinstance(notice, Letter) else stock_text.SINCE_LAST_MAIL, played)
    page.add(stock_text.FROM_REFEREE, unheard.notes)
    if not game.has_match:
        page.add(stock_text.ROSTER, briefing.roster(game))
        return {}
    match = game.match
    prompt = game.match.prompt
    whole = bool(awaited or match.ending or isinstance(notice, Farewell))
    # On a phone, only a close-up shows what a reaction is about.
    seat = game.seat_of(person)
    is_reacting = awaited and prompt and prompt.kind is Kind.REACTION
    usual = (briefing.place_at_stake(game, seat) or "") if is_reacting else ""
    has_finale = match.ending and "ended" not in game.table.marks and unheard.lines
    finale = [images.REPLAY, images.CHART] if has_finale else []
    names = list(dict.fromkeys([*content.maps, *[usual] * whole, *finale]))[:MOST_MAPS]
    digest = maps.map_of(game, usual, seat=seat).digest
    is_spare = bool(content.refused) and not content.thread_lost and usual not in content.maps
    if is_spare and usual in names and sent_maps.was_last_sent(game, person, digest):
        names.remove(usual)
        page.add("", [f"{stock_text.SAME_MAP} {command('map')} sends it again."], Tone.QUIET)
    for name in names:
        page.add_picture(await referee.images.named(game, name, seat))
    if awaited and prompt:
        page.add_replies(examples.legal_now(match, awaited.seat), stock_text.HOW_TO_REPLY[prompt.kind])
        also = [*_ALSO, "map large"] if maps.has_large_map(game.rules) else _ALSO
        page.add("", [f"{stock_text.ALSO_WRITE} {', '.join(map(command, also))}."], Tone.QUIET)
    if whole:
        playing = awaited or (chair and chair.seat not in match.state.out)
        page.add(stock_text.SECRETS, briefing.hand(game, chair) if chair and playing else [], Tone.SECRET)
        page.add(
            stock_text.STANDING, line_up(match.teams, who) + game.wording.status(game.board_for(seat), who)
        )
        page.add(stock_text.BOARD, game.wording.board(game.board_for(seat), who), Tone.BOARD)
    is_early = match.state.round == 1 or match.state.turns <= len(match.state.seats)
    if awaited and is_early and not (isinstance(notice, Letter) and awaited.orders):
        title, *steps = how_to_play.at(game.table)
        if title not in (*content.lines, *unheard.notes):
            page.add(stock_text.PRIMER, steps, Tone.QUIET)
        page.add(
            stock_text.ORDER_HELP,
            rulebook.order_help(game.rules, options=match.state.world.options),
            Tone.QUIET,
        )
    return sent_maps.note_of(person, digest) if usual in names else {}


def _top(game: LoadedGame, chair: Chair | None, awaited: Chair | None) -> list[str]:
    """A headline, and the lines under it."""
    if awaited:
        task, *due = briefing.asked(game, awaited)
        return [
            task,
            f"You are {who(awaited.seat)}." if awaited is chair else briefing.playing_for(awaited),
            *due,
        ]
    if chair and game.is_running and chair.seat in game.match.state.out:
        return ["You are out of the game", "I will write once more, when it ends."]
    return [*[""] * (game.table.stage is Stage.PLAYING), *(briefing.waiting(game) or [""])]
