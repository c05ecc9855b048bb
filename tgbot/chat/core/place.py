"""Where in its group a game is played, and what the bot may do there."""

from tgbot.session.core.parts import Part


class Place(Part):
    key = "place"

    thread_id: int | None = None
    can_delete: bool = False
