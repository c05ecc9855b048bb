"""One game, loaded for the length of one transaction."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from game import engine
from game.model.inputs import Answer, Input, Leave, Remove, Timeout
from game.model.notices import CHRONICLE, Notice
from game.model.questions import Phase, Question, RefusedError, Window
from game.model.state import Game
from tgbot.errors import Refusal
from tgbot.session.core.config import Config
from tgbot.session.core.events import AnswerVoided, Event, Noticed, PhaseClosed
from tgbot.session.core.people import Person
from tgbot.session.core.table import Table


class JournalEntry(NamedTuple):
    number: int
    input: Input | None
    notices: list[Notice]


@dataclass
class Session:
    id: int
    config: Config
    table: Table
    # None in the lobby.
    dealt: Game | None
    # By user id.
    people: dict[int, Person]
    now: float
    is_open: bool = True
    # The deadline has come, but the window's messages have not been delivered.
    awaits_delivery: bool = False
    # What the running command has caused so far.
    events: list[Event] = field(default_factory=list)
    # What is not stored yet.
    journal: list[JournalEntry] = field(default_factory=list)

    @property
    def game(self) -> Game:
        assert self.dealt is not None
        return self.dealt

    @property
    def phase(self) -> Phase | None:
        return self.dealt.phase if self.dealt else None

    @property
    def playing(self) -> dict[int, Person]:
        """The people who have not left their seats, by seat."""
        return {
            seat: self.people[player.user_id]
            for seat, player in enumerate(self.table.players, 1)
            if player.user_id is not None and player.user_id in self.people
            if player.vacancy != "left"
        }

    def seconds(self, nominal: float) -> float:
        return nominal / self.config.speed

    def emit(self, *events: Event) -> None:
        self.events += events

    def seat_of(self, user_id: int) -> int:
        """The seat that this person plays in the dealt game. Refuses anybody else."""
        seat = self.table.seat_played_by(user_id)
        if seat is None:
            raise Refusal("not_playing")
        if self.dealt is None:
            raise Refusal("not_begun")
        return seat

    def apply(self, move: Input | None) -> None:
        """Feed the engine. While the game is paused an answer is kept, but ends no phase."""
        game = self.game
        before, round_ = game.phase, game.round
        if isinstance(move, Timeout):
            self._count_ticks()
        answered = [question for question in before.questions if question.answer] if before else []
        if move:
            engine.submit(game, move)
        if self.table.pause or (before and self.is_held(before)):
            news, game.news = game.news, []
        else:
            news = engine.advance(game)
        if before and before is not game.phase:
            self.emit(PhaseClosed(before, round_))
        # A removal during a pause is carried out at its end.
        elif before and (move is None or isinstance(move, Leave | Remove)):
            self._void_choices(before, answered)
        self.emit(*map(Noticed, news))
        self._note(move, news)

    def is_held(self, phase: Phase) -> bool:
        """In a room no tap may end the dark, or all would see whose it was."""
        is_dark = phase.window in (Window.DUSK, Window.NIGHT)
        return self.table.tempo.in_room and is_dark and not phase.ended

    def chronicle(self, kind: str, *seats: int) -> None:
        """Keep something that the engine does not know for the story at the end."""
        self.keep([Notice(kind, CHRONICLE, self.game.round, seats)])

    def keep(self, notices: list[Notice]) -> None:
        """Put these in the journal, and tell nobody."""
        self._note(None, notices)

    def _void_choices(self, phase: Phase, answered: list[Question]) -> None:
        """Somebody may have ceased to be an option."""
        for question in phase.questions:
            ticked = self.table.player(question.seat).ticks
            if ticks := ticked.get(question.verb):
                ticked[question.verb] = tuple(tick for tick in ticks if tick in question.legal)
        self.emit(*map(AnswerVoided, sorted({q.seat for q in answered if q.answer is None})))

    def _count_ticks(self) -> None:
        """A complete set of ticks shows as chosen, so it counts even if nobody confirmed it."""
        phase = self.phase
        for question in list(phase.questions) if phase else ():
            ticks = self.table.player(question.seat).ticks.get(question.verb)
            if phase and ticks and ticks != question.answer:
                answer = Answer(phase.id, question.seat, question.verb, ticks)
                with suppress(RefusedError):
                    engine.submit(self.game, answer)
                    self._note(answer, [])

    def _note(self, move: Input | None, news: list[Notice]) -> None:
        self.journal.append(JournalEntry(self.table.entries, move, news))
        self.table.entries += 1


class Command:
    """Something asked of a session. Subclasses are frozen dataclasses."""

    def run(self, session: Session) -> None:
        """Change the session and emit events, or raise `Refusal` before changing anything."""
        raise NotImplementedError
