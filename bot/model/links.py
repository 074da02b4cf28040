"""What is kept of a private link to the web page."""

from msgspec import Struct


class SeatLink(Struct, array_like=True):
    digest: str
    """Of its secret, which is never stored."""
    person: int
    is_used: bool = False
    """Whether a browser has come in by it."""
