"""One command, press or message, with all that a handler needs to answer it."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from msgspec.structs import replace
from telegram import Chat, Message

from game.views import SeatView
from tgbot.chat.core.output import Output, language_of
from tgbot.chat.core.pages.buttons import Page, read_number
from tgbot.errors import Refusal
from tgbot.language.catalog import catalog
from tgbot.language.language import Language, Languages, plain
from tgbot.platform.delivery.message import OutgoingMessage, Previous, Urgency
from tgbot.platform.delivery.work import Work
from tgbot.platform.store.models import GameRow, GroupRow, PersonRow
from tgbot.repository import people, saved
from tgbot.repository.games import Games, LoadedGame, is_open, open_game_in
from tgbot.session.core.events import Answered, MajorityPending, of_kind
from tgbot.session.core.people import Caller, Person
from tgbot.session.core.session import Command
from tgbot.session.seating.absence import Seen
from tgbot.session.views import seat_view
from tgbot.wording.refusals import refusal_text
from tgbot.wording.scene import Scene

Say = Callable[[Language], str]


@dataclass
class Standing:
    """What Telegram said before the transaction began. A route names what it needs."""

    is_admin: bool = False
    is_member: bool = False
    hears_chat: bool = False
    can_delete: bool = False


@dataclass
class Call:
    games: Games
    # The bot's username.
    bot: str
    work: Work
    chat: Chat
    # The sender's message or, for a press, the bot's. None if it is no longer to be had.
    message: Message | None
    pressed: bool
    # Not stored if the sender is anonymous.
    person_row: PersonRow
    anonymous: bool
    standing: Standing
    # A button's or a deep link's values, and the text after a command.
    values: list[str] = field(default_factory=list)
    text: str = ""

    @property
    def user_id(self) -> int:
        return self.person_row.id

    @property
    def person(self) -> Person:
        return people.person_of(self.person_row)

    @property
    def caller(self) -> Caller:
        return Caller(self.user_id, self.standing.is_admin)

    @property
    def lang(self) -> Language:
        return language_of(self.person)

    @property
    def in_private(self) -> bool:
        return self.chat.type == Chat.PRIVATE

    @property
    def thread_id(self) -> int | None:
        message = self.message
        return message.message_thread_id if message and message.is_topic_message else None

    def value(self, index: int) -> str:
        if index >= len(self.values):
            raise Refusal("unknown_button")
        return self.values[index]

    def number(self, index: int) -> int:
        number = read_number(self.value(index))
        if number is None:
            raise Refusal("unknown_button")
        return number

    async def open_game(self) -> GameRow | None:
        """This group's lobby or running game, not locked."""
        return await open_game_in(self.chat.id)

    async def langs(self) -> Languages:
        """The languages of the chat that the call came from."""
        if self.in_private:
            return Languages(self.lang)
        if row := await self.open_game():
            return catalog().languages(saved.loads(row.state).table.languages)
        group = await GroupRow.get_or_none(id=self.chat.id)
        known = people.preferences_of(group).languages or group.spoken.split() if group else ()
        return catalog().languages(known or [self.person.language])

    def _message(self, page: Page, slot: str | None = None) -> OutgoingMessage:
        return OutgoingMessage(
            self.chat.id,
            str(page.html),
            page.buttons,
            thread_id=self.thread_id,
            slot=slot,
            picture=page.picture,
            urgency=Urgency.CHATTER,
            # An answer in a group is for whoever asked, and they are looking.
            silent=not self.in_private or self.person.is_asleep(self.work.now),
        )

    def send(self, *pages: Page) -> None:
        for page in pages:
            self.work.send(self._message(page))

    def send_only(self, page: Page, slot: str) -> None:
        """Send the page, and take down the one that was last sent to this slot."""
        self.work.send(replace(self._message(page, slot), previous=Previous.DELETE))

    async def redraw(self, page: Page) -> None:
        """Put the page in place of the pressed message, or send it if there is none."""
        if self.pressed and self.message:
            slot = await self.work.adopt(self.chat.id, self.message.message_id)
            self.work.edit(self._message(page, slot))
        else:
            self.send(page)

    def toast(self, html: str, *, alert: bool = False) -> None:
        self.work.toast(plain(html), alert)

    async def reply(self, say: Say) -> None:
        """A toast for a press, and a message for a command."""
        if self.pressed:
            self.toast(say(self.lang))
        else:
            self.send(Page((await self.langs()).each(say)))

    async def refuse(self, refusal: Refusal) -> None:
        await self.reply(lambda lang: refusal_text(lang, refusal))

    @asynccontextmanager
    async def game(
        self, game_id: int, *, in_public: bool | None = None
    ) -> AsyncIterator[LoadedGame]:
        """An open game, in which the caller counts as seen. A group can reach only its own."""
        chat_id = None if self.in_private else self.chat.id
        async with self.games.open(self.work, game_id, chat_id=chat_id) as game:
            yield game
            # An answer has marked its giver as seen already.
            answered = self.pressed and of_kind(game.events, Answered)
            if game.session.is_open and not self.anonymous and not answered:
                public = not self.in_private if in_public is None else in_public
                game.run(Seen(self.user_id, public))

    async def request(self, game: LoadedGame, command: Command) -> bool:
        """Runs a host's command. False if it has to wait for the players' majority."""
        pending = of_kind(game.run(command), MajorityPending)
        if pending:
            asked, needed = pending[0].asked, pending[0].needed
            await self.reply(lambda lang: lang("petition", signed=asked, needed=needed))
        return not pending

    def scene(self, game: LoadedGame) -> Scene:
        return Scene(game.view(), self.bot)

    def own(self, game: LoadedGame, *, ahead: bool = True) -> SeatView:
        return seat_view(game.session, game.session.seat_of(self.user_id), ahead=ahead)

    def output(self, game: LoadedGame) -> Output:
        return Output(game, self.bot)

    async def game_id(self) -> int:
        """The game that a button names, or else this group's."""
        if self.values:
            return self.number(0)
        if row := await self.open_game():
            return row.id
        raise Refusal("no_game")

    async def own_games(self) -> list[int]:
        return await people.open_games_of(self.user_id)

    async def lock_own_games(self) -> list[int]:
        """For opening them all. One that has ended while this waited for it is left out."""
        return [game_id for game_id in await self.own_games() if await is_open(self.work, game_id)]


Handler = Callable[[Call], Awaitable[None]]
