"""Fair windows, reminders and absence, at the level of the session."""

from datetime import UTC, datetime

import pytest

from game.model.questions import YES
from tests.scenario.table import Table as Scenario
from tgbot.errors import Refusal
from tgbot.session import timers
from tgbot.session.answering.answers import GiveAnswer
from tgbot.session.core.config import Config
from tgbot.session.core.events import FoundAbsent, ReminderDue, of_kind
from tgbot.session.core.hours import Hours
from tgbot.session.core.pace import HOUR, Pace
from tgbot.session.core.people import Caller, Person
from tgbot.session.core.preferences import Preferences
from tgbot.session.core.session import Command, Session
from tgbot.session.core.table import OpenWindow, Player, Table
from tgbot.session.execution import execute
from tgbot.session.hosting.tools import Extend, PauseGame, ResumeGame
from tgbot.session.plans.planning import SetPlan
from tgbot.session.seating.absence import Attendance, Seen
from tgbot.session.seating.seats import TakeSeat
from tgbot.session.timing.hearing import BallotHeld
from tgbot.session.timing.reminders import BedtimeNears, Ping, TookTheLead, WokeUp
from tgbot.session.timing.rest import StepAway
from tgbot.session.views import table_view

MIDNIGHT = datetime(2027, 1, 11, tzinfo=UTC).timestamp()
HOST, SLEEPER = Caller(1), 5
AWAKE = (1, 2, 3, 4)


class Start(Command):
    def run(self, session):
        session.apply(None)


class Evening:
    """Five players, of whom the last sleeps. Times are hours after midnight UTC."""

    def __init__(self, start, seats="A=werewolf B C D E", sleep=(23, 8), rules="", **preferences):
        pace = Pace(preferences.pop("pace", "day"))
        scenario = Scenario()
        scenario.seats(seats.split())
        scenario.rules(f"events=off {rules}".split())
        scenario.pace([pace])
        hours = Hours("UTC", sleep[0] * 60, sleep[1] * 60)
        people = {n: Person(n, "", "en") for n in AWAKE}
        people[SLEEPER] = Person(SLEEPER, "", "en", "UTC", hours)
        table = Table(
            title="",
            pace=pace,
            preferences=Preferences(zone="UTC", **preferences),
            host_id=HOST.id,
            host_name="",
            host_language="en",
            hears_chat=True,
            players=[Player(n, "") for n in people],
            window=OpenWindow(0, 0),
        )
        self.session = Session(1, Config(), table, scenario.game(), people, MIDNIGHT + start * HOUR)
        self.log = []
        self.run(Start())

    @property
    def now(self):
        return (self.session.now - MIDNIGHT) / HOUR

    @property
    def kind(self):
        return self.session.phase.kind

    @property
    def shown_deadline(self):
        return (table_view(self.session).deadline - MIDNIGHT) / HOUR

    def run(self, command):
        self.log += [(self.now, event) for event in execute(self.session, command)]

    def times(self, kind, seat=SLEEPER):
        return [t for t, e in self.log if isinstance(e, kind) and getattr(e, "seat", seat) == seat]

    def answer(self, seats, verb, *picks):
        for seat in seats:
            self.run(GiveAnswer(seat, self.session.phase.id, verb, picks))

    def _wake(self):
        self.session.now = max(self.session.now, timers.next_wake(self.session))
        if timers.needs_delivery(self.session):
            self.run(timers.Delivered(self.session.table.window.opened))
        self.run(timers.Wake())

    def wait_until(self, hour):
        while timers.next_wake(self.session) <= MIDNIGHT + hour * HOUR:
            self._wake()
        self.session.now = MIDNIGHT + hour * HOUR

    def closes(self):
        """Lets the open window run out, and returns when it did."""
        phase = self.session.phase
        while self.session.phase is phase:
            self._wake()
        return self.now

    def to(self, kind):
        """Everybody answers at once, until a phase of this kind opens."""
        while self.kind != kind:
            phase = self.session.phase
            for q in [q for q in phase.questions if q.verb != "ready"] + phase.questions:
                if self.session.phase is phase and q.answer is None:
                    self.answer([q.seat], q.verb, *(() if q.may_pass else q.options[:1]))
        return self


@pytest.mark.parametrize(
    ("start", "options", "closes"),
    [
        (12, {}, 13),
        (1, {}, 9),
        (22.75, {}, 32.75),
        (1, {"fair_windows": False}, 2),
        (1, {"sleep": (23, 20)}, 14),
        (1, {"quiet": (7 * 60, 10 * 60)}, 11),
        (20.5, {"pace": "long"}, 41.5),
        (23, {"pace": "long", "sleep": (23, 12)}, 47),
        (9, {"pace": "long", "deadline": 21 * 60}, 21),
        (19, {"pace": "long", "deadline": 21 * 60}, 45),
    ],
)
def test_a_ballot_gives_a_sleeper_a_waking_hour_and_says_when_it_closes(start, options, closes):
    table = Evening(start, **options).to("vote")
    assert table.shown_deadline == closes
    assert table.closes() == closes


def test_a_live_game_waits_for_no_sleeper_and_no_quiet_hours():
    table = Evening(1, pace="live", quiet=(0, 8 * 60))
    assert table.closes() == pytest.approx(1 + 1 / 60)


def test_a_stretched_ballot_closes_soon_after_the_sleeper_s_vote_and_not_before_its_time():
    table = Evening(1).to("vote")
    table.wait_until(8.25)
    table.answer([SLEEPER], "vote", 1)
    assert table.closes() == pytest.approx(8.25 + 5 / 60)
    table = Evening(1).to("vote")
    table.answer([SLEEPER], "vote", 1)
    assert table.shown_deadline == table.closes() == 2


def test_a_nights_deadline_does_not_show_that_the_sleeper_has_answered():
    table = Evening(1).to("night")
    table.answer([SLEEPER], "suspect", 1)
    assert table.shown_deadline == 9
    table.answer([2, 3, 4], "suspect")
    table.wait_until(1.5)
    table.answer([1], "bite", 2)
    assert table.kind != "night"


def split_pack():
    """One wolf picks at once. The other wakes, and picks somebody else at a quarter to nine."""
    table = Evening(1, "A=werewolf B C D E=werewolf").to("night")
    table.answer([1], "bite", 3)
    table.answer([2, 3, 4], "suspect")
    table.wait_until(8.75)
    table.answer([SLEEPER], "bite", 2)
    return table


def test_a_split_pack_has_half_an_hour_from_its_last_pick_which_a_change_does_not_renew():
    table = split_pack()
    table.wait_until(9)
    table.answer([1], "bite", 4)
    assert table.closes() == 9.25


def test_a_pack_that_comes_to_agree_closes_the_night():
    table = split_pack()
    table.answer([1], "bite", 2)
    assert (table.kind, table.session.game.living) == ("vote", [1, 3, 4, SLEEPER])


def test_a_night_that_ends_late_does_not_show_that_a_wolf_was_the_last_to_answer():
    table = Evening(1, "A=werewolf B C D E").to("night")
    table.answer([1], "bite", 3)
    table.answer([2, 3, 4], "suspect")
    assert (table.shown_deadline, table.closes()) == (9, 9.5)


def accused_asleep(target=SLEEPER, **options):
    """The sleeper's plan abstains, and the others vote at one in the morning."""
    table = Evening(1, **options)
    table.run(SetPlan(SLEEPER, "vote", ()))
    table.to("vote").answer([seat for seat in AWAKE if seat != target], "vote", target)
    table.answer([seat for seat in AWAKE if seat == target], "vote")
    return table


def test_a_ballot_that_would_fall_on_a_sleeper_waits_until_they_have_had_their_hour():
    table = accused_asleep()
    assert table.closes() == 9
    assert [(t, e.seats) for t, e in table.log if isinstance(e, BallotHeld)] == [(2, (SLEEPER,))]


def test_everybodys_ready_does_not_execute_a_sleeper_unheard():
    table = accused_asleep()
    table.answer(AWAKE, "ready", YES)
    assert table.closes() == 9


def test_a_held_ballot_can_still_be_turned():
    table = accused_asleep()
    table.wait_until(8.5)
    table.answer([1, 3, SLEEPER], "vote", 2)
    table.closes()
    assert table.session.game.living == [1, 3, 4, SLEEPER]


def test_a_ballot_that_falls_on_somebody_awake_is_not_held_for_a_sleeper_with_a_plan():
    assert accused_asleep(target=2).closes() == 2


def test_a_ballot_is_not_held_where_the_group_has_turned_fair_windows_off():
    assert accused_asleep(fair_windows=False).closes() == 2


def test_a_window_does_not_wait_for_a_sleeper_with_a_plan_but_does_for_one_who_is_up():
    for start, closes in [(1, 1), (12, 13)]:
        table = Evening(start, pace="long")
        table.run(SetPlan(SLEEPER, "suspect", (1, 2)))
        table.to("night").answer([1], "bite")
        table.answer([2, 3, 4], "suspect")
        assert table.closes() == closes


def test_a_plan_serves_each_night_of_a_sleep_and_one_day():
    table = Evening(1)
    table.run(SetPlan(SLEEPER, "suspect", (1, 2, 3)))
    table.run(SetPlan(SLEEPER, "vote", ()))
    assert [table.to("night").closes(), table.closes()] == [2.5, 3.5]
    assert table.session.phase.question(SLEEPER, "suspect").answer == (2,)
    assert [table.closes(), table.closes()] == [5, 9]
    assert table.session.phase.question(SLEEPER, "suspect").answer == (3,)


def test_the_small_hours_never_wait_for_the_witch():
    table = Evening(1, "A=werewolf B C D E=witch").to("small_hours")
    assert table.closes() == pytest.approx(1 + 5 / 60)


def test_a_dead_hunter_is_waited_for():
    table = Evening(1, "A=werewolf B C D E=hunter").to("night")
    table.answer([1], "bite", SLEEPER)
    assert table.to("shot").closes() == 9


def test_away_counts_as_sleep_within_the_same_cap_and_can_be_ended():
    table = Evening(9).to("vote")
    table.run(StepAway(2, MIDNIGHT + 17 * HOUR))
    assert table.shown_deadline == 18
    table.run(StepAway(2, MIDNIGHT + 30 * HOUR))
    assert table.shown_deadline == 22
    table.wait_until(12)
    table.run(StepAway(2, None))
    assert table.closes() == 13


def test_a_pause_a_restart_and_an_extension_take_nothing_from_a_sleepers_hour():
    table = Evening(1).to("vote")
    table.wait_until(3)
    table.run(timers.MakeUpDowntime(table.session.now - 60))
    assert table.shown_deadline == 9
    table.run(Extend(HOST, HOUR // 2))
    assert table.shown_deadline == 9.5
    table.wait_until(7)
    table.run(PauseGame(HOST))
    table.wait_until(10)
    table.run(ResumeGame(HOST))
    assert table.closes() == 11.5


def test_a_sleeper_is_written_to_before_bed_and_on_waking_and_never_between():
    table = Evening(21.5, pace="long").to("vote")
    table.closes()
    assert [table.times(kind) for kind in (BedtimeNears, WokeUp)] == [[22], [32]]
    assert table.times(ReminderDue) == [39.5]
    assert table.times(ReminderDue, seat=2) == [30.5]


def test_sleep_nights_and_windows_that_closed_early_are_no_absence():
    table = Evening(0, fair_windows=False).to("vote")
    for _ in range(3):
        table.answer(AWAKE, "vote")
        table.closes()
        table.closes()
    assert Attendance.of(table.session.table.player(SLEEPER)).absences == 0


def test_two_absences_end_the_waiting_and_any_act_keeps_the_seat():
    table = Evening(9).to("vote")
    for _ in range(2):
        while table.kind != "vote":
            table.closes()
        table.answer(AWAKE, "vote")
        table.closes()
    player, reminded = table.session.table.player(SLEEPER), len(table.times(ReminderDue))
    assert (table.times(FoundAbsent), table.kind, Attendance.of(player).advertised) == (
        [12.5],
        "night",
        True,
    )
    table.wait_until(12.9)
    assert len(table.times(ReminderDue)) == reminded
    table.run(Seen(SLEEPER))
    assert (player.vacancy, table.session.game.idle) == (None, [])
    assert table_view(table.session).player(SLEEPER).vacancy == "away"
    with pytest.raises(Refusal, match="seat_taken"):
        table.run(TakeSeat(Person(9, "", "en"), SLEEPER))
    table.closes()
    assert table_view(table.session).player(SLEEPER).vacancy is None


@pytest.mark.parametrize(("ballot", "told"), [("open", 1), ("sealed", 0)])
def test_the_leader_of_an_open_ballot_is_told_once(ballot, told):
    table = Evening(12, rules=f"ballot={ballot}").to("vote")
    table.answer([1, 3, 4], "vote", 2)
    assert len(of_kind((event for _, event in table.log), TookTheLead)) == told


def test_ping_names_nobody_at_night_and_nobody_twice_in_a_row():
    def refusal():
        with pytest.raises(Refusal) as refused:
            table.run(Ping(2))
        return refused.value.key

    table = Evening(1).to("night")
    assert refusal() == "ping_secret"
    table.to("vote").answer([1, 2], "vote")
    table.answer([3], "ready", YES)
    table.run(Ping(2))
    assert (table.log[-1][1].awake, table.log[-1][1].asleep) == ((4,), (SLEEPER,))
    assert refusal() == "ping_again"
