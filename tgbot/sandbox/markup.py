"""Telegram's HTML, parsed to plain text and entities. Offsets count UTF-16 code units."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from tgbot.sandbox.errors import ApiError, Json, bad_request

MAX_ENTITIES = 100

_STYLES = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "tg-spoiler": "spoiler",
    "span": "spoiler",
    "code": "code",
    "pre": "pre",
}
_TAGS = {*_STYLES, "a", "blockquote", "tg-time", "tg-emoji"}
_ESCAPES = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

_ESCAPE = re.compile(r"&(?:(lt|gt|amp|quot)(?![A-Za-z])|#([0-9]{1,7})|#x([0-9a-fA-F]{1,6}));?")
_ATTRIBUTE = re.compile(r"""\s+([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
_TAG_NAME = re.compile(r"<(/?)([^\s>]*)")
_TAG_REST = re.compile(rf"(?:{_ATTRIBUTE.pattern})*\s*>")
_TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
_USER_LINK = re.compile(r"tg://user\?id=([0-9]+)")
_COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>])")

FindUser = Callable[[int], Json | None]


@dataclass(frozen=True, slots=True)
class Formatted:
    text: str = ""
    entities: tuple[Json, ...] = ()


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def parse_plain(text: str) -> Formatted:
    return _finish(text, [])


def parse_html(source: str, find_user: FindUser) -> Formatted:
    pieces: list[str] = []
    entities: list[Json] = []
    open_tags: list[tuple[str, Json]] = []
    position = offset = 0
    while (start := source.find("<", position)) >= 0:
        pieces.append(_unescape(source[position:start]))
        offset += utf16_length(pieces[-1])
        closing, name, attributes, position = _read_tag(source, start)
        if not closing:
            entities.append({**_entity(name, attributes, find_user), "offset": offset})
            open_tags.append((name, entities[-1]))
            continue
        if not open_tags:
            raise _unparsable("Unexpected end tag", source, start)
        expected, entity = open_tags.pop()
        if name and name != expected:
            detail = f', expected "</{expected}>", found "</{name}>"'
            raise _unparsable("Unmatched end tag", source, start, detail)
        entity["length"] = offset - entity["offset"]
    if open_tags:
        raise bad_request(
            "can't parse entities: "
            f'Can\'t find end tag corresponding to start tag "{open_tags[-1][0]}"'
        )
    pieces.append(_unescape(source[position:]))
    entities = [entity for entity in entities if "type" in entity and entity["length"]]
    if len(entities) > MAX_ENTITIES:
        raise bad_request("ENTITIES_TOO_LONG")
    return _finish("".join(pieces), entities)


def _read_tag(source: str, start: int) -> tuple[bool, str, dict[str, str], int]:
    """Whether the tag closes, its name, its attributes and the position after it."""
    head = _TAG_NAME.match(source, start)
    assert head is not None
    closing, name = bool(head[1]), head[2].lower()
    if not closing and name not in _TAGS:
        raise _unparsable(f'Unsupported start tag "{name}"', source, start)
    rest = _TAG_REST.match(source, head.end())
    if rest is None:
        raise _unparsable(f"Unclosed {'end' if closing else 'start'} tag", source, start)
    attributes = {
        key.lower(): _unescape("".join(value)) for key, *value in _ATTRIBUTE.findall(rest[0])
    }
    if name == "span" and not closing and attributes.get("class") != "tg-spoiler":
        raise _unparsable('Tag "span" must have class "tg-spoiler"', source, start)
    return closing, name, attributes, rest.end()


def _entity(tag: str, attributes: dict[str, str], find_user: FindUser) -> Json:
    """The entity that a tag stands for; empty where Telegram keeps only the text."""
    if tag == "a":
        url = attributes.get("href", "")
        if mention := _USER_LINK.fullmatch(url):
            user = find_user(int(mention[1]))
            return {"type": "text_mention", "user": user} if user else {}
        is_link = url.startswith(("http://", "https://", "tg://"))
        return {"type": "text_link", "url": url} if is_link else {}
    if tag == "blockquote":
        return {"type": "expandable_blockquote" if "expandable" in attributes else "blockquote"}
    if tag == "tg-emoji":
        return {"type": "custom_emoji", "custom_emoji_id": attributes.get("emoji-id", "")}
    if tag == "tg-time":
        unix, style = attributes.get("unix", ""), attributes.get("format", "")
        if not unix.isdecimal() or not _TIME_FORMAT.fullmatch(style):
            raise bad_request("can't parse entities: Invalid date format used")
        return {"type": "date_time", "unix_time": int(unix), "date_time_format": style}
    return {"type": _STYLES[tag]}


def _finish(text: str, entities: list[Json]) -> Formatted:
    """Trims the text and marks its commands, as Telegram does for every message."""
    cut = utf16_length(text) - utf16_length(text.lstrip())
    text = text.strip()
    size = utf16_length(text)
    kept = []
    for entity in entities:
        start = max(entity["offset"] - cut, 0)
        end = min(entity["offset"] + entity["length"] - cut, size)
        if end > start:
            kept.append({**entity, "offset": start, "length": end - start})
    opaque = [e for e in kept if e["type"] in ("code", "pre", "text_link", "text_mention")]
    for command in _COMMAND.finditer(text):
        start = utf16_length(text[: command.start()])
        if not any(e["offset"] <= start < e["offset"] + e["length"] for e in opaque):
            kept.append({"type": "bot_command", "offset": start, "length": len(command[0])})
    kept.sort(key=lambda entity: (entity["offset"], -entity["length"]))
    return Formatted(text, tuple(kept))


def _unescape(text: str) -> str:
    def character(match: re.Match[str]) -> str:
        if match[1]:
            return _ESCAPES[match[1]]
        code = int(match[2]) if match[2] else int(match[3], 16)
        return chr(code) if 0 < code <= 0x10FFFF and not 0xD800 <= code <= 0xDFFF else match[0]

    return _ESCAPE.sub(character, text)


def _unparsable(problem: str, source: str, position: int, detail: str = "") -> ApiError:
    offset = len(source[:position].encode())
    return bad_request(f"can't parse entities: {problem} at byte offset {offset}{detail}")
