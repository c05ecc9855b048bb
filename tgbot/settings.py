"""The bot's settings, from the environment and from `.env`."""

import codecs
import hashlib
import io
import os
import re
from pathlib import Path
from typing import Annotated, Any, Self
from urllib.parse import urlsplit

from dotenv.parser import parse_stream
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from tgbot.errors import StartupError

Port = Annotated[int, Field(ge=1, le=65535)]


class Settings(BaseModel):
    """Holds just what it is given, so a user's database never leaks into the sandbox or a test."""

    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    bot_token: str = Field(default="", repr=False)
    database_url: str | None = Field(default=None, repr=False)
    bot_api_url: str | None = None
    bot_speed: float = Field(default=1.0, gt=0, allow_inf_nan=False)
    webhook_url: str | None = None
    webhook_secret: str | None = Field(default=None, repr=False)
    port: Port | None = None
    listen_host: str = "0.0.0.0"
    metrics_port: Port | None = None

    @field_validator("bot_token")
    @classmethod
    def _looks_like_a_token(cls, token: str) -> str:
        if token and not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", token):
            raise ValueError("it should look like 123456:ABC-def, as @BotFather gives it")
        return token

    @field_validator("bot_api_url", "webhook_url")
    @classmethod
    def _is_a_web_address(cls, url: str | None, info: ValidationInfo) -> str | None:
        if url is None:
            return None
        try:
            parts = urlsplit(url)
            valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            valid = False
        if not valid:
            raise ValueError("it should be an address that starts with https:// or http://")
        return url.rstrip("/") if info.field_name == "bot_api_url" else url

    @field_validator("webhook_secret")
    @classmethod
    def _suits_telegram(cls, secret: str | None) -> str | None:
        if secret and not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
            raise ValueError("it may have up to 256 letters, digits, _ and -")
        return secret

    @model_validator(mode="after")
    def _speed_needs_a_local_server(self) -> Self:
        if self.bot_speed != 1 and not self.bot_api_url:
            raise StartupError("BOT_SPEED is for a local server only: set BOT_API_URL or unset it.")
        return self

    @property
    def secret_header(self) -> str:
        """What Telegram must show with each webhook call. The same in every process."""
        derived = hashlib.sha256(f"webhook:{self.bot_token}".encode()).hexdigest()
        return self.webhook_secret or derived


def load_settings(env_file: Path = Path(".env")) -> Settings:
    """The environment wins over the file, and an empty value counts as unset."""
    values: dict[str, Any] = {}
    for source in (_read_env_file(env_file), os.environ):
        for name, raw in source.items():
            value = raw.strip().strip("\"'“”‘’").strip()
            if value and name.lower() in Settings.model_fields:
                values[name.lower()] = value
    try:
        return Settings(**values)
    except ValidationError as error:
        problem = error.errors()[0]
        reason = problem["msg"].removeprefix("Value error, ").replace("Input", "it")
        raise StartupError(f"{str(problem['loc'][0]).upper()} is not valid: {reason}.") from None


def _read_env_file(path: Path) -> dict[str, str]:
    try:
        data = path.read_bytes()
    except (FileNotFoundError, IsADirectoryError):  # .env is also a common name for a virtualenv
        return {}
    except OSError as error:
        raise StartupError(f"Cannot read {path}: {error.strerror}.") from None
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in data:
        encoding = "utf-16-be" if data.startswith(b"\0") else "utf-16-le"
    else:
        encoding = "utf-8-sig"
    text = io.StringIO(data.decode(encoding, "replace"), newline=None)
    values = {}
    for binding in parse_stream(text):
        # Passing over a mistyped DATABASE_URL line would quietly start on another database.
        named = re.match(r"\s*(?:export\s+)?(\w+)", binding.original.string)
        if named and named[1].lower() in Settings.model_fields:
            if binding.key != named[1] or binding.value is None:
                name = named[1].upper()
                raise StartupError(f"In {path}, write {name}=value, and close any quotes.")
            values[named[1]] = binding.value
    return values
