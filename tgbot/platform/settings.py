"""The bot's settings, from the environment and from `.env`."""

import hashlib
import re
from pathlib import Path
from typing import Annotated, Self
from urllib.parse import urlsplit
from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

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
from tgbot.platform import environment

Port = Annotated[int, Field(ge=1, le=65535)]
_LOOPBACK = ("127.0.0.1", "localhost", "::1")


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
    webapp_url: str | None = None
    translate_url: str | None = Field(default=None, repr=False)
    translate_model: str | None = None
    translate_key: str | None = Field(default=None, repr=False)
    https_proxy: str | None = Field(default=None, repr=False)
    no_proxy: str | None = None

    @field_validator("bot_token")
    @classmethod
    def _looks_like_a_token(cls, token: str) -> str:
        if token and not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", token):
            raise ValueError("it should look like 123456:ABC-def, as @BotFather gives it")
        return token

    @field_validator("bot_api_url", "webhook_url", "webapp_url", "translate_url")
    @classmethod
    def _is_a_web_address(cls, url: str | None, info: ValidationInfo) -> str | None:
        if url is None:
            return None
        if not _is_web_address(url):
            raise ValueError("it should be an address that starts with https:// or http://")
        return url if info.field_name == "webhook_url" else url.rstrip("/")

    @field_validator("webhook_secret")
    @classmethod
    def _suits_telegram(cls, secret: str | None) -> str | None:
        if secret and not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
            raise ValueError("it may have up to 256 letters, digits, _ and -")
        return secret

    @field_validator("https_proxy")
    @classmethod
    def _is_an_http_proxy(cls, proxy: str | None) -> str | None:
        if proxy and "://" not in proxy:
            proxy = f"http://{proxy}"
        if proxy and not _is_web_address(proxy):
            raise ValueError("it should be an HTTP proxy, such as http://127.0.0.1:7890")
        return proxy

    @field_validator("translate_key")
    @classmethod
    def _fits_a_header(cls, key: str | None) -> str | None:
        if key and not re.fullmatch(r"[!-~]+", key):
            raise ValueError("it should be the key alone, with no spaces")
        return key

    @model_validator(mode="after")
    def _suit_telegram_or_a_local_server(self) -> Self:
        if self.bot_speed != 1 and not self.bot_api_url:
            raise StartupError("BOT_SPEED is for a local server only: set BOT_API_URL or unset it.")
        if self.webapp_url:
            _check_app_address(self.webapp_url, own_server=bool(self.bot_api_url))
        return self

    @property
    def secret_header(self) -> str:
        """What Telegram must show with each webhook call. The same in every process."""
        derived = hashlib.sha256(f"webhook:{self.bot_token}".encode()).hexdigest()
        return self.webhook_secret or derived

    def proxy_for(self, url: str) -> str | None:
        target = urlsplit(url)
        exempt = proxy_bypass_environment(target.netloc, {"no": self.no_proxy or ""})
        return self.https_proxy if target.scheme == "https" and not exempt else None


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def _check_app_address(url: str, *, own_server: bool) -> None:
    """A self-hosted Bot API server is as strict as Telegram. Only the sandbox's takes HTTP."""
    parts = urlsplit(url)
    host = parts.hostname or ""
    if re.search(r"[\s?#]", url):
        raise StartupError("WEBAPP_URL should have no space, ? or #: /app/ is added to its end.")
    if parts.scheme == "http":
        if not (own_server and host in _LOOPBACK):
            raise StartupError("WEBAPP_URL should start with https://: Telegram opens no other.")
    elif not re.fullmatch(r"[\w-]+(\.[\w-]+)+\.?|[0-9a-f.]*:[0-9a-f.:]+", host):
        raise StartupError(
            "WEBAPP_URL should have a public host name, as in https://werewolf.example.org: "
            "Telegram refuses one without a dot, such as localhost."
        )


def load_settings(env_file: Path = Path(".env")) -> Settings:
    """The environment wins over the file, and an empty value counts as unset."""
    try:
        return Settings.model_validate(environment.read(Settings.model_fields, env_file))
    except ValidationError as error:
        problem = error.errors()[0]
        reason = problem["msg"].removeprefix("Value error, ").replace("Input", "it")
        raise StartupError(f"{str(problem['loc'][0]).upper()} is not valid: {reason}.") from None
