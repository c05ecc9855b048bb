"""A verb's traits are declared with its rule, and the core asks only for those."""

import pytest

from game.computer.tactics import Tactics
from game.computer.traits import TRAITS
from game.kernel.rule import RULES, Verb, is_debate, traits_of
from game.model.questions import YES
from game.views.knowledge import known_camp, may_have_offers, works_for
from tests.game.scripted import A, B, C, D, ScriptedGame


def test_a_misspelt_answer_fails_as_its_class_is_defined():
    before = TRAITS["raven"]
    with pytest.raises(TypeError, match=r"Misspelt.answer_mrak .* \['mark'\]"):

        class Misspelt(Tactics):
            role = "raven"

            def answer_mrak(self, mind, question):
                return ()

    assert TRAITS["raven"] is before


def test_no_two_rules_disagree_about_a_verb():
    assert [v for rule in RULES.values() for v in rule.verbs if v != traits_of(v.id)] == []


@pytest.mark.parametrize("verb", ["confess", "drag", "duel"])
def test_what_is_done_by_showing_oneself_may_be_declared(verb):
    assert traits_of(verb).declared


def test_a_secret_wish_may_not_be_declared():
    assert traits_of("appeal") == Verb("appeal", by_day=True)


def test_a_verb_that_no_rule_lists_has_no_traits():
    assert traits_of("yodel") == Verb("yodel")


@pytest.mark.parametrize(("confess", "offered"), [("off", False), ("one", True)])
@pytest.mark.parametrize("kind", ["hustings", "last_call"])
def test_a_campaign_is_a_debate_in_which_only_a_confession_is_offered(kind, confess, offered):
    rules = f"sheriff=campaign confess=on campaign_confess={confess}"
    table = ScriptedGame("A=werewolf B=knight C D E F", rules=rules).until("nominations")
    assert not is_debate(table.phase)
    for seat in (C, D):
        table.answer(seat, "stand", YES)
    assert is_debate(table.until(kind).phase)
    assert may_have_offers(table.game) == offered


def test_the_double_agent_alone_works_for_the_wolves():
    table = ScriptedGame("A=werewolf B C D E F", cards="double_agent")
    table.bite(A, B)
    game = table.until("recruit").game
    table.answer(B, "recruit", C)
    assert [seat for seat in game.seats if works_for(game, seat)] == [C]
    assert (known_camp(game, C), game.camp(C)) == ("wolves", "village")
