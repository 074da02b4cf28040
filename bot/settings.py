"""The installation's settings, from the environment and then from `.env` in the working folder."""

import io
import re
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from dotenv.parser import parse_stream
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError, model_validator
from pydantic_settings import BaseSettings, EnvSettingsSource, SettingsConfigDict
from yarl import URL

from bot.textfiles import NotText, text_of

ENV_FILE = Path(".env")

# What word processors and web pages put in place of spaces, and what they add unseen.
_SPACES = {0xA0: " ", 0x202F: " ", 0x3000: " ", **dict.fromkeys((0xAD, 0x200B, 0x200E, 0x200F, 0x2060))}


class BadSettings(Exception):
    """What is wrong with the settings, in one line."""


class EnvSettings(BaseSettings):
    """Settings in which a blank value counts as none."""

    model_config = SettingsConfigDict(env_ignore_empty=True, enable_decoding=False, hide_input_in_errors=True)

    @classmethod
    def given(cls, env_file: Path) -> dict[str, Any]:
        """What the host wrote for these settings. The environment wins over the file."""
        in_file = {name: value for name, value in _in_file(env_file).items() if name in cls.model_fields}
        return in_file | EnvSettingsSource(cls)()

    @model_validator(mode="before")
    @classmethod
    def _trimmed(cls, given: dict[str, Any]) -> dict[str, Any]:
        trimmed = {name: value.strip() if isinstance(value, str) else value for name, value in given.items()}
        return {name: value for name, value in trimmed.items() if value != ""}


def _in_file(env_file: Path) -> dict[str, str]:
    """pydantic-settings' own reader takes one encoding, skips bad lines and expands `${...}` in passwords."""
    try:
        text = text_of(env_file.read_bytes()) if env_file.exists() and not env_file.is_dir() else ""
    except (OSError, NotText) as fault:
        raise BadSettings(f"{env_file} can't be read: {getattr(fault, 'strerror', fault)}") from None
    found: dict[str, str] = {}
    for number, line in enumerate(text.translate(_SPACES).split("\n"), 1):
        for name, written, _, error in parse_stream(io.StringIO(line)):
            where = f"{env_file}, line {number}"
            if error or (name and (written is None or not name.isidentifier())):
                raise BadSettings(f"{where}: write each setting as NAME=value, with its quotes closed.")
            value = (written or "").strip()
            if value.startswith(tuple("“”„‘’")) and value.endswith(tuple("“”‘’")):
                value = value[1:-1]
            if name and value and found.setdefault(name.lower(), value) != value:
                raise BadSettings(f"{where}: {name.upper()} already has another value. Keep one.")
    return found


def likely_slips(known: Collection[str], env_file: Path = ENV_FILE) -> list[str]:
    """Mistakes that would otherwise pass in silence: a misspelt setting, or a misnamed file."""
    slips = [
        f"{env_file} sets {name.upper()}, which I don't use. Did you mean {meant[0].upper()}?"
        for name in _in_file(env_file)
        if name not in known
        and (
            meant := get_close_matches(name, known, 1, 0.8)
            or (["discord_token"] if name in ("token", "bot_token") else [])
        )
    ]
    misnamed = (env_file.with_name(name) for name in (".env.txt", "env.txt", "env", ".env.rtf"))
    if not env_file.exists():
        slips += [f"{file} isn't read. Rename it to {env_file}." for file in misnamed if file.is_file()]
    return slips


def _token(given: str) -> str:
    """`docker run --env-file` and Windows' `set` leave the quotes on."""
    token = re.sub(r"(?i)^bot\s+", "", given.strip("\"'<>`"))
    if not re.fullmatch(r"[\w.=+/-]+", token, re.ASCII):
        raise ValueError(
            "it has a space or another character that no token has; copy it again from the Bot page"
        )
    return token


def _database_url(given: str) -> str:
    """Hosting services also hand it out within a `psql` command, or for Java."""
    scheme, _, rest = re.sub(r"^psql\s+", "", given).strip("\"'").removeprefix("jdbc:").partition("://")
    kind = scheme.lower().partition("+")[0]
    if kind == "sqlite" and re.fullmatch(r"/[^?]*[^/?]", rest) and rest != "/:memory:":
        return f"sqlite://{rest}"
    if kind not in ("postgres", "postgresql"):
        raise ValueError("write it like sqlite:///data/brink.db or postgresql://user:password@host/database")
    if not re.fullmatch(r"([^@/\s]*@)?(\[[\da-fA-F:]+]|[^@/:?\s]*)(:\d{1,5})?([/?][^@\s]*)?", rest):
        raise ValueError(
            "write it like postgresql://user:password@host:5432/database, "
            "with an @ or / in the password as %40 or %2F"
        )
    return f"postgresql://{rest}"


def _web_url(given: str) -> str:
    """As a browser writes it in its Origin header."""
    url = URL(given.strip("\"'<>"))
    if url.scheme not in ("http", "https") or not url.host:
        raise ValueError("write it like https://brink.example.org")
    if url.path != "/" or url.query_string or url.fragment or url.user:
        raise ValueError("the page needs a host name to itself, with no path, like https://brink.example.org")
    if url.scheme == "http" and url.host not in ("localhost", "127.0.0.1", "::1"):
        raise ValueError("links are secrets, so it must begin with https://")
    return f"{url.scheme}://{url.host_port_subcomponent}"


def _numbers(value: Any) -> Any:
    return re.findall(r"[^\s,;\[\]]+", value) if isinstance(value, str) else value


class Settings(EnvSettings):
    discord_token: Annotated[SecretStr, BeforeValidator(_token)] | None = None
    database_url: Annotated[str, AfterValidator(_database_url), Field(repr=False)] = "sqlite:///data/brink.db"
    shard_count: Annotated[int, Field(ge=1)] | None = None
    shard_ids: Annotated[list[int], BeforeValidator(_numbers), Field(min_length=1)] | None = None
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"
    web_url: Annotated[str, AfterValidator(_web_url)] | None = None
    web_port: Annotated[int, Field(ge=1, le=65535)] | None = None
    web_host: str = "127.0.0.1"

    @classmethod
    def load(cls, env_file: Path = ENV_FILE) -> Self:
        try:
            return cls(**cls.given(env_file))
        except ValidationError as error:
            first = error.errors(include_input=False)[0]
            name = str(first["loc"][0]).upper() if first["loc"] else "SHARD_IDS"
            raise BadSettings(f"{name} is wrong: {first['msg'].removeprefix('Value error, ')}.") from None

    @model_validator(mode="after")
    def _page_is_whole(self) -> Self:
        if self.web_port and not self.web_url:
            raise BadSettings("WEB_PORT needs WEB_URL: the address at which browsers reach your proxy.")
        if self.web_url and not (self.web_port or self.shard_ids):
            raise BadSettings("WEB_URL needs WEB_PORT: the port that your proxy passes requests to.")
        return self

    @model_validator(mode="after")
    def _shards_fit(self) -> Self:
        if self.shard_ids:
            mine = set(self.shard_ids)
            every = range(self.shard_count or 0)
            if len(mine) < len(self.shard_ids) or not all(shard in every for shard in mine):
                raise ValueError("name each shard once, counting from 0, and set SHARD_COUNT to their total")
            if len(mine) < len(every) and self.database_url.startswith("sqlite"):
                raise ValueError("sharing the shards between processes needs PostgreSQL in DATABASE_URL")
        return self
