"""The mailbox and its two servers, as named in the environment or in .env."""

import re
import socket
import ssl
from dataclasses import dataclass, field
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, SecretStr, ValidationError, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.mail import Fault, MailError

Security = Literal["tls", "starttls", "none"]
Protocol = Literal["SMTP", "IMAP"]

_USUAL_PORTS: dict[Protocol, dict[Security, int]] = {
    "SMTP": {"tls": 465, "starttls": 587, "none": 25},
    "IMAP": {"tls": 993, "starttls": 143, "none": 143},
}
_Port = Annotated[int, Field(ge=1, le=65535)]
_AnyCaseSecurity = Annotated[Security, BeforeValidator(lambda value: str(value).lower())]


@dataclass(frozen=True, slots=True)
class Server:
    """Everything needed to reach one server and log in."""

    protocol: Protocol
    host: str
    port: int
    security: Security
    user: str
    password: str = field(repr=False)
    ca_file: Path | None
    timeout: float

    def __str__(self) -> str:
        return f"{self.protocol} server {self.host}:{self.port}"

    def tls(self) -> ssl.SSLContext:
        """A context that checks the certificate and the host name. Nothing turns that off."""
        return ssl.create_default_context(cafile=self.ca_file)

    def bad_login(self, answer: str) -> MailError:
        return MailError(
            f"The {self} refused the password for {self.user} ({answer}). Check MAIL_USER and MAIL_PASSWORD; "
            "many providers want an app password.",
            Fault.SETTINGS,
        )

    def bad_security(self, symptom: str, fault: Fault = Fault.SETTINGS) -> MailError:
        name, ports = self.protocol, _USUAL_PORTS[self.protocol]
        return MailError(
            f"The {self} {symptom}. Check that {name}_SECURITY={self.security} suits {name}_PORT: "
            f"{ports['tls']} usually takes tls, and {ports['starttls']} starttls.",
            fault,
        )

    def unreachable(self, error: BaseException) -> MailError:
        """Explain a failed connection by its root cause."""
        name = self.protocol
        cause: BaseException | None = error
        while cause:
            match cause:
                case ssl.SSLCertVerificationError():
                    return MailError(
                        f"The certificate of the {self} can't be trusted ({cause.verify_message}). Check "
                        f"{name}_HOST, or name a private authority's certificate in MAIL_CA_FILE.",
                        Fault.SETTINGS,
                    )
                case ssl.SSLError() if type(cause) is ssl.SSLError:
                    return self.bad_security("didn't answer in TLS")
                case socket.gaierror():
                    # A network that is down looks just the same, so this may pass.
                    return MailError(
                        f"No host named {self.host} was found. Check {name}_HOST.", Fault.PASSING
                    )
                case ConnectionRefusedError():
                    return MailError(
                        f"The {self} refused the connection. It is down, or {name}_PORT is wrong.",
                        Fault.PASSING,
                    )
                case TimeoutError():
                    return self.bad_security(
                        f"didn't answer in {self.timeout:g} s and may be down", Fault.PASSING
                    )
            cause = cause.__cause__ or cause.__context__
        return MailError(f"The connection to the {self} failed: {error}", Fault.PASSING)


class _Given(BaseSettings):
    """The settings as they were given, each valid by itself."""

    model_config = SettingsConfigDict(
        extra="ignore", env_ignore_empty=True, env_file_encoding="utf-8-sig", hide_input_in_errors=True
    )

    mail_address: str = ""
    mail_user: str = ""
    mail_password: SecretStr = SecretStr("")
    mail_ca_file: Path | None = None
    mail_timeout: Annotated[float, Field(gt=0, le=600)] = 30
    smtp_host: str = ""
    smtp_port: _Port | None = None
    smtp_security: _AnyCaseSecurity | None = None
    imap_host: str = ""
    imap_port: _Port | None = None
    imap_security: _AnyCaseSecurity | None = None
    imap_folder: str = "INBOX"


class MailSettings(_Given):
    """A whole, usable set of mail settings. A port implies its usual security, and the other way round."""

    @classmethod
    def load(cls, env_file: Path | None = None) -> Self | None:
        """Read the environment, then `env_file`. None if mail is off; MailError if it is set wrongly."""
        source: dict[str, Any] = {"_env_file": env_file}
        try:
            if not _Given(**source).model_fields_set & set(_REQUIRED):
                return None
            return cls(**source)
        except ValidationError as error:
            problems = [
                "".join(f"{str(name).upper()}: " for name in each["loc"][:1])
                + each["msg"].removeprefix("Value error, ")
                for each in error.errors()
            ]
            raise MailError(f"The mail settings are wrong. {'; '.join(problems)}.", Fault.SETTINGS) from None

    @property
    def smtp(self) -> Server:
        return self._server("SMTP", self.smtp_host, self.smtp_port, self.smtp_security)

    @property
    def imap(self) -> Server:
        return self._server("IMAP", self.imap_host, self.imap_port, self.imap_security)

    def _server(self, protocol: Protocol, host: str, port: int | None, security: Security | None) -> Server:
        security = security or ("starttls" if port in (25, 143, 587, 2525) else "tls")
        port = port or _USUAL_PORTS[protocol][security]
        user, password = self.mail_user or self.mail_address, self.mail_password.get_secret_value()
        return Server(protocol, host, port, security, user, password, self.mail_ca_file, self.mail_timeout)

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if missing := [name.upper() for name in _REQUIRED if not getattr(self, name)]:
            raise ValueError(f"Set {', '.join(missing)} too, or remove the others to turn mail off")
        if not re.fullmatch(r"[^@\s<>,]+@[^@\s<>,]+", self.mail_address):
            raise ValueError("MAIL_ADDRESS must be a bare address, such as brink@example.org")
        for server in (self.smtp, self.imap):
            name = server.protocol
            if not re.fullmatch(
                r"([\w-]{1,63}\.)*[\w-]{1,63}\.?|[\da-fA-F]*(:[\da-fA-F]*){2,7}", server.host
            ):
                raise ValueError(f"{name}_HOST must be a bare host name; the port goes in {name}_PORT")
            if server.security == "none" and not _is_loopback(server.host):
                raise ValueError(f"{name}_SECURITY=none would expose the password; it is for localhost only")
        if self.mail_ca_file:
            try:
                self.smtp.tls()
            except OSError as error:
                raise ValueError(f"MAIL_CA_FILE can't be read as PEM certificates: {error}") from None
        return self


_REQUIRED = ("mail_address", "mail_password", "smtp_host", "imap_host")


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
