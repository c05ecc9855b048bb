"""Who is calling. Telegram signs `initData` with the bot's token when it opens the app."""

import hashlib
import hmac
from functools import lru_cache
from urllib.parse import parse_qsl

import msgspec

# A day's game can keep the app open for hours, and Telegram signs only as it opens.
MAX_AGE = 24 * 3600
_CLOCK_SKEW = 600
_MAX_LENGTH = 4096
_REMEMBERED = 4096


class Signer(msgspec.Struct, frozen=True):
    id: int
    language_code: str | None = None


class InitDataError(Exception):
    """The data is missing, malformed or not signed with this bot's token."""


class ExpiredError(InitDataError):
    """The data is genuine, but too old."""


class Verifier:
    def __init__(self, token: str) -> None:
        self._key = hmac.digest(b"WebAppData", token.encode(), hashlib.sha256)
        # An open app sends the same data on every call. Only what is genuine gets remembered.
        self._proven = lru_cache(maxsize=_REMEMBERED)(self._prove)

    def signer(self, authorization: str, now: float) -> Signer:
        """The person whom an `Authorization: tma INIT_DATA` header proves."""
        scheme, _, data = authorization.partition(" ")
        if scheme.lower() != "tma" or len(data) > _MAX_LENGTH:
            raise InitDataError
        signer, signed_at = self._proven(data)
        if not -_CLOCK_SKEW <= now - signed_at <= MAX_AGE:
            raise ExpiredError
        return signer

    def _prove(self, data: str) -> tuple[Signer, float]:
        try:
            fields = self._signed_fields(data)
            signed_at = float(int(fields["auth_date"]))
            signer = msgspec.json.decode(fields["user"], type=Signer)
        except (KeyError, ValueError, OverflowError, msgspec.DecodeError):
            raise InitDataError from None
        if not 0 < signer.id < 2**63:
            raise InitDataError
        return signer, signed_at

    def _signed_fields(self, data: str) -> dict[str, str]:
        pairs = parse_qsl(data, keep_blank_values=True, errors="strict")
        fields = dict(pairs)
        if len(fields) != len(pairs):
            raise InitDataError
        claimed = fields.pop("hash")
        signed = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
        expected = hmac.digest(self._key, signed.encode(), hashlib.sha256).hex()
        if not hmac.compare_digest(expected.encode(), claimed.encode()):
            raise InitDataError
        return fields
