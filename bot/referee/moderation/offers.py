"""Nobody is seated without accepting: a seat that is meant for someone is offered to them."""

from bot.model.records import DAY, Chair, ChangeOfPlayer, Offer, Person
from bot.referee.clocks import absence
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.history import results
from bot.referee.text.prose import Declined, command, named, when
from engine.core.words import titled

OPEN_FOR = 3 * DAY


def make(
    game: EditableGame,
    caller: Caller,
    chair: Chair,
    person: Person,
    kind: ChangeOfPlayer = "substitution",
    *,
    is_by_holder: bool = False,
) -> str:
    """It takes the place of any earlier offer of the seat."""
    absence.check_offer(game, chair, person)
    game.admit(caller.person)
    game.admit(person)
    closes = game.now + OPEN_FOR
    chair.offer = Offer(
        person=person.id,
        by=caller.person.id,
        voted=caller.voted,
        kind=kind,
        is_by_holder=is_by_holder,
        closes=closes,
    )
    game.call(
        [person.id],
        f"{game.called(caller.person)} offers {named(person)} the seat of {titled(chair.seat)}, "
        f"until {when(closes)}. To accept, press its button or {command('substitute')} yourself for it.",
        open_seat=chair.seat,
    )
    return f"The seat is offered to {named(person)}, and changes hands when they accept."


def check_seats_can_change(game: LoadedGame) -> None:
    if stakes := game.table.stakes:
        raise Declined(
            f"This game counts for “{stakes.title}”, so only its organiser can bring in a substitute, "
            f"with {command('tournament replace')}."
        )


def check_may_choose(game: LoadedGame, caller: Caller, chair: Chair) -> None:
    """Whoever picks a seat's next player knows who that is."""
    check_seats_can_change(game)
    if game.is_masked and chair.person != caller.person.id and game.has_played(caller.person):
        raise Declined(
            "This game is anonymous, so you can't choose who takes another's seat. "
            "You can propose the computer for it."
        )


def check_holder_decides(game: LoadedGame, chair: Chair) -> None:
    """A holder could otherwise cancel the table's offer, or an organiser's, by making another."""
    offer = chair.offer
    if offer and not offer.is_by_holder and offer.closes > game.now:
        raise Declined(
            f"{'The table' if offer.voted else 'An organiser'} has offered that seat to "
            f"{named(game.people[offer.person])}, so its holder can't pass it on until {when(offer.closes)}."
        )


def held_out_to(game: LoadedGame, chair: Chair, person: Person) -> Offer | None:
    offer = chair.offer
    return offer if offer and offer.person == person.id and offer.closes > game.now else None


def accept(game: EditableGame, chair: Chair, offer: Offer) -> None:
    offerer = Caller(game.people[offer.by], voted=offer.voted)
    person = game.people[offer.person]
    absence.hand_over(game, offerer, chair, person, offer.kind, is_by_holder=offer.is_by_holder)


def cost_to(game: LoadedGame, person: Person, chair: Chair | None) -> str:
    """A sentence for someone who is giving this seat away, if it is theirs and their rating is at stake."""
    is_at_stake = results.is_rated(game.table) and person.id in results.starters_of(game.table)
    is_own = chair is not None and chair.person == person.id
    return " Handing a seat over counts as a loss." if is_own and is_at_stake else ""
