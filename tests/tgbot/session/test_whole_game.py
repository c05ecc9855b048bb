"""A game needs nothing but its session: no server, no database and no message."""

import pytest

from game.model.chance import Chance
from game.setup import seat_players
from tgbot.errors import Refusal
from tgbot.session import timers
from tgbot.session.answering.answers import GiveAnswer, Tick
from tgbot.session.core import events
from tgbot.session.core import table as core_table
from tgbot.session.core.config import Config
from tgbot.session.core.pace import Pace
from tgbot.session.core.people import Caller, Person
from tgbot.session.core.preferences import Preferences
from tgbot.session.core.session import Session
from tgbot.session.core.table import OpenWindow
from tgbot.session.execution import execute
from tgbot.session.lobby.gathering import Begin, Join
from tgbot.session.views import seat_view, table_view

ROLES = ["werewolf", "seer", "cupid", "villager", "villager", "villager"]
WOLF, SEER, CUPID = 1, 2, 3


def deal(cards, table):
    rules = table.preferences.rules.with_values(events="off", sheriff="off")
    return seat_players(ROLES, rules, Chance(0), slow=False, hears_chat=True)


@pytest.fixture
def session():
    """At dusk. Each person's id is their seat."""
    table = core_table.Table(
        title="Hollow",
        pace=Pace.LIVE,
        preferences=Preferences(),
        host_id=1,
        host_name="P",
        host_language="en",
        hears_chat=True,
        window=OpenWindow(0, 600),
    )
    session = Session(1, Config(deal=deal), table, None, {}, now=0)
    for number, name in enumerate("PQRSTU", 1):
        execute(session, Join(Person(number, name, "en")))
    assert events.of_kind(execute(session, Begin(Caller(1))), events.Dealt)
    return session


def answer(session, seat, verb, *picks):
    return execute(session, GiveAnswer(seat, session.phase.id, verb, picks))


def run_out(session):
    """Lets the open window's time pass, and returns what followed."""
    execute(session, timers.Delivered(session.now))
    phase, happened = session.phase, []
    while session.phase is phase:
        session.now = timers.next_wake(session)
        happened += execute(session, timers.Wake())
    return happened


def told(happened, kind):
    return [e.notice for e in events.of_kind(happened, events.Noticed) if e.notice.kind == kind]


def test_from_the_lobby_to_the_end(session):
    answer(session, CUPID, "pair", 5, 6)
    run_out(session)
    assert [question.verb for question in seat_view(session, SEER).questions] == ["see"]
    assert table_view(session).game.phase.questions == []
    answer(session, WOLF, "bite", 4)
    answer(session, SEER, "see", WOLF)
    (sight,) = told(run_out(session), "saw")
    assert (sight.to, sight.terms) == ((SEER,), ("role.werewolf",))
    assert table_view(session).game.dead == (4,)

    run_out(session)
    with pytest.raises(Refusal, match="dead"):
        answer(session, 4, "vote", WOLF)
    for seat in (SEER, CUPID, 5, 6):
        answer(session, seat, "vote", WOLF)
    (finished,) = events.of_kind(answer(session, WOLF, "vote", SEER), events.Finished)
    assert (finished.outcome.side, finished.outcome.winners) == ("village", [2, 3, 4, 5, 6])
    assert timers.next_wake(session) is None
    with pytest.raises(Refusal, match="game_over"):
        execute(session, timers.Wake())


def test_a_window_waits_for_the_delivery_of_its_messages(session):
    dusk = session.phase
    session.now = timers.next_wake(session)
    execute(session, timers.Wake())
    execute(session, timers.Delivered(50))
    assert (session.phase, timers.next_wake(session) > session.now) == (dusk, True)
    assert table_view(session).deadline == 50 + 60


@pytest.mark.parametrize(("ticks", "by_lot"), [((5, 6), False), ((4, 5, 6), False), ((5,), True)])
def test_a_complete_set_of_ticks_counts_when_time_runs_out(session, ticks, by_lot):
    for option in ticks:
        execute(session, Tick(CUPID, session.phase.id, "pair", option))
    (paired,) = told(run_out(session), "paired")
    assert paired.by_lot == by_lot
    assert by_lot or paired.whom == (5, 6)
