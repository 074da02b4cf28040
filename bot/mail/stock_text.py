"""The fixed words of Brink's mail. They are written from here, and known by them when they come back."""

from bot.referee.people.links import FOLLOW_COMPETITION, OPEN_THE_BOARD, WATCH_THE_BOARD
from engine.core.view import Kind

NOT_DONE = "Not done"
SINCE_LAST_MAIL = "Since your last mail"
SINCE_THEN = "Since then"
UNDERSTOOD = "I read"
OUTCOME = "And so"
SET_ASIDE = "I didn't take these for orders"
FROM_REFEREE = "From the referee"
STILL_WAITING = "The game still waits for you"
ROSTER = "At the table"
SECRETS = "For your eyes only"
STANDING = "How things stand"
BOARD = "The board"
PRIMER = "How to play"
ORDER_HELP = "How orders are written"
REPLY_WITH = "Reply with"
NEXT_GAMES = "Other games that wait for you"
NEW_TALK = "A private message has come"
EARLIER_TALK = "Earlier in this conversation"
OPEN_COMPETITIONS = "Competitions that you can enter"
YOUR_PART = "Your part in it"
FETCH = "For a game's news and map, in a mail that takes your orders, reply with"
HOW_TO_REPLY = {
    Kind.TURN: "Reply with as much of your turn as you like, in your own words. These are legal now",
    Kind.SEALED: "Reply with your orders, in your own words. These are legal now",
    Kind.REACTION: "Reply with one line, such as",
}

NOT_A_REPLY = (
    "Your mail wasn't a reply to one of mine, so I can't be sure that it is yours, and nothing was done."
)
NO_ORDER = "I found no order in your mail. Write above the quoted text."

OWN_HEADINGS = (
    # Mail from 0.1.0 has these, and can still come back.
    "Reply with as much of your turn as you like, one order to a line. These are legal now",
    "Reply with your orders, one to a line. These are legal now",
    *HOW_TO_REPLY.values(),
    "These are legal now",
    SINCE_LAST_MAIL,
    SET_ASIDE,
    FROM_REFEREE,
    STILL_WAITING,
    ORDER_HELP,
    NEXT_GAMES,
    NEW_TALK,
    EARLIER_TALK,
    FETCH,
    OPEN_COMPETITIONS,
    YOUR_PART,
)
"""Those that no player would write."""
EVERYDAY_HEADINGS = (
    NOT_DONE,
    SINCE_THEN,
    UNDERSTOOD,
    OUTCOME,
    ROSTER,
    SECRETS,
    STANDING,
    BOARD,
    PRIMER,
    REPLY_WITH,
    OPEN_THE_BOARD,
    WATCH_THE_BOARD,
    FOLLOW_COMPETITION,
)

ALSO_WRITE = "You can also write"
TALK_REPLY = "Whatever you reply to this mail is sent, as talk, to"
TALK_ALONE = "In place of talk, you can reply with just"
LEFT_OUT = "I took this for a signature or a footer, and left it out:"
KNOWN_AS = "The others know you as"
SAME_MAP = "The map hasn't changed since I last sent it."
TOO_BIG = "This mail was too big for my mail server, so its pictures and files are left out."
SIGNED = "Brink, the referee."
DONT_FORWARD = "Don't forward this mail: whoever has it can answer for you."
HOW_TO_STOP = "To get no more mail from me, reply"
