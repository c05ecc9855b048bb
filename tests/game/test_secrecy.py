"""Twin games that differ only in hidden facts must look the same to the table."""

from copy import deepcopy
from random import Random

import pytest
from hypothesis import assume, given
from msgspec.structs import replace

from game import engine
from game.model.house_rules import HouseRules
from game.model.inputs import Answer, Timeout
from game.model.questions import FIRST_WORD, YES, Window
from game.rules.rulebook import CARDS, ROLES
from game.setup import new_game
from game.views.knowledge import face_up_cards, open_votes
from tests.game.chaos import lineup_of
from tests.game.scripted import A, B, C, D, E, F, G, H, ScriptedGame
from tests.game.strategies import SEEDS, games, seeded

# These are meant to bring hidden facts to light, even if their holders do nothing.
TELLING_CARDS = {"specter", "backfire", *(card for card in CARDS if "spiritualism" in card)}
TELLING_ROLES = {
    "thief",
    "cupid",
    "scapegoat",
    "true_villager",
    "wild_child",
    "dreamer",
    "manipulator",
}
# These say where the wolves sit, whoever the hidden seats are.
TELLING_LINEUP = {"bear_tamer", "rusty_knight"}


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


def off_limits(game, verb, hidden):
    """A vision of three takes in its target's neighbours, and Somnambulism reads it out."""
    if verb in ("see_three", "switch") and "somnambulism" in game.cards:
        return {*hidden, *(near for seat in hidden for near in game.neighbours(seat))}
    return hidden


def answer_alike(game, twin, hidden, rng):
    """Everyone else gives the same answers in both games, and leaves the hidden seats alone."""
    tried = set()
    while fresh := [q for q in game.phase.questions if (q.seat, q.verb) not in tried]:
        question = fresh[0]
        tried.add((question.seat, question.verb))
        other = twin.phase.question(question.seat, question.verb)
        if not other or question.locked or (question.seat in hidden and not question.public):
            continue
        avoided = off_limits(game, question.verb, hidden)
        options = [o for o in question.legal if o in other.legal and o not in avoided]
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
    for seat in game.with_role(*TELLING_LINEUP):
        game.seats[seat].role = game.seats[seat].first_role = "villager"
    # The Thief could take one.
    game.spare = ["villager" if card in TELLING_LINEUP else card for card in game.spare]
    game.props = ["seer", "hunter", "raven"]
    by_role = {game.role(s): s for s in game.living if game.role(s) not in TELLING_ROLES}
    assume(len(by_role) >= 2)
    assert_swap_is_unseen(game, rng.sample(sorted(by_role.values()), 2), rng)


@pytest.mark.parametrize("seed", range(6))
def test_a_seer_who_sees_three_and_talks_in_her_sleep_tells_of_no_others(seed):
    rules = HouseRules(harvest="always", dark_moons=("somnambulism",))
    lineup = lineup_of(10, 2, ["seer", "witch", "hunter", "magician"])
    game = new_game(lineup, rules, seed)
    game.deck = []
    assert_swap_is_unseen(game, game.with_role("witch", "hunter"), Random(seed))


def assert_swap_is_unseen(game, hidden, rng):
    one, other = hidden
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
        if table.phase.ended:
            table.notices += engine.advance(table.game)
        else:
            table.time_out()
    return phases, public_news(table.notices)


@pytest.mark.parametrize("pace", ["live", "day"])
@pytest.mark.parametrize("card", ["backfire", "enthusiasm", "dissatisfaction"])
def test_new_moons_that_do_not_strike_look_alike(card, pace):
    seen, twin = (
        transcript(ScriptedGame("A=werewolf B=witch C D E F", cards=each, pace=pace), [])
        for each in (card, "specter")
    )
    assert seen == twin


@pytest.mark.parametrize("rescue", [(B, "cure", D), (C, "guard", D), (A, "bite")])
def test_one_quiet_night_looks_like_another(rescue):
    seats = "A=werewolf B=witch C=defender D=elder E F"
    tables = ScriptedGame(seats), ScriptedGame(seats, rules="lure=always")
    assert transcript(tables[0], [(A, "bite", D), rescue]) == transcript(
        tables[1], [(A, "bite", D)]
    )


def secret_moves(seat):
    """All that any role can do without the rules announcing it. The targets are Villagers."""
    return [
        *((seat, verb, D) for verb in ("see", "pry", "sniff", "guard", "seduce", "model", "dream")),
        *((seat, verb, D, H) for verb in ("switch", "charm", "pair")),
        *((seat, verb, YES) for verb in ("turn", "serve", "spare")),
        *((seat, verb, FIRST_WORD + 1) for verb in ("side", "act")),
    ]


@pytest.mark.parametrize(("pace", "rules"), [("live", "preset=langrensha"), ("day", "confess=on")])
@pytest.mark.parametrize("role", sorted(ROLES.keys() - {"true_villager"}))
def test_a_role_and_its_secret_moves_look_the_same_from_either_seat(role, pace, rules):
    def seen(seat, name):
        seats = dict.fromkeys("ABCDEFGHIJ", "villager") | {"A": "werewolf", "I": "seer", name: role}
        if role == "seer":
            seats["I"] = "witch"
        line = " ".join(map("=".join, seats.items()))
        table = ScriptedGame(line, rules=rules, pace=pace, props="hunter fox elder")
        return transcript(table, [(E, "stand", YES), (G, "stand", YES), *secret_moves(seat)])

    assert seen(C, "C") == seen(F, "F")


# The rules announce these, or what their execution brings.
SHOWN_OR_HEARD = {"true_villager", "idiot", "elder", "bear_tamer"}


@pytest.mark.parametrize("role", sorted(ROLES.keys() - SHOWN_OR_HEARD))
def test_with_roles_hidden_no_execution_shows_which_of_two_seats_held(role):
    seen, twin = (
        transcript(
            ScriptedGame(
                f"A=werewolf {seats} D E F G H I J", rules="reveal=off", luck="model=last"
            ),
            [(D, "vote", B)],
        )
        for seats in (f"B={role} C", f"B C={role}")
    )
    assert seen == twin


def test_a_confession_shows_no_more_than_a_wolf_while_roles_are_hidden():
    seen, twin = (
        transcript(
            ScriptedGame(f"{seats} C=hunter D E F G H", rules="reveal=off confess=on"),
            [(A, "confess", YES)],
        )
        for seats in ("A=werewolf B=wolf_king", "A=wolf_king B=werewolf")
    )
    assert seen == twin


def test_the_comparison_can_fail():
    seen, twin = (
        transcript(ScriptedGame(f"A=werewolf {seats} D E F"), [])
        for seats in ("B=bear_tamer C", "B C=bear_tamer")
    )
    assert seen != twin
