"""A game driven input by input, for the tests that a scenario cannot express."""

import pytest

from game import engine, snapshot
from game.model.inputs import Answer, Plan, Timeout
from game.model.questions import RefusedError
from game.round import plans
from tests.scenario.table import Table

A, B, C, D, E, F, G, H = range(1, 9)


class ScriptedGame:
    """Takes the set-up lines of a scenario, and starts the game."""

    def __init__(self, seats, *, shares_windows=False, **set_up):
        table = Table()
        for word, line in {"seats": seats, **set_up}.items():
            getattr(table, word)(line.split())
        self.game = table.game()
        self.game.shares_windows = shares_windows
        self.notices = engine.advance(self.game)

    @property
    def phase(self):
        return self.game.phase

    @property
    def dead(self):
        return [death.seat for death in self.game.deaths]

    def send(self, event):
        self.notices += engine.apply(self.game, event)

    def reply(self, seat, verb, *picks):
        return Answer(self.phase.id, seat, verb, picks)

    def answer(self, seat, verb, *picks):
        self.send(self.reply(seat, verb, *picks))

    def plan(self, seat, verb, *picks):
        self.send(Plan(seat, verb, picks))

    def offers(self, seat):
        return {offer.verb: offer for offer in plans.offered(self.game, seat)}

    def time_out(self):
        self.send(Timeout(self.phase.id))

    def until(self, kind):
        """Let time run out until a phase of this kind is open."""
        while self.phase.kind != kind:
            self.time_out()
        return self

    def bite(self, wolf, victim):
        self.until("night").answer(wolf, "bite", victim)
        self.time_out()

    def execute(self, voter, target):
        self.until("vote").answer(voter, "vote", target)
        self.time_out()

    def told(self, kind):
        return [notice for notice in self.notices if notice.kind == kind]

    def refusal(self, event):
        """The reason for which the input is refused. It must have changed nothing."""
        before = snapshot.dumps(self.game)
        with pytest.raises(RefusedError) as refused:
            engine.apply(self.game, event)
        assert snapshot.dumps(self.game) == before
        return refused.value.reason
