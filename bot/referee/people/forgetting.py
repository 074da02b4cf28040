"""Erasing a person. Their seats stay, without a name, and their games go on."""

from bot.model.letters import MAIL
from bot.model.records import Address, Person, Profile, Stage
from bot.referee.clocks import absence
from bot.referee.competitions import forgetting as competitions
from bot.referee.game.editable import EditableGame
from bot.referee.referee import Referee
from bot.referee.text.prose import renamed, who
from bot.store import erasing, people

NAME = "Former player"
WARNING = (
    "This erases your name, accounts, address, settings, notepads and the private messages that you wrote, "
    "and takes you off the standings. "
    "It withdraws you from any competition, where your results stay without a name. "
    "The computer keeps your seats warm for substitutes, and you can't take them back. "
    "A game in which you held a seat, ejected a player or cut the players' time keeps a keyed hash of "
    "your accounts until it ends, only to refuse you a seat. "
    "A competition that you have played in keeps one for 30 days, only to refuse you a fresh start. "
    "Messages that were already sent, and what other players wrote, stay as they are."
)


async def forget(referee: Referee, person: Person) -> str:
    """The games come first, so that if this is cut short it can be asked for again."""
    nameless = Person(person.id, Profile(name=NAME, forgotten=True))
    renamed_competitions = await competitions.forget(referee, person, nameless)
    games = await referee.games_of(person, list(Stage))
    titles = {f"“{old}”": f"“{new}”" for old, new in renamed_competitions.items()}
    for game in games:
        # A rematch carries the title on, whether or not they came back for it.
        rematch = int(game.table.door_notes.get("rematch", 0))
        if rematch and all(known.id != rematch for known in games):
            games += filter(None, [await referee.load(rematch)])
        async with referee.edit(game.id) as edited:
            edited.people[person.id] = nameless
            _leave_table(edited, person)
        titles[f"“{game.table.title}”"] = f"“{edited.table.title}”"

    def reworded(line: str) -> str:
        for old, new in titles.items():
            line = line.replace(old, new)
        return renamed(line, nameless)

    async with referee.database.writing() as connection:
        await erasing.erase_person(connection, person, [game.id for game in games], reworded)
        await people.save(connection, nameless)
    return "You are forgotten. If you use me again, you start as someone new."


async def forget_address(referee: Referee, address: str) -> None:
    """Its owner; or just the address, if it was invited and never came to a table."""
    if person := await referee.read(people.find, Address(MAIL, address)):
        await forget(referee, person)
    else:
        async with referee.database.writing() as connection:
            await erasing.erase_address(connection, address)


def _leave_table(game: EditableGame, person: Person) -> None:
    table = game.table
    chair = game.chair_of(person)
    table.watchers.pop(person.id, None)
    table.votes = [vote for vote in table.votes if vote.person != person.id]
    game.take_out_of_title(person)
    for other in table.chairs:
        other.notes = (
            [] if other is chair else [renamed(note, game.people[person.id]) for note in other.notes]
        )
        other.inbox = [unread for unread in other.inbox if person.id not in (unread.person, other.person)]
    if chair:
        chair.talk = []
    for complaint in table.complaints:
        if complaint.person == person.id:
            complaint.reason = ""
    if table.stage is Stage.PLAYING and person.id in table.sat:
        table.forgotten += game.account_hashes(person)
    is_barred = any(act.kind == "ejection" or act.hurries for act in game.acts_of(person))
    if table.stage is Stage.PLAYING and is_barred:
        table.forgotten_organisers[person.id] = game.account_hashes(person)
    if chair and table.stage is Stage.LOBBY:
        table.chairs.remove(chair)
    heirs = sorted(game.people_playing(), key=lambda each: each.reserved)
    heir = next((each.person for each in heirs if each.person != person.id), None)
    if table.host == person.id and heir is not None:
        table.host = heir
    elif table.host == person.id and table.stage is Stage.LOBBY:
        table.stage = Stage.OVER
    if chair and game.is_running and chair.seat not in game.match.state.out:
        game.record(game.match.hand_over(chair.seat), "referee", chair.seat, "substitution")
    if chair and table.stage is Stage.PLAYING and not chair.is_out:
        absence.step_away(game, chair, f"{who(chair.seat)} has left.")
