"""Mini Apps: which addresses Telegram takes, and the signed data that it opens them with."""

import hmac
import json
from urllib.parse import quote, urldefrag, urlencode, urlsplit

from tgbot.sandbox.errors import Json, bad_request
from tgbot.sandbox.webhook import is_loopback

# Telegram signs this field with a key of its own, for third parties. The hash covers it.
_SIGNATURE = "sandbox"


def checked_web_app(info: object) -> str:
    """The address in a WebAppInfo. Unlike Telegram, this takes plain HTTP on loopback."""
    url = info.get("url") if isinstance(info, dict) else None
    if not isinstance(url, str) or not (url.startswith("https://") or is_loopback(url)):
        raise bad_request(f"Web App URL '{url}' is invalid: Only HTTPS links are allowed")
    if url.startswith("https://") and not has_dotted_host(url):
        raise bad_request(f"Web App URL '{url}' is invalid: Wrong HTTP URL")
    return url


def has_dotted_host(url: str) -> bool:
    """Telegram takes no link to a bare name such as localhost. An IPv6 address passes."""
    try:
        host = urlsplit(url).hostname or ""
    except ValueError:
        return False
    return ("." in host or ":" in host) and " " not in host


def init_data(token: str, user: Json, auth_date: int, start_param: str | None) -> str:
    fields = {
        "user": json.dumps(user, ensure_ascii=False, separators=(",", ":")),
        "auth_date": str(auth_date),
        "signature": _SIGNATURE,
    }
    if start_param:
        fields["start_param"] = start_param
    signed = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    fields["hash"] = hmac.digest(key, signed.encode(), "sha256").hex()
    return urlencode(fields, quote_via=quote)


def launch_url(url: str, data: str) -> str:
    address, own_fragment = urldefrag(url)
    launch = {"tgWebAppData": data, "tgWebAppVersion": "9.0", "tgWebAppPlatform": "weba"}
    prefix = f"{own_fragment}?" if own_fragment else ""
    return f"{address}#{prefix}{urlencode(launch, quote_via=quote)}"
