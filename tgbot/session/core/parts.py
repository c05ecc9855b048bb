"""How a feature keeps state of its own in a table or a seat, which know nothing of it."""

from typing import Any, ClassVar, Self

import msgspec


class Holder(msgspec.Struct, omit_defaults=True, kw_only=True):
    # By key. Each is unread JSON until its feature asks for it, and a `Part` from then on.
    parts: dict[str, msgspec.Raw] = {}
    window_parts: dict[str, msgspec.Raw] = {}

    def drop_blank_parts(self) -> None:
        for parts in (self.parts, self.window_parts):
            for key, part in list(parts.items()) if parts else ():
                if type(part) is not msgspec.Raw and part == type(part)():
                    del parts[key]


class Part(msgspec.Struct, omit_defaults=True):
    """Every field has a default. Its key and its fields are part of the stored format."""

    key: ClassVar[str]
    # It is forgotten when the next window opens.
    per_window: ClassVar[bool] = False

    @classmethod
    def of(cls, holder: Holder) -> Self:
        parts: dict[str, Any] = holder.window_parts if cls.per_window else holder.parts
        part = parts.get(cls.key)
        if type(part) is not cls:
            part = parts[cls.key] = msgspec.json.decode(part, type=cls) if part else cls()
        return part

    def put(self, holder: Holder) -> None:
        parts: dict[str, Any] = holder.window_parts if self.per_window else holder.parts
        parts[self.key] = self
