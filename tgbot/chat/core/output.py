"""Addressing a game's pages to its group and its players."""

from collections.abc import Callable
from typing import Any

import msgspec

from game.model.questions import Window
from game.views import SeatView
from tgbot.chat.core.pages.buttons import Page
from tgbot.chat.core.place import Place
from tgbot.language.catalog import catalog
from tgbot.language.language import Language
from tgbot.platform.delivery.message import OutgoingMessage, Urgency
from tgbot.repository.games import LoadedGame
from tgbot.session.core.events import PhaseOpened, of_kind
from tgbot.session.core.parts import Holder, Part
from tgbot.session.core.people import Person
from tgbot.session.timing import rest
from tgbot.session.views import OwnClock, own_clock, seat_view
from tgbot.wording.scene import Scene


def language_of(person: Person) -> Language:
    return catalog().language(person.language)


class Passing(Part):
    """The slots of messages that are true only until the open phase closes."""

    key = "passing"

    slots: list[str] = msgspec.field(default_factory=list)


class Output:
    """Its scene shows the game as it stood when this was made.

    Of all that it sends, each person hears one message at most, and a sleeper none. The group
    sounds for everybody or nobody, so while anybody sleeps, those awake are called in private.
    """

    def __init__(self, game: LoadedGame, bot: str) -> None:
        self.game = game
        self.session = game.session
        self.table = game.session.table
        self.chat = game.chat
        self.scene = Scene(game.view(), bot)
        self.group_sounded = False
        self._sounded_for: set[int] = set()

    def own(self, seat: int, *, ahead: bool = False) -> SeatView:
        return seat_view(self.session, seat, ahead=ahead)

    def clock(self, seat: int) -> OwnClock:
        return own_clock(self.session, seat)

    def slot(self, name: str) -> str:
        return f"{self.session.id}:{name}"

    def passing_slot(self, name: str, holder: Holder) -> str:
        """For a message that is taken down with the phase, in the group or in a seat's chat."""
        passing = Passing.of(holder)
        passing.slots = sorted({*passing.slots, name})
        return self.slot(name)

    def post(self, page: Page, *, silent: bool = False, **options: Any) -> None:
        silent = silent or self.group_sounded or self.group_is_muted or self._asks_in_private()
        self.group_sounded |= not silent
        self.game.work.send(self._message(self.game.row.chat_id, page, silent=silent, **options))

    def announce(self, say: Callable[[Language], str]) -> None:
        self.post(Page(self.scene.langs.each(say)))

    def refresh(self, page: Page, slot: str, *, revive: bool = True) -> None:
        """Edit a group post, or bring it back."""
        is_open = self.session.is_open
        self._edit(
            self.game.row.chat_id,
            page,
            slot,
            Urgency.STATUS,
            revive=revive and is_open,
            pin=slot == "board" and is_open,
            silent=True,
        )

    def write(self, person: Person, page: Page, *, silent: bool = False, **options: Any) -> None:
        silent = silent or self.group_sounded or person.id in self._sounded_for
        if not self._plays_live(person):
            silent = silent or self.is_resting(person) or self._is_quiet()
        if not silent:
            self._sounded_for.add(person.id)
        self.game.work.send(self._message(person.id, page, silent=silent, **options))

    def rewrite(self, person: Person, page: Page, slot: str, *, asks: bool = False) -> None:
        """An edit that `asks` brings the buttons for a move, so it goes as any question does."""
        self._edit(person.id, page, slot, Urgency.QUESTION if asks else Urgency.STATUS)

    def retire(self, chat_id: int, page: Page, slot: str) -> None:
        """Delete a message. The page takes the place of one that is too old to delete."""
        self.game.work.retire(self._message(chat_id, page, slot=self.slot(slot)))

    def take_down(self, slot: str) -> None:
        self.retire(self.game.row.chat_id, Page(self.scene.langs("outdated")), slot)

    def withdraw(self, person: Person, slot: str) -> None:
        self.retire(person.id, Page(language_of(person)("outdated")), slot)

    def _edit(self, chat_id: int, page: Page, slot: str, urgency: Urgency, **options: Any) -> None:
        options |= {"slot": self.slot(slot), "urgency": urgency}
        self.game.work.edit(self._message(chat_id, page, **options))

    def _plays_live(self, person: Person) -> bool:
        """Whoever is alive in a live game is awake, whatever the hour."""
        game, seat = self.session.dealt, self.table.seat_played_by(person.id)
        return self.table.tempo.watched and game is not None and seat in game.living

    def is_resting(self, person: Person) -> bool:
        if self._plays_live(person):
            return False
        seat = self.table.seat_of(person.id)
        away = seat is not None and rest.is_away(self.session, seat)
        return away or person.is_asleep(self.session.now)

    @property
    def group_is_muted(self) -> bool:
        return self._is_quiet() or any(map(self.is_resting, self.session.playing.values()))

    def _asks_in_private(self) -> bool:
        """A window has opened in which everybody gets a prompt, and that is what should sound."""
        phase = self.scene.phase
        dark = phase is not None and phase.window in (Window.DUSK, Window.NIGHT)
        return dark and bool(of_kind(self.game.events, PhaseOpened))

    def _is_quiet(self) -> bool:
        quiet = self.table.preferences.quiet_hours
        return quiet is not None and quiet.covers(self.session.now)

    def _message(self, chat_id: int, page: Page, **options: Any) -> OutgoingMessage:
        tempo = self.table.tempo
        # With no clock to miss, everybody is looking anyway.
        if not tempo.has_clock:
            options["silent"] = True
        # The table and the prompts share one chat, so nothing there may overtake anything else.
        if tempo.alone and options.get("urgency") != Urgency.STATUS:
            options["urgency"] = Urgency.POST
        return OutgoingMessage(
            chat_id,
            str(page.html),
            page.buttons,
            thread_id=Place.of(self.chat).thread_id if chat_id == self.game.row.chat_id else None,
            game_id=self.session.id,
            live=tempo.watched,
            defers=tempo.alone,
            picture=page.picture,
            **options,
        )
