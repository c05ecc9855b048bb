"""Inline keyboards, checked against Telegram's limits."""

from dataclasses import dataclass

from tgbot.sandbox.errors import Json, bad_request
from tgbot.sandbox.web_apps import checked_web_app, has_dotted_host

MAX_BUTTONS = 100
MAX_ROW = 8
MAX_DATA_BYTES = 64
STYLES = (None, "primary", "success", "danger")


@dataclass(frozen=True, slots=True)
class Button:
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    web_app: str | None = None

    def to_json(self) -> Json:
        extras: Json = {"callback_data": self.data, "url": self.url, "style": self.style}
        extras["web_app"] = self.web_app and {"url": self.web_app}
        return {"text": self.text} | {key: value for key, value in extras.items() if value}


Keyboard = tuple[tuple[Button, ...], ...]


def parse_keyboard(markup: Json, *, private: bool) -> Keyboard:
    rows = markup.get("inline_keyboard", [])
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise bad_request('field "inline_keyboard" must be an Array of Arrays')
    if sum(map(len, rows)) > MAX_BUTTONS or any(len(row) > MAX_ROW for row in rows):
        raise bad_request("reply markup is too long")
    keyboard = tuple(tuple(map(_parse_button, row)) for row in rows if row)
    if not private and any(button.web_app for row in keyboard for button in row):
        raise bad_request("BUTTON_TYPE_INVALID")
    return keyboard


def keyboard_json(keyboard: Keyboard) -> list[list[Json]]:
    return [[button.to_json() for button in row] for row in keyboard]


def _parse_button(raw: object) -> Button:
    problem = "can't parse inline keyboard button: "
    if not isinstance(raw, dict) or not raw.get("text"):
        raise bad_request(problem + 'Can\'t find field "text"')
    fields = [raw.get(name) for name in ("callback_data", "url", "style")]
    if not all(isinstance(value, str | None) for value in fields):
        raise bad_request(problem + "Field must be of type String")
    data, url, style = fields
    web_app = checked_web_app(raw["web_app"]) if "web_app" in raw else None
    button = Button(str(raw["text"]), data, url, style, web_app)
    if button.style not in STYLES:
        raise bad_request(problem + "Invalid button style specified")
    if not (button.data or button.url or button.web_app):
        raise bad_request(problem + "Text buttons are unallowed in the inline keyboard")
    if button.data and len(button.data.encode()) > MAX_DATA_BYTES:
        raise bad_request("BUTTON_DATA_INVALID")
    if button.url and not _is_link(button.url):
        raise bad_request("BUTTON_URL_INVALID")
    return button


def _is_link(url: str) -> bool:
    is_web = url.startswith(("http://", "https://"))
    return has_dotted_host(url) if is_web else url.startswith("tg://")
