"""The bodies of requests that change a game, and the session's commands that they stand for."""

from dataclasses import dataclass
from typing import Annotated, Literal

import msgspec

from game.lineups import MAX_PLAYERS
from tgbot.errors import Refusal
from tgbot.platform.delivery.work import Work
from tgbot.platform.store.models import GameRow
from tgbot.repository.games import OPEN, Games, LoadedGame
from tgbot.repository.preferences import editing
from tgbot.session.answering.answers import GiveAnswer
from tgbot.session.answering.elsewhere import MovedElsewhere
from tgbot.session.core.events import Event
from tgbot.session.core.pace import Pace
from tgbot.session.core.people import Caller
from tgbot.session.core.session import Command
from tgbot.session.hosting import tools
from tgbot.session.hosting.draft import Draft
from tgbot.session.lobby import gathering
from tgbot.session.plans.planning import SetPlan
from tgbot.session.practice.solitaire import Watch
from tgbot.session.room.console import Press
from tgbot.session.seating.absence import Seen
from tgbot.session.talk.heard import Strike
from tgbot.session.talk.speech import MakeClaim
from tgbot.webapp.documents.setup import DEFAULT_BOARD, SURPRISE_BOARD

Name = Annotated[str, msgspec.Meta(max_length=64)]
Number = Annotated[int, msgspec.Meta(ge=0, lt=2**31)]
Picks = Annotated[tuple[Number, ...], msgspec.Meta(max_length=MAX_PLAYERS + 1)]


@dataclass(frozen=True)
class Mover:
    games: Games
    work: Work
    game_id: int
    caller: Caller


class Move(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """No body names who makes the move: that is whoever Telegram has signed for."""

    def command(self, by: Caller) -> Command:
        raise NotImplementedError

    async def run(self, game: LoadedGame, by: Caller) -> list[Event]:
        return game.run(self.command(by))

    def is_public(self) -> bool:
        return False

    async def make(self, mover: Mover) -> list[Event]:
        async with mover.games.open(mover.work, mover.game_id) as game:
            events = await self.run(game, mover.caller)
            if game.session.is_open:
                game.run(Seen(mover.caller.id, self.is_public()))
            if events:
                game.events.append(MovedElsewhere())
        return events


class Answer(Move, frozen=True):
    phase: Number
    verb: Name
    picks: Picks
    confirmed: bool = False

    def command(self, by: Caller) -> Command:
        return GiveAnswer(by.id, self.phase, self.verb, self.picks, confirmed=self.confirmed)


class Plan(Move, frozen=True):
    verb: Name
    # None takes the plan back.
    picks: Picks | None

    def command(self, by: Caller) -> Command:
        return SetPlan(by.id, self.verb, self.picks)


class Statement(Move, frozen=True):
    says: Name
    about: Number = 0
    term: Name = ""
    reason: Name = ""

    async def run(self, game: LoadedGame, by: Caller) -> list[Event]:
        history = await game.history(heard=True) if self.reason else ()
        return game.run(MakeClaim(by.id, self.says, self.about, self.term, self.reason, history))

    def is_public(self) -> bool:
        return True


class Misheard(Move, frozen=True):
    says: Name
    about: Number = 0
    term: Name = ""

    async def run(self, game: LoadedGame, by: Caller) -> list[Event]:
        said = self.says, self.about, self.term
        if not (events := game.run(Strike(by.id, said, await game.history(heard=True)))):
            raise Refusal("not_an_option")
        return events


class Key(Move, frozen=True):
    """Of a room's console or, in a practice game, the choice to watch."""

    phase: Number
    name: Name
    # A seat, a length or a person.
    value: Annotated[int, msgspec.Meta(ge=0, lt=2**53)] = 0

    async def run(self, game: LoadedGame, by: Caller) -> list[Event]:
        if game.session.table.tempo.alone:
            return game.run(Watch(bool(self.value)))
        history = await game.history(heard=True) if game.session.table.has_computers else ()
        return game.run(Press(by, self.phase, self.name, self.value, history))


class _Hosting(Move, frozen=True, tag_field="change"):
    pass


_TOOLS = {
    "add_computer": gathering.AddComputer,
    "remove_computer": gathering.RemoveComputer,
    "begin": gathering.Begin,
    "extend": tools.Extend,
    "pause": tools.PauseGame,
    "resume": tools.ResumeGame,
}


class UseTool(_Hosting, frozen=True, tag="tool"):
    tool: Literal["add_computer", "remove_computer", "begin", "extend", "pause", "resume"]

    def command(self, by: Caller) -> Command:
        return _TOOLS[self.tool](by)


class SetPace(_Hosting, frozen=True, tag="pace"):
    pace: Pace

    def command(self, by: Caller) -> Command:
        return gathering.SetPace(by, self.pace)


class _Preference(_Hosting, frozen=True):
    def apply(self, draft: Draft) -> None:
        raise NotImplementedError

    async def make(self, mover: Mover) -> list[Event]:
        # Not locked: a group is locked before its game.
        row = await GameRow.get_or_none(id=mover.game_id, status__in=OPEN)
        if row is None:
            raise Refusal("game_over")
        async with editing(mover.games, mover.work, row.chat_id, mover.caller) as draft:
            self.apply(draft)
        return []


class SetRole(_Preference, frozen=True, tag="role"):
    role: Name
    count: Annotated[int, msgspec.Meta(ge=0, le=MAX_PLAYERS)]

    def apply(self, draft: Draft) -> None:
        draft.set_role(self.role, self.count)


class SetBoard(_Preference, frozen=True, tag="board"):
    board: Name

    def apply(self, draft: Draft) -> None:
        if self.board == DEFAULT_BOARD:
            draft.set_default_lineup()
        elif self.board == SURPRISE_BOARD:
            draft.set_surprise()
        else:
            draft.set_board(self.board)


class SetPreset(_Preference, frozen=True, tag="preset"):
    preset: Name

    def apply(self, draft: Draft) -> None:
        draft.set_preset(self.preset)


class SetRule(_Preference, frozen=True, tag="rule"):
    rule: Name
    value: Name

    def apply(self, draft: Draft) -> None:
        draft.set_rule(self.rule, self.value)


class SetCard(_Preference, frozen=True, tag="card"):
    card: Name
    on: bool

    def apply(self, draft: Draft) -> None:
        draft.set_card(self.card, self.on)


class SetDarkMoon(_Preference, frozen=True, tag="dark_moon"):
    card: Name
    on: bool

    def apply(self, draft: Draft) -> None:
        draft.set_dark_moon(self.card, self.on)


SetupChange = UseTool | SetPace | SetRole | SetBoard | SetPreset | SetRule | SetCard | SetDarkMoon
