"""Errors that are meant for the person who runs the bot."""


class StartupError(Exception):
    """The bot cannot start. The text is one line that names the cause and holds no secret."""

    def __init__(self, reason: str) -> None:
        super().__init__(" ".join(reason.split()))
