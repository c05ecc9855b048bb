"""In random games, what the story and the awards say is what the players did."""

from contextlib import suppress
from random import Random
from string import Formatter

import pytest

from game import engine
from game.model.inputs import Timeout
from game.model.notices import CHRONICLE, EVERYONE, Notice, Vote
from game.model.questions import RefusedError
from game.model.state import Outcome
from game.rules.rulebook import CARDS
from tests.catalogs import read
from tests.game.chaos import sensible_input
from tests.tgbot.pages.test_random_games import session_with
from tgbot.language.catalog import LOCALES, catalog
from tgbot.records.achievements import ACHIEVEMENTS
from tgbot.records.chronicle import Chronicle
from tgbot.records.honours import honours
from tgbot.session.views import table_view
from tgbot.wording.scene import Scene
from tgbot.wording.story import story

TEXTS = {key: forms for path in LOCALES.rglob("en.po") for key, forms in read(path)[0].items()}
# Each deed, with the verbs of the questions that can lead to it.
DEEDS = {
    "hunted": ("bite", "maul", "betray"),
    "guarded": ("guard",),
    "cured": ("cure",),
    "poisoned": ("poison",),
    "shot": ("shoot",),
    "paired": ("pair",),
    "slew": ("slay",),
    "cleared": ("clear",),
    "dreamed": ("dream",),
    "modelled": ("model",),
    "suspected": ("suspect",),
    "heir": ("heir_sheriff", "heir_executioner"),
}


def played(card, seed):
    """A finished session, its notices, and each answer that stood when its phase closed."""
    rng = Random(f"record {card} {seed}")
    session = session_with(card, rng, 9)
    game, answers = session.game, set()
    while not game.outcome:
        phase, round_ = game.phase, game.round
        if not engine.step(game):
            with suppress(RefusedError):
                nobody_came = not any(q.answer for q in phase.questions) and rng.random() < 0.2
                engine.submit(game, Timeout(phase.id) if nobody_came else sensible_input(game, rng))
        elif phase and game.phase is not phase:
            answers |= {
                (round_, q.seat, q.verb, frozenset(q.answer or ())) for q in phase.questions
            }
    return session, game.news, answers


@pytest.fixture(scope="module")
def games():
    return [played(card, seed) for card in CARDS for seed in range(2)]


def test_no_line_has_an_empty_name(games):
    english = catalog().language("en")
    for session, history, _ in games:
        for notice in history:
            for family in ("notice", "recap"):
                key = f"{family}.{notice.kind}"
                key = english.first_of(*[f"{key}.lot"] * notice.by_lot, key)
                fields = {name for _, name, _, _ in Formatter().parse(TEXTS.get(key, [""])[0])}
                empty = {name for name in fields & {"who", "whom"} if not getattr(notice, name)}
                # Only some of the spirit's questions are about somebody.
                assert not empty or notice.kind == "seance_asked", notice
        for told in story(Scene(table_view(session), "bot"), english, history).values():
            assert [
                line for line in told if not line.strip() or line[0] == " " or "  " in line
            ] == []


def test_every_deed_was_an_answer_and_every_lot_was_not(games):
    seen = set()
    for _, history, answers in games:
        for notice in (notice for notice in history if notice.kind in DEEDS):
            seen.add((notice.kind, notice.by_lot))
            # A split pack's lot falls on somebody's pick. Any other stands in for an answer.
            picks = frozenset(() if notice.by_lot and notice.kind != "hunted" else notice.whom)
            for seat in notice.who:
                given = {(notice.round, seat, verb, picks) for verb in DEEDS[notice.kind]}
                assert given & answers, notice
    assert {("hunted", True), ("hunted", False), ("paired", True), ("heir", True)} <= seen


def test_every_night_with_a_pack_has_its_line(games):
    for _, history, answers in games:
        hunts = {round_ for round_, _, verb, _ in answers if verb == "bite"}
        assert hunts <= {n.round for n in history if n.kind in ("hunted", "no_hunt", "split_hunt")}


def test_awards_agree_with_the_journal(games):
    awarded = set()
    for session, history, answers in games:
        titles = honours(Chronicle(session.game, session.game.outcome, history))
        awarded |= titles.keys()
        died = {(n.round, *n.who) for n in history if n.kind == "died"}
        attacked = {(n.round, *n.whom) for n in history if n.kind in ("hunted", "hunted_spy")}
        for seat in titles.get("guardian", ()):
            helps = [a for a in answers if a[1] == seat and a[2] in ("guard", "cure")]
            assert {(round_, *picks) for round_, _, _, picks in helps} & attacked - died
        for seat in titles.get("best_hidden", ()):
            assert session.game.is_wolf(seat)
            assert (1, seat) not in died
            assert not [n for n in history if n.kind == "verdict" and seat in n.who]
        for seat in titles.get("best_voter", ()):
            assert any(vote.voter == seat for n in history for vote in n.votes)
    assert awarded == {"sharpest", "best_voter", "best_hidden", "guardian", "most_wronged"}


def test_a_defender_whose_little_girl_died_saved_nobody(games):
    session = games[0][0]
    night = [
        Notice("guarded", CHRONICLE, 1, (2,), (3,)),
        Notice("hunted", CHRONICLE, 1, (1,), (3,)),
        Notice("died", EVERYONE, 1, (3,)),
    ]
    assert not Chronicle(session.game, Outcome("wolves", "parity"), night).saviours("guarded")


def test_a_substitute_is_not_credited_with_the_earlier_players_deeds(games):
    session = games[0][0]
    deeds = [
        Notice("role", (1,), 0, (1,), terms=("role.werewolf",)),
        Notice("poisoned", CHRONICLE, 1, (2,), (1,), ("role.werewolf",)),
        Notice("tally", EVERYONE, 1, votes=(Vote(2, 1), Vote(3, 1)), totals=((1, 2),)),
    ]
    history = [*deeds, Notice("substituted", CHRONICLE, 1, (2,))]
    before, after = (Chronicle(session.game, session.game.outcome, h) for h in (deeds, history))
    assert (ACHIEVEMENTS["wolfsbane"](before), ACHIEVEMENTS["wolfsbane"](after)) == ({2}, set())
    assert after.votes_against_wolves() == {3: 1}
    poisoning, *_, handover = story(
        Scene(table_view(session), "bot"), catalog().language("en"), history
    )[1]
    assert "#2 (earlier player) poisoned" in poisoning
    assert "earlier player" not in handover
