"""What the runtime asks of the bot. Whatever takes a `Work` runs as a job."""

from typing import Any, Protocol

from telegram import Bot, Message, Update

from tgbot.platform.delivery.work import Job, Work


class Service(Protocol):
    async def start(self, bot: Bot) -> None:
        """Called in every process, once the bot knows its own name."""

    async def lead(self) -> None:
        """Called in the background on becoming leader, and again if Telegram fails it."""

    async def job_for(self, update: Update) -> Job | None:
        """The job for an update, or None to ignore it. Network look-ups belong here."""

    def apology(self, update: Update) -> Job | None:
        """The job that tells the sender that their update has failed."""

    async def to_keep(self, message: Message) -> dict[str, Any] | None:
        """The fields that may be stored of what somebody wrote, if it has to wait."""

    async def wake(self, work: Work, game_id: int) -> None:
        """The game's `wake_at` has come. Left as it is, it comes again a second later."""

    async def resume(self, work: Work, game_id: int, since: float) -> None:
        """The bot was down from `since` until now. Comes before the game's next `wake`.

        If `since` is in the future, the clock has been set back from there.
        """

    async def set_aside(self, work: Work, game_id: int) -> None:
        """The game is broken, or its timer keeps failing."""

    async def chat_moved(self, work: Work, old: int, new: int) -> None:
        """A message found that its group is now a supergroup. The outbox moves by itself."""

    async def chat_lost(self, work: Work, chat_id: int) -> None:
        """A message found the bot blocked or removed. Called for each such message."""

    async def chat_restored(self, work: Work, chat_id: int) -> None:
        """A message has got through to a chat that was lost."""

    async def sweep(self, work: Work) -> None:
        """Hourly housekeeping."""

    async def due(self, now: float) -> list[Job]:
        """Asked every minute, outside any transaction: the jobs whose time has come."""
