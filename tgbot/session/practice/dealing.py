"""The game that a person asks to practise, and dealing it."""

from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

from game import lineups
from game.model.house_rules import PRESETS, HouseRules
from game.rules.rulebook import ROLES
from tgbot.session.computers import names
from tgbot.session.core.events import Dealt
from tgbot.session.core.pace import Pace
from tgbot.session.core.parts import Part
from tgbot.session.core.people import Person
from tgbot.session.core.preferences import BOARD_PRESET, Preferences
from tgbot.session.core.session import Command, Session
from tgbot.session.core.table import OpenWindow, Table
from tgbot.session.hosting.draft import Draft, among, refusing_bad_lineups
from tgbot.session.lobby import gathering
from tgbot.session.seating import seats

USUAL_SIZE = 7
# A newcomer has enough to learn without cards and a Sheriff.
_FIRST_RULES = HouseRules().with_values(events="off", sheriff="off")


class Wish(Part):
    """What was asked for. It is kept, to be played again."""

    key = "wish"

    # Empty to take the card that comes.
    role: str = ""
    # Empty for the default. A board brings its rules.
    lineup: dict[str, int] = msgspec.field(default_factory=dict)
    is_board: bool = False
    surprise: bool = False
    size: int = USUAL_SIZE


def _preferences(wish: Wish, now: float, *, is_first: bool) -> Preferences:
    plain = _FIRST_RULES if is_first else HouseRules()
    rules = PRESETS[BOARD_PRESET] if wish.is_board else plain
    draft = Draft(Preferences(rules, seat_tags=False), Pace.PRACTICE, wish.size, now)
    if wish.lineup:
        draft.set_lineup(wish.lineup)
    elif wish.surprise:
        draft.set_surprise()
    if wish.role and wish.role not in draft.preferences.planned_cards(wish.size):
        draft.set_role(among(wish.role, ROLES), 1)
    return draft.preferences


def table_for(person: Person, title: str, wish: Wish, now: float, *, is_first: bool) -> Table:
    """Refuses a wish that no table can meet."""
    preferences = _preferences(wish, now, is_first=is_first)
    size = preferences.smallest_table(wish.size)
    with refusing_bad_lineups(lineups.MAX_PLAYERS):
        preferences.cards(size)
    table = Table(
        title=title,
        pace=Pace.PRACTICE,
        preferences=preferences,
        host_id=None,
        host_name="",
        host_language=person.language,
        hears_chat=False,
        players=[seats.player_for(person, ())],
        window=OpenWindow(now, Pace.PRACTICE.tempo.lobby),
    )
    while len(table.players) < size:
        table.players.append(names.recruit(table))
    replace(wish).put(table)
    return table


@dataclass(frozen=True)
class Deal(Command):
    def run(self, session: Session) -> None:
        table = session.table
        cards = table.preferences.cards(len(table.players))
        gathering.deal(session, cards, Dealt(), Wish.of(table).role)
