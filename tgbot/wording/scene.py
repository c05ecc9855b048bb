"""What every page of a game is drawn from, and the ways of naming its seats and its deadline."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from markupsafe import Markup

from game.model.questions import Window
from game.views import PublicPhase, PublicView
from tgbot.language.catalog import catalog
from tgbot.language.dates import dated_moment
from tgbot.language.language import Language, Languages
from tgbot.language.parsing.names import clean_name
from tgbot.session.core.pace import HOUR
from tgbot.session.views import OwnClock, TableView
from tgbot.wording.dialect import dialect_of

ROBOT = "🤖"

_DARK = (Window.DUSK, Window.NIGHT, Window.SMALL_HOURS)


# Every page of a game lists the same names again.
@lru_cache(maxsize=16_384)
def _tag(seat: int, name: str, width: int | None) -> str:
    return f"{seat} {clean_name(name, width) if width else name}".strip()


@lru_cache(maxsize=16_384)
def _name(lang: Language, seat: int, name: str, width: int | None) -> Markup:
    return Markup(
        lang("seat", number=seat, name=clean_name(name, width) if width else name).strip()
    )


@dataclass(frozen=True)
class Scene:
    """Holds no secret. A page for one player takes their `SeatView` beside it."""

    table: TableView
    # The bot's username, for deep links.
    bot: str

    @property
    def id(self) -> int:
        return self.table.id

    @property
    def dealt(self) -> bool:
        return self.table.game is not None

    @property
    def game(self) -> PublicView:
        assert self.table.game is not None
        return self.table.game

    @property
    def phase(self) -> PublicPhase | None:
        return self.table.game.phase if self.table.game else None

    @cached_property
    def langs(self) -> Languages:
        return catalog().languages(self.table.languages).in_dialect(self._dialect)

    def speaking(self, lang: Language) -> Language:
        """One player's language, with the words that this table uses."""
        return lang.in_dialect(self._dialect)

    @cached_property
    def _dialect(self) -> str:
        game, pace = self.table.game, self.table.pace
        of_rules = dialect_of(game.rules if game else self.table.preferences.rules)
        return of_rules if pace.tempo.has_clock else f"{pace} {of_rules}"

    def tag(self, seat: int, width: int | None = None) -> str:
        """A seat's number and name, the same in every language."""
        return _tag(seat, self._names[seat - 1], width)

    def name(self, lang: Language, seat: int, width: int | None = None) -> Markup:
        return _name(lang, seat, self._names[seat - 1], width)

    def names(self, lang: Language, seats: Iterable[int]) -> Markup:
        return lang.join((self.name(lang, seat) for seat in seats), names=True)

    def mentions(self, lang: Language, seats: Iterable[int]) -> Markup:
        """Names that alert their owners."""
        people, anchor = self.table.people, Markup('<a href="tg://user?id={}">{}</a>')
        links = (
            anchor.format(people[seat], self.name(lang, seat))
            if seat in people
            else self.name(lang, seat)
            for seat in seats
        )
        return lang.join(links, names=True)

    @cached_property
    def _names(self) -> list[str]:
        return [ROBOT * (player.user_id is None) + player.name for player in self.table.players]

    def moment(self, lang: Language, when: float, zone: str | None = None) -> Markup:
        ahead, zone = when - self.table.opened, zone or self.table.preferences.zone or "UTC"
        # From six days on, a weekday alone could be taken for today or yesterday.
        if ahead > 5 * 24 * HOUR:
            return dated_moment(lang, when, zone)
        return lang.moment(when, zone, with_day=ahead > 6 * HOUR)

    def deadline(self, lang: Language) -> Markup:
        """For the group: the deadline of those who are up and, if it is later, the sleepers'."""
        table = self.table
        if table.paused_until or table.deadline <= table.usual_deadline:
            return self.own_deadline(lang, OwnClock(None, table.deadline))
        last = self.moment(lang, table.deadline)
        if table.usual_deadline <= table.now:
            return lang("deadline.sleepers", time=last)
        return lang("deadline.both", usual=self.moment(lang, table.usual_deadline), last=last)

    def own_deadline(self, lang: Language, clock: OwnClock) -> Markup:
        table = self.table
        if table.paused_until:
            return lang("paused_until", time=self.moment(lang, table.paused_until, clock.zone))
        if not table.timed:
            return Markup()
        left = lang.countdown(clock.deadline, max(table.opened, table.now))
        return lang("deadline", time=self.moment(lang, clock.deadline, clock.zone), left=left)

    @property
    def is_dark(self) -> bool:
        return self.phase is not None and is_dark(self.phase)

    def period(self, lang: Language) -> Markup:
        return period(lang, self.game.round, dark=self.is_dark)


def is_dark(phase: PublicPhase) -> bool:
    return phase.window in _DARK


def period(lang: Language, round_: int, *, dark: bool) -> Markup:
    if round_ == 0:
        return lang("period.dusk")
    return lang("period.night" if dark else "period.day", round_)
