"""How a feature keeps state of its own in a table or a seat, which know nothing of it."""

from typing import Any, ClassVar, Self

import msgspec


class Holder(msgspec.Struct, omit_defaults=True, kw_only=True):
    # By key. Each is plain JSON until its feature asks for it.
    parts: dict[str, Any] = {}
    window_parts: dict[str, Any] = {}

    def drop_blank_parts(self) -> None:
        for parts in filter(None, (self.parts, self.window_parts)):
            for key, part in list(parts.items()):
                if part == type(part)():  # a part's defaults, or empty JSON
                    del parts[key]


class Part(msgspec.Struct, omit_defaults=True):
    """Every field has a default. Its key and its fields are part of the stored format."""

    key: ClassVar[str]
    # It is forgotten when the next window opens.
    per_window: ClassVar[bool] = False

    @classmethod
    def of(cls, holder: Holder) -> Self:
        parts = holder.window_parts if cls.per_window else holder.parts
        part = parts.get(cls.key)
        if type(part) is not cls:
            part = parts[cls.key] = msgspec.convert(part, cls, str_keys=True) if part else cls()
        return part
