"""Where the database is, as `DATABASE_URL` says."""

import os
import sqlite3
import ssl
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from platformdirs import user_data_path

from tgbot.errors import StartupError

APPLICATION = "werewolf"  # how the bot's PostgreSQL sessions know each other
_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
# A variable that gives a host away, and the host.
_WIPING_HOSTS = {
    "DYNO": "Heroku",  # Dokku sets it too
    "RENDER": "Render",
    "RAILWAY_PROJECT_ID": "Railway",
    "FLY_APP_NAME": "Fly.io",
    "K_SERVICE": "Cloud Run",
    "KOYEB_APP_NAME": "Koyeb",
    "KUBERNETES_SERVICE_HOST": "Kubernetes",
}
_DYNO_MOUNTS = {"/app", "/tmp"}  # they look like volumes, and do not last
_OLDEST_SQLITE = (3, 35)  # for RETURNING


@dataclass(frozen=True)
class Sqlite:
    path: Path

    def __str__(self) -> str:
        return f"SQLite at {self.path}"

    def wipe_warning(self) -> str | None:
        """Says so if the file is on a disk that a restart or a deploy is likely to empty."""
        mounts = {str(folder) for folder in self.path.parents[:-1] if folder.is_mount()}
        for variable, host in _WIPING_HOSTS.items():
            volumes = mounts - _DYNO_MOUNTS if variable == "DYNO" else mounts
            if variable in os.environ and not volumes:
                return (
                    f"{host} wipes the disk that holds {self.path}, and every game with it. "
                    "Point DATABASE_URL at PostgreSQL or at a persistent volume."
                )
        return None

    def require_lasting_disk(self) -> None:
        """For the default file. An operator who names a file is only warned."""
        if warning := self.wipe_warning():
            raise StartupError(
                f"DATABASE_URL is not set. {warning} `werewolf backup PATH` copies any games that "
                f"are there now. If that disk does last, set DATABASE_URL=sqlite://{self.path}"
            )


@dataclass(frozen=True)
class Postgres:
    arguments: dict[str, Any] = field(repr=False)  # for asyncpg.connect

    def __str__(self) -> str:
        return "PostgreSQL at {host}:{port}/{database}".format_map(self.arguments)


Location = Sqlite | Postgres


def locate(url: str | None) -> Location:
    if not url:
        return Sqlite(user_data_path("werewolf", appauthor=False) / "werewolf.sqlite3")
    scheme, _, rest = url.partition("://")
    match scheme.lower().partition("+")[0]:
        case "sqlite" if rest.strip("/") not in ("", ":memory:"):
            return Sqlite(Path(rest).expanduser().resolve())
        case "postgres" | "postgresql" if rest:
            return _postgres(url)
    raise StartupError(
        "DATABASE_URL should be sqlite://PATH or postgres://USER:PASSWORD@HOST:PORT/NAME."
    )


def require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        oldest = ".".join(map(str, _OLDEST_SQLITE))
        raise StartupError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and the bot needs {oldest} or "
            "later. Use a Python with a newer one, or point DATABASE_URL at PostgreSQL."
        )


def _postgres(url: str) -> Postgres:
    try:
        parts = urlsplit(url)
        query = dict(parse_qsl(parts.query))
        port = parts.port or int(query.get("port", 5432))
        # An unescaped / ? or # ends the host early, and the password would be shown as one.
        if "@" in parts.path + parts.query + parts.fragment:
            raise ValueError
    except ValueError:
        raise StartupError(
            "DATABASE_URL has a bad host or port. Percent-encode any / ? # [ or @ in its password."
        ) from None
    user = unquote(parts.username or "") or query.get("user")
    return Postgres(
        {
            "host": query.get("host") or unquote(parts.hostname or "localhost"),
            "port": port,
            "user": user,
            "password": unquote(parts.password or "") or query.get("password"),
            "database": unquote(parts.path.lstrip("/")) or user,
            "ssl": _encryption(query.get("sslmode"), query.get("sslrootcert")),
            "timeout": 5,
            "server_settings": {"application_name": APPLICATION},
        }
    )


def _encryption(mode: str | None, authority: str | None) -> ssl.SSLContext | str | None:
    if mode is not None and mode not in _SSL_MODES:
        raise StartupError(f"DATABASE_URL's sslmode should be one of {', '.join(_SSL_MODES)}.")
    if not authority or mode == "disable":
        return mode
    try:
        context = ssl.create_default_context(cafile=None if authority == "system" else authority)
    except OSError:
        raise StartupError("DATABASE_URL's sslrootcert is not a readable certificate.") from None
    context.check_hostname = mode == "verify-full" or authority == "system"
    return context
