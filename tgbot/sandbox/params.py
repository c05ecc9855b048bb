"""A call's parameters. In a query or a form everything arrives as text."""

import json
from typing import Any

from aiohttp import web

from tgbot.sandbox.errors import Json, bad_request


class Params:
    def __init__(self, values: Json) -> None:
        self._values = {name: value for name, value in values.items() if value is not None}

    @classmethod
    async def read(cls, request: web.Request) -> "Params":
        values: Json = dict(request.query)
        try:
            if request.content_type == "application/json" and request.can_read_body:
                values.update(await request.json())
            else:
                for name, value in (await request.post()).items():
                    values[name] = _read_file(value) if isinstance(value, web.FileField) else value
        except (ValueError, TypeError):
            raise bad_request("can't parse the request body") from None
        return cls(values)

    def __contains__(self, name: str) -> bool:
        return name in self._values

    @property
    def chat_id(self) -> int | None:
        try:
            return int(self.text("chat_id"))
        except ValueError:
            return None

    def text(self, name: str) -> str:
        return str(self._values.get(name, ""))

    def flag(self, name: str) -> bool:
        return self.text(name).lower() in ("true", "yes", "1")

    def number(self, name: str, default: int = 0) -> int:
        try:
            return int(float(self._values.get(name, default)))
        except (ValueError, TypeError, OverflowError):
            raise bad_request(f'field "{name}" must be a valid Number') from None

    def mapping(self, name: str) -> Json:
        return dict(self._structure(name, dict))

    def array(self, name: str) -> list[Any]:
        return list(self._structure(name, list))

    def upload(self, name: str) -> bytes | None:
        value = self._values.get(name)
        if isinstance(value, str) and value.startswith("attach://"):
            value = self._values.get(value.removeprefix("attach://"))
        return value if isinstance(value, bytes) else None

    def _structure(self, name: str, kind: type) -> Any:
        value = self._values.get(name) or kind()
        try:
            value = json.loads(value) if isinstance(value, str) else value
        except ValueError:
            value = None
        if not isinstance(value, kind):
            raise bad_request(f"can't parse {name} JSON object")
        return value


def _read_file(field: web.FileField) -> bytes:
    with field.file as file:
        return file.read()
