"""What a mail about a competition says. It is described as it stands at the moment of sending."""

from bot.mail import stock_text
from bot.mail.page import Page, Tone
from bot.model.competitions import UNFINISHED, Phase
from bot.model.letters import MAIL, Content, Contest
from bot.model.notices import Bulletin
from bot.model.records import Address, Person
from bot.referee.competitions import describing, following, loaded
from bot.referee.competitions.loaded import LoadedCompetition
from bot.referee.letters import tokens
from bot.referee.outbox.parcels import Parcel
from bot.referee.people import links, profiles
from bot.referee.referee import Referee
from bot.referee.text.prose import command


async def page_of(referee: Referee, parcel: Parcel, content: Content) -> Page:
    address = parcel.to.place
    notice = parcel.notice
    competition = parcel.competition or await loaded.load(referee, content.competition)
    person = await profiles.find(referee, Address(MAIL, address))
    page = Page.of(None, person, content)
    # Square brackets in a subject are ours, so that a title can't pose as a reply token.
    page.subject = f"[Brink] {competition.record.title.replace('[', '(').replace(']', ')')}"
    page.thread = f"competition-{competition.id}-{competition.record.created:.0f}"
    page.headline = content.headline or competition.record.title
    page.due = [] if content.headline else [describing.stage(competition).capitalize()]
    page.add("", content.refused, Tone.ALERT)
    page.add("", notice.lines if isinstance(notice, Bulletin) else content.lines)
    if content.draws_competition or isinstance(notice, Bulletin):
        page.parts += await following.pictures(referee, competition, person)
        link = await links.public_link(referee, competition.record.community, "competition", competition.id)
        page.add(links.FOLLOW_COMPETITION, filter(None, [link]), Tone.LINK)
    if person and isinstance(notice, Bulletin) and not notice.asks_check_in:
        page.add(stock_text.YOUR_PART, await following.own_part(referee, competition, person))
    page.add_replies(_replies(competition, person))
    if person and competition.record.phase in UNFINISHED and describing.live_entry(competition, person):
        page.add("", [f"{stock_text.ALSO_WRITE} {command('withdraw')}, to leave it."], Tone.QUIET)
    page.token = content.token or await tokens.issue(referee, address, None, Contest(competition.id))
    return page


def _replies(competition: LoadedCompetition, person: Person | None) -> list[str]:
    entry = describing.live_entry(competition, person) if person else None
    looks = ["show", "rules"]
    if person is None or entry is None:
        return ["enter", *looks] if describing.takes_entries(competition) else looks
    if competition.record.phase is Phase.CHECK_IN and person.id not in entry.checked_in:
        return ["check in"]
    return [*["games 2"] * (competition.terms.format == "ladder"), *looks]
