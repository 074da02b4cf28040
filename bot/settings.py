"""The installation's settings, from the environment and then from `.env` in the working folder."""

import io
import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from dotenv import dotenv_values
from pydantic import BaseModel, BeforeValidator, Field, SecretStr, ValidationError, model_validator

from bot.textfiles import NotText, text_of

ENV_FILE = Path(".env")


class BadSettings(Exception):
    """What is wrong with the settings, in one line."""


def environment(env_file: Path = ENV_FILE) -> dict[str, str]:
    """Every setting that has a value, by its name in lower case. The environment wins over the file."""
    try:
        text = text_of(env_file.read_bytes()) if env_file.is_file() else ""
    except (OSError, NotText) as fault:
        raise BadSettings(f"{env_file} can't be read: {fault}") from None
    text = text.translate(str.maketrans("“”‘’\u00a0", "\"\"'' "))
    for number, line in enumerate(text.splitlines(), 1):
        if not re.fullmatch(r"""\s*(#.*|(export\s+)?\w+\s*=\s*(".*".*|'.*'.*|[^"'\s].*)?)?""", line):
            raise BadSettings(
                f"{env_file}, line {number}: write each setting as NAME=value, with its quotes closed."
            )
    given = [*dotenv_values(stream=io.StringIO(text), interpolate=False).items(), *os.environ.items()]
    return {name.casefold(): value.strip() for name, value in given if value and value.strip()}


def _numbers(value: Any) -> Any:
    return re.split(r"[\s,]+", value.strip()) if isinstance(value, str) else value


class Settings(BaseModel):
    discord_token: Annotated[SecretStr, BeforeValidator(lambda token: token.removeprefix("Bot "))] | None = (
        None
    )
    database_url: Annotated[str, Field(pattern=r"^(sqlite|postgres|postgresql)(\+\w+)?://")] = (
        "sqlite:///data/brink.db"
    )
    shard_count: Annotated[int, Field(ge=1)] | None = None
    shard_ids: Annotated[list[int], BeforeValidator(_numbers)] | None = None
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"

    @classmethod
    def load(cls, env_file: Path = ENV_FILE) -> Self:
        try:
            return cls.model_validate(environment(env_file))
        except ValidationError as error:
            first = error.errors(include_input=False)[0]
            name = str(first["loc"][0]).upper() if first["loc"] else "A setting"
            if name == "DATABASE_URL":
                raise BadSettings("DATABASE_URL must start with sqlite:/// or postgresql://.") from None
            raise BadSettings(f"{name} is wrong: {first['msg'].removeprefix('Value error, ')}.") from None

    @model_validator(mode="after")
    def _shards_fit(self) -> Self:
        if self.shard_ids and not all(0 <= shard < (self.shard_count or 0) for shard in self.shard_ids):
            raise ValueError("SHARD_IDS must each be below SHARD_COUNT")
        return self
