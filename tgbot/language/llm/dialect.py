"""The request fields that a model takes. No server announces them, so its answers teach them."""

from dataclasses import dataclass, replace
from typing import Self

# Tokens for a model that cannot be told not to think.
_THINKING_ROOM = 2048


@dataclass(frozen=True)
class Dialect:
    """It starts as what most servers take. Each change leads on, so that trying again ends."""

    limit_field: str = "max_tokens"
    takes_temperature: bool = True
    effort: str | None = None
    thinking_room: int = 0

    def fields(self, tokens: int) -> dict[str, object]:
        fields: dict[str, object] = {self.limit_field: tokens + self.thinking_room}
        if self.takes_temperature:
            fields["temperature"] = 0
        if self.effort:
            fields["reasoning_effort"] = self.effort
        return fields

    def after_refusal(self, complaint: str) -> Self | None:
        """What to try after an HTTP 400 that names a field, or says this much. None if nothing."""
        if "max_tokens" in complaint:
            if self.limit_field == "max_tokens":
                return replace(self, limit_field="max_completion_tokens")
            return self.after_thinking()  # OpenAI's way to say that the allowance ran out
        if "temperature" in complaint and self.takes_temperature:
            return replace(self, takes_temperature=False)
        if self.effort:
            effort = "low" if self.effort == "none" else None
            return replace(self, effort=effort, thinking_room=_THINKING_ROOM)
        return None

    def after_thinking(self) -> Self | None:
        """What to try when thought has used up the allowance. None if nothing."""
        if self.thinking_room:
            return None
        if self.effort is None:
            return replace(self, effort="none")
        return replace(self, thinking_room=_THINKING_ROOM)
