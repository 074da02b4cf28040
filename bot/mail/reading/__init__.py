"""Reading mail as people send it: bytes to a letter, and a letter to its author's message. No I/O."""

from bot.mail.reading.letter import MAX_BYTES, ReceivedMail, read_letter
from bot.mail.reading.message import Message, read_message

__all__ = ["MAX_BYTES", "Message", "ReceivedMail", "read_letter", "read_message"]
