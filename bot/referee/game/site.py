"""Where the web page is, if the host has set one up, and how its links are written."""

import hmac
from dataclasses import dataclass, field
from typing import Literal

Audience = Literal["play", "watch", "competition"]


@dataclass
class Site:
    url: str
    """With no path, and no slash at its end."""
    key: str = field(repr=False)
    """The installation's, from which the spectators' links are made."""
    issued: dict[tuple[int, int], str] = field(default_factory=dict, repr=False)
    """The secrets that this process has lately made, by game and person. The longest unused stands first."""

    def link(self, audience: Audience, number: int, secret: str) -> str:
        """A browser sends nothing after the `#`, so no proxy logs it and no referrer has it."""
        return f"{self.url}/enter#{audience}.{number}.{secret}"

    def public_secret(self, audience: Audience, number: int) -> str:
        signed = hmac.digest(self.key.encode(), f"{audience} {number}".encode(), "sha256")
        return signed[:16].hex()

    def public_link(self, audience: Audience, number: int) -> str:
        return self.link(audience, number, self.public_secret(audience, number))
