"""Whatever happens in a game, with whichever roles, can be shown and answered in the app."""

from contextlib import suppress
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import msgspec
import pytest

from game import engine, snapshot
from game.model.house_rules import HouseRules
from game.model.questions import RefusedError
from game.rules.rulebook import CARDS
from tests.game.chaos import sensible_input
from tests.tgbot.pages.test_random_games import LANGUAGES, session_with
from tgbot.language.catalog import catalog
from tgbot.pictures.emblems import ROLE_EMBLEMS
from tgbot.webapp.documents.reference import reference
from tgbot.webapp.readings import Reading, encode
from tgbot.wording import explain


def as_sent(document):
    return msgspec.json.decode(encode(document))


@pytest.mark.parametrize("card", list(CARDS)[::3])
def test_every_part_of_a_game_with(card):
    rng = Random(card)
    session, lang = session_with(card, rng, 12), catalog().language(rng.choice(LANGUAGES))
    game, loaded = (
        session.game,
        SimpleNamespace(session=session, row=SimpleNamespace(chat_id=1, updated_at=0)),
    )
    notices, shown = engine.advance(game), set()
    while phase := None if game.outcome else game.phase:
        for seat in game.seats:
            asked = phase.asked_of(seat)
            novelty = (phase.kind, *(question.verb for question in asked))
            if novelty not in shown:
                shown.add(novelty)
                sent = as_sent(Reading(loaded, notices, "bot").document(seat, lang))
                for question, form in zip(asked, sent["seat"]["questions"], strict=True):
                    assert {option["value"] for option in form["options"]} >= set(question.legal)
                    assert not form["secret"] or not question.public
        while game.phase is phase and not game.outcome:
            with suppress(RefusedError):
                notices += engine.apply(game, sensible_input(game, rng))

    session.is_open = False
    reading = Reading(loaded, notices, "bot")
    for seat in game.seats:
        assert as_sent(reading.document(seat, lang))["seat"] is None
    *_, last, end = as_sent(reading.replay(lang))
    assert [not seat["dead"] for seat in end["seats"]] == [n in game.living for n in game.seats]
    # The replay follows each seat's card from the notices alone.
    assert [s["roles"][-1]["term"] for s in last["seats"]] == [
        f"role.{game.role(n)}" for n in game.seats
    ]


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_reference_has_every_role_card_and_house_rule(code):
    shelves = as_sent(reference(catalog().language(code), HouseRules(), slow=True))
    entries = [e for shelf in shelves for group in shelf["groups"] for e in group["entries"]]
    families = ("role.", "card.", "house.", "office.", "variant.", "topic.")
    assert {e["term"] for e in entries} == {t for t in explain.terms() if t.startswith(families)}
    drawn = {*(f"role.{role}" for role in ROLE_EMBLEMS), *(f"card.{card}" for card in CARDS)}
    assert drawn <= {e["term"] for e in entries if e["emblem"]}


@pytest.mark.parametrize("card", list(CARDS)[1::12])
def test_a_reading_that_reuses_parts_equals_a_fresh_one(card):
    rng, lang = Random(card), catalog().language("en")
    session = session_with(card, rng, 7)
    notices, reading = engine.advance(session.game), None
    while not session.game.outcome and session.game.round < 3:
        # Each revision is loaded anew, and shares nothing with the one before.
        revision = replace(session, dealt=snapshot.loads(snapshot.dumps(session.game)))
        loaded = SimpleNamespace(session=revision, row=SimpleNamespace(chat_id=1, updated_at=0))
        reading, fresh = (Reading(loaded, [*notices], "bot", before) for before in (reading, None))
        for seat in session.game.seats:
            assert reading.version(seat, lang) == fresh.version(seat, lang)
        with suppress(RefusedError):
            notices += engine.apply(session.game, sensible_input(session.game, rng))
