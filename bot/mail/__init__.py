"""The e-mail front door, and the one error that its transport raises."""

from enum import Enum


class Fault(Enum):
    """What a failure means for the mail that met it."""

    PASSING = "passing"  # The server is down or busy: try again later.
    SETTINGS = "settings"  # Nothing gets through until the host mends something: keep the mail and tell them.
    REFUSED = "refused"  # This mail, or its address, will never be taken: don't try again.


class MailError(Exception):
    """A failure to send or fetch, in words fit for whoever runs Brink. It may name an address."""

    def __init__(self, message: str, fault: Fault) -> None:
        super().__init__(message)
        self.fault = fault

    @property
    def lasting(self) -> bool:
        """Whether waiting alone won't help."""
        return self.fault is not Fault.PASSING
