"""Reading mail as people send it: bytes to a letter, and a letter's lines to orders. No I/O."""

from bot.mail.reading.letter import MAX_BYTES, Letter, read_letter
from bot.mail.reading.orders import Picked, pick_orders

__all__ = ["MAX_BYTES", "Letter", "Picked", "pick_orders", "read_letter"]
