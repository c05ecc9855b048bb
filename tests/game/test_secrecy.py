"""Twin games that differ only in hidden facts must look the same to the table."""

from copy import deepcopy
from random import Random

import pytest
from hypothesis import assume, given
from msgspec.structs import replace

from game import engine
from game.inputs import Answer, Timeout
from game.knowledge import face_up_cards, open_votes
from game.questions import Window
from game.rulebook import CARDS
from tests.game.sitting import A, B, C, D, Sitting
from tests.game.strategies import SEEDS, games, seeded

# These are meant to bring hidden facts to light, even if their holders do nothing.
TELLING_CARDS = {"specter", "backfire", *(card for card in CARDS if "spiritualism" in card)}
TELLING_ROLES = {"thief", "cupid", "scapegoat"}


def public_phase(game):
    """What the table knows of the phase, and whom it would notice the phase waiting for."""
    phase = game.phase
    if phase is None:
        return None
    awaited = {q.seat for q in phase.questions if q.needed and phase.window != Window.SMALL_HOURS}
    keyboards = [(q.seat, q.verb, q.options, q.weight) for q in phase.questions if q.public]
    return replace(phase, questions=[]), awaited, keyboards, face_up_cards(game), open_votes(game)


def public_news(notices, hidden=()):
    """The public notices, and whether they stop short because a hidden seat's time has come."""
    news = []
    for notice in (notice for notice in notices if notice.public):
        exposed = notice.kind.startswith(("verdict", "died")) and set(notice.who) & set(hidden)
        if exposed or notice.kind == "ended":
            return [*news, notice.kind], True
        news.append(notice)
    return news, False


def answer_alike(game, twin, hidden, rng):
    """Everyone else gives the same answers in both games, and leaves the hidden seats alone."""
    tried = set()
    while fresh := [q for q in game.phase.questions if (q.seat, q.verb) not in tried]:
        question = fresh[0]
        tried.add((question.seat, question.verb))
        other = twin.phase.question(question.seat, question.verb)
        if not other or question.locked or (question.seat in hidden and not question.public):
            continue
        options = [o for o in question.legal if o in other.legal and o not in hidden]
        rival = game.phase.question(question.seat, question.excludes)
        if (
            len(options) >= question.least
            and not question.decisive
            and not (rival and rival.answer)
        ):
            picks = tuple(rng.sample(options, question.least))
            for each in (game, twin):
                engine.submit(each, Answer(each.phase.id, question.seat, question.verb, picks))


def act_in_secret(game, hidden):
    for question in game.phase.questions:
        unheard = question.verb != "see" or "somnambulism" not in game.cards
        if question.seat in hidden and question.verb in ("see", "suspect", "spy") and unheard:
            engine.submit(
                game, Answer(game.phase.id, question.seat, question.verb, question.legal[:1])
            )


@seeded(120)
@given(games(largest=14), SEEDS)
def test_two_players_can_swap_roles_and_nothing_public_changes(game, seed):
    rng = Random(seed)
    game.deck = [card for card in game.deck if card not in TELLING_CARDS]
    by_role = {game.role(s): s for s in game.living if game.role(s) not in TELLING_ROLES}
    assume(len(by_role) >= 2)
    hidden = one, other = rng.sample(sorted(by_role.values()), 2)
    twin = deepcopy(game)
    for seat, source in ((one, other), (other, one)):
        twin.seats[seat].role = twin.seats[seat].first_role = game.role(source)
    news = [engine.advance(each) for each in (game, twin)]
    while True:
        seen, over = public_news(news[0], hidden)
        assert (seen, over) == public_news(news[1], hidden)
        if over:
            return
        assert public_phase(game) == public_phase(twin)
        answer_alike(game, twin, hidden, rng)
        act_in_secret(game, hidden)
        news = [engine.apply(each, Timeout(each.phase.id)) for each in (game, twin)]


def transcript(table, answers):
    """All that the table sees of two rounds. `answers` are given whenever they are asked for."""
    phases = []
    while table.game.round < 3:
        phases.append(public_phase(table.game))
        for seat, verb, *picks in answers:
            question = table.phase.question(seat, verb)
            if question and set(picks) <= set(question.legal):
                engine.submit(table.game, table.reply(seat, verb, *picks))
        table.time_out()
    return phases, public_news(table.notices)


@pytest.mark.parametrize("pace", ["live", "day"])
@pytest.mark.parametrize("card", ["backfire", "enthusiasm", "dissatisfaction"])
def test_new_moons_that_do_not_strike_look_alike(card, pace):
    seen, twin = (
        transcript(Sitting("A=werewolf B=witch C D E F", cards=each, pace=pace), [])
        for each in (card, "specter")
    )
    assert seen == twin


@pytest.mark.parametrize("role", ["hunter", "witch", "seer", "scapegoat", "werewolf"])
def test_with_roles_hidden_one_execution_looks_like_another(role):
    seen, twin = (
        transcript(Sitting(f"A=werewolf {seats} D E F G H", rules="reveal=off"), [(D, "vote", B)])
        for seats in (f"B={role} C", f"B C={role}")
    )
    assert seen == twin


@pytest.mark.parametrize("rescue", [(B, "cure", D), (C, "guard", D), (A, "bite")])
def test_one_quiet_night_looks_like_another(rescue):
    seats = "A=werewolf B=witch C=defender D=elder E F"
    tables = Sitting(seats), Sitting(seats, rules="lure=always")
    assert transcript(tables[0], [(A, "bite", D), rescue]) == transcript(
        tables[1], [(A, "bite", D)]
    )
