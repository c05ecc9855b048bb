import msgspec
import pytest

from game.mechanics.statements import Statement, public_record
from game.model.inputs import Claim, Input
from tests.game.scripted import A, B, C, E, ScriptedGame


@pytest.fixture
def table():
    table = ScriptedGame("A=werewolf B C D E F")
    table.bite(A, E)
    return table.until("talk")


def test_the_record_holds_every_kind_in_order_and_a_repeated_one_last(table):
    for claim in (
        Claim(A, "seen_wolf", B),
        Claim(A, "seen_good", E),
        Claim(B, "am", term="role.witch"),
        Claim(B, "saw", A, "role.werewolf"),
        Claim(C, "trust", B),
        Claim(C, "suspect", A),
        Claim(C, "vote", A),
        Claim(A, "am", term="role.villager"),
    ):
        table.send(claim)
    assert public_record(notice for notice in table.notices if notice.public) == [
        Statement(1, A, "saw", B, "seen.wolf"),
        Statement(1, A, "am", term="role.seer"),
        Statement(1, A, "saw", E, "seen.not_wolf"),
        Statement(1, B, "am", term="role.witch"),
        Statement(1, B, "saw", A, "role.werewolf"),
        Statement(1, C, "trust", B),
        Statement(1, C, "suspect", A),
        Statement(1, C, "vote", A),
        Statement(1, A, "am", term="role.villager"),
    ]


@pytest.mark.parametrize(
    "claim",
    [
        Claim(B, "am"),
        Claim(B, "am", A, "role.seer"),
        Claim(B, "am", term="seen.wolf"),
        Claim(B, "am", term="role.flood"),
        Claim(B, "saw", A),
        Claim(B, "saw", B, "seen.wolf"),
        Claim(B, "trust"),
        Claim(B, "trust", A, "role.seer"),
        Claim(B, "vote", E),
    ],
)
def test_a_statement_that_is_not_whole_is_refused(table, claim):
    assert table.refusal(claim) == "not_an_option"


def test_a_claim_stored_by_the_first_release_reads_and_writes_the_same():
    stored = b'{"kind":"claim","seat":1,"says":"seen_wolf","about":2}'
    assert msgspec.json.encode(msgspec.json.decode(stored, type=Input)) == stored
